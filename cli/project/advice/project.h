/* Advice for one compile or for many, each in a process of its own. */
#ifndef AP_CLI_PROJECT_ADVICE_PROJECT_H
#define AP_CLI_PROJECT_ADVICE_PROJECT_H

#include "machine/machine.h"
#include "project/advice/advice.h"
#include "project/advice/compile.h"
#include "project/advice/hot_code.h"
#include "project/profile/counts.h"

typedef struct cli_advice_settings {
    const ap_machine *machine;  /* or NULL for the one that the flags name */
    const cli_hot_code *hot;    /* or NULL */
    const cli_counts *counts;   /* or NULL */
    const char *plugin, *cache; /* or NULL */
    double threshold;
    unsigned jobs;
    bool shows_progress;
} cli_advice_settings;

/*
 * A compile that fails counts in `failed_units`, and its messages go to standard error.
 * Counts that are of none of the nests are an error.
 */
bool cli_advise(ap_arena *arena, const cli_advice_settings *settings, const cli_compiles *compiles,
                cli_advice_list *all, ap_error *error);

#endif
