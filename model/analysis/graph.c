#include "analysis/graph.h"

#include "analysis/addresses.h"
#include "analysis/edges.h"
#include "analysis/forwarding.h"
#include "analysis/fusion.h"
#include "analysis/lent_bus.h"
#include "analysis/nodes.h"
#include "analysis/wide_units.h"

static void override(uint32_t *parameter, unsigned setting)
{
    if (setting)
        *parameter = setting;
}

static ap_core core_with_settings(const ap_machine *machine, const ap_settings *settings)
{
    ap_core core = machine->core;
    core.vector_bits = ap_scalable_bits(machine, settings);
    override(&core.dispatch_width, settings->dispatch_width);
    override(&core.load_queue, settings->load_queue);
    override(&core.store_queue, settings->store_queue);
    override(&core.integer_registers, settings->register_file_size);
    override(&core.vector_registers, settings->register_file_size);
    return core;
}

static const ap_insn **in_context(ap_arena *arena, const ap_isa *isa, ap_isa_context *context,
                                  const ap_insn *const *insns, size_t count)
{
    const ap_insn **resolved = AP_NEW(arena, const ap_insn *, count);
    for (size_t i = 0; i < count; i++) {
        bool depends = isa->in_context && insns[i]->traits & AP_HAS_CONTEXT;
        resolved[i] = depends ? isa->in_context(arena, context, insns[i]) : insns[i];
    }
    return resolved;
}

static const ap_timing *timing_in_loop(ap_arena *arena, const ap_graph *graph, const ap_insn *insn)
{
    const ap_timing *timing = insn->form ? ap_timing_of(graph->machine, insn) : NULL;
    float least = graph->core.vector_wakeup;
    if (!timing || timing->latency >= least || timing->latency <= 0 ||
        !ap_has_result_in(graph->isa, insn, AP_VECTOR))
        return timing;
    ap_timing *slowed = ap_duplicate(arena, timing, 1, sizeof *timing);
    slowed->latency = least;
    return slowed;
}

static void restrict_taken_branch(ap_arena *arena, const ap_machine *machine, ap_step *step)
{
    if (!step->taken || !ap_is_one_uop(step->timing) ||
        !(step->timing->uses.items[0].ports & machine->taken_branches))
        return;
    ap_timing *restricted = ap_duplicate(arena, step->timing, 1, sizeof *restricted);
    restricted->uses.items[0].ports &= machine->taken_branches;
    step->timing = restricted;
}

/* The value that it selects passes only through the second µop. */
static void combine_flags_first(ap_arena *arena, ap_step *step)
{
    uint32_t flags = step->insn->flags_read;
    if (!ap_has_flag(step, AP_COMBINES_FLAGS_FIRST) || !(flags & (flags - 1)) ||
        !ap_is_one_uop(step->timing))
        return;
    ap_timing *doubled = ap_duplicate(arena, step->timing, 1, sizeof *doubled);
    doubled->uses.items[0].count++;
    doubled->slots++;
    doubled->flags_latency = ap_flags_latency(step) + 1;
    step->timing = doubled;
}

static void list_steps(ap_arena *arena, ap_graph *graph, const ap_insn **insns, const ap_path *path)
{
    graph->step_count = path->count;
    graph->steps = AP_NEW(arena, ap_step, path->count);
    for (size_t i = 0; i < path->count; i++) {
        graph->steps[i] = (ap_step){
            .insn = insns[i],
            .timing = timing_in_loop(arena, graph, insns[i]),
            .first_reference = (uint32_t)graph->reference_count,
            .taken = path->taken && path->taken[i],
        };
        restrict_taken_branch(arena, graph->machine, &graph->steps[i]);
        combine_flags_first(arena, &graph->steps[i]);
        graph->reference_count += insns[i]->access_count;
    }
    graph->references = AP_NEW(arena, ap_reference, graph->reference_count);
    for (uint32_t i = 0; i < path->count; i++)
        for (unsigned a = 0; a < insns[i]->access_count; a++)
            graph->references[graph->steps[i].first_reference + a] = (ap_reference){
                .step = i,
                .load_node = AP_NONE,
                .store_node = AP_NONE,
                .access = &insns[i]->accesses[a],
            };
}

ap_graph ap_build_graph(ap_arena *arena, const ap_machine *machine, const ap_settings *settings,
                        const ap_loop *loop, const ap_path *path)
{
    ap_graph graph = {
        .machine = machine,
        .isa = loop->isa,
        .settings = *settings,
        .core = core_with_settings(machine, settings),
        .alignment = loop->alignment,
        .offset = loop->offset,
    };
    ap_isa_context context = {.vector_bits = graph.core.vector_bits};
    const ap_insn **lead_in =
        in_context(arena, graph.isa, &context, loop->lead_in, loop->lead_in_count);
    /* A pass starts in the state that the one before it leaves. */
    in_context(arena, graph.isa, &context, path->insns, path->count);
    list_steps(arena, &graph, in_context(arena, graph.isa, &context, path->insns, path->count),
               path);

    ap_move_to_wide_units(arena, &graph);
    ap_track_addresses(arena, &graph, lead_in, loop->lead_in_count);
    ap_fuse_steps(&graph);
    ap_build_nodes(arena, &graph);
    ap_share_lent_bus(arena, &graph);
    ap_memory_links links = ap_link_memory(arena, &graph, lead_in, loop->lead_in_count);
    graph.assumes_no_alias = links.has_undecided_pairs;
    ap_build_edges(arena, &graph, &links);
    ap_space_reloads(arena, &graph);
    return graph;
}
