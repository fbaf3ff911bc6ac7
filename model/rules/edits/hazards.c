#include "rules/edits/hazards.h"

#include "rules/edits/macros.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

uint32_t ap_after_function_name(const ap_editor *editor)
{
    const ap_loop_causes *causes = editor->causes;
    uint32_t at = ap_first_token_from(editor->source, causes->function_line);
    while (causes->function_line &&
           ap_token_at(editor->source, at)->line == causes->function_line &&
           ap_column_of_token(editor->source, at) <= causes->function_column)
        at++;
    return at;
}

static bool ends_fortran_procedure(const ap_source_text *source, uint32_t at)
{
    return ap_token_is(source, at, "endsubroutine endfunction endprogram") ||
           (ap_token_is(source, at, "end") && ap_token_is(source, at - 1, ";") &&
            ap_token_is(source, at + 1, "; subroutine function program"));
}

/* With the procedures that it contains, in Fortran. */
static ap_tokens function_text(const ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    ap_tokens text = {ap_first_token_from(source, editor->causes->function_line),
                      editor->loop.whole.end};
    if (!editor->is_fortran) {
        text.first = ap_after_function_name(editor);
        for (text.end = text.first; text.end < editor->loop.whole.end;)
            text.end = ap_skip_token(source, text.end);
        return text;
    }
    for (bool contains = false;
         text.end < source->tokens.count && (contains || !ends_fortran_procedure(source, text.end));
         text.end++)
        contains |= ap_token_is(source, text.end, "contains");
    return text;
}

static void add_in_small_letters(ap_text *text, const ap_source_text *source, uint32_t index)
{
    const ap_source_token *token = ap_token_at(source, index);
    for (uint32_t i = 0; i < token->length; i++)
        ap_text_repeat(text, (char)tolower((unsigned char)source->text[token->start + i]), 1);
}

/* By "collapse(2)" and the like. Where the number is not plain, all. */
static unsigned long loops_under_directive(const char *directive)
{
    const char *clause = strstr(directive, "collapse");
    clause = clause ? clause : strstr(directive, "ordered(");
    if (!clause)
        return strstr(directive, "tile") ? AP_NONE : 1;
    unsigned long count = strtoul(clause + strcspn(clause, "123456789)"), NULL, 10);
    return count ? count : AP_NONE;
}

static bool reaches_inner_loop(const ap_editor *editor, uint32_t directive, uint32_t inner)
{
    const ap_source_text *source = editor->source;
    ap_text text = {.arena = editor->arena};
    add_in_small_letters(&text, source, directive);
    unsigned long count = loops_under_directive(ap_text_string(&text));
    uint32_t first = directive;
    while (count > 1 && ap_is_kind(source, first, AP_SOURCE_DIRECTIVE))
        first++;
    for (ap_loop_text loop; count > 1 && ap_read_loop_text(source, first, &loop); count--)
        if ((first = loop.body.first) == inner)
            return true;
    return false;
}

const char *ap_directives_of_loop(const ap_editor *editor, uint32_t first)
{
    const ap_source_text *source = editor->source;
    ap_text text = {.arena = editor->arena};
    uint32_t before = first - 1;
    for (; ap_is_kind(source, before, AP_SOURCE_DIRECTIVE); before--)
        add_in_small_letters(&text, source, before);
    /* A macro may stand for one. */
    if (!editor->is_fortran && ap_ends_operand(source, before))
        ap_text_add(&text, "_pragma");
    for (uint32_t i = ap_first_token_from(source, editor->causes->function_line); i < first; i++)
        if (ap_is_kind(source, i, AP_SOURCE_DIRECTIVE) && reaches_inner_loop(editor, i, first))
            add_in_small_letters(&text, source, i);
    return ap_text_string(&text);
}

static bool holds_tokens(const ap_source_text *source, ap_tokens whole, ap_tokens part)
{
    for (uint32_t at = whole.first; at + (part.end - part.first) <= whole.end; at++)
        if (ap_has_tokens_at(source, at, source, part) && !ap_is_member_sign(source, at - 1))
            return true;
    return false;
}

