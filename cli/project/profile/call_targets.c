#include "project/profile/call_targets.h"

/* One function stands for a call's targets if it has this share of at least so many samples. */
#define DOMINANT_SHARE 0.8
enum { LEAST_SAMPLES = 5 };

typedef struct cli_seen_call {
    uint64_t offset; /* in its block */
    const char *callee;
    double samples;
    uint32_t next; /* in the same block, or AP_NONE */
} cli_seen_call;

void cli_add_call(cli_call_targets *all, const cli_range *block, uint64_t address,
                  const char *callee, double samples)
{
    uint32_t place[] = {block->loop, block->block};
    uint64_t key[] = {block->loop, block->block, address - block->start, (uintptr_t)callee};
    uint32_t *number = ap_map_slot(&all->by_call, key, sizeof key);
    if (*number == AP_NONE) {
        uint32_t *first = ap_map_slot(&all->by_block, place, sizeof place);
        *AP_ADD(all->by_call.arena, all->calls) =
            (cli_seen_call){address - block->start, callee, .next = *first};
        *number = *first = (uint32_t)all->calls.count - 1;
    }
    all->calls.items[*number].samples += samples;
}

/* Records place only blocks, and an assembler may choose a longer encoding than the shortest. */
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

void cli_name_indirect_calls(const cli_call_targets *all, uint32_t loop, uint32_t block,
                             const ap_cfg *cfg, uint32_t node, const char **callees)
{
    const cli_seen_call *calls = all->calls.items;
    uint32_t place[] = {loop, block}, first = ap_map_get(&all->by_block, place, sizeof place);
    for (uint32_t one = first; one != AP_NONE; one = calls[one].next) {
        if (!calls[one].callee || calls[one].samples < LEAST_SAMPLES)
            continue;
        double samples = 0;
        for (uint32_t other = first; other != AP_NONE; other = calls[other].next)
            samples += calls[other].offset == calls[one].offset ? calls[other].samples : 0;
        uint32_t insn = nearest_call(cfg, node, calls[one].offset);
        if (insn != AP_NONE && calls[one].samples >= DOMINANT_SHARE * samples)
            callees[insn] = calls[one].callee;
    }
}
