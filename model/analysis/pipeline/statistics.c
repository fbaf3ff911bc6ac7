#include "analysis/pipeline/statistics.h"

#include "analysis/pipeline/plan.h"

enum { TRACED_PASSES = 100, TRACED_INSTRUCTIONS = 200000 };

ap_traced_run ap_trace_for_statistics(ap_arena *arena, ap_arena *scratch,
                                      const ap_prediction *prediction)
{
    const ap_graph *graph = &prediction->graph;
    size_t passes = graph->settings.iterations;
    if (!passes)
        passes = AP_MIN(TRACED_PASSES, 2 + TRACED_INSTRUCTIONS / (graph->step_count + 1));
    return (ap_traced_run){arena, scratch, graph,
                           ap_trace_passes(scratch, graph, &prediction->bounds.frontend, passes)};
}

static ap_run_length length_of(const ap_traced_run *run)
{
    return (ap_run_length){(uint32_t)run->trace.pass_count, run->trace.cycles};
}

static size_t instance_count(const ap_traced_run *run)
{
    return run->trace.pass_count * run->graph->step_count;
}

static ap_integers histogram_of(const ap_traced_run *run, ap_events *events, unsigned width)
{
    ap_integers histogram = ap_count_by_cycle(events, run->trace.cycles, width);
    histogram.items = ap_duplicate(run->arena, histogram.items, histogram.count, sizeof(uint32_t));
    return histogram;
}

static double busy_share(ap_events *stays, const ap_trace *trace)
{
    return ap_share_of(ap_measure_occupancy(stays, trace->cycles, "", 0).busy_cycles,
                       trace->cycles);
}

ap_wait_statistics *ap_count_waits(const ap_traced_run *run)
{
    const ap_trace *trace = &run->trace;
    const ap_machine *machine = run->graph->machine;
    ap_wait_statistics *found = AP_NEW(run->arena, ap_wait_statistics, 1);
    found->run = length_of(run);
    AP_RESERVE(run->arena, found->by_step, run->graph->step_count);
    ap_events operands = {.arena = run->scratch}, ports = operands, by_port[AP_PORT_LIMIT];
    ap_ports used = 0;
    for (int port = 0; port < AP_PORT_LIMIT; port++)
        by_port[port] = ports;
    for (const ap_issued_uop *uop = trace->uops; uop < trace->uops + trace->uop_count; uop++) {
        used |= 1U << uop->port;
        /* No µop issues in the cycle of its dispatch. */
        uint32_t earliest = uop->dispatched + 1, ready = AP_MAX(uop->ready, earliest);
        if (ready > earliest)
            ap_add_stay(&operands, earliest, ready, 1);
        if (uop->issued <= ready)
            continue;
        ap_add_stay(&ports, ready, uop->issued, 1);
        ap_add_stay(&by_port[uop->port], ready, uop->issued, 1);
        found->by_step.items[uop->instance % run->graph->step_count] +=
            (double)(uop->issued - ready) / (double)trace->pass_count;
    }
    found->for_operands = busy_share(&operands, trace);
    found->for_ports = busy_share(&ports, trace);
    for (uint32_t port = 0; port < machine->port_count; port++) {
        double share = busy_share(&by_port[port], trace);
        if (used >> port & 1)
            *AP_ADD(run->arena, found->by_port) =
                (ap_named_figure){machine->port_names[port], share, port};
    }
    for (size_t i = 0; i < instance_count(run); i++)
        found->dispatch_stalled += ap_share_of(trace->instances[i].stalled, trace->cycles);
    return found;
}

ap_dispatch_statistics *ap_count_dispatch(const ap_traced_run *run)
{
    ap_dispatch_statistics *found = AP_NEW(run->arena, ap_dispatch_statistics, 1);
    ap_events slots = {.arena = run->scratch};
    for (size_t i = 0; i < instance_count(run); i++) {
        const ap_instance *instance = &run->trace.instances[i];
        found->stalled[instance->stall] += instance->stalled;
        ap_add_event(&slots, instance->dispatched,
                     run->graph->steps[i % run->graph->step_count].slots);
    }
    found->run = length_of(run);
    found->cycles_by_slots = histogram_of(run, &slots, run->graph->core.dispatch_width);
    return found;
}

static uint32_t cycles_until_freed(const ap_machine *machine, uint32_t port)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < machine->scheduler_count; i++)
        if (machine->schedulers[i].ports >> port & 1)
            most = AP_MAX(most, (uint32_t)machine->schedulers[i].frees_after);
    return AP_MIN(most, (uint32_t)AP_HORIZON);
}

static ap_occupancy measure_scheduler(const ap_traced_run *run, const char *name, ap_ports ports,
                                      unsigned size)
{
    const ap_trace *trace = &run->trace;
    ap_events stays = {.arena = run->scratch};
    for (const ap_issued_uop *uop = trace->uops; uop < trace->uops + trace->uop_count; uop++)
        if (ports >> uop->port & 1)
            ap_add_stay(&stays, uop->dispatched,
                        AP_MIN(uop->issued + cycles_until_freed(run->graph->machine, uop->port),
                               trace->cycles),
                        1);
    return ap_measure_occupancy(&stays, trace->cycles, name, size);
}

static bool is_behind_queue(const ap_machine *machine, const ap_scheduler *scheduler)
{
    for (uint32_t i = 0; i < machine->scheduler_count; i++)
        if (ap_scheduler_feeds(&machine->schedulers[i], scheduler))
            return true;
    return false;
}

