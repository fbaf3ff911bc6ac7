/* asmperf measure: runs loops on this host, and prints measured beside predicted cycles. */
#include "arguments.h"
#include "host/measure/measure.h"
#include "options/options.h"
#include "result/json/json.h"

#include <math.h>
#include <string.h>

enum { INPUT_LIMIT = 256 << 20, MOST_SECONDS = 3600 };

typedef struct request {
    const char *path, *cpu, *format, *lines, *output;
    double seconds, samples, offset, copies;
    bool show_program;
} request;

typedef struct outcome {
    const ap_loop *loop;
    const ap_prediction *prediction; /* NULL without a model of the CPU */
    measurement measurement;
    const char *failure;
    ap_text program;
} outcome;

static void add_title(ap_text *out, const request *request, const ap_loop *loop)
{
    const char *name = loop->region_name ? loop->region_name : loop->label;
    ap_text_printf(out, "%s:%u: ", strcmp(request->path, "-") ? request->path : "<stdin>",
                   loop->line);
    if (loop->function && (!name || strcmp(loop->function, name) != 0))
        ap_text_printf(out, "%s: ", loop->function);
    if (name)
        ap_text_printf(out, "%s: ", name);
}

static void add_text(ap_text *out, const request *request, const outcome *outcome)
{
    const measurement *measured = &outcome->measurement;
    const ap_prediction *prediction = outcome->prediction;
    if (request->show_program)
        ap_text_add(out, ap_text_string(&outcome->program));
    add_title(out, request, outcome->loop);
    if (outcome->failure) {
        ap_text_printf(out, "not measured: %s\n", outcome->failure);
        return;
    }
    ap_text_printf(out, "measured %.2f cycles", measured->cycles);
    if (prediction)
        ap_text_printf(out, ", predicted %s%.2f on %s (%+.1f%%)",
                       prediction->status == AP_PARTIAL ? "at least " : "", prediction->cycles,
                       prediction->machine->name,
                       100 * (prediction->cycles / measured->cycles - 1));
    ap_text_add(out, "\n");
    if (measured->instability)
        ap_text_printf(out, "  unstable: %s (%.2f to %.2f; %u of %u samples undisturbed)\n",
                       measured->instability, measured->low, measured->high, measured->undisturbed,
                       measured->samples);
    AP_EACH (note, measured->notes)
        ap_text_printf(out, "  note: %s\n", *note);
}

static void measurement_members(ap_members *m, measurement *measured)
{
    const char *method = measured->used_counter ? "counter" : "time";
    ap_member_number(m, "measured", &measured->cycles, AP_WRITE_NULL);
    ap_member_number(m, "low", &measured->low, AP_WRITE_NULL);
    ap_member_number(m, "high", &measured->high, AP_WRITE_NULL);
    ap_member_flag(m, "stable", &(bool){!measured->instability}, AP_WRITE_EMPTY);
    ap_member_text(m, "instability", &measured->instability, AP_WRITE_NULL);
    ap_member_count(m, "samples", &measured->samples, AP_WRITE_EMPTY);
    ap_member_count(m, "undisturbed", &measured->undisturbed, AP_WRITE_EMPTY);
    ap_member_number(m, "clock_ghz", &measured->clock_ghz, AP_WRITE_NULL);
    ap_member_text(m, "method", &method, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "notes", measured->notes, ap_text_item, AP_WRITE_EMPTY);
}

/* These are only ever written. */
static void outcome_members(ap_members *m, void *item)
{
    outcome *outcome = item;
    const ap_prediction *prediction = outcome->prediction;
    const char *cpu = prediction ? prediction->machine->name : NULL;
    const char *status = outcome->failure ? "skipped" : "ok";
    ap_loop loop = *outcome->loop;
    ap_member_text(m, "function", &loop.function, AP_WRITE_NULL);
    ap_member_text(m, "label", &loop.label, AP_WRITE_NULL);
    ap_member_text(m, "region", &loop.region_name, AP_WRITE_NULL);
    ap_member_count(m, "line", &loop.line, AP_WRITE_EMPTY);
    ap_member_text(m, "cpu", &cpu, AP_WRITE_NULL);
    ap_member_number(m, "predicted", &(double){prediction ? prediction->cycles : NAN},
                     AP_WRITE_NULL);
    ap_member_text(m, "status", &status, AP_WRITE_EMPTY);
    ap_member_text(m, "reason", &outcome->failure, AP_LEAVE_OUT);
    if (!outcome->failure)
        measurement_members(m, &outcome->measurement);
}

static outcome measure_one(ap_arena *arena, const ap_machine *machine, measure_options options,
                           const ap_loop *loop)
{
    outcome outcome = {.loop = loop};
    ap_error error;
    options.program = &outcome.program;
    if (!measure_loop(arena, loop, &options, &outcome.measurement, &error))
        outcome.failure = ap_copy_text(arena, error.message);
    if (machine) {
        const ap_prediction *prediction = ap_predict(arena, machine, &(ap_settings){0}, loop);
        outcome.prediction = prediction->status == AP_SKIPPED ? NULL : prediction;
    }
    return outcome;
}

