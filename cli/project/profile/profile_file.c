/* The profile file: a JSON object on each line, so that any beginning of it can be read. */
#include "project/profile/perf_script.h"
#include "project/profile/profile.h"
#include "support/encoding.h"
#include "support/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SIZE_LIMIT ((size_t)2 << 30)

void cli_add_profile_header(ap_text *out, const cli_profile *profile, char *const *command)
{
    ap_text_printf(out, "{\"asmperf_profile\":%d,\"event\":\"%s\",\"rate\":%.0f,\"command\":[",
                   CLI_PROFILE_VERSION, profile->event, profile->rate);
    for (char *const *word = command; *word; word++) {
        ap_text_add(out, word == command ? "" : ",");
        ap_add_json_text(out, *word);
    }
    ap_text_add(out, "]}\n");
}

void cli_add_module_line(ap_text *out, uint32_t number, const cli_module *module)
{
    json_t *line = json_object();
    ap_json_set_count(out->arena, line, "module", number);
    ap_json_set_text(out->arena, line, "path", module->path);
    ap_json_set_text(out->arena, line, "build_id", module->identity);
    ap_add_compact_json(out, line);
    ap_text_add(out, "\n");
}

void cli_add_frames_line(ap_text *out, const cli_profile *profile, size_t first)
{
    for (size_t i = first; i < profile->frames.count; i++) {
        const cli_frame *frame = &profile->frames.items[i];
        ap_text_printf(out, "%s[%u,%" PRIu64 ",%u]%s", i == first ? "{\"frames\":[" : ",",
                       frame->module, frame->offset & INT64_MAX, frame->caller,
                       i + 1 == profile->frames.count ? "]}\n" : "");
    }
}

static int by_address(const void *left, const void *right)
{
    const cli_sample *a = left, *b = right;
    if (a->module != b->module)
        return a->module < b->module ? -1 : 1;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return (a->caller > b->caller) - (a->caller < b->caller);
}

void cli_add_window_line(ap_text *out, cli_profile *profile, const cli_window *window)
{
    cli_sample *samples = profile->samples + window->first;
    qsort(samples, window->count, sizeof *samples, by_address);
    ap_text_printf(out, "{\"start\":%.3f,\"end\":%.3f,\"samples\":[", window->start, window->end);
    for (size_t i = 0; i < window->count;) {
        ap_text_add(out, i ? "," : "");
        cli_sample sum = samples[i++];
        for (; i < window->count && by_address(&sum, &samples[i]) == 0; i++) {
            sum.count += samples[i].count;
            sum.weight += samples[i].weight;
        }
        ap_text_printf(out, "[%u,%" PRIu64 ",%u,%.0f,%u]", sum.module, sum.offset & INT64_MAX,
                       sum.count, sum.weight, sum.caller);
    }
    ap_text_add(out, "]}\n");
}

void cli_add_loss_line(ap_text *out, uint64_t lost, bool throttled)
{
    ap_text_printf(out, "{\"lost\":%" PRIu64 ",\"throttled\":%s}\n", lost,
                   throttled ? "true" : "false");
}

void cli_add_last_line(ap_text *out, const cli_profile *profile, double seconds)
{
    ap_text_printf(out, "{\"finished\":%.3f,\"user\":%.3f,\"system\":%.3f,\"ghz\":%.3f}\n", seconds,
                   profile->user_seconds, profile->system_seconds, profile->ghz);
}

/* The functions below return what is wrong with the line, or NULL. */
static const char *read_header(cli_profile *profile, const json_t *line)
{
    uint32_t version = ap_json_count_at(line, "asmperf_profile");
    if (version > CLI_PROFILE_VERSION)
        return ap_format(profile->arena, "profile format %u is newer than this asmperf reads (%d)",
                         version, CLI_PROFILE_VERSION);
    profile->event = ap_json_text_at(profile->arena, line, "event", "unknown");
    profile->rate = ap_json_amount_at(line, "rate");
    profile->cut_short = true;
    return version ? NULL : "not a profile";
}

static const char *read_module(cli_profile *profile, const json_t *line)
{
    const char *path = ap_json_text_at(profile->arena, line, "path", NULL);
    if (!path || ap_json_count_at(line, "module") != profile->module_count)
        return "a module has no path, or is out of order";
    *AP_APPEND(profile->arena, profile->modules, profile->module_count) = (cli_module){
        .path = path, .identity = ap_json_text_at(profile->arena, line, "build_id", NULL)};
    return NULL;
}

