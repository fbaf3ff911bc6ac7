# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - (rol|ror) r8,1
    latency: 1
  - forms:
      - fmul (m32|m64|st,st)
      - fmulp st,st
    latency: 5
  - forms:
      - (vrcp14pd|vrcp14ps|vrsqrt14pd|vrsqrt14ps) (zmm,m512|zmm,zmm)
    latency: 6
