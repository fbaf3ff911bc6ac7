/* The nests of a baseline's functions. */
#ifndef AP_CLI_PROJECT_GATE_TREES_H
#define AP_CLI_PROJECT_GATE_TREES_H

#include "project/gate/baseline.h"
#include "project/gate/loop_header.h"

typedef struct cli_node cli_node;
typedef AP_LIST(cli_node *) cli_nodes;

struct cli_node {
    const cli_tracked_loop *loop;
    const cli_copy *copy;
    const cli_work *work;
    cli_loop_header header;
    uint32_t identity; /* the same for a loop before and now; AP_NONE where only one side has it */
    cli_nodes inner;
};

typedef struct cli_function {
    const cli_copy *name; /* has its symbol, unit and CPU */
    cli_nodes nests;
    bool is_whole; /* none of its loops was deleted from the baseline */
} cli_function;

typedef AP_LIST(cli_function) cli_functions;

/* `identities` has one for each of the baseline's loops. Copies without work are left out. */
cli_functions cli_functions_of(ap_arena *arena, const cli_baseline *baseline,
                               const uint32_t *identities);

/* Its iterations in one iteration of the loop around it. */
static inline double cli_runs(const cli_node *node)
{
    return node->work->entries * node->work->trips;
}

/* The innermost loop that takes most of a node's time. */
typedef struct cli_leaf_runs {
    const cli_node *node;
    double runs; /* its iterations in one of the node's */
} cli_leaf_runs;

cli_leaf_runs cli_main_leaf(const cli_node *node);

/* Whether it is that loop, or has it inside. */
bool cli_holds_loop(const cli_node *node, uint32_t identity);

/* Their share of a profiled run, with all in them. */
double cli_time_in(cli_nodes nodes);

/* The nodes, each followed by all in it. */
cli_nodes cli_all_nodes(ap_arena *arena, cli_nodes nodes);

#endif
