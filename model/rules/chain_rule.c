#include "rules/chain_rule.h"

#include "flow/rare_calls.h"
#include "rules/remedies.h"

#include <string.h>

/* A smaller gain is within the model's error. */
static const double LEAST_GAIN = 1.05;

static void relieve_move(const ap_graph *graph, uint32_t node, bool *steps)
{
    if (ap_insn_of_node(graph, node)->traits & AP_IS_MOVE)
        steps[graph->nodes[node].step] = true;
}

static bool remedy_removes(const ap_rule_subject *subject, ap_chain_kind kind, const ap_edge *edge)
{
    if (kind == AP_CHAIN_FAILED_FORWARD)
        return edge->kind == AP_EDGE_FAILED_FORWARD;
    const uint32_t *component = subject->prediction->recurrences.component;
    uint32_t chain = component[edge->from];
    if (chain == AP_NONE || chain != component[edge->to] || subject->chains[chain].kind != kind)
        return false;
    if (kind == AP_CHAIN_RELOAD)
        return ap_could_stay_in_register(&subject->prediction->graph, edge);
    return kind == AP_CHAIN_FALSE ? edge->kind == AP_EDGE_MERGE : edge->distance > 0;
}

/* A chain that leaves memory still runs through its operations. */
static double cycles_without(const ap_rule_subject *subject, ap_chain_kind kind)
{
    const ap_graph *graph = &subject->prediction->graph;
    bool *edges = AP_NEW(subject->arena, bool, graph->edge_count);
    bool *steps = AP_NEW(subject->arena, bool, graph->step_count);
    for (size_t i = 0; i < graph->edge_count; i++) {
        edges[i] = remedy_removes(subject, kind, &graph->edges[i]);
        if (edges[i] && kind == AP_CHAIN_RELOAD)
            relieve_move(graph, graph->edges[i].to, steps);
    }
    ap_relief relief = {.edges = edges, .steps = steps};
    double cycles = ap_cycles_with_relief(subject->arena, subject->prediction, relief);
    if (kind == AP_CHAIN_RELOAD || kind == AP_CHAIN_FAILED_FORWARD)
        for (size_t i = 0; i < subject->prediction->recurrences.count; i++)
            if (subject->chains[i].kind == kind)
                cycles = AP_MAX(cycles, subject->chains[i].register_cycles);
    return cycles;
}

static double cycles_of(const ap_rule_subject *subject, const ap_chain *chain)
{
    return subject->prediction->recurrences.items[chain->recurrence].cycles;
}

static const ap_chain *slowest_chain(const ap_rule_subject *subject, ap_chain_kind kind)
{
    for (size_t i = 0; i < subject->prediction->recurrences.count; i++)
        if (subject->chains[i].kind == kind)
            return &subject->chains[i];
    return NULL;
}

static void add_name(ap_chain_case *found, const char *name)
{
    for (size_t i = 0; i < found->name_count; i++)
        if (strcmp(found->names[i], name) == 0)
            return;
    if (found->name_count < AP_NAME_LIMIT)
        found->names[found->name_count++] = name;
}

static void gather_names(ap_chain_case *found, double cycles_if_fixed)
{
    const ap_rule_subject *subject = found->subject;
    const ap_chain *slowest = found->chain;
    const ap_chain *end = subject->chains + subject->prediction->recurrences.count;
    for (const ap_chain *chain = slowest; chain < end; chain++)
        if (chain->kind == slowest->kind && chain->reduction == slowest->reduction &&
            chain->variable && (chain == slowest || cycles_of(subject, chain) > cycles_if_fixed))
            add_name(found, chain->variable);
}

static ap_integers steps_of(const ap_rule_subject *subject, const ap_chain *chain)
{
    const ap_graph *graph = &subject->prediction->graph;
    const ap_recurrences *recurrences = &subject->prediction->recurrences;
    ap_integers steps = {0};
    /* The store that blocks a load need not lie on the cycle. */
    uint32_t cause = chain->culprit ? chain->culprit->from : AP_NONE;
    if (cause != AP_NONE && recurrences->component[cause] != chain->recurrence)
        *AP_ADD(subject->arena, steps) = graph->nodes[cause].step;
    ap_add_recurrence_steps(subject->arena, graph, &recurrences->items[chain->recurrence], &steps);
    return steps;
}

static ap_position position_of(const ap_rule_subject *subject, const ap_insn *insn)
{
    const ap_origin *origin = insn->origin;
    if (!origin)
        return (ap_position){subject->loop->position.file, insn->line, 0};
    if (!origin->file)
        return subject->loop->position;
    return (ap_position){origin->file, origin->line, origin->column};
}

