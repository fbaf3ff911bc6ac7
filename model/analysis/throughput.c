#include "analysis/throughput.h"

static void add_demand(ap_demands *demands, const ap_port_use *use)
{
    for (unsigned i = 0; i < demands->count; i++)
        if (demands->items[i].ports == use->ports && demands->items[i].busy == use->busy) {
            demands->items[i].count += use->count;
            return;
        }
    if (demands->count < AP_DEMAND_LIMIT && use->ports && use->count)
        demands->items[demands->count++] = *use;
}

void ap_find_demands(const ap_graph *graph, const ap_step *step, ap_demands *demands)
{
    const ap_node *nodes = graph->nodes + step->first_node;
    demands->count = 0;
    for (const ap_node *node = nodes; node < nodes + step->node_count; node++)
        for (uint32_t i = 0; i < node->use_count; i++)
            add_demand(demands, &node->uses[i]);
}

static double cycles_to_dispatch(const ap_graph *graph, uint32_t slots)
{
    return (double)slots / AP_MAX(graph->core.dispatch_width, 1);
}

double ap_step_throughput(const ap_graph *graph, const ap_step *step, const ap_demands *demands)
{
    double ports = ap_cycles_on_ports(demands->items, demands->count);
    return AP_MAX(cycles_to_dispatch(graph, step->slots), ports);
}

ap_totals ap_add_up_steps(const ap_graph *graph)
{
    ap_totals sum = {.instructions = (uint32_t)graph->step_count};
    for (const ap_step *step = graph->steps; step < graph->steps + graph->step_count; step++) {
        sum.slots += step->slots;
        sum.uops += step->uops;
        sum.bytes += step->insn->length;
    }
    return sum;
}

ap_block_cost ap_cost_block(ap_arena *scratch, const ap_listing *listing,
                            const ap_prediction *prediction, uint32_t block)
{
    const ap_loop *loop = prediction->loop;
    uint32_t first = loop->blocks[block].first, count = loop->blocks[block].count;
    ap_arena_mark mark = ap_arena_here(scratch);
    ap_graph graph = prediction->graph;
    double ports = prediction->bounds.ports.cycles;
    if (loop->block_count > 1 && count <= AP_LOOP_SIZE_LIMIT) {
        const ap_insn **insns = AP_NEW(scratch, const ap_insn *, count);
        for (uint32_t i = 0; i < count; i++)
            insns[i] = &listing->insns[first + i];
        ap_path path = {.insns = insns,
                        .taken = AP_NEW(scratch, bool, count),
                        .count = count,
                        .blocks = &block,
                        .block_count = 1};
        graph =
            ap_build_graph(scratch, prediction->machine, &prediction->graph.settings, loop, &path);
        ports = ap_port_bound(scratch, &graph).cycles;
    }
    ap_totals totals = ap_add_up_steps(&graph);
    ap_arena_rewind(scratch, mark);
    return (ap_block_cost){totals, AP_MAX(ports, cycles_to_dispatch(&graph, totals.slots))};
}
