#include "project/advice/project.h"

#include "process.h"
#include "project/advice/wording.h"
#include "render/escape.h"
#include "render/words.h"
#include "support/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct unit_job {
    ap_arena *arena;
    const cli_advice_settings *settings;
    const cli_compile *compile;
    unsigned jobs;
    size_t unit_count; /* in the project */
} unit_job;

/* Without a path, GCC looks in its own folder of plugins. */
static const char *find_plugin(const unit_job *job)
{
    if (job->settings->plugin || job->compile->plugin)
        return job->settings->plugin ? job->settings->plugin : job->compile->plugin;
    const char *home = cli_folder_of(job->arena, cli_real_path(job->arena, "/proc/self/exe"));
    /* In a build folder, or under a prefix of the user's own. */
    static const char *const places[] = {"asmperf.so", "../lib/asmperf/asmperf.so"};
    for (size_t i = 0; i < AP_COUNT(places); i++) {
        const char *path = ap_format(job->arena, "%s%s", home, places[i]);
        if (access(path, R_OK) == 0)
            return path;
    }
    return "asmperf";
}

static const char *name_of_unit(ap_arena *arena, const cli_compile *compile)
{
    return cli_shown_path(arena, cli_path_of_source(arena, compile));
}

static void add_notices(const unit_job *job, const cli_build *build, cli_advice_list *list)
{
    const char *unit = name_of_unit(job->arena, job->compile);
    const cli_loop *loop = build->loops;
    const char *notice =
        !build->loop_count ? NULL
        : loop->hints->unrepresentative
            ? "it is not optimised, or is instrumented; give the flags of a release"
            : loop->result.cpu_note;
    if (notice)
        *AP_ADD(job->arena, list->notices) = ap_format(job->arena, "%s: %s", unit, notice);
}

static bool is_in_counted_file(const cli_counts *counts, const cli_nest *nest)
{
    const char *name = cli_path_below("/", nest->path);
    for (size_t i = 0; i < counts->sources->count; i++)
        if (strcmp(cli_source_at(counts->sources, i), name) == 0)
            return true;
    return false;
}

static void collect_advice(const cli_search *search, cli_advice_list *list)
{
    ap_arena *arena = search->workshop->arena;
    for (size_t n = 0; n < search->nests.count; n++) {
        const cli_nest *nest = &search->nests.items[n];
        cli_advice advice;
        bool is_cool = nest->share < CLI_LEAST_HOT_SHARE;
        list->nests += !is_cool;
        list->cool_nests += is_cool;
        /* Any other program may have the loops of a system header too. */
        if (search->counts && !is_cool && nest->source) {
            bool is_counted = is_in_counted_file(search->counts, nest);
            list->counted_nests += is_counted;
            list->uncounted_nests += !is_counted;
        }
        if (cli_word_advice(search, n, &advice))
            *AP_ADD(arena, list->advice) = advice;
        if (nest->overlaps)
            *AP_ADD(arena, list->overlapping) = ap_format(
                arena, "%s:%u", cli_shown_path(arena, nest->path), nest->loop_lines.items[0]);
    }
}

static bool search_unit(const unit_job *job, cli_workshop *workshop, cli_advice_list *list,
                        ap_error *error)
{
    ap_arena *arena = job->arena;
    const cli_advice_settings *settings = job->settings;
    cli_trial baseline = {0};
    cli_build build;
    if (!cli_run_baseline(workshop, &baseline, error))
        return false;
    if (!baseline.compiled) {
        fputs(baseline.messages, stderr);
        list->failed_units++;
        return true;
    }
    if (!cli_read_trial(arena, &baseline, settings->machine, settings->counts, &build, error))
        return false;
    add_notices(job, &build, list);
    if (!build.loop_count)
        return true;
    /* A trial of -march must not change the CPU that it is judged on. */
    cli_search search = {workshop, settings->machine, settings->counts,
                         .threshold = settings->threshold};
    search.machine = search.machine ? search.machine : build.records.last_machine;
    if (!search.machine &&
        !(search.machine = ap_find_machine(arena, build.loops->result.cpu, error)))
        return false;
    search.nests = cli_find_nests(workshop, &build, search.machine, settings->hot);
    if (!cli_search_remedies(&search, error))
        return false;
    collect_advice(&search, list);
    return true;
}

static bool advise_unit(const unit_job *job, cli_advice_list *list, ap_error *error)
{
    cli_workshop workshop = {job->arena, job->compile, find_plugin(job), job->settings->cache,
                             .jobs = job->jobs};
    bool fine = search_unit(job, &workshop, list, error);
    if (workshop.folder)
        cli_remove_temporary_folder(workshop.folder);
    list->units++;
    list->compiles += workshop.compiles;
    return fine;
}

