/* asmperf machine calibrate: measures the host, and writes what its machine file has wrong. */
#include "arguments.h"
#include "host/calibrate/bandwidth.h"
#include "host/calibrate/forms.h"
#include "host/calibrate/library.h"
#include "host/calibrate/misprediction.h"
#include "host/calibrate/probes.h"
#include "machine/load.h"
#include "outputs.h"
#include "support/wildcard.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ROUNDS = 6, PROBE_ROUNDS = 30, SAMPLES = 25, PROGRESS_LINES = 10 };

typedef struct calibration {
    ap_arena *arena;
    const char *cpu, *pattern, *part, *output;
    bool quiet;
    const ap_machine *machine;
    measure_options options;
    form_figures *forms;
    size_t form_count;
} calibration;

/* One line that is rewritten on a terminal; elsewhere a line for each tenth. */
static void show_progress(const calibration *calibration, unsigned round, size_t done, size_t count)
{
    bool on_terminal = isatty(STDERR_FILENO);
    bool next_tenth = done * PROGRESS_LINES / count != (done - 1) * PROGRESS_LINES / count;
    if (!calibration->quiet && (on_terminal || done == count || (round == 0 && next_tenth)))
        fprintf(stderr, "round %u: %zu of %zu forms%s", round + 1, done, count,
                on_terminal && done < count ? "\r" : "\n");
}

static bool plan_forms(calibration *calibration, ap_error *error)
{
    const char *pattern =
        ap_format(calibration->arena, strchr(calibration->pattern, ' ') ? "(%s)" : "(%s) *",
                  calibration->pattern);
    if (ap_wildcard_fault(pattern))
        return ap_fail(error, "bad pattern '%s': %s", calibration->pattern,
                       ap_wildcard_fault(pattern));
    for (size_t i = 0; i < calibration->machine->form_count; i++) {
        ap_form form = ap_form_at(calibration->machine, i);
        form_figures figures;
        if (ap_wildcard_matches(pattern, form.name) &&
            plan_form(calibration->arena, form, &figures))
            *AP_APPEND(calibration->arena, calibration->forms, calibration->form_count) = figures;
    }
    return calibration->form_count ||
           ap_fail(error, "no form that can be measured matches '%s'", calibration->pattern);
}

/* Disturbances last for seconds, so what stays open is tried again later, not for longer. */
static void measure_forms(calibration *calibration)
{
    ap_arena *scratch = ap_arena_child(calibration->arena);
    ap_arena_mark empty = ap_arena_here(scratch);
    size_t count = calibration->form_count;
    form_figures **open = AP_NEW(calibration->arena, form_figures *, count);
    for (size_t i = 0; i < count; i++)
        open[i] = &calibration->forms[i];
    for (unsigned round = 0; round < ROUNDS; round++) {
        size_t still_open = 0;
        for (size_t i = 0; i < count; i++) {
            if (advance_form(scratch, calibration->machine, &calibration->options, open[i]))
                open[still_open++] = open[i];
            ap_arena_rewind(scratch, empty);
            show_progress(calibration, round, i + 1, count);
        }
        count = still_open;
    }
}

static void add_instructions(ap_text *out, const calibration *calibration)
{
    size_t corrected = 0, measured = 0;
    ap_text_add(out, "\ninstructions:\n");
    for (size_t i = 0; i < calibration->form_count; i++)
        corrected += add_correction(out, calibration->machine, &calibration->forms[i]);
    ap_text_add(out, "\n# Cycles for each of many independent copies | latency from each operand.\n"
                     "# In brackets: the model's figure, where it differs. ?: no stable figure.\n");
    for (size_t i = 0; i < calibration->form_count; i++)
        measured += add_figures(out, &calibration->forms[i]);
    if (!calibration->quiet)
        fprintf(stderr, "%zu forms ran on this host; %zu differ from %s\n", measured, corrected,
                calibration->machine->name);
}

static bool measures(const calibration *calibration, const char *part)
{
    return strcmp(calibration->part, "all") == 0 || strcmp(calibration->part, part) == 0;
}

static bool measure_clock(const calibration *calibration, double *ghz, ap_error *error)
{
    measurement chain;
    if (!measure_loop(calibration->arena, benchmark_loop(calibration->arena, "imul rax, rax"),
                      &calibration->options, &chain, error))
        return false;
    *ghz = chain.clock_ghz;
    return true;
}

/* Returns false where the host cannot run it. */
static bool read_probe(const calibration *calibration, probe *probe)
{
    measurement result;
    ap_error ignored;
    double ghz = 0;
    if (!probe->loop) {
        bool has_clock = measure_clock(calibration, &ghz, &ignored);
        add_reading(&probe->cycles, ghz * misprediction_nanoseconds(calibration->arena));
        return has_clock;
    }
    if (!measure_loop(calibration->arena, probe->loop, &calibration->options, &result, &ignored))
        return false;
    if (!result.instability)
        add_reading(&probe->cycles, result.cycles);
    return true;
}

