/* Functions meet by their names, then by the loops that they share. The rest meet as a pool. */
#include "project/gate/matching.h"

#include "project/gate/siblings.h"

#include <string.h>

typedef enum function_key { NAME_AND_UNIT, NAME, SHARED_LOOP } function_key;

typedef struct matcher {
    ap_arena *arena;
    cli_functions sides[2];
    bool *taken[2];
    cli_matches matches;
    cli_nodes left[2];
    /* The nests that are in the function where they are written, and their places by identity. */
    cli_nodes at_home[2];
    ap_map homes[2];
} matcher;

static uint32_t *slot_of(ap_map *map, const cli_copy *name, const cli_node *nest, function_key key,
                         bool any_cpu)
{
    const char *text =
        ap_format(map->arena, "%s\n%s\n%s\n%u", any_cpu ? "" : name->cpu,
                  key == SHARED_LOOP ? "" : name->symbol, key == NAME_AND_UNIT ? name->unit : "",
                  key == SHARED_LOOP ? nest->identity : 0);
    return ap_map_slot(map, text, strlen(text));
}

static void add_tracked(ap_arena *arena, cli_nodes nodes, cli_nodes *tracked)
{
    AP_EACH (node, nodes) {
        if ((*node)->identity != AP_NONE)
            *AP_ADD(arena, *tracked) = *node;
        else
            add_tracked(arena, (*node)->inner, tracked);
    }
}

static void find_homes(matcher *all, cli_side side)
{
    all->homes[side].arena = all->arena;
    AP_EACH (function, all->sides[side])
        AP_EACH (nest, function->nests)
            if (!(*nest)->copy->inlined && (*nest)->identity != AP_NONE) {
                *ap_map_slot(&all->homes[side], &(*nest)->identity, sizeof(uint32_t)) =
                    (uint32_t)all->at_home[side].count;
                *AP_ADD(all->arena, all->at_home[side]) = *nest;
            }
}

static cli_node *home_of(const matcher *all, cli_side side, const cli_node *copy)
{
    uint32_t place = ap_map_get(&all->homes[side], &copy->identity, sizeof copy->identity);
    return place == AP_NONE ? NULL : all->at_home[side].items[place];
}

/* A callee's nest that is no longer inlined has not been fused with the caller's loops. */
static cli_nodes without_outlined(matcher *all, cli_nodes before, cli_nodes now)
{
    cli_nodes kept = {0};
    AP_EACH (nest, before) {
        bool stays = !(*nest)->copy->inlined || !home_of(all, CLI_NOW, *nest);
        AP_EACH (other, now)
            stays = stays || cli_holds_loop(*other, (*nest)->identity);
        cli_nodes *list = stays ? &kept : &all->left[CLI_BEFORE];
        *AP_ADD(all->arena, *list) = *nest;
    }
    return kept;
}

static void match_nests(matcher *all, const cli_function *before, const cli_function *now)
{
    /* What was deleted from the baseline is not work that has been added. */
    cli_nodes nests = before->is_whole ? now->nests : (cli_nodes){0};
    if (!before->is_whole)
        add_tracked(all->arena, now->nests, &nests);
    cli_matches found =
        cli_match_siblings(all->arena, without_outlined(all, before->nests, nests), nests);
    AP_EACH (match, found) {
        if (cli_has_both_sides(match)) {
            *AP_ADD(all->arena, all->matches) = *match;
            continue;
        }
        cli_side side = match->sides[CLI_NOW].count ? CLI_NOW : CLI_BEFORE;
        AP_EACH (node, match->sides[side])
            *AP_ADD(all->arena, all->left[side]) = *node;
    }
}

static void match_by(matcher *all, function_key key, bool any_cpu)
{
    ap_map waiting = {.arena = all->arena};
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++)
        for (uint32_t i = 0; i < all->sides[side].count; i++) {
            const cli_function *function = &all->sides[side].items[i];
            AP_EACH (nest, function->nests) {
                if (all->taken[side][i] || (key == SHARED_LOOP && (*nest)->identity == AP_NONE))
                    continue;
                uint32_t *old = slot_of(&waiting, function->name, *nest, key, any_cpu);
                if (side == CLI_BEFORE && *old == AP_NONE)
                    *old = i;
                if (side == CLI_BEFORE || *old == AP_NONE || all->taken[CLI_BEFORE][*old])
                    continue;
                all->taken[CLI_BEFORE][*old] = all->taken[CLI_NOW][i] = true;
                match_nests(all, &all->sides[CLI_BEFORE].items[*old], function);
            }
        }
}

static void match_pool(matcher *all, const cli_nodes sides[2])
{
    cli_matches found = cli_match_siblings(all->arena, sides[CLI_BEFORE], sides[CLI_NOW]);
    AP_EACH (match, found)
        if (cli_has_both_sides(match))
            *AP_ADD(all->arena, all->matches) = *match;
}

/* The time of a copy that has no counterpart is spent in the other build's own function. */
static void match_hot_copies(matcher *all, const cli_match *pool)
{
    cli_side lacking = pool->sides[CLI_NOW].count ? CLI_BEFORE : CLI_NOW;
    cli_node *home = home_of(all, lacking, pool->sides[!lacking].items[0]);
    cli_nodes sides[2];
    sides[lacking] = (cli_nodes){&home, 1};
    AP_EACH (copy, pool->sides[!lacking]) {
        sides[!lacking] = (cli_nodes){copy, 1};
        if (home && cli_time_in(sides[!lacking]) > 0)
            match_pool(all, sides);
    }
}

/* Where inlining has changed, the copies of a loop that went meet those that came. */
static void match_the_rest(matcher *all, bool any_cpu)
{
    cli_matches pools = {0};
    ap_map numbers = {.arena = all->arena};
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++) {
        for (size_t i = 0; i < all->sides[side].count; i++)
            AP_EACH (nest, all->sides[side].items[i].nests)
                if (!all->taken[side][i])
                    *AP_ADD(all->arena, all->left[side]) = *nest;
        AP_EACH (node, all->left[side]) {
            if ((*node)->identity == AP_NONE)
                continue;
            uint32_t *number = slot_of(&numbers, (*node)->copy, *node, SHARED_LOOP, any_cpu);
            if (*number >= pools.count) {
                *number = (uint32_t)pools.count;
                *AP_ADD(all->arena, pools) = (cli_match){0};
            }
            *AP_ADD(all->arena, pools.items[*number].sides[side]) = *node;
        }
    }
    AP_EACH (pool, pools)
        if (cli_has_both_sides(pool))
            match_pool(all, pool->sides);
        else
            match_hot_copies(all, pool);
}

cli_matches cli_match_functions(ap_arena *arena, cli_functions before, cli_functions now,
                                bool any_cpu)
{
    matcher all = {arena,
                   {before, now},
                   .taken = {AP_NEW(arena, bool, before.count), AP_NEW(arena, bool, now.count)}};
    find_homes(&all, CLI_BEFORE);
    find_homes(&all, CLI_NOW);
    for (function_key key = NAME_AND_UNIT; key <= SHARED_LOOP; key++) {
        match_by(&all, key, false);
        if (any_cpu)
            match_by(&all, key, true);
    }
    match_the_rest(&all, any_cpu);
    return all.matches;
}
