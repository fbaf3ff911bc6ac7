/* The address with the most samples in each block of a build's loops. */
#ifndef AP_CLI_PROJECT_PROFILE_PEAKS_H
#define AP_CLI_PROJECT_PROFILE_PEAKS_H

#include "analysis/nest/nest.h"
#include "project/inputs/binary.h"

/* Starts with the arenas of its maps set. */
typedef struct cli_peaks {
    ap_map by_address, by_block;
    AP_LIST(struct cli_sampled_offset) offsets;
} cli_peaks;

void cli_add_to_peaks(cli_peaks *all, const cli_range *block, uint64_t address, double samples);

/* `loop` and `block` are those of the node's range. */
ap_peak cli_peak_of(const cli_peaks *all, uint32_t loop, uint32_t block, const ap_cfg *cfg,
                    uint32_t node);

#endif
