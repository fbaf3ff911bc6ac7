/* Compares two forms of a nest, so that both do the same work. */
#ifndef AP_CLI_PROJECT_ADVICE_GAINS_H
#define AP_CLI_PROJECT_ADVICE_GAINS_H

#include "project/advice/nests.h"

cli_gain cli_gain_between(ap_arena *arena, const cli_nest_instances *before,
                          const cli_nest_instances *after);

#endif
