/* Pairs the loops, has their work compared, and gives each change its exit status. */
#include "project/gate/verdict.h"

#include "command.h"
#include "project/gate/absences.h"
#include "project/gate/innermost.h"
#include "project/gate/outcomes.h"
#include "rules/rules.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct judge {
    ap_arena *arena;
    cli_gate_options options;
    cli_absences absences;
    cli_work_outcomes work;
    cli_verdict verdict;
} judge;

static void note(judge *state, cli_change change)
{
    bool is_gap = change.kind == CLI_MISSING || change.kind == CLI_NOT_ANALYSED;
    if (is_gap && !(change.kind == CLI_MISSING && state->options.allow_missing))
        change.status = EXIT_BAD_INPUT;
    *AP_ADD(state->arena, state->verdict.changes) = change;
}

/* A loop over its budget fails, whatever else has happened. */
static void note_rules(judge *state, cli_change_kind kind, const cli_tracked_loop *loop,
                       uint32_t rules, bool fails)
{
    for (unsigned i = 0; ap_rules[i]; i++) {
        bool failing = kind == CLI_NEW_FINDING && (fails || ap_rules[i]->traits & AP_RULE_IS_ERROR);
        if (rules >> i & 1)
            note(state, (cli_change){kind, loop, ap_rules[i]->name,
                                     .status = failing ? EXIT_REGRESSION : EXIT_FINE});
    }
}

static const char *cpu_only_in(ap_arena *arena, const cli_tracked_loop *loop,
                               const cli_tracked_loop *other)
{
    ap_map cpus = {.arena = arena};
    for (size_t i = 0; i < other->copy_count; i++)
        *ap_map_slot(&cpus, other->copies[i].cpu, strlen(other->copies[i].cpu)) = 0;
    for (size_t i = 0; i < loop->copy_count; i++)
        if (ap_map_get(&cpus, loop->copies[i].cpu, strlen(loop->copies[i].cpu)) == AP_NONE)
            return loop->copies[i].cpu;
    return NULL;
}

static const char *unknown_instruction(const cli_tracked_loop *loop)
{
    for (size_t i = 0; i < loop->copy_count; i++)
        if (loop->copies[i].work && *loop->copies[i].work->unknown)
            return loop->copies[i].work->unknown;
    return NULL;
}

static cli_innermost_outcome judge_innermost(judge *state, const cli_tracked_loop *before,
                                             const cli_tracked_loop *now)
{
    cli_innermost_outcome found =
        cli_compare_innermost(state->arena, before, now, state->options.tolerance);
    const cli_copy *const *pair = found.slower[0] ? found.slower : found.faster;
    if (pair[0])
        note(state, (cli_change){found.slower[0] ? CLI_SLOWER : CLI_FASTER, now,
                                 cli_innermost_in_words(state->arena, pair), pair[0]->cycles,
                                 pair[1]->cycles,
                                 .status = found.slower[0] ? EXIT_REGRESSION : EXIT_FINE});
    if (!found.unanalysed && cli_has_work(before) && !cli_has_figure(now))
        found.unanalysed = ap_format(state->arena, "now skipped: %s", now->copies[0].reason);
    return found;
}

