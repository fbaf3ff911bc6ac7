/* How fast fetch, decode and dispatch can feed a loop. */
#ifndef AP_ANALYSIS_FRONTEND_H
#define AP_ANALYSIS_FRONTEND_H

#include "analysis/graph.h"

typedef struct ap_frontend {
    double cycles;     /* for a pass: the larger of the two below */
    double dispatch;   /* slots over the dispatch width */
    double delivery;   /* by the loop buffer, the µop cache or the decoders, and taken branches */
    const char *limit; /* what sets `cycles`, in words: "dispatch width", "the decoders" */
} ap_frontend;

ap_frontend ap_frontend_bound(const ap_graph *graph);

#endif
