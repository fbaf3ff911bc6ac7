/* Where the calls in a build's loops went, by the call chains of a profile. */
#ifndef AP_CLI_PROJECT_PROFILE_CALL_TARGETS_H
#define AP_CLI_PROJECT_PROFILE_CALL_TARGETS_H

#include "flow/cfg.h"
#include "project/inputs/binary.h"
#include "support/list.h"
#include "support/map.h"

/* Starts with the arenas of its maps set. */
typedef struct cli_call_targets {
    ap_map by_block, by_call;
    AP_LIST(struct cli_seen_call) calls;
} cli_call_targets;

/* Samples lay under the call at that address of the block. `callee` is NULL without a symbol. */
void cli_add_call(cli_call_targets *all, const cli_range *block, uint64_t address,
                  const char *callee, double samples);

/*
 * Sets `callees`, by instruction, for each indirect call of the node that nearly always went to one
 * function. `loop` and `block` are those of the node's range.
 */
void cli_name_indirect_calls(const cli_call_targets *all, uint32_t loop, uint32_t block,
                             const ap_cfg *cfg, uint32_t node, const char **callees);

#endif
