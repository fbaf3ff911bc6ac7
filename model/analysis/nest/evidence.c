/* What counts or samples of a run change in the chances of branches and the passes of loops. */
#include "analysis/nest/nest.h"

#include "analysis/flow_fit.h"

#include <math.h>

/* An inner loop with at most this share of the samples may well be skipped most of the time. */
#define NEARLY_IDLE 0.05

/* A stall's samples are left out: they say nothing of how often anything runs. */
static double own_samples(const ap_nests *nests, uint32_t cycle)
{
    double samples = 0;
    AP_EACH (node, nests->forest->cycles[cycle].members)
        samples += nests->forest->cycle_of[*node] == cycle ? nests->evidence.samples[*node] : 0;
    return samples - nests->loops[cycle].stall.samples;
}

static double all_samples(const ap_nests *nests, uint32_t cycle)
{
    double samples = 0;
    for (uint32_t c = cycle; c < nests->forest->cycles[cycle].end; c++)
        samples += own_samples(nests, c);
    return samples;
}

/* The ways that are listed share the chance that they had. */
static void reweigh(ap_member *member, ap_ways found)
{
    double before = 0, after = 0;
    AP_EACH (way, member->ways)
        AP_EACH (seen, found) {
            before += way->to == seen->to ? way->chance : 0;
            after += way->to == seen->to ? seen->chance : 0;
        }
    AP_EACH (way, member->ways)
        AP_EACH (seen, found)
            if (way->to == seen->to && after > 0)
                way->chance = before * seen->chance / after;
}

static bool is_busy_loop(const ap_nests *nests, uint32_t cycle, uint32_t node, double around)
{
    uint32_t child =
        ap_holds_node(nests->forest, cycle, node) ? ap_child_at(nests, cycle, node) : AP_NONE;
    return child != AP_NONE && all_samples(nests, child) > NEARLY_IDLE * around;
}

/*
 * The time of a loop whose passes are not known says nothing of how often it is entered. Nor does
 * a lack of samples in the block that leads into it, which runs in the shadow of earlier work.
 */
static ap_flow_block block_for(const ap_nests *nests, uint32_t cycle, uint32_t node, double around)
{
    uint32_t child = ap_child_at(nests, cycle, node);
    const ap_ways *ways = &nests->nodes[node].ways;
    bool leads_on = child == AP_NONE && ways->count == 1;
    if (is_busy_loop(nests, cycle, leads_on ? ways->items->to : node, around))
        return (ap_flow_block){0};
    const ap_stalled_load *stall = &nests->loops[cycle].stall;
    bool stalls = stall->insn && nests->forest->cfg->node_of[stall->insn->index] == node;
    if (child == AP_NONE)
        return (ap_flow_block){.cycles = nests->forest->cfg->nodes[node].count,
                               .samples =
                                   nests->evidence.samples[node] - (stalls ? stall->samples : 0)};
    const ap_nest_loop *loop = &nests->loops[child];
    return (ap_flow_block){.cycles = loop->length * (ap_knows_trips(loop) ? loop->passes : 1),
                           .samples = all_samples(nests, child)};
}

static void add_edges(ap_arena *scratch, const ap_map *places, uint32_t from, ap_ways ways,
                      ap_flow_block *block)
{
    double total = 0;
    AP_EACH (way, ways) {
        uint32_t to = ap_map_get(places, &way->to, sizeof way->to);
        if (to == AP_NONE || (to && to <= from))
            continue;
        *AP_APPEND(scratch, block->edges, block->edge_count) =
            (ap_flow_edge){to, .probability = way->chance + AP_BENEFIT_OF_DOUBT};
        total += way->chance + AP_BENEFIT_OF_DOUBT;
    }
    for (size_t i = 0; i < block->edge_count; i++)
        block->edges[i].probability /= total;
}

static void fit_own_blocks(ap_nests *nests, ap_arena *scratch, uint32_t cycle, double samples)
{
    const ap_integers *members = &nests->forest->cycles[cycle].members;
    ap_flow_block *blocks = AP_NEW(scratch, ap_flow_block, members->count);
    ap_map places = {.arena = scratch};
    for (uint32_t m = 0; m < members->count; m++)
        *ap_map_slot(&places, &members->items[m], sizeof m) = m;
    for (uint32_t m = 0; m < members->count; m++) {
        blocks[m] = block_for(nests, cycle, members->items[m], samples);
        add_edges(scratch, &places, m, ap_member_at(nests, cycle, members->items[m])->ways,
                  &blocks[m]);
    }
    ap_fit_to_samples(scratch, blocks, members->count);
    for (uint32_t m = 0; m < members->count; m++) {
        ap_member *member = ap_member_at(nests, cycle, members->items[m]);
        ap_ways found = {0};
        for (size_t i = 0; i < blocks[m].edge_count && !member->is_computed; i++)
            *AP_ADD(scratch, found) = (ap_way){members->items[blocks[m].edges[i].to],
                                               .chance = blocks[m].edges[i].probability};
        reweigh(member, found);
    }
}

static double samples_under_calls(const ap_nests *nests, uint32_t cycle)
{
    const ap_forest *forest = nests->forest;
    double samples = 0;
    for (uint32_t c = cycle; nests->evidence.under_calls && c < forest->cycles[cycle].end; c++)
        AP_EACH (node, forest->cycles[c].members)
            samples += forest->cycle_of[*node] == c ? nests->evidence.under_calls[*node] : 0;
    return samples;
}

