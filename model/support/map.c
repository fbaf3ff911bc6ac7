#include "support/map.h"

#include <string.h>

struct ap_map_entry {
    size_t length;
    uint32_t hash, value;
    char key[];
};

uint64_t ap_hash(const void *key, size_t length)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)key)[i]) * 0x100000001b3U;
    return hash;
}

uint64_t ap_mix(uint64_t hash, const void *key, size_t length)
{
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    const unsigned char *at = key;
    uint64_t word = 0;
    for (; length >= sizeof word; at += sizeof word, length -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * odd;
    }
    uint32_t half = 0;
    if (length >= sizeof half)
        memcpy(&half, at + (length -= sizeof half), sizeof half);
    for (word = half; length; length--)
        word = word << 8 | at[length - 1];
    hash = (hash ^ hash >> 32 ^ word) * odd;
    return (hash ^ hash >> 32) * odd;
}

static inline uint32_t hash_for_table(const void *key, size_t length)
{
    return (uint32_t)(ap_mix(length, key, length) >> 32);
}

/* The place that has the key, or the empty one where it belongs. */
static inline struct ap_map_entry **find(const ap_map *map, const void *key, size_t length,
                                         uint32_t hash)
{
    for (size_t i = hash;; i++) {
        struct ap_map_entry **place = &map->places[i & (map->capacity - 1)], *entry = *place;
        if (!entry || (entry->hash == hash && entry->length == length &&
                       memcmp(entry->key, key, length) == 0))
            return place;
    }
}

static void enlarge(ap_map *map)
{
    size_t capacity = map->capacity ? 2 * map->capacity : 16;
    struct ap_map_entry **places = AP_NEW(map->arena, struct ap_map_entry *, capacity);
    for (size_t old = 0; old < map->capacity; old++) {
        if (!map->places[old])
            continue;
        size_t i = map->places[old]->hash;
        while (places[i & (capacity - 1)])
            i++;
        places[i & (capacity - 1)] = map->places[old];
    }
    map->places = places;
    map->capacity = capacity;
}

uint32_t ap_map_get(const ap_map *map, const void *key, size_t length)
{
    if (!map->count)
        return AP_NONE;
    const struct ap_map_entry *entry = *find(map, key, length, hash_for_table(key, length));
    return entry ? entry->value : AP_NONE;
}

uint32_t *ap_map_slot(ap_map *map, const void *key, size_t length)
{
    if (2 * map->count >= map->capacity)
        enlarge(map);
    uint32_t hash = hash_for_table(key, length);
    struct ap_map_entry **place = find(map, key, length, hash);
    if (!*place) {
        struct ap_map_entry *entry = ap_allocate_unset(map->arena, 1, sizeof *entry + length);
        *entry = (struct ap_map_entry){length, hash, AP_NONE};
        if (length)
            memcpy(entry->key, key, length);
        *place = entry;
        map->count++;
    }
    return &(*place)->value;
}
