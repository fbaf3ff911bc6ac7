#include "analysis/nest/trace.h"

#include "analysis/predict.h"

#include <math.h>

/* In instructions. What is left out is added at its own steady rate. */
enum {
    /* More than a core keeps in flight, so that a loop which is cut short overlaps as the whole. */
    INNER_BUDGET = 640,
    BRANCHY_BUDGET = 256,
    TRACE_LIMIT = 1400,
    MOST_PASSES = 16,
    INLINING_DEPTH = 3,
};

typedef struct table_call {
    size_t step;
    double latency;
} table_call;

typedef struct tracer {
    ap_pricing *pricing;
    ap_arena *arena;
    bool with_callees;
    unsigned inlined;
    AP_LIST(const ap_insn *) insns;
    AP_LIST(bool) taken;
    AP_LIST(table_call) table_calls;
    double left_out, in_library; /* cycles: of code that is not written out, and by the table */
    double fetching;             /* the cycles that the taken branches, calls and returns need */

    ap_map credit_numbers; /* by the address of a way */
    AP_LIST(double) credits;
} tracer;

static double *credit_of(tracer *t, const void *owner)
{
    uint32_t *number = ap_map_slot(&t->credit_numbers, (const void *)&owner, sizeof owner);
    if (*number == AP_NONE) {
        *number = (uint32_t)t->credits.count;
        AP_ADD(t->arena, t->credits);
    }
    return &t->credits.items[*number];
}

/* The way that is furthest behind its share. */
static uint32_t choose(tracer *t, ap_ways ways)
{
    if (ways.count < 2)
        return ways.count ? ways.items->to : AP_NONE;
    const ap_way *best = ways.items;
    double most = -INFINITY;
    AP_EACH (way, ways) {
        double credit = *credit_of(t, way) += way->chance;
        if (credit > most && way->chance > 0) {
            most = credit;
            best = way;
        }
    }
    *credit_of(t, best) -= 1;
    return best->to;
}

static void add_insn(tracer *t, const ap_insn *insn, bool taken)
{
    *AP_ADD(t->arena, t->insns) = insn;
    *AP_ADD(t->arena, t->taken) = taken;
    const ap_core *core = &t->pricing->machine->core;
    t->fetching += taken ? core->taken_branch : 0;
}

static double running_cost(const tracer *t, const ap_nest_loop *loop)
{
    return t->with_callees ? ap_running_cycles(loop->price) : loop->price->parts.core;
}

static void trace_pass(tracer *t, ap_nests *nests, uint32_t cycle, double budget, uint32_t exit,
                       double *visited);

/* The callee's own instructions say what it changes, so the call is a jump that pushes. */
static void inline_callee(tracer *t, const ap_insn *insn, const ap_callee *callee, double budget)
{
    ap_insn *bare = ap_duplicate(t->arena, insn, 1, sizeof *insn);
    ap_write *writes = AP_NEW(t->arena, ap_write, insn->write_count);
    const ap_core *core = &t->pricing->machine->core;
    if (insn->control == AP_CALL)
        t->fetching += fmax(core->call_and_return - 2 * core->taken_branch, 0);
    bare->control = AP_JUMP;
    bare->writes = writes;
    bare->write_count = 0;
    for (unsigned i = 0; i < insn->write_count; i++)
        if (insn->writes[i].source == AP_WRITE_STACK)
            writes[bare->write_count++] = insn->writes[i];
    if (insn->assignment_count) {
        ap_assignment *push = ap_duplicate(t->arena, insn->assignments, 1, sizeof *push);
        push->value.offset = insn->accesses[insn->access_count - 1].address.offset;
        bare->assignments = push;
    }
    add_insn(t, bare, true);
    t->inlined++;
    trace_pass(t, callee->nests, callee->function, budget, AP_NONE, NULL);
    t->inlined--;
}

