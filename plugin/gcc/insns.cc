#include "gcc/insns.h"

namespace
{

struct {
    /* By an insn's UID. */
    insn_place *places;
    insn_count *counts;
    size_t places_size, counts_size;
    function_table<int, insn_place> duplicates; /* made since */

    bool counted, may_loop, has_profile, has_basic_asm;
} insn_facts;

template <typename Visit>
void for_each_insn_of(basic_block block, Visit visit)
{
    rtx_insn *end = NEXT_INSN(BB_END(block));
    for (rtx_insn *insn = BB_HEAD(block); insn && insn != end; insn = NEXT_INSN(insn))
        if (NONDEBUG_INSN_P(insn))
            visit(insn);
}

template <struct cfg_hooks *hooks>
basic_block (*gcc_duplicate_insns)(basic_block, copy_bb_data *);

/* Shrink-wrapping and the layout of blocks copy some, after GCC has dropped its loops. */
template <struct cfg_hooks *hooks>
basic_block on_duplicate_insns(basic_block block, copy_bb_data *data)
{
    basic_block duplicate = gcc_duplicate_insns<hooks>(block, data);
    if (!insn_facts.places_size || current_loops)
        return duplicate;
    try_to([=] {
        rtx_insn *original = BB_HEAD(block);
        for_each_insn_of(duplicate, [&](rtx_insn *insn) {
            while (original && !NONDEBUG_INSN_P(original))
                original = NEXT_INSN(original);
            if (!original)
                return;
            insn_place *place = AP_NEW(function_arena, insn_place, 1);
            *place = place_of_insn(original);
            insn_facts.duplicates.put(INSN_UID(insn), place);
            original = NEXT_INSN(original);
        });
    });
    return duplicate;
}

template <struct cfg_hooks *hooks>
void chain_duplication()
{
    gcc_duplicate_insns<hooks> = hooks->duplicate_block;
    hooks->duplicate_block = on_duplicate_insns<hooks>;
}

/* Expansion to RTL and jump threading may find a loop anew, under another number. */
loop_copy rediscovered_copy(class loop *loop, const loop_anchor &exits)
{
    loop_copy copy = {};
    copy.family = known_family_at(exits);
    for_each_insn_of(loop->header, [&](rtx_insn *insn) {
        if (!copy.family && !loop->inner)
            copy.family = family_of_statement(INSN_LOCATION(insn));
    });
    for (const class loop *inner = loop->inner; inner; inner = inner->next)
        if (copy.family == family_of_loop(inner))
            return {};
    if (copy.family)
        copy.iterations = copy.family->vectors.iterations || copy.family->unrolled ? 0 : 1;
    return copy;
}

/* By the loop's number, for those that the ledger lacks. */
loop_anchor *anchor_new_loops()
{
    loop_anchor *anchors = AP_NEW(function_arena, loop_anchor, number_of_loops(cfun));
    for_each_block([=](basic_block block) {
        const class loop *loop = block->loop_father;
        for (edge out : block->succs)
            if (loop && loop->num && loop_exit_edge_p(loop, out) && JUMP_P(BB_END(block)) &&
                !copy_of(loop))
                anchors[loop->num].offer(INSN_LOCATION(BB_END(block)));
    });
    return anchors;
}

/*
 * After interchange, only the innermost body is still what was written. A loop that has swallowed
 * it stands for that body's loop; another is counted in iterations of its own statement.
 */
void settle_interchange(const interchanged_loop &nest, settled_loop *settled)
{
    if (!settled->is_outer) {
        settled->family = nest.innermost;
        settled->iterations *= static_cast<unsigned>(nest.bodies);
    } else if (nest.bodies && nest.bodies_as_written) {
        double iterations = settled->iterations * nest.bodies / nest.bodies_as_written;
        unsigned whole = static_cast<unsigned>(iterations);
        settled->iterations = whole == iterations ? whole : 0;
    }
}

settled_loop *settle(class loop *loop, const loop_copy &copy)
{
    settled_loop *settled = AP_NEW(function_arena, settled_loop, 1);
    unsigned unrolling = loop->lpt_decision.decision == LPT_NONE ? 1 : loop->lpt_decision.times + 1;
    HOST_WIDE_INT latches = get_estimated_loop_iterations_int(loop);
    settled->family = copy.family;
    settled->iterations = settled->own_iterations = copy.iterations * unrolling;
    settled->vectorised = copy.vectorised;
    settled->scalable = copy.scalable;
    settled->single_exit = copy.single_exit;
    settled->is_outer = loop->inner;
    settled->role = copy.role;
    settled->trip_count = latches < 0 ? 0 : static_cast<double>(latches) + 1;
    settled->trip_limit = bound_of(loop);
    for (class loop *outer = loop_outer(loop); outer; outer = loop_outer(outer)) {
        const loop_copy *around = copy_of(outer);
        if (!around)
            continue;
        settled->iterations *= around->iterations;
        settled->outer_vectorised |= around->vectorised && !copy.vectorised;
        settled->vectorised |= around->vectorised;
        settled->scalable |= around->scalable;
        settled->role = MAX(settled->role, around->role);
    }
    if (copy.interchange.innermost)
        settle_interchange(copy.interchange, settled);
    return settled;
}

bool only_tests(const rtx_insn *insn)
{
    const_rtx set = single_set(insn);
    return JUMP_P(insn) || (set && GET_CODE(SET_SRC(set)) == COMPARE);
}

/* Unswitching also makes copies of an outer loop without the inner one, but with work of its own.
 */
void find_bypasses(settled_loop *const *by_number)
{
    function_table<location_t, const settled_loop> in_nests = {};
    auto loop_of = [=](basic_block block) {
        return block->loop_father ? by_number[block->loop_father->num] : nullptr;
    };
    for_each_block([&](basic_block block) {
        const settled_loop *loop = loop_of(block);
        if (loop && !loop->is_bypass && (loop->is_outer || loop_depth(block->loop_father) > 1))
            for_each_insn_of(block, [&](rtx_insn *insn) {
                in_nests.put(LOCATION_LOCUS(INSN_LOCATION(insn)), loop);
            });
    });
    /* A few stray locations are no work. */
    enum { SHARED_FOR_EACH_OWN = 3 };
    int *lead = AP_NEW(function_arena, int, number_of_loops(cfun));
    for_each_block([&](basic_block block) {
        if (loop_of(block) && loop_of(block)->is_bypass)
            for_each_insn_of(block, [&](rtx_insn *insn) {
                location_t location = LOCATION_LOCUS(INSN_LOCATION(insn));
                if (is_known(location) && !only_tests(insn))
                    lead[block->loop_father->num] +=
                        in_nests.get(location) ? 1 : -SHARED_FOR_EACH_OWN;
            });
    });
    for (unsigned number = 0; number < number_of_loops(cfun); number++)
        if (lead[number] < 0)
            by_number[number]->is_bypass = false;
}

settled_loop **settle_loops()
{
    settled_loop **by_number = AP_NEW(function_arena, settled_loop *, number_of_loops(cfun));
    const loop_anchor *anchors = anchor_new_loops();
    for_each_loop(OUTER_FIRST, [&](class loop *loop) {
        const loop_copy *known = copy_of(loop);
        loop_copy copy = known ? *known : rediscovered_copy(loop, anchors[loop->num]);
        if (!known && !copy.family)
            return;
        settled_loop *settled = by_number[loop->num] = settle(loop, copy);
        const settled_loop *outer = settled->around = by_number[loop_outer(loop)->num];
        if (outer && outer->family && copy.family && outer->family != copy.family &&
            settled->role == AP_MAIN_BODY && !copy.family->is_housekeeping)
            outer->family->holds_loops = true;
    });
    bool any = false;
    for_each_loop(OUTER_FIRST, [&](class loop *loop) {
        settled_loop *settled = by_number[loop->num];
        if (settled && !loop->inner && settled->family && settled->family->holds_loops &&
            !settled->vectorised)
            any = settled->is_bypass = true;
    });
    if (any)
        find_bypasses(by_number);
    return by_number;
}

/* The blocks are in the order of the text, so that a loop needs a jump back or inline assembly. */
bool may_loop()
{
    auto_sbitmap passed(last_basic_block_for_fn(cfun));
    bitmap_clear(passed);
    bool jumps_back = false;
    for_each_block([&](basic_block block) {
        bitmap_set_bit(passed, block->index);
        for (edge out : block->succs)
            jumps_back |= bitmap_bit_p(passed, out->dest->index);
        for_each_insn_of(block,
                         [](rtx_insn *insn) { insn_facts.has_basic_asm |= is_basic_asm(insn); });
    });
    return jumps_back || crtl->has_asm_statement || insn_facts.has_basic_asm;
}

} // namespace

