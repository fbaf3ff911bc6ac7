/* Bounds on a loop's iterations that the source shows, and GCC's own analysis passes over. */
#ifndef AP_PLUGIN_GCC_TRIP_BOUNDS_H
#define AP_PLUGIN_GCC_TRIP_BOUNDS_H

#include "gcc/references.h"

/* Both give INFINITY where they see none. */

/* By the declared length of an array that each iteration moves along. */
double trips_within_array(class loop *loop, const nest_reference &reference);

/* By the distance of the counter's ends, as from "k - 1" to "min(k + 2, n)". */
double trips_between_ends(const tree_niter_desc &count);

#endif
