#include "gcc/callers.h"

namespace
{

/* A pointer or a count that arrives in a parameter or a variable. */
struct value_flow {
    uint64_t from;
    uint32_t call; /* the same for the arguments of one call; 0 for an assignment */
    location_t location;
    int64_t offset; /* of a pointer into its array, or UNKNOWN_OFFSET */
    const value_flow *next;
};

struct {
    ap_map numbers;
    AP_LIST(const value_flow *) lists;
    uint32_t calls, needs;
} flows;

constexpr int64_t UNKNOWN_OFFSET = INT64_MIN;

enum { KEY_DEPTH = 12, MEETING_STEPS = 2000 };
enum key_kind { OBJECT_KEY = 1, POINTEE_KEY, MEMBER_KEY, RESULT_KEY, CLASS_KEY, COUNT_KEY };

uint64_t make_key(key_kind kind, uint64_t first, uint64_t second = 0)
{
    uint64_t parts[] = {kind, first, second};
    return first ? ap_hash(parts, sizeof parts) : 0;
}

uint64_t key_of_declaration(tree decl)
{
    return make_key(OBJECT_KEY, DECL_UID(DECL_ORIGIN(decl)) + 1);
}

/* All methods of a class count as working on one object. */
array_key key_of_parameter(tree parameter)
{
    if (DECL_NAME(parameter) && id_equal(DECL_NAME(parameter), "this"))
        return make_key(CLASS_KEY, TYPE_UID(TYPE_MAIN_VARIANT(TREE_TYPE(TREE_TYPE(parameter)))));
    return make_key(POINTEE_KEY, key_of_declaration(parameter));
}

/* The keys of the pointers on the way to the last one that was asked for, as far as they fit. */
struct key_trail {
    array_key keys[KEY_DEPTH];
    unsigned count;
} trail;

array_key key_of_pointer(tree pointer, unsigned depth);

array_key key_of_object(tree object, unsigned depth)
{
    auto passing = [](array_key key) {
        if (trail.count < KEY_DEPTH)
            trail.keys[trail.count++] = key;
        return key;
    };
    if (DECL_P(object))
        return passing(key_of_declaration(object));
    if (TREE_CODE(object) == MEM_REF)
        return passing(key_of_pointer(TREE_OPERAND(object, 0), depth));
    if (!handled_component_p(object))
        return 0;
    array_key whole = key_of_object(TREE_OPERAND(object, 0), depth);
    if (TREE_CODE(object) != COMPONENT_REF)
        return whole;
    /* A library's container counts as one thing, with its elements. */
    tree field = TREE_OPERAND(object, 1);
    return DECL_IN_SYSTEM_HEADER(field) ? whole : make_key(MEMBER_KEY, whole, DECL_UID(field));
}

array_key key_of_result(gcall *call, unsigned depth)
{
    tree callee = gimple_call_fndecl(call);
    bool takes_object =
        callee && gimple_call_num_args(call) && POINTER_TYPE_P(TREE_TYPE(gimple_call_arg(call, 0)));
    if (!takes_object)
        return make_key(RESULT_KEY, LOCATION_LOCUS(gimple_location(call)),
                        SSA_NAME_VERSION(gimple_call_lhs(call)));
    array_key object = key_of_pointer(gimple_call_arg(call, 0), depth);
    return DECL_IN_SYSTEM_HEADER(callee) ? make_key(POINTEE_KEY, object)
                                         : make_key(RESULT_KEY, object, DECL_UID(callee));
}

array_key key_of_pointer(tree pointer, unsigned depth)
{
    if (depth++ > KEY_DEPTH)
        return 0;
    if (TREE_CODE(pointer) == ADDR_EXPR)
        return key_of_object(TREE_OPERAND(pointer, 0), depth);
    if (CONVERT_EXPR_P(pointer) || TREE_CODE(pointer) == POINTER_PLUS_EXPR)
        return key_of_pointer(TREE_OPERAND(pointer, 0), depth);
    if (TREE_CODE(pointer) != SSA_NAME)
        return 0;
    if (SSA_NAME_IS_DEFAULT_DEF(pointer))
        return SSA_NAME_VAR(pointer) ? key_of_parameter(SSA_NAME_VAR(pointer)) : 0;
    gimple *definition = SSA_NAME_DEF_STMT(pointer);
    if (gcall *call = dyn_cast<gcall *>(definition))
        return key_of_result(call, depth);
    if (gphi *choice = dyn_cast<gphi *>(definition)) {
        for (unsigned i = 0; i < gimple_phi_num_args(choice); i++) {
            edge way = gimple_phi_arg_edge(choice, i);
            if (!way->dest->loop_father || way->src != way->dest->loop_father->latch)
                return key_of_pointer(gimple_phi_arg_def(choice, i), depth);
        }
    }
    if (!is_gimple_assign(definition))
        return 0;
    tree source = gimple_assign_rhs1(definition);
    if (!gimple_assign_load_p(definition))
        return key_of_pointer(source, depth);
    /* GCC folds the way to a member into an offset. */
    uint64_t offset = TREE_CODE(source) == MEM_REF ? TREE_INT_CST_LOW(TREE_OPERAND(source, 1)) : 0;
    return make_key(POINTEE_KEY, key_of_object(source, depth), offset);
}

const value_flow *flows_into(uint64_t key)
{
    uint32_t number = flows.lists.count ? ap_map_get(&flows.numbers, &key, sizeof key) : AP_NONE;
    return number == AP_NONE ? nullptr : flows.lists.items[number];
}

void add_flow(uint64_t to, uint64_t from, uint32_t call, location_t location, int64_t offset = 0)
{
    if (!to || !from || to == from)
        return;
    flows.numbers.arena = &session.arena;
    uint32_t *number = ap_map_slot(&flows.numbers, &to, sizeof to);
    if (*number == AP_NONE) {
        *number = flows.lists.count;
        *AP_ADD(&session.arena, flows.lists) = nullptr;
    }
    value_flow *flow = AP_NEW(&session.arena, value_flow, 1);
    *flow = {from, call, LOCATION_LOCUS(location), offset, flows.lists.items[*number]};
    flows.lists.items[*number] = flow;
}

uint32_t needs_of_callee(const char *name)
{
    static const struct {
        char name[18];
        uint32_t needs;
    } callees[] = {
        {"__errno_location", AP_NEEDS_ERRNO},
        {"perror", AP_NEEDS_ERRNO},
        {"isnan", AP_NEEDS_NANS},
        {"isinf", AP_NEEDS_NANS},
        {"finite", AP_NEEDS_NANS},
        {"fpclassify", AP_NEEDS_NANS},
        {"infinity", AP_NEEDS_NANS},
        {"quiet_NaN", AP_NEEDS_NANS},
        {"ieee_", AP_NEEDS_NANS},
        {"fetestexcept", AP_NEEDS_TRAPS},
        {"feenableexcept", AP_NEEDS_TRAPS},
        {"ieee_get_flag", AP_NEEDS_TRAPS},
    };
    uint32_t needs = 0;
    for (const auto &callee : callees)
        needs |= strstr(name, callee.name) ? callee.needs : 0;
    return needs;
}

/* A constant, or the first value of a global variable unless that is a mere 0 or 1; else the most.
 */
uint64_t likely_count(tree value)
{
    gimple *definition = TREE_CODE(value) == SSA_NAME ? SSA_NAME_DEF_STMT(value) : nullptr;
    tree source =
        definition && gimple_assign_load_p(definition) ? gimple_assign_rhs1(definition) : nullptr;
    tree initial =
        source && VAR_P(source) && is_global_var(source) ? DECL_INITIAL(source) : nullptr;
    if (tree_fits_uhwi_p(initial) && tree_to_uhwi(initial) > 1)
        return tree_to_uhwi(initial);
    return tree_fits_uhwi_p(value) ? tree_to_uhwi(value) : UINT64_MAX;
}

int64_t offset_of_pointer(tree pointer, unsigned depth = 0)
{
    poly_int64 offset = 0;
    if (TREE_CODE(pointer) == ADDR_EXPR)
        return get_addr_base_and_unit_offset(TREE_OPERAND(pointer, 0), &offset)
                   ? constant_lower_bound(offset)
                   : UNKNOWN_OFFSET;
    gassign *definition =
        TREE_CODE(pointer) == SSA_NAME ? dyn_cast<gassign *>(SSA_NAME_DEF_STMT(pointer)) : nullptr;
    if (!definition || gimple_assign_load_p(definition) || depth > KEY_DEPTH)
        return 0;
    int64_t base = offset_of_pointer(gimple_assign_rhs1(definition), depth + 1);
    tree added = gimple_assign_rhs2(definition);
    if (base == UNKNOWN_OFFSET || !added)
        return base;
    return TREE_CODE(added) == INTEGER_CST ? base + sext_hwi(TREE_INT_CST_LOW(added), 48)
                                           : UNKNOWN_OFFSET;
}

/* Fortran passes the address of a constant. */
uint64_t count_behind(tree pointer)
{
    tree constant = TREE_CODE(pointer) == ADDR_EXPR ? TREE_OPERAND(pointer, 0) : pointer;
    return TREE_CODE(constant) == CONST_DECL && tree_fits_uhwi_p(DECL_INITIAL(constant))
               ? tree_to_uhwi(DECL_INITIAL(constant))
               : UINT64_MAX;
}

/* In "f(p, p->data)" the callee can reach the second through the first, so both count as `p`. */
array_key key_of_argument(gcall *call, tree argument)
{
    trail.count = 0;
    array_key own = key_of_pointer(argument, 0);
    key_trail way = trail;
    for (unsigned i = 0; way.count && i < gimple_call_num_args(call); i++) {
        tree other = gimple_call_arg(call, i);
        array_key key = POINTER_TYPE_P(TREE_TYPE(other)) ? key_of_pointer(other, 0) : 0;
        for (unsigned step = 0; key && key != own && step < way.count; step++)
            if (way.keys[step] == key)
                return key;
    }
    return own;
}

void read_call(gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    if (!callee || !DECL_NAME(callee))
        return;
    if (DECL_EXTERNAL(callee) || DECL_IN_SYSTEM_HEADER(callee))
        flows.needs |= needs_of_callee(IDENTIFIER_POINTER(DECL_NAME(callee)));
    if (DECL_IN_SYSTEM_HEADER(callee))
        return;
    flows.calls++;
    tree parameter = DECL_ARGUMENTS(callee);
    for (unsigned i = 0; parameter && i < gimple_call_num_args(call); i++) {
        tree argument = gimple_call_arg(call, i);
        tree type = TREE_TYPE(parameter);
        bool is_reference = TREE_CODE(type) == REFERENCE_TYPE && INTEGRAL_TYPE_P(TREE_TYPE(type));
        if (POINTER_TYPE_P(type))
            add_flow(key_of_parameter(parameter), key_of_argument(call, argument), flows.calls,
                     gimple_location(call), offset_of_pointer(argument));
        if (INTEGRAL_TYPE_P(type) || is_reference)
            add_flow(make_key(COUNT_KEY, key_of_declaration(parameter)),
                     is_reference ? count_behind(argument) : likely_count(argument), flows.calls,
                     gimple_location(call));
        parameter = DECL_CHAIN(parameter);
    }
}

gassign *assignment_behind_copies(tree *value)
{
    while (TREE_CODE(*value) == SSA_NAME) {
        gassign *assignment = dyn_cast<gassign *>(SSA_NAME_DEF_STMT(*value));
        if (!assignment || !(gimple_assign_ssa_name_copy_p(assignment) ||
                             gimple_assign_rhs_code(assignment) == PAREN_EXPR))
            return assignment;
        *value = gimple_assign_rhs1(assignment);
    }
    return nullptr;
}

/* Whether `sum` is `term` plus something, so that their difference is exact only on paper. */
bool is_sum_with(tree sum, tree term)
{
    gassign *addition = assignment_behind_copies(&sum);
    gassign *load = assignment_behind_copies(&term);
    if (!addition || gimple_assign_rhs_code(addition) != PLUS_EXPR)
        return false;
    for (unsigned i = 1; i <= 2; i++) {
        tree operand = gimple_op(addition, i);
        gassign *other = assignment_behind_copies(&operand);
        if (operand_equal_p(operand, term, 0) ||
            (load && other && gimple_assign_load_p(load) && gimple_assign_load_p(other) &&
             operand_equal_p(gimple_assign_rhs1(load), gimple_assign_rhs1(other), 0)))
            return true;
    }
    return false;
}

bool is_beyond_numbers(tree value)
{
    return value && TREE_CODE(value) == REAL_CST && !real_isfinite(TREE_REAL_CST_PTR(value));
}

uint32_t needs_of_operation(tree_code code, tree left, tree right)
{
    if (!SCALAR_FLOAT_TYPE_P(TREE_TYPE(left)))
        return 0;
    if (is_beyond_numbers(left) || is_beyond_numbers(right))
        return AP_NEEDS_NANS;
    if (code == MINUS_EXPR)
        return is_sum_with(left, right) || is_sum_with(right, left) ? AP_NEEDS_ORDER : 0;
    if (code != EQ_EXPR && code != NE_EXPR)
        return code >= UNORDERED_EXPR && code <= UNEQ_EXPR ? AP_NEEDS_NANS : 0;
    gassign *first = assignment_behind_copies(&left), *second = assignment_behind_copies(&right);
    bool same = left == right ||
                (first && second && gimple_assign_load_p(first) && gimple_assign_load_p(second) &&
                 gimple_vuse(first) == gimple_vuse(second) &&
                 key_of_object(gimple_assign_rhs1(first), 0) ==
                     key_of_object(gimple_assign_rhs1(second), 0));
    return same ? AP_NEEDS_NANS : 0;
}

void read_for_callers(gimple *statement)
{
    if (gcall *call = dyn_cast<gcall *>(statement))
        return read_call(call);
    if (gcond *test = dyn_cast<gcond *>(statement))
        flows.needs |= needs_of_operation(gimple_cond_code(test), gimple_cond_lhs(test),
                                          gimple_cond_rhs(test));
    if (!is_gimple_assign(statement))
        return;
    tree result = gimple_assign_lhs(statement), source = gimple_assign_rhs1(statement);
    flows.needs |= needs_of_operation(gimple_assign_rhs_code(statement), source,
                                      gimple_assign_rhs2(statement));
    if (gimple_store_p(statement) && POINTER_TYPE_P(TREE_TYPE(result)))
        add_flow(make_key(POINTEE_KEY, key_of_object(result, 0)), key_of_pointer(source, 0), 0,
                 gimple_location(statement));
}

void read_initial_pointers()
{
    varpool_node *variable;
    FOR_EACH_VARIABLE(variable)
    {
        tree decl = variable->decl, initial = DECL_INITIAL(decl);
        if (initial && initial != error_mark_node && POINTER_TYPE_P(TREE_TYPE(decl)))
            add_flow(make_key(POINTEE_KEY, key_of_declaration(decl)), key_of_pointer(initial, 0), 0,
                     DECL_SOURCE_LOCATION(decl));
    }
}

const value_flow *flow_in_call(const value_flow *list, uint32_t call)
{
    while (list && (!call || list->call != call))
        list = list->next;
    return list;
}

/* Two arguments of one call are followed together, so that f(a, b) and f(b, a) do not meet. */
location_t search_meeting(array_key first, array_key second, unsigned depth, unsigned *steps)
{
    const value_flow *lists[] = {flows_into(first), flows_into(second)};
    for (unsigned side = 0; side < 2 && depth < KEY_DEPTH / 2; side++)
        for (const value_flow *flow = lists[side]; flow && *steps; flow = flow->next) {
            --*steps;
            const value_flow *partner = flow_in_call(lists[!side], flow->call);
            if (partner && side)
                continue;
            array_key other = partner ? partner->from : side ? first : second;
            if (flow->from == other)
                return is_known(flow->location) ? flow->location : BUILTINS_LOCATION;
            if (location_t meeting = search_meeting(flow->from, other, depth + 1, steps))
                return meeting;
        }
    return UNKNOWN_LOCATION;
}

} // namespace

