/* From the chances of branches to the frequencies of blocks, from the innermost cycles outwards. */
#include "analysis/nest/nest.h"

#include <math.h>

ap_nests *ap_start_nests(ap_arena *arena, const ap_forest *forest, unsigned given_trips,
                         struct ap_callees *callees)
{
    ap_nests *nests = AP_NEW(arena, ap_nests, 1);
    *nests = (ap_nests){
        .arena = arena,
        .forest = forest,
        .values = ap_start_scev(arena, forest),
        .nodes = AP_NEW(arena, ap_member, forest->cfg->node_count),
        .loops = AP_NEW(arena, ap_nest_loop, forest->count),
        .given_trips = given_trips,
        .callees = callees,
        .call_numbers.arena = arena,
    };
    for (size_t i = 0; i < forest->count; i++)
        nests->loops[i].iterations = 1;
    return nests;
}

uint32_t ap_child_at(const ap_nests *nests, uint32_t cycle, uint32_t node)
{
    const ap_forest *forest = nests->forest;
    uint32_t own = forest->cycle_of[node];
    return own == cycle ? AP_NONE : ap_cycle_at_depth(forest, own, forest->cycles[cycle].depth + 1);
}

ap_member *ap_member_at(const ap_nests *nests, uint32_t cycle, uint32_t node)
{
    uint32_t child = ap_child_at(nests, cycle, node);
    return child == AP_NONE ? &nests->nodes[node] : &nests->loops[child].as_member;
}

static bool has_statement_of_parent(const ap_nests *nests, uint32_t cycle)
{
    const ap_loop_hints *own = nests->loops[cycle].hints;
    const ap_loop_hints *outer = nests->loops[nests->forest->cycles[cycle].parent].hints;
    return own && outer && !own->in_library && own->position.line &&
           own->position.line == outer->position.line &&
           own->position.column == outer->position.column && own->spelling == outer->spelling &&
           own->inlining.count == outer->inlining.count;
}

bool ap_is_bypass(const ap_nests *nests, uint32_t cycle)
{
    const ap_loop_hints *own = nests->loops[cycle].hints;
    return own && own->is_housekeeping && own->role == AP_FALLBACK &&
           has_statement_of_parent(nests, cycle);
}

bool ap_is_part_of_parent(const ap_nests *nests, uint32_t cycle)
{
    const ap_nest_loop *loop = &nests->loops[cycle];
    return has_statement_of_parent(nests, cycle) &&
           (loop->hints->is_housekeeping ? ap_is_bypass(nests, cycle)
                                         : loop->source != AP_TRIPS_COUNTED);
}

double ap_rounds_of(const ap_nests *nests, uint32_t cycle)
{
    double rounds = 1;
    AP_EACH_CHILD (child, nests->forest, cycle)
        if (ap_is_part_of_parent(nests, child))
            rounds += nests->loops[child].as_member.frequency *
                      fmax(nests->loops[child].passes * ap_rounds_of(nests, child) - 1, 0);
    return rounds;
}

static void add_way(ap_arena *arena, ap_ways *ways, ap_way added)
{
    AP_EACH (way, *ways)
        if (way->to == added.to) {
            way->chance += added.chance;
            return;
        }
    *AP_ADD(arena, *ways) = added;
}

static void scale_to_one(ap_ways ways)
{
    double total = 0;
    AP_EACH (way, ways)
        total += way->chance;
    AP_EACH (way, ways)
        way->chance = total > 0 ? way->chance / total : 1 / (double)ways.count;
}

static bool goes_back(const ap_cycle *cycle, uint32_t to)
{
    return cycle->depth && to == cycle->header;
}

