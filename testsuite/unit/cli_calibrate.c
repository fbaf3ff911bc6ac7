/* Calibration, with one machine's predictions or given figures standing in for a host's timings. */
#include "host/calibrate/forms.h"
#include "host/calibrate/probes.h"
#include "machine/load.h"
#include "parsed.h"
#include "test.h"

#include <math.h>
#include <string.h>

static const ap_machine *shipped(ap_arena *arena, const char *name)
{
    return ap_find_machine(arena, name, &(ap_error){{0}});
}

static double cycles_on(ap_arena *arena, const ap_machine *machine, const probe *probe)
{
    return probe->loop ? ap_predict(arena, machine, &(ap_settings){0}, probe->loop)->cycles
                       : machine->core.mispredict_penalty;
}

/* Each reading is `drift` times the one before. */
static const char *calibrated(ap_arena *arena, const ap_machine *start, const ap_machine *host,
                              double drift)
{
    probes all = plan_probes(arena, start);
    AP_EACH (probe, all) {
        double cycles = cycles_on(arena, host, probe);
        for (int i = 0; i < READING_LIMIT && probe_is_open(probe); i++)
            add_reading(&probe->cycles, cycles * pow(drift, i));
    }
    ap_text out = {.arena = arena};
    ap_text_printf(&out, "format: 1\nextends: %s\n", start->name);
    add_fitted_core(&out, start, fit_probes(arena, start, &all), &all);
    return out.data;
}

static const ap_machine *fitted_to(ap_arena *arena, const char *start, const char *host)
{
    return parsed_machine(arena, calibrated(arena, shipped(arena, start), shipped(arena, host), 1));
}

TEST(a_neighbour_takes_on_the_hosts_figures)
{
    const ap_machine *host = shipped(arena, "znver3");
    const ap_machine *fitted = fitted_to(arena, "znver2", "znver3");
    CHECK_EQUAL(fitted->core.dispatch_width, 6);
    CHECK(fitted->core.stores_pair_in_line);
    CHECK_EQUAL(fitted->core.store_pair_bytes, 32);
    CHECK(!fitted->core.pairs_accesses);
    probes all = plan_probes(arena, host);
    AP_EACH (probe, all) {
        /* Zen 2's two ports for all loads cannot be stretched to fit both kinds and their mix. */
        if (strstr(probe->name, "two other loads"))
            continue;
        double wanted = cycles_on(arena, host, probe);
        test_context("%s", probe->name);
        CHECK_NEAR(cycles_on(arena, fitted, probe), wanted, 0.07 * wanted);
    }
}

TEST(nops_in_pairs_do_not_double_the_width)
{
    static const char *const starts[] = {"znver3", "znver4", "znver5", "skylake"};
    static const char *const hosts[] = {"znver2", "znver3", "znver4", "znver5"};
    for (size_t s = 0; s < AP_COUNT(starts); s++) {
        for (size_t h = 0; h < AP_COUNT(hosts); h++) {
            test_context("from %s to %s", starts[s], hosts[h]);
            const ap_core *fitted = &fitted_to(arena, starts[s], hosts[h])->core;
            const ap_core *host = &shipped(arena, hosts[h])->core;
            CHECK_EQUAL(fitted->dispatch_width, host->dispatch_width);
            CHECK_EQUAL(fitted->fuses_nops, host->fuses_nops);
            CHECK(fitted->retire_width <= 8);
        }
    }
}

TEST(zen_5s_loads_are_found_from_zen_4)
{
    const ap_core *fitted = &fitted_to(arena, "znver4", "znver5")->core;
    CHECK(fitted->pairs_accesses && fitted->renames_operands);
}

TEST(readings_that_agree_but_are_too_few_say_so)
{
    readings two = {0};
    add_reading(&two, 12);
    add_reading(&two, 12);
    ap_text out = {.arena = arena};
    add_unrepeatable(&out, &two);
    CHECK_CONTAINS(out.data, "too few undisturbed runs: 12, 12");
}

TEST(a_machine_that_is_right_stays_as_it_is)
{
    const char *text = calibrated(arena, shipped(arena, "znver3"), shipped(arena, "znver3"), 1.01);
    CHECK(!strstr(text, "core:") && !strstr(text, "loads:") && !strstr(text, "not repeatable"));
}

TEST(what_does_not_repeat_is_marked_and_changes_nothing)
{
    const char *text = calibrated(arena, shipped(arena, "znver2"), shipped(arena, "znver3"), 1.5);
    CHECK_CONTAINS(text, "not repeatable: 8, 12, 18, 27, 40.5\n");
    CHECK(!strstr(text, "core:") && !strstr(text, "loads:"));
}

TEST(a_figure_needs_three_readings_that_agree)
{
    readings all = {0};
    const double figures[] = {335, 79, 0, 80};
    for (size_t i = 0; i < AP_COUNT(figures); i++)
        add_reading(&all, figures[i]);
    CHECK_NEAR(repeated_figure(&all, 0.1), 0, 0);
    add_reading(&all, 82);
    CHECK_NEAR(repeated_figure(&all, 0.1), 80, 0);
}

TEST(a_chain_runs_through_one_operand)
{
    form_benchmarks made = benchmarks_of_form(arena, "vaddpd ymm,ymm,ymm");
    CHECK_STRING(made.latency[0].text, NULL);
    CHECK_STRING(made.latency[2].text, "vaddpd ymm2, ymm13, ymm1\nvaddpd ymm3, ymm13, ymm2\n"
                                       "vaddpd ymm4, ymm13, ymm3\nvaddpd ymm1, ymm13, ymm4\n");
    CHECK_EQUAL(made.throughput.count, THROUGHPUT_STREAMS);
}

TEST(some_forms_are_never_run)
{
    const char *forms[] = {"syscall",     "wrfsbase r64", "jmp r64",     "push r64",
                           "add r64,m64", "mul r64",      "adc r64,r64", "mov sreg,r16"};
    for (size_t i = 0; i < AP_COUNT(forms); i++) {
        test_context("%s", forms[i]);
        CHECK_STRING(benchmarks_of_form(arena, forms[i]).throughput.text, NULL);
    }
}

static void settle(figure *figure, double measured)
{
    figure->state = FIGURE_CORRECTS;
    figure->measured = measured;
}

TEST(corrections_load_as_a_machine_file)
{
    const ap_machine *start = shipped(arena, "znver3");
    form_figures figures;
    ap_form form = {.name = "imul r64,r64", .timing = ap_timing_of_form(start, "imul r64,r64")};
    CHECK(plan_form(arena, form, &figures));
    settle(&figures.throughput, 2.01);
    settle(&figures.latency[0], 5.02);
    settle(&figures.latency[1], 6.97);
    ap_text file = {.arena = arena};
    ap_text_add(&file, "format: 1\nextends: znver3\ninstructions:\n");
    CHECK(add_correction(&file, start, &figures));

    const ap_machine *host = parsed_machine(arena, file.data);
    const ap_timing *timing = ap_timing_of_form(host, "imul r64,r64");
    CHECK_NEAR(timing->operand_latency[0], 5, 0);
    CHECK_NEAR(timing->operand_latency[1], 7, 0);
    CHECK_NEAR(timing->uses.items[0].busy, 2, 0);
    CHECK_NEAR(ap_timing_of_form(host, "imul r64,m64")->latency, 7, 0);
}
