/*
 * Innermost cycles, in linear time. A depth-first search finds the headers. From the last entered
 * to the first, each claims the descendants that reach it. One that meets a node which
 * another has claimed heads an outer loop.
 */
#include "flow/cfg.h"

typedef struct search {
    ap_cfg *cfg;
    uint32_t *by_entry, *by_leaving; /* nodes */
    uint32_t entered, left;
    uint32_t *stack, *next_edge;
} search;

/* Entry numbers start at 1, so that 0 means not yet reached. */
static void enter(search *s, uint32_t node, uint32_t root)
{
    s->by_entry[s->entered++] = node;
    s->cfg->nodes[node].entered = s->entered;
    s->cfg->nodes[node].root = root;
}

static void search_from(search *s, uint32_t root)
{
    ap_cfg_node *nodes = s->cfg->nodes;
    if (nodes[root].entered)
        return;
    size_t depth = 0;
    enter(s, root, root);
    s->stack[depth++] = root;
    while (depth) {
        uint32_t top = s->stack[depth - 1];
        ap_cfg_node *node = &nodes[top];
        if (s->next_edge[top] == node->successors.count) {
            node->last_descendant = s->entered;
            node->left = s->left;
            s->by_leaving[s->left++] = top;
            depth--;
            continue;
        }
        uint32_t next = node->successors.items[s->next_edge[top]++];
        if (!nodes[next].entered) {
            enter(s, next, root);
            s->stack[depth++] = next;
        }
    }
}

/* Entries come first, so that cold parts and exception handlers are no ways into a loop. */
static void search_all(search *s)
{
    const ap_cfg *cfg = s->cfg;
    const ap_insn_layout *by_insn = cfg->listing->layout->by_insn;
    for (uint32_t n = 0; n < cfg->node_count; n++)
        if (by_insn[cfg->nodes[n].first].is_entry)
            search_from(s, n);
    for (uint32_t n = 0; n < cfg->node_count; n++)
        search_from(s, n);
}

/* Claims the header's cycle, if it has one. Returns whether it has a second entry. */
static bool claim(search *s, uint32_t header)
{
    ap_cfg_node *nodes = s->cfg->nodes, *head = &nodes[header];
    bool is_irreducible = false, has_inner = false;
    size_t depth = 0;
    s->stack[depth++] = header;
    while (depth) {
        uint32_t at = s->stack[--depth];
        const ap_integers *predecessors = &nodes[at].predecessors;
        for (size_t i = 0; i < predecessors->count; i++) {
            ap_cfg_node *from = &nodes[predecessors->items[i]];
            if (!ap_descends_from(from, head)) {
                is_irreducible |= at != header && from->root == head->root;
                continue;
            }
            head->header = header;
            if (from->header == AP_NONE) {
                from->header = header;
                s->stack[depth++] = predecessors->items[i];
            }
            has_inner |= from->header != header;
        }
    }
    head->is_innermost = head->header == header && !has_inner;
    return is_irreducible;
}

ap_cfg_loops ap_find_innermost_loops(ap_cfg *cfg)
{
    size_t count = cfg->node_count;
    uint32_t *space = AP_NEW(cfg->arena, uint32_t, 5 * count);
    search s = {.cfg = cfg,
                .by_entry = space,
                .by_leaving = space + count,
                .stack = space + 2 * count,
                .next_edge = space + 3 * count};
    uint32_t *cycle_of_header = space + 4 * count;
    bool *is_irreducible = AP_NEW(cfg->arena, bool, count);
    search_all(&s);
    for (size_t i = count; i-- > 0;)
        is_irreducible[s.by_entry[i]] = claim(&s, s.by_entry[i]);

    ap_cfg_loops cycles = {0};
    for (uint32_t n = 0; n < count; n++)
        if (cfg->nodes[n].is_innermost) {
            cycle_of_header[n] = (uint32_t)cycles.count;
            AP_APPEND(cfg->arena, cycles.items, cycles.count)->is_irreducible = is_irreducible[n];
        }
    /* The reverse order of leaving is topological, and has each header before its cycle. */
    for (size_t i = count; i-- > 0;) {
        ap_cfg_node *node = &cfg->nodes[s.by_leaving[i]];
        if (node->header == AP_NONE || !cfg->nodes[node->header].is_innermost)
            continue;
        ap_integers *members = &cycles.items[cycle_of_header[node->header]].nodes;
        node->is_innermost = true;
        node->block = (uint32_t)members->count;
        *AP_ADD(cfg->arena, *members) = s.by_leaving[i];
    }
    return cycles;
}
