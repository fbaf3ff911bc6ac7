#include "project/advice/gains.h"

#include "project/advice/weighted.h"

#include <math.h>
#include <string.h>

static bool has_loop_on(const cli_nest_instance *instance, uint32_t line)
{
    AP_EACH (loop, instance->loops)
        if (loop->line == line)
            return true;
    return false;
}

/* Fortran places a loop with a simd directive at a line of its body. */
static uint32_t line_in_first_form(const cli_nest_instance *before, const cli_nest_instance *after,
                                   const cli_loop_work *own)
{
    uint32_t line = 0;
    AP_EACH (loop, before->loops)
        if (loop->line <= own->line && loop->line_around == own->line_around)
            line = AP_MAX(line, loop->line);
    return line && !has_loop_on(after, line) && !has_loop_on(before, own->line) ? line : own->line;
}

static cli_nest_instance with_first_lines(ap_arena *arena, const cli_nest_instance *before,
                                          const cli_nest_instance *after)
{
    cli_nest_instance placed = *after;
    placed.loops.items =
        ap_duplicate(arena, after->loops.items, after->loops.count, sizeof(cli_loop_work));
    AP_EACH (loop, placed.loops)
        loop->line = line_in_first_form(before, after, loop);
    return placed;
}

static bool has_leaf_on(const cli_nest_instance *instance, uint32_t line)
{
    AP_EACH (loop, instance->loops)
        if (loop->is_leaf && loop->line == line)
            return true;
    return false;
}

static double iterations_of_twins(const cli_nest_instance *instance, const cli_loop_work *of)
{
    double iterations = 0;
    AP_EACH (loop, instance->loops)
        iterations += cli_are_twins(loop, of) ? loop->iterations : 0;
    return iterations;
}

static double ratio_of_busiest_twins(const cli_nest_instance *before,
                                     const cli_nest_instance *after)
{
    double most = 0, ratio = NAN;
    AP_EACH (loop, after->loops) {
        double twins = iterations_of_twins(before, loop);
        if (twins > most) {
            most = twins;
            ratio = twins / iterations_of_twins(after, loop);
        }
    }
    return ratio;
}

/* Over the trial's innermost loops that the first form has too, at any depth. */
static double ratio_of_iterations(const cli_nest_instance *before, const cli_nest_instance *after)
{
    double first = 0, second = 0;
    AP_EACH (loop, after->loops) {
        double twins = iterations_of_twins(before, loop);
        if (!(loop->is_leaf && twins > 0 && loop->iterations > 0))
            continue;
        first += twins * loop->iterations / iterations_of_twins(after, loop);
        second += loop->iterations;
    }
    return second > 0 ? first / second : ratio_of_busiest_twins(before, after);
}

/* Each innermost loop's trips are a guess of their own. One that is new goes with the others. */
static double leaf_cycles_at_first_trips(const cli_nest_instance *before,
                                         const cli_nest_instance *after)
{
    double cycles = 0, usual = ratio_of_iterations(before, after);
    AP_EACH (loop, after->loops) {
        double ratio = iterations_of_twins(before, loop) / iterations_of_twins(after, loop);
        if (loop->is_leaf)
            cycles += loop->times.cycles * (isnormal(ratio) ? ratio : usual);
    }
    return cycles;
}

/*
 * Trips may come out differently for two forms of one nest, which must not pass for a gain. The
 * trial then gets the iterations and overhead of the first form, run so many `times`, at its own
 * cost of an iteration.
 */
static cli_times at_same_work(const cli_nest_instance *before, double times,
                              const cli_nest_instance *after)
{
    double in_leaves = times * leaf_cycles_at_first_trips(before, after);
    double ratio = in_leaves / after->leaf_cycles;
    if (!(ratio > 1.25 || ratio < 0.8) || !isnormal(ratio))
        return after->times;
    double cycles = in_leaves + times * fmax(before->times.cycles - before->leaf_cycles, 0);
    return (cli_times){cycles, cycles + ratio * (after->times.from_memory - after->times.cycles),
                       ratio * after->times.mitigation};
}

/*
 * How often a function reaches a nest is a guess too, which no remedy changes. Where one copy of
 * the outer loop leads into another, it has more entries but no more work.
 */
