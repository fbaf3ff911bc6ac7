/* What each nest costs in the records of one compile. */
#ifndef AP_CLI_PROJECT_ADVICE_INSTANCES_H
#define AP_CLI_PROJECT_ADVICE_INSTANCES_H

#include "project/advice/nests.h"

/* Of a source loop, for a call of its function. */
typedef struct cli_loop_tally {
    double iterations, cycles;
    double own_dispatch;  /* cycles, of its own blocks */
    double inner_entries; /* into the loops directly in it */
    const char *path;     /* of its file, as a trial names it */
    uint32_t line;        /* before a trial's edits */
    double share;         /* of a profiled run, where that has samples for the loop itself */
    double whole_share;   /* the same, with the loops in it */
    bool holds_long_loops;
} cli_loop_tally;

/* One for each of the build's costs, without shares. */
cli_loop_tally *cli_count_out_loops(const cli_build *build, const cli_trial *trial);

/* One list for each nest. */
cli_nest_instances *cli_find_instances(const cli_nests *nests, const cli_build *build,
                                       const cli_loop_tally *work);

/* One for each nest. */
void cli_measure_gains(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                       cli_gain *gains);

#endif
