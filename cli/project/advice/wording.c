#include "project/advice/wording.h"

#include "project/advice/patch.h"
#include "rules/leading.h"
#include "rules/remedies.h"
#include "support/encoding.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A loop that flags slow by less is within the model's error. */
static const double SLOWER = 0.87;

/* A remedy in words is mentioned beside a verified one if it promises so much more. */
static const double MUCH_MORE = 2;

/* From here on, two modelled gains differ by more than their error. */
static const double CLEARLY_MORE = 1.3;

static ap_remedy_words words_in_leaf(const cli_search *search, const cli_leaf *leaf,
                                     ap_remedy remedy)
{
    return ap_word_remedy(search->workshop->arena, leaf->loop, remedy,
                          ap_usable_cpu_bits(search->machine));
}

/*
 * How well a remedy names the cause. Without a swap the rest would be pointless. Otherwise it is
 * what gains most with no more than the enablers, and among those the one that is most about this
 * loop.
 */
static double claim_to_name(const cli_search *search, size_t nest, uint32_t set, ap_remedy remedy,
                            const cli_leaf *leaf, const ap_remedy_words *words)
{
    uint32_t bit = AP_REMEDY(remedy), enablers = set & AP_ENABLERS;
    if (remedy == AP_SWAP_LOOPS || words->rule == &ap_rule_memory_carried)
        return 1e6 - remedy;
    if (remedy == AP_FLAG_VECTOR_WIDTH) /* it is never why a loop is scalar */
        return 0;
    if (words->cause && ap_is_tested_at_run_time(ap_hints_of(leaf->loop)->causes, words->cause))
        return 0.5;
    const cli_attempt *base = cli_tried_attempt(search, nest, enablers);
    const cli_attempt *own = cli_tried_attempt(search, nest, enablers | bit);
    double base_gain = base ? fmax(base->gain.factor, 1) : 1;
    double gain = bit & enablers ? base_gain : own ? own->gain.factor / base_gain : 1.2;
    return gain + (words->cause ? 0.01 : 0);
}

static const char *problem_in(ap_arena *arena, const ap_loop_result *loop,
                              const ap_remedy_words *words)
{
    const ap_loop_hints *hints = ap_hints_of(loop);
    const char *problem = words->problem ? words->problem : "the loop is slower than it need be";
    if (words->cause && words->cause->kind == AP_CAUSE_ROUNDING &&
        ap_must_stay_scalar(hints->causes))
        return ap_format(arena, "a call is not inlined, as %s", problem);
    /* A loop has vectors too where an inner one was vectorised and then unrolled. */
    if (words->rule == &ap_rule_not_vectorised && !hints->vectorised && !loop->vector_bits)
        return ap_format(arena, "the loop is not vectorised, as %s", problem);
    return problem;
}

static ap_remedy_words word_attempt(const cli_search *search, size_t n, const cli_attempt *attempt,
                                    ap_position *position)
{
    ap_arena *arena = search->workshop->arena;
    const cli_nest *nest = &search->nests.items[n];
    ap_remedy_words all = {0};
    double strongest = -1;
    for (unsigned remedy = 0; remedy < AP_REMEDY_COUNT; remedy++)
        AP_EACH (leaf, nest->leaves) {
            ap_edits edits;
            if (!(attempt->remedies & AP_REMEDY(remedy)) ||
                !(cli_remedies_in_leaf(arena, nest, leaf, attempt->remedies, &edits) &
                  AP_REMEDY(remedy)))
                continue;
            ap_remedy_words own = words_in_leaf(search, leaf, remedy);
            if (remedy == AP_ADD_SIMD && !edits.count)
                own.remedy = "add -fopenmp-simd, without which the loop's directive has no effect";
            double claim =
                own.problem ? claim_to_name(search, n, attempt->remedies, remedy, leaf, &own) : 0;
            ap_join_remedy_words(arena, &all, &own);
            if (claim <= strongest)
                continue;
            strongest = claim;
            all.rule = own.rule;
            all.problem = problem_in(arena, leaf->loop, &own);
            bool has_place = own.cause && own.cause->line;
            position->line = has_place ? own.cause->line : leaf->loop->position.line;
            position->column = has_place ? own.cause->column : leaf->loop->position.column;
        }
    AP_EACH (leaf, nest->leaves)
        if (all.rule == &ap_rule_not_vectorised && leaf->remedies & attempt->remedies)
            ap_promise_distance(arena, &all, leaf->cost);
    return all;
}

