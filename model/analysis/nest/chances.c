/* How likely each way of a branch is, and whether a predictor can learn it. */
#include "analysis/nest/nest.h"

#include <math.h>

/* __builtin_expect leaves the other way one chance in ten. */
#define RARE 0.105

/* GCC's guess that a loop runs at all is above the first; other guesses on data stay below. */
#define GUARDED 0.88
#define FAVOURED 0.55

/* The loops that lie ahead of a member, in the rest of its pass. */
typedef struct prospect {
    unsigned main_loops; /* on the way that has the most */
    bool must_fall_back; /* every way that has a loop has a fallback */
} prospect;

static bool sampled_chance(const ap_nests *nests, uint32_t cycle, const ap_test *test,
                           const ap_samples *samples, double *taken)
{
    const ap_scev *values = &nests->values;
    const double *weights = samples->weights[nests->forest->cycles[cycle].depth];
    ap_linear difference = ap_expand(values, test->difference, cycle);
    ap_linear left =
        test->left && test->is_unsigned ? ap_expand(values, test->left, cycle) : (ap_linear){0};
    double sum = 0, total = 0;
    for (size_t s = 0; s < AP_SAMPLE_COUNT; s++) {
        int64_t number, first;
        if (!test->taken_if ||
            !ap_number_of(values, &difference, cycle, samples->counters[s], &number))
            return false;
        bool is_less = number < 0;
        if (test->is_unsigned && test->left &&
            ap_number_of(values, &left, cycle, samples->counters[s], &first))
            is_less = (uint64_t)first < (uint64_t)first - (uint64_t)number;
        unsigned outcome = is_less ? AP_IF_LESS : number ? AP_IF_GREATER : AP_IF_EQUAL;
        sum += test->taken_if & outcome ? weights[s] : 0;
        total += weights[s];
    }
    *taken = sum / total;
    return total > 0;
}

static void settle(ap_member *member, size_t way)
{
    member->ways.items[way].chance = 1;
    member->ways.items[!way].chance = 0;
    member->on_results = false;
}

/* The tests before a loop, for its count and for overlap, let it run in its main form. */
static void pass_guard(ap_member *member, const prospect *ahead)
{
    size_t avoiding = ahead[0].must_fall_back;
    if (ahead[0].must_fall_back != ahead[1].must_fall_back &&
        ahead[avoiding].main_loops + (member->ways.items[avoiding].chance > FAVOURED) >
            ahead[!avoiding].main_loops) {
        settle(member, avoiding);
        member->on_data = false;
        return;
    }
    size_t richer = ahead[1].main_loops > ahead[0].main_loops;
    if (ahead[0].main_loops != ahead[1].main_loops &&
        member->ways.items[richer].chance > (member->on_data ? GUARDED : FAVOURED)) {
        settle(member, richer);
        member->on_data = false;
    }
}

/* GCC expects to skip a store whose mask is empty; but few masks are, as one lane is enough. */
static bool guards_masked_store(const ap_nests *nests, uint32_t cycle, const ap_member *member)
{
    const ap_loop_hints *hints = nests->loops[cycle].hints;
    const ap_way *ways = member->ways.items;
    const ap_cfg *cfg = nests->forest->cfg;
    const ap_cfg_node *rarer = &cfg->nodes[ways[ways[1].chance < ways[0].chance].to];
    for (uint32_t i = 0; member->on_data && hints && hints->vectorised && i < rarer->count; i++) {
        const ap_insn *insn = &cfg->listing->insns[rarer->first + i];
        if (insn->access_count && insn->accesses->flags & AP_STORES &&
            insn->accesses->flags & AP_MASKED)
            return rarer->predecessors.count == 1;
    }
    return false;
}

static void weigh_two_ways(ap_nests *nests, uint32_t cycle, uint32_t node,
                           const ap_samples *samples, const prospect *ahead)
{
    ap_member *member = &nests->nodes[node];
    ap_way *ways = member->ways.items;
    size_t jumping = ways[1].to == nests->forest->cfg->nodes[node].jumps_to,
           likelier = ways[1].chance > ways[0].chance;
    double taken;
    if (ap_has_profile(&nests->loops[cycle]))
        return;
    if (sampled_chance(nests, cycle, &nests->values.tests[node], samples, &taken)) {
        ways[jumping].chance = taken;
        ways[!jumping].chance = 1 - taken;
        member->is_computed = true;
    } else if (ap_has_seen_ways(nests, node)) {
        return;
    } else if (guards_masked_store(nests, cycle, member)) {
        double rare = ways[!likelier].chance;
        ways[!likelier].chance = ways[likelier].chance;
        ways[likelier].chance = rare;
        nests->loops[cycle].trusts_chances = true;
    } else if (ways[!likelier].chance <= RARE && !ahead[likelier].must_fall_back) {
        settle(member, likelier);
        ways[!likelier].is_unlikely = true;
        member->on_data = false;
    } else {
        pass_guard(member, ahead);
    }
}

/*
 * A loop may itself be the rare case: `while (unlikely(...))`. And a test that does not change ends
 * it in its first pass or never, as in the copy that GCC makes for an inner loop without trips.
 */
