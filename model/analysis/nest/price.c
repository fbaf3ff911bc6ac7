/* Adds up a pass: the core's work, then what callees, mispredictions and cache misses add to it. */
#include "analysis/nest/trace.h"

#include "analysis/predict.h"

#include <math.h>

/* The model's own error, as factors: of all cycles, and further of those that misses cost. */
#define LOW_FACTOR 0.9
#define HIGH_FACTOR 1.2
#define MISS_SPREAD 1.35

/* Assumed trips multiply without end, along a chain of calls. */
#define MOST_CYCLES 1e30

/* How far off the trips may be that follow from samples. */
#define SAMPLED_SPREAD 2.5

/*
 * Real data is mostly regular: of the misses that random data would cause, this share is expected.
 * Floating-point data is mostly smooth as well, and its tests mostly guard against special cases.
 */
#define IRREGULAR_SHARE 0.2
#define IRREGULAR_SHARE_OF_FLOATS 0.04

/* A run's chances already show which tests are such guards, so more of the rest is expected. */
#define IRREGULAR_SHARE_OBSERVED 0.5

/* A predictor learns the exit of a loop whose passes fit its history. */
enum { LEARNED_PASSES = 64 };

typedef struct misses {
    double expected, most;
} misses;

/* A search goes either way by design. */
static double irregular_share(const ap_member *branch)
{
    if (branch->is_search)
        return 1;
    if (branch->is_observed)
        return IRREGULAR_SHARE_OBSERVED;
    return branch->on_floats || branch->is_record ? IRREGULAR_SHARE_OF_FLOATS : IRREGULAR_SHARE;
}

static misses own_mispredictions(const ap_nests *nests, uint32_t cycle)
{
    const ap_integers *members = &nests->forest->cycles[cycle].members;
    misses all = {0};
    for (size_t m = 0; m < members->count; m++) {
        const ap_member *member = ap_member_at(nests, cycle, members->items[m]);
        if (!member->on_data)
            continue;
        double likeliest = 0;
        AP_EACH (way, member->staying)
            likeliest = fmax(likeliest, way->chance);
        double at_random = member->frequency * (1 - likeliest);
        double tossed = member->tossed * (1 - 1 / (double)member->staying.count);
        if (member->is_search && !member->is_observed)
            at_random = member->frequency / 2;
        all.expected += irregular_share(member) * at_random;
        all.most += ap_has_profile(&nests->loops[cycle]) ? at_random : fmax(at_random, tossed);
    }
    return all;
}

/* None is expected: a predictor learns a ring's index, though not the digits of a quotient. */
static misses mispredictions_of_results(const ap_nests *nests, uint32_t cycle)
{
    misses all = {0};
    AP_EACH (node, nests->forest->cycles[cycle].members) {
        const ap_member *member = ap_member_at(nests, cycle, *node);
        all.most += member->on_results ? member->frequency / 2 : 0;
    }
    return all;
}

/* For an entry. A counter runs ahead of slow work, which then hides a part of the penalty. */
static misses exit_mispredictions(const ap_nests *nests, uint32_t cycle)
{
    const ap_nest_loop *loop = &nests->loops[cycle];
    if (ap_is_part_of_parent(nests, cycle)) /* it is a branch like any other */
        return (misses){loop->ends_on_data * IRREGULAR_SHARE * (1 - 1 / fmax(loop->passes, 1)),
                        loop->ends_on_data};
    if (loop->ends_on_data)
        return (misses){fmin(fmax(loop->passes - 1, 0), 0.5), 1};
    if (loop->passes > LEARNED_PASSES)
        return (misses){1, 1};
    /* Counts give only the mean of the trips. */
    return (misses){0, loop->passes_vary ||
                           (nests->evidence.counts && loop->source == AP_TRIPS_GIVEN)};
}

static void add_mispredictions(const ap_pricing *pricing, ap_price *price, misses count,
                               double times)
{
    double penalty = times * pricing->machine->core.mispredict_penalty;
    price->parts.branches += count.expected * penalty;
    price->below += count.expected * penalty;
    price->above += (count.most - count.expected) * penalty;
}

static void take_unknown(ap_price *price, const char *unknown, bool is_instruction)
{
    if (!unknown)
        return;
    price->above = INFINITY;
    if (!price->unknown) {
        price->unknown = unknown;
        price->lacks_instruction = is_instruction;
    }
}

