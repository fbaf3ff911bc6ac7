#include "project/gate/formats.h"

#include "command.h"
#include "project/remarks/remarks.h"
#include "render/words.h"
#include "support/file.h"

#include <string.h>
#include <unistd.h>

static const cli_remark_rule kinds[CLI_CHANGE_KINDS] = {
    [CLI_OTHER_CPU] = {"other-cpu", "The loop was analysed for another CPU than before.",
                       "Name the same CPU in both builds."},
    [CLI_SLOWER] = {"slower", "The same work takes more cycles than before.",
                    "Remove the cause, or accept the change with a new baseline."},
    [CLI_NEW_FINDING] = {"new-finding", "The loop has a finding that it did not have.",
                         "'asmperf report' gives its remedy."},
    [CLI_NOT_ANALYSED] = {"not-analysed", "The loop no longer has a figure to compare."},
    [CLI_MISSING] = {"missing", "The loop is in the source, but the build has no record of it.",
                     "Build all of its files with the plugin's argument record=debug."},
    [CLI_UNCERTAIN] = {"uncertain", "Whether the loop is slower depends on what is not known.",
                       "Time it on real data."},
    [CLI_FASTER] = {"faster", "The same work takes fewer cycles than before."},
    [CLI_FIXED] = {"fixed"},
    [CLI_NEW_LOOP] = {"new"},
    [CLI_NOT_EMITTED] = {"not-emitted"},
    [CLI_REMOVED] = {"removed"},
};

const char *cli_change_name(cli_change_kind kind)
{
    return kinds[kind].name;
}

const char *cli_change_in_words(ap_arena *arena, const cli_change *change)
{
    return ap_format(arena, "%s%s%s%s%s", change->detail, change->why ? ": " : "",
                     change->why ? change->why : "", change->doubt ? "; but " : "",
                     change->doubt ? change->doubt : "");
}

const char *cli_outcome_in_words(const cli_gate_report *report)
{
    static const char *const outcomes[] = {
        [EXIT_FINE] = "the check passed",
        [EXIT_REGRESSION] = "the check failed: there are regressions",
        [EXIT_BAD_INPUT] = "the check failed: tracked loops could not be compared",
        [EXIT_INCOMPARABLE] = "the check failed: the baseline is not comparable",
    };
    return report->is_diff && report->verdict.status == EXIT_INCOMPARABLE
               ? "the check failed: the builds are not comparable"
               : outcomes[report->verdict.status];
}

static void set_place(ap_arena *arena, json_t *entry, const char *file, uint32_t line)
{
    ap_json_set_text(arena, entry, "file", file);
    if (line)
        ap_json_set_count(arena, entry, "line", line);
}

static void set_lines(ap_arena *arena, json_t *object, const char *key, ap_strings lines)
{
    json_t *array = lines.count ? ap_json_set_array(arena, object, key) : NULL;
    AP_EACH (line, lines)
        ap_json_append(arena, array, ap_json_string(arena, *line));
}

static void set_change(const cli_gate_report *report, json_t *entry, const cli_change *change)
{
    ap_arena *arena = report->sources->arena;
    ap_json_set_text(arena, entry, "change", kinds[change->kind].name);
    ap_json_set(arena, entry, "fails", json_boolean(change->status));
    set_place(arena, entry, change->loop->file, change->loop->line);
    ap_json_set_text(arena, entry, "function", change->loop->function);
    ap_json_set_text(arena, entry, "detail", change->detail);
    ap_json_set_text(arena, entry, "why", change->why);
    ap_json_set_text(arena, entry, "doubt", change->doubt);
    if (change->before)
        ap_json_set_number(arena, entry, "before", change->before);
    if (change->now)
        ap_json_set_number(arena, entry, "now", change->now);
    if (report->verdict.is_weighed && change->why) {
        ap_json_set_number(arena, entry, "time_share", change->time_share);
        ap_json_set_number(arena, entry, "effect", change->effect);
    }
    if (report->options.bodies) {
        set_lines(arena, entry, "body_before", change->bodies[0]);
        set_lines(arena, entry, "body_now", change->bodies[1]);
    }
}

