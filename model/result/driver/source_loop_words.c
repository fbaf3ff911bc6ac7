/* What a source loop calls and accesses, what its figure assumes, and why it is slow. */
#include "result/driver/source_loops.h"

#include "analysis/nest/trace.h"
#include "analysis/vector_width.h"
#include "isa/work.h"
#include "support/demangle.h"

#include <math.h>
#include <string.h>

typedef struct describer {
    ap_arena *arena;
    const ap_costing *costing;
    ap_pricing *pricing;
    ap_nests *nests;
    uint32_t cycle;
    ap_source_loop_result *loop;
    AP_LIST(double) callee_cycles; /* for each of the loop's callees */
    bool branches_on_results;
} describer;

static const char *keep(const describer *d, const char *text)
{
    return ap_copy_text(d->arena, text);
}

static void assume(describer *d, const char *sentence)
{
    AP_EACH (earlier, d->loop->assumptions)
        if (!strcmp(*earlier, sentence))
            return;
    *AP_ADD(d->arena, d->loop->assumptions) = sentence;
}

static void add_callee(describer *d, const ap_insn *insn, double frequency)
{
    ap_call call = frequency > 0 ? ap_cost_call(d->pricing, d->nests, insn) : (ap_call){0};
    const char *name = call.callee ? call.callee->name : NULL;
    bool known =
        call.callee ? call.running > 0 : ap_knows_callee(d->pricing, d->nests, insn, &name);
    name = ap_demangle(d->arena, name);
    double calls = frequency / d->nests->loops[d->cycle].iterations;
    double cycles = calls * (call.running + call.stalls);
    if (call.assumes_bytes && calls > 0)
        assume(d, ap_format(d->arena, "'%s' handles %d bytes.", name, AP_ASSUMED_BYTES));
    if (calls > 0 && ap_seen_callee(d->pricing->arena, d->nests, insn))
        assume(d, ap_format(d->arena, "An indirect call goes to '%s', by its samples.", name));
    if (!(calls > 0))
        assume(d, name ? ap_format(d->arena, "The unlikely call of '%s' does not happen.", name)
                       : "An unlikely indirect call does not happen.");
    for (size_t i = 0; i < d->callee_cycles.count; i++) {
        ap_callee_result *callee = &d->loop->callees.items[i];
        if (callee->name && name ? !strcmp(callee->name, name) : callee->name == name) {
            callee->calls += calls;
            d->callee_cycles.items[i] += cycles;
            return;
        }
    }
    *AP_ADD(d->arena, d->loop->callees) = (ap_callee_result){keep(d, name), known, calls};
    *AP_ADD(d->pricing->arena, d->callee_cycles) = cycles;
}

/* An outer loop that is vectorised has its vectors in its inner loops. */
static unsigned vector_bits_of(const describer *d)
{
    const ap_forest *forest = d->nests->forest;
    const ap_loop_hints *hints = d->nests->loops[d->cycle].hints;
    uint32_t end = hints && hints->vectorised ? forest->cycles[d->cycle].end : d->cycle + 1;
    ap_vector_use vectors = {0};
    for (uint32_t c = d->cycle; c < end; c++)
        for (size_t m = 0; m < forest->cycles[c].members.count; m++) {
            uint32_t node = forest->cycles[c].members.items[m];
            const ap_cfg_node *own = &forest->cfg->nodes[node];
            bool runs = forest->cycle_of[node] == c && d->nests->nodes[node].frequency > 0;
            for (uint32_t i = 0; runs && i < own->count; i++)
                ap_note_vector_use(&vectors, &forest->cfg->listing->insns[own->first + i]);
        }
    return ap_vector_bits_of(vectors, hints,
                             ap_scalable_bits(d->pricing->machine, &d->pricing->settings));
}