/* This and add_node return the cycles of their calls, at any depth, by plain addition. */
static double add_child(ap_pricing *pricing, ap_nests *nests, uint32_t child, ap_price *price)
{
    const ap_nest_loop *loop = &nests->loops[child];
    const ap_price *inner = ap_price_of(pricing, nests, child);
    double entries = loop->as_member.frequency, passes = ap_passes_in_parent(loop);
    if (!(entries > 0) || loop->passes <= AP_NO_FULL_PASS)
        return 0;
    double total = ap_total_of(inner->parts);
    price->parts.branches += passes * inner->parts.branches;
    price->parts.memory += passes * inner->parts.memory;
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++)
        price->memory_if[level] += passes * inner->memory_if[level];
    price->stalls_in_calls += passes * inner->stalls_in_calls;
    price->below += passes * inner->below;
    price->above += passes * inner->above;
    price->least += (ap_knows_trips(loop) ? passes : fmin(passes, entries)) * inner->least;
    price->misplaced += passes * inner->misplaced;
    if (ap_is_part_of_parent(nests, child)) {
        /* More passes of it are more iterations, and no longer ones. */
        price->least += ap_knows_trips(loop) ? 0 : fmax(passes - entries, 0) * inner->least;
    } else if (loop->source == AP_TRIPS_SAMPLED) {
        price->below += passes * (1 - 1 / SAMPLED_SPREAD) * (total - inner->below);
        price->above += passes * (SAMPLED_SPREAD - 1) * total;
    } else if (!ap_knows_trips(loop)) {
        price->below += fmax(passes - entries, 0) * (total - inner->below);
        price->above += entries * fmax(loop->most_passes - loop->passes, 0) * total;
    }
    add_mispredictions(pricing, price, exit_mispredictions(nests, child), entries);
    take_unknown(price, inner->unknown, inner->lacks_instruction);
    return passes * inner->parts.calls;
}

static double add_node(ap_pricing *pricing, ap_nests *nests, uint32_t node, ap_price *price)
{
    const ap_cfg_node *own = &nests->forest->cfg->nodes[node];
    const ap_insn *insn = &nests->forest->cfg->listing->insns[own->first];
    double frequency = nests->nodes[node].frequency;
    double calls = 0;
    price->least +=
        frequency * own->count / (2 * AP_MAX(pricing->machine->core.dispatch_width, 1U));
    for (const ap_insn *end = insn + own->count; frequency > 0 && insn < end; insn++) {
        bool is_known = insn->form && ap_timing_of(pricing->machine, insn);
        if (insn->traits & AP_IS_OPEN_ENDED ||
            (!is_known && !(insn->traits & AP_HAS_CONTEXT) && !pricing->settings.ignore_unknown))
            take_unknown(price, insn->text, true);
        if (!ap_is_call(nests, node, insn))
            continue;
        ap_call call = ap_cost_call(pricing, nests, insn);
        price->stalls_in_calls += frequency * call.stalls;
        price->least += frequency * call.least;
        price->below += frequency * call.below;
        price->above += frequency * call.above;
        take_unknown(price, call.unknown, false);
        calls += call.running > 0 ? frequency * (call.running + call.stalls) : 0;
    }
    return calls;
}

static double waiting_for(const ap_pricing *pricing, const ap_traffic *traffic, double busy)
{
    return fmax(ap_cycles_of_traffic(&pricing->machine->chip, pricing->clock, traffic, busy) - busy,
                0);
}

/* Transfers overlap with the work of the whole pass, but an inner loop's stalls stay. */
static void add_memory(const ap_pricing *pricing, const ap_cycle_memory *memory, ap_price *price)
{
    double busy = price->parts.core + price->parts.calls + price->parts.branches;
    double inner = price->parts.memory, inner_most = price->memory_if[AP_MEMORY];
    price->parts.memory = fmax(inner, waiting_for(pricing, &memory->traffic, busy));
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++)
        price->memory_if[level] =
            fmax(price->memory_if[level], waiting_for(pricing, &memory->traffic_if[level], busy));
    double added = price->parts.memory - inner;
    double most_added = fmax(price->memory_if[AP_MEMORY] - inner_most, added);
    price->below += added - fmin(added / MISS_SPREAD, price->memory_if[AP_L1]);
    price->above += most_added * MISS_SPREAD - added;
}

static double cycles_if_stores_are_read(const ap_pricing *pricing, const ap_loop *loop)
{
    ap_settings settings = pricing->settings;
    settings.may_alias = true;
    return ap_recurrence_bound_of(pricing->scratch, pricing->machine, &settings, loop);
}

/* Where the linker puts a loop is not known, beyond its alignment. */
static bool may_be_misplaced(const ap_nests *nests, uint32_t cycle)
{
    const ap_loop *loop = nests->loops[cycle].emitted;
    if (!loop)
        return false;
    uint32_t bytes = loop->offset;
    for (size_t i = 0; i < loop->paths->count; i++)
        bytes += loop->paths->insns[i]->length;
    return bytes > loop->alignment;
}

