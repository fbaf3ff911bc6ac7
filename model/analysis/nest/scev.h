/*
 * What the registers and stack slots of a function hold, as sums of its loops' counters and other
 * unknowns. This is scalar evolution on the emitted code, so it needs no compiler.
 */
#ifndef AP_ANALYSIS_NEST_SCEV_H
#define AP_ANALYSIS_NEST_SCEV_H

#include "analysis/linear.h"
#include "flow/forest.h"
#include "support/list.h"

/* A set of depths is a word with a bit for each. */
enum { AP_DEPTH_LIMIT = 24 };

typedef enum ap_unknown_kind {
    AP_OPAQUE,
    AP_COUNTER,    /* the passes that its cycle has completed */
    AP_CARRIED,    /* a variable at the top of a pass; `input` is its sum, where one was found */
    AP_DRIFT,      /* what a carried variable has gained by uneven steps */
    AP_LOADED,     /* from the address `input`, or returned by a call */
    AP_SHIFTED,    /* `input` >> `operand` */
    AP_ANDED,      /* `input` & `operand` */
    AP_MULTIPLIED, /* of two unknowns */
} ap_unknown_kind;

typedef struct ap_variation {
    uint32_t varies, on_data; /* the depths whose passes change it, and do so by loaded data */
    uint32_t irregular;       /* those that do so by a carried value that is no counter */
} ap_variation;

typedef struct ap_unknown {
    ap_unknown_kind kind;
    uint32_t cycle;        /* where it is computed */
    uint32_t steady_below; /* it is the same throughout any cycle that does not hold this one */
    const ap_linear *input;
    int64_t operand;
    double span; /* from its least value to its greatest; or infinite */
    ap_integers sources;
    /* Where two ways join, or one stores over it: the value on each, and its last fork or NULL. */
    const ap_linear *choices[2], *chosen_by[2];
    ap_variation variation;
} ap_unknown;

/* What a conditional branch compares, or where an indirect jump goes. */
typedef struct ap_test {
    const ap_linear *difference, *left; /* `left` may be NULL */
    unsigned taken_if;
    bool is_unsigned;
} ap_test;

/* An exit whose test changes by `step` from pass to pass. */
typedef struct ap_counted_exit {
    const ap_linear *start; /* the difference in the first pass; NULL where there is no such exit */
    int64_t step;
    unsigned leaves_if;
    bool has_rival;     /* another test may end the loop first */
    double most_passes; /* by any test of constants that each pass makes; or infinite */
} ap_counted_exit;

/* The integer arguments of a call that are constants. The others are 0. */
typedef struct ap_arguments {
    uint64_t known; /* a bit for each */
    int64_t values[AP_ARGUMENT_COUNT];
} ap_arguments;

typedef struct ap_scev {
    ap_arena *arena;
    const ap_forest *forest;
    AP_LIST(ap_unknown) unknowns;
    const ap_linear **of_insn; /* its first address; for a call, its integer arguments */
    ap_arguments on_entry;
    ap_test *tests;         /* by node */
    ap_counted_exit *exits; /* by cycle */
    uint32_t *counters;     /* by cycle */
} ap_scev;

ap_scev ap_start_scev(ap_arena *arena, const ap_forest *forest);

/* Follows one function, whose cycles are less than AP_DEPTH_LIMIT deep. */
void ap_follow_values(ap_scev *values, ap_arena *scratch, uint32_t function);

/* evolution.c: what ap_follow_values does once it has walked a cycle, or the whole function. */
uint32_t ap_add_unknown(ap_scev *values, ap_unknown_kind kind, uint32_t cycle);
void ap_add_sources(ap_scev *values, uint32_t unknown, const ap_linear *sources);
bool ap_solve_carried(ap_scev *values, uint32_t carried, const ap_linear *on_entry,
                      const ap_linear *at_latch, bool is_last_try);
void ap_find_counted_exit(ap_scev *values, uint32_t cycle);
void ap_spread_variation(ap_scev *values, size_t first_unknown);

/* The value as it is seen in that cycle, with all that was solved put in. */
ap_linear ap_expand(const ap_scev *values, const ap_linear *value, uint32_t cycle);

/* The passes until the exit is taken, the last included, given its `start`; NAN if it never is. */
double ap_passes_until(const ap_counted_exit *exit, int64_t start);

/* Adds how the unknown varies, at the depths that it shares with that cycle. */
static inline void ap_add_variation(ap_variation *to, const ap_forest *forest,
                                    const ap_unknown *from, uint32_t cycle)
{
    if (!from->variation.varies)
        return;
    uint32_t shared = (2U << forest->cycles[ap_common_cycle(forest, from->cycle, cycle)].depth) - 1;
    to->varies |= from->variation.varies & shared;
    to->on_data |= from->variation.on_data & shared;
    to->irregular |= from->variation.irregular & shared;
}

/* queries.c. These take expanded values. */
ap_variation ap_variation_of(const ap_scev *values, const ap_linear *value, uint32_t cycle);

ap_arguments ap_arguments_of(const ap_scev *values, const ap_insn *call);

/* How a value moves from one pass of a cycle to the next. */
typedef struct ap_slope {
    double step;     /* NAN: by a constant that is not known */
    bool drifts;     /* it also advances unevenly */
    double scatters; /* it also jumps about, within so wide a span */
} ap_slope;

ap_slope ap_slope_of(const ap_scev *values, const ap_linear *value, uint32_t cycle);

/* feedback.c. As in a list or a tree: what is loaded from the address decides the next one. */
bool ap_follows_own_load(const ap_scev *values, const ap_linear *address, uint32_t cycle);

/* As in a bisection: it compares a loaded value with a key, and decides where to load the next. */
bool ap_is_step_of_search(const ap_scev *values, const ap_test *test, uint32_t cycle,
                          bool compares_floats);

/* As for a maximum: it compares a value with the best so far, which that may then replace. */
bool ap_keeps_record(const ap_scev *values, const ap_test *test, uint32_t cycle,
                     bool compares_floats);

/* The number that it is, with the counters at those values, by depth; false if it is none. */
bool ap_number_of(const ap_scev *values, const ap_linear *value, uint32_t cycle,
                  const double *counters, int64_t *number);

#endif
