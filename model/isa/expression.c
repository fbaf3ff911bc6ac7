#include "isa/expression.h"

#include "isa/characters.h"

#include <string.h>

enum { DEPTH_LIMIT = 32 };

typedef struct scanner {
    ap_expression_names names;
    unsigned depth;
} scanner;

/* Unlike in C, shifts bind as tightly as products, and bitwise operators more than sums. */
typedef enum precedence { NO_OPERATOR, OR, AND, COMPARISON, SUM, BITWISE, PRODUCT } precedence;

typedef struct binary_operator {
    char spelling[3];
    uint8_t precedence;
} binary_operator;

static const char *scan_operations(scanner *scan, const char *at, unsigned least_precedence,
                                   ap_expression *value);

static unsigned digit_value(char character)
{
    if (ap_is_digit(character))
        return (unsigned)(character - '0');
    return ap_is_letter(character) ? (unsigned)(ap_lower_case(character) - 'a') + 10 : 99;
}

static bool parse_number(const char *at, const char *end, int64_t *number)
{
    unsigned radix = 10;
    if (ap_lower_case(end[-1]) == 'h') {
        radix = 16;
        end--;
    } else if (*at == '0' && end - at > 2 && ap_is_letter(at[1])) {
        radix = ap_lower_case(at[1]) == 'x' ? 16 : ap_lower_case(at[1]) == 'b' ? 2 : 0;
        at += 2;
    } else if (*at == '0') {
        radix = 8;
    }
    uint64_t total = 0;
    for (; at < end; at++) {
        unsigned digit = digit_value(*at);
        if (digit >= radix)
            return false;
        total = total * radix + digit;
    }
    *number = (int64_t)total;
    return true;
}

/* A number, a constant or a symbol: "1b" is a local label. */
static const char *scan_name(const ap_expression_names *names, const char *at, ap_expression *value)
{
    const char *end = at;
    if (*at == '"') {
        end = strchr(at + 1, '"');
        if (!end++)
            return NULL;
    }
    end += ap_symbol_length(end);
    if (end == at)
        return NULL;
    if (ap_is_digit(*at)) {
        if (parse_number(at, end, &value->offset))
            return end;
        if (end[-1] != 'b' && end[-1] != 'f')
            return NULL;
    } else if (names->find_constant &&
               names->find_constant(names->context, at, (size_t)(end - at), &value->offset)) {
        return end;
    }
    value->symbol = at;
    value->symbol_length = (size_t)(end - at);
    return end;
}

static bool has_register(const ap_expression *value)
{
    return value->base.id || value->index.id;
}

static bool is_number(const ap_expression *value)
{
    return !value->symbol && !has_register(value);
}

static const char *scan_primary(scanner *scan, const char *at, ap_expression *value);

static const char *scan_nested(scanner *scan, const char *at, ap_expression *value)
{
    char first = *at++;
    if (first == '(' || first == '[') {
        at = scan_operations(scan, at, OR, value);
        return at && *at == (first == '(' ? ')' : ']') ? at + 1 : NULL;
    }
    at = scan_primary(scan, at, value);
    if (!at || first == '+')
        return at;
    value->offset = first == '~'   ? ~value->offset
                    : first == '!' ? !value->offset
                                   : (int64_t)(0 - (uint64_t)value->offset);
    if (value->symbol && value->symbol[-1] == first) {
        value->symbol--;
        value->symbol_length++;
    }
    return has_register(value) ? NULL : at;
}

static const char *scan_primary(scanner *scan, const char *at, ap_expression *value)
{
    *value = (ap_expression){0};
    at = ap_skip_blanks(at);
    if (*at == '-' || *at == '+' || *at == '~' || *at == '!' || *at == '(' ||
        (*at == '[' && scan->names.scan_register)) {
        if (++scan->depth > DEPTH_LIMIT)
            return NULL;
        at = scan_nested(scan, at, value);
        scan->depth--;
        return at;
    }
    if (*at == '\'' && at[1]) {
        value->offset = (uint8_t)at[1];
        return at + (at[2] == '\'' ? 3 : 2);
    }
    const char *end =
        scan->names.scan_register ? scan->names.scan_register(at, &value->base) : NULL;
    return end ? end : scan_name(&scan->names, at, value);
}

/* An operation on symbols is one opaque symbol, which spans their text. */
static void join_symbols(ap_expression *left, const ap_expression *right)
{
    if (!right->symbol)
        return;
    if (!left->symbol)
        left->symbol = right->symbol;
    left->symbol_length = (size_t)(right->symbol - left->symbol) + right->symbol_length;
}

