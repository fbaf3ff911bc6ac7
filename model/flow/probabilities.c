/* How likely each edge of a loop is: by the compiler's word, or else by the look of the code. */
#include "flow/cfg.h"

/* A branch's ways are weighed against each other. Falling through within the loop weighs 1. */
#define LEAVING_WEIGHT 0.05F
#define FORWARD_WEIGHT 0.6F /* compilers lay the likelier way out as the straight one */
#define BACKWARD_WEIGHT 4.0F
#define COLD_FACTOR 0.01F
#define CALL_FACTOR 0.3F /* calls in loops mostly handle rare cases */
#define LEAST_PROBABILITY 1e-6F

static bool is_in_loop(const ap_cfg *cfg, const ap_cfg_node *from, uint32_t to)
{
    return to != AP_NONE && cfg->nodes[to].header == from->header;
}

static float weight(const ap_cfg *cfg, const ap_cfg_node *from, uint32_t to, uint32_t leaving)
{
    if (to == AP_NONE || to == leaving)
        return LEAVING_WEIGHT;
    const ap_cfg_node *target = &cfg->nodes[to];
    const ap_insn_layout *by_insn = cfg->listing->layout->by_insn;
    float factor = target->has_call && to != from->header ? CALL_FACTOR : 1;
    if (to == from->falls_to)
        return factor;
    if (by_insn[target->first].section != by_insn[from->first].section)
        return COLD_FACTOR;
    return factor * (target->first <= from->first ? BACKWARD_WEIGHT : FORWARD_WEIGHT);
}

float ap_edge_probability(const ap_cfg *cfg, const ap_cfg_node *from, uint32_t to, uint32_t leaving)
{
    const ap_insn *last = &cfg->listing->insns[ap_last_insn(from)];
    if (!from->count || last->control != AP_BRANCH || from->falls_to == from->jumps_to)
        return 1 / (float)from->successors.count;
    float taken = last->origin ? last->origin->taken : -1;
    if (!(taken >= 0 && taken <= 1)) {
        float jumping = weight(cfg, from, from->jumps_to, leaving);
        taken = jumping / (jumping + weight(cfg, from, from->falls_to, leaving));
    }
    return AP_MAX(to == from->jumps_to ? taken : 1 - taken, LEAST_PROBABILITY);
}

static ap_block weigh_block(const ap_cfg *cfg, const ap_cfg_node *node)
{
    uint32_t *successors = AP_NEW(cfg->arena, uint32_t, node->successors.count);
    float *probabilities = AP_NEW(cfg->arena, float, node->successors.count);
    uint32_t count = 0, leaving = AP_NONE;
    for (size_t i = 0; i < node->successors.count; i++)
        if (!is_in_loop(cfg, node, node->successors.items[i]))
            leaving = node->successors.items[i];
    for (size_t i = 0; i < node->successors.count; i++) {
        uint32_t to = node->successors.items[i];
        if (is_in_loop(cfg, node, to)) {
            successors[count] = cfg->nodes[to].block;
            probabilities[count++] = ap_edge_probability(cfg, node, to, leaving);
        }
    }
    return (ap_block){.first = node->first,
                      .count = node->count,
                      .successors = successors,
                      .probabilities = probabilities,
                      .successor_count = count};
}

void ap_weigh_blocks(const ap_cfg *cfg, const ap_cfg_loop *cycle, ap_loop *loop)
{
    ap_block *blocks = AP_NEW(cfg->arena, ap_block, cycle->nodes.count);
    for (size_t i = 0; i < cycle->nodes.count; i++)
        blocks[i] = weigh_block(cfg, &cfg->nodes[cycle->nodes.items[i]]);
    loop->blocks = blocks;
    loop->block_count = cycle->nodes.count;
}