const ap_price *ap_price_of(ap_pricing *pricing, ap_nests *nests, uint32_t cycle)
{
    ap_nest_loop *loop = &nests->loops[cycle];
    if (loop->price || loop->is_being_priced)
        return loop->price;
    /* A function that calls itself from a loop has no price while that loop has none. */
    for (uint32_t c = cycle; c < nests->forest->cycles[cycle].end; c++)
        if (nests->loops[c].is_being_priced)
            return NULL;
    loop->is_being_priced = true;
    const ap_integers *members = &nests->forest->cycles[cycle].members;
    ap_price *price = AP_NEW(pricing->arena, ap_price, 1);
    double calls = 0;
    for (size_t m = 0; m < members->count; m++) {
        uint32_t child = ap_child_at(nests, cycle, members->items[m]);
        calls += child == AP_NONE ? add_node(pricing, nests, members->items[m], price)
                                  : add_child(pricing, nests, child, price);
    }
    price->parts.core =
        calls > 0 && !loop->path_cycles ? 0 : ap_cycles_in_runs(pricing, nests, cycle);
    if (!(price->parts.core > 0))
        price->parts.core = ap_simulate_pass(pricing, nests, cycle, false);
    /* Stores to one line merge on their way, but L1 takes only one line in a cycle. */
    const ap_cycle_memory *memory = ap_memory_of(nests, &pricing->machine->chip, cycle);
    price->parts.core = fmax(price->parts.core, memory->new_lines);
    if (memory->near_load && loop->emitted && !pricing->is_brief) {
        price->if_near =
            fmax(cycles_if_stores_are_read(pricing, loop->emitted) - price->parts.core, 0);
        price->above += HIGH_FACTOR * price->if_near;
    }
    if (may_be_misplaced(nests, cycle))
        price->misplaced = pricing->machine->core.taken_branch + 1;
    if (calls > 0)
        price->parts.calls =
            fmax(ap_simulate_pass(pricing, nests, cycle, true) - price->parts.core, 1e-6);
    price->parts.calls += price->stalls_in_calls;
    /* What the simulation finds beyond the sum of the calls is as unsure as that sum. */
    if (price->parts.calls > calls && calls > 0)
        price->below += (price->parts.calls - calls) * fmin(price->below / calls, 1);
    add_mispredictions(pricing, price, own_mispredictions(nests, cycle), 1);
    add_mispredictions(pricing, price, mispredictions_of_results(nests, cycle), 1);
    add_memory(pricing, memory, price);
    if (!(ap_total_of(price->parts) < MOST_CYCLES))
        *price = (ap_price){
            .parts.core = MOST_CYCLES, .below = MOST_CYCLES, .above = INFINITY, .least = 1};
    loop->is_being_priced = false;
    return loop->price = price;
}

ap_expected ap_expected_of(const ap_price *price)
{
    double total = ap_total_of(price->parts);
    double high = fmax(HIGH_FACTOR * total + price->above, price->misplaced);
    return (ap_expected){total, LOW_FACTOR * fmax(total - price->below, fmin(price->least, total)),
                         isfinite(high) ? high : NAN};
}

double ap_stalls_beyond(ap_pricing *pricing, ap_nests *nests, uint32_t cycle, double core)
{
    double branches =
        own_mispredictions(nests, cycle).expected * pricing->machine->core.mispredict_penalty;
    return branches + waiting_for(pricing,
                                  &ap_memory_of(nests, &pricing->machine->chip, cycle)->traffic,
                                  core + branches);
}

double ap_transfers_of(const ap_pricing *pricing, ap_nests *nests, uint32_t cycle)
{
    return waiting_for(pricing, &ap_memory_of(nests, &pricing->machine->chip, cycle)->traffic, 0);
}

double ap_most_cycles_of_exit(const ap_pricing *pricing, const ap_nests *nests, uint32_t cycle)
{
    if (nests->loops[cycle].passes <= AP_NO_FULL_PASS)
        return 0;
    return exit_mispredictions(nests, cycle).most * pricing->machine->core.mispredict_penalty;
}

double ap_most_expected_of_branches(const ap_machine *machine, double branches)
{
    return branches * IRREGULAR_SHARE / 2 * machine->core.mispredict_penalty;
}

double ap_coin_toss_of(const ap_pricing *pricing, const ap_nests *nests, uint32_t cycle)
{
    return own_mispredictions(nests, cycle).most * pricing->machine->core.mispredict_penalty;
}
