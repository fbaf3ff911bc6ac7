/*
 * The core's cycles for a pass of any cycle. A few passes are written out as one path, with each
 * way as often as it is likely, inner loops unrolled and callees inlined, and that is simulated. So
 * chains run across branches and calls, and short inner loops overlap as far as the core lets them.
 */
#ifndef AP_ANALYSIS_NEST_TRACE_H
#define AP_ANALYSIS_NEST_TRACE_H

#include "analysis/nest/calls.h"

/* In L1, with branches predicted. The cycle's children and callees must have their prices. */
double ap_simulate_pass(ap_pricing *pricing, ap_nests *nests, uint32_t cycle, bool with_callees);

/* With callees, and with one pass of each inner loop that data ends. 0 if it has no such loop. */
double ap_simulate_short_pass(ap_pricing *pricing, ap_nests *nests, uint32_t cycle);

/*
 * The mean of an innermost loop's paths, each taken on its own. That needs paths that data chooses
 * between, or that are predicted already; else it is 0.
 */
double ap_cycles_in_runs(ap_pricing *pricing, const ap_nests *nests, uint32_t cycle);

#endif
