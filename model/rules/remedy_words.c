/* For each remedy: the cause in the user's terms, what to do, and what that changes or takes. */
#include "rules/remedies.h"

#include <ctype.h>
#include <string.h>

static const char ROUNDING[] = "rounding may change";
static const char NANS_DIFFER[] = "the result may change where there are NaNs or signed zeros";
static const char ALL_FINITE[] = "no value in the file is a NaN or infinite";
static const char APART[] = "the arrays that the loop writes overlap nothing else that it uses";

const char *ap_quoted_or(ap_arena *arena, const char *name, const char *otherwise)
{
    return name ? ap_format(arena, "'%s'", name) : otherwise;
}

const char *ap_word_stride(ap_arena *arena, const ap_cause *cause)
{
    const char *access = ap_quoted_or(arena, cause->subject, "an access");
    return cause->amount ? ap_format(arena, "%s steps %s bytes in each iteration", access,
                                     ap_with_commas(arena, cause->amount))
                         : ap_format(arena, "%s steps a whole row in each iteration", access);
}

static const char *joined(ap_arena *arena, const char *first, const char *link, const char *second)
{
    if (!first || !second)
        return first ? first : second;
    return strstr(first, second)   ? first
           : strstr(second, first) ? second
                                   : ap_format(arena, "%s%s%s", first, link, second);
}

typedef struct wording {
    ap_arena *arena;
    const ap_loop_hints *hints;
    ap_remedy_words words;
} wording;

/* Makes it the cause that the words are about, and gives its subject. */
static const char *about(wording *w, ap_cause_kind kind, const char *unnamed)
{
    w->words.cause = ap_find_cause(w->hints->causes, kind);
    return ap_quoted_or(w->arena, w->words.cause ? w->words.cause->subject : NULL, unnamed);
}

static void promise(wording *w, const char *more)
{
    w->words.promises = joined(w->arena, w->words.promises, ", and ", more);
}

/* The edits move accesses of that kind out of the loop, where they happen in any case. */
static const char *valid_pointers(const ap_loop_hints *hints, ap_cause_kind kind)
{
    if (hints->trip_count || !ap_has_indirect_cause(hints->causes, kind))
        return NULL;
    return hints->language == AP_LANGUAGE_FORTRAN
               ? "the loop's fixed elements exist even where it has no iterations"
               : "the loop's pointers are valid even where it has no iterations";
}

static void promise_valid_pointers(wording *w, ap_cause_kind kind)
{
    promise(w, valid_pointers(w->hints, kind));
}

static const char *fitting_bound(const ap_loop_hints *hints)
{
    return hints->causes && hints->causes->narrows_bound
               ? "the loop's bound fits the type of its counter"
               : NULL;
}

void ap_mention_needs_of_fix_it(const ap_rule_subject *subject, ap_finding *finding)
{
    const char *valid =
        finding->remedies ? valid_pointers(subject->hints, AP_CAUSE_ACCUMULATOR) : NULL;
    if (valid)
        finding->remedy = ap_format(subject->arena, "%s; with a local variable, make sure that %s",
                                    finding->remedy, valid);
    if (finding->remedies & AP_REMEDY(AP_ADD_SIMD) && fitting_bound(subject->hints))
        finding->remedy = ap_format(subject->arena, "%s; with the directive, make sure that %s",
                                    finding->remedy, fitting_bound(subject->hints));
}

static void word_aliasing(wording *w)
{
    ap_arena *arena = w->arena;
    const ap_loop_causes *causes = w->hints->causes;
    w->words.promises = APART;
    if (ap_find_cause(causes, AP_CAUSE_ACCUMULATOR) && causes->may_overlap) {
        w->words.rule = &ap_rule_memory_carried;
        w->words.problem = ap_format(arena,
                                     "%s is stored in every iteration, as another access may "
                                     "read or change it",
                                     about(w, AP_CAUSE_ACCUMULATOR, "a value"));
    } else if (ap_find_cause(causes, AP_CAUSE_RELOAD)) {
        const char *value = about(w, AP_CAUSE_RELOAD, "a value that it reads");
        const char *store = w->words.cause->other;
        w->words.problem =
            ap_format(arena, "%s may change %s",
                      store ? ap_format(arena, "the store to '%s'", store) : "a store", value);
    } else if (ap_find_cause(causes, AP_CAUSE_OVERLAP)) {
        const char *store = about(w, AP_CAUSE_OVERLAP, "a store");
        const ap_cause *cause = w->words.cause;
        w->words.problem = ap_format(
            arena, "%s may overlap %s%s", store,
            ap_quoted_or(arena, cause->other, "another access"),
            cause->amount > 1 ? ap_format(arena, ", one of %u such pairs", cause->amount) : "");
    } else {
        w->words.promises = NULL;
    }
}