static void add_attribute(ap_text *out, const char *name, ap_strings flags, const char *letters)
{
    size_t count = 0;
    AP_EACH (flag, flags) {
        if (!strchr(letters, (*flag)[1]))
            continue;
        if (!count++)
            ap_text_printf(out, "%s%s(", out->data[out->length - 1] == ')' ? ", " : "", name);
        ap_text_printf(out, "%s\"%s\"", count > 1 ? ", " : "", *flag + ((*flag)[1] == 'O' ? 1 : 2));
    }
    ap_text_add(out, count ? ")" : "");
}

/* GCC settles errno and libmvec before it reads an attribute, and compiles std::complex apart. */
static const char *word_one_function(const cli_search *search, const cli_nest *nest, uint32_t set)
{
    ap_language language = search->workshop->compile->language;
    uint32_t for_whole_files = AP_REMEDY(AP_FLAG_NO_ERRNO) | AP_REMEDY(AP_FLAG_FAST_MATH) |
                               (language == AP_LANGUAGE_C ? 0 : AP_REMEDY(AP_FLAG_LIMITED_RANGE));
    ap_strings flags = cli_flags_of_remedies(search, set & ~(uint32_t)AP_EDITS);
    if (!flags.count)
        return NULL;
    if (set & for_whole_files || language == AP_LANGUAGE_FORTRAN)
        return "GCC takes this only for a whole file, so move the function to narrow it";
    ap_text text = {.arena = search->workshop->arena};
    ap_text_printf(&text, "for '%s' alone, give it __attribute__((", nest->function);
    add_attribute(&text, "optimize", flags, "fO");
    add_attribute(&text, "target", flags, "m");
    ap_text_add(&text, ")), which may stop inlining");
    return text.data;
}

/* Without a profile, and among nests that have no samples, the worst factor comes first. */
static int by_time_lost(const void *left, const void *right)
{
    const cli_slowed_loop *a = left, *b = right;
    double lost_a = a->time_share * (1 / a->gain - 1), lost_b = b->time_share * (1 / b->gain - 1);
    if (lost_a < lost_b || lost_a > lost_b)
        return lost_a > lost_b ? -1 : 1;
    if (a->gain != b->gain)
        return a->gain < b->gain ? -1 : 1;
    return (a->position.line > b->position.line) - (a->position.line < b->position.line);
}

static void add_side_effects(const cli_search *search, size_t n, uint32_t set, cli_advice *advice)
{
    ap_arena *arena = search->workshop->arena;
    const cli_gain *gains = cli_gains_under_flags(search, set);
    for (size_t other = 0; gains && other < search->nests.count; other++) {
        const cli_nest *nest = &search->nests.items[other];
        double gain = gains[other].factor;
        if (other == n || !nest->has_own_work || !gain || gain >= SLOWER)
            continue;
        *AP_ADD(arena, advice->slower) =
            (cli_slowed_loop){nest->function,
                              {cli_shown_path(arena, nest->path), nest->first_line, 0},
                              gain,
                              nest->share};
        advice->time_saved -= nest->share * (1 / gain - 1);
    }
    if (advice->slower.count)
        qsort(advice->slower.items, advice->slower.count, sizeof(cli_slowed_loop), by_time_lost);
}

