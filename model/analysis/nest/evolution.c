/* Solves a cycle's variables for its counter, and finds the exit that counts its passes. */
#include "analysis/nest/scev.h"

#include <math.h>
#include <string.h>

enum { EXPANSION_LIMIT = 2 * AP_DEPTH_LIMIT, SPREADING_ROUNDS = 8 };

uint32_t ap_add_unknown(ap_scev *values, ap_unknown_kind kind, uint32_t cycle)
{
    bool moves = kind == AP_COUNTER || kind == AP_CARRIED || kind == AP_DRIFT;
    *AP_ADD(values->arena, values->unknowns) = (ap_unknown){
        .kind = kind,
        .cycle = cycle,
        .steady_below = moves ? cycle : ap_cycle_at_depth(values->forest, cycle, 0),
        .span = INFINITY,
        .variation.varies =
            kind == AP_COUNTER || kind == AP_DRIFT ? 1U << values->forest->cycles[cycle].depth : 0,
    };
    return (uint32_t)values->unknowns.count - 1;
}

void ap_add_sources(ap_scev *values, uint32_t unknown, const ap_linear *sources)
{
    ap_unknown *to = &values->unknowns.items[unknown];
    for (uint32_t i = 0; sources && i < sources->count; i++) {
        uint32_t source = (uint32_t)sources->terms[i].unknown;
        uint32_t moving =
            ap_common_cycle(values->forest, values->unknowns.items[source].steady_below, to->cycle);
        to->steady_below = AP_MAX(to->steady_below, moving);
        *AP_ADD(values->arena, to->sources) = source;
    }
}

double ap_passes_until(const ap_counted_exit *exit, int64_t start)
{
    unsigned at_first = start < 0 ? AP_IF_LESS : start ? AP_IF_GREATER : AP_IF_EQUAL;
    unsigned at_last = exit->step < 0 ? AP_IF_LESS : AP_IF_GREATER;
    double to_zero = -(double)start / (double)exit->step;
    if (exit->leaves_if & at_first)
        return 1;
    if (to_zero >= 0 && exit->leaves_if & AP_IF_EQUAL && to_zero == floor(to_zero))
        return to_zero + 1;
    return to_zero >= 0 && exit->leaves_if & at_last ? floor(to_zero) + 2 : NAN;
}

static double constant_passes(const ap_counted_exit *exit)
{
    double passes =
        exit->start && !exit->start->count ? ap_passes_until(exit, exit->start->constant) : NAN;
    return isnan(passes) ? INFINITY : passes;
}

static bool add_expanded(const ap_scev *values, ap_linear *sum, const ap_linear *value,
                         int64_t factor, uint32_t cycle, int *allowance);

/* After its cycle a counter stands at the number of passes before the last. */
static bool add_last_count(const ap_scev *values, ap_linear *sum, ap_term term, uint32_t cycle,
                           int *allowance)
{
    const ap_counted_exit *exit = &values->exits[values->unknowns.items[term.unknown].cycle];
    if (exit->has_rival)
        return ap_linear_add_term(sum, term.unknown, term.factor);
    double passes = constant_passes(exit);
    if (passes < 0x1p62) {
        sum->constant = ap_wrapping_multiply_add(sum->constant, term.factor, (int64_t)passes - 1);
        return true;
    }
    if (exit->start && exit->leaves_if == AP_IF_EQUAL && term.factor != INT64_MIN &&
        term.factor % exit->step == 0)
        return add_expanded(values, sum, exit->start, -term.factor / exit->step, cycle, allowance);
    return ap_linear_add_term(sum, term.unknown, term.factor);
}

