/* Builds the tree from libyaml's events. */
#include "support/yaml.h"

#include "support/encoding.h"
#include "support/file.h"
#include "support/map.h"

#include <string.h>
#include <yaml.h>

enum { FEW_KEYS = 12, NODE_WEIGHT = 8, DIRECTIVE_LIMIT = 64 };

typedef struct anchor {
    ap_yaml node;
    size_t weight;
    unsigned height;
} anchor;

typedef struct reader {
    ap_arena *arena;
    const char *name, *text;
    size_t length;
    yaml_parser_t parser;
    yaml_event_t event;
    ap_yaml *pending; /* the items of all open collections */
    size_t pending_count, pending_room;
    ap_map anchor_names;
    anchor *anchors;
    size_t anchor_count;
    size_t weight, alias_weight; /* roughly the size of the text with its aliases written out */
    unsigned deepest;
    ap_yaml *root;
} reader;

static uint32_t line_at(const reader *in, size_t offset)
{
    uint32_t line = 1;
    for (size_t i = 0; i < offset && i < in->length; i++)
        line += in->text[i] == '\n';
    return line;
}

static bool advance(reader *in, ap_error *error)
{
    yaml_event_delete(&in->event);
    if (yaml_parser_parse(&in->parser, &in->event))
        return true;
    const yaml_parser_t *parser = &in->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        ap_arena_exhausted(in->arena);
    if (parser->error == YAML_READER_ERROR)
        return ap_fail(error, "%s:%u: %s", in->name, line_at(in, parser->problem_offset),
                       parser->problem);
    size_t line = parser->problem_mark.line + 1;
    if (parser->buffer.pointer < parser->buffer.last && *parser->buffer.pointer == '\t')
        return ap_fail(error, "%s:%zu: a tab, where YAML allows only spaces", in->name, line);
    if (!parser->context)
        return ap_fail(error, "%s:%zu: %s", in->name, line, parser->problem);
    return ap_fail(error, "%s:%zu: %s %s that starts on line %zu", in->name, line, parser->problem,
                   parser->context, parser->context_mark.line + 1);
}

static bool too_deep(const ap_yaml *node, ap_error *error)
{
    return ap_yaml_fail(node, error, "nested deeper than the limit of %d", AP_YAML_DEPTH_LIMIT);
}

static bool read_alias(reader *in, unsigned depth, ap_yaml *node, ap_error *error)
{
    const char *name = (const char *)in->event.data.alias.anchor;
    uint32_t index = ap_map_get(&in->anchor_names, name, strlen(name));
    if (index == AP_NONE)
        return ap_yaml_fail(node, error, "no anchor '&%s' ends before this alias", name);
    const anchor *target = &in->anchors[index];
    in->weight += target->weight;
    in->alias_weight += target->weight;
    if (in->alias_weight > AP_YAML_ALIAS_LIMIT)
        return ap_yaml_fail(node, error, "aliases expand to more than the limit of %d bytes",
                            AP_YAML_ALIAS_LIMIT);
    if (depth + target->height > AP_YAML_DEPTH_LIMIT)
        return too_deep(node, error);
    in->deepest = AP_MAX(in->deepest, depth + target->height);
    uint32_t line = node->line;
    *node = target->node;
    node->line = line;
    return true;
}

static bool read_scalar(reader *in, ap_yaml *node, ap_error *error)
{
    const char *text = (const char *)in->event.data.scalar.value;
    size_t length = in->event.data.scalar.length;
    if (strlen(text) != length)
        return ap_yaml_fail(node, error, "text with a null character");
    in->weight += length;
    if (in->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        (!length || strcmp(text, "~") == 0 || strcmp(text, "null") == 0))
        return true;
    node->kind = AP_YAML_SCALAR;
    node->text = ap_copy_string(in->arena, text, length);
    return true;
}

static void push(reader *in, ap_yaml item)
{
    if (in->pending_count == in->pending_room)
        AP_APPEND(in->arena, in->pending, in->pending_room);
    in->pending[in->pending_count++] = item;
}

