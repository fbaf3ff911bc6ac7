/* Whether a loop's loads and branches decide its later addresses and tests. */
#include "analysis/nest/scev.h"

enum { ORIGIN_LIMIT = 48 };

/* The unknowns that a value is computed from, over any number of passes. */
typedef struct origins {
    const ap_unknown *items[ORIGIN_LIMIT];
    size_t count;
} origins;

/* A pointer that advances unevenly is still a stream, so the search ends there. */
static void add_origin(const ap_scev *values, uint32_t cycle, uint64_t number, origins *all)
{
    const ap_unknown *unknown = &values->unknowns.items[number];
    if (all->count == ORIGIN_LIMIT || unknown->kind == AP_DRIFT ||
        !ap_is_within(values->forest, unknown->cycle, cycle))
        return;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i] == unknown)
            return;
    all->items[all->count++] = unknown;
}

static origins origins_of(const ap_scev *values, const ap_linear *value, uint32_t cycle)
{
    origins all = {0};
    for (uint32_t i = 0; i < value->count; i++)
        add_origin(values, cycle, value->terms[i].unknown, &all);
    for (size_t next = 0; next < all.count; next++)
        AP_EACH (source, all.items[next]->sources)
            add_origin(values, cycle, *source, &all);
    return all;
}

static bool may_feed_back(const ap_scev *values, const ap_linear *value, uint32_t cycle)
{
    ap_variation variation = ap_variation_of(values, value, cycle);
    return (variation.irregular & variation.on_data) >> values->forest->cycles[cycle].depth & 1;
}

bool ap_follows_own_load(const ap_scev *values, const ap_linear *address, uint32_t cycle)
{
    if (!may_feed_back(values, address, cycle))
        return false;
    origins all = origins_of(values, address, cycle);
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i]->kind != AP_LOADED || !all.items[i]->input)
            continue;
        ap_linear from = ap_expand(values, all.items[i]->input, cycle);
        if (ap_have_same_terms(&from, address))
            return true;
    }
    return false;
}

static bool is_chosen_by(const ap_unknown *unknown, const ap_test *test)
{
    return unknown->chosen_by[0] == test->difference || unknown->chosen_by[1] == test->difference;
}

static bool is_ordered(const ap_test *test)
{
    return !(test->taken_if & AP_IF_LESS) != !(test->taken_if & AP_IF_GREATER);
}

static bool is_loaded_as_decided(const ap_scev *values, uint64_t number, const ap_test *test,
                                 uint32_t cycle)
{
    const ap_unknown *loaded = &values->unknowns.items[number];
    if (loaded->kind != AP_LOADED || !loaded->input)
        return false;
    ap_linear address = ap_expand(values, loaded->input, cycle);
    origins all = origins_of(values, &address, cycle);
    for (size_t i = 0; i < all.count; i++)
        if (is_chosen_by(all.items[i], test))
            return true;
    return false;
}

bool ap_is_step_of_search(const ap_scev *values, const ap_test *test, uint32_t cycle,
                          bool compares_floats)
{
    const ap_linear *difference = test->difference;
    if (!is_ordered(test) || !may_feed_back(values, difference, cycle))
        return false;
    for (uint32_t i = 0; i < difference->count; i++) {
        uint64_t term = difference->terms[i].unknown;
        if (difference->count > 1 && is_loaded_as_decided(values, term, test, cycle))
            return true;
        AP_EACH (operand, values->unknowns.items[term].sources)
            if (compares_floats && is_loaded_as_decided(values, *operand, test, cycle))
                return true;
    }
    return false;
}

static bool is_just(const ap_linear *value, uint64_t unknown)
{
    return value->count == 1 && value->terms->unknown == unknown && value->terms->factor == 1 &&
           !value->constant;
}

static bool chooses_between(const ap_unknown *unknown, const ap_test *test, uint64_t one,
                            uint64_t other)
{
    const ap_linear *const *choices = unknown->choices;
    return is_chosen_by(unknown, test) &&
           ((is_just(choices[0], one) && is_just(choices[1], other)) ||
            (is_just(choices[1], one) && is_just(choices[0], other)));
}

/* The record is carried in a register, or lies in a fixed place. */
static bool is_replaced_by(const ap_scev *values, const ap_test *test, uint32_t cycle,
                           uint64_t record, uint64_t rival)
{
    const ap_unknown *best = &values->unknowns.items[record];
    if (best->kind == AP_LOADED && chooses_between(best, test, record, rival)) {
        ap_linear place = ap_expand(values, best->input, cycle);
        uint32_t depth = values->forest->cycles[cycle].depth;
        return !(ap_variation_of(values, &place, cycle).varies >> depth & 1);
    }
    AP_EACH (source, best->sources)
        if (best->kind == AP_CARRIED &&
            chooses_between(&values->unknowns.items[*source], test, record, rival))
            return true;
    return false;
}

bool ap_keeps_record(const ap_scev *values, const ap_test *test, uint32_t cycle,
                     bool compares_floats)
{
    const ap_linear *difference = test->difference;
    if (!is_ordered(test) || difference->count != 2U - compares_floats)
        return false;
    uint64_t first = difference->terms[0].unknown;
    if (!compares_floats)
        return is_replaced_by(values, test, cycle, first, difference->terms[1].unknown) ||
               is_replaced_by(values, test, cycle, difference->terms[1].unknown, first);
    const ap_integers *operands = &values->unknowns.items[first].sources;
    AP_EACH (one, *operands)
        AP_EACH (other, *operands)
            if (is_replaced_by(values, test, cycle, *one, *other))
                return true;
    return false;
}
