/* Carried chains and the critical path against a listing of all cycles and paths. */
#include "analysis/critical_path.h"
#include "analysis/recurrence.h"
#include "random_graph.h"
#include "test.h"

enum { ROUNDS = 3000, MOST_NODES = 9 };

typedef struct walk {
    uint32_t node, visited, distance;
    double latency;
} walk;

/* The highest ratio of the simple cycles through `start`, or -1; and the longest path to it. */
static double slowest_through(const ap_graph *graph, uint32_t start, double *longest_path)
{
    walk stack[MOST_NODES * 4] = {{.node = start}};
    double slowest = -1;
    for (size_t depth = 1; depth;) {
        walk here = stack[--depth];
        if (!here.distance)
            *longest_path = AP_MAX(*longest_path, here.latency + graph->nodes[start].latency);
        const ap_node *node = &graph->nodes[here.node];
        for (uint32_t e = node->first_edge; e < node->first_edge + node->edge_count; e++) {
            const ap_edge *edge = &graph->edges[e];
            walk next = {edge->from, here.visited | 1U << edge->from,
                         here.distance + edge->distance, here.latency + edge->latency};
            if (edge->from == start)
                slowest = AP_MAX(slowest, next.latency / next.distance);
            else if (next.visited != here.visited)
                stack[depth++] = next;
        }
    }
    return slowest;
}

static void check_is_a_cycle(const ap_graph *graph, const ap_recurrence *cycle)
{
    double latency = 0;
    uint32_t distance = 0;
    for (size_t i = 0; i < cycle->edge_count; i++) {
        const ap_edge *edge = &graph->edges[cycle->edges[i]];
        CHECK_EQUAL(edge->to, graph->edges[cycle->edges[(i + 1) % cycle->edge_count]].from);
        latency += edge->latency;
        distance += edge->distance;
    }
    CHECK_EQUAL(cycle->distance, distance);
    CHECK_NEAR(cycle->cycles * distance, latency, 1e-6);
}

TEST(each_component_has_its_slowest_cycle)
{
    for (int round = 0; round < ROUNDS; round++) {
        test_context("round %d", round);
        ap_graph graph = random_graph(arena, MOST_NODES);
        ap_recurrences found = ap_find_recurrences(arena, &graph);
        double slowest[MOST_NODES] = {0}, longest_path = 0;
        for (uint32_t node = 0; node < graph.node_count; node++) {
            double own = slowest_through(&graph, node, &longest_path);
            CHECK_EQUAL(found.carried[node], own >= 0);
            if (own < 0)
                continue;
            CHECK(found.component[node] < found.count);
            slowest[found.component[node]] = AP_MAX(slowest[found.component[node]], own);
        }
        for (size_t i = 0; i < found.count; i++) {
            CHECK_NEAR(found.items[i].cycles, slowest[i], 1e-6);
            CHECK(i == 0 || found.items[i].cycles <= found.items[i - 1].cycles);
            check_is_a_cycle(&graph, &found.items[i]);
        }
        CHECK_NEAR(ap_find_critical_path(arena, &graph).cycles, longest_path, 1e-6);
    }
}
