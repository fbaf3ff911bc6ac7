# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - fsqrt
    latency: 19
  - forms:
      - bextr (r32,m32,r32|r32,r32,r32|r64,m64,r64|r64,r64,r64)
    latency: 2
  - forms:
      - (aesdec|aesdeclast|aesenc|aesenclast|gf2p8mulb|pmuldq|pmuludq) (xmm,m128|xmm,xmm)
      - (gf2p8affineinvqb|gf2p8affineqb) (xmm,m128,i|xmm,xmm,i)
      - (vaesdec|vaesdeclast|vaesenc|vaesenclast|vgf2p8mulb|vpmuldq|vpmuludq) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - (vgf2p8affineinvqb|vgf2p8affineqb) (xmm,xmm,m128,i|xmm,xmm,xmm,i|ymm,ymm,m256,i|ymm,ymm,ymm,i)
    latency: 3
  - forms:
      - (haddpd|haddps|hsubpd|hsubps|pmaddubsw|pmaddwd|pmulhrsw|pmulhuw|pmulhw) (xmm,m128|xmm,xmm)
      - pmullw (xmm,m128|xmm,xmm)
      - (shld|shrd) (r16,r16,cl|r32,r32,cl|r64,r64,cl)
      - (vhaddpd|vhaddps|vhsubpd|vhsubps|vpdpbusd|vpdpbusds|vpdpwssd|vpdpwssds) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - (vpmaddubsw|vpmaddwd|vpmulhrsw|vpmulhuw|vpmulhw|vpmullw) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
    latency: 4
  - forms:
      - (aesimc|pmulld|vaesimc) (xmm,m128|xmm,xmm)
      - vpmulld (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
    latency: 6
  - forms:
      - vcvtph2ps ymm,xmm
    latency: 7
  - forms:
      - dppd (xmm,m128,i|xmm,xmm,i)
      - vdppd (xmm,xmm,m128,i|xmm,xmm,xmm,i)
    latency: 8
  - forms:
      - (rol|ror) r8,i
    ports: 2*p1|p3|p5(0.5)
  - forms:
      - (pinsrb|pinsrd|pinsrw) xmm,r32,i
      - pinsrq xmm,r64,i
    ports: 2*p5(0.5)
  - forms:
      - dpps xmm,xmm,i
    ports: 2*v0|v2 + p0|p1|p2|p3|p4|p5 + 3*v1|v3 + serial(1.5)
    slots: 5
  - forms:
      - dpps xmm,m128,i
      - vdpps (xmm,xmm,m128,i|xmm,xmm,xmm,i|ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: 2*v0|v2 + p1|p3|p5 + 3*v1|v3 + serial(1.5)
    slots: 5
  - forms:
      - sha256msg2 (xmm,m128|xmm,xmm)
    ports: 2*v1|v3(0.5)
    latency: 4
  - forms:
      - vblendvps (xmm,xmm,m128,xmm|xmm,xmm,xmm,xmm)
      - vpblendvb (ymm,ymm,m256,ymm|ymm,ymm,ymm,ymm)
    ports: 3*v0|v1|v2|v3(1.35)
  - forms:
      - sha256msg1 (xmm,m128|xmm,xmm)
    ports: 3*v0|v2(0.35) + 2*v0|v1|v2|v3(0.35) + p1|p3|p5 + v1|v3(0.35) + serial(0.5)
    slots: 4
    latency: 4
  - forms:
      - (pcmpistri|pcmpistrm|vpcmpistri|vpcmpistrm) (xmm,m128,i|xmm,xmm,i)
    ports: 3*v0|v2(1.65)
  - forms:
      - imul (r16,m16,i|r16,r16,i)
    ports: p1|p3|p5(1.5)
  - forms:
      - bswap r32
    ports: p3(0.5)
  - forms:
      - sha1msg1 (xmm,m128|xmm,xmm)
    ports: v0|v1|v2|v3(1.5) + v1|v3(1.5)
  - forms:
      - cvtsi2ss xmm,r64
      - vcvtsi2ss xmm,xmm,r64
    ports: v0|v2 + 2*p5(0.5)
  - forms:
      - sha1nexte (xmm,m128|xmm,xmm)
    ports: v0|v2(1.35) + v0|v1|v2|v3(1.35) + v1|v3(1.35)
  - forms:
      - (cvtdq2pd|vcvtdq2pd|vcvtph2ps|vcvtps2pd) xmm,m64
      - cvtss2sd xmm,m32
      - (movd|movmskpd|movmskps|pmovmskb|vmovd) r32,xmm
      - (movq|vmovq) r64,xmm
      - (pslld|psllq|psllw|psrad|psraw|psrld|psrlq|psrlw) xmm,m128
      - vcvtss2sd xmm,xmm,m32
      - (vmovmskpd|vmovmskps|vpmovmskb) (r32,xmm|r32,ymm)
      - (vpslld|vpsllq|vpsllw|vpsrad|vpsraw|vpsrld|vpsrlq|vpsrlw) (xmm,xmm,m128|ymm,ymm,m128)
    ports: v0|v2(1.5)
  - forms:
      - (cvtdq2pd|cvtss2sd|pslld|psllq|psllw|psrad|psraw|psrld|psrlq|psrlw) xmm,xmm
      - (cvtpd2dq|cvtpd2ps|cvttpd2dq|vcvtpd2dq|vcvtpd2ps|vcvttpd2dq) (xmm,m128|xmm,xmm)
      - cvtsd2ss (xmm,m64|xmm,xmm)
      - (pextrb|pextrw) r32,xmm,i
      - pextrq r64,xmm,i
      - (vcvtdq2pd|vcvtps2pd) xmm,xmm
      - vcvtsd2ss (xmm,xmm,m64|xmm,xmm,xmm)
      - vcvtss2sd xmm,xmm,xmm
      - (vpslld|vpsllq|vpsllw|vpsrad|vpsraw|vpsrld|vpsrlq|vpsrlw) (xmm,xmm,xmm|ymm,ymm,xmm)
    ports: v0|v2(1.5) + v1|v3(1.5)
  - forms:
      - vcvtph2ps xmm,xmm
    ports: v0|v2(1.5) + v1|v3(1.5)
    latency: 5
  - forms:
      - cvtps2pd xmm,m64
    ports: v0|v2(2)
  - forms:
      - fmul (m32|m64|st,st)
      - fmulp st,st
      - (phminposuw|rcpps|rsqrtps|vphminposuw) (xmm,m128|xmm,xmm)
      - (rcpss|rsqrtss) (xmm,m32|xmm,xmm)
      - (vrcpss|vrsqrtss) (xmm,xmm,m32|xmm,xmm,xmm)
    ports: v0|v2(2)
    latency: 5
  - forms:
      - cvtps2pd xmm,xmm
      - (extractps|pextrd|vextractps|vpextrb|vpextrd|vpextrw) r32,xmm,i
      - (ptest|vptest) (xmm,m128|xmm,xmm)
      - vpextrq r64,xmm,i
    ports: v0|v2(2) + v1|v3(2)
  - forms:
      - vcvtps2ph xmm,xmm,i
    ports: v0|v2(2) + v1|v3(2)
    latency: 5
  - forms:
      - vcvtps2ph xmm,ymm,i
    ports: v0|v2(2) + v1|v3(2)
    latency: 7
  - forms:
      - (fdiv|fdivr) (m32|m64|st,st)
      - (fdivp|fdivrp) st,st
    ports: v1 + fdiv(6)
  - forms:
      - sha1rnds4 (xmm,m128,i|xmm,xmm,i)
    ports: v1|v3 + serial
    latency: 5
  - forms:
      - sha256rnds2 (xmm,m128|xmm,xmm)
    ports: v1|v3 + serial(0.5)
    latency: 2
  - forms:
      - (vpmovsxbd|vpmovsxwq|vpmovzxbd|vpmovzxwq) (ymm,m64|ymm,xmm)
      - (vpmovsxbq|vpmovzxbq) (ymm,m32|ymm,xmm)
      - (vpmovsxbw|vpmovsxdq|vpmovsxwd|vpmovzxbw|vpmovzxdq|vpmovzxwd) (ymm,m128|ymm,xmm)
    ports: v1|v3(1.5)
  - forms:
      - (fadd|fsub|fsubr) (m32|m64|st,st)
      - (faddp|fsubp|fsubrp) st,st
    ports: v1|v3(2)
