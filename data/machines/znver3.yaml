format: 1
description: AMD Zen 3 (Milan, Vermeer, Cezanne)
aliases: [ZEN3, milan]
detect: AuthenticAMD 25 (0|1|8|33|47|48|64|68|80) *
held_out: {loops: 1319, error: 6.9, set: loops of real programs}
include: [generated/znver3.yaml, common/x86-64.yaml, common/zen.yaml, chips/znver3.yaml]
include_last: instlatx64/znver3.yaml
sources:
  - "Queue sizes: AMD's optimisation guide for family 19h, as quoted in LLVM's X86ScheduleZnver3.td"
  - &measured microbenchmarks on an EPYC of family 25, model 1
validation: 294 loops from GCC, measured on an EPYC of family 25, model 1
core:
  modifies_with_one_address: true
  dispatch_width: 6
  retire_width: 8
  load_queue: 120 # so many loads pass a long chain, although AMD gives 72
  store_queue: 64
  integer_registers: 160
  vector_registers: 128
  vector_bits: 256
  fetch_bytes: 16
  decode_width: 4
  microcode_width: 6
  microcode_switch: 1
  uop_cache_size: 4096
  uop_cache_width: 8
  uop_cache_block: 64
  balances_schedulers: true # inferred: it fits real and random vector loops better
  # Measured, as are the rows of loads and the bypass delays.
  retire_delay: 7
  retire_delay_vector: 5
  renames_memory: true
  shares_result_bus: true
  stores_pair_in_line: true
  store_pair_bytes: 32
  store_split_bytes: 32
  store_word_cycles: 4
  store_word_wait: 1.5
  plain_index_is_fast: true
  forward_integer: 6.75
  forward_vector: 9
  forward_wide: 1
  forward_failed: 18
  forward_failed_vector: 2
# Bursts among NOPs enter at four ALU operations, two shifts or three accesses a cycle. One addition
# on the multiplier's port holds up the products for three cycles.
schedulers:
  - {name: int0, ports: alu0|agu0, size: 24, one_a_port: true, keeps_turn: true}
  - {name: int1, ports: alu1|agu1, size: 24, one_a_port: true, keeps_turn: true}
  - {name: int2, ports: alu2|agu2, size: 24, one_a_port: true, keeps_turn: true}
  - {name: int3, ports: alu3|br, size: 24, one_a_port: true, keeps_turn: true}
  - {name: fp0, ports: fp0|fp2|fp4, size: 32}
  - {name: fp1, ports: fp1|fp3|fp5, size: 32}
  - {name: fp-queue, ports: fp0|fp1|fp2|fp3|fp4|fp5, size: 64}
# Three accesses a cycle, of which two may be vector loads and two may be stores. Values enter the
# vector side through an ALU and fp2. One a cycle leaves it, for memory too, and takes one of the
# two buses that carry a third operand, so stores hold up multiply-adds.
units: [ld0, ld1, st0, st1, f2i, bus0, bus1, lane, wb2]
lends_result_bus: alu2|wb2 # beside shifts, a move from a vector register takes a cycle of its own
loads:
  - {class: integer, bytes: 8, latency: 4, indexed_latency: 5, ports: agu0|agu1|agu2}
  - {class: vector, bytes: 32, latency: 7, indexed_latency: 8, ports: agu0|agu1|agu2 + ld0|ld1}
stores:
  - {class: integer, bytes: 8, address: agu0|agu1|agu2 + st0|st1, data: alu0|alu2} # two stores a cycle; these two ports fit real loops best
  - {class: vector, bytes: 32, address: agu0|agu1|agu2 + st0|st1, data: fp4|fp5 + bus0|bus1 + f2i}
domains: [float, packed]
bypasses:
  - {from: float, to: packed, cycles: 1}
  - {from: packed, to: float, cycles: 1}
