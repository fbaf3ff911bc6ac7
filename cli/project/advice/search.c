#include "project/advice/search.h"

#include "project/advice/instances.h"
#include "rules/remedies.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A wave's trials run side by side. Its size is fixed, so that -j does not change the advice. */
enum { SEARCH_TRIALS = 10, ALL_TRIALS = 12, WAVE = 3 };

/* Under this, the nest counts as slowed; from this on, a remedy counts as helping. */
static const double SLOWED = 0.9, HELPED = 1.1;
static const double WORTH_WIDENING = 1.5;
static const double WORTH_SAVING = 0.05; /* of a profiled run */

#define BIT(name) AP_REMEDY(AP_##name)
enum {
    ALIAS_REMEDIES = BIT(USE_LOCALS) | BIT(ADD_RESTRICT) | BIT(ADD_IVDEP),
    IN_FAST_MATH = BIT(FLAG_NO_ERRNO) | BIT(FLAG_NO_TRAPS) | BIT(FLAG_LIMITED_RANGE) |
                   BIT(FLAG_RECIPROCALS) | BIT(FLAG_FINITE) | BIT(FLAG_ASSOCIATIVE),
};

uint32_t cli_remedies_in_leaf(ap_arena *arena, const cli_nest *nest, const cli_leaf *leaf,
                              uint32_t remedies, ap_edits *edits)
{
    remedies &= leaf->remedies;
    bool edits_text =
        nest->source && remedies & AP_EDITS &&
        strcmp(leaf->loop->position.file, nest->leaves.items->loop->position.file) == 0;
    *edits = (ap_edits){0};
    ap_loop_hints hints = *ap_hints_of(leaf->loop);
    hints.position = leaf->loop->position;
    return (remedies & ~(uint32_t)AP_EDITS) |
           (edits_text ? ap_edit_loop(arena, nest->source, &hints, remedies & AP_EDITS, edits) : 0);
}

/* Returns the remedies that it could apply somewhere. */
static uint32_t edit_nest(ap_arena *arena, const cli_nest *nest, uint32_t remedies, ap_edits *all)
{
    uint32_t made = 0;
    *all = (ap_edits){0};
    AP_EACH (leaf, nest->leaves) {
        ap_edits edits;
        uint32_t own = cli_remedies_in_leaf(arena, nest, leaf, remedies, &edits);
        made |= ap_merge_edits(arena, all, &edits) ? own : own & ~(uint32_t)AP_EDITS;
    }
    return made;
}

static uint32_t without_implied(uint32_t set)
{
    if (set & BIT(FLAG_FAST_MATH))
        set &= ~(uint32_t)IN_FAST_MATH;
    if (set & BIT(FLAG_ASSOCIATIVE))
        set &= ~BIT(FLAG_NO_TRAPS);
    return set & BIT(FLAG_O3) ? set & ~(BIT(FLAG_VECTORISE) | BIT(FLAG_COST_MODEL)) : set;
}

static cli_attempt *find_attempt(const cli_nest_search *own, uint32_t remedies)
{
    AP_EACH (attempt, own->attempts)
        if (attempt->remedies == remedies)
            return attempt;
    return NULL;
}

const cli_attempt *cli_tried_attempt(const cli_search *search, size_t nest, uint32_t remedies)
{
    const cli_attempt *attempt = find_attempt(&search->of_nest[nest], remedies);
    return attempt && attempt->was_tried ? attempt : NULL;
}

/* Queues a set of remedies for a trial. */
static void wish(cli_search *search, size_t nest, uint32_t remedies, double urgency)
{
    ap_arena *arena = search->workshop->arena;
    cli_nest_search *own = &search->of_nest[nest];
    remedies = without_implied(remedies & own->remedies);
    cli_attempt *known = find_attempt(own, remedies);
    if (known && known->urgency)
        known->urgency = fmax(known->urgency, urgency);
    if (known || !remedies)
        return;
    cli_attempt attempt = {.remedies = remedies};
    if (edit_nest(arena, &search->nests.items[nest], remedies, &attempt.edits) == remedies)
        attempt.urgency = urgency;
    *AP_ADD(arena, own->attempts) = attempt;
}

