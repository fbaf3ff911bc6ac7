/* A build's loops and findings, the most important first. */
#ifndef AP_CLI_PROJECT_RANKING_RANKING_H
#define AP_CLI_PROJECT_RANKING_RANKING_H

#include "project/profile/timing.h"
#include "project/ranking/advice_file.h"
#include "render/page.h"

/* One finding for all copies of a source loop. */
typedef struct cli_ranked_finding {
    const ap_finding *finding;
    const cli_loop *loop;
    double time_saved;    /* of the whole run, if it were fixed */
    uint64_t fingerprint; /* survives edits elsewhere in the file */
    double weight;        /* what it is ranked by before its gain */
} cli_ranked_finding;

/* Starts with the members up to `top` set. */
typedef struct cli_ranking {
    cli_build *build;
    const cli_timing *timing; /* or NULL */
    uint32_t rules;
    bool shows_quiet;
    cli_advice_file advice;
    ap_style style; /* of the text */
    size_t top;

    const cli_source_loop **loops; /* all of the build's */
    cli_ranked_finding *findings;
    size_t finding_count;
} cli_ranking;

void cli_rank(cli_ranking *ranking);

/* It took no time in the profiled run, and such code is left out. */
static inline bool cli_is_idle(const cli_ranking *ranking, double time_share)
{
    return ranking->timing && !ranking->shows_quiet && time_share <= 0;
}

/* How many of the first findings are worth listing: with a profile, those that save some time. */
size_t cli_findings_that_matter(const cli_ranking *ranking);

/* Of a profiled run: the loop's own blocks, and its callees but for their loops. */
double cli_own_share_of(const cli_build *build, const ap_source_loop_result *cost);

/* The part of the whole run that fixing it in this copy would save. */
double cli_time_saved(const cli_loop *loop, const ap_finding *finding);

#endif
