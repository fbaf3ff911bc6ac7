format: 1
description: Marvell ThunderX2 (Vulcan)
aliases: [TX2, thunderx2, thunderx2t99p1, vulcan]
detect: [0x43 0x0af, 0x42 0x516]
relatives: [thunderx3t110]
detect_relatives: 0x43 0x0b8
sources:
  - GCC's pipeline description, contributed by Cavium and Broadcom (thunderx2t99.md)
  - loops measured by J. Laukemann and others (RRZE-HPC/OSACA-Artifact-Appendix, OSACA-CP-2019)
  - queue sizes and forwarding latencies are estimates
validation: 19 published loops; see docs/accuracy.md
include: [generated/thunderx2t99.yaml, common/aarch64.yaml, chips/thunderx2t99.yaml]
core:
  dispatch_width: 4
  retire_width: 4
  load_queue: 64
  store_queue: 36
  # Not LLVM's 5, with which the published loops would be slower than they were measured.
  write_back_latency: 1
  write_back_slots: 1
  forward_integer: 7
  forward_vector: 8
schedulers:
  - {name: unified, ports: p0|p1|p2|p3|p4|p5, size: 60}
loads:
  - {class: integer, bytes: 16, latency: 4, ports: p3|p4}
  - {class: vector, bytes: 16, latency: 4, ports: p3|p4}
stores:
  - {class: integer, bytes: 16, address: p3|p4, data: p5}
  - {class: vector, bytes: 16, address: p3|p4, data: p5}
write_back: p0|p1|p2
instructions:
  # LLVM gives even the simplest operations two to four µops. Each of them is one.
  - forms: "*"
    except: ["* *,m", "(s|u)m(add|sub)l", "m(add|sub)"]
    slots: 1
    source: &gcc GCC's thunderx2t99.md
  - forms: ["f(n|)m(add|sub|ul|ulx)", "(eor|eon) v*"]
    ports: p0|p1
    source: *gcc
  - forms: "*"
    where: {latency: 7, ports: p0|p1}
    ports: p0|p1
    source: *gcc
  - forms: "(eor|eon) $gpr,*"
    ports: p0|p1|p2
    latency: 1
    source: *gcc
  - forms: "* $gpr,*,$shifted"
    ports: 2*p0|p1|p2
    latency: 2
    slots: 2
    source: *gcc
  - forms: ["(mul|mneg) $gpr,*", "(s|u)m(ull|negl) x,*"]
    ports: p1
    latency: 4
    source: *gcc
  - forms: ["m(add|sub)", "(s|u)m(add|sub)l"]
    ports: p1 + p0|p1|p2
    latency: 5
    operand_latency: [~, ~, ~, 1]
    slots: 2
    source: *gcc
  # LLVM has the two widths the wrong way round.
  - {forms: "(s|u)div w,*", ports: p1 + div(23), latency: 23, source: estimate}
  - {forms: "(s|u)div x,*", ports: p1 + div(39), latency: 39, source: estimate}
  - {forms: frsqrts, ports: p0|p1, latency: 6, source: *gcc}
  - {forms: (f|u)rsqrte, ports: p0|p1, latency: 5, source: *gcc}
  - {forms: "mov (x,x|w,w)", eliminated: true, source: *gcc}
  - forms: "(cmp|cmn|tst|adds|subs|ands) $gpr,($gpr|imm|w,w|x,x|w,imm|x,imm)"
    fuses_with_branch: true
    source: estimate
