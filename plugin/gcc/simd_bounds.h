/* OpenMP converts a loop's bound to the counter's type, where C converts the counter. */
#ifndef AP_PLUGIN_GCC_SIMD_BOUNDS_H
#define AP_PLUGIN_GCC_SIMD_BOUNDS_H

#include "gcc/state.h"

/* When a directive would make the loop run where it now has no iterations. */
enum simd_risk {
    NO_RISK,
    IF_BOUND_DOES_NOT_FIT, /* the type of a signed counter, which is rare */
    FOR_USUAL_BOUNDS,
};

simd_risk risk_of_simd(class loop *loop, const gcond *test);

#endif
