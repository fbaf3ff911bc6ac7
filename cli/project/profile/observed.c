/* Turns samples and counts into evidence on each function, and has its loops costed again. */
#include "project/profile/observed.h"

#include "analysis/flow_fit.h"
#include "project/profile/branch_counts.h"
#include "project/profile/frequencies.h"
#include "result/record/replay.h"

#include <math.h>
#include <string.h>

typedef struct observer {
    cli_observation seen;
    ap_integers *outer_blocks; /* that have samples, by function */
    ap_map statements;         /* by a loop's own line: which of `lines` counts it */
    AP_LIST(cli_line_key) lines;
    ap_map seen_callees; /* by a function's number and the hash of a symbol */
} observer;

/* One function that is being looked at. */
typedef struct view {
    observer *observer;
    const ap_nests *nests;
    const ap_cfg *cfg;
    const char *symbol, *directory;
    ap_ways *ways;
} view;

static uint32_t node_at(const view *v, uint32_t insn)
{
    return insn < v->cfg->listing->insn_count ? v->cfg->node_of[insn] : 0;
}

static void take_flow(const view *v, const cli_loop *loop)
{
    const ap_block_result *blocks = loop->result.blocks.items;
    for (size_t b = 0; loop->flow && b < loop->flow->block_count; b++) {
        const ap_flow_block *block = &loop->flow->blocks[b];
        for (size_t i = 0; block->edge_count > 1 && i < block->edge_count; i++)
            *AP_ADD(v->nests->arena, v->ways[node_at(v, blocks[b].first)]) =
                (ap_way){node_at(v, blocks[block->edges[i].to].first),
                         .chance = block->edges[i].probability};
    }
}

/* What becomes the evidence of a function's samples. */
typedef struct sampled_code {
    double *samples, *under_calls; /* by node */
    ap_peak *peaks;                /* by node */
    const char **callees;          /* by instruction */
} sampled_code;

/* `loop` and `number` are those of the block's range, and `first` is its first instruction. */
static void take_block(const view *v, uint32_t loop, uint32_t number, uint32_t first,
                       sampled_code *code)
{
    const cli_sampled_block *block =
        cli_sampled_block_at(&v->observer->seen.timing->places.blocks, loop, number);
    uint32_t node = node_at(v, first);
    if (!block)
        return;
    if (loop == AP_NONE)
        code->samples[node] += block->samples;
    code->under_calls[node] += block->under_calls;
    code->peaks[node] = cli_peak_of(block, v->cfg, node);
    cli_name_callees(block, v->cfg, node, code->callees);
}

/* An innermost loop has had its own fit, so its samples count only as a whole. */
static void take_samples(const view *v, uint32_t function, ap_evidence *evidence)
{
    const cli_observation *seen = &v->observer->seen;
    ap_arena *arena = v->nests->arena;
    size_t nodes = v->cfg->node_count + 1;
    sampled_code code = {AP_NEW(arena, double, nodes), AP_NEW(arena, double, nodes),
                         AP_NEW(arena, ap_peak, nodes),
                         AP_NEW(arena, const char *, v->cfg->listing->insn_count + 1)};
    AP_EACH (number, seen->build->functions.items[function].loops) {
        const ap_loop_result *loop = &seen->build->loops[*number].result;
        if (loop->blocks.count)
            code.samples[node_at(v, loop->blocks.items->first)] += loop->in_project.samples;
        for (uint32_t b = 0; b < loop->blocks.count; b++)
            take_block(v, *number, b, loop->blocks.items[b].first, &code);
        take_flow(v, &seen->build->loops[*number]);
    }
    AP_EACH (number, v->observer->outer_blocks[function])
        take_block(v, AP_NONE, *number, seen->build->outer_blocks.items[*number].first, &code);
    evidence->samples = code.samples;
    evidence->under_calls = seen->timing->profile->frames.count ? code.under_calls : NULL;
    evidence->peaks = code.peaks;
    evidence->callees = code.callees;
}

