/* A nest's loads and stores, as GCC's analysis of data references sees them. */
#ifndef AP_PLUGIN_GCC_REFERENCES_H
#define AP_PLUGIN_GCC_REFERENCES_H

#include "gcc/callers.h"

enum { REFERENCE_LIMIT = 256 };

struct nest_reference {
    gimple *statement;
    tree expression;
    tree step; /* in its own loop; NULL where the address is not affine */
    bool stores;
    array_key array;
    HOST_WIDE_INT bytes;
    class loop *outermost;
    mutable data_reference *analysis;

    /* This is dear, so it is made for the few that need a base or subscripts. */
    data_reference *analysed() const;

    bool is_fixed() const
    {
        return step && integer_zerop(step);
    }
};

/* In the order of their statements. */
struct nest_references {
    auto_vec<loop_p> loops; /* the outermost first; empty unless each holds just the next */
    auto_vec<nest_reference> all;
    bool is_complete = true; /* nothing else in the nest touches memory */

    explicit nest_references(class loop *outermost);
    ~nest_references();
};

/* Visits the statements of the loop and of those in it, each after those that dominate it. */
template <typename Visit>
void for_each_statement_in(class loop *loop, Visit visit)
{
    basic_block *blocks = get_loop_body_in_dom_order(loop);
    for (unsigned b = 0; b < loop->num_nodes; b++)
        for_each_statement_of(blocks[b], visit);
    free(blocks);
}

/* In bytes, for an iteration of `loop`, which is its own or one around that; NULL if not affine. */
tree step_in_loop(const nest_reference &reference, class loop *loop);

/* The same if the bounds of the loops in it did not depend on it, as they do in a triangle. */
tree step_if_innermost(const nest_reference &reference, class loop *loop);

/* Whether a value of an inner loop takes the same course in each iteration of `loop`. */
bool is_level_in(class loop *loop, tree value);

/* Whether the next iteration is in another cache line, or in a part of it that is far away. */
bool is_far_step(tree step, HOST_WIDE_INT bytes);

/* What GCC's dependence analysis says of two references. */
struct reference_pair {
    ddr_p relation;

    reference_pair(const nest_references &nest, const nest_reference &first,
                   const nest_reference &second);
    ~reference_pair();

    bool is_independent() const;
    bool has_distances() const;
};

bool may_share_memory(const nest_reference &first, const nest_reference &second);
bool in_one_array(const nest_reference &first, const nest_reference &second);
bool at_constant_distance(const nest_reference &first, const nest_reference &second);
bool at_one_address(const nest_reference &first, const nest_reference &second);

/* Whether the store starts past the fixed load, and moves away from it. */
bool leaves_behind(const nest_reference &store, const nest_reference &load);

#endif
