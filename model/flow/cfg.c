/* Cuts a listing into basic blocks and joins them. */
#include "flow/cfg.h"

static bool ends_block(const ap_insn *insn)
{
    return insn->control == AP_CALL ? ap_never_returns(insn) : insn->control != AP_FALLS_THROUGH;
}

bool ap_may_fall_through(const ap_insn *insn)
{
    return insn->control == AP_BRANCH || !ends_block(insn);
}

/* A jump to the entry of another function is a tail call, and leaves the graph. */
static uint32_t direct_target(const ap_layout *layout, size_t insn)
{
    uint32_t target = ap_target_insn(layout, insn);
    if (target == AP_NONE)
        return AP_NONE;
    const ap_insn_layout *from = &layout->by_insn[insn], *to = &layout->by_insn[target];
    return to->is_entry && to->starts_part && to->function != from->function ? AP_NONE : target;
}

static bool *find_leaders(ap_arena *arena, const ap_listing *listing, const ap_integers *indirect)
{
    bool *leads = AP_NEW(arena, bool, listing->insn_count + 1);
    leads[0] = true;
    for (size_t i = 0; i < listing->insn_count; i++) {
        if (ends_block(&listing->insns[i]) || listing->layout->by_insn[i].next != i + 1)
            leads[i + 1] = true;
        uint32_t target = direct_target(listing->layout, i);
        if (target != AP_NONE)
            leads[target] = true;
        for (size_t k = 0; indirect && k < indirect[i].count; k++)
            leads[indirect[i].items[k]] = true;
    }
    return leads;
}

static void cut_into_nodes(ap_cfg *cfg, const bool *leads)
{
    const ap_listing *listing = cfg->listing;
    size_t count = 0;
    for (size_t i = 0; i < listing->insn_count; i++)
        count += leads[i];
    cfg->nodes = AP_NEW(cfg->arena, ap_cfg_node, count);
    cfg->node_of = AP_NEW(cfg->arena, uint32_t, listing->insn_count);
    for (uint32_t i = 0; i < listing->insn_count; i++) {
        if (leads[i])
            cfg->nodes[cfg->node_count++] = (ap_cfg_node){.first = i, .header = AP_NONE};
        ap_cfg_node *node = &cfg->nodes[cfg->node_count - 1];
        node->count++;
        node->has_call |= listing->insns[i].control == AP_CALL;
        cfg->node_of[i] = (uint32_t)cfg->node_count - 1;
    }
}

/* Returns the node that starts with the instruction. A node's edges are all added in a row. */
static uint32_t add_edge(ap_cfg *cfg, uint32_t from, uint32_t insn)
{
    if (insn == AP_NONE)
        return AP_NONE;
    uint32_t to = cfg->node_of[insn];
    ap_integers *known = &cfg->nodes[to].predecessors;
    if (!known->count || known->items[known->count - 1] != from) {
        *AP_ADD(cfg->arena, *known) = from;
        *AP_ADD(cfg->arena, cfg->nodes[from].successors) = to;
    }
    return to;
}

ap_cfg ap_build_cfg(ap_arena *arena, const ap_listing *listing)
{
    ap_cfg cfg = {.arena = arena, .listing = listing};
    const ap_integers *indirect = ap_indirect_targets(arena, listing, &cfg.too_dense);
    cut_into_nodes(&cfg, find_leaders(arena, listing, indirect));
    for (uint32_t n = 0; n < cfg.node_count; n++) {
        ap_cfg_node *node = &cfg.nodes[n];
        uint32_t last = ap_last_insn(node);
        bool falls = ap_may_fall_through(&listing->insns[last]);
        node->falls_to = add_edge(&cfg, n, falls ? listing->layout->by_insn[last].next : AP_NONE);
        node->jumps_to = add_edge(&cfg, n, direct_target(listing->layout, last));
        for (size_t k = 0; indirect && k < indirect[last].count; k++)
            add_edge(&cfg, n, indirect[last].items[k]);
    }
    return cfg;
}
