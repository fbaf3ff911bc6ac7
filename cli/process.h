/* Runs other programs, from an argument vector and never through a shell. */
#ifndef AP_CLI_PROCESS_H
#define AP_CLI_PROCESS_H

#include "support/text.h"

#include <stdio.h>
#include <sys/types.h>

/* Starts with the first group set. Its standard input is empty, and its messages are in English. */
typedef struct cli_process {
    ap_arena *arena;
    char *const *command; /* up to a NULL; the first word is looked for in PATH */
    const char *folder;   /* to run in, or NULL */
    bool streams;         /* its output is taken with cli_read_output while it runs */
    /* In place of a command: runs in a copy of this process, and returns its status. */
    int (*work)(void *context);
    void *context;

    /* Set when it has been waited for. A signal gives 128 and its number. */
    int status;
    ap_text output, errors;

    pid_t id; /* 0 unless it is running */
    int output_file, error_file;
} cli_process;

/* These fail only where the program cannot be started: look at `status` too. */
bool cli_start_process(cli_process *process, ap_error *error);
bool cli_run_process(cli_process *process, ap_error *error);

/* Appends the next piece of a streamed output. False at its end. */
bool cli_read_output(cli_process *process, ap_text *to);

void cli_wait_for_process(cli_process *process);

/* Waits for the first of them to end, and returns it; NULL if none is running. */
cli_process *cli_wait_for_any(cli_process *processes, size_t count);

/*
 * An empty folder in $TMPDIR, or NULL. It is removed with all that is in it on request, at exit,
 * and by a signal that ends the command, which first ends the running processes.
 */
const char *cli_make_temporary_folder(ap_arena *arena, ap_error *error);
void cli_remove_temporary_folder(const char *path);

/* A file in $TMPDIR that has no name, so that it never outlasts the command; or NULL. */
FILE *cli_open_temporary_file(ap_arena *arena, ap_error *error);

#endif