/* Its result waits for its arguments. */
static void add_table_call(tracer *t, const ap_isa *isa, const ap_insn *insn,
                           const ap_library_call *row)
{
    unsigned arguments = ap_float_arguments_of(row);
    ap_insn *waiting = ap_duplicate(t->arena, insn, 1, sizeof *insn);
    ap_read *reads = AP_NEW(t->arena, ap_read, insn->read_count + arguments);
    for (unsigned i = 0; i < insn->read_count; i++)
        reads[i] = insn->reads[i];
    for (unsigned i = 0; i < arguments; i++)
        reads[waiting->read_count++] =
            (ap_read){isa->convention.float_arguments[i], AP_READ_DATA, AP_IMPLICIT, false};
    waiting->reads = reads;
    *AP_ADD(t->arena, t->table_calls) = (table_call){t->insns.count, row->latency};
    add_insn(t, waiting, true);
}

static void trace_call(tracer *t, ap_nests *nests, const ap_insn *insn, double budget)
{
    ap_call call = ap_cost_call(t->pricing, nests, insn);
    const ap_callee *callee = call.callee;
    if (callee->nests && call.running > 0 && t->inlined < INLINING_DEPTH &&
        t->insns.count < TRACE_LIMIT) {
        inline_callee(t, insn, callee, budget);
        return;
    }
    *(callee->row ? &t->in_library : &t->left_out) += call.running;
    if (callee->row && callee->row->latency > 0)
        add_table_call(t, nests->forest->cfg->listing->isa, insn, callee->row);
    else
        add_insn(t, insn, true);
}

static void trace_node(tracer *t, ap_nests *nests, uint32_t node, uint32_t next, double budget)
{
    const ap_cfg_node *own = &nests->forest->cfg->nodes[node];
    const ap_insn *insn = &nests->forest->cfg->listing->insns[own->first];
    for (const ap_insn *end = insn + own->count; insn < end; insn++) {
        if (t->with_callees && insn->control != AP_FALLS_THROUGH && ap_is_call(nests, node, insn))
            trace_call(t, nests, insn, budget);
        else
            add_insn(t, insn,
                     insn->control != AP_FALLS_THROUGH &&
                         (insn->control != AP_BRANCH || next != own->falls_to));
    }
}

static void trace_first_test(tracer *t, ap_nests *nests, uint32_t cycle)
{
    const ap_cycle *own = &nests->forest->cycles[cycle];
    uint32_t node = own->header;
    for (size_t steps = 0; steps < own->members.count && nests->forest->cycle_of[node] == cycle;
         steps++) {
        uint32_t next = choose(t, nests->nodes[node].ways);
        trace_node(t, nests, node, next, 0);
        if (next == AP_NONE)
            return;
        node = next;
    }
}

static void trace_entry(tracer *t, ap_nests *nests, uint32_t cycle, double budget)
{
    const ap_nest_loop *loop = &nests->loops[cycle];
    if (loop->passes <= AP_NO_FULL_PASS) {
        trace_first_test(t, nests, cycle);
        return;
    }
    double passes = fmax(fmin(round(loop->passes), floor(budget / fmax(loop->length, 1))), 1);
    if (t->pricing->is_brief && passes < round(loop->passes))
        passes = 1;
    /* The given trips may nearly all run in a part, which an early exit would skip. */
    bool ends_early = loop->source != AP_TRIPS_GIVEN || ap_rounds_of(nests, cycle) == 1;
    unsigned traced = 0;
    for (; traced < passes && t->insns.count < TRACE_LIMIT; traced++) {
        bool leaves = ends_early && traced + 1 >= passes;
        trace_pass(t, nests, cycle, budget / passes,
                   leaves ? choose(t, loop->as_member.ways) : AP_NONE, NULL);
    }
    t->left_out += (loop->passes - traced) * running_cost(t, loop);
}

static bool leads_to(const ap_member *member, uint32_t node)
{
    AP_EACH (way, member->ways)
        if (way->to == node && way->chance > 0)
            return true;
    return false;
}

static double share_of_budget(const ap_nests *nests, uint32_t cycle, double budget)
{
    double entries = 0;
    AP_EACH_CHILD (child, nests->forest, cycle)
        entries += nests->loops[child].as_member.frequency;
    return budget * fmin(1, 2 / fmax(entries, 1));
}

