#include "gcc/references.h"

/* What dr_analyze_innermost gives as the step, at a third of its cost. */
static tree step_of_reference(gimple *statement, tree expression)
{
    class loop *loop = loop_containing_stmt(statement);
    poly_int64 size, position;
    tree offset;
    machine_mode mode;
    int is_unsigned, is_reversed, is_volatile = 0;
    tree base = get_inner_reference(expression, &size, &position, &offset, &mode, &is_unsigned,
                                    &is_reversed, &is_volatile);
    affine_iv of_base = {nullptr, ssize_int(0), true}, of_offset = of_base;
    if (!multiple_p(position, BITS_PER_UNIT) || is_reversed ||
        (TREE_CODE(base) == MEM_REF &&
         !simple_iv(loop, loop, TREE_OPERAND(base, 0), &of_base, true)) ||
        (offset && !simple_iv(loop, loop, offset, &of_offset, true)))
        return nullptr;
    return size_binop(PLUS_EXPR, fold_convert(ssizetype, of_base.step),
                      fold_convert(ssizetype, of_offset.step));
}

nest_references::nest_references(class loop *outermost)
{
    if (!find_loop_nest(outermost, &loops))
        loops.truncate(0);
    auto add = [&](gimple *statement, tree expression, bool is_read) {
        if (all.length() == REFERENCE_LIMIT) {
            is_complete = false;
            return;
        }
        all.safe_push({statement, expression, step_of_reference(statement, expression), !is_read,
                       array_of_reference(expression), int_size_in_bytes(TREE_TYPE(expression)),
                       outermost, nullptr});
    };
    for_each_statement_in(outermost, [&](gimple *statement) {
        if (!gimple_vuse(statement) || gimple_clobber_p(statement))
            return;
        if (!gimple_assign_single_p(statement) || gimple_has_volatile_ops(statement)) {
            /* The functions of libm write only errno. */
            is_complete &= gimple_call_builtin_p(statement, BUILT_IN_NORMAL) &&
                           gimple_call_lhs(statement) &&
                           SCALAR_FLOAT_TYPE_P(TREE_TYPE(gimple_call_lhs(statement))) &&
                           SCALAR_FLOAT_TYPE_P(TREE_TYPE(gimple_call_arg(statement, 0)));
            return;
        }
        if (gimple_assign_load_p(statement))
            add(statement, gimple_assign_rhs1(statement), true);
        if (gimple_store_p(statement))
            add(statement, gimple_assign_lhs(statement), false);
    });
}

nest_references::~nest_references()
{
    for (const nest_reference &reference : all)
        if (reference.analysis)
            free_data_ref(reference.analysis);
}

data_reference *nest_reference::analysed() const
{
    if (!analysis)
        analysis = create_data_ref(loop_preheader_edge(outermost), loop_containing_stmt(statement),
                                   expression, statement, !stores, false);
    return analysis;
}

namespace
{

/*
 * How far a value moves in an iteration of `loop`, read off the statements that make it. Unlike
 * GCC's analysis it sees through a size or a pointer that is loaded from one place again and again.
 */
struct slope_reader {
    class loop *loop;
    bool with_starts; /* of the counters of inner loops */
    unsigned visits;

