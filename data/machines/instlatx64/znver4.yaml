# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - (sha1msg2|sha1nexte) (xmm,m128|xmm,xmm)
    latency: 2
  - forms:
      - (phaddsw|phsubsw|sha256msg1) (xmm,m128|xmm,xmm)
      - valignq (ymm,ymm,m256,i|ymm,ymm,ymm,i|ymm{k},ymm,ymm,i)
      - (vphaddsw|vphsubsw) (xmm,xmm,m128|xmm,xmm,xmm)
    latency: 3
  - forms:
      - valignq (zmm,zmm,m512,i|zmm,zmm,zmm,i|zmm{k},zmm,zmm,i)
    latency: 4
  - forms:
      - mpsadbw (xmm,m128,i|xmm,xmm,i)
      - sha256msg2 (xmm,m128|xmm,xmm)
      - (vpmovdb|vpmovqw|vpmovsdb|vpmovsqw|vpmovusdb|vpmovusqw) xmm,zmm
      - (vpmovdw|vpmovsdw|vpmovusdw) ymm,zmm
    latency: 5
  - forms:
      - (vpconflictd|vpconflictq) ymm,ymm
    ports: 2*fp0|fp1(0.5) + 2*fp1|fp2(0.5) + 2*fp2|fp3(0.5)
  - forms:
      - (vcompresspd|vcompressps|vexpandpd|vexpandps|vpcompressb|vpcompressd) (xmm{k},xmm|ymm{k},ymm)
      - (vpcompressq|vpcompressw|vpexpandb|vpexpandd|vpexpandq|vpexpandw) (xmm{k},xmm|ymm{k},ymm)
    ports: 2*fp1|fp2(0.75)
  - forms:
      - (vcompresspd|vcompressps|vexpandpd|vexpandps|vpcompressb|vpcompressd) zmm{k},zmm
      - (vpcompressq|vpcompressw|vpexpandb|vpexpandd|vpexpandq|vpexpandw) zmm{k},zmm
    ports: 2*fp1|fp2(1.25)
  - forms:
      - (vphaddsw|vphsubsw) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 3*fp0(0.65)
  - forms:
      - (vphaddd|vphaddw|vphsubd|vphsubw) (ymm,ymm,m256|ymm,ymm,ymm)
    ports: 3*fp0(0.65)
    latency: 2
  - forms:
      - (lzcnt|popcnt) r16,r16
    ports: alu0|alu1|alu2|alu3
  - forms:
      - imul (r16,m16,i|r16,r16,i)
    ports: alu1
  - forms:
      - (vpconflictd|vpconflictq) xmm,xmm
    ports: fp0|fp1
  - forms:
      - fmul (m32|m64|st,st)
      - fmulp st,st
    ports: fp0|fp1(2)
    latency: 6
  - forms:
      - pcmpgtq (xmm,m128|xmm,xmm)
    ports: fp0|fp1|fp2|fp3(2)
  - forms:
      - sha256rnds2 (xmm,m128|xmm,xmm)
    ports: fp0|fp1|fp2|fp3(4)
  - forms:
      - fsqrt
    ports: fp1 + fdiv(11.25)
  - forms:
      - (fdiv|fdivr) (m32|m64|st,st)
      - (fdivp|fdivrp) st,st
    ports: fp1 + fdiv(5)
    latency: 15
  - forms:
      - (vperm2f128|vperm2i128) (ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: fp1(0.5)
  - forms:
      - (vshuff32x4|vshuff64x2|vshufi32x4|vshufi64x2) (ymm,ymm,m256,i|ymm,ymm,ymm,i)
    ports: fp1|fp2(0.65)
    latency: 3
  - forms:
      - (vcompresspd|vcompressps|vpcompressb|vpcompressd|vpcompressq|vpcompressw) (xmm,xmm|ymm,ymm)
      - (vexpandpd|vexpandps|vpexpandb|vpexpandd|vpexpandq|vpexpandw) (xmm,m128|xmm,xmm|ymm,m256|ymm,ymm)
    ports: fp1|fp2(1.5)
  - forms:
      - kshiftlq k,k,i
    ports: fp1|fp2(2)
  - forms:
      - kshiftrq k,k,i
    ports: fp1|fp2(2)
    latency: 2
  - forms:
      - (vcompresspd|vcompressps|vpcompressb|vpcompressd|vpcompressq|vpcompressw) zmm,zmm
      - (vexpandpd|vexpandps|vpexpandb|vpexpandd|vpexpandq|vpexpandw) (zmm,m512|zmm,zmm)
    ports: fp1|fp2(2.5)
  - forms:
      - vbroadcasti32x2 xmm,xmm
      - vmovddup (xmm,xmm|xmm{k},xmm|ymm,ymm|ymm{k},ymm)
    ports: fp1|fp2|fp3(1.5)
    latency: 2
  - forms:
      - vmovddup zmm,zmm
    ports: fp1|fp2|fp3(3)
    latency: 2
  - forms:
      - (kaddq|kandnq|kandq|korq|kunpckdq|kxnorq|kxorq) k,k,k
      - (kmovq|knotq) k,k
    ports: fp2|fp3(2)
  - forms:
      - (fadd|fsub|fsubr) (m32|m64|st,st)
      - (faddp|fsubp|fsubrp) st,st
    ports: fp2|fp3(2)
    latency: 6
  - forms:
      - kmovq r64,k
    ports: fp5(2)
  - forms:
      - kmovq k,r64
    ports: i2f(1.25)