array_key array_of_reference(tree reference)
{
    return key_of_object(reference, 0);
}

void read_callers()
{
    if (DECL_IN_SYSTEM_HEADER(current_function_decl) || !gimple_in_ssa_p(cfun))
        return;
    if (!flows.calls++)
        read_initial_pointers();
    for_each_block([](basic_block block) { for_each_statement_of(block, read_for_callers); });
}

location_t where_arrays_meet(array_key first, array_key second)
{
    unsigned steps = MEETING_STEPS;
    return search_meeting(first, second, 0, &steps);
}

location_t where_parameters_meet(tree function)
{
    auto is_pointer = [](tree parameter) { return POINTER_TYPE_P(TREE_TYPE(parameter)); };
    auto is_read = [](tree parameter) { return TYPE_READONLY(TREE_TYPE(TREE_TYPE(parameter))); };
    for (tree first = DECL_ARGUMENTS(DECL_ORIGIN(function)); first; first = DECL_CHAIN(first))
        for (tree second = DECL_CHAIN(first); second; second = DECL_CHAIN(second)) {
            if (!is_pointer(first) || !is_pointer(second) || (is_read(first) && is_read(second)))
                continue;
            if (location_t at =
                    where_arrays_meet(key_of_parameter(first), key_of_parameter(second)))
                return at;
        }
    return UNKNOWN_LOCATION;
}