    tree of_value(tree value);
    tree of_address(tree reference);
    tree of_counter(gphi *phi);
};

tree sum_of_slopes(tree first, tree_code sign, tree second)
{
    return first && second ? fold_build2(sign, ssizetype, first, second) : nullptr;
}

tree scaled_slope(tree slope, tree factor)
{
    return slope && factor
               ? fold_build2(MULT_EXPR, ssizetype, slope, fold_convert(ssizetype, factor))
               : nullptr;
}

bool is_level(tree slope)
{
    return slope && integer_zerop(slope);
}

tree slope_reader::of_counter(gphi *phi)
{
    class loop *own = loop_containing_stmt(phi);
    affine_iv counter;
    if (gimple_bb(phi) != own->header ||
        !simple_iv(own, own, gimple_phi_result(phi), &counter, true))
        return nullptr;
    if (own == loop)
        return fold_convert(ssizetype, counter.step);
    if (!is_level(of_value(counter.step)))
        return nullptr;
    return with_starts ? of_value(PHI_ARG_DEF_FROM_EDGE(phi, loop_preheader_edge(own)))
                       : ssize_int(0);
}

tree slope_reader::of_value(tree value)
{
    enum { SLOPE_VISITS = 200 };
    if (is_gimple_min_invariant(value) || expr_invariant_in_loop_p(loop, value))
        return ssize_int(0);
    if (TREE_CODE(value) == ADDR_EXPR)
        return of_address(TREE_OPERAND(value, 0));
    if (TREE_CODE(value) != SSA_NAME || ++visits > SLOPE_VISITS)
        return nullptr;
    gimple *definition = SSA_NAME_DEF_STMT(value);
    if (!is_gimple_assign(definition))
        return is_a<gphi *>(definition) ? of_counter(as_a<gphi *>(definition)) : nullptr;
    tree left = gimple_assign_rhs1(definition), right = gimple_assign_rhs2(definition);
    if (gimple_assign_load_p(definition)) {
        tree slope = of_address(left);
        /* The next pointer of a table is another row, at a distance that is not known. */
        bool is_row = slope && TREE_CODE(slope) == INTEGER_CST && POINTER_TYPE_P(TREE_TYPE(value));
        return is_level(slope) ? slope : is_row ? fold_convert(ssizetype, value) : nullptr;
    }
    tree_code code = gimple_assign_rhs_code(definition);
    tree first = of_value(left), second = right ? of_value(right) : ssize_int(0);
    bool widens = CONVERT_EXPR_CODE_P(code) &&
                  TYPE_PRECISION(TREE_TYPE(value)) >= TYPE_PRECISION(TREE_TYPE(left));
    if (widens || gimple_assign_single_p(definition))
        return first;
    if (code == PLUS_EXPR || code == POINTER_PLUS_EXPR || code == MINUS_EXPR)
        return sum_of_slopes(first, code == MINUS_EXPR ? code : PLUS_EXPR, second);
    if (code == MULT_EXPR && is_level(first) != is_level(second))
        return is_level(first) ? scaled_slope(second, left) : scaled_slope(first, right);
    return is_level(first) && is_level(second) && gimple_num_ops(definition) <= 3 ? first : nullptr;
}

tree slope_reader::of_address(tree reference)
{
    if (DECL_P(reference))
        return ssize_int(0);
    if (TREE_CODE(reference) == MEM_REF)
        return of_value(TREE_OPERAND(reference, 0));
    if (TREE_CODE(reference) == ARRAY_REF)
        return sum_of_slopes(
            of_address(TREE_OPERAND(reference, 0)), PLUS_EXPR,
            scaled_slope(of_value(TREE_OPERAND(reference, 1)), array_ref_element_size(reference)));
    return TREE_CODE(reference) == COMPONENT_REF ? of_address(TREE_OPERAND(reference, 0)) : nullptr;
}

} // namespace

bool is_level_in(class loop *loop, tree value)
{
    return is_level(slope_reader{loop, true, 0}.of_value(value));
}

tree step_if_innermost(const nest_reference &reference, class loop *loop)
{
    tree step = step_in_loop(reference, loop);
    if (step && !is_far_step(step, reference.bytes))
        return step;
    tree alone = slope_reader{loop, false, 0}.of_address(reference.expression);
    return alone && !integer_zerop(alone) ? alone : step;
}

/* Where a walk starts in one loop is what moves in the loop around it. */
tree step_in_loop(const nest_reference &reference, class loop *loop)
{
    gimple *statement = reference.statement;
    class loop *inner = loop_containing_stmt(statement);
    if (flow_loop_nested_p(inner, loop))
        return size_zero_node;
    innermost_loop_behavior walk = {};
    walk.step = reference.step;
    if (walk.step && inner != loop)
        walk = DR_INNERMOST(reference.analysed());
    for (; walk.step && inner != loop; inner = loop_outer(inner)) {
        tree offset = fold_build2(PLUS_EXPR, sizetype, fold_convert(sizetype, walk.offset),
                                  fold_convert(sizetype, walk.init));
        tree start = fold_build_pointer_plus(unshare_expr(walk.base_address), unshare_expr(offset));
        tree first = build2(MEM_REF, char_type_node, start, build_int_cst(ptr_type_node, 0));
        if (!dr_analyze_innermost(&walk, first, loop_outer(inner), statement))
            walk.step = nullptr;
    }
    return walk.step ? walk.step : slope_reader{loop, true, 0}.of_address(reference.expression);
}

