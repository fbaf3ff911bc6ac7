#include "gcc/causes.h"

#include "gcc/back_end.h"
#include "gcc/cycles.h"
#include "gcc/names.h"
#include "gcc/passed_trips.h"
#include "gcc/references.h"
#include "gcc/simd_bounds.h"
#include "gcc/trip_bounds.h"
#include "gcc/variables.h"

namespace
{

enum { CAUSES_OF_A_KIND = 12, FEW_ITERATIONS = 16 };

function_table<const loop_family *, ap_loop_causes> causes_by_family;

const char *operator_of_reduction(ap_reduction reduction)
{
    static const char *const operators[] = {"+", "*", "min", "max"};
    return reduction >= AP_SUM && reduction <= AP_MAXIMUM ? operators[reduction - AP_SUM] : nullptr;
}

/* Sums of another width, and the bitwise operators, which reduction_of leaves to integers. */
const char *operator_of_integers(const value_cycle &cycle)
{
    const char *found = nullptr;
    for (gimple *statement : cycle.statements) {
        if (!is_gimple_assign(statement) || gimple_assign_cast_p(statement))
            continue;
        tree_code code = gimple_assign_rhs_code(statement);
        const char *own = code == BIT_IOR_EXPR   ? "|"
                          : code == BIT_AND_EXPR ? "&"
                          : code == BIT_XOR_EXPR ? "^"
                                                 : nullptr;
        if (!own || (found && found != own))
            return nullptr;
        found = own;
    }
    return users_of(gimple_phi_result(cycle.phi)).count == 1 ? found : nullptr;
}

/* Whether a value on the way is kept, which a sum in lanes never has: "before = s; s += x". */
bool shows_running_value(const value_cycle &cycle)
{
    auto is_kept = [&](tree value) {
        for (gimple *user : users_of(value)) {
            if (is_in_loop(cycle.loop, user)
                    ? gimple_store_p(user) &&
                          (value != cycle.next ||
                           !dominated_by_p(CDI_DOMINATORS, cycle.loop->latch, gimple_bb(user)))
                    : value != cycle.next)
                return true;
        }
        return false;
    };
    for (gimple *statement : cycle.statements)
        if (result_of(statement) && is_kept(result_of(statement)))
            return true;
    return is_kept(gimple_phi_result(cycle.phi));
}

/* Where GCC stores a value that it has kept in a register, or NULL. */
tree place_of_promoted(tree value, unsigned depth)
{
    if (!value || TREE_CODE(value) != SSA_NAME || depth > 3)
        return nullptr;
    for (gimple *user : users_of(value)) {
        if (gimple_store_p(user) && gimple_assign_single_p(user))
            return gimple_assign_lhs(user);
        bool passes_on = is_gimple_assign(user) ? gimple_assign_ssa_name_copy_p(user) ||
                                                      gimple_assign_rhs_code(user) == COMPLEX_EXPR
                                                : is_a<gphi *>(user);
        if (tree place = passes_on ? place_of_promoted(result_of(user), depth + 1) : nullptr)
            return place;
    }
    return nullptr;
}

/* Whether GCC has split it off an object of a class, such as std::complex. */
bool is_part_of_object(tree variable)
{
    while (variable && !AGGREGATE_TYPE_P(TREE_TYPE(variable))) {
        if (handled_component_p(variable))
            variable = TREE_OPERAND(variable, 0);
        else if (VAR_P(variable) && DECL_HAS_DEBUG_EXPR_P(variable))
            variable = DECL_DEBUG_EXPR(variable);
        else
            return TREE_CODE(variable) == MEM_REF;
    }
    return variable;
}

/* Of a local that could stand for a value in memory, or NULL. */
const char *type_of_accumulator(const value_cycle &cycle)
{
    tree value = gimple_phi_result(cycle.phi);
    if (narrows_its_extreme(cycle))
        return nullptr;
    tree place = place_of_promoted(cycle.next, 0);
    bool is_odd = place && (!is_named_whole(place) || (VAR_P(place) && DECL_THREAD_LOCAL_P(place)));
    return is_odd ? nullptr : name_of_type(TREE_TYPE(value));
}

void judge_carried(cause_search *search, const value_cycle &cycle)
{
    tree value = gimple_phi_result(cycle.phi);
    gimple *update = SSA_NAME_DEF_STMT(cycle.next);
    const char *name = name_of_variable(value);
    bool is_float = FLOAT_TYPE_P(TREE_TYPE(value));
    ap_reduction reduction = reduction_of(cycle);
    const char *sign = operator_of_reduction(reduction);
    if (!sign && !is_float)
        sign = operator_of_integers(cycle);
    /* GCC keeps the value in a register, but the source has it in memory. */
    const carried_variable *promoted =
        name ? nullptr : variable_computed_at(gimple_location(update));
    if ((!sign && reduction != AP_EXTREME) || (name && shows_running_value(cycle))) {
        search->add(AP_CAUSE_CARRIED, update, promoted ? promoted->name : name);
        return;
    }
    ap_cause *cause = search->add(name ? AP_CAUSE_REDUCTION : AP_CAUSE_ACCUMULATOR, update,
                                  promoted ? promoted->name : name, sign);
    cause->type = name ? nullptr : type_of_accumulator(cycle);
    cause->lacks_clause =
        name && (narrows_its_extreme(cycle) || is_part_of_object(SSA_NAME_VAR(value)));
    cause->is_float = is_float;
    search->causes->element_bytes =
        MAX(search->causes->element_bytes, int_size_in_bytes(TREE_TYPE(value)));
}

void find_scalar_causes(cause_search *search)
{
    class loop *loop = search->loop;
    unsigned counters = 0;
    for (gphi_iterator i = gsi_start_phis(loop->header); !gsi_end_p(i); gsi_next(&i)) {
        tree value = gimple_phi_result(i.phi());
        affine_iv counter;
        value_cycle cycle = {};
        if (virtual_operand_p(value))
            continue;
        if (simple_iv(loop, loop, value, &counter, true))
            counters += name_of_variable(value) != nullptr;
        else if (find_cycle(loop, i.phi(), &cycle))
            judge_carried(search, cycle);
        else if (name_of_variable(value))
            search->add(AP_CAUSE_CARRIED, nullptr, name_of_variable(value));
    }
    search->causes->has_counters = counters > 1;
}

/* Where GCC itself knows of so few iterations, it compiles for them, and the model counts them. */
bool is_short_by_source(const cause_search *search, const tree_niter_desc *count)
{
    double known = bound_of(search->loop);
    if ((known && known <= FEW_ITERATIONS) || (count && TREE_CODE(count->niter) == INTEGER_CST))
        return false;
    return search->most_trips <= FEW_ITERATIONS ||
           (count && trips_between_ends(*count) <= FEW_ITERATIONS);
}

void judge_simd_bound(cause_search *search, const gcond *test)
{
    ap_loop_causes *causes = search->causes;
    if (!ap_find_cause(causes, AP_CAUSE_REDUCTION) && !ap_find_cause(causes, AP_CAUSE_ACCUMULATOR))
        return;
    simd_risk risk = risk_of_simd(search->loop, test);
    causes->narrows_bound = risk == IF_BOUND_DOES_NOT_FIT;
    AP_EACH (cause, causes->list)
        if (cause->kind == AP_CAUSE_REDUCTION || cause->kind == AP_CAUSE_ACCUMULATOR)
            cause->lacks_clause |= risk == FOR_USUAL_BOUNDS;
}

void find_exit_causes(cause_search *search, uint32_t passed_trips)
{
    edge exit = single_exit(search->loop);
    gcond *test = test_of_exit(exit);
    class tree_niter_desc count;
    bool counted =
        test && number_of_iterations_exit_assumptions(search->loop, exit, &count, nullptr);
    /* A bound that is loaded again becomes a count once it is in a local variable. */
    if (!counted && !(test && ap_find_cause(search->causes, AP_CAUSE_RELOAD)))
        search->add(AP_CAUSE_EXIT, test);
    if (test)
        judge_simd_bound(search, test);
    search->causes->is_short =
        (passed_trips && passed_trips <= FEW_ITERATIONS) ||
        is_short_by_source(search, counted ? &count : nullptr) ||
        (test && (is_always_passed_at_most(gimple_cond_lhs(test), FEW_ITERATIONS) ||
                  is_always_passed_at_most(gimple_cond_rhs(test), FEW_ITERATIONS)));
}

void describe_vectoriser(cause_search *search)
{
    machine_mode preferred = targetm.vectorize.preferred_simd_mode(SFmode);
    uint32_t bits = constant_lower_bound(GET_MODE_BITSIZE(preferred));
    search->causes->vector_bits = VECTOR_MODE_P(preferred) ? bits : 0;
    search->causes->usable_bits = MAX(search->causes->vector_bits, widest_allowed_vector());
    search->causes->has_simd_pragma = search->loop->force_vectorize;
    if (search->loop->force_vectorize)
        return;
    if (!flag_tree_loop_vectorize)
        search->add(AP_CAUSE_VECTORISER_OFF, nullptr);
    if (flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP)
        search->add(AP_CAUSE_COST_MODEL, nullptr);
}

void describe_home(cause_search *search, location_t statement)
{
    ap_loop_causes *causes = search->causes;
    tree home = current_function_decl;
    inlined_at(statement, &home);
    location_t name = DECL_SOURCE_LOCATION(DECL_ORIGIN(home));
    causes->function_line = search->line_of(name);
    causes->function_column = causes->function_line ? LOCATION_COLUMN(name) : 0;
    causes->needs = needs_of_unit();
    location_t meeting = causes->may_overlap ? where_parameters_meet(home) : UNKNOWN_LOCATION;
    if (meeting && !causes->overlaps) {
        causes->overlaps = true;
        causes->overlap_line = search->line_of(meeting);
    }
}

void search_loop(class loop *loop)
{
    const loop_family *family = family_of_loop(loop);
    if (!family || family->place.in_system_header || causes_by_family.get(family) || !loop->latch)
        return;
    const char *file = LOCATION_FILE(family->place.location);
    cause_search search = {loop, file ? file : "", AP_NEW(function_arena, ap_loop_causes, 1),
                           INFINITY};
    find_scalar_causes(&search);
    find_memory_causes(&search);
    find_arithmetic_causes(&search);
    find_exit_causes(&search, family->passed_trips);
    describe_vectoriser(&search);
    const gcond *test = test_of_exit(single_exit(loop));
    describe_home(&search, test ? gimple_location(test) : UNKNOWN_LOCATION);
    causes_by_family.put(family, search.causes);

    /* If GCC unrolls it completely, the loop around it is the innermost that is emitted. */
    const loop_family *around = loop_depth(loop) > 1 ? family_of_loop(loop_outer(loop)) : nullptr;
    if (!around || loop_outer(loop)->inner->next || causes_by_family.get(around))
        return;
    auto *lent = static_cast<ap_loop_causes *>(
        ap_duplicate(function_arena, search.causes, 1, sizeof *search.causes));
    lent->inner_line = search.line_of(family->place.location);
    if (lent->inner_line && search.line_of(around->place.location) &&
        lent->function_line < search.line_of(around->place.location) &&
        strcmp(around->place.written_in, family->place.written_in) == 0)
        causes_by_family.put(around, lent);
}

/* GCC's analyses record what they learn of a loop's iterations, and later passes would use it. */
struct iteration_bounds {
    class loop *of;
    decltype(loop::nb_iterations_upper_bound) upper, likely, estimate;
    unsigned has_upper, has_likely, has_estimate;

