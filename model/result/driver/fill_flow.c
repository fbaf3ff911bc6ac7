/* How a loop's instructions depend on each other, and how control goes through its blocks. */
#include "analysis/chains.h"
#include "result/driver/filling.h"

static ap_dependency dependency_of(const ap_graph *graph, const ap_edge *edge)
{
    return (ap_dependency){
        .from = graph->nodes[edge->from].step,
        .to = graph->nodes[edge->to].step,
        .distance = edge->distance,
        .latency = edge->latency,
        .kind = edge->kind,
        .via = ap_edge_medium(graph, edge),
    };
}

static ap_recurrence_result recurrence_of(const ap_filling *filling, const ap_recurrence *chain)
{
    const ap_graph *graph = filling->graph;
    ap_recurrence_result found = {
        .cycles = chain->cycles,
        .latency = chain->latency,
        .distance = chain->distance,
        .variable = ap_keep(filling, ap_recurrence_variable(graph, chain)),
        .through = ap_recurrence_medium(graph, chain),
    };
    ap_integers *steps = &found.instructions;
    ap_add_recurrence_steps(filling->arena, graph, chain, steps);
    if (steps->count > 1 && steps->items[steps->count - 1] == steps->items[0])
        steps->count--;
    AP_RESERVE(filling->arena, found.edges, chain->edge_count);
    for (size_t i = 0; i < chain->edge_count; i++)
        found.edges.items[i] = dependency_of(graph, &graph->edges[chain->edges[i]]);
    return found;
}

void ap_fill_recurrences(ap_filling *filling)
{
    const ap_recurrences *chains = &filling->prediction->recurrences;
    AP_RESERVE(filling->arena, filling->loop->recurrences, chains->count);
    for (size_t i = 0; i < chains->count; i++)
        filling->loop->recurrences.items[i] = recurrence_of(filling, &chains->items[i]);
}

void ap_fill_graph(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    const ap_critical_path *critical = ap_critical_path_of(filling);
    ap_loop_result *loop = filling->loop;
    AP_RESERVE(filling->arena, loop->graph, graph->edge_count);
    for (size_t i = 0; i < graph->edge_count; i++)
        loop->graph.items[i] = dependency_of(graph, &graph->edges[i]);
    for (size_t i = 0; i < critical->edge_count; i++)
        loop->graph.items[critical->edges[i]].on_critical_path = true;
    AP_EACH (chain, filling->prediction->recurrences)
        for (size_t i = 0; i < chain->edge_count; i++)
            loop->graph.items[chain->edges[i]].on_chain = true;
    for (size_t i = 0; i < graph->step_count; i++)
        if (critical->by_step[i] >= 0)
            loop->instructions.items[i].on_critical_path = critical->by_step[i];
}

static ap_block_result block_of(const ap_filling *filling, uint32_t index, bool on_likeliest_path)
{
    const ap_block *block = &filling->prediction->loop->blocks[index];
    const ap_insn *insns = filling->listing->insns + block->first;
    ap_block_result found = {
        .first = block->first,
        .count = block->count,
        .cost = ap_cost_block(filling->scratch, filling->listing, filling->prediction, index),
    };
    AP_RESERVE(filling->arena, found.successors, block->successor_count);
    for (uint32_t i = 0; i < block->successor_count; i++)
        found.successors.items[i] = (ap_successor){block->successors[i], block->probabilities[i]};
    for (uint32_t i = 0; i < block->count && !found.line; i++) {
        ap_insn_text place = ap_place_insn_text(filling, &insns[i], NULL);
        found.file = place.file;
        found.line = place.line;
    }
    AP_RESERVE(filling->arena, found.instructions, on_likeliest_path ? 0 : block->count);
    for (size_t i = 0; i < found.instructions.count; i++)
        found.instructions.items[i] =
            ap_place_insn_text(filling, &insns[i], ap_keep(filling, insns[i].text));
    return found;
}

void ap_fill_paths(ap_filling *filling)
{
    const ap_loop *code = filling->prediction->loop;
    ap_loop_result *loop = filling->loop;
    bool *likeliest = AP_NEW(filling->scratch, bool, code->block_count);
    for (size_t i = 0; i < code->paths->block_count; i++)
        likeliest[code->paths->blocks[i]] = true;
    AP_RESERVE(filling->arena, loop->blocks, code->block_count);
    for (uint32_t i = 0; i < code->block_count; i++)
        loop->blocks.items[i] = block_of(filling, i, likeliest[i]);

    loop->path_count = code->total_paths;
    AP_RESERVE(filling->arena, loop->paths, code->path_count);
    for (size_t i = 0; i < code->path_count; i++) {
        const ap_path *path = &code->paths[i];
        loop->paths.items[i] = (ap_path_result){
            {ap_duplicate(filling->arena, path->blocks, path->block_count, sizeof(uint32_t)),
             path->block_count},
            (uint32_t)path->count,
            path->probability,
            filling->prediction->path_cycles[i],
        };
    }
}
