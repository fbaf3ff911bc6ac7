#include "project/advice/instances.h"

#include "analysis/nest/nest.h"
#include "project/advice/gains.h"
#include "project/advice/whole_calls.h"
#include "support/demangle.h"

#include <string.h>

/* GCC may guess at a few trips, but an inner loop's gain is that of its steady state. */
static double assumed_trips_of(const cli_build *build, const ap_source_loop_result *loop)
{
    enum { FEW_TRIPS = 16 };
    bool is_passed = false, may_be_long = false;
    AP_EACH (copy, loop->copies) {
        const ap_loop_hints *hints = build->loops[*copy].hints;
        is_passed |= hints->passed_trips > 0;
        may_be_long |= hints->role == AP_MAIN_BODY &&
                       (!hints->trip_limit || hints->trip_limit >= AP_ASSUMED_TRIPS);
    }
    if (!isnan(loop->trips))
        return is_passed && !loop->has_trips_of_run ? loop->trips : NAN;
    return may_be_long && loop->assumed_trips <= FEW_TRIPS ? AP_ASSUMED_TRIPS : loop->assumed_trips;
}

cli_loop_work *cli_count_out_loops(const cli_build *build, const cli_trial *trial)
{
    cli_loop_work *all = AP_NEW(build->arena, cli_loop_work, build->costs.count);
    for (size_t i = 0; i < build->costs.count; i++) {
        const ap_source_loop_result *loop = &build->costs.items[i];
        cli_loop_work *parent =
            loop->parent < i ? &all[loop->parent] : &(cli_loop_work){.iterations = 1};
        const char *path = cli_path_in_trial(build->arena, loop->position.file);
        double iterations = parent->iterations * loop->entries * loop->assumed_trips;
        double cycles = loop->expected.cycles;
        size_t levels = loop->by_level.count;
        double from_memory = levels ? loop->by_level.items[levels - 1].cycles : cycles;
        all[i] = (cli_loop_work){
            .path = path,
            .line = cli_line_before_edits(trial, path, loop->position.line),
            .iterations = iterations,
            .trips = loop->assumed_trips,
            .times = {iterations * cycles, iterations * from_memory},
            .own_dispatch = iterations * loop->around,
            .is_leaf = loop->copies.count > 0,
            .assumed_trips = assumed_trips_of(build, loop),
        };
        parent->inner_entries += parent->iterations * loop->entries;
    }
    return all;
}

static cli_nest_instance *instance_in(ap_arena *arena, cli_nest_instances *instances,
                                      const char *symbol)
{
    symbol = ap_copy_string(arena, symbol, ap_stem_length(symbol));
    AP_EACH (instance, *instances)
        if (strcmp(instance->symbol, symbol) == 0)
            return instance;
    cli_nest_instance *added = AP_ADD(arena, *instances);
    added->symbol = symbol;
    return added;
}

/*
 * What an iteration is charged beyond its expected cycles, so that no gain rests on luck with the
 * data: branches are predicted, and a vector loop does not get to skip its masked stores.
 */
static double caution_for(const cli_build *build, const ap_source_loop_result *loop)
{
    double cycles = loop->branches_on_data ? -loop->parts.branches : 0;
    AP_EACH (copy, loop->copies) {
        const ap_loop_result *emitted = &build->loops[*copy].result;
        const ap_loop_hints *hints = ap_hints_of(emitted);
        if (hints->role == AP_MAIN_BODY && hints->vectorised && emitted->path_count > 1 &&
            emitted->source_iterations)
            return cycles + fmax(emitted->range.slowest / emitted->source_iterations -
                                     loop->parts.core - loop->parts.memory,
                                 0);
    }
    return cycles;
}

static double mitigation_for(const cli_build *build, const ap_source_loop_result *loop)
{
    double cycles = 0;
    AP_EACH (copy, loop->copies) {
        const ap_loop_result *emitted = &build->loops[*copy].result;
        if (ap_hints_of(emitted)->role == AP_MAIN_BODY)
            cycles = fmax(cycles, (emitted->mitigated_gathers - emitted->cycles) /
                                      AP_MAX(emitted->source_iterations, 1U));
    }
    return cycles;
}

static bool is_costed_at_bound(const cli_build *build, const ap_source_loop_result *loop)
{
    AP_EACH (copy, loop->copies) {
        const ap_loop_hints *hints = build->loops[*copy].hints;
        if (hints->role == AP_MAIN_BODY)
            return hints->trip_limit && round(loop->assumed_trips) >= hints->trip_limit;
    }
    return false;
}