static void judge_pair(judge *state, const cli_tracked_loop *before, size_t index)
{
    ap_arena *arena = state->arena;
    const cli_tracked_loop *now = &state->verdict.now.loops[index];
    const char *lost = cli_lost_unit(&state->absences, before, now), *unanalysed = NULL;
    const char *other_cpu = state->options.force ? NULL : cpu_only_in(arena, before, now);
    bool has_risen = state->work.has_risen[index];
    state->verdict.compared += cli_has_figure(before);
    state->verdict.is_guarded[index] = cli_has_figure(before) && cli_has_figure(now);
    if (lost)
        note(state, (cli_change){CLI_MISSING, now, .detail = lost});
    if (other_cpu) {
        const char *detail = ap_format(arena, "analysed for %s; the baseline is for %s",
                                       now->copies[0].cpu, other_cpu);
        note(state, (cli_change){CLI_OTHER_CPU, now, detail, .status = EXIT_INCOMPARABLE});
        return;
    }
    if (!cli_has_work(before) || !cli_has_work(now)) {
        cli_innermost_outcome found = judge_innermost(state, before, now);
        unanalysed = found.unanalysed;
        /* A speed-up often brings the next limit to light. */
        has_risen = cli_has_figure(before) && !found.faster[0];
    } else if (unknown_instruction(now) && !unknown_instruction(before)) {
        unanalysed = ap_format(arena, "now partial: the time of '%s' is not known",
                               unknown_instruction(now));
    }
    if (unanalysed)
        note(state, (cli_change){CLI_NOT_ANALYSED, now, .detail = unanalysed});
    else
        note_rules(state, CLI_FIXED, now, before->rules & ~now->rules, false);
    note_rules(state, CLI_NEW_FINDING, now, now->rules & ~before->rules,
               state->options.strict || (has_risen && !state->verdict.is_weighed));
}

static void judge_new(judge *state, size_t index)
{
    const cli_tracked_loop *loop = &state->verdict.now.loops[index];
    const cli_copy *copy = &loop->copies[0];
    bool is_compared = state->work.is_compared[CLI_NOW][index];
    double cycles = copy->work ? copy->work->cycles : copy->cycles;
    const char *detail = !copy->work && copy->status != AP_OK
                             ? copy->reason
                             : ap_format(state->arena, "%.2f cycles per %s%s", cycles,
                                         copy->per_pass ? "pass" : "iteration",
                                         is_compared ? "; compared as a part of other loops" : "");
    state->verdict.compared += is_compared;
    state->verdict.is_guarded[index] = is_compared;
    note(state, (cli_change){CLI_NEW_LOOP, loop, detail, .now = cycles});
    note_rules(state, CLI_NEW_FINDING, loop, loop->rules, state->options.strict);
}

/* "GCC 12.2.0, model 2" */
static bool are_same_tool(const char *a, const char *b, bool any_compiler)
{
    if (any_compiler && strrchr(a, ',') && strrchr(b, ','))
        return strcmp(strrchr(a, ','), strrchr(b, ',')) == 0;
    return strcmp(a, b) == 0;
}

static const char *other_tool(ap_arena *arena, const cli_baseline *before, const cli_baseline *now,
                              bool any_compiler)
{
    for (size_t i = 0; i < now->tool_count; i++) {
        size_t j = 0;
        while (j < before->tool_count &&
               !are_same_tool(before->tools[j], now->tools[i], any_compiler))
            j++;
        if (j < before->tool_count)
            continue;
        return any_compiler
                   ? ap_format(arena,
                               "one build holds only the figures of %s, and the other is by %s; "
                               "build both with record=debug, or compare anyway with --force",
                               before->tools[0], now->tools[i])
                   : ap_format(arena,
                               "the baseline was made by %s, and this build by %s; make a new "
                               "baseline, or compare anyway with --force",
                               before->tools[0], now->tools[i]);
    }
    return NULL;
}

/* With a profile, slower loops fail together: where the whole run takes too much longer. */
static void weigh(cli_verdict *verdict, double total_tolerance)
{
    AP_EACH (change, verdict->changes)
        verdict->effect += change->effect;
    /* Shares of the new run become a change of the old one. */
    if (verdict->now.is_timed && verdict->effect < 1)
        verdict->effect /= 1 - verdict->effect;
    AP_EACH (change, verdict->changes)
        if (change->kind == CLI_SLOWER && change->why) {
            change->doubt = !(change->effect > 0) ? "it takes no time in this run"
                            : 100 * verdict->effect <= total_tolerance
                                ? "the whole run stays within its tolerance"
                                : NULL;
            change->status = change->doubt ? EXIT_FINE : EXIT_REGRESSION;
        }
}

