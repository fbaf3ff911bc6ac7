/* From the prices of a function's emitted loops to the results of its source loops. */
#ifndef AP_RESULT_DRIVER_SOURCE_LOOPS_H
#define AP_RESULT_DRIVER_SOURCE_LOOPS_H

#include "analysis/nest/calls.h"
#include "analysis/predict.h"
#include "result/driver/driver.h"

/* Some code on one machine. */
typedef struct ap_costing {
    const ap_job *job;
    const ap_code *code;
    ap_pricing pricing;
    ap_nests *nests;
    ap_callees callees;
} ap_costing;

/* It lives in `scratch`. `passing` is another arena, which each call leaves as it was. */
ap_costing *ap_start_costing(ap_arena *scratch, ap_arena *passing, const ap_job *job,
                             const ap_code *code, const ap_machine *machine);

/*
 * Appends the source loops that hold a selected loop. `numbers` has each selected loop's index in
 * the result, less `offset`; or AP_NONE where it will have none. Without `numbers` no copies are
 * listed.
 */
void ap_add_source_loops(ap_arena *arena, ap_costing *costing, const uint32_t *numbers,
                         uint32_t offset, ap_source_loops *all);

/* stall_signs.c: false where nothing in the loop could make it much slower than predicted. */
bool ap_may_be_slower(ap_arena *scratch, const ap_job *job, const ap_selected_loop *selected,
                      const ap_prediction *prediction, bool is_brief);

/* Costs one loop alone. False unless it is expected to take far longer than its first path. */
bool ap_cost_if_slower(ap_arena *arena, ap_costing *costing, const ap_selected_loop *selected,
                       const double *path_cycles, ap_source_loop_result *result);

/* source_loop_words.c: all that the result says of its main copy, once it has its figures. */
void ap_describe_source_loop(ap_arena *arena, ap_costing *costing, uint32_t cycle,
                             ap_source_loop_result *loop);

/* From so many times its in-core figure on, a loop's result names the cause. */
#define AP_WELL_ABOVE 1.5

/* Of the loads in a source loop's copies, the one with the most samples counts. */
void ap_describe_stalled_load(ap_arena *arena, const ap_stalled_load *load,
                              ap_source_loop_result *loop);

#endif