static void describe_blocks(describer *d)
{
    const ap_forest *forest = d->nests->forest;
    const ap_integers *members = &forest->cycles[d->cycle].members;
    double iterations = d->nests->loops[d->cycle].iterations;
    d->loop->if_short = ap_simulate_short_pass(d->pricing, d->nests, d->cycle) / iterations;
    d->loop->coin_toss = ap_coin_toss_of(d->pricing, d->nests, d->cycle) / iterations;
    d->loop->if_near = d->nests->loops[d->cycle].price->if_near / iterations;
    d->loop->missed_exit =
        ap_most_cycles_of_exit(d->pricing, d->nests, d->cycle) / fmax(d->loop->assumed_trips, 1);
    d->loop->transfers = ap_transfers_of(d->pricing, d->nests, d->cycle) / iterations;
    for (const uint32_t *node = members->items; node < members->items + members->count; node++) {
        if (forest->cycle_of[*node] != d->cycle)
            continue;
        const ap_member *member = &d->nests->nodes[*node];
        const ap_insn *insn = &forest->cfg->listing->insns[forest->cfg->nodes[*node].first];
        if (forest->cycles[d->cycle].end > d->cycle + 1)
            d->loop->around += member->frequency * forest->cfg->nodes[*node].count / iterations /
                               AP_MAX(d->pricing->machine->core.dispatch_width, 1U);
        d->branches_on_results |= member->on_results && member->frequency > 0;
        d->loop->searches |= member->is_search && member->frequency > 0;
        d->loop->may_be_random |= member->on_data && !member->is_record && member->frequency > 0;
        d->loop->branches_on_data |= member->on_data && member->frequency > 0;
        for (const ap_insn *end = insn + forest->cfg->nodes[*node].count; insn < end; insn++) {
            if (ap_is_call(d->nests, *node, insn))
                add_callee(d, insn, member->frequency);
            if (insn->form && ap_work_of(forest->cfg->listing->isa, insn) == AP_WORK_DIVISION)
                d->loop->divisions += member->frequency / iterations;
        }
    }
    d->loop->vector_bits = vector_bits_of(d);
}

static ap_access_result access_result(const ap_nests *nests, const ap_walk *walk,
                                      const ap_insn *insn)
{
    const ap_nest_loop *loop = &nests->loops[walk->cycle];
    const ap_cycle *cycle = &nests->forest->cycles[walk->cycle];
    const ap_access *access = insn->accesses;
    ap_slope slope = walk->slopes[cycle->depth];
    double iterations = fmax(loop->iterations / nests->loops[cycle->parent].iterations, 1);
    bool irregular = slope.drifts || slope.scatters > 0 || access->flags & AP_SCATTERED;
    double step = irregular ? NAN : slope.step / iterations;
    unsigned bytes = access->bytes / AP_MAX(access->pieces, 1);
    if (bytes > 8 && loop->hints && loop->hints->vectorised)
        bytes = fabs(step) >= 1 && fabs(step) <= 8
                    ? (unsigned)fabs(step)
                    : (unsigned)fmin(fmax(bytes / loop->iterations, 1), 8);
    return (ap_access_result){.expression = insn->origin ? insn->origin->memory : NULL,
                              .element_bytes = bytes,
                              .bytes = access->bytes / loop->iterations,
                              .step = step,
                              .irregular = irregular,
                              .stores = access->flags & AP_STORES};
}

static bool are_alike(const ap_access_result *a, const ap_access_result *b)
{
    return (a->expression && b->expression ? !strcmp(a->expression, b->expression)
                                           : a->expression == b->expression) &&
           a->stores == b->stores && a->irregular == b->irregular &&
           !(a->step < b->step || a->step > b->step);
}

static void list_accesses(describer *d)
{
    AP_EACH (walk, d->nests->loops[d->cycle].memory->walks) {
        size_t first = d->loop->accesses.count;
        AP_EACH (insn, walk->insns) {
            ap_access_result access = access_result(d->nests, walk, *insn);
            size_t i = access.expression ? 0 : first;
            while (i < d->loop->accesses.count && !are_alike(&d->loop->accesses.items[i], &access))
                i++;
            if (i < d->loop->accesses.count) {
                d->loop->accesses.items[i].bytes += access.bytes;
            } else {
                access.expression = keep(d, access.expression);
                *AP_ADD(d->arena, d->loop->accesses) = access;
            }
        }
    }
}

