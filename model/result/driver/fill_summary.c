/* What names a loop, its figure, the bounds behind that, and what it takes for granted. */
#include "result/driver/filling.h"
#include "result/names.h"

#include "analysis/chains.h"
#include "analysis/limit_names.h"
#include "analysis/vector_width.h"
#include "support/demangle.h"

#include <math.h>

const char *ap_keep(const ap_filling *filling, const char *text)
{
    return ap_copy_text(filling->arena, text);
}

const ap_critical_path *ap_critical_path_of(ap_filling *filling)
{
    if (!filling->critical_path) {
        ap_critical_path path = ap_find_critical_path(filling->scratch, filling->graph);
        filling->critical_path = ap_duplicate(filling->scratch, &path, 1, sizeof path);
    }
    return filling->critical_path;
}

static ap_loop_causes *keep_causes(const ap_filling *filling, const ap_loop_causes *causes)
{
    ap_loop_causes *kept = ap_duplicate(filling->arena, causes, 1, sizeof *causes);
    kept->list.items =
        ap_duplicate(filling->arena, causes->list.items, causes->list.count, sizeof(ap_cause));
    AP_EACH (cause, kept->list) {
        cause->subject = ap_keep(filling, cause->subject);
        cause->other = ap_keep(filling, cause->other);
        cause->type = ap_keep(filling, cause->type);
    }
    return kept;
}

static ap_loop_hints *keep_hints(const ap_filling *filling, const ap_loop_hints *hints)
{
    ap_loop_hints *kept = ap_duplicate(filling->arena, hints, 1, sizeof *hints);
    kept->function = ap_keep(filling, hints->function);
    kept->written_in = ap_keep(filling, hints->written_in);
    kept->position.file = ap_keep(filling, hints->position.file);
    kept->causes = hints->causes ? keep_causes(filling, hints->causes) : NULL;
    kept->inlining.items = ap_duplicate(filling->arena, hints->inlining.items,
                                        hints->inlining.count, sizeof(ap_inlined_call));
    AP_EACH (call, kept->inlining) {
        call->callee = ap_keep(filling, call->callee);
        call->position.file = ap_keep(filling, call->position.file);
    }
    return kept;
}

static ap_accuracy *accuracy_of(ap_arena *arena, const ap_held_out *held_out)
{
    ap_accuracy accuracy = {held_out->error / 100.0, held_out->loops, held_out->set};
    return accuracy.loops ? ap_duplicate(arena, &accuracy, 1, sizeof accuracy) : NULL;
}

void ap_fill_identity(ap_filling *filling, const ap_loop_hints *hints, const ap_settings *settings)
{
    const ap_prediction *prediction = filling->prediction;
    const ap_loop *code = prediction->loop;
    ap_loop_result *loop = filling->loop;
    loop->symbol = ap_keep(filling, code->function);
    loop->function = ap_demangle(filling->arena, loop->symbol);
    loop->label = ap_keep(filling, code->label);
    loop->region = ap_keep(filling, code->region_name);
    loop->cpu = prediction->machine->name;
    loop->cpu_note = ap_keep(filling, filling->job->cpu_note);
    loop->accuracy = accuracy_of(filling->arena, &prediction->machine->held_out);
    loop->isa = code->isa->name;
    loop->status = prediction->status;
    loop->reason = ap_demangle_text(filling->arena, ap_keep(filling, prediction->reason));
    loop->cycles = loop->cycles_per_iteration = loop->critical_path = NAN;
    if (!hints) {
        loop->position = ap_place_of_loop(filling->listing, filling->job->name, code);
        loop->position.file = ap_keep(filling, loop->position.file);
        return;
    }
    ap_loop_hints *source = loop->source = keep_hints(filling, hints);
    if (source->scalable) {
        unsigned bits = ap_scalable_bits(prediction->machine, settings);
        source->source_iterations *= AP_MAX(bits / 128, 1);
        source->scalable = false;
    }
    loop->function = source->function ? source->function : loop->function;
    loop->position = source->position;
    loop->source_iterations = source->source_iterations;
}

static const char *describe_limit(const ap_filling *filling)
{
    const ap_prediction *prediction = filling->prediction;
    const ap_bounds *bounds = &prediction->bounds;
    switch (prediction->bottleneck) {
    case AP_BY_PORTS:
        return ap_name_port_limit(filling->arena, filling->graph, bounds->ports.ports);
    case AP_BY_FRONTEND:
        return ap_name_frontend_limit(filling->arena, filling->graph, &bounds->frontend);
    case AP_BY_RECURRENCE: return "a loop-carried dependency";
    case AP_BY_PIPELINE: break;
    }
    return filling->graph->core.in_order ? "stalls in the pipeline (in-order issue)"
                                         : "stalls in the pipeline";
}

static unsigned vector_bits_of(const ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    ap_vector_use vectors = {0};
    for (size_t i = 0; i < graph->step_count; i++)
        ap_note_vector_use(&vectors, graph->steps[i].insn);
    return ap_vector_bits_of(vectors, filling->loop->source, graph->core.vector_bits);
}

void ap_fill_figures(ap_filling *filling)
{
    const ap_prediction *prediction = filling->prediction;
    const ap_bounds *bounds = &prediction->bounds;
    ap_loop_result *loop = filling->loop;
    loop->cycles = prediction->cycles;
    loop->vector_bits = vector_bits_of(filling);
    if (loop->source_iterations)
        loop->cycles_per_iteration = ap_loop_cost(loop);
    loop->bottleneck = prediction->bottleneck;
    loop->limit = loop->brief_limit = describe_limit(filling);
    loop->bounds =
        (ap_bounds_result){bounds->ports.cycles, bounds->frontend.cycles, bounds->recurrence};
    loop->range = (ap_cycles_range){prediction->fastest_path, prediction->slowest_path};
}