    void restore() const
    {
        of->nb_iterations_upper_bound = upper;
        of->nb_iterations_likely_upper_bound = likely;
        of->nb_iterations_estimate = estimate;
        of->any_upper_bound = has_upper;
        of->any_likely_upper_bound = has_likely;
        of->any_estimate = has_estimate;
    }
};

} // namespace

ap_cause *cause_search::add(ap_cause_kind kind, const gimple *statement, const char *subject,
                            const char *other)
{
    location_t location = statement ? in_users_file(gimple_location(statement)) : UNKNOWN_LOCATION;
    uint32_t line = line_of(location), column = line ? LOCATION_COLUMN(location) : 0;
    bool is_edited_in_place = kind == AP_CAUSE_DIVISION || kind == AP_CAUSE_DOUBLE;
    unsigned of_kind = 0;
    ap_cause *last = nullptr;
    AP_EACH (cause, causes->list) {
        if (cause->kind != kind)
            continue;
        bool same = cause->subject && subject ? strcmp(cause->subject, subject) == 0
                                              : cause->subject == subject;
        if (same && (!is_edited_in_place || (cause->line == line && cause->column == column)))
            return cause;
        of_kind++;
        last = cause;
    }
    /* One is enough of those that have no remedy. */
    if (of_kind >= (kind <= AP_CAUSE_VOLATILE ? 1 : CAUSES_OF_A_KIND)) {
        causes->tangled |= kind == AP_CAUSE_REDUCTION || kind == AP_CAUSE_ACCUMULATOR;
        return static_cast<ap_cause *>(ap_duplicate(function_arena, last, 1, sizeof *last));
    }
    ap_cause *cause = AP_ADD(function_arena, causes->list);
    cause->kind = kind;
    cause->subject = subject;
    cause->other = other;
    cause->line = line;
    cause->column = column;
    return cause;
}

