# All of AMD's Zen cores. The unit `ucode` is the microcode sequencer.
format: 1
anchors:
  - &measured InstLatx64's listings for Zen+ to Zen 5
  - &estimate an estimate, in place of LLVM's placeholder of 100 cycles
units: [ucode]
instructions:
  - forms:
      - mov (r32,r32|r64,r64)
      - (v|)mov(aps|apd|ups|upd|dqa*|dqu*) $vec,$vec
    eliminated: true
  - forms:
      - (cmp|test) $gpr*
      - (cmp|test) $mem,$gpr*
    fuses_with_branch: true
  - forms:
      - (andnps|andnpd|pandn) xmm,xmm
      - v(andnps|andnpd|pandn*) $vec,$vec,$vec
      - (kxor|kandn)?
    zero_idiom: true
  - forms: (sbb|cmp) (r32,r32|r64,r64)
    breaks_chain: true

  # LLVM slows these down to stand for their chains through a flag or a partial register.
  - forms: ["(adc|sbb|adcx|adox|bswap)", "mov $gpr,(i|i64|r8|r16)", "mov(s|z)x r16,r8"]
    ports: alu0|alu1|alu2|alu3
    latency: 1
    source: *measured

  # LLVM takes these for a plain load or store, or for a multiplication, if an operand is in memory.
  - {forms: ["mov (r8,m8|r16,m16)", "movzx r16,m8", movbe], ports: alu0|alu1|alu2|alu3, latency: 1, slots: 1, source: *measured}
  - {forms: ["(v|)pinsr? *,$mem,i", "(v|)(pextr?|extractps) $mem,*"], ports: fp1|fp2, latency: 1, source: &twin as on registers}
  - {forms: "sha1rnds4 xmm,m128,i", like: "sha1rnds4 xmm,xmm,i", source: *twin}
  - {forms: "sha256rnds2 xmm,m128", like: "sha256rnds2 xmm,xmm", source: *twin}

  # Microcode. Where the time depends on the data, these are typical figures.
  - {forms: "*", where: {latency: 100}, ports: ucode(20), latency: 20, slots: 20, microcoded: true, source: *estimate}
  - {forms: [f*save*, f*rstor*, fnstenv, fldenv, xsave*, xrstor*, fbld, fbstp, enter], ports: ucode(100), latency: 100, slots: 100, microcoded: true, source: an estimate}
  - {forms: [fsin, fcos, fsincos, fptan, fpatan, fyl2x, fyl2xp1, f2xm1], ports: ucode(110), latency: 145, slots: 60, source: an estimate from fsin in InstLatx64's listings}
  - {forms: [fxch, fincstp, fdecstp, fnop, ffree, ffreep], ports: fp0|fp1|fp2|fp3, latency: 0, slots: 1, microcoded: false, source: *measured}
  - forms: ["(movs|stos|lods|cmps|scas)(b|w|q)", "(stos|lods|scas)d", rep, cld, std, cmpxchg]
    ports: ucode(3)
    latency: 3
    slots: 5
    microcoded: true
    source: *measured
  - {define: (movsd|cmpsd), like: movsq, source: *measured}
  - {forms: [lock, "xchg $mem*"], ports: ucode(18), latency: 10, slots: 8, microcoded: true, source: *measured}
  - {forms: fnstsw, ports: ucode(5), latency: 5, slots: 3, source: *estimate}
  - {forms: lfence, ports: ucode(11), slots: 1, source: *measured}
  - {forms: mfence, ports: ucode(78), slots: 7, source: *measured}
  - {forms: [rdtsc, rdtscp], ports: ucode(37), latency: 37, source: *measured}
  - {forms: pause, ports: ucode(65), latency: 65, source: *measured}
  - {forms: cpuid, ports: ucode(135), latency: 135, source: *measured}
  - {forms: [rdrand, rdseed], ports: ucode(2400), latency: 2400, source: *measured}
  - {forms: (v|)maskmovdqu, ports: ucode(18), slots: 60, microcoded: true, source: *measured}
  - {forms: vzeroall, ports: ucode(6), latency: 6, source: *measured}
  - {forms: [rcl, rcr], except: "* *,1", ports: ucode(3.5), latency: 4, slots: 8, source: *measured}
  - {forms: (v|)pcmpistr?, ports: ucode(2), latency: 7, slots: 3, source: *measured}
  - {forms: (v|)pcmpestr?, ports: ucode(3), latency: 8, slots: 7, source: *measured}

  # LLVM has no more than a load for a gather on Zen 3 and 4. Numbers of slots are estimates.
  - {forms: "v*gather*", ports: ucode(4), latency: 7, slots: 24, microcoded: true, source: *measured}
  - {forms: "v*gather(?pd|?q|qps|qd) xmm*,vmx*", ports: ucode(3), latency: 5, slots: 18, source: *measured}
  - {forms: ["v*gather(dps|dd) ymm*", "v*gather(qps|qd) ymm*", "v*gather(?pd|?q) zmm*"], ports: ucode(8), latency: 11, slots: 40, source: *measured}
  - {forms: "v*gather(dps|dd) zmm*", ports: ucode(17), latency: 26, slots: 80, source: *measured}

  # An 80-bit value is stored and loaded in two parts, by microcode.
  - {forms: "fld m80", ports: ucode(4), latency: 11, slots: 8, source: &extended "an estimate, from a chain through both and an addition that measures 26 cycles on Zen 5"}
  - {forms: "fstp m80", ports: ucode(8), latency: 4, slots: 13, source: *extended}
