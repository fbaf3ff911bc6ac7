/* A run of a loop through dispatch, schedulers, ports and retirement. */
#ifndef AP_ANALYSIS_PIPELINE_PIPELINE_H
#define AP_ANALYSIS_PIPELINE_PIPELINE_H

#include "analysis/frontend.h"

/* Whether the first is a queue in front of the second, whose ports it covers.
 * Of two in a machine's list with the same ports, the later is the queue. */
static inline bool ap_scheduler_feeds(const ap_scheduler *queue, const ap_scheduler *scheduler)
{
    return (queue->ports != scheduler->ports || queue > scheduler) && scheduler->ports &&
           !(scheduler->ports & ~queue->ports);
}

/* Why dispatch waited. */
typedef enum ap_stall {
    AP_NO_STALL,
    AP_STALL_DELIVERY,
    AP_STALL_REORDER_BUFFER,
    AP_STALL_REGISTERS,
    AP_STALL_SCHEDULER,
    AP_STALL_LOAD_QUEUE,
    AP_STALL_STORE_QUEUE,
    AP_STALL_IN_ORDER, /* an older instruction has not issued */
    AP_STALL_COUNT,
} ap_stall;

/* The cycles at which one instruction of one pass went through each stage. */
typedef struct ap_instance {
    uint32_t dispatched;
    uint32_t ready;    /* the inputs of its first part were there */
    uint32_t issued;   /* its first part started */
    uint32_t executed; /* its last result was there */
    uint32_t retired;
    uint32_t stalled; /* cycles for which it held up dispatch, because of `stall` */
    ap_stall stall;
} ap_instance;

/* A µop, which waits in the scheduler of its port from `dispatched` to `issued`. */
typedef struct ap_issued_uop {
    uint32_t instance;
    uint32_t dispatched, ready, issued;
    uint8_t port;
} ap_issued_uop;

typedef struct ap_trace {
    const ap_instance *instances; /* at [pass * step_count + step] */
    size_t pass_count;
    const ap_issued_uop *uops;
    size_t uop_count;
    uint32_t cycles; /* until all has retired */
} ap_trace;

/* Instructions after which a run has settled, unless its pace wanders. */
enum { AP_FULL_RUN = 1500 };

/* Cycles for a pass once the state repeats, the pace is that of `bound`, or the slope settles. */
double ap_steady_state(ap_arena *arena, const ap_graph *graph, const ap_frontend *frontend,
                       double bound, size_t most_instructions);

/* Runs from an empty pipeline. Stops at a million instructions, or four million cycles. */
ap_trace ap_trace_passes(ap_arena *arena, const ap_graph *graph, const ap_frontend *frontend,
                         size_t passes);

#endif
