/* Files of version 1 hold only the cycles of innermost loops, which are then compared directly. */
#include "project/gate/innermost.h"

#include "support/demangle.h"

#include <stdlib.h>
#include <string.h>

typedef AP_LIST(cli_copy) copies;

typedef struct comparer {
    ap_arena *arena;
    double allowed;
    cli_innermost_outcome found;
} comparer;

static double ratio(const cli_copy *const pair[2])
{
    return pair[0] ? AP_MAX(pair[1]->cycles, 1e-4) / AP_MAX(pair[0]->cycles, 1e-4) : 1;
}

/* A pass does at least one iteration, so its cycles bound those of an iteration from above. */
static void compare_figures(comparer *state, const cli_copy *before, const cli_copy *now)
{
    cli_innermost_outcome *found = &state->found;
    const cli_copy *pair[2] = {before, now};
    double allowed = state->allowed;
    if (ratio(pair) > allowed && now->per_pass && !before->per_pass)
        found->unanalysed = "the iterations in a pass are no longer known";
    else if (ratio(pair) > allowed && before->is_main && !now->is_main)
        found->unanalysed = "only a remainder or fallback of it is left";
    else if (ratio(pair) > AP_MAX(allowed, ratio(found->slower)))
        memcpy((void *)found->slower, (const void *)pair, sizeof pair);
    else if (ratio(pair) < AP_MIN(1 / allowed, ratio(found->faster)) &&
             (now->per_pass || !before->per_pass))
        memcpy((void *)found->faster, (const void *)pair, sizeof pair);
}

static size_t with_figures(copies all)
{
    size_t count = 0;
    while (count < all.count && all.items[count].status == AP_OK)
        count++;
    return count;
}

/*
 * Both are sorted by cost, and compared rank by rank. Where copies went, those that are left meet
 * the slowest old ones; copies that came must be no slower than the slowest old one.
 */
static void compare_copies(comparer *state, copies before, copies now)
{
    cli_innermost_outcome *found = &state->found;
    size_t old = with_figures(before), new = with_figures(now);
    if (!old || !now.count)
        return;
    if (!new || now.count - new > before.count - old)
        found->unanalysed = ap_format(state->arena, "now %s: %s",
                                      now.items[new].status == AP_PARTIAL ? "partial" : "skipped",
                                      now.items[new].reason);
    cli_innermost_outcome shifted = *found;
    for (size_t i = 0; i < new; i++) {
        size_t rank = new < old ? i + old - new : AP_MIN(i, old - 1);
        compare_figures(state, &before.items[rank], &now.items[i]);
    }
    if (new != old) /* a copy that came or went is no speed-up */
        memcpy((void *)found->faster, (const void *)shifted.faster, sizeof found->faster);
}

static copies take_holder(copies *rest)
{
    copies taken = {rest->items, 1};
    while (taken.count < rest->count && cli_by_holder(rest->items, rest->items + taken.count) == 0)
        taken.count++;
    rest->items += taken.count;
    rest->count -= taken.count;
    return taken;
}

static void pool(ap_arena *arena, copies *to, copies from)
{
    AP_EACH (copy, from)
        *AP_ADD(arena, *to) = *copy;
}

/* Copies meet those in the same function; when inlining has changed, the others meet as a pool. */
cli_innermost_outcome cli_compare_innermost(ap_arena *arena, const cli_tracked_loop *old,
                                            const cli_tracked_loop *new, double tolerance)
{
    comparer state = {arena, .allowed = 1 + tolerance / 100 + 1e-9};
    copies before = {old->copies, old->copy_count}, now = {new->copies, new->copy_count};
    copies gone = {0}, come = {0};
    while (before.count || now.count) {
        int order = !before.count ? 1 : !now.count ? -1 : cli_by_holder(before.items, now.items);
        if (order < 0)
            pool(arena, &gone, take_holder(&before));
        else if (order > 0)
            pool(arena, &come, take_holder(&now));
        else
            compare_copies(&state, take_holder(&before), take_holder(&now));
    }
    if (gone.count && come.count) {
        qsort(gone.items, gone.count, sizeof(cli_copy), cli_by_cost);
        qsort(come.items, come.count, sizeof(cli_copy), cli_by_cost);
        compare_copies(&state, gone, come);
    }
    return state.found;
}

const char *cli_innermost_in_words(ap_arena *arena, const cli_copy *const pair[2])
{
    return ap_format(arena, "%.2f to %.2f cycles per %s (%+.0f%%)%s%s", pair[0]->cycles,
                     pair[1]->cycles, pair[1]->per_pass ? "pass" : "iteration",
                     100 * (ratio(pair) - 1), pair[1]->inlined ? ", inlined in " : "",
                     pair[1]->inlined ? ap_demangle(arena, pair[1]->symbol) : "");
}
