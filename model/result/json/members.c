#include "result/json/members.h"

#include "support/encoding.h"
#include "support/map.h"

#include <math.h>
#include <string.h>

typedef struct any_list {
    char *items;
    size_t count;
} any_list;

/* Keys are plain words, so they need no escapes. */
static ap_text *print_key(ap_members *members, const char *key)
{
    if (key) {
        size_t length = strlen(key);
        char *at = ap_text_extend(members->out, length + 4);
        at[0] = members->printed ? ',' : '{';
        memcpy(at + 2, key, length + 1);
        at[1] = at[length + 2] = '"';
        at[length + 3] = ':';
    }
    members->printed = key ? AP_PRINTED_MEMBERS : AP_PRINTED_ITEM;
    return members->out;
}

static void put(ap_members *members, const char *key, json_t *value)
{
    if (members->out) {
        ap_add_compact_json(print_key(members, key), value);
    } else if (!key) {
        members->value = value;
    } else {
        if (!members->value)
            members->value = json_object();
        ap_json_set(members->arena, members->value, key, value);
    }
}

static void put_text(ap_members *members, const char *key, const char *text)
{
    if (members->out)
        ap_add_json_text(print_key(members, key), text);
    else
        put(members, key, ap_json_string(members->arena, text));
}

static void put_whole(ap_members *members, const char *key, double number)
{
    if (members->out)
        ap_text_add_number(print_key(members, key), number, 0, 0);
    else
        put(members, key, json_integer((json_int_t)number));
}

/* Whether the caller is to write its value; if not, this has done what an empty one needs. */
static bool writes(ap_members *members, const char *key, bool is_empty, ap_if_empty empty)
{
    if (members->mode != AP_WRITING)
        return false;
    if (is_empty && empty == AP_WRITE_NULL)
        put(members, key, json_null());
    return !is_empty || (empty == AP_WRITE_EMPTY && !(members->out && key));
}

static json_t *schema_of(const char *type)
{
    return json_pack("{ss}", "type", type);
}

static void describe(ap_members *members, const char *key, json_t *schema, ap_if_empty empty)
{
    json_t *choices = json_object_get(schema, "enum");
    if (empty == AP_WRITE_NULL && choices)
        ap_json_append(members->arena, choices, json_null());
    else if (empty == AP_WRITE_NULL)
        ap_json_set(members->arena, schema, "type",
                    json_pack("[Os]", json_object_get(schema, "type"), "null"));
    if (!key) {
        members->value = schema;
        return;
    }
    if (!members->value)
        members->value = json_pack("{sss{}}", "type", "object", "properties");
    ap_json_set(members->arena, json_object_get(members->value, "properties"), key, schema);
    if (empty == AP_LEAVE_OUT || members->is_optional)
        return;
    json_t *required = json_object_get(members->value, "required");
    if (!required)
        required = ap_json_set_array(members->arena, members->value, "required");
    ap_json_append(members->arena, required, json_string(key));
}

/* NULL where it is absent or null. */
static json_t *member_at(const ap_members *members, const char *key)
{
    json_t *value = key ? json_object_get(members->value, key) : members->value;
    return json_is_null(value) ? NULL : value;
}

static void refuse(ap_members *members, const char *key, const char *wanted)
{
    if (!*members->fault)
        *members->fault = key ? ap_format(members->arena, "\"%s\" is not %s", key, wanted)
                              : ap_format(members->arena, "an item of a list is not %s", wanted);
}

static json_t *take(ap_members *members, const char *key, json_type type, const char *wanted)
{
    json_t *value = member_at(members, key);
    if (!value || json_typeof(value) == type || (type == JSON_REAL && json_is_number(value)) ||
        (type == JSON_TRUE && json_is_boolean(value)))
        return value;
    refuse(members, key, wanted);
    return NULL;
}

static json_t *visit(const ap_members *outer, ap_members_of *inner, json_t *value, void *item)
{
    ap_members members = {outer->mode, outer->arena, value, .fault = outer->fault};
    inner(&members, item);
    return members.value || outer->mode == AP_READING ? members.value : json_object();
}

