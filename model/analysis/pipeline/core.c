/* Functions with `is_plain` are compiled twice: that is an out-of-order core without a trace. */
#include "analysis/pipeline/intake.h"
#include "analysis/pipeline/issue.h"

#include <string.h>

enum { MOST_EXPECTED_CYCLES = 1 << 16 };

#define LONG_AGO (INT64_MIN / 2)

ap_core_state *ap_new_core(ap_arena *arena, const ap_plan *plan, size_t passes, double cycles)
{
    const ap_graph *graph = plan->graph;
    ap_core_state *core = AP_NEW(arena, ap_core_state, 1);
    core->plan = plan;
    core->calendar.arena = arena;
    core->calendar.capacity = (uint64_t)AP_MIN(2 * cycles * (double)passes, MOST_EXPECTED_CYCLES);
    core->dispatch_width = graph->core.dispatch_width ? graph->core.dispatch_width : INT32_MAX;
    core->retire_width = graph->core.retire_width ? graph->core.retire_width : INT32_MAX;
    core->dispatch_room = core->dispatch_width;
    core->intake = plan->intake;
    ap_set_up_schedulers(&core->schedulers, plan);
    ap_set_up_binder(&core->binder, plan);
    core->starts = AP_NEW_UNSET(arena, int64_t, plan->longest_link + passes * graph->node_count);
    for (size_t n = 0; n < plan->longest_link; n++)
        *core->starts++ = LONG_AGO;
    core->retirements = AP_NEW_UNSET(arena, uint64_t, passes * graph->step_count);
    if (core->schedulers.queue.ports)
        core->dequeuings = AP_NEW_UNSET(arena, uint64_t, passes * plan->uop_count);
    if (graph->core.shares_result_bus || graph->core.shares_integer_result_bus)
        core->bus_holders =
            AP_NEW_UNSET(arena, ap_planned_uop *, (size_t)AP_HELD_CYCLES * AP_PORT_LIMIT);
    return core;
}

static AP_ALWAYS_INLINE void move_dispatch(ap_core_state *core, uint64_t cycle)
{
    core->intake = core->plan->intake;
    core->entered = 0;
    if (core->binder.lag)
        ap_advance_binder(&core->binder, &core->schedulers, &core->calendar, cycle);
    else
        ap_advance(&core->schedulers, &core->schedulers.dispatch, &core->calendar, cycle);
}

static AP_ALWAYS_INLINE void delay_dispatch(ap_core_state *core, uint64_t until, ap_stall cause,
                                            bool is_plain)
{
    if (!is_plain && core->traced_step) {
        core->traced_step->stalled += (uint32_t)(until - core->schedulers.dispatch.cycle);
        core->traced_step->stall = cause;
    }
    core->dispatch_room = core->dispatch_width;
    move_dispatch(core, until);
}

/* A delay because something is full. */
static AP_ALWAYS_INLINE void stall_dispatch(ap_core_state *core, uint64_t until, ap_stall cause,
                                            bool is_plain)
{
    if (!core->filled_at)
        core->filled_at = core->retired;
    delay_dispatch(core, until, cause, is_plain);
}

static AP_ALWAYS_INLINE void wait_for_schedulers(ap_core_state *core, const ap_planned_step *step,
                                                 bool is_plain)
{
    const ap_schedulers *schedulers = &core->schedulers;
    if (step->ports & schedulers->queue.ports && core->dequeued >= schedulers->queue_size) {
        uint64_t freed = core->dequeuings[core->dequeued - schedulers->queue_size];
        if (freed > schedulers->dispatch.cycle)
            stall_dispatch(core, freed, AP_STALL_SCHEDULER, is_plain);
    }
    if (!(step->ports & schedulers->full & schedulers->dispatch.ports))
        return;
    const ap_planned_uop *uop = step->nodes->uops, *end = uop + step->uop_count;
    for (; uop < end; uop++)
        while (!(uop->ports & ~(schedulers->full & schedulers->dispatch.ports)))
            stall_dispatch(core, schedulers->dispatch.cycle + 1, AP_STALL_SCHEDULER, is_plain);
}

/* In ticks. */
static inline int64_t inputs_ready(const ap_planned_node *node, const int64_t *own_start,
                                   int64_t ready)
{
    for (const ap_planned_link *input = node->inputs; input->back; input++)
        ready = AP_MAX(ready, own_start[input->back] + input->ticks);
    return ready;
}

/* An in-order core lets an instruction go in the cycle before it can issue. */
static void wait_in_order(ap_core_state *core, const ap_planned_step *step, int64_t *starts,
                          uint64_t last)
{
    uint64_t now = core->schedulers.dispatch.cycle, turn = now;
    for (const ap_planned_node *node = step->nodes; node < step->end; node++, starts++) {
        *starts = inputs_ready(node, starts, 0);
        if (node->follows_part || !node->uop_count)
            continue;
        turn = AP_MAX(turn + 1, (uint64_t)*starts / AP_TICKS) - 1;
        if (now == last && !(node->uops->ports & ~core->claimed))
            turn = AP_MAX(turn, now + 1);
    }
    if (turn == last)
        return;
    core->claimed = 0;
    turn = AP_MAX(turn, core->claims_met);
    if (turn > now)
        stall_dispatch(core, turn, AP_STALL_IN_ORDER, false);
}

