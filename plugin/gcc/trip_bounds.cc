#include "gcc/trip_bounds.h"

namespace
{

enum { CHOICE_DEPTH = 4 };

/* A length of 0 or 1 is an old way to say that it is not known. */
double declared_length(tree array)
{
    tree domain = TREE_CODE(array) == ARRAY_TYPE ? TYPE_DOMAIN(array) : nullptr;
    if (!domain || !tree_fits_shwi_p(TYPE_MIN_VALUE(domain)) ||
        !tree_fits_shwi_p(TYPE_MAX_VALUE(domain)))
        return INFINITY;
    double length =
        1.0 + tree_to_shwi(TYPE_MAX_VALUE(domain)) - tree_to_shwi(TYPE_MIN_VALUE(domain));
    return length > 1 ? length : INFINITY;
}

/* Fortran's front end flattens "x(3, n)", and only the step from column to column shows the 3. */
double length_of_column(class loop *loop, const nest_reference &reference)
{
    if (loop_depth(loop) < 2 || source_language(current_function_decl) != AP_LANGUAGE_FORTRAN)
        return INFINITY;
    tree across = step_in_loop(reference, loop_outer(loop));
    if (!across || !cst_and_fits_in_hwi(across))
        return INFINITY;
    double length =
        fabs(static_cast<double>(int_cst_value(across)) / int_cst_value(reference.step));
    return length >= 2 ? ceil(length) : INFINITY;
}

/* An expression, or the statement that defines a name, in one form. */
struct operation {
    tree_code code;
    tree left = nullptr, right = nullptr;

    explicit operation(tree value) : code(TREE_CODE(value))
    {
        gassign *definition =
            code == SSA_NAME ? dyn_cast<gassign *>(SSA_NAME_DEF_STMT(value)) : nullptr;
        if (definition) {
            code = gimple_assign_rhs_code(definition);
            left = gimple_assign_rhs1(definition);
            right = gimple_assign_rhs2(definition);
        } else if (UNARY_CLASS_P(value) || BINARY_CLASS_P(value)) {
            left = TREE_OPERAND(value, 0);
            right = BINARY_CLASS_P(value) ? TREE_OPERAND(value, 1) : nullptr;
        }
    }

    /* The right operand, or NAN. GCC writes "- 1" as a large unsigned number. */
    double constant() const
    {
        return right && TREE_CODE(right) == INTEGER_CST && cst_and_fits_in_hwi(right)
                   ? int_cst_value(right)
                   : NAN;
    }
};

/* Takes off conversions and constant terms, and returns the sum of those. */
double strip_constant_terms(tree *value)
{
    double sum = 0;
    for (;;) {
        operation last(*value);
        bool adds = last.code == PLUS_EXPR || last.code == POINTER_PLUS_EXPR;
        double term = adds ? last.constant() : CONVERT_EXPR_CODE_P(last.code) ? 0 : NAN;
        if (!last.left || isnan(term))
            return sum;
        sum += term;
        *value = last.left;
    }
}

/* The most that is lost where `rounded` is "n & ~3", "n / 4 * 4" or "n - n % 4", and `whole` n. */
double lost_by_rounding(tree whole, const operation &rounded)
{
    if (!rounded.right)
        return INFINITY;
    auto takes_whole = [whole](const operation &step) {
        tree operand = step.left;
        return operand && strip_constant_terms(&operand) == 0 && operand == whole;
    };
    operation quotient(rounded.left), rest(rounded.right);
    double lost = NAN;
    if (rounded.code == BIT_AND_EXPR && takes_whole(rounded))
        lost = -1 - rounded.constant();
    else if (rounded.code == MULT_EXPR && quotient.code == TRUNC_DIV_EXPR &&
             quotient.constant() == rounded.constant() && takes_whole(quotient))
        lost = rounded.constant() - 1;
    else if (rounded.code == MINUS_EXPR && rest.code == TRUNC_MOD_EXPR && takes_whole(rounded) &&
             takes_whole(rest))
        lost = rest.constant() - 1;
    return lost >= 0 ? lost : INFINITY;
}

/* An upper bound of `high - low`. */
double most_between(tree low, tree high, unsigned depth)
{
    double offset = strip_constant_terms(&high) - strip_constant_terms(&low);
    if (low == high)
        return offset;
    if (depth++ == CHOICE_DEPTH)
        return INFINITY;
    operation start(low), end(high);
    if (end.left && end.right && end.code == MIN_EXPR)
        return offset +
               fmin(most_between(low, end.left, depth), most_between(low, end.right, depth));
    if (start.left && start.right && start.code == MAX_EXPR)
        return offset +
               fmin(most_between(start.left, high, depth), most_between(start.right, high, depth));
    return offset + lost_by_rounding(high, start);
}

} // namespace

/* GCC allows that an array at a structure's end, or behind a pointer, is longer than declared. */
double trips_within_array(class loop *loop, const nest_reference &reference)
{
    if (!reference.step || !cst_and_fits_in_hwi(reference.step) || reference.is_fixed())
        return INFINITY;
    double trips = length_of_column(loop, reference);
    tree part = reference.expression;
    for (; handled_component_p(part); part = TREE_OPERAND(part, 0))
        if (TREE_CODE(part) == ARRAY_REF && !expr_invariant_in_loop_p(loop, TREE_OPERAND(part, 1)))
            trips = fmin(trips, declared_length(TREE_TYPE(TREE_OPERAND(part, 0))));
    if (TREE_CODE(part) != MEM_REF)
        return trips;
    /* What is left of a pointer to an array variable, where a function is inlined. */
    operation address(TREE_OPERAND(part, 0));
    tree array = address.code == POINTER_PLUS_EXPR && TREE_CODE(address.left) == ADDR_EXPR
                     ? TREE_OPERAND(address.left, 0)
                     : nullptr;
    if (!array || !VAR_P(array) || isinf(declared_length(TREE_TYPE(array))))
        return trips;
    double bytes = int_size_in_bytes(TREE_TYPE(array));
    return bytes > 0 ? fmin(trips, ceil(bytes / abs_hwi(int_cst_value(reference.step)))) : trips;
}

double trips_between_ends(const tree_niter_desc &count)
{
    if (!count.bound)
        return INFINITY;
    tree first = count.control.base, step = count.control.step;
    if (!first || !step || !cst_and_fits_in_hwi(step) || integer_zerop(step))
        return INFINITY;
    double stride = int_cst_value(step);
    double distance =
        stride > 0 ? most_between(first, count.bound, 0) : most_between(count.bound, first, 0);
    return 1 + ceil(distance / fabs(stride));
}
