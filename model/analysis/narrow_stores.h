/* What it costs to store part of a word that the cache checks as a whole. */
#ifndef AP_ANALYSIS_NARROW_STORES_H
#define AP_ANALYSIS_NARROW_STORES_H

#include "analysis/graph.h"

/* Sets `store_stall` in the graph's references. */
void ap_find_store_stalls(ap_graph *graph);

#endif