static bool has_samples(const cli_build *build, const cli_function_numbers *function)
{
    AP_EACH (cost, function->costs)
        if (build->costs.items[*cost].run)
            return true;
    return false;
}

static void remember_callees(const view *v, uint32_t function, const char *const *callees)
{
    for (size_t i = 0; i < v->cfg->listing->insn_count; i++)
        if (callees[i]) {
            uint64_t key[] = {function, ap_hash(callees[i], strlen(callees[i]))};
            *ap_map_slot(&v->observer->seen_callees, key, sizeof key) = 0;
        }
}

/* A pointer may lead to another unit's static function. Of several by that name, one has run. */
static uint32_t find_seen_callee(void *context, uint32_t caller, const char *symbol)
{
    const observer *o = context;
    const cli_build *build = o->seen.build;
    uint64_t key[] = {caller, ap_hash(symbol, strlen(symbol))};
    if (ap_map_get(&o->seen_callees, key, sizeof key) == AP_NONE)
        return AP_NONE;
    uint32_t found[2] = {AP_NONE, AP_NONE}; /* without samples, and with */
    for (uint32_t i = 0; i < build->records.functions.count; i++) {
        const char *own = build->records.functions.items[i].result.symbol;
        if (!own || strcmp(own, symbol) != 0)
            continue;
        uint32_t *one =
            &found[i < build->functions.count && has_samples(build, &build->functions.items[i])];
        *one = *one == AP_NONE ? i : AP_AMBIGUOUS;
    }
    uint32_t best = found[found[1] != AP_NONE];
    return best == AP_AMBIGUOUS ? AP_NONE : best;
}

static cli_line_key key_of(const view *v, const char *file, uint32_t line)
{
    const cli_observation *seen = &v->observer->seen;
    if (!file)
        return 0;
    file = cli_source_name(&seen->build->sources, v->directory, file);
    return cli_key_of_line(file, seen->counted_line ? seen->counted_line(seen->context, file, line)
                                                    : line);
}

static const cli_line_key *lines_of(const view *v)
{
    const ap_listing *listing = v->cfg->listing;
    cli_line_key *lines = AP_NEW_UNSET(v->nests->arena, cli_line_key, listing->insn_count);
    for (size_t i = 0; i < listing->insn_count; i++)
        lines[i] = key_of(v, listing->insns[i].origin->file, listing->insns[i].origin->line);
    return lines;
}

/* A test that GCC has rewritten has no line. Without inner loops, the next counted line is its. */
static cli_line_key next_counted_line(const view *v, uint32_t cycle)
{
    enum { LONGEST_BODY = 300 };
    const ap_loop_hints *hints = v->nests->loops[cycle].hints;
    bool is_innermost = v->nests->forest->cycles[cycle].end == cycle + 1 && hints->causes &&
                        !hints->causes->inner_line;
    for (uint32_t ahead = 1; is_innermost && ahead <= LONGEST_BODY; ahead++) {
        cli_line_key line = key_of(v, hints->position.file, hints->position.line + ahead);
        if (cli_counted_loop_at(v->observer->seen.counts, NULL, line, 0))
            return line;
    }
    return 0;
}

