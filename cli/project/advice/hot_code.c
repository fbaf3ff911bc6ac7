#include "project/advice/hot_code.h"

#include "support/demangle.h"
#include "project/profile/nest_times.h"

typedef struct place_key {
    uint64_t function, line;
} place_key;

static place_key key_of(const char *symbol, uint32_t line)
{
    return (place_key){ap_hash(symbol, ap_stem_length(symbol)), line};
}

static cli_hot_share *share_at(ap_arena *arena, cli_hot_code *hot, place_key key)
{
    uint32_t *slot = ap_map_slot(&hot->by_place, &key, sizeof key);
    if (*slot >= hot->shares.count) {
        *slot = (uint32_t)hot->shares.count;
        AP_ADD(arena, hot->shares);
    }
    return &hot->shares.items[*slot];
}

static void take_source_loops(ap_arena *arena, const cli_build *build, cli_hot_code *hot)
{
    AP_EACH (cost, build->costs) {
        if (!cost->run || !(cost->run->own_share > 0))
            continue;
        cli_hot_share *share = share_at(arena, hot, key_of(cost->symbol, cost->position.line));
        share->own += cost->run->own_share;
        AP_EACH (callee, cost->run->callees) {
            share->own -= callee->share;
            share->under_calls += callee->share;
        }
    }
}

/* Fails where most of the run lies in a file that cannot be read any more. */
static bool take_unrecorded_functions(cli_places *places, cli_hot_code *hot, ap_error *error)
{
    const cli_profile *profile = places->profile;
    double total = cli_total_weight(profile), lost = 0;
    const char *missing = NULL;
    for (size_t i = 0; i < profile->sample_count; i++) {
        const cli_sample *sample = &profile->samples[i];
        const cli_module *module = &profile->modules[sample->module];
        const char *function = cli_spot_at(places, sample->module, sample->offset).function;
        function = function ? function : module->function;
        if (!cli_loaded(places, sample->module)->binary && !function && *module->path == '/') {
            missing = module->path;
            lost += sample->weight;
        }
        if (function && !cli_has_function(places->build, function))
            share_at(places->build->arena, hot, key_of(function, 0))->own += sample->weight / total;
    }
    return lost <= total / 2 ||
           ap_fail(error, "%s is a profile of %s, which is gone or has been built again",
                   profile->name, missing);
}

bool cli_read_hot_code(ap_arena *arena, const char *path, cli_hot_code *hot, ap_error *error)
{
    cli_profile profile = {.arena = arena};
    if (!cli_read_profile(&profile, path, error))
        return false;
    cli_build build = cli_empty_build(arena, "/");
    cli_places places = {.build = &build, .profile = &profile, .reads_records = true};
    *hot = (cli_hot_code){.by_place.arena = arena};
    for (uint32_t module = 0; module < profile.module_count; module++)
        cli_loaded(&places, module);
    for (size_t i = 0; i < profile.sample_count; i++)
        hot->samples += profile.samples[i].count;
    cli_time_nests(&places);
    take_source_loops(arena, &build, hot);
    return take_unrecorded_functions(&places, hot, error);
}

uint32_t cli_hot_place(const cli_hot_code *hot, const char *symbol, uint32_t line)
{
    place_key key = key_of(symbol, line);
    return ap_map_get(&hot->by_place, &key, sizeof key);
}