static bool add_expanded(const ap_scev *values, ap_linear *sum, const ap_linear *value,
                         int64_t factor, uint32_t cycle, int *allowance)
{
    bool fits = --*allowance > 0;
    sum->constant = ap_wrapping_multiply_add(sum->constant, value->constant, factor);
    for (uint32_t i = 0; fits && i < value->count; i++) {
        ap_term term = {value->terms[i].unknown,
                        ap_wrapping_multiply_add(0, value->terms[i].factor, factor)};
        const ap_unknown *unknown = &values->unknowns.items[term.unknown];
        if (unknown->kind == AP_CARRIED && unknown->input)
            fits = add_expanded(values, sum, unknown->input, term.factor, cycle, allowance);
        else if (unknown->kind == AP_COUNTER &&
                 !ap_is_within(values->forest, cycle, unknown->cycle))
            fits = add_last_count(values, sum, term, cycle, allowance);
        else
            fits = ap_linear_add_term(sum, term.unknown, term.factor);
    }
    return fits;
}

ap_linear ap_expand(const ap_scev *values, const ap_linear *value, uint32_t cycle)
{
    ap_linear sum = {0};
    int allowance = EXPANSION_LIMIT;
    return add_expanded(values, &sum, value, 1, cycle, &allowance) ? sum : *value;
}

static bool is_steady(const ap_scev *values, const ap_linear *value, uint32_t cycle)
{
    for (uint32_t i = 0; i < value->count; i++)
        if (ap_is_within(values->forest,
                         values->unknowns.items[value->terms[i].unknown].steady_below, cycle))
            return false;
    return true;
}

static bool add_steps(ap_scev *values, ap_linear *sum, const ap_linear *step, uint32_t cycle)
{
    ap_linear counter = {.count = 1, .terms = {{values->counters[cycle], 1}}};
    if (!step->count)
        return ap_linear_add(sum, &counter, step->constant);
    bool is_even = is_steady(values, step, cycle);
    uint32_t steps = ap_add_unknown(values, is_even ? AP_MULTIPLIED : AP_DRIFT, cycle);
    ap_add_sources(values, steps, step);
    ap_add_sources(values, steps, &counter);
    return ap_linear_add_term(sum, steps, 1);
}

bool ap_solve_carried(ap_scev *values, uint32_t carried, const ap_linear *on_entry,
                      const ap_linear *at_latch, bool is_last_try)
{
    uint32_t cycle = values->unknowns.items[carried].cycle;
    ap_linear next = ap_expand(values, at_latch, cycle), rest = next, solution = *on_entry;
    int64_t own = ap_linear_factor(&next, carried),
            step = ap_linear_factor(&next, values->counters[cycle]);
    bool is_solved = false;
    if (own == 1) {
        ap_linear_add_term(&rest, carried, -1);
        is_solved = (is_last_try || is_steady(values, &rest, cycle)) &&
                    add_steps(values, &solution, &rest, cycle);
    } else if (!own) {
        /* It holds what the pass before has computed from the counter, or has set afresh. */
        ap_linear_add(&rest, &(ap_linear){.count = 1, .terms = {{values->counters[cycle], step}}},
                      -1);
        solution = next;
        solution.constant = ap_wrapping_multiply_add(solution.constant, step, -1);
        is_solved = is_steady(values, &rest, cycle);
    }
    ap_unknown *unknown = &values->unknowns.items[carried];
    if (is_solved) {
        unknown->input = ap_duplicate(values->arena, &solution, 1, sizeof solution);
        ap_add_sources(values, carried, &solution);
    } else if (is_last_try) {
        unknown->variation.varies = unknown->variation.irregular =
            1U << values->forest->cycles[cycle].depth;
        ap_add_sources(values, carried, on_entry);
        ap_add_sources(values, carried, &next);
    }
    return is_solved;
}

