#include "project/gate/outcomes.h"

#include "command.h"
#include "project/gate/doubts.h"
#include "project/gate/reasons.h"
#include "project/gate/steps.h"
#include "support/demangle.h"

#include <math.h>

/* A new finding in a loop whose cost has risen by less is only another name for its limit. */
#define LEAST_RISE 1.05

typedef struct comparer {
    ap_arena *arena;
    const cli_baseline *sides[2];
    double allowed; /* the factor of the tolerance */
    bool trusts_model;
    cli_work_outcomes outcomes;
    ap_map listed; /* by loop and kind */
} comparer;

static bool is_cold(const cli_match *match)
{
    return cli_reference_of(match, CLI_NOW)->work->cold;
}

static const char *figures_in_words(ap_arena *arena, const cli_match *match, cli_change *change)
{
    const cli_node *before = cli_reference_of(match, CLI_BEFORE),
                   *now = cli_reference_of(match, CLI_NOW);
    double ratio = change->now / change->before, per = 1;
    const char *unit = "iteration";
    const char *holder = now->copy->inlined ? ap_demangle(arena, now->copy->symbol) : NULL;
    if (!match->is_pair) {
        per = cli_main_leaf(before).runs;
        before = cli_main_leaf(before).node;
        now = cli_main_leaf(now).node;
        unit = per != 1 ? "innermost iteration" : unit;
    }
    if (cli_step_ratio(before, now) != 1) {
        unit = cli_bytes_consumed(before) > 0 ? "byte" : "former iteration";
        per *= cli_bytes_consumed(before) > 0 ? cli_bytes_consumed(before) : 1;
    }
    change->before /= per;
    change->now /= per;
    return ap_format(arena, "%.2f to %.2f cycles per %s (%+.0f%%)%s%s", change->before, change->now,
                     unit, 100 * (ratio - 1), holder ? ", inlined in " : "", holder ? holder : "");
}

static const char *joined(ap_arena *arena, ap_strings reasons)
{
    ap_text text = {.arena = arena};
    AP_EACH (reason, reasons)
        ap_text_printf(&text, "%s%s", text.length ? "; " : "", *reason);
    return ap_text_string(&text);
}

static const char *reason_in_words(ap_arena *arena, const cli_match *match, bool is_slower)
{
    ap_strings reasons = cli_reasons_for(arena, match, is_slower).list;
    const cli_work *now = cli_reference_of(match, CLI_NOW)->work;
    if (reasons.count)
        return joined(arena, reasons);
    const char *plain =
        is_slower ? "its instructions take longer" : "its instructions take less time";
    return *now->limit ? ap_format(arena, "%s; it is now limited by %s", plain, now->limit) : plain;
}

/* Of a loop's copies, the one that has changed most speaks, and all their time counts. */
static void list(comparer *state, cli_change change)
{
    uintptr_t key[] = {(uintptr_t)change.loop, change.kind};
    uint32_t *number = ap_map_slot(&state->listed, key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)state->outcomes.changes.count;
        *AP_ADD(state->arena, state->outcomes.changes) = change;
        return;
    }
    cli_change *kept = &state->outcomes.changes.items[*number];
    double time_share = kept->time_share + change.time_share, effect = kept->effect + change.effect;
    if (change.status != kept->status
            ? change.status > kept->status
            : fabs(log(change.now / change.before)) > fabs(log(kept->now / kept->before)))
        *kept = change;
    kept->time_share = time_share;
    kept->effect = effect;
}

static void report(comparer *state, const cli_match *match, cli_change_kind kind, cli_costs costs,
                   const char *doubt, const char *condition)
{
    ap_arena *arena = state->arena;
    double ratio = cli_ratio_of(costs);
    double times[] = {state->sides[CLI_NOW]->is_timed ? 0 : cli_time_in(match->sides[CLI_BEFORE]),
                      cli_time_in(match->sides[CLI_NOW])};
    cli_change change = {
        .kind = kind,
        .loop = cli_reference_of(match, CLI_NOW)->loop,
        .before = costs.cycles[CLI_BEFORE],
        .now = costs.cycles[CLI_NOW],
        .status = kind == CLI_SLOWER && !is_cold(match) ? EXIT_REGRESSION : EXIT_FINE,
        .why = reason_in_words(arena, match, ratio > 1),
        .time_share = times[CLI_BEFORE] + times[CLI_NOW],
        .effect = doubt ? 0 : times[CLI_BEFORE] * (ratio - 1) + times[CLI_NOW] * (1 - 1 / ratio),
    };
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++)
        change.bodies[side] = cli_main_leaf(cli_reference_of(match, side)).node->work->body;
    change.detail = ap_format(arena, "%s%s", figures_in_words(arena, match, &change), condition);
    change.doubt = !doubt && kind == CLI_SLOWER && is_cold(match) ? "it is in cold code" : doubt;
    list(state, change);
}

static void mark(comparer *state, cli_side side, cli_nodes nodes, bool *marks)
{
    AP_EACH (node, nodes) {
        marks[(*node)->loop - state->sides[side]->loops] = true;
        mark(state, side, (*node)->inner, marks);
    }
}

static const char *doubt_about_rise(const comparer *state, const cli_match *match,
                                    const cli_span *span)
{
    const char *doubt = cli_doubt_about_rise(state->arena, match, span);
    if (doubt || state->trusts_model)
        return doubt;
    doubt = cli_doubt_about_model(state->arena, match, cli_ratio_of(span->plain), true);
    bool is_weighed = state->sides[CLI_BEFORE]->is_timed || state->sides[CLI_NOW]->is_timed;
    return doubt || is_weighed ? doubt : cli_doubt_about_weight(state->arena, match, span->plain);
}

