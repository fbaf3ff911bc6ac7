/* Gives a build's source loops the figures of the paths and trips that a run took. */
#ifndef AP_CLI_PROJECT_PROFILE_OBSERVED_H
#define AP_CLI_PROJECT_PROFILE_OBSERVED_H

#include "project/profile/counts.h"
#include "project/profile/timing.h"

/* One of `timing` and `counts` may be NULL. With both, loops also get their measured cycles. */
typedef struct cli_observation {
    cli_build *build;
    const cli_timing *timing;
    const cli_counts *counts;
    double ghz; /* of the run, where its samples count time; 0 stands for the profile's */
    /* For a build of edited sources: the line that was counted for one of its own. Or NULL. */
    uint32_t (*counted_line)(const void *context, const char *file, uint32_t line);
    const void *context;
    bool has_swapped_loops; /* so a count says nothing of the loop around it */
} cli_observation;

/* Fails where none of the counts is of the build, unless it has a `counted_line`. */
bool cli_cost_as_observed(cli_observation observation, ap_error *error);

#endif
