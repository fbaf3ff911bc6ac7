#include "gcc/interchange.h"

#include "gcc/causes.h"
#include "gcc/names.h"

namespace
{

enum { PARTNER_LEVELS = 3 };

/* References at constant distances from each other, as in an unrolled body, all step alike. */
struct reference_row {
    const nest_reference *first;
    tree own_step;
    unsigned count;
};

void find_rows(const nest_references &own, class loop *innermost, auto_vec<reference_row> *rows)
{
    for (const nest_reference &reference : own.all) {
        reference_row *row = rows->begin();
        while (row != rows->end() && (row->first->bytes != reference.bytes ||
                                      !at_constant_distance(*row->first, reference)))
            row++;
        if (row != rows->end())
            row->count++;
        else if (tree step = step_in_loop(reference, innermost))
            rows->safe_push({&reference, step, 1});
    }
}

/* How the references would step if a loop were the innermost. */
struct walk_outlook {
    unsigned far_steps;
    bool walks_along; /* some that step far now would go to the next element */
};

walk_outlook outlook_for(const auto_vec<reference_row> &rows, class loop *loop)
{
    walk_outlook outlook = {};
    for (const reference_row &row : rows) {
        tree step = step_if_innermost(*row.first, loop);
        if (!step || is_far_step(step, row.first->bytes))
            outlook.far_steps += row.count;
        else
            outlook.walks_along |=
                is_far_step(row.own_step, row.first->bytes) && !integer_zerop(step);
    }
    return outlook;
}

/* A distance keeps its direction if its first element that is not 0 keeps its sign. */
bool swap_keeps_direction(lambda_vector distance, unsigned length)
{
    int before = 0, after = 0;
    for (unsigned i = 0; i < length; i++) {
        lambda_int own = distance[i], swapped = distance[!i ? length - 1 : i + 1 == length ? 0 : i];
        before = before ? before : (own > 0) - (own < 0);
        after = after ? after : (swapped > 0) - (swapped < 0);
    }
    return before == after;
}

/*
 * For an element that is only ever reached by one expression. Its order stays if at most one loop
 * comes back to it, and the others never do.
 */
ap_interchange judge_one_address(const nest_references &nest, const nest_reference &store)
{
    unsigned returning = 0;
    bool at_run_time = false;
    auto_vec<std::pair<double, double>> walks; /* each constant step, and how far it goes */
    for (class loop *loop : nest.loops) {
        tree step = step_in_loop(store, loop);
        if (!step)
            return AP_INTERCHANGE_UNPROVEN;
        returning += integer_zerop(step);
        at_run_time |= TREE_CODE(step) != INTEGER_CST;
        if (TREE_CODE(step) != INTEGER_CST || integer_zerop(step))
            continue;
        double size = abs_hwi(int_cst_value(step));
        tree latches = number_of_latch_executions(loop);
        at_run_time |= !tree_fits_uhwi_p(latches);
        walks.safe_push({size, size * (tree_fits_uhwi_p(latches) ? tree_to_uhwi(latches) : 3)});
    }
    for (const auto &small : walks)
        for (const auto &large : walks)
            if (&small != &large && small.first <= large.first && small.second >= large.first)
                return AP_INTERCHANGE_FORBIDDEN;
    if (returning > 1)
        return AP_INTERCHANGE_UNPROVEN;
    bool has_subscripts = source_language(current_function_decl) == AP_LANGUAGE_FORTRAN ||
                          nest.loops.length() - returning == 1 ||
                          DR_NUM_DIMENSIONS(store.analysed()) >= nest.loops.length() - returning;
    return at_run_time && (!has_subscripts || !store.step) ? AP_INTERCHANGE_PROMISED
                                                           : AP_INTERCHANGE_PROVEN;
}

ap_interchange judge_references(const nest_references &nest, const nest_reference &first,
                                const nest_reference &second)
{
    if (!may_share_memory(first, second))
        return AP_INTERCHANGE_PROVEN;
    reference_pair pair(nest, first, second);
    if (pair.is_independent())
        return AP_INTERCHANGE_PROVEN;
    if (!in_one_array(first, second))
        return where_arrays_meet(first.array, second.array) ? AP_INTERCHANGE_FORBIDDEN
                                                            : AP_INTERCHANGE_PROMISED;
    if (at_one_address(first, second))
        return judge_one_address(nest, first);
    if (!pair.has_distances())
        return AP_INTERCHANGE_UNPROVEN;
    for (unsigned i = 0; i < DDR_NUM_DIST_VECTS(pair.relation); i++)
        if (!swap_keeps_direction(DDR_DIST_VECT(pair.relation, i), nest.loops.length()))
            return AP_INTERCHANGE_FORBIDDEN;
    /* GCC's distances leave out the loops that come back to the same element. */
    for (class loop *loop : nest.loops) {
        tree step = step_in_loop(first, loop);
        if (!step || integer_zerop(step))
            return AP_INTERCHANGE_UNPROVEN;
    }
    return AP_INTERCHANGE_PROVEN;
}

unsigned count_stores_to(const nest_references &nest, array_key array)
{
    unsigned count = 0;
    for (const nest_reference &reference : nest.all)
        count += reference.stores && (!array || reference.array == array);
    return count;
}

/*
 * GCC has replaced some loads by the value of the iteration before. Such a load is harmless if its
 * array is only read, or if it read what the array's only store had just written.
 */
bool hides_no_dependence(const nest_references &nest, tree value, class loop *loop, unsigned depth)
{
    if (TREE_CODE(value) != SSA_NAME || depth > 8)
        return false;
    gimple *definition = SSA_NAME_DEF_STMT(value);
    gphi *earlier = dyn_cast<gphi *>(definition);
    if (earlier && gimple_bb(earlier) == loop->header)
        return hides_no_dependence(nest, PHI_ARG_DEF_FROM_EDGE(earlier, loop_latch_edge(loop)),
                                   loop, depth + 1);
    if (gimple_assign_load_p(definition))
        return !count_stores_to(nest, array_of_reference(gimple_assign_rhs1(definition)));
    for (gimple *user : users_of(value)) {
        if (gimple_store_p(user))
            return count_stores_to(nest, array_of_reference(gimple_get_lhs(user))) == 1;
        if (is_a<gphi *>(user) && loop_containing_stmt(user) != loop &&
            hides_no_dependence(nest, gimple_phi_result(user), loop, depth + 4))
            return true;
    }
    return false;
}

ap_interchange judge_scalar(const nest_references &nest, class loop *loop, gphi *phi,
                            ap_loop_causes *causes)
{
    tree value = gimple_phi_result(phi);
    affine_iv counter;
    if (virtual_operand_p(value))
        return AP_INTERCHANGE_PROVEN;
    /* A counter that runs on through the loops around it would count in another order. */
    bool runs_on = false;
    for (class loop *outer : nest.loops)
        for (gphi_iterator i = gsi_start_phis(outer->header); !gsi_end_p(i); gsi_next(&i))
            runs_on |= outer != loop && SSA_NAME_VAR(value) &&
                       SSA_NAME_VAR(gimple_phi_result(i.phi())) == SSA_NAME_VAR(value);
    if (simple_iv(loop, loop, value, &counter, true))
        return runs_on ? AP_INTERCHANGE_FORBIDDEN : AP_INTERCHANGE_PROVEN;
    value_cycle cycle = {};
    bool is_variable = SSA_NAME_VAR(value) && !DECL_ARTIFICIAL(SSA_NAME_VAR(value));
    if (!is_variable && !loop->inner)
        return hides_no_dependence(nest, PHI_ARG_DEF_FROM_EDGE(phi, loop_latch_edge(loop)), loop, 0)
                   ? AP_INTERCHANGE_PROVEN
                   : AP_INTERCHANGE_UNPROVEN;
    if (!find_cycle(loop, phi, &cycle) || reduction_of(cycle) < AP_SUM ||
        narrows_its_extreme(cycle))
        return runs_on ? AP_INTERCHANGE_FORBIDDEN : AP_INTERCHANGE_UNPROVEN;
    causes->interchange_reorders |= runs_on && FLOAT_TYPE_P(TREE_TYPE(value));
    return AP_INTERCHANGE_PROVEN;
}

/* GCC turns the test for an empty inner loop into an exit, which is taken at once or never. */
unsigned count_exits(class loop *loop, class loop *outermost)
{
    unsigned count = 0;
    for (edge exit : get_loop_exit_edges(loop)) {
        gcond *test = test_of_exit(exit);
        count += !test || !expr_invariant_in_loop_p(outermost, gimple_cond_lhs(test)) ||
                 !expr_invariant_in_loop_p(outermost, gimple_cond_rhs(test));
    }
    return count;
}

/* Whether its counters start and end alike in each iteration of the loop around it. */
bool has_one_range(class loop *loop, class loop *around)
{
    for (gphi_iterator i = gsi_start_phis(loop->header); !gsi_end_p(i); gsi_next(&i)) {
        tree value = gimple_phi_result(i.phi());
        affine_iv counter;
        if (!virtual_operand_p(value) && name_of_variable(value) &&
            simple_iv(loop, loop, value, &counter, true) && !is_level_in(around, value))
            return false;
    }
    for (edge exit : get_loop_exit_edges(loop)) {
        gcond *test = test_of_exit(exit);
        if (test && (!is_level_in(around, gimple_cond_lhs(test)) ||
                     !is_level_in(around, gimple_cond_rhs(test))))
            return false;
    }
    return true;
}

} // namespace

