#include "rules/chain_rule.h"
#include "rules/remedies.h"

#include <string.h>

static bool may_alias(const ap_graph *graph, const ap_reference *own, const ap_reference *other)
{
    if (other->base == own->base || other->access->flags & AP_STACK)
        return false;
    return !ap_proven_apart(graph->steps[own->step].insn->origin,
                            graph->steps[other->step].insn->origin);
}

/* A store that may alias forces the reload; a load only forces the store. */
static uint32_t aliasing_step(const ap_graph *graph, uint32_t store)
{
    const ap_reference *own = &graph->references[graph->steps[store].first_reference];
    uint32_t load = AP_NONE;
    for (size_t i = 0; i < graph->reference_count; i++) {
        const ap_reference *other = &graph->references[i];
        if (!may_alias(graph, own, other))
            continue;
        if (other->access->flags & AP_STORES)
            return other->step;
        if (load == AP_NONE)
            load = other->step;
    }
    return load;
}

/* "n[k]" and "n[i]" may well be one element, and then no local can stand for either. */
static bool aliases_for_real(const ap_graph *graph, const ap_finding *finding)
{
    if (finding->aliasing_instruction == AP_NONE || !finding->variable)
        return false;
    const ap_origin *other = graph->steps[finding->aliasing_instruction].insn->origin;
    size_t array = strcspn(finding->variable, "[(");
    return finding->variable[array] && other && other->memory &&
           strncmp(finding->variable, other->memory, array + 1) == 0;
}

/* As in t[i / 512] += x[i], rather than in a ring. */
static bool is_update_in_place(const ap_chain_case *found)
{
    const ap_graph *graph = found->graph;
    const ap_edge *reload = found->chain->culprit;
    const ap_reference *from =
        &graph->references[graph->steps[graph->nodes[reload->from].step].first_reference];
    const ap_reference *to =
        &graph->references[graph->steps[graph->nodes[reload->to].step].first_reference];
    return from->base == to->base && from->offset == to->offset;
}

static const char *remedy(const ap_chain_case *found, const ap_finding *finding)
{
    const ap_graph *graph = found->graph;
    ap_language language = found->subject->hints->language;
    const ap_reference *place =
        &graph->references[graph->steps[finding->instruction].first_reference];
    const char *local = place->pattern == AP_FIXED
                            ? "keep it in a local variable and store it after the loop"
                        : place->pattern == AP_IRREGULAR && is_update_in_place(found)
                            ? "keep it in a local variable until the index changes"
                            : "keep the last value in a local variable for the next iteration";
    if (finding->aliasing_instruction == AP_NONE || language == AP_LANGUAGE_FORTRAN)
        return local;
    return ap_format(found->subject->arena,
                     "%s, or declare the pointers '%s' if they never overlap", local,
                     language == AP_LANGUAGE_C ? "restrict" : "__restrict");
}

static bool find(const ap_rule_subject *subject, ap_finding *finding)
{
    ap_chain_case found;
    if (!ap_find_chain_case(subject, AP_CHAIN_RELOAD, &found, finding))
        return false;
    ap_arena *arena = subject->arena;
    finding->aliasing_instruction = aliasing_step(found.graph, finding->instruction);
    if (!finding->quiet_because && aliases_for_real(found.graph, finding))
        finding->quiet_because = "another access may be to the same element";
    const char *problem = ap_format(arena, "%s stored and reloaded in every iteration",
                                    ap_names_with_verb(&found, "a value"));
    ap_word_chain_case(&found, problem, "if kept in a register", finding);
    finding->remedy = remedy(&found, finding);
    const ap_loop_causes *causes = subject->hints->causes;
    if (!finding->quiet_because && causes && causes->overlaps &&
        finding->aliasing_instruction != AP_NONE)
        finding->quiet_because = "a caller passes arrays that overlap";
    if (ap_find_cause(causes, AP_CAUSE_ACCUMULATOR))
        finding->remedies = ap_remedies_for(subject->loop, 0) & AP_REMEDY(AP_USE_LOCALS);
    ap_mention_needs_of_fix_it(subject, finding);
    ap_mention_stride(subject, finding);
    return true;
}

const ap_rule ap_rule_memory_carried = {
    .name = "memory-carried",
    .summary = "A value is stored and reloaded in every iteration, and could stay in a register.",
    .help = "Keep the value in a local variable, or declare the pointers restrict.",
    .traits = AP_RULE_IN_DEFAULT | AP_RULE_IN_ALL,
    .find = find,
};
