/* asmperf advise: tries remedies with the user's compiler, and reports those that gain. */
#include "arguments.h"
#include "options/analysis_values.h"
#include "outputs.h"
#include "project/advice/database.h"
#include "project/advice/formats.h"
#include "project/advice/patch.h"
#include "project/advice/project.h"
#include "project/inputs/build.h"
#include "render/terminal.h"
#include "rules/rules.h"
#include "support/file.h"

#include <errno.h>
#include <sched.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { JOB_LIMIT = 256 };

typedef struct request {
    const char *database, *cpu, *profile, *counts, *format, *output, *patch, *cache, *plugin;
    double threshold;
    unsigned jobs;
    bool quiet;
} request;

static bool find_compiles(ap_arena *arena, const request *asked, cli_operands operands,
                          cli_compiles *compiles, ap_error *error)
{
    ap_strings words = {(const char **)operands.items, operands.count};
    if (asked->database) {
        if (!cli_read_database(arena, asked->database, words, compiles, error))
            return false;
    } else if (!words.count) {
        return ap_fail(error, "give a compile, as in 'asmperf advise -- gcc -O2 -c a.c', or a "
                              "project with -p compile_commands.json");
    } else if (!cli_add_compiles(arena, cli_real_path(arena, "."), words, compiles, error)) {
        return false;
    }
    AP_EACH (compile, *compiles)
        if (!cli_declare_input(cli_path_in(arena, compile->folder, compile->source), error))
            return false;
    return compiles->count ||
           ap_fail(error, "the command '%s' is given no source of C, C++ or Fortran",
                   words.items[0]);
}

static const cli_counts *read_counts(ap_arena *arena, const char *path, ap_error *error)
{
    cli_build *from_top = AP_NEW(arena, cli_build, 1);
    cli_counts *counts = AP_NEW(arena, cli_counts, 1);
    *from_top = cli_empty_build(arena, "/");
    *counts = (cli_counts){&from_top->sources, .arena = arena};
    return cli_read_counts(counts, path, error) ? counts : NULL;
}

static bool make_settings(ap_arena *arena, const request *asked, cli_advice_settings *settings,
                          ap_error *error)
{
    cpu_set_t cpus;
    unsigned cores = sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? (unsigned)CPU_COUNT(&cpus) : 1;
    *settings = (cli_advice_settings){
        .plugin = asked->plugin ? cli_real_path(arena, asked->plugin) : NULL,
        .cache = asked->cache,
        .threshold = asked->threshold,
        .jobs = AP_MIN(asked->jobs ? asked->jobs : cores, JOB_LIMIT),
        .shows_progress = !asked->quiet,
    };
    if (asked->cpu && !(settings->machine = ap_find_machine(arena, asked->cpu, error)))
        return false;
    if (asked->cache && mkdir(asked->cache, 0777) != 0 && errno != EEXIST)
        return ap_fail(error, "%s: %s", asked->cache, strerror(errno));
    if (asked->counts && !(settings->counts = read_counts(arena, asked->counts, error)))
        return false;
    cli_hot_code *hot = asked->profile ? AP_NEW(arena, cli_hot_code, 1) : NULL;
    settings->hot = hot;
    return !hot || cli_read_hot_code(arena, asked->profile, hot, error);
}

static bool write_outputs(ap_arena *arena, const request *asked, const cli_advice_list *list,
                          ap_error *error)
{
    ap_options defaults = ap_default_options();
    int descriptor = strcmp(asked->output, "-") == 0 ? STDOUT_FILENO : -1;
    ap_style style = ap_terminal_style(&defaults, descriptor, ap_wants_color(descriptor));
    ap_text text = cli_format_advice(arena, list, asked->format, style, asked->threshold);
    ap_text patch = asked->patch ? cli_whole_patch(arena, list) : (ap_text){0};
    bool patch_is_output = asked->patch && !strcmp(asked->patch, "-") && descriptor >= 0;
    return (patch_is_output ||
            ap_write_file(asked->output, ap_text_string(&text), text.length, error)) &&
           (!asked->patch ||
            ap_write_file(asked->patch, ap_text_string(&patch), patch.length, error));
}

static bool advise(ap_arena *arena, const request *asked, cli_operands operands, ap_error *error)
{
    cli_compiles compiles = {0};
    cli_advice_settings settings;
    cli_advice_list list;
    if (!find_compiles(arena, asked, operands, &compiles, error) ||
        !make_settings(arena, asked, &settings, error) ||
        !cli_advise(arena, &settings, &compiles, &list, error))
        return false;
    if (list.failed_units < list.units && !write_outputs(arena, asked, &list, error))
        return false;
    return !list.failed_units ||
           (list.units == 1
                ? ap_fail(error, "the compile of %s failed", compiles.items->source)
                : ap_fail(error, "%u of %u compiles failed", list.failed_units, list.units));
}

static const ap_option options[] = {
    {"project", "p", "PATH", "compile_commands.json or its folder; operands then select files",
     AP_TEXT_IN(request, database)},
    {"cpu", NULL, "NAME", "the CPU, native, or a machine file (the one that the flags name)",
     AP_TEXT_IN(request, cpu)},
    {"profile", NULL, "FILE",
     "from 'asmperf profile' or 'perf script': only hot loops, by time saved",
     AP_TEXT_IN(request, profile)},
    {"counts", NULL, "PATH", "gcov's .gcda files of a run: gains for its trips and branches",
     AP_TEXT_IN(request, counts)},
    {"threshold", NULL, "FACTOR", "the least gain that is worth advice (1.5)",
     AP_OPTION_FIELD(ap_gain_option, double, request, threshold)},
    {"format", NULL, "text|json|markdown|sarif|gitlab|github", "of the advice",
     AP_WORD_IN(request, format)},
    {"output", "o", "FILE", "where to write it (standard output)", AP_TEXT_IN(request, output)},
    {"patch", NULL, "FILE", "write all patches as one diff", AP_TEXT_IN(request, patch)},
    {"jobs", "j", "N", "compiles at a time (one for each core)", AP_COUNT_IN(request, jobs)},
    {"cache", NULL, "DIR", "keep the trials here for later runs", AP_TEXT_IN(request, cache)},
    {"plugin", NULL, "FILE", "the asmperf.so that was built for this compiler",
     AP_TEXT_IN(request, plugin)},
    {"quiet", "q", NULL, "no progress", AP_FLAG_IN(request, quiet)},
};

static const cli_usage usage = {
    .synopsis = "asmperf advise [OPTION...] {-- COMPILER ARG... | -p PATH [FILE...]}",
    .description = "Tries flags and edits on a copy of the source, with your own command, and "
                   "reports those that\nmake a loop nest faster. It changes none of your files.",
    .options = {.rows = options, .count = AP_COUNT(options)},
    .most_operands = SIZE_MAX,
};

static int run_advise(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    request asked = {.format = "text", .output = "-", .threshold = AP_DEFAULT_MIN_GAIN};
    cli_operands operands;
    int status = cli_parse(arena, &usage, argc, argv, &asked, &operands, error);
    if (status != CLI_PARSED)
        return status;
    return advise(arena, &asked, operands, error) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const cli_command command_advise = {"advise", "find flags and patches that make loops faster",
                                    run_advise};
