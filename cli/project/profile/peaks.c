#include "project/profile/peaks.h"

typedef struct cli_sampled_offset {
    uint64_t offset; /* in its block */
    double samples;
} cli_sampled_offset;

void cli_add_to_peaks(cli_peaks *all, const cli_range *block, uint64_t address, double samples)
{
    uint32_t place[] = {block->loop, block->block};
    uint64_t key[] = {block->loop, block->block, address - block->start};
    uint32_t *number = ap_map_slot(&all->by_address, key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)all->offsets.count;
        AP_ADD(all->by_address.arena, all->offsets)->offset = address - block->start;
    }
    cli_sampled_offset *own = &all->offsets.items[*number];
    own->samples += samples;
    uint32_t *peak = ap_map_slot(&all->by_block, place, sizeof place);
    if (*peak == AP_NONE || own->samples > all->offsets.items[*peak].samples)
        *peak = *number;
}

ap_peak cli_peak_of(const cli_peaks *all, uint32_t loop, uint32_t block, const ap_cfg *cfg,
                    uint32_t node)
{
    uint32_t place[] = {loop, block}, number = ap_map_get(&all->by_block, place, sizeof place);
    if (number == AP_NONE)
        return (ap_peak){0};
    const cli_sampled_offset *peak = &all->offsets.items[number];
    uint32_t insn = cfg->nodes[node].first;
    /* The nearest start, since an assembler may choose a longer encoding than the shortest. */
    for (uint64_t start = 0; insn < ap_last_insn(&cfg->nodes[node]) &&
                             start + cfg->listing->insns[insn].length / 2U < peak->offset;)
        start += cfg->listing->insns[insn++].length;
    return (ap_peak){insn, peak->samples};
}
