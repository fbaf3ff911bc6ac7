/* Gathers the copies of each source loop, and weighs their prices by their iterations. */
#include "result/driver/source_loops.h"

#include "support/demangle.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* The weight of a copy that is not expected to run, which still has a figure if no other runs. */
#define UNLIKELY 1e-9

typedef struct gathered {
    ap_source_loop_result result;
    uint32_t main; /* the cycle that runs the most of its iterations */
    double main_iterations;
    /* For a call of the function. */
    double iterations, entries, housekeeping_passes;
    ap_price price;
    bool lacks_trips;
} gathered;

static uint32_t cycle_of(const ap_code *code, const ap_loop *loop)
{
    const ap_forest *forest = &code->forest;
    if (!loop->block_count || !forest->cfg)
        return AP_NONE;
    uint32_t node = forest->cfg->node_of[loop->blocks[0].first], cycle = forest->cycle_of[node];
    bool is_whole = forest->cycles[cycle].header == node &&
                    forest->cfg->nodes[node].first == loop->blocks[0].first;
    bool is_outer = !loop->path_count;
    return forest->cycles[cycle].depth && (is_outer || (is_whole && loop->label)) ? cycle : AP_NONE;
}

static void take_hints(ap_costing *costing, const ap_selected_loop *selected)
{
    uint32_t cycle = cycle_of(costing->code, selected->loop);
    if (cycle == AP_NONE)
        return;
    const ap_loop_hints *hints = selected->hints;
    unsigned bits = ap_scalable_bits(costing->pricing.machine, &costing->pricing.settings);
    ap_nest_loop *loop = &costing->nests->loops[cycle];
    loop->hints = hints;
    loop->emitted = selected->loop->path_count ? selected->loop : NULL;
    if (hints && hints->source_iterations)
        loop->iterations =
            hints->source_iterations * (hints->scalable ? AP_MAX(bits / 128, 1U) : 1);
}

ap_costing *ap_start_costing(ap_arena *scratch, ap_arena *passing, const ap_job *job,
                             const ap_code *code, const ap_machine *machine)
{
    ap_costing *costing = AP_NEW(scratch, ap_costing, 1);
    *costing = (ap_costing){
        .job = job,
        .code = code,
        .pricing = {scratch, passing, machine, ap_settings_of(job), .clock = job->options->clock},
        .nests = ap_start_nests(scratch, &code->forest, job->options->trips, &costing->callees),
        .callees.finder = job->functions,
    };
    costing->pricing.settings.iterations = 0;
    costing->nests->follows_callers = job->options->follows_callers;
    AP_EACH (selected, code->selected)
        take_hints(costing, selected);
    AP_EACH (selected, code->outer)
        take_hints(costing, selected);
    return costing;
}

static ap_source_loop_result named_loop(ap_arena *arena, const ap_costing *costing, uint32_t cycle)
{
    const ap_loop_hints *hints = costing->nests->loops[cycle].hints;
    const ap_loop *emitted = costing->nests->loops[cycle].emitted;
    ap_loop own =
        emitted ? *emitted : ap_own_blocks(costing->pricing.arena, costing->nests->forest, cycle);
    ap_source_loop_result loop = {
        .symbol = ap_copy_text(arena, own.function),
        .position = hints ? hints->position
                          : ap_place_of_loop(&costing->code->listing, costing->job->name, &own),
        .written_in = hints ? ap_copy_text(arena, hints->written_in) : NULL,
        .cpu = costing->pricing.machine->name,
        .parent = AP_NONE,
    };
    loop.function = hints && hints->function ? ap_copy_text(arena, hints->function)
                                             : ap_demangle(arena, loop.symbol);
    loop.position.file = ap_copy_text(arena, loop.position.file);
    return loop;
}

