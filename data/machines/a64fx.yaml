format: 1
description: Fujitsu A64FX, with 512-bit SVE
aliases: [fugaku]
detect: 0x46 0x001
sources: Fujitsu's A64FX Microarchitecture Manual 1.8.1 (chapters 2, 4, 5, 7 and 16)
held_out: {loops: 16, error: 9.1, set: streaming loops}
include: [generated/a64fx.yaml, common/aarch64.yaml, chips/a64fx.yaml]
core:
  # LLVM's 6 counts the movprfx instructions that are packed away before decoding.
  dispatch_width: 4
  retire_width: 4
  reorder_buffer: 128
  load_queue: 40
  store_queue: 24
  retire_delay: 7 # the manual's stages from decoding to commit, less the two that are simulated
  retire_delay_vector: 4
  integer_registers: 64
  vector_registers: 96
  vector_bits: 512
  loop_buffer_size: 48 # a taken branch ends its group of four
  # Not LLVM's 5: the addition is a µop of its own.
  write_back_latency: 1
  write_back_slots: 1
  # Estimates: the load's latency, after the store's data has gone through its pipe.
  forward_integer: 8
  forward_vector: 13
  forward_wide: 3
  forward_failed: 25
schedulers:
  - {name: RSE0, ports: EXA|FLA|PR, size: 20}
  - {name: RSE1, ports: EXB|FLB, size: 20}
  - {name: RSA, ports: EAGA|EAGB, size: 20}
  - {name: RSBR, ports: BR, size: 19}
# The cache's two pipelines. A store goes through twice: for its tag, and to write.
units: [cache0, cache1]
loads:
  - {class: integer, bytes: 8, latency: 5, ports: EAGA|EAGB + cache0|cache1}
  - {class: vector, bytes: 16, latency: 8, ports: EAGA|EAGB + cache0|cache1}
  - {class: vector, bytes: 64, latency: 11, ports: EAGA|EAGB + cache0|cache1}
  - {class: predicate, bytes: 8, latency: 9, ports: EAGA + cache0|cache1}
stores:
  - {class: integer, bytes: 8, address: EAGA|EAGB + 2*cache0|cache1, data: EXA}
  - {class: vector, bytes: 64, address: EAGA|EAGB + 2*cache0|cache1, data: FLA}
  - {class: predicate, bytes: 8, address: EAGA + 2*cache0|cache1, data: PR}
write_back: EXA|EXB|EAGA|EAGB
anchors:
  - &manual A64FX Microarchitecture Manual, chapter 16
