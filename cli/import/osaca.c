/* OSACA's machine files. Their entries include loads and stores, which ours leave to the rows. */
#include "import.h"

#include "machine/draft.h"
#include "machine/load.h"
#include "machine/write.h"
#include "support/yaml.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct importer {
    cli_import *job;
    ap_draft draft;
    const ap_yaml *root;
    const char *port_names[AP_PORT_LIMIT]; /* OSACA's */
    ap_ports memory_ports;
    float load_latency[2]; /* by register class */
} importer;

static const char *text_at(const ap_yaml *mapping, const char *key)
{
    const ap_yaml *node = ap_yaml_get(mapping, key);
    return node ? node->text : "";
}

/* Files leave figures out with "~". */
static float number_at(const ap_yaml *mapping, const char *key, float otherwise)
{
    ap_error ignored;
    ap_yaml_float(ap_yaml_get(mapping, key), 0, AP_CYCLE_LIMIT, &otherwise, &ignored);
    return otherwise;
}

static bool is_true(const ap_yaml *mapping, const char *key)
{
    return strcasecmp(text_at(mapping, key), "true") == 0;
}

/* Ports are numbers there. Other names, such as 0DV and 2D, are dividers and data paths. */
static bool read_port_names(importer *in, ap_error *error)
{
    const ap_yaml *list = ap_yaml_require(in->root, "ports", error);
    ap_machine *machine = &in->draft.machine;
    if (!list)
        return false;
    if (!ap_yaml_length(list) || ap_yaml_length(list) > AP_PORT_LIMIT)
        return ap_yaml_fail(list, error, "'ports' must list 1 to %d ports", AP_PORT_LIMIT);
    for (uint32_t port = 0; port < ap_yaml_length(list); port++) {
        char name[AP_SHORT_NAME - 1];
        if (!ap_yaml_name(ap_yaml_item(list, port), name, sizeof name, error))
            return false;
        in->port_names[port] = ap_yaml_item(list, port)->text;
        snprintf(machine->port_names[port], AP_SHORT_NAME, "%s%s",
                 isdigit((unsigned char)*name) ? "p" : "", name);
        if ((isdigit((unsigned char)*name) && name[strspn(name, "0123456789")]) ||
            strncmp(name, "DV", 2) == 0 || strcmp(name, "DIV") == 0 || strcmp(name, "ST") == 0)
            machine->units |= 1U << port;
        machine->port_count++;
    }
    return true;
}

static ap_ports port_named(const importer *in, const char *name)
{
    for (uint32_t port = 0; port < in->draft.machine.port_count; port++)
        if (strcmp(in->port_names[port], name) == 0)
            return 1U << port;
    return 0;
}

/* A list of names, or a string with a character for each. 0 if one is not declared. */
static ap_ports read_ports(const importer *in, const ap_yaml *node)
{
    ap_ports ports = 0;
    size_t count = node->kind == AP_YAML_LIST ? node->count : strlen(node->text);
    for (size_t i = 0; i < count; i++) {
        ap_ports port = port_named(in, node->kind == AP_YAML_LIST ? node->items[i].text
                                                                  : (char[]){node->text[i], 0});
        if (!port)
            return 0;
        ports |= port;
    }
    return ports;
}

/* [[cycles, ports], ...], without what lies within `skipped`. Of alternatives, the first. */
static const char *read_pressure(const importer *in, const ap_yaml *node, ap_ports skipped,
                                 ap_port_uses *uses)
{
    *uses = (ap_port_uses){0};
    if (node && node->kind == AP_YAML_MAPPING && node->count)
        node = &node->items[0];
    if (!node || node->kind != AP_YAML_LIST)
        return "it has no port pressure";
    for (const ap_yaml *pair = node->items; pair < node->items + node->count; pair++) {
        float cycles = 0;
        ap_error ignored;
        if (pair->kind != AP_YAML_LIST || pair->count != 2 ||
            !ap_yaml_float(&pair->items[0], 0, AP_UOP_LIMIT, &cycles, &ignored))
            return "its port pressure is malformed";
        ap_port_use use = {read_ports(in, &pair->items[1]), 1, cycles};
        if (!use.ports)
            return "it uses a port that the file does not declare";
        if (cycles == rintf(cycles) && !(use.ports & in->draft.machine.units))
            use = (ap_port_use){use.ports, (uint32_t)cycles, 1};
        if (cycles >= 0.01F && use.ports & ~skipped && !ap_join_port_use(uses, use))
            return "it has too many kinds of µops";
    }
    return NULL;
}

