/* The members of the JSON report, through libyaml's emitter. */
#include "result/json/json.h"
#include "result/json/report_members.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

typedef struct writer {
    yaml_emitter_t emitter;
    ap_text out;
} writer;

static int add_bytes(void *out, unsigned char *bytes, size_t length)
{
    ap_text_add_bytes(out, (const char *)bytes, length);
    return 1;
}

static void emit(writer *to, int made, yaml_event_t *event)
{
    if (!made || !yaml_emitter_emit(&to->emitter, event))
        ap_arena_exhausted(to->out.arena);
}

static void emit_scalar(writer *to, const char *text, bool plain)
{
    yaml_event_t event;
    emit(to,
         yaml_scalar_event_initialize(
             &event, NULL, NULL, (yaml_char_t *)text, (int)strlen(text), 1, 1,
             plain ? YAML_PLAIN_SCALAR_STYLE : YAML_DOUBLE_QUOTED_SCALAR_STYLE),
         &event);
}

/* Whether a reader takes it for a string without quotes, unlike the port "0" or "no". */
static bool is_safe_key(const char *key)
{
    static const char reserved[][6] = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
    for (size_t i = 0; i < AP_COUNT(reserved); i++)
        if (!strcmp(key, reserved[i]))
            return false;
    return *key && !key[strspn(key, "abcdefghijklmnopqrstuvwxyz_")];
}

/* YAML 1.1 takes "1e20" for a string, and "1.0e+20" for a number. */
static void emit_number(writer *to, const json_t *value)
{
    char text[400] = "";
    json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    if (json_is_real(value) && json_real_value(value) >= 1e15)
        snprintf(text, sizeof text, "%.1f", strtod(text, NULL));
    emit_scalar(to, text, true);
}

static void emit_value(writer *to, json_t *value);

static void start_mapping(writer *to, json_t *object)
{
    yaml_event_t event;
    const char *key;
    json_t *member;
    emit(to, yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_ANY_MAPPING_STYLE),
         &event);
    json_object_foreach(object, key, member)
    {
        emit_scalar(to, key, is_safe_key(key));
        emit_value(to, member);
    }
}

static void start_sequence(writer *to, yaml_sequence_style_t style)
{
    yaml_event_t event;
    emit(to, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style), &event);
}

static void emit_value(writer *to, json_t *value)
{
    yaml_event_t event;
    json_t *member;
    size_t index;
    if (json_is_object(value)) {
        start_mapping(to, value);
        emit(to, yaml_mapping_end_event_initialize(&event), &event);
    } else if (json_is_array(value)) {
        bool of_numbers = json_is_number(json_array_get(value, 0));
        start_sequence(to, of_numbers ? YAML_FLOW_SEQUENCE_STYLE : YAML_ANY_SEQUENCE_STYLE);
        json_array_foreach(value, index, member)
        {
            emit_value(to, member);
        }
        emit(to, yaml_sequence_end_event_initialize(&event), &event);
    } else if (json_is_string(value)) {
        emit_scalar(to, json_string_value(value), false);
    } else {
        emit_number(to, value);
    }
}

static void emit_loops(writer *to, const char *key, ap_members_of *members, const void *loops,
                       size_t count, size_t size)
{
    yaml_event_t event;
    emit_scalar(to, key, true);
    start_sequence(to, YAML_ANY_SEQUENCE_STYLE);
    for (size_t i = 0; i < count; i++) {
        json_t *loop = ap_members_to_json(to->out.arena, members, (const char *)loops + i * size);
        emit_value(to, loop);
        json_decref(loop);
    }
    emit(to, yaml_sequence_end_event_initialize(&event), &event);
}

static void emit_result(writer *to, const ap_result *result)
{
    yaml_event_t event;
    json_t *head = ap_members_to_json(to->out.arena, ap_head_members, result);
    start_mapping(to, head);
    json_decref(head);
    emit_loops(to, "loops", ap_loop_members, result->loops.items, result->loops.count,
               sizeof(ap_loop_result));
    emit_loops(to, "source_loops", ap_source_loop_members, result->source_loops.items,
               result->source_loops.count, sizeof(ap_source_loop_result));
    emit(to, yaml_mapping_end_event_initialize(&event), &event);
}

ap_text ap_result_as_yaml(ap_arena *arena, const ap_result *result)
{
    writer to = {.out.arena = arena};
    if (!yaml_emitter_initialize(&to.emitter))
        ap_arena_exhausted(arena);
    yaml_emitter_set_output(&to.emitter, add_bytes, &to.out);
    yaml_emitter_set_unicode(&to.emitter, 1);
    yaml_emitter_set_width(&to.emitter, -1);

    yaml_event_t event;
    emit(&to, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(&to, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);
    emit_result(&to, result);
    emit(&to, yaml_document_end_event_initialize(&event, 1), &event);
    emit(&to, yaml_stream_end_event_initialize(&event), &event);

    yaml_emitter_delete(&to.emitter);
    return to.out;
}
