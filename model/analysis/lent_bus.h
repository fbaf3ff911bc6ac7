/*
 * Results that cross from the vector side may enter the integer registers on an ALU's result bus.
 * Ports are bound without regard to them, so the bus also carries that ALU's even share of results.
 */
#ifndef AP_ANALYSIS_LENT_BUS_H
#define AP_ANALYSIS_LENT_BUS_H

#include "analysis/graph.h"

/* The unit that stands for that bus, or 0. */
static inline ap_ports ap_lent_bus(const ap_machine *machine)
{
    return machine->lends_result_bus & machine->units;
}

/* Where a node uses the bus, adds its share to each that may run on the lending port. */
void ap_share_lent_bus(ap_arena *arena, ap_graph *graph);

#endif
