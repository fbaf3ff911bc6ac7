# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - (btc|btr|bts) r64,r64
    latency: 1
  - forms:
      - shrd (r16,r16,cl|r16,r16,i)
    latency: 12
  - forms:
      - (cmppd|cmpps) (xmm,m128,i|xmm,xmm,i)
      - cmpsd (xmm,m64,i|xmm,xmm,i)
      - cmpss (xmm,m32,i|xmm,xmm,i)
      - (maxpd|maxps|minpd|minps) (xmm,m128|xmm,xmm)
      - (maxsd|minsd) (xmm,m64|xmm,xmm)
      - (maxss|minss) (xmm,m32|xmm,xmm)
      - (sarx|shlx|shrx) (r32,m32,r32|r32,r32,r32|r64,m64,r64|r64,r64,r64)
      - (vcmppd|vcmpps) (xmm,xmm,m128,i|xmm,xmm,xmm,i)
      - vcmpsd (xmm,xmm,m64,i|xmm,xmm,xmm,i)
      - vcmpss (xmm,xmm,m32,i|xmm,xmm,xmm,i)
      - (vmaxpd|vmaxps|vminpd|vminps) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - (vmaxsd|vminsd) (xmm,xmm,m64|xmm,xmm,xmm)
      - (vmaxss|vminss) (xmm,xmm,m32|xmm,xmm,xmm)
    latency: 2
  - forms:
      - (aesdec|aesdeclast|aesenc|aesenclast|cvtpd2dq|cvtpd2ps|cvttpd2dq|pmaddubsw) (xmm,m128|xmm,xmm)
      - (cvtdq2pd|cvtps2pd) xmm,xmm
      - cvtsd2ss (xmm,m64|xmm,xmm)
      - cvtss2sd (xmm,m32|xmm,xmm)
      - (pmaddwd|pmuldq|pmulhrsw|pmulhuw|pmulhw|pmullw|pmuludq|psadbw|vcvtpd2dq) (xmm,m128|xmm,xmm)
      - (roundpd|roundps) (xmm,m128,i|xmm,xmm,i)
      - roundsd (xmm,m64,i|xmm,xmm,i)
      - roundss (xmm,m32,i|xmm,xmm,i)
      - (vaesdec|vaesdeclast|vaesenc|vaesenclast|vpmaddubsw|vpmaddwd|vpmuldq) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - (vcvtdq2pd|vcvtph2ps|vcvtps2pd) (xmm,xmm|ymm,xmm)
      - (vcvtpd2ps|vcvttpd2dq) (xmm,m128|xmm,xmm)
      - vcvtps2ph xmm,xmm,i
      - vcvtsd2ss (xmm,xmm,m64|xmm,xmm,xmm)
      - vcvtss2sd (xmm,xmm,m32|xmm,xmm,xmm)
      - (vpmulhrsw|vpmulhuw|vpmulhw|vpmullw|vpmuludq|vpsadbw) (xmm,xmm,m128|xmm,xmm,xmm|ymm,ymm,m256|ymm,ymm,ymm)
      - (vroundpd|vroundps) (xmm,m128,i|xmm,xmm,i|ymm,m256,i|ymm,ymm,i)
      - vroundsd (xmm,xmm,m64,i|xmm,xmm,xmm,i)
      - vroundss (xmm,xmm,m32,i|xmm,xmm,xmm,i)
    latency: 3
  - forms:
      - (vblendvpd|vpblendvb) (ymm,ymm,m256,ymm|ymm,ymm,ymm,ymm)
    latency: 4
  - forms:
      - vdpps (ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: 10*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(5)
    latency: 21
  - forms:
      - vpshufb (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 2*p20|p21|p22|p23(2)
  - forms:
      - (sha1msg1|sha256msg2) (xmm,m128|xmm,xmm)
      - (vcvtdq2ps|vcvtps2dq|vcvttps2dq) (ymm,m256|ymm,ymm)
      - (vgf2p8affineinvqb|vgf2p8affineqb) (ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: 2*p20|p21|p22|p23(2)
    latency: 3
  - forms:
      - (vperm2f128|vperm2i128) (ymm,ymm,m256,i|ymm,ymm,ymm,i)
      - (vpermd|vpermps) (ymm,ymm,m256|ymm,ymm,ymm)
      - (vpermpd|vpermq) (ymm,m256,i|ymm,ymm,i)
    ports: 2*p20|p21|p22|p23(2)
    latency: 6
  - forms:
      - (vgf2p8mulb|vpcmpgtq) (ymm,ymm,m256|ymm,ymm,ymm)
      - vpclmulqdq (ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: 2*p20|p21|p22|p23(4)
    latency: 4
  - forms:
      - mpsadbw (xmm,m128,i|xmm,xmm,i)
    ports: 2*p20|p21|p22|p23(5.5)
    latency: 5
  - forms:
      - (aesimc|vaesimc) (xmm,m128|xmm,xmm)
    ports: 2*p20|p22(0.5)
    latency: 3
  - forms:
      - sha1nexte (xmm,m128|xmm,xmm)
    ports: 3*p20|p21|p22|p23(1.35)
  - forms:
      - dppd (xmm,m128,i|xmm,xmm,i)
    ports: 3*p20|p21|p22|p23(3.35)
    latency: 14
  - forms:
      - (vphaddd|vphsubd) (xmm,xmm,m128|xmm,xmm,xmm)
    ports: 3*p20|p21|p22|p23(3.35)
    latency: 3
  - forms:
      - (phaddsw|phaddw|phsubsw|phsubw) (xmm,m128|xmm,xmm)
      - (vphaddsw|vphaddw|vphsubsw|vphsubw) (xmm,xmm,m128|xmm,xmm,xmm)
    ports: 3*p20|p21|p22|p23(3.35)
    latency: 4
  - forms:
      - (vblendvpd|vblendvps|vpblendvb) (xmm,xmm,m128,xmm|xmm,xmm,xmm,xmm)
    ports: 3*p20|p21|p22|p23(3.65)
  - forms:
      - vdppd (xmm,xmm,m128,i|xmm,xmm,xmm,i)
    ports: 3*p20|p21|p22|p23(3.65)
    latency: 14
  - forms:
      - (phaddd|phsubd) (xmm,m128|xmm,xmm)
    ports: 3*p20|p21|p22|p23(3.65)
    latency: 3
  - forms:
      - (haddpd|haddps|hsubpd|hsubps) (xmm,m128|xmm,xmm)
      - (vhaddpd|vhaddps|vhsubpd|vhsubps) (xmm,xmm,m128|xmm,xmm,xmm)
    ports: 3*p20|p21|p22|p23(3.65)
    latency: 8
  - forms:
      - vpcmpistrm (xmm,m128,i|xmm,xmm,i)
    ports: 3*p20|p22(6.35)
  - forms:
      - pcmpistrm (xmm,m128,i|xmm,xmm,i)
    ports: 3*p20|p22(6.5)
  - forms:
      - (pcmpistri|vpcmpistri) (xmm,m128,i|xmm,xmm,i)
    ports: 3*p20|p22(7.65)
  - forms:
      - (vcvtpd2dq|vcvtpd2ps|vcvttpd2dq) (xmm,m256|xmm,ymm)
      - vcvtps2ph xmm,ymm,i
    ports: 4*p20|p21|p22|p23(0.5)
    latency: 3
  - forms:
      - pcmpestrm xmm,m128,i
    ports: 4*p20|p22 + 3*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(10.5)
  - forms:
      - vpcmpestrm xmm,m128,i
    ports: 4*p20|p22 + 3*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(11)
  - forms:
      - pcmpestri xmm,xmm,i
    ports: 4*p20|p22 + 3*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(12.75)
  - forms:
      - vpcmpestri xmm,xmm,i
    ports: 4*p20|p22 + 3*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(13)
  - forms:
      - pcmpestrm xmm,xmm,i
    ports: 4*p20|p22 + 4*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(10.5)
  - forms:
      - vpcmpestrm xmm,xmm,i
    ports: 4*p20|p22 + 4*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(11)
  - forms:
      - dpps (xmm,m128,i|xmm,xmm,i)
      - vdpps (xmm,xmm,m128,i|xmm,xmm,xmm,i)
    ports: 5*p20|p21|p22|p23 + p0|p1|p2|p3|p4|p5|p6|p7 + serial(2.75)
    slots: 4
    latency: 21
  - forms:
      - (sha1msg2|sha256msg1) (xmm,m128|xmm,xmm)
    ports: 6*p20|p21|p22|p23(0.65) + p0|p1|p2|p3|p4|p5|p6|p7 + serial
    slots: 4
    latency: 3
  - forms:
      - (vphaddd|vphsubd) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 6*p20|p21|p22|p23(1.65)
    latency: 3
  - forms:
      - (vhaddpd|vhaddps|vhsubpd|vhsubps) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 6*p20|p21|p22|p23(1.85)
    latency: 8
  - forms:
      - (vphaddsw|vphaddw|vphsubsw|vphsubw) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 6*p20|p21|p22|p23(2.65)
    latency: 5
  - forms:
      - (rol|ror) (r16,i|r32,i|r64,i|r8,i)
    ports: p0|p1|p2|p3(4)
  - forms:
      - bswap r64
    ports: p0|p1|p2|p3|p4|p5|p6|p7 + p1(0.25)
    latency: 1
  - forms:
      - bextr (r32,m32,r32|r32,r32,r32|r64,m64,r64|r64,r64,r64)
    ports: p0|p1|p2|p3|p4|p5|p6|p7 + p1(0.75)
    latency: 5
  - forms:
      - movsx (r16,m8|r16,r8|r32,r16|r32,r8|r64,r16|r64,r8)
      - movsxd r64,r32
    ports: p0|p1|p2|p3|p4|p5|p6|p7(2)
  - forms:
      - (blsi|blsmsk|blsr) (r32,m32|r32,r32|r64,m64|r64,r64)
    ports: p0|p1|p2|p3|p4|p5|p6|p7(4)
    latency: 3
  - forms:
      - bswap r32
    ports: p1(0.25)
  - forms:
      - (bsf|bsr|lzcnt|popcnt|tzcnt) (r16,m16|r16,r16|r32,m32|r32,r32|r64,m64|r64,r64)
      - bzhi (r32,m32,r32|r32,r32,r32|r64,m64,r64|r64,r64,r64)
      - (movd|vmovd) xmm,r32
      - (movq|vmovq) xmm,r64
    ports: p1(0.5)
  - forms:
      - (cvtsi2sd|cvtsi2ss) (xmm,r32|xmm,r64)
      - (pinsrb|pinsrd|pinsrw) xmm,r32,i
      - pinsrq xmm,r64,i
      - (vcvtsi2sd|vcvtsi2ss) (xmm,xmm,r32|xmm,xmm,r64)
    ports: p1(0.5) + p20|p21|p22|p23
  - forms:
      - imul (r64,m64|r64,m64,i|r64,r64|r64,r64,i)
    ports: p1|p2(1.5)
  - forms:
      - imul (r16,m16,i|r16,r16,i)
    ports: p1|p2(5)
  - forms:
      - imul (r16,m16|r16,r16)
    ports: p1|p2(5)
    latency: 5
  - forms:
      - sha1rnds4 (xmm,m128,i|xmm,xmm,i)
      - sha256rnds2 (xmm,m128|xmm,xmm)
    ports: p20|p21|p22|p23 + serial
    latency: 4
  - forms:
      - (blendvpd|blendvps|pblendvb|pshufb) (xmm,m128|xmm,xmm)
      - vpshufb (xmm,xmm,m128|xmm,xmm,xmm)
    ports: p20|p21|p22|p23(2)
  - forms:
      - (cvtdq2ps|cvtps2dq|cvttps2dq|vcvtdq2ps|vcvtps2dq|vcvttps2dq) (xmm,m128|xmm,xmm)
      - (gf2p8affineinvqb|gf2p8affineqb) (xmm,m128,i|xmm,xmm,i)
      - (vgf2p8affineinvqb|vgf2p8affineqb) (xmm,xmm,m128,i|xmm,xmm,xmm,i)
    ports: p20|p21|p22|p23(2)
    latency: 3
  - forms:
      - (fadd|fsub|fsubr) (m32|m64|st,st)
      - (faddp|fsubp|fsubrp) st,st
      - (gf2p8mulb|pcmpgtq) (xmm,m128|xmm,xmm)
      - pclmulqdq (xmm,m128,i|xmm,xmm,i)
      - (vgf2p8mulb|vpcmpgtq) (xmm,xmm,m128|xmm,xmm,xmm)
      - vpclmulqdq (xmm,xmm,m128,i|xmm,xmm,xmm,i)
    ports: p20|p21|p22|p23(4)
    latency: 4
  - forms:
      - fsqrt
    ports: p20|p22(17)
  - forms:
      - (phminposuw|vphminposuw) (xmm,m128|xmm,xmm)
    ports: p20|p22(2)
  - forms:
      - (rcpps|rsqrtps) (xmm,m128|xmm,xmm)
    ports: p20|p22(2)
    latency: 5
  - forms:
      - fmul (m32|m64|st,st)
      - fmulp st,st
    ports: p20|p22(4)
    latency: 5
  - forms:
      - (fdiv|fdivr) (m32|m64|st,st)
      - (fdivp|fdivrp) st,st
    ports: p20|p22(9)
    latency: 14
  - forms:
      - (shld|shrd) r32,r32,cl
    ports: serial(2.5)
    slots: 1
    latency: 2
