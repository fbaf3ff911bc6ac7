/* A machine's figures against measured ones. */
#include "listings.h"

#include "machine/write.h"

#include <math.h>
#include <string.h>

/* A row has at least so many independent copies. Their latency may be all that it measures. */
enum { COPIES = 8 };

static double nearer(double a, double b, double goal)
{
    return b >= 0 && fabs(b - goal) < fabs(a - goal) ? b : a;
}

/* A row does not say through which operand its chain runs, so any of them may explain it. */
static double chain_latency(const ap_machine *machine, const ap_timing *timing, double measured)
{
    double bypass = machine->bypass[timing->domain][timing->domain];
    double latency = nearer(timing->latency, timing->second_latency, measured - bypass);
    for (size_t i = 0; i < AP_TIMED_OPERANDS; i++)
        latency = nearer(latency, timing->operand_latency[i], measured - bypass);
    return latency + bypass;
}

static double cycles_to_deliver(const ap_core *core, unsigned slots, bool is_microcoded)
{
    return fmax((double)slots / core->dispatch_width,
                ap_cycles_in_microcode(core, slots, is_microcoded));
}

static double cycles_for_each(const ap_machine *machine, const ap_timing *timing)
{
    return fmax(cycles_to_deliver(&machine->core, timing->slots, timing->flags & AP_MICROCODED),
                ap_cycles_on_ports(timing->uses.items, timing->uses.count));
}

/* False if the row tells nothing about the form's ports or latency. */
static bool compare(const ap_machine *machine, const measurement *row, difference *result)
{
    const ap_insn *insn = row->insn;
    const ap_timing *timing = ap_timing_of(machine, insn);
    if (!timing || timing->flags & AP_ELIMINATED ||
        (insn->traits & AP_SAME_SOURCES && timing->flags & (AP_ZERO_IDIOM | AP_BREAKS_CHAIN)))
        return false;
    result->form = ap_timing_of_form(machine, insn->form) ? insn->form : insn->general_form;
    result->measured = result->is_latency ? row->latency : row->throughput;
    if (result->is_latency) {
        result->table = chain_latency(machine, timing, row->latency);
        if (insn->vector_bytes || strstr(insn->form, "xmm"))
            result->table = nearer(result->table, fmax(result->table, machine->core.vector_wakeup),
                                   row->latency);
        return row->latency >= 0.75;
    }
    result->table = cycles_for_each(machine, timing);
    double latency = row->latency > 0 ? row->latency : timing->latency;
    if (row->throughput <= latency / COPIES)
        result->measured = fmin(result->measured, result->table);
    return row->throughput > 0;
}

static double excess(const difference *d)
{
    double tolerance =
        d->is_latency ? fmax(0.6, 0.1 * d->table) : fmax(0.1, 0.25 * fmin(d->table, d->measured));
    return fabs(d->measured - d->table) / tolerance;
}

differences find_differences(ap_arena *arena, const ap_machine *machine, measurements rows,
                             size_t *compared)
{
    differences nearest = {0}, found = {0};
    ap_map indices[2] = {{.arena = arena}, {.arena = arena}};
    for (size_t i = 0; i < 2 * rows.count; i++) {
        difference d = {.is_latency = i % 2 == 0};
        if (!compare(machine, &rows.items[i / 2], &d))
            continue;
        uint32_t *index = ap_map_slot(&indices[d.is_latency], d.form, strlen(d.form));
        if (*index >= nearest.count) {
            *index = (uint32_t)nearest.count;
            *AP_ADD(arena, nearest) = d;
        } else if (excess(&d) < excess(&nearest.items[*index])) {
            nearest.items[*index] = d;
        }
    }
    AP_EACH (d, nearest)
        if (excess(d) > 1)
            *AP_ADD(arena, found) = *d;
    *compared = nearest.count;
    return found;
}

static void add_field(ap_text *fields, const ap_machine *machine, const ap_timing *timing,
                      const difference *d)
{
    if (d->is_latency) {
        ap_add_entry_figure(fields, "latency",
                            round(d->measured) - machine->bypass[timing->domain][timing->domain]);
        return;
    }
    /* Rates of several a cycle are whole numbers. */
    double cycles = d->measured < 0.6 ? 1 / round(1 / d->measured) : round(4 * d->measured) / 4;
    ap_port_uses uses = timing->uses;
    if (uses.count)
        ap_stretch_port_uses(machine, &uses, cycles, 0.05);
    ap_add_entry_ports(fields, machine, &uses, NULL);
    unsigned slots = timing->slots;
    while (slots > 1 &&
           cycles_to_deliver(&machine->core, slots, timing->flags & AP_MICROCODED) > cycles)
        slots--;
    if (slots < timing->slots)
        ap_add_entry_figure(fields, "slots", slots);
}

static bool shares_figure(const ap_timing *a, const ap_timing *b, bool is_latency)
{
    return is_latency ? a->latency == b->latency
                      : ap_cycles_on_ports(a->uses.items, a->uses.count) ==
                            ap_cycles_on_ports(b->uses.items, b->uses.count);
}

/* An x87 operation is listed once for its reversed, popping and loading forms. */
static const char *x87_twin(const char *form)
{
    static const char *const twins[][2] = {{"f(add|sub|subr)(|p) *", "fadd st,st"},
                                           {"fmul(|p) *", "fmul st,st"},
                                           {"f(div|divr)(|p) *", "fdiv st,st"}};
    return translate(twins, AP_COUNT(twins), form);
}

void settle(layer *changes, const ap_machine *machine, differences found)
{
    ap_arena *arena = changes->arena;
    ap_map indices[2] = {{.arena = arena}, {.arena = arena}};
    AP_EACH (d, found)
        *ap_map_slot(&indices[d->is_latency], d->form, strlen(d->form)) =
            (uint32_t)(d - found.items);
    for (size_t i = 0; i < machine->form_count; i++) {
        ap_form form = ap_form_at(machine, i);
        const char *plain = without_mask(arena, form.name);
        const char *x87 = x87_twin(form.name);
        const char *twins[] = {form.name, plain, x87 ? x87 : register_twin(arena, machine, plain)};
        ap_text fields = {.arena = arena};
        for (size_t is_latency = 0; is_latency < 2; is_latency++) {
            uint32_t index = AP_NONE;
            for (size_t k = 0; k < AP_COUNT(twins) && twins[k] && index == AP_NONE; k++)
                index = ap_map_get(&indices[is_latency], twins[k], strlen(twins[k]));
            if (index != AP_NONE &&
                (x87 ||
                 shares_figure(form.timing, ap_timing_of_form(machine, found.items[index].form),
                               is_latency)))
                add_field(&fields, machine, form.timing, &found.items[index]);
        }
        if (fields.length)
            layer_add(changes, "forms", form.name, fields.data);
    }
}
