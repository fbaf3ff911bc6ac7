/* A hash table from byte strings to indices, in an arena. */
#ifndef AP_SUPPORT_MAP_H
#define AP_SUPPORT_MAP_H

#include "support/arena.h"

#include <stdint.h>

#define AP_NONE UINT32_MAX

/* Starts as {.arena = arena}. */
typedef struct ap_map {
    ap_arena *arena;
    struct ap_map_entry **places;
    size_t count, capacity;
} ap_map;

/* FNV-1a: the same on every host and in every release. */
uint64_t ap_hash(const void *key, size_t length);

/* Adds bytes to a hash, eight at a time. It may differ between hosts, so it is never stored. */
uint64_t ap_mix(uint64_t hash, const void *key, size_t length);

/* The key's value, or AP_NONE. */
uint32_t ap_map_get(const ap_map *map, const void *key, size_t length);

/* Where the key's value is. A new key is copied, and holds AP_NONE. */
uint32_t *ap_map_slot(ap_map *map, const void *key, size_t length);

#endif
