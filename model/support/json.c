#include "support/json.h"

#include "support/encoding.h"

#include <math.h>
#include <string.h>

json_t *ap_json_string(ap_arena *arena, const char *text)
{
    return text ? json_string_nocheck(ap_valid_utf8(arena, text)) : json_null();
}

json_t *ap_json_set(ap_arena *arena, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(object, key, value))
        ap_arena_exhausted(arena);
    return value;
}

json_t *ap_json_append(ap_arena *arena, json_t *array, json_t *value)
{
    if (json_array_append_new(array, value))
        ap_arena_exhausted(arena);
    return value;
}

json_t *ap_json_number(double value)
{
    if (!isfinite(value))
        return json_null();
    /* Adding zero turns -0.0 into 0.0. */
    return json_real(fabs(value) < 1e11 ? rint(value * 1e4) / 1e4 + 0.0 : value);
}

void ap_json_set_text(ap_arena *arena, json_t *object, const char *key, const char *text)
{
    if (text)
        ap_json_set(arena, object, key, ap_json_string(arena, text));
}

void ap_json_set_number(ap_arena *arena, json_t *object, const char *key, double value)
{
    ap_json_set(arena, object, key, ap_json_number(value));
}

void ap_json_set_count(ap_arena *arena, json_t *object, const char *key, uint64_t value)
{
    ap_json_set(arena, object, key, json_integer((json_int_t)value));
}

json_t *ap_json_set_object(ap_arena *arena, json_t *object, const char *key)
{
    return ap_json_set(arena, object, key, json_object());
}

json_t *ap_json_set_array(ap_arena *arena, json_t *object, const char *key)
{
    return ap_json_set(arena, object, key, json_array());
}

json_t *ap_json_append_object(ap_arena *arena, json_t *array)
{
    return ap_json_append(arena, array, json_object());
}

const char *ap_json_text_at(ap_arena *arena, const json_t *object, const char *key,
                            const char *otherwise)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? ap_copy_text(arena, text) : otherwise;
}

double ap_json_amount(const json_t *value)
{
    double number = json_number_value(value);
    return number > 0 && number <= 1e18 ? number : 0;
}

double ap_json_amount_at(const json_t *object, const char *key)
{
    return ap_json_amount(json_object_get(object, key));
}

uint32_t ap_json_count(const json_t *value)
{
    double number = json_number_value(value);
    return number > 0 && number < UINT32_MAX && number == floor(number) ? (uint32_t)number : 0;
}

uint32_t ap_json_count_at(const json_t *object, const char *key)
{
    return ap_json_count(json_object_get(object, key));
}

static int add_piece(const char *piece, size_t length, void *out)
{
    ap_text_add_bytes(out, piece, length);
    return 0;
}

void ap_add_json_dump(ap_text *out, const json_t *value, size_t layout)
{
    if (json_dump_callback(value, add_piece, out,
                           layout | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15)))
        ap_arena_exhausted(out->arena);
}

void ap_add_compact_json(ap_text *out, json_t *value)
{
    ap_add_json_dump(out, value, JSON_COMPACT);
    json_decref(value);
}

void ap_add_json_text(ap_text *out, const char *text)
{
    const char *end = text;
    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\')
        end++;
    if (*end) {
        ap_add_compact_json(out, ap_json_string(out->arena, text));
        return;
    }
    size_t length = (size_t)(end - text);
    char *quoted = ap_text_extend(out, length + 2);
    quoted[0] = quoted[length + 1] = '"';
    memcpy(quoted + 1, text, length);
}

void ap_add_indented_json(ap_text *out, json_t *value)
{
    ap_add_json_dump(out, value, JSON_INDENT(2));
    ap_text_add(out, "\n");
    json_decref(value);
}
