/* How much of its data one loop's iteration takes, against another's. */
#ifndef AP_CLI_PROJECT_GATE_STEPS_H
#define AP_CLI_PROJECT_GATE_STEPS_H

#include "project/gate/trees.h"

/* The iterations of `a` that one of `b` stands for; 1 where nothing says otherwise. */
double cli_step_ratio(const cli_node *a, const cli_node *b);

/* The same by their bytes alone, even where both count alike. */
double cli_byte_ratio(const cli_node *a, const cli_node *b);

/* What an iteration takes of the array that it consumes slowest; 0 where that is not known. */
double cli_bytes_consumed(const cli_node *node);

/* Whether they, or loops in them, walk an array of the same name. */
bool cli_share_array(const cli_node *a, const cli_node *b);

/* The same, or some array has no name. */
bool cli_may_share_array(const cli_node *a, const cli_node *b);
bool cli_may_be_same_walk(const cli_walk *a, const cli_walk *b);

/* It leaves most of each cache line unused. */
bool cli_is_strided(const cli_walk *walk);

/* Whether the loops share out one range: a wide loop and its tail, or a head and the rest. */
bool cli_shares_range(const cli_node *first, const cli_node *next);

#endif
