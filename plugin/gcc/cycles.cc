#include "gcc/cycles.h"

namespace
{

/* A longer way round goes without a name, so that the search stays linear in the loop's size. */
enum { VISIT_LIMIT = 400 };

struct cycle_search {
    value_cycle *cycle;
    hash_map<tree, bool> leads_back;

    bool visit(tree name);
};

bool cycle_search::visit(tree name)
{
    gimple *definition = definition_in(cycle->loop, name);
    if (!definition)
        return false;
    gphi *phi = dyn_cast<gphi *>(definition);
    if (phi && gimple_bb(phi) == cycle->loop->header)
        return phi == cycle->phi;
    if (const bool *seen = leads_back.get(name))
        return *seen;
    if (leads_back.elements() > VISIT_LIMIT)
        return false;
    leads_back.put(name, false);

    bool found = false;
    ssa_op_iter operands;
    use_operand_p use;
    FOR_EACH_PHI_OR_STMT_USE(use, definition, operands, SSA_OP_USE)
    {
        found |= visit(USE_FROM_PTR(use));
    }
    leads_back.put(name, found);
    if (found)
        *AP_APPEND(function_arena, cycle->statements.items, cycle->statements.count) = definition;
    return found;
}

bool holds_statement(const value_cycle &cycle, const gimple *wanted)
{
    for (const gimple *statement : cycle.statements)
        if (statement == wanted)
            return true;
    return wanted == cycle.phi;
}

bool holds_value(const value_cycle &cycle, tree value)
{
    return TREE_CODE(value) == SSA_NAME && holds_statement(cycle, SSA_NAME_DEF_STMT(value));
}

ap_reduction operation_of_call(const value_cycle &cycle, gcall *call)
{
    unsigned inputs = 0;
    for (unsigned i = 0; i < gimple_call_num_args(call); i++)
        inputs += holds_value(cycle, gimple_call_arg(call, i));
    if (inputs != 1)
        return AP_NO_REDUCTION;
    switch (gimple_call_combined_fn(call)) {
    case CFN_BUILT_IN_FMIN:
    case CFN_BUILT_IN_FMINF:
    case CFN_FMIN: return AP_MINIMUM;
    case CFN_BUILT_IN_FMAX:
    case CFN_BUILT_IN_FMAXF:
    case CFN_FMAX: return AP_MAXIMUM;
    case CFN_BUILT_IN_FMA:
    case CFN_BUILT_IN_FMAF:
    case CFN_FMA: return holds_value(cycle, gimple_call_arg(call, 2)) ? AP_SUM : AP_NO_REDUCTION;
    default: return AP_NO_REDUCTION;
    }
}

bool is_greater(tree_code code)
{
    return code == GT_EXPR || code == GE_EXPR || code == UNGT_EXPR || code == UNGE_EXPR;
}

/* "x > m ? x : m". Any other choice leaves the operation open. */
ap_reduction operation_of_choice(gimple *choice)
{
    tree test = gimple_assign_rhs1(choice);
    gassign *comparison =
        TREE_CODE(test) == SSA_NAME ? dyn_cast<gassign *>(SSA_NAME_DEF_STMT(test)) : nullptr;
    if (!comparison || TREE_CODE_CLASS(gimple_assign_rhs_code(comparison)) != tcc_comparison)
        return AP_REDUCTION_UNKNOWN;
    tree left = gimple_assign_rhs1(comparison), right = gimple_assign_rhs2(comparison);
    tree if_true = gimple_assign_rhs2(choice), if_false = gimple_assign_rhs3(choice);
    bool straight = left == if_true && right == if_false;
    if (!straight && (left != if_false || right != if_true))
        return AP_REDUCTION_UNKNOWN;
    return straight == is_greater(gimple_assign_rhs_code(comparison)) ? AP_MAXIMUM : AP_MINIMUM;
}

/* Copies and choices between values leave it open. */
ap_reduction operation_of(const value_cycle &cycle, gimple *statement)
{
    if (gcall *call = dyn_cast<gcall *>(statement))
        return operation_of_call(cycle, call);
    if (!is_gimple_assign(statement))
        return is_a<gphi *>(statement) ? AP_REDUCTION_UNKNOWN : AP_NO_REDUCTION;
    tree_code code = gimple_assign_rhs_code(statement);
    if (code == COND_EXPR)
        return operation_of_choice(statement);
    if (code == SSA_NAME || code == PAREN_EXPR || CONVERT_EXPR_CODE_P(code) ||
        TREE_CODE_CLASS(code) == tcc_comparison)
        return AP_REDUCTION_UNKNOWN;
    if (gimple_num_ops(statement) != 3)
        return AP_NO_REDUCTION;
    bool first = holds_value(cycle, gimple_assign_rhs1(statement));
    if (first == holds_value(cycle, gimple_assign_rhs2(statement)))
        return AP_NO_REDUCTION;
    switch (code) {
    case PLUS_EXPR: return AP_SUM;
    case MINUS_EXPR: return first ? AP_SUM : AP_NO_REDUCTION;
    case MULT_EXPR: return AP_PRODUCT;
    case MIN_EXPR: return AP_MINIMUM;
    case MAX_EXPR: return AP_MAXIMUM;
    default: return AP_NO_REDUCTION;
    }
}

/* Whether the PHI takes that argument where the condition holds; false in `known` otherwise. */
bool chosen_if_true(gcond *condition, edge way, bool *known)
{
    if (way->src != gimple_bb(condition) && single_pred_p(way->src))
        way = single_pred_edge(way->src);
    *known = way->src == gimple_bb(condition);
    return way->flags & EDGE_TRUE_VALUE;
}

/* "if (x > m) m = x". If the condition decides more than that, such as an index, it is none. */
ap_reduction extreme_of(const value_cycle &cycle, gcond *condition)
{
    tree other = gimple_cond_lhs(condition);
    tree_code code = gimple_cond_code(condition);
    if (holds_value(cycle, other)) {
        other = gimple_cond_rhs(condition);
        code = swap_tree_comparison(code);
    }
    for (gimple *statement : cycle.statements) {
        gphi *choice = dyn_cast<gphi *>(statement);
        if (!choice || !gimple_seq_singleton_p(phi_nodes(gimple_bb(choice))))
            continue;
        for (unsigned i = 0; i < gimple_phi_num_args(choice); i++) {
            bool known;
            bool if_true = chosen_if_true(condition, gimple_phi_arg_edge(choice, i), &known);
            if (known && gimple_phi_arg_def(choice, i) == other)
                return if_true == is_greater(code) ? AP_MAXIMUM : AP_MINIMUM;
        }
    }
    return AP_NO_REDUCTION;
}

bool stores_to_one_place(const class loop *loop, gimple *statement)
{
    if (!gimple_store_p(statement) || !gimple_assign_single_p(statement) ||
        gimple_has_volatile_ops(statement))
        return false;
    ssa_op_iter operands;
    tree operand;
    FOR_EACH_SSA_TREE_OPERAND(operand, statement, operands, SSA_OP_USE)
    {
        if (operand != gimple_assign_rhs1(statement) && definition_in(loop, operand))
            return false;
    }
    return true;
}

void merge_other_uses(const value_cycle &cycle, tree value, ap_reduction *reduction)
{
    for (gimple *user : users_of(value)) {
        if (!is_in_loop(cycle.loop, user) || holds_statement(cycle, user) ||
            stores_to_one_place(cycle.loop, user))
            continue;
        gcond *condition = dyn_cast<gcond *>(user);
        ap_merge_reduction(reduction, condition ? extreme_of(cycle, condition) : AP_NO_REDUCTION);
    }
}

/* "if (c) s = 0" starts the value anew. A choice does that too, but may for a new extreme. */
bool is_ever_reset(const value_cycle &cycle)
{
    int resets = 0;
    auto count_tests = [&](tree value) {
        for (gimple *user : users_of(value))
            resets -= is_a<gcond *>(user) && is_in_loop(cycle.loop, user);
    };
    count_tests(gimple_phi_result(cycle.phi));
    for (gimple *statement : cycle.statements) {
        gphi *phi = dyn_cast<gphi *>(statement);
        if (phi && gimple_bb(phi) != gimple_bb(phi)->loop_father->header)
            for (unsigned i = 0; i < gimple_phi_num_args(phi); i++)
                resets += !holds_value(cycle, gimple_phi_arg_def(phi, i));
        if (is_gimple_assign(statement) && gimple_assign_rhs_code(statement) == COND_EXPR &&
            operation_of_choice(statement) == AP_REDUCTION_UNKNOWN)
            resets += !holds_value(cycle, gimple_assign_rhs2(statement)) +
                      !holds_value(cycle, gimple_assign_rhs3(statement));
        if (tree result = result_of(statement))
            count_tests(result);
    }
    return resets > 0;
}

} // namespace

