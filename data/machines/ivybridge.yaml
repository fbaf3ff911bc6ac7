format: 1
description: Intel Ivy Bridge
aliases: [IVB, core-avx-i]
detect: GenuineIntel 6 (58|62) *
held_out: {loops: 1977, error: 4.4, set: basic blocks of BHive}
include:
  - generated/ivybridge.yaml
  - common/sandybridge.yaml
  - chips/ivybridge.yaml
include_last: instlatx64/ivybridge.yaml
core:
  loop_buffer_size: 56
instructions:
  - {forms: "(v|)(div|sqrt)(ss|ps) xmm*", ports: p0 + fdiv(7), latency: 13, source: InstLatx64}
  - {forms: "(v|)(div|sqrt)(sd|pd) xmm*", ports: p0 + fdiv(14), latency: 20, source: InstLatx64}
  - {forms: "v(div|sqrt)ps ymm*", ports: 2*p0 + p0|p1|p5 + fdiv(14), latency: 21, source: InstLatx64}
  - {forms: "v(div|sqrt)pd ymm*", ports: 2*p0 + p0|p1|p5 + fdiv(28), latency: 35, source: InstLatx64}
  - {forms: "f(i|)div(r|)(p|)", ports: p0 + fdiv(18), latency: 24, source: InstLatx64}
  - {forms: "fsqrt", ports: p0 + fdiv(17), latency: 23, source: InstLatx64}
  - {forms: "(rol|ror) $gpr,i", ports: p0|p5, latency: 1, slots: 1, source: InstLatx64}
  - {forms: vcvtph2ps, latency: 7, source: InstLatx64}
  - {forms: rdrand, ports: serial(104), latency: 104, source: InstLatx64}
