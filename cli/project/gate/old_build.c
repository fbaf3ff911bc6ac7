#include "project/gate/old_build.h"

#include "support/file.h"

#include <string.h>
#include <sys/stat.h>

const char *cli_root_of_old_build(ap_arena *arena, const char *path)
{
    struct stat status;
    const char *folder = cli_sources_under(arena, path).root;
    if (stat(folder, &status) != 0 || !S_ISDIR(status.st_mode))
        folder = ap_copy_string(arena, folder, (size_t)(ap_base_name(folder) - folder));
    return cli_work_tree(arena, folder);
}

typedef struct renaming {
    const char *from, *to; /* folders, with their slash; or empty */
    uint32_t votes;
} renaming;

/* What is left of two names without the folders and the base name that they end in alike. */
static renaming renaming_between(ap_arena *arena, const char *old, const char *new)
{
    size_t i = strlen(old), j = strlen(new), kept_i = i, kept_j = j;
    while (i && j && old[--i] == new[--j])
        if ((!i || old[i - 1] == '/') && (!j || new[j - 1] == '/')) {
            kept_i = i;
            kept_j = j;
        }
    return (renaming){ap_copy_string(arena, old, kept_i), ap_copy_string(arena, new, kept_j), 0};
}

/* The one that takes the most old files to a new file of the same base name. */
static renaming likeliest_renaming(const cli_baseline *old, const cli_build *new)
{
    ap_arena *arena = new->arena;
    ap_map by_base_name = {.arena = arena}, numbers = {.arena = arena};
    for (uint32_t i = 0; i < new->sources.count; i++) {
        const char *name = ap_base_name(cli_source_at(&new->sources, i));
        *ap_map_slot(&by_base_name, name, strlen(name)) = i;
    }
    AP_LIST(renaming) all = {0};
    renaming best = {"", "", 0};
    for (size_t i = 0; i < old->loop_count; i++) {
        const char *file = old->loops[i].file, *name = ap_base_name(file);
        uint32_t twin = ap_map_get(&by_base_name, name, strlen(name));
        if (twin == AP_NONE || (i && strcmp(file, old->loops[i - 1].file) == 0))
            continue;
        renaming found = renaming_between(
            arena, file, cli_has_unit(new, file) ? file : cli_source_at(&new->sources, twin));
        const char *key = ap_format(arena, "%s\n%s", found.from, found.to);
        uint32_t *number = ap_map_slot(&numbers, key, strlen(key));
        if (*number >= all.count) {
            *number = (uint32_t)all.count;
            *AP_ADD(arena, all) = found;
        }
        /* System headers have the same name on both sides, whatever has happened to the rest. */
        all.items[*number].votes += file[0] != '/' || *found.from;
        best = all.items[*number].votes > best.votes ? all.items[*number] : best;
    }
    return best;
}

static const char *renamed(const cli_build *new, renaming by, const char *name)
{
    size_t length = strlen(by.from);
    return strncmp(name, by.from, length) != 0 || (!length && name[0] == '/')
               ? name
               : ap_format(new->arena, "%s%s", by.to, name + length);
}

static bool is_newer(const struct stat *a, const struct stat *b)
{
    return a->st_mtim.tv_sec != b->st_mtim.tv_sec ? a->st_mtim.tv_sec > b->st_mtim.tv_sec
                                                  : a->st_mtim.tv_nsec > b->st_mtim.tv_nsec;
}

/* Records have no source text. After a checkout, the old lines point into the new file. */
static bool source_has_changed(cli_build *old, const cli_tracked_loop *loop)
{
    struct stat source, input;
    const char *path = loop->file[0] == '/'
                           ? loop->file
                           : ap_format(old->arena, "%s/%s", old->sources.root, loop->file);
    const char *archive = ap_copy_string(old->arena, loop->input, strcspn(loop->input, "("));
    return stat(path, &source) == 0 &&
           (stat(loop->input, &input) == 0 || stat(archive, &input) == 0) &&
           is_newer(&source, &input);
}

static void forget_changed_sources(cli_build *old, cli_baseline *baseline, ap_strings *notes)
{
    const char *changed = NULL;
    for (size_t i = 0; i < baseline->loop_count; i++)
        if (source_has_changed(old, &baseline->loops[i])) {
            baseline->loops[i].statement = "";
            changed = changed ? changed : baseline->loops[i].file;
        }
    if (changed)
        *AP_ADD(old->arena, *notes) =
            ap_format(old->arena,
                      "%s is newer than the old build, so its old loops are known only by their "
                      "code; --old-root names a checkout of the old sources.",
                      changed);
}

cli_baseline cli_baseline_for_diff(cli_build *old, cli_build *new, cli_detail detail,
                                   ap_strings *notes)
{
    cli_baseline baseline = cli_baseline_of(old, detail);
    forget_changed_sources(old, &baseline, notes);
    renaming by = likeliest_renaming(&baseline, new);
    for (cli_tracked_loop *loop = baseline.loops; loop < baseline.loops + baseline.loop_count;
         loop++) {
        loop->file = renamed(new, by, loop->file);
        for (size_t i = 0; i < loop->copy_count; i++)
            loop->copies[i].unit = renamed(new, by, loop->copies[i].unit);
    }
    return baseline;
}
