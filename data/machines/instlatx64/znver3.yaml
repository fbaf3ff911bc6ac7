# Written by `make generate-instlatx64`: see docs/sources.md.
format: 1
instructions:
  - forms:
      - sha256msg2 (xmm,m128|xmm,xmm)
    latency: 4
  - forms:
      - (lzcnt|popcnt) r16,r16
    ports: alu0|alu1|alu2|alu3(1.35)
  - forms:
      - tzcnt r16,r16
    ports: alu0|alu1|alu2|alu3(2)
  - forms:
      - imul (r16,m16,i|r16,r16,i)
    ports: alu1
  - forms:
      - sha256msg1 (xmm,m128|xmm,xmm)
    ports: fp0|fp1|fp2|fp3(2)
  - forms:
      - sha256rnds2 (xmm,m128|xmm,xmm)
    ports: fp0|fp1|fp2|fp3(4)
  - forms:
      - fsqrt
    ports: fp1 + fdiv(11)
  - forms:
      - vcvtps2ph xmm,xmm,i
    ports: fp2|fp3
