#include "gcc/emitted.h"

#include "gcc/statements.h"

namespace
{

/* Later passes move and replace some insns, so the majority decides (Boyer and Moore's vote). */
struct loop_vote {
    const settled_loop *leader;
    size_t lead;

    void cast(const settled_loop *loop)
    {
        leader = lead ? leader : loop;
        lead += loop == leader ? 1 : -1;
    }
};

bool has_header_of(const ap_listing *listing, const ap_loop *loop, const settled_loop *settled)
{
    bool found = false;
    for_each_insn(listing, loop, [&](const ap_insn *, rtx_insn *source) {
        insn_place place = place_of_insn(source);
        found |= place.loop == settled && place.in_header;
    });
    return found;
}

loop_anchor anchor_of_branches(const ap_listing *listing, const ap_loop *loop)
{
    loop_anchor anchor = {};
    for_each_insn(listing, loop, [&](const ap_insn *insn, rtx_insn *source) {
        if (insn->control == AP_BRANCH)
            anchor.offer(INSN_LOCATION(source));
    });
    return anchor;
}

/* For code in an outer cycle. That of an innermost or vector loop only guards it or sets it up. */
location_t place_in_outer_loop(location_t location)
{
    loop_anchor own = {};
    own.offer(location);
    const loop_family *known = known_family_at(own);
    bool is_inner = known && (!known->was_outer || known->vectors.iterations);
    return is_inner ? own.around().location : location;
}

/* In the first loop statement that a few instructions lead to, or around it if it was unrolled. */
location_t location_ahead(const ap_listing *listing, uint32_t index)
{
    enum { FURTHEST = 16 };
    loop_anchor own = {};
    for (unsigned steps = 0; !own.statement; steps++) {
        if (steps == FURTHEST || index >= listing->insn_count)
            return UNKNOWN_LOCATION;
        const rtx_insn *source = insn_of(listing->insns[index].origin);
        own = {};
        own.offer(source ? INSN_LOCATION(source) : UNKNOWN_LOCATION);
        index = listing->insns[index].control == AP_JUMP ? ap_target_insn(listing->layout, index)
                                                         : listing->layout->by_insn[index].next;
    }
    while (own.statement->outer && !known_family_at(own))
        own = own.around();
    return own.location;
}

/* Jump threading may move an outer loop's test to a second way round, and leave it no branch. */
loop_anchor anchor_of_outer_cycle(const ap_listing *listing, const ap_loop *loop)
{
    loop_anchor anchor = {};
    for_each_insn(listing, loop, [&](const ap_insn *insn, rtx_insn *source) {
        if (insn->control == AP_BRANCH)
            anchor.offer(place_in_outer_loop(INSN_LOCATION(source)));
    });
    if (!is_known(anchor.location) && loop->block_count)
        anchor.offer(place_in_outer_loop(location_ahead(listing, loop->blocks->first)));
    return anchor;
}

/* A cycle with several entries is no loop to GCC. Its pass may hold any number of iterations. */
settled_loop loop_within(const ap_listing *listing, const ap_loop *loop, const loop_family *around)
{
    settled_loop found = {};
    loop_anchor anchor = around || loop->path_count ? anchor_of_branches(listing, loop)
                                                    : anchor_of_outer_cycle(listing, loop);
    const loop_family *known = known_family_at(anchor);
    /* An outer loop may end by the test that guards one of its inner loops. */
    if (around && !loop->path_count && known && !known->was_outer)
        return found;
    loop_family *family = family_at(anchor);
    if (family && (!around || !family->anchor.is_same_loop(around->anchor)))
        found.family = family;
    return found;
}

/* The layout of blocks may have put the body into the path more than once. */
unsigned bodies_on_path(const ap_path &path, const settled_loop *settled)
{
    unsigned first = 0, bodies = 0;
    const rtx_insn *last = nullptr;
    for (size_t i = 0; i < path.count; i++) {
        const rtx_insn *source = insn_of(path.insns[i]->origin);
        insn_place place = source && source != last ? place_of_insn(source) : insn_place{};
        last = source;
        if (place.loop != settled || !place.in_header)
            continue;
        first = first ? first : place.original;
        bodies += place.original == first;
    }
    return MAX(bodies, 1U);
}

void check_iterations(const ap_path &path, settled_loop *settled)
{
    const loop_family *family = settled->family;
    if (!family)
        return;
    if (family->is_retry || family->is_nameless ||
        (!settled->scalable && ap_strides_deny(&family->strides, &path, settled->own_iterations)))
        settled->iterations = 0;
}

/* Spills and jumps are made after GCC has dropped its loops, so a neighbour speaks for them. */
const settled_loop *loop_near(const ap_listing *listing, size_t index, int direction)
{
    enum { FURTHEST = 4 };
    for (unsigned steps = 0; steps < FURTHEST && index < listing->insn_count; steps++) {
        const rtx_insn *source = insn_of(listing->insns[index].origin);
        if (const settled_loop *loop = source ? place_of_insn(source).loop : nullptr)
            return loop;
        size_t later = index + (direction > 0);
        if (later == listing->insn_count || listing->layout->by_insn[later].label != AP_NONE)
            break;
        index += direction;
    }
    return nullptr;
}

bool enters_inner_loop(const ap_listing *listing, size_t from, size_t to)
{
    const settled_loop *inner = loop_near(listing, to, 1);
    if (!inner || !inner->family || !inner->around)
        return false;
    const settled_loop *own = loop_near(listing, from, -1), *outer = inner->around;
    while (outer && outer != own)
        outer = outer->around;
    return outer && outer->family && !outer->family->anchor.is_same_loop(inner->family->anchor);
}

} // namespace