static double cost_of_member(tracer *t, ap_nests *nests, uint32_t cycle, uint32_t node)
{
    uint32_t child = ap_child_at(nests, cycle, node);
    if (child != AP_NONE)
        return nests->loops[child].passes * running_cost(t, &nests->loops[child]);
    const ap_cfg_node *own = &nests->forest->cfg->nodes[node];
    const ap_insn *insn = &nests->forest->cfg->listing->insns[own->first];
    double cycles = (double)own->count / AP_MAX(t->pricing->machine->core.dispatch_width, 1U);
    for (const ap_insn *end = insn + own->count; t->with_callees && insn < end; insn++)
        if (ap_is_call(nests, node, insn))
            cycles += ap_cost_call(t->pricing, nests, insn).running;
    return cycles;
}

/*
 * It leaves for the node `exit`, if it comes by a way there. `visited`, unless it is NULL, gains
 * the rough cost of each member on the way.
 */
static void trace_pass(tracer *t, ap_nests *nests, uint32_t cycle, double budget, uint32_t exit,
                       double *visited)
{
    const ap_cycle *own = &nests->forest->cycles[cycle];
    uint32_t node = own->header;
    budget = share_of_budget(nests, cycle, budget);
    for (size_t steps = 0; steps < own->members.count; steps++) {
        uint32_t child = ap_child_at(nests, cycle, node);
        const ap_member *member = ap_member_at(nests, cycle, node);
        uint32_t next = leads_to(member, exit) ? exit : choose(t, member->staying);
        if (visited)
            *visited += cost_of_member(t, nests, cycle, node);
        if (child == AP_NONE)
            trace_node(t, nests, node, next, budget);
        else
            trace_entry(t, nests, child, budget);
        if (next == AP_NONE || next == own->header || next == exit)
            return;
        node = next;
    }
}

/* The slowest carried chain, with the latency of each library call on it. */
static double chain_through_calls(tracer *t, ap_graph graph)
{
    double *latencies = AP_NEW(t->arena, double, graph.step_count);
    AP_EACH (call, t->table_calls)
        latencies[call->step] = call->latency;
    for (ap_edge *edge = graph.edges; edge < graph.edges + graph.edge_count; edge++)
        if (graph.nodes[edge->from].kind == AP_NODE_EXECUTE && edge->kind == AP_EDGE_DATA)
            edge->latency += (float)latencies[graph.nodes[edge->from].step];
    ap_recurrences chains = ap_find_recurrences(t->arena, &graph);
    return ap_recurrence_bound(&chains);
}

static const ap_prediction *predict_path(const tracer *t, const ap_nests *nests, uint32_t cycle,
                                         const ap_path *path)
{
    const ap_loop *emitted = nests->loops[cycle].emitted;
    ap_loop *loop = AP_NEW(t->arena, ap_loop, 1);
    *loop = emitted ? *emitted : (ap_loop){.isa = nests->forest->cfg->listing->isa};
    loop->paths = path;
    loop->total_paths = loop->path_count = 1;
    return ap_predict(t->arena, t->pricing->machine, &t->pricing->settings, loop);
}

static double chance_of_path(const ap_nests *nests, const ap_loop *loop, const ap_path *path,
                             bool *on_data)
{
    const uint32_t *node_of = nests->forest->cfg->node_of;
    double chance = 1;
    for (size_t b = 0; b < path->block_count; b++) {
        const ap_member *member = &nests->nodes[node_of[loop->blocks[path->blocks[b]].first]];
        *on_data |= member->on_data;
        AP_EACH (way, member->staying)
            if (way->to == node_of[loop->blocks[path->blocks[(b + 1) % path->block_count]].first])
                chance *= way->chance;
    }
    return chance;
}

/*
 * Data that a predictor can follow mostly comes in runs, within which no other path fills the gaps.
 * A compiler's guess says little of data, so without a profile each path counts the same.
 */