static void word_reduction(wording *w)
{
    const ap_loop_causes *causes = w->hints->causes;
    AP_EACH (cause, causes->list)
        if (cause->is_float && cause->kind != AP_CAUSE_DIVISION && !w->words.cause)
            w->words.cause = cause;
    const ap_cause *cause = w->words.cause;
    const char *sign = cause && cause->other ? cause->other : "+";
    w->words.problem = ap_format(w->arena, "%s is %s in order",
                                 ap_quoted_or(w->arena, cause ? cause->subject : NULL, "a sum"),
                                 *sign == '+'   ? "added"
                                 : *sign == '*' ? "multiplied"
                                                : "compared");
    w->words.changes = *sign == 'm' ? NANS_DIFFER : ROUNDING;
}

static void word_swap(wording *w)
{
    const ap_loop_causes *causes = w->hints->causes;
    about(w, AP_CAUSE_STRIDE, NULL);
    w->words.problem = w->words.cause ? ap_word_stride(w->arena, w->words.cause) : NULL;
    w->words.remedy =
        ap_format(w->arena, "make the loop on line %u the innermost", causes->partner_line);
    w->words.changes = causes->interchange_reorders ? ROUNDING : NULL;
    if (causes->interchange == AP_INTERCHANGE_PROMISED)
        w->words.promises = "the nest's arrays do not overlap, and neither do the rows of one";
    /* Rows of an unknown length may be as short as the channels of a sound. */
    if (w->words.cause && !w->words.cause->amount)
        promise(w, ap_format(w->arena, "the loop on line %u has 16 iterations or more",
                             causes->partner_line));
}

static void word_floats(wording *w)
{
    const char *culprit = about(w, AP_CAUSE_DOUBLE, "literal");
    bool is_call = isalpha((unsigned char)culprit[1]) && w->words.cause && w->words.cause->subject;
    w->words.problem = ap_format(w->arena, "%s%s takes floats through double",
                                 is_call ? "" : "the literal ", culprit);
    w->words.remedy = w->hints->language == AP_LANGUAGE_FORTRAN
                          ? "write the literals in single precision"
                          : "use float literals and functions, such as 0.5f and sqrtf";
    w->words.changes = "those steps are rounded to single precision";
}

static void word_division(wording *w)
{
    w->words.problem = ap_format(w->arena, "it divides by %s, which does not change in the loop",
                                 about(w, AP_CAUSE_DIVISION, "a value"));
    w->words.changes = "a quotient may differ in its last bit, or by more if the divisor is near "
                       "the limits of its type";
}

static void word_edit(wording *w, ap_remedy remedy)
{
    ap_remedy_words *words = &w->words;
    bool fortran = w->hints->language == AP_LANGUAGE_FORTRAN;
    switch (remedy) {
    case AP_SWAP_LOOPS: word_swap(w); break;
    case AP_USE_FLOATS: word_floats(w); break;
    case AP_USE_RECIPROCAL:
        word_division(w);
        words->remedy = "multiply by the reciprocal";
        words->promises = ap_find_cause(w->hints->causes, AP_CAUSE_RELOAD) ? APART : NULL;
        promise_valid_pointers(w, AP_CAUSE_RELOAD);
        break;
    case AP_WIDEN_COUNTER:
        words->problem = ap_format(w->arena, "the unsigned subscript of %s may wrap around",
                                   about(w, AP_CAUSE_WRAPPING, "an access"));
        words->remedy = "give the counter the width of a pointer";
        words->promises =
            "neither the subscript nor the counter's comparison is meant to wrap around";
        break;
    case AP_USE_LOCALS:
        word_aliasing(w);
        words->remedy = "use local variables for what the loop reloads or accumulates";
        promise_valid_pointers(w, AP_CAUSE_RELOAD);
        promise_valid_pointers(w, AP_CAUSE_ACCUMULATOR);
        break;
    case AP_ADD_RESTRICT:
        word_aliasing(w);
        words->remedy = w->hints->language == AP_LANGUAGE_C
                            ? "declare the pointer parameters 'restrict'"
                            : "declare the pointer parameters '__restrict'";
        words->promises = "no caller passes arrays that overlap";
        break;
    case AP_ADD_IVDEP:
        word_aliasing(w);
        words->remedy =
            fortran ? "put '!GCC$ ivdep' on the loop" : "put '#pragma GCC ivdep' on the loop";
        break;
    default:
        word_reduction(w);
        words->remedy =
            ap_format(w->arena, "put '%s simd reduction' on the loop, with -fopenmp-simd",
                      fortran ? "!$omp" : "#pragma omp");
        if (words->cause && words->cause->kind == AP_CAUSE_ACCUMULATOR && words->cause->amount) {
            word_aliasing(w);
            words->remedy = ap_format(w->arena, "sum in a local variable, and %s", words->remedy);
        }
        words->promises = w->hints->causes->may_overlap ? APART : NULL;
        promise_valid_pointers(w, AP_CAUSE_ACCUMULATOR);
        promise(w, fitting_bound(w->hints));
    }
}