/* Each remedy with the enablers that its causes call for, and pairs that often need each other. */
static void wish_for_first_guesses(cli_search *search, size_t nest)
{
    static const struct {
        uint32_t needed, added;
        double urgency;
    } guesses[] = {
        {BIT(SWAP_LOOPS), 0, 6},
        {BIT(FLAG_FAST_MATH), 0, 5},
        {BIT(SWAP_LOOPS) | BIT(FLAG_O3), 0, 2},
        {BIT(USE_FLOATS), 0, 4},
        {BIT(USE_RECIPROCAL), 0, 4},
        {BIT(ADD_SIMD) | BIT(USE_LOCALS), 0, 4.5},
        {BIT(ADD_SIMD), 0, 4},
        {BIT(USE_LOCALS), 0, 3.5},
        {BIT(ADD_RESTRICT), 0, 3},
        {BIT(ADD_IVDEP), 0, 2},
        {BIT(USE_LOCALS) | BIT(ADD_RESTRICT), 0, 1.5},
        {BIT(FLAG_MARCH), 0, 2},
        {BIT(FLAG_VECTOR_WIDTH), 0, 2},
        {BIT(FLAG_FINITE), 0, 2},
        {BIT(FLAG_ASSOCIATIVE), BIT(ADD_RESTRICT) | BIT(SWAP_LOOPS), 1.5},
        {BIT(FLAG_ASSOCIATIVE) | BIT(USE_LOCALS), 0, 1.4},
        {BIT(FLAG_RECIPROCALS), 0, 1},
        {BIT(FLAG_O3), 0, 1},
    };
    uint32_t possible = search->of_nest[nest].remedies, enablers = possible & AP_ENABLERS;
    wish(search, nest, enablers, 5);
    for (size_t i = 0; i < AP_COUNT(guesses); i++)
        if ((possible & guesses[i].needed) == guesses[i].needed)
            wish(search, nest, enablers | guesses[i].needed | guesses[i].added, guesses[i].urgency);
    uint32_t alias = possible & BIT(ADD_RESTRICT) ? BIT(ADD_RESTRICT) : BIT(ADD_IVDEP);
    wish(search, nest,
         enablers | alias | BIT(FLAG_FINITE) | BIT(USE_FLOATS) | BIT(USE_RECIPROCAL) |
             BIT(USE_LOCALS) | BIT(FLAG_FAST_MATH) |
             (possible & BIT(ADD_SIMD) && alias != BIT(ADD_IVDEP) ? BIT(ADD_SIMD) : 0),
         1.2);
}

bool cli_trusts_gain_from_memory(const cli_attempt *attempt)
{
    return attempt->remedies & BIT(SWAP_LOOPS) ||
           attempt->gain.from_memory <= 1.05 * attempt->gain.factor;
}

/* The gain over what the remedies ask of the user; 0 where they may lose. */
static double score_of(const cli_attempt *attempt)
{
    bool may_lose = attempt->gain.least < SLOWED || attempt->gain.from_memory < SLOWED;
    /* Wider vectors may lower the clock of all code, so a gain in L1 alone does not pay. */
    bool widens_for_l1 =
        attempt->remedies & BIT(FLAG_VECTOR_WIDTH) &&
        (attempt->gain.from_memory < WORTH_WIDENING || !cli_trusts_gain_from_memory(attempt));
    double score = may_lose || widens_for_l1 ? 0 : attempt->gain.factor;
    for (unsigned remedy = 0; remedy < AP_REMEDY_COUNT; remedy++)
        score /= attempt->remedies & AP_REMEDY(remedy) ? ap_remedies[remedy].burden : 1;
    return score;
}

/* A nest may be most of a program, which no one remedy speeds as a whole. */
static bool reaches(const cli_nest *nest, const cli_gain *gain, double least)
{
    return gain->factor >= least ||
           (gain->in_part >= least &&
            fmin(gain->saved_in_part, nest->share * (1 - 1 / gain->factor)) >= WORTH_SAVING);
}

static const cli_attempt *best_from(const cli_search *search, size_t nest, double least_gain)
{
    const cli_attempt *best = NULL;
    AP_EACH (attempt, search->of_nest[nest].attempts)
        if (reaches(&search->nests.items[nest], &attempt->gain, least_gain) &&
            score_of(attempt) > (best ? score_of(best) : 0))
            best = attempt;
    return best;
}

const cli_attempt *cli_best_attempt(const cli_search *search, size_t nest)
{
    return best_from(search, nest, search->threshold);
}