static void weigh_exit(ap_nests *nests, uint32_t cycle, uint32_t node)
{
    ap_nest_loop *loop = &nests->loops[cycle];
    ap_member *member = &nests->nodes[node];
    const ap_linear *test = nests->values.tests[node].difference;
    uint32_t depth = nests->forest->cycles[cycle].depth;
    size_t staying = ap_holds_node(nests->forest, cycle, member->ways.items[1].to);
    double stays = member->ways.items[staying].chance;
    /* The trips that are given for a part of a loop are those of the whole. */
    bool is_counted_outside = ap_is_part_of_parent(nests, cycle) && !ap_is_bypass(nests, cycle);
    bool is_fixed = test && (loop->source != AP_TRIPS_GIVEN || is_counted_outside) &&
                    !(ap_variation_of(&nests->values, test, cycle).varies >> depth & 1);
    bool counts_nothing = loop->source == AP_TRIPS_ASSUMED && !nests->values.exits[cycle].start;
    if (is_fixed && stays < 1 - FAVOURED) {
        loop->source = AP_TRIPS_ASSUMED;
        loop->passes = loop->most_passes = 1;
        settle(member, !staying);
    } else if (stays <= RARE && (loop->source == AP_TRIPS_GUESSED || counts_nothing)) {
        loop->source = AP_TRIPS_GUESSED;
        settle(member, !staying);
    }
}

/* By the instruction that sets the flags, or the register, that the node's branch tests. */
static bool compares_floats(const ap_listing *listing, const ap_cfg_node *node)
{
    const ap_insn *branch = &listing->insns[ap_last_insn(node)];
    for (const ap_insn *insn = branch; insn-- > &listing->insns[node->first];)
        if (branch->flags_read ? insn->flags_written & branch->flags_read
                               : branch->read_count && insn->write_count &&
                                     insn->writes->reg == branch->reads->reg) {
            for (unsigned i = 0; i < insn->read_count; i++)
                if (listing->isa->register_class(insn->reads[i].reg) == AP_VECTOR)
                    return !insn->vector_bytes;
            return false;
        }
    return false;
}

static void list_ways(ap_nests *nests, uint32_t cycle, uint32_t node)
{
    const ap_forest *forest = nests->forest;
    const ap_cfg_node *from = &forest->cfg->nodes[node];
    const ap_linear *test = nests->values.tests[node].difference;
    ap_member *member = &nests->nodes[node];
    size_t staying = 0;
    uint32_t leaving = AP_NONE;
    AP_EACH (to, from->successors)
        if (!ap_is_dead_end(forest->cfg, *to) && ap_holds_node(forest, cycle, *to))
            staying++;
        else
            leaving = *to;
    AP_EACH (to, from->successors)
        if (forest->cfg->nodes[*to].root == from->root)
            *AP_ADD(nests->arena, member->ways) =
                (ap_way){*to, .chance = ap_edge_probability(forest->cfg, from, *to, leaving)};
    if (!test || staying < 2)
        return;
    /* A function's arguments are data to it. */
    uint32_t depth = forest->cycles[cycle].depth;
    ap_variation variation =
        depth ? ap_variation_of(&nests->values, test, cycle) : (ap_variation){.on_data = 1};
    member->on_data = variation.on_data >> depth & 1;
    member->on_results = !member->on_data && variation.irregular >> depth & 1;
    member->on_floats = member->on_data && compares_floats(forest->cfg->listing, from);
    member->is_search =
        member->on_data && depth &&
        ap_is_step_of_search(&nests->values, &nests->values.tests[node], cycle, member->on_floats);
    member->is_record =
        member->on_data && depth &&
        ap_keeps_record(&nests->values, &nests->values.tests[node], cycle, member->on_floats);
    member->is_observed = ap_has_profile(&nests->loops[cycle]);
}

static prospect prospect_beyond(const ap_member *member, const prospect *ahead)
{
    prospect all = {0};
    bool can_avoid = false;
    for (size_t i = 0; i < AP_MIN(member->ways.count, 2U); i++) {
        all.main_loops = AP_MAX(all.main_loops, ahead[i].main_loops);
        all.must_fall_back |= ahead[i].must_fall_back;
        can_avoid |= !ahead[i].must_fall_back &&
                     ahead[i].main_loops >= ahead[!i].main_loops + ahead[!i].must_fall_back;
    }
    all.must_fall_back &= !can_avoid;
    return all;
}

void ap_weigh_branches(ap_nests *nests, ap_arena *scratch, uint32_t cycle,
                       const ap_samples *samples)
{
    const ap_forest *forest = nests->forest;
    const ap_integers *members = &forest->cycles[cycle].members;
    prospect *prospects = AP_NEW(scratch, prospect, members->count);
    ap_map places = {.arena = scratch};
    for (size_t m = members->count; m-- > 0;) {
        uint32_t node = members->items[m], child = ap_child_at(nests, cycle, node);
        if (child == AP_NONE)
            list_ways(nests, cycle, node);
        const ap_member *member = ap_member_at(nests, cycle, node);
        prospect ahead[2] = {0};
        size_t within = 0;
        for (size_t i = 0; i < AP_MIN(member->ways.count, 2U); i++) {
            uint32_t place = ap_map_get(&places, &member->ways.items[i].to, sizeof node);
            within += ap_holds_node(forest, cycle, member->ways.items[i].to);
            if (place != AP_NONE)
                ahead[i] = prospects[place];
        }
        if (child == AP_NONE && member->ways.count == 2 && within == 2 &&
            nests->values.tests[node].difference)
            weigh_two_ways(nests, cycle, node, samples, ahead);
        if (child == AP_NONE && member->ways.count == 2 && within == 1)
            weigh_exit(nests, cycle, node);
        prospects[m] = prospect_beyond(member, ahead);
        if (child != AP_NONE) {
            ap_copy_role role = ap_role_of_copy(&nests->loops[child]);
            prospects[m].main_loops += role == AP_MAIN_BODY;
            prospects[m].must_fall_back |= role == AP_FALLBACK;
        }
        if (prospects[m].main_loops || prospects[m].must_fall_back)
            *ap_map_slot(&places, &node, sizeof node) = (uint32_t)m;
    }
}
