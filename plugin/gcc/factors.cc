#include "gcc/factors.h"

namespace
{

/* Far more statements than unrolling puts between two values of an induction variable. */
enum { STEP_LIMIT = 256 };

bool add_step(const class loop *loop, tree step, bool subtracted, loop_advance *advance)
{
    if (POLY_INT_CST_P(step))
        step = POLY_INT_CST_COEFF(step, 0);
    if (TREE_CODE(step) != INTEGER_CST) {
        advance->other_steps++;
        return !definition_in(loop, step);
    }
    HOST_WIDE_INT amount =
        sext_hwi(TREE_INT_CST_LOW(step), MIN(TYPE_PRECISION(TREE_TYPE(step)), 32U));
    advance->constant += subtracted ? -amount : amount;
    return true;
}

/* Goes back through additions to the PHI of the loop's header that a value comes from. */
gphi *trace_to_header(const class loop *loop, tree value, loop_advance *advance)
{
    for (unsigned steps = 0; steps < STEP_LIMIT; steps++) {
        gimple *definition = definition_in(loop, value);
        if (gphi *phi = safe_dyn_cast<gphi *>(definition)) {
            if (gimple_bb(phi) == loop->header)
                return phi;
            value = gimple_phi_num_args(phi) == 1 ? gimple_phi_arg_def(phi, 0) : nullptr;
            continue;
        }
        if (!definition || !is_gimple_assign(definition))
            return nullptr;
        tree_code code = gimple_assign_rhs_code(definition);
        value = gimple_assign_rhs1(definition);
        if (code == SSA_NAME || CONVERT_EXPR_CODE_P(code))
            continue;
        if (code != PLUS_EXPR && code != POINTER_PLUS_EXPR && code != MINUS_EXPR)
            return nullptr;
        tree step = gimple_assign_rhs2(definition);
        if (code == PLUS_EXPR && !definition_in(loop, value))
            std::swap(value, step);
        if (!add_step(loop, step, code == MINUS_EXPR, advance))
            return nullptr;
    }
    return nullptr;
}

loop_advance advance_of_phi(class loop *loop, gphi *phi)
{
    loop_advance advance = {SSA_NAME_VERSION(gimple_phi_result(phi)), 0, 0};
    edge latch = loop->latch ? find_edge(loop->latch, loop->header) : nullptr;
    if (!latch || trace_to_header(loop, PHI_ARG_DEF_FROM_EDGE(phi, latch), &advance) != phi)
        return {};
    return advance;
}

/* How far values and addresses move in an iteration. */
struct step_reader {
    class loop *loop;
    unsigned fuel;
    bool failed;

    HOST_WIDE_INT fail()
    {
        failed = true;
        return 0;
    }
    HOST_WIDE_INT times(HOST_WIDE_INT step, tree factor);
    HOST_WIDE_INT of_value(tree value);
    HOST_WIDE_INT of_reference(tree reference);
};

HOST_WIDE_INT step_reader::times(HOST_WIDE_INT step, tree factor)
{
    if (!factor || TREE_CODE(factor) != INTEGER_CST)
        return step || (factor && of_value(factor)) ? fail() : 0;
    return sext_hwi(static_cast<unsigned HOST_WIDE_INT>(step) * TREE_INT_CST_LOW(factor), 32);
}

HOST_WIDE_INT step_reader::of_value(tree value)
{
    if (failed || !fuel--)
        return fail();
    gimple *definition = definition_in(loop, value);
    if (!definition)
        return TREE_CODE(value) == ADDR_EXPR ? of_reference(TREE_OPERAND(value, 0)) : 0;
    if (gphi *phi = dyn_cast<gphi *>(definition)) {
        loop_advance advance =
            gimple_bb(phi) == loop->header ? advance_of_phi(loop, phi) : loop_advance{};
        return advance.variable && !advance.other_steps ? advance.constant : fail();
    }
    if (!is_gimple_assign(definition) || gimple_vuse(definition))
        return fail();
    tree left = gimple_assign_rhs1(definition), right = gimple_assign_rhs2(definition);
    switch (gimple_assign_rhs_code(definition)) {
    CASE_CONVERT:
    case ADDR_EXPR:
    case SSA_NAME: return of_value(left);
    case NEGATE_EXPR:
    case BIT_NOT_EXPR: return -of_value(left);
    case POINTER_PLUS_EXPR:
    case PLUS_EXPR: return of_value(left) + of_value(right);
    case MINUS_EXPR: return of_value(left) - of_value(right);
    case MULT_EXPR: return times(of_value(left), right);
    default: return fail();
    }
}

HOST_WIDE_INT step_reader::of_reference(tree reference)
{
    HOST_WIDE_INT step = 0;
    for (; handled_component_p(reference); reference = TREE_OPERAND(reference, 0))
        if (TREE_CODE(reference) == ARRAY_REF)
            step +=
                times(of_value(TREE_OPERAND(reference, 1)), TYPE_SIZE_UNIT(TREE_TYPE(reference)));
    if (TREE_CODE(reference) == MEM_REF)
        return step + of_value(TREE_OPERAND(reference, 0));
    return DECL_P(reference) ? step : fail();
}

void add_stride(class loop *loop, tree reference, ap_strides *strides)
{
    step_reader reader = {loop, STEP_LIMIT, false};
    HOST_WIDE_INT step = reader.of_reference(reference);
    strides->has_others |= reader.failed;
    if (!reader.failed)
        ap_add_stride(strides, step);
}

} // namespace

