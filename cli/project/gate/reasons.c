#include "project/gate/reasons.h"

#include "project/gate/steps.h"
#include "render/words.h"
#include "rules/remedies.h"
#include "support/demangle.h"

#include <math.h>
#include <string.h>

/* GCC gives a call less than this chance only if the test before it looks for an exception. */
#define RARE_CALL 0.3

/* Reasons compare the dearer side with the cheaper, and are worded by which of them is now. */
typedef struct contrast {
    ap_arena *arena;
    const cli_match *match;
    cli_side dear;
    cli_nodes all[2];          /* by side, with inner loops */
    const cli_node *leaves[2]; /* where the work is done */
    cli_reasons reasons;
} contrast;

static void give(contrast *found, const char *if_slower, const char *if_faster)
{
    const char *reason = found->dear == CLI_NOW ? if_slower : if_faster;
    AP_EACH (earlier, found->reasons.list)
        if (strcmp(*earlier, reason) == 0)
            return;
    *AP_ADD(found->arena, found->reasons.list) = reason;
}

const char *cli_callee_in_words(ap_arena *arena, const char *name)
{
    return *name ? ap_format(arena, "'%.*s'", (int)ap_stem_length(name), name)
                 : "a function pointer";
}

/* "helper.part.0" is still "helper". */
static const cli_call *calls(cli_nodes all, const char *name)
{
    size_t stem = ap_stem_length(name);
    AP_EACH (node, all)
        AP_EACH (call, (*node)->work->calls)
            if (ap_stem_length(call->name) == stem && memcmp(call->name, name, stem) == 0)
                return call;
    return NULL;
}

double cli_unknown_calls(cli_nodes nodes, const char **first)
{
    double count = 0;
    AP_EACH (node, nodes) {
        AP_EACH (call, (*node)->work->calls)
            if (!call->known) {
                count += call->count;
                *first = *first ? *first : call->name;
            }
        AP_EACH (inner, (*node)->inner)
            if (cli_runs(*inner) > 0)
                count += cli_runs(*inner) * cli_unknown_calls((cli_nodes){inner, 1}, first);
    }
    return count;
}

const char *cli_lone_unknown_call(ap_arena *arena, const cli_match *match, cli_side side)
{
    cli_nodes own = cli_all_nodes(arena, match->sides[side]),
              other = cli_all_nodes(arena, match->sides[!side]);
    AP_EACH (node, own)
        AP_EACH (call, (*node)->work->calls) {
            const cli_call *same = calls(other, call->name);
            if (!call->known && (!same || same->known))
                return call->name;
        }
    return NULL;
}

const cli_call *cli_new_rare_call(ap_arena *arena, const cli_match *match)
{
    cli_nodes own = cli_all_nodes(arena, match->sides[CLI_NOW]),
              other = cli_all_nodes(arena, match->sides[CLI_BEFORE]);
    const cli_call *rare = NULL;
    AP_EACH (node, own)
        AP_EACH (call, (*node)->work->calls) {
            if (calls(other, call->name))
                continue;
            if (call->count >= RARE_CALL)
                return NULL;
            rare = call;
        }
    return rare;
}

static const cli_node *leaf_of(const cli_match *match, cli_side side)
{
    return cli_main_leaf(cli_reference_of(match, side)).node;
}

static bool strides_alike(const cli_node *node, const cli_walk *walk)
{
    AP_EACH (other, node->work->walks)
        if (cli_is_strided(other) && !(other->step < walk->step))
            return true;
    return false;
}

const cli_walk *cli_lone_stride(const cli_match *match, cli_side side)
{
    const cli_node *own = leaf_of(match, side), *other = leaf_of(match, !side);
    AP_EACH (walk, own->work->walks)
        if (cli_is_strided(walk) && !strides_alike(other, walk))
            return walk;
    return NULL;
}