static const char *read_frames(cli_profile *profile, const json_t *frames)
{
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *entry = json_array_get(frames, i);
        cli_frame frame = {
            .module = ap_json_count(json_array_get(entry, 0)),
            .offset = (uint64_t)json_integer_value(json_array_get(entry, 1)),
            .caller = ap_json_count(json_array_get(entry, 2)),
        };
        if (frame.module >= profile->module_count || frame.caller > profile->frames.count)
            return "a frame is not [module, offset, an earlier frame]";
        *AP_ADD(profile->arena, profile->frames) = frame;
    }
    return NULL;
}

static const char *read_window(cli_profile *profile, const json_t *line)
{
    double start = ap_json_amount_at(line, "start"), end = ap_json_amount_at(line, "end");
    if (end <= start || end > CLI_LONGEST_RUN ||
        (profile->window_count && start < profile->windows[profile->window_count - 1].start))
        return "a window's times are out of order";
    cli_open_window(profile, start, end);
    const json_t *samples = json_object_get(line, "samples");
    for (size_t i = 0; i < json_array_size(samples); i++) {
        const json_t *entry = json_array_get(samples, i);
        cli_sample sample = {
            .module = ap_json_count(json_array_get(entry, 0)),
            .offset = (uint64_t)json_integer_value(json_array_get(entry, 1)),
            .count = ap_json_count(json_array_get(entry, 2)),
            .weight = ap_json_amount(json_array_get(entry, 3)),
            .caller = ap_json_count(json_array_get(entry, 4)),
        };
        if (sample.module >= profile->module_count || !sample.count || !sample.weight)
            return "a sample is not [module, offset, count, weight]";
        if (sample.caller > profile->frames.count)
            return "a sample's caller is no earlier frame";
        cli_add_to_window(profile, sample);
    }
    return NULL;
}

static const char *read_line(cli_profile *profile, const json_t *line)
{
    if (!profile->event)
        return read_header(profile, line);
    if (json_object_get(line, "samples"))
        return read_window(profile, line);
    if (json_object_get(line, "module"))
        return read_module(profile, line);
    if (json_object_get(line, "frames"))
        return read_frames(profile, json_object_get(line, "frames"));
    profile->ghz = fmax(profile->ghz, ap_json_amount_at(line, "ghz"));
    profile->lost += ap_json_count_at(line, "lost");
    profile->user_seconds += ap_json_amount_at(line, "user");
    profile->system_seconds += ap_json_amount_at(line, "system");
    profile->throttled |= json_is_true(json_object_get(line, "throttled"));
    profile->cut_short &= !json_object_get(line, "finished");
    return json_object_get(line, "asmperf_profile") ? "a second profile starts here" : NULL;
}

static bool parse_own(cli_profile *profile, const char *text, size_t length, ap_error *error)
{
    size_t number = 1;
    for (const char *end = text + length; text < end; number++) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        size_t size = (size_t)((newline ? newline : end) - text);
        if (size > 1) {
            json_error_t cause;
            json_t *line = json_loadb(text, size, 0, &cause);
            if (!line && !newline && profile->event)
                return true; /* the profiler was killed while it wrote this line */
            const char *problem = line ? read_line(profile, line) : cause.text;
            json_decref(line);
            if (problem)
                return ap_fail(error, "%s:%zu: %s%s", profile->name, number,
                               line || profile->event ? "" : "not a profile: ", problem);
        }
        text = newline ? newline + 1 : end;
    }
    return true;
}

bool cli_parse_profile(cli_profile *profile, const char *name, const char *text, size_t length,
                       ap_error *error)
{
    profile->name = name;
    if (length >= 8 && memcmp(text, "PERFILE2", 8) == 0)
        return ap_fail(error,
                       "%s is perf's own file; give the output of "
                       "'perf script --show-mmap-events -i %s'",
                       name, name);
    bool parsed = length && text[0] == '{' ? parse_own(profile, text, length, error)
                                           : cli_parse_perf_script(profile, text, length, error);
    return parsed &&
           (profile->sample_count ||
            ap_fail(error, "%s: no samples: the run was too short, or this is no profile", name));
}

bool cli_read_profile(cli_profile *profile, const char *path, ap_error *error)
{
    ap_text text = {.arena = ap_arena_child(profile->arena)};
    bool read = ap_read_text_file(path, SIZE_LIMIT, &text, error) &&
                cli_parse_profile(profile, path, ap_text_string(&text), text.length, error);
    ap_arena_free(text.arena);
    return read;
}
