/* Most loops show no sign of calls, mispredictions or cache misses, and need not be costed for a
 * note. */
#include "result/driver/source_loops.h"

#include <math.h>

/* In bytes. A longer step goes down a column; in a shorter run the core hides the misses. */
enum { LONG_STEP = 128, LONG_RUN = 512 };

static bool may_miss_caches(const ap_graph *graph, const ap_loop_hints *hints)
{
    double bytes = 0;
    for (size_t i = 0; i < graph->reference_count; i++) {
        const ap_reference *reference = &graph->references[i];
        double step = reference->pattern == AP_STRIDED ? fabs((double)reference->stride) : 0;
        if (reference->pattern == AP_RUNTIME_STRIDE || step > LONG_STEP)
            return true;
        bytes += step;
    }
    return hints && hints->trip_count * bytes >= LONG_RUN;
}

bool ap_may_be_slower(ap_arena *scratch, const ap_job *job, const ap_selected_loop *selected,
                      const ap_prediction *prediction, bool is_brief)
{
    if (is_brief && selected->hints && selected->hints->role != AP_MAIN_BODY)
        return false;
    const ap_path *path = selected->loop->paths;
    ap_pricing pricing = {.arena = scratch, .machine = prediction->machine, .is_brief = is_brief};
    for (size_t i = 0; i < path->count; i++)
        if (path->insns[i]->control == AP_CALL &&
            ap_could_cost_call(&pricing, &job->functions, path->insns[i]))
            return true;
    double most =
        ap_most_expected_of_branches(prediction->machine, log2(selected->loop->total_paths));
    return prediction->cycles + most >= AP_WELL_ABOVE * prediction->cycles ||
           may_miss_caches(&prediction->graph, selected->hints);
}
