/* The entries of `instructions:`. Each changes only the fields that it gives. */
#include "machine/sections.h"

#include <string.h>

enum { REPLACEMENT_LIMIT = 64, REMARK_LIMIT = 1000 };

typedef struct replacement {
    ap_ports from;
    ap_port_uses to;
} replacement;

/* An entry, read once for all of its forms. */
typedef struct change {
    ap_timing values, given; /* `given` has all bits set where `values` counts */
    ap_port_uses added;
    replacement *replacements;
    size_t replacement_count;
    float only_latency; /* conditions of `where`; negative or 0 if there is none */
    ap_ports only_ports;
    bool removes;
    uint32_t source;
} change;

static bool read_latency(const ap_yaml *node, float *value, float *given, ap_error *error)
{
    if (!node)
        return true;
    memset(given, 0xff, sizeof *given);
    *value = -1;
    return node->kind == AP_YAML_NULL || ap_yaml_float(node, 0, AP_CYCLE_LIMIT, value, error);
}

static bool read_latencies(const ap_yaml *entry, change *c, ap_error *error)
{
    const ap_yaml *operands = ap_yaml_get(entry, "operand_latency");
    if (operands && operands->kind == AP_YAML_SCALAR)
        return ap_yaml_fail(operands, error, "'operand_latency' must be a list, as in [~, 3, 1]");
    if (ap_yaml_length(operands) > AP_TIMED_OPERANDS)
        return ap_yaml_fail(operands, error, "more than the limit of %d operands",
                            AP_TIMED_OPERANDS);
    for (size_t i = 0; operands && i < AP_TIMED_OPERANDS; i++)
        if (!read_latency(i < ap_yaml_length(operands) ? ap_yaml_item(operands, i) : &(ap_yaml){0},
                          &c->values.operand_latency[i], &c->given.operand_latency[i], error))
            return false;
    return read_latency(ap_yaml_get(entry, "latency"), &c->values.latency, &c->given.latency,
                        error) &&
           read_latency(ap_yaml_get(entry, "second_latency"), &c->values.second_latency,
                        &c->given.second_latency, error) &&
           read_latency(ap_yaml_get(entry, "flags_latency"), &c->values.flags_latency,
                        &c->given.flags_latency, error) &&
           read_latency(ap_yaml_get(entry, "accumulate_latency"), &c->values.accumulate_latency,
                        &c->given.accumulate_latency, error);
}

static bool read_counts(const ap_draft *draft, const ap_yaml *entry, change *c, ap_error *error)
{
    uint32_t slots = c->values.slots, loads = c->values.loads, stores = c->values.stores;
    uint32_t domain = c->values.domain;
    if (!ap_yaml_count(ap_yaml_get(entry, "slots"), AP_UOP_LIMIT, &slots, error) ||
        !ap_yaml_count(ap_yaml_get(entry, "loads"), UINT8_MAX, &loads, error) ||
        !ap_yaml_count(ap_yaml_get(entry, "stores"), UINT8_MAX, &stores, error) ||
        !ap_read_domain(draft, ap_yaml_get(entry, "domain"), &domain, error))
        return false;
    c->values.slots = (uint16_t)slots;
    c->values.loads = (uint8_t)loads;
    c->values.stores = (uint8_t)stores;
    c->values.domain = (uint8_t)domain;
    c->given.slots |= ap_yaml_get(entry, "slots") ? UINT16_MAX : 0;
    c->given.loads |= ap_yaml_get(entry, "loads") ? UINT8_MAX : 0;
    c->given.stores |= ap_yaml_get(entry, "stores") ? UINT8_MAX : 0;
    c->given.domain |= ap_yaml_get(entry, "domain") ? UINT8_MAX : 0;
    return true;
}

static bool read_flag(const ap_yaml *node, uint32_t flag, change *c, ap_error *error)
{
    bool value = false;
    if (!node)
        return true;
    if (!ap_yaml_flag(node, &value, error))
        return false;
    c->given.flags |= flag;
    c->values.flags = value ? c->values.flags | flag : c->values.flags & ~flag;
    return true;
}