static bool path_holds(const ap_path *path, const ap_insn *insn)
{
    for (size_t i = 0; i < path->count; i++)
        if (path->insns[i]->index == insn->index)
            return true;
    return false;
}

/* Without a profile the likeliest path is a guess, and no warning rests on a guess. */
static bool runs_in_every_pass(const ap_rule_subject *subject, const ap_insn *insn)
{
    const ap_loop *loop = subject->prediction->loop;
    double with = 0, without = 0;
    for (const ap_path *path = loop->paths; path < loop->paths + loop->path_count; path++)
        if (!ap_has_rare_call(subject->arena, loop, path))
            *(path_holds(path, insn) ? &with : &without) += path->probability;
    return subject->hints->has_profile ? with >= 4 * without : without == 0;
}

/* Spares the simulation of the relief where the bounds already rule out a gain. */
static bool may_gain(const ap_rule_subject *subject, const ap_chain *chain)
{
    const ap_bounds *bounds = &subject->prediction->bounds;
    double throughput = AP_MAX(bounds->ports.cycles, bounds->frontend.cycles);
    return cycles_of(subject, chain) >= LEAST_GAIN * throughput;
}

bool ap_find_chain_case(const ap_rule_subject *subject, ap_chain_kind kind, ap_chain_case *found,
                        ap_finding *finding)
{
    const ap_prediction *prediction = subject->prediction;
    const ap_chain *chain = slowest_chain(subject, kind);
    if (!chain || !may_gain(subject, chain))
        return false;
    double fixed = cycles_without(subject, kind);
    if (fixed <= 0 || prediction->cycles < LEAST_GAIN * fixed)
        return false;

    *found = (ap_chain_case){.subject = subject, .graph = &prediction->graph, .chain = chain};
    gather_names(found, fixed);
    finding->variable = chain->variable;
    finding->position = position_of(subject, prediction->graph.steps[chain->step].insn);
    finding->instruction = chain->step;
    finding->recurrence = chain->recurrence;
    finding->chain = steps_of(subject, chain);
    finding->cycles_if_fixed = fixed;
    finding->gain = prediction->cycles / fixed;
    finding->changes_rounding = chain->reduction == AP_SUM || chain->reduction == AP_PRODUCT;
    finding->quiet_because = ap_excuse_gain(subject, finding);
    return true;
}

void ap_word_chain_case(const ap_chain_case *found, const char *problem, const char *relief,
                        ap_finding *finding)
{
    const ap_rule_subject *subject = found->subject;
    uint32_t iterations = subject->loop->source_iterations;
    finding->message = ap_format(subject->arena, "%s: %.2f cycles per %s, %.2f %s", problem,
                                 ap_loop_cost(subject->loop), iterations ? "iteration" : "pass",
                                 finding->cycles_if_fixed / AP_MAX(iterations, 1), relief);
    if (!finding->quiet_because &&
        !runs_in_every_pass(subject, found->graph->steps[finding->instruction].insn))
        finding->quiet_because = "the chain is only on some paths";
}

void ap_mention_stride(const ap_rule_subject *subject, ap_finding *finding)
{
    if (!(ap_remedies_for(subject->loop, 0) & AP_REMEDY(AP_SWAP_LOOPS)))
        return;
    const ap_loop_causes *causes = subject->hints->causes;
    finding->remedy = ap_format(
        subject->arena, "%s; but as %s, making the loop on line %u the innermost may gain more",
        finding->remedy, ap_word_stride(subject->arena, ap_find_cause(causes, AP_CAUSE_STRIDE)),
        causes->partner_line);
    finding->remedies = 0;
}

const char *ap_names_with_verb(const ap_chain_case *found, const char *unnamed)
{
    ap_text text = {.arena = found->subject->arena};
    for (size_t i = 0; i < found->name_count; i++) {
        const char *last = i + 1 == found->name_count ? " and " : ", ";
        ap_text_printf(&text, "%s'%s'", i ? last : "", found->names[i]);
    }
    ap_text_printf(&text, "%s %s", found->name_count ? "" : unnamed,
                   found->name_count > 1 ? "are" : "is");
    return ap_text_string(&text);
}

const char *ap_reduction_noun(ap_reduction reduction)
{
    switch (reduction) {
    case AP_SUM: return "the sum";
    case AP_PRODUCT: return "the product";
    case AP_MINIMUM: return "the minimum";
    case AP_MAXIMUM: return "the maximum";
    default: return "the minimum or maximum";
    }
}

const char *ap_splitting_caveat(ap_reduction reduction)
{
    return reduction <= AP_PRODUCT ? "rounding may change"
                                   : "the result may change where there are NaNs or signed zeros";
}
