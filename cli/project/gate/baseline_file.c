/* A baseline as JSON, with a line for each copy of a loop. */
#include "result/names.h"
#include "rules/rules.h"
#include "project/gate/baseline.h"
#include "project/gate/work_file.h"
#include "support/encoding.h"

#include <stdlib.h>
#include <string.h>

static void add_member(ap_text *out, const char *before, const char *key, const char *text)
{
    ap_text_printf(out, "%s\"%s\": ", before, key);
    ap_add_compact_json(out, ap_json_string(out->arena, text));
}

static void add_copy(ap_text *out, const cli_copy *copy)
{
    add_member(out, "        {", "in", copy->symbol);
    add_member(out, ", ", "unit", copy->unit);
    add_member(out, ", ", "cpu", copy->cpu);
    if (copy->status == AP_OK)
        ap_text_printf(out, ", \"%s\": %.4f",
                       copy->per_pass ? "cycles_per_pass" : "cycles_per_iteration", copy->cycles);
    else if (!copy->work)
        add_member(out, ", ", "status", ap_status_names[copy->status]);
    ap_text_add(out, copy->inlined ? ", \"inlined\": true" : "");
    ap_text_add(out, copy->is_main ? "" : ", \"main\": false");
    if (copy->work) {
        ap_text_add(out, ",\n          \"work\": ");
        cli_add_work_json(out, copy->work);
    }
    ap_text_add(out, "}");
}

static void add_loop(ap_text *out, const cli_tracked_loop *loop)
{
    add_member(out, "    {\n      ", "file", loop->file);
    add_member(out, ",\n      ", "function", loop->function);
    add_member(out, ",\n      ", "statement", loop->statement);
    ap_text_add(out, ",\n      \"findings\": [");
    for (unsigned i = 0; ap_rules[i]; i++)
        if (loop->rules >> i & 1)
            ap_text_printf(out, "%s\"%s\"", loop->rules & ((1u << i) - 1) ? ", " : "",
                           ap_rules[i]->name);
    ap_text_add(out, "],\n      \"copies\": [");
    for (size_t i = 0; i < loop->copy_count; i++) {
        ap_text_add(out, i ? ",\n" : "\n");
        add_copy(out, &loop->copies[i]);
    }
    ap_text_add(out, "\n      ]\n    }");
}

ap_text cli_baseline_text(ap_arena *arena, const cli_baseline *baseline)
{
    ap_text out = {.arena = arena};
    ap_text_printf(&out, "{\n  \"asmperf_baseline\": %d,\n  \"made_by\": [", CLI_BASELINE_VERSION);
    for (size_t i = 0; i < baseline->tool_count; i++) {
        ap_text_add(&out, i ? ", " : "");
        ap_add_json_text(&out, baseline->tools[i]);
    }
    ap_text_add(&out, "],\n  \"loops\": [");
    for (size_t i = 0; i < baseline->loop_count; i++) {
        ap_text_add(&out, i ? ",\n" : "\n");
        add_loop(&out, &baseline->loops[i]);
    }
    ap_text_add(&out, "\n  ]\n}\n");
    return out;
}

static bool read_copy(ap_arena *arena, const json_t *entry, cli_copy *copy)
{
    const json_t *per_pass = json_object_get(entry, "cycles_per_pass");
    const json_t *cycles = per_pass ? per_pass : json_object_get(entry, "cycles_per_iteration");
    const json_t *work = json_object_get(entry, "work");
    const char *status = ap_json_text_at(arena, entry, "status", work && !cycles ? "skipped" : "");
    *copy = (cli_copy){
        .symbol = ap_json_text_at(arena, entry, "in", NULL),
        .unit = ap_json_text_at(arena, entry, "unit", NULL),
        .cpu = ap_json_text_at(arena, entry, "cpu", NULL),
        .status = strcmp(status, "partial") == 0   ? AP_PARTIAL
                  : strcmp(status, "skipped") == 0 ? AP_SKIPPED
                                                   : AP_OK,
        .is_main = !json_is_false(json_object_get(entry, "main")),
        .inlined = json_is_true(json_object_get(entry, "inlined")),
        .work = work ? cli_read_work(arena, work) : NULL,
        .per_pass = per_pass,
        .cycles = ap_json_amount(cycles),
        .reason = "",
    };
    return copy->symbol && copy->unit && copy->cpu && (!work || copy->work) &&
           (copy->status != AP_OK ||
            (json_is_number(cycles) && copy->cycles == json_number_value(cycles)));
}

