/*
 * The likeliest, shortest and longest paths through a loop, without listing the others. Blocks are
 * visited last to first, each keeping the few best ways from it back to the header.
 */
#include "flow/cfg.h"

#include <math.h>
#include <string.h>

#define MOST_PATHS 1e300

enum { SHORTEST = AP_PATH_LIMIT, LONGEST, WAY_COUNT };

/* Goes along an edge, and on by one of that successor's ways. */
typedef struct way {
    double score; /* the probability's logarithm, or the number of instructions */
    uint32_t edge, next_way;
} way;

typedef struct ways {
    way items[WAY_COUNT]; /* the likeliest in order, then SHORTEST and LONGEST */
    uint32_t likely_count;
    double total;
    double log_return; /* of the probability of coming back to the header at all */
} ways;

static const ways arrived = {.likely_count = 1, .total = 1};

static void offer(ways *best, way candidate)
{
    size_t at = best->likely_count;
    if (at < AP_PATH_LIMIT)
        best->likely_count++;
    for (; at > 0 && best->items[at - 1].score < candidate.score; at--)
        if (at < AP_PATH_LIMIT)
            best->items[at] = best->items[at - 1];
    if (at < AP_PATH_LIMIT)
        best->items[at] = candidate;
}

static double add_logarithms(double a, double b)
{
    return AP_MAX(a, b) + log1p(exp(-fabs(a - b)));
}

static void find_ways(const ap_block *block, const ways *all, ways *own)
{
    for (uint32_t edge = 0; edge < block->successor_count; edge++) {
        const ways *next = block->successors[edge] ? &all[block->successors[edge]] : &arrived;
        double step = log((double)block->probabilities[edge]);
        for (uint32_t i = 0; i < next->likely_count; i++)
            offer(own, (way){step + next->items[i].score, edge, i});
        double least = block->count + next->items[SHORTEST].score;
        double most = block->count + next->items[LONGEST].score;
        if (!edge || least < own->items[SHORTEST].score)
            own->items[SHORTEST] = (way){least, edge, SHORTEST};
        if (most > own->items[LONGEST].score)
            own->items[LONGEST] = (way){most, edge, LONGEST};
        own->total = AP_MIN(own->total + next->total, MOST_PATHS);
        step += next->log_return;
        own->log_return = edge ? add_logarithms(own->log_return, step) : step;
    }
}

static void list_instructions(const ap_cfg *cfg, const ap_loop *loop, ap_path *path)
{
    const ap_insn **insns = AP_NEW(cfg->arena, const ap_insn *, path->count);
    bool *taken = AP_NEW(cfg->arena, bool, path->count);
    size_t count = 0;
    for (size_t i = 0; i < path->block_count; i++) {
        const ap_block *block = &loop->blocks[path->blocks[i]];
        const ap_block *next = &loop->blocks[path->blocks[(i + 1) % path->block_count]];
        for (uint32_t k = 0; k < block->count; k++)
            insns[count++] = &cfg->listing->insns[block->first + k];
        taken[count - 1] =
            cfg->nodes[cfg->node_of[block->first]].falls_to != cfg->node_of[next->first];
    }
    path->insns = insns;
    path->taken = taken;
}

/* Its probability is among the passes that come back to the header. */
static ap_path follow(const ap_cfg *cfg, const ap_loop *loop, const ways *all, uint32_t choice)
{
    ap_integers blocks = {0};
    ap_path path = {0};
    double score = 0;
    uint32_t at = 0;
    do {
        const ap_block *block = &loop->blocks[at];
        const way *step = &all[at].items[choice];
        *AP_ADD(cfg->arena, blocks) = at;
        path.count += block->count;
        score += log((double)block->probabilities[step->edge]);
        at = block->successors[step->edge];
        choice = step->next_way;
    } while (at);
    path.blocks = blocks.items;
    path.block_count = blocks.count;
    path.probability = AP_MIN(exp(score - all[0].log_return), 1);
    return path;
}

static void add_if_new(ap_path *paths, size_t *count, ap_path path)
{
    for (size_t i = 0; i < *count; i++)
        if (paths[i].block_count == path.block_count &&
            memcmp(paths[i].blocks, path.blocks, path.block_count * sizeof *path.blocks) == 0)
            return;
    size_t at = (*count)++;
    for (; at > 1 && paths[at - 1].probability < path.probability; at--)
        paths[at] = paths[at - 1];
    paths[at] = path;
}

void ap_choose_paths(const ap_cfg *cfg, ap_loop *loop)
{
    ways *all = AP_NEW(cfg->arena, ways, loop->block_count);
    for (size_t i = loop->block_count; i-- > 0;)
        find_ways(&loop->blocks[i], all, &all[i]);

    ap_path *paths = AP_NEW(cfg->arena, ap_path, all[0].likely_count);
    size_t count = 0;
    add_if_new(paths, &count, follow(cfg, loop, all, 0));
    if (all[0].total > AP_PATH_LIMIT) {
        add_if_new(paths, &count, follow(cfg, loop, all, SHORTEST));
        add_if_new(paths, &count, follow(cfg, loop, all, LONGEST));
    }
    for (uint32_t i = 1; i < all[0].likely_count && count < AP_PATH_LIMIT; i++)
        add_if_new(paths, &count, follow(cfg, loop, all, i));
    for (size_t i = 0; i < count; i++)
        list_instructions(cfg, loop, &paths[i]);
    loop->paths = paths;
    loop->path_count = count;
    loop->total_paths = all[0].total;
}
