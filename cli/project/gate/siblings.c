#include "project/gate/siblings.h"

#include "project/gate/steps.h"

#include <stdlib.h>
#include <string.h>

/* With more, as in generated code, loops that came or went are not tried against the others. */
enum { SIBLING_LIMIT = 200 };

typedef struct member {
    cli_node *node;
    cli_side side;
    uint32_t leader; /* of its group, as in union-find */
    bool is_paired;
} member;

typedef struct level {
    ap_arena *arena;
    AP_LIST(member) members; /* those before, then those of now */
    size_t before_count;
    cli_matches matches;
} level;

static uint32_t leader_of(level *all, const member *one)
{
    uint32_t at = (uint32_t)(one - all->members.items);
    while (all->members.items[at].leader != at)
        at = all->members.items[at].leader =
            all->members.items[all->members.items[at].leader].leader;
    return at;
}

static void join(level *all, const member *a, const member *b)
{
    uint32_t first = leader_of(all, a), second = leader_of(all, b);
    all->members.items[AP_MAX(first, second)].leader = AP_MIN(first, second);
}

static bool share_loop(const cli_node *a, const cli_node *b)
{
    AP_EACH (inner, a->inner)
        if (share_loop(*inner, b))
            return true;
    return a->identity != AP_NONE && cli_holds_loop(b, a->identity);
}

static bool have_changed_places(const cli_node *a, const cli_node *b)
{
    AP_EACH (inner, b->inner)
        if (cli_have_same_bound(&a->header, &(*inner)->header) || have_changed_places(a, *inner))
            return true;
    return false;
}

static bool counts_within(const char *counter, const cli_node *node)
{
    AP_EACH (inner, node->inner)
        if ((*counter && strcmp((*inner)->header.counter, counter) == 0) ||
            counts_within(counter, *inner))
            return true;
    return false;
}

static bool walk_alike(const cli_node *a, const cli_node *b)
{
    AP_EACH (walk, a->work->walks)
        AP_EACH (other, b->work->walks)
            if (cli_may_be_same_walk(walk, other) && other->step == walk->step)
                return true;
    return false;
}

static bool has_stride(const cli_node *node)
{
    AP_EACH (walk, node->work->walks)
        if (cli_is_strided(walk))
            return true;
    return false;
}

/* Not after an interchange, or where a loop was cut into blocks or a nest flattened. */
static bool iterations_correspond(const cli_node *a, const cli_node *b)
{
    if (!a->inner.count && !b->inner.count)
        return true;
    if (strcmp(a->header.counter, b->header.counter) != 0 && counts_within(a->header.counter, b))
        return false;
    if (cli_count_alike(&a->header, &b->header))
        return true;
    if (have_changed_places(a, b) || have_changed_places(b, a))
        return false;
    if (strcmp(a->loop->statement, b->loop->statement) == 0 && *a->loop->statement)
        return true;
    const cli_node *leaf = cli_main_leaf(a).node, *other_leaf = cli_main_leaf(b).node;
    if (leaf != a && other_leaf != b && has_stride(leaf) != has_stride(other_leaf))
        return false;
    return walk_alike(a, b) || !leaf->work->walks.count || !other_leaf->work->walks.count ||
           (a->inner.count && b->inner.count && a->identity == b->identity &&
            !(a->header.step < b->header.step || a->header.step > b->header.step));
}

static void add_match(level *all, cli_match match)
{
    const cli_nodes *sides = match.sides;
    match.is_pair = sides[CLI_BEFORE].count == 1 && sides[CLI_NOW].count == 1 &&
                    iterations_correspond(sides[CLI_BEFORE].items[0], sides[CLI_NOW].items[0]);
    if (match.is_pair)
        match.inner = cli_match_siblings(all->arena, sides[CLI_BEFORE].items[0]->inner,
                                         sides[CLI_NOW].items[0]->inner);
    *AP_ADD(all->arena, all->matches) = match;
}

static int by_identity_and_cost(const void *left, const void *right)
{
    const member *a = *(member *const *)left, *b = *(member *const *)right;
    if (a->node->identity != b->node->identity)
        return a->node->identity < b->node->identity ? -1 : 1;
    if (a->side != b->side)
        return (int)a->side - (int)b->side;
    if (a->node->work->cycles != b->node->work->cycles)
        return a->node->work->cycles < b->node->work->cycles ? -1 : 1;
    return (a > b) - (a < b);
}

/* Where a loop came or went as well, one that has nothing in common is no new form of the other. */
static bool is_unrelated(const level *all, const cli_node *a, const cli_node *b)
{
    return 2 * all->before_count != all->members.count && !cli_may_share_array(a, b) &&
           !cli_share_limit(&a->header, &b->header) &&
           strcmp(a->loop->statement, b->loop->statement) != 0;
}

static bool are_of_other_inputs(const cli_node *a, const cli_node *b)
{
    return a->work->leaf && b->work->leaf &&
           strcmp(a->work->leaf->result.in_project.input, b->work->leaf->result.in_project.input) !=
               0;
}

/*
 * Rank by rank. Where copies went, the rest meet the slowest; where some came, the fastest do. Bare
 * copies may be a main body and its remainder, and so stay together.
 */
