format: 1
description: AMD Zen 5 with 256-bit pipes (Strix Point, Krackan Point)
aliases: [strix-point, krackan-point]
detect: AuthenticAMD 26 (32|36|96|104) *
extends: znver5
include: chips/znver5-256.yaml
include_last: instlatx64/znver5-256.yaml
sources: &measured InstLatx64's listing for Granite Ridge with its pipes set to 256 bits
loads:
  - {class: vector, bytes: 32, latency: 7, indexed_latency: 8, ports: [&agu agu0|agu1|agu2|agu3, ld0|ld1]}
  - {class: vector, bytes: 64, latency: 8, indexed_latency: 9, ports: [*agu, 2*ld0|ld1]}
instructions:
  # 512 bits are one µop, which holds a pipe for two cycles.
  - forms: "* *(zmm|m512)*"
    except: ["vextract(f|i)* $vec*"]
    replace_ports:
      fp0|fp1: fp0|fp1(2)
      fp0|fp3: fp0|fp3(2)
      fp1|fp2: fp1|fp2(2)
      fp2|fp3: fp2|fp3(2)
      fp0|fp1|fp2|fp3: fp0|fp1|fp2|fp3(2)
      fdiv: fdiv(2)
    source: *measured
  - {forms: "vbroadcast* zmm*,(m128|m256)", add_ports: ld0|ld1, source: *measured}
