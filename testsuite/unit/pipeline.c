/* The simulation against the bounds, and against the rules of a pipeline. */
#include "analysis/pipeline/memo.h"
#include "analysis/pipeline/pipeline.h"
#include "analysis/ports.h"
#include "analysis/recurrence.h"
#include "predict_text.h"
#include "random_graph.h"
#include "test.h"

enum { ROUNDS = 300, MOST_NODES = 12, PASSES = 400, MOST_UOPS_OF_A_STEP = 4 };

static double largest_bound(ap_arena *arena, const ap_graph *graph, const ap_frontend *frontend)
{
    ap_recurrences recurrences = ap_find_recurrences(arena, graph);
    double bound = ap_port_bound(arena, graph).cycles;
    bound = AP_MAX(bound, (double)graph->step_count / graph->core.dispatch_width);
    bound = AP_MAX(bound, frontend->delivery);
    return recurrences.count ? AP_MAX(bound, recurrences.items[0].cycles) : bound;
}

TEST(never_beats_the_bounds)
{
    for (int round = 0; round < ROUNDS; round++) {
        test_context("round %d", round);
        ap_graph graph = random_graph(arena, MOST_NODES);
        ap_frontend frontend = {.delivery = test_random_below(12) / 2.0};
        ap_trace trace = ap_trace_passes(arena, &graph, &frontend, PASSES);
        /* The first passes of a chain that spans several have nothing to wait for. */
        CHECK(trace.cycles >= (PASSES - 20) * largest_bound(arena, &graph, &frontend));
        ap_arena_free(arena);
    }
}

TEST(steady_state_agrees_with_a_long_run)
{
    double error = 0;
    for (int round = 0; round < ROUNDS; round++) {
        ap_graph graph = random_graph(arena, MOST_NODES);
        ap_frontend frontend = {0};
        ap_trace trace = ap_trace_passes(arena, &graph, &frontend, PASSES);
        double bound = largest_bound(arena, &graph, &frontend);
        double ratio =
            ap_steady_state(arena, &graph, &frontend, bound, AP_FULL_RUN) * PASSES / trace.cycles;
        error += ratio > 1 ? ratio - 1 : 1 - ratio;
        ap_arena_free(arena);
    }
    CHECK_NEAR(error / ROUNDS, 0, 0.02);
}

static void change_one_figure(ap_arena *arena, ap_graph *graph, ap_frontend *frontend)
{
    ap_node *node = &graph->nodes[test_random_below((uint32_t)graph->node_count)];
    ap_edge *edge = &graph->edges[test_random_below((uint32_t)graph->edge_count + 1) / 2];
    ap_port_use *uses = ap_duplicate(arena, node->uses, 1, sizeof *uses);
    switch (test_random_below(9)) {
    case 0: node->latency += 5; break;
    case 1: edge->latency += 1; break;
    case 2: edge->distance += 1; break;
    case 3: graph->steps[node->step].slots += 1; break;
    case 4: graph->core.dispatch_width += 1; break;
    case 5: graph->core.binds_ports_early ^= 1; break;
    case 6: frontend->delivery += 1; break;
    case 7: graph->machine = random_graph(arena, 1).machine; break;
    default:
        uses->ports = 1U << test_random_below(RANDOM_PORTS);
        node->uses = uses;
        node->use_count = 1;
    }
}

TEST(a_memo_tells_apart_loops_that_differ_in_one_figure)
{
    for (int round = 0; round < ROUNDS; round++) {
        ap_graph graph = random_graph(arena, MOST_NODES);
        ap_run_memo *memo = AP_NEW(arena, ap_run_memo, 1);
        ap_frontend frontend = {0};
        for (int change = 0; change < 4; change++) {
            test_context("round %d, change %d", round, change);
            graph.settings.memo = NULL;
            double expected = ap_steady_state(arena, &graph, &frontend, 0, AP_FULL_RUN);
            graph.settings.memo = memo;
            CHECK(ap_steady_state(arena, &graph, &frontend, 0, AP_FULL_RUN) == expected);
            change_one_figure(arena, &graph, &frontend);
        }
        ap_arena_free(arena);
    }
}

TEST(loops_that_differ_only_in_registers_and_offsets_are_simulated_once)
{
    ap_settings settings = {.memo = AP_NEW(arena, ap_run_memo, 1)};
    predict_text(arena, "skylake", "a: add 8(%rdi), %rax\nadd $8, %rdi\ndec %rcx\njne a\n", NULL,
                 &settings);
    for (size_t i = 0; i < AP_MEMO_SIZE; i++)
        settings.memo->runs[i].cycles = 77;
    const char *other = "a: add 16(%rsi), %rbx\nadd $8, %rsi\ndec %rdx\njne a\n";
    CHECK_NEAR(predict_text(arena, "skylake", other, NULL, &settings)->cycles, 77, 0);
}

static void check_stages(const ap_graph *graph, const ap_trace *trace)
{
    for (size_t i = 0; i < trace->pass_count * graph->step_count; i++) {
        const ap_instance *own = &trace->instances[i];
        CHECK(own->dispatched <= own->ready && own->ready <= own->issued);
        CHECK(own->issued <= own->executed && own->executed < own->retired);
        CHECK(i == 0 || own[-1].retired <= own->retired);
        if (i >= graph->core.reorder_buffer)
            CHECK((own - graph->core.reorder_buffer)->retired < own->dispatched);
        if (i >= graph->core.dispatch_width && !graph->core.in_order)
            CHECK((own - graph->core.dispatch_width)->dispatched <= own->dispatched);
    }
}

static void check_ports(ap_arena *arena, const ap_graph *graph, const ap_trace *trace)
{
    ap_ports *taken = AP_NEW(arena, ap_ports, trace->cycles);
    uint32_t *waiting = AP_NEW(arena, uint32_t, trace->cycles);
    const ap_scheduler *scheduler = graph->machine->schedulers;
    for (const ap_issued_uop *uop = trace->uops; uop < trace->uops + trace->uop_count; uop++) {
        CHECK(!(taken[uop->issued] >> uop->port & 1));
        taken[uop->issued] |= 1U << uop->port;
        if (graph->core.in_order || !graph->core.binds_ports_early ||
            !(scheduler->ports >> uop->port & 1))
            continue;
        for (uint32_t cycle = uop->dispatched; cycle < uop->issued; cycle++)
            CHECK(++waiting[cycle] < scheduler->size + MOST_UOPS_OF_A_STEP);
    }
}

TEST(keeps_order_and_capacity)
{
    for (int round = 0; round < ROUNDS; round++) {
        test_context("round %d", round);
        ap_graph graph = random_graph(arena, MOST_NODES);
        ap_trace trace = ap_trace_passes(arena, &graph, &(ap_frontend){0}, 40);
        check_stages(&graph, &trace);
        check_ports(arena, &graph, &trace);
        ap_arena_free(arena);
    }
}