static void word_verified(const cli_search *search, size_t n, const cli_attempt *attempt,
                          cli_advice *advice)
{
    ap_arena *arena = search->workshop->arena;
    const cli_nest *nest = &search->nests.items[n];
    ap_remedy_words words = word_attempt(search, n, attempt, &advice->position);
    if (attempt->gain.brings_libmvec && !(attempt->remedies & AP_REMEDY(AP_FLAG_FAST_MATH)))
        ap_join_remedy_words(
            arena, &words,
            &(ap_remedy_words){
                .changes = "libmvec's functions may differ from libm's in their last bits"});
    advice->rule = words.rule->name;
    advice->message = words.problem;
    advice->remedy = words.remedy;
    advice->changes = words.changes;
    advice->promises = words.promises;
    advice->verified = true;
    advice->gain = attempt->gain.factor;
    if (fabs(attempt->gain.from_memory - advice->gain) > 0.05 * advice->gain &&
        cli_trusts_gain_from_memory(attempt))
        advice->gain_from_memory = attempt->gain.from_memory;
    if (advice->gain < search->threshold)
        advice->gain_in_part = attempt->gain.in_part;
    advice->flags = cli_flags_of_remedies(search, attempt->remedies);
    advice->one_function = word_one_function(search, nest, attempt->remedies);
    add_side_effects(search, n, attempt->remedies, advice);
    advice->edits = attempt->edits;
    if (!attempt->edits.count)
        return;
    const char *home = search->workshop->compile->folder;
    const char *folder = cli_common_folder(arena, home, nest->path);
    ap_text patch = {.arena = arena};
    cli_add_diff(&patch, cli_path_below(folder, nest->path), nest->source, &attempt->edits);
    if (ap_valid_utf8(arena, patch.data) == patch.data)
        advice->patch = patch.data;
    else
        advice->remedy =
            ap_format(arena, "%s (these lines are not UTF-8, so only --patch writes the patch)",
                      advice->remedy);
    advice->patch_folder = folder == home ? NULL : folder;
}

/* Where the compiler has been asked, its answer stands. */
static bool was_tried(const cli_search *search, size_t n, const cli_leaf *leaf,
                      const ap_finding *finding)
{
    uint32_t wanted = finding->remedies;
    if (finding->rule == &ap_rule_fp_reduction)
        wanted =
            AP_REMEDY(AP_ADD_SIMD) | AP_REMEDY(AP_FLAG_ASSOCIATIVE) | AP_REMEDY(AP_FLAG_FINITE);
    else if (finding->rule == &ap_rule_memory_carried)
        wanted = AP_REMEDY(AP_USE_LOCALS) | AP_REMEDY(AP_ADD_RESTRICT);
    else if (finding->rule == &ap_rule_division && wanted)
        wanted |= AP_REMEDY(AP_FLAG_RECIPROCALS);
    else if (finding->rule == &ap_rule_not_vectorised &&
             wanted & AP_EDITS & ~search->of_nest[n].remedies)
        wanted = (wanted & AP_EDITS) | AP_REMEDY(AP_ADD_IVDEP);
    return wanted & (search->of_nest[n].remedies | leaf->wrong);
}

/* A chain is only worth a word where it can be regrouped; a false one is the compiler's to mend. */
static bool has_remedy_in_words(const ap_finding *finding)
{
    return !finding->quiet_because && finding->remedy &&
           finding->rule != &ap_rule_false_dependency &&
           (!(finding->rule->traits & AP_RULE_IS_VAGUE) || finding->can_regroup);
}

static const ap_finding *best_finding(const cli_search *search, size_t n)
{
    const ap_finding *best = NULL;
    AP_EACH (leaf, search->nests.items[n].leaves)
        AP_EACH (finding, leaf->heaviest->findings)
            if (has_remedy_in_words(finding) && !was_tried(search, n, leaf, finding) &&
                finding->nest_gain >= search->threshold &&
                (!best || ap_claim_to_lead(finding) > ap_claim_to_lead(best)))
                best = finding;
    return best;
}

static void word_finding(ap_arena *arena, const ap_finding *finding, cli_advice *advice)
{
    const char *figures = NULL;
    for (const char *at = finding->message; (at = strstr(at, ": ")); at++)
        figures = at;
    advice->rule = finding->rule->name;
    advice->message =
        figures ? ap_copy_string(arena, finding->message, (size_t)(figures - finding->message))
                : finding->message;
    advice->remedy = finding->bare_remedy ? finding->bare_remedy : finding->remedy;
    advice->changes = finding->changes            ? finding->changes
                      : finding->changes_rounding ? "rounding may change"
                                                  : NULL;
    advice->promises = finding->promises;
    advice->gain = finding->nest_gain;
    advice->position.line = finding->position.line;
    advice->position.column = finding->position.column;
}