/* Whether the open mapping that starts at `first` has the key. A long one gets an index. */
static bool has_key(reader *in, size_t first, ap_map *index, const char *key)
{
    size_t count = in->pending_count - first;
    if (count <= FEW_KEYS) {
        for (size_t i = first; i < in->pending_count; i++)
            if (strcmp(in->pending[i].key, key) == 0)
                return true;
        return false;
    }
    for (size_t i = index->count; i < count; i++)
        *ap_map_slot(index, in->pending[first + i].key, strlen(in->pending[first + i].key)) = 0;
    return ap_map_get(index, key, strlen(key)) != AP_NONE;
}

/* A mapping's own keys win over merged ones, and earlier merged ones over later. */
static bool merge(reader *in, size_t first, ap_map *index, const ap_yaml *from, ap_error *error)
{
    for (size_t i = 0; i < ap_yaml_length(from); i++) {
        const ap_yaml *mapping = ap_yaml_item(from, i);
        if (mapping->kind != AP_YAML_MAPPING)
            return ap_yaml_fail(from, error, "'<<' needs a mapping or a list of mappings");
        for (size_t k = 0; k < mapping->count; k++)
            if (!has_key(in, first, index, mapping->items[k].key))
                push(in, mapping->items[k]);
    }
    return true;
}

static bool read_node(reader *in, unsigned depth, ap_yaml *node, ap_error *error);

