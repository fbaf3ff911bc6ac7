/*
 * uops.info's table, with rows such as
 *     "VADDPD (YMM, K, YMM, M256)","AVX512EVEX","[3;≤11]","0.50 / 0.50","1 / 2","1*p15+1*p23A"
 * for the instruction, its extension, latency, throughput by ports and as measured, slots and
 * µops, and ports.
 */
#include "listings.h"

#include "machine/write.h"
#include "support/wildcard.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct row {
    const char *form, *latency, *ports;
    double by_ports, measured;
    unsigned slots;
} row;

typedef struct rows {
    AP_LIST(row) list;
    ap_map index;
} rows;

typedef struct correction {
    ap_arena *arena;
    const ap_machine *table;
    rows own, server;
} correction;

/* Other encodings of a form, prefixes, and what the hand-kept files time for each core. */
static const char left_out[] =
    "(*_(z|er|sae|lock|rep|r0|r4)*|lea*|j*|loop*|nop*|call*|ret*|f*|(i|)div|x(save|rstor)*|"
    "*fence|pause|cpuid|rd*|prefetch*|cl(flush*|wb|demote)|(v|)movnt(q|dq|p?)|(v|)maskmov(q|dqu)|"
    "(cmps|movs|lods|stos|scas)(b|w|d|q)|movdir*|enter*|xchg*|cmpxchg(8|16)b)";

static const char *mnemonic_of(ap_arena *arena, const char *name)
{
    const char *mnemonic = ap_copy_string(arena, name, strcspn(name, "_"));
    const char *family = ap_wildcard_matches("cmov*", mnemonic)  ? "cmov"
                         : ap_wildcard_matches("set*", mnemonic) ? "set"
                                                                 : NULL;
    if (!family)
        return mnemonic;
    return ap_format(arena, "%s%s", family, ap_wildcard_matches("*be", mnemonic) ? "be" : "cc");
}

/* NULL for an operand that no form tells apart, such as a broadcast. */
static const char *operand_of(ap_arena *arena, const char *mnemonic, const char *name)
{
    if (ap_wildcard_matches("((x|y|z|)mm|k|cl|1|r(16|32|64)|m(8|16|32|64|128|256|512))", name))
        return name;
    if (ap_wildcard_matches("i(8|16|32)", name))
        return "i";
    if (ap_wildcard_matches("vsib_?mm", name))
        return ap_format(arena, "vm%c", name[strlen("vsib_")]);
    if (strcmp(name, "0") == 0)
        return ap_wildcard_matches("(adc|sbb)", mnemonic) ? name : NULL;
    return strcmp(name, "r8l") == 0 ? "r8" : NULL;
}

