/* The time of each source loop, with its inner loops and all that it calls. */
#ifndef AP_CLI_PROJECT_PROFILE_NEST_TIMES_H
#define AP_CLI_PROJECT_PROFILE_NEST_TIMES_H

#include "project/profile/places.h"

/* Sets `run` in the build's costs, and the places' blocks and shares in loops. */
void cli_time_nests(cli_places *places);

/* For qsort: the ap_callee_time with the largest share first. */
int cli_by_callee_share(const void *left, const void *right);

#endif