static void word_flag(wording *w, ap_remedy remedy, unsigned cpu_bits)
{
    ap_arena *arena = w->arena;
    ap_remedy_words *words = &w->words;
    const ap_loop_causes *causes = w->hints->causes;
    words->remedy = ap_format(arena, "add %s", ap_flags_of_remedy(remedy, cpu_bits));
    switch (remedy) {
    case AP_FLAG_VECTORISE: words->problem = "the flags leave the vectoriser off"; break;
    case AP_FLAG_COST_MODEL:
        words->problem = "the cost model of -O2 allows no remainder and no test for overlap";
        break;
    case AP_FLAG_NO_ERRNO:
        words->problem = ap_format(arena, "%s must set errno", about(w, AP_CAUSE_ERRNO, "a call"));
        words->changes = "the functions of libm no longer set errno";
        break;
    case AP_FLAG_NO_TRAPS:
        words->problem = ap_format(arena, "%s may raise a floating-point exception",
                                   ap_find_cause(causes, AP_CAUSE_TRAPPING) &&
                                           !ap_find_cause(causes, AP_CAUSE_ROUNDING)
                                       ? about(w, AP_CAUSE_TRAPPING, "arithmetic under a condition")
                                       : about(w, AP_CAUSE_ROUNDING, "rounding"));
        words->changes = "floating-point exceptions may be raised by an arm that is not taken";
        break;
    case AP_FLAG_LIMITED_RANGE:
        words->problem = ap_format(arena, "%s is checked for NaNs and overflow",
                                   about(w, AP_CAUSE_COMPLEX, "each complex product or quotient"));
        words->changes = "complex arithmetic may give NaN for infinite or very large operands";
        break;
    case AP_FLAG_VECTOR_WIDTH:
    case AP_FLAG_MARCH:
        words->problem =
            ap_format(arena, "the flags %s vectors of %u bits, and the CPU has %u",
                      remedy == AP_FLAG_MARCH ? "allow" : "prefer", causes->vector_bits, cpu_bits);
        if (remedy == AP_FLAG_VECTOR_WIDTH)
            break;
        words->changes = "rounding may change, as products and sums are fused";
        words->promises = cpu_bits >= 512 ? "the program runs only on CPUs with AVX-512"
                                          : "the program runs only on CPUs with AVX2";
        break;
    case AP_FLAG_O3: words->problem = "the flags leave out the loop passes of -O3"; break;
    case AP_FLAG_RECIPROCALS: word_division(w); break;
    case AP_FLAG_FINITE:
        word_reduction(w);
        if (!words->cause && ap_find_cause(causes, AP_CAUSE_EXTREME_CALL)) {
            words->rule = &ap_rule_not_vectorised;
            words->problem = ap_format(arena, "%s is a call, so that it can pass over NaNs",
                                       about(w, AP_CAUSE_EXTREME_CALL, "a minimum or maximum"));
            words->changes = NANS_DIFFER;
        }
        words->promises = ALL_FINITE;
        break;
    case AP_FLAG_ASSOCIATIVE:
        word_reduction(w);
        words->changes = "rounding may change, anywhere in the file";
        break;
    default:
        words->problem = ap_format(arena, "%s is called for one element at a time",
                                   about(w, AP_CAUSE_MATH_CALL, "a function of libm"));
        words->remedy = "add -ffast-math, which lets GCC call the vector functions of libmvec";
        words->changes = "rounding may change anywhere in the file, and errno is not set";
        words->promises = ALL_FINITE;
    }
}

