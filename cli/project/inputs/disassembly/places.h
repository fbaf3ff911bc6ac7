/* Gives the loops of a disassembled function, and their instructions, places in the source. */
#ifndef AP_CLI_PROJECT_INPUTS_DISASSEMBLY_PLACES_H
#define AP_CLI_PROJECT_INPUTS_DISASSEMBLY_PLACES_H

#include "project/inputs/disassembly/debug_info.h"
#include "result/driver/driver.h"

/* `info` may be NULL. A loop without a place is at line 0 of `file`; its column is its address. */
void cli_place_loops(ap_arena *scratch, cli_debug_info *info, uint32_t section, const char *file,
                     ap_code *code);

uint64_t cli_address_of_insn(const ap_listing *listing, uint32_t insn);

#endif
