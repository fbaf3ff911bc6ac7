#include "project/advice/nests.h"

#include "project/advice/instances.h"
#include "project/advice/whole_calls.h"
#include "render/escape.h"
#include "rules/edits/syntax.h"
#include "rules/nest_weights.h"
#include "rules/remedies.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A loop with less of its nest's cycles is not worth an edit. */
static const double LEAST_LEAF_SHARE = 0.03;

static void add_line(ap_arena *arena, cli_nest *nest, uint32_t line)
{
    size_t place = 0;
    AP_EACH (known, nest->loop_lines) {
        if (*known == line)
            return;
        place += *known < line;
    }
    AP_ADD(arena, nest->loop_lines);
    uint32_t *at = nest->loop_lines.items + place;
    memmove(at + 1, at, (nest->loop_lines.count - 1 - place) * sizeof *at);
    *at = line;
    nest->last_line = AP_MAX(nest->last_line, line);
}

/* The text also has the loops that GCC has unrolled completely. */
static void read_extent(ap_arena *arena, cli_nest *nest)
{
    ap_loop_text outermost, inner;
    if (!nest->source || !ap_find_loop_text(nest->source, nest->first_line, 1, &outermost))
        return;
    for (uint32_t i = outermost.whole.first; i < outermost.body.end; i++)
        if (ap_token_is(nest->source, i, "for while do") &&
            !ap_token_is(nest->source, i - 1, "end") && ap_read_loop_text(nest->source, i, &inner))
            add_line(arena, nest, ap_token_at(nest->source, i)->line);
    uint32_t last = AP_MAX(outermost.body.end, outermost.control.end) - 1;
    nest->last_line = AP_MAX(nest->last_line, ap_token_at(nest->source, last)->line);
}

static bool should_be_fast(const ap_loop_result *loop)
{
    const ap_loop_hints *hints = ap_hints_of(loop);
    return loop->status != AP_SKIPPED && hints->role == AP_MAIN_BODY && !hints->cold &&
           !hints->in_system_header && !hints->unrepresentative && !hints->optimised_for_size;
}

static bool is_worth_advice(const ap_loop_result *loop)
{
    const ap_loop_causes *causes = ap_hints_of(loop)->causes;
    return should_be_fast(loop) && !(causes && causes->is_short);
}

/* A copy that is not inlined has the names of the loop's own text, and assumes no arguments. */
static int generality(const ap_loop_result *loop)
{
    const ap_loop_hints *hints = ap_hints_of(loop);
    return hints->causes ? 1 + !hints->inlining.count : 0;
}

static void add_leaf(ap_arena *arena, cli_nest *nest, const ap_loop_result *loop,
                     const ap_source_loop_result *cost, const cli_loop_work *work,
                     const ap_machine *machine)
{
    cli_leaf *leaf = NULL;
    AP_EACH (known, nest->leaves)
        if (known->loop->position.line == loop->position.line &&
            known->loop->position.column == loop->position.column)
            leaf = known;
    if (!leaf)
        leaf = AP_ADD(arena, nest->leaves);
    const ap_loop_causes *causes = ap_hints_of(loop)->causes;
    bool counts = is_worth_advice(loop) && !ap_find_cause(causes, AP_CAUSE_CALL);
    bool is_heavier = work->share > 0 || leaf->share > 0 ? work->share > leaf->share
                                                         : work->times.cycles > leaf->cycles;
    if (!leaf->heaviest ||
        (is_worth_advice(loop) && (is_heavier || !is_worth_advice(leaf->heaviest))))
        leaf->heaviest = loop;
    if (!leaf->loop || generality(loop) > generality(leaf->loop)) {
        leaf->loop = loop;
        leaf->cost = cost;
    }
    nest->overlaps |= causes && causes->overlaps;
    leaf->cycles += work->times.cycles;
    leaf->share += work->share;
    leaf->wrong |= ap_wrong_remedies(causes);
    leaf->remedies |= counts ? ap_remedies_for(loop, ap_usable_cpu_bits(machine)) : 0;
    leaf->remedies &= ~leaf->wrong;
}

