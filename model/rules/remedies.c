#include "rules/remedies.h"

#include <string.h>

const ap_remedy_facts ap_remedies[AP_REMEDY_COUNT] = {
    [AP_SWAP_LOOPS] = {&ap_rule_stride, NULL, 1.02},
    [AP_USE_FLOATS] = {&ap_rule_conversion, NULL, 1.1},
    [AP_USE_RECIPROCAL] = {&ap_rule_division, NULL, 1.1},
    [AP_WIDEN_COUNTER] = {&ap_rule_not_vectorised, NULL, 1.05},
    [AP_USE_LOCALS] = {&ap_rule_not_vectorised, NULL, 1.08},
    [AP_ADD_RESTRICT] = {&ap_rule_not_vectorised, NULL, 1.4},
    [AP_ADD_IVDEP] = {&ap_rule_not_vectorised, NULL, 1.6},
    [AP_ADD_SIMD] = {&ap_rule_fp_reduction, "-fopenmp-simd", 1.15},
    [AP_FLAG_VECTORISE] = {&ap_rule_not_vectorised, "-ftree-vectorize", 1.03},
    [AP_FLAG_COST_MODEL] = {&ap_rule_not_vectorised, "-fvect-cost-model=dynamic", 1.03},
    [AP_FLAG_NO_ERRNO] = {&ap_rule_not_vectorised, "-fno-math-errno", 1.05},
    [AP_FLAG_NO_TRAPS] = {&ap_rule_not_vectorised, "-fno-trapping-math", 1.05},
    [AP_FLAG_LIMITED_RANGE] = {&ap_rule_not_vectorised, "-fcx-limited-range", 1.15},
    [AP_FLAG_VECTOR_WIDTH] = {&ap_rule_not_vectorised, NULL, 1.2},
    [AP_FLAG_MARCH] = {&ap_rule_not_vectorised, NULL, 1.4},
    [AP_FLAG_O3] = {&ap_rule_not_vectorised, "-O3", 1.2},
    [AP_FLAG_RECIPROCALS] = {&ap_rule_division, "-freciprocal-math", 1.3},
    [AP_FLAG_FINITE] = {&ap_rule_fp_reduction, "-ffinite-math-only -fno-signed-zeros", 1.4},
    [AP_FLAG_ASSOCIATIVE] = {&ap_rule_fp_reduction,
                             "-fassociative-math -fno-signed-zeros -fno-trapping-math", 1.5},
    [AP_FLAG_FAST_MATH] = {&ap_rule_not_vectorised, "-ffast-math", 2},
};

const char *ap_flags_of_remedy(ap_remedy remedy, unsigned cpu_bits)
{
    if (remedy == AP_FLAG_MARCH)
        return cpu_bits >= 512 ? "-march=x86-64-v4" : "-march=x86-64-v3";
    if (remedy == AP_FLAG_VECTOR_WIDTH)
        return cpu_bits >= 512 ? "-mprefer-vector-width=512" : "-mprefer-vector-width=256";
    return ap_remedies[remedy].flags;
}

unsigned ap_usable_cpu_bits(const ap_machine *machine)
{
    bool lacks_avx2 =
        machine->isa == AP_X86_64 && !ap_timing_of_form(machine, "vpaddd ymm,ymm,ymm");
    return lacks_avx2 ? 128 : machine->core.vector_bits;
}

bool ap_must_stay_scalar(const ap_loop_causes *causes)
{
    AP_EACH (cause, causes->list)
        if (cause->kind <= AP_CAUSE_VOLATILE && cause->kind != AP_CAUSE_IRREGULAR)
            return true;
    return false;
}

bool ap_has_indirect_cause(const ap_loop_causes *causes, ap_cause_kind kind)
{
    AP_EACH (cause, causes->list)
        if (cause->kind == kind && (!cause->subject || strpbrk(cause->subject, "*>[(")))
            return true;
    return false;
}

static uint32_t when(bool holds, ap_remedy remedy)
{
    return holds ? AP_REMEDY(remedy) : 0;
}

static bool has_cause(const ap_loop_causes *causes, ap_cause_kind kind)
{
    return ap_find_cause(causes, kind) != NULL;
}

/* Restrict, locals and pragmas all promise that accesses stay apart. */
static uint32_t against_aliasing(const ap_loop_hints *hints, bool could_vectorise)
{
    const ap_loop_causes *causes = hints->causes;
    bool in_memory = has_cause(causes, AP_CAUSE_ACCUMULATOR);
    bool reloads = has_cause(causes, AP_CAUSE_RELOAD),
         is_c = hints->language != AP_LANGUAGE_FORTRAN;
    return when(is_c && causes->may_overlap && causes->function_line &&
                    (could_vectorise || in_memory),
                AP_ADD_RESTRICT) |
           when(is_c && !has_cause(causes, AP_CAUSE_EXIT) &&
                    (in_memory || (reloads && !hints->vectorised)),
                AP_USE_LOCALS) |
           when(could_vectorise && !in_memory && !causes->has_simd_pragma &&
                    has_cause(causes, AP_CAUSE_OVERLAP),
                AP_ADD_IVDEP);
}

static uint32_t for_reductions(const ap_loop_hints *hints)
{
    const ap_loop_causes *causes = hints->causes;
    if (hints->outer_vectorised)
        return 0;
    uint32_t flags = 0;
    AP_EACH (cause, causes->list)
        if (cause->is_float && cause->kind == AP_CAUSE_REDUCTION)
            flags |= AP_REMEDY(!cause->other || cause->other[0] == 'm' ? AP_FLAG_FINITE
                                                                       : AP_FLAG_ASSOCIATIVE);
        else if (cause->is_float && cause->kind == AP_CAUSE_ACCUMULATOR)
            flags |= AP_REMEDY(AP_FLAG_ASSOCIATIVE);
    return flags | when(flags && hints->can_vectorise && !causes->has_counters, AP_ADD_SIMD);
}

