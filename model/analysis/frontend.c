#include "analysis/frontend.h"

#include "analysis/decoders.h"
#include "analysis/uop_cache.h"

#include <math.h>

/* A longer loop has most of its code in blocks that stay cached. */
enum { DECODED_AROUND_JUMP = 32 };

enum { WIDEST_DISPATCH = 16 };

typedef struct pass_totals {
    double slots, decoded_slots, bytes, branches, taken_branches;
    bool has_microcode, calls, unlaminates;
} pass_totals;

static pass_totals add_up(const ap_graph *graph)
{
    pass_totals totals = {0};
    for (size_t i = 0; i < graph->step_count; i++) {
        const ap_step *step = &graph->steps[i];
        totals.slots += step->slots;
        totals.decoded_slots += step->decoded_slots;
        totals.bytes += step->insn->length;
        totals.branches += step->insn->control != AP_FALLS_THROUGH;
        totals.taken_branches += step->taken;
        totals.has_microcode |= ap_microcode_cycles(&graph->core, step) > 0;
        totals.unlaminates |= step->unlaminated;
        totals.calls |= step->insn->control == AP_CALL;
    }
    return totals;
}

static double vector_rename_cycles(const ap_graph *graph)
{
    double slots = 0;
    for (const ap_step *step = graph->steps; step < graph->steps + graph->step_count; step++)
        slots += ap_names_only_integers(graph->isa, step->insn) ? 0 : step->slots;
    return slots / graph->core.vector_rename_width;
}

/* Slots are numbered on from cycle to cycle. An unlaminated pair skips a cycle's last one. */
static uint64_t slot_after_pass(const ap_graph *graph, const pass_totals *totals, uint64_t slot)
{
    uint32_t width = graph->core.dispatch_width;
    if (!totals->unlaminates || width < 2)
        return slot + (uint64_t)totals->slots;
    for (const ap_step *step = graph->steps; step < graph->steps + graph->step_count; step++)
        slot += step->slots + (step->unlaminated && slot % width == width - 1);
    return slot;
}

/* A pass can start at only so many places in a cycle, so those repeat after as many passes. */
static double dispatch_cycles(const ap_graph *graph, const pass_totals *totals)
{
    uint32_t width = graph->core.dispatch_width;
    if (!totals->unlaminates || width > WIDEST_DISPATCH || !width)
        return width ? totals->slots / width : 0;
    uint64_t first = 0;
    for (uint32_t pass = 0; pass < width; pass++)
        first = slot_after_pass(graph, totals, first);
    uint64_t slot = first;
    unsigned passes = 0;
    do
        slot = slot_after_pass(graph, totals, slot);
    while (++passes < width && slot % width != first % width);
    return (double)(slot - first) / passes / width;
}

/* The buffer's end closes a dispatch group; holding several copies spreads that loss. */
static double loop_buffer_cycles(const ap_graph *graph, const pass_totals *totals)
{
    const ap_core *core = &graph->core;
    double width = AP_MAX(core->dispatch_width, 1), best = INFINITY;
    uint64_t slot = 0;
    unsigned copies = 1;
    do {
        slot = slot_after_pass(graph, totals, slot);
        best = fmin(best, ceil((double)slot / width) / copies);
    } while (++copies <= core->loop_buffer_unrolling && copies <= width &&
             copies * totals->slots <= core->loop_buffer_size);
    return best;
}

static void limit_delivery(ap_frontend *frontend, double cycles, const char *limit)
{
    if (cycles > frontend->delivery) {
        frontend->delivery = cycles;
        frontend->limit = limit;
    }
}

/*
 * The blocks of a branching loop may lie anywhere, so this is a mean over their places. A plain
 * loop, or an aligned one without a further target, is placed by the µop cache's own model.
 */
static double cycles_of_crossings(const ap_graph *graph, const pass_totals *totals)
{
    const ap_core *core = &graph->core;
    bool is_placed = totals->taken_branches < 2 && graph->alignment >= core->uop_cache_block;
    if (totals->branches < 2 || is_placed || !core->uop_cache_block)
        return 0;
    return core->block_crossing * (totals->bytes - totals->taken_branches) / core->uop_cache_block;
}

/* A loop comes from the nearest store that holds all of it. */
static void deliver(const ap_graph *graph, const pass_totals *totals, ap_frontend *frontend)
{
    const ap_core *core = &graph->core;
    bool repeats = !graph->settings.unrolled;
    if (repeats && ap_has_jump_on_boundary(graph) && graph->step_count <= DECODED_AROUND_JUMP) {
        limit_delivery(frontend, fmax(ap_decode_cycles(graph), ap_predecode_cycles(graph)),
                       "the decoders (JCC erratum)");
    } else if (repeats && totals->taken_branches > 0 && totals->slots <= core->loop_buffer_size &&
               !totals->has_microcode && !totals->calls) {
        limit_delivery(frontend, loop_buffer_cycles(graph, totals), "the loop buffer");
    } else if (repeats && totals->decoded_slots <= core->uop_cache_size) {
        limit_delivery(frontend, ap_uop_cache_cycles(graph),
                       totals->has_microcode ? "microcode" : "the micro-op cache");
    } else {
        limit_delivery(frontend, ap_decode_cycles(graph),
                       totals->has_microcode ? "microcode" : "the decoders");
        limit_delivery(frontend, ap_predecode_cycles(graph), "instruction fetch");
    }
}

ap_frontend ap_frontend_bound(const ap_graph *graph)
{
    const ap_core *core = &graph->core;
    pass_totals totals = add_up(graph);
    ap_frontend frontend = {.dispatch = dispatch_cycles(graph, &totals)};
    limit_delivery(&frontend, totals.taken_branches * core->taken_branch, "taken branches");
    limit_delivery(&frontend, totals.branches * core->branch_interval, "branch prediction");
    double crossings = core->block_crossing > 0 ? cycles_of_crossings(graph, &totals) : 0;
    if (crossings > 0)
        limit_delivery(&frontend, fmax(frontend.delivery, 1) + crossings, "branch prediction");
    deliver(graph, &totals, &frontend);
    if (core->vector_rename_width)
        limit_delivery(&frontend, vector_rename_cycles(graph), "vector renaming");
    if (graph->upper_lane_transitions && core->upper_lanes_transition > 0)
        limit_delivery(&frontend,
                       fmax(frontend.dispatch, frontend.delivery) +
                           (double)graph->upper_lane_transitions * core->upper_lanes_transition,
                       "switching between SSE and AVX");
    frontend.cycles = fmax(frontend.dispatch, frontend.delivery);
    if (frontend.dispatch >= frontend.delivery)
        frontend.limit = "dispatch width";
    return frontend;
}