ap_remedy_words ap_word_remedy(ap_arena *arena, const ap_loop_result *loop, ap_remedy remedy,
                               unsigned cpu_bits)
{
    wording w = {arena, ap_hints_of(loop), {.rule = ap_remedies[remedy].rule}};
    if (AP_REMEDY(remedy) & AP_EDITS)
        word_edit(&w, remedy);
    else
        word_flag(&w, remedy, cpu_bits);
    bool fixes_type = remedy == AP_USE_FLOATS || remedy == AP_USE_RECIPROCAL;
    if (fixes_type && w.hints->written_in && strchr(w.hints->written_in, '<'))
        promise(&w, "every instance of the template works on this type");
    return w.words;
}

static const char *word_obstacle(ap_arena *arena, const ap_cause *cause)
{
    const char *subject = ap_quoted_or(arena, cause->subject, "a value");
    switch (cause->kind) {
    case AP_CAUSE_CALL:
        return ap_format(arena, "it calls %s", ap_quoted_or(arena, cause->subject, "a function"));
    case AP_CAUSE_EXIT: return "its iterations cannot be counted beforehand";
    case AP_CAUSE_CARRIED:
        return ap_format(arena, "%s is carried from one iteration to the next", subject);
    case AP_CAUSE_DEPENDENCE:
    case AP_CAUSE_FIXED_ELEMENT:
        return ap_format(arena, "the store to %s may change %s",
                         ap_quoted_or(arena, cause->other, "an array"), subject);
    case AP_CAUSE_VOLATILE: return "it has a volatile access or an asm statement";
    default: return NULL;
    }
}

const char *ap_why_scalar(ap_arena *arena, const ap_loop_result *loop)
{
    static const struct {
        ap_cause_kind cause;
        ap_remedy remedy;
    } reasons[] = {
        {AP_CAUSE_VECTORISER_OFF, AP_FLAG_VECTORISE},
        {AP_CAUSE_MATH_CALL, AP_FLAG_FAST_MATH},
        {AP_CAUSE_ERRNO, AP_FLAG_NO_ERRNO},
        {AP_CAUSE_COMPLEX, AP_FLAG_LIMITED_RANGE},
        {AP_CAUSE_EXTREME_CALL, AP_FLAG_FINITE},
        {AP_CAUSE_RELOAD, AP_USE_LOCALS},
        {AP_CAUSE_ACCUMULATOR, AP_USE_LOCALS},
        {AP_CAUSE_WRAPPING, AP_WIDEN_COUNTER},
        {AP_CAUSE_TRAPPING, AP_FLAG_NO_TRAPS},
        {AP_CAUSE_ROUNDING, AP_FLAG_NO_TRAPS},
        {AP_CAUSE_STRIDE, AP_SWAP_LOOPS},
        {AP_CAUSE_COST_MODEL, AP_FLAG_COST_MODEL},
        {AP_CAUSE_OVERLAP, AP_ADD_RESTRICT},
    };
    const ap_loop_causes *causes = ap_hints_of(loop)->causes;
    if (!causes)
        return NULL;
    const char *why = NULL;
    AP_EACH (cause, causes->list)
        why = why ? why : word_obstacle(arena, cause);
    for (size_t i = 0; !why && i < AP_COUNT(reasons); i++) {
        const ap_cause *cause = ap_find_cause(causes, reasons[i].cause);
        if (cause && !ap_is_tested_at_run_time(causes, cause))
            why = ap_word_remedy(arena, loop, reasons[i].remedy, 0).problem;
    }
    const ap_cause *irregular = ap_find_cause(causes, AP_CAUSE_IRREGULAR);
    return why || !irregular ? why
                             : ap_format(arena, "the address of %s depends on data",
                                         ap_quoted_or(arena, irregular->subject, "an access"));
}

void ap_join_remedy_words(ap_arena *arena, ap_remedy_words *words, const ap_remedy_words *more)
{
    words->remedy = joined(arena, words->remedy, ", and ", more->remedy);
    words->changes = joined(arena, words->changes, "; ", more->changes);
    words->promises = joined(arena, words->promises, "; ", more->promises);
}

void ap_promise_distance(ap_arena *arena, ap_remedy_words *words, const ap_source_loop_result *loop)
{
    static const ap_remedy_words distance = {.promises =
                                                 "its loads and stores in one array lie several "
                                                 "vectors apart, or else nothing is gained"};
    if (loop && loop->has_near_load)
        ap_join_remedy_words(arena, words, &distance);
}
