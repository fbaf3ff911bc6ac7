#include "project/gate/same_work.h"

#include "project/gate/steps.h"

#include <math.h>
#include <string.h>

/* A loop that is entered less often than this, against its neighbours, may not run at all. */
#define SURE_ENTRIES 0.7
#define LEAST_CYCLES 0.001

static double cycles_at_random(const cli_node *node)
{
    double cycles = node->work->at_random;
    AP_EACH (inner, node->inner)
        cycles += cli_runs(*inner) * cycles_at_random(*inner);
    return cycles;
}

static double total_of(const cli_node *node, cli_data data)
{
    return node->work->cycles + (data == CLI_RANDOM ? cycles_at_random(node)
                                 : data == CLI_FAR  ? node->work->if_far
                                                    : 0);
}

/* Negative where short inner loops overlap. */
static double own_cycles(const cli_node *node, cli_data data)
{
    double cycles = total_of(node, data);
    AP_EACH (inner, node->inner)
        cycles -= cli_runs(*inner) * total_of(*inner, data);
    return cycles;
}

/* The loops from `first` on that share one range. */
static size_t pass_length(cli_nodes nodes, size_t first)
{
    size_t end = first + 1;
    while (end < nodes.count && cli_shares_range(nodes.items[end - 1], nodes.items[end]))
        end++;
    return end - first;
}

/* Copies of one loop are the inliner's doing, and often alternatives. They make one pass. */
static double weight_of(cli_nodes nodes, const cli_node *node)
{
    size_t copies = 0;
    AP_EACH (other, nodes)
        copies += (*other)->loop == node->loop;
    return node->work->is_bare ? 1 : 1 / (double)copies;
}

size_t cli_pass_count(const cli_match *match, cli_side side)
{
    cli_nodes nodes = match->sides[side];
    double count = 0;
    for (size_t i = 0; i < nodes.count; i += pass_length(nodes, i))
        count += weight_of(nodes, nodes.items[i]);
    return (size_t)fmax(round(count), 1);
}

/* The iterations of `reference` that one of `node` stands for. */
static double work_in(const cli_node *reference, const cli_node *node)
{
    bool are_alike = !reference->inner.count == !node->inner.count &&
                     (!node->inner.count || cli_count_alike(&reference->header, &node->header));
    bool is_same_loop = node->identity != AP_NONE && node->identity == reference->identity &&
                        strcmp(node->loop->statement, reference->loop->statement) == 0 &&
                        *node->loop->statement;
    if (are_alike || is_same_loop || node == reference)
        return cli_step_ratio(reference, node);
    cli_leaf_runs theirs = cli_main_leaf(reference), own = cli_main_leaf(node);
    return own.runs * cli_step_ratio(theirs.node, own.node) / theirs.runs;
}

/* In a pass, the loops with the longest step do the work, and the others its ends. */
static bool does_the_work(cli_nodes pass, const cli_node *node)
{
    AP_EACH (other, pass)
        if (work_in(node, *other) >= 1.5)
            return false;
    return true;
}

const cli_node *cli_reference_of(const cli_match *match, cli_side side)
{
    cli_nodes nodes = match->sides[side];
    const cli_node *best = nodes.items[0];
    double most = -1;
    for (size_t first = 0, length; first < nodes.count; first += length) {
        cli_nodes pass = {nodes.items + first, length = pass_length(nodes, first)};
        AP_EACH (node, pass) {
            double cycles = (*node)->work->cycles / work_in(nodes.items[0], *node);
            if (cycles > most && does_the_work(pass, *node)) {
                best = *node;
                most = cycles;
            }
        }
    }
    return best;
}

static double most_entries(cli_nodes nodes)
{
    double most = 0;
    AP_EACH (node, nodes)
        most = fmax(most, (*node)->work->entries);
    return most;
}

/* A pass that only one side has may be another way to do the work, rather than more of it. */
static bool may_not_run(const cli_match *match, cli_side side, cli_nodes pass)
{
    AP_EACH (node, pass)
        AP_EACH (other, match->sides[!side])
            if ((*node)->identity != AP_NONE && (*node)->identity == (*other)->identity)
                return false;
    double others = most_entries(match->sides[!side]);
    return pass.count < match->sides[side].count &&
           most_entries(pass) < SURE_ENTRIES * fmax(others, SURE_ENTRIES);
}

static double sum_of_passes(const cli_match *match, cli_side side, const cli_node *reference,
                            cli_reading reading)
{
    cli_nodes nodes = match->sides[side];
    bool favoured = side == reading.favoured;
    double sum = 0, cheapest = INFINITY;
    for (size_t first = 0, length; first < nodes.count; first += length) {
        cli_nodes pass = {nodes.items + first, length = pass_length(nodes, first)};
        double cycles = NAN; /* how they share the range is not known */
        AP_EACH (node, pass)
            if (does_the_work(pass, *node))
                cycles = (favoured ? fmin : fmax)(cycles, total_of(*node, reading.data) /
                                                              work_in(reference, *node));
        cheapest = fmin(cheapest, cycles);
        sum += favoured && may_not_run(match, side, pass)
                   ? 0
                   : cycles * weight_of(nodes, pass.items[0]);
    }
    return sum > 0 ? sum : cheapest;
}

