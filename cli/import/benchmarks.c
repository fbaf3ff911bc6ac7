/*
 * The output of ibench ("vaddpd-x_x_x-LT: 4.013 (clock cycles)", and -TP) and of asmbench (the
 * name on one line, then "Latency: 4.013 cy" and "Throughput: 0.501 cy").
 */
#include "import.h"

#include "machine/write.h"
#include "support/map.h"
#include "support/yaml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A measurement this close to a whole latency, or to the ports' throughput, confirms it. */
static const double tolerance = 0.06;
static const double busy_step = 0.01;
enum { MEASUREMENT_LIMIT = 20000 };

typedef struct measurement {
    const char *name;
    unsigned line;
    double latency, throughput; /* negative if not measured */
} measurement;

typedef struct reader {
    cli_import *job;
    measurement *items;
    size_t count;
    ap_map index;
    const char *heading; /* asmbench's name */
    unsigned line;
} reader;

static bool record(reader *in, const char *name, bool is_latency, const char *figure,
                   ap_error *error)
{
    char *end;
    double cycles = strtod(figure, &end);
    if (!name)
        return ap_fail(error, "%s:%u: a figure without the instruction's name before it",
                       in->job->name, in->line);
    if (end == figure || (*end && !strchr(" \t", *end)) ||
        !(cycles >= 0 && cycles <= AP_CYCLE_LIMIT))
        return ap_fail(error, "%s:%u: expected a number of cycles from 0 to %d", in->job->name,
                       in->line, AP_CYCLE_LIMIT);
    uint32_t *index = ap_map_slot(&in->index, name, strlen(name));
    if (*index == AP_NONE) {
        if (in->count == MEASUREMENT_LIMIT)
            return ap_fail(error, "%s:%u: more than the limit of %d instructions", in->job->name,
                           in->line, MEASUREMENT_LIMIT);
        *index = (uint32_t)in->count;
        *AP_APPEND(in->index.arena, in->items, in->count) = (measurement){name, in->line, -1, -1};
    }
    *(is_latency ? &in->items[*index].latency : &in->items[*index].throughput) = cycles;
    return true;
}

static bool read_line(reader *in, char *line, ap_error *error)
{
    line += strspn(line, " \t");
    char *colon = strchr(line, ':');
    if (!colon) {
        line[strcspn(line, " \t")] = '\0';
        in->heading = *line && strlen(line) < AP_FORM_NAME ? line : in->heading;
        return true;
    }
    *colon = '\0';
    if (strcmp(line, "Latency") == 0 || strcmp(line, "Throughput") == 0)
        return record(in, in->heading, *line == 'L', colon + 1, error);
    char *tag = strrchr(line, '-');
    if (!tag || (strcmp(tag, "-LT") != 0 && strcmp(tag, "-TP") != 0))
        return true;
    *tag = '\0';
    return record(in, line, tag[1] == 'L', colon + 1, error);
}

static bool read_measurements(reader *in, ap_error *error)
{
    const char *at = in->job->text, *end = at + in->job->length;
    while (at < end) {
        const char *stop = at;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        char *line = ap_copy_string(in->index.arena, at, (size_t)(stop - at));
        in->line++;
        if (!read_line(in, line, error))
            return false;
        at = stop + (stop < end) + (end - stop > 1 && stop[0] == '\r' && stop[1] == '\n');
    }
    return in->count || ap_fail(error, "%s: no measurements by ibench or asmbench", in->job->name);
}

static const char *operand_kind(ap_arena *arena, ap_isa_id isa, const char *code)
{
    if (*code == 'm' || strcmp(code, "i") == 0)
        return *code == 'm' ? "memory" : "immediate";
    if (isa == AP_X86_64)
        return *code == 'r' ? "gpr" : *code == 'k' ? "k" : ap_format(arena, "%smm", code);
    return *code == 'v' || *code == 'z' ? ap_format(arena, "%c.%s", *code, code[1] ? code + 1 : "d")
                                        : code;
}

static bool read_sketch(ap_arena *arena, const char *name, cli_sketch *sketch)
{
    size_t length = strcspn(name, "-");
    sketch->mnemonic = ap_copy_string(arena, name, length);
    for (name += length; *name; name += length) {
        if (sketch->operand_count == CLI_SKETCH_OPERANDS)
            return false;
        length = strcspn(++name, "_");
        sketch->operands[sketch->operand_count++] =
            operand_kind(arena, sketch->isa, ap_copy_string(arena, name, length));
    }
    return true;
}

