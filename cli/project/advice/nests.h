/* A unit's loop nests, their innermost loops, and their shares of a profiled run. */
#ifndef AP_CLI_PROJECT_ADVICE_NESTS_H
#define AP_CLI_PROJECT_ADVICE_NESTS_H

#include "project/advice/hot_code.h"
#include "project/advice/reading.h"

#include <math.h>

/* An innermost loop statement. */
typedef struct cli_leaf {
    const ap_loop_result *loop;        /* the copy that edits and words are made from */
    const ap_loop_result *heaviest;    /* the copy whose findings count */
    const ap_source_loop_result *cost; /* of `loop` */
    double cycles;                     /* of all copies */
    double share;      /* the same of a profiled run, where that tells the loops apart */
    uint32_t remedies; /* that may help a copy, and are wrong for none */
    uint32_t wrong;    /* the remedies that would break some copy */
} cli_leaf;

typedef struct cli_times {
    double cycles;
    double from_memory; /* where the size of the data is not known; else the same */
    double mitigation;  /* more cycles, under microcode that slows gathers */
} cli_times;

static inline void cli_add_times(cli_times *sum, cli_times added, double factor)
{
    sum->cycles += factor * added.cycles;
    sum->from_memory += factor * added.from_memory;
    sum->mitigation += factor * added.mitigation;
}

/* A source loop, for a call of its function. */
typedef struct cli_loop_work {
    const char *path; /* real */
    uint32_t line;    /* before a trial's edits */
    double iterations, trips;
    double assumed_trips; /* that a gain holds for; NAN where the code or a run tells them */
    cli_times times;
    double own_dispatch;  /* cycles, of its own blocks */
    double inner_entries; /* into the loops directly in it */
    double share;         /* of a profiled run, where that has samples for the loop itself */
    double whole_share;   /* the same, with the loops in it */
    bool is_leaf;         /* some copy is an innermost loop */
    bool holds_long_loops;

    /* Set where it is part of an instance. */
    uint32_t line_around; /* 0 at the top of the nest */
    double entering;      /* its part of the `own_dispatch` of the loop around it */
    bool is_timed_whole;  /* it holds only short loops, and the loop around it does not */
} cli_loop_work;

/* One statement in two forms. With another parent and other trips, it is a rest of unrolling. */
static inline bool cli_are_twins(const cli_loop_work *a, const cli_loop_work *b)
{
    return a->line == b->line &&
           (a->line_around == b->line_around || fabs(a->trips - b->trips) < 0.2 * a->trips);
}

/* A nest's code in one function, for a call of that. */
typedef struct cli_nest_instance {
    const char *symbol; /* without a suffix such as ".isra.0" */
    cli_times times;
    double memory_cycles; /* of its cycles: cache misses */
    double share;         /* of a profiled run; 0 unless that tells its loops apart */
    double leaf_cycles;   /* of its innermost loops */
    double call_cycles;   /* of its whole function, where that has only short nests; or 0 */
    AP_LIST(cli_loop_work) loops;
    double entries;      /* into its outermost loops */
    unsigned open_trips; /* loops whose count GCC does not know */
    unsigned outermost_loops, callees, unknown_callees;
    bool has_outermost, calls_libmvec;
    bool has_loose_trips; /* of a guess or a run, so that its code sets them no limit */
} cli_nest_instance;

typedef AP_LIST(cli_nest_instance) cli_nest_instances;

typedef struct cli_nest {
    const char *path; /* real */
    const char *function;
    uint32_t first_line, last_line;
    ap_integers loop_lines;
    AP_LIST(cli_leaf) leaves; /* the costliest first */
    cli_nest_instances instances;
    ap_strings callees;     /* with those that are inlined in it */
    ap_source_text *source; /* NULL unless it can be edited */
    bool overlaps;          /* a caller in view passes it arrays that do */
    bool has_own_work;      /* beside what other nests do, in it or in its callees */
    double share;           /* of a profiled run, or NAN */
} cli_nest;

typedef AP_LIST(cli_nest) cli_nests;

/* They point into the build. `hot` may be NULL. */
cli_nests cli_find_nests(const cli_workshop *workshop, cli_build *build, const ap_machine *machine,
                         const cli_hot_code *hot);

typedef struct cli_gain {
    double factor; /* 0 where the trial's loops cannot be compared with the nest */
    double from_memory;
    double in_part;       /* of the innermost loops that get faster, by a profile; or 0 */
    double saved_in_part; /* by those, as a share of the run */
    double least;         /* of any instance, with any microcode */
    bool brings_libmvec;  /* which gfortran calls even without -ffast-math */
} cli_gain;

#endif