/* `delivered` is the tick in which the front end delivers the first instruction of the pass. */
static AP_ALWAYS_INLINE void dispatch(ap_core_state *core, const ap_planned_step *step,
                                      int64_t *starts, uint64_t delivered, bool is_plain)
{
    const uint64_t *now = &core->schedulers.dispatch.cycle, last = *now;
    if (step->slots) {
        for (; core->dispatch_room <= 0; core->dispatch_room += core->dispatch_width)
            move_dispatch(core, *now + 1);
        uint64_t turn = (delivered + step->delivery_ticks) / AP_TICKS;
        if (turn > *now)
            delay_dispatch(core, turn, AP_STALL_DELIVERY, is_plain);
    }
    if (core->retired >= step->window && core->retirements[core->retired - step->window] >= *now)
        stall_dispatch(core, core->retirements[core->retired - step->window] + 1,
                       step->window_stall, is_plain);
    if (step->ports & (core->schedulers.full | core->schedulers.queue.ports))
        wait_for_schedulers(core, step, is_plain);
    if ((core->intake + step->intake) & AP_INTAKE_EXCEEDED)
        delay_dispatch(core, *now + 1, AP_STALL_SCHEDULER, is_plain);
    core->intake += step->intake;
    if (!is_plain && core->plan->graph->core.in_order)
        wait_in_order(core, step, starts, last);
    core->dispatch_room -= step->slots;
}

/* Returns the tick in which the node starts. */
static int64_t issue_node(ap_core_state *core, const ap_planned_node *node, int64_t ready)
{
    uint64_t first = UINT64_MAX, last = 0, cycle = (uint64_t)ready / AP_TICKS;
    for (ap_planned_uop *uop = node->uops; uop < node->uops + node->uop_count; uop++) {
        if (node->is_in_steps && uop > node->uops)
            cycle = first + node->overlap;
        ap_turn turn = ap_issue(core, uop, cycle, core->claimed);
        first = AP_MIN(first, turn.cycle);
        last = AP_MAX(last, turn.cycle);
        if (core->plan->graph->core.in_order && !node->follows_part) {
            core->claimed |= 1U << turn.port;
            core->claims_met = AP_MAX(core->claims_met, first);
        }
        if (core->traced_uop)
            *core->traced_uop++ =
                (ap_issued_uop){(uint32_t)core->retired, (uint32_t)core->schedulers.dispatch.cycle,
                                (uint32_t)cycle, (uint32_t)turn.cycle, (uint8_t)turn.port};
    }
    return AP_MAX(ready, (int64_t)(last - AP_MIN(last - first, node->overlap)) * AP_TICKS);
}

static void trace_start(ap_instance *traced, int64_t ready, int64_t start)
{
    if (start / AP_TICKS < traced->issued) {
        traced->issued = (uint32_t)(start / AP_TICKS);
        traced->ready = (uint32_t)(ready / AP_TICKS);
    }
}

/* Returns the cycle in which the last result is there. */
static AP_ALWAYS_INLINE uint64_t execute(ap_core_state *core, const ap_planned_step *step,
                                         int64_t **starts, bool is_plain)
{
    int64_t done = 0;
    const ap_planned_node *node = step->nodes;
    do {
        int64_t dispatched = (int64_t)core->schedulers.dispatch.cycle * AP_TICKS;
        int64_t ready = inputs_ready(node, *starts, dispatched), start = ready;
        if (is_plain && node->uop_count == 1) {
            ap_turn turn = ap_issue(core, node->uops, (uint64_t)ready / AP_TICKS, 0);
            start = AP_MAX(ready, (int64_t)turn.cycle * AP_TICKS);
        } else if (node->uop_count) {
            start = issue_node(core, node, ready);
        }
        if (!is_plain && core->traced_step)
            trace_start(core->traced_step, ready, start);
        *(*starts)++ = start;
        done = AP_MAX(done, start + node->ticks);
    } while (++node < step->end);
    return (uint64_t)(done + AP_TICKS - 1) / AP_TICKS;
}

static inline void retire(ap_core_state *core, const ap_planned_step *step, uint64_t executed)
{
    for (; core->retire_room <= 0 && step->slots; core->retired_at++)
        core->retire_room += core->retire_width;
    if (executed >= core->retired_at) {
        core->retired_at = executed + 1;
        core->retire_room = core->retire_width;
    }
    core->retire_room -= step->slots;
    core->retirements[core->retired++] = core->retired_at;
}

static AP_ALWAYS_INLINE void run_pass(ap_core_state *core, bool is_plain)
{
    const ap_plan *plan = core->plan;
    uint64_t delivered = (uint64_t)((double)core->passes++ * plan->delivery * AP_TICKS);
    int64_t *starts = core->starts;
    const ap_planned_step *step = plan->steps, *end = step + plan->graph->step_count;
    for (; step < end; step++) {
        ap_instance *traced = is_plain ? NULL : core->traced_step;
        dispatch(core, step, starts, delivered, is_plain);
        if (traced)
            traced->issued = UINT32_MAX;
        uint64_t executed = execute(core, step, &starts, is_plain);
        retire(core, step, executed + step->retire_delay);
        if (traced) {
            traced->dispatched = (uint32_t)core->schedulers.dispatch.cycle;
            traced->executed = (uint32_t)executed;
            traced->retired = (uint32_t)core->retired_at;
            core->traced_step++;
        }
    }
    core->starts = starts;
}

static __attribute__((noinline)) void run_any_pass(ap_core_state *core)
{
    run_pass(core, false);
}

void ap_run_pass(ap_core_state *core)
{
    if (core->traced_step || core->plan->graph->core.in_order)
        run_any_pass(core);
    else
        run_pass(core, true);
}
