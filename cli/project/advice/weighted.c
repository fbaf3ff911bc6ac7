#include "project/advice/weighted.h"

#include <math.h>

/* The share of a nest's time that may lie in loops which the other form lacks. */
static const double MOST_UNMATCHED = 0.1;

/* The share that the model may put in other loops than the samples do. */
static const double MOST_MISPLACED = 0.2;

/* From this gain on, a loop counts as faster. */
static const double SPED = 1.1;

/* Of the loop's twins, without the other loop on its line. Its cycles are NAN where it has none. */
static cli_loop_work iteration_of(const cli_nest_instance *instance, const cli_loop_work *of)
{
    cli_loop_work sum = {0};
    AP_EACH (loop, instance->loops) {
        if (!cli_are_twins(loop, of) ||
            (loop->line == loop->line_around) != (of->line == of->line_around))
            continue;
        sum.iterations += loop->iterations;
        sum.entering += loop->entering;
        cli_add_times(&sum.times, loop->times, 1);
    }
    cli_loop_work each = {.iterations = 1, .entering = sum.entering / sum.iterations};
    cli_add_times(&each.times, sum.times, 1 / sum.iterations);
    return each;
}

bool cli_weigh_by_samples(const cli_nest_instance *before, const cli_nest_instance *after,
                          cli_weighted *weighted)
{
    double unchanged = 1, unmatched = 0, misplaced = 0, modelled_outside = 1;
    *weighted = (cli_weighted){0};
    if (!(before->share > 0))
        return false;
    AP_EACH (loop, before->loops) {
        if (!loop->is_timed_whole)
            continue;
        double share = loop->whole_share / before->share;
        double modelled = loop->times.cycles / before->times.cycles;
        misplaced += fabs(share - modelled) / 2;
        modelled_outside -= modelled;
        cli_loop_work old = iteration_of(before, loop), new = iteration_of(after, loop);
        if (!isnormal(new.times.cycles / old.times.cycles)) {
            unmatched += share;
            continue;
        }
        /* A vector loop takes longer to enter and to leave. */
        double dearer = fmax(new.entering - old.entering, 0), scale = share / old.times.cycles;
        cli_add_times(&new.times, (cli_times){dearer, dearer, 0}, 1);
        cli_add_times(&weighted->before, old.times, scale);
        cli_add_times(&weighted->after, new.times, scale);
        unchanged -= share;
        if (old.times.cycles >= SPED * new.times.cycles) {
            weighted->sped_before += share;
            weighted->sped_by_model += modelled;
            weighted->sped_after += scale * new.times.cycles;
        }
    }
    cli_add_times(&weighted->before, (cli_times){unchanged, unchanged, 0}, 1);
    cli_add_times(&weighted->after, (cli_times){unchanged, unchanged, 0}, 1);
    misplaced += fabs(unchanged - unmatched - modelled_outside) / 2;
    weighted->differs_from_model = misplaced > MOST_MISPLACED;
    return unmatched <= MOST_UNMATCHED;
}
