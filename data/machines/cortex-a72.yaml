# LLVM describes this core with its model of the Cortex-A57, whose pipes are the same. The width, the
# memory pipes and every latency that differs are from measurements of the A72 itself.
format: 1
description: Arm Cortex-A72 (Graviton 1, Raspberry Pi 4, NXP LX2160A)
aliases: [A72, graviton, cortex-a72.cortex-a53]
detect: 0x41 0xd08
relatives: [cortex-a57, cortex-a73, cortex-a75, cortex-a57.cortex-a53, cortex-a73.cortex-a35, cortex-a73.cortex-a53, cortex-a75.cortex-a55]
detect_relatives: 0x41 0xd0(7|9|a)
sources:
  - ocxtal/insn_bench_aarch64 (NXP LX2160A); queue sizes are estimates
  - instruction mixes measured by F. Ritter and S. Hack (cdl-saarland/pmevo-artifact)
validation: 200 instruction mixes, which also guided some corrections; see docs/accuracy.md
held_out: {loops: 3, error: 3.4, set: cryptographic loops}
include: [generated/cortex-a72.yaml, common/aarch64.yaml, chips/cortex-a72.yaml]
core:
  dispatch_width: 3
  reorder_buffer: 128
  load_queue: 32
  store_queue: 16
  # Not LLVM's 5: a chain of post-indexed loads takes one cycle for each.
  write_back_latency: 1
  shares_result_bus: true
  forward_integer: 6.5
  forward_vector: 7
  forward_failed: 7
  forward_failed_vector: 6
schedulers:
  - {name: B, ports: B, size: 10}
  - {name: I0, ports: I0, size: 8}
  - {name: I1, ports: I1, size: 8}
  - {name: M, ports: M, size: 8}
  - {name: L, ports: L, size: 8}
  - {name: S, ports: S, size: 8}
  - {name: F0, ports: F0, size: 8}
  - {name: F1, ports: F1, size: 8}
loads:
  - {class: integer, bytes: 16, latency: 4, indexed_latency: 5, ports: L}
  - {class: vector, bytes: 16, latency: 5, ports: L}
stores:
  - {class: integer, bytes: 8, address: S}
  # In the mixes, every store of a b or h register takes three cycles.
  - {class: vector, bytes: 2, address: S(3)}
  - {class: vector, bytes: 8, address: S}
units: [mul, fsqrt]
write_back: I0|I1
anchors:
  - &measured insn_bench_aarch64
