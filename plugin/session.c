#include "session.h"

#include "model.h"

#include <string.h>

static bool asks_for_cpu_list(const ap_options *options)
{
    return options->cpus.count == 1 && strcmp(options->cpus.items[0], "help") == 0;
}

static bool load_machines(ap_session *session, ap_error *error)
{
    const ap_isa *isa = NULL;
    if (asks_for_cpu_list(&session->options))
        return true;
    if (!ap_find_named_machines(&session->arena, &session->options.cpus, &isa, &session->machines,
                                error))
        return false;
    session->choice.note = ap_note_on_named_cpus(&session->arena, session->options.cpus.items,
                                                 session->options.cpus.count);
    return !isa || !session->isa || isa == session->isa ||
           ap_fail(error, "'%s' runs %s, but this compiler makes %s",
                   session->options.cpus.items[0], isa->name, session->isa->name);
}

bool ap_start_session(ap_session *session, const char *(*map_path)(const char *path),
                      ap_error *error)
{
    ap_arena *arena = &session->arena;
    ap_options *options = &session->options;
    session->passing = ap_arena_child(arena);
    session->decoded.arena = ap_arena_child(arena);
    session->sources.by_path.arena = arena;
    session->recorder = ap_start_recorder(arena, options, map_path);
    ap_start_diagnostics(&session->diagnostics, arena, options);
    if (options->config && !ap_load_config(arena, options->config, &session->config, error))
        return false;
    if (session->config.threshold && !ap_was_given(options, &options->threshold))
        options->threshold = session->config.threshold;
    return load_machines(session, error) &&
           (!options->likwid_group ||
            (session->group = ap_load_likwid_group(arena, options->likwid_group, error)));
}

void ap_add_requested_help(ap_text *out, const ap_session *session)
{
    const ap_options *options = &session->options;
    if (options->version)
        ap_text_printf(out, "asmperf %s for %s\n", AP_VERSION, session->result.compiler);
    if (options->help) {
        ap_text_add(out, "usage: gcc -fplugin=asmperf.so [-fplugin-arg-asmperf-NAME[=VALUE]]...\n");
        ap_add_options_help(out, AP_PLUGIN);
    }
    for (size_t i = 0; asks_for_cpu_list(options) && ap_shipped_machine(i); i++)
        if (session->isa && ap_shipped_machine(i)->isa == session->isa->id)
            ap_text_printf(out, "%s\n", ap_shipped_machine(i)->name);
    ap_add_option_values(out, options, AP_PLUGIN);
}

bool ap_writes_outputs(const ap_session *session)
{
    const ap_options *options = &session->options;
    return options->json_path || options->yaml_path || options->graph_path;
}

bool ap_wants_details(const ap_session *session)
{
    const ap_options *options = &session->options;
    return options->report == AP_REPORT_FULL || options->warn || options->error ||
           ap_writes_outputs(session) || options->record || options->config;
}
