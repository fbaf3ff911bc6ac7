/* Source files: their names from the project's root, and their text where it is at hand. */
#ifndef AP_CLI_PROJECT_INPUTS_SOURCES_H
#define AP_CLI_PROJECT_INPUTS_SOURCES_H

#include "support/source_files.h"

typedef struct cli_sources {
    ap_arena *arena;
    const char *root; /* absolute */
    ap_source_files texts;
    ap_map spellings, numbers;
    struct cli_source_file *files;
    size_t count;
} cli_sources;

/* The Git work tree around an absolute folder, or else that folder. */
const char *cli_work_tree(ap_arena *arena, const char *start);

cli_sources cli_sources_under(ap_arena *arena, const char *root);

/* Fails where the root is no folder, and blames that option. */
bool cli_check_root(const cli_sources *sources, const char *option, ap_error *error);

/* One name for all spellings: relative to the root if it is inside, else absolute. */
const char *cli_source_name(cli_sources *sources, const char *directory, const char *file);

/* The names that have been given, up to `count`. */
const char *cli_source_at(const cli_sources *sources, size_t index);

/* cli_declare_input for all files that have been named. */
bool cli_declare_sources(cli_sources *sources, ap_error *error);

/* The rest take such a name. */
bool cli_source_exists(cli_sources *sources, const char *name);

/* From 1, without its line ending; NULL where there is none. */
const char *cli_source_line(cli_sources *sources, const char *name, uint32_t line);

/*
 * The start of the statement on that line, without comments and layout: what a loop is known by
 * when it moves. Empty where the file cannot be read.
 */
const char *cli_statement_at(cli_sources *sources, const char *name, uint32_t line);

/* How many lines of the file have that statement. */
size_t cli_statement_count(cli_sources *sources, const char *name, const char *wanted);

#endif
