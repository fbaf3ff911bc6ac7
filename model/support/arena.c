#include "support/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Tells AddressSanitizer where each allocation ends, which it cannot see inside a block. */
#ifdef AP_SANITIZE
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { RED_ZONE = 0 };
#endif

enum { ALIGNMENT = _Alignof(max_align_t), BLOCK_BYTES = 96 * 1024, HUGE_PAGE = 2 << 20 };

struct ap_arena_block {
    struct ap_arena_block *previous;
    size_t size, total; /* the total is with the blocks before it */
    _Alignas(max_align_t) char bytes[];
};

bool ap_guard(ap_arena *arena, bool (*work)(void *context, ap_error *error), void *context,
              ap_error *error)
{
    jmp_buf *outer = arena->on_exhaustion;
    jmp_buf here;
    if (setjmp(here)) {
        arena->on_exhaustion = outer;
        return ap_fail(error, "out of memory");
    }
    arena->on_exhaustion = &here;
    bool succeeded = work(context, error);
    arena->on_exhaustion = outer;
    return succeeded;
}

void ap_arena_exhausted(ap_arena *arena)
{
    for (; arena; arena = arena->parent)
        if (arena->on_exhaustion)
            longjmp(*arena->on_exhaustion, 1);
    abort();
}

ap_arena *ap_arena_child(ap_arena *parent)
{
    ap_arena *child = calloc(1, sizeof *child);
    if (!child)
        ap_arena_exhausted(parent);
    child->parent = parent;
    child->sibling = parent->first_child;
    parent->first_child = child;
    return child;
}

/* Page faults take a quarter of a large run, so a large block or arena asks for huge pages. */
static struct ap_arena_block *new_block(ap_arena *arena, size_t needed, size_t total)
{
    size_t bytes = sizeof(struct ap_arena_block) + AP_MAX(needed, (size_t)BLOCK_BYTES);
    bool is_huge = needed <= BLOCK_BYTES ? total >= 2 * (size_t)HUGE_PAGE : needed >= HUGE_PAGE / 2;
    if (is_huge)
        bytes += -bytes % HUGE_PAGE;
    struct ap_arena_block *block = is_huge ? aligned_alloc(HUGE_PAGE, bytes) : malloc(bytes);
    if (!block)
        ap_arena_exhausted(arena);
    if (is_huge)
        madvise(block, bytes, MADV_HUGEPAGE);
    block->size = bytes - sizeof *block;
    ASAN_POISON_MEMORY_REGION(block->bytes, block->size);
    return block;
}

static void add_block(ap_arena *arena, size_t needed)
{
    struct ap_arena_block *block = arena->spare;
    size_t total = arena->blocks ? arena->blocks->total : 0;
    if (block && needed <= block->size)
        arena->spare = block->previous;
    else
        block = new_block(arena, needed, total);
    block->total = total + block->size;
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->next = block->bytes;
    arena->end = block->bytes + block->size;
}

void *ap_allocate_slowly(ap_arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 4)
        ap_arena_exhausted(arena);
    size_t padded = (bytes + RED_ZONE + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->next || padded > (size_t)(arena->end - arena->next))
        add_block(arena, padded);
    void *memory = arena->next;
    arena->next += padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
    return memory;
}

char *ap_copy_string(ap_arena *arena, const char *start, size_t length)
{
    char *copy = ap_allocate_unset(arena, length + 1, 1);
    if (length)
        memcpy(copy, start, length);
    copy[length] = '\0';
    return copy;
}

char *ap_copy_text(ap_arena *arena, const char *text)
{
    return text ? ap_copy_string(arena, text, strlen(text)) : NULL;
}

/* An outgrown array stays in the arena, but the system can have its whole pages back. */
static void release_pages(void *start, size_t bytes)
{
    ASAN_POISON_MEMORY_REGION(start, bytes);
    if (bytes < BLOCK_BYTES)
        return;
    size_t page = (size_t)sysconf(_SC_PAGESIZE), skipped = -(uintptr_t)start % page;
    madvise((char *)start + skipped, (bytes - skipped) / page * page, MADV_DONTNEED);
}

void *ap_enlarge(ap_arena *arena, void *items, size_t count, size_t size)
{
    void *larger = ap_allocate_unset(arena, count ? 2 * count : AP_FIRST_CAPACITY, size);
    if (count) {
        memcpy(larger, items, count * size);
        release_pages(items, count * size);
    }
    return larger;
}

ap_arena_mark ap_arena_here(const ap_arena *arena)
{
    return (ap_arena_mark){arena->blocks, arena->next};
}

void ap_arena_rewind(ap_arena *arena, ap_arena_mark mark)
{
    while (arena->blocks != mark.block) {
        struct ap_arena_block *block = arena->blocks;
        arena->blocks = block->previous;
        if (block->size > BLOCK_BYTES && sizeof *block + block->size != HUGE_PAGE) {
            free(block);
            continue;
        }
        ASAN_POISON_MEMORY_REGION(block->bytes, block->size);
        block->previous = arena->spare;
        arena->spare = block;
    }
    arena->next = mark.next;
    arena->end = mark.block ? mark.block->bytes + mark.block->size : NULL;
    if (mark.block)
        ASAN_POISON_MEMORY_REGION(arena->next, (size_t)(arena->end - arena->next));
}

void ap_arena_free(ap_arena *arena)
{
    while (arena->first_child) {
        ap_arena *child = arena->first_child;
        arena->first_child = child->sibling;
        ap_arena_free(child);
        free(child);
    }
    ap_arena_rewind(arena, (ap_arena_mark){0});
    while (arena->spare) {
        struct ap_arena_block *block = arena->spare;
        arena->spare = block->previous;
        free(block);
    }
}