/* The first row for this register and kind of address, else the default. */
static ap_port_uses access_uses(importer *in, const char *table, const char *reg, bool indexed,
                                bool writes_back)
{
    const ap_yaml *rows = ap_yaml_get(in->root, table);
    const ap_yaml *pressure =
        ap_yaml_get(in->root, ap_format(in->draft.arena, "%s_default", table));
    for (size_t i = ap_yaml_length(rows); i--;) {
        const ap_yaml *row = ap_yaml_item(rows, i);
        const char *own = text_at(row, table[0] == 'l' ? "dst" : "src"),
                   *index = text_at(row, "index");
        if ((!*own || strcmp(own, reg) == 0) && (*index == '*' || (*index != '\0') == indexed) &&
            !is_true(row, "pre_indexed") && is_true(row, "post_indexed") == writes_back)
            pressure = ap_yaml_get(row, "port_pressure");
    }
    ap_port_uses uses;
    read_pressure(in, pressure, writes_back ? in->memory_ports : 0, &uses);
    float factor = number_at(
        ap_yaml_get(in->root, ap_format(in->draft.arena, "%s_multiplier", table)), reg, 1);
    for (size_t i = 0; i < uses.count; i++) {
        uses.items[i].busy *= AP_MIN(AP_MAX(factor, 1), 8);
        in->memory_ports |= writes_back ? 0 : uses.items[i].ports;
    }
    return uses;
}

static void read_accesses(importer *in)
{
    static const struct {
        ap_isa_id isa;
        const char *reg;
        uint32_t bytes;
    } kinds[] = {{AP_X86_64, "gpr", 8},  {AP_X86_64, "xmm", 16}, {AP_X86_64, "ymm", 32},
                 {AP_X86_64, "zmm", 64}, {AP_AARCH64, "x", 8},   {AP_AARCH64, "q", 16},
                 {AP_AARCH64, "z", 0}};
    ap_machine *machine = &in->draft.machine;
    const ap_yaml *latencies = ap_yaml_get(in->root, "load_latency");
    for (size_t i = 0; i < AP_COUNT(kinds); i++) {
        const char *reg = kinds[i].reg;
        uint32_t bytes = kinds[i].bytes ? kinds[i].bytes : machine->core.vector_bits / 8;
        uint32_t data_class = bytes > 8 ? AP_VECTOR : AP_INTEGER;
        bool is_optional = kinds[i].bytes != 8 && kinds[i].bytes != 16;
        if (kinds[i].isa != machine->isa ||
            (is_optional && (bytes <= 16 || !ap_yaml_get(latencies, reg))))
            continue;
        float latency = number_at(latencies, reg, 4);
        in->load_latency[data_class] = is_optional ? in->load_latency[data_class] : latency;
        machine->core.vector_bits = AP_MAX(machine->core.vector_bits, 8 * bytes);
        machine->loads[machine->load_count++] =
            (ap_load_row){data_class, bytes, latency, latency,
                          access_uses(in, "load_throughput", reg, false, false)};
        machine->stores[machine->store_count++] =
            (ap_store_row){data_class,
                           bytes,
                           access_uses(in, "store_throughput", reg, false, false),
                           access_uses(in, "store_throughput", reg, true, false),
                           {.count = 0}};
    }
    machine->write_back = access_uses(in, "load_throughput", "x", false, true);
}

