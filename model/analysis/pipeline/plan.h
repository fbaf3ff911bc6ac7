/* A loop, prepared for simulation: all that is the same in every pass is worked out once. */
#ifndef AP_ANALYSIS_PIPELINE_PLAN_H
#define AP_ANALYSIS_PIPELINE_PLAN_H

#include "analysis/pipeline/pipeline.h"

/* Times are in ticks, so that a latency may be an average such as 4.5 cycles. */
enum { AP_TICKS = 16 };

/* Results are tracked on their buses for so many cycles ahead. */
enum { AP_HORIZON = 64 };

/* An edge, seen from its end. */
typedef struct ap_planned_link {
    int64_t back; /* from this node to the source, in program order: negative. 0 ends a list */
    int64_t ticks;
} ap_planned_link;

typedef struct ap_planned_uop {
    ap_ports ports, units; /* it needs one of each; `units` may be 0 */
    ap_ports intake;       /* its ports, if each takes one µop in a cycle; else 0 */
    uint32_t port_ticks, unit_ticks;
    uint32_t result_after; /* cycles until it takes its port's result bus, or 0 */
    uint32_t lost_cycles;  /* to younger µops since its last pass: see ap_wins_bus */
} ap_planned_uop;

/* Pointers come first, here and in the structs below: ap_hash_plan takes all that follows them. */
typedef struct ap_planned_node {
    const ap_planned_link *inputs;
    ap_planned_uop *uops;
    int64_t ticks;
    uint32_t uop_count;
    uint16_t overlap; /* cycles of its µops' following each other that the latency already covers */
    bool follows_part; /* of its own instruction */
    bool is_in_steps;  /* its later µops wait for those cycles after the first */
} ap_planned_node;

typedef struct ap_planned_step {
    const ap_planned_node *nodes, *end;
    uint32_t uop_count;
    ap_ports ports; /* that its µops may take */
    int64_t slots;
    uint64_t intake;         /* what it adds to its cycle's: see intake.h */
    uint64_t delivery_ticks; /* from the delivery of the pass's first instruction to its own */
    /* It needs a queue entry or register that the instruction so many places back sets free. */
    size_t window;
    ap_stall window_stall;
    uint32_t retire_delay;
} ap_planned_step;

typedef struct ap_plan {
    const ap_graph *graph;
    ap_planned_step *steps;
    ap_planned_node *nodes;
    ap_planned_uop *uops;
    ap_planned_link *links;
    size_t uop_count, link_count;
    ap_ports ports, load_ports;
    uint64_t intake;       /* at the start of a cycle */
    double delivery;       /* cycles for a pass */
    size_t longest_window; /* in instructions */
    size_t longest_link;   /* in nodes */
} ap_plan;

/* What an instruction holds from dispatch to retirement. */
typedef enum ap_resource {
    AP_SLOTS,
    AP_LOAD_ENTRIES,
    AP_STORE_ENTRIES,
    AP_INTEGER_REGISTERS,
    AP_VECTOR_REGISTERS,
    AP_RESOURCE_COUNT
} ap_resource;

/* For each resource, how much of it each step needs. */
typedef struct ap_needs {
    uint32_t *of[AP_RESOURCE_COUNT];
} ap_needs;

ap_needs ap_count_needs(ap_arena *arena, const ap_graph *graph);

ap_plan ap_plan_loop(ap_arena *arena, const ap_graph *graph, const ap_frontend *frontend);

/* Plans with the same hash run alike. */
uint64_t ap_hash_plan(const ap_plan *plan);

#endif