static bool is_idle(const ap_nests *nests, uint32_t cycle, uint32_t node)
{
    uint32_t child = ap_child_at(nests, cycle, node);
    if (child != AP_NONE)
        return !(all_samples(nests, child) + samples_under_calls(nests, child) > 0) &&
               !nests->loops[child].stall.insn;
    return nests->evidence.under_calls && nests->forest->cfg->nodes[node].has_call &&
           !(nests->evidence.under_calls[node] > 0);
}

/* A call or a loop that got no sample took no time, however dear it would be: go round it. */
static void avoid_idle_members(ap_nests *nests, ap_arena *scratch, uint32_t cycle)
{
    const ap_integers *members = &nests->forest->cycles[cycle].members;
    ap_map avoided = {.arena = scratch};
    for (size_t m = members->count; m-- > 0;) {
        ap_member *member = ap_member_at(nests, cycle, members->items[m]);
        ap_ways found = {0};
        double open = 0;
        AP_EACH (way, member->ways)
            if (ap_holds_node(nests->forest, cycle, way->to)) {
                bool is_open = ap_map_get(&avoided, &way->to, sizeof way->to) == AP_NONE;
                double chance = is_open ? way->chance : 0;
                *AP_ADD(scratch, found) = (ap_way){way->to, .chance = chance};
                open += chance;
            }
        if (!member->is_computed)
            reweigh(member, found);
        if (!(open > 0) || is_idle(nests, cycle, members->items[m]))
            *ap_map_slot(&avoided, &members->items[m], sizeof(uint32_t)) = 0;
    }
}

bool ap_has_seen_ways(const ap_nests *nests, uint32_t node)
{
    return nests->evidence.ways && nests->evidence.ways[node].count;
}

void ap_weigh_by_evidence(ap_nests *nests, ap_arena *scratch, uint32_t cycle)
{
    const ap_cycle *own = &nests->forest->cycles[cycle];
    bool is_outer = own->depth && own->end > cycle + 1;
    if (nests->evidence.samples && is_outer && own_samples(nests, cycle) >= AP_LEAST_SAMPLES) {
        fit_own_blocks(nests, scratch, cycle, own_samples(nests, cycle));
        nests->loops[cycle].trusts_chances = true;
    }
    AP_EACH (node, own->members)
        if (nests->forest->cycle_of[*node] == cycle && ap_has_seen_ways(nests, *node) &&
            !nests->nodes[*node].is_computed) {
            reweigh(&nests->nodes[*node], nests->evidence.ways[*node]);
            nests->nodes[*node].is_observed = true;
            nests->loops[cycle].trusts_chances = true;
        }
    if (own->depth && nests->evidence.samples &&
        all_samples(nests, cycle) + samples_under_calls(nests, cycle) >= AP_LEAST_SAMPLES)
        avoid_idle_members(nests, scratch, cycle);
}

/* An instruction is taken to last as long in the inner loop as in the one around it. */
static void count_by_samples(ap_nests *nests, uint32_t cycle)
{
    double around = own_samples(nests, cycle);
    AP_EACH_CHILD (child, nests->forest, cycle) {
        ap_nest_loop *loop = &nests->loops[child];
        if (ap_knows_trips(loop) || ap_role_of_copy(loop) != AP_MAIN_BODY ||
            !(loop->as_member.frequency > 0))
            continue;
        double passes = all_samples(nests, child) / fmax(around, 1) * nests->loops[cycle].length /
                        (loop->as_member.frequency * fmax(loop->length, 1));
        if (around < AP_LEAST_SAMPLES && passes < loop->passes)
            continue;
        loop->passes = fmin(fmax(passes, 1), loop->most_passes);
        loop->source = around < AP_LEAST_SAMPLES ? AP_TRIPS_ASSUMED : AP_TRIPS_SAMPLED;
    }
}

static bool are_copies(const ap_nest_loop *a, const ap_nest_loop *b)
{
    return a->hints && b->hints && a->hints->position.line == b->hints->position.line &&
           a->hints->position.column == b->hints->position.column;
}

/* Whatever the tests before them were taken to do, a loop's copies share the counted iterations. */
static void match_counts(ap_nests *nests, ap_arena *scratch, uint32_t cycle)
{
    const ap_forest *forest = nests->forest;
    double *factors = AP_NEW(scratch, double, forest->cycles[cycle].end - cycle);
    AP_EACH_CHILD (child, forest, cycle) {
        double so_far = 0, counted = nests->evidence.counts[child].in_parent;
        AP_EACH_CHILD (other, forest, cycle)
            if (!isnan(counted) && are_copies(&nests->loops[child], &nests->loops[other]))
                so_far += ap_passes_in_parent(&nests->loops[other]) *
                          nests->loops[other].iterations * ap_rounds_of(nests, other);
        factors[child - cycle] = so_far > 0 ? counted * nests->loops[cycle].iterations / so_far : 1;
    }
    AP_EACH_CHILD (child, forest, cycle) {
        ap_nest_loop *loop = &nests->loops[child];
        if (loop->source != AP_TRIPS_COUNTED)
            loop->passes = fmin(fmax(loop->passes * factors[child - cycle], AP_NO_FULL_PASS),
                                nests->values.exits[child].most_passes);
    }
}

void ap_count_by_evidence(ap_nests *nests, ap_arena *scratch, uint32_t cycle)
{
    if (nests->forest->cycles[cycle].depth && nests->evidence.samples)
        count_by_samples(nests, cycle);
    if (!nests->evidence.counts)
        return;
    match_counts(nests, scratch, cycle);
    /* The counted trips include the rounds of the loop's parts. */
    ap_nest_loop *loop = &nests->loops[cycle];
    if (nests->evidence.counts[cycle].trips > 0 && loop->source == AP_TRIPS_GIVEN)
        loop->passes = fmax(loop->passes / ap_rounds_of(nests, cycle), fmin(loop->passes, 1));
}
