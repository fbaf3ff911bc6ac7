/* What the sums of a function's values say of addresses and branches. */
#include "analysis/nest/scev.h"

#include <math.h>

/* Shifts and masks of shifts and masks are followed so far. */
enum { NESTING_LIMIT = 4 };

ap_variation ap_variation_of(const ap_scev *values, const ap_linear *value, uint32_t cycle)
{
    ap_variation all = {0};
    for (uint32_t i = 0; i < value->count; i++)
        ap_add_variation(&all, values->forest, &values->unknowns.items[value->terms[i].unknown],
                         cycle);
    return all;
}

ap_arguments ap_arguments_of(const ap_scev *values, const ap_insn *call)
{
    const ap_linear *arguments = values->of_insn[call->index];
    uint32_t cycle = values->forest->cycle_of[values->forest->cfg->node_of[call->index]];
    ap_arguments constants = {0};
    for (unsigned i = 0; arguments && i < AP_ARGUMENT_COUNT; i++) {
        ap_linear value = ap_expand(values, &arguments[i], cycle);
        constants.known |= (uint64_t)!value.count << i;
        constants.values[i] = value.count ? 0 : value.constant;
    }
    return constants;
}

static ap_slope slope_within(const ap_scev *values, const ap_linear *value, uint32_t cycle,
                             int nesting);

static ap_slope slope_of_unknown(const ap_scev *values, const ap_unknown *unknown, uint32_t cycle,
                                 int nesting)
{
    uint32_t depth = values->forest->cycles[cycle].depth;
    ap_variation variation = {0};
    ap_add_variation(&variation, values->forest, unknown, cycle);
    if (!(variation.varies >> depth & 1))
        return (ap_slope){0};
    if (unknown->kind == AP_COUNTER)
        return (ap_slope){.step = 1};
    if (unknown->kind == AP_DRIFT)
        return (ap_slope){.drifts = true};
    if (unknown->kind == AP_MULTIPLIED && !(variation.on_data >> depth & 1))
        return (ap_slope){.step = NAN};
    bool rounds =
        unknown->kind == AP_SHIFTED || (unknown->kind == AP_ANDED && unknown->operand < 0);
    if (!rounds || nesting == NESTING_LIMIT)
        return (ap_slope){.scatters = unknown->span};
    ap_linear input = ap_expand(values, unknown->input, unknown->cycle);
    ap_slope slope = slope_within(values, &input, cycle, nesting + 1);
    int shift = unknown->kind == AP_SHIFTED ? (int)unknown->operand : 0;
    return (ap_slope){ldexp(slope.step, -shift), slope.drifts,
                      fmin(ldexp(slope.scatters, -shift), unknown->span)};
}

static ap_slope slope_within(const ap_scev *values, const ap_linear *value, uint32_t cycle,
                             int nesting)
{
    ap_slope all = {0};
    for (uint32_t i = 0; i < value->count; i++) {
        ap_slope own = slope_of_unknown(values, &values->unknowns.items[value->terms[i].unknown],
                                        cycle, nesting);
        all.step += own.step * (double)value->terms[i].factor;
        all.drifts |= own.drifts;
        all.scatters += own.scatters * fabs((double)value->terms[i].factor);
    }
    return all;
}

ap_slope ap_slope_of(const ap_scev *values, const ap_linear *value, uint32_t cycle)
{
    return slope_within(values, value, cycle, 0);
}

static bool evaluate_within(const ap_scev *values, const ap_linear *value, uint32_t cycle,
                            const double *counters, int nesting, int64_t *number)
{
    *number = value->constant;
    for (uint32_t i = 0; i < value->count; i++) {
        const ap_unknown *unknown = &values->unknowns.items[value->terms[i].unknown];
        int64_t own = 0;
        if (unknown->kind == AP_COUNTER && ap_is_within(values->forest, cycle, unknown->cycle)) {
            double count = counters[values->forest->cycles[unknown->cycle].depth];
            if (!(count < 0x1p62))
                return false;
            own = (int64_t)count;
        } else if ((unknown->kind == AP_SHIFTED || unknown->kind == AP_ANDED) &&
                   nesting < NESTING_LIMIT) {
            ap_linear input = ap_expand(values, unknown->input, cycle);
            if (!evaluate_within(values, &input, cycle, counters, nesting + 1, &own))
                return false;
            own = unknown->kind == AP_ANDED ? own & unknown->operand : own >> unknown->operand;
        } else {
            return false;
        }
        *number = ap_wrapping_multiply_add(*number, own, value->terms[i].factor);
    }
    return true;
}

bool ap_number_of(const ap_scev *values, const ap_linear *value, uint32_t cycle,
                  const double *counters, int64_t *number)
{
    return evaluate_within(values, value, cycle, counters, 0, number);
}