/* Copies have the same statement, came by the same calls, and lie in copies of the same loop. */
static const char *key_of(const ap_costing *costing, uint32_t cycle, uint32_t parent)
{
    const ap_loop_hints *hints = costing->nests->loops[cycle].hints;
    ap_text key = {.arena = costing->pricing.arena};
    if (!hints)
        return ap_format(key.arena, "%u", cycle);
    ap_text_printf(&key, "%u %s:%u:%u", parent, hints->position.file ? hints->position.file : "",
                   hints->position.line, hints->position.column);
    ap_text_printf(&key, " %" PRIx64, hints->in_library ? 0 : hints->spelling);
    AP_EACH (call, hints->inlining)
        ap_text_printf(&key, " %u:%u", call->position.line, call->position.column);
    return ap_text_string(&key);
}

static void add_price(ap_price *sum, const ap_price *price, double times, double overlap)
{
    sum->parts.core += times * price->parts.core * overlap;
    sum->parts.calls += times * price->parts.calls;
    sum->parts.branches += times * price->parts.branches;
    sum->parts.memory += times * price->parts.memory;
    sum->least += times * price->least;
    sum->misplaced += times * price->misplaced;
    double beyond_core = ap_total_of(price->parts) - price->parts.core;
    sum->below +=
        times * (price->below * overlap + fmin(price->below, beyond_core) * (1 - overlap));
    sum->above += times * (price->above + price->parts.core * (1 - overlap));
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++)
        sum->memory_if[level] += times * price->memory_if[level];
}

/* The part of the loop in which most of its iterations run. */
static uint32_t busiest_part(const ap_nests *nests, uint32_t cycle)
{
    AP_EACH_CHILD (child, nests->forest, cycle)
        if (ap_is_part_of_parent(nests, child) && ap_passes_in_parent(&nests->loops[child]) >= 1)
            return busiest_part(nests, child);
    return cycle;
}

static bool is_cold(const ap_nests *nests, uint32_t cycle)
{
    const ap_loop_hints *hints = nests->loops[cycle].hints;
    bool is_expected = true;
    for (uint32_t c = cycle; nests->forest->cycles[c].depth; c = nests->forest->cycles[c].parent)
        is_expected &= nests->loops[c].as_member.is_expected ||
                       ap_role_of_copy(&nests->loops[c]) != AP_MAIN_BODY;
    return !is_expected || (hints && hints->cold);
}

/* The runs of the source loop that one run of this copy does at once. */
static double lanes_around(const ap_nests *nests, uint32_t cycle)
{
    return fmin(nests->loops[nests->forest->cycles[cycle].parent].iterations,
                nests->loops[cycle].iterations);
}

/* `entries` are for a call of the function. */
static void add_copy(ap_costing *costing, gathered *all, uint32_t cycle, double entries,
                     double overlap)
{
    const ap_nest_loop *loop = &costing->nests->loops[cycle];
    double passes = entries * loop->passes;
    bool is_housekeeping = loop->hints && loop->hints->is_housekeeping;
    double iterations = is_housekeeping
                            ? passes * UNLIKELY
                            : passes * loop->iterations * ap_rounds_of(costing->nests, cycle);
    add_price(&all->price, ap_price_of(&costing->pricing, costing->nests, cycle), passes, overlap);
    all->price.above += entries * ap_most_cycles_of_exit(&costing->pricing, costing->nests, cycle);
    all->iterations += iterations;
    all->housekeeping_passes += is_housekeeping ? passes : 0;
    if (iterations > all->main_iterations) {
        all->main = cycle;
        all->main_iterations = iterations;
    }
    if (ap_role_of_copy(loop) != AP_REMAINDER && !is_housekeeping) {
        all->entries += entries * lanes_around(costing->nests, cycle);
        all->lacks_trips |=
            !ap_knows_trips(loop) || (loop->hints && !loop->hints->source_iterations);
    }
}

