#include "project/gate/steps.h"

#include <math.h>
#include <string.h>

static const cli_walk *walk_of(const cli_node *node, const char *array)
{
    AP_EACH (walk, node->work->walks)
        if (*array && strcmp(walk->array, array) == 0)
            return walk;
    return NULL;
}

/* What lies between the elements that it touches is not its work, unless inner loops touch that. */
static double consumed(const cli_walk *walk, bool in_nest)
{
    return in_nest && !isnan(walk->step) ? walk->step : fmin(walk->step, walk->bytes);
}

static double least_consumed(const cli_node *node, bool in_nest)
{
    double least = 0;
    AP_EACH (walk, node->work->walks)
        if (!least || consumed(walk, in_nest) < least)
            least = consumed(walk, in_nest);
    return least;
}

double cli_bytes_consumed(const cli_node *node)
{
    return least_consumed(node, node->inner.count);
}

/* Arrays may disagree, as where one changed its type. The least change is then the likeliest. */
double cli_byte_ratio(const cli_node *a, const cli_node *b)
{
    bool in_nest = a->inner.count || b->inner.count;
    double best = 0;
    AP_EACH (walk, a->work->walks)
        AP_EACH (other, b->work->walks) {
            double ratio = consumed(other, in_nest) / consumed(walk, in_nest);
            bool is_same = *walk->array && strcmp(walk->array, other->array) == 0;
            if (is_same && (!best || fabs(log(ratio)) < fabs(log(best))))
                best = ratio;
        }
    if (best)
        return best;
    double first = least_consumed(a, in_nest), second = least_consumed(b, in_nest);
    return first > 0 && second > 0 ? second / first : 1;
}

static bool steps_agree(const cli_node *a, const cli_node *b, double ratio)
{
    AP_EACH (walk, a->work->walks)
        AP_EACH (other, b->work->walks)
            if (fabs(other->step - ratio * walk->step) < 0.01)
                return true;
    return !a->work->walks.count || !b->work->walks.count;
}

double cli_step_ratio(const cli_node *a, const cli_node *b)
{
    /* A counter that is a pointer moves by the size of its type. */
    if (walk_of(a, a->header.counter) || walk_of(b, b->header.counter))
        return cli_byte_ratio(a, b);
    if (cli_count_alike(&a->header, &b->header))
        return 1;
    double by_counters = fabs(b->header.step / a->header.step);
    if (by_counters > 0 && by_counters != 1 && steps_agree(a, b, by_counters))
        return by_counters;
    return cli_byte_ratio(a, b);
}

static bool walks_array(const cli_node *node, const char *array)
{
    AP_EACH (inner, node->inner)
        if (walks_array(*inner, array))
            return true;
    return walk_of(node, array);
}

bool cli_share_array(const cli_node *a, const cli_node *b)
{
    AP_EACH (walk, a->work->walks)
        if (walks_array(b, walk->array))
            return true;
    AP_EACH (inner, a->inner)
        if (cli_share_array(*inner, b))
            return true;
    return false;
}

static bool has_unnamed_walk(const cli_node *node)
{
    AP_EACH (inner, node->inner)
        if (has_unnamed_walk(*inner))
            return true;
    AP_EACH (walk, node->work->walks)
        if (!*walk->array)
            return true;
    return false;
}

bool cli_may_share_array(const cli_node *a, const cli_node *b)
{
    return cli_share_array(a, b) || has_unnamed_walk(a) || has_unnamed_walk(b) ||
           !cli_share_array(a, a) || !cli_share_array(b, b);
}

bool cli_may_be_same_walk(const cli_walk *a, const cli_walk *b)
{
    return !*a->array || !*b->array || strcmp(a->array, b->array) == 0;
}

bool cli_is_strided(const cli_walk *walk)
{
    enum { LINE_BYTES = 64 };
    return isnan(walk->step) || (walk->step >= LINE_BYTES && walk->step >= 4 * walk->bytes);
}

bool cli_shares_range(const cli_node *first, const cli_node *next)
{
    bool are_neighbours = strcmp(first->loop->function, next->loop->function) == 0;
    if (are_neighbours && cli_may_continue(&first->header, &next->header))
        return true;
    if (cli_have_same_bound(&first->header, &next->header) || next->inner.count ||
        !(are_neighbours ? cli_may_share_array(first, next) : cli_share_array(first, next)))
        return false;
    /* In assembly, or from a helper, either may come first. */
    double ratio = cli_byte_ratio(first, next);
    return ratio <= 0.5 ||
           (ratio >= 2 && (!first->header.known || !are_neighbours) && !first->inner.count);
}