static bool read_flags(const ap_yaml *entry, change *c, ap_error *error)
{
    return
#define AP_TIMING_FLAG(constant, key, help)                                                        \
    read_flag(ap_yaml_get(entry, key), constant, c, error) &&
#include "machine/timing_flags.def"
#undef AP_TIMING_FLAG
        ap_yaml_flag(ap_yaml_get(entry, "remove"), &c->removes, error);
}

static bool read_ports(const ap_draft *draft, const ap_yaml *entry, change *c, ap_error *error)
{
    const ap_yaml *ports = ap_yaml_get(entry, "ports");
    const ap_yaml *replacements = ap_yaml_get(entry, "replace_ports");
    if (ports)
        memset(&c->given.uses, 0xff, sizeof c->given.uses);
    if (!ap_read_port_uses(draft, ports, &c->values.uses, error) ||
        !ap_read_port_uses(draft, ap_yaml_get(entry, "add_ports"), &c->added, error) ||
        !ap_yaml_keys(replacements, NULL, error))
        return false;
    c->replacement_count = replacements ? replacements->count : 0;
    if (c->replacement_count > REPLACEMENT_LIMIT)
        return ap_yaml_fail(replacements, error, "more than the limit of %d replacements",
                            REPLACEMENT_LIMIT);
    c->replacements = AP_NEW(draft->arena, replacement, c->replacement_count);
    for (size_t i = 0; i < c->replacement_count; i++) {
        const ap_yaml *node = &replacements->items[i];
        if (!ap_read_ports(draft, node, node->key, &c->replacements[i].from, error) ||
            !ap_read_port_uses(draft, node, &c->replacements[i].to, error))
            return false;
    }
    return true;
}

static bool read_condition(const ap_draft *draft, const ap_yaml *where, change *c, ap_error *error)
{
    const char *keys[] = {"latency", "ports", NULL}, *ports = NULL;
    c->only_latency = -1;
    return ap_yaml_keys(where, keys, error) &&
           ap_yaml_float(ap_yaml_get(where, "latency"), 0, AP_CYCLE_LIMIT, &c->only_latency,
                         error) &&
           ap_yaml_string(ap_yaml_get(where, "ports"), &ports, error) &&
           (!ports || ap_read_ports(draft, where, ports, &c->only_ports, error));
}

static bool read_model(ap_draft *draft, const ap_yaml *like, change *c, ap_error *error)
{
    const char *name = NULL;
    if (!ap_yaml_string(like, &name, error))
        return false;
    if (!name)
        return true;
    const ap_draft_form *model = ap_draft_form_named(draft, name);
    if (!model)
        return ap_yaml_fail(like, error,
                            "'like' needs the exact name of a form, and there is no '%s'", name);
    memcpy(&c->values, &model->timing, sizeof c->values);
    memset(&c->given, 0xff, sizeof c->given);
    return true;
}

static bool read_change(ap_draft *draft, const ap_yaml *entry, const char *origin, change *c,
                        ap_error *error)
{
    const char *keys[] = {"forms",
                          "define",
                          "except",
                          "with_memory",
                          "where",
                          "optional",
                          "source",
                          "like",
                          "remove",
                          "ports",
                          "add_ports",
                          "replace_ports",
                          "latency",
                          "second_latency",
                          "accumulate_latency",
                          "flags_latency",
                          "operand_latency",
                          "slots",
                          "loads",
                          "stores",
                          "domain",
#define AP_TIMING_FLAG(constant, key, help) key,
#include "machine/timing_flags.def"
#undef AP_TIMING_FLAG
                          NULL};
    memset(c, 0, sizeof *c);
    if (!ap_yaml_keys(entry, keys, error) ||
        !ap_yaml_string(ap_yaml_get(entry, "source"), &origin, error))
        return false;
    c->source = ap_draft_source(draft, *origin ? origin : "?");
    return read_model(draft, ap_yaml_get(entry, "like"), c, error) &&
           read_latencies(entry, c, error) && read_counts(draft, entry, c, error) &&
           read_flags(entry, c, error) && read_ports(draft, entry, c, error) &&
           read_condition(draft, ap_yaml_get(entry, "where"), c, error);
}

