/* What an iteration of a loop statement is expected to cost, with all that is in it. */
#ifndef AP_RESULT_SOURCE_LOOP_H
#define AP_RESULT_SOURCE_LOOP_H

#include "analysis/nest/cost.h"
#include "isa/hints.h"

typedef struct ap_callee_result {
    const char *name; /* NULL for an indirect call */
    bool known;       /* by its code, or from the machine's table */
    double calls;     /* in an iteration */
} ap_callee_result;

typedef struct ap_access_result {
    const char *expression; /* as written; NULL without a compiler */
    uint32_t element_bytes;
    double bytes;   /* that an iteration moves, were all of its blocks run */
    double step;    /* in bytes, for an iteration; NAN where it is not known */
    bool irregular; /* its address depends on data. Otherwise even an unknown step is constant */
    bool stores;
} ap_access_result;

typedef struct ap_level_result {
    const char *name; /* "L2" */
    double cycles;
} ap_level_result;

/* A function, or a module's unnamed code, that ran under the calls in a loop's own blocks. */
typedef struct ap_callee_time {
    const char *function; /* NULL where no symbol covers the code */
    const char *module;
    double share; /* of the run; only what lies in none of that function's loops */
} ap_callee_time;

/* What a profile, and counts of the same work, say of a source loop. Shares are of the run. */
typedef struct ap_source_loop_run {
    double total_share; /* with its inner loops and all that it calls */
    double own_share;   /* of the samples that no other loop is nearer to: each counts once */
    AP_LIST(ap_callee_time) callees; /* their part of `own_share`, the largest first */
    double samples;                  /* behind `total_share` */
    double iterations;               /* by the counts, or NAN */
    double measured;                 /* cycles for an iteration, as `expected`; or NAN */
} ap_source_loop_run;

/* A load at irregular addresses, where most of a loop's own samples lie. */
typedef struct ap_stalled_load_result {
    const char *expression; /* as written, or else the instruction */
    uint32_t line;          /* 0 unless it is in the loop's file */
    double samples;
} ap_stalled_load_result;

/* Some instructions of a function's listing. */
typedef struct ap_outer_block {
    uint32_t first, count;
} ap_outer_block;

/* One source loop, in one function that holds its code, on one CPU. */
typedef struct ap_source_loop_result {
    const char *function, *symbol, *written_in;
    ap_position position;
    const char *cpu;
    bool cold;

    uint32_t depth;        /* 1 for the outermost */
    uint32_t parent;       /* an earlier one of the same list, or AP_NONE */
    double trips;          /* for each entry, on average; NAN where it is not known */
    double assumed_trips;  /* what the parent's figure counts with, known or not */
    bool has_trips_of_run; /* by its counts, and not from the code. No part of JSON */
    double entries;        /* for an iteration of its parent, or for a call of the function */
    uint32_t vector_bits;  /* 0 where it is scalar */

    ap_expected expected; /* for an iteration */
    ap_cost_parts parts;
    const char *cause;     /* completes "about 18 with ", where that is well above `parts.core` */
    const char *uncounted; /* "the call of 'f'", which makes the figure a lower bound; or NULL */
    AP_LIST(ap_level_result) by_level; /* with the data in each level, where its size is unknown */
    double if_short; /* core and calls, were the inner loops that data ends to run once; or 0 */
    AP_LIST(const char *) assumptions;

    /* Of its own blocks, without those of its inner loops. */
    AP_LIST(ap_callee_result) callees;
    AP_LIST(ap_access_result) accesses;
    bool branches_on_data;
    bool searches;      /* such a branch decides what to load next. No part of JSON */
    bool may_be_random; /* such a branch is no test for a new extreme. No part of JSON */
    bool has_near_load; /* at an unknown distance from a store. No part of JSON */
    double around;      /* the cycles that they need in dispatch, if it has inner loops; or 0 */
    double coin_toss;   /* the cycles that those branches add to an iteration, on random data */
    double if_near; /* the cycles added where a load at an unknown distance reads a recent store */
    double transfers;   /* the cycles of its cache misses, if the core took none. No part of JSON */
    double missed_exit; /* the most that its own exit adds to an iteration. No part of JSON */
    double divisions;   /* instructions, in an iteration */
    ap_integers copies; /* the innermost emitted loops that were made of it */
    AP_LIST(ap_outer_block) outer_blocks; /* of its other copies, for samples. No part of JSON */

    ap_source_loop_run *run; /* only in the report of a profile, and where it has samples */
    ap_stalled_load_result *stalled_load; /* the same; or NULL */
} ap_source_loop_result;

typedef AP_LIST(ap_source_loop_result) ap_source_loops;

#endif
