/* The control flow graph of a whole listing, and the steps from it to loops. */
#ifndef AP_FLOW_CFG_H
#define AP_FLOW_CFG_H

#include "flow/loops.h"
#include "isa/layout.h"
#include "support/list.h"

/* Many jumps through one large table make a dense graph. */
enum { AP_INDIRECT_EDGE_LIMIT = 1 << 21 };

/* A basic block. One without instructions heads a loop that starts with its inner loop. */
typedef struct ap_cfg_node {
    uint32_t first, count;
    uint32_t falls_to, jumps_to; /* nodes, or AP_NONE */
    ap_integers successors, predecessors;
    bool has_call;

    /* Set by the depth-first search of ap_find_innermost_loops. */
    uint32_t root;                     /* the node that the search started from */
    uint32_t entered, last_descendant; /* in the order of entering, from 1 */
    uint32_t left;                     /* in the order of leaving, from 0 */
    uint32_t header;                   /* of the nearest cycle around it, or AP_NONE */
    bool is_innermost;
    uint32_t block; /* its position in that innermost cycle */
} ap_cfg_node;

typedef struct ap_cfg {
    ap_arena *arena;
    const ap_listing *listing;
    ap_cfg_node *nodes; /* in the order of the text; then the empty ones */
    size_t node_count;
    uint32_t *node_of;     /* each instruction */
    ap_integers too_dense; /* the starts of functions whose indirect jumps are past the limit */
} ap_cfg;

/* An innermost cycle: without the edges to its header it has no other. */
typedef struct ap_cfg_loop {
    ap_integers nodes; /* the header first, then in topological order */
    bool is_irreducible;
} ap_cfg_loop;

typedef struct ap_cfg_loops {
    ap_cfg_loop *items; /* by their headers, in the order of the text */
    size_t count;
} ap_cfg_loops;

static inline uint32_t ap_last_insn(const ap_cfg_node *node)
{
    return node->first + node->count - 1;
}

static inline bool ap_descends_from(const ap_cfg_node *node, const ap_cfg_node *ancestor)
{
    return node->entered >= ancestor->entered && node->entered <= ancestor->last_descendant;
}

ap_cfg ap_build_cfg(ap_arena *arena, const ap_listing *listing);

/* For each instruction, the instructions that it may jump to indirectly; NULL if none does. */
const ap_integers *ap_indirect_targets(ap_arena *arena, const ap_listing *listing,
                                       ap_integers *too_dense);

bool ap_never_returns(const ap_insn *call);
bool ap_may_fall_through(const ap_insn *insn);

ap_cfg_loops ap_find_innermost_loops(ap_cfg *cfg);

/* After that search. If it returns true, the graph has changed and must be searched again. */
bool ap_split_shared_headers(ap_cfg *cfg);

/* `leaving` is the successor that lies outside the node's loop, or AP_NONE. */
float ap_edge_probability(const ap_cfg *cfg, const ap_cfg_node *from, uint32_t to,
                          uint32_t leaving);

/* Fills in the loop's blocks, with the probability of each edge. */
void ap_weigh_blocks(const ap_cfg *cfg, const ap_cfg_loop *cycle, ap_loop *loop);

/* Goes back from an instruction for as long as there is one way, but not before `floor`. */
void ap_find_lead_in(const ap_cfg *cfg, uint32_t insn, uint32_t floor, ap_loop *loop);

/* Fills in the loop's paths from its blocks. */
void ap_choose_paths(const ap_cfg *cfg, ap_loop *loop);

#endif
