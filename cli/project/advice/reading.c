#include "project/advice/reading.h"

#include "project/profile/observed.h"

#include <string.h>

typedef struct edited_build {
    ap_arena *arena;
    const cli_trial *trial;
    ap_map *numbers; /* by a file's name: its place among `paths` */
    ap_strings *paths;
} edited_build;

const char *cli_path_in_trial(ap_arena *arena, const char *file)
{
    return ap_path_on_disk(arena, cli_path_in(arena, "/", file));
}

/* Loops that have changed places take their counts with them. */
static uint32_t counted_line(const void *context, const char *file, uint32_t line)
{
    const edited_build *build = context;
    uint32_t *number = ap_map_slot(build->numbers, file, strlen(file));
    if (*number == AP_NONE) {
        *number = (uint32_t)build->paths->count;
        *AP_ADD(build->arena, *build->paths) = cli_path_in_trial(build->arena, file);
    }
    const char *path = build->paths->items[*number];
    line = cli_line_before_edits(build->trial, path, line);
    AP_EACH (swap, build->trial->swaps)
        if ((line == swap->lines[0] || line == swap->lines[1]) && strcmp(swap->path, path) == 0)
            return swap->lines[line == swap->lines[0]];
    return line;
}

bool cli_read_trial(ap_arena *arena, const cli_trial *trial, const ap_machine *machine,
                    const cli_counts *counts, cli_build *build, ap_error *error)
{
    *build = cli_empty_build(arena, "/");
    build->records.machine = machine;
    build->records.follows_callers = true;
    if (!cli_read_input(build, "the compiler's output", trial->object.data, trial->object.length,
                        error))
        return false;
    edited_build edited = {arena, trial, &(ap_map){.arena = arena}, &(ap_strings){0}};
    cli_observation run = {build, .counts = counts, .counted_line = counted_line,
                           .context = &edited, .has_swapped_loops = trial->swaps.count > 0};
    return !counts || cli_cost_as_observed(run, error);
}
