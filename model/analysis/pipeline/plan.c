#include "analysis/pipeline/plan.h"

#include "analysis/lent_bus.h"
#include "analysis/pipeline/intake.h"
#include "support/map.h"

#include <math.h>

/* No core keeps more in flight, and it bounds the work for machines that state no sizes. */
enum { LARGEST_WINDOW = 1024, MOST_UOPS_OF_A_USE = 256 };

/* The calendar has a place for each cycle, so very long times are left to the bounds. */
static uint32_t ticks_of(const ap_graph *graph, double cycles)
{
    enum { SHORT = 32, LONGEST = 2048, IN_A_PASS = 1 << 22 };
    if (cycles > SHORT)
        cycles = fmin(cycles, fmax(fmin(IN_A_PASS / (double)graph->node_count, LONGEST), SHORT));
    return (uint32_t)(cycles * AP_TICKS + 0.5);
}

/* Entries are freed in order, so each step waits for one fixed predecessor to retire. */
static void limit_windows(ap_plan *plan, const uint32_t *needs, uint32_t size, ap_stall stall)
{
    size_t count = plan->graph->step_count;
    uint64_t total = 0;
    for (size_t s = 0; s < count; s++)
        total += needs[s];
    if (!size || !total)
        return;
    /* `held` counts the entries of the `span` instructions that end with step s. */
    uint64_t passes = size / total, span = passes * count, held = passes * total;
    size_t oldest = 0;
    while (held <= size) {
        oldest = (oldest ? oldest : count) - 1;
        held += needs[oldest];
        span++;
    }
    for (size_t s = 0; s < count; s++) {
        held += needs[s];
        for (span++; held > size && span > 1; span--) {
            held -= needs[oldest];
            oldest = oldest + 1 == count ? 0 : oldest + 1;
        }
        if ((needs[s] || stall == AP_STALL_REORDER_BUFFER) && span < plan->steps[s].window) {
            plan->steps[s].window = span;
            plan->steps[s].window_stall = stall;
        }
    }
}

static void count_needs(const ap_graph *graph, size_t s, const ap_needs *needs)
{
    const ap_step *step = &graph->steps[s];
    const ap_insn *insn = step->insn;
    needs->of[AP_SLOTS][s] = step->slots;
    for (unsigned i = 0; i < insn->access_count; i++) {
        needs->of[AP_LOAD_ENTRIES][s] += !!(insn->accesses[i].flags & (AP_LOADS | AP_PREFETCHES));
        needs->of[AP_STORE_ENTRIES][s] += !!(insn->accesses[i].flags & AP_STORES);
    }
    for (unsigned i = 0; i < insn->write_count && !step->eliminated && insn->control != AP_CALL;
         i++) {
        ap_register_class kind = graph->isa->register_class(insn->writes[i].reg);
        if (kind != AP_PREDICATE && insn->writes[i].source != AP_WRITE_STACK)
            needs->of[kind == AP_INTEGER ? AP_INTEGER_REGISTERS : AP_VECTOR_REGISTERS][s]++;
    }
}

ap_needs ap_count_needs(ap_arena *arena, const ap_graph *graph)
{
    ap_needs needs;
    for (ap_resource r = 0; r < AP_RESOURCE_COUNT; r++)
        needs.of[r] = AP_NEW(arena, uint32_t, graph->step_count);
    for (size_t s = 0; s < graph->step_count; s++)
        count_needs(graph, s, &needs);
    return needs;
}

static void plan_steps(ap_arena *arena, ap_plan *plan)
{
    const ap_graph *graph = plan->graph;
    const ap_core *core = &graph->core;
    ap_needs needs = ap_count_needs(arena, graph);
    double all_slots = 0, earlier_slots = 0;
    for (size_t s = 0; s < graph->step_count; s++)
        all_slots += graph->steps[s].slots;
    double ticks_a_slot = plan->delivery * AP_TICKS / AP_MAX(all_slots, 1.0);
    uint32_t delay = AP_MIN(core->retire_delay, (uint32_t)AP_HORIZON);
    uint32_t vector_delay = delay + AP_MIN(core->retire_delay_vector, (uint32_t)AP_HORIZON);
    for (size_t s = 0; s < graph->step_count; s++) {
        plan->steps[s] = (ap_planned_step){
            .nodes = &plan->nodes[graph->steps[s].first_node],
            .end = &plan->nodes[graph->steps[s].first_node + graph->steps[s].node_count],
            .slots = graph->steps[s].slots,
            .delivery_ticks = (uint64_t)(earlier_slots * ticks_a_slot),
            .window = LARGEST_WINDOW,
            .window_stall = AP_STALL_REORDER_BUFFER,
            .retire_delay = needs.of[AP_VECTOR_REGISTERS][s] ? vector_delay : delay,
        };
        earlier_slots += graph->steps[s].slots;
    }
    limit_windows(plan, needs.of[AP_SLOTS], core->reorder_buffer, AP_STALL_REORDER_BUFFER);
    limit_windows(plan, needs.of[AP_LOAD_ENTRIES], core->load_queue, AP_STALL_LOAD_QUEUE);
    limit_windows(plan, needs.of[AP_STORE_ENTRIES], core->store_queue, AP_STALL_STORE_QUEUE);
    limit_windows(plan, needs.of[AP_INTEGER_REGISTERS], core->integer_registers,
                  AP_STALL_REGISTERS);
    limit_windows(plan, needs.of[AP_VECTOR_REGISTERS], core->vector_registers, AP_STALL_REGISTERS);
    for (size_t s = 0; s < graph->step_count; s++)
        plan->longest_window = AP_MAX(plan->longest_window, plan->steps[s].window);
}

