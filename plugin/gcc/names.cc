#include "gcc/names.h"

namespace
{

/* Deeper expressions are cut short with "...". */
enum { DEPTH_LIMIT = 10 };

template <typename... Arguments>
const char *joined(const char *format, Arguments... arguments)
{
    return ap_format(function_arena, format, arguments...);
}

const char *declared_name(tree decl)
{
    if (!DECL_NAME(decl) || expand_location(DECL_SOURCE_LOCATION(decl)).sysp)
        return nullptr;
    const char *name = IDENTIFIER_POINTER(DECL_NAME(decl));
    /* Fortran's function results, and the captures of a lambda. */
    if (strncmp(name, "__result_", 9) == 0)
        return joined("%s", name + 9);
    if (TREE_CODE(decl) == FIELD_DECL && strncmp(name, "__", 2) == 0)
        return joined("%s", name + 2);
    bool reserved = name[0] == '_' && name[1] == '_';
    /* Fortran marks a dummy of assumed shape as artificial. */
    bool is_dummy = TREE_CODE(decl) == PARM_DECL && name[0] != '_' &&
                    source_language(current_function_decl) == AP_LANGUAGE_FORTRAN;
    bool made_up = reserved || (DECL_ARTIFICIAL(decl) && !is_dummy && strcmp(name, "this") != 0);
    return made_up || strpbrk(name, ".$ ") ? nullptr : ap_copy_text(function_arena, name);
}

HOST_WIDE_INT signed_value(tree constant)
{
    return sext_hwi(TREE_INT_CST_LOW(constant), MIN(TYPE_PRECISION(TREE_TYPE(constant)), 64U));
}

const char *plus_constant(const char *text, HOST_WIDE_INT constant)
{
    if (!text)
        return joined(HOST_WIDE_INT_PRINT_DEC, constant);
    if (!constant || strcmp(text, "...") == 0)
        return text;
    return joined("%s %c " HOST_WIDE_INT_PRINT_UNSIGNED, text, constant < 0 ? '-' : '+',
                  absu_hwi(constant));
}

/* The member of a structure that holds the byte at that offset, or NULL. */
tree field_at(tree type, HOST_WIDE_INT offset)
{
    tree found = nullptr;
    for (tree field = TYPE_FIELDS(type); field; field = DECL_CHAIN(field))
        if (TREE_CODE(field) == FIELD_DECL && tree_fits_shwi_p(DECL_FIELD_OFFSET(field)) &&
            int_byte_position(field) <= offset)
            found = field;
    return offset < int_size_in_bytes(type) ? found : nullptr;
}

tree pointee_type(tree pointer)
{
    return POINTER_TYPE_P(TREE_TYPE(pointer)) ? TREE_TYPE(TREE_TYPE(pointer)) : void_type_node;
}

/* GCC folds the way to a member into an offset from the pointer. NULL if it is no member. */
tree folded_member(tree reference, tree pointer, HOST_WIDE_INT offset)
{
    tree type = pointee_type(pointer);
    bool is_part = TREE_CODE(type) == RECORD_TYPE &&
                   int_size_in_bytes(TREE_TYPE(reference)) < int_size_in_bytes(type);
    return is_part ? field_at(type, offset) : nullptr;
}

struct speller {
    bool in_gimple, fortran;

    gassign *definition(tree name) const
    {
        bool has = in_gimple && TREE_CODE(name) == SSA_NAME;
        return has ? safe_dyn_cast<gassign *>(SSA_NAME_DEF_STMT(name)) : nullptr;
    }

