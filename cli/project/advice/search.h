/*
 * Finds each nest's best set of remedies in few compiles. One trial has one set of flags, and the
 * edits of as many nests as want those flags and do not affect each other.
 */
#ifndef AP_CLI_PROJECT_ADVICE_SEARCH_H
#define AP_CLI_PROJECT_ADVICE_SEARCH_H

#include "project/advice/nests.h"

typedef struct cli_attempt {
    uint32_t remedies;
    ap_edits edits;
    double urgency; /* 0 once it was tried, or cannot be */
    bool was_tried;
    cli_gain gain;
} cli_attempt;

typedef struct cli_nest_search {
    uint32_t remedies; /* that may help, and whose edits can be made */
    AP_LIST(cli_attempt) attempts;
} cli_nest_search;

/* What flags alone do to all nests. */
typedef struct cli_flag_effect {
    uint32_t remedies;
    cli_gain *gains;
} cli_flag_effect;

/* The caller sets the members up to `threshold`. */
typedef struct cli_search {
    cli_workshop *workshop;
    const ap_machine *machine;
    const cli_counts *counts; /* or NULL */
    cli_nests nests;
    double threshold;

    cli_nest_search *of_nest;
    AP_LIST(cli_flag_effect) effects;
    bool has_simd_directives; /* so -fopenmp-simd affects more than the edited loops */
} cli_search;

bool cli_search_remedies(cli_search *search, ap_error *error);

/* The one that gains most for what it asks of the user, or NULL if none reaches the threshold. */
const cli_attempt *cli_best_attempt(const cli_search *search, size_t nest);

/* NULL if the set was not tried. */
const cli_attempt *cli_tried_attempt(const cli_search *search, size_t nest, uint32_t remedies);

/* One for each nest, under the set's flags; NULL where it has none that affect other nests. */
const cli_gain *cli_gains_under_flags(const cli_search *search, uint32_t remedies);

ap_strings cli_flags_of_remedies(const cli_search *search, uint32_t remedies);

/* Those of the set that may help the leaf, less the edits that cannot be made there. */
uint32_t cli_remedies_in_leaf(ap_arena *arena, const cli_nest *nest, const cli_leaf *leaf,
                              uint32_t remedies, ap_edits *edits);

/* A nest with less of a profiled run is left alone. */
#define CLI_LEAST_HOT_SHARE 0.01

/* Only a swap saves traffic. Others only seem to, by making gathers, whose misses go uncounted. */
bool cli_trusts_gain_from_memory(const cli_attempt *attempt);

#endif