static uint32_t uop_count_of(const ap_port_use *use)
{
    return use->ports ? AP_MIN(use->count, (uint32_t)MOST_UOPS_OF_A_USE) : 0;
}

static uint32_t busy_ticks(const ap_graph *graph, const ap_port_use *use)
{
    return ticks_of(graph, (double)use->busy * uop_count_of(use)) / uop_count_of(use);
}

static bool shares_result_bus(const ap_graph *graph, const ap_node *node)
{
    if (node->kind != AP_NODE_EXECUTE || ap_has_flag(&graph->steps[node->step], AP_OWN_RESULT_BUS))
        return false;
    return graph->core.shares_result_bus ||
           (graph->core.shares_integer_result_bus &&
            ap_has_result_in(graph->isa, graph->steps[node->step].insn, AP_INTEGER));
}

/* Each use of a unit rides on one of the node's µops, or stands alone if none is left. */
static uint32_t plan_uops(const ap_graph *graph, const ap_node *node, ap_planned_uop *uops)
{
    uint32_t count = 0, riders = 0;
    for (uint32_t u = 0; u < node->use_count; u++) {
        const ap_port_use *use = &node->uses[u];
        for (uint32_t i = 0; use->ports & ~graph->machine->units && i < uop_count_of(use);
             i++, count++)
            uops[count] =
                (ap_planned_uop){.ports = use->ports, .port_ticks = busy_ticks(graph, use)};
    }
    uint32_t carriers = count;
    /* A store is written after it has retired: its units bound the loop, but hold up no µop. */
    bool is_buffered = node->kind == AP_NODE_STORE_ADDRESS && graph->core.stores_pair_in_line;
    /* Nor does a lent bus: its shares are averages over many passes. */
    ap_ports timed_units = is_buffered ? 0 : graph->machine->units & ~ap_lent_bus(graph->machine);
    for (uint32_t u = 0; u < node->use_count; u++) {
        const ap_port_use *use = &node->uses[u];
        for (uint32_t i = 0; !(use->ports & ~timed_units) && i < uop_count_of(use); i++) {
            if (riders < carriers) {
                uops[riders].units = use->ports;
                uops[riders++].unit_ticks = busy_ticks(graph, use);
            } else {
                uops[count] =
                    (ap_planned_uop){.ports = use->ports, .port_ticks = busy_ticks(graph, use)};
                count++;
            }
        }
    }
    if (carriers && shares_result_bus(graph, node) && node->latency < AP_HORIZON)
        uops[0].result_after = (uint32_t)node->latency;
    return count;
}

/* Results meet on a port's bus only where its µops differ in latency. */
static void drop_harmless_results(ap_planned_uop *uops, size_t count)
{
    ap_ports by_latency[AP_HORIZON] = {0}, used = 0, mixed = 0;
    for (const ap_planned_uop *uop = uops; uop < uops + count; uop++) {
        if (!uop->result_after)
            continue;
        mixed |= uop->ports & used & ~by_latency[uop->result_after];
        by_latency[uop->result_after] |= uop->ports;
        used |= uop->ports;
    }
    for (ap_planned_uop *uop = uops; uop < uops + count; uop++)
        if (!(uop->ports & mixed))
            uop->result_after = 0;
}

