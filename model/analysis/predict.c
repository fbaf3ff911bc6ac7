#include "analysis/predict.h"

#include "analysis/pipeline/pipeline.h"
#include "flow/rare_calls.h"

#include <string.h>

/* Port conflicts add up to a quarter to a bound that is still the one to work on. */
#define NEAR_BOUND 1.3

/* How far the front end, or a chain, has to exceed the other bounds for conflicts to be rare. */
#define STARVED 1.5
#define IDLE 2.5

/* A gain of this factor is worth having, whatever conflicts take from it. */
#define CLEAR_GAIN 2

/* A rough run shows full queues, but is this far above a bound by chance. */
#define ROUGH_NOISE 1.1

/* In instructions. A chain that leaves the ports idle fills the queues at once. */
enum { ROUGH_RUN = 200, IDLE_RUN = 400 };

enum { NAMED_UNKNOWNS = 5, UNLIMITED_WIDTH = 1024 };

/* No schedule beats the busiest set of ports, the front end or the slowest carried chain. */
static ap_bounds steady_state_bounds(ap_arena *arena, const ap_graph *graph,
                                     const ap_recurrences *recurrences)
{
    return (ap_bounds){
        .ports = ap_port_bound(arena, graph),
        .frontend = ap_frontend_bound(graph),
        .recurrence = ap_recurrence_bound(recurrences),
    };
}

static double largest_bound(const ap_bounds *bounds)
{
    double throughput = AP_MAX(bounds->ports.cycles, bounds->frontend.cycles);
    return AP_MAX(throughput, bounds->recurrence);
}

/* Out of order and with a core's real queues, the simulation adds little to the bounds. */
static bool bounds_are_close(const ap_graph *graph)
{
    const ap_settings *settings = &graph->settings;
    return !graph->core.in_order && !settings->iterations && !settings->load_queue &&
           !settings->store_queue && !settings->register_file_size;
}

/* By Little's law: whether the passes that have to overlap leave the schedulers half empty. */
static bool overlaps_with_ease(ap_arena *arena, const ap_graph *graph, double cycles)
{
    float *starts = AP_NEW(arena, float, graph->node_count), longest = 0;
    for (const ap_edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        if (!edge->distance)
            starts[edge->to] = AP_MAX(starts[edge->to], starts[edge->from] + edge->latency);
        longest = AP_MAX(longest, starts[edge->to] + graph->nodes[edge->to].latency);
    }
    double room = 0;
    for (uint32_t s = 0; s < graph->machine->scheduler_count; s++)
        room += graph->machine->schedulers[s].size;
    if (graph->core.reorder_buffer)
        room = room > 0 ? AP_MIN(room, graph->core.reorder_buffer) : graph->core.reorder_buffer;
    return longest / cycles * (double)graph->step_count <= room / 2;
}

static bool leaves_ports_idle(const ap_bounds *bounds)
{
    return bounds->recurrence > 0 &&
           bounds->recurrence >= IDLE * AP_MAX(bounds->ports.cycles, bounds->frontend.cycles);
}

/* A chain that forks has µops that are ready together, and may want the same port. */
static bool slowest_chain_forks(const ap_graph *graph, const ap_recurrences *recurrences)
{
    size_t nodes = 0;
    for (size_t n = 0; n < graph->node_count; n++)
        nodes += recurrences->component[n] == 0;
    return nodes > recurrences->items->edge_count;
}

/* Where the ports are mostly idle, or the time of a call is missing anyway, a run adds nothing. */
static bool bounds_settle(ap_arena *arena, const ap_graph *graph, const ap_recurrences *recurrences,
                          const ap_bounds *bounds)
{
    if (!bounds_are_close(graph))
        return false;
    for (size_t s = 0; s < graph->step_count; s++)
        if (graph->steps[s].insn->control == AP_CALL)
            return true;
    double fed = bounds->frontend.cycles, busy = bounds->ports.cycles;
    bool is_starved = fed >= STARVED * AP_MAX(busy, bounds->recurrence);
    bool is_idle = leaves_ports_idle(bounds) && !slowest_chain_forks(graph, recurrences);
    return (is_starved || is_idle) && overlaps_with_ease(arena, graph, largest_bound(bounds));
}

