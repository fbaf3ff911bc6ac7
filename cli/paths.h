/* Joins, compares and shortens the names of files. */
#ifndef AP_CLI_PATHS_H
#define AP_CLI_PATHS_H

#include "support/arena.h"

/* `path` itself if it is absolute. */
const char *cli_path_in(ap_arena *arena, const char *folder, const char *path);

/* With links resolved; the path itself where there is no such file. */
const char *cli_real_path(ap_arena *arena, const char *path);

/* What follows the folder in the path, or NULL if it is not inside. */
const char *cli_path_below(const char *folder, const char *path);

/* From the current folder if it is in that; else as it is. */
const char *cli_shown_path(ap_arena *arena, const char *path);

/* The innermost folder that holds both. patch(1) takes no name that leads out of its folder. */
const char *cli_common_folder(ap_arena *arena, const char *folder, const char *path);

/* Like "<stdin>" or "<built-in>". GCC translates some of these, so only the brackets tell. */
bool cli_is_pseudo_file(const char *name);

/* With the last slash. */
const char *cli_folder_of(ap_arena *arena, const char *path);

#endif