static bool is_run(const cli_match *inner)
{
    return cli_has_both_sides(inner) && cli_runs(cli_reference_of(inner, CLI_NOW)) > 0;
}

typedef enum finding { NOTHING, DOUBTED, CERTAIN } finding;

/* It has risen by more than any loop in it. */
static bool outweighs_inner_loops(const cli_match *match, double factor)
{
    double most = 0;
    AP_EACH (inner, match->inner)
        if (is_run(inner))
            most = fmax(most, cli_ratio_of(cli_span_of(inner).plain));
    return factor > 1.1 * most;
}

/*
 * The innermost loop that is slower is named, even where a guess makes it a small part of its nest.
 * `is_offset`: a loop around it is no slower, so work may have moved into it.
 */
static finding find_slower(comparer *state, const cli_match *match, bool is_offset)
{
    cli_span span = cli_span_of(match);
    double factor = cli_ratio_of(span.least);
    bool is_judged = !cli_rests_on_callees(state->arena, match);
    const char *doubt = is_offset    ? "the loop around it may be no slower"
                        : factor > 1 ? doubt_about_rise(state, match, &span)
                                     : NULL;
    cli_costs if_short = cli_rise_if_short(match);
    if ((doubt || factor <= state->allowed) && is_judged && !is_offset && factor > 1 / LEAST_RISE &&
        if_short.cycles[CLI_NOW] > state->allowed * if_short.cycles[CLI_BEFORE] &&
        !cli_doubt_about_rise(state->arena, match, &(cli_span){.plain = if_short})) {
        report(state, match, CLI_SLOWER, if_short, NULL, " with short inner loops");
        return CERTAIN;
    }
    bool has_risen = is_judged && !doubt && factor > LEAST_RISE;
    bool is_slower = is_judged && factor > state->allowed;
    bool looks_within = is_slower && !doubt ? !outweighs_inner_loops(match, factor)
                                            : !is_judged || cli_rests_on_guesses(match);
    finding within = NOTHING;
    AP_EACH (inner, match->inner)
        if (looks_within && is_run(inner)) {
            finding found = find_slower(state, inner, is_offset || (factor <= 1 && is_judged));
            within = AP_MAX(within, found);
        }
    if (has_risen && !is_cold(match))
        mark(state, CLI_NOW, match->sides[CLI_NOW], state->outcomes.has_risen);
    if (!is_slower || within >= (doubt ? DOUBTED : CERTAIN))
        return within;
    report(state, match, doubt ? CLI_UNCERTAIN : CLI_SLOWER, span.plain, doubt, "");
    return doubt ? DOUBTED : CERTAIN;
}

/* A loop that is faster while its nest is not has only handed its work on. */
static bool find_faster(comparer *state, const cli_match *match)
{
    double factor = 1 / cli_ratio_of(cli_span_of(match).most);
    bool rests_on_callees = cli_rests_on_callees(state->arena, match), within = false;
    AP_EACH (inner, match->inner)
        if ((factor > 1 || rests_on_callees) && is_run(inner))
            within |= find_faster(state, inner);
    if (within || rests_on_callees || factor <= state->allowed ||
        cli_doubt_about_new_callee(state->arena, match) ||
        (!state->trusts_model && cli_doubt_about_model(state->arena, match, factor, false)))
        return within;
    report(state, match, CLI_FASTER,
           cli_cost_of_same_work(match, (cli_reading){CLI_REGULAR, CLI_BEFORE}), NULL, "");
    return true;
}

/* It is slower in some readings, and not in others. */
static void find_overlap(comparer *state, const cli_match *match)
{
    cli_span span = cli_span_of(match);
    const char *doubt = cli_doubt_about_new_callee(state->arena, match);
    if (!doubt && cli_ratio_of(span.most) > state->allowed &&
        !cli_rests_on_callees(state->arena, match))
        doubt = ap_format(state->arena, "%s, and may be as little as %+.0f%%",
                          cli_doubt_about_span(&span), 100 * (cli_ratio_of(span.least) - 1));
    if (doubt)
        report(state, match, CLI_UNCERTAIN, span.most, doubt, "");
}

static void judge_nest(comparer *state, const cli_match *match)
{
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++)
        mark(state, side, match->sides[side], state->outcomes.is_compared[side]);
    finding slower = find_slower(state, match, false);
    if (!find_faster(state, match) && slower == NOTHING)
        find_overlap(state, match);
}

cli_work_outcomes cli_compare_work(ap_arena *arena, const cli_baseline *before,
                                   const cli_baseline *now, cli_pairs pairs,
                                   const cli_gate_options *options)
{
    comparer state = {
        .arena = arena,
        .sides = {before, now},
        .allowed = 1 + options->tolerance / 100 + 1e-9,
        .trusts_model = options->trusts_model,
        .outcomes = {.is_compared = {AP_NEW(arena, bool, before->loop_count),
                                     AP_NEW(arena, bool, now->loop_count)},
                     .has_risen = AP_NEW(arena, bool, now->loop_count)},
        .listed.arena = arena,
    };
    uint32_t *identities = AP_NEW(arena, uint32_t, before->loop_count);
    for (uint32_t i = 0; i < before->loop_count; i++)
        identities[i] = pairs.now_of[i] == AP_NONE ? AP_NONE : i;
    cli_matches matches =
        cli_match_functions(arena, cli_functions_of(arena, before, identities),
                            cli_functions_of(arena, now, pairs.before_of), options->force);
    AP_EACH (match, matches)
        judge_nest(&state, match);
    return state.outcomes;
}