double ap_cycles_in_runs(ap_pricing *pricing, const ap_nests *nests, uint32_t cycle)
{
    tracer t = {.pricing = pricing, .arena = pricing->scratch};
    const ap_loop *loop = nests->loops[cycle].emitted;
    const double *known = nests->loops[cycle].path_cycles;
    double cycles = 0, weights = 0;
    for (size_t p = 0;
         loop && (known || loop->total_paths <= AP_PATH_LIMIT) && p < loop->path_count; p++) {
        bool on_data = false;
        double weight = chance_of_path(nests, loop, &loop->paths[p], &on_data);
        if (!(weight > 0 && (weight < 1 || known)))
            continue;
        if (!on_data && !known)
            return 0;
        if (on_data && !nests->loops[cycle].trusts_chances && !ap_has_profile(&nests->loops[cycle]))
            weight = 1;
        ap_arena_mark mark = ap_arena_here(t.arena);
        cycles +=
            weight * (known ? known[p] : predict_path(&t, nests, cycle, &loop->paths[p])->cycles);
        ap_arena_rewind(t.arena, mark);
        weights += weight;
    }
    return weights > 0 ? cycles / weights : 0;
}

static double cycles_of_trace(tracer *t, const ap_nests *nests, uint32_t cycle)
{
    ap_path path = {.insns = t->insns.items,
                    .taken = t->taken.items,
                    .count = t->insns.count,
                    .probability = 1};
    const ap_prediction *prediction = predict_path(t, nests, cycle, &path);
    if (prediction->status == AP_SKIPPED)
        return t->left_out + t->in_library +
               (double)path.count / AP_MAX(t->pricing->machine->core.dispatch_width, 1U);
    /* The caller's chains go on while a library function runs. */
    double busy = fmax(prediction->bounds.ports.cycles, prediction->bounds.frontend.cycles);
    double cycles = fmax(fmax(prediction->cycles, t->fetching), busy + t->in_library);
    return fmax(cycles + t->left_out,
                t->table_calls.count ? chain_through_calls(t, prediction->graph) : 0);
}

static bool has_choices(const ap_nests *nests, uint32_t cycle)
{
    const ap_integers *members = &nests->forest->cycles[cycle].members;
    for (size_t m = 0; m < members->count; m++) {
        const ap_member *member = ap_member_at(nests, cycle, members->items[m]);
        AP_EACH (way, member->staying)
            if (member->frequency > 0 && way->chance > 0 && way->chance < 1)
                return true;
    }
    return false;
}

double ap_simulate_pass(ap_pricing *pricing, ap_nests *nests, uint32_t cycle, bool with_callees)
{
    ap_arena_mark mark = ap_arena_here(pricing->scratch);
    tracer t = {.pricing = pricing,
                .arena = pricing->scratch,
                .with_callees = with_callees,
                .credit_numbers.arena = pricing->scratch};
    const ap_integers *members = &nests->forest->cycles[cycle].members;
    unsigned most = has_choices(nests, cycle) && !t.pricing->is_brief ? MOST_PASSES : 1, passes = 0;
    double visited = 0, expected = 0;
    while (passes < most &&
           (t.insns.count < BRANCHY_BUDGET || (passes % 2 && t.insns.count < TRACE_LIMIT / 2))) {
        trace_pass(&t, nests, cycle, INNER_BUDGET, AP_NONE, &visited);
        passes++;
    }
    for (size_t m = 0; m < members->count; m++) {
        double frequency = ap_member_at(nests, cycle, members->items[m])->frequency;
        expected +=
            frequency > 0 ? frequency * cost_of_member(&t, nests, cycle, members->items[m]) : 0;
    }
    double cycles = cycles_of_trace(&t, nests, cycle) / passes;
    ap_arena_rewind(pricing->scratch, mark);
    /* So few passes cannot hold every way in its right share. */
    double excess = visited / passes - expected;
    return excess > 0 ? cycles * expected / (visited / passes) : cycles - excess;
}

double ap_simulate_short_pass(ap_pricing *pricing, ap_nests *nests, uint32_t cycle)
{
    uint32_t end = nests->forest->cycles[cycle].end;
    double *passes = AP_NEW(pricing->arena, double, end - cycle);
    bool any = false;
    for (uint32_t c = cycle + 1; c < end; c++) {
        ap_nest_loop *loop = &nests->loops[c];
        passes[c - cycle] = loop->passes;
        if (loop->source == AP_TRIPS_GUESSED && loop->passes > 1) {
            loop->passes = 1;
            any = true;
        }
    }
    double cycles = any ? ap_simulate_pass(pricing, nests, cycle, true) : 0;
    for (uint32_t c = cycle + 1; c < end; c++)
        nests->loops[c].passes = passes[c - cycle];
    return cycles;
}
