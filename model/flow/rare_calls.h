/* Calls that hardly ever run: to set errno, to mend a complex product, to report an error. */
#ifndef AP_FLOW_RARE_CALLS_H
#define AP_FLOW_RARE_CALLS_H

#include "flow/loops.h"

/* Whether one of the loop's less likely paths has such a call. */
bool ap_has_rare_call(ap_arena *arena, const ap_loop *loop, const ap_path *path);

#endif
