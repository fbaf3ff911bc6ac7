#include "gcc/ledger.h"

namespace
{

/* What the vectoriser knew as it began on a loop. */
struct vector_plan {
    vector_factor factor;
    bool is_epilogue, needs_fallback;
};

struct {
    function_table<int, loop_copy> copies; /* by the loop's number, which is never used again */

    /* Of the pass that is running. */
    loop_change change;
    function_table<basic_block, loop_copy> originals; /* by the copy of a loop's header */
    function_table<int, vector_plan> plans;
} ledger;

basic_block (*gcc_duplicate_block)(basic_block, copy_bb_data *);
basic_block (*gcc_split_edge)(edge);

loop_copy *original_of(const class loop *loop)
{
    loop_copy *copy = copy_of(loop);
    return copy ? copy : ledger.originals.get(loop->header);
}

basic_block on_duplicate_block(basic_block block, copy_bb_data *data)
{
    basic_block duplicate = gcc_duplicate_block(block, data);
    const class loop *loop = block->loop_father;
    if (ledger.change != UNCHANGED && loop && loop->header == block)
        try_to([=] { ledger.originals.put(duplicate, original_of(loop)); });
    return duplicate;
}

/* The vectoriser frees its plan of a loop at once, but it splits the loop's entry edge first. */
basic_block on_split_edge(edge entry)
{
    class loop *loop = entry->dest->loop_father;
    loop_vec_info info = ledger.change == VECTORISED && loop && loop->header == entry->dest
                             ? loop_vec_info_for_loop(loop)
                             : nullptr;
    if (info && LOOP_VINFO_LOOP(info) == loop && LOOP_VINFO_VECTORIZABLE_P(info))
        try_to([=] {
            poly_uint64 factor = LOOP_VINFO_VECT_FACTOR(info);
            vector_plan *plan = AP_NEW(function_arena, vector_plan, 1);
            *plan = {{static_cast<unsigned>(constant_lower_bound(factor)), !factor.is_constant()},
                     LOOP_VINFO_EPILOGUE_P(info),
                     LOOP_REQUIRES_VERSIONING(info)};
            ledger.plans.put(loop->num, plan);
        });
    return gcc_split_edge(entry);
}

/* What the vectoriser leaves scalar is a remainder if it cannot run for long. */
bool is_brief(class loop *loop, const loop_copy *copy, unsigned factor)
{
    double most = bound_of(loop) * copy->iterations;
    return most && most <= 2 * MAX(factor, 8U);
}

/* Passes that are not watched, such as jump threading, may make a loop anew. */
void guess_copy(class loop *loop, loop_copy *copy, const loop_sighting &seen)
{
    copy->iterations = 1;
    if (!copy->family || !copy->family->vectors.iterations)
        return;
    const vector_factor &vectors = copy->family->vectors;
    if (!seen.has_vectors) {
        copy->role = is_brief(loop, copy, vectors.iterations) ? AP_REMAINDER : AP_FALLBACK;
        return;
    }
    copy->iterations = vectors.iterations;
    copy->scalable = vectors.scalable;
    copy->vectorised = true;
}

void add_copy(class loop *loop, const loop_sighting &seen)
{
    loop_copy *original = original_of(loop), *copy = AP_NEW(function_arena, loop_copy, 1);
    if (original)
        *copy = *original;
    copy->family = seen.family;
    copy->single_exit = seen.exit_count == 1;
    if (!original)
        guess_copy(loop, copy, seen);
    if (!original || (ledger.change != IF_CONVERTED && ledger.change != VECTORISED))
        copy->forebear = copy;
    ledger.copies.put(loop->num, copy);

    if (ledger.change == UNROLLED) {
        copy->role = MAX(copy->role, AP_REMAINDER);
        if (copy->family)
            copy->family->unrolled = true;
    }
    /* Where distribution needs a test for overlap, it keeps the whole loop and marks it so. */
    if (ledger.change == DISTRIBUTED && loop->dont_vectorize)
        copy->role = AP_FALLBACK;
    /* Versioning for strides makes the copy the fast one. */
    if (ledger.change == VERSIONED && original)
        original->role = AP_FALLBACK;
}

void apply_plan(const class loop *loop, loop_copy *copy)
{
    const vector_plan *plan = ledger.plans.get(loop->num);
    if (!plan)
        return;
    copy->iterations *= plan->factor.iterations;
    copy->scalable = plan->factor.scalable;
    copy->vectorised = true;
    if (plan->is_epilogue) {
        copy->role = MAX(copy->role, AP_REMAINDER);
        return;
    }
    copy->forebear->main_factor = plan->factor.iterations;
    copy->forebear->has_fallback = plan->needs_fallback;
    if (copy->family && plan->factor.iterations >= copy->family->vectors.iterations)
        copy->family->vectors = plan->factor;
}

/* The test for overlap may be hoisted, so that the fallback is a copy of a whole nest. */
void judge_scalar_copy(class loop *loop, loop_copy *copy)
{
    const loop_copy *forebear = copy->forebear;
    if (ledger.plans.get(loop->num))
        return;
    if (forebear->main_factor) {
        bool remains = !forebear->has_fallback || is_brief(loop, copy, forebear->main_factor);
        copy->role = MAX(copy->role, remains ? AP_REMAINDER : AP_FALLBACK);
        return;
    }
    const loop_copy *only = loop->inner && !loop->inner->next ? copy_of(loop->inner) : nullptr;
    if (only && only->role == AP_FALLBACK)
        copy->role = AP_FALLBACK;
}

unsigned exit_operand_of(const class loop *loop)
{
    const gcond *test = test_of_exit(single_exit(loop));
    tree operand = test ? gimple_cond_lhs(test) : nullptr;
    return operand && TREE_CODE(operand) == SSA_NAME ? SSA_NAME_VERSION(operand) : 0;
}

/* Interchange keeps GCC's loops in place, and gives each a new counter, for the other's trips. */
void note_interchange(class loop *loop)
{
    bool changed = false;
    interchanged_loop nest = {nullptr, 1, 1};
    for (class loop *inner = loop; inner; inner = inner->inner) {
        const loop_copy *copy = copy_of(inner);
        if (!copy || (inner != loop && inner->next))
            return;
        changed |= copy->exit_operand != exit_operand_of(inner);
        nest.innermost = copy->family;
        if (inner == loop)
            continue;
        nest.bodies *= constant_passes(inner, test_of_exit(single_exit(inner))) * copy->iterations;
        nest.bodies_as_written *= copy->passes * copy->iterations;
    }
    loop_copy *copy = copy_of(loop);
    if (changed && copy->family)
        copy->family->strides.has_others = true;
    if (changed && loop->inner)
        copy->interchange = nest;
}

loop_sighting *add_new_copies()
{
    loop_sighting *sightings = nullptr;
    for_each_loop(OUTER_FIRST, [&](class loop *loop) {
        if (!sightings && !copy_of(loop))
            sightings = AP_NEW(function_arena, loop_sighting, number_of_loops(cfun));
    });
    if (!sightings)
        return nullptr;
    for_each_loop(OUTER_FIRST, [&](class loop *loop) {
        const loop_copy *original = original_of(loop);
        sightings[loop->num].is_new = !copy_of(loop);
        sightings[loop->num].family = original ? original->family : nullptr;
    });
    find_families(sightings);
    for_each_loop(OUTER_FIRST, [&](class loop *loop) {
        if (sightings[loop->num].is_new)
            add_copy(loop, sightings[loop->num]);
    });
    return sightings;
}

/* Unrolling leaves a loop's number with the unrolled body. */
void note_unrolling(const loop_sighting *sightings)
{
    for_each_loop(OUTER_FIRST, [&](class loop *loop) {
        loop_copy *copy = copy_of(loop);
        if (sightings && sightings[loop->num].is_new)
            return;
        unsigned factor = unrolling_since(loop, copy->advance);
        copy->iterations *= factor;
        if (factor > 1 && copy->family)
            copy->family->unrolled = true;
    });
}

} // namespace

