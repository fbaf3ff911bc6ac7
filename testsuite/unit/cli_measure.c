/* What measure makes of given timings. */
#include "host/measure/samples.h"
#include "test.h"

enum { WIDTH = 6, OVERHEAD = 80 };

static samples *no_samples(ap_arena *arena)
{
    samples *made = AP_NEW(arena, samples, 1);
    for (size_t point = 0; point < TRIP_POINTS; point++)
        made->passes[point] = 100.0 * (double)(point + 2);
    return made;
}

/* Returns how many of them look undisturbed. */
static size_t add_samples(samples *samples, size_t count, float width, double cycles)
{
    sample added = {.width = width, .steady_clock = true};
    size_t undisturbed = 0;
    for (size_t point = 0; point < TRIP_POINTS; point++)
        added.cycles[point] = OVERHEAD + cycles * samples->passes[point];
    while (count--)
        undisturbed += add_sample(samples, added, WIDTH) == SAMPLE_UNDISTURBED;
    return undisturbed;
}

static measurement summary(ap_arena *arena, const samples *samples, unsigned width)
{
    measurement result = {0};
    summarize_samples(arena, samples, width, &result);
    return result;
}

TEST(the_slope_of_undisturbed_samples_is_the_figure)
{
    samples *taken = no_samples(arena);
    add_samples(taken, 200, 3, 4);
    add_samples(taken, 20, WIDTH, 2);
    for (unsigned width = 0; width <= WIDTH; width += WIDTH) {
        measurement result = summary(arena, taken, width);
        CHECK_NEAR(result.cycles, 2, 1e-4);
        CHECK_EQUAL(result.undisturbed, 20);
        CHECK_STRING(result.instability, NULL);
    }
}

TEST(a_core_that_is_always_shared_is_unstable)
{
    samples *taken = no_samples(arena);
    add_samples(taken, 200, 3, 4);
    CHECK_CONTAINS(summary(arena, taken, WIDTH).instability, "shared");
}

TEST(samples_count_at_once_on_a_core_that_takes_fewer_nops_than_its_width)
{
    samples *taken = no_samples(arena);
    CHECK_EQUAL(add_samples(taken, 5, 0.5F * WIDTH, 4), 0);
    CHECK_EQUAL(add_samples(taken, 20, 0.88F * WIDTH, 2), 20);
    CHECK_EQUAL(summary(arena, taken, WIDTH).undisturbed, 20);
}

TEST(a_throttled_core_spoils_only_the_samples_of_short_loops)
{
    samples *taken = no_samples(arena);
    sample throttled = {.width = WIDTH, .steady_clock = true, .trip = 1.8F, .tight_trip = 2};
    for (size_t point = 0; point < TRIP_POINTS; point++)
        throttled.cycles[point] = OVERHEAD + throttled.trip * taken->passes[point];
    for (int i = 0; i < 100; i++)
        CHECK_EQUAL(add_sample(taken, throttled, WIDTH), SAMPLE_THROTTLED);
    CHECK_CONTAINS(summary(arena, taken, WIDTH).instability, "throttled");
    add_samples(taken, 20, WIDTH, 1);
    CHECK_NEAR(summary(arena, taken, WIDTH).cycles, 1, 1e-4);
    throttled.trip = 12;
    CHECK_EQUAL(add_sample(taken, throttled, WIDTH), SAMPLE_UNDISTURBED);
}

TEST(a_stray_sample_does_not_make_the_figure)
{
    samples *taken = no_samples(arena);
    add_samples(taken, 200, 3, 4);
    add_samples(taken, 1, WIDTH, 1);
    CHECK_NEAR(summary(arena, taken, WIDTH).cycles, 4, 1e-4);
}

TEST(two_speeds_are_unstable)
{
    samples *taken = no_samples(arena);
    add_samples(taken, 40, WIDTH, 1);
    add_samples(taken, 60, WIDTH, 1.5);
    CHECK_CONTAINS(summary(arena, taken, WIDTH).instability, "disagree");
}

TEST(a_bent_line_is_unstable)
{
    samples *taken = no_samples(arena);
    add_samples(taken, 50, WIDTH, 1);
    for (size_t i = 0; i < taken->count; i++)
        taken->items[i].cycles[TRIP_POINTS - 1] += 20;
    CHECK_CONTAINS(summary(arena, taken, WIDTH).instability, "proportional");
}