static void compare_vectors(contrast *found)
{
    const cli_work *dear = found->leaves[found->dear]->work,
                   *cheap = found->leaves[!found->dear]->work;
    /* It may still use vectors, within one iteration. */
    bool is_lost =
        cheap->vectorised && !dear->vectorised && !found->leaves[found->dear]->inner.count;
    if (!is_lost && dear->vector_bits >= cheap->vector_bits)
        return;
    if (!is_lost && dear->vector_bits) {
        const char *words = ap_format(found->arena, "vectors of %u bits, not %u",
                                      found->leaves[CLI_NOW]->work->vector_bits,
                                      found->leaves[CLI_BEFORE]->work->vector_bits);
        give(found, words, words);
        return;
    }
    const char *why = dear->leaf ? ap_why_scalar(found->arena, &dear->leaf->result) : NULL;
    give(found,
         why ? ap_format(found->arena, "no longer vectorised, as %s", why) : "no longer vectorised",
         "now vectorised");
}

static void compare_divisions(contrast *found)
{
    double counts[2] = {0};
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++)
        AP_EACH (node, found->all[side])
            counts[side] += (*node)->work->divisions * fmax((*node)->work->vector_bits / 64.0, 1);
    if (counts[!found->dear] == 0 && counts[found->dear] > 0)
        give(found, "a new division", "a division is gone");
    else if (counts[found->dear] >= counts[!found->dear] + 1 &&
             cli_step_ratio(found->leaves[!found->dear], found->leaves[found->dear]) <= 1)
        give(found, "more divisions", "fewer divisions");
}

static void compare_chains(contrast *found)
{
    const cli_node *dear = found->leaves[found->dear], *cheap = found->leaves[!found->dear];
    double cycles = dear->work->chain_cycles / cli_step_ratio(cheap, dear);
    if (!*dear->work->chain || dear->work->chain_cycles < 0.8 * dear->work->cycles ||
        dear->work->chain_cycles <= 1 || cycles < 1.1 * cheap->work->chain_cycles)
        return;
    give(found, ap_format(found->arena, "a longer chain through %s", dear->work->chain),
         ap_format(found->arena, "a shorter chain through %s", dear->work->chain));
}

/* The other side's text had that name before a bracket, and no call of it. */
static bool was_inlined(ap_arena *arena, cli_nodes all, const char *name)
{
    name = strchr(name, '<') ? ap_copy_string(arena, name, strcspn(name, "<")) : name;
    name = strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
    size_t stem = ap_stem_length(name);
    AP_EACH (node, all) {
        const char *text = (*node)->loop->statement,
                   *at = stem ? memmem(text, strlen(text), name, stem) : NULL;
        if ((at && at[stem] == '(') || (stem && strncmp((*node)->loop->function, name, stem) == 0))
            return true;
    }
    return false;
}

static void compare_calls(contrast *found)
{
    enum { MOST_NAMED = 2 };
    const cli_call *shared = NULL;
    size_t named = 0;
    AP_EACH (node, found->all[found->dear])
        AP_EACH (call, (*node)->work->calls) {
            const char *name = cli_callee_in_words(found->arena, call->name);
            if (calls(found->all[!found->dear], call->name))
                shared = call->known && !shared ? call : shared;
            else if (named++ >= MOST_NAMED)
                continue;
            else if (was_inlined(found->arena, found->all[!found->dear], call->name))
                give(found, ap_format(found->arena, "%s is no longer inlined", name),
                     ap_format(found->arena, "%s is now inlined", name));
            else
                give(found, ap_format(found->arena, "a new call of %s", name),
                     ap_format(found->arena, "the call of %s is gone", name));
        }
    double added =
        found->leaves[found->dear]->work->in_calls - found->leaves[!found->dear]->work->in_calls;
    if (shared && !named && added > 0.05 * found->leaves[!found->dear]->work->cycles) {
        const char *name = cli_callee_in_words(found->arena, shared->name);
        give(found, ap_format(found->arena, "its call of %s takes longer", name),
             ap_format(found->arena, "its call of %s takes less time", name));
    }
}

static void compare_strides(contrast *found)
{
    const cli_walk *walk = cli_lone_stride(found->match, found->dear);
    if (!walk)
        return;
    const char *array = *walk->array ? ap_format(found->arena, "'%s'", walk->array) : "an access";
    give(found,
         isnan(walk->step) ? ap_format(found->arena, "a new stride: %s walks down a column", array)
                           : ap_format(found->arena, "a new stride: %s steps %s bytes", array,
                                       ap_with_commas(found->arena, walk->step)),
         ap_format(found->arena, "%s no longer strides", array));
}

