/* A sample counts for the loops around its own address, and around each call that led there. */
#include "project/profile/nest_times.h"

#include <math.h>
#include <stdlib.h>

typedef struct tally {
    cli_places *places;
    cli_build *build;
    cli_spot *frames;
    size_t *last_sample; /* by cost, from 1: recursion must not count a sample twice */
    ap_map callee_numbers;
} tally;

static uint32_t cost_of(const cli_build *build, const cli_range *range)
{
    if (!range)
        return AP_NONE;
    return range->loop == AP_NONE ? build->outer_blocks.items[range->block].cost
                                  : build->loops[range->loop].cost;
}

static ap_source_loop_run *run_of(cli_build *build, uint32_t cost)
{
    ap_source_loop_run **run = &build->costs.items[cost].run;
    if (!*run) {
        *run = AP_NEW(build->arena, ap_source_loop_run, 1);
        (*run)->iterations = (*run)->measured = NAN;
    }
    return *run;
}

static void add_to_nest(tally *t, uint32_t cost, size_t sample, double share)
{
    for (; cost != AP_NONE && t->last_sample[cost] != sample + 1;
         cost = t->build->costs.items[cost].parent) {
        t->last_sample[cost] = sample + 1;
        run_of(t->build, cost)->total_share += share;
        run_of(t->build, cost)->samples += t->places->profile->samples[sample].count;
    }
}

static void add_to_callee(tally *t, uint32_t cost, uint32_t place, double share)
{
    ap_source_loop_run *run = run_of(t->build, cost);
    uint32_t *number = ap_map_slot(&t->callee_numbers, (uint32_t[]){cost, place}, 2 * sizeof cost);
    if (*number == AP_NONE) {
        *number = (uint32_t)run->callees.count;
        *AP_ADD(t->build->arena, run->callees) =
            (ap_callee_time){t->places->items[place].function, t->places->items[place].module, 0};
    }
    run->callees.items[*number].share += share;
}

static bool is_in_block(const cli_spot *spot)
{
    return spot->range && spot->range->block != AP_NONE;
}

static void count_sample(tally *t, size_t number, double share)
{
    const cli_profile *profile = t->places->profile;
    const cli_sample *sample = &profile->samples[number];
    cli_spot sampled = cli_spot_at(t->places, sample->module, sample->offset);
    const char *callee = sampled.function;
    uint32_t own = cost_of(t->build, sampled.range), nearest = own;
    if (is_in_block(&sampled))
        cli_add_own_samples(&t->places->blocks, sampled.range, sampled.address, sample->count);
    add_to_nest(t, own, number, share);
    uint32_t frame = sample->caller;
    for (int depth = 0; frame && depth < CLI_CALLER_LIMIT; depth++) {
        const cli_spot *call = &t->frames[frame - 1];
        uint32_t calling = cost_of(t->build, call->range);
        add_to_nest(t, calling, number, share);
        if (is_in_block(call))
            cli_add_call_samples(&t->places->blocks, call->range, call->address, callee,
                                 sample->count);
        callee = call->function;
        nearest = nearest == AP_NONE ? calling : nearest;
        frame = profile->frames.items[frame - 1].caller;
    }
    if (nearest == AP_NONE)
        return;
    run_of(t->build, nearest)->own_share += share;
    uint32_t place = cli_place_of(t->places, sample);
    t->places->items[place].share_in_loops += share;
    if (own == AP_NONE)
        add_to_callee(t, nearest, place, share);
}

int cli_by_callee_share(const void *left, const void *right)
{
    const ap_callee_time *a = left, *b = right;
    return (a->share < b->share) - (a->share > b->share);
}

void cli_time_nests(cli_places *places)
{
    cli_build *build = places->build;
    const cli_profile *profile = places->profile;
    tally t = {places, build, AP_NEW(build->arena, cli_spot, profile->frames.count),
               .callee_numbers.arena = build->arena};
    for (size_t i = 0; i < profile->frames.count; i++)
        t.frames[i] =
            cli_spot_at(places, profile->frames.items[i].module, profile->frames.items[i].offset);
    places->blocks = cli_no_block_samples(build->arena);
    t.last_sample = AP_NEW(build->arena, size_t, build->costs.count);
    AP_EACH (cost, build->costs)
        cost->run = NULL;
    double total = cli_total_weight(profile);
    for (size_t i = 0; i < profile->sample_count; i++)
        count_sample(&t, i, profile->samples[i].weight / total);
    AP_EACH (cost, build->costs)
        if (cost->run && cost->run->callees.count)
            qsort(cost->run->callees.items, cost->run->callees.count, sizeof(ap_callee_time),
                  cli_by_callee_share);
}
