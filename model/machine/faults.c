#include "machine/faults.h"

#include <string.h>

typedef struct review {
    ap_arena *arena;
    const ap_machine *machine;
    ap_machine_faults found;
} review;

static void report(review *r, const char *kind, const char *what)
{
    *AP_APPEND(r->arena, r->found.items, r->found.count) =
        (ap_machine_fault){.kind = kind, .what = what};
}

static void add_form(review *r, ap_machine_fault *fault, const char *name)
{
    *AP_APPEND(r->arena, fault->forms, fault->form_count) = ap_copy_text(r->arena, name);
}

static void report_if_found(review *r, ap_machine_fault fault)
{
    if (fault.form_count)
        *AP_APPEND(r->arena, r->found.items, r->found.count) = fault;
}

static bool all_shipped_have(uint32_t isa, const char *form)
{
    const ap_machine *other;
    for (size_t i = 0; (other = ap_shipped_machine(i)); i++)
        if (other->isa == isa && !ap_timing_of_form(other, form))
            return false;
    return true;
}

static void find_missing_forms(review *r)
{
    const ap_machine *reference = ap_default_machine(r->machine->isa);
    ap_machine_fault missing = {.kind = "missing",
                                .what = "forms that every shipped CPU of this instruction set has"};
    for (size_t i = 0; reference && i < reference->form_count; i++) {
        ap_form form = ap_form_at(reference, i);
        if (!ap_timing_of_form(r->machine, form.name) &&
            all_shipped_have(reference->isa, form.name))
            add_form(r, &missing, form.name);
    }
    report_if_found(r, missing);
}

static void check_accesses(review *r)
{
    const ap_machine *machine = r->machine;
    unsigned loaded = 0, stored = 0, needed = 1 << AP_INTEGER | 1 << AP_VECTOR;
    for (const ap_load_row *row = machine->loads; row < machine->loads + machine->load_count;
         row++) {
        loaded |= 1U << row->data_class;
        if (!row->uses.count || row->latency < 1 || row->indexed_latency < row->latency)
            report(r, "impossible",
                   ap_format(
                       r->arena,
                       "the load of %u bytes takes no port or no time, or is faster with an index",
                       row->bytes));
    }
    for (const ap_store_row *row = machine->stores; row < machine->stores + machine->store_count;
         row++) {
        stored |= 1U << row->data_class;
        if (!row->address.count && !row->data.count)
            report(r, "impossible",
                   ap_format(r->arena, "the store of %u bytes takes no port", row->bytes));
    }
    if (needed & ~loaded)
        report(r, "missing", "'loads' needs a row of class integer and one of class vector");
    if (needed & ~stored)
        report(r, "missing", "'stores' needs a row of class integer and one of class vector");
}

static void check_core(review *r)
{
    const ap_machine *machine = r->machine;
    if (machine->core.reorder_buffer && machine->core.reorder_buffer < machine->core.dispatch_width)
        report(r, "impossible", "the reorder buffer is smaller than one cycle's dispatch");
    for (size_t i = 0; i < machine->scheduler_count; i++)
        for (size_t k = 0; k < i; k++)
            if (strcmp(machine->schedulers[i].name, machine->schedulers[k].name) == 0)
                report(r, "duplicate",
                       ap_format(r->arena, "two schedulers are named '%s'",
                                 machine->schedulers[i].name));
}

static bool accumulates_slowly(const ap_machine *machine, const ap_timing *timing)
{
    (void)machine;
    return timing->accumulate_latency > timing->latency;
}

static bool mixes_ports_and_units(const ap_machine *machine, const ap_timing *timing)
{
    for (size_t i = 0; i < timing->uses.count; i++)
        if (timing->uses.items[i].ports & machine->units &&
            timing->uses.items[i].ports & ~machine->units)
            return true;
    return false;
}

static bool runs_without_slot(const ap_machine *machine, const ap_timing *timing)
{
    (void)machine;
    return !timing->slots && timing->uses.count;
}

static bool overflows_window(const ap_machine *machine, const ap_timing *timing)
{
    return machine->core.reorder_buffer && timing->slots > machine->core.reorder_buffer &&
           !(timing->flags & AP_MICROCODED);
}

static void find_impossible_forms(review *r)
{
    static const struct {
        bool (*holds)(const ap_machine *machine, const ap_timing *timing);
        const char *what;
    } faults[] = {
        {accumulates_slowly, "accumulate_latency exceeds latency"},
        {mixes_ports_and_units, "one µop may take either a port or a unit"},
        {runs_without_slot, "ports are used, but no slot"},
        {overflows_window, "more slots than the reorder buffer has, but not microcoded"},
    };
    for (size_t k = 0; k < AP_COUNT(faults); k++) {
        ap_machine_fault fault = {.kind = "impossible", .what = faults[k].what};
        for (size_t i = 0; i < r->machine->form_count; i++) {
            ap_form form = ap_form_at(r->machine, i);
            if (faults[k].holds(r->machine, form.timing))
                add_form(r, &fault, form.name);
        }
        report_if_found(r, fault);
    }
}

ap_machine_faults ap_find_machine_faults(ap_arena *arena, const ap_machine *machine)
{
    review r = {.arena = arena, .machine = machine};
    find_missing_forms(&r);
    check_accesses(&r);
    check_core(&r);
    find_impossible_forms(&r);
    return r.found;
}
