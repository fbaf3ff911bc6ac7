#include "analysis/pipeline/issue.h"

#include <math.h>

/* Of the ports that are free in the turn's cycle, if any, the one that others need least. */
static inline bool take_least_wanted(const ap_core_state *core, ap_ports ports, ap_turn *turn)
{
    const uint64_t *busy = ap_busy_in(&core->calendar, turn->cycle), bit = ap_bit_of(turn->cycle);
    float least = INFINITY;
    for (; ports; ports &= ports - 1) {
        uint32_t port = ap_first_port(ports);
        if (!(busy[port] & bit) && core->schedulers.demand[port] < least)
            least = core->schedulers.demand[turn->port = port];
    }
    return least < INFINITY;
}

/* A µop that was bound early stays in its scheduler, and its group. */
ap_turn ap_turn_among(ap_core_state *core, ap_planned_uop *uop, ap_ports ports, ap_turn bound)
{
    if (!(core->schedulers.late_ports >> bound.port & 1))
        ports = 1U << bound.port;
    else if (core->plan->graph->core.binds_ports_early)
        ports &= core->schedulers.group_of[bound.port];
    ap_turn turn = {.cycle = bound.cycle + uop->lost_cycles};
    uop->lost_cycles = 0;
    for (;; turn.cycle++) {
        /* Most µops find a port at once, and need no search for a cycle. */
        ap_open_calendar(&core->calendar, turn.cycle);
        if (uop->units || !take_least_wanted(core, ports, &turn)) {
            turn.cycle = ap_first_free(&core->calendar, ports, uop->units, turn.cycle);
            take_least_wanted(core, ports, &turn);
        }
        if (!uop->result_after || ap_take_bus(core, uop, turn))
            return turn;
    }
}

/*
 * The slower µop issues first, and so wins even if it is the younger. The older one moves to a
 * later cycle. Its consumers' times are settled, so it makes them wait in its next pass instead.
 */
bool ap_wins_bus(ap_core_state *core, const ap_planned_uop *uop, uint32_t port, uint64_t finish)
{
    ap_calendar *calendar = &core->calendar;
    ap_planned_uop *older = *ap_bus_holder(core, port, finish);
    if (older->result_after >= uop->result_after)
        return false;
    uint64_t planned = finish - older->result_after, cycle = planned;
    do
        cycle = ap_first_free_on(calendar, port, 0, cycle + 1);
    while (calendar->cycles[cycle + older->result_after].finishing >> port & 1);
    ap_busy_in(calendar, planned)[port] &= ~ap_bit_of(planned);
    ap_occupy(calendar, port, cycle, AP_TICKS);
    ap_hold_bus(core, older, port, cycle + older->result_after);
    older->lost_cycles++;
    return true;
}