static bool read_list(reader *in, unsigned depth, ap_error *error)
{
    while (advance(in, error)) {
        if (in->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        ap_yaml item;
        if (!read_node(in, depth + 1, &item, error))
            return false;
        push(in, item);
    }
    return false;
}

static bool read_mapping(reader *in, unsigned depth, ap_error *error)
{
    size_t first = in->pending_count;
    ap_map index = {.arena = in->arena};
    ap_yaml merged = {0};
    while (advance(in, error)) {
        if (in->event.type == YAML_MAPPING_END_EVENT)
            return merge(in, first, &index, &merged, error);
        ap_yaml key, value;
        if (!read_node(in, depth + 1, &key, error))
            return false;
        if (key.kind != AP_YAML_SCALAR)
            return ap_yaml_fail(&key, error, "a key must be plain text");
        if (!advance(in, error) || !read_node(in, depth + 1, &value, error))
            return false;
        value.key = key.text;
        value.line = key.line;
        bool merges = strcmp(key.text, "<<") == 0;
        if (merges ? merged.key != NULL : has_key(in, first, &index, key.text))
            return ap_yaml_fail(&key, error, "duplicate key '%s'", key.text);
        if (merges)
            merged = value;
        else
            push(in, value);
    }
    return false;
}

static bool read_collection(reader *in, unsigned depth, ap_yaml *node, ap_error *error)
{
    size_t first = in->pending_count;
    bool is_list = in->event.type == YAML_SEQUENCE_START_EVENT;
    if (!(is_list ? read_list : read_mapping)(in, depth, error))
        return false;
    node->kind = is_list ? AP_YAML_LIST : AP_YAML_MAPPING;
    node->count = in->pending_count - first;
    if (node->count)
        node->items = ap_duplicate(in->arena, in->pending + first, node->count, sizeof *node);
    in->pending_count = first;
    return true;
}

static const char *anchor_name(const reader *in)
{
    const yaml_event_t *event = &in->event;
    const yaml_char_t *name = event->data.mapping_start.anchor;
    if (event->type == YAML_SCALAR_EVENT)
        name = event->data.scalar.anchor;
    else if (event->type == YAML_SEQUENCE_START_EVENT)
        name = event->data.sequence_start.anchor;
    return ap_copy_text(in->arena, (const char *)name);
}

/* Reads the node that the current event starts, and stops at its last event. */
static bool read_node(reader *in, unsigned depth, ap_yaml *node, ap_error *error)
{
    *node =
        (ap_yaml){.line = (uint32_t)in->event.start_mark.line + 1, .file = in->name, .text = ""};
    if (depth > AP_YAML_DEPTH_LIMIT)
        return too_deep(node, error);
    if (in->event.type == YAML_ALIAS_EVENT)
        return read_alias(in, depth, node, error);
    const char *name = anchor_name(in);
    size_t weight_before = in->weight;
    unsigned deepest_before = in->deepest;
    in->weight += NODE_WEIGHT;
    in->deepest = depth;
    if (!(in->event.type == YAML_SCALAR_EVENT ? read_scalar(in, node, error)
                                              : read_collection(in, depth, node, error)))
        return false;
    if (name) {
        *ap_map_slot(&in->anchor_names, name, strlen(name)) = (uint32_t)in->anchor_count;
        *AP_APPEND(in->arena, in->anchors, in->anchor_count) =
            (anchor){*node, in->weight - weight_before, in->deepest - depth};
    }
    in->deepest = AP_MAX(in->deepest, deepest_before);
    return true;
}

/* libyaml compares each %TAG directive with all earlier ones. */
static bool has_few_directives(const reader *in, ap_error *error)
{
    const char *at = in->text, *end = at + in->length;
    for (int count = 0; (at = memmem(at, (size_t)(end - at), "%TAG", 4)); at++)
        if (++count > DIRECTIVE_LIMIT)
            return ap_fail(error, "%s:%u: more than the limit of %d %%TAG directives", in->name,
                           line_at(in, (size_t)(at - in->text)), DIRECTIVE_LIMIT);
    return true;
}

static bool skip_to_next_document(reader *in, ap_error *error)
{
    do {
        if (!advance(in, error))
            return false;
    } while (in->event.type != YAML_DOCUMENT_START_EVENT &&
             in->event.type != YAML_STREAM_END_EVENT);
    return true;
}

static bool read_stream(void *context, ap_error *error)
{
    reader *in = context;
    in->name = ap_copy_text(in->arena, in->name);
    in->root = AP_NEW(in->arena, ap_yaml, 1);
    *in->root = (ap_yaml){.line = 1, .file = in->name, .text = ""};
    if (!has_few_directives(in, error))
        return false;
    while (skip_to_next_document(in, error)) {
        if (in->event.type == YAML_STREAM_END_EVENT)
            return true;
        ap_yaml document;
        if (!advance(in, error) || !read_node(in, 0, &document, error))
            return false;
        if (document.kind == AP_YAML_NULL)
            continue;
        if (in->root->kind != AP_YAML_NULL)
            return ap_yaml_fail(&document, error, "a second document; only one is allowed");
        *in->root = document;
    }
    return false;
}

const ap_yaml *ap_yaml_parse(ap_arena *arena, const char *name, const char *text, size_t length,
                             ap_error *error)
{
    if (length > AP_YAML_BYTE_LIMIT) {
        ap_fail(error, "%s: larger than the limit of %d bytes", name, AP_YAML_BYTE_LIMIT);
        return NULL;
    }
    if (!ap_decode_text(arena, name, &text, &length, error))
        return NULL;
    reader in = {.arena = arena, .name = name, .text = length ? text : "", .length = length};
    in.anchor_names.arena = arena;
    if (!yaml_parser_initialize(&in.parser))
        ap_arena_exhausted(arena);
    yaml_parser_set_input_string(&in.parser, (const unsigned char *)in.text, length);
    bool succeeded = ap_guard(arena, read_stream, &in, error);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    return succeeded ? in.root : NULL;
}

const ap_yaml *ap_yaml_load(ap_arena *arena, const char *path, ap_error *error)
{
    ap_text content = {.arena = arena};
    if (!ap_read_file(path, AP_YAML_BYTE_LIMIT, &content, error))
        return NULL;
    return ap_yaml_parse(arena, path, content.data, content.length, error);
}
