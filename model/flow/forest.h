/* All cycles of a listing, at any depth, and how they nest. */
#ifndef AP_FLOW_FOREST_H
#define AP_FLOW_FOREST_H

#include "flow/cfg.h"

/* A cycle, or at depth 0 all that one entry leads to: a function. */
typedef struct ap_cycle {
    uint32_t header; /* a node */
    uint32_t parent; /* or AP_NONE */
    uint32_t depth;
    uint32_t end; /* the cycles within it follow it, up to this one */
    /* Its own nodes and the headers of its children, in topological order. */
    ap_integers members;
} ap_cycle;

typedef struct ap_forest {
    const ap_cfg *cfg;
    ap_cycle *cycles;
    size_t count;
    uint32_t *cycle_of; /* the innermost around each node */
} ap_forest;

/* Needs the search of ap_find_innermost_loops. */
ap_forest ap_find_forest(ap_arena *arena, const ap_cfg *cfg);

#define AP_EACH_CHILD(child, forest, cycle)                                                        \
    for (uint32_t child = (cycle) + 1; (child) < (forest)->cycles[cycle].end;                      \
         (child) = (forest)->cycles[child].end)

/* A cycle is within itself. */
static inline bool ap_is_within(const ap_forest *forest, uint32_t inner, uint32_t outer)
{
    return inner >= outer && inner < forest->cycles[outer].end;
}

static inline bool ap_holds_node(const ap_forest *forest, uint32_t cycle, uint32_t node)
{
    return ap_is_within(forest, forest->cycle_of[node], cycle);
}

static inline size_t ap_successors_within(const ap_forest *forest, uint32_t cycle, uint32_t node)
{
    const ap_integers *successors = &forest->cfg->nodes[node].successors;
    size_t within = 0;
    for (size_t i = 0; i < successors->count; i++)
        within += ap_holds_node(forest, cycle, successors->items[i]);
    return within;
}

static inline bool ap_may_leave(const ap_forest *forest, uint32_t cycle, uint32_t node)
{
    return ap_successors_within(forest, cycle, node) < forest->cfg->nodes[node].successors.count;
}

/* The cycle of that depth around one that is no shallower. */
uint32_t ap_cycle_at_depth(const ap_forest *forest, uint32_t cycle, uint32_t depth);

/* The innermost that holds both, which are of one function. */
static inline uint32_t ap_common_cycle(const ap_forest *forest, uint32_t a, uint32_t b)
{
    while (!ap_is_within(forest, b, a) && forest->cycles[a].depth)
        a = forest->cycles[a].parent;
    return a;
}

/* A cycle's own blocks as a loop without paths, to ask a compiler about. */
ap_loop ap_own_blocks(ap_arena *arena, const ap_forest *forest, uint32_t cycle);

#endif
