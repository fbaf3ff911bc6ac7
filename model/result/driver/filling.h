/* The steps from a loop's prediction to the parts of its result. driver.c has their order. */
#ifndef AP_RESULT_DRIVER_FILLING_H
#define AP_RESULT_DRIVER_FILLING_H

#include "analysis/critical_path.h"
#include "result/driver/driver.h"

typedef struct ap_filling {
    ap_arena *arena, *scratch;
    const ap_job *job;
    const ap_listing *listing;
    unsigned views;
    const ap_prediction *prediction;
    const ap_graph *graph;
    ap_loop_result *loop;
    size_t number; /* by which the source loops know `loop` */
    const ap_source_loops *source_loops;

    const ap_critical_path *critical_path; /* see ap_critical_path_of */
} ap_filling;

/* A copy in the result's arena; NULL for NULL. */
const char *ap_keep(const ap_filling *filling, const char *text);

/* Found on first use. */
const ap_critical_path *ap_critical_path_of(ap_filling *filling);

ap_insn_text ap_place_insn_text(const ap_filling *filling, const ap_insn *insn, const char *text);

void ap_fill_identity(ap_filling *filling, const ap_loop_hints *hints, const ap_settings *settings);
void ap_fill_figures(ap_filling *filling);
void ap_fill_summary(ap_filling *filling);

void ap_fill_instructions(ap_filling *filling);
void ap_fill_throughput(ap_filling *filling);
void ap_fill_pressure(ap_filling *filling);
void ap_fill_even_pressure(ap_filling *filling);

void ap_fill_recurrences(ap_filling *filling);
void ap_fill_graph(ap_filling *filling);
void ap_fill_paths(ap_filling *filling);

void ap_fill_metrics(ap_filling *filling);

void ap_fill_sensitivity(ap_filling *filling);
void ap_fill_statistics(ap_filling *filling);
void ap_fill_timeline(ap_filling *filling);

void ap_fill_findings(ap_filling *filling);

#endif