static void compare_branches(contrast *found)
{
    double cycles[2] = {0};
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++)
        AP_EACH (node, found->all[side])
            cycles[side] += (*node)->work->at_random;
    if (cycles[found->dear] > cycles[!found->dear] + 1)
        give(found, cycles[!found->dear] ? "more branches on its data" : "a new branch on its data",
             cycles[!found->dear] ? "fewer branches on its data" : "a branch on its data is gone");
}

static void compare_inner_loops(contrast *found)
{
    AP_EACH (inner, found->match->inner) {
        cli_nodes own = inner->sides[found->dear];
        if (cli_has_both_sides(inner) || !own.count || cli_runs(own.items[0]) == 0)
            continue;
        const cli_tracked_loop *loop = own.items[0]->loop;
        const cli_node *other = found->match->sides[!found->dear].items[0];
        bool is_unrolled = strstr(other->loop->statement, ")for(") ||
                           (!other->inner.count && cli_share_array(own.items[0], other));
        give(found,
             ap_format(found->arena,
                       is_unrolled ? "the inner loop on line %u is no longer unrolled"
                                   : "a new inner loop on line %u",
                       loop->line),
             is_unrolled ? "an inner loop is now unrolled" : "an inner loop is gone");
        return;
    }
    AP_EACH (inner, found->match->inner) {
        if (!inner->is_pair)
            continue;
        const cli_node *dear = inner->sides[found->dear].items[0],
                       *cheap = inner->sides[!found->dear].items[0];
        if (dear->work->knows_trips && cheap->work->knows_trips &&
            dear->work->trips * cli_step_ratio(cheap, dear) > 1.05 * cheap->work->trips) {
            const char *words = ap_format(found->arena, "an inner loop runs %.0f times, not %.0f",
                                          inner->sides[CLI_NOW].items[0]->work->trips,
                                          inner->sides[CLI_BEFORE].items[0]->work->trips);
            give(found, words, words);
            return;
        }
    }
}

static void compare_shapes(contrast *found)
{
    size_t passes[] = {cli_pass_count(found->match, CLI_BEFORE),
                       cli_pass_count(found->match, CLI_NOW)};
    const cli_node *dear = found->leaves[found->dear], *cheap = found->leaves[!found->dear];
    if (passes[found->dear] > passes[!found->dear]) {
        const char *words =
            ap_format(found->arena, "%s over the data, not %zu",
                      ap_counted(found->arena, passes[CLI_NOW], "pass"), passes[CLI_BEFORE]);
        give(found, words, words);
    } else if (!found->match->inner.count && cli_step_ratio(cheap, dear) < 0.9 &&
               cli_bytes_consumed(dear) > 0 &&
               cli_bytes_consumed(dear) < cli_bytes_consumed(cheap)) {
        double now = cli_bytes_consumed(found->leaves[CLI_NOW]);
        const char *words =
            ap_format(found->arena, "an iteration takes %g byte%s, not %g", now,
                      now == 1 ? "" : "s", cli_bytes_consumed(found->leaves[CLI_BEFORE]));
        give(found, words, words);
    }
    compare_inner_loops(found);
}

cli_reasons cli_reasons_for(ap_arena *arena, const cli_match *match, bool is_slower)
{
    contrast found = {arena, match, .dear = is_slower ? CLI_NOW : CLI_BEFORE};
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++) {
        found.all[side] = cli_all_nodes(arena, match->sides[side]);
        found.leaves[side] = leaf_of(match, side);
    }
    compare_shapes(&found);
    size_t shapes = found.reasons.list.count;
    compare_vectors(&found);
    compare_divisions(&found);
    compare_chains(&found);
    found.reasons.is_firm = found.reasons.list.count > shapes;
    compare_calls(&found);
    compare_strides(&found);
    compare_branches(&found);
    return found.reasons;
}
