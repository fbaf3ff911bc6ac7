/* Gathers each loop's samples and branch records by block, and weights its paths. */
#include "project/profile/frequencies.h"

#include <math.h>

enum { LEAST_BRANCHES = 30, BLOCKS_IN_RUN = 256, EDGE_LIMIT = 1024 };

#define LEAST_BLOCK_CYCLES 0.1

/* A mean over paths that take fewer of the passes than this is not shown. */
#define LEAST_COVERAGE 0.5

static void normalise(ap_flow_block *block)
{
    double total = 0;
    for (size_t i = 0; i < block->edge_count; i++)
        total += block->edges[i].probability;
    for (size_t i = 0; total > 0 && i < block->edge_count; i++)
        block->edges[i].probability /= total;
}

static void read_block(ap_arena *arena, const ap_block_result *predicted, size_t index,
                       cli_flow *flow)
{
    ap_flow_block *block = &flow->blocks[index];
    block->cycles = fmax(predicted->cost.cycles, LEAST_BLOCK_CYCLES);
    for (size_t i = 0; i < AP_MIN(predicted->successors.count, EDGE_LIMIT); i++) {
        const ap_successor *successor = &predicted->successors.items[i];
        uint32_t to = successor->block;
        if (to == 0 || (to > index && to < flow->block_count))
            *AP_APPEND(arena, block->edges, block->edge_count) = (ap_flow_edge){
                to, .probability = AP_BENEFIT_OF_DOUBT + fmax(successor->probability, 0)};
    }
    normalise(block);
}

static cli_flow *flow_of(cli_build *build, const cli_loop *loop)
{
    cli_flow *flow = AP_NEW(build->arena, cli_flow, 1);
    flow->path_count = loop->result.paths.count;
    flow->block_count = loop->result.blocks.count;
    flow->blocks = AP_NEW(build->arena, ap_flow_block, flow->block_count);
    for (size_t i = 0; i < flow->block_count; i++)
        read_block(build->arena, &loop->result.blocks.items[i], i, flow);
    return flow;
}

static ap_flow_block *block_of(const cli_build *build, const cli_range *range)
{
    cli_flow *flow = range && range->loop != AP_NONE ? build->loops[range->loop].flow : NULL;
    return flow && range->block != AP_NONE ? &flow->blocks[range->block] : NULL;
}

static ap_flow_edge *edge_to(const ap_flow_block *block, uint32_t to)
{
    for (size_t i = 0; i < block->edge_count; i++)
        if (block->edges[i].to == to)
            return &block->edges[i];
    return NULL;
}

static void count_sample(cli_places *places, const cli_sample *sample)
{
    ap_flow_block *block = block_of(places->build, cli_range_of(places, sample));
    if (block)
        block->samples += sample->count;
}

static void count_edge(const cli_build *build, const cli_range *from, const cli_range *to)
{
    const ap_flow_block *block = block_of(build, from);
    ap_flow_edge *edge = block && to && to->loop == from->loop ? edge_to(block, to->block) : NULL;
    if (edge)
        edge->recorded++;
}

/* The run falls through each block boundary on its way, and then takes a branch. */
static void count_run(cli_places *places, const cli_run *run)
{
    const cli_binary *binary = cli_loaded(places, run->module)->binary;
    if (!binary || !binary->range_count)
        return;
    uint64_t end = cli_address_in_binary(places, run->module, run->end);
    uint64_t target = cli_address_in_binary(places, run->module, run->target);
    size_t first =
        cli_first_range_after(binary, cli_address_in_binary(places, run->module, run->start));
    for (size_t i = first + 1; i < binary->range_count && i < first + BLOCKS_IN_RUN; i++) {
        const cli_range *range = &binary->ranges[i];
        if (range->start > end)
            break;
        if (range[-1].end == range->start)
            count_edge(places->build, range - 1, range);
    }
    const cli_range *landing = cli_range_at(binary, target);
    if (landing && landing->start == target)
        count_edge(places->build, cli_range_at(binary, end), landing);
}

static double recorded_exits(const ap_flow_block *block)
{
    double count = 0;
    for (size_t i = 0; i < block->edge_count; i++)
        count += block->edges[i].recorded;
    return count;
}

