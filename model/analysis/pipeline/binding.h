/*
 * How Intel's cores and Zen 5 choose a µop's port. All µops of a cycle are bound at once, by counts
 * of waiting µops that are a cycle or two old; those that want the same ports take turns among the
 * emptier ones.
 */
#ifndef AP_ANALYSIS_PIPELINE_BINDING_H
#define AP_ANALYSIS_PIPELINE_BINDING_H

#include "analysis/pipeline/schedulers.h"

enum { AP_LONGEST_BINDING_LAG = 4, AP_BOUND_AT_ONCE = 32 };

/* A group of ports, as the µops of the current cycle see it. */
typedef struct ap_group_tally {
    uint32_t waiting;
    int32_t turns_left;
} ap_group_tally;

typedef struct ap_binder {
    uint32_t lag; /* 0 on a core that does not bind in this way */
    uint32_t spread;
    size_t port_count;
    ap_ports last_group;
    ap_ports load_ports, next_load_ports; /* these go strictly in turn, whatever their counts */
    /* The schedulers' ranks at the ends of the last cycles. */
    uint64_t ranks[AP_LONGEST_BINDING_LAG][AP_PORT_LIMIT];
    const uint64_t *seen;
    ap_ports choices[AP_BOUND_AT_ONCE]; /* of the µops that were bound in this cycle */
    uint32_t choice_count;
    ap_ports tallied;                      /* the groups whose tallies are of this cycle */
    ap_group_tally tallies[AP_PORT_LIMIT]; /* by a group's first port */
} ap_binder;

void ap_set_up_binder(ap_binder *binder, const ap_plan *plan);

/* Moves dispatch on to a later cycle, and notes the counts on the way. */
void ap_advance_binder(ap_binder *binder, ap_schedulers *schedulers, ap_calendar *calendar,
                       uint64_t cycle);

/* For a choice of several ports. */
uint32_t ap_bind_in_turn(ap_binder *binder, ap_ports ports);

/* The emptiest group that has not yet had a µop for each of its ports in this cycle. */
uint32_t ap_bind_to_group(ap_binder *binder, const ap_schedulers *schedulers, ap_ports ports);

#endif