void ap_add_members(ap_text *out, ap_members_of *inner, const void *item)
{
    ap_members members = {AP_WRITING, out->arena, .out = out};
    inner(&members, (void *)item);
    if (members.printed == AP_PRINTED_MEMBERS)
        ap_text_add_bytes(out, "}", 1);
    else if (!members.printed)
        ap_text_add(out, "{}");
}

json_t *ap_members_to_json(ap_arena *arena, ap_members_of *members, const void *item)
{
    return visit(&(ap_members){.mode = AP_WRITING, .arena = arena}, members, NULL, (void *)item);
}

json_t *ap_members_to_schema(ap_arena *arena, ap_members_of *members, size_t size)
{
    return visit(&(ap_members){.mode = AP_DESCRIBING, .arena = arena}, members, NULL,
                 ap_allocate(arena, 1, size));
}

bool ap_members_from_json(ap_arena *arena, const char *name, ap_members_of *members, json_t *value,
                          void *item, ap_error *error)
{
    const char *fault = NULL;
    visit(&(ap_members){AP_READING, arena, .fault = &fault}, members, value, item);
    return !fault || ap_fail(error, "%s: %s", name, fault);
}

bool ap_members_when(ap_members *members, bool holds)
{
    members->is_optional = true;
    return holds || members->mode != AP_WRITING;
}

void ap_members_always(ap_members *members)
{
    members->is_optional = false;
}

bool ap_members_flagged(ap_members *members, const char *key, bool *flag)
{
    members->is_optional = true;
    if (members->mode == AP_READING)
        *flag = json_object_get(members->value, key);
    return *flag || members->mode == AP_DESCRIBING;
}

void ap_member_text(ap_members *members, const char *key, const char **text, ap_if_empty empty)
{
    if (writes(members, key, !*text, empty))
        put_text(members, key, *text ? *text : "");
    if (members->mode == AP_DESCRIBING)
        describe(members, key, schema_of("string"), empty);
    if (members->mode != AP_READING)
        return;
    const char *read = json_string_value(take(members, key, JSON_STRING, "a string"));
    *text = read ? ap_copy_text(members->arena, read) : empty == AP_WRITE_EMPTY ? "" : NULL;
}

static void read_or_describe_number(ap_members *members, const char *key, double *number,
                                    ap_if_empty empty)
{
    if (members->mode == AP_DESCRIBING)
        describe(members, key, schema_of("number"), empty);
    if (members->mode == AP_READING) {
        const json_t *value = take(members, key, JSON_REAL, "a number");
        *number = value ? json_number_value(value) : NAN;
    }
}

void ap_member_number(ap_members *members, const char *key, double *number, ap_if_empty empty)
{
    if (writes(members, key, isnan(*number), empty))
        put(members, key, ap_json_number(*number));
    read_or_describe_number(members, key, number, empty);
}

void ap_member_whole(ap_members *members, const char *key, double *number, ap_if_empty empty)
{
    if (members->mode == AP_WRITING && fabs(*number) < 1e15)
        put_whole(members, key, trunc(*number) + 0.0);
    else if (writes(members, key, isnan(*number), empty))
        put(members, key, ap_json_number(*number));
    read_or_describe_number(members, key, number, empty);
}

void ap_member_amount(ap_members *members, const char *key, double *amount)
{
    double number = *amount > 0 ? *amount : NAN;
    ap_member_number(members, key, &number, AP_LEAVE_OUT);
    if (members->mode == AP_READING)
        *amount = number > 0 ? number : 0;
}

static void member_integer(ap_members *members, const char *key, uint32_t *integer, uint32_t none,
                           ap_if_empty empty)
{
    if (writes(members, key, *integer == none, empty))
        put_whole(members, key, *integer);
    if (members->mode == AP_DESCRIBING)
        describe(members, key, schema_of("integer"), empty);
    if (members->mode != AP_READING)
        return;
    const json_t *value = take(members, key, JSON_REAL, "a count");
    *integer = value ? ap_json_count(value) : none;
    if (value && *integer != json_number_value(value))
        refuse(members, key, "a count");
}

