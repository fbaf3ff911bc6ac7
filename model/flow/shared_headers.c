/*
 * Where a loop does nothing before its inner loop, the two start at one instruction, and look like
 * one loop with two ways round. A compiler tells them apart, and the outer one gets an empty
 * header.
 */
#include "flow/forest.h"
#include "isa/hints.h"

static bool is_from_outer_loop(const ap_cfg *cfg, const ap_cfg_node *from, uint32_t to)
{
    const ap_origin *origin = from->count ? cfg->listing->insns[ap_last_insn(from)].origin : NULL;
    return origin && ((origin->jumps_into_loop && from->jumps_to == to) ||
                      (origin->falls_into_loop && from->falls_to == to));
}

static bool is_inner_latch(const ap_cfg *cfg, uint32_t from, uint32_t header)
{
    return ap_descends_from(&cfg->nodes[from], &cfg->nodes[header]) &&
           !is_from_outer_loop(cfg, &cfg->nodes[from], header);
}

static bool is_shared(const ap_cfg *cfg, uint32_t header)
{
    const ap_cfg_node *head = &cfg->nodes[header];
    if (head->header != header || head->root == header || head->predecessors.count < 3)
        return false;
    size_t latches = 0, inner = 0;
    for (size_t i = 0; i < head->predecessors.count; i++) {
        latches += ap_descends_from(&cfg->nodes[head->predecessors.items[i]], head);
        inner += is_inner_latch(cfg, head->predecessors.items[i], header);
    }
    return inner && inner < latches;
}

/* The nodes that get back to the header by a latch of the inner loop. */
static const bool *find_inner_nodes(const ap_cfg *cfg, uint32_t header)
{
    bool *is_inner = AP_NEW(cfg->arena, bool, cfg->node_count);
    ap_integers found = {0};
    *AP_ADD(cfg->arena, found) = header;
    is_inner[header] = true;
    for (size_t next = 0; next < found.count; next++) {
        ap_integers ways = cfg->nodes[found.items[next]].predecessors;
        for (const uint32_t *from = ways.items; from < ways.items + ways.count; from++) {
            if (is_inner[*from] || !ap_descends_from(&cfg->nodes[*from], &cfg->nodes[header]) ||
                (!next && !is_inner_latch(cfg, *from, header)))
                continue;
            is_inner[*from] = true;
            *AP_ADD(cfg->arena, found) = *from;
        }
    }
    return is_inner;
}

/* Jump threading can weave the two loops so that the outer one would have no code of its own. */
static bool has_outer_code(const ap_forest *forest, uint32_t header)
{
    const bool *is_inner = find_inner_nodes(forest->cfg, header);
    ap_integers members = forest->cycles[forest->cycle_of[header]].members;
    for (const uint32_t *node = members.items; node < members.items + members.count; node++)
        if (!is_inner[*node] && forest->cycle_of[*node] == forest->cycle_of[header])
            return true;
    return false;
}

static void redirect(ap_cfg_node *from, uint32_t to, uint32_t instead)
{
    from->falls_to = from->falls_to == to ? instead : from->falls_to;
    from->jumps_to = from->jumps_to == to ? instead : from->jumps_to;
    for (size_t i = 0; i < from->successors.count; i++)
        if (from->successors.items[i] == to)
            from->successors.items[i] = instead;
}

/* All ways to the header but the inner loop's own go through the new node. */
static void add_outer_header(ap_cfg *cfg, uint32_t header)
{
    uint32_t added = (uint32_t)cfg->node_count++;
    ap_cfg_node *head = &cfg->nodes[header], *outer = &cfg->nodes[added];
    ap_integers ways = head->predecessors;
    *outer = (ap_cfg_node){.first = head->first, .falls_to = header, .jumps_to = AP_NONE};
    *AP_ADD(cfg->arena, outer->successors) = header;
    head->predecessors = (ap_integers){0};
    *AP_ADD(cfg->arena, head->predecessors) = added;
    for (const uint32_t *from = ways.items; from < ways.items + ways.count; from++) {
        bool stays = is_inner_latch(cfg, *from, header);
        ap_cfg_node *to = stays ? head : outer;
        *AP_ADD(cfg->arena, to->predecessors) = *from;
        if (!stays)
            redirect(&cfg->nodes[*from], header, added);
    }
}

bool ap_split_shared_headers(ap_cfg *cfg)
{
    ap_integers shared = {0};
    ap_forest forest = {0};
    for (uint32_t n = 0; n < cfg->node_count; n++) {
        if (!is_shared(cfg, n))
            continue;
        if (!forest.cfg)
            forest = ap_find_forest(cfg->arena, cfg);
        if (has_outer_code(&forest, n))
            *AP_ADD(cfg->arena, shared) = n;
    }
    if (!shared.count)
        return false;
    ap_cfg_node *nodes = AP_NEW(cfg->arena, ap_cfg_node, cfg->node_count + shared.count);
    cfg->nodes = memcpy(nodes, cfg->nodes, cfg->node_count * sizeof *nodes);
    for (size_t i = 0; i < shared.count; i++)
        add_outer_header(cfg, shared.items[i]);
    for (ap_cfg_node *node = nodes; node < nodes + cfg->node_count; node++) {
        node->entered = 0;
        node->header = AP_NONE;
        node->is_innermost = false;
    }
    return true;
}
