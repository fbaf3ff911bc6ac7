/* Memory that is freed all at once. Allocation never returns NULL: see ap_guard. */
#ifndef AP_SUPPORT_ARENA_H
#define AP_SUPPORT_ARENA_H

#include "support/error.h"

#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define AP_COUNT(array) (sizeof(array) / sizeof *(array))
#define AP_MIN(a, b) ((a) < (b) ? (a) : (b))
#define AP_MAX(a, b) ((a) > (b) ? (a) : (b))

/* Starts as all zeros. */
typedef struct ap_arena {
    struct ap_arena_block *blocks, *spare;
    char *next, *end;
    jmp_buf *on_exhaustion;
    struct ap_arena *parent, *first_child, *sibling;
} ap_arena;

typedef struct ap_arena_mark {
    struct ap_arena_block *block;
    char *next;
} ap_arena_mark;

/*
 * Runs work(context, error) and returns its result, or fails with "out of memory" as soon as the
 * arena cannot grow. Every use of an arena runs under a guard; without one, exhaustion aborts.
 */
bool ap_guard(ap_arena *arena, bool (*work)(void *context, ap_error *error), void *context,
              ap_error *error);

/* Leaves through the innermost guard; for failures of other allocators, too. */
void ap_arena_exhausted(ap_arena *arena) __attribute__((noreturn));

/* An arena that shares its parent's guard and is freed with it, but is rewound on its own. */
ap_arena *ap_arena_child(ap_arena *parent);

/* The functions below are inline for speed, and leave the rare cases to these two. */
void *ap_allocate_slowly(ap_arena *arena, size_t count, size_t size)
    __attribute__((returns_nonnull));
void *ap_enlarge(ap_arena *arena, void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* Aligned for any type. Not zeroed, for large tables of which only a part may be used. */
static inline void *ap_allocate_unset(ap_arena *arena, size_t count, size_t size)
{
#ifndef AP_SANITIZE
    size_t bytes;
    char *memory = arena->next;
    if (!__builtin_mul_overflow(count, size, &bytes) &&
        bytes < (uintptr_t)arena->end - (uintptr_t)memory) {
        arena->next += (bytes + __alignof__(max_align_t) - 1) & -__alignof__(max_align_t);
        return memory;
    }
#endif
    return ap_allocate_slowly(arena, count, size);
}
#define AP_NEW_UNSET(arena, type, count) ((type *)ap_allocate_unset(arena, count, sizeof(type)))

/* Zeroed. */
static inline void *ap_allocate(ap_arena *arena, size_t count, size_t size)
{
    return memset(ap_allocate_unset(arena, count, size), 0, count * size);
}
#define AP_NEW(arena, type, count) ((type *)ap_allocate(arena, count, sizeof(type)))

static inline void *ap_duplicate(ap_arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = ap_allocate_unset(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *ap_copy_string(ap_arena *arena, const char *start, size_t length);

/* The same for all of a string; NULL for NULL. */
char *ap_copy_text(ap_arena *arena, const char *text);

enum { AP_FIRST_CAPACITY = 8 };

/* Makes room for one more item in an array that only this function has allocated. */
static inline void *ap_grow(ap_arena *arena, void *items, size_t count, size_t size)
{
    /* Capacity is the next power of two, so it need not be stored. */
    if (!(count & (count - 1)) && (!count || count >= AP_FIRST_CAPACITY))
        items = ap_enlarge(arena, items, count, size);
    memset((char *)items + count * size, 0, size);
    return items;
}

/* Appends a zeroed item and gives its address. Earlier items may move: keep no pointer to one. */
#define AP_APPEND(arena, items, count)                                                             \
    ((items) =                                                                                     \
         (__typeof__(items))ap_grow(arena, (void *)(items), count, sizeof(__typeof__(*(items)))),  \
     &(items)[(count)++])

/* Rewinding frees all that was allocated since the mark, and keeps the space for reuse. */
ap_arena_mark ap_arena_here(const ap_arena *arena);
void ap_arena_rewind(ap_arena *arena, ap_arena_mark mark);

/* Leaves the arena empty and usable. */
void ap_arena_free(ap_arena *arena);

#endif