/* A benchmark tells no ports: take those of the form with these operands and the nearest rate. */
static ap_port_uses likely_ports(const ap_machine *base, const char *form, double throughput)
{
    const char *operands = form + strcspn(form, " ");
    ap_port_uses best = {{{1, 1, 1}}, 1};
    double least = INFINITY;
    for (size_t i = 0; i < base->form_count; i++) {
        ap_form other = ap_form_at(base, i);
        const ap_port_uses *uses = &other.timing->uses;
        double distance = fabs(ap_cycles_on_ports(uses->items, uses->count) - throughput);
        if (uses->count == 1 && distance < least &&
            strcmp(other.name + strcspn(other.name, " "), operands) == 0) {
            best = *uses;
            least = distance;
        }
    }
    return best;
}

static void add_ports(ap_text *out, const ap_machine *base, const ap_insn *insn, double throughput)
{
    const ap_timing *known = ap_timing_of(base, insn);
    ap_port_uses uses = known ? known->uses : likely_ports(base, insn->form, throughput);
    double expected = ap_cycles_on_ports(uses.items, uses.count);
    /* With a memory operand, the loads or stores may be what the benchmark timed. */
    bool is_explained =
        fabs(expected - throughput) <= tolerance * throughput ||
        (insn->access_count && throughput > expected && throughput <= 1 + tolerance);
    if (throughput > 0 && uses.count && !is_explained)
        ap_stretch_port_uses(base, &uses, throughput, busy_step);
    ap_add_entry_ports(out, base, &uses, known ? NULL : "a guess from the throughput");
}

static void add_entry(cli_import *job, const ap_machine *base, const ap_insn *insn,
                      const measurement *m)
{
    ap_text *out = &job->out;
    const ap_timing *known = ap_timing_of(base, insn);
    bool is_defined = ap_timing_of_form(base, insn->form);
    ap_start_entry(out, is_defined ? "forms" : "define", insn->form);
    if (known && !is_defined)
        ap_add_entry_text(out, "like", insn->general_form);
    add_ports(out, base, insn, m->throughput);
    /* A plain load's latency belongs to the machine's rows. */
    if (m->latency >= 0 && (!known || known->uses.count || !insn->access_count)) {
        double whole = rint(m->latency);
        ap_add_entry_figure(out, "latency",
                            fabs(m->latency - whole) <= tolerance * AP_MAX(whole, 1) ? whole
                                                                                     : m->latency);
    }
    ap_add_entry_text(out, "source",
                      ap_format(out->arena, "measured as %s in %s", m->name, job->name));
    job->forms++;
}

static bool add_measurement(cli_import *job, const ap_machine *base, const measurement *m,
                            ap_error *error)
{
    cli_sketch sketch = {.isa = base->isa};
    cli_instances instances = {0};
    if (read_sketch(job->out.arena, m->name, &sketch) &&
        !cli_instances_of(job, &sketch, &instances, error))
        return false;
    size_t earlier = job->forms;
    for (size_t i = 0; i < instances.count; i++)
        if (ap_timing_of(base, instances.items[i]) || m->latency >= 0)
            add_entry(job, base, instances.items[i], m);
    if (job->forms == earlier)
        cli_leave_out(job, m->line, m->name,
                      instances.count ? "a new form needs a latency"
                                      : "no instruction has such a name and operands");
    return true;
}

bool cli_import_benchmarks(cli_import *job, const ap_machine *base, const char *base_name,
                           ap_error *error)
{
    reader in = {.job = job, .index.arena = job->out.arena};
    if (base->isa != AP_X86_64 && base->isa != AP_AARCH64)
        return ap_fail(error, "ibench and asmbench name operands only for x86-64 and AArch64");
    if (!read_measurements(&in, error))
        return false;
    ap_text_printf(&job->out, "format: %d\nextends: ", AP_MACHINE_FORMAT);
    ap_yaml_add_scalar(&job->out, base_name);
    ap_text_add(&job->out, "\ninstructions:\n");
    for (size_t i = 0; i < in.count; i++)
        if (!add_measurement(job, base, &in.items[i], error))
            return false;
    return true;
}