/* That of its statement; or, as `do` and `for (;;)` have no code, that of a test that ends it. */
static cli_line_key counting_line(const view *v, uint32_t cycle)
{
    const cli_counts *counts = v->observer->seen.counts;
    const ap_forest *forest = v->nests->forest;
    const ap_loop_hints *hints = v->nests->loops[cycle].hints;
    if (!hints || hints->in_library || hints->is_housekeeping)
        return 0;
    cli_line_key own = key_of(v, hints->position.file, hints->position.line);
    if (!own || cli_counted_loop_at(counts, NULL, own, 0))
        return own;
    const ap_integers *members = &forest->cycles[cycle].members;
    uint32_t first = UINT32_MAX; /* a later one may be an inner loop's, which GCC has copied */
    bool has_rewritten_test = false;
    for (const uint32_t *node = members->items; node < members->items + members->count; node++) {
        if (forest->cycle_of[*node] != cycle || !ap_may_leave(forest, cycle, *node))
            continue;
        const ap_origin *test = v->cfg->listing->insns[ap_last_insn(&v->cfg->nodes[*node])].origin;
        has_rewritten_test |= !test->line;
        cli_line_key line = key_of(v, test->file, test->line);
        /* A test further up, or in another file, is in an inlined function that others share. */
        if (test->line > hints->position.line &&
            line == key_of(v, hints->position.file, test->line) &&
            cli_counted_loop_at(counts, NULL, line, 0))
            first = AP_MIN(first, test->line);
    }
    if (first != UINT32_MAX)
        return key_of(v, hints->position.file, first);
    return has_rewritten_test ? next_counted_line(v, cycle) : 0;
}

static void remember_line(const view *v, const ap_loop_hints *hints, cli_line_key line)
{
    observer *o = v->observer;
    cli_line_key own = key_of(v, hints->position.file, hints->position.line);
    uint32_t *number = ap_map_slot(&o->statements, &own, sizeof own);
    if (*number == AP_NONE) {
        *number = (uint32_t)o->lines.count;
        *AP_ADD(o->seen.build->arena, o->lines) = line;
    }
}

/* GCC counts what it inlines early within each caller, and the rest only as a whole. */
static ap_loop_counts counts_of(const view *v, cli_line_key line, cli_line_key around,
                                bool is_outermost)
{
    const cli_counts *counts = v->observer->seen.counts;
    const char *symbol = cli_counted_loop_at(counts, v->symbol, line, 0) ? v->symbol : NULL;
    const cli_counted_loop *loop = cli_counted_loop_at(counts, symbol, line, around),
                           *parent = NULL;
    if (!loop)
        loop = cli_counted_loop_at(counts, symbol, line, 0);
    else if ((around || is_outermost) && !v->observer->seen.has_swapped_loops)
        parent = cli_counted_loop_at(counts, symbol, around, 0);
    return (ap_loop_counts){loop->entries > 0 ? loop->iterations / loop->entries : NAN,
                            parent && parent->iterations > 0 ? loop->iterations / parent->iterations
                                                             : NAN};
}

/* Loops that lie in each other on one line, as a macro's do, cannot be told apart. */
static const ap_loop_counts *take_loop_counts(const view *v)
{
    const ap_forest *forest = v->nests->forest;
    ap_loop_counts *all = AP_NEW(v->nests->arena, ap_loop_counts, forest->count);
    cli_line_key *lines = AP_NEW(v->nests->arena, cli_line_key, forest->count);
    for (uint32_t c = 0; c < forest->count; c++) {
        cli_line_key line = forest->cycles[c].depth ? counting_line(v, c) : 0;
        lines[c] =
            line && !cli_counted_loop_at(v->observer->seen.counts, NULL, line, line) ? line : 0;
        all[c] = (ap_loop_counts){NAN, NAN};
        if (!lines[c])
            continue;
        remember_line(v, v->nests->loops[c].hints, line);
        all[c] = counts_of(v, line, lines[forest->cycles[c].parent], forest->cycles[c].depth == 1);
    }
    return all;
}

static ap_evidence observe(void *context, uint32_t function, const ap_nests *nests)
{
    observer *o = context;
    const ap_function_result *result = &o->seen.build->records.functions.items[function].result;
    const ap_cfg *cfg = nests->forest->cfg;
    view v = {o,
              nests,
              cfg,
              result->symbol,
              result->result.directory,
              AP_NEW(nests->arena, ap_ways, cfg->node_count + 1)};
    ap_evidence evidence = {.ways = v.ways};
    if (o->seen.timing) {
        take_samples(&v, function, &evidence);
        remember_callees(&v, function, evidence.callees);
    }
    if (!o->seen.counts)
        return evidence;
    evidence.counts = take_loop_counts(&v);
    cli_take_branch_counts(&(cli_counted_function){o->seen.counts, nests, v.symbol, lines_of(&v)},
                           v.ways);
    return evidence;
}