static bool meets_condition(const change *c, const ap_timing *timing)
{
    bool has_ports = !c->only_ports;
    for (size_t i = 0; i < timing->uses.count; i++)
        has_ports |= timing->uses.items[i].ports == c->only_ports;
    return has_ports && (c->only_latency < 0 || timing->latency == c->only_latency);
}

/* Adds each of `uses`, scaled by the count and time of `scale`. */
static bool add_scaled(ap_port_uses *sum, const ap_port_uses *uses, ap_port_use scale)
{
    for (size_t i = 0; i < uses->count; i++) {
        ap_port_use use = uses->items[i];
        use.count *= scale.count;
        use.busy *= scale.busy;
        if (use.count > AP_UOP_LIMIT || use.busy > AP_CYCLE_LIMIT || use.busy < 0.01F ||
            !ap_join_port_use(sum, use))
            return false;
    }
    return true;
}

static bool change_ports(const change *c, ap_port_uses *uses)
{
    ap_port_uses result = {0};
    for (size_t i = 0; i < uses->count; i++) {
        ap_port_use use = uses->items[i];
        size_t k = 0;
        while (k < c->replacement_count && c->replacements[k].from != use.ports)
            k++;
        if (!(k < c->replacement_count ? add_scaled(&result, &c->replacements[k].to, use)
                                       : ap_join_port_use(&result, use)))
            return false;
    }
    *uses = result;
    return add_scaled(uses, &c->added, (ap_port_use){.count = 1, .busy = 1});
}

static void set_given_fields(const change *c, ap_timing *timing)
{
    const unsigned char *values = (const void *)&c->values, *given = (const void *)&c->given;
    unsigned char *bytes = (void *)timing;
    for (size_t i = 0; i < sizeof *timing; i++)
        bytes[i] = (bytes[i] & ~given[i]) | (values[i] & given[i]);
}

static bool apply(const change *c, const ap_yaml *entry, ap_draft_form *form, ap_error *error)
{
    unsigned char before[sizeof form->timing];
    memcpy(before, &form->timing, sizeof before);
    form->removed = c->removes;
    set_given_fields(c, &form->timing);
    if (!change_ports(c, &form->timing.uses))
        return ap_yaml_fail(entry, error, "'%s' exceeds the limit of %d kinds of %d µops",
                            form->name, AP_USE_LIMIT, AP_UOP_LIMIT);
    if (form->timing.latency < 0 && !form->removed)
        return ap_yaml_fail(entry, error, "'%s' needs a 'latency'", form->name);
    if (memcmp(before, (const void *)&form->timing, sizeof before) != 0)
        ap_credit_form(form, c->source);
    return true;
}

bool ap_read_entries(ap_draft *draft, const ap_yaml *entries, const char *origin, bool is_fragment,
                     ap_error *error)
{
    for (size_t i = 0; i < ap_yaml_length(entries); i++) {
        const ap_yaml *entry = ap_yaml_item(entries, i);
        change c;
        ap_selection selection = {0};
        if (!read_change(draft, entry, origin, &c, error) ||
            !ap_select_forms(draft, entry, is_fragment, &selection, error))
            return false;
        for (size_t k = 0; k < selection.count; k++) {
            ap_draft_form *form = &draft->forms[selection.forms[k]];
            bool is_new = form->timing.latency < 0;
            if ((is_new || meets_condition(&c, &form->timing)) && !apply(&c, entry, form, error))
                return false;
        }
    }
    return true;
}

void ap_remark(ap_draft *draft, const ap_yaml *node, const char *remark)
{
    ap_machine_loader *loader = draft->loader;
    if (loader->remark_count < REMARK_LIMIT)
        *AP_APPEND(loader->arena, loader->remarks, loader->remark_count) =
            ap_format(loader->arena, "%s:%u: %s", node->file, node->line, remark);
}
