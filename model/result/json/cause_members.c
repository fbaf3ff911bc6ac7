/* The members of what a compiler saw in a source loop. */
#include "result/json/report_members.h"

static void cause_members(ap_members *m, void *item)
{
    static const char *const kinds[] = {
        [AP_CAUSE_UNKNOWN] = "unknown",
        [AP_CAUSE_CALL] = "call",
        [AP_CAUSE_EXIT] = "exit",
        [AP_CAUSE_CARRIED] = "carried",
        [AP_CAUSE_DEPENDENCE] = "dependence",
        [AP_CAUSE_IRREGULAR] = "irregular",
        [AP_CAUSE_VOLATILE] = "volatile",
        [AP_CAUSE_ERRNO] = "errno",
        [AP_CAUSE_MATH_CALL] = "math-call",
        [AP_CAUSE_EXTREME_CALL] = "extreme-call",
        [AP_CAUSE_ROUNDING] = "rounding",
        [AP_CAUSE_COMPLEX] = "complex",
        [AP_CAUSE_TRAPPING] = "trapping",
        [AP_CAUSE_RELOAD] = "reload",
        [AP_CAUSE_FIXED_ELEMENT] = "fixed-element",
        [AP_CAUSE_OVERLAP] = "overlap",
        [AP_CAUSE_WRAPPING] = "wrapping",
        [AP_CAUSE_COST_MODEL] = "cost-model",
        [AP_CAUSE_VECTORISER_OFF] = "vectoriser-off",
        [AP_CAUSE_REDUCTION] = "reduction",
        [AP_CAUSE_ACCUMULATOR] = "accumulator",
        [AP_CAUSE_DIVISION] = "division",
        [AP_CAUSE_INTEGER_DIVISION] = "integer-division",
        [AP_CAUSE_DOUBLE] = "double",
        [AP_CAUSE_STRIDE] = "stride",
        [AP_CAUSE_BRANCH] = "branch",
        NULL,
    };
    ap_cause *cause = item;
    ap_member_choice(m, "kind", &cause->kind, kinds, AP_WRITE_EMPTY);
    ap_member_text(m, "subject", &cause->subject, AP_LEAVE_OUT);
    ap_member_text(m, "other", &cause->other, AP_LEAVE_OUT);
    ap_member_text(m, "type", &cause->type, AP_LEAVE_OUT);
    ap_member_count(m, "line", &cause->line, AP_LEAVE_OUT);
    ap_member_count(m, "column", &cause->column, AP_LEAVE_OUT);
    ap_member_count(m, "amount", &cause->amount, AP_LEAVE_OUT);
    ap_member_flag(m, "float", &cause->is_float, AP_LEAVE_OUT);
    ap_member_flag(m, "lacks_clause", &cause->lacks_clause, AP_LEAVE_OUT);
    ap_member_flag(m, "read", &cause->is_read, AP_LEAVE_OUT);
    ap_member_flag(m, "term", &cause->is_term, AP_LEAVE_OUT);
}

void ap_causes_members(ap_members *m, void *item)
{
    static const char *const needs[] = {"errno", "nans", "traps", "order", NULL};
    static const char *const interchanges[] = {
        [AP_NO_PARTNER] = "none",
        [AP_INTERCHANGE_PROVEN] = "proven",
        [AP_INTERCHANGE_PROMISED] = "promised",
        [AP_INTERCHANGE_UNPROVEN] = "unproven",
        [AP_INTERCHANGE_FORBIDDEN] = "forbidden",
        NULL,
    };
    ap_loop_causes *causes = item;
    AP_MEMBER_LIST(m, "list", causes->list, cause_members, AP_LEAVE_OUT);
    ap_member_count(m, "element_bytes", &causes->element_bytes, AP_LEAVE_OUT);
    ap_member_count(m, "vector_bits", &causes->vector_bits, AP_LEAVE_OUT);
    ap_member_count(m, "usable_bits", &causes->usable_bits, AP_LEAVE_OUT);
    ap_member_count(m, "other_divisions", &causes->other_divisions, AP_LEAVE_OUT);
    ap_member_count(m, "masked_stores", &causes->masked_stores, AP_LEAVE_OUT);
    ap_member_count(m, "tested_pairs", &causes->tested_pairs, AP_LEAVE_OUT);
    ap_member_flag(m, "transposes", &causes->transposes, AP_LEAVE_OUT);
    ap_member_bits(m, "needs", &causes->needs, needs);
    ap_member_count(m, "inner_line", &causes->inner_line, AP_LEAVE_OUT);
    ap_member_count(m, "function_line", &causes->function_line, AP_LEAVE_OUT);
    ap_member_count(m, "function_column", &causes->function_column, AP_LEAVE_OUT);
    ap_member_flag(m, "may_overlap", &causes->may_overlap, AP_LEAVE_OUT);
    ap_member_flag(m, "overlaps", &causes->overlaps, AP_LEAVE_OUT);
    ap_member_count(m, "overlap_line", &causes->overlap_line, AP_LEAVE_OUT);
    ap_member_flag(m, "tangled", &causes->tangled, AP_LEAVE_OUT);
    ap_member_flag(m, "counters", &causes->has_counters, AP_LEAVE_OUT);
    ap_member_flag(m, "simd", &causes->has_simd_pragma, AP_LEAVE_OUT);
    ap_member_flag(m, "narrows_bound", &causes->narrows_bound, AP_LEAVE_OUT);
    ap_member_flag(m, "short", &causes->is_short, AP_LEAVE_OUT);
    ap_member_choice(m, "interchange", &causes->interchange, interchanges, AP_LEAVE_OUT);
    ap_member_count(m, "partner_line", &causes->partner_line, AP_LEAVE_OUT);
    ap_member_flag(m, "ragged", &causes->is_ragged, AP_LEAVE_OUT);
    ap_member_flag(m, "reorders", &causes->interchange_reorders, AP_LEAVE_OUT);
}
