#include "project/inputs/disassembly/places.h"

#include "flow/forest.h"

#include <stdlib.h>

typedef struct placer {
    ap_arena *scratch;
    cli_debug_info *info;
    uint32_t section;
    const char *file;
    ap_listing *listing;
    ap_position *loop_places;
} placer;

uint64_t cli_address_of_insn(const ap_listing *listing, uint32_t insn)
{
    const ap_layout *layout = listing->layout;
    while (insn && layout->by_insn[insn].label == AP_NONE)
        insn--;
    uint32_t label = layout->by_insn[insn].label;
    return label == AP_NONE ? 0 : strtoull(layout->labels[label].name, NULL, 16);
}

static uint64_t debug_address(const placer *p, uint32_t insn)
{
    return cli_debug_address(p->info, p->section, cli_address_of_insn(p->listing, insn));
}

static void give_origin(const placer *p, ap_insn *insn)
{
    if (insn->origin)
        return;
    ap_position place = p->info ? cli_position_at(p->info, debug_address(p, insn->index), NULL, 0)
                                : (ap_position){0};
    ap_origin *origin = AP_NEW(p->scratch, ap_origin, 1);
    *origin = (ap_origin){.file = place.file,
                          .line = place.line,
                          .column = place.column,
                          .taken = -1,
                          .is_spill = insn->access_count && insn->accesses->flags & AP_STACK};
    insn->origin = origin;
}

/* A loop statement's line is that of its test, which is mostly the branch back to the header. */
static int merit_as_test(const placer *p, uint32_t insn, uint32_t header)
{
    const ap_layout *layout = p->listing->layout;
    const ap_insn_layout *at = &layout->by_insn[insn];
    uint32_t target = ap_target_insn(layout, insn);
    if (!p->listing->insns[insn].origin->file)
        return 0;
    if (p->listing->insns[insn].control != AP_BRANCH)
        return 1;
    return target == header ? 4 : at->next == header ? 3 : 2;
}

static void place_loop(const placer *p, const ap_loop *loop)
{
    if (!loop->block_count)
        return;
    uint32_t header = loop->blocks->first, test = header;
    AP_LIST(uint64_t) addresses = {0};
    int best = 0;
    for (const ap_block *block = loop->blocks; block < loop->blocks + loop->block_count; block++)
        for (uint32_t i = block->first; i < block->first + block->count; i++) {
            give_origin(p, &p->listing->insns[i]);
            int merit = merit_as_test(p, i, header);
            if (merit && (merit > best || (merit == best && merit != 2)))
                test = i;
            best = AP_MAX(best, merit);
            if (p->info)
                *AP_ADD(p->scratch, addresses) = debug_address(p, i);
        }
    ap_position place =
        best ? cli_position_at(p->info, debug_address(p, test), addresses.items, addresses.count)
             : (ap_position){0};
    p->loop_places[header] =
        place.file ? place
                   : (ap_position){p->file, 0, (uint32_t)cli_address_of_insn(p->listing, header)};
}

void cli_place_loops(ap_arena *scratch, cli_debug_info *info, uint32_t section, const char *file,
                     ap_code *code)
{
    placer p = {scratch, info,           section,
                file,    &code->listing, AP_NEW(scratch, ap_position, code->listing.insn_count)};
    const ap_forest *forest = &code->forest;
    for (uint32_t c = 0; c < forest->count; c++)
        if (forest->cycles[c].depth) {
            ap_loop own = ap_own_blocks(scratch, forest, c);
            place_loop(&p, &own);
        }
    AP_EACH (selected, code->selected)
        place_loop(&p, selected->loop);
    code->listing.loop_places = p.loop_places;
}