    const char *operation(gassign *assignment, unsigned depth) const;
    const char *value(tree operand, unsigned depth) const;
    const char *index(tree bytes, HOST_WIDE_INT size, HOST_WIDE_INT *offset, unsigned depth) const;
    const char *subscripted(const char *array, const char *subscript) const;
    const char *pointee(tree reference, unsigned depth) const;
    const char *member(const char *object, tree field) const;
    const char *memory(tree reference, unsigned depth) const;
};

const char *speller::operation(gassign *assignment, unsigned depth) const
{
    tree_code code = gimple_assign_rhs_code(assignment);
    tree left = gimple_assign_rhs1(assignment);
    if (gimple_assign_load_p(assignment))
        return memory(left, depth);
    if (CONVERT_EXPR_CODE_P(code) || gimple_assign_single_p(assignment))
        return value(left, depth);
    const char *sign = code == PLUS_EXPR    ? "+"
                       : code == MINUS_EXPR ? "-"
                       : code == MULT_EXPR  ? "*"
                                            : nullptr;
    const char *first = sign ? value(left, depth + 1) : nullptr;
    if (!first)
        return nullptr;
    tree right = gimple_assign_rhs2(assignment);
    if (code == PLUS_EXPR && TREE_CODE(right) == INTEGER_CST)
        return plus_constant(first, signed_value(right));
    const char *second = value(right, depth + 1);
    if (!second || (code != PLUS_EXPR && strchr(second, ' ')) ||
        (code == MULT_EXPR && strchr(first, ' ')))
        return nullptr;
    return joined("%s %s %s", first, sign, second);
}

const char *speller::value(tree operand, unsigned depth) const
{
    if (depth > DEPTH_LIMIT)
        return nullptr;
    if (TREE_CODE(operand) == INTEGER_CST)
        return plus_constant(nullptr, signed_value(operand));
    if (TREE_CODE(operand) == ADDR_EXPR)
        return memory(TREE_OPERAND(operand, 0), depth + 1);
    const char *name = name_of_variable(operand);
    gassign *assignment = definition(operand);
    if (!assignment)
        return name;
    /* GCC finds the "i + 1" of a subscript in the loop's "i++". */
    tree source = gimple_assign_rhs1(assignment);
    bool is_next = gimple_assign_rhs_code(assignment) == PLUS_EXPR &&
                   TREE_CODE(source) == SSA_NAME && SSA_NAME_VAR(source) == SSA_NAME_VAR(operand);
    return name && !is_next ? name : operation(assignment, depth + 1);
}

/* The subscript that an offset in bytes stands for. Its constant part is added to `offset`. */
const char *speller::index(tree bytes, HOST_WIDE_INT size, HOST_WIDE_INT *offset,
                           unsigned depth) const
{
    if (TREE_CODE(bytes) == INTEGER_CST) {
        *offset += sext_hwi(signed_value(bytes), 32);
        return nullptr;
    }
    gassign *assignment = size > 1 && depth < DEPTH_LIMIT ? definition(bytes) : nullptr;
    const char *text = size == 1 ? value(bytes, depth) : nullptr;
    if (!assignment)
        return text ? text : "...";
    tree_code code = gimple_assign_rhs_code(assignment);
    tree left = gimple_assign_rhs1(assignment), right = gimple_assign_rhs2(assignment);
    bool by_constant = right && TREE_CODE(right) == INTEGER_CST;
    if (code == PLUS_EXPR && by_constant)
        index(right, size, offset, depth);
    if (CONVERT_EXPR_CODE_P(code) || (code == PLUS_EXPR && by_constant))
        return index(left, size, offset, depth + 1);
    if (code == MULT_EXPR && by_constant && signed_value(right) == size)
        text = value(left, depth + 1);
    return text ? text : "...";
}

/* Fortran's subscripts have been flattened and shifted by now. */
const char *speller::subscripted(const char *array, const char *subscript) const
{
    if (!array)
        return nullptr;
    if (fortran && array[strlen(array) - 1] == ')')
        return array;
    return fortran ? joined("%s(...)", array)
                   : joined("%s[%s]", array, subscript ? subscript : "...");
}

const char *speller::pointee(tree reference, unsigned depth) const
{
    tree pointer = TREE_OPERAND(reference, 0);
    if (TREE_CODE(pointer) == ADDR_EXPR)
        return memory(TREE_OPERAND(pointer, 0), depth);
    HOST_WIDE_INT size = int_size_in_bytes(TREE_TYPE(reference));
    HOST_WIDE_INT offset = 0;
    const char *subscript = index(TREE_OPERAND(reference, 1), size, &offset, depth);
    gassign *sum = name_of_variable(pointer) ? nullptr : definition(pointer);
    if (sum && gimple_assign_rhs_code(sum) == POINTER_PLUS_EXPR) {
        pointer = gimple_assign_rhs1(sum);
        subscript = index(gimple_assign_rhs2(sum), size, &offset, depth);
    }
    const char *base = value(pointer, depth);
    if (!base)
        return nullptr;
    bool implicit = fortran || TREE_CODE(TREE_TYPE(pointer)) == REFERENCE_TYPE ||
                    TREE_CODE(TREE_TYPE(reference)) == ARRAY_TYPE;
    const char *whole = implicit ? base : joined("*%s", base);
    if (tree field = subscript ? nullptr : folded_member(reference, pointer, offset))
        return member(whole, field);
    if (!subscript && !offset)
        return whole;
    bool exact = size > 0 && offset % size == 0;
    return subscripted(base, exact ? plus_constant(subscript, offset / size) : nullptr);
}

/* Base classes, array descriptors and the insides of library types are left out. */
const char *speller::member(const char *object, tree field) const
{
    const char *name = declared_name(field);
    if (!name || (fortran && (name[0] == '_' || strcmp(name, "data") == 0) &&
                  POINTER_TYPE_P(TREE_TYPE(field))))
        return object;
    bool captured = strncmp(IDENTIFIER_POINTER(DECL_NAME(field)), "__", 2) == 0;
    if (!object)
        return captured ? name : nullptr;
    if (strcmp(object, "*this") == 0)
        return name;
    if (object[0] == '*')
        return joined("%s->%s", object + 1, name);
    return joined(fortran ? "%s%%%s" : "%s.%s", object, name);
}

const char *speller::memory(tree reference, unsigned depth) const
{
    if (depth++ > DEPTH_LIMIT)
        return nullptr;
    switch (TREE_CODE(reference)) {
    case MEM_REF: return pointee(reference, depth);
    case COMPONENT_REF:
        return member(memory(TREE_OPERAND(reference, 0), depth), TREE_OPERAND(reference, 1));
    case ARRAY_REF:
        return subscripted(memory(TREE_OPERAND(reference, 0), depth),
                           value(TREE_OPERAND(reference, 1), depth));
    case REALPART_EXPR:
    case IMAGPART_EXPR:
    case BIT_FIELD_REF:
    case VIEW_CONVERT_EXPR: return memory(TREE_OPERAND(reference, 0), depth);
    default: return name_of_variable(reference);
    }
}

} // namespace

