/* Edits that put single precision in place of double. */
#include "rules/edits/editor.h"
#include "rules/edits/macros.h"

#include <float.h>
#include <math.h>
#include <string.h>

static const char *text_at(const ap_editor *editor, uint32_t index)
{
    return ap_text_of_span(editor->arena, editor->source, (ap_tokens){index, index + 1});
}

/* NULL where it is single already. */
static const char *single_literal(const ap_editor *editor, const char *literal)
{
    size_t length = strlen(literal), digits = strcspn(literal, "_dD");
    if (!editor->is_fortran)
        return strspn(literal, "0123456789.eE+-") < length
                   ? NULL
                   : ap_format(editor->arena, "%sf", literal);
    const char *exponent = literal[digits] && literal[digits] != '_' ? literal + digits + 1 : "";
    if (strcmp(exponent, "0") == 0 && strchr(literal, '.'))
        exponent = "";
    return digits == length ? NULL
                            : ap_format(editor->arena, "%.*s%s%s", (int)digits, literal,
                                        *exponent ? "e" : "", exponent);
}

/* The value of a macro that stands for a double literal, or NAN. */
static double value_of_macro(const ap_editor *editor, uint32_t word)
{
    if (ap_token_is(editor->source, word,
                    "M_PI M_PI_2 M_PI_4 M_1_PI M_2_PI M_E M_LN2 M_LN10 "
                    "M_LOG2E M_LOG10E M_SQRT2 M_SQRT1_2"))
        return 1;
    ap_macros macros = ap_macros_named(editor->source, word);
    const ap_source_text *body = macros.count == 1 ? macros.items->text : NULL;
    uint32_t at = 0;
    while (body && ap_token_is(body, at, "( -"))
        at++;
    if (!body || at + 1 + ap_token_is(body, 0, "(") != body->tokens.count ||
        !single_literal(editor, ap_text_of_span(editor->arena, body, (ap_tokens){at, at + 1})))
        return NAN;
    return ap_real_literal(body, at);
}

static bool is_float_value(double value)
{
    return value == 0 || (value >= FLT_MIN && value <= FLT_MAX);
}

/*
 * What starts there and makes a value of another type, so that the doubles in it are their own: a
 * cast, a call, a subscript, a condition. Empty for anything else.
 */
static ap_tokens separate_part_at(const ap_source_text *source, uint32_t at)
{
    ap_tokens brackets = {at, ap_skip_token(source, at)};
    if (ap_token_is(source, at, "static_cast") || ap_is_cast(source, at)) {
        ap_tokens operand = ap_operand_from(source, at);
        return operand.end ? operand : ap_rest_of_statement(source, at);
    }
    if (ap_is_kind(source, at, AP_SOURCE_WORD) && ap_token_is(source, at + 1, "(") &&
        !ap_is_double_function(source, at) && !ap_token_is(source, at, "abs else return"))
        return (ap_tokens){at, ap_skip_token(source, at + 1)};
    bool is_condition = ap_token_is(source, at, "(") && !ap_is_double_function(source, at - 1) &&
                        ap_find_outer_token(source, (ap_tokens){at + 1, brackets.end},
                                            "< > <= >= == != && || , = += -= *= /=") != AP_NONE;
    return is_condition || ap_token_is(source, at, "[") ? brackets : (ap_tokens){0, 0};
}

/* As the comma in "pow(x, 0.5)" is. */
static bool is_between_arguments(const ap_source_text *source, ap_tokens span, uint32_t at)
{
    for (uint32_t i = span.first; i < at; i++)
        if (ap_is_double_function(source, i) && ap_skip_token(source, i + 1) > at)
            return true;
    return false;
}

static bool may_be_overloaded(const ap_source_text *source, uint32_t callee)
{
    return source->language == AP_LANGUAGE_CXX && !ap_is_in_capitals(source, callee) &&
           (ap_token_is(source, callee, "min max") ||
            ap_has_unknown_call(source, (ap_tokens){callee, callee + 1}));
}