/* Fortran steps along an array of assumed shape by "stride ? stride : 1". */
static bool is_likely_one(tree factor, unsigned depth)
{
    STRIP_NOPS(factor);
    if (depth > 4)
        return false;
    if (CONVERT_EXPR_P(factor) ||
        (TREE_CODE(factor) == MULT_EXPR && TREE_CODE(TREE_OPERAND(factor, 1)) == INTEGER_CST))
        return is_likely_one(TREE_OPERAND(factor, 0), depth + 1);
    if (TREE_CODE(factor) != SSA_NAME)
        return false;
    gimple *definition = SSA_NAME_DEF_STMT(factor);
    if (gphi *choice = dyn_cast<gphi *>(definition))
        return gimple_phi_num_args(choice) == 2 && (integer_onep(gimple_phi_arg_def(choice, 0)) ||
                                                    integer_onep(gimple_phi_arg_def(choice, 1)));
    return gimple_assign_cast_p(definition) &&
           is_likely_one(gimple_assign_rhs1(definition), depth + 1);
}

bool is_far_step(tree step, HOST_WIDE_INT bytes)
{
    if (!step)
        return false;
    if (TREE_CODE(step) != INTEGER_CST)
        return !is_likely_one(step, 0);
    return abs_hwi(int_cst_value(step)) >= MAX(4 * bytes, 32);
}

reference_pair::reference_pair(const nest_references &nest, const nest_reference &first,
                               const nest_reference &second)
    : relation(initialize_data_dependence_relation(first.analysed(), second.analysed(), nest.loops))
{
    compute_affine_dependence(relation, nest.loops[0]);
}

reference_pair::~reference_pair()
{
    free_dependence_relation(relation);
}

bool reference_pair::is_independent() const
{
    return DDR_ARE_DEPENDENT(relation) == chrec_known;
}

bool reference_pair::has_distances() const
{
    return !DDR_ARE_DEPENDENT(relation) && DDR_NUM_DIST_VECTS(relation);
}

/* The oracle compares two accesses of one iteration, so it is asked only about different arrays. */
bool may_share_memory(const nest_reference &first, const nest_reference &second)
{
    return in_one_array(first, second) || refs_may_alias_p(first.expression, second.expression);
}

bool in_one_array(const nest_reference &first, const nest_reference &second)
{
    if (first.array && second.array)
        return first.array == second.array;
    tree a = DR_BASE_ADDRESS(first.analysed()), b = DR_BASE_ADDRESS(second.analysed());
    return !a || !b || operand_equal_p(a, b, 0);
}

bool at_constant_distance(const nest_reference &first, const nest_reference &second)
{
    if (!first.step || !second.step || !operand_equal_p(first.step, second.step, 0) ||
        !in_one_array(first, second))
        return false;
    data_reference *a = first.analysed(), *b = second.analysed();
    return DR_STEP(a) && DR_STEP(b) && operand_equal_p(DR_BASE_ADDRESS(a), DR_BASE_ADDRESS(b), 0) &&
           operand_equal_p(DR_OFFSET(a), DR_OFFSET(b), 0);
}

bool at_one_address(const nest_reference &first, const nest_reference &second)
{
    return operand_equal_p(first.expression, second.expression, 0) ||
           (at_constant_distance(first, second) &&
            operand_equal_p(DR_INIT(first.analysed()), DR_INIT(second.analysed()), 0));
}

static aff_tree first_address(const data_reference *reference)
{
    tree address = fold_build2(
        PLUS_EXPR, sizetype, fold_convert(sizetype, DR_BASE_ADDRESS(reference)),
        fold_convert(sizetype, size_binop(PLUS_EXPR, DR_OFFSET(reference), DR_INIT(reference))));
    aff_tree sum;
    hash_map<tree, name_expansion *> *expansions = nullptr;
    tree_to_aff_combination_expand(address, sizetype, &sum, &expansions);
    free_affine_expand_cache(&expansions);
    return sum;
}

bool leaves_behind(const nest_reference &store, const nest_reference &load)
{
    if (TREE_CODE(store.step) != INTEGER_CST || !DR_STEP(store.analysed()) ||
        !DR_STEP(load.analysed()))
        return false;
    aff_tree lead = first_address(store.analysed()), fixed = first_address(load.analysed());
    aff_combination_scale(&fixed, -1);
    aff_combination_add(&lead, &fixed);
    return aff_combination_const_p(&lead) &&
           (tree_int_cst_sign_bit(store.step) ? known_lt(lead.offset, 0)
                                              : known_gt(lead.offset, 0));
}
