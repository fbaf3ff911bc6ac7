/* asmperf check: compares a build with a baseline, and says what has changed. */
#include "arguments.h"
#include "project/gate/request.h"

#define BASELINE_LIMIT ((size_t)256 << 20)

static bool read_baseline(ap_arena *arena, const char *path, cli_baseline *baseline,
                          ap_error *error)
{
    ap_text text = {.arena = arena};
    if (!path)
        return ap_fail(error, "say what to compare with: --baseline FILE");
    return ap_read_file(path, BASELINE_LIMIT, &text, error) &&
           cli_parse_baseline(arena, path, ap_text_string(&text), text.length, baseline, error);
}

static const ap_option options[] = {
    {"baseline", NULL, "FILE", "from 'asmperf baseline' (required)",
     AP_TEXT_IN(cli_gate_request, baseline)},
    CLI_GATE_OPTIONS,
};

static const cli_usage usage = {
    .synopsis = "asmperf check PATH... --baseline FILE [OPTION...]",
    .description =
        "Compares the cycles of the same work, and findings, with a baseline.\n" CLI_PATH_HELP
        "\nExit status: 0 fine, 1 regression, 2 bad input or missing data,\n"
        "3 the baseline comes from another compiler, CPU or model version.",
    .options = {.rows = options, .count = AP_COUNT(options)},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
};

static int run_check(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    cli_gate_request asked = CLI_DEFAULT_GATE_REQUEST;
    cli_operands paths;
    int status = cli_parse(arena, &usage, argc, argv, &asked, &paths, error);
    if (status != CLI_PARSED)
        return status;
    cli_baseline baseline = {0};
    cli_build build = cli_empty_build(arena, asked.root);
    if (!read_baseline(arena, asked.baseline, &baseline, error) ||
        !cli_read_build(&build, paths.items, paths.count, error))
        return EXIT_BAD_INPUT;
    return cli_run_gate(&build, NULL, &baseline, &asked, (ap_strings){0}, error);
}

const cli_command command_check = {"check", "fail if a loop has become slower than in a baseline",
                                   run_check};
