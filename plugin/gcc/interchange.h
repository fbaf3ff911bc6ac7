/* Which loop around an innermost one walks along its data, and whether the two may be swapped. */
#ifndef AP_PLUGIN_GCC_INTERCHANGE_H
#define AP_PLUGIN_GCC_INTERCHANGE_H

#include "gcc/references.h"

/* NULL where none has fewer far steps than the innermost. Sets `transposes`. */
class loop *partner_for_interchange(class loop *innermost, const nest_references &own,
                                    ap_loop_causes *causes);

/* Sets `interchange` and `interchange_reorders`. It holds for loops that are perfectly nested. */
void judge_interchange(class loop *innermost, class loop *partner, ap_loop_causes *causes);

/* False for a triangle or the like, whose loops cannot just exchange their headers. */
bool is_rectangular(class loop *innermost, class loop *partner);

#endif
