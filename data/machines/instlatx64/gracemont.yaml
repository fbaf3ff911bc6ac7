# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - (btc|btr|bts) r64,r64
    latency: 1
  - forms:
      - shrd (r16,r16,cl|r16,r16,i)
    latency: 11
  - forms:
      - shld (r64,r64,cl|r64,r64,i)
    latency: 12
  - forms:
      - (sarx|shlx|shrx) (r32,m32,r32|r32,r32,r32|r64,m64,r64|r64,r64,r64)
    latency: 2
  - forms:
      - (aesdec|aesdeclast|aesenc|aesenclast|maxpd|maxps|minpd|minps|pmaddubsw) (xmm,m128|xmm,xmm)
      - (cmppd|cmpps|gf2p8affineinvqb|gf2p8affineqb|roundpd|roundps) (xmm,m128,i|xmm,xmm,i)
      - (cmpsd|roundsd) (xmm,m64,i|xmm,xmm,i)
      - (cmpss|roundss) (xmm,m32,i|xmm,xmm,i)
      - cvtss2sd xmm,m32
      - (maxsd|minsd) (xmm,m64|xmm,xmm)
      - (maxss|minss) (xmm,m32|xmm,xmm)
      - (pmaddwd|pmuldq|pmulhrsw|pmulhuw|pmulhw|pmullw|pmuludq|psadbw) (xmm,m128|xmm,xmm)
      - (vaesdec|vaesdeclast|vaesenc|vaesenclast|vmaxpd|vmaxps|vminpd|vminps) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - (vcmppd|vcmpps) (xmm,xmm,m128,i|xmm,xmm,xmm,i)
      - (vcmpsd|vroundsd) (xmm,xmm,m64,i|xmm,xmm,xmm,i)
      - (vcmpss|vroundss) (xmm,xmm,m32,i|xmm,xmm,xmm,i)
      - vcvtss2sd xmm,xmm,m32
      - (vgf2p8affineinvqb|vgf2p8affineqb) (xmm,xmm,m128,i|xmm,xmm,xmm,i|ymm,ymm,m256,i|ymm,ymm,ymm,i)
      - (vmaxsd|vminsd) (xmm,xmm,m64|xmm,xmm,xmm)
      - (vmaxss|vminss) (xmm,xmm,m32|xmm,xmm,xmm)
      - (vpmaddubsw|vpmaddwd|vpmuldq|vpmulhrsw|vpmulhuw|vpmulhw|vpmullw|vpmuludq) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - vpsadbw (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - (vroundpd|vroundps) (xmm,m128,i|xmm,xmm,i|ymm,m256,i|ymm,ymm,i)
    latency: 3
  - forms:
      - bextr (r32,m32,r32|r32,r32,r32|r64,m64,r64|r64,r64,r64)
    latency: 5
  - forms:
      - (vblendvpd|vblendvps|vpblendvb) (ymm,ymm,m256,ymm|ymm,ymm,ymm,ymm)
    latency: 7
  - forms:
      - dpps (xmm,m128,i|xmm,xmm,i)
    ports: 2*p20|p21 + p0|p1|p2|p3 + 3*p20|p21|p22 + serial(5.5)
    latency: 18
  - forms:
      - vdpps (xmm,xmm,m128,i|xmm,xmm,xmm,i)
    ports: 2*p20|p21 + p0|p1|p2|p3 + 3*p20|p21|p22 + serial(5.75)
    latency: 18
  - forms:
      - (aesimc|vaesimc) xmm,xmm
    ports: 2*p20|p21(0.5)
    latency: 3
  - forms:
      - (aesimc|vaesimc) xmm,m128
    ports: 2*p20|p21(0.5)
    slots: 2
    latency: 3
  - forms:
      - sha1msg2 (xmm,m128|xmm,xmm)
    ports: 2*p20|p21(0.5) + 4*p20|p21|p22(0.5) + p0|p1|p2|p3 + serial
    slots: 4
    latency: 3
  - forms:
      - (vcvtpd2dq|vcvtpd2ps|vcvttpd2dq) (xmm,m256|xmm,ymm)
      - vcvtps2ph xmm,ymm,i
    ports: 2*p20|p21(0.75) + 2*p20|p21|p22(0.75)
    latency: 3
  - forms:
      - (vcvtdq2pd|vcvtph2ps|vcvtps2pd) ymm,xmm
    ports: 2*p20|p21(1.5) + 2*p20|p21|p22(1.5)
    latency: 3
  - forms:
      - (vcvtdq2ps|vcvtps2dq|vcvttps2dq) (ymm,m256|ymm,ymm)
    ports: 2*p20|p21(2)
    latency: 3
  - forms:
      - vgf2p8mulb (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 2*p20|p21(2)
    latency: 4
  - forms:
      - (vphaddsw|vphsubsw) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 2*p20|p21(2.4) + 4*p20|p21|p22(2.4)
    latency: 7
  - forms:
      - dppd (xmm,m128,i|xmm,xmm,i)
      - vdppd (xmm,xmm,m128,i|xmm,xmm,xmm,i)
    ports: 2*p20|p21(3.5) + p20|p21|p22(3.5)
    latency: 10
  - forms:
      - (sha1msg1|sha256msg2) (xmm,m128|xmm,xmm)
    ports: 2*p20|p21|p22(1.5)
    latency: 3
  - forms:
      - vpshufb (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 2*p20|p21|p22(3)
    latency: 2
  - forms:
      - vpclmulqdq (ymm,ymm,m256,i|ymm,ymm,ymm,i)
      - vpcmpgtq (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 2*p20|p21|p22(3)
    latency: 4
  - forms:
      - (vperm2f128|vperm2i128) (ymm,ymm,m256,i|ymm,ymm,ymm,i)
      - (vpermd|vpermps) (ymm,ymm,m256|ymm,ymm,ymm)
      - (vpermpd|vpermq) (ymm,m256,i|ymm,ymm,i)
    ports: 2*p20|p21|p22(3)
    latency: 6
  - forms:
      - mpsadbw (xmm,m128,i|xmm,xmm,i)
    ports: 2*p20|p21|p22(5.25)
  - forms:
      - (pcmpistrm|vpcmpistrm) (xmm,m128,i|xmm,xmm,i)
    ports: 3*p20(3)
  - forms:
      - (pcmpistri|vpcmpistri) (xmm,m128,i|xmm,xmm,i)
    ports: 3*p20(3.6)
  - forms:
      - sha256msg1 (xmm,m128|xmm,xmm)
    ports: 3*p20|p21(0.5) + 3*p20|p21|p22(0.5) + p0|p1|p2|p3 + serial
    slots: 4
    latency: 3
  - forms:
      - (phaddd|phsubd) (xmm,m128|xmm,xmm)
      - (vphaddd|vphsubd) (xmm,xmm,m128|xmm,xmm,xmm)
    ports: 3*p20|p21|p22(3.5)
    latency: 4
  - forms:
      - (vblendvpd|vblendvps|vpblendvb) (xmm,xmm,m128,xmm|xmm,xmm,xmm,xmm)
    ports: 3*p20|p21|p22(3.5)
    latency: 6
  - forms:
      - (haddpd|haddps|hsubpd|hsubps) (xmm,m128|xmm,xmm)
      - (vhaddpd|vhaddps|vhsubpd|vhsubps) (xmm,xmm,m128|xmm,xmm,xmm)
    ports: 3*p20|p21|p22(3.5)
    latency: 7
  - forms:
      - (phaddw|phsubw) (xmm,m128|xmm,xmm)
      - (vphaddw|vphsubw) (xmm,xmm,m128|xmm,xmm,xmm)
    ports: 3*p20|p21|p22(4.75)
    latency: 5
  - forms:
      - (pcmpestri|vpcmpestri) xmm,xmm,i
    ports: 4*p20 + 3*p20|p21|p22 + p0|p1|p2|p3 + serial(11.5)
  - forms:
      - (pcmpestrm|vpcmpestrm) xmm,m128,i
    ports: 4*p20 + 3*p20|p21|p22 + p0|p1|p2|p3 + serial(9.5)
  - forms:
      - (pcmpestrm|vpcmpestrm) xmm,xmm,i
    ports: 4*p20 + 4*p20|p21|p22 + p0|p1|p2|p3 + serial(9.5)
  - forms:
      - (pcmpestri|vpcmpestri) xmm,m128,i
    ports: 4*p20(2.9) + 2*p20|p21|p22 + p0|p1|p2|p3
  - forms:
      - vdpps (ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: 4*p20|p21 + p0|p1|p2|p3 + 6*p20|p21|p22 + serial(6.75)
    latency: 19
  - forms:
      - (vphaddd|vphsubd) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 6*p20|p21|p22(1.75)
    latency: 4
  - forms:
      - (vhaddpd|vhaddps|vhsubpd|vhsubps) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 6*p20|p21|p22(1.75)
    latency: 8
  - forms:
      - (vphaddw|vphsubw) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 6*p20|p21|p22(2.4)
    latency: 7
  - forms:
      - bswap r64
    ports: p0|p1|p2|p3(0.8) + p1(0.2)
    slots: 1
    latency: 1
  - forms:
      - (rol|ror) (r16,i|r32,i|r64,i|r8,i)
    ports: p0|p1|p2|p3(4)
  - forms:
      - (blsi|blsmsk|blsr) (r32,m32|r32,r32|r64,m64|r64,r64)
    ports: p0|p1|p2|p3(4)
    latency: 3
  - forms:
      - bswap r32
    ports: p1(0.25)
  - forms:
      - crc32 (r32,m16|r32,r16)
    ports: p1(1.25)
  - forms:
      - imul (r16,m16,i|r16,r16,i)
    ports: p1|p2(7)
  - forms:
      - imul (r16,m16|r16,r16)
    ports: p1|p2(7)
    latency: 4
  - forms:
      - fsqrt
    ports: p20(14)
  - forms:
      - fmul (m32|m64|st,st)
      - fmulp st,st
      - (rcpps|rsqrtps) (xmm,m128|xmm,xmm)
    ports: p20(2)
    latency: 5
  - forms:
      - (fdiv|fdivr) (m32|m64|st,st)
      - (fdivp|fdivrp) st,st
    ports: p20(9)
    latency: 14
  - forms:
      - (cvtdq2pd|cvtps2pd|cvtss2sd|vcvtdq2pd|vcvtph2ps|vcvtps2pd) xmm,xmm
      - (cvtpd2dq|cvtpd2ps|cvttpd2dq|vcvtpd2dq|vcvtpd2ps|vcvttpd2dq) (xmm,m128|xmm,xmm)
      - cvtsd2ss (xmm,m64|xmm,xmm)
      - vcvtps2ph xmm,xmm,i
      - vcvtsd2ss (xmm,xmm,m64|xmm,xmm,xmm)
      - vcvtss2sd xmm,xmm,xmm
    ports: p20|p21(1.5) + p20|p21|p22(1.5)
    latency: 3
  - forms:
      - (cvtdq2ps|cvtps2dq|cvttps2dq|vcvtdq2ps|vcvtps2dq|vcvttps2dq) (xmm,m128|xmm,xmm)
    ports: p20|p21(2)
    latency: 3
  - forms:
      - gf2p8mulb (xmm,m128|xmm,xmm)
      - vgf2p8mulb (xmm,xmm,m128|xmm,xmm,xmm)
    ports: p20|p21(2)
    latency: 4
  - forms:
      - (phaddsw|phsubsw) (xmm,m128|xmm,xmm)
      - (vphaddsw|vphsubsw) (xmm,xmm,m128|xmm,xmm,xmm)
    ports: p20|p21(4.75) + 2*p20|p21|p22(4.75)
    latency: 5
  - forms:
      - sha1rnds4 (xmm,m128,i|xmm,xmm,i)
      - sha256rnds2 (xmm,m128|xmm,xmm)
    ports: p20|p21|p22 + serial
    latency: 4
  - forms:
      - (fadd|fsub|fsubr) (m32|m64|st,st)
      - (faddp|fsubp|fsubrp) st,st
      - pshufb (xmm,m128|xmm,xmm)
      - (vextractf128|vextracti128) xmm,ymm,i
      - vpshufb (xmm,xmm,m128|xmm,xmm,xmm)
    ports: p20|p21|p22(3)
  - forms:
      - (blendvpd|blendvps|pblendvb) (xmm,m128|xmm,xmm)
    ports: p20|p21|p22(3)
    latency: 3
  - forms:
      - pclmulqdq (xmm,m128,i|xmm,xmm,i)
      - pcmpgtq (xmm,m128|xmm,xmm)
      - vpclmulqdq (xmm,xmm,m128,i|xmm,xmm,xmm,i)
      - vpcmpgtq (xmm,xmm,m128|xmm,xmm,xmm)
    ports: p20|p21|p22(3)
    latency: 4
  - forms:
      - (shld|shrd) r32,r32,cl
    ports: serial(3.5)
    slots: 4
    latency: 3