static int weightier(int a, int b)
{
    static const int weight[] = {
        [EXIT_FINE] = 0, [EXIT_BAD_INPUT] = 1, [EXIT_REGRESSION] = 2, [EXIT_INCOMPARABLE] = 3};
    return weight[a] >= weight[b] ? a : b;
}

static int by_kind_and_weight(const void *left, const void *right)
{
    const cli_change *a = left, *b = right;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    if (a->status != b->status)
        return b->status - a->status;
    if (fabs(a->effect) != fabs(b->effect))
        return fabs(a->effect) > fabs(b->effect) ? -1 : 1;
    int order = strcmp(a->loop->file, b->loop->file);
    if (!order)
        order = (a->loop->line > b->loop->line) - (a->loop->line < b->loop->line);
    if (!order)
        order = strcmp(a->loop->function, b->loop->function);
    return order ? order : strcmp(a->detail, b->detail);
}

static bool has_a_unit_of(const cli_build *build, const cli_baseline *baseline)
{
    for (size_t i = 0; i < baseline->loop_count; i++)
        if (cli_has_unit(build, baseline->loops[i].copies[0].unit))
            return true;
    return false;
}

static void conclude(cli_verdict *verdict, const cli_build *build, const cli_baseline *before)
{
    if (verdict->changes.count)
        qsort(verdict->changes.items, verdict->changes.count, sizeof(cli_change),
              by_kind_and_weight);
    AP_EACH (change, verdict->changes)
        verdict->status = weightier(verdict->status, change->status);
    /* Where all loops have gone, the records must at least be those of the same files. */
    if (!verdict->compared && before->loop_count &&
        (verdict->status || !has_a_unit_of(build, before))) {
        verdict->status = weightier(verdict->status, EXIT_BAD_INPUT);
        verdict->obstacle = "none of the baseline's loops is in this build";
    }
}

cli_baseline cli_baseline_like(cli_build *build, const cli_baseline *before,
                               cli_gate_options options)
{
    if (!before->has_work && before->loop_count)
        return cli_baseline_of(build, CLI_INNERMOST_ONLY);
    return cli_baseline_of(build, options.bodies ? CLI_WITH_BODIES : CLI_WHOLE_LOOPS);
}

cli_verdict cli_judge(cli_build *build, const cli_baseline *before, cli_baseline now,
                      cli_gate_options options)
{
    ap_arena *arena = build->arena;
    const char *obstacle = options.force || !before->tool_count
                               ? NULL
                               : other_tool(arena, before, &now, options.any_compiler);
    if (obstacle)
        return (cli_verdict){.status = EXIT_INCOMPARABLE, .obstacle = obstacle};

    cli_pairs pairs = cli_pair_loops(arena, before, &now);
    judge state = {
        .arena = arena,
        .options = options,
        .absences = cli_start_absences(build, &now, pairs.before_of),
        .work = cli_compare_work(arena, before, &now, pairs, &options),
        .verdict = {.is_weighed = before->is_timed || now.is_timed,
                    .now = now,
                    .is_guarded = AP_NEW(arena, bool, now.loop_count)},
    };
    state.verdict.changes = state.work.changes;
    for (size_t i = 0; i < now.loop_count; i++) {
        if (pairs.before_of[i] != AP_NONE)
            judge_pair(&state, &before->loops[pairs.before_of[i]], i);
        else
            judge_new(&state, i);
    }
    for (size_t i = 0; i < before->loop_count; i++)
        if (pairs.now_of[i] == AP_NONE && cli_has_figure(&before->loops[i]))
            note(&state, cli_explain_absence(&state.absences, &before->loops[i],
                                             state.work.is_compared[CLI_BEFORE][i]));
    if (state.verdict.is_weighed)
        weigh(&state.verdict, options.total_tolerance);
    conclude(&state.verdict, build, before);
    return state.verdict;
}
