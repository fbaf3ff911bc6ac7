/* What `check` and `diff` have in common: options, the profile, and the way to the verdict. */
#ifndef AP_CLI_PROJECT_GATE_REQUEST_H
#define AP_CLI_PROJECT_GATE_REQUEST_H

#include "project/gate/formats.h"

#include <math.h>

typedef struct cli_gate_request {
    const char *output, *format, *root, *profile;
    const char *baseline;       /* of `check` */
    const char *old_root, *cpu; /* of `diff` */
    cli_gate_options gate;      /* its tolerance is NaN unless the user gives one */
} cli_gate_request;

#define CLI_DEFAULT_GATE_REQUEST                                                                   \
    {                                                                                              \
        .output = "-", .format = "text", .gate = {.tolerance = NAN, .total_tolerance = 2 }         \
    }

/* clang-format off */
#define CLI_GATE_OPTIONS                                                                           \
    {"tolerance", NULL, "PERCENT", "fail any loop that gets slower by more",                           \
     AP_NUMBER_IN(cli_gate_request, gate.tolerance)},                                              \
    {"profile", NULL, "FILE", "weigh changes by their share of that run",                          \
     AP_TEXT_IN(cli_gate_request, profile)},                                                       \
    {"total-tolerance", NULL, "PERCENT", "how much slower the profiled run may get (2)",           \
     AP_NUMBER_IN(cli_gate_request, gate.total_tolerance)},                                        \
    {"strict", NULL, NULL, "fail on any new finding, and on small rises too",                \
     AP_FLAG_IN(cli_gate_request, gate.strict)},                                                   \
    {"allow-missing", NULL, NULL, "check only a part of the build",                                \
     AP_FLAG_IN(cli_gate_request, gate.allow_missing)},                                            \
    {"force", NULL, NULL, "compare across compilers, CPUs and model versions",                     \
     AP_FLAG_IN(cli_gate_request, gate.force)},                                                    \
    {"bodies", NULL, NULL, "show the instructions of changed loops side by side",                  \
     AP_FLAG_IN(cli_gate_request, gate.bodies)},                                                   \
    {"format", NULL, CLI_GATE_FORMATS, "of the list of changes",                                   \
     AP_WORD_IN(cli_gate_request, format)},                                                        \
    {"output", "o", "FILE", "where to write it (standard output)",                                 \
     AP_TEXT_IN(cli_gate_request, output)},                                                        \
    {"root", NULL, "DIR", CLI_ROOT_HELP, AP_TEXT_IN(cli_gate_request, root)}
/* clang-format on */

/* Gives the baseline of a build its shares of the run. NULL on failure. */
const cli_timing *cli_time_baseline(cli_baseline *baseline, cli_build *build, const char *profile,
                                    ap_error *error);

/*
 * Judges the build, tells the verdict, and returns the exit status. `old` is the build that
 * `before` was made of, or NULL. The profile may be of either.
 */
int cli_run_gate(cli_build *build, cli_build *old, cli_baseline *before,
                 const cli_gate_request *request, ap_strings notes, ap_error *error);

#endif
