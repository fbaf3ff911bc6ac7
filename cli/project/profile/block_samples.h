/* What a profile shows of each block of a build's loops: its samples, and where its calls went. */
#ifndef AP_CLI_PROJECT_PROFILE_BLOCK_SAMPLES_H
#define AP_CLI_PROJECT_PROFILE_BLOCK_SAMPLES_H

#include "analysis/nest/nest.h"
#include "project/inputs/binary.h"

typedef struct cli_sampled_block {
    double samples, under_calls;
    uint64_t peak_offset; /* of the address with the most samples */
    double peak_samples;
    AP_LIST(struct cli_seen_call) calls;
} cli_sampled_block;

typedef struct cli_block_samples {
    ap_arena *arena;
    ap_map by_block, by_address, by_call;
    AP_LIST(cli_sampled_block) blocks;
    AP_LIST(double) at_addresses;
} cli_block_samples;

cli_block_samples cli_no_block_samples(ap_arena *arena);

/* Samples lay at that address of the range; or under the call there, of a `callee` or NULL. */
void cli_add_own_samples(cli_block_samples *all, const cli_range *range, uint64_t address,
                         double samples);
void cli_add_call_samples(cli_block_samples *all, const cli_range *range, uint64_t address,
                          const char *callee, double samples);

/* `loop` and `block` are those of its range. NULL where it has no samples of either kind. */
const cli_sampled_block *cli_sampled_block_at(const cli_block_samples *all, uint32_t loop,
                                              uint32_t block);

/* These take the block's node. */
ap_peak cli_peak_of(const cli_sampled_block *block, const ap_cfg *cfg, uint32_t node);

/* Sets `callees`, by instruction, for each call that nearly always went to one function. */
void cli_name_callees(const cli_sampled_block *block, const ap_cfg *cfg, uint32_t node,
                      const char **callees);

#endif
