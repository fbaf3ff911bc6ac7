/* asmperf diff: compares two builds, both predicted by this version. */
#include "arguments.h"
#include "project/gate/old_build.h"
#include "project/gate/request.h"

#include <string.h>

static bool read_side(cli_build *build, char *const *path, const char *cpu, ap_error *error)
{
    if (cpu && !(build->records.machine = ap_find_machine(build->arena, cpu, error)))
        return false;
    return cli_read_build(build, path, 1, error);
}

/* The CPU of all its loops, or NULL. */
static const char *only_cpu(const cli_build *build)
{
    for (size_t i = 1; i < build->loop_count; i++)
        if (strcmp(build->loops[i].result.cpu, build->loops->result.cpu) != 0)
            return NULL;
    return build->loop_count ? build->loops->result.cpu : NULL;
}

/* Two sets of flags may name two CPUs, but both builds are to run on one. */
static void predict_for_same_cpu(cli_build *old, const cli_build *new, char *const *path,
                                 ap_strings *notes)
{
    const char *was = only_cpu(old), *cpu = only_cpu(new);
    cli_build again = cli_empty_build(old->arena, old->sources.root);
    if (!was || !cpu || strcmp(was, cpu) == 0 || !read_side(&again, path, cpu, &(ap_error){{0}}))
        return;
    *old = again;
    *AP_ADD(old->arena, *notes) = ap_format(
        old->arena, "The old build was for %s. Both are predicted for %s; --cpu names another.",
        was, cpu);
}

static int compare(ap_arena *arena, const cli_gate_request *asked, char *const *paths,
                   ap_error *error)
{
    cli_build new = cli_empty_build(arena, asked->root);
    cli_build old = cli_empty_build(
        arena, asked->old_root ? asked->old_root : cli_root_of_old_build(arena, paths[0]));
    ap_strings notes = {0};
    if ((asked->old_root && !cli_check_root(&old.sources, "--old-root", error)) ||
        !read_side(&old, paths, asked->cpu, error) ||
        !read_side(&new, paths + 1, asked->cpu, error))
        return EXIT_BAD_INPUT;
    predict_for_same_cpu(&old, &new, paths, &notes);
    cli_baseline before = cli_baseline_for_diff(
        &old, &new, asked->gate.bodies ? CLI_WITH_BODIES : CLI_WHOLE_LOOPS, &notes);
    return cli_run_gate(&new, &old, &before, asked, notes, error);
}

static const ap_option options[] = {
    {"cpu", NULL, "NAME", "predict both builds for this CPU or machine file",
     AP_TEXT_IN(cli_gate_request, cpu)},
    CLI_GATE_OPTIONS,
    {"old-root", NULL, "DIR", "the same for OLD (its Git work tree, or else its folder)",
     AP_TEXT_IN(cli_gate_request, old_root)},
};

static const cli_usage usage = {
    .synopsis = "asmperf diff OLD NEW [OPTION...]",
    .description = "Compares two builds: two commits, two compilers or two sets of flags.\n"
                   "Each is an object, archive, program or JSON report, or a folder of them.\n"
                   "Exit status: 0 fine, 1 regression, 2 bad input or missing data,\n"
                   "3 the builds hold figures of different CPUs or model versions.",
    .options = {.rows = options, .count = AP_COUNT(options)},
    .least_operands = 2,
    .most_operands = 2,
};

static int run_diff(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    cli_gate_request asked = CLI_DEFAULT_GATE_REQUEST;
    asked.gate.any_compiler = true;
    cli_operands paths;
    int status = cli_parse(arena, &usage, argc, argv, &asked, &paths, error);
    return status == CLI_PARSED ? compare(arena, &asked, paths.items, error) : status;
}

const cli_command command_diff = {"diff", "compare two builds, with no baseline", run_diff};
