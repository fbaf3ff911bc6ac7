/* One pass of a loop on one machine: its operations, and the dependencies between them. */
#ifndef AP_ANALYSIS_GRAPH_H
#define AP_ANALYSIS_GRAPH_H

#include "analysis/settings.h"
#include "flow/loops.h"
#include "isa/hints.h"
#include "machine/machine.h"
#include "support/map.h"

/* An instruction of the path. */
typedef struct ap_step {
    const ap_insn *insn;     /* as it is on this path: see ap_isa.in_context */
    const ap_timing *timing; /* NULL where the machine does not know it */
    uint32_t first_node, node_count;
    uint32_t first_reference; /* one for each of its accesses */
    uint16_t slots;           /* of dispatch; 0 where it shares its neighbour's */
    uint16_t decoded_slots;   /* in the decoders and the µop cache, before unlamination */
    uint16_t uops;            /* that go to a port */
    bool taken;
    bool eliminated;  /* done by renaming: a move or a zero idiom */
    bool independent; /* an idiom that does not wait for its sources */
    bool syncs_stack; /* an addition that the front end inserts updates the stack pointer first */
    bool unlaminated; /* one of its slots has split into two, which enter in the same cycle */
    bool fused;       /* with the next step */
    bool absorbed;    /* into the other step of its pair, which has the ports and the latency */
    bool merges_upper_lanes; /* SSE, while wide AVX code has left those lanes in use */
    float latency;           /* from its earliest needed input to its result, a load included */
} ap_step;

/* Whether its form has one of those timing flags. An unknown instruction has none. */
static inline bool ap_has_flag(const ap_step *step, uint32_t flags)
{
    return step->timing && step->timing->flags & flags;
}

typedef enum ap_node_kind {
    AP_NODE_LOAD,
    AP_NODE_EXECUTE,
    AP_NODE_COPY,       /* one half of an exchange */
    AP_NODE_WRITE_BACK, /* the update of a base register or the stack pointer */
    AP_NODE_STORE_ADDRESS,
    AP_NODE_STORE_DATA,
} ap_node_kind;

/* A part of an instruction that starts when its own inputs are ready. In program order. */
typedef struct ap_node {
    uint32_t step;
    ap_node_kind kind;
    float latency;
    const ap_port_use *uses;
    uint32_t use_count;
    uint32_t first_edge, edge_count; /* the edges that end here */
} ap_node;

typedef enum ap_edge_kind {
    AP_EDGE_INTERNAL, /* between the parts of one instruction */
    AP_EDGE_DATA,
    AP_EDGE_ADDRESS,
    AP_EDGE_FLAG,
    AP_EDGE_MERGE,   /* through an old value that the instruction has no need of */
    AP_EDGE_FORWARD, /* from a store's data to a load that it covers */
    /* To a load that overlaps a store only in part: from the store, or from a load that holds it
       up. */
    AP_EDGE_FAILED_FORWARD,
    AP_EDGE_MAY_ALIAS, /* assumed, under ap_settings.may_alias */
} ap_edge_kind;

/* `to` starts no sooner than `latency` after `from` started, `distance` passes earlier. */
typedef struct ap_edge {
    uint32_t from, to, distance;
    float latency;
    ap_edge_kind kind;
    uint8_t via; /* the register, or the flag's bit */
} ap_edge;

typedef enum ap_stride_kind {
    AP_FIXED,          /* the same address in every pass */
    AP_STRIDED,        /* moves by `stride` */
    AP_RUNTIME_STRIDE, /* moves by an amount that is constant, but not known */
    AP_IRREGULAR,      /* depends on data */
} ap_stride_kind;

/* An access, with its address as base + offset + stride * pass. */
typedef struct ap_reference {
    uint32_t step;
    uint32_t load_node, store_node; /* where its value arrives and leaves, or AP_NONE */
    const ap_access *access;
    ap_stride_kind pattern;
    uint32_t base; /* equal for addresses whose difference is that of their offsets */
    /* Equal for bases that the code before the loop derives from one pointer: rows of an array. */
    uint32_t array;
    int64_t offset, stride;
    int64_t lead;      /* with a run-time stride: how many passes it runs ahead of its base */
    float store_stall; /* cycles by which it holds up all stores in an average pass */
    bool is_named;     /* `array` is a symbol or the stack, so no other such array overlaps it */
} ap_reference;

typedef struct ap_graph {
    const ap_machine *machine;
    const ap_isa *isa;
    ap_settings settings;
    ap_core core; /* the machine's, with the settings applied */

    ap_step *steps;
    ap_node *nodes;
    ap_edge *edges; /* ordered by `to` */
    ap_reference *references;
    size_t step_count, node_count, edge_count, reference_count, base_count;

    uint32_t alignment, offset; /* of the first step: see ap_loop */
    uint32_t upper_lane_transitions;

    /* Some store and load could be neither matched nor told apart, and count as apart. */
    bool assumes_no_alias;
} ap_graph;

static inline unsigned ap_scalable_bits(const ap_machine *machine, const ap_settings *settings)
{
    return settings->vector_bits ? settings->vector_bits : machine->core.vector_bits;
}

ap_graph ap_build_graph(ap_arena *arena, const ap_machine *machine, const ap_settings *settings,
                        const ap_loop *loop, const ap_path *path);

#endif