instructions:
  # A slot holds an instruction of up to two µops, but renames only 64 bits of result: three
  # additions of whole vectors take two cycles.
  - {forms: "*", except: ["* *,m", "tb(l|x)"], slots: 1, source: *measured}
  - {forms: "* (q|v.16b|v.8h|v.4s|v.2d),*", except: ["st*", "tb(l|x)", "*(hn|xtn|xtun|shrn|shrun|cvtn|cvtxn)2"], slots: 2, source: *measured}

  - {forms: "(mul|mneg|madd|msub) x,*", ports: M + mul(3), source: *measured}
  - {forms: (s|u)mulh, ports: M + mul(4), source: *measured}
  - {forms: ["extr", "ror $gpr,*"], ports: I0|I1, latency: 1, source: *measured}
  - {forms: "crc32*", ports: M, latency: 2, source: *measured}
  - {forms: ldpsw, loads: 2, source: *measured}
  # Division stops early, after 4 cycles at the least. These are for quotients of half the width.
  - {forms: "(s|u)div w,*", ports: M + div(8), latency: 8, source: estimate}
  - {forms: "(s|u)div x,*", ports: M + div(12), latency: 12, source: estimate}

  # Floating point.
  - {forms: [(fadd|fsub|fabd|fmul|fmulx|fnmul)], latency: 4, source: *measured}
  - {forms: ["f(n|)m(add|sub)", (fmla|fmls)], latency: 7, accumulate_latency: 3, source: *measured}
  # Arithmetic on a whole vector sends one half down each pipe.
  - forms: "f(add|sub|abd|mul|mulx|mla|mls|recps|rsqrts) v.(4s|2d),*"
    ports: F0 + F1
    source: &mixes PMEvo's instruction mixes
  - {forms: f(recps|rsqrts), latency: 7, source: *measured}
  - forms: ["f(max|min)(|nm)(|p)", "f(cm|ac)(eq|ge|gt|le|lt)", (fabs|fneg|fcsel), "faddp (s|d),*"]
    ports: F0|F1
    latency: 3
    source: *measured
  - {forms: "faddp v.(4s|2d),*", latency: 7, source: *measured}
  - {forms: "f(max|min)(|nm)v", ports: 2*F0|F1, latency: 6, source: *measured}
  - {forms: "fc(c|)mp(|e)", ports: F1, latency: 3, source: *measured}
  - forms: ["(frint?|fcvt(a|m|n|p|z)(s|u)|frecpx|(f|u)(recpe|rsqrte)) (s|d|v.*),*", "(s|u)cvtf (s,s|d,d|v.)*", fcvt, "fcvt(l|n|xn)(|2)"]
    ports: F0
    latency: 3
    source: *measured
  - forms: ["(frint?|fcvt(a|m|n|p|z)(s|u)|(f|u)(recpe|rsqrte)|(s|u)cvtf) v.4s,*"]
    ports: 2*F0
    source: *measured
  - {forms: ["fcvtl(|2) v.4s,*", "fcvtn(|2) v.(4h|8h),*"], ports: 2*F0, latency: 7, source: *measured}
  - {forms: "(s|u)cvtf (s|d),$gpr*", ports: L + F0, latency: 8, source: *measured}
  - {forms: "fcvt(a|m|n|p|z)(s|u) $gpr,*", ports: F0 + F1, latency: 8, source: *mixes}
  - {forms: "fmov (s,w|w,s|d,x|x,d)", latency: 4, source: *measured}
  - {forms: "fsqrt (s|v.2s),*", ports: F1 + fsqrt(7.5), latency: 17, source: *measured}
  - {forms: "fsqrt d,d", ports: F1 + fsqrt(30), latency: 32, source: *measured}
  - {forms: "fsqrt v.4s,*", ports: F1 + fsqrt(30), latency: 30, source: *measured}
  - {forms: "fsqrt v.2d,*", ports: F1 + fsqrt(60), latency: 60, source: *measured}
  - {forms: "fdiv (s|v.2s),*", ports: F0 + fdiv(4.5), latency: 11, source: estimate}
  - {forms: "fdiv d,*", ports: F0 + fdiv(16), latency: 18, source: estimate}
  - {forms: "fdiv v.4s,*", ports: F0 + fdiv(18), latency: 22, source: estimate}
  - {forms: "fdiv v.2d,*", ports: F0 + fdiv(32), latency: 36, source: estimate}

  # Integer vectors.
  - forms: ["(mul|pmul|mla|mls|sq(r|)dmulh) (h|s|v.*),*", "(s|u|sqd)m(ull|lal|lsl)(|2) (s|d|v.*),*", "pmull(|2) v.8h,*"]
    latency: 4
    source: *measured
  - {forms: "(mul|mla|mls|sq(r|)dmulh) v.(8h|4s),*[i]", latency: 5, source: *measured}
  - {forms: ["pmull(|2) v.1q,*", "aes*", "sha1(h|su1)", sha256su0], latency: 2, source: *measured}
  - {forms: ["sha1(c|m|p)", "sha256(h|h2|su1)"], latency: 5, source: *measured}
  - forms: ["(abs|cls|clz|cnt|(s|u)abd|(s|u)addlp) $neon128,*", "(s|u)abdl(|2)"]
    ports: 2*F0|F1
    source: *measured
  - forms: ["(shl|(s|u)shr|sli|sri|(s|u)shl) (d|v.*),*", "((s|u|)shll|(s|u)xtl|shrn)(|2)"]
    except: "(sli|sri|(s|u)shl) $neon128,*"
    ports: F1
    latency: 3
    source: *measured
  - {forms: "uzp? $neon128,*", ports: 2*F0|F1, source: *mixes}
  - {forms: "(zip|trn)?", ports: F0|F1, latency: 3, source: *measured}
  - {forms: "(s|u)shl $neon128,*", latency: 3, source: *measured}
  - {forms: "(sli|sri) $neon128,*", ports: 2*F1, latency: 3, source: *measured}
  - {forms: ["((s|u)aba|(s|u)(qr|r|q)shl) $neon128,*"], latency: 4, source: *measured}
  - {forms: "(s|u)qshl v*,imm", ports: F1, source: *measured}
  - {forms: "(s|u)qxt(u|)n(|2)", ports: F1, latency: 4, source: *measured}
  - {forms: "(addv|(s|u)(addlv|maxv|minv)) *,v.4s", ports: F1, latency: 3, source: *measured}
  - {forms: "(addv|(s|u)(addlv|maxv|minv)) *,v.(8h|16b)", latency: 6, source: *measured}
  - {forms: "mov (b|h|s|d|v.*),$lane", ports: F0|F1, latency: 3, source: estimate}
  - {forms: "(addv|(s|u)(addlv|maxv|minv)) *,v.16b", ports: 2*F1 + F0|F1, source: *mixes}

  # What either pipe does to a whole vector in one µop runs at one and a half a cycle.
  - forms: "* $neon128,*"
    except: ["(uzp?|tb?|abs|cls|clz|cnt|bsl|bit|bif|?abd*|?addlp|faddp|ld*|st*|*(h|t)n2)"]
    where: {ports: F0|F1}
    replace_ports: {F0|F1: F0|F1(1.33)}
    source: *measured
  - {forms: "aes(e|d) v*", starts_pair: true, source: &pairs Arm's optimisation guide}
  - {forms: "aes(i|)mc v*", ends_pair: true, source: *pairs}