bool follows_closely(array_key store, array_key load)
{
    enum { WIDEST_VECTOR = 64 };
    for (const value_flow *written = flows_into(store); written; written = written->next) {
        const value_flow *read = flow_in_call(flows_into(load), written->call);
        if (read && read->from == written->from &&
            ((written->offset == UNKNOWN_OFFSET) != (read->offset == UNKNOWN_OFFSET) ||
             (written->offset > read->offset && written->offset - read->offset < WIDEST_VECTOR)))
            return true;
    }
    return false;
}

uint64_t most_passed_for(tree parameter)
{
    uint64_t most = 0;
    const value_flow *flow = flows_into(make_key(COUNT_KEY, key_of_declaration(parameter)));
    for (; flow; flow = flow->next)
        most = MAX(most, flow->from);
    return most == UINT64_MAX ? 0 : most;
}

bool is_always_passed_at_most(tree value, uint64_t limit)
{
    gassign *conversion = assignment_behind_copies(&value);
    if (conversion && gimple_assign_cast_p(conversion))
        value = gimple_assign_rhs1(conversion);
    if (TREE_CODE(value) != SSA_NAME || !SSA_NAME_IS_DEFAULT_DEF(value) || !SSA_NAME_VAR(value))
        return TREE_CODE(value) == SSA_NAME && likely_count(value) <= limit;
    uint64_t most = most_passed_for(SSA_NAME_VAR(value));
    return most && most <= limit;
}

uint32_t needs_of_unit()
{
    return flows.needs;
}