/* The instructions are then held against the fitted machine. */
static void add_core(ap_text *out, calibration *calibration)
{
    const ap_machine *shipped = calibration->machine;
    probes all = plan_probes(calibration->arena, shipped);
    if (!calibration->quiet)
        fputs("widths, loads, stores, branches and forwarding\n", stderr);
    for (unsigned round = 0; round < PROBE_ROUNDS; round++) {
        size_t kept = 0;
        AP_EACH (probe, all)
            if (!probe_is_open(probe) || read_probe(calibration, probe))
                all.items[kept++] = *probe;
        all.count = kept;
    }
    calibration->machine = fit_probes(calibration->arena, shipped, &all);
    add_fitted_core(out, shipped, calibration->machine, &all);
}

static bool add_chip(ap_text *out, const calibration *calibration, ap_error *error)
{
    double ghz = 0;
    bool memory = measures(calibration, "memory");
    if (!calibration->quiet)
        fputs(memory ? "clock, caches and memory\n" : "library functions\n", stderr);
    if (!memory)
        ap_text_add(out, "\nchip:\n");
    return measure_clock(calibration, &ghz, error) &&
           (!memory || add_measured_chip(out, ghz, error)) &&
           (!measures(calibration, "library") || add_measured_library(out, ghz, error));
}

static bool choose_machine(calibration *calibration, ap_error *error)
{
    const ap_machine *host = ap_find_machine(calibration->arena, "native", &(ap_error){0});
    if (!measure_supports(&ap_isa_x86_64, error))
        return false;
    if (!calibration->cpu && !host)
        return ap_fail(error,
                       "this CPU is not among the shipped ones: name the nearest with --cpu");
    calibration->machine =
        calibration->cpu ? ap_find_shipped_machine(calibration->cpu, error) : host;
    calibration->options =
        (measure_options){.seconds = 0.1, .samples = SAMPLES, .core_width = measure_width_of(host)};
    return calibration->machine && measure_supports(ap_isa_by_id(calibration->machine->isa), error);
}

static bool calibrate(calibration *calibration, ap_error *error)
{
    bool forms = measures(calibration, "instructions");
    bool chip = measures(calibration, "memory") || measures(calibration, "library");
    if (!choose_machine(calibration, error) ||
        (strcmp(calibration->output, "-") != 0 &&
         !cli_can_write(calibration->arena, calibration->output, error)) ||
        (forms && !plan_forms(calibration, error)))
        return false;
    ap_text out = {.arena = calibration->arena};
    ap_text_printf(&out,
                   "format: %d\nextends: %s\ndescription: %s, corrected by measurement\n"
                   "sources: [asmperf machine calibrate " AP_VERSION "]\n",
                   AP_MACHINE_FORMAT, calibration->machine->name, calibration->machine->name);
    if (measures(calibration, "core"))
        add_core(&out, calibration);
    if (chip && !add_chip(&out, calibration, error))
        return false;
    if (forms) {
        measure_forms(calibration);
        add_instructions(&out, calibration);
    }
    return ap_write_file(calibration->output, out.data, out.length, error);
}

static const ap_option options[] = {
    {"output", "o", "FILE", "write there, not to standard output", AP_TEXT_IN(calibration, output)},
    {"cpu", NULL, "NAME", "the shipped machine to extend (default: the host's)",
     AP_TEXT_IN(calibration, cpu)},
    {"part", NULL, "all|core|instructions|memory|library", "what to measure",
     AP_WORD_IN(calibration, part)},
    {"forms", NULL, "PATTERN", "only these forms or mnemonics: 'v(add|mul)pd'",
     AP_TEXT_IN(calibration, pattern)},
    {"quiet", "q", NULL, "show no progress", AP_FLAG_IN(calibration, quiet)},
};

static const cli_usage usage = {
    .synopsis = "asmperf machine calibrate [OPTION...]",
    .description =
        "Measures this host's core, its instructions, the bandwidth of its caches and the\n"
        "cost of library functions, and writes a machine file that extends a shipped one.",
    .options = {.rows = options, .count = AP_COUNT(options)},
};

static int run(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    calibration calibration = {.arena = arena, .pattern = "*", .part = "all", .output = "-"};
    cli_operands operands;
    int status = cli_parse(arena, &usage, argc, argv, &calibration, &operands, error);
    if (status != CLI_PARSED)
        return status;
    return calibrate(&calibration, error) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const cli_command machine_command_calibrate = {
    "calibrate", "measure this host and write a machine file for it", run};
