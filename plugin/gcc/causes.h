/* Looks at each innermost loop once, before GCC's loop passes, for what will make it slow. */
#ifndef AP_PLUGIN_GCC_CAUSES_H
#define AP_PLUGIN_GCC_CAUSES_H

#include "gcc/cycles.h"
#include "gcc/ledger.h"

/* Needs GCC's loops in their normal form. It leaves GCC's knowledge of them as it was. */
void find_causes();
void forget_causes();

/* NULL where the loop was neither an innermost one, nor held just one such. */
ap_loop_causes *causes_of(const loop_family *family);

/* One loop's search, for the files that take part in it. */
struct cause_search {
    class loop *loop;
    const char *file;
    ap_loop_causes *causes;
    double most_trips; /* that its arrays have room for */

    /* The result is only good until the next call. */
    ap_cause *add(ap_cause_kind kind, const gimple *statement, const char *subject = nullptr,
                  const char *other = nullptr);

    /* 0 unless it is in the loop's file. */
    uint32_t line_of(location_t location) const;

    bool is_conditional(const gimple *statement) const;
};

/* As a declaration spells it, or NULL. */
const char *name_of_type(tree type);

/* False for a part of a complex number or a vector, whose name is that of the whole. */
bool is_named_whole(tree reference);

/* The last value that does not fit decides "char most = x > most ? x : most". */
bool narrows_its_extreme(const value_cycle &cycle);

void find_memory_causes(cause_search *search);
void find_arithmetic_causes(cause_search *search);

#endif
