/* Causes among a loop's loads and stores: aliasing, dependences and strides. */
#include "gcc/causes.h"

#include "gcc/cycles.h"
#include "gcc/interchange.h"
#include "gcc/names.h"
#include "gcc/spelling.h"
#include "gcc/trip_bounds.h"

namespace
{

/* A dependence over more iterations than this leaves room for any vector. */
enum { LONG_DISTANCE = 64 };

const char *name_of_reference(const nest_reference &reference)
{
    return name_of_access(reference.statement, reference.stores);
}

/* Whether an address in the loop widens an unsigned sum that is narrower than a pointer. */
bool widens_unsigned_sum(class loop *loop, tree value, unsigned depth)
{
    if (depth > 8 || !value || CONSTANT_CLASS_P(value))
        return false;
    if (TREE_CODE(value) != SSA_NAME)
        return REFERENCE_CLASS_P(value) &&
               (widens_unsigned_sum(loop, TREE_OPERAND(value, 0), depth + 1) ||
                (TREE_CODE(value) == ARRAY_REF &&
                 widens_unsigned_sum(loop, TREE_OPERAND(value, 1), depth + 1)));
    gassign *definition = dyn_cast<gassign *>(SSA_NAME_DEF_STMT(value));
    if (expr_invariant_in_loop_p(loop, value) || (definition && gimple_assign_load_p(definition)))
        return false;
    affine_iv counter;
    if (TYPE_UNSIGNED(TREE_TYPE(value)) && TYPE_PRECISION(TREE_TYPE(value)) == 32)
        return simple_iv(loop, loop, value, &counter, true);
    return definition && (widens_unsigned_sum(loop, gimple_assign_rhs1(definition), depth + 1) ||
                          widens_unsigned_sum(loop, gimple_assign_rhs2(definition), depth + 1));
}

/* Only of these is it known that `c[i]` is `c.data()[i]`. A vector of bits has no data(). */
bool is_contiguous_container(tree type)
{
    tree name = TYPE_NAME(TYPE_MAIN_VARIANT(type));
    if (!name || TREE_CODE(name) != TYPE_DECL || !DECL_NAME(name) || !DECL_IN_SYSTEM_HEADER(name))
        return false;
    const char *spelt = lang_hooks.decl_printable_name(name, 2);
    auto starts = [spelt](const char *start) { return strncmp(spelt, start, strlen(start)) == 0; };
    /* Before C++17, a string's data() cannot be written through. */
    int year = atoi(lang_hooks.name + strcspn(lang_hooks.name, "0123456789"));
    return (starts("std::vector<") && !starts("std::vector<bool")) || starts("std::span<") ||
           (starts("std::__cxx11::basic_string<") && year >= 17 && year != 98);
}

/* The type "container" stands for what such a one holds: its pointers and its size. */
const char *type_for_local(tree reference)
{
    tree named = type_of_named_object(reference);
    if (!is_named_whole(reference))
        return nullptr;
    if (source_language(current_function_decl) != AP_LANGUAGE_CXX || !AGGREGATE_TYPE_P(named))
        return name_of_type(TREE_TYPE(reference));
    return is_contiguous_container(named) ? "container" : nullptr;
}

bool is_stored_in(const nest_references &nest, const nest_reference &load)
{
    for (const nest_reference &store : nest.all)
        if (store.stores && at_one_address(store, load))
            return true;
    return false;
}

void judge_one_array(cause_search *search, const nest_references &nest, const nest_reference &first,
                     const nest_reference &second)
{
    if (at_one_address(first, second))
        return;
    reference_pair pair(nest, first, second);
    if (pair.is_independent())
        return;
    const nest_reference &store = second.stores ? second : first;
    const nest_reference &other = second.stores ? first : second;
    if (!pair.has_distances()) {
        search->causes->tangled = true;
        if (other.is_fixed() && !other.stores && store.step && !store.is_fixed() &&
            !leaves_behind(store, other))
            search->add(AP_CAUSE_FIXED_ELEMENT, other.statement, name_of_reference(other),
                        name_of_reference(store));
        return;
    }
    for (unsigned i = 0; i < DDR_NUM_DIST_VECTS(pair.relation); i++) {
        lambda_int distance = DDR_DIST_VECT(pair.relation, i)[0];
        search->causes->tangled |= distance != 0;
        if (distance && distance < LONG_DISTANCE && !DDR_REVERSED_P(pair.relation))
            search->add(AP_CAUSE_DEPENDENCE, other.statement, name_of_reference(other),
                        name_of_reference(store));
    }
}

struct overlap_count {
    auto_vec<std::pair<array_key, array_key>> pairs;
    auto_vec<std::pair<const nest_reference *, const nest_reference *>> accesses; /* store first */
};

/* Rows of one array whose distance only the run decides each need a test of their own. */
unsigned count_tests(const overlap_count &overlaps, unsigned most)
{
    if (overlaps.pairs.length() > most || overlaps.accesses.length() <= most)
        return overlaps.pairs.length();
    auto_vec<const nest_reference *> rows;
    auto row_of = [&](const nest_reference *reference) {
        for (unsigned row = 0; row < rows.length(); row++)
            if (reference->step ? at_constant_distance(*rows[row], *reference)
                                : in_one_array(*rows[row], *reference))
                return row;
        rows.safe_push(reference);
        return rows.length() - 1;
    };
    auto_vec<std::pair<unsigned, unsigned>> tests;
    for (const auto &access : overlaps.accesses) {
        unsigned first = row_of(access.first), second = row_of(access.second);
        std::pair<unsigned, unsigned> test = {MIN(first, second), MAX(first, second)};
        if (!tests.contains(test))
            tests.safe_push(test);
    }
    return MAX(tests.length(), overlaps.pairs.length());
}

void judge_two_arrays(cause_search *search, const nest_references &nest,
                      const nest_reference &store, const nest_reference &other,
                      overlap_count *overlaps)
{
    ap_loop_causes *causes = search->causes;
    causes->may_overlap = true;
    std::pair<array_key, array_key> pair = {MIN(store.array, other.array),
                                            MAX(store.array, other.array)};
    if (!overlaps->pairs.contains(pair)) {
        overlaps->pairs.safe_push(pair);
        location_t meeting =
            causes->overlaps ? UNKNOWN_LOCATION : where_arrays_meet(store.array, other.array);
        causes->overlaps |= meeting != UNKNOWN_LOCATION;
        causes->overlap_line = meeting ? search->line_of(meeting) : causes->overlap_line;
    }
    /* GCC would vectorise it, but its test at run time would then choose the scalar copy. */
    if (causes->overlaps && !other.stores && other.step && !other.is_fixed() &&
        follows_closely(store.array, other.array))
        search->add(AP_CAUSE_DEPENDENCE, other.statement, name_of_reference(other),
                    name_of_reference(store));
    if (other.is_fixed() && !other.stores && !is_stored_in(nest, other)) {
        search
            ->add(AP_CAUSE_RELOAD, store.statement, name_of_reference(other),
                  name_of_reference(store))
            ->type =
            search->is_conditional(other.statement) ? nullptr : type_for_local(other.expression);
    } else {
        overlaps->accesses.safe_push({&store, &other});
    }
}

void find_conflicts(cause_search *search, const nest_references &nest)
{
    overlap_count overlaps;
    for (unsigned a = 0; a < nest.all.length(); a++)
        for (unsigned b = a + 1; b < nest.all.length(); b++) {
            const nest_reference &first = nest.all[a], &second = nest.all[b];
            if ((!first.stores && !second.stores) || !may_share_memory(first, second))
                continue;
            if (in_one_array(first, second))
                judge_one_array(search, nest, first, second);
            else if (second.stores)
                judge_two_arrays(search, nest, second, first, &overlaps);
            else
                judge_two_arrays(search, nest, first, second, &overlaps);
        }
    if (overlaps.accesses.is_empty())
        return;
    search->causes->tested_pairs = param_vect_max_version_for_alias_checks;
    const nest_reference &store = *overlaps.accesses[0].first,
                         &other = *overlaps.accesses[0].second;
    search
        ->add(AP_CAUSE_OVERLAP, store.statement, name_of_reference(store), name_of_reference(other))
        ->amount = count_tests(overlaps, search->causes->tested_pairs);
}

/* The members of a structure that the loop uses whole do not step over anything. */
bool leaves_gaps(const nest_references &nest, const nest_reference &reference)
{
    if (TREE_CODE(reference.step) != INTEGER_CST)
        return true;
    HOST_WIDE_INT used = 0;
    for (const nest_reference &other : nest.all)
        if (other.array == reference.array && other.stores == reference.stores)
            used += other.bytes;
    return 2 * used < abs_hwi(int_cst_value(reference.step));
}

bool needs_mask(const cause_search *search, const nest_references &nest,
                const nest_reference &store)
{
    if (!store.stores || !search->is_conditional(store.statement))
        return false;
    for (const nest_reference &other : nest.all)
        if (&other != &store && other.stores && at_one_address(store, other))
            return false;
    return true;
}

/* Whether the value has an effect in the loop, other than through the next store to that place. */
bool leaks(class loop *loop, tree value, const nest_reference &store, hash_set<tree> *seen)
{
    if (!value || TREE_CODE(value) != SSA_NAME || seen->add(value))
        return false;
    if (seen->elements() > REFERENCE_LIMIT)
        return true;
    for (gimple *user : users_of(value)) {
        if (!is_in_loop(loop, user))
            continue;
        bool is_carried = is_a<gphi *>(user) && gimple_bb(user) == loop->header &&
                          name_of_variable(result_of(user));
        if (gimple_store_p(user)
                ? !operand_equal_p(gimple_get_lhs(user), store.expression, 0)
                : is_carried || !result_of(user) || leaks(loop, result_of(user), store, seen))
            return true;
    }
    return false;
}

/* GCC hands a stored value straight to a later load, whatever name the source reads it by. */
bool shows_stored_value(class loop *loop, const nest_references &nest, const nest_reference &store)
{
    hash_set<tree> seen;
    for (const nest_reference &other : nest.all)
        if (operand_equal_p(other.expression, store.expression, 0) &&
            leaks(loop,
                  other.stores ? gimple_assign_rhs1(other.statement)
                               : gimple_assign_lhs(other.statement),
                  store, &seen))
            return true;
    return false;
}

void judge_address(cause_search *search, const nest_references &nest,
                   const nest_reference &reference)
{
    ap_loop_causes *causes = search->causes;
    gimple *statement = reference.statement;
    tree step = reference.step, type = TREE_TYPE(reference.expression);
    if (!reference.is_fixed() && !AGGREGATE_TYPE_P(type) && !VECTOR_TYPE_P(type))
        causes->element_bytes = MAX(causes->element_bytes, MIN(reference.bytes, 8));
    causes->masked_stores += needs_mask(search, nest, reference);
    double trips = trips_within_array(search->loop, reference);
    if (trips < search->most_trips && !search->is_conditional(statement))
        search->most_trips = trips;
    if (!step) {
        bool wraps = widens_unsigned_sum(search->loop, reference.expression, 0);
        causes->tangled |= reference.stores && !wraps && !ap_find_cause(causes, AP_CAUSE_RELOAD);
        if (wraps || !ap_find_cause(causes, AP_CAUSE_RELOAD))
            search->add(wraps ? AP_CAUSE_WRAPPING : AP_CAUSE_IRREGULAR, statement,
                        name_of_reference(reference));
    } else if (reference.is_fixed() && reference.stores) {
        ap_cause *cause =
            search->add(AP_CAUSE_ACCUMULATOR, statement, name_of_reference(reference));
        cause->type = search->is_conditional(statement) || !is_named_whole(reference.expression)
                          ? nullptr
                          : name_of_type(type);
        cause->is_float = FLOAT_TYPE_P(type);
        cause->amount = 1;
        cause->is_read = shows_stored_value(search->loop, nest, reference);
    } else if (is_far_step(step, reference.bytes) && leaves_gaps(nest, reference)) {
        search->add(AP_CAUSE_STRIDE, statement, name_of_reference(reference))->amount =
            TREE_CODE(step) == INTEGER_CST ? MIN(abs_hwi(int_cst_value(step)), INT32_MAX) : 0;
    }
}

} // namespace

void find_memory_causes(cause_search *search)
{
    nest_references nest(search->loop);
    search->causes->tangled |= !nest.is_complete;
    find_conflicts(search, nest);
    for (const nest_reference &reference : nest.all)
        judge_address(search, nest, reference);
    /* "m[i][j]" with a pointer for each row has no step that GCC knows. */
    const nest_reference *by_rows = nullptr;
    for (const nest_reference &reference : nest.all)
        if (!by_rows && !reference.step &&
            is_far_step(step_in_loop(reference, search->loop), reference.bytes))
            by_rows = &reference;
    if (!by_rows && !ap_find_cause(search->causes, AP_CAUSE_STRIDE))
        return;
    class loop *partner = partner_for_interchange(search->loop, nest, search->causes);
    const loop_family *family = partner ? family_of_loop(partner) : nullptr;
    if (!family)
        return;
    if (by_rows)
        search->add(AP_CAUSE_STRIDE, by_rows->statement, name_of_reference(*by_rows));
    search->causes->partner_line = search->line_of(family->place.location);
    judge_interchange(search->loop, partner, search->causes);
    search->causes->is_ragged = !is_rectangular(search->loop, partner);
}
