/* Edits as unified diffs for `patch -p1` and `git apply`. */
#ifndef AP_CLI_PROJECT_ADVICE_PATCH_H
#define AP_CLI_PROJECT_ADVICE_PATCH_H

#include "project/advice/advice.h"

void cli_add_diff(ap_text *out, const char *name, const ap_source_text *source,
                  const ap_edits *edits);

/* The advice's file as it is now; NULL if its edits do not lie within that. */
const ap_source_text *cli_source_of_advice(ap_arena *arena, const cli_advice *advice);

/* All patches, after lines on the flags that they need. Of two that collide, the better stays. */
ap_text cli_whole_patch(ap_arena *arena, const cli_advice_list *list);

#endif
