#include "project/profile/places.h"
#include "support/file.h"
#include "support/demangle.h"

#include <string.h>

static cli_loaded_module *module_slot(cli_places *places, uint32_t module)
{
    while (places->module_count <= module)
        *AP_APPEND(places->build->arena, places->modules, places->module_count) =
            (cli_loaded_module){0};
    return &places->modules[module];
}

void cli_set_module_file(cli_places *places, uint32_t module, const cli_binary *binary,
                         uint64_t bias)
{
    *module_slot(places, module) = (cli_loaded_module){binary, bias, true};
}

bool cli_find_bias(const cli_module *module, const cli_binary *binary, uint64_t *bias,
                   ap_error *error)
{
    bool known = !binary->movable;
    *bias = 0;
    for (size_t i = 0; i < module->anchor_count; i++) {
        const cli_symbol *symbol = cli_only_symbol_named(binary, module->anchors[i].symbol);
        if (!symbol)
            continue;
        uint64_t shift = module->anchors[i].address - symbol->start;
        if ((known && shift != *bias) || shift % 4096)
            return ap_fail(error, "the profile is of another build of %s: '%s' has moved",
                           binary->path, symbol->name);
        *bias = shift;
        known = true;
    }
    return known || ap_fail(error,
                            "the profile does not say where %s was loaded; "
                            "run 'perf script --show-mmap-events'",
                            binary->path);
}

cli_loaded_module *cli_loaded(cli_places *places, uint32_t module)
{
    cli_loaded_module *loaded = module_slot(places, module);
    if (loaded->searched)
        return loaded;
    loaded->searched = true;
    const cli_module *wanted = &places->profile->modules[module];
    const cli_binary *found = cli_find_binary(places->build, wanted->path, places->reads_records);
    ap_error ignored;
    if (found && (!wanted->identity || cli_same_identity(wanted->identity, found->identity)) &&
        (!wanted->unplaced || cli_find_bias(wanted, found, &loaded->bias, &ignored)))
        loaded->binary = found;
    return loaded;
}

uint64_t cli_address_in_binary(cli_places *places, uint32_t module, uint64_t offset)
{
    const cli_loaded_module *loaded = cli_loaded(places, module);
    if (!loaded->binary || offset == UINT64_MAX)
        return UINT64_MAX;
    return places->profile->modules[module].unplaced ? offset - loaded->bias
                                                     : cli_address_of(loaded->binary, offset);
}

cli_spot cli_spot_at(cli_places *places, uint32_t module, uint64_t offset)
{
    const cli_binary *binary = cli_loaded(places, module)->binary;
    if (!binary)
        return (cli_spot){0};
    uint64_t address = cli_address_in_binary(places, module, offset);
    const cli_symbol *symbol = cli_symbol_at(binary, address);
    return (cli_spot){address, cli_range_at(binary, address), symbol ? symbol->name : NULL};
}

const cli_range *cli_range_of(cli_places *places, const cli_sample *sample)
{
    const cli_binary *binary = cli_loaded(places, sample->module)->binary;
    return binary
               ? cli_range_at(binary, cli_address_in_binary(places, sample->module, sample->offset))
               : NULL;
}

static uint64_t hash_of(const char *text)
{
    return text ? ap_hash(text, strlen(text)) : 0;
}

uint32_t cli_place_of(cli_places *places, const cli_sample *sample)
{
    const cli_range *range = cli_range_of(places, sample);
    cli_place place = {.loop = range ? range->loop : AP_NONE};
    if (place.loop == AP_NONE) {
        const cli_binary *binary = cli_loaded(places, sample->module)->binary;
        const cli_module *module = &places->profile->modules[sample->module];
        const char *function = cli_spot_at(places, sample->module, sample->offset).function;
        place.function = function ? function : module->function;
        place.module = module->function && binary ? binary->path : module->path;
    }
    uint64_t key[] = {place.loop, hash_of(place.function), hash_of(place.module)};
    places->numbers.arena = places->build->arena;
    uint32_t *number = ap_map_slot(&places->numbers, key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)places->count;
        place.function = ap_demangle(places->build->arena, place.function);
        *AP_APPEND(places->build->arena, places->items, places->count) = place;
    }
    return *number;
}

bool cli_add_window_to_phases(cli_places *places, const cli_window *window, cli_phases *phases)
{
    if (window->count > places->share_capacity) {
        places->share_capacity = 2 * window->count;
        places->shares = AP_NEW(places->build->arena, cli_share, places->share_capacity);
    }
    for (size_t i = 0; i < window->count; i++) {
        const cli_sample *sample = &places->profile->samples[window->first + i];
        places->shares[i] = (cli_share){cli_place_of(places, sample), sample->count};
    }
    return cli_add_to_phases(phases, window->start, window->end, places->shares, window->count);
}

const char *cli_place_name(const cli_places *places, uint32_t place)
{
    const cli_place *at = &places->items[place];
    ap_arena *arena = places->build->arena;
    if (at->loop == AP_NONE)
        return ap_format(arena, "%s [%s]", at->function ? at->function : "unnamed code",
                         ap_base_name(at->module));
    const cli_loop *loop = &places->build->loops[at->loop];
    return ap_format(arena, "%s (%s:%u)", loop->function, ap_base_name(loop->result.position.file),
                     loop->result.position.line);
}

const char *cli_describe_mix(const cli_places *places, const cli_mix *mix)
{
    cli_share largest[3];
    size_t count = cli_largest_shares(mix, largest, AP_COUNT(largest));
    ap_text text = {.arena = places->build->arena};
    for (size_t i = 0; i < count && (i == 0 || largest[i].samples >= 0.05 * mix->samples); i++)
        ap_text_printf(&text, "%s%s %.0f%%", i ? ", " : "",
                       cli_place_name(places, largest[i].place),
                       100 * largest[i].samples / mix->samples);
    return ap_text_string(&text);
}
