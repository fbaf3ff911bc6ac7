#include "per_function.h"

#include "render/loop_page.h"

#include <string.h>

typedef struct compile {
    ap_session *session;
    const ap_function *function;
} compile;

static void choose_machine(const compile *c, ap_arena *scratch, ap_job *job)
{
    ap_session *session = c->session;
    const ap_target *target = &c->function->target;
    if (!job->machines.count) {
        if (!session->choice.machine || memcmp(&session->target, target, sizeof *target) != 0)
            session->choice = ap_choose_cpu(&session->arena, target);
        session->target = *target;
        *AP_ADD(scratch, job->machines) = session->choice.machine;
    }
    job->cpu_note = session->choice.note;
    job->vector_bits = target->vector_bits ? target->vector_bits : session->choice.vector_bits;
}

static bool gets_views(const compile *c, const ap_loop_hints *loop)
{
    return loop->marks.report || c->session->options.report == AP_REPORT_FULL;
}

static bool gets_a_note(const compile *c, const ap_loop_hints *loop)
{
    const ap_options *options = &c->session->options;
    if (loop->is_housekeeping)
        return false;
    if (gets_views(c, loop))
        return true;
    if (options->report == AP_REPORT_NONE || (loop->has_profile && loop->cold))
        return false;
    return !loop->in_system_header || c->function->shows_system_headers || options->only.count;
}

static void mark_branches(void *context, ap_arena *arena, ap_listing *listing)
{
    ((const compile *)context)->function->mark_branches(arena, listing);
}

static bool describe_loop(void *context, const ap_listing *listing, const ap_loop *loop,
                          ap_loop_hints *hints)
{
    const ap_function *function = ((const compile *)context)->function;
    hints->function = function->name;
    function->describe_loop(listing, loop, hints);
    return true;
}

/* A note needs the figure alone, and a record only the hints. */
static bool prepare_loop(void *context, const ap_listing *listing, const ap_loop *loop,
                         const ap_loop_hints *hints, unsigned *views)
{
    const compile *c = context;
    const ap_options *options = &c->session->options;
    if (gets_views(c, hints))
        *views |= ap_views_for(options, false, true) | AP_VIEW_FINDINGS;
    if (options->warn || options->error || hints->marks.budget)
        *views |= AP_VIEW_FINDINGS;
    if (*views || options->record || options->settings.may_alias)
        c->function->describe_insns(listing, loop);
    return *views || gets_a_note(c, hints);
}

static void tell_of_loop(const compile *c, ap_arena *scratch, const ap_loop_result *results,
                         size_t count)
{
    ap_session *session = c->session;
    ap_text *views =
        ap_add_copy(&session->diagnostics, results, count, gets_a_note(c, results->source));
    if (!gets_views(c, results->source))
        return;
    ap_page page = {.text = *views, .style = session->style};
    ap_loop_page to = {&page, scratch, &session->sources, session->options.views};
    ap_add_loop_results(&to, results, count, true);
    *views = page.text;
}

static bool analyze_loops(const compile *c, ap_arena *scratch, ap_job *job, ap_code *code,
                          ap_error *error)
{
    ap_session *session = c->session;
    choose_machine(c, scratch, job);
    if (!ap_read_code(scratch, job, code, error))
        return false;

    /* Results outlast their function only where a file is to be written of them. */
    ap_result passing = {0}, *result = job->views ? &session->result : &passing;
    ap_arena_mark empty = ap_arena_here(session->passing);
    size_t first = result->loops.count;
    ap_predict_code(job->views ? &session->arena : session->passing, scratch, job, code, result);
    for (size_t i = first; i < result->loops.count; i += job->machines.count)
        tell_of_loop(c, scratch, &result->loops.items[i], job->machines.count);
    ap_arena_rewind(session->passing, empty);
    return true;
}

bool ap_analyze_function(ap_session *session, ap_arena *scratch, const ap_function *function,
                         ap_text *assembly, ap_error *error)
{
    const ap_options *options = &session->options;
    compile c = {session, function};
    ap_compiler compiler = {&c, mark_branches, describe_loop, prepare_loop};
    ap_job job = {
        .name = function->name,
        .text = function->text,
        .length = function->length,
        .isa = session->isa,
        .syntax = function->syntax,
        .compiler = &compiler,
        .options = options,
        .config = &session->config,
        .group = session->group,
        .views = ap_views_for(options, options->json_path, false),
        .machines = session->machines,
        .functions = ap_finder_of_callees(&session->callees),
        .memo = &session->memo,
        .decoded = &session->decoded,
        .looks_for_stalls = options->report != AP_REPORT_NONE,
    };
    ap_code code = {0};
    ap_limit_decoded_texts(&session->decoded);
    if (function->may_loop && !analyze_loops(&c, scratch, &job, &code, error))
        return false;
    const char *names[3] = {function->name, function->symbol};
    if (options->record && (code.selected.count || ap_is_selected(options, function->file, names)))
        ap_record_function(&session->recorder, scratch, function->symbol, function->file, &job,
                           &code, assembly);
    return true;
}
