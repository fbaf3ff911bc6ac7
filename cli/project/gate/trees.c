#include "project/gate/trees.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH_LIMIT = 32 };

static int by_function(const cli_copy *a, const cli_copy *b)
{
    int order = strcmp(a->symbol, b->symbol);
    if (!order)
        order = strcmp(a->unit, b->unit);
    return order ? order : strcmp(a->cpu, b->cpu);
}

static int by_place(const void *left, const void *right)
{
    const cli_node *a = left, *b = right;
    int order = by_function(a->copy, b->copy);
    return order ? order : (a->work->place > b->work->place) - (a->work->place < b->work->place);
}

/* A loop whose parent is not tracked stands among the outermost. */
static cli_function function_of(ap_arena *arena, cli_node *nodes, size_t count)
{
    cli_function function = {nodes->copy, .is_whole = count == nodes->work->place_count};
    cli_node *open[DEPTH_LIMIT] = {0};
    for (cli_node *node = nodes; node < nodes + count; node++) {
        uint32_t level = AP_MIN(node->work->depth, DEPTH_LIMIT) - 1;
        bool follows = node > nodes && node->work->place == node[-1].work->place + 1;
        cli_node *parent = level && follows ? open[level - 1] : NULL;
        uint32_t stale = follows ? level : 0;
        memset((void *)(open + stale), 0, (DEPTH_LIMIT - stale) * sizeof(cli_node *));
        open[level] = node;
        cli_nodes *siblings = parent ? &parent->inner : &function.nests;
        *AP_ADD(arena, *siblings) = node;
    }
    return function;
}

cli_functions cli_functions_of(ap_arena *arena, const cli_baseline *baseline,
                               const uint32_t *identities)
{
    AP_LIST(cli_node) nodes = {0};
    for (size_t i = 0; i < baseline->loop_count; i++) {
        const cli_tracked_loop *loop = &baseline->loops[i];
        cli_loop_header header =
            cli_parse_loop_header(arena, cli_is_bare(loop) ? "" : loop->statement);
        for (const cli_copy *copy = loop->copies; copy < loop->copies + loop->copy_count; copy++)
            if (copy->work)
                *AP_ADD(arena, nodes) =
                    (cli_node){loop, copy, copy->work, header, .identity = identities[i]};
    }
    if (nodes.count)
        qsort(nodes.items, nodes.count, sizeof(cli_node), by_place);
    cli_functions functions = {0};
    for (size_t first = 0, end = 0; first < nodes.count; first = end) {
        while (end < nodes.count && !by_function(nodes.items[first].copy, nodes.items[end].copy))
            end++;
        *AP_ADD(arena, functions) = function_of(arena, nodes.items + first, end - first);
    }
    return functions;
}

cli_leaf_runs cli_main_leaf(const cli_node *node)
{
    double runs = 1;
    while (node->inner.count) {
        const cli_node *heaviest = node->inner.items[0];
        AP_EACH (inner, node->inner)
            if (cli_runs(*inner) * (*inner)->work->cycles >
                cli_runs(heaviest) * heaviest->work->cycles)
                heaviest = *inner;
        /* A rare inner loop is not where the work is done. */
        if (cli_runs(heaviest) * heaviest->work->cycles < 0.25 * node->work->cycles)
            break;
        node = heaviest;
        runs *= cli_runs(node);
    }
    return (cli_leaf_runs){node, runs};
}

bool cli_holds_loop(const cli_node *node, uint32_t identity)
{
    AP_EACH (inner, node->inner)
        if (cli_holds_loop(*inner, identity))
            return true;
    return node->identity == identity;
}

double cli_time_in(cli_nodes nodes)
{
    double share = 0;
    AP_EACH (node, nodes)
        share += (*node)->work->time_share + cli_time_in((*node)->inner);
    return share;
}

static void gather(ap_arena *arena, cli_nodes nodes, cli_nodes *all)
{
    AP_EACH (node, nodes) {
        *AP_ADD(arena, *all) = *node;
        gather(arena, (*node)->inner, all);
    }
}

cli_nodes cli_all_nodes(ap_arena *arena, cli_nodes nodes)
{
    cli_nodes all = {0};
    gather(arena, nodes, &all);
    return all;
}