/* Where asm statements clobber the flags, it comes with those clobbers. */
bool is_basic_asm(const rtx_insn *insn)
{
    const_rtx body = PATTERN(insn);
    return GET_CODE(GET_CODE(body) == PARALLEL ? XVECEXP(body, 0, 0) : body) == ASM_INPUT;
}

void watch_insn_copies()
{
    chain_duplication<&rtl_cfg_hooks>();
    chain_duplication<&cfg_layout_rtl_cfg_hooks>();
}

void number_insns()
{
    if (!has_loops())
        return;
    settled_loop **by_number = settle_loops();
    size_t size = get_max_uid();
    insn_facts.places = AP_NEW(function_arena, insn_place, size);
    insn_facts.places_size = size;
    for_each_block([=](basic_block block) {
        const class loop *loop = block->loop_father;
        if (loop && by_number[loop->num])
            for_each_insn_of(block, [=](rtx_insn *insn) {
                insn_facts.places[INSN_UID(insn)] = {by_number[loop->num], block == loop->header,
                                                     static_cast<unsigned>(INSN_UID(insn))};
            });
    });
}

void count_blocks()
{
    insn_facts.counted = true;
    insn_facts.may_loop = may_loop();
    if (!insn_facts.may_loop)
        return;
    insn_facts.has_profile = profile_status_for_fn(cfun) == PROFILE_READ;
    size_t size = get_max_uid();
    insn_facts.counts = AP_NEW(function_arena, insn_count, size);
    insn_facts.counts_size = size;
    for_each_block([](basic_block block) {
        insn_count count = {true, probably_never_executed_bb_p(cfun, block), 0};
        if (insn_facts.has_profile && block->count.ipa().initialized_p()) {
            count.count = static_cast<double>(block->count.ipa().to_gcov_type());
            count.cold |= !maybe_hot_bb_p(cfun, block);
        }
        for_each_insn_of(block, [&](rtx_insn *insn) { insn_facts.counts[INSN_UID(insn)] = count; });
    });
}

void forget_insns()
{
    insn_facts = {};
}

insn_place place_of_insn(const rtx_insn *insn)
{
    size_t uid = INSN_UID(insn);
    if (uid < insn_facts.places_size)
        return insn_facts.places[uid];
    const insn_place *duplicate = insn_facts.duplicates.get(INSN_UID(insn));
    return duplicate ? *duplicate : insn_place{};
}

insn_count count_of_insn(const rtx_insn *insn)
{
    size_t uid = INSN_UID(insn);
    return uid < insn_facts.counts_size ? insn_facts.counts[uid] : insn_count{};
}

bool function_has_profile()
{
    return insn_facts.has_profile;
}

bool function_may_loop()
{
    return insn_facts.may_loop || !insn_facts.counted;
}

bool function_has_basic_asm()
{
    return insn_facts.has_basic_asm;
}
