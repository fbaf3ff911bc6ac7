#include "rules/cause_rule.h"

#include <math.h>

/* What is left of the lanes' gain after packing, masks and remainders. */
static double gain_of_lanes(double lanes)
{
    return AP_MAX(0.75 * AP_MIN(lanes, 16), 1);
}

/* Every cause that keeps the loop scalar needs its remedy; 0 where one of them has none. */
static uint32_t needed_remedies(const ap_loop_causes *causes, uint32_t possible)
{
    static const struct {
        ap_cause_kind cause;
        ap_remedy first, second; /* the same twice where there is only one */
    } cures[] = {
        {AP_CAUSE_MATH_CALL, AP_FLAG_FAST_MATH, AP_FLAG_FAST_MATH},
        {AP_CAUSE_EXTREME_CALL, AP_FLAG_FINITE, AP_FLAG_FINITE},
        {AP_CAUSE_ERRNO, AP_FLAG_NO_ERRNO, AP_FLAG_NO_ERRNO},
        {AP_CAUSE_ROUNDING, AP_FLAG_NO_TRAPS, AP_FLAG_NO_TRAPS},
        {AP_CAUSE_TRAPPING, AP_FLAG_NO_TRAPS, AP_FLAG_NO_TRAPS},
        {AP_CAUSE_COMPLEX, AP_FLAG_LIMITED_RANGE, AP_FLAG_LIMITED_RANGE},
        {AP_CAUSE_RELOAD, AP_USE_LOCALS, AP_ADD_RESTRICT},
        {AP_CAUSE_OVERLAP, AP_ADD_RESTRICT, AP_ADD_IVDEP},
        {AP_CAUSE_REDUCTION, AP_ADD_SIMD, AP_ADD_SIMD},
        {AP_CAUSE_WRAPPING, AP_WIDEN_COUNTER, AP_WIDEN_COUNTER},
        {AP_CAUSE_COST_MODEL, AP_FLAG_COST_MODEL, AP_FLAG_COST_MODEL},
        {AP_CAUSE_VECTORISER_OFF, AP_FLAG_VECTORISE, AP_FLAG_VECTORISE},
    };
    uint32_t needed = 0;
    for (size_t i = 0; i < AP_COUNT(cures); i++) {
        const ap_cause *cause = ap_find_cause(causes, cures[i].cause);
        if (!cause || ap_is_tested_at_run_time(causes, cause) ||
            (cause->kind == AP_CAUSE_REDUCTION && !cause->is_float))
            continue;
        uint32_t first = possible & AP_REMEDY(cures[i].first);
        uint32_t cure = first ? first : possible & AP_REMEDY(cures[i].second);
        if (!cure)
            return 0;
        needed |= cure;
    }
    if (needed & AP_REMEDY(AP_FLAG_FAST_MATH))
        needed &= ~(AP_REMEDY(AP_FLAG_NO_ERRNO) | AP_REMEDY(AP_FLAG_FINITE) |
                    AP_REMEDY(AP_FLAG_NO_TRAPS) | AP_REMEDY(AP_FLAG_LIMITED_RANGE));
    return needed;
}

/* Vectors gain little over gaps and gathers; and a sum that limits the loop has its own rule. */
static bool would_fill_vectors(const ap_loop_causes *causes, bool waits_for_chain)
{
    AP_EACH (cause, causes->list)
        if (cause->kind == AP_CAUSE_STRIDE || cause->kind == AP_CAUSE_IRREGULAR ||
            cause->kind == AP_CAUSE_INTEGER_DIVISION || cause->kind == AP_CAUSE_ACCUMULATOR ||
            (cause->kind == AP_CAUSE_REDUCTION && cause->is_float && waits_for_chain))
            return false;
    return causes->element_bytes && !ap_must_stay_scalar(causes);
}

