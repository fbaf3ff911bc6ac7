#include "project/gate/unguarded.h"

#include "render/words.h"

#include <stdlib.h>
#include <string.h>

#define HOT_SHARE 0.01

static double time_of(const cli_tracked_loop *loop)
{
    double share = 0;
    for (size_t i = 0; i < loop->copy_count; i++)
        share += loop->copies[i].work ? loop->copies[i].work->time_share : 0;
    return share;
}

static void add_loops(const cli_build *build, bool is_timed, const cli_verdict *verdict,
                      cli_unguarded_code *code)
{
    for (size_t i = 0; i < verdict->now.loop_count; i++) {
        const cli_tracked_loop *loop = &verdict->now.loops[i];
        bool is_skipped = !cli_has_figure(loop);
        if (verdict->is_guarded[i] || (!is_skipped && (!is_timed || time_of(loop) < HOT_SHARE)))
            continue;
        double share = time_of(loop);
        for (size_t l = 0; is_skipped && is_timed && l < build->source_loop_count; l++) {
            ap_position place = build->source_loops[l].shown->result.position;
            if (place.line == loop->line && strcmp(place.file, loop->file) == 0)
                share += build->source_loops[l].time_share;
        }
        if (!is_timed || share >= HOT_SHARE)
            *AP_ADD(build->arena, *code) = (cli_unguarded){
                loop->function, is_skipped ? loop->copies[0].reason : "a loop that is new",
                (ap_position){loop->file, loop->line, 0}, share};
    }
}

static void add_other_hot_code(const cli_build *build, const cli_timing *timing,
                               cli_unguarded_code *code)
{
    for (size_t i = 0; i < timing->outside_count; i++) {
        const cli_place *place = timing->outside[i];
        bool has_records = place->function && cli_has_function(build, place->function);
        double rest = place->time_share - (has_records ? place->share_in_loops : 0);
        if (rest >= HOT_SHARE)
            *AP_ADD(build->arena, *code) = (cli_unguarded){
                cli_place_name(&timing->places, (uint32_t)(place - timing->places.items)),
                has_records ? "code outside loops" : "it has no records", .time_share = rest};
    }
}

static void add_unknown_callees(const cli_build *build, cli_unguarded_code *code)
{
    ap_arena *arena = build->arena;
    ap_map numbers = {.arena = arena};
    ap_integers callers = {0};
    size_t first = code->count;
    AP_EACH (cost, build->costs)
        AP_EACH (callee, cost->callees) {
            if (callee->known || !(callee->calls > 0) || cost->cold)
                continue;
            const char *name = callee->name ? callee->name : "(function pointers)";
            uint32_t *number = ap_map_slot(&numbers, name, strlen(name));
            if (*number >= callers.count) {
                *number = (uint32_t)callers.count;
                *AP_ADD(arena, callers) = 0;
                *AP_ADD(arena, *code) = (cli_unguarded){name, .place = cost->position};
            }
            callers.items[*number]++;
        }
    for (size_t i = 0; i < callers.count; i++)
        code->items[first + i].why = ap_format(arena, "its cost is not known; called in %s",
                                               ap_counted(arena, callers.items[i], "loop"));
}

static int by_time(const void *left, const void *right)
{
    const cli_unguarded *a = left, *b = right;
    if (a->time_share != b->time_share)
        return a->time_share > b->time_share ? -1 : 1;
    return strcmp(a->name, b->name);
}

cli_unguarded_code cli_find_unguarded(const cli_build *build, const cli_timing *timing,
                                      const cli_verdict *verdict)
{
    cli_unguarded_code code = {0};
    if (!verdict->is_guarded)
        return code;
    if (timing) {
        add_loops(build, true, verdict, &code);
        add_other_hot_code(build, timing, &code);
        if (code.count)
            qsort(code.items, code.count, sizeof(cli_unguarded), by_time);
        return code;
    }
    AP_EACH (gap, build->gaps)
        *AP_ADD(build->arena, code) = (cli_unguarded){
            gap->input, .why = ap_format(build->arena, "no records: %s", gap->reason)};
    add_loops(build, false, verdict, &code);
    add_unknown_callees(build, &code);
    return code;
}
