#include "rules/chain_rule.h"
#include "rules/remedies.h"

#include <string.h>

static const char *operator_of(ap_reduction reduction)
{
    switch (reduction) {
    case AP_SUM: return "+";
    case AP_PRODUCT: return "*";
    case AP_MINIMUM: return "min";
    case AP_MAXIMUM: return "max";
    default: return "min|max";
    }
}

static bool are_plain_variables(const ap_chain_case *found)
{
    for (size_t i = 0; i < found->name_count; i++)
        if (strpbrk(found->names[i], "*.[(%-"))
            return false;
    return found->name_count > 0;
}

/* GCC seldom vectorises other accesses, even when it is asked to. */
static bool has_constant_strides(const ap_graph *graph)
{
    for (size_t i = 0; i < graph->reference_count; i++)
        if (graph->references[i].pattern != AP_FIXED && graph->references[i].pattern != AP_STRIDED)
            return false;
    return true;
}

static const char *splitting_remedy(ap_arena *arena, const ap_chain_case *found)
{
    ap_reduction reduction = found->chain->reduction;
    if (!found->subject->hints->can_vectorise || !has_constant_strides(found->graph))
        return "keep several partial results and combine them after the loop";

    bool plain = are_plain_variables(found) && !found->subject->hints->in_library;
    ap_text text = {.arena = arena};
    ap_text_add(&text, plain ? "add " : "write a plain loop over a local variable with ");
    ap_text_printf(&text, "'%s simd reduction(%s:",
                   found->subject->hints->language == AP_LANGUAGE_FORTRAN ? "!$omp" : "#pragma omp",
                   operator_of(reduction));
    for (size_t i = 0; plain && i < found->name_count; i++)
        ap_text_printf(&text, "%s%s", i ? "," : "", found->names[i]);
    ap_text_printf(&text, "%s)' and compile with -fopenmp-simd", plain ? "" : "...");
    if (found->graph->assumes_no_alias)
        ap_text_add(&text, ", if no iteration reads another's stores");
    return ap_text_string(&text);
}

static const char *excuse_of_compiler(const ap_loop_hints *hints)
{
    if (hints->outer_vectorised)
        return "splitting it would undo the vectorisation of the loop around it";
    return hints->causes && hints->causes->has_simd_pragma
               ? "the loop has a simd directive, and GCC keeps the order all the same"
               : NULL;
}

static bool find(const ap_rule_subject *subject, ap_finding *finding)
{
    ap_chain_case found;
    if (!ap_find_chain_case(subject, AP_CHAIN_REDUCTION, &found, finding))
        return false;
    ap_arena *arena = subject->arena;
    ap_reduction reduction = found.chain->reduction;
    const char *verb = reduction == AP_SUM       ? "added"
                       : reduction == AP_PRODUCT ? "multiplied"
                                                 : "compared";
    const char *names = ap_names_with_verb(&found, ap_reduction_noun(reduction));
    ap_word_chain_case(&found, ap_format(arena, "%s %s in order", names, verb), "if split",
                       finding);
    finding->remedy = ap_format(arena, "%s (%s)", splitting_remedy(arena, &found),
                                ap_splitting_caveat(reduction));
    if (excuse_of_compiler(subject->hints))
        finding->quiet_because = excuse_of_compiler(subject->hints);
    finding->remedies = ap_remedies_for(subject->loop, 0) & AP_REMEDY(AP_ADD_SIMD);
    ap_mention_needs_of_fix_it(subject, finding);
    ap_mention_stride(subject, finding);
    /* The additions that the vectoriser makes of one statement have stray locations. */
    finding->is_one_statement = true;
    return true;
}

const ap_rule ap_rule_fp_reduction = {
    .name = "fp-reduction",
    .summary = "A floating-point sum, product, minimum or maximum is done element by element.",
    .help = "If the order of rounding may change, use an OpenMP simd reduction or several "
            "accumulators.",
    .traits = AP_RULE_IN_DEFAULT | AP_RULE_IN_ALL,
    .find = find,
};
