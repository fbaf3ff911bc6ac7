/* The time of a whole call, for nests that are too short to be costed as loops that run on. */
#ifndef AP_CLI_PROJECT_ADVICE_WHOLE_CALLS_H
#define AP_CLI_PROJECT_ADVICE_WHOLE_CALLS_H

#include "project/advice/nests.h"

/* In both, `instances` are those in `build`: a list for each nest. */

/* Adds those whose function has no loop left. That one's time then stands for the nest's. */
void cli_add_unrolled_instances(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                                cli_nest_instances *instances);

/* Sets their `call_cycles`. */
void cli_price_calls(const cli_nests *nests, cli_build *build, const ap_machine *machine,
                     cli_nest_instances *instances);

#endif
