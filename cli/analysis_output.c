#include "analysis_output.h"

#include "outputs.h"
#include "process.h"
#include "render/loop_page.h"
#include "render/terminal.h"
#include "support/file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

cli_analysis_output cli_start_output(ap_arena *arena, const ap_job *job)
{
    cli_analysis_output output = {.arena = arena,
                                  .job = job,
                                  .sources.by_path.arena = arena,
                                  .result = ap_empty_result(),
                                  .of_part = ap_arena_child(arena)};
    output.result.unit = job->name;
    return output;
}

void cli_clear_output(cli_analysis_output *output)
{
    ap_arena_free(output->of_part);
    if (output->loops)
        (void)fclose(output->loops);
    if (output->source_loops)
        (void)fclose(output->source_loops);
    *output = cli_start_output(output->arena, output->job);
}

typedef struct text_report {
    ap_page page;
    ap_loop_page to;
    bool shows_each; /* several machines are compared, and shown one by one only if asked for */
    bool has_loops;
} text_report;

static void start_report(text_report *report, cli_analysis_output *output, ap_text start,
                         size_t results)
{
    const ap_options *options = output->job->options;
    int descriptor = strcmp(options->output, "-") ? -1 : STDOUT_FILENO;
    *report = (text_report){
        .page = {start, AP_NO_MARKUP,
                 ap_terminal_style(options, descriptor, ap_wants_color(descriptor))},
        .to = {&report->page, ap_arena_child(start.arena), &output->sources, options->views},
        .shows_each = options->report == AP_REPORT_FULL,
    };
    /* Room that is not used costs nothing, and growing would copy megabytes. */
    enum { BYTES_FOR_A_LOOP = 8192 };
    ap_text_grow(&report->page.text, results * BYTES_FOR_A_LOOP);
}

static ap_text as_text(cli_analysis_output *output, ap_text start)
{
    text_report report;
    start_report(&report, output, start, output->result.loops.count);
    ap_add_all_loops(&report.to, &output->result, output->job->machines.count, report.shows_each);
    return report.page.text;
}

static void show_loop(void *context, const ap_loop_result *results, size_t count)
{
    text_report *report = context;
    if (report->has_loops)
        ap_add_gap_between_loops(&report->to);
    report->has_loops = true;
    ap_add_loop_results(&report->to, results, count, report->shows_each);
}

/* Results take twice the memory of their text, so each is shown and then dropped. */
static ap_text predict_as_text(cli_analysis_output *output, ap_arena *scratch, const ap_job *job,
                               const ap_code *code, ap_text start)
{
    text_report report;
    ap_result result = ap_empty_result();
    start_report(&report, output, start, code->selected.count * job->machines.count);
    ap_predict_in_turn(start.arena, scratch, job, code, &result,
                       (ap_loop_taker){&report, show_loop});
    ap_add_closing_nests(&report.to, &result, job->machines.count);
    return report.page.text;
}

static void add_text(FILE *file, ap_text text)
{
    (void)fwrite(ap_text_string(&text), 1, text.length, file);
}

static ap_text option_values(const cli_analysis_output *output)
{
    ap_text values = {.arena = output->arena};
    ap_add_option_values(&values, output->job->options, AP_COMMAND);
    return values;
}

static void spool_json(cli_analysis_output *output, ap_result *part)
{
    output->json.loops = output->json.source_loops = (ap_text){.arena = output->of_part};
    ap_add_json_part(&output->json, part);
    add_text(output->loops, output->json.loops);
    add_text(output->source_loops, output->json.source_loops);
}

static void start_spooling(cli_analysis_output *output)
{
    output->has_failed =
        !(output->loops = cli_open_temporary_file(output->arena, &output->failure)) ||
        !(output->source_loops = cli_open_temporary_file(output->arena, &output->failure));
    if (output->has_failed)
        return;
    if (output->job->options->format == AP_FORMAT_TEXT) {
        add_text(output->loops, output->text);
        return;
    }
    add_text(output->loops, ap_start_of_json_parts(output->arena, &output->result));
    spool_json(output, &output->result);
}

