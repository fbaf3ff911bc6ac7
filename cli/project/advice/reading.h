/* The loops of a trial's object, costed as the user's run would take them. */
#ifndef AP_CLI_PROJECT_ADVICE_READING_H
#define AP_CLI_PROJECT_ADVICE_READING_H

#include "project/advice/trial.h"
#include "project/inputs/build.h"
#include "project/profile/counts.h"

/* Files are named from "/", in the build and in `counts`, which may be NULL. */
bool cli_read_trial(ap_arena *arena, const cli_trial *trial, const ap_machine *machine,
                    const cli_counts *counts, cli_build *build, ap_error *error);

/* The real path of a file of such a build. */
const char *cli_path_in_trial(ap_arena *arena, const char *file);

#endif