/* The pipeline adds what the bounds cannot see: port conflicts and finite queues. */
static double cycles_of(ap_arena *arena, ap_graph *graph, const ap_recurrences *recurrences,
                        const ap_bounds *bounds)
{
    ap_arena_mark mark = ap_arena_here(arena);
    double simulated = 0;
    if (graph->settings.iterations) {
        ap_trace trace =
            ap_trace_passes(arena, graph, &bounds->frontend, graph->settings.iterations);
        simulated = trace.cycles / (double)trace.pass_count;
        /* A very long run is cut short, and the report says how many passes it had. */
        graph->settings.iterations = (unsigned)trace.pass_count;
    } else if (!bounds_settle(arena, graph, recurrences, bounds)) {
        bool is_idle = bounds_are_close(graph) && leaves_ports_idle(bounds);
        simulated = ap_steady_state(arena, graph, &bounds->frontend, largest_bound(bounds),
                                    is_idle ? IDLE_RUN : AP_FULL_RUN);
    }
    ap_arena_rewind(arena, mark);
    return AP_MAX(simulated, largest_bound(bounds));
}

static ap_bottleneck bottleneck_of(const ap_bounds *bounds, double cycles)
{
    double largest = largest_bound(bounds);
    if (cycles > NEAR_BOUND * largest)
        return AP_BY_PIPELINE;
    /* In a tie the chain is not to blame, since breaking it would gain nothing. */
    if (bounds->ports.cycles >= largest - 1e-6)
        return AP_BY_PORTS;
    return bounds->frontend.cycles >= largest - 1e-6 ? AP_BY_FRONTEND : AP_BY_RECURRENCE;
}

static void name_unknowns(const ap_graph *graph, ap_text *reason)
{
    ap_map named = {.arena = reason->arena};
    for (size_t s = 0; s < graph->step_count && named.count <= NAMED_UNKNOWNS; s++) {
        if (graph->steps[s].timing)
            continue;
        const char *text = graph->steps[s].insn->text;
        size_t earlier = named.count;
        ap_map_slot(&named, text, strcspn(text, " \t"));
        if (named.count > NAMED_UNKNOWNS)
            ap_text_add(reason, ", and others");
        else if (named.count > earlier)
            ap_text_printf(reason, "%s '%.80s'", earlier ? "," : "unknown instruction", text);
    }
}

static void name_open_ended(const ap_graph *graph, ap_text *reason)
{
    for (size_t s = 0; s < graph->step_count; s++) {
        const ap_insn *insn = graph->steps[s].insn;
        const char *separator = reason->length ? "; " : "";
        if (insn->control == AP_CALL && insn->target)
            ap_text_printf(reason, "%sthe call of '%.200s' is not counted", separator,
                           insn->target);
        else if (insn->control == AP_CALL)
            ap_text_printf(reason, "%san indirect call is not counted", separator);
        else if (insn->traits & AP_IS_OPEN_ENDED)
            ap_text_printf(reason, "%sthe time of '%.80s' depends on its data", separator,
                           insn->text);
        else if (insn->traits & AP_LACKS_VECTOR_TYPE)
            ap_text_printf(reason, "%sno vsetvli sets the type of '%.80s', so e32,m1 is assumed",
                           separator, insn->text);
        else
            continue;
        return;
    }
}

static void judge_status(ap_arena *arena, ap_prediction *prediction, const ap_graph *graph)
{
    if (prediction->status != AP_OK)
        return;
    ap_text reason = {.arena = arena};
    if (!graph->settings.ignore_unknown)
        name_unknowns(graph, &reason);
    name_open_ended(graph, &reason);
    if (!reason.length)
        return;
    if (graph != &prediction->graph)
        ap_text_add(&reason, " (on a less likely path)");
    prediction->status = AP_PARTIAL;
    prediction->reason = reason.data;
}

static const char *reason_to_skip(ap_arena *arena, const ap_machine *machine, const ap_loop *loop)
{
    if (loop->skipped_because)
        return loop->skipped_because;
    if (!loop->path_count || !loop->paths[0].count)
        return "it has no instructions";
    if (machine->isa != loop->isa->id)
        return ap_format(arena, "%s does not run %s code", machine->name, loop->isa->name);
    for (size_t p = 0; p < loop->path_count; p++)
        if (loop->paths[p].count > AP_LOOP_SIZE_LIMIT)
            return ap_format(arena, "it has more than the limit of %d instructions",
                             AP_LOOP_SIZE_LIMIT);
    return NULL;
}

