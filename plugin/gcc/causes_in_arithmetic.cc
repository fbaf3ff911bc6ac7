/* Causes among a loop's operations: calls, conditions, divisions and conversions. */
#include "gcc/causes.h"

#include "gcc/cycles.h"
#include "gcc/names.h"
#include "gcc/references.h"

namespace
{

enum { EXPRESSION_DEPTH = 12, CHEAP_ARM = 12 };

/* "sqrt" is also sqrtf. */
bool is_among_functions(const char *name, const char *list)
{
    size_t length = strlen(name);
    for (const char *at = list; *at; at += strcspn(at, " "), at += *at == ' ') {
        size_t own = strcspn(at, " ");
        if (strncmp(at, name, own) == 0 && (length == own || strcmp(name + own, "f") == 0))
            return true;
    }
    return false;
}

const char *name_of_callee(const gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    if (!callee || !DECL_NAME(callee))
        return nullptr;
    const char *name = IDENTIFIER_POINTER(DECL_NAME(callee));
    return ap_copy_text(function_arena, name + (strncmp(name, "__builtin_", 10) == 0 ? 10 : 0));
}

void judge_call(cause_search *search, gcall *call)
{
    const char *name = name_of_callee(call);
    bool is_builtin = name && gimple_call_builtin_p(call, BUILT_IN_NORMAL);
    auto is = [&](const char *list) { return is_builtin && is_among_functions(name, list); };
    if (gimple_call_internal_p(call) || is("fabs copysign fma prefetch assume_aligned"))
        return;
    if (name && (strncmp(name, "__mul", 5) == 0 || strncmp(name, "__div", 5) == 0) &&
        strstr(name, "c3")) {
        search->add(AP_CAUSE_COMPLEX, call);
    } else if (is("sqrt lrint llrint lround")) {
        if (flag_errno_math)
            search->add(AP_CAUSE_ERRNO, call, name);
    } else if (is("floor ceil trunc round rint nearbyint")) {
        if (flag_trapping_math)
            search->add(AP_CAUSE_ROUNDING, call, name);
    } else if (is("fmin fmax")) {
        if (!flag_finite_math_only)
            search->add(AP_CAUSE_EXTREME_CALL, call, name);
    } else if (is("exp exp2 exp10 expm1 log log2 log10 log1p pow sin cos tan asin acos atan atan2 "
                  "sinh cosh tanh asinh acosh atanh cbrt erf erfc hypot")) {
        if (!flag_finite_math_only || !flag_unsafe_math_optimizations)
            search->add(AP_CAUSE_MATH_CALL, call, name);
    } else if (!is_builtin || gimple_vuse(call)) {
        search->add(AP_CAUSE_CALL, call, name);
    }
}

const char *name_of_constant(tree value)
{
    return ap_format(function_arena, "%g", value_of_real(value));
}

/* The value's own name, or that of the first thing that it is made of. */
const char *name_within(tree value, unsigned depth, bool *is_float = nullptr)
{
    if (is_float)
        *is_float = SCALAR_FLOAT_TYPE_P(TREE_TYPE(value));
    if (TREE_CODE(value) == REAL_CST)
        return name_of_constant(value);
    const char *name = name_of_variable(value);
    gassign *definition = !name && TREE_CODE(value) == SSA_NAME && depth < EXPRESSION_DEPTH
                              ? dyn_cast<gassign *>(SSA_NAME_DEF_STMT(value))
                              : nullptr;
    if (!definition)
        return name;
    tree first = gimple_assign_rhs1(definition);
    return gimple_assign_load_p(definition) ? name_of_memory(first, true)
                                            : name_within(first, depth + 1, is_float);
}

/* GCC leaves what may trap, and what a store may change, inside the loop. */
bool stays_the_same(const cause_search *search, tree value, unsigned depth)
{
    gimple *definition = definition_in(search->loop, value);
    if (!definition || !is_gimple_assign(definition) || depth > EXPRESSION_DEPTH)
        return !definition;
    if (gimple_assign_load_p(definition)) {
        const char *name = name_of_memory(gimple_assign_rhs1(definition), true);
        AP_EACH (cause, search->causes->list)
            if (cause->kind == AP_CAUSE_RELOAD && name && cause->subject &&
                strcmp(name, cause->subject) == 0)
                return true;
        return false;
    }
    for (unsigned i = 1; i < gimple_num_ops(definition); i++)
        if (!stays_the_same(search, gimple_op(definition, i), depth + 1))
            return false;
    return true;
}

/* Where a value is cut to a whole number or tested for equality, its last bit decides. */
bool must_be_exact(tree value, unsigned depth)
{
    if (!value || TREE_CODE(value) != SSA_NAME || depth > 3)
        return false;
    for (gimple *user : users_of(value)) {
        tree_code code = is_gimple_assign(user) ? gimple_assign_rhs_code(user)
                         : is_a<gcond *>(user)  ? gimple_cond_code(user)
                                                : ERROR_MARK;
        gcall *call = dyn_cast<gcall *>(user);
        const char *callee = call ? name_of_callee(call) : nullptr;
        if (code == FIX_TRUNC_EXPR || code == EQ_EXPR || code == NE_EXPR ||
            (callee && (strstr(callee, "floor") || strstr(callee, "ceil") ||
                        strstr(callee, "trunc") || strstr(callee, "mod"))) ||
            (!call && must_be_exact(result_of(user), depth + 1)))
            return true;
    }
    return false;
}

/* The sum may then come from a macro, as in "x / N" after "#define N SIZE - 1". */
bool is_term_of_sum(tree quotient)
{
    for (gimple *user : users_of(quotient))
        if (is_gimple_assign(user) && (gimple_assign_rhs_code(user) == PLUS_EXPR ||
                                       gimple_assign_rhs_code(user) == MINUS_EXPR))
            return true;
    return false;
}

bool starts_with_complex_part(tree value, unsigned depth)
{
    if (TREE_CODE(value) != SSA_NAME || depth > EXPRESSION_DEPTH)
        return TREE_CODE(value) == REALPART_EXPR || TREE_CODE(value) == IMAGPART_EXPR;
    tree variable = SSA_NAME_VAR(value);
    if (variable && VAR_P(variable) && DECL_HAS_DEBUG_EXPR_P(variable) &&
        starts_with_complex_part(DECL_DEBUG_EXPR(variable), depth + 1))
        return true;
    gimple *definition = SSA_NAME_DEF_STMT(value);
    return is_gimple_assign(definition) &&
           starts_with_complex_part(gimple_assign_rhs1(definition), depth + 1);
}

/* NULL where the source's divisor may be no real number, but a complex one or of a class. */
const char *type_of_reciprocal(gassign *division)
{
    tree divisor = gimple_assign_rhs2(division);
    location_t location = gimple_location(division);
    if (LOCATION_LINE(in_users_file(location)) != LOCATION_LINE(location) ||
        starts_with_complex_part(divisor, 0))
        return nullptr;
    return TYPE_PRECISION(TREE_TYPE(divisor)) == 32 ? "float" : "double";
}

void judge_division(cause_search *search, gassign *division)
{
    tree divisor = gimple_assign_rhs2(division), type = TREE_TYPE(divisor);
    tree_code code = gimple_assign_rhs_code(division);
    bool by_invariant = stays_the_same(search, divisor, 0);
    search->causes->other_divisions += !by_invariant;
    if (!by_invariant || stays_the_same(search, gimple_assign_rhs1(division), 0))
        return;
    bool is_float;
    const char *name = name_within(divisor, 0, &is_float);
    if (INTEGRAL_TYPE_P(type) && TREE_CODE(divisor) != INTEGER_CST) {
        search->add(AP_CAUSE_INTEGER_DIVISION, division, name,
                    code == TRUNC_MOD_EXPR || code == FLOOR_MOD_EXPR ? "%" : "/");
    } else if (SCALAR_FLOAT_TYPE_P(type) && TYPE_PRECISION(type) <= 64 &&
               !must_be_exact(gimple_assign_lhs(division), 0)) {
        ap_cause *cause = search->add(AP_CAUSE_DIVISION, division, name);
        cause->type = type_of_reciprocal(division);
        cause->is_term |= is_term_of_sum(gimple_assign_lhs(division));
        /* Fortran's "1 / h" has the kind of h, which may be narrower than the quotient's. */
        cause->is_float = is_float && !(TREE_CODE(divisor) == SSA_NAME &&
                                        gimple_assign_cast_p(SSA_NAME_DEF_STMT(divisor)) &&
                                        TYPE_PRECISION(type) == 64);
        cause->amount = search->is_conditional(division);
    }
}

bool has_precision(tree value, unsigned bits)
{
    return SCALAR_FLOAT_TYPE_P(TREE_TYPE(value)) && TYPE_PRECISION(TREE_TYPE(value)) == bits;
}

/* A double expression that is made of floats, literals and functions, and of nothing declared so.
 */
struct double_detour {
    const cause_search *search;
    auto_vec<std::pair<gimple *, const char *>> culprits;
    bool has_floats = false;

