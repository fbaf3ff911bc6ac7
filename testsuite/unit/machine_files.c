/* Machine files, and the machines that they give. */
#include "machine/load.h"
#include "machine/port_names.h"
#include "machine/write.h"
#include "support/file.h"
#include "test.h"

#include <string.h>

static const char toy[] =
    "format: 1\n"
    "isa: x86-64\n"
    "ports: [a, b, m]\n"
    "units: [div, spare]\n"
    "loads: {class: integer, bytes: 8, latency: 4, indexed_latency: 5, ports: m}\n"
    "instructions:\n"
    "  - {define: '(add|sub) (r32,r32|r32,m32|m32,r32|r32,i)', ports: a|b, latency: 1}\n"
    "  - {define: [div r32, nop], ports: a + 2*a|b + div(4.5), latency: 9, slots: 3}\n";

static const char *saved(ap_arena *arena, const char *name, const char *text)
{
    const char *path = test_scratch_path(arena, name);
    ap_error error;
    CHECK(ap_write_file(path, text, strlen(text), &error));
    return path;
}

static const ap_machine *over_toy(ap_arena *arena, const char *text, ap_error *error)
{
    saved(arena, "toy.yaml", toy);
    text = ap_format(arena, "format: 1\nextends: toy.yaml\n%s", text);
    return ap_find_machine(arena, saved(arena, "mine.yaml", text), error);
}

static const ap_machine *changed(ap_arena *arena, const char *text)
{
    ap_error error;
    const ap_machine *machine = over_toy(arena, text, &error);
    if (!machine)
        FAIL("%s", error.message);
    return machine;
}

static const char *ports_of(ap_arena *arena, const ap_machine *machine, const char *form)
{
    ap_text text = {.arena = arena};
    ap_add_port_uses(&text, machine, &ap_timing_of_form(machine, form)->uses);
    return text.data;
}

TEST(loads_a_machine)
{
    const ap_machine *machine = changed(arena, "");
    CHECK_STRING(machine->name, "mine");
    CHECK_EQUAL(machine->form_count, 10);
    CHECK_EQUAL(machine->port_count, 4);
    CHECK_EQUAL(machine->units, 1 << 3);
    CHECK_STRING(ports_of(arena, machine, "div r32"), "a + 2*a|b + div(4.5)");
    const ap_port_uses *nop = &ap_timing_of_form(machine, "nop")->uses;
    CHECK_NEAR(ap_cycles_on_ports(nop->items, nop->count), 4.5, 0);
    CHECK(ap_timing_of_form(machine, "add r32,i")->second_latency < 0);
    CHECK(!ap_timing_of_form(machine, "add r32"));
    CHECK(ap_timing_of(machine, &(ap_insn){.form = "add r32,0", .general_form = "add r32,i"}));
    CHECK(!ap_timing_of(machine, &(ap_insn){0}));
}

TEST(selects_forms)
{
    static const char *const cases[][2] = {
        {"forms: 'add r32, i'", "add r32,i;"},
        {"forms: div", "div r32;"},
        {"forms: '?o?'", "nop;"},
        {"forms: '* m32,*'", "add m32,r32;sub m32,r32;"},
        {"forms: '*', where: {latency: 9}", "div r32;nop;"},
        {"forms: '*', where: {ports: div}", "div r32;nop;"},
        {"forms: sub, except: '* *m*'", "sub r32,i;sub r32,r32;"},
        {"forms: 'add r32,r32', with_memory: true", "add m32,r32;add r32,m32;add r32,r32;"},
        {"forms: 'add r32,i', with_memory: true", "add r32,i;"},
        {"forms: '* $mem,$gpr'", "add m32,r32;sub m32,r32;"},
        {"forms: add, except: '* *$mem*'", "add r32,i;add r32,r32;"},
        {"define: 'neg ($wide|i)'", "neg i;neg ymm;neg zmm;"},
        {"forms: gone, optional: true", ""},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i][0]);
        const ap_machine *machine =
            changed(arena, ap_format(arena, "instructions: {%s, latency: 77}", cases[i][0]));
        ap_text names = {.arena = arena};
        for (size_t k = 0; k < machine->form_count; k++) {
            ap_form form = ap_form_at(machine, k);
            if (form.timing->latency == 77)
                ap_text_printf(&names, "%s;", form.name);
        }
        CHECK_STRING(ap_text_string(&names), cases[i][1]);
    }
}