static bool scale_register(ap_expression *left, const ap_expression *right)
{
    const ap_expression *reg = left->base.id ? left : right, *factor = left->base.id ? right : left;
    if (!is_number(factor) || reg->index.id || reg->symbol || reg->offset)
        return false;
    *left = (ap_expression){.index = reg->base, .scale = factor->offset};
    return true;
}

/* A vector register can only be an index. */
static bool add_register(ap_expression *sum, ap_named_register reg, int64_t scale)
{
    if (!reg.id)
        return true;
    if (!scale && !sum->base.id && reg.bytes <= 8) {
        sum->base = reg;
        return true;
    }
    if (sum->index.id)
        return false;
    sum->index = reg;
    sum->scale = scale ? scale : 1;
    return true;
}

static bool add(ap_expression *sum, const ap_expression *term, bool negative)
{
    uint64_t offset = (uint64_t)term->offset;
    sum->offset = (int64_t)((uint64_t)sum->offset + (negative ? 0 - offset : offset));
    join_symbols(sum, term);
    if (negative)
        return !has_register(term);
    return add_register(sum, term->base, 0) && add_register(sum, term->index, term->scale);
}

/* True is -1. */
static int64_t compare(const char *spelling, int64_t left, int64_t right)
{
    if (left == right)
        return -(spelling[0] != '!' && spelling[1] == '=');
    return -(spelling[0] == '!' || spelling[0] == (left < right ? '<' : '>'));
}

static int64_t calculate(binary_operator operation, int64_t left, int64_t right)
{
    if (operation.precedence == COMPARISON)
        return compare(operation.spelling, left, right);
    if (operation.precedence <= AND)
        return operation.precedence == AND ? left && right : left || right;
    uint64_t a = (uint64_t)left, b = (uint64_t)right;
    switch (operation.spelling[0]) {
    case '*': return (int64_t)(a * b);
    case '&': return left & right;
    case '|': return left | right;
    case '^': return left ^ right;
    case '<': return b < 64 ? (int64_t)(a << b) : 0;
    case '>': return b < 64 ? (int64_t)(a >> b) : 0;
    case '/': return right == -1 ? (int64_t)(0 - a) : left / right;
    default: return right == -1 ? 0 : left % right;
    }
}

static bool combine(binary_operator operation, ap_expression *left, const ap_expression *right)
{
    char first = operation.spelling[0];
    if (operation.precedence == SUM)
        return add(left, right, first == '-');
    if (has_register(left) || has_register(right))
        return first == '*' && scale_register(left, right);
    join_symbols(left, right);
    if ((first == '/' || first == '%') && !right->offset)
        return right->symbol;
    left->offset = calculate(operation, left->offset, right->offset);
    return true;
}

static binary_operator operator_at(const scanner *scan, const char *at)
{
    switch (*at) {
    case '*':
    case '/':
    case '%': return (binary_operator){{*at}, PRODUCT};
    case '^': return (binary_operator){{*at}, BITWISE};
    case '+':
    case '-': return (binary_operator){{*at}, SUM};
    case '&':
    case '|':
        return at[1] == *at ? (binary_operator){{*at, *at}, *at == '&' ? AND : OR}
                            : (binary_operator){{*at}, BITWISE};
    case '<':
    case '>':
        return at[1] == *at ? (binary_operator){{*at, *at}, PRODUCT}
                            : (binary_operator){{*at, at[1] == '=' ? '=' : '\0'}, COMPARISON};
    case '=':
    case '!': return (binary_operator){{*at, '='}, at[1] == '=' ? COMPARISON : NO_OPERATOR};
    /* A bracket adds to what is before it: "table[rax]". */
    case '[': return (binary_operator){"", scan->names.scan_register ? SUM : NO_OPERATOR};
    default: return (binary_operator){"", NO_OPERATOR};
    }
}

static const char *scan_operations(scanner *scan, const char *at, unsigned least_precedence,
                                   ap_expression *value)
{
    at = scan_primary(scan, at, value);
    while (at) {
        at = ap_skip_blanks(at);
        binary_operator next = operator_at(scan, at);
        if (next.precedence < least_precedence)
            break;
        ap_expression right;
        at = scan_operations(scan, at + strlen(next.spelling), next.precedence + 1U, &right);
        if (at && !combine(next, value, &right))
            return NULL;
    }
    return at;
}

const char *ap_scan_expression(const char *at, const ap_expression_names *names,
                               ap_expression *value)
{
    scanner scan = {.names = names ? *names : (ap_expression_names){0}};
    return scan_operations(&scan, at, OR, value);
}

const char *ap_scan_number(const char *at, const ap_expression_names *names, int64_t *number)
{
    ap_expression value;
    at = ap_scan_expression(at, names, &value);
    if (!at || !is_number(&value))
        return NULL;
    *number = value.offset;
    return at;
}