static ap_remedy_words word_all(const ap_rule_subject *subject, uint32_t remedies)
{
    ap_remedy_words all = {0};
    /* The flags that concern this loop alone are the better diagnosis, and come last. */
    for (int remedy = AP_REMEDY_COUNT - 1; remedy >= 0; remedy--) {
        if (!(remedies & AP_REMEDY(remedy)))
            continue;
        ap_remedy_words own =
            ap_word_remedy(subject->arena, subject->loop, remedy, ap_cpu_bits(subject));
        if (!all.cause && (own.cause || !all.problem)) {
            all.problem = own.problem;
            all.cause = own.cause;
        }
        ap_join_remedy_words(subject->arena, &all, &own);
    }
    return all;
}

/* For a source iteration. Without AVX-512 they are vmaskmov, which is microcode on some CPUs. */
static double cycles_of_masked_stores(const ap_rule_subject *subject)
{
    const ap_loop_causes *causes = subject->hints->causes;
    const ap_machine *machine = subject->prediction->machine;
    const ap_timing *timing = ap_timing_of_form(machine, "vmaskmovps m256,ymm,ymm");
    if (!timing || causes->usable_bits > 256)
        return 0;
    return causes->masked_stores * (double)timing->slots / machine->core.dispatch_width /
           ap_lanes_by_flags(causes);
}

static bool find_narrow(const ap_rule_subject *subject, uint32_t possible, ap_finding *finding)
{
    const ap_loop_causes *causes = subject->hints->causes;
    finding->remedies = possible & (AP_REMEDY(AP_FLAG_MARCH) | AP_REMEDY(AP_FLAG_VECTOR_WIDTH));
    if (!finding->remedies || subject->prediction->bottleneck == AP_BY_RECURRENCE)
        return false;
    ap_remedy_words words = word_all(subject, finding->remedies);
    ap_cost_parts after =
        ap_with_faster_core(subject, pow(ap_cpu_bits(subject) / (double)causes->vector_bits, 0.75));
    return ap_complete_advice(subject, &words, after, "with the wider ones", finding);
}

static bool find(const ap_rule_subject *subject, ap_finding *finding)
{
    const ap_loop_causes *causes = ap_causes_to_judge(subject);
    if (!causes || causes->inner_line ||
        !would_fill_vectors(causes, subject->prediction->bottleneck == AP_BY_RECURRENCE))
        return false;
    uint32_t possible = ap_remedies_for(subject->loop, ap_cpu_bits(subject));
    if (subject->hints->vectorised)
        return find_narrow(subject, possible, finding);

    ap_remedy_words words;
    const ap_cause *cause = ap_find_cause(causes, AP_CAUSE_FIXED_ELEMENT);
    if (cause) {
        words = (ap_remedy_words){
            .cause = cause,
            .problem = ap_format(subject->arena, "the store to %s may change %s",
                                 ap_quoted_or(subject->arena, cause->other, "an array"),
                                 ap_quoted_or(subject->arena, cause->subject, "an element of it")),
            .remedy = "read that element into a local variable before the loop; if the loop does "
                      "change it, split the loop there"};
    } else if (!causes->tangled && !causes->overlaps &&
               (finding->remedies = needed_remedies(causes, possible))) {
        words = word_all(subject, finding->remedies);
    } else {
        return false;
    }
    words.problem = ap_format(subject->arena, "the loop is not vectorised, as %s", words.problem);
    ap_promise_distance(subject->arena, &words, subject->source_loop);
    double gain = gain_of_lanes(ap_lanes_by_flags(causes));
    ap_cost_parts after = ap_with_faster_core(subject, gain);
    after.core += cycles_of_masked_stores(subject);
    after.calls /= gain;
    after.branches = 0;
    return ap_complete_advice(subject, &words, after, "if it were", finding);
}

const ap_rule ap_rule_not_vectorised = {
    .name = "not-vectorised",
    .summary = "A loop is scalar, or its vectors are narrower than the CPU's, for a cause that a "
               "flag or an edit removes.",
    .help = "Run 'asmperf advise' on the compile, which tries the remedies.",
    .traits = AP_RULE_IN_ADVICE,
    .views = AP_VIEW_SOURCE_LOOPS,
    .find = find,
};
