#include "result/record/replay.h"

#include "machine/load.h"

#include <string.h>
#include <zstd.h>

/* Zstandard packs no tighter. */
enum { LARGEST_RATIO = 32768 };

static const char *keep(const ap_replay *replay, const char *text)
{
    return ap_copy_text(replay->reader->arena, text);
}

static bool read_line(const ap_replay *replay, const char **at, const char *end,
                      ap_members_of *members, void *item, ap_error *error)
{
    const char *newline = memchr(*at, '\n', (size_t)(end - *at));
    json_error_t cause;
    json_t *value = json_loadb(*at, newline ? (size_t)(newline - *at) : 0, 0, &cause);
    if (!value)
        return ap_fail(error, "%s: %s", replay->name, cause.text);
    bool read = ap_members_from_json(replay->arena, replay->name, members, value, item, error);
    json_decref(value);
    *at = newline + 1;
    return read;
}

/* An argument that only a later release knows is passed over. */
static void take_arguments(ap_replay *replay, const ap_unit_record *unit)
{
    ap_arena *scratch = replay->arena;
    ap_error ignored;
    replay->options = ap_default_options();
    AP_EACH (argument, unit->arguments) {
        size_t length = strcspn(*argument, "=");
        ap_set_option(scratch, &replay->options, AP_PLUGIN,
                      ap_copy_string(scratch, *argument, length),
                      (*argument)[length] ? *argument + length + 1 : NULL, &ignored);
    }
    replay->options.threshold = unit->threshold;
    replay->options.follows_callers = replay->reader->follows_callers;
    replay->job.options = &replay->options;
    replay->job.memo = &replay->reader->memo;
    replay->job.views = ap_views_for(&replay->options, true, false);
}

/* Results point into their machine, and a build's units mostly share one. */
static const ap_machine *recorded_machine(ap_record_reader *reader, const ap_unit_record *unit,
                                          ap_error *error)
{
    uint64_t key = ap_hash(unit->machine_file, strlen(unit->machine_file));
    AP_EACH (text, unit->machine_texts)
        key = key * 31 + ap_hash(*text, strlen(*text));
    if (!reader->last_machine || reader->last_machine_key != key) {
        ap_machine_loader loader = {.arena = reader->arena,
                                    .find_shipped = ap_find_shipped_machine,
                                    .isolated = true,
                                    .texts = unit->machine_texts.items,
                                    .text_count = unit->machine_texts.count};
        reader->last_machine = ap_load_machine(&loader, unit->machine_file, error);
        reader->last_machine_key = key;
    }
    return reader->last_machine;
}

static bool take_unit(ap_replay *replay, const ap_unit_record *unit, ap_error *error)
{
    ap_record_reader *reader = replay->reader;
    replay->head = ap_empty_result();
    replay->head.compiler = keep(replay, unit->compiler);
    replay->head.unit = keep(replay, unit->unit);
    replay->head.directory = keep(replay, unit->directory);
    take_arguments(replay, unit);
    if (!(replay->job.isa = ap_isa_by_name(unit->isa)))
        return ap_fail(error, "%s: unknown instruction set '%.40s'", replay->name, unit->isa);
    if (unit->likwid_group &&
        !(replay->job.group = ap_parse_likwid_group(replay->arena, replay->name, unit->likwid_group,
                                                    strlen(unit->likwid_group), error)))
        return false;
    replay->machine = reader->machine;
    return replay->machine || !unit->machine_file ||
           (replay->machine = recorded_machine(reader, unit, error));
}

static bool read_content(ap_replay *replay, const char *content, size_t length, ap_error *error)
{
    ap_arena *scratch = replay->arena;
    const char *at = content, *end = content + length;
    ap_unit_record unit = {0};
    if (!read_line(replay, &at, end, ap_unit_record_members, &unit, error))
        return false;
    while (at < end && *at != '\n')
        if (!read_line(replay, &at, end, ap_function_record_members,
                       AP_ADD(scratch, replay->functions), error))
            return false;
    at += at < end;
    replay->texts = AP_NEW(scratch, const char *, replay->functions.count);
    replay->by_symbol = (ap_map){.arena = scratch};
    for (size_t i = 0; i < replay->functions.count; i++) {
        const char *symbol = replay->functions.items[i].symbol;
        *ap_map_slot(&replay->by_symbol, symbol, strlen(symbol)) = (uint32_t)i;
        if (replay->functions.items[i].length > (size_t)(end - at))
            return ap_fail(error, "%s: a function's text is cut short", replay->name);
        replay->texts[i] = at;
        at += replay->functions.items[i].length;
    }
    return take_unit(replay, &unit, error);
}

bool ap_start_replay(ap_replay *replay, ap_record_reader *reader, ap_arena *arena, uint32_t unit,
                     ap_error *error)
{
    const ap_packed_unit *packed = &reader->units.items[unit];
    *replay = (ap_replay){reader, arena, packed->name, .unit = unit};
    size_t room = AP_MIN(packed->unpacked_length, LARGEST_RATIO * packed->length);
    char *content = AP_NEW_UNSET(arena, char, room);
    size_t length = ZSTD_decompress(content, room, packed->bytes, packed->length);
    return ZSTD_isError(length) ? ap_fail(error, "%s: %s", replay->name, ZSTD_getErrorName(length))
                                : read_content(replay, content, length, error);
}