void watch_loops()
{
    gcc_duplicate_block = gimple_cfg_hooks.duplicate_block;
    gimple_cfg_hooks.duplicate_block = on_duplicate_block;
    gcc_split_edge = gimple_cfg_hooks.split_edge;
    gimple_cfg_hooks.split_edge = on_split_edge;
}

void expect_change(loop_change change)
{
    observe_loops();
    if (!has_loops())
        return;
    ledger.change = change;
    for_each_loop(OUTER_FIRST, [change](class loop *loop) {
        loop_copy *copy = copy_of(loop);
        if (change == UNROLLED)
            copy->advance = advance_of(loop);
        if (change != INTERCHANGED)
            return;
        copy->passes = constant_passes(loop, test_of_exit(single_exit(loop)));
        copy->exit_operand = exit_operand_of(loop);
    });
}

void observe_loops()
{
    if (has_loops()) {
        const loop_sighting *sightings = add_new_copies();
        if (ledger.change == UNROLLED)
            note_unrolling(sightings);
        if (ledger.change == INTERCHANGED)
            for_each_loop(OUTER_FIRST, note_interchange);
        if (ledger.plans.count) {
            for_each_loop(OUTER_FIRST, [](class loop *loop) { apply_plan(loop, copy_of(loop)); });
            for_each_loop(INNER_FIRST,
                          [](class loop *loop) { judge_scalar_copy(loop, copy_of(loop)); });
        }
    }
    ledger = {ledger.copies, UNCHANGED, {}, {}};
}

void forget_loops()
{
    ledger = {};
    forget_families();
}

loop_copy *copy_of(const class loop *loop)
{
    return ledger.copies.get(loop->num);
}

const loop_family *family_of_loop(const class loop *loop)
{
    const loop_copy *copy = copy_of(loop);
    return copy ? copy->family : nullptr;
}

double bound_of(class loop *loop)
{
    widest_int latches;
    return get_max_loop_iterations(loop, &latches) && wi::fits_shwi_p(latches)
               ? static_cast<double>(latches.to_shwi()) + 1
               : 0;
}
