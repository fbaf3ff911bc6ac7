/* Why the same work costs more or less than it did. */
#ifndef AP_CLI_PROJECT_GATE_REASONS_H
#define AP_CLI_PROJECT_GATE_REASONS_H

#include "project/gate/same_work.h"

typedef struct cli_reasons {
    ap_strings list;
    bool is_firm; /* one of them is a mechanism whose cost the model is sure of */
} cli_reasons;

/*
 * What has changed in the loops, in the direction of the cost: "no longer vectorised", "a new
 * division". Empty where they differ only in their instructions.
 */
cli_reasons cli_reasons_for(ap_arena *arena, const cli_match *match, bool is_slower);

/* The calls in an iteration, at any depth, whose cost is not known. `first` gets one's name. */
double cli_unknown_calls(cli_nodes nodes, const char **first);

/* The name of a callee of unknown cost that the other side does not call, or knows; or NULL. */
const char *cli_lone_unknown_call(ap_arena *arena, const cli_match *match, cli_side side);

/* A new call, if all that are new are guessed to be the exception; or NULL. */
const cli_call *cli_new_rare_call(ap_arena *arena, const cli_match *match);

/* A walk that strides on that side alone, or NULL. */
const cli_walk *cli_lone_stride(const cli_match *match, cli_side side);

/* "'name'", or "a function pointer". */
const char *cli_callee_in_words(ap_arena *arena, const char *name);

#endif
