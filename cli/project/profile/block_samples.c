#include "project/profile/block_samples.h"

/* One function stands for a call's targets if it has this share of at least so many samples. */
#define DOMINANT_SHARE 0.8
enum { LEAST_SAMPLES = 5 };

typedef struct cli_seen_call {
    uint64_t offset; /* in its block */
    const char *callee;
    double samples;
} cli_seen_call;

cli_block_samples cli_no_block_samples(ap_arena *arena)
{
    return (cli_block_samples){arena, .by_block.arena = arena, .by_address.arena = arena,
                               .by_call.arena = arena};
}

static cli_sampled_block *block_of(cli_block_samples *all, const cli_range *range)
{
    uint32_t key[] = {range->loop, range->block};
    uint32_t *number = ap_map_slot(&all->by_block, key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)all->blocks.count;
        AP_ADD(all->arena, all->blocks);
    }
    return &all->blocks.items[*number];
}

void cli_add_own_samples(cli_block_samples *all, const cli_range *range, uint64_t address,
                         double samples)
{
    cli_sampled_block *block = block_of(all, range);
    uint64_t offset = address - range->start, key[] = {range->loop, range->block, offset};
    uint32_t *number = ap_map_slot(&all->by_address, key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)all->at_addresses.count;
        AP_ADD(all->arena, all->at_addresses);
    }
    block->samples += samples;
    double at_address = all->at_addresses.items[*number] += samples;
    if (at_address > block->peak_samples) {
        block->peak_offset = offset;
        block->peak_samples = at_address;
    }
}

void cli_add_call_samples(cli_block_samples *all, const cli_range *range, uint64_t address,
                          const char *callee, double samples)
{
    cli_sampled_block *block = block_of(all, range);
    uint64_t offset = address - range->start;
    uint64_t key[] = {range->loop, range->block, offset, (uintptr_t)callee};
    uint32_t *number = ap_map_slot(&all->by_call, key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)block->calls.count;
        *AP_ADD(all->arena, block->calls) = (cli_seen_call){offset, callee, 0};
    }
    block->under_calls += samples;
    block->calls.items[*number].samples += samples;
}

const cli_sampled_block *cli_sampled_block_at(const cli_block_samples *all, uint32_t loop,
                                              uint32_t block)
{
    uint32_t key[] = {loop, block}, number = ap_map_get(&all->by_block, key, sizeof key);
    return number == AP_NONE ? NULL : &all->blocks.items[number];
}

/* The nearest start, since an assembler may choose a longer encoding than the shortest. */
ap_peak cli_peak_of(const cli_sampled_block *block, const ap_cfg *cfg, uint32_t node)
{
    uint32_t insn = cfg->nodes[node].first;
    for (uint64_t start = 0; insn < ap_last_insn(&cfg->nodes[node]) &&
                             start + cfg->listing->insns[insn].length / 2U < block->peak_offset;)
        start += cfg->listing->insns[insn++].length;
    return block->samples > 0 ? (ap_peak){insn, block->peak_samples} : (ap_peak){0};
}

/* Records place only blocks, so an offset may miss its instruction. */
static uint32_t nearest_call(const ap_cfg *cfg, uint32_t node, uint64_t offset)
{
    const ap_cfg_node *own = &cfg->nodes[node];
    uint64_t end = 0, least = UINT64_MAX;
    uint32_t nearest = AP_NONE;
    for (uint32_t i = own->first; i < own->first + own->count; i++) {
        uint64_t start = end;
        end += cfg->listing->insns[i].length;
        uint64_t distance = offset < start ? start - offset : offset >= end ? offset - end + 1 : 0;
        if (cfg->listing->insns[i].control == AP_CALL && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void cli_name_callees(const cli_sampled_block *block, const ap_cfg *cfg, uint32_t node,
                      const char **callees)
{
    AP_EACH (call, block->calls) {
        if (!call->callee || call->samples < LEAST_SAMPLES)
            continue;
        double samples = 0;
        AP_EACH (other, block->calls)
            samples += other->offset == call->offset ? other->samples : 0;
        uint32_t insn = nearest_call(cfg, node, call->offset);
        if (insn != AP_NONE && !callees[insn] && call->samples >= DOMINANT_SHARE * samples)
            callees[insn] = call->callee;
    }
}