instructions:
  # Integer
  - forms: (add|sub|and|or|xor|inc|dec) $gpr*
    fuses_with_branch: true
    source: *measured
  - forms: ["lea r(32|64),(m|rip|b+s|s+d)", "(adc|sbb|adcx|adox)", "mov $gpr,(i|i64|r8|r16)",
            "(movzx|movsx|movsxd) $gpr,$gpr*", "(popcnt|lzcnt) r(32|64),*"]
    ports: alu0|alu1|alu2|alu3
    latency: 1
    slots: 1
    source: *measured
  - forms: lea r(32|64),(b+i+d|b+s+d)
    ports: 2*alu0|alu1|alu2|alu3
    operand_latency: [~, 2, 1]
    source: *measured
  - forms: (movsx|movsxd) $gpr,$mem*
    ports: alu0|alu1|alu2|alu3
    latency: 1
    source: *measured
  - forms: (setbe|setcc) r8
    ports: alu0|alu3
    source: *measured
  # Beside a widening product, shifts run at full rate and conditional moves do not.
  - forms: ["(mul|imul) (r|m)(32|64)", mulx]
    ports: alu1 + alu0 + alu3
    latency: 3
    second_latency: 4
    source: *measured
  # Division ends early for small quotients: these are the times for about 16 bits.
  - forms: (div|idiv) (r|m)(32|64)
    ports: alu0 + div(6)
    latency: 9
    source: *measured
  - {forms: bsr, ports: ucode(4), slots: 8, microcoded: true, source: *measured}
  - {forms: bsf, ports: ucode(3), slots: 7, microcoded: true, source: *measured}
  - {forms: "bls* $gpr,$mem", ports: ucode(2), source: *measured}
  - forms: (pdep|pext)
    ports: alu1
    latency: 3
    source: *measured

  # x87
  - {forms: ["f(add|sub|subr|mul)(|p)"], ports: fp0, latency: 6.5, source: *measured}
  - {forms: ["f(div|divr)(|p)"], ports: fp1 + fdiv(6), latency: 15.5, source: *measured}
  - {forms: ["(fld|fst|fstp) st", fabs, fchs], ports: fp0|fp1, latency: 1, source: *measured}
  - {forms: ["fld (m32|m64)", "(fst|fstp) (m32|m64)"], ports: fp0|fp1, latency: 4.5, source: *measured}
  - {forms: "fcmov*", ports: ucode(3), latency: 4, source: *measured}
  - {forms: "fld m80", latency: 7.5, source: *measured}
  - {forms: "fstp m80", ports: ucode(5), source: *measured}

  # Vector
  - forms: (pxor|xorps|xorpd) xmm,xmm
    zero_idiom: false
    breaks_chain: true
    source: *measured
  - {forms: "v(p|)maskmov* m*", ports: ucode(6), source: *measured}
  - {forms: "v(maskmovps|pmaskmovd) m256*", ports: ucode(12.25), source: *measured}
  - {forms: "v(maskmovpd|pmaskmovq) m128*", ports: ucode(4), source: *measured}
  - {forms: (v|)rsqrt(p|s)s, ports: fp0|fp1, source: *measured}
  - {forms: (v|)pcmpeqq, ports: fp0|fp1, source: *measured}
  - forms: ["v(broadcasts(s|d)|pbroadcast(d|q)|broadcast?128) *,$mem*", "(v|)movddup *,$mem"]
    ports: none
    latency: 0
    source: *measured
  - forms: ["(v|)(p*|unpck*|shufp?|blendps|insertps|mov(hlps|lhps|ddup|shdup|sldup|hp?)|aes*) *($vec|mm)*",
            "vbroadcast* xmm,xmm", "(v|)movq xmm,xmm"]
    domain: packed
    source: *measured
  - forms: ["(v|)(add|sub|addsub|mul|div|sqrt|min|max|cmp|round|rcp|rsqrt|hadd|hsub)(p|s)(s|d) $vec*",
            "(v|)(and|andn|or|xor|blendv)p(s|d)", "vf(n|)m*", "(v|)movs(s|d) xmm,xmm*", "(v|)cvt* $vec*",
            "(v|)(blendpd|movlp?) $vec*", "v(insert|extract|perm2)?128", "v(p|)broadcast* ymm,xmm"]
    domain: float
    source: *measured
  - forms: ["(v|)blendp(s|d)", "(v|)movs(s|d) xmm,xmm*", "(v|)movlp? xmm,*", "vpbroadcast(b|w) *,$mem"]
    ports: fp0|fp1|fp2|fp3
    source: *measured
  - forms: (v|)(min|max|cmp)(p|s)(s|d) $vec*
    ports: fp2|fp3
    source: *measured
  - forms: (v|)p(adds|addus|subs|subus|avg|abs|sign)? *($vec|mm)*
    ports: fp0|fp1
    source: *measured
  - {forms: (v|)div(s|p)s, ports: fp1 + fdiv(3.5), latency: 10.5, source: *measured}
  - {forms: (v|)div(s|p)d, ports: fp1 + fdiv(4.5), latency: 13.5, source: *measured}
  - {forms: (v|)sqrt(s|p)s, ports: fp1 + fdiv(5), latency: 14.5, source: *measured}
  - {forms: (v|)sqrt(s|p)d, ports: fp1 + fdiv(8.5), latency: 20.5, source: *measured}
  - forms: ["vpmov(s|z)x* ymm,$mem*"]
    ports: fp1|fp2
    latency: 1
    source: *measured
  - {forms: ["vf(n|)m*", "(v|)(p|)blendv*"], ports: fp0|fp1 + bus0|bus1, source: *measured}
  # A multiply-add does not compete with a product for the bus. That it does with quicker results is left out.
  - {forms: "vf(n|)m*", own_result_bus: true, source: *measured}
  - {forms: "vpermilp? $vec,$vec,($vec|$mem)", ports: fp0|fp1, source: *measured}
  - {forms: "(v|)psadbw", ports: fp0|fp3, source: *measured}
  - {forms: "(v|)movhp? m64,xmm", ports: fp1|fp2, latency: 1, source: *measured}
  # One unit moves data across lanes. A permutation swaps halves there, then shuffles within them.
  - forms: ["vcvt(dq2pd|ps2pd|ph2ps) ymm,xmm", "vcvt(t|)pd2(ps|dq) xmm,(ymm|m256)", "vcvtps2ph *,ymm,i"]
    ports: fp0|fp1 + lane + fp2|fp3
    source: *measured
  - forms: ["vcvt(dq2pd|ps2pd|ph2ps) ymm,m128", "(v|)cvtsi2s? *,$mem*"]
    ports: fp2|fp3
    source: *measured
  - forms: ["vpmov(s|z)x* ymm,xmm"]
    ports: fp0|fp1 + lane(1.25) + fp1|fp2
    latency: 4.5
    domain: none
    source: *measured
  - forms: ["vperm(q|pd)"]
    ports: fp0|fp1 + lane(1.25) + fp1|fp2
    latency: 6.5
    domain: none
    source: *measured
  - forms: ["vperm(d|ps)"]
    ports: 2*fp0|fp1 + lane
    latency: 8.25
    domain: none
    operand_latency: [~, 3]
    source: *measured
  # Microcode, which takes the place of eight other instructions in dispatch.
  - forms: ["vperm(d|ps|q|pd) *m256*"]
    add_ports: ucode(2)
    slots: 8
    source: *measured
  - {forms: (v|)mpsadbw, ports: 2*fp1|fp2 + ucode(2), source: *measured}
  - {forms: "vcvtps2ph m128,ymm,i", add_ports: ucode(2), source: *measured}
  - {forms: (v|)h(add|sub)p?, ports: 2*fp1|fp2 + fp2|fp3 + ucode(2), slots: 8, source: *measured}
  - {forms: (v|)ph(add|sub)*, ports: 2*fp1|fp2 + fp0|fp1|fp2|fp3 + ucode(2), slots: 8, source: *measured}
  - forms: ["vextract?128 xmm,*", "vperm2?128"]
    ports: fp0|fp1 + lane
    latency: 3.5
    source: *measured
  - forms: ["vinsert?128", "vextract?128 m128,*", "v(broadcast|pbroadcast)* ymm,xmm"]
    ports: fp0|fp1 + lane
    source: *measured
  - {forms: ["vinsert?128", "v(p|)broadcast* ymm,xmm"], latency: 1.25, source: *measured}
  # Shuffles and shifts do not compete with slower results, as other one-cycle operations do.
  - {forms: "*", where: {ports: fp1|fp2, latency: 1}, own_result_bus: true, source: *measured}
  - forms: (v|)mov(d|q) xmm,$gpr*
    ports: fp2 + alu0|alu1|alu2|alu3
    latency: 3
    source: *measured
  - forms: ["(v|)mov(d|q) $gpr,xmm", "(v|)(movmskp?|pmovmskb) r32,$vec"]
    ports: fp4|fp5 + bus0|bus1 + f2i + wb2
    latency: 3
    source: *measured
  - {forms: "v(movmskp?|pmovmskb) r32,ymm", latency: 5, source: *measured}
  - {forms: "(v|)(ptest|testp?)", ports: fp1|fp2 + fp4|fp5(2), latency: 4, source: *measured}
  - {forms: "v(ptest|testp?) ymm,*", latency: 6, source: *measured}
  - forms: (v|)(pextr?|extractps) $gpr,xmm,i
    ports: fp1|fp2 + fp4|fp5 + bus0|bus1 + f2i + wb2
    latency: 4
    source: *measured
  - forms: pinsr? xmm,$gpr*
    ports: fp1|fp2 + fp2 + alu0|alu1|alu2|alu3
    latency: 1
    operand_latency: [~, 4]
    source: *measured
  - forms: vpinsr? xmm,xmm,$gpr*
    ports: fp1|fp2 + fp2 + alu0|alu1|alu2|alu3
    latency: 1
    operand_latency: [~, ~, 4]
    source: *measured
  - forms: cvtsi2s? xmm,$gpr*
    ports: fp2|fp3 + fp2 + alu0|alu1|alu2|alu3
    operand_latency: [~, 7]
    source: *measured
  - forms: vcvtsi2s? xmm,xmm,$gpr*
    ports: fp2|fp3 + fp2 + alu0|alu1|alu2|alu3
    operand_latency: [~, ~, 7]
    source: *measured
  - forms: (v|)cvt(t|)s?2si
    ports: fp2|fp3 + fp4|fp5 + bus0|bus1 + f2i + wb2
    latency: 6
    source: *measured
  - forms: (v|)(u|)comis?
    ports: fp2|fp3 + fp4|fp5(2) + bus0|bus1
    latency: 5
    source: *measured
