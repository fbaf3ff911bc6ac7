/* The passes of a cycle for each entry: from its own exit, the compiler, the user or a guess. */
#include "analysis/nest/nest.h"

#include <math.h>

/* An exit that is less likely handles errors. */
#define NEGLIGIBLE_EXIT 0.005

/* The exit of a masked vector loop is no sum, but it counts all the same. */
static bool is_irregular(const ap_nests *nests, uint32_t cycle, const ap_linear *test)
{
    const ap_loop_hints *hints = nests->loops[cycle].hints;
    ap_linear expanded = ap_expand(&nests->values, test, cycle);
    ap_slope slope = ap_slope_of(&nests->values, &expanded, cycle);
    ap_variation variation = ap_variation_of(&nests->values, &expanded, cycle);
    return variation.on_data >> nests->forest->cycles[cycle].depth & 1 ||
           ((slope.drifts || slope.scatters > 0) && !(hints && hints->vectorised));
}

static bool leaves_on_data(const ap_nests *nests, uint32_t cycle, uint32_t node)
{
    const ap_cfg *cfg = nests->forest->cfg;
    const ap_cfg_node *from = &cfg->nodes[node];
    const ap_linear *test = nests->values.tests[node].difference;
    const ap_origin *origin = cfg->listing->insns[ap_last_insn(from)].origin;
    for (size_t i = 0; test && i < from->successors.count; i++) {
        uint32_t to = from->successors.items[i];
        if (ap_holds_node(nests->forest, cycle, to) || ap_is_dead_end(cfg, to))
            continue;
        if (origin && origin->taken >= 0 &&
            (to == from->jumps_to ? origin->taken : 1 - origin->taken) < NEGLIGIBLE_EXIT)
            continue;
        return is_irregular(nests, cycle, test);
    }
    return false;
}

static bool has_exit_on_data(const ap_nests *nests, uint32_t cycle)
{
    const ap_forest *forest = nests->forest;
    /* The counter then steps in the inner cycle, and only looks irregular. */
    AP_EACH_CHILD (child, forest, cycle)
        if (ap_is_bypass(nests, child))
            return false;
    for (uint32_t c = cycle; c < forest->cycles[cycle].end; c++)
        for (size_t m = 0; m < forest->cycles[c].members.count; m++)
            if (leaves_on_data(nests, cycle, forest->cycles[c].members.items[m]))
                return true;
    return false;
}

/* The mean of the passes that the exit gives at each sample, where the loop is entered; or NAN. */
static double passes_by_exit(const ap_nests *nests, uint32_t cycle, const ap_samples *samples,
                             double *each)
{
    const ap_counted_exit *exit = &nests->values.exits[cycle];
    const ap_cycle *own = &nests->forest->cycles[cycle];
    ap_linear start = ap_expand(&nests->values, exit->start, own->parent);
    double sum = 0, weight = 0;
    for (size_t s = 0; s < AP_SAMPLE_COUNT; s++) {
        int64_t number;
        if (!ap_number_of(&nests->values, &start, own->parent, samples->counters[s], &number))
            return NAN;
        each[s] = ap_passes_until(exit, number);
        if (isnan(each[s]))
            each[s] = 0;
        sum += samples->weights[own->depth - 1][s] * each[s];
        weight += each[s] > 0 ? samples->weights[own->depth - 1][s] : 0;
    }
    return weight > 0 ? sum / weight : NAN;
}

/* Whether the count follows a counter whose own range is only assumed. */
static bool rests_on_assumption(const ap_nests *nests, uint32_t cycle, uint32_t depths)
{
    const ap_cycle *cycles = nests->forest->cycles;
    for (uint32_t c = cycles[cycle].parent; cycles[c].depth; c = cycles[c].parent)
        if (depths >> cycles[c].depth & 1 && !ap_knows_trips(&nests->loops[c]))
            return true;
    return false;
}

static double own_iterations(const ap_nests *nests, uint32_t cycle)
{
    return fmax(nests->loops[cycle].iterations /
                    nests->loops[nests->forest->cycles[cycle].parent].iterations,
                1);
}

static void assume_passes(ap_nests *nests, uint32_t cycle)
{
    ap_nest_loop *loop = &nests->loops[cycle];
    unsigned trips = nests->given_trips ? nests->given_trips : AP_ASSUMED_TRIPS;
    loop->passes = fmin(fmax(trips / own_iterations(nests, cycle), 1), loop->most_passes);
    loop->source = nests->given_trips ? AP_TRIPS_GIVEN : AP_TRIPS_ASSUMED;
    if (ap_role_of_copy(loop) == AP_REMAINDER)
        loop->passes =
            isinf(loop->most_passes) ? 2 : fmin(loop->passes, (loop->most_passes + 1) / 2);
}