static bool write_advice_of_unit(void *context, ap_error *error)
{
    const unit_job *job = context;
    cli_advice_list list = {0};
    ap_text text = {.arena = job->arena};
    if (!advise_unit(job, &list, error))
        return false;
    ap_add_members(&text, cli_advice_list_members, &list);
    return ap_write_file("-", text.data, text.length, error);
}

static int work_on_unit(void *context)
{
    ap_error error;
    if (ap_guard(((unit_job *)context)->arena, write_advice_of_unit, context, &error))
        return 0;
    fputs(error.message, stderr);
    return 1;
}

static bool take_advice_of_unit(ap_arena *arena, const cli_process *worker, cli_advice_list *all,
                                ap_error *error)
{
    const unit_job *job = worker->context;
    const char *unit = name_of_unit(arena, job->compile);
    cli_advice_list list = {0};
    json_t *value = worker->status ? NULL : json_loads(ap_text_string(&worker->output), 0, NULL);
    if (!value)
        return ap_fail(error, "%s: %s", unit,
                       worker->status == 1
                           ? ap_text_string(&worker->errors)
                           : ap_format(arena, "ended with status %d", worker->status));
    fputs(ap_text_string(&worker->errors), stderr);
    bool fine = ap_members_from_json(arena, unit, cli_advice_list_members, value, &list, error);
    json_decref(value);
    cli_join_advice(arena, all, &list);
    if (job->settings->shows_progress || list.failed_units)
        fprintf(stderr, "[%u/%zu] %s: %s\n", all->units, job->unit_count, ap_printable(arena, unit),
                list.failed_units ? "failed"
                                  : ap_format(arena, "advice for %zu of %u nests",
                                              list.advice.count, list.nests));
    return fine;
}

static bool advise_units(ap_arena *arena, const cli_advice_settings *settings,
                         const cli_compiles *compiles, cli_advice_list *all, ap_error *error)
{
    size_t count = AP_MIN(settings->jobs, compiles->count);
    cli_process *workers = AP_NEW(arena, cli_process, count);
    unit_job *jobs = AP_NEW(arena, unit_job, count);
    for (size_t next = 0, slot = 0; all->units < compiles->count;) {
        if (slot < count && next < compiles->count) {
            jobs[slot] = (unit_job){arena, settings, &compiles->items[next++],
                                    (unsigned)(settings->jobs / count), compiles->count};
            workers[slot] = (cli_process){arena, .work = work_on_unit, .context = &jobs[slot]};
            if (!cli_start_process(&workers[slot], error))
                return false;
            slot = AP_MIN(next, count);
            continue;
        }
        cli_process *ended = cli_wait_for_any(workers, count);
        slot = (size_t)(ended - workers);
        if (!take_advice_of_unit(arena, ended, all, error))
            return false;
    }
    return true;
}

/* Some files of a project may be no part of the program that was counted. */
static bool check_counts(const cli_advice_settings *settings, cli_advice_list *all, ap_error *error)
{
    bool are_foreign = all->uncounted_nests && !all->counted_nests && !all->failed_units;
    all->counted_nests = all->uncounted_nests = 0;
    return !are_foreign ||
           ap_fail(error,
                   "--counts: none of them is of a %sloop of these compiles; they must come from "
                   "the same source files, at the same paths",
                   settings->hot ? "hot " : "");
}

bool cli_advise(ap_arena *arena, const cli_advice_settings *settings, const cli_compiles *compiles,
                cli_advice_list *all, ap_error *error)
{
    /* With these, GCC would add the trials to the user's rules for make. */
    unsetenv("DEPENDENCIES_OUTPUT");
    unsetenv("SUNPRO_DEPENDENCIES");
    *all = (cli_advice_list){.format = CLI_ADVICE_FORMAT};
    bool fine = compiles->count == 1
                    ? advise_unit(&(unit_job){arena, settings, compiles->items, settings->jobs, 1},
                                  all, error)
                    : advise_units(arena, settings, compiles, all, error);
    if (settings->hot && settings->hot->samples * CLI_LEAST_HOT_SHARE < 1)
        *AP_ADD(arena, all->notices) = ap_format(
            arena, "The profile has only %s, so its shares are rough; profile a longer run.",
            ap_counted(arena, settings->hot->samples, "sample"));
    cli_rank_advice(arena, all);
    return fine && check_counts(settings, all, error);
}