    bool follow(gimple *user, tree value, unsigned depth);
};

/* A float, or a byte or a short, also after its promotion. */
bool fits_a_float(tree value)
{
    gimple *definition = TREE_CODE(value) == SSA_NAME ? SSA_NAME_DEF_STMT(value) : nullptr;
    if (!INTEGRAL_TYPE_P(TREE_TYPE(value)))
        return has_precision(value, 32);
    if (definition && gimple_assign_cast_p(definition))
        value = gimple_assign_rhs1(definition);
    return INTEGRAL_TYPE_P(TREE_TYPE(value)) && TYPE_PRECISION(TREE_TYPE(value)) <= 16;
}

/* A large term, or a factor next to 1, leaves a float few of the digits that matter. */
bool needs_double(const gimple *user, tree literal)
{
    double size = __builtin_fabs(value_of_real(literal));
    tree_code code = is_gimple_assign(user) ? gimple_assign_rhs_code(user) : ERROR_MARK;
    return (size >= 1e4 && (code == PLUS_EXPR || code == MINUS_EXPR)) ||
           (size != 1 && __builtin_fabs(size - 1) < 1e-4) || size > 1e30 || (size && size < 1e-30);
}

bool double_detour::follow(gimple *user, tree value, unsigned depth)
{
    if (TREE_CODE(value) == REAL_CST) {
        culprits.safe_push({user, name_of_constant(value)});
        return !needs_double(user, value);
    }
    if (TREE_CODE(value) != SSA_NAME || name_of_variable(value) || depth > EXPRESSION_DEPTH ||
        culprits.length() > REFERENCE_LIMIT)
        return false;
    gimple *definition = SSA_NAME_DEF_STMT(value);
    gcall *call = dyn_cast<gcall *>(definition);
    if (call && gimple_call_builtin_p(call, BUILT_IN_NORMAL))
        culprits.safe_push({call, name_of_callee(call)});
    else if (!is_gimple_assign(definition) || gimple_assign_load_p(definition))
        return false;
    unsigned count = call ? gimple_call_num_args(call) : gimple_num_ops(definition) - 1;
    for (unsigned i = 0; i < count; i++) {
        tree operand = call ? gimple_call_arg(call, i) : gimple_op(definition, i + 1);
        has_floats |= fits_a_float(operand) && definition_in(search->loop, operand);
        if (has_precision(operand, 64) && !follow(definition, operand, depth + 1))
            return false;
    }
    return true;
}

/* `end` makes a float, an integer or a truth value of doubles. */
void judge_detour(cause_search *search, gimple *end, tree first, tree second)
{
    double_detour detour;
    detour.search = search;
    if (!has_precision(first, 64) || !detour.follow(end, first, 0) ||
        (second && !detour.follow(end, second, 0)) || !detour.has_floats)
        return;
    for (const auto &culprit : detour.culprits)
        search->add(AP_CAUSE_DOUBLE, culprit.first, culprit.second);
}

bool comes_from_data(const cause_search *search, tree value, unsigned depth)
{
    gimple *definition = definition_in(search->loop, value);
    if (!definition || !is_gimple_assign(definition) || depth > EXPRESSION_DEPTH / 2)
        return false;
    if (gimple_assign_load_p(definition))
        return !stays_the_same(search, value, 0);
    for (unsigned i = 1; i < gimple_num_ops(definition); i++)
        if (comes_from_data(search, gimple_op(definition, i), depth + 1))
            return true;
    return false;
}

/* A test for one value, or against a running extreme, nearly always goes the same way. */
bool may_be_irregular(const cause_search *search, gcond *test)
{
    tree left = gimple_cond_lhs(test), right = gimple_cond_rhs(test);
    for (tree side : {left, right})
        if (gimple *definition = definition_in(search->loop, side))
            if (is_a<gphi *>(definition))
                return false;
    profile_probability taken = EDGE_SUCC(gimple_bb(test), 0)->probability;
    int percent = taken.initialized_p() ? taken.to_reg_br_prob_base() * 100 / REG_BR_PROB_BASE : 50;
    bool is_equality = gimple_cond_code(test) == EQ_EXPR || gimple_cond_code(test) == NE_EXPR;
    return percent >= 15 && percent <= 85 && (!is_equality || integer_zerop(right)) &&
           (comes_from_data(search, left, 0) || comes_from_data(search, right, 0));
}

void judge_assignment(cause_search *search, gassign *assignment)
{
    tree result = gimple_assign_lhs(assignment), first = gimple_assign_rhs1(assignment);
    tree_code code = gimple_assign_rhs_code(assignment);
    if (code == RDIV_EXPR || code == TRUNC_DIV_EXPR || code == TRUNC_MOD_EXPR ||
        code == FLOOR_MOD_EXPR)
        judge_division(search, assignment);
    if (CONVERT_EXPR_CODE_P(code) && has_precision(result, 32))
        judge_detour(search, assignment, first, nullptr);
    if (TREE_CODE_CLASS(code) == tcc_comparison)
        judge_detour(search, assignment, first, gimple_assign_rhs2(assignment));
    if (flag_trapping_math && FLOAT_TYPE_P(TREE_TYPE(first)) && !gimple_vuse(assignment) &&
        search->is_conditional(assignment) && gimple_could_trap_p(assignment))
        search->add(AP_CAUSE_TRAPPING, assignment);
}

} // namespace