/* The arithmetic of C that holds the place. Other doubles of its statement may be meant as such. */
static ap_tokens arithmetic_around(const ap_source_text *source, ap_tokens span, uint32_t place)
{
    for (uint32_t i = span.first; i < span.end;) {
        ap_tokens part = separate_part_at(source, i);
        bool is_condition = ap_token_is(source, i, "if");
        if (part.first <= place && place < part.end) {
            /* A float may choose another overload, and its rounding another element. */
            if (may_be_overloaded(source, i) || ap_token_is(source, i, "["))
                return (ap_tokens){0, 0};
            uint32_t open = ap_find_token(source, part, "(");
            bool is_cast = ap_is_cast(source, i);
            if (open == AP_NONE)
                return (ap_tokens){0, 0};
            span = is_cast ? (ap_tokens){ap_skip_token(source, i), AP_MIN(part.end, span.end)}
                           : (ap_tokens){open + 1, ap_skip_token(source, open) - 1};
            /* All of a macro is at its name. */
            if (place < span.first)
                return span;
            i = span.first;
            continue;
        }
        uint32_t next = AP_MAX(part.end, i + 1);
        if (is_condition ||
            (ap_token_is(source, i, ", && || ?") && !is_between_arguments(source, span, i))) {
            if (i > place)
                return (ap_tokens){span.first, i};
            span.first = next;
        }
        i = next;
    }
    return span;
}

/* Fortran's places are whole statements, so its double literals must all be of one expression. */
static bool is_one_expression(const ap_editor *editor, ap_tokens statement)
{
    const ap_source_text *source = editor->source;
    uint32_t part = 0, chosen = AP_NONE, typed_until = 0;
    for (uint32_t i = statement.first; i < statement.end; i++) {
        bool is_whole_value =
            ap_token_is(source, i - 1, "=") && ap_skip_token(source, i + 1) == statement.end;
        bool is_generic =
            ap_token_is(source, i, "if abs sqrt exp log log10 sin cos tan atan tanh max min") ||
            (ap_token_is(source, i, "real") && is_whole_value);
        if (ap_is_kind(source, i, AP_SOURCE_WORD) && !is_generic && ap_token_is(source, i + 1, "("))
            typed_until = AP_MAX(typed_until, ap_skip_token(source, i + 1));
        part += ap_token_is(source, i, "= .and. .or.");
        if (isnan(ap_real_literal(source, i)) || !single_literal(editor, text_at(editor, i)))
            continue;
        if (i < typed_until || (chosen != AP_NONE && chosen != part))
            return false;
        chosen = part;
    }
    return true;
}

static bool make_single(ap_editor *editor, const ap_cause *cause, unsigned *count)
{
    const ap_source_text *source = editor->source;
    ap_tokens span = ap_statement_around(source, editor->loop.body, cause->line, cause->column);
    if (ap_find_token(source, span, "double dble") != AP_NONE ||
        (editor->is_fortran && !is_one_expression(editor, span)))
        return false;
    if (!editor->is_fortran)
        span =
            arithmetic_around(source, span, ap_token_at_place(source, cause->line, cause->column));
    for (uint32_t i = span.first; i < span.end; i++) {
        if (!editor->is_fortran && separate_part_at(source, i).end > i) {
            i = separate_part_at(source, i).end - 1;
            continue;
        }
        double value = ap_real_literal(source, i);
        const char *single = isnan(value) ? NULL : single_literal(editor, text_at(editor, i));
        if (!editor->is_fortran && ap_is_variable(source, i)) {
            if (ap_is_double_function(source, i))
                single = ap_format(editor->arena, "%sf", text_at(editor, i));
            else if (!isnan(value = value_of_macro(editor, i)))
                single = ap_format(editor->arena, "(float)%s", text_at(editor, i));
        }
        if (single && !isnan(value) && !is_float_value(value))
            return false;
        *count += single && ap_replace_span(editor, (ap_tokens){i, i + 1}, single);
    }
    return true;
}

bool ap_use_floats(ap_editor *editor)
{
    unsigned count = 0;
    AP_EACH (cause, editor->causes->list)
        if (cause->kind == AP_CAUSE_DOUBLE && !make_single(editor, cause, &count))
            return false;
    return count;
}
