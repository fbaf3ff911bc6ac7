/* After Abel and Reineke, "uiCA" (ICS 2022), and random loops measured on Sapphire Rapids. */
#include "analysis/pipeline/binding.h"

void ap_set_up_binder(ap_binder *binder, const ap_plan *plan)
{
    const ap_core *core = &plan->graph->core;
    binder->lag = core->in_order ? 0 : AP_MIN(core->binding_lag, (uint32_t)AP_LONGEST_BINDING_LAG);
    binder->spread = core->binding_spread;
    binder->port_count = plan->graph->machine->port_count;
    binder->seen = binder->ranks[0];
    binder->load_ports = plan->load_ports;
}

void ap_advance_binder(ap_binder *binder, ap_schedulers *schedulers, ap_calendar *calendar,
                       uint64_t cycle)
{
    ap_clock *clock = &schedulers->dispatch;
    if (cycle > clock->cycle + binder->lag)
        ap_advance(schedulers, clock, calendar, cycle - binder->lag);
    while (clock->cycle < cycle) {
        memcpy(binder->ranks[clock->cycle % AP_LONGEST_BINDING_LAG], schedulers->ranks,
               binder->port_count * sizeof *schedulers->ranks);
        ap_advance(schedulers, clock, calendar, clock->cycle + 1);
    }
    binder->seen = binder->ranks[(cycle - binder->lag) % AP_LONGEST_BINDING_LAG];
    binder->choice_count = 0;
    binder->tallied = 0;
}

/* How many µops have had this choice of ports in the current cycle. */
static uint32_t turns_taken(const ap_binder *binder, ap_ports ports)
{
    uint32_t turns = 0;
    for (uint32_t i = 0; i < binder->choice_count; i++)
        turns += binder->choices[i] == ports;
    return turns;
}

static uint32_t seen_waiting(const ap_binder *binder, uint32_t port)
{
    return (uint32_t)(binder->seen[port] >> AP_WAITING_SHIFT);
}

/* Of equals, the last. */
static uint32_t emptiest(const ap_binder *binder, ap_ports ports)
{
    uint32_t best = 0;
    for (uint32_t least = UINT32_MAX; ports; ports &= ports - 1)
        if (seen_waiting(binder, ap_first_port(ports)) <= least)
            least = seen_waiting(binder, best = ap_first_port(ports));
    return best;
}

static uint32_t next_load_port(ap_binder *binder, ap_ports ports)
{
    ap_ports next = ports & binder->next_load_ports;
    uint32_t port = ap_first_port(next ? next : ports);
    binder->next_load_ports = UINT32_MAX << port << 1;
    return port;
}

uint32_t ap_bind_in_turn(ap_binder *binder, ap_ports ports)
{
    if (!(ports & ~binder->load_ports))
        return next_load_port(binder, ports);
    uint32_t port = emptiest(binder, ports), turn = turns_taken(binder, ports), count = 1;
    if (binder->choice_count < AP_BOUND_AT_ONCE)
        binder->choices[binder->choice_count++] = ports;
    if (!turn)
        return port;
    ap_ports near = 1U << port;
    for (ap_ports left = ports & ~near; left; left &= left - 1) {
        if (seen_waiting(binder, ap_first_port(left)) - seen_waiting(binder, port) <
            binder->spread) {
            near |= 1U << ap_first_port(left);
            count++;
        }
    }
    for (turn %= count; turn; turn--) {
        near &= ~(1U << port);
        port = emptiest(binder, near);
    }
    return port;
}

static ap_group_tally *tally_of(ap_binder *binder, ap_ports group)
{
    ap_group_tally *tally = &binder->tallies[ap_first_port(group)];
    if (binder->tallied & group)
        return tally;
    binder->tallied |= group;
    ap_group_tally counted = {0};
    for (; group; group &= group - 1, counted.turns_left++)
        counted.waiting += seen_waiting(binder, ap_first_port(group));
    *tally = counted;
    return tally;
}

/* Of equals, one that the last µop did not get. */
uint32_t ap_bind_to_group(ap_binder *binder, const ap_schedulers *schedulers, ap_ports ports)
{
    ap_ports best = 0;
    uint64_t least = UINT64_MAX;
    for (ap_ports left = ports, group; left; left &= ~group) {
        group = schedulers->group_of[ap_first_port(left)];
        const ap_group_tally *tally = tally_of(binder, group);
        uint64_t rank = tally->waiting + (tally->turns_left > 0 ? 0 : (uint64_t)UINT32_MAX);
        rank = 2 * rank + (group == binder->last_group);
        if (rank < least) {
            least = rank;
            best = group;
        }
    }
    binder->tallies[ap_first_port(best)].turns_left--;
    binder->last_group = best;
    return ap_first_port(ports & best);
}
