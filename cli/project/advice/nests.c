#include "project/advice/nests.h"

#include "project/advice/unrolled.h"
#include "support/demangle.h"
#include "rules/edits/syntax.h"
#include "rules/nest_weights.h"
#include "rules/remedies.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A loop with less of its nest's cycles is not worth an edit. */
static const double LEAST_LEAF_SHARE = 0.03;

bool cli_read_trial(ap_arena *arena, const cli_trial *trial, const ap_machine *machine,
                    cli_build *build, ap_error *error)
{
    *build = cli_empty_build(arena, "/");
    build->records.machine = machine;
    build->records.follows_callers = true;
    return cli_read_input(build, "the compiler's output", trial->object.data, trial->object.length,
                          error);
}

static const char *path_of(const cli_build *build, const ap_source_loop_result *loop)
{
    return ap_path_on_disk(build->arena, cli_path_in(build->arena, "/", loop->position.file));
}

/* Of each source loop, for a call of its function. */
static double *count_iterations(const cli_build *build)
{
    double *iterations = AP_NEW(build->arena, double, build->costs.count);
    for (size_t i = 0; i < build->costs.count; i++) {
        const ap_source_loop_result *loop = &build->costs.items[i];
        iterations[i] =
            (loop->parent < i ? iterations[loop->parent] : 1) * loop->entries * loop->assumed_trips;
    }
    return iterations;
}

static cli_nest_instance *instance_in(ap_arena *arena, cli_nest_instances *instances,
                                      const char *symbol)
{
    symbol = ap_copy_string(arena, symbol, ap_stem_length(symbol));
    AP_EACH (instance, *instances)
        if (strcmp(instance->symbol, symbol) == 0)
            return instance;
    cli_nest_instance *added = AP_ADD(arena, *instances);
    added->symbol = symbol;
    return added;
}

/*
 * What an iteration is charged beyond its expected cycles, so that no gain rests on luck with the
 * data: branches are predicted, and a vector loop does not get to skip its masked stores.
 */
static double caution_for(const cli_build *build, const ap_source_loop_result *loop)
{
    double cycles = loop->branches_on_data ? -loop->parts.branches : 0;
    AP_EACH (copy, loop->copies) {
        const ap_loop_result *emitted = &build->loops[*copy].result;
        const ap_loop_hints *hints = ap_hints_of(emitted);
        if (hints->role == AP_MAIN_BODY && hints->vectorised && emitted->path_count > 1 &&
            emitted->source_iterations)
            return cycles + fmax(emitted->range.slowest / emitted->source_iterations -
                                     loop->parts.core - loop->parts.memory,
                                 0);
    }
    return cycles;
}

static double mitigation_for(const cli_build *build, const ap_source_loop_result *loop)
{
    double cycles = 0;
    AP_EACH (copy, loop->copies) {
        const ap_loop_result *emitted = &build->loops[*copy].result;
        if (ap_hints_of(emitted)->role == AP_MAIN_BODY)
            cycles = fmax(cycles, (emitted->mitigated_gathers - emitted->cycles) /
                                      AP_MAX(emitted->source_iterations, 1U));
    }
    return cycles;
}

static void add_to_instance(const cli_build *build, cli_nest_instance *instance,
                            const ap_source_loop_result *loop, uint32_t line, double iterations,
                            bool is_top)
{
    if (is_top) {
        instance->entries += iterations / loop->assumed_trips;
        instance->outermost_loops++;
        size_t levels = loop->by_level.count;
        instance->cycles += iterations * loop->expected.cycles;
        instance->memory_cycles += iterations * loop->parts.memory;
        instance->cycles_from_memory +=
            iterations * (levels ? loop->by_level.items[levels - 1].cycles : loop->expected.cycles);
    }
    if (loop->copies.count) {
        double caution = iterations * caution_for(build, loop);
        instance->cycles += caution;
        instance->cycles_from_memory += caution;
        instance->mitigation += iterations * mitigation_for(build, loop);
        double cycles = iterations * loop->expected.cycles + caution;
        instance->leaf_cycles += cycles;
        *AP_ADD(build->arena, instance->leaves) = (cli_leaf_work){line, iterations, cycles};
    }
    instance->guessed_trips += isnan(loop->trips) != 0;
    instance->callees += (unsigned)loop->callees.count;
    AP_EACH (callee, loop->callees) {
        instance->unknown_callees += !callee->known && callee->calls > 0;
        instance->calls_libmvec |= callee->name && strncmp(callee->name, "_ZGV", 4) == 0;
    }
}

