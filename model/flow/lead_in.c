/* The code before a loop, from which its pointers' distances follow. */
#include "flow/cfg.h"

enum { LEAD_IN_LIMIT = 64, OUTER_NODE_LIMIT = 32 };

typedef struct tracer {
    const ap_cfg *cfg;
    bool is_outside;                 /* of a loop around the one at hand */
    bool is_lost[AP_REGISTER_LIMIT]; /* written by something that the lead-in leaves out */
} tracer;

/* The one node outside the node's own cycle that leads to it, or AP_NONE. */
static uint32_t only_way_in(const ap_cfg *cfg, uint32_t to)
{
    const ap_cfg_node *node = &cfg->nodes[to];
    uint32_t way = AP_NONE;
    if (cfg->listing->layout->by_insn[node->first].is_entry)
        return AP_NONE;
    for (size_t i = 0; i < node->predecessors.count; i++) {
        const ap_cfg_node *from = &cfg->nodes[node->predecessors.items[i]];
        if (from->root != node->root || (node->is_innermost && from->header == to))
            continue;
        if (way != AP_NONE || from->is_innermost)
            return AP_NONE;
        way = node->predecessors.items[i];
    }
    return way;
}

static void lose_results(tracer *t, const ap_insn *insn)
{
    for (unsigned i = 0; i < insn->write_count; i++)
        t->is_lost[insn->writes[i].reg] = true;
}

/* The one node that enters the loop with that header, whose results are then lost; or AP_NONE. */
static uint32_t leave_outer_loop(tracer *t, uint32_t header)
{
    const ap_cfg_node *nodes = t->cfg->nodes;
    uint32_t body[OUTER_NODE_LIMIT] = {header}, count = 1, way = AP_NONE;
    if (t->cfg->listing->layout->by_insn[nodes[header].first].is_entry)
        return AP_NONE;
    for (uint32_t next = 0; next < count; next++)
        for (size_t i = 0; i < nodes[body[next]].predecessors.count; i++) {
            uint32_t from = nodes[body[next]].predecessors.items[i], known = 0;
            while (known < count && body[known] != from)
                known++;
            bool is_inside = ap_descends_from(&nodes[from], &nodes[header]);
            if (is_inside ? known == OUTER_NODE_LIMIT : next || way != AP_NONE)
                return AP_NONE;
            if (!is_inside)
                way = from;
            else if (known == count)
                body[count++] = from;
        }
    if (way == AP_NONE || nodes[way].is_innermost)
        return AP_NONE;
    for (const uint32_t *node = body; node < body + count; node++)
        for (uint32_t i = nodes[*node].first; i <= ap_last_insn(&nodes[*node]); i++) {
            if (!t->cfg->listing->insns[i].form)
                return AP_NONE;
            lose_results(t, &t->cfg->listing->insns[i]);
        }
    t->is_outside = true;
    return way;
}

/* The one that has run last, or AP_NONE. */
static uint32_t node_before(tracer *t, uint32_t node)
{
    uint32_t way = only_way_in(t->cfg, node);
    if (way == AP_NONE && !t->cfg->nodes[node].is_innermost)
        way = leave_outer_loop(t, node);
    return way == AP_NONE || t->cfg->nodes[way].count ? way : node_before(t, way);
}

/* From outside an outer loop, only sums of registers that stay as they are. */
static bool is_kept(tracer *t, const ap_insn *insn)
{
    if (!t->is_outside)
        return true;
    bool is_steady = insn->assignment_count && !insn->access_count;
    for (unsigned i = 0; is_steady && i < insn->write_count; i++)
        is_steady = !t->is_lost[insn->writes[i].reg];
    for (unsigned i = 0; is_steady && i < insn->read_count; i++)
        is_steady = !t->is_lost[insn->reads[i].reg];
    if (!is_steady)
        lose_results(t, insn);
    return is_steady;
}

void ap_find_lead_in(const ap_cfg *cfg, uint32_t insn, uint32_t floor, ap_loop *loop)
{
    const ap_insn *run[LEAD_IN_LIMIT];
    size_t start = LEAD_IN_LIMIT;
    tracer t = {.cfg = cfg};
    for (unsigned steps = 0; steps < LEAD_IN_LIMIT; steps++) {
        uint32_t node = cfg->node_of[insn];
        if (insn > cfg->nodes[node].first) {
            insn--;
        } else {
            uint32_t way = node_before(&t, node);
            if (way == AP_NONE)
                break;
            insn = ap_last_insn(&cfg->nodes[way]);
        }
        if (insn < floor || (t.is_outside && !cfg->listing->insns[insn].form))
            break;
        if (is_kept(&t, &cfg->listing->insns[insn]))
            run[--start] = &cfg->listing->insns[insn];
    }
    loop->lead_in_count = LEAD_IN_LIMIT - start;
    loop->lead_in = (const ap_insn *const *)ap_duplicate(
        cfg->arena, (const void *)(run + start), loop->lead_in_count, sizeof(const ap_insn *));
}