static ap_pass_outlook find_exits(ap_nests *nests, uint32_t cycle)
{
    const ap_cycle *own = &nests->forest->cycles[cycle];
    ap_ways *exits = &nests->loops[cycle].as_member.ways;
    ap_pass_outlook outlook = {0};
    ap_member_at(nests, cycle, own->header)->frequency = 1;
    for (size_t m = 0; m < own->members.count; m++) {
        ap_member *member = ap_member_at(nests, cycle, own->members.items[m]);
        outlook.enters_loop |=
            member->frequency > 0 && ap_child_at(nests, cycle, own->members.items[m]) != AP_NONE;
        AP_EACH (way, member->ways) {
            double flow = member->frequency * way->chance;
            if (goes_back(own, way->to))
                outlook.goes_on += flow;
            else if (ap_holds_node(nests->forest, cycle, way->to))
                ap_member_at(nests, cycle, way->to)->frequency += flow;
            else
                add_way(nests->arena, exits, (ap_way){way->to, .chance = flow});
        }
        member->frequency = 0;
    }
    scale_to_one(*exits);
    return outlook;
}

static void find_frequencies(ap_nests *nests, uint32_t cycle)
{
    const ap_cycle *own = &nests->forest->cycles[cycle];
    ap_member *head = ap_member_at(nests, cycle, own->header);
    head->frequency = head->tossed = 1;
    head->is_expected = true;
    for (size_t m = 0; m < own->members.count; m++) {
        uint32_t node = own->members.items[m], child = ap_child_at(nests, cycle, node);
        ap_member *member = ap_member_at(nests, cycle, node);
        AP_EACH (way, member->ways)
            if (ap_holds_node(nests->forest, cycle, way->to))
                *AP_ADD(nests->arena, member->staying) = *way;
        scale_to_one(member->staying);
        AP_EACH (way, member->staying) {
            if (goes_back(own, way->to))
                continue;
            ap_member *next = ap_member_at(nests, cycle, way->to);
            next->is_expected |= member->is_expected && (!way->is_unlikely || way->chance > 0);
            next->frequency += member->frequency * way->chance;
            next->tossed += member->tossed *
                            (member->on_data ? 1 / (double)member->staying.count : way->chance);
        }
        if (child == AP_NONE)
            nests->loops[cycle].length += member->frequency * nests->forest->cfg->nodes[node].count;
    }
}

static void count_out(ap_nests *nests, ap_arena *scratch, uint32_t cycle, ap_samples *samples)
{
    ap_count_passes(nests, cycle, samples);
    AP_EACH_CHILD (child, nests->forest, cycle)
        count_out(nests, scratch, child, samples);
    ap_weigh_branches(nests, scratch, cycle, samples);
    nests->loops[cycle].stall = ap_find_stalled_load(nests, cycle);
    ap_weigh_by_evidence(nests, scratch, cycle);
    ap_guess_passes(nests, cycle, find_exits(nests, cycle));
    find_frequencies(nests, cycle);
    ap_count_by_evidence(nests, scratch, cycle);
    ap_nest_loop *loop = &nests->loops[cycle];
    AP_EACH_CHILD (child, nests->forest, cycle)
        loop->length += ap_passes_in_parent(&nests->loops[child]) * nests->loops[child].length;
    loop->is_counted_out = true;
}

bool ap_count_out(ap_nests *nests, ap_arena *scratch, uint32_t cycle)
{
    const ap_forest *forest = nests->forest;
    if (nests->loops[cycle].is_counted_out)
        return true;
    if (forest->cycles[cycle].depth >= AP_DEPTH_LIMIT)
        return false;
    uint32_t function = ap_cycle_at_depth(forest, cycle, 0);
    for (uint32_t c = function; c < forest->cycles[function].end; c++)
        if (forest->cycles[c].depth >= AP_DEPTH_LIMIT)
            return false;
    ap_follow_values(&nests->values, scratch, function);
    ap_arena_mark mark = ap_arena_here(scratch);
    count_out(nests, scratch, function, AP_NEW_UNSET(scratch, ap_samples, 1));
    ap_arena_rewind(scratch, mark);
    return true;
}