/* The time of a load in pieces, such as a gather, is part of its whole instruction's latency. */
static void plan_overlap(const ap_graph *graph, const ap_node *node, ap_planned_node *planned)
{
    const ap_step *step = &graph->steps[node->step];
    float latency = node->kind == AP_NODE_LOAD ? step->latency : node->latency;
    planned->is_in_steps = node->kind == AP_NODE_EXECUTE && ap_has_flag(step, AP_FINISHES_LATER);
    uint32_t most = planned->is_in_steps ? UINT16_MAX : planned->uop_count - 1;
    planned->overlap = (uint16_t)AP_MIN(most, ticks_of(graph, latency) / AP_TICKS);
}

static void plan_nodes(ap_arena *arena, ap_plan *plan)
{
    const ap_graph *graph = plan->graph;
    size_t most = 0;
    for (const ap_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        for (uint32_t u = 0; u < node->use_count; u++)
            most += uop_count_of(&node->uses[u]);
    ap_planned_uop *uops = plan->uops = AP_NEW(arena, ap_planned_uop, most);
    for (uint32_t n = 0; n < graph->node_count; n++) {
        const ap_node *node = &graph->nodes[n];
        ap_planned_node *planned = &plan->nodes[n];
        planned->ticks = ticks_of(graph, node->latency);
        planned->uops = uops + plan->uop_count;
        planned->uop_count = plan_uops(graph, node, uops + plan->uop_count);
        if (planned->uop_count > 1)
            plan_overlap(graph, node, planned);
        ap_planned_step *step = &plan->steps[node->step];
        step->uop_count += planned->uop_count;
        for (uint32_t i = 0; i < planned->uop_count; i++)
            step->ports |= planned->uops[i].ports;
        plan->uop_count += planned->uop_count;
        plan->ports |= step->ports;
        if (node->kind == AP_NODE_LOAD && planned->uop_count)
            plan->load_ports |= planned->uops->ports;
    }
    drop_harmless_results(uops, plan->uop_count);
}

/* A source further back than the window has long retired. */
static bool is_in_reach(const ap_plan *plan, const ap_edge *edge)
{
    return edge->distance <= 1 ||
           (edge->distance - 1) * plan->graph->step_count <= plan->longest_window;
}

static void plan_links(ap_arena *arena, ap_plan *plan)
{
    const ap_graph *graph = plan->graph;
    const ap_edge *edge = graph->edges, *end = edge + graph->edge_count;
    ap_planned_link *input = plan->links =
        AP_NEW_UNSET(arena, ap_planned_link, graph->edge_count + graph->node_count);
    for (uint32_t n = 0; n < graph->node_count; n++) {
        plan->nodes[n].inputs = input;
        for (; edge < end && edge->to == n; edge++) {
            size_t span = edge->distance * graph->node_count + n - edge->from;
            if (!is_in_reach(plan, edge))
                continue;
            plan->nodes[n].follows_part |= edge->kind == AP_EDGE_INTERNAL;
            plan->longest_link = AP_MAX(plan->longest_link, span);
            *input++ = (ap_planned_link){-(int64_t)span, ticks_of(graph, edge->latency)};
        }
        *input++ = (ap_planned_link){0};
    }
    plan->link_count = (size_t)(input - plan->links);
}

ap_plan ap_plan_loop(ap_arena *arena, const ap_graph *graph, const ap_frontend *frontend)
{
    ap_plan plan = {
        .graph = graph,
        .steps = AP_NEW(arena, ap_planned_step, graph->step_count),
        .nodes = AP_NEW(arena, ap_planned_node, graph->node_count),
        .delivery = frontend->delivery,
    };
    plan_steps(arena, &plan);
    plan_links(arena, &plan);
    plan_nodes(arena, &plan);
    ap_plan_intake(&plan);
    return plan;
}

#define MIX_FROM(hash, item, first)                                                                \
    ap_mix(hash, &(item)->first, sizeof *(item)-offsetof(__typeof__(*(item)), first))

uint64_t ap_hash_plan(const ap_plan *plan)
{
    const ap_graph *graph = plan->graph;
    uint64_t hash = ap_mix((uintptr_t)graph->machine, &graph->core, sizeof graph->core);
    hash = MIX_FROM(hash, plan, uop_count);
    for (const ap_planned_step *step = plan->steps; step < plan->steps + graph->step_count; step++)
        hash = MIX_FROM(hash + (uint64_t)(step->end - step->nodes), step, uop_count);
    for (const ap_planned_node *node = plan->nodes; node < plan->nodes + graph->node_count; node++)
        hash = MIX_FROM(hash, node, ticks);
    hash = ap_mix(hash, plan->uops, plan->uop_count * sizeof *plan->uops);
    return ap_mix(hash, plan->links, plan->link_count * sizeof *plan->links);
}