/* From the best so far: is each part needed, and does another that helped add to it? */
static void wish_for_neighbours(cli_search *search, size_t nest)
{
    const cli_nest_search *own = &search->of_nest[nest];
    const cli_attempt *found = cli_best_attempt(search, nest);
    const cli_attempt *best = found ? found : best_from(search, nest, HELPED);
    if (!best)
        return;
    uint32_t set = best->remedies, helpful = BIT(FLAG_MARCH) | BIT(FLAG_VECTOR_WIDTH);
    AP_EACH (attempt, own->attempts)
        helpful |= attempt->gain.factor >= HELPED ? attempt->remedies & AP_EDITS : 0;
    helpful &= set & ALIAS_REMEDIES ? ~(uint32_t)ALIAS_REMEDIES : UINT32_MAX;
    for (unsigned remedy = 0; remedy < AP_REMEDY_COUNT; remedy++) {
        uint32_t bit = AP_REMEDY(remedy);
        if (set & bit && found)
            wish(search, nest, set & ~bit, 3 * ap_remedies[remedy].burden);
        else if (!(set & bit) && helpful & bit)
            wish(search, nest, set | bit, 2.5);
    }
}

/* What decides the flags of a trial, as far as they affect loops that are not edited. */
static uint32_t flag_key(const cli_search *search, uint32_t remedies)
{
    return remedies & (~(uint32_t)AP_EDITS | (search->has_simd_directives ? BIT(ADD_SIMD) : 0));
}

ap_strings cli_flags_of_remedies(const cli_search *search, uint32_t remedies)
{
    ap_arena *arena = search->workshop->arena;
    ap_strings flags = {0};
    for (unsigned remedy = 0; remedy < AP_REMEDY_COUNT; remedy++) {
        const char *own = ap_flags_of_remedy(remedy, ap_usable_cpu_bits(search->machine));
        if (!own || !(remedies & AP_REMEDY(remedy)))
            continue;
        ap_strings words = cli_split_command(arena, own);
        AP_EACH (word, words) {
            bool is_there = false;
            AP_EACH (flag, flags)
                is_there |= strcmp(*flag, *word) == 0;
            if (!is_there)
                *AP_ADD(arena, flags) = *word;
        }
    }
    return flags;
}

static cli_flag_effect *effect_of(const cli_search *search, uint32_t key)
{
    AP_EACH (effect, search->effects)
        if (effect->remedies == key)
            return effect;
    return NULL;
}

const cli_gain *cli_gains_under_flags(const cli_search *search, uint32_t remedies)
{
    const cli_flag_effect *effect = effect_of(search, flag_key(search, remedies));
    return effect ? effect->gains : NULL;
}

typedef struct plan {
    uint32_t key;       /* see flag_key */
    uint32_t *attempts; /* for each nest, an index or AP_NONE */
} plan;

/* The nest's most urgent wish with those flags. */
static cli_attempt *wish_under(const cli_search *search, size_t nest, uint32_t key)
{
    cli_attempt *best = NULL;
    AP_EACH (attempt, search->of_nest[nest].attempts)
        if (flag_key(search, attempt->remedies) == key &&
            attempt->urgency > (best ? best->urgency : 0))
            best = attempt;
    return best;
}

/* A nest that has its advice leaves the trials to those that have none. */
static double weight_of(const cli_search *search, size_t nest)
{
    double share = search->nests.items[nest].share;
    return (isnan(share) ? 1 : sqrt(share)) * (cli_best_attempt(search, nest) ? 0.7 : 1);
}

/* Those under which the nests' wishes are most urgent in all. False if no wish is left. */
static bool choose_flags(const cli_search *search, uint32_t *chosen)
{
    ap_map seen = {.arena = search->workshop->arena};
    double most = 0;
    for (size_t n = 0; n < search->nests.count; n++)
        AP_EACH (attempt, search->of_nest[n].attempts) {
            uint32_t key = flag_key(search, attempt->remedies);
            if (!attempt->urgency || ++*ap_map_slot(&seen, &key, sizeof key))
                continue;
            double sum = 0;
            for (size_t other = 0; other < search->nests.count; other++) {
                const cli_attempt *own = wish_under(search, other, key);
                sum += own ? own->urgency * weight_of(search, other) : 0;
            }
            *chosen = sum > most ? key : *chosen;
            most = fmax(most, sum);
        }
    return most > 0;
}

static bool is_part_of(const cli_nest *inner, const cli_nest *outer)
{
    AP_EACH (callee, outer->callees) {
        if (strcmp(*callee, inner->function) == 0)
            return true;
        AP_EACH (instance, inner->instances)
            if (strncmp(*callee, instance->symbol, strlen(instance->symbol)) == 0)
                return true;
    }
    return false;
}