static uint32_t item_or_zero(ap_integers list, size_t index)
{
    return index < list.count ? list.items[index] : 0;
}

static void restore_origins(void *context, ap_arena *arena, ap_listing *listing)
{
    const ap_function_record *record = ((const ap_replay_job *)context)->record;
    ap_origin *origins = AP_NEW(arena, ap_origin, listing->insn_count);
    for (size_t i = 0; i < listing->insn_count; i++) {
        uint32_t facts = item_or_zero(record->facts_of, i) - 1;
        uint32_t place = item_or_zero(record->place_of, i) - 1;
        uint32_t file = item_or_zero(record->in_file, place) - 1;
        origins[i] =
            facts < record->facts.count ? record->facts.items[facts] : (ap_origin){.taken = -1};
        origins[i].file = file < record->files.count ? record->files.items[file] : NULL;
        origins[i].line = item_or_zero(record->lines, place);
        origins[i].column = item_or_zero(record->columns, place);
        listing->insns[i].origin = &origins[i];
    }
}

static bool restore_hints(void *context, const ap_listing *listing, const ap_loop *loop,
                          ap_loop_hints *hints)
{
    (void)listing;
    const ap_replay_job *compiler = context;
    uint32_t index = ap_map_get(&compiler->loops, &loop->blocks[0].first, sizeof(uint32_t));
    if (index != AP_NONE)
        *hints = compiler->record->loops.items[index].hints;
    return index != AP_NONE;
}

const ap_machine *ap_machine_of_record(const ap_replay *replay, uint32_t number, ap_error *error)
{
    const char *cpu = replay->functions.items[number].cpu;
    const ap_machine *machine = replay->machine;
    ap_error cause;
    if (!machine && !(machine = ap_find_shipped_machine(cpu ? cpu : "", &cause)))
        ap_fail(error, "%s: %s", replay->name, cause.message);
    return machine;
}

bool ap_read_record(const ap_replay *replay, uint32_t number, const ap_machine *machine,
                    ap_replay_job *job, ap_error *error)
{
    const ap_function_record *record = &replay->functions.items[number];
    *job = (ap_replay_job){record,
                           {.arena = replay->arena},
                           machine,
                           {job, restore_origins, restore_hints, NULL},
                           .job = replay->job};
    for (uint32_t i = 0; i < record->loops.count; i++)
        *ap_map_slot(&job->loops, &record->loops.items[i].first, sizeof(uint32_t)) = i;
    job->job.name = replay->name;
    job->job.text = replay->texts[number];
    job->job.length = record->length;
    job->job.syntax = record->syntax;
    job->job.compiler = &job->compiler;
    job->job.machines = (ap_machines){&job->machine, 1};
    job->job.cpu_note = replay->reader->machine ? NULL : record->cpu_note;
    job->job.vector_bits = record->vector_bits <= 4096 ? record->vector_bits : 0;
    return ap_read_code(replay->arena, &job->job, &job->code, error);
}

typedef struct callee_search {
    const ap_replay *replay;
    ap_strings lacking;
} callee_search;

static bool find_function(void *context, const char *symbol, ap_found_function *found)
{
    callee_search *search = context;
    const ap_replay *replay = search->replay;
    uint32_t number = ap_map_get(&replay->by_symbol, symbol, strlen(symbol));
    if (number == AP_NONE)
        *AP_ADD(replay->arena, search->lacking) = symbol;
    else if (found)
        *found = (ap_found_function){replay->texts[number],
                                     .length = replay->functions.items[number].length};
    return number != AP_NONE;
}

static bool predict_again(const ap_replay *replay, ap_replayed_function *function, ap_error *error)
{
    ap_arena *arena = replay->reader->arena;
    const ap_machine *machine = ap_machine_of_record(replay, function->number, error);
    callee_search search = {.replay = replay};
    ap_replay_job job;
    if (!machine || !ap_read_record(replay, function->number, machine, &job, error))
        return false;
    job.job.functions = (ap_function_finder){&search, find_function};
    ap_predict_code(arena, replay->arena, &job.job, &job.code, &function->result.result);
    AP_EACH (symbol, search.lacking)
        *AP_ADD(arena, function->lacking) = keep(replay, *symbol);
    return true;
}

bool ap_replay_function(const ap_replay *replay, uint32_t number, ap_replayed_function *function,
                        ap_error *error)
{
    if (number >= replay->functions.count)
        return ap_fail(error, "%s: it has the address of a function that it lacks", replay->name);
    const ap_function_record *record = &replay->functions.items[number];
    ap_integers boundaries = record->boundaries;
    boundaries.items =
        ap_duplicate(replay->reader->arena, boundaries.items, boundaries.count, sizeof(uint32_t));
    *function = (ap_replayed_function){
        .result = {.symbol = keep(replay, record->symbol),
                   .file = keep(replay, record->file),
                   .result = replay->head},
        .boundaries = boundaries,
        .unit = replay->unit,
        .number = number,
        .linkage = record->linkage,
    };
    ap_arena_mark mark = ap_arena_here(replay->arena);
    bool done = !record->loops.count || predict_again(replay, function, error);
    ap_arena_rewind(replay->arena, mark);
    return done;
}
