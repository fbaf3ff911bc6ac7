/* Edits that put products in place of quotients. */
#include "rules/edits/hazards.h"
#include "rules/edits/macros.h"
#include "rules/remedies.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct reciprocal {
    const char *divisor, *name;
} reciprocal;

typedef AP_LIST(reciprocal) reciprocals;

static bool is_set_by_macro(const ap_editor *editor, ap_tokens divisor)
{
    ap_macros macros = ap_macros_within(editor->source, editor->loop.body);
    AP_EACH (macro, macros)
        for (uint32_t i = macro->body; i < macro->text->tokens.count; i++)
            for (uint32_t word = divisor.first; word < divisor.end; word++)
                if (ap_same_token(macro->text, i, editor->source, word) &&
                    ap_is_assignment(macro->text, i + 1))
                    return true;
    return false;
}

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
    bool may_trap = cause->amount && editor->causes->needs & AP_NEEDS_TRAPS;
    return !editor->is_fortran && has_variable && !editor->causes->overlaps &&
           !editor->causes->tangled && (!loads || may_load) &&
           ap_find_token(source, divisor, "/ %") == AP_NONE && !may_trap &&
           !ap_has_unknown_call(source, editor->loop.body) &&
           ap_is_invariant_text(editor, divisor) && !is_set_by_macro(editor, divisor) &&
           ap_takes_locals(editor);
}

/* After "#define SPAN hi - lo", "x / SPAN" divides by only a part of it. */
static bool has_loose_macro(const ap_source_text *source, ap_tokens word)
{
    ap_macros macros = ap_macros_within(source, word);
    bool is_enclosed = true;
    ap_macros own = ap_macros_named(source, word.first);
    AP_EACH (macro, own)
        is_enclosed &= ap_token_is(macro->text, macro->body, "(") &&
                       ap_skip_token(macro->text, macro->body) == macro->text->tokens.count;
    AP_EACH (macro, macros)
        if (!is_enclosed &&
            ap_operand_from(macro->text, macro->body).end != macro->text->tokens.count)
            return true;
    return false;
}

/* A word in capitals that the file does not define. */
static bool may_be_foreign_macro(const ap_editor *editor, uint32_t word)
{
    const ap_source_text *source = editor->source;
    const char *text = ap_text_of_span(editor->arena, source, (ap_tokens){word, word + 1});
    return !editor->is_fortran && ap_is_variable(source, word) && ap_is_in_capitals(source, word) &&
           strncmp(text, "M_", 2) != 0 && !strstr(text, "_MAX") &&
           !ap_macros_named(source, word).count && !ap_changes(source, (ap_tokens){0, word}, word);
}

/* Whether these tokens are just what GCC divides by. */
static bool is_whole_divisor(const ap_editor *editor, const ap_cause *cause, ap_tokens divisor)
{
    const ap_source_text *source = editor->source;
    for (uint32_t i = divisor.first; i < divisor.end; i = ap_skip_token(source, i))
        if (has_loose_macro(source, (ap_tokens){i, i + 1}) ||
            (cause->is_term && may_be_foreign_macro(editor, i)))
            return false;
    /* "(real)-h" may be a cast. */
    bool may_be_cast = !editor->is_fortran && divisor.end == divisor.first + 3 &&
                       ap_token_is(source, divisor.first, "(") &&
                       ap_is_variable(source, divisor.first + 1) &&
                       ap_token_is(source, divisor.end, "- + * &") &&
                       !(cause->subject && ap_token_is(source, divisor.first + 1, cause->subject));
    return divisor.first < divisor.end && !may_be_cast;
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
    if (!is_whole_divisor(editor, cause, divisor) ||
        (assigns && !ap_token_is(source, divisor.end, ";")) ||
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
        value =
            isnan(value) ? strtod(ap_text_of_span(editor->arena, source, divisor), NULL) : value;
        return fabs(value - strtod(subject, NULL)) <= 1e-5 * value;
    }
    for (uint32_t i = divisor.first; i < divisor.end; i++) {
        if (ap_token_is(source, i, name))
            return ap_is_invariant_text(editor, divisor) || editor->is_swapped;
        if (ap_is_kind(source, i, AP_SOURCE_WORD) && ap_token_is(source, i + 1, "(") &&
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
    bool is_single = strcmp(cause->type, "float") == 0;
    unsigned divisions = 0, count = 0;
    for (uint32_t i = statement.first; i < statement.end; i++)
        divisions += ap_token_is(source, i, "/");
    /* One of several quotients may have to be exact. */
    if (editor->is_fortran && divisions > 1 &&
        ap_find_token(source, statement,
                      "int ifix idint aint dint floor ceiling mod modulo == /= .eq. .ne.") !=
            AP_NONE)
        return 0;
    for (uint32_t i = statement.first; i < statement.end; i++) {
        bool is_there = editor->is_fortran
                            ? ap_token_is(source, i, "/") && ap_ends_operand(source, i - 1) &&
                                  cause->subject && divides_by(editor, i, cause->subject)
                            : ap_token_is(source, i, "/ /=") &&
                                  ap_token_at(source, i)->line == cause->line &&
                                  ap_column_of_token(source, i) == cause->column;
        ap_cause own = *cause;
        own.is_float &= !ap_is_kind(source, i + 1, AP_SOURCE_NUMBER);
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
        if (cause->kind == AP_CAUSE_DIVISION && cause->type)
            count += multiply_in_statement(editor, cause, &known);
    return count;
}
