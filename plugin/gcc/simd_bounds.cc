#include "gcc/simd_bounds.h"

namespace
{

/* The variable of which the value is this or the next iteration's; or NULL. */
gphi *counter_behind(class loop *loop, tree value)
{
    while (gimple *definition = definition_in(loop, value)) {
        if (gphi *phi = dyn_cast<gphi *>(definition))
            return gimple_bb(phi) == loop->header ? phi : nullptr;
        if (!is_gimple_assign(definition) || gimple_assign_load_p(definition))
            break;
        tree left = gimple_assign_rhs1(definition), right = gimple_assign_rhs2(definition);
        value = right && !definition_in(loop, left) ? right : left;
    }
    return nullptr;
}

bool is_never_negative(tree value)
{
    return tree_expr_nonnegative_p(value) || get_range_pos_neg(value) == 1;
}

/* A bound that the counter cannot reach does not matter, as the loop would not end. */
simd_risk risk_of_comparison(class loop *loop, tree converted, tree bound)
{
    gimple *conversion = definition_in(loop, converted);
    tree value =
        conversion && gimple_assign_cast_p(conversion) ? gimple_assign_rhs1(conversion) : nullptr;
    gphi *counter = value ? counter_behind(loop, value) : nullptr;
    if (!counter || !INTEGRAL_TYPE_P(TREE_TYPE(gimple_phi_result(counter))))
        return NO_RISK;
    tree own = TREE_TYPE(gimple_phi_result(counter)), compared = TREE_TYPE(converted);
    tree start = PHI_ARG_DEF_FROM_EDGE(counter, loop_preheader_edge(loop));
    /* As an unsigned number, a negative start lies past the bound. */
    if (TYPE_UNSIGNED(compared) && !TYPE_UNSIGNED(own) && !is_never_negative(start))
        return FOR_USUAL_BOUNDS;
    if (TREE_CODE(bound) == INTEGER_CST)
        return NO_RISK;
    affine_iv course;
    bool rises = simple_iv(loop, loop, gimple_phi_result(counter), &course, true) &&
                 (TREE_CODE(course.step) == INTEGER_CST ? !tree_int_cst_sign_bit(course.step)
                                                        : is_never_negative(course.step));
    if (TYPE_PRECISION(compared) <= TYPE_PRECISION(own) ||
        (rises && tree_expr_nonnegative_p(bound)))
        return NO_RISK;
    return TYPE_UNSIGNED(own) || TYPE_UNSIGNED(compared) ? FOR_USUAL_BOUNDS : IF_BOUND_DOES_NOT_FIT;
}

} // namespace

simd_risk risk_of_simd(class loop *loop, const gcond *test)
{
    tree left = gimple_cond_lhs(test), right = gimple_cond_rhs(test);
    simd_risk risk = risk_of_comparison(loop, left, right);
    return risk ? risk : risk_of_comparison(loop, right, left);
}
