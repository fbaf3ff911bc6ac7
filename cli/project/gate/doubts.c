#include "project/gate/doubts.h"

#include "project/gate/reasons.h"
#include "project/gate/steps.h"

#include <math.h>

/* A callee of unknown cost takes at least these cycles, and may hide a smaller factor than this. */
#define LEAST_CALL_CYCLES 4
#define FACTOR_BESIDE_CALLS 1.5

/*
 * The factors by which the model may be off between two versions of a loop: one with a single path,
 * and one whose paths, or whose inner loops' trips, are guessed.
 */
#define MODEL_ERROR 1.2
#define ERROR_OF_GUESSES 1.5

/* Ordinary commits add up to this factor to short loops that take little of the run. */
#define ORDINARY_GROWTH 1.75

/* Where data lies matters only if the walks have changed. Otherwise far data would excuse all. */
cli_span cli_span_of(const cli_match *match)
{
    bool walks_differ = cli_lone_stride(match, CLI_BEFORE) || cli_lone_stride(match, CLI_NOW);
    cli_span found = {0};
    for (cli_data data = CLI_REGULAR; data < (walks_differ ? CLI_DATA_KINDS : CLI_FAR); data++) {
        cli_costs kind = cli_cost_of_same_work(match, (cli_reading){data, CLI_NOW});
        cli_costs harsh = cli_cost_of_same_work(match, (cli_reading){data, CLI_BEFORE});
        if (data == CLI_REGULAR)
            found = (cli_span){kind, harsh, kind, data, data};
        if (cli_ratio_of(kind) < cli_ratio_of(found.least)) {
            found.least = kind;
            found.least_with = data;
        }
        if (cli_ratio_of(harsh) > cli_ratio_of(found.most)) {
            found.most = harsh;
            found.most_with = data;
        }
    }
    return found;
}

/* It counts as before, but over wider elements, which may well be fewer. */
static bool may_take_more_at_once(const cli_match *match, double ratio)
{
    return match->is_pair && !match->inner.count &&
           ratio * cli_step_ratio(match->sides[CLI_BEFORE].items[0],
                                  match->sides[CLI_NOW].items[0]) <
               0.6 * cli_byte_ratio(match->sides[CLI_BEFORE].items[0],
                                    match->sides[CLI_NOW].items[0]);
}

static bool rests_on_guesses(cli_nodes nodes)
{
    AP_EACH (node, nodes) {
        AP_EACH (inner, (*node)->inner)
            if (!(*inner)->work->knows_trips)
                return true;
        if ((*node)->work->at_random > 0 || rests_on_guesses((*node)->inner))
            return true;
    }
    return false;
}

bool cli_rests_on_guesses(const cli_match *match)
{
    return rests_on_guesses(match->sides[CLI_BEFORE]) || rests_on_guesses(match->sides[CLI_NOW]);
}

static double cycles_in_calls(cli_nodes nodes)
{
    double cycles = 0;
    AP_EACH (node, nodes)
        cycles += (*node)->work->in_calls;
    return cycles;
}

static double calls_of_loops(cli_nodes nodes)
{
    double count = 0;
    AP_EACH (node, nodes)
        AP_EACH (call, (*node)->work->calls)
            count += call->has_loops ? call->count : 0;
    return count;
}

static bool calls_loops(ap_arena *arena, cli_nodes nodes)
{
    return calls_of_loops(cli_all_nodes(arena, nodes)) > 0;
}

bool cli_rests_on_callees(ap_arena *arena, const cli_match *match)
{
    const cli_nodes *sides = match->sides;
    bool dominate = false;
    for (cli_side side = CLI_BEFORE; side <= CLI_NOW; side++) {
        double cycles = 0;
        AP_EACH (node, sides[side])
            cycles += (*node)->work->cycles;
        dominate |= cycles_in_calls(sides[side]) > 0.3 * cycles && calls_loops(arena, sides[side]);
    }
    return dominate && calls_loops(arena, sides[CLI_BEFORE]) &&
           calls_of_loops(sides[CLI_NOW]) < calls_of_loops(sides[CLI_BEFORE]) + 0.9;
}

