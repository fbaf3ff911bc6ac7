/* What the text of a loop statement says about how far an iteration goes. */
#ifndef AP_CLI_PROJECT_GATE_LOOP_HEADER_H
#define AP_CLI_PROJECT_GATE_LOOP_HEADER_H

#include "support/arena.h"

/* The texts are never NULL. Only C's `for` with its three clauses, and `while`, are known. */
typedef struct cli_loop_header {
    bool known;
    const char *counter, *start, *condition; /* "i", "0", "i<n" */
    const char *bound;                       /* the condition without the counter: "#<n" */
    double step;                             /* of the counter; NAN unless it is a literal */
} cli_loop_header;

/* From the text of cli_statement_at. */
cli_loop_header cli_parse_loop_header(ap_arena *arena, const char *statement);

bool cli_have_same_bound(const cli_loop_header *a, const cli_loop_header *b);

bool cli_counts_from_number(const cli_loop_header *header);

/* Both count by the same step to the same bound. */
bool cli_count_alike(const cli_loop_header *a, const cli_loop_header *b);

/* Whether both bounds name one variable, as "i<n" and "j<n-1" do. */
bool cli_share_limit(const cli_loop_header *a, const cli_loop_header *b);

/* Whether `next` may take up where `first` stopped, rather than start afresh. */
bool cli_may_continue(const cli_loop_header *first, const cli_loop_header *next);

#endif
