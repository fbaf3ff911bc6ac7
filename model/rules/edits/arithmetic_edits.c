/* Edits of expressions: single precision in place of double, and products in place of quotients. */
#include "rules/edits/editor.h"
#include "rules/remedies.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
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
        return isalpha((unsigned char)literal[length - 1])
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
    const ap_source_text *body = ap_macro_body(editor->arena, editor->source, word);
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

/* A subscript is left alone, since a rounding there picks another element. */
static bool make_single(ap_editor *editor, ap_tokens statement, unsigned *count)
{
    const ap_source_text *source = editor->source;
    if (ap_find_token(source, statement, "double dble") != AP_NONE)
        return false;
    for (uint32_t i = statement.first; i < statement.end;
         i = ap_token_is(source, i, "[") ? ap_skip_token(source, i) : i + 1) {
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
        if (cause->kind == AP_CAUSE_DOUBLE &&
            !make_single(
                editor,
                ap_statement_around(editor->source, editor->loop.body, cause->line, cause->column),
                &count))
            return false;
    return count;
}

typedef struct reciprocal {
    const char *divisor, *name;
} reciprocal;

typedef AP_LIST(reciprocal) reciprocals;

/*
 * A load before the loop happens even where the loop would not have got to it. So one moves there
 * only if a store keeps GCC from moving it, and the user then promises that it is valid.
 */
static bool can_go_before_loop(const ap_editor *editor, const ap_cause *cause, ap_tokens divisor)
{
    const ap_source_text *source = editor->source;
    bool has_variable = false, loads = false;
    for (uint32_t i = divisor.first; i < divisor.end; i++) {
        has_variable |= ap_is_variable(source, i);
        loads |= ap_token_is(source, i, "[ ->") ||
                 (ap_token_is(source, i, "*") &&
                  (!ap_ends_operand(source, i - 1) || ap_token_is(source, i - 1, ")")));
    }
    bool may_load = !cause->amount && ap_has_indirect_cause(editor->causes, AP_CAUSE_RELOAD);
    return !editor->is_fortran && has_variable && !editor->causes->overlaps &&
           !editor->causes->tangled && (!loads || may_load) &&
           ap_find_token(source, divisor, "/ %") == AP_NONE &&
           !ap_has_unknown_call(source, divisor) && ap_is_invariant_text(editor, divisor) &&
           !strstr(ap_directives_before(editor, editor->loop.whole.first), "omp");
}

/* After "#define SPAN hi - lo", "x / SPAN" divides by only a part of it. */
static bool is_loose_macro(const ap_editor *editor, ap_tokens divisor)
{
    const ap_source_text *body = ap_macro_body(editor->arena, editor->source, divisor.end - 1);
    return body && ap_operand_from(body, 0).end != body->tokens.count;
}

/* The divisor with the earlier edits that lie in it, which are taken out. */
static const char *take_divisor(ap_editor *editor, ap_tokens divisor)
{
    const ap_source_token *last = ap_token_at(editor->source, divisor.end - 1);
    uint32_t start = ap_token_at(editor->source, divisor.first)->start;
    ap_text text = {.arena = editor->arena};
    ap_add_edited_text(&text, editor->source->text, start, last->start + last->length,
                       &editor->edits);
    size_t kept = 0;
    AP_EACH (edit, editor->edits)
        if (edit->start < start || edit->end > last->start + last->length)
            editor->edits.items[kept++] = *edit;
    editor->edits.count = kept;
    return ap_text_string(&text);
}

static bool multiply(ap_editor *editor, const ap_cause *cause, uint32_t slash, bool is_single,
                     reciprocals *known)
{
    ap_arena *arena = editor->arena;
    const ap_source_text *source = editor->source;
    bool assigns = ap_token_is(source, slash, "/=");
    ap_tokens divisor = ap_operand_from(source, slash + 1);
    if (divisor.first == divisor.end || (assigns && !ap_token_is(source, divisor.end, ";")) ||
        is_loose_macro(editor, divisor) ||
        !ap_replace_span(editor, (ap_tokens){slash, slash + 1}, assigns ? "*=" : "*"))
        return false;
    const char *one = editor->is_fortran ? (cause->is_float ? "1"
                                            : is_single     ? "1.0"
                                                            : "1.0d0")
                                         : (is_single ? "1.0f" : "1.0");
    const char *spaced = source->text[ap_token_at(source, slash)->start - 1] == ' ' ? " / " : "/";
    const char *text = take_divisor(editor, divisor);
    const char *quotient = ap_format(arena, "%s%s%s", one, spaced, text);
    if (!can_go_before_loop(editor, cause, divisor))
        return ap_replace_span(editor, divisor, ap_format(arena, "(%s)", quotient));
    AP_EACH (earlier, *known)
        if (strcmp(earlier->divisor, quotient) == 0)
            return ap_replace_span(editor, divisor, earlier->name);
    const char *name = ap_name_local(editor, "inv_", divisor, "");
    *AP_ADD(arena, *known) = (reciprocal){quotient, name};
    *AP_ADD(arena, editor->before) =
        ap_format(arena, "const %s %s = %s;", is_single ? "float" : "double", name, quotient);
    return ap_replace_span(editor, divisor, name);
}

/* Whether the cause's subject is a term of the divisor, and no subscript or argument in it. */
static bool divides_by(const ap_editor *editor, uint32_t slash, const char *subject)
{
    const ap_source_text *source = editor->source;
    ap_tokens divisor = ap_operand_from(source, slash + 1);
    const char *member = strrchr(subject, '%');
    const char *name = member ? member + 1 : subject;
    name = ap_copy_string(editor->arena, name, strcspn(name, "(["));
    if (isdigit((unsigned char)*subject) && divisor.end == divisor.first + 1) {
        double value = ap_real_literal(source, divisor.first);
        value = isnan(value) ? strtod(text_at(editor, divisor.first), NULL) : value;
        return fabs(value - strtod(subject, NULL)) <= 1e-5 * value;
    }
    for (uint32_t i = divisor.first; i < divisor.end; i++) {
        if (ap_token_is(source, i, name))
            return ap_is_invariant_text(editor, divisor) || editor->is_swapped;
        if (ap_token_at(source, i)->kind == AP_SOURCE_WORD && ap_token_is(source, i + 1, "(") &&
            !ap_token_is(source, i, "real dble"))
            i = ap_skip_token(source, i + 1) - 1;
    }
    return false;
}

/* C's division is at its sign. Fortran's is anywhere in its statement, even by another name. */
static unsigned multiply_in_statement(ap_editor *editor, const ap_cause *cause, reciprocals *known)
{
    const ap_source_text *source = editor->source;
    ap_tokens statement =
        ap_statement_around(source, editor->loop.body, cause->line, cause->column);
    bool is_single = cause->type && strcmp(cause->type, "float") == 0;
    unsigned divisions = 0, count = 0;
    for (uint32_t i = statement.first; i < statement.end; i++)
        divisions += ap_token_is(source, i, "/");
    for (uint32_t i = statement.first; i < statement.end; i++) {
        bool is_there = editor->is_fortran ? ap_token_is(source, i, "/") && cause->subject &&
                                                 divides_by(editor, i, cause->subject)
                                           : ap_token_is(source, i, "/ /=") &&
                                                 ap_token_at(source, i)->line == cause->line &&
                                                 ap_column_of_token(source, i) == cause->column;
        ap_cause own = *cause;
        own.is_float &= ap_token_at(source, i + 1)->kind != AP_SOURCE_NUMBER;
        /* Beside another division, one by an integer may be an integer division. */
        bool is_real = !editor->is_fortran || divisions == 1 || own.is_float ||
                       !isnan(ap_real_literal(source, i + 1));
        count += is_there && is_real && multiply(editor, &own, i, is_single, known);
    }
    return count;
}

bool ap_use_reciprocals(ap_editor *editor)
{
    reciprocals known = {0};
    unsigned count = 0;
    AP_EACH (cause, editor->causes->list)
        if (cause->kind == AP_CAUSE_DIVISION)
            count += multiply_in_statement(editor, cause, &known);
    return count;
}
