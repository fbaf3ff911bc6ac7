/* Finds the loops, before and now, that do the same work. */
#ifndef AP_CLI_PROJECT_GATE_MATCHING_H
#define AP_CLI_PROJECT_GATE_MATCHING_H

#include "project/gate/trees.h"

typedef enum cli_side { CLI_BEFORE, CLI_NOW } cli_side;

typedef struct cli_match cli_match;
typedef AP_LIST(cli_match) cli_matches;

/* Loops that stand side by side in a function or a loop. One side may have none. */
struct cli_match {
    cli_nodes sides[2]; /* in the order of the source */
    /* Each side has one loop, and their iterations correspond. Inner loops are matched too. */
    bool is_pair;
    cli_matches inner;
};

static inline bool cli_has_both_sides(const cli_match *match)
{
    return match->sides[CLI_BEFORE].count && match->sides[CLI_NOW].count;
}

/* The matches of outermost loops. Unless `any_cpu`, only those for the same CPU meet. */
cli_matches cli_match_functions(ap_arena *arena, cli_functions before, cli_functions now,
                                bool any_cpu);

#endif
