# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - (fdiv|fdivr) (m32|m64|st,st)
      - (fdivp|fdivrp) st,st
    latency: 15
  - forms:
      - sha256msg2 (xmm,m128|xmm,xmm)
      - shld (r16,r16,cl|r64,r64,cl)
    latency: 3
  - forms:
      - imul (r16,m16,i|r16,r16,i)
    latency: 4
  - forms:
      - (blsi|blsmsk|blsr) (r32,m32|r32,r32)
    ports: 2*alu0|alu1|alu2|alu3(1.5)
  - forms:
      - (blsi|blsmsk|blsr) (r64,m64|r64,r64)
    ports: 2*alu0|alu1|alu2|alu3(2)
  - forms:
      - mulx (r32,r32,m32|r32,r32,r32|r64,r64,m64|r64,r64,r64)
    ports: 2*alu1(0.5)
  - forms:
      - (btc|btr|bts) (r16,i|r16,r16|r32,i|r32,r32|r64,i|r64,r64)
    ports: alu0|alu1|alu2|alu3(2)
  - forms:
      - fmul (m32|m64|st,st)
      - fmulp st,st
    ports: fp0|fp1(2)
    latency: 5
  - forms:
      - blendpd (xmm,m128,i|xmm,xmm,i)
      - vblendpd (xmm,xmm,m128,i|xmm,xmm,xmm,i|ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: fp0|fp1|fp3(1.5)
  - forms:
      - (vinsertf128|vinserti128) (ymm,ymm,m128,i|ymm,ymm,xmm,i)
    ports: fp0|fp1|fp3(3)
    latency: 1
  - forms:
      - sha256rnds2 (xmm,m128|xmm,xmm)
    ports: fp1(2)
  - forms:
      - sha1rnds4 (xmm,m128,i|xmm,xmm,i)
    ports: fp1(4)
  - forms:
      - (fadd|fsub|fsubr) (m32|m64|st,st)
      - (faddp|fsubp|fsubrp) st,st
    ports: fp2|fp3(2)
    latency: 5
  - forms:
      - fsqrt
    ports: fp3 + fdiv(9.5)
  - forms:
      - bsr (r16,m16|r16,r16|r32,m32|r32,r32|r64,m64|r64,r64)
    ports: ucode(4)
