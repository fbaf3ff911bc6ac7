/* A trial may unroll a nest completely. Its function's whole time then stands for the nest's. */
#ifndef AP_CLI_PROJECT_ADVICE_UNROLLED_H
#define AP_CLI_PROJECT_ADVICE_UNROLLED_H

#include "project/advice/nests.h"

/* Adds to `instances`, one list for each nest, those whose function has no loop left in `build`. */
void cli_add_unrolled_instances(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                                cli_nest_instances *instances);

#endif
