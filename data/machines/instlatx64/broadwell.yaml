# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - (rol|ror) r8,1
    latency: 1
  - forms:
      - mpsadbw (xmm,m128,i|xmm,xmm,i)
    latency: 7
  - forms:
      - dpps xmm,xmm,i
      - vdpps (xmm,xmm,xmm,i|ymm,ymm,ymm,i)
    ports: 2*p0(0.75) + p1 + p5
  - forms:
      - (fdiv|fdivr) (m32|m64|st,st)
      - (fdivp|fdivrp) st,st
    ports: p0 + fdiv(5)
    latency: 15
  - forms:
      - fsqrt
    ports: p0 + fdiv(9)
  - forms:
      - vcvtsi2ss xmm,xmm,r64
    ports: p1 + 2*p5(0.5)