static void predict_other_paths(ap_arena *arena, ap_prediction *prediction)
{
    const ap_loop *loop = prediction->loop;
    prediction->path_cycles[0] = prediction->cycles;
    prediction->fastest_path = prediction->slowest_path = prediction->cycles;
    for (size_t p = 1; p < loop->path_count && p < AP_PATH_LIMIT; p++) {
        ap_arena_mark mark = ap_arena_here(arena);
        const char *reason = prediction->reason;
        ap_graph graph = ap_build_graph(arena, prediction->machine, &prediction->graph.settings,
                                        loop, &loop->paths[p]);
        ap_recurrences recurrences = ap_find_recurrences(arena, &graph);
        ap_bounds bounds = steady_state_bounds(arena, &graph, &recurrences);
        double cycles = bounds_are_close(&graph) ? largest_bound(&bounds)
                                                 : cycles_of(arena, &graph, &recurrences, &bounds);
        prediction->path_cycles[p] = cycles;
        if (!ap_has_rare_call(arena, loop, &loop->paths[p])) {
            prediction->fastest_path = AP_MIN(prediction->fastest_path, cycles);
            prediction->slowest_path = AP_MAX(prediction->slowest_path, cycles);
            judge_status(arena, prediction, &graph);
        }
        if (prediction->reason == reason)
            ap_arena_rewind(arena, mark);
    }
}

ap_prediction *ap_predict(ap_arena *arena, const ap_machine *machine, const ap_settings *settings,
                          const ap_loop *loop)
{
    ap_prediction *prediction = AP_NEW(arena, ap_prediction, 1);
    prediction->loop = loop;
    prediction->machine = machine;
    prediction->reason = reason_to_skip(arena, machine, loop);
    if (prediction->reason) {
        prediction->status = AP_SKIPPED;
        return prediction;
    }
    ap_graph *graph = &prediction->graph;
    *graph = ap_build_graph(arena, machine, settings, loop, &loop->paths[0]);
    prediction->recurrences = ap_find_recurrences(arena, graph);
    prediction->bounds = steady_state_bounds(arena, graph, &prediction->recurrences);
    prediction->cycles = cycles_of(arena, graph, &prediction->recurrences, &prediction->bounds);
    prediction->bottleneck = bottleneck_of(&prediction->bounds, prediction->cycles);
    judge_status(arena, prediction, graph);
    predict_other_paths(arena, prediction);
    return prediction;
}

double ap_recurrence_bound_of(ap_arena *arena, const ap_machine *machine,
                              const ap_settings *settings, const ap_loop *loop)
{
    ap_arena_mark mark = ap_arena_here(arena);
    double cycles = 0;
    if (!reason_to_skip(arena, machine, loop)) {
        ap_graph graph = ap_build_graph(arena, machine, settings, loop, &loop->paths[0]);
        ap_recurrences recurrences = ap_find_recurrences(arena, &graph);
        cycles = ap_recurrence_bound(&recurrences);
    }
    ap_arena_rewind(arena, mark);
    return cycles;
}

static double rough_cycles(ap_arena *arena, const ap_graph *graph, const ap_bounds *bounds)
{
    double bound = largest_bound(bounds);
    if (overlaps_with_ease(arena, graph, bound))
        return bound;
    double cycles = ap_steady_state(arena, graph, &bounds->frontend, bound, ROUGH_RUN);
    return cycles > ROUGH_NOISE * bound ? cycles : bound;
}

double ap_cycles_with_relief(ap_arena *arena, const ap_prediction *prediction, ap_relief relief)
{
    ap_arena_mark mark = ap_arena_here(arena);
    ap_graph graph = ap_relieved_graph(arena, &prediction->graph, &relief);
    ap_recurrences recurrences = ap_find_recurrences(arena, &graph);
    ap_bounds bounds = steady_state_bounds(arena, &graph, &recurrences);
    if (relief.frontend) {
        bounds.frontend = (ap_frontend){0};
        graph.core.dispatch_width = graph.core.retire_width = UNLIMITED_WIDTH;
    }
    bool is_clear =
        CLEAR_GAIN * largest_bound(&bounds) <= prediction->cycles && bounds_are_close(&graph);
    double cycles = is_clear ? rough_cycles(arena, &graph, &bounds)
                             : cycles_of(arena, &graph, &recurrences, &bounds);
    ap_arena_rewind(arena, mark);
    /* Port binding is a little chaotic, but to lift a limit is never a loss worth reporting. */
    return AP_MIN(cycles, prediction->cycles);
}

void ap_mark_carried_edges(const ap_prediction *prediction, size_t recurrence, bool *edges)
{
    const uint32_t *component = prediction->recurrences.component;
    for (size_t e = 0; e < prediction->graph.edge_count; e++) {
        const ap_edge *edge = &prediction->graph.edges[e];
        if (edge->distance && component[edge->from] == recurrence &&
            component[edge->to] == recurrence)
            edges[e] = true;
    }
}