void read_strides(class loop *loop, gimple *statement, ap_strides *strides)
{
    if (strides->has_others || !gimple_vuse(statement) || !gimple_assign_single_p(statement))
        return;
    if (gimple_assign_load_p(statement))
        add_stride(loop, gimple_assign_rhs1(statement), strides);
    if (gimple_store_p(statement))
        add_stride(loop, gimple_assign_lhs(statement), strides);
}

bool counts_simd_lanes(gimple *exit)
{
    auto is_lane_count = [](tree value) {
        return TREE_CODE(value) == SSA_NAME &&
               gimple_call_internal_p(SSA_NAME_DEF_STMT(value), IFN_GOMP_SIMD_VF);
    };
    gcond *condition = dyn_cast<gcond *>(exit);
    return condition &&
           (is_lane_count(gimple_cond_lhs(condition)) || is_lane_count(gimple_cond_rhs(condition)));
}

double constant_passes(class loop *loop, const gcond *exit)
{
    loop_advance tested = {};
    gphi *counter = exit ? trace_to_header(loop, gimple_cond_lhs(exit), &tested) : nullptr;
    if (!counter || (gimple_cond_code(exit) != NE_EXPR && gimple_cond_code(exit) != EQ_EXPR))
        return 0;
    tree start = PHI_ARG_DEF_FROM_EDGE(counter, loop_preheader_edge(loop));
    tree end = gimple_cond_rhs(exit);
    loop_advance step = advance_of_phi(loop, counter);
    if (!tree_fits_shwi_p(start) || !tree_fits_shwi_p(end) || !step.constant || step.other_steps)
        return 0;
    double distance = double(tree_to_shwi(end)) - double(tree_to_shwi(start)) - tested.constant;
    return MAX(distance / step.constant + 1, 0);
}

loop_advance advance_of(class loop *loop)
{
    for (gphi_iterator i = gsi_start_phis(loop->header); !gsi_end_p(i); gsi_next(&i)) {
        tree type = TREE_TYPE(gimple_phi_result(i.phi()));
        if (!INTEGRAL_TYPE_P(type) && !POINTER_TYPE_P(type))
            continue;
        loop_advance advance = advance_of_phi(loop, i.phi());
        if (advance.constant || advance.other_steps)
            return advance;
    }
    return {};
}

unsigned unrolling_since(class loop *loop, const loop_advance &before)
{
    for (gphi_iterator i = gsi_start_phis(loop->header); !gsi_end_p(i); gsi_next(&i)) {
        if (SSA_NAME_VERSION(gimple_phi_result(i.phi())) != before.variable)
            continue;
        loop_advance now = advance_of_phi(loop, i.phi());
        HOST_WIDE_INT factor =
            before.constant ? now.constant / before.constant : now.other_steps / before.other_steps;
        return MAX(factor, 1);
    }
    return 1;
}