static void pair_copies(level *all, member **before, size_t before_count, size_t now_count)
{
    member **now = before + before_count;
    size_t skipped = before_count > now_count ? before_count - now_count : 0;
    if (!before_count || !now_count || is_unrelated(all, before[0]->node, now[0]->node))
        return;
    if (before[0]->node->work->is_bare) {
        for (size_t i = 0; i < before_count + now_count; i++) {
            join(all, before[0], before[i]);
            before[i]->is_paired = true;
        }
        return;
    }
    for (size_t i = 0; i < now_count; i++) {
        member *old = before[AP_MIN(i + skipped, before_count - 1)];
        if (i < before_count) {
            old->is_paired = now[i]->is_paired = true;
            join(all, old, now[i]);
        } else if (are_of_other_inputs(now[i]->node, now[0]->node)) {
            add_match(all, (cli_match){.sides = {{&old->node, 1}, {&now[i]->node, 1}}});
        }
    }
    /* A copy more or less is the inliner's doing, and no change of work. */
    for (size_t i = 0; i < before_count + now_count; i++)
        before[i]->is_paired = true;
}

static void pair_by_identity(level *all)
{
    size_t count = all->members.count;
    member **sorted = AP_NEW(all->arena, member *, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = &all->members.items[i];
    qsort((void *)sorted, count, sizeof(member *), by_identity_and_cost);
    for (size_t first = 0, end = 0; first < count && sorted[first]->node->identity != AP_NONE;
         first = end) {
        size_t before_count = 0;
        for (; end < count && sorted[end]->node->identity == sorted[first]->node->identity; end++)
            before_count += sorted[end]->side == CLI_BEFORE;
        pair_copies(all, sorted + first, before_count, end - first - before_count);
    }
}

/* Bounds tell only where both loops count from a number, in the same function. */
static bool have_same_range(const cli_node *a, const cli_node *b)
{
    bool are_neighbours = strcmp(a->loop->function, b->loop->function) == 0;
    if (are_neighbours && cli_have_same_bound(&a->header, &b->header))
        return true;
    if (a->work->knows_trips != b->work->knows_trips)
        return false;
    bool both_count = cli_counts_from_number(&a->header) && cli_counts_from_number(&b->header);
    if (are_neighbours && cli_share_limit(&a->header, &b->header))
        return !both_count || cli_may_share_array(a, b);
    if (!*a->loop->statement || !*b->loop->statement)
        return cli_may_share_array(a, b);
    return !(are_neighbours && both_count) && cli_share_array(a, b);
}

/* A loop that went may have been fused into another. One that came counts only if it is new. */
static bool is_on_same_data(const member *loose, const cli_node *other)
{
    enum { FEW_TRIPS = 16 };
    const cli_node *own = loose->node;
    if (own->work->trips <= FEW_TRIPS && other->work->trips >= 4 * own->work->trips &&
        !own->inner.count && !cli_have_same_bound(&own->header, &other->header))
        return false;
    if (loose->side == CLI_BEFORE)
        return cli_share_limit(&own->header, &other->header) || have_same_range(own, other);
    return own->identity == AP_NONE && have_same_range(own, other);
}

static void place_loose(level *all, member *loose)
{
    AP_EACH (other, all->members) {
        bool related = other->side != loose->side ? share_loop(loose->node, other->node) ||
                                                        is_on_same_data(loose, other->node)
                       : other == loose + 1 ? cli_shares_range(loose->node, other->node)
                       : other + 1 == loose ? cli_shares_range(other->node, loose->node)
                                            : false;
        if (related)
            join(all, loose, other);
    }
}

/* A tail is judged with its wide loop: a change to it alone is no change to the work. */
static void join_tails(level *all)
{
    for (size_t i = 1; i < all->members.count; i++) {
        const member *next = &all->members.items[i], *first = next - 1;
        const cli_node *wide = first->node, *tail = next->node;
        if (first->side == next->side && !tail->inner.count && !wide->inner.count &&
            cli_shares_range(wide, tail) &&
            (tail->work->is_bare ||
             (cli_may_continue(&wide->header, &tail->header) && cli_step_ratio(wide, tail) <= 0.5)))
            join(all, first, next);
    }
}

cli_matches cli_match_siblings(ap_arena *arena, cli_nodes before, cli_nodes now)
{
    level all = {.arena = arena, .before_count = before.count};
    for (uint32_t i = 0; i < before.count + now.count; i++)
        *AP_ADD(arena, all.members) =
            i < before.count ? (member){before.items[i], CLI_BEFORE, i, false}
                             : (member){now.items[i - before.count], CLI_NOW, i, false};
    if (!all.members.count)
        return all.matches;
    pair_by_identity(&all);
    join_tails(&all);
    AP_EACH (one, all.members)
        if (!one->is_paired && all.members.count <= SIBLING_LIMIT)
            place_loose(&all, one);

    cli_match *groups = AP_NEW(arena, cli_match, all.members.count);
    AP_EACH (one, all.members) {
        cli_match *group = &groups[leader_of(&all, one)];
        *AP_ADD(arena, group->sides[one->side]) = one->node;
    }
    for (size_t i = 0; i < all.members.count; i++)
        if (all.members.items[i].leader == i)
            add_match(&all, groups[i]);
    return all.matches;
}
