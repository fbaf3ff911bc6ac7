#include "paths.h"

#include "support/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *cli_path_in(ap_arena *arena, const char *folder, const char *path)
{
    return path[0] == '/' ? path
                          : ap_format(arena, "%s/%s", strcmp(folder, "/") ? folder : "", path);
}

const char *cli_real_path(ap_arena *arena, const char *path)
{
    char real[PATH_MAX];
    return realpath(path, real) ? ap_copy_text(arena, real) : path;
}

const char *cli_path_below(const char *folder, const char *path)
{
    size_t length = strcmp(folder, "/") ? strlen(folder) : 0;
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

const char *cli_shown_path(ap_arena *arena, const char *path)
{
    const char *below = cli_path_below(cli_real_path(arena, "."), path);
    return below ? below : path;
}

const char *cli_common_folder(ap_arena *arena, const char *folder, const char *path)
{
    while (!cli_path_below(folder, path))
        folder = ap_copy_string(arena, folder, AP_MAX((size_t)(strrchr(folder, '/') - folder), 1));
    return folder;
}

bool cli_is_pseudo_file(const char *name)
{
    return name[0] == '<' && name[strlen(name) - 1] == '>';
}

const char *cli_folder_of(ap_arena *arena, const char *path)
{
    return ap_copy_string(arena, path, (size_t)(ap_base_name(path) - path));
}