static uint32_t for_scalar_loop(const ap_loop_causes *causes)
{
    return when(has_cause(causes, AP_CAUSE_WRAPPING), AP_WIDEN_COUNTER) |
           when(has_cause(causes, AP_CAUSE_VECTORISER_OFF), AP_FLAG_VECTORISE) |
           when(has_cause(causes, AP_CAUSE_COST_MODEL), AP_FLAG_COST_MODEL) |
           when(has_cause(causes, AP_CAUSE_TRAPPING), AP_FLAG_NO_TRAPS) |
           when(has_cause(causes, AP_CAUSE_MATH_CALL), AP_FLAG_FAST_MATH) | AP_REMEDY(AP_FLAG_O3);
}

static uint32_t ruled_out_by(uint32_t needs)
{
    return when(needs & AP_NEEDS_ERRNO, AP_FLAG_NO_ERRNO) |
           when(needs & AP_NEEDS_NANS, AP_FLAG_FINITE) |
           when(needs & AP_NEEDS_TRAPS, AP_FLAG_NO_TRAPS) |
           when(needs & (AP_NEEDS_ORDER | AP_NEEDS_TRAPS), AP_FLAG_ASSOCIATIVE) |
           when(needs, AP_FLAG_FAST_MATH);
}

static bool lacks_a_clause(const ap_loop_causes *causes)
{
    AP_EACH (cause, causes->list)
        if (cause->lacks_clause)
            return true;
    return false;
}

uint32_t ap_wrong_remedies(const ap_loop_causes *causes)
{
    if (!causes)
        return 0;
    bool carries = causes->overlaps || causes->tangled || has_cause(causes, AP_CAUSE_CARRIED);
    bool stays = causes->interchange > AP_INTERCHANGE_PROMISED ||
                 (causes->overlaps && causes->interchange != AP_INTERCHANGE_PROVEN);
    return when(stays, AP_SWAP_LOOPS) | when(causes->overlaps, AP_ADD_RESTRICT) |
           when(causes->overlaps || causes->tangled, AP_USE_LOCALS) | when(carries, AP_ADD_IVDEP) |
           when(carries || lacks_a_clause(causes), AP_ADD_SIMD);
}

uint32_t ap_remedies_for(const ap_loop_result *loop, unsigned cpu_bits)
{
    const ap_loop_hints *hints = ap_hints_of(loop);
    const ap_loop_causes *causes = hints->causes;
    if (!causes)
        return 0;
    /* GCC would test for a fixed element at run time, and may then always take the scalar copy. */
    bool can_be_vector = causes->vector_bits && !ap_must_stay_scalar(causes) &&
                         !has_cause(causes, AP_CAUSE_FIXED_ELEMENT);
    bool swaps = causes->partner_line && has_cause(causes, AP_CAUSE_STRIDE) &&
                 !(ap_wrong_remedies(causes) & AP_REMEDY(AP_SWAP_LOOPS));
    bool could_vectorise = (can_be_vector || swaps) && !hints->vectorised;
    bool divides = has_cause(causes, AP_CAUSE_DIVISION);
    uint32_t set = when(swaps, AP_SWAP_LOOPS) |
                   when(has_cause(causes, AP_CAUSE_DOUBLE), AP_USE_FLOATS) |
                   when(divides, AP_USE_RECIPROCAL) | when(divides, AP_FLAG_RECIPROCALS) |
                   when(has_cause(causes, AP_CAUSE_ERRNO), AP_FLAG_NO_ERRNO) |
                   when(has_cause(causes, AP_CAUSE_ROUNDING), AP_FLAG_NO_TRAPS) |
                   when(has_cause(causes, AP_CAUSE_EXTREME_CALL), AP_FLAG_FINITE) |
                   when(has_cause(causes, AP_CAUSE_COMPLEX), AP_FLAG_LIMITED_RANGE) |
                   against_aliasing(hints, could_vectorise);
    if (could_vectorise)
        set |= for_scalar_loop(causes);
    if (can_be_vector)
        set |= for_reductions(hints);
    /* The loop that comes inside may be a sum. */
    set |= when(swaps, AP_FLAG_ASSOCIATIVE);
    if (can_be_vector && loop->isa && strcmp(loop->isa, ap_isa_x86_64.name) == 0)
        set |=
            when(causes->usable_bits < AP_MIN(cpu_bits, 256), AP_FLAG_MARCH) |
            when(causes->vector_bits < AP_MIN(cpu_bits, causes->usable_bits), AP_FLAG_VECTOR_WIDTH);
    /* -O3 adds a version for a stride of 1, which is the usual one only in Fortran's arrays. */
    AP_EACH (cause, causes->list)
        if (cause->kind == AP_CAUSE_STRIDE && !cause->amount &&
            hints->language != AP_LANGUAGE_FORTRAN)
            set &= ~AP_REMEDY(AP_FLAG_O3);
    /* Of a CPU that is only assumed, it is not known that it has wider vectors. */
    if (loop->cpu_note)
        set &= ~(AP_REMEDY(AP_FLAG_MARCH) | AP_REMEDY(AP_FLAG_VECTOR_WIDTH));
    for (unsigned remedy = 0; remedy < AP_REMEDY_COUNT; remedy++)
        set &= ~when(hints->marks.ignored_rules & ap_rule_bit(ap_remedies[remedy].rule), remedy);
    return set & ~ruled_out_by(causes->needs) & ~ap_wrong_remedies(causes);
}
