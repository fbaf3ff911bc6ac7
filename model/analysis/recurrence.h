/* Chains of dependencies that run from one pass into a later one. */
#ifndef AP_ANALYSIS_RECURRENCE_H
#define AP_ANALYSIS_RECURRENCE_H

#include "analysis/graph.h"

/* The slowest cycle of one strongly connected component. */
typedef struct ap_recurrence {
    double cycles; /* for a pass: latency / distance */
    double latency;
    uint32_t distance;
    const uint32_t *edges; /* in order, from the one that leaves the earliest node */
    size_t edge_count;
} ap_recurrence;

typedef struct ap_recurrences {
    const ap_recurrence *items; /* the slowest first */
    size_t count;
    const uint32_t *component; /* for each node: the item whose component holds it, or AP_NONE */
    const bool *carried;       /* for each step: whether it lies on some cycle */
} ap_recurrences;

ap_recurrences ap_find_recurrences(ap_arena *arena, const ap_graph *graph);

static inline double ap_recurrence_bound(const ap_recurrences *recurrences)
{
    return recurrences->count ? recurrences->items->cycles : 0;
}

#endif
