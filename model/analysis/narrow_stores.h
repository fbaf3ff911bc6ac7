/* What it costs to store part of a word that the cache checks as a whole. */
#ifndef AP_ANALYSIS_NARROW_STORES_H
#define AP_ANALYSIS_NARROW_STORES_H

#include "analysis/graph.h"

/* For each reference, the cycles by which it holds up all stores in an average pass; or NULL. */
const float *ap_narrow_store_stalls(ap_arena *arena, const ap_graph *graph);

#endif