static int by_cycles(const void *left, const void *right)
{
    const cli_leaf *a = left, *b = right;
    if (a->cycles != b->cycles)
        return a->cycles > b->cycles ? -1 : 1;
    return (int)a->loop->position.line - (int)b->loop->position.line;
}

/* All its iterations would run in a vector loop's remainder. */
static bool fills_no_vector(const cli_leaf *leaf)
{
    enum { LANES = 8 };
    return leaf->cost->has_trips_of_run && leaf->cost->trips < LANES;
}

static bool is_mostly_guessed_calls(const ap_source_loop_result *cost)
{
    return isnan(cost->expected.high) && cost->parts.calls >= cost->parts.core;
}

/* Samples count before the model, which only guesses which loops run. */
static void keep_weighty_leaves(cli_nest *nest)
{
    double cycles = 0, share = 0;
    AP_EACH (instance, nest->instances) {
        cycles += instance->times.cycles;
        share += instance->share;
    }
    size_t kept = 0;
    AP_EACH (leaf, nest->leaves) {
        leaf->cycles = share > 0 ? cycles * leaf->share / share : leaf->cycles;
        if (!(leaf->cycles >= LEAST_LEAF_SHARE * cycles) || !should_be_fast(leaf->heaviest))
            continue;
        nest->has_own_work |= !is_mostly_guessed_calls(leaf->cost);
        if (is_worth_advice(leaf->heaviest) && !fills_no_vector(leaf))
            nest->leaves.items[kept++] = *leaf;
    }
    nest->leaves.count = kept;
    if (kept)
        qsort(nest->leaves.items, kept, sizeof(cli_leaf), by_cycles);
}

typedef struct finding_nests {
    const cli_workshop *workshop;
    const cli_build *build;
    cli_nests nests;
    ap_map by_place, source_numbers;
    AP_LIST(ap_source_text *) sources;
} finding_nests;

static ap_source_text *editable_source(finding_nests *f, const char *path)
{
    ap_arena *arena = f->workshop->arena;
    const cli_compile *compile = f->workshop->compile;
    if (!cli_can_edit(f->workshop, path))
        return NULL;
    uint32_t *number = ap_map_slot(&f->source_numbers, path, strlen(path));
    if (*number >= f->sources.count) {
        ap_error cause;
        ap_source_text *source = ap_load_source(arena, path, compile->language, &cause);
        if (source) {
            source->is_c89 = compile->is_c89;
            source->has_openmp = compile->has_openmp || compile->has_openmp_simd;
        } else {
            fprintf(stderr, "asmperf: no patch for %s\n", ap_printable(arena, cause.message));
        }
        *number = (uint32_t)f->sources.count;
        *AP_ADD(arena, f->sources) = source;
    }
    return f->sources.items[*number];
}

static cli_nest *nest_around(finding_nests *f, const ap_source_loop_result *loop)
{
    ap_arena *arena = f->workshop->arena;
    const ap_source_loop_result *top = ap_nest_around(&f->build->costs, loop);
    const char *key = ap_format(arena, "%s:%u", top->position.file, top->position.line);
    uint32_t *number = ap_map_slot(&f->by_place, key, strlen(key));
    if (*number >= f->nests.count) {
        const char *path = cli_path_in_trial(f->build->arena, top->position.file);
        *number = (uint32_t)f->nests.count;
        cli_nest *nest = AP_ADD(arena, f->nests);
        *nest = (cli_nest){path, top->written_in, top->position.line,
                           .source = editable_source(f, path)};
        add_line(arena, nest, top->position.line);
        read_extent(arena, nest);
    }
    return &f->nests.items[*number];
}

/* A loop's samples are at its line. Those of a function without records go to innermost loops. */
static uint32_t place_of(const cli_hot_code *hot, const ap_source_loop_result *loop)
{
    uint32_t place = cli_hot_place(hot, loop->symbol, loop->position.line);
    return place == AP_NONE && loop->copies.count ? cli_hot_place(hot, loop->symbol, 0) : place;
}

