/* What has changed since a baseline, and whether that fails the gate. */
#ifndef AP_CLI_PROJECT_GATE_VERDICT_H
#define AP_CLI_PROJECT_GATE_VERDICT_H

#include "project/gate/baseline.h"

/* In the order in which they are listed. */
typedef enum cli_change_kind {
    CLI_OTHER_CPU,
    CLI_SLOWER,
    CLI_NEW_FINDING,
    CLI_NOT_ANALYSED,
    CLI_MISSING,
    CLI_UNCERTAIN,
    CLI_FASTER,
    CLI_FIXED,
    CLI_NEW_LOOP,
    CLI_NOT_EMITTED,
    CLI_REMOVED,
    CLI_CHANGE_KINDS,
} cli_change_kind;

typedef struct cli_change {
    cli_change_kind kind;
    const cli_tracked_loop *loop; /* as it is now, if it is still there */
    const char *detail;
    double before, now;   /* cycles, or 0 */
    int status;           /* the exit status that it calls for */
    const char *why;      /* what has made it slower or faster, or NULL */
    const char *doubt;    /* why it passes all the same, or NULL */
    double time_share;    /* of a profiled run */
    double effect;        /* on that run: 0.03 where it takes 3% longer */
    ap_strings bodies[2]; /* before and now, where they were kept */
} cli_change;

typedef AP_LIST(cli_change) cli_changes;

typedef struct cli_gate_options {
    double tolerance, total_tolerance; /* percent, of a loop and of a profiled run */
    bool strict, allow_missing, force, bodies;
    bool any_compiler;
    bool trusts_model; /* a rise past the tolerance fails, however small it is */
} cli_gate_options;

typedef struct cli_verdict {
    cli_changes changes; /* by kind, and then the weightiest first */
    size_t compared;
    int status;
    const char *obstacle; /* why the baseline as a whole cannot be compared, or NULL */
    bool is_weighed;      /* by a profile */
    double effect;        /* of all changes together */
    cli_baseline now;
    bool *is_guarded; /* for each of its loops: a slowdown there would have been seen */
} cli_verdict;

/* The build, in as much detail as can be compared with `before`. */
cli_baseline cli_baseline_like(cli_build *build, const cli_baseline *before,
                               cli_gate_options options);

cli_verdict cli_judge(cli_build *build, const cli_baseline *before, cli_baseline now,
                      cli_gate_options options);

#endif