ap_text cli_gate_json(const cli_gate_report *report)
{
    ap_arena *arena = report->sources->arena;
    const cli_verdict *verdict = &report->verdict;
    json_t *root = json_object();
    ap_json_set_count(arena, root, "asmperf_check", 1);
    ap_json_set_count(arena, root, "status", (uint64_t)verdict->status);
    ap_json_set_text(arena, root, "reason", verdict->obstacle);
    ap_json_set_count(arena, root, "compared", verdict->compared);
    if (verdict->is_weighed)
        ap_json_set_number(arena, root, "effect", verdict->effect);
    json_t *changes = ap_json_set_array(arena, root, "changes");
    AP_EACH (change, verdict->changes)
        set_change(report, ap_json_append_object(arena, changes), change);
    json_t *unguarded = ap_json_set_array(arena, root, "unguarded");
    AP_EACH (code, report->unguarded) {
        json_t *entry = ap_json_append_object(arena, unguarded);
        ap_json_set_text(arena, entry, "name", code->name);
        set_place(arena, entry, code->place.file, code->place.line);
        ap_json_set_text(arena, entry, "why", code->why);
        if (code->time_share > 0)
            ap_json_set_number(arena, entry, "time_share", code->time_share);
    }
    set_lines(arena, root, "notes", report->notes);
    ap_text text = {.arena = arena};
    ap_add_indented_json(&text, root);
    return text;
}

static void add_remark(const cli_gate_report *report, const cli_change *change,
                       cli_remarks *remarks)
{
    ap_arena *arena = report->sources->arena;
    const cli_tracked_loop *loop = change->loop;
    const char *name = kinds[change->kind].name;
    const char *weight =
        report->verdict.is_weighed && change->why
            ? ap_format(arena, " It is %.1f%% of the run.", 100 * change->time_share)
            : "";
    *AP_ADD(arena, remarks->list) = (cli_remark){
        .rule = kinds[change->kind],
        .level = change->status ? CLI_ERROR : CLI_NOTE,
        .place = {loop->file, AP_MAX(loop->line, 1), 0},
        .message = ap_format(arena, "Loop in %s, %s: %s.%s", loop->function, name,
                             cli_change_in_words(arena, change), weight),
        .fingerprint = cli_fingerprint(remarks, ap_format(arena, "%s\n%s\n%s\n%s", name, loop->file,
                                                          loop->function, loop->statement)),
        .function = loop->function,
        .cpu = loop->copies[0].cpu,
    };
}

/* Review shows what fails or may be slower. Good news would stay there as open alerts. */
ap_text cli_gate_remarks(const cli_gate_report *report, const char *format)
{
    ap_arena *arena = report->sources->arena;
    cli_remarks remarks = {.sources = report->sources, .category = "gate"};
    for (int fails = 1; fails >= 0; fails--)
        AP_EACH (change, report->verdict.changes)
            if (change->kind < CLI_FASTER && (change->status != EXIT_FINE) == fails)
                add_remark(report, change, &remarks);
    if (report->verdict.obstacle)
        *AP_ADD(arena, remarks.notices) =
            (cli_notice){CLI_ERROR, .message = report->verdict.obstacle};
    AP_EACH (note, report->notes)
        *AP_ADD(arena, remarks.notices) = (cli_notice){CLI_NOTE, .message = *note};
    AP_EACH (code, report->unguarded) {
        const char *share = code->time_share > 0
                                ? ap_format(arena, ", %.1f%% of the run", 100 * code->time_share)
                                : "";
        if (code->time_share > 0 || code - report->unguarded.items < CLI_UNGUARDED_SHOWN)
            *AP_ADD(arena, remarks.notices) = (cli_notice){
                CLI_NOTE, ap_format(arena, "not guarded: %s%s: %s", code->name, share, code->why),
                code->place};
    }
    return cli_format_remarks(&remarks, format);
}

int cli_tell_verdict(const cli_gate_report *report, const char *format, const char *output,
                     ap_error *error)
{
    ap_text text = strcmp(format, "json") == 0 ? cli_gate_json(report)
                   : cli_is_remark_format(format)
                       ? cli_gate_remarks(report, format)
                       : cli_gate_page(report, strcmp(format, "text") != 0);
    if (!ap_write_file(output, ap_text_string(&text), text.length, error))
        return EXIT_BAD_INPUT;
    bool is_on_screen =
        strcmp(format, "text") == 0 && strcmp(output, "-") == 0 && isatty(STDOUT_FILENO);
    if (report->verdict.obstacle)
        ap_fail(error, "%s", ap_printable(text.arena, report->verdict.obstacle));
    else if (report->verdict.status && !is_on_screen)
        ap_fail(error, "%s", cli_outcome_in_words(report));
    return report->verdict.status;
}