static const char *form_of(ap_arena *arena, char *instruction)
{
    for (char *at = instruction; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    char *rest;
    const char *name = strtok_r(instruction, " ", &rest);
    if (!name || ap_wildcard_matches(left_out, name))
        return NULL;
    const char *mnemonic = mnemonic_of(arena, name);
    ap_text form = {.arena = arena};
    ap_text_add(&form, mnemonic);
    for (size_t i = 0; (name = strtok_r(NULL, "(), ", &rest)); i++) {
        const char *operand = operand_of(arena, mnemonic, name);
        if (!operand)
            return NULL;
        if (i == 1 && *mnemonic == 'v' && *operand == 'k' && *rest == ' ')
            ap_text_add(&form, "{k}");
        else
            ap_text_printf(&form, "%s%s", i ? "," : " ", operand);
    }
    return form.data;
}

/* The first row of a form counts: that of the older, shorter encoding. */
static void read_rows(ap_arena *arena, char *text, rows *found)
{
    enum { NAME, EXTENSION, LATENCY, THROUGHPUT, UOPS, PORTS, FIELD_COUNT };
    found->index.arena = arena;
    for (char *line; (line = take_line(&text));) {
        char *fields[FIELD_COUNT] = {0};
        for (size_t i = 0; i < FIELD_COUNT && strsep(&line, "\""); i++)
            fields[i] = strsep(&line, "\"");
        const char *form = fields[PORTS] ? form_of(arena, fields[NAME]) : NULL;
        const char *slash = form ? strchr(fields[THROUGHPUT], '/') : NULL;
        uint32_t *index = slash ? ap_map_slot(&found->index, form, strlen(form)) : NULL;
        if (!index || *index != AP_NONE || !*fields[PORTS])
            continue;
        *index = (uint32_t)found->list.count;
        *AP_ADD(arena, found->list) = (row){form,
                                            fields[LATENCY],
                                            fields[PORTS],
                                            strtod(fields[THROUGHPUT], NULL),
                                            strtod(slash + 1, NULL),
                                            (unsigned)strtoul(fields[UOPS], NULL, 10)};
    }
}

static const row *row_of(const rows *all, const char *form)
{
    uint32_t index = all->list.count ? ap_map_get(&all->index, form, strlen(form)) : AP_NONE;
    return index == AP_NONE ? NULL : &all->list.items[index];
}

/* "adc r64,i" for "adc r64,0". */
static const char *with_any_immediate(ap_arena *arena, const char *form)
{
    return ap_format(arena, "%.*si", (int)strlen(form) - 1, form);
}

static const ap_timing *timing_of(const correction *c, const char *form)
{
    const ap_timing *timing = ap_timing_of_form(c->table, form);
    if (!timing && ap_wildcard_matches("*,0", form))
        return ap_timing_of_form(c->table, with_any_immediate(c->arena, form));
    return timing ? timing : ap_timing_of_form(c->table, without_mask(c->arena, form));
}

static bool has_use_on(const ap_port_uses *uses, ap_ports ports)
{
    for (size_t i = 0; i < uses->count; i++)
        if (uses->items[i].ports == ports)
            return true;
    return false;
}

/* Intel's tables list their ports in order, so a port's number is its bit. */
enum {
    P0 = 1 << 0,
    P5 = 1 << 5,
    MEMORY_PORTS = 1 << 2 | 1 << 3 | 1 << 4 | 1 << 7 | 1 << 8 | 1 << 9 | 1 << 11,
};

static bool has_second_wide_unit(const correction *c, const row *r)
{
    if (!c->server.list.count || !ap_wildcard_matches("*(zmm|m512)*", r->form))
        return false;
    const row *server = row_of(&c->server, r->form);
    return server ? ap_wildcard_matches("*p05(|+*)", server->ports) &&
                        !ap_wildcard_matches("*p0(|+*)", server->ports)
                  : has_use_on(&timing_of(c, r->form)->uses, P0 | P5);
}

/* The row's µops but for loads and stores, and the dividers of LLVM's table. */
static ap_port_uses uses_of(const correction *c, const row *r)
{
    ap_port_uses uses = {0};
    for (const char *at = r->ports; *at; at += *at == '+') {
        char *end;
        ap_port_use use = {.count = (uint32_t)strtoul(at, &end, 10), .busy = 1};
        for (at = end + strspn(end, "*p"); *at && *at != '+'; at++)
            use.ports |= 1U << (*at == 'A' ? 11 : *at == 'B' ? 10 : (*at - '0') & 15);
        if (use.ports == P0 && has_second_wide_unit(c, r))
            use.ports |= P5;
        if (!(use.ports & MEMORY_PORTS))
            ap_join_port_use(&uses, use);
    }
    const ap_port_uses *old = &timing_of(c, r->form)->uses;
    for (size_t i = 0; i < old->count; i++)
        if (old->items[i].ports & c->table->units)
            ap_join_port_use(&uses, old->items[i]);
    return uses;
}

static bool same_uses(const ap_port_uses *a, const ap_port_uses *b)
{
    size_t shared = 0;
    for (size_t i = 0; i < a->count; i++)
        for (size_t k = 0; k < b->count; k++)
            shared += a->items[i].ports == b->items[k].ports &&
                      a->items[i].count == b->items[k].count &&
                      a->items[i].busy == b->items[k].busy;
    return shared == a->count && shared == b->count;
}

/* "4", "≤3" or "[1;≤7]". A range spans all pairs of operands, so it only bounds the figure. */
static double within(const char *range, double latency)
{
    const char *semicolon = strchr(range, ';'), *last = semicolon ? semicolon + 1 : range;
    const char *digits = strpbrk(last, "0123456789");
    double least = strtod(range + (*range == '['), NULL);
    return digits ? fmax(fmin(fmax(latency, least), strtod(digits, NULL)), 1) : latency;
}

static double latency_of(const correction *c, const char *form)
{
    const row *r = row_of(&c->own, form);
    double old = timing_of(c, form)->latency;
    if (!r)
        return old;
    ap_port_uses uses = uses_of(c, r);
    if (!uses.count)
        return 0;
    const char *plain = without_mask(c->arena, form);
    if (!ap_wildcard_matches("*( m|,m)(8|1|3|6|2|5)*", form) && !strstr(form, "vm"))
        return within(r->latency,
                      strcmp(plain, form) && timing_of(c, plain) ? latency_of(c, plain) : old);
    /* With memory, the range is mostly that of the load. */
    const char *twin = register_twin(c->arena, c->table, plain);
    const row *twin_row = twin ? row_of(&c->own, twin) : NULL;
    ap_port_uses twin_uses = twin_row ? uses_of(c, twin_row) : (ap_port_uses){0};
    return twin_row && same_uses(&uses, &twin_uses) ? latency_of(c, twin) : fmax(old, 1);
}

/* Cycles for which it runs alone, where neither ports nor a divider explain its throughput. */
static double serial_cycles(const row *r)
{
    bool is_slow =
        r->measured >= 2 && r->measured >= r->by_ports + 1 && r->measured > 1.25 * r->by_ports;
    /* These wait for a divider, the predecoder or a stored value instead. */
    bool has_other_cause = ap_wildcard_matches("((v|)(div|sqrt)*|* ?16,*i|* m*)", r->form);
    return is_slow && !has_other_cause ? round(r->measured) : 0;
}

static const char *fields_of(const correction *c, const row *r, const ap_timing *old)
{
    ap_text fields = {.arena = c->arena};
    ap_port_uses uses = uses_of(c, r);
    double serial = serial_cycles(r), latency = latency_of(c, r->form);
    if (!old || serial || !same_uses(&uses, &old->uses)) {
        ap_text_add(&fields, "    ports: ");
        if (uses.count || !serial)
            ap_add_port_uses(&fields, c->table, &uses);
        if (serial && uses.count < AP_USE_LIMIT)
            ap_text_printf(&fields, "%sserial(%g)", uses.count ? " + " : "", serial);
        ap_text_add(&fields, "\n");
    }
    if (!old || latency != old->latency)
        ap_add_entry_figure(&fields, "latency", latency);
    if (!old || r->slots != old->slots)
        ap_add_entry_figure(&fields, "slots", r->slots);
    return ap_text_string(&fields);
}

/* A special form that the table lacks is defined only if it differs from the general one. */
static bool needs_definition(const correction *c, const row *r)
{
    const char *general = strstr(r->form, "{k}") ? without_mask(c->arena, r->form)
                                                 : with_any_immediate(c->arena, r->form);
    /* Alder Lake was measured with AVX-512 switched on. */
    if (strstr(r->form, "{k}") && !ap_timing_of_form(c->table, "kmovw k,k"))
        return false;
    const row *other = row_of(&c->own, general);
    return other && (other->slots != r->slots || strcmp(other->ports, r->ports) != 0 ||
                     latency_of(c, general) != latency_of(c, r->form));
}

void correct_from_uops(layer *changes, const ap_machine *table, char *text, char *server)
{
    correction c = {.arena = changes->arena, .table = table};
    read_rows(c.arena, text, &c.own);
    read_rows(c.arena, server, &c.server);
    AP_EACH (r, c.own.list) {
        const ap_timing *old = ap_timing_of_form(table, r->form);
        if (!old && !(timing_of(&c, r->form) && needs_definition(&c, r)))
            continue;
        const char *fields = fields_of(&c, r, old);
        if (*fields)
            layer_add(changes, old ? "forms" : "define", r->form, fields);
    }
}