const char *name_of_variable(tree variable)
{
    if (TREE_CODE(variable) == SSA_NAME)
        variable = SSA_NAME_VAR(variable);
    if (!variable || !(VAR_P(variable) || TREE_CODE(variable) == PARM_DECL))
        return nullptr;
    /* A part of a structure or a complex number that GCC has made a variable of its own. */
    if (VAR_P(variable) && DECL_HAS_DEBUG_EXPR_P(variable))
        return name_of_memory(DECL_DEBUG_EXPR(variable), false);
    return declared_name(variable);
}

const char *name_of_memory(tree reference, bool in_gimple)
{
    speller spell = {in_gimple, source_language(current_function_decl) == AP_LANGUAGE_FORTRAN};
    return spell.memory(reference, 0);
}

tree type_of_named_object(tree reference)
{
    if (TREE_CODE(reference) == COMPONENT_REF && !declared_name(TREE_OPERAND(reference, 1)))
        return type_of_named_object(TREE_OPERAND(reference, 0));
    if (TREE_CODE(reference) != MEM_REF)
        return TREE_TYPE(reference);
    tree pointer = TREE_OPERAND(reference, 0);
    if (TREE_CODE(pointer) == ADDR_EXPR)
        return type_of_named_object(TREE_OPERAND(pointer, 0));
    tree field = folded_member(reference, pointer, signed_value(TREE_OPERAND(reference, 1)));
    return field && declared_name(field) ? TREE_TYPE(field) : pointee_type(pointer);
}