uint32_t cause_search::line_of(location_t location) const
{
    expanded_location place = expand_location(location);
    return is_known(location) && place.file && strcmp(place.file, file) == 0 ? place.line : 0;
}

bool cause_search::is_conditional(const gimple *statement) const
{
    return !dominated_by_p(CDI_DOMINATORS, loop->latch, gimple_bb(statement));
}

const char *name_of_type(tree type)
{
    if (POINTER_TYPE_P(type)) {
        const char *pointee = name_of_type(TREE_TYPE(type));
        return pointee && !TYPE_VOLATILE(TREE_TYPE(type))
                   ? ap_format(function_arena, "%s%s *",
                               TYPE_READONLY(TREE_TYPE(type)) ? "const " : "", pointee)
                   : nullptr;
    }
    tree name = TYPE_NAME(type);
    if (!name || (TREE_CODE(name) == TYPE_DECL && !DECL_NAME(name)))
        return nullptr;
    if (TREE_CODE(name) == TYPE_DECL)
        return ap_copy_text(function_arena, IDENTIFIER_POINTER(DECL_NAME(name)));
    const char *tag = TREE_CODE(type) == RECORD_TYPE  ? "struct"
                      : TREE_CODE(type) == UNION_TYPE ? "union"
                                                      : "enum";
    return ap_format(function_arena, "%s %s", tag, IDENTIFIER_POINTER(name));
}