static uint32_t nest_at(const cli_nests *nests, const char *path, uint32_t line)
{
    uint32_t found = AP_NONE;
    for (uint32_t n = 0; n < nests->count; n++) {
        const cli_nest *nest = &nests->items[n];
        /* A lambda's nest may lie within another. */
        if (line >= nest->first_line && line <= nest->last_line && !strcmp(path, nest->path) &&
            (found == AP_NONE || nest->first_line > nests->items[found].first_line))
            found = n;
    }
    return found;
}

/* One list for each nest. */
static cli_nest_instances *find_instances(const cli_nests *nests, const cli_trial *trial,
                                          const cli_build *build)
{
    ap_arena *arena = build->arena;
    cli_nest_instances *all = AP_NEW(arena, cli_nest_instances, nests->count);
    uint32_t *nest_of = AP_NEW(arena, uint32_t, build->costs.count);
    const double *iterations = count_iterations(build);
    for (size_t i = 0; i < build->costs.count; i++) {
        const ap_source_loop_result *loop = &build->costs.items[i];
        const char *path = path_of(build, loop);
        uint32_t line = cli_line_before_edits(trial, path, loop->position.line);
        uint32_t n = nest_of[i] = nest_at(nests, path, line);
        if (n == AP_NONE || !isfinite(iterations[i] * loop->expected.cycles))
            continue;
        cli_nest_instance *instance = instance_in(arena, &all[n], loop->symbol);
        /* Fortran places a loop with a simd directive at a line of its body. */
        instance->has_outermost |=
            line <= nests->items[n].first_line || nests->items[n].loop_lines.count == 1;
        add_to_instance(build, instance, loop, line, iterations[i],
                        loop->parent >= i || nest_of[loop->parent] != n);
    }
    return all;
}

static bool has_leaf_on(const cli_nest_instance *instance, uint32_t line)
{
    AP_EACH (leaf, instance->leaves)
        if (leaf->line == line)
            return true;
    return false;
}

/* Of the innermost loops that the other form has too. */
static double shared_iterations(const cli_nest_instance *own, const cli_nest_instance *other)
{
    double iterations = 0;
    AP_EACH (leaf, own->leaves)
        iterations += has_leaf_on(other, leaf->line) ? leaf->iterations : 0;
    return iterations;
}

static double iterations_on(const cli_nest_instance *instance, uint32_t line)
{
    double iterations = 0;
    AP_EACH (leaf, instance->leaves)
        iterations += leaf->line == line ? leaf->iterations : 0;
    return iterations;
}

/* Each innermost loop's trips are a guess of their own. `usual` is for one that is new. */
static double cycles_at_first_trips(const cli_nest_instance *before, double times,
                                    const cli_nest_instance *after, double usual)
{
    double cycles = 0;
    AP_EACH (leaf, after->leaves) {
        double ratio = times * iterations_on(before, leaf->line) / iterations_on(after, leaf->line);
        cycles += leaf->cycles * (isnormal(ratio) ? ratio : usual);
    }
    return cycles;
}

/*
 * Guessed trips may come out differently for two forms of one nest, which must not pass for a gain.
 * The trial then gets the first form's iterations and overhead, at its own cost of an iteration.
 */