static void take_branch_records(cli_flow *flow)
{
    for (ap_flow_block *block = flow->blocks; block < flow->blocks + flow->block_count; block++) {
        double total = recorded_exits(block);
        for (size_t i = 0; total && i < block->edge_count; i++)
            block->edges[i].probability = block->edges[i].recorded / total;
    }
    ap_propagate_frequencies(flow->blocks, flow->block_count);
}

/* Branches are taken to be independent of each other. */
static double weight_of(const cli_flow *flow, ap_integers blocks)
{
    double weight = 1;
    for (size_t i = 0; i < blocks.count; i++) {
        uint32_t from = blocks.items[i];
        uint32_t to = i + 1 < blocks.count ? blocks.items[i + 1] : 0;
        const ap_flow_edge *edge =
            from < flow->block_count ? edge_to(&flow->blocks[from], to) : NULL;
        weight *= edge ? edge->probability : 0;
    }
    return weight;
}

static void weight_paths(cli_build *build, const cli_loop *loop)
{
    cli_flow *flow = loop->flow;
    flow->path_weights = AP_NEW(build->arena, double, flow->path_count);
    double cycles = 0;
    for (size_t i = 0; i < flow->path_count; i++) {
        const ap_path_result *path = &loop->result.paths.items[i];
        flow->path_weights[i] = weight_of(flow, path->blocks);
        flow->coverage += flow->path_weights[i];
        cycles += flow->path_weights[i] * path->cycles;
    }
    if (cycles > 0) {
        flow->cycles = cycles / flow->coverage;
        flow->likeliest_time = flow->path_weights[0] * loop->result.cycles / flow->cycles;
    }
}

static ap_frequencies *frequencies_of(ap_arena *arena, const cli_flow *flow)
{
    ap_frequencies *found = AP_NEW(arena, ap_frequencies, 1);
    found->from = flow->from_branch_records ? AP_FROM_BRANCH_RECORDS : AP_FROM_SAMPLES;
    for (uint32_t i = 0; i < flow->block_count; i++) {
        const ap_flow_block *block = &flow->blocks[i];
        *AP_ADD(arena, found->blocks) = block->frequency;
        for (const ap_flow_edge *edge = block->edges; edge != block->edges + block->edge_count;
             edge++)
            *AP_ADD(arena, found->edges) =
                (ap_edge_frequency){i, edge->to, block->frequency * edge->probability};
    }
    found->paths.items = flow->path_weights;
    found->paths.count = flow->path_count;
    found->cycles = flow->coverage >= LEAST_COVERAGE ? flow->cycles : 0;
    return found;
}

static void estimate(cli_build *build, cli_loop *loop)
{
    cli_flow *flow = loop->flow;
    flow->from_branch_records = recorded_exits(&flow->blocks[0]) >= LEAST_BRANCHES;
    if (!flow->from_branch_records && loop->result.in_project.samples < AP_LEAST_SAMPLES) {
        loop->flow = NULL;
        return;
    }
    if (flow->from_branch_records)
        take_branch_records(flow);
    else
        ap_fit_to_samples(build->arena, flow->blocks, flow->block_count);
    weight_paths(build, loop);
    loop->result.in_project.frequencies = frequencies_of(build->arena, flow);
}

void cli_estimate_frequencies(cli_places *places)
{
    cli_build *build = places->build;
    const cli_profile *profile = places->profile;
    for (size_t i = 0; i < build->loop_count; i++) {
        const ap_loop_result *loop = &build->loops[i].result;
        if (loop->in_project.samples && loop->blocks.count > 1 && loop->paths.count > 1)
            build->loops[i].flow = flow_of(build, &build->loops[i]);
    }
    for (size_t i = 0; i < profile->sample_count; i++)
        count_sample(places, &profile->samples[i]);
    for (size_t i = 0; i < profile->run_count; i++)
        count_run(places, &profile->runs[i]);
    for (size_t i = 0; i < build->loop_count; i++)
        if (build->loops[i].flow)
            estimate(build, &build->loops[i]);
}