bool is_rectangular(class loop *innermost, class loop *partner)
{
    for (class loop *loop = innermost; loop != partner; loop = loop_outer(loop))
        for (class loop *around = loop; around != partner;)
            if (!has_one_range(loop, around = loop_outer(around)))
                return false;
    return true;
}

class loop *partner_for_interchange(class loop *innermost, const nest_references &own,
                                    ap_loop_causes *causes)
{
    class loop *best = nullptr, *loop = loop_outer(innermost);
    if (!loop_outer(loop))
        return nullptr;
    auto_vec<reference_row> rows;
    find_rows(own, innermost, &rows);
    unsigned least = outlook_for(rows, innermost).far_steps;
    for (unsigned level = 0; level < PARTNER_LEVELS && loop_outer(loop); level++) {
        walk_outlook outlook = outlook_for(rows, loop);
        causes->transposes |= outlook.walks_along && outlook.far_steps >= least;
        if (outlook.walks_along && outlook.far_steps < least) {
            best = loop;
            least = outlook.far_steps;
        }
        loop = loop_outer(loop);
    }
    return best;
}

void judge_interchange(class loop *innermost, class loop *partner, ap_loop_causes *causes)
{
    nest_references nest(partner);
    bool analysable = nest.is_complete && !nest.loops.is_empty() && single_exit(innermost);
    ap_interchange verdict = analysable ? AP_INTERCHANGE_PROVEN : AP_INTERCHANGE_UNPROVEN;
    for (class loop *loop : nest.loops) {
        if (count_exits(loop, partner) != 1)
            verdict = MAX(verdict, AP_INTERCHANGE_UNPROVEN);
        for (gphi_iterator i = gsi_start_phis(loop->header); !gsi_end_p(i); gsi_next(&i)) {
            ap_interchange own = judge_scalar(nest, loop, i.phi(), causes);
            verdict = MAX(verdict, own);
        }
    }
    for (unsigned a = 0; analysable && a < nest.all.length(); a++)
        for (unsigned b = a; b < nest.all.length(); b++) {
            if (!nest.all[a].stores && !nest.all[b].stores)
                continue;
            ap_interchange own = judge_references(nest, nest.all[a], nest.all[b]);
            verdict = MAX(verdict, own);
        }
    causes->interchange = verdict;
}