void find_arithmetic_causes(cause_search *search)
{
    unsigned conditional = 0;
    gcond *branch = nullptr;
    for_each_statement_in(search->loop, [&](gimple *statement) {
        if (search->is_conditional(statement))
            conditional += is_gimple_call(statement) ? CHEAP_ARM + 1 : 1;
        if (gimple_clobber_p(statement))
            return;
        if (gimple_has_volatile_ops(statement) || is_a<gasm *>(statement))
            search->add(AP_CAUSE_VOLATILE, statement);
        else if (gcall *call = dyn_cast<gcall *>(statement))
            judge_call(search, call);
        else if (gassign *assignment = dyn_cast<gassign *>(statement))
            judge_assignment(search, assignment);
        gcond *test = dyn_cast<gcond *>(statement);
        if (!test || loop_exits_from_bb_p(search->loop, gimple_bb(test)))
            return;
        judge_detour(search, test, gimple_cond_lhs(test), gimple_cond_rhs(test));
        if (flag_trapping_math && search->is_conditional(test) &&
            FLOAT_TYPE_P(TREE_TYPE(gimple_cond_lhs(test))))
            search->add(AP_CAUSE_TRAPPING, test);
        if (!branch && may_be_irregular(search, test))
            branch = test;
    });
    if (!branch || conditional > CHEAP_ARM)
        return;
    bool on_left = comes_from_data(search, gimple_cond_lhs(branch), 0);
    search->add(AP_CAUSE_BRANCH, branch,
                name_within(on_left ? gimple_cond_lhs(branch) : gimple_cond_rhs(branch), 0));
}
