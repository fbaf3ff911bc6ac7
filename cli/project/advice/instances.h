/* What each nest costs in the records of one compile. */
#ifndef AP_CLI_PROJECT_ADVICE_INSTANCES_H
#define AP_CLI_PROJECT_ADVICE_INSTANCES_H

#include "project/advice/nests.h"

/* One for each of the build's costs, without shares. */
cli_loop_work *cli_count_out_loops(const cli_build *build, const cli_trial *trial);

/* One list for each nest. */
cli_nest_instances *cli_find_instances(const cli_nests *nests, const cli_build *build,
                                       const cli_loop_work *work);

/* One for each nest. */
void cli_measure_gains(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                       cli_gain *gains);

#endif