static double known_calls(const cli_work *work)
{
    double count = 0;
    AP_EACH (call, work->calls)
        count += call->known ? call->count : 0;
    return count;
}

cli_costs cli_rise_if_short(const cli_match *match)
{
    const cli_node *before = match->sides[CLI_BEFORE].items[0],
                   *now = match->sides[CLI_NOW].items[0];
    if (!match->is_pair || !before->work->if_short || cli_step_ratio(before, now) != 1)
        return (cli_costs){0};
    bool has_gained = now->work->divisions >= before->work->divisions + 0.4 ||
                      known_calls(now->work) >= known_calls(before->work) + 0.9;
    return has_gained && now->work->if_short >= ERROR_OF_GUESSES * before->work->if_short
               ? (cli_costs){{before->work->if_short, now->work->if_short}}
               : (cli_costs){0};
}

const char *cli_doubt_about_model(ap_arena *arena, const cli_match *match, double factor,
                                  bool is_slower)
{
    if (cli_rests_on_guesses(match))
        return factor < ERROR_OF_GUESSES ? "how often its paths run is a guess" : NULL;
    return factor < MODEL_ERROR && !cli_reasons_for(arena, match, is_slower).is_firm
               ? "that is within the model's error"
               : NULL;
}

const char *cli_doubt_about_weight(ap_arena *arena, const cli_match *match, cli_costs costs)
{
    bool is_clear = !cli_rests_on_guesses(match) && cli_reasons_for(arena, match, true).is_firm &&
                    costs.cycles[CLI_NOW] >= costs.cycles[CLI_BEFORE] + 0.95;
    return is_clear || cli_ratio_of(costs) >= ORDINARY_GROWTH
               ? NULL
               : "only a profile can tell whether that matters";
}

const char *cli_doubt_about_new_callee(ap_arena *arena, const cli_match *match)
{
    const char *callee = cli_lone_unknown_call(arena, match, CLI_NOW);
    return callee
               ? ap_format(arena, "the cost of %s is not known", cli_callee_in_words(arena, callee))
               : NULL;
}

const char *cli_doubt_about_rise(ap_arena *arena, const cli_match *match, const cli_span *span)
{
    const char *callee = cli_lone_unknown_call(arena, match, CLI_BEFORE);
    if (callee)
        return ap_format(arena, "it called %s, whose cost is not known",
                         cli_callee_in_words(arena, callee));
    double calls = cli_unknown_calls(match->sides[CLI_BEFORE], &callee);
    double added = span->plain.cycles[CLI_NOW] - span->plain.cycles[CLI_BEFORE];
    if (calls > 0 && (added < LEAST_CALL_CYCLES * calls ||
                      (calls >= 0.5 && cli_ratio_of(span->plain) < FACTOR_BESIDE_CALLS)))
        return ap_format(arena, "it calls %s, whose cost is not known",
                         cli_callee_in_words(arena, callee));
    if (may_take_more_at_once(match, cli_ratio_of(span->plain)))
        return "its elements are wider, and there may be fewer of them";
    const cli_call *rare = cli_new_rare_call(arena, match);
    double in_calls =
        cycles_in_calls(match->sides[CLI_NOW]) - cycles_in_calls(match->sides[CLI_BEFORE]);
    if (rare && added - in_calls < (ERROR_OF_GUESSES - 1) * span->plain.cycles[CLI_BEFORE])
        return ap_format(arena, "it depends on how often it calls %s",
                         cli_callee_in_words(arena, rare->name));
    return NULL;
}

const char *cli_doubt_about_span(const cli_span *span)
{
    if (span->least_with == CLI_RANDOM || span->most_with == CLI_RANDOM)
        return "it depends on how well its branches are predicted";
    if (span->least_with == CLI_FAR || span->most_with == CLI_FAR)
        return "it depends on the size of its data";
    return "it depends on how often a loop runs";
}