bool is_named_whole(tree reference)
{
    tree_code code = TREE_CODE(reference);
    tree named = type_of_named_object(reference);
    return code != REALPART_EXPR && code != IMAGPART_EXPR && code != BIT_FIELD_REF &&
           TREE_CODE(TREE_TYPE(reference)) != COMPLEX_TYPE && TREE_CODE(named) != COMPLEX_TYPE &&
           !VECTOR_TYPE_P(named);
}

bool narrows_its_extreme(const value_cycle &cycle)
{
    ap_reduction reduction = reduction_of(cycle);
    if (reduction != AP_MINIMUM && reduction != AP_MAXIMUM && reduction != AP_EXTREME)
        return false;
    for (gimple *statement : cycle.statements)
        if (gimple_assign_cast_p(statement) &&
            INTEGRAL_TYPE_P(TREE_TYPE(gimple_assign_lhs(statement))))
            return true;
    return false;
}

void find_causes()
{
    if (!current_loops || !scev_initialized_p() || !dom_info_available_p(CDI_DOMINATORS))
        return;
    auto_vec<iteration_bounds> before;
    for (class loop *loop : *get_loops(cfun))
        if (loop && loop_outer(loop))
            before.safe_push({loop, loop->nb_iterations_upper_bound,
                              loop->nb_iterations_likely_upper_bound, loop->nb_iterations_estimate,
                              loop->any_upper_bound, loop->any_likely_upper_bound,
                              loop->any_estimate});
    int warns = warn_aggressive_loop_optimizations, overflow_level = warn_strict_overflow;
    warn_aggressive_loop_optimizations = warn_strict_overflow = 0;
    find_passed_trips();
    for (const iteration_bounds &bounds : before)
        if (!bounds.of->inner)
            search_loop(bounds.of);
    warn_aggressive_loop_optimizations = warns;
    warn_strict_overflow = overflow_level;
    free_numbers_of_iterations_estimates(cfun);
    scev_reset();
    for (const iteration_bounds &bounds : before)
        bounds.restore();
}

void forget_causes()
{
    causes_by_family = {};
}

ap_loop_causes *causes_of(const loop_family *family)
{
    return causes_by_family.get(family);
}
