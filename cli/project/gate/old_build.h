/* Makes the old side of `diff` a baseline, with its files named as the new side names them. */
#ifndef AP_CLI_PROJECT_GATE_OLD_BUILD_H
#define AP_CLI_PROJECT_GATE_OLD_BUILD_H

#include "project/gate/baseline.h"

/* The Git work tree around the path, or else its own folder. */
const char *cli_root_of_old_build(ap_arena *arena, const char *path);

/* Adds to `notes` where the old sources are no longer at hand. */
cli_baseline cli_baseline_for_diff(cli_build *old, cli_build *new, cli_detail detail,
                                   ap_strings *notes);

#endif
