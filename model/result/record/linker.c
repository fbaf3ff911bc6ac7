#include "result/record/linker.h"

#include "result/driver/source_loops.h"
#include "result/record/replay.h"

#include <string.h>

/* Callees are kept for their next caller, up to about so many instructions. */
enum { CACHED_INSNS = 300000 };

/* One function on one machine. */
typedef struct ap_linked_function {
    ap_linker *linker;
    uint32_t number;
    const ap_replay *unit;
    ap_replay_job replay;
    ap_costing *costing;
} ap_linked_function;

/* The one in the caller's own file; or else the only one of that name in all files. */
static uint32_t definition_of(const ap_record_reader *reader, uint32_t caller, const char *symbol)
{
    uint32_t file = reader->functions.items[caller].file;
    uint64_t key[] = {ap_hash(symbol, strlen(symbol)), file};
    uint32_t found = ap_map_get(&reader->definitions, key, sizeof key);
    if (found == AP_NONE)
        found = ap_map_get(&reader->definitions, key, sizeof *key);
    return found == AP_AMBIGUOUS ? AP_NONE : found;
}

bool ap_gains_by_linking(const ap_record_reader *reader, uint32_t function)
{
    AP_EACH (symbol, reader->functions.items[function].lacking)
        if (definition_of(reader, function, *symbol) != AP_NONE)
            return true;
    return false;
}

static const ap_replay *unit_of(ap_linker *linker, uint32_t function, ap_error *error)
{
    uint32_t unit = linker->reader->functions.items[function].unit;
    uint32_t number = ap_map_get(&linker->unit_numbers, &unit, sizeof unit);
    if (number != AP_NONE)
        return linker->units.items[number];
    ap_replay *replay = AP_NEW(linker->cache, ap_replay, 1);
    if (!ap_start_replay(replay, linker->reader, linker->cache, unit, error))
        return NULL;
    *ap_map_slot(&linker->unit_numbers, &unit, sizeof unit) = (uint32_t)linker->units.count;
    return *AP_ADD(linker->cache, linker->units) = replay;
}

static bool find_callee(void *context, const char *symbol, ap_found_function *found);

/* `machine` is the caller's, or NULL for the function's own. */
static ap_linked_function *linked(ap_linker *linker, uint32_t number, const ap_machine *machine,
                                  ap_error *error)
{
    const ap_replay *unit = unit_of(linker, number, error);
    uint32_t in_unit = linker->reader->functions.items[number].number;
    if (!unit || (!machine && !(machine = ap_machine_of_record(unit, in_unit, error))))
        return NULL;
    uint64_t key[] = {number, (uintptr_t)machine};
    uint32_t known = ap_map_get(&linker->function_numbers, key, sizeof key);
    if (known != AP_NONE)
        return linker->functions.items[known];

    ap_linked_function *function = AP_NEW(linker->cache, ap_linked_function, 1);
    *function = (ap_linked_function){linker, number, .unit = unit};
    ap_replay_job *replay = &function->replay;
    if (!ap_read_record(unit, in_unit, machine, replay, error))
        return NULL;
    replay->job.functions = (ap_function_finder){function, find_callee};
    ap_find_nests(linker->cache, &replay->job, &replay->code);
    function->costing = ap_start_costing(linker->cache, linker->reader->scratch, &replay->job,
                                         &replay->code, machine);
    ap_nests *nests = function->costing->nests;
    if (linker->observe)
        nests->evidence = linker->observe(linker->context, number, nests);
    linker->cached_insns += replay->code.listing.insn_count;
    *ap_map_slot(&linker->function_numbers, key, sizeof key) = (uint32_t)linker->functions.count;
    return *AP_ADD(linker->cache, linker->functions) = function;
}

static bool find_callee(void *context, const char *symbol, ap_found_function *found)
{
    const ap_linked_function *caller = context;
    const ap_record_reader *reader = caller->linker->reader;
    uint64_t key[] = {reader->functions.items[caller->number].unit,
                      ap_map_get(&caller->unit->by_symbol, symbol, strlen(symbol))};
    uint32_t number = ap_map_get(&reader->by_unit_and_number, key, sizeof key);
    if (number == AP_NONE)
        number = definition_of(reader, caller->number, symbol);
    if (number == AP_NONE && caller->linker->find_seen)
        number = caller->linker->find_seen(caller->linker->context, caller->number, symbol);
    if (number == AP_NONE || !found)
        return number != AP_NONE;
    ap_error ignored;
    const ap_linked_function *callee =
        linked(caller->linker, number, caller->replay.machine, &ignored);
    if (!callee || callee->replay.job.isa != caller->replay.job.isa ||
        !callee->replay.code.listing.insn_count)
        return false;
    found->nests = callee->costing->nests;
    return true;
}

void ap_empty_linker(ap_linker *linker)
{
    ap_arena *cache = linker->cache ? linker->cache : ap_arena_child(linker->reader->arena);
    ap_arena_free(cache);
    *linker =
        (ap_linker){linker->reader, linker->observe, linker->find_seen, .context = linker->context};
    linker->cache = linker->unit_numbers.arena = linker->function_numbers.arena = cache;
}

/* For a function that is asked for from outside, when nothing points into the cache. */
static const ap_linked_function *start_with(ap_linker *linker, uint32_t function, ap_error *error)
{
    if (!linker->cache || linker->cached_insns > CACHED_INSNS)
        ap_empty_linker(linker);
    return linked(linker, function, NULL, error);
}

const ap_price *ap_price_of_call(ap_linker *linker, uint32_t function)
{
    ap_error ignored;
    const ap_linked_function *found = start_with(linker, function, &ignored);
    if (!found || !found->replay.code.listing.insn_count)
        return NULL;
    ap_costing *costing = found->costing;
    const ap_forest *forest = costing->nests->forest;
    uint32_t whole = ap_cycle_at_depth(forest, forest->cycle_of[forest->cfg->node_of[0]], 0);
    return ap_count_out(costing->nests, costing->pricing.scratch, whole)
               ? ap_price_of(&costing->pricing, costing->nests, whole)
               : NULL;
}

bool ap_cost_again(ap_linker *linker, uint32_t function, ap_source_loops *loops, ap_error *error)
{
    const ap_linked_function *found = start_with(linker, function, error);
    *loops = (ap_source_loops){0};
    if (found)
        ap_add_source_loops(linker->reader->arena, found->costing, NULL, 0, loops);
    return found;
}
