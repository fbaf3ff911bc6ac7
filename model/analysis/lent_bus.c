#include "analysis/lent_bus.h"

#include <string.h>

static bool is_borrowed(const ap_graph *graph, ap_ports bus)
{
    for (const ap_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        for (uint32_t u = 0; u < node->use_count; u++)
            if (node->uses[u].ports & bus)
                return true;
    return false;
}

static float even_share(const ap_node *node, ap_ports port)
{
    float share = 0;
    for (const ap_port_use *use = node->uses; use < node->uses + node->use_count; use++)
        if (use->ports & port)
            share += (float)use->count / (float)__builtin_popcount(use->ports);
    return share;
}

void ap_share_lent_bus(ap_arena *arena, ap_graph *graph)
{
    ap_ports bus = ap_lent_bus(graph->machine), lender = graph->machine->lends_result_bus & ~bus;
    if (!bus || !is_borrowed(graph, bus))
        return;
    for (ap_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        float share = even_share(node, lender);
        if (share <= 0 || node->kind != AP_NODE_EXECUTE ||
            !ap_has_result_in(graph->isa, graph->steps[node->step].insn, AP_INTEGER))
            continue;
        ap_port_use *uses = AP_NEW_UNSET(arena, ap_port_use, node->use_count + 1);
        memcpy(uses, node->uses, node->use_count * sizeof *uses);
        uses[node->use_count++] = (ap_port_use){bus, 1, share};
        node->uses = uses;
    }
}
