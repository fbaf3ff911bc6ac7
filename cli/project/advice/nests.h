/* A unit's loop nests, and what each costs in the records of a trial. */
#ifndef AP_CLI_PROJECT_ADVICE_NESTS_H
#define AP_CLI_PROJECT_ADVICE_NESTS_H

#include "project/advice/hot_code.h"
#include "project/advice/trial.h"
#include "project/inputs/build.h"

/* An innermost loop statement. */
typedef struct cli_leaf {
    const ap_loop_result *loop; /* the copy that edits and words are made from */
    const ap_loop_result *heaviest;
    const ap_source_loop_result *cost; /* of `loop` */
    double cycles;                     /* of all copies */
    uint32_t remedies;                 /* that may help a copy, and are wrong for none */
    uint32_t wrong;
} cli_leaf;

typedef struct cli_leaf_work {
    uint32_t line;
    double iterations, cycles;
} cli_leaf_work;

/* A nest's code in one function, for a call of that. */
typedef struct cli_nest_instance {
    const char *symbol; /* without a suffix such as ".isra.0" */
    double cycles;
    double cycles_from_memory; /* where the size of its data is not known; else the same */
    double memory_cycles;      /* of `cycles`: cache misses */
    double mitigation;         /* more cycles, under microcode that slows gathers */
    double leaf_cycles;        /* of its innermost loops */
    AP_LIST(cli_leaf_work) leaves;
    double entries; /* into its outermost loops */
    unsigned outermost_loops, guessed_trips, callees, unknown_callees;
    bool has_outermost, calls_libmvec;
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
    double share;           /* of a profiled run, or NAN */
} cli_nest;

typedef AP_LIST(cli_nest) cli_nests;

/* With all file names from "/". */
bool cli_read_trial(ap_arena *arena, const cli_trial *trial, const ap_machine *machine,
                    cli_build *build, ap_error *error);

/* They point into the build. `hot` may be NULL. */
cli_nests cli_find_nests(const cli_workshop *workshop, const cli_build *build,
                         const ap_machine *machine, const cli_hot_code *hot);

typedef struct cli_gain {
    double factor; /* 0 where the trial's loops cannot be compared with the nest */
    double from_memory;
    double least;        /* of any instance, with any microcode */
    bool brings_libmvec; /* which gfortran calls even without -ffast-math */
} cli_gain;

/* One for each nest. */
void cli_measure_gains(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                       cli_gain *gains);

#endif