statement_list users_of(tree name)
{
    statement_list users = {};
    imm_use_iterator uses;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST(use, uses, name)
    {
        if (!is_gimple_debug(USE_STMT(use)))
            *AP_APPEND(function_arena, users.items, users.count) = USE_STMT(use);
    }
    return users;
}

bool find_cycle(class loop *loop, gphi *phi, value_cycle *cycle)
{
    edge latch = loop->latch ? find_edge(loop->latch, loop->header) : nullptr;
    if (!latch || virtual_operand_p(gimple_phi_result(phi)))
        return false;
    *cycle = {loop, phi, PHI_ARG_DEF_FROM_EDGE(phi, latch), {}};
    cycle_search search;
    search.cycle = cycle;
    return search.visit(cycle->next) && cycle->statements.count;
}

bool is_counter(const value_cycle &cycle)
{
    for (gimple *statement : cycle.statements) {
        if (!is_gimple_assign(statement))
            continue;
        tree step = gimple_num_ops(statement) > 2 ? gimple_assign_rhs2(statement) : nullptr;
        if (gimple_assign_load_p(statement) || definition_in(cycle.loop, step))
            return false;
    }
    return true;
}

ap_reduction reduction_of(const value_cycle &cycle)
{
    ap_reduction reduction = AP_REDUCTION_UNKNOWN;
    merge_other_uses(cycle, gimple_phi_result(cycle.phi), &reduction);
    for (gimple *statement : cycle.statements) {
        ap_merge_reduction(&reduction, operation_of(cycle, statement));
        if (tree result = result_of(statement))
            merge_other_uses(cycle, result, &reduction);
    }
    return is_ever_reset(cycle) ? AP_NO_REDUCTION : reduction;
}