/* The walk, at any depth, whose misses take the longest. */
static const ap_walk *slowest_walk(const describer *d)
{
    const ap_cycle *cycles = d->nests->forest->cycles;
    const ap_walk *slowest = NULL;
    double most = 0;
    for (uint32_t c = d->cycle; c < cycles[d->cycle].end; c++) {
        double passes = 1;
        for (uint32_t inner = c; inner != d->cycle; inner = cycles[inner].parent)
            passes *= ap_passes_in_parent(&d->nests->loops[inner]);
        AP_EACH (walk, d->nests->loops[c].memory->walks) {
            double cycles_of_walk =
                passes * ap_cycles_of_traffic(&d->pricing->machine->chip, d->pricing->clock,
                                              &walk->traffic, 0);
            if (cycles_of_walk > most) {
                most = cycles_of_walk;
                slowest = walk;
            }
        }
    }
    return slowest;
}

static const char *streaming_cause(const describer *d, const ap_walk *walk)
{
    uint32_t top = ap_cycle_at_depth(d->nests->forest, d->cycle, 1);
    double kib = d->nests->loops[top].memory->run_bytes / 1024;
    ap_level source = AP_MEMORY;
    while (source > AP_L2 && walk->traffic.read[source] < walk->traffic.read[AP_L2] / 4)
        source--;
    return ap_format(d->arena, "its cache misses: its %s %s of data come from %s",
                     ap_with_commas(d->arena, round(kib < 10240 ? kib : kib / 1024)),
                     kib < 10240 ? "KiB" : "MiB", ap_level_names[source]);
}

static const char *name_of_access(const ap_insn *insn)
{
    return insn->origin && insn->origin->memory ? insn->origin->memory : insn->text;
}

static const char *name_of_walk(const ap_walk *walk)
{
    AP_EACH (insn, walk->insns)
        if ((*insn)->origin && (*insn)->origin->memory)
            return (*insn)->origin->memory;
    return walk->insns.items[0]->text;
}

static const char *memory_cause(const describer *d)
{
    const ap_walk *walk = slowest_walk(d);
    if (!walk)
        return "its cache misses";
    if (!(walk->traffic.scattered[AP_L2] + walk->traffic.awaited[AP_L2] > 0))
        return streaming_cause(d, walk);
    ap_access_result access = access_result(d->nests, walk, walk->insns.items[0]);
    const char *name = name_of_walk(walk);
    if (access.irregular)
        return ap_format(d->arena, "its cache misses: '%s' jumps about", name);
    double step = ap_leading_step(d->nests, walk);
    if (isnan(step))
        return ap_format(d->arena, "its cache misses: '%s' walks down a column", name);
    return ap_format(d->arena, "its cache misses: '%s' steps %s bytes%s", name,
                     ap_with_commas(d->arena, step),
                     walk->conflicts ? ", so that it uses few of the cache's sets" : "");
}

/* A demangled name has lost its clone's suffix already, and may have dots of its own. */
static const char *as_written(ap_arena *arena, const char *name)
{
    return !name || strpbrk(name, "<(") ? name : ap_copy_string(arena, name, ap_stem_length(name));
}

/* It names a second callee that takes a tenth as long as the first. */
static const char *calls_cause(const describer *d)
{
    const ap_callee_result *dearest[2] = {0};
    double cycles[2] = {0};
    for (size_t i = 0; i < d->callee_cycles.count; i++) {
        double own = d->callee_cycles.items[i];
        if (own > cycles[0]) {
            dearest[1] = dearest[0];
            cycles[1] = cycles[0];
            dearest[0] = &d->loop->callees.items[i];
            cycles[0] = own;
        } else if (own > cycles[1]) {
            dearest[1] = &d->loop->callees.items[i];
            cycles[1] = own;
        }
    }
    if (!dearest[0] || cycles[0] < d->loop->parts.calls / 10)
        return "the calls in its inner loops";
    return dearest[1] && cycles[1] > cycles[0] / 10
               ? ap_format(d->arena, "its calls of '%s' and '%s'",
                           as_written(d->arena, dearest[0]->name),
                           as_written(d->arena, dearest[1]->name))
               : ap_format(d->arena, "its call of '%s'", as_written(d->arena, dearest[0]->name));
}

static const char *cause_of(const describer *d)
{
    ap_cost_parts parts = d->loop->parts;
    if (ap_total_of(parts) < AP_WELL_ABOVE * parts.core)
        return NULL;
    if (parts.memory >= fmax(parts.calls, parts.branches))
        return memory_cause(d);
    if (parts.calls >= parts.branches)
        return calls_cause(d);
    return d->loop->branches_on_data ? "its mispredictions: it branches on loaded data"
                                     : "the mispredictions of its inner loops";
}