static void read_core(importer *in)
{
    ap_machine *machine = &in->draft.machine;
    ap_core *core = &machine->core;
    ap_error ignored;
    const ap_machine *shipped = ap_find_shipped_machine(text_at(in->root, "arch_code"), &ignored);
    if (shipped && shipped->isa == AP_AARCH64)
        core->vector_bits = shipped->core.vector_bits;
    read_accesses(in);
    /* OSACA assumes no front end and the best use of ports, unless the file has a width. */
    float width = number_at(in->root, "dispatched_uops_per_cycle", (float)machine->port_count);
    core->dispatch_width =
        (uint32_t)AP_MAX(number_at(in->root, "dispatched_uOps_per_cycle", width), 1);
    core->binds_ports_early = false;
    core->reorder_buffer = (uint32_t)number_at(in->root, "ROB_size", 0);
    core->write_back_latency = number_at(in->root, "p_index_latency", 1);
    float forwarding = number_at(in->root, "store_to_load_forward_latency", 0);
    core->forward_integer = in->load_latency[AP_INTEGER] + forwarding;
    core->forward_vector = in->load_latency[AP_VECTOR] + forwarding;
}

static const char *register_kind(importer *in, const ap_yaml *operand)
{
    const char *name = text_at(operand, "name"), *prefix = text_at(operand, "prefix"),
               *shape = text_at(operand, "shape");
    if (in->draft.machine.isa == AP_X86_64)
        return strncmp(name, "mm", 2) == 0 ? "mm" : *name == 'k' ? "k" : name;
    bool has_shape = *shape && *shape != '*' && *prefix && strchr("vzp", *prefix);
    return has_shape ? ap_format(in->draft.arena, "%s.%s", prefix, shape) : prefix;
}

/* Entries for x86 do not say that the index is a vector. */
static bool is_scattered(const ap_yaml *entry)
{
    const char *name = ap_yaml_item(ap_yaml_get(entry, "name"), 0)->text;
    return strcasestr(name, "gather") || strcasestr(name, "scatter");
}

static bool read_sketch(importer *in, const ap_yaml *entry, cli_sketch *sketch)
{
    const ap_yaml *operands = ap_yaml_get(entry, "operands");
    *sketch = (cli_sketch){.isa = in->draft.machine.isa, .operand_count = ap_yaml_length(operands)};
    if (sketch->operand_count > CLI_SKETCH_OPERANDS)
        return false;
    for (size_t i = 0; i < sketch->operand_count; i++) {
        const ap_yaml *operand = ap_yaml_item(operands, i);
        const char *kind = text_at(operand, "class"), *index = text_at(operand, "index");
        if (strcmp(kind, "register") == 0)
            kind = register_kind(in, operand);
        else if (strcmp(index, "z") == 0 || strstr(index, "mm") ||
                 (strcmp(kind, "memory") == 0 && is_scattered(entry)))
            kind = "vector memory";
        sketch->operands[i] = kind;
        sketch->masked |= is_true(operand, "mask");
    }
    return true;
}

/* As in OSACA, the first entry for a form counts. */
static const char *add_form(importer *in, const ap_yaml *entry, const ap_insn *insn,
                            bool includes_memory)
{
    if (ap_draft_form_named(&in->draft, insn->form))
        return NULL;
    const ap_access *access = includes_memory && insn->access_count ? insn->accesses : NULL;
    ap_port_uses uses;
    const char *fault = read_pressure(in, ap_yaml_get(entry, "port_pressure"),
                                      access ? in->memory_ports : 0, &uses);
    float latency = number_at(entry, "latency", -1);
    if (fault || latency < 0)
        return fault ? fault : "it has no latency";
    bool only_moves = insn->access_count && !(insn->accesses->flags & AP_SCATTERED) &&
                      (insn->traits & AP_IS_MOVE || in->draft.machine.isa == AP_AARCH64);
    if (only_moves) {
        uses = (ap_port_uses){0};
        latency = 0;
    } else if (access && access->flags & AP_LOADS) {
        latency = AP_MAX(latency - in->load_latency[access->data_class != AP_INTEGER],
                         uses.count ? 1 : 0);
    }
    ap_timing *timing = &ap_define_form(&in->draft, insn->form)->timing;
    timing->uses = uses;
    timing->latency = latency;
    /* OSACA keeps idioms in a file about the instruction set. */
    if (cli_shipped_timing(in->draft.machine.isa, insn)->flags & (AP_ZERO_IDIOM | AP_BREAKS_CHAIN))
        timing->flags = AP_BREAKS_CHAIN;
    return NULL;
}

