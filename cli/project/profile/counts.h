/* How often a build's loops and branches ran, by the lines of their tests, from gcov's files. */
#ifndef AP_CLI_PROJECT_PROFILE_COUNTS_H
#define AP_CLI_PROJECT_PROFILE_COUNTS_H

#include "project/inputs/sources.h"
#include "project/profile/gcov.h"

/* Stands for a file, named from the project's root, and a line. 0 is none. */
typedef uint64_t cli_line_key;

cli_line_key cli_key_of_line(const char *file, uint32_t line);

/* The sum over the loops that have a test or a last statement on one line. */
typedef struct cli_counted_loop {
    double iterations, entries;
} cli_counted_loop;

/* A test that has two outcomes, and leaves no loop. */
typedef struct cli_counted_branch {
    cli_line_key first[2], last[2]; /* of the blocks that it leads to */
    double counts[2];
    /* With the tests before it that share an outcome, as in `a && b`, which GCC may make one. */
    double of_condition[2];
    cli_line_key condition_start, condition_end;
    uint32_t next; /* on the same line, or AP_NONE */
} cli_counted_branch;

/* Starts with `sources` and `arena` set. */
typedef struct cli_counts {
    cli_sources *sources;
    ap_arena *arena;
    ap_map loop_numbers, branch_numbers;
    AP_LIST(cli_counted_loop) loops;
    AP_LIST(cli_counted_branch) branches;
} cli_counts;

/* A .gcda file or a folder of them, each with its .gcno beside it. */
bool cli_read_counts(cli_counts *counts, const char *path, ap_error *error);

void cli_add_counts(cli_counts *counts, ap_arena *scratch, const cli_gcov_unit *unit);

/*
 * These give NULL where nothing was counted. A `symbol` asks for the code within that function,
 * and NULL for all. `around` asks for the loops that lie directly in the one with that line.
 * A function itself counts as a loop at line 0, with an iteration for each call.
 */
const cli_counted_loop *cli_counted_loop_at(const cli_counts *counts, const char *symbol,
                                            cli_line_key line, cli_line_key around);
const cli_counted_branch *cli_counted_branch_at(const cli_counts *counts, const char *symbol,
                                                cli_line_key line);

#endif
