#include "project/advice/database.h"

#include "outputs.h"
#include "support/encoding.h"
#include "support/file.h"
#include "support/json.h"
#include "support/map.h"

#include <string.h>
#include <sys/stat.h>

enum { DATABASE_SIZE_LIMIT = 1 << 30 };

typedef struct reading {
    ap_arena *arena;
    const char *name;
    ap_map wanted; /* real paths: 1 once they were found */
    ap_map seen;
    cli_compiles *all;
} reading;

static bool read_words(ap_arena *arena, const json_t *entry, ap_strings *words)
{
    const json_t *arguments = json_object_get(entry, "arguments");
    if (!arguments)
        *words = cli_split_command(arena, ap_json_text_at(arena, entry, "command", ""));
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        const char *word = json_string_value(json_array_get(arguments, i));
        if (!word)
            return false;
        *AP_ADD(arena, *words) = ap_copy_text(arena, word);
    }
    return words->count;
}

static void add_if_new(reading *r, const cli_compile *compile)
{
    ap_text key = {.arena = r->arena};
    ap_text_add(&key, compile->folder);
    AP_EACH (word, compile->words)
        ap_text_printf(&key, "\n%s", *word);
    uint64_t hash = ap_hash(key.data, key.length);
    if (!++*ap_map_slot(&r->seen, &hash, sizeof hash))
        *AP_ADD(r->arena, *r->all) = *compile;
}

static bool read_entry(reading *r, const json_t *entry, size_t number, ap_error *error)
{
    ap_arena *arena = r->arena;
    const char *folder = ap_json_text_at(arena, entry, "directory", NULL);
    const char *file = ap_json_text_at(arena, entry, "file", NULL);
    ap_strings words = {0};
    if (!folder || !file)
        return ap_fail(error, "%s: entry %zu has no \"%s\"", r->name, number,
                       folder ? "file" : "directory");
    if (!read_words(arena, entry, &words))
        return ap_fail(error, "%s: entry %zu has no \"command\", and no list of \"arguments\"",
                       r->name, number);
    folder = cli_real_path(arena, cli_path_in(arena, cli_folder_of(arena, r->name), folder));
    file = cli_real_path(arena, cli_path_in(arena, folder, file));
    if (r->wanted.count && ap_map_get(&r->wanted, file, strlen(file)) == AP_NONE)
        return true;
    cli_compiles found = {0};
    ap_error cause;
    if (!cli_add_compiles(arena, folder, words, &found, &cause))
        return ap_fail(error, "%s: entry %zu: %s", r->name, number, cause.message);
    AP_EACH (compile, found)
        if (found.count == 1 || !strcmp(cli_path_of_source(arena, compile), file))
            add_if_new(r, compile);
    if (r->wanted.count && found.count)
        *ap_map_slot(&r->wanted, file, strlen(file)) = 1;
    return true;
}

bool cli_parse_database(ap_arena *arena, const char *name, const char *text, size_t length,
                        ap_strings files, cli_compiles *all, ap_error *error)
{
    reading r = {arena, name, {.arena = arena}, {.arena = arena}, all};
    AP_EACH (file, files) {
        const char *path = cli_real_path(arena, *file);
        *ap_map_slot(&r.wanted, path, strlen(path)) = 0;
    }
    if (!ap_decode_text(arena, name, &text, &length, error))
        return false;
    json_error_t cause;
    json_t *root = json_loadb(text, length, 0, &cause);
    if (!root)
        return ap_fail(error, "%s:%d: not JSON: %s", name, cause.line, cause.text);
    bool fine = json_is_array(root) || ap_fail(error, "%s: not a list of compile commands", name);
    for (size_t i = 0; fine && i < json_array_size(root); i++)
        fine = read_entry(&r, json_array_get(root, i), i + 1, error);
    json_decref(root);
    AP_EACH (file, files) {
        const char *path = cli_real_path(arena, *file);
        if (fine && !ap_map_get(&r.wanted, path, strlen(path)))
            return ap_fail(error, "%s has no compile of %s", name, *file);
    }
    return fine && (all->count || ap_fail(error, "%s has no compile of C, C++ or Fortran", name));
}

bool cli_read_database(ap_arena *arena, const char *path, ap_strings files, cli_compiles *all,
                       ap_error *error)
{
    struct stat status;
    ap_text text = {.arena = arena};
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        path = ap_format(arena, "%s/compile_commands.json", path);
    return cli_declare_input(path, error) &&
           ap_read_file(path, DATABASE_SIZE_LIMIT, &text, error) &&
           cli_parse_database(arena, cli_path_in(arena, cli_real_path(arena, "."), path),
                              ap_text_string(&text), text.length, files, all, error);
}
