#include "support/source_files.h"

#include "support/encoding.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

enum { SOURCE_SIZE_LIMIT = 64 << 20 };

/* The one entry of the folder that is spelled so once its stray bytes are replaced, or NULL. */
static const char *entry_spelled(ap_arena *arena, const char *folder, const char *spelling)
{
    DIR *entries = opendir(*folder ? folder : ".");
    const char *found = NULL;
    size_t count = 0;
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (strcmp(ap_valid_utf8(arena, entry->d_name), spelling) == 0 && !count++)
            found = ap_copy_text(arena, entry->d_name);
    if (entries)
        closedir(entries);
    return count == 1 ? found : NULL;
}

const char *ap_path_on_disk(ap_arena *arena, const char *path)
{
    static const char replacement[] = "\xef\xbf\xbd";
    if (!strstr(path, replacement))
        return path;
    ap_text real = {.arena = arena};
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        const char *name = ap_copy_string(arena, path, length);
        const char *entry =
            strstr(name, replacement) ? entry_spelled(arena, ap_text_string(&real), name) : NULL;
        ap_text_printf(&real, "%s%s", entry ? entry : name, path[length] ? "/" : "");
    }
    return ap_text_string(&real);
}

/* A #line directive can name anything, and a pipe or terminal must not be read again. */
static ap_source_file load(ap_arena *arena, const char *path)
{
    struct stat status;
    ap_source_file file = {.exists = strcmp(path, "-") != 0 && stat(path, &status) == 0 &&
                                     S_ISREG(status.st_mode)};
    ap_text text = {.arena = arena};
    ap_error ignored;
    if (!file.exists || !ap_read_text_file(path, SOURCE_SIZE_LIMIT, &text, &ignored))
        return file;
    for (size_t at = 0; at < text.length;) {
        char *line = text.data + at;
        size_t size = ap_line_length(line, text.data + text.length);
        at += size + 1;
        line[size - (size && line[size - 1] == '\r')] = '\0';
        *AP_ADD(arena, file.lines) = line;
    }
    return file;
}

ap_source_file ap_read_source_file(ap_source_files *files, const char *path)
{
    uint32_t *index = ap_map_slot(&files->by_path, path, strlen(path));
    if (*index == AP_NONE) {
        ap_source_file loaded =
            load(files->by_path.arena, ap_path_on_disk(files->by_path.arena, path));
        *AP_ADD(files->by_path.arena, files->files) = loaded;
        *index = (uint32_t)files->files.count - 1;
    }
    return files->files.items[*index];
}
