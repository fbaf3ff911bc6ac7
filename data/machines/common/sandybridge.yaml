# The core of Sandy Bridge and Ivy Bridge.
format: 1
include: [x86-64.yaml, intel.yaml]
core:
  dispatch_width: 4
  retire_width: 4
  binding_lag: 1
  binding_spread: 3
  reorder_buffer: 168
  load_queue: 64
  store_queue: 36
  integer_registers: 128
  vector_registers: 112
  vector_bits: 256
  decode_slots: 4
  last_decoder_defers: true
  pop_r12_decodes_alone: true # blocks of BHive
  uop_cache_size: 1536
  uop_cache_width: 4
  loop_buffer_size: 28
  chasing_latency: 4
  forward_integer: 5
  forward_vector: 6
  forward_wide: 1
  forward_failed: 16
  bank_bytes: 8 # Intel's optimisation manual
schedulers:
  - {name: unified, ports: p0|p1|p2|p3|p4|p5, size: 54}
loads:
  - {class: integer, bytes: 8, latency: 5, ports: p2|p3}
  - {class: vector, bytes: 16, latency: 6, ports: p2|p3}
  - {class: vector, bytes: 32, latency: 7, ports: p2|p3(2)}
stores:
  - {class: integer, bytes: 8, address: p2|p3, data: p4}
  - {class: vector, bytes: 16, address: p2|p3, data: p4}
  - {class: vector, bytes: 32, address: p2|p3, data: p4(2)}
instructions:
  - {define: "(adc|sbb) r(32|64),0", ports: p0|p5, latency: 1, slots: 1, source: uops.info}
  - {forms: "(mul|imul) (r|m)64", ports: p1 + p0, source: "LLVM, with the multiplier first"}
  # Every indexed access that shares a slot is split again.
  - forms: ["* *$mem*"]
    except: ["(mov*|vmov*|vbroadcast*|lddqu|vlddqu) *,$mem*", "(prefetch*|fld) *"]
    unlaminates: true
    source: estimate
  - {forms: "lea $gpr,(b+i+d|b+s+d|rip)", ports: p1, latency: 3, source: InstLatx64}
  - {forms: "mov (r8,m8|r16,m16)", ports: p0|p1|p5, latency: 1, source: InstLatx64}
  - {forms: "(shl|shr|sar|rol|ror) $gpr,cl", latency: 1, source: InstLatx64}
  - {forms: [cmovcc, cmovbe, setbe], operand_latency: [1], source: estimate}
  - {forms: ["(inc|dec|not|neg|shl|shr|sar) $mem*"], except: "* *,cl", slots: 3, source: estimate}
  - {forms: "(push|pop) m64", slots: 2, source: estimate}
  - {forms: popcnt, waits_for_destination: true, source: "GCC's x86-tune.def"}
  - {forms: "bt $gpr,$gpr", decodes_alone: true, source: blocks of BHive}
  - {forms: [lock, "xchg $mem*"], ports: 4*p0|p1|p5 + serial(22), source: blocks of BHive}
  - {forms: pause, ports: serial(10), source: InstLatx64}
  # LLVM has one µop for every division. Those of 64 bits take longer where rdx is not 0.
  - {forms: "(div|idiv) (r|m)(8|16|32)", ports: 2*p0 + 8*p0|p1|p5 + div(9), latency: 24, slots: 10, source: estimate}
  - {forms: "div (r|m)64", ports: 2*p0 + 33*p0|p1|p5 + div(22), latency: 35, slots: 35, source: estimate}
  - {forms: "idiv (r|m)64", ports: 2*p0 + 57*p0|p1|p5 + div(26), latency: 41, slots: 59, source: estimate}
  # LLVM leaves AES out, since not every model has it.
  - define: ["aes(enc|dec)(|last) xmm,(xmm|m128)", "vaes(enc|dec)(|last) xmm,xmm,(xmm|m128)"]
    ports: p5 + p0|p1|p5
    latency: 8
    slots: 2
    source: estimate
  - {define: "(v|)aesimc xmm,(xmm|m128)", ports: 2*p5, latency: 14, slots: 2, source: estimate}
  - {define: "(v|)aeskeygenassist xmm,(xmm|m128),i", ports: 2*p0 + 8*p5, latency: 9, slots: 10, source: estimate}
  - {forms: "(shld|shrd) $gpr,$gpr,i", ports: p0|p5, latency: 1, slots: 1, source: InstLatx64}
  - {forms: "(rol|ror) $gpr,1", latency: 1, source: InstLatx64}
