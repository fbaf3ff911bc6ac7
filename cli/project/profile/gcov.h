/* The flow graphs and counts in gcov's notes (.gcno) and data (.gcda), of GCC 9 to 16. */
#ifndef AP_CLI_PROJECT_PROFILE_GCOV_H
#define AP_CLI_PROJECT_PROFILE_GCOV_H

#include "isa/hints.h"
#include "support/list.h"

typedef struct cli_gcov_arc {
    uint32_t from, to;
    bool is_derived; /* it has no counter */
    bool is_fake;    /* it stands for a call that does not return */
    uint64_t count;
} cli_gcov_arc;

typedef struct cli_gcov_block {
    ap_position first, last; /* statement; the line is 0 where it has none */
} cli_gcov_block;

typedef struct cli_gcov_function {
    const char *symbol;
    uint32_t identity, checksum;
    AP_LIST(cli_gcov_block) blocks; /* the entry, the exit, and the others */
    AP_LIST(cli_gcov_arc) arcs; /* once it is counted, the last leads from the exit to the entry */
    bool is_counted;            /* the data has it */
} cli_gcov_function;

typedef struct cli_gcov_unit {
    const char *directory; /* where its file names start */
    AP_LIST(cli_gcov_function) functions;
} cli_gcov_unit;

typedef struct cli_gcov_file {
    const char *name, *bytes;
    size_t length;
} cli_gcov_file;

/* Gives every arc its count. */
bool cli_parse_gcov(ap_arena *arena, cli_gcov_file notes, cli_gcov_file data, cli_gcov_unit *unit,
                    ap_error *error);

#endif
