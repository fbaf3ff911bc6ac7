/* The chances of a function's emitted branches, from gcov's counts of the source's tests. */
#ifndef AP_CLI_PROJECT_PROFILE_BRANCH_COUNTS_H
#define AP_CLI_PROJECT_PROFILE_BRANCH_COUNTS_H

#include "analysis/nest/nest.h"
#include "project/profile/counts.h"

typedef struct cli_counted_function {
    const cli_counts *counts;
    const ap_nests *nests;
    const char *symbol;
    const cli_line_key *lines; /* by instruction */
} cli_counted_function;

/* Sets `ways`, by node, for each branch within a cycle that it finds the counts of. */
void cli_take_branch_counts(const cli_counted_function *function, ap_ways *ways);

#endif
