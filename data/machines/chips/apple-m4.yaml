format: 1
sources:
  - "Chip: for the M4, sizes from J. Chen's diagram (jiegec/cpu); the clock and the bandwidths are estimates"
chip:
  name: Apple M4, a performance core
  clock_ghz: 4.4
  line_bytes: 128
  flops_per_cycle: 16
  L1: {size_kib: 128, overlap: all}
  L2:
    size_kib: 16384
    load_bytes_per_cycle: 26
    store_bytes_per_cycle: 26
    overlap: all
    full_duplex: true
    estimated: true
  memory:
    load_gb_per_s: 70
    store_gb_per_s: 70
    overlap: all
    domain_cores: 4
    domain_gb_per_s: 110
    estimated: true