void ap_member_count(ap_members *members, const char *key, uint32_t *count, ap_if_empty empty)
{
    member_integer(members, key, count, 0, empty);
}

void ap_member_index(ap_members *members, const char *key, uint32_t *index)
{
    member_integer(members, key, index, AP_NONE, AP_LEAVE_OUT);
}

void ap_member_flag(ap_members *members, const char *key, bool *flag, ap_if_empty empty)
{
    if (writes(members, key, !*flag, empty)) {
        if (members->out)
            ap_text_add(print_key(members, key), *flag ? "true" : "false");
        else
            put(members, key, json_boolean(*flag));
    }
    if (members->mode == AP_DESCRIBING)
        describe(members, key, schema_of("boolean"), empty);
    if (members->mode == AP_READING)
        *flag = json_is_true(take(members, key, JSON_TRUE, "true or false"));
}

static json_t *schema_of_choice(ap_arena *arena, const char *const *names)
{
    json_t *schema = json_object(), *choices = ap_json_set_array(arena, schema, "enum");
    for (; *names; names++)
        ap_json_append(arena, choices, json_string(*names));
    return schema;
}

static uint32_t place_among(const char *const *names, const json_t *value)
{
    const char *name = json_string_value(value);
    for (uint32_t i = 0; name && names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return AP_NONE;
}

void ap_member_choice(ap_members *members, const char *key, void *value, const char *const *names,
                      ap_if_empty empty)
{
    unsigned *choice = value;
    if (writes(members, key, !*choice && empty == AP_LEAVE_OUT, empty))
        put_text(members, key, names[*choice]);
    if (members->mode == AP_DESCRIBING)
        describe(members, key, schema_of_choice(members->arena, names), empty);
    if (members->mode == AP_READING) {
        uint32_t place = place_among(names, take(members, key, JSON_STRING, "a string"));
        *choice = place == AP_NONE ? 0 : place;
    }
}

static json_t *schema_of_array(json_t *items)
{
    return json_pack("{ssso}", "type", "array", "items", items);
}

void ap_member_bits(ap_members *members, const char *key, uint32_t *bits, const char *const *names)
{
    if (writes(members, key, !*bits, AP_LEAVE_OUT)) {
        json_t *array = json_array();
        for (uint32_t left = *bits; left; left &= left - 1)
            ap_json_append(members->arena, array, json_string_nocheck(names[__builtin_ctz(left)]));
        put(members, key, array);
    }
    if (members->mode == AP_DESCRIBING)
        describe(members, key, schema_of_array(schema_of_choice(members->arena, names)),
                 AP_LEAVE_OUT);
    const json_t *array =
        members->mode == AP_READING ? take(members, key, JSON_ARRAY, "a list") : NULL;
    for (size_t i = 0; i < json_array_size(array); i++) {
        uint32_t place = place_among(names, json_array_get(array, i));
        *bits |= place == AP_NONE ? 0 : 1U << place;
    }
}

static void integer_item(ap_members *members, void *integer)
{
    ap_member_count(members, NULL, integer, AP_WRITE_EMPTY);
}

void ap_member_integers(ap_members *members, const char *key, ap_integers *list, ap_if_empty empty)
{
    if (!members->out || !list->count) {
        AP_MEMBER_LIST(members, key, *list, integer_item, empty);
        return;
    }
    /* A record has three for each instruction. */
    ap_text *out = print_key(members, key);
    AP_EACH (integer, *list) {
        *ap_text_extend(out, 1) = integer == list->items ? '[' : ',';
        ap_text_add_count(out, *integer);
    }
    ap_text_add(out, "]");
}

void ap_number_item(ap_members *members, void *number)
{
    ap_member_number(members, NULL, number, AP_WRITE_NULL);
}

void ap_text_item(ap_members *members, void *text)
{
    ap_member_text(members, NULL, text, AP_WRITE_EMPTY);
}

void ap_member_object(ap_members *members, const char *key, void *item, size_t size,
                      ap_members_of *inner, ap_if_empty empty)
{
    if (members->out)
        ap_add_members(print_key(members, key), inner, item);
    else if (members->mode == AP_WRITING)
        put(members, key, visit(members, inner, NULL, item));
    else if (members->mode == AP_READING)
        visit(members, inner, take(members, key, JSON_OBJECT, "an object"), item);
    else
        describe(members, key, ap_members_to_schema(members->arena, inner, size), empty);
}

bool ap_members_of_part(ap_members *members, const char *key, void *pointer, size_t size)
{
    void *part;
    memcpy((void *)&part, pointer, sizeof part);
    bool wanted =
        members->mode == AP_DESCRIBING || (members->mode == AP_READING && member_at(members, key));
    if (wanted && !part) {
        part = ap_allocate(members->arena, 1, size);
        memcpy(pointer, (const void *)&part, sizeof part);
    }
    members->is_optional = true;
    return part;
}

void ap_member_part(ap_members *members, const char *key, void *pointer, size_t size,
                    ap_members_of *inner)
{
    bool was_optional = members->is_optional;
    if (ap_members_of_part(members, key, pointer, size)) {
        void *part;
        memcpy((void *)&part, pointer, sizeof part);
        ap_member_object(members, key, part, size, inner, AP_LEAVE_OUT);
    }
    members->is_optional = was_optional;
}

static any_list load_list(const void *list)
{
    any_list loaded;
    memcpy(&loaded, list, sizeof loaded);
    return loaded;
}

static char *allocate_list(ap_arena *arena, void *list, size_t count, size_t size)
{
    any_list made = {ap_allocate(arena, count, size), count};
    memcpy(list, &made, sizeof made);
    return made.items;
}

static void put_list(ap_members *members, const char *key, any_list all, size_t size,
                     ap_members_of *inner)
{
    if (members->out) {
        ap_text_add_bytes(print_key(members, key), "[", 1);
        for (size_t i = 0; i < all.count; i++) {
            ap_text_add_bytes(members->out, ",", i > 0);
            ap_add_members(members->out, inner, all.items + i * size);
        }
        ap_text_add_bytes(members->out, "]", 1);
        return;
    }
    json_t *array = json_array();
    put(members, key, array);
    for (size_t i = 0; i < all.count; i++)
        ap_json_append(members->arena, array, visit(members, inner, NULL, all.items + i * size));
}

void ap_member_list(ap_members *members, const char *key, void *list, size_t size,
                    ap_members_of *inner, ap_if_empty empty)
{
    any_list all = load_list(list);
    if (writes(members, key, !all.count, empty))
        put_list(members, key, all, size, inner);
    if (members->mode == AP_DESCRIBING)
        describe(members, key, schema_of_array(ap_members_to_schema(members->arena, inner, size)),
                 empty);
    if (members->mode != AP_READING)
        return;
    const json_t *array = take(members, key, JSON_ARRAY, "a list");
    char *items = allocate_list(members->arena, list, json_array_size(array), size);
    for (size_t i = 0; i < json_array_size(array); i++)
        visit(members, inner, json_array_get(array, i), items + i * size);
}

void ap_member_map(ap_members *members, const char *key, void *list, size_t size,
                   ap_members_of *inner, ap_if_empty empty)
{
    any_list all = load_list(list);
    const char *name;
    if (writes(members, key, !all.count, empty)) {
        json_t *object = json_object();
        for (char *item = all.items; item != all.items + all.count * size; item += size) {
            memcpy((void *)&name, item, sizeof name);
            ap_json_set(members->arena, object, ap_valid_utf8(members->arena, name),
                        visit(members, inner, NULL, item));
        }
        put(members, key, object);
    }
    if (members->mode == AP_DESCRIBING)
        describe(members, key,
                 json_pack("{ssso}", "type", "object", "additionalProperties",
                           ap_members_to_schema(members->arena, inner, size)),
                 empty);
    if (members->mode != AP_READING)
        return;
    json_t *object = take(members, key, JSON_OBJECT, "an object"), *value;
    char *item = allocate_list(members->arena, list, json_object_size(object), size);
    json_object_foreach(object, name, value)
    {
        const char *kept = ap_copy_text(members->arena, name);
        memcpy(item, (const void *)&kept, sizeof kept);
        visit(members, inner, value, item);
        item += size;
    }
}