static uint32_t statement_of(const observer *o, const ap_source_loop_result *cost)
{
    cli_line_key own = cli_key_of_line(cost->position.file, cost->position.line);
    return cost->run && cost->expected.cycles > 0 ? ap_map_get(&o->statements, &own, sizeof own)
                                                  : AP_NONE;
}

/*
 * Counts are of a statement, and samples of its copies in all functions. Each copy is taken to
 * differ from its expected figure by the same factor.
 */
static void measure(const observer *o, double cycles)
{
    const cli_build *build = o->seen.build;
    struct {
        double samples, iterations; /* the second, were the expected figures right */
    } *sums = ap_allocate(build->arena, o->lines.count, sizeof *sums);
    AP_EACH (cost, build->costs) {
        uint32_t statement = statement_of(o, cost);
        if (statement == AP_NONE)
            continue;
        sums[statement].samples += cost->run->samples;
        sums[statement].iterations += cost->run->total_share * cycles / cost->expected.cycles;
    }
    AP_EACH (cost, build->costs) {
        uint32_t statement = statement_of(o, cost);
        if (statement == AP_NONE || sums[statement].samples < AP_LEAST_SAMPLES)
            continue;
        double counted =
            cli_counted_loop_at(o->seen.counts, NULL, o->lines.items[statement], 0)->iterations;
        if (!(counted > 0))
            continue;
        cost->run->measured = cost->expected.cycles * sums[statement].iterations / counted;
        cost->run->iterations = cost->run->total_share * cycles / cost->run->measured;
    }
}

static bool find_cycles(cli_observation seen, double *cycles, ap_error *error)
{
    const cli_profile *profile = seen.timing->profile;
    double ghz = seen.ghz > 0 ? seen.ghz : profile->ghz, weight = cli_total_weight(profile);
    bool counts_time = strstr(profile->event, "-clock");
    *cycles = counts_time ? weight * ghz : weight;
    if ((!counts_time && !strstr(profile->event, "cycles")) ||
        weight <= (double)seen.timing->samples)
        return ap_fail(error,
                       "--counts needs a profile of cycles or of the CPU clock, with the "
                       "period of each sample; %s has none",
                       profile->name);
    return *cycles > 0 ||
           ap_fail(error, "%s counts time, and does not say how fast the cores ran; give --clock",
                   profile->name);
}

bool cli_cost_as_observed(cli_observation observation, ap_error *error)
{
    cli_build *build = observation.build;
    observer o = {observation, AP_NEW(build->arena, ap_integers, build->functions.count),
                  .statements.arena = build->arena, .seen_callees.arena = build->arena};
    ap_linker linker = {&build->records, observe, find_seen_callee, .context = &o};
    double cycles = 0;
    if (observation.counts && observation.timing && !find_cycles(observation, &cycles, error))
        return false;
    for (uint32_t i = 0; i < build->outer_blocks.count; i++)
        if (observation.timing && build->outer_blocks.items[i].function != AP_NONE &&
            cli_sampled_block_at(&observation.timing->places.blocks, AP_NONE, i))
            *AP_ADD(build->arena, o.outer_blocks[build->outer_blocks.items[i].function]) = i;
    for (uint32_t i = 0; i < build->functions.count; i++)
        if ((!observation.timing || has_samples(build, &build->functions.items[i])) &&
            !cli_cost_again(build, &linker, i, error))
            return false;
    ap_empty_linker(&linker);
    if (observation.counts && !o.lines.count && !observation.counted_line)
        return ap_fail(error,
                       "--counts: none of them is of a loop that %s; they must come from "
                       "the same source files, at the same paths",
                       observation.timing ? "has records and samples" : "has records");
    if (cycles > 0)
        measure(&o, cycles);
    return true;
}
