/* Ports in machine files: their names, and the notation "p0|p1 + 2*p5 + divider(4)". */
#include "machine/sections.h"

#include <stdlib.h>
#include <string.h>

static size_t name_length(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static uint32_t port_named(const ap_machine *machine, const char *name, size_t length)
{
    for (uint32_t port = 0; length < AP_SHORT_NAME && port < machine->port_count; port++)
        if (strncmp(machine->port_names[port], name, length) == 0 &&
            !machine->port_names[port][length])
            return port;
    return AP_NONE;
}

static bool declare(ap_machine *machine, const ap_yaml *node, uint32_t *port, ap_error *error)
{
    char name[AP_SHORT_NAME];
    if (!ap_yaml_name(node, name, sizeof name, error))
        return false;
    if (name[name_length(name)] || strcmp(name, "none") == 0)
        return ap_yaml_fail(node, error, "'%s' cannot name a port: use letters, digits and '_'",
                            name);
    *port = port_named(machine, name, strlen(name));
    if (*port != AP_NONE)
        return true;
    if (machine->port_count == AP_PORT_LIMIT)
        return ap_yaml_fail(node, error, "more than the limit of %d ports and units",
                            AP_PORT_LIMIT);
    *port = machine->port_count++;
    memcpy(machine->port_names[*port], name, sizeof name);
    return true;
}

bool ap_declare_ports(ap_draft *draft, const ap_yaml *file, ap_error *error)
{
    const ap_yaml *ports = ap_yaml_get(file, "ports"), *units = ap_yaml_get(file, "units");
    size_t port_count = ap_yaml_length(ports);
    if (ports)
        draft->listed_port_count = 0;
    ap_ports seen = 0;
    for (size_t i = 0; i < port_count + ap_yaml_length(units); i++) {
        const ap_yaml *node =
            i < port_count ? ap_yaml_item(ports, i) : ap_yaml_item(units, i - port_count);
        uint32_t port = 0;
        if (!declare(&draft->machine, node, &port, error))
            return false;
        ap_ports bit = 1U << port;
        if (seen & bit)
            return ap_yaml_fail(node, error, "the port '%s' is declared twice", node->text);
        seen |= bit;
        if (i < port_count) {
            draft->listed_ports[draft->listed_port_count++] = (uint8_t)port;
            draft->machine.units &= ~bit;
        } else {
            draft->machine.units |= bit;
        }
    }
    return true;
}

typedef struct scanner {
    const ap_draft *draft;
    const ap_yaml *node;
    const char *text, *at;
} scanner;

static bool accept(scanner *in, char symbol)
{
    in->at += strspn(in->at, " \t\n");
    if (*in->at != symbol)
        return false;
    in->at += symbol != '\0';
    return true;
}

static bool malformed(const scanner *in, ap_error *error)
{
    return ap_yaml_fail(in->node, error,
                        "cannot read the ports '%.200s'; write them as in 'p0|p1 + 2*p5 + div(4)'",
                        in->text);
}

static bool unknown_port(const scanner *in, size_t length, ap_error *error)
{
    const char *names[AP_PORT_LIMIT + 1] = {0};
    for (size_t i = 0; i < in->draft->machine.port_count; i++)
        names[i] = in->draft->machine.port_names[i];
    return ap_yaml_unknown(in->node, "port", ap_copy_string(in->draft->arena, in->at, length),
                           names, error);
}

static bool scan_ports(scanner *in, ap_ports *ports, ap_error *error)
{
    *ports = 0;
    do {
        accept(in, '\0');
        size_t length = name_length(in->at);
        if (!length)
            return malformed(in, error);
        uint32_t port = port_named(&in->draft->machine, in->at, length);
        if (port == AP_NONE)
            return unknown_port(in, length, error);
        *ports |= 1U << port;
        in->at += length;
    } while (accept(in, '|'));
    return true;
}

static bool scan_use(scanner *in, ap_port_use *use, ap_error *error)
{
    const char *start = in->at;
    char *end;
    long count = strtol(start, &end, 10);
    in->at = end;
    if (end == start || !accept(in, '*')) {
        in->at = start;
        count = 1;
    }
    if (!scan_ports(in, &use->ports, error))
        return false;
    double busy = 1;
    if (accept(in, '(')) {
        busy = strtod(in->at, &end);
        in->at = end;
        if (!accept(in, ')'))
            return malformed(in, error);
    }
    if (count < 1 || count > AP_UOP_LIMIT || !(busy >= 0.01 && busy <= AP_CYCLE_LIMIT))
        return ap_yaml_fail(in->node, error,
                            "in '%.200s', a count must be 1 to %d and a time 0.01 to %d cycles",
                            in->text, AP_UOP_LIMIT, AP_CYCLE_LIMIT);
    use->count = (uint32_t)count;
    use->busy = (float)busy;
    return true;
}

bool ap_read_ports(const ap_draft *draft, const ap_yaml *node, const char *text, ap_ports *ports,
                   ap_error *error)
{
    scanner in = {draft, node, text, text};
    return scan_ports(&in, ports, error) && (accept(&in, '\0') || malformed(&in, error));
}

bool ap_read_port_uses(const ap_draft *draft, const ap_yaml *node, ap_port_uses *uses,
                       ap_error *error)
{
    if (!node)
        return true;
    if (node->kind == AP_YAML_NULL)
        return ap_yaml_fail(node, error, "'%s' is empty; write 'none' for no port", node->key);
    memset(uses, 0, sizeof *uses);
    for (size_t i = 0; i < ap_yaml_length(node); i++) {
        scanner in = {draft, node, "", NULL};
        if (!ap_yaml_string(ap_yaml_item(node, i), &in.text, error))
            return false;
        if (strcmp(in.text, "none") == 0)
            continue;
        in.at = in.text;
        do {
            ap_port_use use = {0};
            if (!scan_use(&in, &use, error))
                return false;
            if (!ap_join_port_use(uses, use))
                return ap_yaml_fail(node, error, "more than the limit of %d kinds of %d µops",
                                    AP_USE_LIMIT, AP_UOP_LIMIT);
        } while (accept(&in, '+'));
        if (!accept(&in, '\0'))
            return malformed(&in, error);
    }
    return true;
}

void ap_add_ports(ap_text *out, const ap_machine *machine, ap_ports ports)
{
    for (; ports; ports &= ports - 1) {
        ap_text_add(out, machine->port_names[__builtin_ctz(ports)]);
        if (ports & (ports - 1))
            ap_text_add(out, "|");
    }
}

void ap_add_port_uses(ap_text *out, const ap_machine *machine, const ap_port_uses *uses)
{
    if (!uses->count)
        ap_text_add(out, "none");
    for (size_t i = 0; i < uses->count; i++) {
        const ap_port_use *use = &uses->items[i];
        if (i)
            ap_text_add(out, " + ");
        if (use->count != 1)
            ap_text_printf(out, "%u*", use->count);
        ap_add_ports(out, machine, use->ports);
        if (use->busy != 1)
            ap_text_printf(out, "(%g)", use->busy);
    }
}

typedef struct numbering {
    const char *users[AP_PORT_LIMIT];
    uint32_t numbers[AP_PORT_LIMIT];
} numbering;

typedef void visitor(numbering *state, ap_ports *ports, const char *user);

static void note_user(numbering *state, ap_ports *ports, const char *user)
{
    for (ap_ports rest = *ports; rest; rest &= rest - 1)
        state->users[__builtin_ctz(rest)] = user;
}

static void renumber(numbering *state, ap_ports *ports, const char *user)
{
    (void)user;
    ap_ports rest = *ports;
    for (*ports = 0; rest; rest &= rest - 1)
        *ports |= 1U << state->numbers[__builtin_ctz(rest)];
}

static void visit_uses(visitor *visit, numbering *state, ap_port_uses *uses, const char *user)
{
    for (size_t i = 0; i < uses->count; i++)
        visit(state, &uses->items[i].ports, user);
}

static void visit_all(visitor *visit, numbering *state, ap_draft *draft)
{
    ap_machine *machine = &draft->machine;
    for (size_t i = 0; i < draft->form_count; i++)
        if (!draft->forms[i].removed)
            visit_uses(visit, state, &draft->forms[i].timing.uses, draft->forms[i].name);
    for (size_t i = 0; i < machine->scheduler_count; i++)
        visit(state, &machine->schedulers[i].ports, "schedulers");
    for (size_t i = 0; i < machine->load_count; i++)
        visit_uses(visit, state, &machine->loads[i].uses, "loads");
    for (size_t i = 0; i < machine->store_count; i++) {
        visit_uses(visit, state, &machine->stores[i].address, "stores");
        visit_uses(visit, state, &machine->stores[i].indexed_address, "stores");
        visit_uses(visit, state, &machine->stores[i].data, "stores");
    }
    visit_uses(visit, state, &machine->write_back, "write_back");
    visit(state, &machine->taken_branches, "taken_branches");
    visit(state, &machine->wide_closes, "wide_closes");
    visit(state, &machine->lends_result_bus, "lends_result_bus");
}

bool ap_settle_ports(ap_draft *draft, const char *path, ap_error *error)
{
    ap_machine *machine = &draft->machine;
    numbering state = {0};
    visit_all(note_user, &state, draft);
    char names[AP_PORT_LIMIT][AP_SHORT_NAME] = {0};
    ap_ports kept = 0, units = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < draft->listed_port_count + machine->port_count; i++) {
        bool listed = i < draft->listed_port_count;
        uint32_t port = listed ? draft->listed_ports[i] : i - draft->listed_port_count;
        bool is_unit = machine->units >> port & 1;
        if (listed ? is_unit : (kept >> port & 1) || !state.users[port])
            continue;
        if (!listed && !is_unit)
            return ap_fail(error, "%s: '%s' uses the port '%s', which 'ports' no longer lists",
                           path, state.users[port], machine->port_names[port]);
        kept |= 1U << port;
        units |= is_unit ? 1U << count : 0;
        memcpy(names[count], machine->port_names[port], AP_SHORT_NAME);
        state.numbers[port] = count++;
    }
    visit_all(renumber, &state, draft);
    memcpy(machine->port_names, names, sizeof names);
    machine->port_count = count;
    machine->units = units;
    return true;
}