static void finish(ap_arena *arena, ap_costing *costing, gathered *all, const gathered *parent)
{
    ap_source_loop_result *result = &all->result;
    const ap_nests *nests = costing->nests;
    const ap_nest_loop *main = &nests->loops[all->main];
    double entries = all->entries > 0 ? all->entries
                                      : lanes_around(nests, all->main) * all->main_iterations /
                                            (main->passes * main->iterations);
    /* Housekeeping is charged to the real iterations, unless hardly any of those run. */
    ap_price each = {0};
    add_price(&each, &all->price, 1 / fmax(all->iterations, all->housekeeping_passes), 1);
    result->parts = each.parts;
    result->expected = ap_expected_of(&each);
    result->assumed_trips = all->iterations / entries;
    result->trips = all->lacks_trips || !(all->entries > 0) ? NAN : result->assumed_trips;
    if (nests->evidence.counts && nests->evidence.counts[all->main].trips > 0) {
        result->trips = result->assumed_trips = nests->evidence.counts[all->main].trips;
        result->has_trips_of_run = main->source != AP_TRIPS_COUNTED;
    }
    result->entries = all->iterations / result->assumed_trips / (parent ? parent->iterations : 1);
    result->cold = is_cold(nests, all->main);
    const ap_chip *chip = &costing->pricing.machine->chip;
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT && main->memory->has_open_size; level++)
        if (level == AP_L1 || chip->levels[level].load_rate > 0)
            *AP_ADD(arena, result->by_level) = (ap_level_result){
                ap_level_names[level],
                result->expected.cycles - each.parts.memory + each.memory_if[level]};
    ap_describe_source_loop(arena, costing, busiest_part(nests, all->main), result);
}

/* Where the runs of short inner loops overlap, an iteration takes less than in a long run. */
static double overlap_within(ap_costing *costing, uint32_t cycle)
{
    const ap_nests *nests = costing->nests;
    double apart = 0;
    if (!nests->forest->cycles[cycle].depth)
        return 1;
    /* In a second way round that is seldom taken, no run follows another. */
    if (ap_is_part_of_parent(nests, cycle) && nests->loops[cycle].passes < 2)
        return 1;
    /* With its callees, since a chain may run through them. */
    double together = ap_running_cycles(ap_price_of(&costing->pricing, costing->nests, cycle));
    AP_EACH_CHILD (child, nests->forest, cycle)
        apart += ap_passes_in_parent(&nests->loops[child]) *
                 ap_running_cycles(nests->loops[child].price);
    return apart > together ? together / apart : 1;
}

/* A core has a few hundred instructions in flight, so a longer run is hardly hidden by others. */
static bool runs_long(const ap_costing *costing, uint32_t cycle)
{
    enum { LONG_RUN = 4096 };
    const ap_nest_loop *loop = &costing->nests->loops[cycle];
    return loop->passes * loop->length > LONG_RUN;
}

typedef struct placed_cycle {
    bool is_wanted;
    uint32_t source; /* among those gathered, or AP_NONE */
    double passes, overlap;
} placed_cycle;

static placed_cycle *find_wanted(ap_costing *costing)
{
    const ap_forest *forest = costing->nests->forest;
    placed_cycle *placed = AP_NEW(costing->pricing.arena, placed_cycle, forest->count);
    AP_EACH (selected, costing->code->selected) {
        uint32_t cycle = cycle_of(costing->code, selected->loop);
        if (cycle == AP_NONE || !ap_count_out(costing->nests, costing->pricing.scratch, cycle))
            continue;
        for (; forest->cycles[cycle].depth; cycle = forest->cycles[cycle].parent)
            placed[cycle].is_wanted = true;
    }
    return placed;
}

static void add_outer_blocks(ap_arena *arena, const ap_forest *forest, uint32_t cycle,
                             ap_source_loop_result *loop)
{
    const ap_integers *members = &forest->cycles[cycle].members;
    for (const uint32_t *node = members->items; node < members->items + members->count; node++)
        if (forest->cycle_of[*node] == cycle && forest->cfg->nodes[*node].count)
            *AP_ADD(arena, loop->outer_blocks) =
                (ap_outer_block){forest->cfg->nodes[*node].first, forest->cfg->nodes[*node].count};
}

