/* Where the time goes: a build's nests of loops and its other hot code, as one tree. */
#ifndef AP_CLI_PROJECT_RANKING_OUTLINE_H
#define AP_CLI_PROJECT_RANKING_OUTLINE_H

#include "project/ranking/ranking.h"

/* A loop statement at any depth, or the code of a function outside its loops. */
typedef struct cli_entry {
    const char *function;
    const char *where;  /* "dot.c:8", with the column where that line has two; or "libc.so.6" */
    const char *anchor; /* unique, and fit for a URL */
    ap_position position;
    const cli_source_loop *source;     /* NULL where no copy of it is an innermost loop */
    const ap_source_loop_result *cost; /* or NULL */
    const cli_place *place;            /* NULL for a loop */
    double time_share;               /* with the loops in it, and its callees but for their loops */
    double own_share;                /* without the loops in it */
    double total_share;              /* with its callees' loops too */
    AP_LIST(ap_callee_time) callees; /* of all its copies, the largest first */
    AP_LIST(const cli_ranked_finding *) findings;

    struct cli_entry *parent;
    AP_LIST(struct cli_entry *) children;
    unsigned depth; /* from 0 */
    size_t number;  /* in the outline */
    size_t rank;    /* the best of the loops in it */
    bool is_listed; /* it is among the ranking's `top` weightiest, or around one of them */
} cli_entry;

typedef AP_LIST(const cli_entry *) cli_entries;

typedef struct cli_outline {
    const cli_ranking *ranking;
    cli_entries entries;        /* each before those in it; otherwise the weightiest first */
    cli_entry **of_source;      /* for each of the build's source loops */
    const cli_entry **of_place; /* for each of the profile's places */
} cli_outline;

cli_outline cli_outline_of(const cli_ranking *ranking);

const cli_entry *cli_entry_of_loop(const cli_outline *outline, const cli_loop *loop);

/* The entry that takes the most time itself; without a profile, the first in the ranking. */
const cli_entry *cli_foremost_entry(const cli_outline *outline);

/* A finding, or saved advice. */
bool cli_has_remedy(const cli_outline *outline, const cli_entry *entry);

/* The one figure that stands for a loop in every list. */
typedef struct cli_headline {
    ap_expected range; /* `cycles` is NAN where there is no figure */
    bool per_pass;     /* the iterations in a pass are not known */
} cli_headline;

cli_headline cli_headline_of(const cli_entry *entry);

/* "2.50", or "1250". */
const char *cli_cycles_in_figures(ap_arena *arena, double cycles);

/* Nothing bounds it from above, and it is not a guess that could as well be far lower. */
bool cli_is_lower_bound(ap_expected range);

/* "2.50", ">=2.50", "~250", "2.50/pass" or "-". */
const char *cli_headline_figure(ap_arena *arena, const cli_entry *entry);

/* Its cycles for an iteration by a profile and counts, or NAN. */
double cli_measured_of(const cli_entry *entry);

/* "3.25", "~3.2" where samples cannot tell it well, or "". */
const char *cli_measured_figure(ap_arena *arena, const cli_entry *entry);

/* The loops whose measured cycles are far from those expected, the most time at stake first. */
cli_entries cli_surprises_of(const cli_outline *outline);

/* "2.00 to 9.00", "2.00 or more", or "" where the range is narrow. */
const char *cli_headline_range(ap_arena *arena, const cli_entry *entry);

const char *cli_name_of_callee(const ap_callee_time *callee);

/* Completes "limited by", or else says why there is no figure. */
const char *cli_entry_limit(const cli_outline *outline, const cli_entry *entry);

#endif
