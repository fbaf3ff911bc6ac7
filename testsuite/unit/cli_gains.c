/* The gain between two forms of a nest, where the model has counted their loops differently. */
#include "project/advice/gains.h"
#include "test.h"

/* A loop's line, its trips, and its own cycles. Each lies in the one before; GCC knows few trips.
 */
typedef struct level {
    uint32_t line;
    double trips, cycles;
} level;

enum { DEPTH = 3 };

static cli_nest_instances nest_of(ap_arena *arena, const level *levels)
{
    cli_nest_instances all = {0};
    cli_nest_instance *nest = AP_ADD(arena, all);
    *nest = (cli_nest_instance){"f", .entries = 1, .outermost_loops = 1, .has_outermost = true};
    double iterations = 1;
    for (size_t i = 0; i < DEPTH && levels[i].line; i++) {
        iterations *= levels[i].trips;
        cli_times own = {iterations * levels[i].cycles, iterations * levels[i].cycles, 0};
        *AP_ADD(arena, nest->loops) = (cli_loop_work){
            .line = levels[i].line,
            .iterations = iterations,
            .trips = levels[i].trips,
            .is_leaf = i + 1 == DEPTH || !levels[i + 1].line,
            .line_around = i ? levels[i - 1].line : 0,
        };
        nest->open_trips += levels[i].trips > 16;
        AP_EACH (loop, nest->loops)
            cli_add_times(&loop->times, own, 1);
        cli_add_times(&nest->times, own, 1);
        nest->leaf_cycles = own.cycles;
    }
    return all;
}

static const struct {
    const char *name;
    level before[DEPTH], after[DEPTH];
    double gain;
} rows[] = {
    {"the same counts", {{1, 100, 0}, {2, 100, 4}}, {{1, 100, 0}, {2, 100, 1}}, 4},
    {"fewer trips are no gain", {{1, 100, 0}, {2, 100, 4}}, {{1, 20, 0}, {2, 100, 2}}, 2},
    {"nor in a loop that has moved to a line of its body",
     {{1, 100, 0}, {2, 200, 4}},
     {{1, 100, 0}, {9, 100, 4}},
     1},
    {"nor where a level is gone",
     {{1, 100, 0}, {2, 14, 0}, {3, 18, 4}},
     {{1, 20, 0}, {3, 18, 2}},
     2},
    {"nor where the innermost loop is unrolled",
     {{1, 100, 0}, {2, 50, 0}, {3, 3, 4}},
     {{1, 20, 0}, {2, 50, 6}},
     2},
    {"a loop of many trips cannot vanish", {{1, 100, 0}, {2, 200, 4}}, {{1, 100, 5}}, 0},
    {"nor can two change places unasked", {{1, 14, 0}, {2, 18, 4}}, {{2, 18, 0}, {1, 1, 4}}, 0},
};

TEST(two_forms_of_a_nest_are_compared_at_the_same_work)
{
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        cli_nest_instances before = nest_of(arena, rows[i].before),
                           after = nest_of(arena, rows[i].after);
        test_context("%s", rows[i].name);
        CHECK_NEAR(cli_gain_between(arena, &before, &after).factor, rows[i].gain, 0.01);
    }
}

/* The inner loop gets four times as fast, and has that share of the nest's samples. */
static double sampled_gain(ap_arena *arena, double share, double cycles_around)
{
    cli_nest_instances before = nest_of(arena, (level[DEPTH]){{1, 100, 0}, {2, 20, 4}});
    cli_nest_instances after = nest_of(arena, (level[DEPTH]){{1, 100, cycles_around}, {2, 20, 1}});
    before.items->share = 1;
    AP_EACH (loop, before.items->loops) {
        loop->is_timed_whole = loop->line == 2;
        loop->whole_share = loop->is_timed_whole ? share : 1;
    }
    return cli_gain_between(arena, &before, &after).factor;
}

TEST(time_outside_the_inner_loop_lowers_a_gain_and_never_raises_it)
{
    CHECK_NEAR(sampled_gain(arena, 1, 0), 4, 0.01);
    CHECK_NEAR(sampled_gain(arena, 0.5, 0), 1.6, 0.01);
    CHECK_NEAR(sampled_gain(arena, 0.5, 60), 1, 0.01);
}
