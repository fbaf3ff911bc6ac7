format: 1
extends: sapphirerapids
taken_branches: p0|p6
wide_closes: p1|p5
lends_result_bus: p1|serial
core: {binding_lag: 4, binding_spread: 9, wide_units_reach: 3, vector_bits: 64, forward_interval: 12.5}
schedulers:
  - {name: small, ports: p0|p1|p5, size: 4}
  - {name: queue, ports: p0|p1|p5, size: 9}
instructions:
  - {forms: add, ports: 2*p1(0.3) + p5 + serial(1.7), latency: 3, finishes_later: true}
