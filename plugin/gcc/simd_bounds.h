/* OpenMP converts a loop's bound to the counter's type, where C converts the counter. */
#ifndef AP_PLUGIN_GCC_SIMD_BOUNDS_H
#define AP_PLUGIN_GCC_SIMD_BOUNDS_H

#include "gcc/state.h"

/* Whether a directive could make the loop run where it now has no iterations. */
bool simd_may_change_trips(class loop *loop, const gcond *test);

#endif