void mark_ways_into_loops(const ap_listing *listing)
{
    const ap_layout *layout = listing->layout;
    for (size_t i = 0; i < listing->insn_count; i++) {
        const ap_insn_layout *own = &layout->by_insn[i];
        ap_control control = static_cast<ap_control>(listing->insns[i].control);
        ap_origin *origin = const_cast<ap_origin *>(listing->insns[i].origin);
        if (ap_target_insn(layout, i) != AP_NONE)
            origin->jumps_into_loop = enters_inner_loop(listing, i, ap_target_insn(layout, i));
        if (own->next != AP_NONE && layout->by_insn[own->next].label != AP_NONE &&
            control != AP_JUMP)
            origin->falls_into_loop = enters_inner_loop(listing, i, own->next);
    }
}

location_t location_of_insn(const rtx_insn *insn)
{
    if (is_known(INSN_LOCATION(insn)) || !is_basic_asm(insn))
        return INSN_LOCATION(insn);
    const_rtx body = PATTERN(insn);
    return ASM_INPUT_SOURCE_LOCATION(GET_CODE(body) == PARALLEL ? XVECEXP(body, 0, 0) : body);
}

settled_loop identify_loop(const ap_listing *listing, const ap_loop *loop)
{
    bool is_innermost = loop->path_count, any_branch = false, compiled_branch = false;
    loop_vote alike = {}, others = {};
    for_each_insn(listing, loop, [&](const ap_insn *insn, rtx_insn *source) {
        any_branch |= insn->control != AP_FALLS_THROUGH;
        compiled_branch |= insn->control != AP_FALLS_THROUGH && JUMP_P(source);
        if (const settled_loop *settled = place_of_insn(source).loop)
            (settled->is_outer == is_innermost ? others : alike).cast(settled);
    });
    const settled_loop *winner = alike.leader ? alike.leader : others.leader;
    /* A loop within one insn or asm statement is not the one around it, but for a retried swap. */
    bool retries = winner && winner->family && winner->family->is_retry;
    if (!compiled_branch && (is_innermost || any_branch) && !loop->region_name && !retries)
        return {};
    if (!winner || (!loop->region_name && !has_header_of(listing, loop, winner))) {
        settled_loop within = loop_within(listing, loop, winner ? winner->family : nullptr);
        if (within.family || !winner)
            return within;
    }

    settled_loop found = *winner;
    if (!is_innermost)
        return found;
    found.is_bypass |= found.is_outer && !loop->region_name;
    unsigned bodies = bodies_on_path(loop->paths[0], winner);
    found.iterations *= bodies;
    found.own_iterations *= bodies;
    found.trip_count = ceil(found.trip_count / bodies);
    found.trip_limit = ceil(found.trip_limit / bodies);
    if (!loop->region_name)
        check_iterations(loop->paths[0], &found);
    return found;
}

location_t location_by_insns(const ap_listing *listing, const ap_loop *loop)
{
    location_t best = DECL_SOURCE_LOCATION(current_function_decl);
    int best_rank = 0;
    for_each_insn(listing, loop, [&](const ap_insn *insn, rtx_insn *source) {
        int rank = !is_known(location_of_insn(source)) ? 0 : insn->control == AP_BRANCH ? 2 : 1;
        if (rank > best_rank) {
            best = location_of_insn(source);
            best_rank = rank;
        }
    });
    return best;
}
