# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - (vinsertf128|vinserti128) ymm,ymm,xmm,i
    latency: 1
  - forms:
      - vpblendvb (ymm,ymm,m256,ymm|ymm,ymm,ymm,ymm)
      - vpcmpgtq (ymm,ymm,m256|ymm,ymm,ymm)
    latency: 2
  - forms:
      - (cvtpd2ps|sha256msg2|vcvtpd2ps) (xmm,m128|xmm,xmm)
      - shld (r16,r16,cl|r32,r32,cl|r64,r64,cl)
      - (vphaddd|vphaddsw|vphaddw|vphsubd|vphsubsw|vphsubw) (ymm,ymm,m256|ymm,ymm,ymm)
    latency: 3
  - forms:
      - imul (r16,m16,i|r16,r16,i)
      - vcvtps2pd (ymm,m128|ymm,xmm)
      - (vpermilpd|vpermilps|vpsllvd|vpsllvq|vpsravd|vpsrlvd|vpsrlvq) (ymm,ymm,m256|ymm,ymm,ymm)
    latency: 4
  - forms:
      - vcvtpd2ps (xmm,m256|xmm,ymm)
      - (vhaddpd|vhaddps|vhsubpd|vhsubps) (ymm,ymm,m256|ymm,ymm,ymm)
    latency: 6
  - forms:
      - (blsi|blsmsk|blsr) (r32,m32|r32,r32|r64,m64|r64,r64)
    ports: 2*alu0|alu1|alu2|alu3(2)
  - forms:
      - (vpermpd|vpermq) (ymm,m256,i|ymm,ymm,i)
    ports: 3*fp1|fp2(1.35)
  - forms:
      - rorx (r32,m32,i|r32,r32,i|r64,m64,i|r64,r64,i)
    ports: alu0|alu1|alu2|alu3(1.35)
  - forms:
      - btc (r16,i|r16,r16|r32,i|r32,r32|r64,i|r64,r64)
      - btr (r16,i|r16,r16|r32,r32|r64,i|r64,r64)
      - bts (r16,i|r16,r16|r32,i|r64,i|r64,r64)
    ports: alu0|alu1|alu2|alu3(2)
  - forms:
      - fmul (m32|m64|st,st)
      - fmulp st,st
    ports: fp0|fp1(2)
    latency: 5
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
      - (fdiv|fdivr) (m32|m64|st,st)
      - (fdivp|fdivrp) st,st
    ports: fp3 + fdiv(5.5)
    latency: 15
  - forms:
      - fsqrt
    ports: fp3 + fdiv(9)
  - forms:
      - bsr (r16,m16|r16,r16|r32,m32|r32,r32|r64,m64|r64,r64)
    ports: ucode(4)
