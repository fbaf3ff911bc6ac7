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
      - vcvtsi2ss xmm,xmm,r64
    ports: p0|p1 + 2*p5(0.5)
