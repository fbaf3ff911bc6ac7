/* What `asmperf advise` finds, as plain data, and its JSON. */
#ifndef AP_CLI_PROJECT_ADVICE_ADVICE_H
#define AP_CLI_PROJECT_ADVICE_ADVICE_H

#include "options/options.h"
#include "result/json/members.h"
#include "rules/edits/edits.h"

enum { CLI_ADVICE_FORMAT = 1 };

typedef struct cli_slowed_loop {
    const char *function;
    ap_position position;
    double gain;
    double time_share; /* of a profiled run, or NAN */
} cli_slowed_loop;

/* For one nest. Files in the current folder are named from there. Absent texts are NULL. */
typedef struct cli_advice {
    const char *rule, *function;
    ap_position position; /* of the cause */
    ap_integers loop_lines;
    ap_strings symbols; /* with a profile: the functions whose samples are in `time_share` */
    const char *message, *remedy, *changes, *promises;
    const char *further; /* another remedy, in words */

    const char *unit;       /* the source whose compile takes the flags */
    ap_strings other_units; /* that have the edited nest too, and need the same flags */
    ap_strings flags;
    const char *one_function; /* how to apply them to less than the unit */
    AP_LIST(cli_slowed_loop) slower;

    const char *patch, *patch_folder;
    ap_edits edits;

    const char *cpu;
    bool verified;
    double gain;
    double gain_from_memory;       /* NAN unless the size of the data is not known */
    double gain_in_part;           /* of the loops that get faster, if `gain` is too low; or NAN */
    double assumed_trips;          /* that the gain rests on, where they are not known; or NAN */
    uint32_t assumed_line;         /* of their loop, unless that is the costliest inner one; or 0 */
    double time_share, time_saved; /* of a profiled run, or NAN */
} cli_advice;

typedef struct cli_advice_list {
    uint32_t format;
    AP_LIST(cli_advice) advice;
    ap_strings notices;
    uint32_t units, failed_units, nests, compiles;
    uint32_t cool_nests; /* that a profile has ruled out; they are not among `nests` */

    /* These go from each unit's process to the project's, which empties them. */
    ap_strings overlapping; /* "FILE:LINE" of each nest whose arrays some caller makes overlap */
    uint32_t counted_nests, uncounted_nests; /* by --counts, of those in the user's own files */
} cli_advice_list;

ap_members_of cli_advice_list_members;

/* Adds a unit's to those of the project. */
void cli_join_advice(ap_arena *arena, cli_advice_list *all, const cli_advice_list *more);

/* "a.c", or "a.c, b.c and c.c". */
const char *cli_units_of_advice(ap_arena *arena, const cli_advice *advice);

/* Puts the best first, joins what several units say of one header, and drops what one refutes. */
void cli_rank_advice(ap_arena *arena, cli_advice_list *all);

#endif
