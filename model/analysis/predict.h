/* The prediction for a loop. Every view shows this one figure. */
#ifndef AP_ANALYSIS_PREDICT_H
#define AP_ANALYSIS_PREDICT_H

#include "analysis/frontend.h"
#include "analysis/ports.h"
#include "analysis/recurrence.h"
#include "analysis/relief.h"

/* The most instructions on a path. A longer loop is skipped. */
enum { AP_LOOP_SIZE_LIMIT = 200000 };

typedef enum ap_status { AP_OK, AP_PARTIAL, AP_SKIPPED } ap_status;

typedef enum ap_bottleneck {
    AP_BY_PORTS,
    AP_BY_FRONTEND,
    AP_BY_RECURRENCE,
    AP_BY_PIPELINE, /* no bound comes close: a full queue, or in-order issue */
} ap_bottleneck;

typedef struct ap_bounds {
    ap_port_limit ports;
    ap_frontend frontend;
    double recurrence;
} ap_bounds;

typedef struct ap_prediction {
    const ap_loop *loop;
    const ap_machine *machine;
    ap_status status;
    const char *reason; /* why it is partial or skipped. If skipped, nothing below is set */

    /* Of the likeliest path. */
    ap_graph graph;
    ap_recurrences recurrences;
    ap_bounds bounds;
    double cycles;
    ap_bottleneck bottleneck;

    double path_cycles[AP_PATH_LIMIT]; /* for each of the loop's paths */
    double fastest_path, slowest_path;
} ap_prediction;

ap_prediction *ap_predict(ap_arena *arena, const ap_machine *machine, const ap_settings *settings,
                          const ap_loop *loop);

/* That bound alone, for the likeliest path; 0 for a loop that cannot be predicted. */
double ap_recurrence_bound_of(ap_arena *arena, const ap_machine *machine,
                              const ap_settings *settings, const ap_loop *loop);

double ap_cycles_with_relief(ap_arena *arena, const ap_prediction *prediction, ap_relief relief);

/* Marks the edges whose removal breaks every cycle in that recurrence's component. */
void ap_mark_carried_edges(const ap_prediction *prediction, size_t recurrence, bool *edges);

#endif
