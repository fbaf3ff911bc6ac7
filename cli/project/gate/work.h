/* What the gate keeps of a source loop in one function: its cost, and what may explain a change. */
#ifndef AP_CLI_PROJECT_GATE_WORK_H
#define AP_CLI_PROJECT_GATE_WORK_H

#include "project/inputs/build.h"

/* The accesses of an iteration that move along one array. */
typedef struct cli_walk {
    const char *array; /* "" where it has no name */
    double step;       /* in bytes, without its sign; NAN where it is known only at run time */
    double bytes;
} cli_walk;

typedef struct cli_call {
    const char *name; /* demangled; "" for an indirect call */
    double count;     /* in an iteration */
    bool known;
    bool has_loops; /* whose trips are assumed */
} cli_call;

/* Texts are never NULL. Cycles are for an iteration. */
typedef struct cli_work {
    /* A function's loops are numbered in the order of the source, each before those in it. */
    uint32_t place, place_count, depth;
    double entries, trips; /* as in ap_source_loop_result; `trips` is assumed unless it is known */
    bool knows_trips, cold;
    bool is_bare; /* no compiler has said which emitted loops are copies of one source loop */

    double cycles;    /* with its inner loops and callees, and with branches predicted */
    double in_calls;  /* of `cycles` */
    double at_random; /* what its own branches add if their data is random */
    double if_far;    /* what is added if data of unknown size is in memory */
    double if_short;  /* as in ap_source_loop_result */
    double around;    /* likewise */
    AP_LIST(cli_walk) walks;
    AP_LIST(cli_call) calls;

    uint32_t vector_bits;
    bool vectorised; /* by the compiler, over its own iterations */
    double divisions;
    const char *chain; /* what carries the chain that limits it: "'sum'" */
    double chain_cycles;
    const char *unknown; /* an instruction whose time is not known */
    ap_strings body;     /* its instructions, on request */
    double time_share;   /* of a profiled run: its own code and its callees */

    /* Not stored. */
    const cli_loop *leaf; /* the emitted loop that speaks for it, or for its first inner loop */
    uint32_t cost;        /* among the build's */
    const char *limit;
} cli_work;

/* One for each of the build's costs. One without a leaf has nothing to say. */
cli_work *cli_work_of_build(const cli_build *build, bool with_bodies);

#endif
