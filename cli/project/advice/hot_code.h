/* Each loop's and each function's share of a profiled run. */
#ifndef AP_CLI_PROJECT_ADVICE_HOT_CODE_H
#define AP_CLI_PROJECT_ADVICE_HOT_CODE_H

#include "support/list.h"
#include "support/map.h"

typedef struct cli_hot_share {
    double own;
    double under_calls; /* in a loop's callees, outside their loops; 0 without call chains */
} cli_hot_share;

typedef struct cli_hot_code {
    ap_map by_place;
    AP_LIST(cli_hot_share) shares;
    uint64_t samples;
} cli_hot_code;

/* The programs that the profile names must still be there. They need no records. */
bool cli_read_hot_code(ap_arena *arena, const char *path, cli_hot_code *hot, ap_error *error);

/*
 * The number of the share of all loops on that line, less their inner ones, in the function and its
 * clones; for line 0, of a function without records. AP_NONE where there are no samples.
 */
uint32_t cli_hot_place(const cli_hot_code *hot, const char *symbol, uint32_t line);

#endif