void ap_add_source_loops(ap_arena *arena, ap_costing *costing, const uint32_t *numbers,
                         uint32_t offset, ap_source_loops *all)
{
    ap_arena *scratch = costing->pricing.arena;
    const ap_forest *forest = costing->nests->forest;
    placed_cycle *placed = find_wanted(costing);
    AP_LIST(gathered) found = {AP_NEW(scratch, gathered, forest->count), 0};
    ap_map by_key = {.arena = scratch};
    size_t first = all->count;
    for (uint32_t c = 0; c < forest->count; c++) {
        if (!placed[c].is_wanted) {
            placed[c] = (placed_cycle){.source = AP_NONE, .passes = 1, .overlap = 1};
            continue;
        }
        const ap_nest_loop *loop = &costing->nests->loops[c];
        const placed_cycle *parent = &placed[forest->cycles[c].parent];
        double least = ap_role_of_copy(loop) == AP_MAIN_BODY ? UNLIKELY : UNLIKELY * UNLIKELY;
        double entries = fmax(parent->passes * fmax(loop->as_member.frequency, least), 1e-200);
        double overlap = runs_long(costing, c) ? 1 : parent->overlap;
        placed[c] = (placed_cycle){true, parent->source, entries * loop->passes,
                                   overlap * overlap_within(costing, c)};
        if (!ap_is_part_of_parent(costing->nests, c)) {
            const char *key = key_of(costing, c, parent->source);
            uint32_t *source = ap_map_slot(&by_key, key, strlen(key));
            if (*source == AP_NONE) {
                *source = (uint32_t)found.count;
                gathered *added = &found.items[found.count++];
                added->result = named_loop(arena, costing, c);
                added->result.parent =
                    parent->source == AP_NONE ? AP_NONE : (uint32_t)first + parent->source;
                added->result.depth =
                    parent->source == AP_NONE ? 1 : found.items[parent->source].result.depth + 1;
                added->main = c;
            }
            placed[c].source = *source;
            add_copy(costing, &found.items[*source], c, entries, overlap);
        }
        ap_describe_stalled_load(arena, &loop->stall, &found.items[placed[c].source].result);
        if (forest->cycles[c].end > c + 1)
            add_outer_blocks(arena, forest, c, &found.items[placed[c].source].result);
    }
    for (size_t i = 0; numbers && i < costing->code->selected.count; i++) {
        uint32_t cycle = cycle_of(costing->code, costing->code->selected.items[i].loop);
        if (cycle != AP_NONE && placed[cycle].is_wanted && numbers[i] != AP_NONE)
            *AP_ADD(arena, found.items[placed[cycle].source].result.copies) = numbers[i] + offset;
    }
    AP_EACH (loop, found) {
        finish(arena, costing, loop,
               loop->result.parent == AP_NONE ? NULL : &found.items[loop->result.parent - first]);
        *AP_ADD(arena, *all) = loop->result;
    }
}

static bool has_call(const ap_forest *forest, uint32_t cycle)
{
    const ap_integers *members = &forest->cycles[cycle].members;
    for (size_t m = 0; m < members->count; m++)
        if (forest->cfg->nodes[members->items[m]].has_call)
            return true;
    return false;
}

bool ap_cost_if_slower(ap_arena *arena, ap_costing *costing, const ap_selected_loop *selected,
                       const double *path_cycles, ap_source_loop_result *result)
{
    double cycles = path_cycles[0];
    uint32_t cycle = cycle_of(costing->code, selected->loop);
    if (cycle == AP_NONE || !ap_count_out(costing->nests, costing->pricing.scratch, cycle))
        return false;
    if (!has_call(costing->nests->forest, cycle) &&
        cycles + ap_stalls_beyond(&costing->pricing, costing->nests, cycle, cycles) <
            AP_WELL_ABOVE * cycles)
        return false;
    const ap_compiler *compiler = costing->job->compiler;
    /* For the names of its accesses, which a record has had already. */
    if (compiler && compiler->prepare_loop && !costing->job->options->record)
        compiler->prepare_loop(compiler->context, &costing->code->listing, selected->loop,
                               selected->hints, &(unsigned){AP_VIEW_SOURCE_LOOPS});
    if (costing->pricing.is_brief)
        costing->nests->loops[cycle].path_cycles =
            ap_duplicate(costing->pricing.arena, path_cycles, AP_PATH_LIMIT, sizeof *path_cycles);
    gathered alone = {.result = named_loop(arena, costing, cycle), .main = cycle};
    add_copy(costing, &alone, cycle, 1, 1);
    finish(arena, costing, &alone, NULL);
    *result = alone.result;
    return result->cause;
}
