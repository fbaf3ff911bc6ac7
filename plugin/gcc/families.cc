#include "gcc/families.h"

#include "gcc/directives.h"
#include "gcc/factors.h"
#include "gcc/lambdas.h"
#include "gcc/marks.h"
#include "gcc/statements.h"
#include "gcc/variables.h"

namespace
{

/* Copies of a statement differ in their locations' discriminators, but not in this. */
struct statement_key {
    uintptr_t locus, scope, level;

    statement_key(location_t location, unsigned outer_level = 0)
        : locus(LOCATION_LOCUS(location)),
          scope(reinterpret_cast<uintptr_t>(inlined_scope(location))), level(outer_level)
    {
    }
};

struct {
    function_table<statement_key, loop_family> by_loop, by_statement;
} families;

bool encloses(const loop_statement *outer, const loop_statement *inner)
{
    while (inner && inner != outer)
        inner = inner->outer;
    return inner && outer;
}

bool is_compare_and_swap(const gimple *statement)
{
    if (!is_gimple_call(statement))
        return false;
    if (gimple_call_internal_p(statement))
        return gimple_call_internal_fn(statement) == IFN_ATOMIC_COMPARE_EXCHANGE;
    tree callee = gimple_call_fndecl(statement);
    if (!callee || !fndecl_built_in_p(callee, BUILT_IN_NORMAL))
        return false;
    built_in_function code = DECL_FUNCTION_CODE(callee);
    return (code >= BUILT_IN_SYNC_VAL_COMPARE_AND_SWAP_N &&
            code <= BUILT_IN_SYNC_VAL_COMPARE_AND_SWAP_16) ||
           (code >= BUILT_IN_ATOMIC_COMPARE_EXCHANGE &&
            code <= BUILT_IN_ATOMIC_COMPARE_EXCHANGE_16);
}

void look_at_exits(basic_block block, loop_sighting *seen)
{
    for (edge out : block->succs) {
        if (out->flags & EDGE_COMPLEX || !loop_exit_edge_p(block->loop_father, out))
            continue;
        gimple *last = gsi_stmt(gsi_last_nondebug_bb(block));
        if (!last)
            continue;
        seen->exit_count++;
        seen->over_lanes |= counts_simd_lanes(last);
        if (seen->family)
            continue;
        seen->by_exits.offer(gimple_location(last));
        if (seen->by_exits.location == gimple_location(last))
            seen->outer_goes_on = flow_bb_inside_loop_p(loop_outer(block->loop_father), out->dest);
    }
}

void look_at_statement(gimple *statement, loop_sighting *seen)
{
    tree result = gimple_get_lhs(statement);
    location_t location = gimple_location(statement);
    seen->has_vectors |= result && VECTOR_TYPE_P(TREE_TYPE(result));
    seen->swaps_atomically |= is_compare_and_swap(statement);
    if (!is_known(location))
        return;
    seen->has_users_code = seen->has_users_code || !is_in_directive(location);
    if (!seen->family_of_body)
        seen->family_of_body = family_of_statement(location);
}

loop_sighting *sighting_of(loop_sighting *sightings, basic_block block)
{
    return &sightings[block->loop_father ? block->loop_father->num : 0];
}

bool lacks_family(const loop_sighting *seen)
{
    return seen->is_new && !seen->family;
}

const loop_anchor &anchor_of(const loop_sighting &seen)
{
    return seen.family ? seen.family->anchor : seen.by_exits;
}

/* Jump threading may leave an outer loop with the test of the inner one for its exit. */
bool exits_name_it(const class loop *loop, const loop_sighting *sightings)
{
    const loop_anchor &own = sightings[loop->num].by_exits;
    for (const class loop *inner = loop->inner; inner; inner = inner->next)
        if (own.is_same_loop(anchor_of(sightings[inner->num])))
            return false;
    return is_known(own.location);
}

/* In `for (j...) for (i = j + 1...)`, all that the outer loop does may be at the inner one's line.
 */
bool take_outer_statement(const class loop *loop, const loop_sighting *sightings, loop_anchor *own)
{
    const loop_statement *outer = own->statement ? own->statement->outer : nullptr;
    if (!outer || own->statement->is_directive)
        return false;
    for (const class loop *around = loop_outer(loop); around; around = loop_outer(around))
        if (anchor_of(sightings[around->num]).statement == outer)
            return false;
    *own = own->around();
    return true;
}

/* The outermost of its own statements, unless that is no further out than a loop within it. */
void anchor_by_statements(const class loop *loop, loop_sighting *sightings)
{
    loop_sighting *seen = &sightings[loop->num];
    loop_anchor *own = &seen->by_exits;
    own->offer(seen->by_statements.location);
    for (const class loop *inner = loop->inner; inner; inner = inner->next) {
        const loop_sighting &within = sightings[inner->num];
        if (within.swaps_atomically && !is_known(anchor_of(within).location))
            continue;
        own->offer(anchor_of(within).location);
    }
    for (const class loop *inner = loop->inner; inner; inner = inner->next) {
        const loop_sighting &within = sightings[inner->num];
        if (!own->is_same_loop(anchor_of(within)))
            continue;
        if (within.outer_goes_on && take_outer_statement(loop, sightings, own))
            return;
        seen->is_true_nest |= within.outer_goes_on;
        own->level = MAX(own->level, anchor_of(within).level + 1);
    }
}

/* The user's own loop around a compare-and-swap is a statement that no other loop claims. */
bool is_retry(const class loop *loop, const loop_sighting *sightings)
{
    const loop_sighting &seen = sightings[loop->num], &outer = sightings[loop_outer(loop)->num];
    if (!seen.swaps_atomically || loop->inner || seen.exit_count != 1)
        return false;
    if (!seen.by_exits.statement)
        return !in_lto_p || !is_known(seen.by_exits.location);
    return seen.by_exits.statement == anchor_of(outer).statement;
}

/* A loop of gotos or tail calls within a loop statement is not that statement. */
location_t location_of_loop(const loop_anchor &anchor, const loop_family *outer)
{
    const loop_statement *statement = anchor.statement;
    if (!statement && anchor.level)
        return directive_before(anchor.location);
    if (!statement ||
        (outer && outer->anchor.statement == statement && anchor.place != anchor.location))
        return anchor.location;
    /* All loops of one macro have the same bounds. */
    bool from_macro = linemap_location_from_macro_expansion_p(line_table, statement->location);
    if (from_macro && statement->first == statement->last)
        return anchor.place;
    return in_scope_of(statement->location, anchor.place);
}

loop_family *new_family(const loop_anchor &anchor, location_t location, tree body)
{
    loop_family *family = AP_NEW(function_arena, loop_family, 1);
    family->anchor = anchor;
    family->place = place_of_loop(location, body);
    return family;
}

loop_family *retry_family(const loop_sighting &seen)
{
    loop_anchor anchor = {};
    anchor.location = anchor.place = seen.by_statements.location;
    loop_family *family = new_family(
        anchor, is_known(anchor.location) ? anchor.location : DECL_SOURCE_LOCATION(cfun->decl),
        nullptr);
    family->is_retry = true;
    family->is_housekeeping = !is_known(seen.by_exits.location);
    return family;
}

loop_family *family_by_anchor(const class loop *loop, const loop_sighting *sightings)
{
    const loop_sighting &seen = sightings[loop->num];
    const loop_anchor &anchor = seen.by_exits;
    if (!is_known(anchor.location))
        return nullptr;
    bool is_made_up = !loop->inner && !seen.has_users_code;
    const loop_family *outer = sightings[loop_outer(loop)->num].family;
    location_t location = is_made_up ? anchor.location : location_of_loop(anchor, outer);
    statement_key key = {location, anchor.level};
    if (loop_family *known = families.by_loop.get(key))
        return known;
    loop_family *family = new_family(anchor, location, seen.body);
    family->takes_simd_pragma =
        !loop->force_vectorize && !loop->simduid && (!anchor.statement || anchor.statement->is_for);
    family->is_housekeeping = seen.over_lanes || is_made_up;
    family->is_nameless = seen.is_true_nest && (anchor.statement || location == anchor.location);
    family->was_outer = family->strides.has_others = loop->inner;
    if (!family->is_housekeeping)
        families.by_loop.put(key, family);
    return family;
}

/* A copy that has lost the location of its exit still has the statements of its source loop. */
void find_anchors(loop_sighting *sightings)
{
    bool needs_statements = false;
    for_each_loop(INNER_FIRST, [&](class loop *loop) {
        const loop_sighting *seen = &sightings[loop->num];
        needs_statements |=
            lacks_family(seen) && (seen->swaps_atomically || !exits_name_it(loop, sightings));
    });
    if (!needs_statements)
        return;
    for_each_block([&](basic_block block) {
        loop_sighting *seen = sighting_of(sightings, block);
        if (lacks_family(seen))
            for_each_statement_of(block, [seen](gimple *statement) {
                seen->by_statements.offer(gimple_location(statement));
            });
    });
    for_each_loop(INNER_FIRST, [&](class loop *loop) {
        loop_sighting *seen = &sightings[loop->num];
        if (!lacks_family(seen) || exits_name_it(loop, sightings) ||
            (seen->swaps_atomically && !loop->inner))
            return;
        if (!loop->inner && seen->family_of_body)
            seen->family = seen->family_of_body;
        else
            anchor_by_statements(loop, sightings);
    });
}

void find_bodies(loop_sighting *sightings)
{
    for_each_block([&](basic_block block) {
        tree last_scope = nullptr;
        if (!lacks_family(sighting_of(sightings, block)))
            return;
        for_each_statement_of(block, [&](gimple *statement) {
            if (gimple_block(statement) == last_scope && !is_gimple_call(statement))
                return;
            last_scope = gimple_block(statement);
            for (class loop *loop = block->loop_father; loop->num; loop = loop_outer(loop)) {
                loop_sighting *seen = &sightings[loop->num];
                if (lacks_family(seen) && !seen->body && is_known(seen->by_exits.place))
                    seen->body = body_handed_to(seen->by_exits.place, statement);
            }
        });
    });
}

bool wants_names()
{
    return ap_wants_details(&session) || has_marks() || in_lto_p;
}

/* From a copy that is still as it was written. */
void learn_statements(basic_block block, loop_family *family)
{
    class loop *loop = block->loop_father;
    bool names_all = wants_names(), is_in_nest = !loop->inner && loop_depth(loop) > 1;
    for_each_statement_of(block, [&](gimple *statement) {
        location_t location = gimple_location(statement);
        read_strides(loop, statement, &family->strides);
        if (!is_known(location))
            return;
        if (!loop->inner && !family->is_housekeeping)
            families.by_statement.put(location, family);
        /* Even a note names the access that walks down a column. */
        if (names_all || (is_in_nest && ap_may_stride_far(&family->strides)))
            name_accesses(statement);
    });
}

} // namespace