TEST(entries_change_only_what_they_give)
{
    const ap_machine *machine = changed(
        arena,
        "instructions:\n"
        "  - {forms: div, latency: 20, microcoded: true, operand_latency: [~, 3], source: one}\n"
        "  - {forms: div, eliminated: true, source: two}\n"
        "  - {forms: div, microcoded: false, add_ports: b}\n"
        "  - {define: idiv r32, like: div r32, slots: 5}\n"
        "  - {forms: nop, remove: true}\n");
    const ap_timing *timing = ap_timing_of_form(machine, "div r32");
    CHECK(timing->latency == 20 && timing->slots == 3 && timing->flags == AP_ELIMINATED);
    CHECK(timing->operand_latency[0] < 0 && timing->operand_latency[1] == 3);
    CHECK_STRING(ports_of(arena, machine, "idiv r32"), "a + 2*a|b + div(4.5) + b");
    CHECK_EQUAL(ap_timing_of_form(machine, "idiv r32")->slots, 5);
    CHECK(!ap_timing_of_form(machine, "nop"));
    ap_form form = ap_form_at(machine, 4);
    CHECK_STRING(ap_format(arena, "%s: %s %s %s %s", form.name, form.sources[0], form.sources[1],
                           form.sources[2], form.sources[3]),
                 "div r32: toy.yaml one two mine.yaml");
}

TEST(replaces_ports)
{
    const ap_machine *machine =
        changed(arena, "ports: [m, c, a]\ninstructions: {forms: '*', replace_ports: {a|b: 2*c|a}}");
    CHECK_STRING(machine->port_names[0], "m");
    CHECK_EQUAL(machine->loads[0].uses.items[0].ports, 1);
    CHECK_STRING(ports_of(arena, machine, "div r32"), "a + 4*c|a + div(4.5)");
}

TEST(merges_rows)
{
    const ap_machine *machine =
        changed(arena, "loads:\n"
                       "  - {class: vector, bytes: 32, latency: 7, ports: m}\n"
                       "  - {class: vector, bytes: 64, latency: 8, ports: m}\n"
                       "  - {class: vector, bytes: 16, latency: 6, ports: m}\n"
                       "  - {class: vector, bytes: 32, remove: true}\n"
                       "  - {class: integer, bytes: 8, latency: 3}\n");
    CHECK_EQUAL(machine->load_count, 3);
    CHECK(machine->loads[0].latency == 3 && machine->loads[0].indexed_latency == 4);
    CHECK(machine->loads[1].bytes == 16 && machine->loads[2].bytes == 64);
}

TEST(faults_name_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"cores: {}", "mine.yaml:3: unknown key 'cores'; did you mean 'core'?"},
        {"core: {dispatch_widht: 3}", "did you mean 'dispatch_width'?"},
        {"core: {dispatch_width: 0}", "at least 1"},
        {"isa: aarch64", "are for x86-64"},
        {"ports: [a, a]", "declared twice"},
        {"ports: [a, m]", "uses the port 'b'"},
        {"include: mine.yaml", "includes itself"},
        {"include: absent.yaml", "mine.yaml:3: "},
        {"loads: {class: vector, bytes: 16}", "'latency' is missing"},
        {"instructions: {latency: 1}", "needs 'forms' or 'define'"},
        {"instructions: {forms: 'ad r32,i'}", "did you mean 'add r32,i'?"},
        {"instructions: {forms: (add}", "bad pattern"},
        {"instructions: {forms: add $neon}", "mine.yaml:3: unknown class of operands '$neon'"},
        {"instructions: {forms: add $}", "has $gpr, $vec"},
        {"instructions: {forms: add, latency: -1}", "a number from 0"},
        {"instructions: {forms: add, ports: a|dvi}", "unknown port 'dvi'; did you mean 'div'?"},
        {"lends_result_bus: a", "takes one port and one unit"},
        {"lends_result_bus: div", "takes one port and one unit"},
        {"instructions: {forms: add, ports: }", "write 'none'"},
        {"instructions: {forms: add, ports: a b}", "cannot read the ports"},
        {"instructions: {forms: add, ports: 0*a}", "a count must be"},
        {"instructions: {forms: add, ports: a(nan)}", "a count must be"},
        {"instructions: {forms: add, domain: fp}", "unknown domain 'fp'"},
        {"instructions: {define: mul r32}", "needs a 'latency'"},
        {"instructions: {define: mul *, latency: 1}", "no '*'"},
        {"instructions: {define: mul r32, like: mul}", "exact name"},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        ap_error error;
        test_context("%s", cases[i][0]);
        CHECK(!over_toy(arena, cases[i][0], &error));
        CHECK_CONTAINS(error.message, cases[i][1]);
    }
}

TEST(refuses_other_formats_and_endless_forms)
{
    ap_error error;
    CHECK(!ap_find_machine(arena, saved(arena, "new.yaml", "format: 2\nfuture: 1\n"), &error));
    CHECK_CONTAINS(error.message, "new.yaml:1: this file has format 2");
    ap_text text = {.arena = arena};
    ap_text_add(&text, "instructions:\n  latency: 1\n  define: x");
    for (int i = 0; i < 60; i++)
        ap_text_add(&text, "(a|b)");
    CHECK(!over_toy(arena, text.data, &error));
    CHECK_CONTAINS(error.message, "more than the limit");
}

