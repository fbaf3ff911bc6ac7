/* Compiles a unit with more flags and edited copies of its files, in a temporary folder. */
#ifndef AP_CLI_PROJECT_ADVICE_TRIAL_H
#define AP_CLI_PROJECT_ADVICE_TRIAL_H

#include "project/advice/compile.h"
#include "rules/edits/edits.h"

typedef struct cli_edited_file {
    const char *path; /* real */
    const ap_source_text *source;
    ap_edits edits;
} cli_edited_file;

typedef struct cli_swap {
    const char *path; /* real */
    uint32_t lines[2];
} cli_swap;

typedef struct cli_trial {
    ap_strings flags;
    AP_LIST(cli_edited_file) files;
    AP_LIST(cli_swap) swaps; /* of loop statements, among those edits */

    /* Set when it has run. The object has the plugin's records, under the files' own names. */
    bool compiled;
    ap_text object;
    const char *messages;
} cli_trial;

/* Where one unit's trials run. The caller sets the members up to `jobs`. */
typedef struct cli_workshop {
    ap_arena *arena;
    const cli_compile *compile;
    const char *plugin;
    const char *cache; /* a folder that keeps trials for later runs, or NULL */
    unsigned jobs;

    const char *folder;
    ap_strings inputs; /* the source and its own headers: absolute, with links unresolved */
    ap_map real_inputs;
    uint64_t identity; /* of all that a trial depends on but its flags and edits */
    unsigned trials, compiles;
} cli_workshop;

/* Runs the compile as it is, which must come first. A failed compile only clears `compiled`. */
bool cli_run_baseline(cli_workshop *workshop, cli_trial *trial, ap_error *error);
bool cli_run_trials(cli_workshop *workshop, cli_trial *trials, size_t count, ap_error *error);

/* Whether a copy can stand in for the file at that real path. */
bool cli_can_edit(const cli_workshop *workshop, const char *path);

/* The line of the unedited file that a line of the trial's copy came from. */
uint32_t cli_line_before_edits(const cli_trial *trial, const char *path, uint32_t line);

#endif
