/*
 * Havlak's way: from the last entered node to the first, each claims the descendants that reach it,
 * and a cycle that was claimed before counts as one node. Second entries are ignored.
 */
#include "flow/forest.h"

typedef struct builder {
    const ap_cfg *cfg;
    uint32_t *claimed_by; /* the header of the nearest cycle around it, other than its own */
    uint32_t *outermost;  /* a shortcut towards the last claim */
    uint32_t *size;       /* cycles in the one that the node heads; 0 if it heads none */
    uint32_t *stack;
} builder;

static uint32_t outermost_claim(builder *b, uint32_t node)
{
    while (b->outermost[node] != node)
        node = b->outermost[node] = b->outermost[b->outermost[node]];
    return node;
}

static void claim(builder *b, uint32_t header)
{
    const ap_cfg_node *nodes = b->cfg->nodes, *head = &nodes[header];
    size_t depth = 0;
    b->stack[depth++] = header;
    while (depth) {
        const ap_integers *predecessors = &nodes[b->stack[--depth]].predecessors;
        for (size_t i = 0; i < predecessors->count; i++) {
            uint32_t from = outermost_claim(b, predecessors->items[i]);
            if (!ap_descends_from(&nodes[from], head))
                continue;
            b->size[header] += !b->size[header];
            if (from == header)
                continue;
            b->claimed_by[from] = b->outermost[from] = header;
            b->size[header] += b->size[from];
            b->stack[depth++] = from;
        }
    }
}

/* Functions in the order of their search, and the nodes of each in the reverse order of leaving. */
static uint32_t *topological_order(ap_arena *arena, const ap_cfg *cfg)
{
    uint32_t *order = AP_NEW(arena, uint32_t, cfg->node_count);
    for (uint32_t n = 0; n < cfg->node_count; n++) {
        const ap_cfg_node *root = &cfg->nodes[cfg->nodes[n].root];
        order[root->entered - 1 + root->left - cfg->nodes[n].left] = n;
    }
    return order;
}

/* A cycle's `end` says where its next child goes, until all are placed. */
static uint32_t place_cycle(ap_forest *forest, uint32_t header, uint32_t parent, uint32_t size)
{
    ap_cycle *around = &forest->cycles[parent];
    uint32_t cycle = around->end;
    around->end += size;
    forest->cycles[cycle] = (ap_cycle){header, parent, around->depth + 1, cycle + 1, {0}};
    return cycle;
}

ap_forest ap_find_forest(ap_arena *arena, const ap_cfg *cfg)
{
    size_t count = cfg->node_count;
    uint32_t *space = AP_NEW(arena, uint32_t, 5 * count), *by_entry = space + 4 * count;
    builder b = {cfg, space, space + count, space + 2 * count, space + 3 * count};
    for (uint32_t n = 0; n < count; n++) {
        b.claimed_by[n] = AP_NONE;
        b.outermost[n] = by_entry[cfg->nodes[n].entered - 1] = n;
    }
    ap_forest forest = {.cfg = cfg, .cycle_of = AP_NEW(arena, uint32_t, count)};
    for (size_t i = count; i-- > 0;) {
        claim(&b, by_entry[i]);
        forest.count += (b.size[by_entry[i]] > 0) + (cfg->nodes[by_entry[i]].root == by_entry[i]);
    }
    forest.cycles = AP_NEW(arena, ap_cycle, forest.count);

    const uint32_t *order = topological_order(arena, cfg);
    uint32_t function = AP_NONE;
    for (size_t i = 0; i < count; i++) {
        uint32_t node = order[i];
        if (cfg->nodes[node].root == node) {
            function = function == AP_NONE ? 0 : forest.cycles[function].end;
            forest.cycles[function] = (ap_cycle){node, AP_NONE, 0, function + 1, {0}};
        }
        uint32_t cycle =
            b.claimed_by[node] == AP_NONE ? function : forest.cycle_of[b.claimed_by[node]];
        *AP_ADD(arena, forest.cycles[cycle].members) = node;
        if (b.size[node]) {
            cycle = place_cycle(&forest, node, cycle, b.size[node]);
            *AP_ADD(arena, forest.cycles[cycle].members) = node;
        }
        forest.cycle_of[node] = cycle;
    }
    return forest;
}

uint32_t ap_cycle_at_depth(const ap_forest *forest, uint32_t cycle, uint32_t depth)
{
    while (forest->cycles[cycle].depth > depth)
        cycle = forest->cycles[cycle].parent;
    return cycle;
}

ap_loop ap_own_blocks(ap_arena *arena, const ap_forest *forest, uint32_t cycle)
{
    const ap_listing *listing = forest->cfg->listing;
    const ap_integers *members = &forest->cycles[cycle].members;
    ap_block *blocks = AP_NEW(arena, ap_block, members->count);
    ap_loop loop = {.isa = listing->isa, .blocks = blocks};
    for (size_t i = 0; i < members->count; i++) {
        const ap_cfg_node *node = &forest->cfg->nodes[members->items[i]];
        if (forest->cycle_of[members->items[i]] == cycle && node->count)
            blocks[loop.block_count++] = (ap_block){.first = node->first, .count = node->count};
    }
    const ap_insn_layout *head = &listing->layout->by_insn[blocks->first];
    loop.function = ap_function_around(listing->layout, blocks->first);
    loop.line = head->label == AP_NONE ? listing->insns[blocks->first].line
                                       : listing->layout->labels[head->label].line;
    return loop;
}