/* An exit may be the test of an inlined function, called from the loop statement. */
void loop_anchor::offer(location_t other)
{
    if (!is_known(other) || other == location)
        return;
    location_t new_place = other;
    const loop_statement *around = statement_around(other);
    for (location_t call = other; !around && is_known(call = inlined_at(call));)
        if ((around = statement_around(call)))
            new_place = call;

    if (is_known(location)) {
        unsigned depth = inlining_depth(new_place), best_depth = inlining_depth(place);
        bool better = depth != best_depth   ? depth < best_depth
                      : around != statement ? encloses(around, statement)
                                            : LOCATION_LINE(new_place) < LOCATION_LINE(place);
        if (!better)
            return;
    }
    *this = {other, new_place, around, 0};
}

bool loop_anchor::is_same_loop(const loop_anchor &other) const
{
    if (!is_known(location) || !is_known(other.location) ||
        inlined_scope(place) != inlined_scope(other.place) || statement != other.statement)
        return false;
    if (statement && statement->first != statement->last)
        return true;
    return LOCATION_LOCUS(place) == LOCATION_LOCUS(other.place);
}

loop_anchor loop_anchor::around() const
{
    if (!statement || !statement->outer)
        return *this;
    location_t outer = in_scope_of(statement->outer->location, place);
    return {outer, outer, statement->outer, 0};
}

