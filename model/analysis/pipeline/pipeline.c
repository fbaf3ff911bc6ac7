#include "analysis/pipeline/pipeline.h"

#include "analysis/pipeline/core.h"
#include "analysis/pipeline/memo.h"
#include "support/map.h"

#include <math.h>

enum {
    TRACED_INSTRUCTIONS = 1000000,
    TRACED_CYCLES = 4000000,
    /* The slope is first judged once a large window has filled. */
    FEWEST_INSTRUCTIONS = 700,
    FEWEST_PASSES = 3,
    MOST_PASSES = 512,
    FEWEST_REPEATS = 4,
    REPEATED_INSTRUCTIONS = 64, /* a short loop repeats by chance for a few passes */
    LONGEST_PERIOD = 24,
    /* Conflicts may begin only once the queues are full. A starved core's queues stay empty. */
    PACED_INSTRUCTIONS = 300,
    PACED_WHILE_STARVED = 150,
};

/* Two halves of a run that agree so closely have converged. */
#define SETTLED 0.02

typedef struct pass_end {
    uint64_t signature;
    uint64_t cycle;
} pass_end;

/* Stands for the core's state: what is in flight, where it waits, and how long the pass took. */
static uint64_t signature_of(const ap_core_state *core, uint64_t cycles)
{
    const uint64_t prime = 1000003;
    const ap_schedulers *schedulers = &core->schedulers;
    uint64_t signature = cycles * prime + core->retired_at - schedulers->dispatch.cycle;
    for (ap_ports left = core->plan->ports; left; left &= left - 1)
        signature = signature * prime + ap_waiting_for(schedulers, ap_first_port(left));
    return signature;
}

/* The shortest period with which at least the last `fewest` passes have repeated, or 0. */
static size_t find_period(const pass_end *ends, size_t count, size_t fewest, size_t *matched)
{
    const pass_end *last = &ends[count - 1];
    size_t longest = AP_MIN((count - 1) / 2, (size_t)LONGEST_PERIOD);
    for (size_t period = 1; period <= longest; period++) {
        if ((last - period)->signature != last->signature)
            matched[period] = 0;
        else if (++matched[period] >= AP_MAX(period, fewest))
            return period;
    }
    return 0;
}

/* Whether the passes after the first have lost no cycle against the bound, for long enough. */
static bool keeps_pace(const pass_end *ends, size_t count, size_t fewest, double bound)
{
    size_t judged = AP_MAX(2U, count * 2 / 3);
    return count > judged && judged >= fewest &&
           (double)(ends[count - 1].cycle - ends[count - 1 - judged].cycle) <=
               bound * (double)judged;
}

/* The least-squares slope, which a late retirement at either end does not tilt. */
static double cycles_a_pass(const pass_end *ends, size_t count)
{
    double middle = (double)(count - 1) / 2, rise = 0, run = 0;
    for (size_t i = 0; i < count; i++) {
        rise += ((double)i - middle) * (double)ends[i].cycle;
        run += ((double)i - middle) * ((double)i - middle);
    }
    return rise / run;
}

static bool has_settled(const pass_end *ends, size_t count, double bound)
{
    size_t half = (count + 1) / 2;
    double early = fmax(cycles_a_pass(ends, half), bound);
    double late = fmax(cycles_a_pass(ends + count - half, half), bound);
    return fabs(early - late) <= SETTLED * late;
}

typedef struct run_limits {
    double bound, frontend; /* cycles for a pass */
    size_t instructions;
} run_limits;

static double run_until_steady(ap_arena *arena, const ap_plan *plan, run_limits limits)
{
    const ap_graph *graph = plan->graph;
    double bound = limits.bound;
    size_t judged_at = FEWEST_PASSES + FEWEST_INSTRUCTIONS / graph->step_count;
    size_t passes = FEWEST_PASSES + limits.instructions / graph->step_count;
    passes = AP_MIN(passes, (size_t)MOST_PASSES);
    ap_core_state *core = ap_new_core(arena, plan, passes, bound);
    pass_end *ends = AP_NEW_UNSET(arena, pass_end, passes);
    size_t repeats = AP_MAX(REPEATED_INSTRUCTIONS / graph->step_count, (size_t)FEWEST_REPEATS);
    size_t matched[LONGEST_PERIOD + 1] = {0};
    for (size_t count = 1;; count++) {
        uint64_t before = core->retired_at;
        ap_run_pass(core);
        ends[count - 1] =
            (pass_end){signature_of(core, core->retired_at - before), core->retired_at};
        bool is_starved = limits.frontend >= bound && !core->filled_at;
        size_t paced = is_starved ? PACED_WHILE_STARVED : PACED_INSTRUCTIONS;
        if (keeps_pace(ends, count, (paced - 1) / graph->step_count + 1, bound))
            return bound;
        size_t period = find_period(ends, count, repeats, matched);
        /* The µops that first fill the queues are bound as no later ones are. */
        if (period && core->retired >= 3 * core->filled_at)
            return (double)(core->retired_at - ends[count - 1 - period].cycle) / (double)period;
        if (count < judged_at && count < passes)
            continue;
        /* The first third is the start, in which the queues fill. */
        size_t start = count / 3;
        if (count == passes || count - start < FEWEST_PASSES ||
            has_settled(ends + start, count - start, bound))
            return cycles_a_pass(ends + start, count - start);
        judged_at += judged_at / 2;
    }
}

double ap_steady_state(ap_arena *arena, const ap_graph *graph, const ap_frontend *frontend,
                       double bound, size_t most_instructions)
{
    ap_plan plan = ap_plan_loop(arena, graph, frontend);
    run_limits limits = {bound, frontend->cycles, most_instructions};
    ap_run_memo *memo = graph->settings.memo;
    if (!memo)
        return run_until_steady(arena, &plan, limits);
    uint64_t key = ap_mix(ap_hash_plan(&plan), &limits, sizeof limits);
    ap_remembered_run *run = &memo->runs[(key >> 32) % AP_MEMO_SIZE];
    if (run->key != key)
        *run = (ap_remembered_run){key, run_until_steady(arena, &plan, limits)};
    return run->cycles;
}

/* A unit that is used without a port is no µop. */
static size_t drop_unit_uses(ap_issued_uop *uops, size_t count, ap_ports units)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!(units >> uops[i].port & 1))
            uops[kept++] = uops[i];
    return kept;
}

ap_trace ap_trace_passes(ap_arena *arena, const ap_graph *graph, const ap_frontend *frontend,
                         size_t passes)
{
    ap_plan plan = ap_plan_loop(arena, graph, frontend);
    size_t most = TRACED_INSTRUCTIONS / AP_MAX(graph->step_count, plan.uop_count / 4);
    passes = AP_MIN(passes, most);
    passes = AP_MAX(passes, 1U);
    ap_core_state *core = ap_new_core(arena, &plan, passes, frontend->cycles);
    ap_instance *instances = core->traced_step =
        AP_NEW(arena, ap_instance, passes * graph->step_count);
    ap_issued_uop *uops = core->traced_uop =
        AP_NEW_UNSET(arena, ap_issued_uop, passes * plan.uop_count);
    while (core->passes < passes && core->retired_at < TRACED_CYCLES)
        ap_run_pass(core);
    return (ap_trace){
        .instances = instances,
        .pass_count = core->passes,
        .uops = uops,
        .uop_count = drop_unit_uses(uops, core->passes * plan.uop_count, graph->machine->units),
        .cycles = (uint32_t)core->retired_at + 1,
    };
}