bool ap_depends_on(const ap_source_text *source, ap_tokens user, ap_tokens changer)
{
    ap_macros macros = ap_macros_within(source, user);
    for (uint32_t i = user.first; i < user.end; i++)
        if (ap_is_variable(source, i) && ap_changes(source, changer, i))
            return true;
    for (uint32_t i = changer.first; i < changer.end; i++) {
        if (ap_is_assignment(source, i) && holds_tokens(source, user, ap_operand_before(source, i)))
            return true;
        if (ap_is_variable(source, i) && ap_macros_mention(&macros, source, i) &&
            ap_changes(source, changer, i))
            return true;
    }
    return false;
}

bool ap_is_invariant_text(const ap_editor *editor, ap_tokens span)
{
    return !editor->is_swapped && !ap_depends_on(editor->source, span, editor->loop.whole);
}

/* A lambda would have to capture the local, and a structured binding may hide a name. */
static bool has_lambda_or_binding(const ap_source_text *source, ap_tokens span)
{
    for (uint32_t i = span.first; i < span.end; i++)
        if (ap_token_is(source, i, "[") && !ap_token_is(source, i + 1, "[") &&
            !ap_token_is(source, i - 1, "[") &&
            (!ap_ends_operand(source, i - 1) || ap_token_is(source, i - 1, "auto")))
            return true;
    return false;
}

/* C++ allows no jump past a declaration. */
static bool has_later_label(const ap_source_text *source, uint32_t at)
{
    for (; at < source->tokens.count && !ap_token_is(source, at, "}");
         at = ap_skip_token(source, at))
        if (ap_token_is(source, at, "case") ||
            (ap_token_is(source, at + 1, ":") && ap_start_of_statement(source, at) == at))
            return true;
    return false;
}

bool ap_takes_locals(const ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    const ap_loop_text *loop = &editor->loop;
    const char *directives = ap_directives_of_loop(editor, loop->whole.first);
    if (strstr(directives, "omp") || strstr(directives, "acc "))
        return false;
    /* Under "#if", a body without braces ends in one arm. */
    for (uint32_t i = loop->whole.first; loop->body.end == loop->whole.end && i < loop->body.end;
         i = ap_skip_token(source, i))
        if (ap_is_kind(source, i, AP_SOURCE_DIRECTIVE))
            return false;
    return source->language != AP_LANGUAGE_CXX ||
           (!has_lambda_or_binding(source, loop->whole) &&
            !(ap_token_is(source, loop->whole.first - 1, "; { }") &&
              has_later_label(source, loop->whole.end)));
}

/* AP_NONE unless its control starts by setting a variable. */
static uint32_t counter_of(const ap_source_text *source, const ap_loop_text *loop)
{
    uint32_t first = loop->control.first;
    uint32_t sign = ap_find_outer_token(source, ap_rest_of_statement(source, first), "=");
    return sign < loop->control.end && ap_is_variable(source, sign - 1) ? sign - 1 : AP_NONE;
}

static bool declares_local(const ap_editor *editor, uint32_t name)
{
    const ap_source_text *source = editor->source;
    uint32_t start = ap_start_of_statement(source, name);
    if (editor->is_fortran)
        return ap_token_is(source, start, "integer") &&
               ap_find_token(source, (ap_tokens){start, name}, "function target") == AP_NONE;
    if (ap_token_is(source, start, "static extern"))
        return false;
    if (ap_is_kind(source, name - 1, AP_SOURCE_WORD))
        return ap_ends_operand(source, name - 1) && !ap_token_is(source, name - 1, "throw sizeof");
    /* "int n = 0, i;" and "float *p;" */
    bool starts_with_type =
        ap_is_kind(source, start, AP_SOURCE_WORD) && ap_ends_operand(source, start) &&
        (ap_is_kind(source, start + 1, AP_SOURCE_WORD) || ap_token_is(source, start + 1, ":: *"));
    bool is_value = false;
    uint32_t at = start;
    for (; at < name; at = ap_skip_token(source, at))
        is_value = !ap_token_is(source, at, ",") && (is_value || ap_token_is(source, at, "= <<"));
    return starts_with_type && at == name && !is_value;
}

