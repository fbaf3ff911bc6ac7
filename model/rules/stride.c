#include "rules/cause_rule.h"

#include <stdlib.h>

/* GCC may have swapped the loops itself, or vectorised the one that walks along the data. */
static bool still_steps_far(const ap_rule_subject *subject)
{
    const ap_graph *graph = &subject->prediction->graph;
    unsigned element = subject->hints->causes->element_bytes;
    bool waits = ap_parts_now(subject).memory > ap_parts_now(subject).core;
    for (size_t i = 0; i < graph->reference_count; i++) {
        const ap_reference *reference = &graph->references[i];
        bool is_whole_vector = reference->access->bytes >= 16 && reference->access->pieces == 1;
        if (reference->pattern != AP_FIXED && (waits || !is_whole_vector) &&
            (reference->pattern != AP_STRIDED ||
             llabs(reference->stride) >= 4LL * element * subject->loop->source_iterations))
            return true;
    }
    return false;
}

static ap_remedy_words words_without_swap(const ap_rule_subject *subject, const ap_cause *cause)
{
    enum { LONGEST_STRUCTURE = 256 };
    const ap_loop_causes *causes = subject->hints->causes;
    ap_remedy_words words = {.cause = cause, .problem = ap_word_stride(subject->arena, cause)};
    if (causes->partner_line) {
        words.remedy = ap_format(subject->arena,
                                 "reorder the nest so that the loop on line %u is the innermost",
                                 causes->partner_line);
        words.promises = "no element is then read or written in another order";
    } else {
        words.remedy = causes->transposes
                           ? "work in blocks that fit the cache, or transpose the array"
                       : cause->amount && cause->amount <= LONGEST_STRUCTURE
                           ? "keep what the loop uses in an array of its own"
                           : NULL;
    }
    return words;
}

static bool find(const ap_rule_subject *subject, ap_finding *finding)
{
    const ap_loop_causes *causes = ap_causes_to_judge(subject);
    const ap_cause *cause = ap_find_cause(causes, AP_CAUSE_STRIDE);
    if (!cause || causes->inner_line ||
        (causes->tangled && causes->interchange == AP_INTERCHANGE_UNPROVEN) ||
        causes->interchange == AP_INTERCHANGE_FORBIDDEN || !still_steps_far(subject))
        return false;
    /* Each run of a loop that data ends has its own length, so the runs cannot go side by side. */
    if (causes->partner_line && ap_find_cause(causes, AP_CAUSE_EXIT))
        return false;
    finding->remedies =
        ap_remedies_for(subject->loop, ap_cpu_bits(subject)) & AP_REMEDY(AP_SWAP_LOOPS);
    ap_remedy_words words = finding->remedies ? ap_word_remedy(subject->arena, subject->loop,
                                                               AP_SWAP_LOOPS, ap_cpu_bits(subject))
                                              : words_without_swap(subject, cause);
    if (!words.remedy)
        return false;
    finding->changes_rounding = causes->interchange_reorders;

    /* Along the data no chain is left, half of the lanes count, and each line is used whole. */
    ap_cost_parts after = ap_parts_now(subject);
    bool vectorises = !ap_find_cause(causes, AP_CAUSE_CALL) &&
                      !ap_find_cause(causes, AP_CAUSE_COST_MODEL) &&
                      !ap_find_cause(causes, AP_CAUSE_VECTORISER_OFF);
    if (causes->partner_line)
        after.core =
            AP_MIN(after.core, ap_throughput_now(subject) /
                                   (vectorises ? AP_MAX(ap_lanes_by_flags(causes) / 2, 1) : 1));
    after.memory *= causes->partner_line ? causes->element_bytes / 64.0 : 0.25;
    return ap_complete_advice(subject, &words, after, "along the data", finding);
}

const ap_rule ap_rule_stride = {
    .name = "stride",
    .summary = "A loop walks across the layout of its data.",
    .help = "Make the loop over neighbouring elements the innermost, or change the layout.",
    .traits = AP_RULE_IN_ADVICE,
    .views = AP_VIEW_SOURCE_LOOPS,
    .find = find,
};