void find_families(loop_sighting *sightings)
{
    bool any_lacks_family = false;
    for_each_block([&](basic_block block) {
        loop_sighting *seen = sighting_of(sightings, block);
        if (!seen->is_new)
            return;
        look_at_exits(block, seen);
        if (seen->family)
            return;
        any_lacks_family = true;
        for_each_statement_of(block,
                              [seen](gimple *statement) { look_at_statement(statement, seen); });
    });
    if (!any_lacks_family)
        return;
    find_anchors(sightings);
    if (source_language(cfun->decl) == AP_LANGUAGE_CXX || in_lto_p)
        find_bodies(sightings);

    bool *is_first = AP_NEW(function_arena, bool, number_of_loops(cfun));
    for_each_loop(OUTER_FIRST, [&](class loop *loop) {
        loop_sighting *seen = &sightings[loop->num];
        if (!lacks_family(seen))
            return;
        loop_family *family = seen->family =
            is_retry(loop, sightings) ? retry_family(*seen) : family_by_anchor(loop, sightings);
        is_first[loop->num] = family && !family->vectors.iterations && !family->unrolled;
        if (family && !family->named && wants_names()) {
            family->only_float = name_carried_variables(loop);
            family->named = true;
        }
    });
    for_each_block([&](basic_block block) {
        if (block->loop_father && is_first[block->loop_father->num])
            learn_statements(block, sighting_of(sightings, block)->family);
    });
}

loop_family *known_family_at(const loop_anchor &anchor)
{
    return is_known(anchor.location) ? families.by_loop.get(location_of_loop(anchor, nullptr))
                                     : nullptr;
}

loop_family *family_at(const loop_anchor &anchor)
{
    loop_family *family = known_family_at(anchor);
    if (!family && !anchor.statement)
        family = family_of_statement(anchor.location);
    if (family || !anchor.statement)
        return family;
    return new_family(anchor, location_of_loop(anchor, nullptr), nullptr);
}

loop_family *family_of_statement(location_t location)
{
    return families.by_statement.get(location);
}

void forget_families()
{
    families = {};
    forget_variables();
}