/* Whether the edits of the first would show in the cost of the second, which does not have them. */
static bool leaks(const cli_nest *nest, const cli_attempt *attempt, const cli_nest *other,
                  uint32_t others_remedies)
{
    bool shares_parameters = attempt->remedies & ~others_remedies & BIT(ADD_RESTRICT) &&
                             strcmp(nest->function, other->function) == 0;
    return attempt->edits.count && (shares_parameters || is_part_of(nest, other));
}

static bool fits_plan(const cli_search *search, const plan *p, size_t nest,
                      const cli_attempt *attempt)
{
    const cli_nest *nests = search->nests.items;
    for (size_t n = 0; n < search->nests.count; n++) {
        if (p->attempts[n] == AP_NONE)
            continue;
        const cli_attempt *other = &search->of_nest[n].attempts.items[p->attempts[n]];
        if (leaks(&nests[nest], attempt, &nests[n], other->remedies) ||
            leaks(&nests[n], other, &nests[nest], attempt->remedies))
            return false;
    }
    return true;
}

static bool add_edits(ap_arena *arena, cli_trial *trial, const cli_nest *nest,
                      const ap_edits *edits)
{
    AP_EACH (file, trial->files)
        if (file->source == nest->source)
            return ap_merge_edits(arena, &file->edits, edits);
    if (edits->count)
        *AP_ADD(arena, trial->files) = (cli_edited_file){nest->path, nest->source, *edits};
    return true;
}

static void note_swaps(ap_arena *arena, cli_trial *trial, const cli_nest *nest, uint32_t remedies)
{
    AP_EACH (leaf, nest->leaves)
        if (cli_remedies_in_leaf(arena, nest, leaf, remedies, &(ap_edits){0}) & BIT(SWAP_LOOPS))
            *AP_ADD(arena, trial->swaps) = (cli_swap){
                nest->path,
                {leaf->loop->position.line, ap_hints_of(leaf->loop)->causes->partner_line}};
}

static plan empty_plan(const cli_search *search, uint32_t key)
{
    plan p = {key, AP_NEW(search->workshop->arena, uint32_t, search->nests.count)};
    memset(p.attempts, 0xff, search->nests.count * sizeof *p.attempts);
    return p;
}

/* The most urgent go first, as they may keep others out. */
static plan plan_trial(cli_search *search, uint32_t key, cli_trial *trial)
{
    ap_arena *arena = search->workshop->arena;
    plan p = empty_plan(search, key);
    uint32_t all = 0;
    for (int least = 6; least >= 0; least--)
        for (size_t n = 0; n < search->nests.count; n++) {
            cli_attempt *attempt = p.attempts[n] == AP_NONE ? wish_under(search, n, key) : NULL;
            if (!attempt || attempt->urgency < least || !fits_plan(search, &p, n, attempt) ||
                !add_edits(arena, trial, &search->nests.items[n], &attempt->edits))
                continue;
            p.attempts[n] = (uint32_t)(attempt - search->of_nest[n].attempts.items);
            note_swaps(arena, trial, &search->nests.items[n], attempt->remedies);
            attempt->urgency = 0;
            all |= attempt->remedies;
        }
    trial->flags = cli_flags_of_remedies(search, all);
    return p;
}

/* Whether an error of the compiler's lies in the nest, or in the lines that lead up to it. */
static bool is_blamed(const cli_search *search, const cli_trial *trial, size_t nest)
{
    enum { LINES_BEFORE = 2 };
    const cli_nest *own = &search->nests.items[nest];
    const char *name = ap_format(search->workshop->arena, "%s:", strrchr(own->path, '/'));
    const ap_loop_causes *causes = ap_hints_of(own->leaves.items->loop)->causes;
    for (const char *at = trial->messages; (at = strstr(at, name));) {
        char *end;
        uint32_t line = (uint32_t)strtoul(at += strlen(name), &end, 10);
        line = cli_line_before_edits(trial, own->path, line);
        bool is_error = !memmem(end, strcspn(end, "\n"), "warning:", 8) &&
                        !memmem(end, strcspn(end, "\n"), "note:", 5);
        if (is_error && ((line + LINES_BEFORE >= own->first_line && line <= own->last_line + 1) ||
                         (causes && line == causes->function_line)))
            return true;
    }
    return false;
}

/* One bad edit must not cost the others their chance. */
static void retry_the_blameless(cli_search *search, const plan *p, const cli_trial *trial)
{
    bool *blamed = AP_NEW(search->workshop->arena, bool, search->nests.count), any = false;
    for (size_t n = 0; n < search->nests.count; n++)
        any |= blamed[n] = p->attempts[n] != AP_NONE && is_blamed(search, trial, n);
    for (size_t n = 0; any && n < search->nests.count; n++)
        if (p->attempts[n] != AP_NONE && !blamed[n])
            search->of_nest[n].attempts.items[p->attempts[n]].urgency = 4;
}