/* Where the loop, or Fortran's implied one, that starts there and sets the counter ends; or 0. */
static uint32_t end_of_loop_over(const ap_editor *editor, uint32_t at, uint32_t counter)
{
    const ap_source_text *source = editor->source;
    ap_loop_text loop;
    if (editor->is_fortran && ap_token_is(source, at, "(")) {
        ap_tokens inside = {at + 1, ap_skip_token(source, at)};
        uint32_t sign = ap_find_outer_token(source, inside, "=");
        return sign != AP_NONE && ap_same_token(source, sign - 1, source, counter) ? inside.end : 0;
    }
    if (!ap_token_is(source, at, "for do") || !ap_read_loop_text(source, at, &loop) ||
        !loop.is_counted)
        return 0;
    uint32_t own = counter_of(source, &loop);
    return own != AP_NONE && ap_same_token(source, own, source, counter) &&
                   !ap_mentions(source, ap_rest_of_statement(source, own + 1), counter)
               ? loop.whole.end
               : 0;
}

/* A statement of C that sets the counter holds to the end of its block, or up to the loop; or 0. */
static uint32_t end_of_other_value(const ap_source_text *source, uint32_t at, uint32_t counter)
{
    uint32_t name = ap_token_is(source, at, "for") ? at + 2 : at, end = 0;
    if (!ap_token_is(source, at - 1, "; { }") || !ap_same_token(source, name, source, counter) ||
        !ap_token_is(source, name + 1, "=") ||
        ap_mentions(source, ap_rest_of_statement(source, name + 1), counter))
        return 0;
    for (uint32_t i = at; i < source->tokens.count && !ap_token_is(source, i, "} ) case default");
         i = ap_skip_token(source, i)) {
        if (at <= counter && counter < ap_skip_token(source, i))
            break;
        end = ap_token_is(source, i, "; {") ? ap_skip_token(source, i) : end;
    }
    return end;
}

bool ap_is_counter_read_later(const ap_editor *editor, const ap_loop_text *loop)
{
    const ap_source_text *source = editor->source;
    uint32_t counter = counter_of(source, loop);
    if (counter == AP_NONE)
        return true;
    if (counter > loop->control.first && !ap_token_is(source, loop->control.first, "*"))
        return false;
    ap_tokens function = function_text(editor);
    /* Without a declaration of its own, Fortran's is local only by implicit typing. */
    bool is_local = editor->is_fortran &&
                    ap_find_token(source, (ap_tokens){0, counter}, "none") == AP_NONE &&
                    !ap_has_attribute(editor, (ap_tokens){counter, counter + 1}, "integer");
    for (uint32_t i = function.first; i < function.end; i++) {
        uint32_t end = editor->is_fortran ? 0 : end_of_other_value(source, i, counter);
        end = end ? end : end_of_loop_over(editor, i, counter);
        if (end) {
            i = end - 1;
        } else if (ap_same_token(source, i, source, counter) && ap_is_variable(source, i)) {
            if (!declares_local(editor, i))
                return true;
            is_local |= i < counter;
        }
    }
    return !is_local;
}

bool ap_calls_internal_procedure(const ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    uint32_t end = editor->is_fortran ? function_text(editor).end : 0;
    for (uint32_t i = editor->loop.whole.end; i < end; i++)
        if (ap_token_is(source, i, "function subroutine") &&
            ap_mentions(source, editor->loop.body, i + 1))
            return true;
    return false;
}

bool ap_has_keyword(const ap_source_text *source, ap_tokens span, const char *keywords)
{
    ap_macros macros = ap_macros_within(source, span);
    AP_EACH (macro, macros)
        if (ap_find_token(macro->text, (ap_tokens){0, (uint32_t)macro->text->tokens.count},
                          keywords) != AP_NONE)
            return true;
    return ap_find_token(source, span, keywords) != AP_NONE;
}

bool ap_has_attribute(const ap_editor *editor, ap_tokens span, const char *keywords)
{
    const ap_source_text *source = editor->source;
    /* A module's variables are declared before its procedures. */
    uint32_t first = ap_first_token_from(source, editor->causes->function_line);
    uint32_t contains = ap_find_token(source, (ap_tokens){0, first}, "contains");
    for (uint32_t i = 0; editor->is_fortran && i < editor->loop.whole.first; i++) {
        bool is_in_view = i >= first || (contains != AP_NONE && i < contains);
        if (!is_in_view || !ap_token_is(source, i, keywords))
            continue;
        for (uint32_t word = span.first; word < span.end; word++)
            if (ap_is_variable(source, word) &&
                ap_mentions(source, ap_rest_of_statement(source, i + 1), word))
                return true;
    }
    return false;
}

bool ap_fits_clause(const ap_editor *editor, uint32_t name)
{
    return !ap_has_attribute(editor, (ap_tokens){name, name + 1}, "pointer associate optional");
}