static bool count_by(ap_scev *values, uint32_t cycle, uint32_t node, ap_counted_exit *exit)
{
    const ap_cfg_node *from = &values->forest->cfg->nodes[node];
    const ap_test *test = &values->tests[node];
    if (!test->taken_if || from->falls_to == AP_NONE)
        return false;
    bool jumps_out =
        from->jumps_to == AP_NONE || !ap_holds_node(values->forest, cycle, from->jumps_to);
    if (!jumps_out && ap_holds_node(values->forest, cycle, from->falls_to))
        return false;
    ap_linear start = ap_expand(values, test->difference, cycle);
    int64_t step = ap_linear_factor(&start, values->counters[cycle]);
    ap_linear_add(&start, &(ap_linear){.count = 1, .terms = {{values->counters[cycle], step}}}, -1);
    if (!step || !is_steady(values, &start, cycle))
        return false;
    *exit =
        (ap_counted_exit){ap_duplicate(values->arena, &start, 1, sizeof start), step,
                          jumps_out ? test->taken_if : AP_IF_ANY ^ test->taken_if, false, INFINITY};
    /* An unsigned counter that goes down leaves where it wraps. */
    if (test->is_unsigned && step < 0 && !(exit->leaves_if & AP_IF_LESS))
        exit->start = NULL;
    return exit->start;
}

/* A way out that only reports an error does not count. */
static bool may_leave(const ap_forest *forest, uint32_t cycle, uint32_t node)
{
    const ap_integers *successors = &forest->cfg->nodes[node].successors;
    for (size_t i = 0; i < successors->count; i++)
        if (!ap_holds_node(forest, cycle, successors->items[i]) &&
            forest->cfg->nodes[successors->items[i]].successors.count)
            return true;
    return false;
}

/* No earlier member leads past it, or back to the header. */
static bool is_in_every_pass(const ap_forest *forest, uint32_t cycle, size_t member)
{
    enum { MOST_BEFORE = 32 };
    const ap_integers *members = &forest->cycles[cycle].members;
    if (member > MOST_BEFORE)
        return false;
    for (size_t m = 0; m < member; m++) {
        const ap_integers *next = &forest->cfg->nodes[members->items[m]].successors;
        if (forest->cycle_of[members->items[m]] != cycle)
            return false;
        for (size_t i = 0; i < next->count; i++) {
            bool is_on_way = !ap_holds_node(forest, cycle, next->items[i]);
            for (size_t later = m + 1; later <= member && !is_on_way; later++)
                is_on_way = members->items[later] == next->items[i];
            if (!is_on_way)
                return false;
        }
    }
    return true;
}

/* The last such exit, unless another comes sooner: earlier ones are mostly checks of bounds. */
void ap_find_counted_exit(ap_scev *values, uint32_t cycle)
{
    const ap_integers *members = &values->forest->cycles[cycle].members;
    ap_counted_exit *best = &values->exits[cycle], exit;
    size_t best_member = 0;
    double most = INFINITY;
    for (size_t m = 0; m < members->count; m++) {
        if (values->forest->cycle_of[members->items[m]] != cycle ||
            !count_by(values, cycle, members->items[m], &exit))
            continue;
        if (constant_passes(best) < most && is_in_every_pass(values->forest, cycle, best_member))
            most = constant_passes(best);
        if (!(constant_passes(best) < constant_passes(&exit) && !exit.start->count)) {
            *best = exit;
            best_member = m;
        }
    }
    best->most_passes = most;
    best->has_rival = most < constant_passes(best);
    for (size_t m = 0; best->start && m < members->count; m++)
        if (values->forest->cycle_of[members->items[m]] == cycle &&
            may_leave(values->forest, cycle, members->items[m]) &&
            !count_by(values, cycle, members->items[m], &exit))
            best->has_rival = true;
}

static bool take_over_variation(const ap_scev *values, ap_unknown *to)
{
    ap_variation before = to->variation, *now = &to->variation;
    AP_EACH (source, to->sources)
        ap_add_variation(now, values->forest, &values->unknowns.items[*source], to->cycle);
    if (to->kind == AP_LOADED)
        now->on_data = now->varies;
    return memcmp(now, &before, sizeof before) != 0;
}

void ap_spread_variation(ap_scev *values, size_t first_unknown)
{
    bool changed = true;
    for (int round = 0; changed && round < SPREADING_ROUNDS; round++) {
        changed = false;
        for (size_t u = first_unknown; u < values->unknowns.count; u++)
            changed |= take_over_variation(values, &values->unknowns.items[u]);
    }
}