static void spool_part(cli_analysis_output *output, ap_arena *scratch, const ap_job *job,
                       const ap_code *code)
{
    if (output->job->options->format == AP_FORMAT_TEXT) {
        ap_text gap = {.arena = output->of_part};
        ap_text_add(&gap, "\n\n");
        add_text(output->loops, predict_as_text(output, scratch, job, code, gap));
    } else {
        ap_result part = ap_empty_result();
        ap_predict_code(output->of_part, scratch, job, code, &part);
        spool_json(output, &part);
    }
    ap_arena_free(output->of_part);
}

static bool declare_sources(const ap_listing *listing, ap_error *error)
{
    const char *last = NULL;
    for (size_t i = 0; i < listing->insn_count; i++) {
        const ap_origin *origin = listing->insns[i].origin;
        const char *file = origin                  ? origin->file
                           : listing->source_lines ? listing->source_lines[i].file
                                                   : NULL;
        if (file && file != last && !cli_declare_input(file, error))
            return false;
        last = file ? file : last;
    }
    return true;
}

void cli_add_to_output(cli_analysis_output *output, ap_arena *scratch, const ap_job *job,
                       const ap_code *code)
{
    const ap_options *options = output->job->options;
    bool needs_all = options->format == AP_FORMAT_YAML || options->yaml_path || options->graph_path;
    if (output->loop_count && !needs_all && !output->loops && !output->has_failed)
        start_spooling(output);
    output->loop_count += code->selected.count;
    output->has_failed = output->has_failed || !declare_sources(&code->listing, &output->failure);
    if (output->has_failed)
        return;
    if (output->loops)
        spool_part(output, scratch, job, code);
    else if (options->format == AP_FORMAT_TEXT && !needs_all)
        output->text = predict_as_text(output, scratch, job, code, option_values(output));
    else
        ap_predict_code(output->arena, scratch, job, code, &output->result);
}

static bool write_spooled(cli_analysis_output *output, ap_error *error)
{
    if (output->job->options->format == AP_FORMAT_JSON) {
        char chunk[BUFSIZ];
        (void)fputs(ap_between_json_parts(&output->json), output->loops);
        bool is_whole = fflush(output->source_loops) == 0 && !ferror(output->source_loops) &&
                        fseek(output->source_loops, 0, SEEK_SET) == 0;
        if (!is_whole)
            return ap_fail(error, "cannot keep the report in $TMPDIR: %s", strerror(errno));
        while (!feof(output->source_loops) && !ferror(output->source_loops))
            (void)fwrite(chunk, 1, fread(chunk, 1, sizeof chunk, output->source_loops),
                         output->loops);
        (void)fputs(ap_end_of_json_parts(&output->json), output->loops);
    }
    if (fflush(output->loops) != 0 || ferror(output->loops) || ferror(output->source_loops))
        return ap_fail(error, "cannot keep the report in $TMPDIR: %s", strerror(errno));
    return ap_write_copy(output->job->options->output, fileno(output->loops), error);
}

static bool write_text(const char *path, ap_text text, ap_error *error)
{
    return ap_write_file(path, ap_text_string(&text), text.length, error);
}

bool cli_write_output(cli_analysis_output *output, ap_error *error)
{
    const ap_options *options = output->job->options;
    const ap_result *result = &output->result;
    ap_arena *arena = output->arena;
    ap_text values = option_values(output);
    if (output->has_failed)
        return ap_fail(error, "%s", output->failure.message);
    if (options->format != AP_FORMAT_TEXT)
        fputs(ap_text_string(&values), stderr);
    if (output->loops)
        return write_spooled(output, error);
    if (options->graph_path &&
        !write_text(options->graph_path, ap_result_as_dot(arena, result), error))
        return false;
    if (options->yaml_path &&
        !write_text(options->yaml_path, ap_result_as_yaml(arena, result), error))
        return false;
    return write_text(options->output,
                      options->format == AP_FORMAT_JSON   ? ap_result_as_json(arena, result)
                      : options->format == AP_FORMAT_YAML ? ap_result_as_yaml(arena, result)
                      : output->text.arena                ? output->text
                                                          : as_text(output, values),
                      error);
}
