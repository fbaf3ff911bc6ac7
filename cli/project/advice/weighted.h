/* Compares two forms of a nest loop by loop, with the weight that a profile gives each. */
#ifndef AP_CLI_PROJECT_ADVICE_WEIGHTED_H
#define AP_CLI_PROJECT_ADVICE_WEIGHTED_H

#include "project/advice/nests.h"

/* Times are shares of the nest's time in the run. */
typedef struct cli_weighted {
    cli_times before, after;
    double sped_before, sped_after; /* of the innermost loops that get faster */
    double sped_by_model;           /* their share by the model */
    bool differs_from_model;        /* in how the time is shared among the loops */
} cli_weighted;

/* False without samples by loop, or where a loop with many has no twin in the other form. */
bool cli_weigh_by_samples(const cli_nest_instance *before, const cli_nest_instance *after,
                          cli_weighted *weighted);

#endif