TEST(finds_shipped_machines_by_any_name)
{
    static const char *const cases[][2] = {{"ZnVer3", "znver3"},
                                           {"zen3", "znver3"},
                                           {"csx", "cascadelake"},
                                           {"Tx2", "thunderx2t99"},
                                           {"GRACE", "neoverse-v2"}};
    ap_error error;
    for (size_t i = 0; i < AP_COUNT(cases); i++)
        CHECK_STRING(ap_find_machine(arena, cases[i][0], &error)->name, cases[i][1]);
    CHECK(!ap_find_machine(arena, "znevr3", &error));
    CHECK_STRING(error.message, "unknown CPU 'znevr3'; did you mean 'znver3'?");
    for (ap_isa_id isa = 0; isa < AP_ISA_COUNT; isa++)
        CHECK_CONTAINS(ap_text_of_machine(ap_default_machine(isa), AP_MACHINE_ALIASES), "generic");
}

TEST(no_name_means_two_machines)
{
    const ap_machine *machine;
    for (size_t i = 0; (machine = ap_shipped_machine(i)); i++) {
        char *names = ap_format(arena, "%s\n%s\n%s", machine->name,
                                ap_text_of_machine(machine, AP_MACHINE_ALIASES),
                                ap_text_of_machine(machine, AP_MACHINE_RELATIVES)),
             *rest;
        for (char *name = strtok_r(names, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest)) {
            test_context("%s", name);
            CHECK(ap_find_shipped_machine(name, &(ap_error){0}) == machine);
        }
    }
}

TEST(a_copy_keeps_its_timings)
{
    const ap_machine *original = ap_default_machine(AP_X86_64);
    const ap_timing *timing =
        ap_timing_of_form(ap_copy_machine(arena, ap_copy_machine(arena, original)), "imul r64,r64");
    CHECK(timing && timing == ap_timing_of_form(original, "imul r64,r64"));
}

static const char *text_of(ap_arena *arena, const ap_machine *machine)
{
    ap_text text = {.arena = arena};
    ap_add_machine_outline(&text, machine);
    ap_add_machine_entries(&text, machine);
    return text.data;
}

TEST(shipped_machines_are_their_files_and_survive_writing)
{
    const ap_machine *shipped;
    for (size_t i = 0; (shipped = ap_shipped_machine(i)); i++) {
        test_context("%s", shipped->name);
        ap_error error;
        ap_machine_loader loader = {.arena = ap_arena_child(arena)};
        const ap_machine *loaded = ap_load_machine(
            &loader, ap_format(arena, "data/machines/%s.yaml", shipped->name), &error);
        if (!loaded || loader.remark_count)
            FAIL("%s", loaded ? loader.remarks[0] : error.message);
        CHECK_EQUAL(ap_size_of_machine(loaded), ap_size_of_machine(shipped));
        CHECK(memcmp((const void *)loaded, (const void *)shipped, ap_size_of_machine(shipped)) ==
              0);

        const char *text = text_of(loader.arena, shipped);
        loaded = ap_parse_machine(&loader, "written.yaml", text, strlen(text), &error);
        if (!loaded)
            FAIL("%s", error.message);
        CHECK(strcmp(text_of(loader.arena, loaded), text) == 0);
        ap_arena_free(loader.arena);
    }
}

TEST(stretches_only_the_uses_that_limit)
{
    enum { P0 = 1, P1_OR_P2 = 6, DIVIDER = 8 };
    static const struct {
        ap_ports second;
        double cycles, first_busy, second_busy;
    } rows[] = {
        {P1_OR_P2, 3, 3, 1}, {P1_OR_P2, 0.75, 0.75, 1}, {P1_OR_P2, 0.25, 0.25, 0.5},
        {DIVIDER, 4, 1, 4},  {DIVIDER, 0.5, 0.5, 0.5},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        ap_port_uses uses = {{{P0, 1, 1}, {rows[i].second, 1, 1}}, 2};
        test_context("row %zu", i);
        ap_stretch_port_uses(&(ap_machine){.units = DIVIDER}, &uses, rows[i].cycles, 0.01);
        CHECK_NEAR(ap_cycles_on_ports(uses.items, uses.count), rows[i].cycles, 0.01);
        CHECK_NEAR(uses.items[0].busy, rows[i].first_busy, 0.01);
        CHECK_NEAR(uses.items[1].busy, rows[i].second_busy, 0.01);
    }
}

TEST(port_names_are_shortened)
{
    ap_machine machine = {
        .port_names = {"alu0", "alu1", "alu2", "br", "p9", "p10", "p12", "p13"},
        .port_count = 8,
    };
    CHECK_STRING(ap_describe_ports(arena, &machine, 0x01), "port alu0");
    CHECK_STRING(ap_describe_ports(arena, &machine, 0x05), "ports alu0/2");
    CHECK_STRING(ap_describe_ports(arena, &machine, 0x0f), "ports alu0-2/br");
    CHECK_STRING(ap_describe_ports(arena, &machine, 0xf0), "ports p9/10/12/13");
    ap_machine odd = {.port_names = {"0", "1", "v0a", "v1a", "v1a1", "v1a2"}, .port_count = 6};
    CHECK_STRING(ap_describe_ports(arena, &odd, 0x3f), "ports 0/1/v0a/v1a/v1a1/2");
}