static cli_nest_instance with_same_work(const cli_nest_instance *before, double times,
                                        cli_nest_instance after)
{
    double usual = times * shared_iterations(before, &after) / shared_iterations(&after, before);
    double ratio = cycles_at_first_trips(before, times, &after, usual) / after.leaf_cycles;
    if (!(before->guessed_trips || after.guessed_trips) || !(ratio > 1.25 || ratio < 0.8) ||
        !isnormal(ratio))
        return after;
    double cycles = ratio * after.leaf_cycles + fmax(before->cycles - before->leaf_cycles, 0);
    after.cycles_from_memory = cycles + ratio * (after.cycles_from_memory - after.cycles);
    after.cycles = cycles;
    after.mitigation *= ratio;
    return after;
}

/* How often a function reaches a nest is a guess too, which no remedy changes. */
static double more_entries(const cli_nest_instance *own, const cli_nest_instance *other)
{
    double times = other->entries / own->entries;
    return own->outermost_loops == 1 && other->outermost_loops == 1 && isnormal(times) ? times : 1;
}

static cli_nest_instance repeated(cli_nest_instance own, double times)
{
    own.cycles *= times;
    own.cycles_from_memory *= times;
    own.mitigation *= times;
    own.leaf_cycles *= times;
    return own;
}

/*
 * A loop of unknown trips that is unrolled completely becomes a row of exits. Their chances are
 * another guess than its trips were, so the two forms do not do the same work.
 */
static bool has_unrolled_a_guess(const cli_nest_instance *before, const cli_nest_instance *after)
{
    bool lost_a_leaf = false;
    AP_EACH (leaf, before->leaves)
        lost_a_leaf |= !has_leaf_on(after, leaf->line);
    return lost_a_leaf && after->guessed_trips < before->guessed_trips &&
           after->callees <= before->callees;
}

static cli_gain gain_between(const cli_nest_instances *before, const cli_nest_instances *after)
{
    cli_nest_instance old = {0}, new = {0};
    double least = INFINITY;
    bool brings_libmvec = false;
    AP_EACH (own, *before)
        AP_EACH (other, *after) {
            if (strcmp(own->symbol, other->symbol) != 0 || !other->has_outermost)
                continue;
            if (other->unknown_callees > own->unknown_callees || has_unrolled_a_guess(own, other))
                return (cli_gain){0};
            brings_libmvec |= other->calls_libmvec && !own->calls_libmvec;
            double times = more_entries(own, other);
            cli_nest_instance first = repeated(*own, times);
            cli_nest_instance same = with_same_work(&first, times, *other);
            old.cycles += first.cycles;
            old.cycles_from_memory += first.cycles_from_memory;
            new.cycles += same.cycles;
            new.cycles_from_memory += same.cycles_from_memory;
            least = fmin(least, first.cycles / same.cycles);
            least =
                fmin(least, (first.cycles + first.mitigation) / (same.cycles + same.mitigation));
        }
    if (!(new.cycles > 0 && new.cycles_from_memory > 0))
        return (cli_gain){0};
    return (cli_gain){old.cycles / new.cycles, old.cycles_from_memory / new.cycles_from_memory,
                      least, brings_libmvec};
}

void cli_measure_gains(const cli_nests *nests, const cli_trial *trial, cli_build *build,
                       cli_gain *gains)
{
    cli_nest_instances *instances = find_instances(nests, trial, build);
    cli_add_unrolled_instances(nests, trial, build, instances);
    for (size_t n = 0; n < nests->count; n++)
        gains[n] = gain_between(&nests->items[n].instances, &instances[n]);
}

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
    nest->last_line =
        AP_MAX(nest->last_line, ap_token_at(nest->source, outermost.body.end - 1)->line);
}

static bool is_worth_advice(const ap_loop_result *loop)
{
    const ap_loop_hints *hints = ap_hints_of(loop);
    return loop->status != AP_SKIPPED && hints->role == AP_MAIN_BODY && !hints->cold &&
           !hints->in_system_header && !hints->unrepresentative && !hints->optimised_for_size &&
           !(hints->causes && hints->causes->is_short);
}

