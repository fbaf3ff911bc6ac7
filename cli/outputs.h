/* Keeps a command from replacing a file that it reads. cli_parse tells it of the command line. */
#ifndef AP_CLI_OUTPUTS_H
#define AP_CLI_OUTPUTS_H

#include "support/arena.h"

/* For a command that runs long before it writes, so that it can fail at once. */
bool cli_can_write(ap_arena *arena, const char *path, ap_error *error);

/* Fails where an earlier output is the same file. `path` must outlive the command. */
bool cli_declare_output(const char *path, ap_error *error);

/* Fails where the file, under any name, is one of the outputs. "-" is standard input. */
bool cli_declare_input(const char *path, ap_error *error);

/* The same for a list of CPUs: each machine file, with the files that it extends and includes. */
bool cli_declare_machine_inputs(ap_arena *arena, const char *names, ap_error *error);

#endif