static bool learn_from(cli_search *search, const plan *p, const cli_trial *trial, ap_error *error)
{
    ap_arena *arena = search->workshop->arena;
    if (!trial->compiled) {
        retry_the_blameless(search, p, trial);
        return true;
    }
    cli_gain *gains = AP_NEW(arena, cli_gain, search->nests.count);
    ap_arena *passing = ap_arena_child(arena);
    cli_build build;
    if (!cli_read_trial(passing, trial, search->machine, search->counts, &build, error))
        return false;
    cli_measure_gains(&search->nests, trial, &build, gains);
    ap_arena_free(passing);
    for (size_t n = 0; n < search->nests.count; n++) {
        cli_nest_search *own = &search->of_nest[n];
        if (p->attempts[n] == AP_NONE)
            continue;
        own->attempts.items[p->attempts[n]].gain = gains[n];
        own->attempts.items[p->attempts[n]].was_tried = true;
    }
    if (p->key && !trial->files.count && !effect_of(search, p->key))
        *AP_ADD(arena, search->effects) = (cli_flag_effect){p->key, gains};
    return true;
}

static bool run_wave(cli_search *search, const plan *plans, cli_trial *trials, size_t count,
                     ap_error *error)
{
    bool fine = cli_run_trials(search->workshop, trials, count, error);
    for (size_t i = 0; fine && i < count; i++)
        fine = learn_from(search, &plans[i], &trials[i], error);
    return fine;
}

/* The flags that are advised run once without edits, to see what else they slow. */
static bool try_flags_alone(cli_search *search, ap_error *error)
{
    plan plans[ALL_TRIALS];
    cli_trial trials[ALL_TRIALS] = {0};
    size_t count = 0;
    for (size_t n = 0; n < search->nests.count && search->workshop->trials + count < ALL_TRIALS;
         n++) {
        const cli_attempt *best = cli_best_attempt(search, n);
        uint32_t key = best && search->nests.count > 1 ? flag_key(search, best->remedies) : 0;
        bool is_new = key && !effect_of(search, key);
        for (size_t i = 0; i < count; i++)
            is_new &= plans[i].key != key;
        if (!is_new)
            continue;
        trials[count].flags = cli_flags_of_remedies(search, key);
        plans[count++] = empty_plan(search, key);
    }
    return run_wave(search, plans, trials, count, error);
}

static void start_nest(cli_search *search, size_t n)
{
    const cli_nest *nest = &search->nests.items[n];
    uint32_t possible = 0;
    search->has_simd_directives |= nest->source && (strcasestr(nest->source->text, "omp simd") ||
                                                    strcasestr(nest->source->text, "for simd") ||
                                                    strcasestr(nest->source->text, "do simd"));
    if (nest->share < CLI_LEAST_HOT_SHARE)
        return;
    for (unsigned remedy = 0; remedy < AP_REMEDY_COUNT; remedy++)
        possible |= edit_nest(search->workshop->arena, nest, AP_REMEDY(remedy), &(ap_edits){0});
    if (search->workshop->compile->has_o3)
        possible &= ~BIT(FLAG_O3);
    /* The edit does the same for this nest alone. */
    if (possible & BIT(USE_RECIPROCAL))
        possible &= ~BIT(FLAG_RECIPROCALS);
    search->of_nest[n].remedies = possible;
    wish_for_first_guesses(search, n);
}

bool cli_search_remedies(cli_search *search, ap_error *error)
{
    search->of_nest = AP_NEW(search->workshop->arena, cli_nest_search, search->nests.count);
    for (size_t n = 0; n < search->nests.count; n++)
        start_nest(search, n);
    for (size_t count = 1; count;) {
        plan plans[WAVE];
        cli_trial trials[WAVE] = {0};
        uint32_t key = 0;
        for (count = 0; count < WAVE && search->workshop->trials + count < SEARCH_TRIALS &&
                        choose_flags(search, &key);
             count++)
            plans[count] = plan_trial(search, key, &trials[count]);
        if (!run_wave(search, plans, trials, count, error))
            return false;
        for (size_t n = 0; n < search->nests.count; n++)
            wish_for_neighbours(search, n);
    }
    return try_flags_alone(search, error);
}