/* A copy that is not inlined has the names of the loop's own text, and assumes no arguments. */
static int generality(const ap_loop_result *loop)
{
    const ap_loop_hints *hints = ap_hints_of(loop);
    return hints->causes ? 1 + !hints->inlining.count : 0;
}

static void add_leaf(ap_arena *arena, cli_nest *nest, const ap_loop_result *loop,
                     const ap_source_loop_result *cost, double cycles, const ap_machine *machine)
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
    if (!leaf->heaviest ||
        (is_worth_advice(loop) && (cycles > leaf->cycles || !is_worth_advice(leaf->heaviest))))
        leaf->heaviest = loop;
    if (!leaf->loop || generality(loop) > generality(leaf->loop)) {
        leaf->loop = loop;
        leaf->cost = cost;
    }
    nest->overlaps |= causes && causes->overlaps;
    leaf->cycles += cycles;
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

static double cycles_of_nest(const cli_nest *nest)
{
    double cycles = 0;
    AP_EACH (instance, nest->instances)
        cycles += instance->cycles;
    return cycles;
}

static void keep_weighty_leaves(cli_nest *nest)
{
    size_t kept = 0;
    AP_EACH (leaf, nest->leaves)
        if (is_worth_advice(leaf->heaviest) &&
            leaf->cycles >= LEAST_LEAF_SHARE * cycles_of_nest(nest))
            nest->leaves.items[kept++] = *leaf;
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
        ap_source_text *source = ap_load_source(arena, path, compile->language);
        if (source)
            source->is_c89 = compile->is_c89;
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
        const char *path = path_of(f->build, top);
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

/* Loops at one place, such as one that is inlined twice, share its samples by the model's cycles.
 */
static void share_out_time(finding_nests *f, const cli_hot_code *hot, const double *iterations)
{
    const ap_source_loops *costs = &f->build->costs;
    double *totals = AP_NEW(f->workshop->arena, double, hot->shares.count);
    for (size_t i = 0; i < costs->count; i++) {
        uint32_t place = place_of(hot, &costs->items[i]);
        double cycles = iterations[i] * costs->items[i].expected.cycles;
        if (place != AP_NONE && isfinite(cycles))
            totals[place] += cycles;
    }
    for (size_t i = 0; i < costs->count; i++) {
        const ap_source_loop_result *loop = &costs->items[i];
        uint32_t place = place_of(hot, loop);
        double cycles = loop->expected.cycles;
        if (place == AP_NONE || !isnormal(iterations[i] * cycles))
            continue;
        /* Where the profile does not tie a callee's samples to the loop, the model has to. */
        const cli_hot_share *at = &hot->shares.items[place];
        double share = at->under_calls > 0 || !loop->copies.count
                           ? at->own + at->under_calls
                           : at->own * cycles / fmax(cycles - loop->parts.calls, cycles / 20);
        nest_around(f, loop)->share += share * iterations[i] * cycles / totals[place];
    }
}

cli_nests cli_find_nests(const cli_workshop *workshop, const cli_build *build,
                         const ap_machine *machine, const cli_hot_code *hot)
{
    ap_arena *arena = workshop->arena;
    finding_nests f = {workshop, build, .by_place.arena = arena, .source_numbers.arena = arena};
    const double *iterations = count_iterations(build);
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
                add_leaf(arena, nest, &build->loops[*copy].result, loop,
                         iterations[i] * loop->expected.cycles, machine);
    }
    if (hot)
        share_out_time(&f, hot, iterations);
    const cli_nest_instances *instances = find_instances(&f.nests, &(cli_trial){0}, build);
    for (size_t n = 0; n < f.nests.count; n++) {
        cli_nest *nest = &f.nests.items[n];
        nest->instances = instances[n];
        nest->share = hot ? fmin(nest->share, 1) : NAN;
        keep_weighty_leaves(nest);
    }
    return f.nests;
}