/* A loop that stands where the other side has straight code runs as often as that code repeats. */
static double least_trips(const cli_node *node, const cli_node *other_parent)
{
    double trips = 2;
    AP_EACH (walk, node->work->walks) {
        AP_EACH (unrolled, other_parent->work->walks)
            if (cli_may_be_same_walk(walk, unrolled))
                trips = fmax(trips, unrolled->bytes / walk->bytes - 1);
        /* Fewer than a vector holds take no less time. */
        trips = fmax(trips, node->work->vector_bits / 8.0 / walk->bytes);
    }
    return fmin(trips, node->work->trips);
}

static double lone_cycles(const cli_node *node, const cli_node *other_parent, bool favoured,
                          cli_data data)
{
    const cli_work *work = node->work;
    if (!favoured)
        return cli_runs(node) * total_of(node, data);
    if (work->entries < SURE_ENTRIES)
        return 0;
    double cycles = own_cycles(node, data);
    AP_EACH (inner, node->inner)
        cycles += lone_cycles(*inner, other_parent, true, data);
    return work->entries * (work->knows_trips ? work->trips : least_trips(node, other_parent)) *
           fmax(cycles, 0);
}

/*
 * How often each side does the inner match's work, in an iteration of its own outer loop. Only
 * trips that both sides know may differ; the chance of an entry is a guess, and counts for nothing
 * against the favoured side.
 */
static cli_costs repeats_of(const cli_match *inner, double outer_ratio, cli_side favoured)
{
    const cli_node *before = cli_reference_of(inner, CLI_BEFORE),
                   *now = cli_reference_of(inner, CLI_NOW);
    double trips[] = {before->work->trips, now->work->trips * work_in(before, now)};
    double entries[] = {before->work->entries, now->work->entries / outer_ratio};
    if (!now->work->knows_trips || !inner->is_pair)
        trips[CLI_NOW] = trips[CLI_BEFORE];
    else if (!before->work->knows_trips)
        trips[CLI_BEFORE] = trips[CLI_NOW];
    entries[favoured] = fmin(entries[CLI_BEFORE], entries[CLI_NOW]);
    return (cli_costs){
        {trips[CLI_BEFORE] * entries[CLI_BEFORE], trips[CLI_NOW] * entries[CLI_NOW] * outer_ratio}};
}

static cli_costs cost_of_pair(const cli_match *match, cli_reading reading)
{
    const cli_node *loops[] = {match->sides[CLI_BEFORE].items[0], match->sides[CLI_NOW].items[0]};
    double ratio = cli_step_ratio(loops[CLI_BEFORE], loops[CLI_NOW]);
    cli_costs costs = {0};
    bool is_cut_short = false; /* the favoured side has a lone inner loop of unknown trips */
    AP_EACH (inner, match->inner) {
        if (cli_has_both_sides(inner)) {
            cli_costs each = cli_cost_of_same_work(inner, reading);
            cli_costs repeats = repeats_of(inner, ratio, reading.favoured);
            for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++)
                costs.cycles[side] += each.cycles[side] * repeats.cycles[side];
            continue;
        }
        for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++) {
            bool favoured = side == reading.favoured;
            AP_EACH (node, inner->sides[side]) {
                costs.cycles[side] += lone_cycles(*node, loops[!side], favoured, reading.data);
                is_cut_short |= favoured && !(*node)->work->knows_trips;
            }
        }
    }
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++) {
        double own = own_cycles(loops[side], reading.data),
               total = total_of(loops[side], reading.data);
        /* The work around a long inner loop may hide behind it, but not behind a short one. */
        if (is_cut_short && side == reading.favoured)
            own = fmax(own, loops[side]->work->around);
        costs.cycles[side] =
            own >= 0 ? costs.cycles[side] + own : costs.cycles[side] * total / (total - own);
    }
    costs.cycles[CLI_NOW] /= ratio;
    return costs;
}

cli_costs cli_cost_of_same_work(const cli_match *match, cli_reading reading)
{
    const cli_node *reference = cli_reference_of(match, CLI_BEFORE);
    cli_costs costs = match->is_pair
                          ? cost_of_pair(match, reading)
                          : (cli_costs){{sum_of_passes(match, CLI_BEFORE, reference, reading),
                                         sum_of_passes(match, CLI_NOW, reference, reading)}};
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++)
        costs.cycles[side] = fmax(costs.cycles[side], LEAST_CYCLES);
    return costs;
}
