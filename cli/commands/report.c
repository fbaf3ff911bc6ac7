/* asmperf report: a whole build's loops and findings, ranked, in one of several formats. */
#include "rules/rules.h"
#include "arguments.h"
#include "render/terminal.h"
#include "options/analysis_values.h"
#include "project/profile/observed.h"
#include "project/ranking/formats.h"

#include <string.h>
#include <unistd.h>

typedef struct request {
    const char *format, *output, *root, *profile, *counts, *rules, *advice, *cpu;
    double top, shortest_phase, clock;
    bool all, disassembles;
    ap_options analysis; /* of disassembled code */
} request;

static ap_text formatted(const cli_ranking *ranking, const char *format)
{
    static const struct {
        const char *name;
        ap_text (*write)(const cli_ranking *ranking);
    } formats[] = {
        {"json", cli_json_report},
        {"html", cli_html_report},
        {"markdown", cli_markdown_report},
        {"roofline", cli_roofline_report},
    };
    for (size_t i = 0; i < AP_COUNT(formats); i++)
        if (strcmp(format, formats[i].name) == 0)
            return formats[i].write(ranking);
    return cli_is_remark_format(format) ? cli_review_report(ranking, format)
                                        : cli_text_report(ranking);
}

static bool report(ap_arena *arena, const request *asked, cli_operands paths, ap_error *error)
{
    enum { ROWS_IN_TEXT = 30, LOOPS_IN_PAGE = 5000 };
    cli_build build = cli_empty_build(arena, asked->root);
    cli_profile profile = {.arena = arena};
    cli_timing timing;
    cli_ranking ranking = {.build = &build, .shows_quiet = asked->all};
    if (asked->analysis.only.count && !asked->disassembles)
        return ap_fail(error, "--only chooses the functions for --disassemble; give that too");
    build.disassembly = asked->disassembles ? &asked->analysis : NULL;
    build.awaits_profile = asked->disassembles && asked->profile;
    if (asked->cpu && !(build.records.machine = ap_find_machine(arena, asked->cpu, error)))
        return false;
    const char *stand_in = ap_note_on_relatives(arena, &asked->cpu, asked->cpu != NULL);
    if (stand_in)
        fprintf(stderr, "asmperf: %s\n", stand_in);
    if (!ap_parse_rules(asked->rules, &ranking.rules, error) ||
        !cli_read_build(&build, paths.items, paths.count, error))
        return false;
    bool shows_advice = !cli_is_remark_format(asked->format) && strcmp(asked->format, "json") != 0;
    if (asked->advice && shows_advice &&
        !cli_read_advice_file(&build.sources, asked->advice, &ranking.advice, error))
        return false;
    if (ranking.advice.count && !cli_advice_fits(&ranking.advice, &build.costs))
        fprintf(stderr, "asmperf: none of the advice is about these loops; its files are named "
                        "from the folder in which 'asmperf advise' ran\n");
    if (asked->profile) {
        if (!cli_read_profile(&profile, asked->profile, error) ||
            !cli_time_build(&build, &profile, asked->shortest_phase, &timing, error))
            return false;
        ranking.timing = &timing;
    }
    cli_counts counts = {&build.sources, .arena = arena};
    cli_observation run = {&build, ranking.timing, asked->counts ? &counts : NULL,
                           .ghz = asked->clock};
    if ((run.counts && !cli_read_counts(&counts, asked->counts, error)) ||
        ((run.counts || run.timing) && !cli_cost_as_observed(run, error)))
        return false;
    ranking.top = asked->top >= 1                      ? (size_t)AP_MIN(asked->top, 1e9)
                  : asked->all                         ? SIZE_MAX
                  : strcmp(asked->format, "html") == 0 ? LOOPS_IN_PAGE
                                                       : ROWS_IN_TEXT;
    if (strcmp(asked->format, "text") == 0 && strcmp(asked->output, "-") == 0 &&
        isatty(STDOUT_FILENO))
        ranking.style =
            ap_terminal_style(&asked->analysis, STDOUT_FILENO, ap_wants_color(STDOUT_FILENO));
    cli_rank(&ranking);
    ap_text text = formatted(&ranking, asked->format);
    if (!text.length && strcmp(asked->format, "roofline") == 0)
        return ap_fail(error, CLI_NOTHING_TO_CHART);
    return ap_write_file(asked->output, ap_text_string(&text), text.length, error);
}

static const ap_option options[] = {
    {"format", NULL, "text|json|html|markdown|sarif|gitlab|github|roofline", "of the report",
     AP_WORD_IN(request, format)},
    {"output", "o", "FILE", "where to write it (standard output)", AP_TEXT_IN(request, output)},
    {"cpu", NULL, "NAME", "predict the records for this CPU or machine file",
     AP_TEXT_IN(request, cpu)},
    {"profile", NULL, "FILE", "from 'asmperf profile' or 'perf script': rank by time",
     AP_TEXT_IN(request, profile)},
    {"disassemble", NULL, NULL,
     "also analyse code without records; with a profile, what has samples",
     AP_FLAG_IN(request, disassembles)},
    {"only", NULL, "GLOB", "disassemble only matching functions or files; may be repeated",
     AP_OPTION_FIELD(ap_globs_option, ap_strings, request, analysis.only)},
    {"counts", NULL, "PATH", "gcov's .gcda files of the same work: trips, and measured cycles",
     AP_TEXT_IN(request, counts)},
    {"clock", NULL, "GHZ", "with --counts, of the profiled run (what the profile says)",
     AP_NUMBER_IN(request, clock)},
    {"advice", NULL, "FILE", "from 'asmperf advise --format json': show it with its loops",
     AP_TEXT_IN(request, advice)},
    {"min-phase", NULL, "SECONDS", "the shortest phase (0.2, or 1/200 of the run)",
     AP_NUMBER_IN(request, shortest_phase)},
    {"rules", NULL, "RULES", "the findings to list (default,budget,advice,limits)",
     AP_TEXT_IN(request, rules)},
    {"top", NULL, "N", "rows in each list (30; in HTML, 5000)", AP_NUMBER_IN(request, top)},
    {"all", NULL, NULL, "every row, and findings that would give no warning",
     AP_FLAG_IN(request, all)},
    {"root", NULL, "DIR", CLI_ROOT_HELP, AP_TEXT_IN(request, root)},
};

static const cli_usage usage = {
    .synopsis = "asmperf report PATH... [OPTION...]",
    .description = "Ranks the loops and findings of a whole build.\n" CLI_PATH_HELP,
    .options = {.rows = options, .count = AP_COUNT(options)},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
};

static int run_report(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    request asked = {.format = "text",
                     .output = "-",
                     .rules = "default,budget,advice,limits",
                     .analysis = ap_default_options()};
    cli_operands paths;
    int status = cli_parse(arena, &usage, argc, argv, &asked, &paths, error);
    if (status != CLI_PARSED)
        return status;
    return report(arena, &asked, paths, error) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const cli_command command_report = {"report", "rank the loops and findings of a whole build",
                                    run_report};