/* A trace does not say when a µop moves on to a scheduler behind a queue, so they count as one. */
static ap_occupancy measure_group(const ap_traced_run *run, const ap_scheduler *first)
{
    const ap_machine *machine = run->graph->machine;
    ap_text name = {.arena = run->arena};
    unsigned size = first->size;
    ap_text_printf(&name, "scheduler %s", first->name);
    for (uint32_t i = 0; i < machine->scheduler_count; i++)
        if (ap_scheduler_feeds(first, &machine->schedulers[i])) {
            ap_text_printf(&name, "+%s", machine->schedulers[i].name);
            size += machine->schedulers[i].size;
        }
    return measure_scheduler(run, name.data, first->ports, size);
}

static ap_occupancy measure_buffer(const ap_traced_run *run, const char *name, unsigned size,
                                   ap_resource resource)
{
    const uint32_t *needs = ap_count_needs(run->scratch, run->graph).of[resource];
    ap_events stays = {.arena = run->scratch};
    for (size_t i = 0; i < instance_count(run); i++) {
        const ap_instance *instance = &run->trace.instances[i];
        ap_add_stay(&stays, instance->dispatched, instance->retired,
                    (int32_t)needs[i % run->graph->step_count]);
    }
    return ap_measure_occupancy(&stays, run->trace.cycles, name, size);
}

ap_stage_statistics *ap_count_issue(const ap_traced_run *run)
{
    const ap_machine *machine = run->graph->machine;
    const ap_core *core = &run->graph->core;
    ap_stage_statistics *found = AP_NEW(run->arena, ap_stage_statistics, 1);
    ap_events issued = {.arena = run->scratch};
    for (size_t i = 0; i < run->trace.uop_count; i++)
        ap_add_event(&issued, run->trace.uops[i].issued, 1);
    found->run = length_of(run);
    found->cycles_by_amount = histogram_of(run, &issued, 0);

    for (uint32_t i = 0; i < machine->scheduler_count; i++)
        if (!is_behind_queue(machine, &machine->schedulers[i]))
            *AP_ADD(run->arena, found->queues) = measure_group(run, &machine->schedulers[i]);
    if (!machine->scheduler_count)
        *AP_ADD(run->arena, found->queues) =
            measure_scheduler(run, "scheduler", ~machine->units, 0);
    *AP_ADD(run->arena, found->queues) =
        measure_buffer(run, "load queue", core->load_queue, AP_LOAD_ENTRIES);
    *AP_ADD(run->arena, found->queues) =
        measure_buffer(run, "store queue", core->store_queue, AP_STORE_ENTRIES);
    return found;
}

ap_stage_statistics *ap_count_retirement(const ap_traced_run *run)
{
    ap_stage_statistics *found = AP_NEW(run->arena, ap_stage_statistics, 1);
    ap_events retired = {.arena = run->scratch};
    for (size_t i = 0; i < instance_count(run); i++)
        ap_add_event(&retired, run->trace.instances[i].retired, 1);
    found->run = length_of(run);
    found->cycles_by_amount = histogram_of(run, &retired, 0);
    *AP_ADD(run->arena, found->queues) =
        measure_buffer(run, "reorder buffer", run->graph->core.reorder_buffer, AP_SLOTS);
    return found;
}

ap_register_statistics *ap_count_registers(const ap_traced_run *run)
{
    const ap_graph *graph = run->graph;
    ap_register_statistics *found = AP_NEW(run->arena, ap_register_statistics, 1);
    found->run = length_of(run);
    *AP_ADD(run->arena, found->files) =
        measure_buffer(run, "integer", graph->core.integer_registers, AP_INTEGER_REGISTERS);
    *AP_ADD(run->arena, found->files) =
        measure_buffer(run, "vector", graph->core.vector_registers, AP_VECTOR_REGISTERS);
    for (const ap_step *step = graph->steps; step < graph->steps + graph->step_count; step++)
        if (step->eliminated)
            *(step->independent ? &found->zero_idioms : &found->eliminated_moves) +=
                found->run.passes;
    return found;
}

ap_stall ap_main_stall(ap_arena *scratch, const ap_prediction *prediction)
{
    enum { LARGEST_WINDOW = 1024, FEWEST_PASSES = 2 };
    const ap_graph *graph = &prediction->graph;
    size_t window = graph->core.reorder_buffer ? graph->core.reorder_buffer : LARGEST_WINDOW;
    size_t passes = FEWEST_PASSES + 2 * AP_MIN(window, LARGEST_WINDOW) / graph->step_count;
    if (graph->settings.iterations)
        passes = AP_MIN(passes, graph->settings.iterations);
    ap_arena_mark mark = ap_arena_here(scratch);
    ap_trace trace = ap_trace_passes(scratch, graph, &prediction->bounds.frontend, passes);
    size_t cycles[AP_STALL_COUNT] = {0};
    for (size_t i = 0; i < trace.pass_count * graph->step_count; i++)
        cycles[trace.instances[i].stall] += trace.instances[i].stalled;
    ap_arena_rewind(scratch, mark);
    ap_stall longest = AP_NO_STALL;
    for (ap_stall stall = AP_STALL_DELIVERY + 1; stall < AP_STALL_COUNT; stall++)
        if (cycles[stall] > cycles[longest])
            longest = stall;
    return longest;
}