static bool read_loops(ap_arena *arena, const request *request, ap_loops *loops, ap_error *error)
{
    ap_text text = {.arena = arena};
    ap_listing *listing = AP_NEW(arena, ap_listing, 1);
    ap_read_options reading = {.isa = &ap_isa_x86_64, .name = request->path, .is_from_user = true};
    ap_loop_options finding = {.whole_input = true, .lines = request->lines};
    return ap_read_file(request->path, INPUT_LIMIT, &text, error) &&
           ap_read_listing(arena, &reading, ap_text_string(&text), text.length, listing, error) &&
           ap_find_loops(arena, listing, &finding, loops, error) &&
           (loops->count || ap_fail(error, "%s has no instructions", request->path));
}

static bool measure_all(ap_arena *arena, const request *request, ap_error *error)
{
    const ap_machine *host = ap_find_machine(arena, "native", &(ap_error){0});
    const ap_machine *machine = request->cpu ? ap_find_machine(arena, request->cpu, error) : host;
    ap_loops loops;
    if ((request->cpu && !machine) ||
        !measure_supports(ap_isa_by_id(machine ? machine->isa : AP_X86_64), error) ||
        !read_loops(arena, request, &loops, error))
        return false;

    measure_options options = {.seconds = request->seconds,
                               .samples = request->samples,
                               .offset = request->offset,
                               .copies = request->copies,
                               .core_width = measure_width_of(host)};
    bool as_json = strcmp(request->format, "json") == 0;
    ap_result head = ap_empty_result();
    head.unit = request->path;
    outcome *outcomes = AP_NEW(arena, outcome, loops.count);
    ap_text out = {.arena = arena};
    const char *failure = NULL;
    size_t failures = 0;
    for (size_t i = 0; i < loops.count; i++) {
        outcome outcome = outcomes[i] = measure_one(arena, machine, options, &loops.items[i]);
        if (outcome.failure && failures++ == 0)
            failure = outcome.failure;
        add_text(&out, request, &outcome);
    }
    if (as_json)
        out = ap_loops_as_json(arena, &head, outcome_members, outcomes, loops.count,
                               sizeof *outcomes);
    return ap_write_file(request->output, out.data, out.length, error) &&
           (failures < loops.count || ap_fail(error, "nothing was measured: %s", failure));
}

static bool is_in_range(const request *request, ap_error *error)
{
    if (request->seconds > MOST_SECONDS)
        return ap_fail(error, "--seconds is at most %d", MOST_SECONDS);
    if (request->offset > 63)
        return ap_fail(error, "--offset is at most 63");
    return (request->samples <= 1e6 && request->copies <= 1e6) ||
           ap_fail(error, "--samples and --copies are at most 1000000");
}

static const ap_option options[] = {
    {"cpu", NULL, "NAME", "the model or machine file to compare with (default: the host's)",
     AP_TEXT_IN(request, cpu)},
    {"format", NULL, "text|json", "the form of the output", AP_WORD_IN(request, format)},
    {"output", "o", "FILE", "write there, not to standard output", AP_TEXT_IN(request, output)},
    {"lines", NULL, "RANGES", "measure only these lines: 2-4,9", AP_TEXT_IN(request, lines)},
    {"seconds", NULL, "N", "the longest wait for a loop's samples (default: 3)",
     AP_NUMBER_IN(request, seconds)},
    {"samples", NULL, "N", "undisturbed samples that are enough (default: 200)",
     AP_NUMBER_IN(request, samples)},
    {"offset", NULL, "BYTES", "start the loop so far past a 64-byte boundary",
     AP_NUMBER_IN(request, offset)},
    {"copies", NULL, "N", "how often code without a branch is repeated between counts",
     AP_NUMBER_IN(request, copies)},
    {"show-program", NULL, NULL, "print the assembly that was run",
     AP_FLAG_IN(request, show_program)},
};

static const cli_usage usage = {
    .synopsis = "asmperf measure [OPTION...] FILE|-",
    .description = "Runs each loop of an assembly file on this host, on made-up data, and "
                   "prints measured\nbeside predicted cycles. Give it only code that you trust.",
    .options = {.rows = options, .count = AP_COUNT(options)},
    .least_operands = 1,
    .most_operands = 1};

static int run(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    request request = {.format = "text", .output = "-", .seconds = 3, .samples = 200};
    cli_operands operands;
    int status = cli_parse(arena, &usage, argc, argv, &request, &operands, error);
    if (status != CLI_PARSED)
        return status;
    request.path = operands.items[0];
    return is_in_range(&request, error) && measure_all(arena, &request, error) ? EXIT_FINE
                                                                               : EXIT_BAD_INPUT;
}

const cli_command command_measure = {"measure", "run loops on this host and time them", run};
