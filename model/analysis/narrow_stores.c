/*
 * A narrow store reads its word, merges into it and writes it back. While an earlier write of that
 * word is under way, the read is repeated, and it gives way to loads. Stores to one line in a row
 * are merged with each other.
 */
#include "analysis/narrow_stores.h"

#include "analysis/lines.h"

enum { REMEMBERED_WRITES = 16, LARGEST_WORD = 16 };

typedef struct word_write {
    uint32_t base, run; /* a run is the stores in a row to one line */
    uint64_t word;
    float cycle;
} word_write;

typedef struct store_queue {
    word_write writes[REMEMBERED_WRITES]; /* a ring */
    size_t count;
    uint32_t run;
    float cycle;
    float load_cycles; /* of this pass, for which no store has waited yet */
} store_queue;

static bool has_known_place(const ap_reference *store)
{
    return store->pattern == AP_FIXED || store->pattern == AP_STRIDED;
}

static bool is_narrow_store(const ap_core *core, const ap_reference *reference)
{
    return reference->access->flags & AP_STORES && has_known_place(reference) &&
           reference->access->bytes < core->store_word_bytes;
}

static bool meets_own_word(const store_queue *queue, const word_write *write, float merge_cycles)
{
    for (size_t back = 1; back <= AP_MIN(queue->count, (size_t)REMEMBERED_WRITES); back++) {
        const word_write *earlier = &queue->writes[(queue->count - back) % REMEMBERED_WRITES];
        if (write->cycle - earlier->cycle > merge_cycles)
            break;
        if (earlier->base == write->base && earlier->word == write->word)
            return earlier->run != write->run;
    }
    return false;
}

/* The stores leave a full queue one after the other. Returns this one's stall. */
static float write_next(store_queue *queue, const ap_graph *graph, const ap_reference *store,
                        uint64_t pass)
{
    const ap_core *core = &graph->core;
    uint64_t address = (uint64_t)store->offset + pass * (uint64_t)store->stride;
    word_write write = {store->base, 0, address / core->store_word_bytes, queue->cycle};
    const word_write *last = &queue->writes[(queue->count - 1) % REMEMBERED_WRITES];
    bool joins = queue->count && last->base == write.base && has_known_place(store) &&
                 ap_is_near(graph, (last->word - write.word) * core->store_word_bytes);
    write.run = queue->run += !joins;
    bool is_narrow = is_narrow_store(core, store);
    bool stalls = is_narrow && meets_own_word(queue, &write, core->store_word_cycles);
    float stall = stalls ? AP_MAX(core->store_word_cycles - 1, 0.0F) : 0;
    write.cycle += stall;
    queue->cycle = write.cycle + (ap_shares_line_with_neighbour(graph, store) ? 0.5F : 1);
    queue->writes[queue->count++ % REMEMBERED_WRITES] = write;
    float wait = is_narrow && !joins ? AP_MIN(core->store_word_wait, queue->load_cycles) : 0;
    queue->load_cycles -= wait;
    return stall + wait;
}

static float load_cycles_of(const ap_graph *graph)
{
    const ap_port_uses *uses = &graph->machine->loads->uses;
    size_t loads = 0;
    for (size_t i = 0; i < graph->reference_count; i++)
        loads += !!(graph->references[i].access->flags & AP_LOADS);
    return (float)((double)loads * ap_cycles_on_ports(uses->items, uses->count));
}

void ap_find_store_stalls(ap_graph *graph)
{
    bool has_any = false;
    for (size_t i = 0; i < graph->reference_count && graph->core.store_word_cycles > 0; i++)
        has_any |= is_narrow_store(&graph->core, &graph->references[i]);
    if (!has_any)
        return;
    /* After so many passes each store is back at its place in a word. The first pass starts up. */
    uint64_t passes = AP_MIN(graph->core.store_word_bytes, (uint32_t)LARGEST_WORD);
    float load_cycles = load_cycles_of(graph);
    store_queue queue = {0};
    for (uint64_t pass = 0; pass <= passes; pass++) {
        queue.load_cycles = load_cycles;
        for (size_t i = 0; i < graph->reference_count; i++) {
            if (!(graph->references[i].access->flags & AP_STORES))
                continue;
            float stall = write_next(&queue, graph, &graph->references[i], pass);
            graph->references[i].store_stall += pass ? stall / (float)passes : 0;
        }
    }
}