/* By a run's counts, a profile or the callers; or 0. A remainder gets its part of the trips. */
static double observed_passes(const ap_nests *nests, uint32_t cycle)
{
    const ap_nest_loop *loop = &nests->loops[cycle];
    double trips = nests->evidence.counts ? nests->evidence.counts[cycle].trips : NAN;
    if (isnan(trips) && ap_has_profile(loop))
        return loop->hints->trip_count;
    if (isnan(trips) && nests->follows_callers && loop->hints && loop->hints->passed_trips)
        trips = loop->hints->passed_trips;
    if (isnan(trips))
        return 0;
    double passes = fmax(trips / own_iterations(nests, cycle), AP_NO_FULL_PASS);
    return ap_role_of_copy(loop) == AP_REMAINDER ? fmin(passes, loop->passes) : passes;
}

/* Irrational steps spread the samples evenly, at each depth in its own way. */
static void take_samples(ap_samples *samples, uint32_t depth, const double *passes)
{
    static const double steps[] = {0.6180339887, 0.4142135624, 0.7320508076, 0.2360679775,
                                   0.6457513111};
    for (size_t s = 0; s < AP_SAMPLE_COUNT; s++) {
        double place = 0.5 + (double)s * steps[(depth - 1) % AP_COUNT(steps)];
        samples->counters[s][depth] = floor((place - floor(place)) * passes[s]);
        samples->weights[depth][s] = samples->weights[depth - 1][s] * passes[s];
    }
}

void ap_count_passes(ap_nests *nests, uint32_t cycle, ap_samples *samples)
{
    ap_nest_loop *loop = &nests->loops[cycle];
    const ap_cycle *own = &nests->forest->cycles[cycle];
    const ap_loop_hints *hints = loop->hints;
    const ap_linear *start = nests->values.exits[cycle].start;
    if (!own->depth) {
        for (size_t s = 0; s < AP_SAMPLE_COUNT; s++)
            samples->weights[0][s] = 1;
        loop->passes = loop->most_passes = 1;
        loop->source = AP_TRIPS_COUNTED;
        return;
    }
    double each[AP_SAMPLE_COUNT] = {0};
    double counted = start ? passes_by_exit(nests, cycle, samples, each) : NAN;
    ap_linear expanded = start ? ap_expand(&nests->values, start, own->parent) : (ap_linear){0};
    ap_variation variation = ap_variation_of(&nests->values, &expanded, own->parent);
    bool has_data_exit = has_exit_on_data(nests, cycle);
    loop->passes_vary = variation.varies;
    loop->ends_on_data = has_data_exit || variation.on_data;
    loop->most_passes =
        hints && hints->trip_limit && hints->trip_limit < 1e8 ? hints->trip_limit : INFINITY;
    loop->most_passes = fmin(loop->most_passes, nests->values.exits[cycle].most_passes);
    if (!isnan(counted)) {
        loop->passes = counted;
        loop->source = rests_on_assumption(nests, cycle, variation.varies) ? AP_TRIPS_ASSUMED
                                                                           : AP_TRIPS_COUNTED;
        if (!variation.varies)
            loop->most_passes = counted;
    } else {
        assume_passes(nests, cycle);
    }
    double observed = observed_passes(nests, cycle);
    if (observed > 0 && (has_data_exit || loop->source != AP_TRIPS_COUNTED)) {
        loop->passes = fmin(observed, nests->values.exits[cycle].most_passes);
        loop->source = AP_TRIPS_GIVEN;
    } else if (loop->ends_on_data && !(nests->given_trips && isnan(counted))) {
        loop->source = AP_TRIPS_GUESSED;
    }
    if (ap_is_bypass(nests, cycle)) {
        loop->passes = 1;
        loop->source = AP_TRIPS_GIVEN;
    }
    for (size_t s = 0; (isnan(counted) || loop->source == AP_TRIPS_GIVEN) && s < AP_SAMPLE_COUNT;
         s++)
        each[s] = loop->passes;
    take_samples(samples, own->depth, each);
}

void ap_guess_passes(ap_nests *nests, uint32_t cycle, ap_pass_outlook outlook)
{
    ap_nest_loop *loop = &nests->loops[cycle];
    /* It leaves before its inner loops, as the way round that holds a fallback does. */
    bool holds_loops = nests->forest->cycles[cycle].end > cycle + 1;
    if (holds_loops && nests->forest->cycles[cycle].depth && !outlook.enters_loop &&
        !(outlook.goes_on > 0))
        loop->passes = AP_NO_FULL_PASS;
    /* A second way round that is seldom taken does not get the trips of a loop of its own. */
    if (loop->source == AP_TRIPS_ASSUMED && !nests->values.exits[cycle].start &&
        outlook.enters_loop && outlook.goes_on < 0.5 && ap_is_part_of_parent(nests, cycle))
        loop->source = AP_TRIPS_GUESSED;
    if (loop->source != AP_TRIPS_GUESSED || !(outlook.goes_on < 1))
        return;
    loop->passes = outlook.goes_on > 0 || outlook.enters_loop
                       ? fmin(loop->passes, 1 / (1 - outlook.goes_on))
                       : AP_NO_FULL_PASS;
}