/* The samples of a loop over a few coordinates mix with those of the work around it. */
static void join_short_loops(const ap_source_loops *costs, cli_loop_work *work)
{
    enum { FEW_TRIPS = 4 };
    for (size_t i = costs->count; i-- > 0;) {
        const ap_source_loop_result *loop = &costs->items[i];
        work[i].whole_share += work[i].share;
        if (loop->parent >= i)
            continue;
        bool is_short = !work[i].holds_long_loops && loop->trips <= FEW_TRIPS;
        work[loop->parent].holds_long_loops |= !is_short;
        work[loop->parent].whole_share += work[i].whole_share;
    }
}

/* Loops at one place, as one that is inlined twice, share its samples by the model's cycles. */
static void share_out_time(finding_nests *f, const cli_hot_code *hot, cli_loop_work *work)
{
    const ap_source_loops *costs = &f->build->costs;
    double *totals = AP_NEW(f->workshop->arena, double, hot->shares.count);
    for (size_t i = 0; i < costs->count; i++) {
        uint32_t place = place_of(hot, &costs->items[i]);
        if (place != AP_NONE && isfinite(work[i].times.cycles))
            totals[place] += work[i].times.cycles;
    }
    for (size_t i = 0; i < costs->count; i++) {
        const ap_source_loop_result *loop = &costs->items[i];
        uint32_t place = place_of(hot, loop);
        double cycles = loop->expected.cycles;
        if (place == AP_NONE || !isnormal(work[i].times.cycles))
            continue;
        /* Where the profile does not tie a callee's samples to the loop, the model has to. */
        const cli_hot_share *at = &hot->shares.items[place];
        double share = at->under_calls > 0 || !loop->copies.count
                           ? at->own + at->under_calls
                           : at->own * cycles / fmax(cycles - loop->parts.calls, cycles / 20);
        share *= work[i].times.cycles / totals[place];
        nest_around(f, loop)->share += share;
        work[i].share = place == cli_hot_place(hot, loop->symbol, 0) ? 0 : share;
    }
}

cli_nests cli_find_nests(const cli_workshop *workshop, cli_build *build, const ap_machine *machine,
                         const cli_hot_code *hot)
{
    ap_arena *arena = workshop->arena;
    finding_nests f = {workshop, build, .by_place.arena = arena, .source_numbers.arena = arena};
    cli_loop_work *work = cli_count_out_loops(build, &(cli_trial){0});
    if (hot) {
        share_out_time(&f, hot, work);
        join_short_loops(&build->costs, work);
    }
    for (size_t i = 0; i < build->costs.count; i++) {
        const ap_source_loop_result *loop = &build->costs.items[i];
        const ap_source_loop_result *top = ap_nest_around(&build->costs, loop);
        if (top == loop && loop->parent < i)
            *AP_ADD(arena, nest_around(&f, &build->costs.items[loop->parent])->callees) =
                loop->written_in;
        cli_nest *nest = nest_around(&f, loop);
        if (strcmp(loop->position.file, top->position.file) == 0 &&
            loop->position.line > nest->first_line)
            add_line(arena, nest, loop->position.line);
        AP_EACH (callee, loop->callees)
            if (callee->name)
                *AP_ADD(arena, nest->callees) = callee->name;
        AP_EACH (copy, loop->copies)
            if (build->loops[*copy].hints->role == AP_MAIN_BODY)
                add_leaf(arena, nest, &build->loops[*copy].result, loop, &work[i], machine);
    }
    cli_nest_instances *instances = cli_find_instances(&f.nests, build, work);
    for (size_t n = 0; n < f.nests.count; n++) {
        cli_nest *nest = &f.nests.items[n];
        nest->instances = instances[n];
        nest->share = hot ? fmin(nest->share, 1) : NAN;
        keep_weighty_leaves(nest);
    }
    cli_price_calls(&f.nests, build, machine, instances);
    return f.nests;
}