static void add_what_if(ap_text *list, const char *name, unsigned value)
{
    if (value)
        ap_text_printf(list, "%s%s %u", list->length ? ", " : "", name, value);
}

static const char *what_ifs(ap_arena *arena, const ap_settings *settings)
{
    ap_text list = {.arena = arena};
    add_what_if(&list, "dispatch width", settings->dispatch_width);
    add_what_if(&list, "load queue", settings->load_queue);
    add_what_if(&list, "store queue", settings->store_queue);
    add_what_if(&list, "registers for renaming", settings->register_file_size);
    return list.length ? ap_format(arena, "The CPU is changed: %s.", list.data) : NULL;
}

static void assume(ap_filling *filling, bool applies, const char *sentence)
{
    if (applies && sentence)
        *AP_ADD(filling->arena, filling->loop->assumptions) = sentence;
}

static void fill_mitigated_gathers(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    ap_loop_result *loop = filling->loop;
    for (size_t i = 0; i < graph->reference_count; i++) {
        const ap_access *access = graph->references[i].access;
        if (access->flags & AP_SCATTERED && access->flags & AP_LOADS &&
            access->data_class == AP_VECTOR)
            loop->mitigated_gathers += graph->core.mitigated_gather;
    }
    if (loop->mitigated_gathers > loop->cycles)
        assume(filling, true,
               ap_format(filling->arena,
                         "The microcode does not mitigate Gather Data Sampling. If it does, the "
                         "gathers take about %.0f cycles a pass.",
                         loop->mitigated_gathers));
}

static void fill_assumptions(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    const ap_settings *settings = &graph->settings;
    ap_arena *arena = filling->arena;
    bool is_scalable = false, has_unknowns = false;
    for (const ap_step *step = graph->steps; step < graph->steps + graph->step_count; step++) {
        is_scalable |= (step->insn->traits & AP_IS_SCALABLE) != 0;
        has_unknowns |= !step->timing;
    }
    assume(filling, true,
           settings->iterations
               ? ap_format(arena,
                           "Average of %u pass%s from an empty pipeline, data in "
                           "L1, branches predicted.",
                           settings->iterations, settings->iterations == 1 ? "" : "es")
               : "Steady state, data in L1, branches predicted.");
    assume(filling, true, filling->loop->cpu_note);
    assume(filling, true, what_ifs(arena, settings));
    if (is_scalable)
        assume(filling, true,
               ap_format(arena, "Scalable vectors have %u bits.", graph->core.vector_bits));
    assume(filling, graph->assumes_no_alias,
           "Loads and stores that cannot be told apart do not overlap; see noalias=false.");
    assume(filling, settings->may_alias, "Loads wait for stores that are not proven apart.");
    assume(filling, settings->fixed_ports, "Each micro-op is spread evenly over its ports.");
    assume(filling, settings->unrolled, "The code is repeated without a branch.");
    assume(filling, settings->ignore_unknown && has_unknowns,
           "Unknown instructions take no port and no time.");
    fill_mitigated_gathers(filling);
    assume(filling, true, ap_describe_accuracy(arena, filling->loop));
}

static const char *describe_slowest_chain(const ap_filling *filling)
{
    const ap_recurrences *chains = &filling->prediction->recurrences;
    if (!chains->count)
        return NULL;
    return ap_describe_carrier(filling->arena,
                               ap_recurrence_variable(filling->graph, chains->items),
                               ap_recurrence_medium(filling->graph, chains->items));
}

/* Names cost a search, and the stall a second simulation, so a note does without them. */
static void detail_limit(ap_filling *filling, const char *chain)
{
    ap_loop_result *loop = filling->loop;
    if (loop->bottleneck == AP_BY_RECURRENCE && chain)
        loop->limit = ap_format(filling->arena, "%s through %s", loop->brief_limit, chain);
    if (loop->bottleneck != AP_BY_PIPELINE || filling->graph->core.in_order)
        return;
    ap_stall stall = ap_main_stall(filling->scratch, filling->prediction);
    const char *otherwise = filling->graph->settings.iterations ? "start-up" : "port conflicts";
    loop->limit = ap_format(filling->arena, "%s (%s)", loop->brief_limit,
                            stall ? ap_describe_stall(stall) : otherwise);
}

void ap_fill_summary(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    const ap_bounds *bounds = &filling->prediction->bounds;
    ap_loop_result *loop = filling->loop;
    const char *chain = describe_slowest_chain(filling);
    loop->critical_path = ap_critical_path_of(filling)->cycles;
    loop->summary = (ap_summary){
        .totals = ap_add_up_steps(graph),
        .ipc = ap_share_of((double)graph->step_count, loop->cycles),
        .dispatch_width = graph->core.dispatch_width,
        .ports_limit = loop->bottleneck == AP_BY_PORTS
                           ? loop->brief_limit
                           : ap_name_port_limit(filling->arena, graph, bounds->ports.ports),
        .frontend_limit = ap_keep(filling, bounds->frontend.limit),
        .recurrence_limit = bounds->recurrence > 0 ? chain : "none",
        .simulation_limit = graph->core.in_order ? "in-order issue"
                            : graph->settings.iterations
                                ? "start-up, port conflicts and finite queues"
                                : "port conflicts and finite queues",
    };
    detail_limit(filling, chain);
    fill_assumptions(filling);
}
