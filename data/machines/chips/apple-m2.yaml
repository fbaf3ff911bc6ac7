format: 1
sources:
  - "Chip: for the M2, sizes from J. Chen's diagram (jiegec/cpu); the clock and the bandwidths are estimates"
chip:
  name: Apple M2, a performance core
  clock_ghz: 3.5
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
    load_gb_per_s: 60
    store_gb_per_s: 60
    overlap: all
    domain_cores: 4
    domain_gb_per_s: 95
    estimated: true
