/* Which source loop one of GCC's loops is. */
#ifndef AP_PLUGIN_GCC_FAMILIES_H
#define AP_PLUGIN_GCC_FAMILIES_H

#include "gcc/places.h"

/* The location that stands for a loop: an exit test, or for want of one another statement. */
struct loop_anchor {
    location_t location;
    location_t place;                       /* in the function that holds the loop statement */
    const struct loop_statement *statement; /* the front end's, or NULL */
    unsigned level; /* how many loops within it have the same statement, or the same location */

    /* Takes the location if it lies further out than the present one. */
    void offer(location_t other);
    bool is_same_loop(const loop_anchor &other) const;
    /* That of the loop statement around its own, or itself where there is none. */
    loop_anchor around() const;
};

struct vector_factor {
    unsigned iterations; /* 0: not vectorised */
    bool scalable;       /* `iterations` is for the shortest vectors that the target allows */
};

/* A source loop in one inlined call, with all its copies. */
struct loop_family {
    loop_anchor anchor;
    loop_place place;
    ap_strides strides;     /* for an iteration */
    uint32_t passed_trips;  /* see passed_trips.h; or 0 */
    bool was_outer;         /* it held a loop when it was first seen */
    bool takes_simd_pragma; /* it is a `for`, and has none yet */
    bool is_housekeeping;   /* OpenMP made it, to set up or combine a reduction */
    bool is_retry;          /* the compiler made it, for an atomic operation */
    bool is_nameless;       /* its place is that of a loop within it */
    bool named, unrolled;
    bool holds_loops;                          /* some main copy is emitted with a loop in it */
    vector_factor vectors;                     /* of its main body */
    const struct carried_variable *only_float; /* its one floating-point variable, or NULL */
};

/* One of GCC's loops, while it is looked at. */
struct loop_sighting {
    bool is_new;
    loop_family *family; /* NULL where it has no place in the source */
    unsigned exit_count;
    bool has_vectors;

    loop_anchor by_exits, by_statements;
    loop_family *family_of_body;
    bool outer_goes_on; /* after the exit that stands for it */
    bool is_true_nest;  /* that holds for a loop in it, which it cannot be told from */
    bool over_lanes, swaps_atomically, has_users_code;
    tree body; /* the lambda or functor that it was handed, or NULL */
};

/* Looks at the loops that are new, and finds a family for those without. Indexed by loop number. */
void find_families(loop_sighting *sightings);

/* NULL where none of GCC's loops has stood there. */
loop_family *known_family_at(const loop_anchor &anchor);

/* For a cycle that is no loop of GCC's. NULL where it is no source loop either. */
loop_family *family_at(const loop_anchor &anchor);

/* The innermost source loop that had a statement at the location, or NULL. */
loop_family *family_of_statement(location_t location);

void forget_families();

#endif
