#include "project/profile/branch_counts.h"

#include <math.h>

typedef struct matcher {
    const cli_counted_function *function;
    const ap_cfg_node *nodes;
    double *first_ways; /* by node: the counted chance of its first successor, or NAN */
} matcher;

static cli_line_key line_of_test(const matcher *m, uint32_t node)
{
    return m->function->lines[ap_last_insn(&m->nodes[node])];
}

static int resemblance(const matcher *m, uint32_t node, const cli_counted_branch *branch, int way)
{
    const ap_cfg_node *own = &m->nodes[node];
    bool has_first = false, has_last = false;
    for (uint32_t i = own->first; i < own->first + own->count; i++) {
        cli_line_key line = m->function->lines[i];
        has_first |= line && line == branch->first[way];
        has_last |= line && line == branch->last[way];
    }
    return has_first + has_last;
}

static bool is_test_of(const matcher *m, uint32_t node, const cli_counted_branch *branch)
{
    return m->nodes[node].successors.count == 2 &&
           line_of_test(m, node) - branch->condition_start <=
               branch->condition_end - branch->condition_start;
}

/* A condition is listed on all its lines, for the case that its last test has joined the first. */
static bool is_still_ahead(const matcher *m, uint32_t node, const cli_counted_branch *branch)
{
    const uint32_t *to = m->nodes[node].successors.items;
    return line_of_test(m, node) != branch->condition_end &&
           (is_test_of(m, to[0], branch) || is_test_of(m, to[1], branch));
}

/* The chance to get through the condition's earlier tests; NAN where one was not counted. */
static double chance_to_reach(const matcher *m, uint32_t node, const cli_counted_branch *branch)
{
    double chance = 1;
    while (m->nodes[node].predecessors.count == 1 && !isnan(chance)) {
        uint32_t earlier = m->nodes[node].predecessors.items[0];
        if (!is_test_of(m, earlier, branch) || m->nodes[earlier].entered >= m->nodes[node].entered)
            break;
        double first = m->first_ways[earlier];
        chance *= m->nodes[earlier].successors.items[0] == node ? first : 1 - first;
        node = earlier;
    }
    return chance;
}

/* GCC joins the tests of `a && b` as it likes, so each gets what keeps the condition right. */
static double chance_of_first_outcome(const matcher *m, uint32_t node,
                                      const cli_counted_branch *branch)
{
    const double *own = branch->counts, *whole = branch->of_condition;
    int passing = whole[1] - own[1] < whole[0] - own[0];
    double reached = whole[!passing] > own[!passing] ? chance_to_reach(m, node, branch) : NAN;
    double passes = whole[passing] / (whole[0] + whole[1]) / reached;
    if (!(passes <= 1))
        passes = own[passing] / fmax(own[0] + own[1], 1);
    return passing ? 1 - passes : passes;
}

/* Which way is which follows from the lines that they lead to. */
static void match_branch(matcher *m, uint32_t node)
{
    const cli_counts *counts = m->function->counts;
    const uint32_t *to = m->nodes[node].successors.items;
    cli_line_key line = line_of_test(m, node);
    const cli_counted_branch *branch =
        line ? cli_counted_branch_at(counts, m->function->symbol, line) : NULL;
    branch = branch || !line ? branch : cli_counted_branch_at(counts, NULL, line);
    for (int best = 0; branch;
         branch = branch->next == AP_NONE ? NULL : &counts->branches.items[branch->next]) {
        int straight = resemblance(m, to[0], branch, 0) + resemblance(m, to[1], branch, 1);
        int crossed = resemblance(m, to[0], branch, 1) + resemblance(m, to[1], branch, 0);
        if (straight == crossed || AP_MAX(straight, crossed) <= best ||
            is_still_ahead(m, node, branch) ||
            !(branch->of_condition[0] + branch->of_condition[1] > 0))
            continue;
        best = AP_MAX(straight, crossed);
        double first = chance_of_first_outcome(m, node, branch);
        m->first_ways[node] = crossed > straight ? 1 - first : first;
    }
}

void cli_take_branch_counts(const cli_counted_function *function, ap_ways *ways)
{
    const ap_forest *forest = function->nests->forest;
    ap_arena *arena = function->nests->arena;
    size_t count = forest->cfg->node_count;
    matcher m = {function, forest->cfg->nodes, AP_NEW_UNSET(arena, double, count)};
    for (size_t node = 0; node < count; node++)
        m.first_ways[node] = NAN;
    for (uint32_t node = 0; node < count; node++) {
        const uint32_t *to = m.nodes[node].successors.items;
        if (m.nodes[node].successors.count != 2 ||
            ap_may_leave(forest, forest->cycle_of[node], node))
            continue;
        match_branch(&m, node);
        ap_way found[] = {{to[0], .chance = m.first_ways[node]},
                          {to[1], .chance = 1 - m.first_ways[node]}};
        if (!isnan(m.first_ways[node]))
            ways[node] = (ap_ways){ap_duplicate(arena, found, 2, sizeof *found), 2};
    }
}
