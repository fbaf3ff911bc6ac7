/* Which source loop an emitted loop is, and how many of its iterations a pass does. */
#ifndef AP_PLUGIN_GCC_EMITTED_H
#define AP_PLUGIN_GCC_EMITTED_H

#include "gcc/insns.h"

inline rtx_insn *insn_of(const ap_origin *origin)
{
    return static_cast<rtx_insn *>(const_cast<void *>(origin->handle));
}

template <typename Visit>
void for_each_insn(const ap_listing *listing, const ap_loop *loop, Visit visit)
{
    for (const ap_block *block = loop->blocks; block < loop->blocks + loop->block_count; block++)
        for (uint32_t i = block->first; i < block->first + block->count; i++)
            if (listing->insns[i].origin->handle)
                visit(&listing->insns[i], insn_of(listing->insns[i].origin));
}

location_t location_of_insn(const rtx_insn *insn);

/* Sets `jumps_into_loop` and `falls_into_loop` in the instructions' origins. */
void mark_ways_into_loops(const ap_listing *listing);

/* Without a family where it is no source loop, as within an asm statement. */
settled_loop identify_loop(const ap_listing *listing, const ap_loop *loop);

/* For such a loop: the place of a branch of it, or else of any insn. */
location_t location_by_insns(const ap_listing *listing, const ap_loop *loop);

#endif
