#include "machine/write.h"

#include "support/list.h"
#include "support/map.h"
#include "support/yaml.h"

#include <string.h>

static void add_field(ap_text *out, const char *start, const char *value)
{
    ap_text_add(out, start);
    ap_yaml_add_scalar(out, value);
    ap_text_add(out, "\n");
}

static void add_lines(ap_text *out, const char *key, const char *lines)
{
    if (!*lines)
        return;
    bool is_list = strchr(lines, '\n');
    ap_text_printf(out, "%s:%s", key, is_list ? "\n" : "");
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        add_field(out, is_list ? "  - " : " ", ap_copy_string(out->arena, lines, length));
        lines += length + (lines[length] != '\0');
    }
}

static void add_count(ap_text *out, uint32_t value)
{
    ap_text_printf(out, "%u\n", value);
}

static void add_cycles(ap_text *out, float value)
{
    ap_text_printf(out, "%g\n", value);
}

static void add_flag(ap_text *out, bool value)
{
    ap_text_add(out, value ? "true\n" : "false\n");
}

/* Leaves out what `known` has too, unless that is NULL. */
static void add_core(ap_text *out, const ap_core *core, const ap_core *known)
{
    size_t start = out->length;
#define AP_PARAMETER(type, name, initial, help)                                                    \
    if (!known || known->name != core->name) {                                                     \
        ap_text_add(out, out->length == start ? "core:\n  " #name ": " : "  " #name ": ");         \
        add_##type(out, core->name);                                                               \
    }
#include "machine/parameters.def"
#include "machine/frontend_parameters.def"
#undef AP_PARAMETER
}

static void add_port_list(ap_text *out, const ap_machine *machine, bool units)
{
    const char *start = units ? "units: [" : "ports: [";
    size_t length = out->length;
    for (uint32_t port = 0; port < machine->port_count; port++)
        if ((machine->units >> port & 1) == units)
            ap_text_printf(out, "%s%s", out->length == length ? start : ", ",
                           machine->port_names[port]);
    ap_text_add(out, out->length == length ? "" : "]\n");
}

static void add_port_set(ap_text *out, const char *key, const ap_machine *machine, ap_ports ports)
{
    if (!ports)
        return;
    ap_text_printf(out, "%s: ", key);
    ap_add_ports(out, machine, ports);
    ap_text_add(out, "\n");
}

static void add_schedulers(ap_text *out, const ap_machine *machine)
{
    ap_text_add(out, machine->scheduler_count ? "schedulers:\n" : "");
    for (size_t i = 0; i < machine->scheduler_count; i++) {
        const ap_scheduler *scheduler = &machine->schedulers[i];
        ap_text_add(out, "  - {name: ");
        ap_yaml_add_scalar(out, scheduler->name);
        ap_text_add(out, ", ports: ");
        ap_add_ports(out, machine, scheduler->ports);
        ap_text_printf(out, ", size: %u", scheduler->size);
        if (scheduler->group_size)
            ap_text_printf(out, ", group_size: %u", scheduler->group_size);
        if (scheduler->frees_after)
            ap_text_printf(out, ", frees_after: %u", scheduler->frees_after);
        ap_text_printf(out, "%s%s%s}\n", scheduler->binds_late ? ", binds_late: true" : "",
                       scheduler->one_a_port ? ", one_a_port: true" : "",
                       scheduler->keeps_turn ? ", keeps_turn: true" : "");
    }
    add_port_set(out, "taken_branches", machine, machine->taken_branches);
    add_port_set(out, "wide_closes", machine, machine->wide_closes);
    add_port_set(out, "lends_result_bus", machine, machine->lends_result_bus);
}

static void add_uses(ap_text *out, const char *start, const ap_machine *machine,
                     const ap_port_uses *uses)
{
    ap_text_add(out, start);
    ap_add_port_uses(out, machine, uses);
}

static void add_accesses(ap_text *out, const ap_machine *machine)
{
    static const char classes[][10] = {"integer", "vector", "predicate"};
    ap_text_add(out, machine->load_count ? "loads:\n" : "");
    for (const ap_load_row *row = machine->loads; row < machine->loads + machine->load_count;
         row++) {
        ap_text_printf(out, "  - {class: %s, bytes: %u, latency: %g", classes[row->data_class],
                       row->bytes, row->latency);
        if (row->indexed_latency != row->latency)
            ap_text_printf(out, ", indexed_latency: %g", row->indexed_latency);
        add_uses(out, ", ports: ", machine, &row->uses);
        ap_text_add(out, "}\n");
    }
    ap_text_add(out, machine->store_count ? "stores:\n" : "");
    for (const ap_store_row *row = machine->stores; row < machine->stores + machine->store_count;
         row++) {
        ap_text_printf(out, "  - {class: %s, bytes: %u", classes[row->data_class], row->bytes);
        add_uses(out, ", address: ", machine, &row->address);
        add_uses(out, ", indexed_address: ", machine, &row->indexed_address);
        add_uses(out, ", data: ", machine, &row->data);
        ap_text_add(out, "}\n");
    }
    if (machine->write_back.count) {
        add_uses(out, "write_back: ", machine, &machine->write_back);
        ap_text_add(out, "\n");
    }
}

void ap_add_core_changes(ap_text *out, const ap_machine *before, const ap_machine *changed)
{
    ap_text old_rows = {.arena = out->arena}, rows = {.arena = out->arena};
    add_core(out, &changed->core, &before->core);
    add_accesses(&old_rows, before);
    add_accesses(&rows, changed);
    if (strcmp(ap_text_string(&old_rows), ap_text_string(&rows)) != 0)
        ap_text_add(out, rows.data);
}

static void add_bypasses(ap_text *out, const ap_machine *machine)
{
    ap_text_add(out, machine->domain_count > 1 ? "domains:\n" : "");
    for (size_t i = 1; i < machine->domain_count; i++)
        add_field(out, "  - ", machine->domain_names[i]);
    const char *heading = "bypasses:\n";
    for (size_t from = 0; from < machine->domain_count; from++) {
        for (size_t to = 0; to < machine->domain_count; to++) {
            if (!machine->bypass[from][to])
                continue;
            ap_text_printf(out, "%s  - {from: %s, to: %s, cycles: %d}\n", heading,
                           machine->domain_names[from], machine->domain_names[to],
                           machine->bypass[from][to]);
            heading = "";
        }
    }
}

void ap_add_machine_outline(ap_text *out, const ap_machine *machine)
{
    ap_text_printf(out, "format: %d\n", AP_MACHINE_FORMAT);
    add_field(out, "name: ", machine->name);
    add_field(out, "isa: ", ap_isa_by_id(machine->isa)->name);
    add_lines(out, "description", ap_text_of_machine(machine, AP_MACHINE_DESCRIPTION));
    add_lines(out, "aliases", ap_text_of_machine(machine, AP_MACHINE_ALIASES));
    add_lines(out, "relatives", ap_text_of_machine(machine, AP_MACHINE_RELATIVES));
    add_lines(out, "sources", ap_text_of_machine(machine, AP_MACHINE_SOURCES));
    add_lines(out, "validation", ap_text_of_machine(machine, AP_MACHINE_VALIDATION));
    if (machine->held_out.loops) {
        ap_text_printf(out, "held_out:\n  loops: %u\n  error: %g\n", machine->held_out.loops,
                       machine->held_out.error);
        add_field(out, "  set: ", machine->held_out.set);
    }
    add_core(out, &machine->core, NULL);
    add_port_list(out, machine, false);
    add_port_list(out, machine, true);
    add_schedulers(out, machine);
    add_accesses(out, machine);
    add_bypasses(out, machine);
    ap_add_chip_yaml(out, &machine->chip);
}

void ap_start_entry(ap_text *out, const char *selector, const char *form)
{
    ap_text_printf(out, "  - %s: %s\n", selector, form);
}

void ap_add_entry_text(ap_text *out, const char *key, const char *text)
{
    ap_text_printf(out, "    %s:", key);
    add_field(out, " ", text);
}

static const char *spell_figure(ap_arena *arena, double figure)
{
    return figure < 0 ? "~" : ap_format(arena, "%g", figure);
}

void ap_add_entry_figure(ap_text *out, const char *key, double figure)
{
    ap_text_printf(out, "    %s: %s\n", key, spell_figure(out->arena, figure));
}

void ap_add_entry_flag(ap_text *out, const char *key, bool flag)
{
    ap_text_printf(out, "    %s: ", key);
    add_flag(out, flag);
}

void ap_add_entry_ports(ap_text *out, const ap_machine *machine, const ap_port_uses *uses,
                        const char *remark)
{
    add_uses(out, "    ports: ", machine, uses);
    ap_text_printf(out, "%s%s\n", remark ? " # " : "", remark ? remark : "");
}

static size_t timed_operand_count(const float *latencies)
{
    size_t count = AP_TIMED_OPERANDS;
    while (count && latencies[count - 1] < 0)
        count--;
    return count;
}

void ap_add_entry_operand_latencies(ap_text *out, const float *latencies)
{
    ap_text_add(out, "    operand_latency: [");
    for (size_t i = 0, count = timed_operand_count(latencies); i < count; i++)
        ap_text_printf(out, "%s%s", i ? ", " : "", spell_figure(out->arena, latencies[i]));
    ap_text_add(out, "]\n");
}

void ap_add_entry_condition(ap_text *out, const char *key, double figure)
{
    ap_text_printf(out, "    where: {%s: %g}\n", key, figure);
}

static void add_number(ap_text *out, const char *key, double value, double unset)
{
    if (value != unset)
        ap_add_entry_figure(out, key, value);
}

void ap_add_timing(ap_text *out, const ap_machine *machine, const ap_timing *timing)
{
    ap_add_entry_ports(out, machine, &timing->uses, NULL);
    add_number(out, "latency", timing->latency, -1);
    add_number(out, "second_latency", timing->second_latency, -1);
    add_number(out, "accumulate_latency", timing->accumulate_latency, -1);
    add_number(out, "flags_latency", timing->flags_latency, -1);
    if (timed_operand_count(timing->operand_latency))
        ap_add_entry_operand_latencies(out, timing->operand_latency);
    add_number(out, "slots", timing->slots, 1);
    add_number(out, "loads", timing->loads, 0);
    add_number(out, "stores", timing->stores, 0);
    if (timing->domain)
        ap_add_entry_text(out, "domain", machine->domain_names[timing->domain]);
#define AP_TIMING_FLAG(constant, key, help)                                                        \
    if (timing->flags & (constant))                                                                \
        ap_add_entry_flag(out, key, true);
#include "machine/timing_flags.def"
#undef AP_TIMING_FLAG
}

typedef struct group {
    const ap_timing *timing;
    ap_text forms;
} group;

void ap_add_machine_entries(ap_text *out, const ap_machine *machine)
{
    ap_map index = {.arena = out->arena};
    AP_LIST(group) groups = {0};
    for (size_t i = 0; i < machine->form_count; i++) {
        ap_form form = ap_form_at(machine, i);
        uint32_t *number = ap_map_slot(&index, form.timing, sizeof *form.timing);
        if (*number == AP_NONE) {
            *number = (uint32_t)groups.count;
            *AP_ADD(out->arena, groups) = (group){form.timing, {.arena = out->arena}};
        }
        add_field(&groups.items[*number].forms, "      - ", form.name);
    }
    ap_text_add(out, "instructions:\n");
    AP_EACH (entry, groups) {
        ap_text_printf(out, "  - define:\n%s", ap_text_string(&entry->forms));
        ap_add_timing(out, machine, entry->timing);
    }
}