static bool add_forms(importer *in, const ap_yaml *entry, const cli_sketch *sketch, bool is_stated,
                      ap_error *error)
{
    cli_instances instances;
    if (!cli_instances_of(in->job, sketch, &instances, error))
        return false;
    const char *fault = instances.count ? NULL : "no instruction has such operands";
    for (size_t i = 0; i < instances.count && !fault; i++)
        fault = add_form(in, entry, instances.items[i], is_stated);
    if (fault && is_stated)
        cli_leave_out(in->job, entry->line, sketch->mnemonic, fault);
    return true;
}

/* Where a form with a memory operand has no entry, OSACA takes that of the register form. */
static bool add_memory_forms(importer *in, const ap_yaml *entry, const cli_sketch *sketch,
                             ap_error *error)
{
    for (size_t i = 0; i < sketch->operand_count; i++)
        if (strstr(sketch->operands[i], "memory"))
            return true;
    for (size_t i = 0; i < sketch->operand_count; i++) {
        cli_sketch twin = *sketch;
        twin.operands[i] = "memory";
        if (*sketch->operands[i] != 'i' && !add_forms(in, entry, &twin, false, error))
            return false;
    }
    return true;
}

static bool read_entries(importer *in, const ap_yaml *entries, bool composing, ap_error *error)
{
    for (size_t i = 0; i < ap_yaml_length(entries); i++) {
        const ap_yaml *entry = ap_yaml_item(entries, i), *names = ap_yaml_get(entry, "name");
        cli_sketch sketch;
        if (!ap_yaml_length(names) || !read_sketch(in, entry, &sketch)) {
            if (!composing)
                cli_leave_out(in->job, entry->line, text_at(entry, "name"),
                              "it has no name, or too many operands");
            continue;
        }
        for (size_t k = 0; k < ap_yaml_length(names); k++) {
            sketch.mnemonic = ap_yaml_item(names, k)->text;
            if (!(composing ? add_memory_forms(in, entry, &sketch, error)
                            : add_forms(in, entry, &sketch, true, error)))
                return false;
        }
    }
    return true;
}

static bool read_identity(importer *in, ap_error *error)
{
    const ap_yaml *isa = ap_yaml_require(in->root, "isa", error);
    if (!isa)
        return false;
    if (strcasecmp(isa->text, "x86") != 0 && strcasecmp(isa->text, "aarch64") != 0)
        return ap_yaml_fail(isa, error,
                            "only OSACA's files for x86 and AArch64 can be imported, not '%s'",
                            isa->text);
    ap_machine *machine = &in->draft.machine;
    machine->isa = strcasecmp(isa->text, "x86") == 0 ? AP_X86_64 : AP_AARCH64;
    const char *code = text_at(in->root, "arch_code");
    snprintf(machine->name, sizeof machine->name, "osaca%s%s", *code ? "-" : "", code);
    in->draft.texts[AP_MACHINE_DESCRIPTION] = text_at(in->root, "micro_architecture");
    in->draft.texts[AP_MACHINE_SOURCES] =
        ap_format(in->draft.arena, "OSACA's machine file %s, whose licence applies", in->job->name);
    return true;
}

bool cli_import_osaca(cli_import *job, ap_error *error)
{
    importer in = {.job = job,
                   .root = ap_yaml_parse(job->out.arena, job->name, job->text, job->length, error)};
    ap_start_draft(&in.draft, job->out.arena);
    const ap_yaml *entries = in.root ? ap_yaml_require(in.root, "instruction_forms", error) : NULL;
    if (!entries || !read_identity(&in, error) || !read_port_names(&in, error))
        return false;
    read_core(&in);
    if (!read_entries(&in, entries, false, error) ||
        (in.draft.machine.isa == AP_X86_64 && !read_entries(&in, entries, true, error)))
        return false;
    const ap_machine *machine = ap_pack_draft(&in.draft, job->out.arena);
    job->forms = machine->form_count;
    ap_add_machine_outline(&job->out, machine);
    ap_add_machine_entries(&job->out, machine);
    return true;
}