instructions:
  - {forms: movprfx, fuses_with_next: true, source: "A64FX Microarchitecture Manual, 4.3"}

  # Integer operations. Those with flags or a condition cannot use the address units.
  - {forms: "eor w,w,w", like: "eor x,x,imm"}
  - {forms: "(eor|eon) $gpr,$gpr,($gpr|imm)", ports: EXA|EXB|EAGA|EAGB, latency: 1, source: *manual}
  - forms: ["(adc|sbc|ngc|adds|subs|ands|bics|adcs|sbcs|negs|ngcs|cmp|cmn|tst) $gpr,*", "(csel|cs(inc|inv|neg|et|etm)|c(inc|inv|neg))"]
    ports: EXA|EXB
    latency: 1
    source: *manual
  - {forms: ["* $gpr,*,(lsl|extend)", "ccm(p|n)"], ports: 2*EXA|EXB, latency: 2, source: *manual}
  - forms: ["* $gpr,*,shift", "(and|bic|orr|orn|eor|eon|tst|mvn)(|s) $gpr,*,lsl", "(s|u)bf(iz|x)"]
    ports: 2*EXA|EXB
    latency: 3
    source: *manual
  - {forms: "lsr (w,w,w|x,x,x)", like: "lsl x,x,x"}
  - {forms: "adr(|p) x,*", ports: EAGB, source: *manual}
  - {forms: ["mul $gpr,*", "(s|u)mull x,*"], ports: EXA, latency: 5, source: *manual}
  - forms: ["m(add|sub|neg)", "(s|u)m(add|sub|neg)l"]
    ports: 2*EXA
    latency: 6
    operand_latency: [~, ~, ~, 1]
    slots: 2
    source: *manual
  - {forms: "(s|u)div w,*", ports: EXB(26), latency: 26, source: *manual}
  - {forms: "(s|u)div x,*", ports: EXB(42), latency: 42, source: *manual}

  # Scalar floating point, for which LLVM has half the throughput and many wrong latencies.
  - forms: ["(fadd|fsub|fabd|fmul|fmulx|fnmul) (h,h,h|s,s,s|d,d,d)", "f(n|)m(add|sub)", "(fcvt|frint?) $fp,$fp", "fcvt(a|m|n|p|z)(s|u) ($fp|v.*),*", "(s|u)cvtf (h,h|s,s|d,d|v.)*", "frint? v*", "(mul|mla|mls|sqdmulh|sqrdmulh|fmul|fmulx|fmla|fmls) v.*,v.*,v.(16b|8b|8h|4h|4s|2s|2d)"]
    ports: FLA|FLB
    latency: 9
    slots: 1
    source: *manual
  - forms: ["(fabs|fneg|fmov) (h,h|s,s|d,d)", "fc(c|)mp(|e)", fcsel, "f(max|min)(|nm) ($fp|v.*),*", "(s|u)(max|min) v*", "(f|u)(recpe|rsqrte|recpx) ($fp|v.*),*"]
    ports: FLA|FLB
    latency: 4
    slots: 1
    source: *manual
  - {forms: "f(recps|rsqrts) ($fp|v.*),*", ports: FLA, latency: 9, source: *manual}
  - {forms: "fmov ($fp|v.*),imm", ports: FLA, latency: 4, source: *manual}
  - forms: "(mul|mla|mls|sqdmulh|sqrdmulh|fmul|fmulx|fmla|fmls) *[i]"
    ports: FLA + FLA|FLB
    latency: 15
    operand_latency: [9, 9]
    slots: 2
    source: *manual
  - {forms: "faddp $fp,*", ports: FLA + FLA|FLB, latency: 15, slots: 2, source: *manual}
  - {forms: "faddp v*", ports: 2*FLA + FLA|FLB, latency: 16, slots: 3, source: *manual}

  # A division blocks its pipe.
  - {forms: "(fdiv|fdivr|fsqrt|(s|u)div(|r)) z*", replace_ports: {FLA: none, fdiv: FLA}, source: *manual}
  - {forms: "(fdiv|fsqrt) (h|v.4h|v.8h),*", ports: FLA(38), latency: 38, source: *manual}
  - {forms: "(fdiv|fsqrt) (s|v.2s|v.4s),*", ports: FLA(29), latency: 29, source: *manual}
  - {forms: "(fdiv|fsqrt) (d|v.2d),*", ports: FLA(43), latency: 43, source: *manual}

  # Between the register files. The way back leads through the load and store unit.
  - {forms: ["(fmov|dup|mov) ($fp|v.*),$gpr"], ports: EXA + FLA, latency: 10, source: *manual}
  - {forms: "mov $sve,$gpr", ports: EXA + FLA, latency: 8, source: *manual}
  - {forms: "(s|u)cvtf $fp,$gpr*", ports: EXA + FLA, latency: 13, source: *manual}
  - {forms: "fmov $gpr,$fp", ports: FLA + EAGA|EAGB, latency: 14, source: *manual}
  - forms: ["(fmov|smov|umov) $gpr,v*", "fcvt(a|m|n|p|z)(s|u) $gpr,*"]
    ports: FLA + EAGA|EAGB
    latency: 25
    source: *manual

  # NEON's permutations and widening operations.
  - {forms: ["(dup|mov) *,$lane", "(zip|uzp|trn)? v*"], ports: FLA, latency: 6, slots: 1, source: *manual}
  - {forms: ["xtn", "(s|u)shl v*"], ports: FLB, latency: 6, slots: 1, source: *manual}
  - forms: ["(s|u)(shll|xtl|addw|subw)(|2)", "shll(|2)", "(s|u)addlp"]
    ports: FLB + FLA|FLB
    latency: 10
    slots: 2
    source: *manual
  - {forms: "(s|u)(add|sub|abd)l(|2)", ports: 2*FLB + FLA|FLB, latency: 11, slots: 3, source: *manual}
  - forms: "(s|u)(mull|mlal|mlsl)(|2) v*"
    ports: 2*FLB + FLA|FLB
    latency: 16
    operand_latency: [9]
    slots: 3
    source: *manual

  # SVE.
  - {forms: "while*", ports: EXA + PR, latency: 4, source: *manual}
  - {forms: "ld1r(b|h|w|d|sb|sh|sw|qb|qh|qw|qd)", latency: 3, source: *manual}
  - {forms: ["(ldp|ldnp) (q|d|s|w),*", ldpsw], loads: 2, slots: 2, source: *manual}
  - {forms: "(stp|stnp) (q|d|s|w),*", stores: 2, slots: 2, source: *manual}
  - {forms: "(ldp|ldnp|stp|stnp) x,*", slots: 2, source: *manual}
  # A gather loads two elements at a time, down both pipelines.
  - {forms: "ld* z.d,p/z,(mz|mxz)", loads: 8, source: *manual}
  - {forms: "ld* z.s,p/z,(mz|mxz)", loads: 16, source: *manual}
  # NEON's lists and structures take a pass for each register.
  - {forms: "ld(1|2) {v.*}x2,m", loads: 2, latency: 0, slots: 2, source: *manual}
  - {forms: "ld(1|3) {v.*}x3,m", loads: 3, latency: 0, slots: 3, source: *manual}
  - {forms: "ld(1|4) {v.*}x4,m", loads: 4, latency: 0, slots: 4, source: *manual}
  - {forms: "st(1|2) {v.*}x2,m", ports: none, stores: 2, latency: 0, slots: 2, source: *manual}
  - {forms: "st(1|3) {v.*}x3,m", ports: none, stores: 3, latency: 0, slots: 3, source: *manual}
  - {forms: "st(1|4) {v.*}x4,m", ports: none, stores: 4, latency: 0, slots: 4, source: *manual}
  # An ordered sum waits only for its additions; the shifts that bring each lane run beside them.
  - {forms: "fadda d,*", latency: 72, source: &ordered "Fujitsu's microarchitecture manual"}
  - {forms: "fadda s,*", latency: 144, source: *ordered}
  - {forms: "fadda h,*", latency: 288, source: *ordered}
  # The predicate pipeline shares its issue port with EXA.
  - {forms: "*", replace_ports: {PR: PR + EXA}, source: "A64FX Microarchitecture Manual, 6.2"}
