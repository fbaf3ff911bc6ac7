#include "result/result.h"

#include "result/rank.h"
#include "support/file.h"
#include "support/version.h"

ap_result ap_empty_result(void)
{
    return (ap_result){
        .format = AP_REPORT_FORMAT, .version = AP_VERSION, .model_version = AP_MODEL_VERSION};
}

const ap_loop_hints *ap_hints_of(const ap_loop_result *loop)
{
    static const ap_loop_hints none;
    return loop->source ? loop->source : &none;
}

double ap_loop_cost(const ap_loop_result *loop)
{
    return loop->status == AP_SKIPPED ? 0 : loop->cycles / AP_MAX(loop->source_iterations, 1);
}

/* Measured time, counted time, what is known, and then the slowest. */
static ap_rank standing_of(const ap_loop_result *copy)
{
    const ap_loop_hints *hints = ap_hints_of(copy);
    bool predicted = copy->status != AP_SKIPPED;
    return (ap_rank){{
        copy->in_project.time_share,
        predicted,
        predicted ? hints->profile_count * copy->cycles : 0,
        copy->source_iterations != 0,
        -(double)hints->role,
        !hints->cold,
        copy->status == AP_OK,
        ap_loop_cost(copy),
    }};
}

bool ap_speaks_before(const ap_loop_result *copy, const ap_loop_result *other)
{
    return ap_outranks(standing_of(copy), standing_of(other));
}

const ap_source_loop_result *ap_source_loop_of(const ap_source_loops *all, size_t loop)
{
    for (size_t i = all->count; i-- > 0;)
        AP_EACH (copy, all->items[i].copies)
            if (*copy == loop)
                return &all->items[i];
    return NULL;
}

const char *ap_name_line(ap_arena *arena, ap_position at, const char *home)
{
    return at.file && (!home || strcmp(at.file, home) != 0)
               ? ap_format(arena, "%s:%u", ap_base_name(at.file), at.line)
               : ap_format(arena, "line %u", at.line);
}

const char *ap_describe_accuracy(ap_arena *arena, const ap_loop_result *loop)
{
    const ap_accuracy *accuracy = loop->accuracy;
    if (!accuracy)
        return ap_format(arena, "No error is known for %s on loops that it was not fitted to.",
                         loop->cpu);
    return ap_format(arena, "The mean error for %s is %.1f%% on %u %s that it was not fitted to.",
                     loop->cpu, 100 * accuracy->error, accuracy->loops,
                     accuracy->set ? accuracy->set : "loops");
}