static double more_entries(const cli_nest_instance *own, const cli_nest_instance *other)
{
    double times = other->entries / own->entries;
    if (own->outermost_loops != 1 || other->outermost_loops != 1 || !isnormal(times))
        return 1;
    double more_work = 1 / ratio_of_iterations(own, other);
    return isnormal(more_work) ? fmin(fmax(more_work, fmin(times, 1)), fmax(times, 1)) : times;
}

static cli_times scaled(cli_times own, double factor)
{
    cli_times product = {0};
    cli_add_times(&product, own, factor);
    return product;
}

/* A short nest gains no more than a call of its function, which has what lies around the loops. */
static cli_times held_to_gain_of_call(cli_times before, cli_times after, double gain)
{
    after.cycles = fmax(after.cycles, before.cycles / gain);
    after.from_memory = fmax(after.from_memory, after.cycles);
    return after;
}

/*
 * A loop of unknown trips that is unrolled completely becomes a row of exits. Their chances are
 * another guess than its trips were, so the two forms do not do the same work.
 */
static bool has_unrolled_a_guess(const cli_nest_instance *before, const cli_nest_instance *after)
{
    bool lost_a_leaf = false;
    AP_EACH (loop, before->loops)
        lost_a_leaf |= loop->is_leaf && !has_leaf_on(after, loop->line);
    return lost_a_leaf && after->open_trips < before->open_trips &&
           after->callees <= before->callees;
}

static bool has_loop_in(const cli_nest_instance *instance, uint32_t line, uint32_t line_around)
{
    AP_EACH (loop, instance->loops)
        if (loop->line == line && loop->line_around == line_around)
            return true;
    return false;
}

/* Where two loops share their first block, the inner one can pass for the outer. */
static bool has_inverted_loops(const cli_nest_instance *before, const cli_nest_instance *after)
{
    AP_EACH (loop, before->loops)
        if (has_loop_in(after, loop->line_around, loop->line) &&
            !has_loop_in(before, loop->line_around, loop->line))
            return true;
    return false;
}

/*
 * Where samples give the loops that get faster less weight than the model does, the gain cannot be
 * higher. If it seems so, the weighting has missed a new cost around them.
 */
static bool overstates(const cli_weighted *weighted, double modelled_gain)
{
    return weighted->sped_before > 0 && weighted->sped_before <= weighted->sped_by_model &&
           weighted->before.cycles / weighted->after.cycles > modelled_gain;
}

cli_gain cli_gain_between(ap_arena *arena, const cli_nest_instances *before,
                          const cli_nest_instances *after)
{
    cli_times old = {0}, new = {0};
    double least = INFINITY, sped_before = 0, sped_after = 0;
    bool brings_libmvec = false;
    AP_EACH (own, *before)
        AP_EACH (trial, *after) {
            if (strcmp(own->symbol, trial->symbol) != 0 || !trial->has_outermost)
                continue;
            const cli_nest_instance placed = with_first_lines(arena, own, trial), *other = &placed;
            if (other->unknown_callees > own->unknown_callees || has_unrolled_a_guess(own, other) ||
                has_inverted_loops(own, other))
                return (cli_gain){0};
            brings_libmvec |= other->calls_libmvec && !own->calls_libmvec;
            double times = more_entries(own, other);
            cli_times first = scaled(own->times, times), same = at_same_work(own, times, other);
            cli_weighted weighted;
            if (cli_weigh_by_samples(own, other, &weighted)) {
                sped_before += own->share * weighted.sped_before;
                sped_after += own->share * weighted.sped_after;
                if (weighted.differs_from_model &&
                    !overstates(&weighted, first.cycles / same.cycles)) {
                    same = scaled(weighted.after, first.cycles);
                    first = scaled(weighted.before, first.cycles);
                }
            }
            if (own->call_cycles > 0 && other->call_cycles > 0)
                same = held_to_gain_of_call(first, same, own->call_cycles / other->call_cycles);
            cli_add_times(&old, first, 1);
            cli_add_times(&new, same, 1);
            least = fmin(least, first.cycles / same.cycles);
            least =
                fmin(least, (first.cycles + first.mitigation) / (same.cycles + same.mitigation));
        }
    if (!(new.cycles > 0 && new.from_memory > 0))
        return (cli_gain){0};
    return (cli_gain){old.cycles / new.cycles,
                      old.from_memory / new.from_memory,
                      sped_after > 0 ? sped_before / sped_after : 0,
                      sped_before - sped_after,
                      least,
                      brings_libmvec};
}