/* Compiled code without a line table has no lines. */
static const char *name_of_inner_loop(const describer *d, uint32_t child)
{
    ap_arena *arena = d->pricing->arena;
    const ap_loop_hints *hints = d->nests->loops[child].hints;
    ap_position place;
    if (hints) {
        place = hints->position;
    } else {
        ap_loop own = ap_own_blocks(arena, d->nests->forest, child);
        place = ap_place_of_loop(&d->costing->code->listing, d->costing->job->name, &own);
    }
    return place.line ? ap_format(arena, "The loop at %s",
                                  ap_name_line(arena, place, d->loop->position.file))
                      : "An inner loop";
}

static void assume_of_inner_loop(describer *d, uint32_t child)
{
    const ap_nest_loop *inner = &d->nests->loops[child];
    if ((inner->hints && inner->hints->role != AP_MAIN_BODY) ||
        ap_is_part_of_parent(d->nests, child))
        return;
    double trips =
        inner->passes * fmax(inner->iterations / d->nests->loops[d->cycle].iterations, 1);
    if (ap_passes_in_parent(inner) <= AP_NO_FULL_PASS)
        assume(d, ap_format(d->arena, "%s is not entered.", name_of_inner_loop(d, child)));
    else if (!ap_knows_trips(inner))
        assume(d, ap_format(d->arena,
                            inner->source == AP_TRIPS_SAMPLED
                                ? "%s runs about %.0f times, by its samples."
                                : "%s runs %.0f times.",
                            name_of_inner_loop(d, child), trips));
}

static void list_assumptions(describer *d)
{
    const ap_nest_loop *own = &d->nests->loops[d->cycle];
    const char *unknown = ap_demangle_text(d->arena, own->price->unknown);
    if (unknown) {
        d->loop->uncounted = own->price->lacks_instruction ? ap_format(d->arena, "'%.80s'", unknown)
                             : *unknown ? ap_format(d->arena, "the call of '%.200s'", unknown)
                                        : "an indirect call";
        assume(d, ap_format(d->arena, "The time of %s is not known, and not counted.",
                            d->loop->uncounted));
    }
    if (own->hints && !own->hints->source_iterations)
        assume(d, "A pass of the emitted loop is one iteration.");
    AP_EACH_CHILD (child, d->nests->forest, d->cycle)
        assume_of_inner_loop(d, child);
    if (d->loop->branches_on_data)
        assume(
            d,
            "Its branches on loaded data are mostly predicted; the range goes up to a coin toss.");
    if (d->branches_on_results)
        assume(d, "Its branches on values that it carries are predicted; the range goes up to a "
                  "coin toss.");
    if (d->loop->if_near > 0)
        assume(d, ap_format(d->arena,
                            "'%s' loads nothing that the last iterations have stored; the range "
                            "goes up to such a chain.",
                            name_of_access(own->memory->near_load)));
    if (own->memory->has_open_size)
        assume(d, "Data of unknown size is in L1, or in L2 where it is walked by long columns.");
}

void ap_describe_stalled_load(ap_arena *arena, const ap_stalled_load *load,
                              ap_source_loop_result *loop)
{
    if (!load->insn || (loop->stalled_load && loop->stalled_load->samples >= load->samples))
        return;
    const ap_origin *origin = load->insn->origin;
    const char *name = name_of_access(load->insn);
    bool is_here = origin && origin->file && loop->position.file &&
                   strcmp(origin->file, loop->position.file) == 0;
    loop->stalled_load = AP_NEW(arena, ap_stalled_load_result, 1);
    *loop->stalled_load = (ap_stalled_load_result){ap_copy_text(arena, name),
                                                   is_here ? origin->line : 0, load->samples};
}

void ap_describe_source_loop(ap_arena *arena, ap_costing *costing, uint32_t cycle,
                             ap_source_loop_result *loop)
{
    describer d = {arena, costing, &costing->pricing, costing->nests, cycle, .loop = loop};
    describe_blocks(&d);
    list_accesses(&d);
    loop->has_near_load = d.nests->loops[cycle].memory->needs_distance;
    list_assumptions(&d);
    loop->cause = cause_of(&d);
}
