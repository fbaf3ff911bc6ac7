#include "project/advice/whole_calls.h"

#include "result/record/replay.h"
#include "support/demangle.h"

#include <math.h>
#include <string.h>

/* Both forms do the same work only if none of it is a guess. Misses are costed in loops alone. */
static bool has_known_work(const cli_nest_instance *instance)
{
    return !instance->open_trips && !instance->callees && instance->outermost_loops == 1 &&
           fabs(instance->entries - 1) < 0.01 && !(instance->memory_cycles > 0);
}

/* By the stem of its symbol; AP_AMBIGUOUS for one that has clones. */
static ap_map number_functions(const cli_build *build)
{
    ap_map numbers = {.arena = build->arena};
    for (uint32_t f = 0; f < build->records.functions.count; f++) {
        const char *symbol = build->records.functions.items[f].result.symbol;
        if (!symbol)
            continue;
        uint32_t *number = ap_map_slot(&numbers, symbol, ap_stem_length(symbol));
        *number = *number == AP_NONE ? f : AP_AMBIGUOUS;
    }
    return numbers;
}

/* 0 unless all of the function is straight-line code that can be counted. */
static double cycles_without_loops(ap_linker *linker, uint32_t function)
{
    if (function >= linker->reader->functions.count ||
        linker->reader->functions.items[function].result.result.loops.count)
        return 0;
    const ap_price *price = ap_price_of_call(linker, function);
    return price && !price->unknown && isfinite(price->above) && !(price->parts.calls > 0)
               ? ap_expected_of(price).cycles
               : 0;
}

/* Of the cycles of all nests in its function; 1 where the work of another is not known. */
static double share_of_function(const cli_nests *nests, const cli_nest_instance *own)
{
    double cycles = 0;
    AP_EACH (nest, *nests)
        AP_EACH (instance, nest->instances) {
            if (strcmp(instance->symbol, own->symbol) != 0)
                continue;
            if (!has_known_work(instance))
                return 1;
            cycles += instance->times.cycles;
        }
    return own->times.cycles / cycles;
}

void cli_add_unrolled_instances(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                                cli_nest_instances *instances)
{
    ap_linker linker = {.reader = &build->records};
    ap_map numbers = number_functions(build);
    for (size_t n = 0; n < nests->count; n++)
        AP_EACH (before, nests->items[n].instances) {
            uint32_t function = ap_map_get(&numbers, before->symbol, strlen(before->symbol));
            double cycles = has_known_work(before) ? cycles_without_loops(&linker, function) : 0;
            if (!(cycles > 0))
                continue;
            /* An edit of one nest must not pass for a gain of another. */
            cycles *= trial->files.count ? 1 : share_of_function(nests, before);
            /* The same data still has to come, where the nest waited for it. */
            double waited =
                before->times.from_memory > before->times.cycles ? before->times.from_memory : 0;
            *AP_ADD(build->arena, instances[n]) = (cli_nest_instance){
                .symbol = before->symbol,
                .times = {cycles, fmax(cycles, waited)},
                .has_outermost = true,
            };
        }
}

/* Its set-up and its remainder count, and the core overlaps one run of it with the next. */
static bool is_short(const cli_nest_instance *instance)
{
    enum { FEW_ITERATIONS = 64 };
    double iterations = 0;
    AP_EACH (loop, instance->loops)
        iterations += loop->is_leaf ? loop->iterations : 0;
    return !instance->has_loose_trips && iterations <= FEW_ITERATIONS * instance->entries;
}

void cli_price_calls(const cli_nests *nests, cli_build *build, const ap_machine *machine,
                     cli_nest_instances *instances)
{
    ap_linker linker = {.reader = &build->records};
    ap_map numbers = number_functions(build);
    /* A long nest would hide the others in its function's time. */
    AP_EACH (nest, *nests)
        AP_EACH (before, nest->instances)
            if (!is_short(before))
                *ap_map_slot(&numbers, before->symbol, strlen(before->symbol)) = AP_NONE;
    for (size_t n = 0; n < nests->count; n++)
        AP_EACH (own, instances[n]) {
            uint32_t function = ap_map_get(&numbers, own->symbol, strlen(own->symbol));
            const ap_price *price = function < build->records.functions.count
                                        ? ap_price_of_call(&linker, function)
                                        : NULL;
            if (!price)
                continue;
            double other_calls = own->callees ? 0 : price->parts.calls;
            own->call_cycles =
                fmax(ap_expected_of(price).cycles - other_calls, machine->core.call_and_return);
        }
}
