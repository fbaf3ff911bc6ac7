#include "result/record/origins.h"

#include <string.h>

typedef struct tables {
    ap_arena *arena;
    const char *(*map_path)(const char *path);
    ap_function_record *function;
    ap_map files, places, facts;
    const char *last_file;
    uint32_t last_file_number;
    ap_text key;
} tables;

static uint32_t number_of_file(tables *t, const char *file)
{
    if (file == t->last_file)
        return t->last_file_number;
    uint32_t *number = ap_map_slot(&t->files, file, strlen(file));
    if (*number == AP_NONE) {
        *AP_ADD(t->arena, t->function->files) = t->map_path(file);
        *number = (uint32_t)t->files.count;
    }
    t->last_file = file;
    return t->last_file_number = *number;
}

static uint32_t number_of_place(tables *t, const ap_origin *origin)
{
    const uint32_t place[] = {number_of_file(t, origin->file), origin->line, origin->column, 0};
    uint32_t *number = ap_map_slot(&t->places, place, sizeof place);
    if (*number == AP_NONE) {
        *AP_ADD(t->arena, t->function->in_file) = place[0];
        *AP_ADD(t->arena, t->function->lines) = origin->line;
        *AP_ADD(t->arena, t->function->columns) = origin->column;
        *number = (uint32_t)t->places.count;
    }
    return *number;
}

static bool has_facts(const ap_origin *origin)
{
    return origin->taken >= 0 || origin->never_returns || origin->jump_targets ||
           origin->variable || origin->reduction || origin->memory || origin->is_volatile ||
           origin->is_spill || origin->alias.known || origin->jumps_into_loop ||
           origin->falls_into_loop;
}

/* The key holds all that format.c lists of an origin. */
static uint32_t number_of_facts(tables *t, const ap_origin *origin)
{
    const ap_alias_facts *alias = &origin->alias;
    uint32_t taken;
    memcpy(&taken, &origin->taken, sizeof taken);
    const uint8_t small[] = {origin->never_returns,
                             origin->reduction,
                             origin->is_volatile,
                             origin->is_spill,
                             alias->known,
                             alias->is_read_only,
                             alias->base,
                             alias->type,
                             origin->jumps_into_loop,
                             origin->falls_into_loop};
    const uint64_t large[] = {(uintptr_t)origin->jump_targets, alias->types_apart,
                              (uint64_t)alias->object << 32 | alias->restrict_scope, taken};
    t->key.length = 0;
    ap_text_add_bytes(&t->key, (const char *)small, sizeof small);
    ap_text_add_bytes(&t->key, (const char *)large, sizeof large);
    if (origin->variable)
        ap_text_add_bytes(&t->key, origin->variable, strlen(origin->variable) + 1);
    if (origin->memory)
        ap_text_add(&t->key, origin->memory);
    uint32_t *number = ap_map_slot(&t->facts, t->key.data, t->key.length);
    if (*number == AP_NONE) {
        *AP_ADD(t->arena, t->function->facts) = *origin;
        *number = (uint32_t)t->facts.count;
    }
    return *number;
}

void ap_record_origins(ap_arena *arena, const ap_listing *listing,
                       const char *(*map_path)(const char *path), ap_function_record *function)
{
    const ap_map empty = {.arena = arena};
    tables t = {arena, map_path, function, empty, empty, empty, .key.arena = arena};
    AP_RESERVE(arena, function->place_of, listing->insn_count);
    AP_RESERVE(arena, function->facts_of, listing->insn_count);
    for (size_t i = 0; i < listing->insn_count; i++) {
        const ap_origin *origin = listing->insns[i].origin;
        if (origin->file)
            function->place_of.items[i] = number_of_place(&t, origin);
        if (has_facts(origin))
            function->facts_of.items[i] = number_of_facts(&t, origin);
    }
}