/* Splitting the sum of a walk across the data leaves the walk, which then sets the pace. */
static bool leaves_stride(const cli_attempt *attempt, const ap_finding *finding)
{
    return finding->rule == &ap_rule_stride && !(attempt->remedies & AP_REMEDY(AP_SWAP_LOOPS)) &&
           attempt->remedies & (AP_REMEDY(AP_ADD_SIMD) | AP_REMEDY(AP_FLAG_ASSOCIATIVE)) &&
           finding->nest_gain >= CLEARLY_MORE * attempt->gain.factor;
}

/* In its busiest copy; or NULL. */
static const cli_loop_work *loop_on_line(const cli_nest *nest, uint32_t line)
{
    const cli_loop_work *found = NULL;
    AP_EACH (instance, nest->instances)
        AP_EACH (loop, instance->loops)
            if (loop->line == line && (!found || loop->iterations > found->iterations))
                found = loop;
    return found;
}

/* A swap, or the unrolling of a short loop, makes an outer loop the one that has to be long. */
static const cli_loop_work *loop_to_be_long(const cli_nest *nest, const cli_leaf *leaf, bool swaps)
{
    enum { UNROLLED_TRIPS = 16 };
    const ap_loop_causes *causes = ap_hints_of(leaf->loop)->causes;
    const cli_loop_work *own = loop_on_line(nest, leaf->cost->position.line), *outer = NULL;
    if (swaps && causes && causes->partner_line)
        outer = loop_on_line(nest, causes->partner_line);
    else if (own && fmax(own->trips, own->assumed_trips) <= UNROLLED_TRIPS)
        outer = loop_on_line(nest, own->line_around);
    return outer && !isnan(outer->assumed_trips) ? outer : own;
}

static void name_assumed_trips(const cli_nest *nest, bool swaps, cli_advice *advice)
{
    AP_EACH (leaf, nest->leaves) {
        const cli_loop_work *loop = loop_to_be_long(nest, leaf, swaps);
        if (!loop || isnan(loop->assumed_trips))
            continue;
        advice->assumed_trips = round(loop->assumed_trips);
        advice->assumed_line =
            loop->line == nest->leaves.items->cost->position.line ? 0 : loop->line;
        return;
    }
}

bool cli_word_advice(const cli_search *search, size_t n, cli_advice *advice)
{
    ap_arena *arena = search->workshop->arena;
    const cli_nest *nest = &search->nests.items[n];
    const cli_attempt *attempt = cli_best_attempt(search, n);
    const ap_finding *finding = nest->share < CLI_LEAST_HOT_SHARE ? NULL : best_finding(search, n);
    const cli_attempt *passed_over = NULL;
    if (attempt && finding && leaves_stride(attempt, finding)) {
        passed_over = attempt;
        attempt = NULL;
    }
    if (!attempt && !finding)
        return false;
    *advice = (cli_advice){
        .function = nest->function,
        .position.file = cli_shown_path(arena, nest->path),
        .loop_lines = nest->loop_lines,
        .unit = cli_shown_path(arena, cli_path_of_source(arena, search->workshop->compile)),
        .cpu = search->machine->name,
        .gain_from_memory = NAN,
        .gain_in_part = NAN,
        .assumed_trips = NAN,
        .time_share = nest->share,
    };
    name_assumed_trips(nest, attempt && attempt->remedies & AP_REMEDY(AP_SWAP_LOOPS), advice);
    AP_EACH (instance, nest->instances)
        if (!isnan(nest->share))
            *AP_ADD(arena, advice->symbols) = instance->symbol;
    if (attempt)
        word_verified(search, n, attempt, advice);
    else
        word_finding(arena, finding, advice);
    if (attempt && finding && finding->nest_gain >= MUCH_MORE * advice->gain)
        advice->further = ap_format(arena, "not verified, but it may gain more: %s; %s",
                                    finding->message, finding->remedy);
    if (passed_over)
        advice->further = ap_format(arena, "for a verified %.1fx, %s", passed_over->gain.factor,
                                    word_attempt(search, n, passed_over, &(ap_position){0}).remedy);
    advice->time_saved += nest->share * (1 - 1 / advice->gain);
    return !(advice->time_saved <= 0);
}