/* `around` is NULL for the top of a nest. */
static void add_to_instance(const cli_build *build, cli_nest_instance *instance,
                            const ap_source_loop_result *loop, const cli_loop_work *work,
                            const cli_loop_work *around)
{
    cli_loop_work *own = AP_ADD(build->arena, instance->loops);
    double entries = work->iterations / work->trips;
    *own = *work;
    own->is_timed_whole = !work->holds_long_loops && (!around || around->holds_long_loops);
    if (around) {
        own->line_around = around->line;
        own->entering = fmax(around->own_dispatch * entries / around->inner_entries, 0);
    } else {
        instance->entries += entries;
        instance->outermost_loops++;
        instance->memory_cycles += work->iterations * loop->parts.memory;
        cli_add_times(&instance->times, work->times, 1);
    }
    if (work->is_leaf) {
        double caution = caution_for(build, loop);
        cli_times added = {caution, caution, mitigation_for(build, loop)};
        cli_add_times(&instance->times, added, work->iterations);
        cli_add_times(&own->times, added, work->iterations);
        instance->leaf_cycles += own->times.cycles;
    }
    instance->share += work->share;
    instance->open_trips += isnan(loop->trips) || loop->has_trips_of_run;
    instance->has_loose_trips |=
        loop->has_trips_of_run || (isnan(loop->trips) && !is_costed_at_bound(build, loop));
    instance->callees += (unsigned)loop->callees.count;
    AP_EACH (callee, loop->callees) {
        instance->unknown_callees += !callee->known && callee->calls > 0;
        instance->calls_libmvec |= callee->name && strncmp(callee->name, "_ZGV", 4) == 0;
    }
}

static uint32_t nest_at(const cli_nests *nests, const char *path, uint32_t line)
{
    uint32_t found = AP_NONE;
    for (uint32_t n = 0; n < nests->count; n++) {
        const cli_nest *nest = &nests->items[n];
        /* A lambda's nest may lie within another. */
        if (line >= nest->first_line && line <= nest->last_line && !strcmp(path, nest->path) &&
            (found == AP_NONE || nest->first_line > nests->items[found].first_line))
            found = n;
    }
    return found;
}

/* In the loop's own nest, or AP_NONE. A library's loop, or one without a place, may lie between. */
static uint32_t nearest_around(const ap_source_loops *loops, const uint32_t *nest_of, size_t loop)
{
    for (size_t at = loop; loops->items[at].parent < at;) {
        at = loops->items[at].parent;
        if (nest_of[at] == nest_of[loop])
            return (uint32_t)at;
    }
    return AP_NONE;
}

cli_nest_instances *cli_find_instances(const cli_nests *nests, const cli_build *build,
                                       const cli_loop_work *work)
{
    ap_arena *arena = build->arena;
    cli_nest_instances *all = AP_NEW(arena, cli_nest_instances, nests->count);
    uint32_t *nest_of = AP_NEW(arena, uint32_t, build->costs.count);
    for (size_t i = 0; i < build->costs.count; i++) {
        const ap_source_loop_result *loop = &build->costs.items[i];
        uint32_t n = nest_of[i] = nest_at(nests, work[i].path, work[i].line);
        if (n == AP_NONE || !isfinite(work[i].times.cycles))
            continue;
        cli_nest_instance *instance = instance_in(arena, &all[n], loop->symbol);
        /* Fortran places a loop with a simd directive at a line of its body. */
        instance->has_outermost |=
            work[i].line <= nests->items[n].first_line || nests->items[n].loop_lines.count == 1;
        uint32_t around = nearest_around(&build->costs, nest_of, i);
        add_to_instance(build, instance, loop, &work[i], around == AP_NONE ? NULL : &work[around]);
    }
    return all;
}

void cli_measure_gains(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                       cli_gain *gains)
{
    cli_nest_instances *instances =
        cli_find_instances(nests, build, cli_count_out_loops(build, trial));
    cli_add_unrolled_instances(nests, trial, build, instances);
    cli_price_calls(nests, build, build->records.machine, instances);
    for (size_t n = 0; n < nests->count; n++)
        gains[n] = cli_gain_between(build->arena, &nests->items[n].instances, &instances[n]);
}
