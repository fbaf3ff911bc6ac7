#include "analysis/pipeline/calendar.h"

#include <string.h>

static void grow(ap_calendar *calendar, uint64_t needed)
{
    const ap_calendar old = *calendar;
    size_t pages = AP_MAX(old.capacity, 2 * needed) / AP_PAGE_CYCLES;
    calendar->capacity = pages * AP_PAGE_CYCLES;
    calendar->pages = AP_NEW_UNSET(old.arena, ap_calendar_page, pages);
    calendar->cycles = AP_NEW_UNSET(old.arena, ap_cycle_use, calendar->capacity);
    calendar->taken_ticks = AP_NEW_UNSET(old.arena, uint8_t *, pages);
    if (!old.cleared)
        return;
    memcpy((void *)calendar->taken_ticks, (void *)old.taken_ticks,
           old.cleared / AP_PAGE_CYCLES * sizeof *old.taken_ticks);
    memcpy(calendar->pages, old.pages, old.cleared / AP_PAGE_CYCLES * sizeof *old.pages);
    memcpy(calendar->cycles, old.cycles, old.cleared * sizeof *old.cycles);
}

/* Most runs end early, so a page is cleared only when it is reached. */
void ap_add_pages(ap_calendar *calendar, uint64_t cycle)
{
    calendar->open_until = (cycle | (AP_PAGE_CYCLES - 1)) + 1;
    uint64_t needed = calendar->open_until + AP_HORIZON;
    if (!calendar->pages || needed > calendar->capacity)
        grow(calendar, needed);
    for (; calendar->cleared < needed; calendar->cleared += AP_PAGE_CYCLES) {
        calendar->pages[calendar->cleared / AP_PAGE_CYCLES] = (ap_calendar_page){0};
        calendar->taken_ticks[calendar->cleared / AP_PAGE_CYCLES] = NULL;
        memset(&calendar->cycles[calendar->cleared], 0, AP_PAGE_CYCLES * sizeof(ap_cycle_use));
    }
}

uint64_t ap_first_free(ap_calendar *calendar, ap_ports ports, ap_ports units, uint64_t cycle)
{
    for (;; cycle = (cycle | (AP_PAGE_CYCLES - 1)) + 1) {
        ap_open_calendar(calendar, cycle);
        const uint64_t *busy = ap_busy_in(calendar, cycle);
        uint64_t taken = ap_all_busy(busy, ports) | (units ? ap_all_busy(busy, units) : 0);
        uint64_t open = ~taken >> cycle % AP_PAGE_CYCLES;
        if (open)
            return cycle + (unsigned)__builtin_ctzll(open);
    }
}

/* Takes what is left of a free cycle, but at most `ticks`, and returns how much that was. */
static uint32_t take_ticks(ap_calendar *calendar, uint32_t port, uint64_t cycle, uint32_t ticks)
{
    uint8_t **taken = &calendar->taken_ticks[cycle / AP_PAGE_CYCLES];
    if (ticks < AP_TICKS && !*taken)
        *taken = AP_NEW(calendar->arena, uint8_t, (size_t)AP_PORT_LIMIT * AP_PAGE_CYCLES);
    size_t at = (size_t)port * AP_PAGE_CYCLES + cycle % AP_PAGE_CYCLES;
    uint32_t left = AP_TICKS - (*taken ? (*taken)[at] : 0);
    if (ticks < left) {
        (*taken)[at] += (uint8_t)ticks;
        return ticks;
    }
    ap_busy_in(calendar, cycle)[port] |= ap_bit_of(cycle);
    return left;
}

/* It takes the next free cycles, and so gives way to older µops that come in between. */
void ap_occupy_for(ap_calendar *calendar, uint32_t port, uint64_t cycle, uint32_t ticks)
{
    while (ticks) {
        cycle = ap_first_free_on(calendar, port, 0, cycle);
        ticks -= take_ticks(calendar, port, cycle, ticks);
    }
}
