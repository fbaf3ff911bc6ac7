/* The operations and bytes of a pass. Masked lanes count, as they do in hardware counters. */
#include "analysis/traffic/metrics.h"

#include <math.h>

static unsigned element_bytes(const ap_insn *insn)
{
    return 2U << insn->precision;
}

static void count_arithmetic(ap_counts *counts, const ap_insn *insn)
{
    double *q = counts->quantities;
    double flops = insn->lanes * (insn->arithmetic == AP_FP_MULTIPLY_ADD ? 2.0 : 1.0);
    counts->flops[insn->precision] += flops;
    q[AP_Q_FLOPS] += flops;
    bool is_scalable = insn->traits & AP_IS_SCALABLE;
    bool is_scalar = !is_scalable && !insn->vector_bytes;
    q[is_scalar ? AP_Q_SCALAR_ARITHMETIC : AP_Q_VECTOR_ARITHMETIC]++;
    if (is_scalable) {
        q[AP_Q_SCALABLE_FLOPS + insn->precision] += flops;
        counts->scalable_flops += flops;
    } else if (is_scalar) {
        q[AP_Q_SCALAR_FLOPS + insn->precision] += flops;
    } else {
        int width = insn->vector_bytes == 32 ? AP_Q_FLOPS_256 : AP_Q_FLOPS_128;
        q[(insn->vector_bytes > 32 ? AP_Q_FLOPS_512 : width) + insn->precision] += flops;
        q[AP_Q_FIXED_FLOPS + insn->precision] += flops;
        q[AP_Q_ARITHMETIC_256] += insn->vector_bytes == 32;
    }
}

static void count_accesses(ap_counts *counts, const ap_insn *insn)
{
    bool is_scalable = insn->traits & AP_IS_SCALABLE;
    for (size_t i = 0; i < insn->access_count; i++) {
        const ap_access *access = &insn->accesses[i];
        /* A load that is broadcast to all lanes reads the same at any vector length. */
        bool scales = is_scalable && (access->bytes > 8 || access->data_class == AP_PREDICATE);
        if (access->flags & AP_LOADS) {
            counts->quantities[AP_Q_LOADS]++;
            counts->bytes_loaded += access->bytes;
            counts->scalable_loaded += scales ? access->bytes : 0;
        }
        if (access->flags & AP_STORES) {
            counts->quantities[AP_Q_STORES]++;
            counts->bytes_stored += access->bytes;
            counts->scalable_stored += scales ? access->bytes : 0;
        }
    }
}

/* Over the floating-point arithmetic or, without any, over the vector instructions. */
static double vector_share(const ap_graph *graph, bool has_arithmetic)
{
    double width = graph->core.vector_bits / 8.0, used = 0;
    size_t count = 0;
    for (size_t i = 0; i < graph->step_count; i++) {
        const ap_insn *insn = graph->steps[i].insn;
        if (has_arithmetic ? !insn->arithmetic : !insn->vector_bytes)
            continue;
        used += fmin(insn->vector_bytes ? insn->vector_bytes : element_bytes(insn), width);
        count++;
    }
    return count && width > 0 ? used / width / (double)count : NAN;
}

ap_counts ap_count_work(const ap_graph *graph)
{
    ap_counts counts = {0};
    for (size_t i = 0; i < graph->step_count; i++) {
        const ap_insn *insn = graph->steps[i].insn;
        counts.quantities[AP_Q_SLOTS] += graph->steps[i].slots;
        counts.quantities[AP_Q_BRANCHES] += insn->control != AP_FALLS_THROUGH;
        counts.is_scalable |= (insn->traits & AP_IS_SCALABLE) != 0;
        if (insn->arithmetic)
            count_arithmetic(&counts, insn);
        count_accesses(&counts, insn);
    }
    counts.quantities[AP_Q_INSTRUCTIONS] = (double)graph->step_count;
    counts.quantities[AP_Q_VECTOR_BITS] = graph->core.vector_bits;
    counts.vector_share = vector_share(graph, counts.quantities[AP_Q_FLOPS] > 0);
    return counts;
}
