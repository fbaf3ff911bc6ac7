/* The plugin's start and end, and what it does around which of GCC's passes. */
#include "gcc/callers.h"
#include "gcc/capture.h"
#include "gcc/causes.h"
#include "gcc/fix_it_hints.h"
#include "gcc/directives.h"
#include "gcc/driver.h"
#include "gcc/insns.h"
#include "gcc/marks.h"
#include "gcc/own_files.h"
#include "gcc/precompiled.h"
#include "gcc/statements.h"
#include "gcc/back_end.h"

#include "plugin-version.h"

#define EXPORTED __attribute__((visibility("default")))

EXPORTED int plugin_is_GPL_compatible;

ap_session session;
ap_arena *function_arena;

namespace
{

ap_arena_mark empty_function_arena;

void forget_function(void *, void *)
{
    forget_loops();
    forget_insns();
    forget_causes();
    ap_arena_rewind(function_arena, empty_function_arena);
}

void read_callers_if_wanted()
{
    if (ap_wants_details(&session) && optimize)
        read_callers();
}

void observe_source()
{
    observe_loops();
    if (ap_wants_details(&session))
        find_causes();
}

template <loop_change change>
void expect()
{
    expect_change(change);
}

void finish_function()
{
    end_capture();
    forget_function(nullptr, nullptr);
}

typedef void (*step)();

/* The plugin adds no pass, so that dumps keep their numbers. It acts between GCC's own. */
const struct {
    char name[14];
    step before, after;
} watched_passes[] = {
    {"omplower", read_directives, nullptr},
    {"einline", read_callers_if_wanted, nullptr},
    {"loopinit", nullptr, observe_source},
    {"lversion", expect<VERSIONED>, observe_loops},
    {"unrolljam", expect<UNROLLED>, observe_loops},
    {"ldist", expect<DISTRIBUTED>, observe_loops},
    {"linterchange", expect<INTERCHANGED>, observe_loops},
    {"ifcvt", expect<IF_CONVERTED>, observe_loops},
    {"vect", expect<VECTORISED>, observe_loops},
    {"pcom", expect<UNROLLED>, observe_loops},
    {"aprefetch", expect<UNROLLED>, observe_loops},
    {"optimized", observe_loops, nullptr},
    {"reginfo", number_insns, nullptr},
    {"loop2_unroll", nullptr, number_insns},
    {"*free_cfg", count_blocks, nullptr},
    {"final", start_capture, finish_function},
};

/* Most passes are told from the watched ones by their first two letters. */
unsigned start_of(const char *name)
{
    return (31U * name[0] + name[1]) % 1024;
}

bool watched_starts[1024];
step pending_step;
bool writes_outputs;

/* The capture guards itself, since it has GCC's text to hand on whatever happens. */
void take_step(step next)
{
    if (next == start_capture || next == finish_function)
        return next();
    ap_error cause;
    bool done = guarded(&cause, [next](ap_error *) {
        next();
        return true;
    });
    if (!done)
        forget_function(nullptr, nullptr);
}

void before_pass(void *data, void *)
{
    if (pending_step) {
        step after = pending_step;
        pending_step = nullptr;
        take_step(after);
    }
    const char *name = static_cast<opt_pass *>(data)->name;
    if (!cfun || !watched_starts[start_of(name)])
        return;
    for (const auto &watched : watched_passes) {
        if (*name != *watched.name || strcmp(name, watched.name) != 0)
            continue;
        if (watched.before)
            take_step(watched.before);
        pending_step = watched.after;
    }
}

/* Raw text would break diagnostics that are written as JSON or SARIF. */
bool diagnostics_are_text()
{
    bool text = true;
    for (unsigned i = 0; i < save_decoded_options_count; i++)
        if (save_decoded_options[i].opt_index == OPT_fdiagnostics_format_)
            text = strcmp(save_decoded_options[i].arg, "text") == 0;
    return text;
}

void after_all_parsing(void *, void *)
{
    try_to(read_precompiled_header);
}

bool check_outputs(ap_error *failure)
{
    ap_compilers_files taken = {{}, compilers_own_files(&session.arena), driver_pipes_assembly()};
    *AP_ADD(&session.arena, taken.sources) = main_input_filename;
    return ap_check_outputs(&session, &taken, failure);
}

void start_unit(void *, void *plugin_name)
{
    const char *name = static_cast<const char *>(plugin_name);
    watch_precompiling();
    const char *objection = target_objection();
    bool is_left_to_link = !objection && flag_generate_lto && !flag_fat_lto_objects && !in_lto_p;
    if (is_left_to_link)
        objection = "with -flto, loops are made when linking: put the plugin and its arguments on "
                    "the link line too";
    /* Under -fcompare-debug the first run has said it all. */
    if (objection && !flag_compare_debug && !(is_left_to_link && driver_links()) &&
        (session.options.report != AP_REPORT_NONE || ap_wants_details(&session)))
        inform(UNKNOWN_LOCATION, "asmperf: %s", objection);
    session.result.notice = objection;
    /* A link's input is a temporary file. */
    session.result.unit = in_lto_p && dump_base_name ? dump_base_name : main_input_filename;
    ap_error cause;
    writes_outputs = ap_writes_outputs(&session);
    if (writes_outputs && !guarded(&cause, check_outputs)) {
        error_at(UNKNOWN_LOCATION, "asmperf: %s", cause.message);
        writes_outputs = false;
    }
    /* The link will write the reports. */
    writes_outputs &= !(is_left_to_link && driver_links());
    if (objection)
        return;
    session.style = ap_terminal_style(&session.options, STDERR_FILENO,
                                      diagnostics_have_colour() && diagnostics_are_text());
    session.diagnostics.sources.has_openmp = flag_openmp || flag_openmp_simd;
    keep_inlined_scopes();
    watch_loops();
    watch_insn_copies();
    watch_emitted_insns();
    for (const auto &watched : watched_passes)
        watched_starts[start_of(watched.name)] = true;
    register_callback(name, PLUGIN_PASS_EXECUTION, before_pass, nullptr);
    register_callback(name, PLUGIN_ALL_IPA_PASSES_START, after_all_parsing, nullptr);
    register_callback(name, PLUGIN_ALL_PASSES_START, forget_function, nullptr);
}

void after_parsing(void *function, void *)
{
    try_to([function] {
        read_precompiled_header();
        read_statements(static_cast<tree>(function));
    });
}

/* False where GCC suppresses it. */
bool emit_message(const ap_message *message)
{
    if (message->kind == AP_WARNING)
        return warning_at(message->location, 0, "%s", message->text);
    if (message->kind == AP_ERROR)
        error_at(message->location, "%s", message->text);
    else if (message->kind == AP_VIEWS && diagnostics_are_text())
        fputs(message->text, stderr);
    else
        inform_with_fix_its(message->location, message->text, message->fix_its);
    return true;
}

/* A message and the notes that explain it are one group, which SARIF and editors keep together. */
void emit_messages(ap_messages messages)
{
    const ap_message *next = messages.items, *end = next + messages.count;
    while (next < end) {
        auto_diagnostic_group group;
        bool shown = emit_message(next);
        for (next++; next < end && next->explains; next++)
            if (shown)
                emit_message(next);
    }
}

/* A link's partitions are compiled side by side, from temporary files named "*.ltransN.o". */
ap_unit_name name_unit()
{
    ap_unit_name name = {dump_base_name ? dump_base_name : "", nullptr};
    if (flag_ltrans) {
        const char *part = strstr(lbasename(name.output), ".ltrans");
        if (part && strncmp(part, ".ltrans0.", 9) != 0)
            name.part = ap_copy_string(&session.arena, part + 1, strcspn(part + 1, "."));
    }
    return name;
}

bool finish_record(ap_error *failure)
{
    ap_text assembly = {&session.arena, nullptr, 0, 0};
    if (!ap_finish_record(&session.recorder, &session.result, session.isa, &assembly, failure))
        return false;
    if (assembly.length)
        fwrite(assembly.data, 1, assembly.length, asm_out_file);
    return true;
}

/* Only at the end are the headers known. */
bool outputs_spare_headers(ap_error *failure)
{
    ap_compilers_files taken = {};
    for (size_t i = 0; i < LINEMAPS_ORDINARY_USED(line_table); i++) {
        const line_map_ordinary *map = LINEMAPS_ORDINARY_MAP_AT(line_table, i);
        if (map->reason == LC_ENTER)
            *AP_ADD(&session.arena, taken.sources) = map->to_file;
    }
    return ap_check_outputs(&session, &taken, failure);
}

void finish_unit(void *, void *)
{
    ap_error cause;
    bool done = guarded(&cause, [](ap_error *failure) {
        if (ap_wants_details(&session))
            session.result.directory = remap_debug_filename(get_src_pwd());
        if (!finish_record(failure))
            return false;
        if (flag_compare_debug)
            return true;
        emit_messages(ap_close_diagnostics(&session.diagnostics));
        ap_messages notes = {};
        bool written =
            !writes_outputs || (outputs_spare_headers(failure) &&
                                ap_write_outputs(&session, name_unit(), &notes, failure));
        emit_messages(notes);
        return written;
    });
    if (!done)
        error_at(UNKNOWN_LOCATION, "asmperf: %s", cause.message);
}

/* plugin_default_version_check also compares configure flags, which packagers change. */
bool check_compiler(const plugin_gcc_version *running, ap_error *cause)
{
    const char *advice = "build it for this one with 'make GCC=...'";
    if (strcmp(running->basever, gcc_version.basever) != 0 ||
        strcmp(running->datestamp, gcc_version.datestamp) != 0)
        return ap_fail(cause, "this plugin was built for GCC %s (%s), not for GCC %s (%s); %s",
                       gcc_version.basever, gcc_version.datestamp, running->basever,
                       running->datestamp, advice);
    if (!back_end_matches())
        return ap_fail(cause, "this plugin was built for a GCC for %s, not for this target; %s",
                       target_isa()->name, advice);
    return true;
}

bool read_arguments(const plugin_name_args *plugin, ap_error *cause)
{
    session.options = ap_default_options();
    session.isa = target_isa();
    session.result = ap_empty_result();
    session.result.compiler = ap_format(&session.arena, "GCC %s", gcc_version.basever);
    for (int i = 0; i < plugin->argc; i++)
        if (!ap_set_option(&session.arena, &session.options, AP_PLUGIN, plugin->argv[i].key,
                           plugin->argv[i].value, cause))
            return false;
    if (!ap_start_session(&session, remap_debug_filename, cause))
        return false;
    function_arena = ap_arena_child(&session.arena);
    empty_function_arena = ap_arena_here(function_arena);

    /* Standard output may be the assembler's input. */
    ap_text help = {&session.arena, nullptr, 0, 0};
    ap_add_requested_help(&help, &session);
    fputs(ap_text_string(&help), stderr);
    return true;
}

} // namespace

EXPORTED int plugin_init(plugin_name_args *plugin_info, plugin_gcc_version *version)
{
    ap_error cause;
    if (!check_compiler(version, &cause)) {
        fprintf(stderr, "asmperf: %s\n", cause.message);
        return 1;
    }
    /* Named twice, under two spellings. */
    if (function_arena)
        return 0;
    if (!guarded(&cause, [plugin_info](ap_error *failure) {
            return read_arguments(plugin_info, failure);
        })) {
        error_at(UNKNOWN_LOCATION, "asmperf: %s", cause.message);
        return 0;
    }

    static struct plugin_info info = {AP_VERSION, "predicts the cycles of loops; "
                                                  "-fplugin-arg-asmperf-help lists its arguments"};
    const char *name = plugin_info->base_name;
    register_callback(name, PLUGIN_INFO, nullptr, &info);
    register_callback(name, PLUGIN_PRAGMAS, register_marks, nullptr);
    register_callback(name, PLUGIN_PRE_GENERICIZE, after_parsing, nullptr);
    register_callback(name, PLUGIN_START_UNIT, start_unit, plugin_info->base_name);
    register_callback(name, PLUGIN_FINISH_UNIT, finish_unit, nullptr);
    return 0;
}
