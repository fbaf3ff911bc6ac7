/* What the gate keeps of a build. docs/json.md describes the file. */
#ifndef AP_CLI_PROJECT_GATE_BASELINE_H
#define AP_CLI_PROJECT_GATE_BASELINE_H

#include "project/gate/work.h"

enum { CLI_BASELINE_VERSION = 2 };

typedef struct cli_copy {
    const char *symbol; /* of the function that holds it, without suffixes */
    const char *unit, *cpu;
    bool inlined;   /* from another function */
    cli_work *work; /* NULL in files of version 1, which have only what follows */

    /* Of the innermost emitted loop. An outer loop counts as skipped. */
    ap_status status;
    bool is_main;  /* a remainder or fallback is only kept where the function has no main body */
    bool per_pass; /* the iterations in a pass are not known */
    double cycles;
    const char *reason; /* why it is not AP_OK; not stored */
} cli_copy;

typedef struct cli_tracked_loop {
    const char *file, *function, *statement;
    const char *input; /* not stored */
    uint32_t line;     /* not stored */
    cli_copy *copies;  /* by symbol and CPU; then those that are AP_OK, the fastest first */
    size_t copy_count;
    uint32_t rules; /* of its findings, a bit for each */
} cli_tracked_loop;

typedef struct cli_baseline {
    const char **tools; /* "GCC 12.2.0, model 1": each pair that occurs, sorted */
    size_t tool_count;
    cli_tracked_loop *loops; /* by file, function and line */
    size_t loop_count;
    bool has_work, is_timed;
} cli_baseline;

typedef enum cli_detail { CLI_INNERMOST_ONLY, CLI_WHOLE_LOOPS, CLI_WITH_BODIES } cli_detail;

cli_baseline cli_baseline_of(cli_build *build, cli_detail detail);

/*
 * Gives its loops their shares of a profiled run, once the build is timed. It must have been made
 * before that, since a profile also changes the figures.
 */
void cli_take_time_shares(cli_baseline *baseline, const cli_build *build);

/* The order of a loop's copies, and its two parts. The holder is the symbol and the CPU. */
int cli_by_holder_and_cost(const void *left, const void *right);
int cli_by_holder(const cli_copy *a, const cli_copy *b);
int cli_by_cost(const void *left, const void *right);

static inline bool cli_is_bare(const cli_tracked_loop *loop)
{
    return loop->copies[0].work && loop->copies[0].work->is_bare;
}

/* It is known by a line of assembly, whose text says little about which loop it is. */
bool cli_is_in_assembly(const cli_tracked_loop *loop);

/* Whether some copy has its work; or that, or the figure of an innermost loop. */
bool cli_has_work(const cli_tracked_loop *loop);
bool cli_has_figure(const cli_tracked_loop *loop);

ap_text cli_baseline_text(ap_arena *arena, const cli_baseline *baseline);

bool cli_parse_baseline(ap_arena *arena, const char *name, const char *text, size_t length,
                        cli_baseline *baseline, ap_error *error);

#endif