static bool read_loop(ap_arena *arena, const json_t *entry, cli_tracked_loop *loop)
{
    const json_t *copies = json_object_get(entry, "copies");
    const json_t *findings = json_object_get(entry, "findings");
    *loop = (cli_tracked_loop){
        .file = ap_json_text_at(arena, entry, "file", NULL),
        .function = ap_json_text_at(arena, entry, "function", NULL),
        .statement = ap_json_text_at(arena, entry, "statement", ""),
        .input = "",
        .copies = AP_NEW(arena, cli_copy, json_array_size(copies)),
        .copy_count = json_array_size(copies),
    };
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const char *name = json_string_value(json_array_get(findings, i));
        loop->rules |= name ? ap_rule_bit(ap_find_rule(name)) : 0;
    }
    for (size_t i = 0; i < loop->copy_count; i++)
        if (!read_copy(arena, json_array_get(copies, i), &loop->copies[i]))
            return false;
    if (loop->copy_count)
        qsort(loop->copies, loop->copy_count, sizeof(cli_copy), cli_by_holder_and_cost);
    return loop->file && loop->function && loop->copy_count;
}

static bool read_baseline(ap_arena *arena, const char *name, const json_t *root,
                          cli_baseline *baseline, ap_error *error)
{
    uint32_t version = ap_json_count_at(root, "asmperf_baseline");
    const json_t *loops = json_object_get(root, "loops"), *tools = json_object_get(root, "made_by");
    if (version > CLI_BASELINE_VERSION)
        return ap_fail(error, "%s: baseline format %u is newer than this asmperf reads (%d)", name,
                       version, CLI_BASELINE_VERSION);
    if (!version || !json_array_size(loops) || !json_array_size(tools))
        return ap_fail(
            error, "%s: not a baseline, or an empty one; make one with 'asmperf baseline'", name);
    *baseline = (cli_baseline){.loops = AP_NEW(arena, cli_tracked_loop, json_array_size(loops))};
    for (size_t i = 0; i < json_array_size(tools); i++) {
        const char *tool = json_string_value(json_array_get(tools, i));
        if (!tool)
            return ap_fail(error, "%s: made_by[%zu] is not a string", name, i);
        *AP_APPEND(arena, baseline->tools, baseline->tool_count) = ap_copy_text(arena, tool);
    }
    for (size_t i = 0; i < json_array_size(loops); i++)
        if (!read_loop(arena, json_array_get(loops, i), &baseline->loops[baseline->loop_count++]))
            return ap_fail(error,
                           "%s: loops[%zu] needs \"file\", \"function\" and \"copies\", each with "
                           "\"in\", \"unit\", \"cpu\" and its cycles",
                           name, i);
    for (const cli_tracked_loop *loop = baseline->loops;
         loop < baseline->loops + baseline->loop_count; loop++)
        for (size_t i = 0; i < loop->copy_count; i++) {
            baseline->has_work |= loop->copies[i].work != NULL;
            baseline->is_timed |= loop->copies[i].work && loop->copies[i].work->time_share > 0;
        }
    return true;
}

bool cli_parse_baseline(ap_arena *arena, const char *name, const char *text, size_t length,
                        cli_baseline *baseline, ap_error *error)
{
    json_error_t cause;
    if (!ap_decode_text(arena, name, &text, &length, error))
        return false;
    json_t *root = json_loadb(text, length, JSON_REJECT_DUPLICATES, &cause);
    if (!root)
        return ap_fail(error, "%s:%d: not a baseline: %s", name, cause.line, cause.text);
    bool read = read_baseline(arena, name, root, baseline, error);
    json_decref(root);
    return read;
}
