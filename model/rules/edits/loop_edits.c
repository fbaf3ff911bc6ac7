/* Edits of the loop statement: a swap with another, and a wider counter. */
#include "rules/edits/hazards.h"
#include "rules/edits/macros.h"

#include <string.h>

enum { SWAP_LEVELS = 4 };

/* It must start afresh each time, and do nothing but count. */
static bool is_movable_control(const ap_editor *editor, const ap_loop_text *loop)
{
    const ap_source_text *source = editor->source;
    ap_tokens start = {loop->control.first, ap_find_token(source, loop->control, ";")};
    if (!loop->is_counted || *ap_directives_of_loop(editor, loop->whole.first))
        return false;
    /* Where one of the loops is empty, the counters end with other values. */
    if (ap_is_counter_read_later(editor, loop))
        return false;
    if (editor->is_fortran)
        return true;
    if (start.end == AP_NONE)
        return false;
    for (uint32_t i = loop->control.first; i < loop->control.end; i++) {
        bool is_call = ap_is_kind(source, i, AP_SOURCE_WORD) && ap_token_is(source, i + 1, "(") &&
                       !ap_token_is(source, i + 2, ")");
        if (is_call ||
            (ap_is_variable(source, i) && ap_changes(source, loop->control, i) &&
             (ap_find_token(source, start, "=") == AP_NONE || !ap_changes(source, start, i))))
            return false;
    }
    /* "j = j + 1" as a start goes on from the last run. */
    uint32_t assignment = ap_find_token(source, start, "=");
    return assignment != AP_NONE &&
           !ap_depends_on(source, (ap_tokens){assignment + 1, start.end}, start);
}

/* Outside, an inner loop's bounds are computed even where the outer loop is empty. */
static bool may_fault_outside(const ap_editor *editor, ap_tokens inner, ap_tokens outer)
{
    const ap_source_text *source = editor->source;
    for (uint32_t i = inner.first; i < inner.end; i++) {
        bool divides = ap_token_is(source, i, editor->is_fortran ? "/" : "/ %") &&
                       !ap_is_kind(source, i + 1, AP_SOURCE_NUMBER) &&
                       !ap_token_is(source, i + 1, "sizeof");
        bool needs_object = ap_is_variable(source, i) &&
                            (ap_token_is(source, i + 1, "-> [") ||
                             (ap_token_is(source, i - 1, "*") && !ap_ends_operand(source, i - 2)) ||
                             ap_has_attribute(editor, (ap_tokens){i, i + 1}, "optional pointer"));
        if (divides || (needs_object && !ap_mentions(source, outer, i)))
            return true;
    }
    return false;
}

/* Fortran's loops may end at one label. */
static bool holds_only(const ap_loop_text *outer, const ap_loop_text *inner)
{
    return outer->body.end == inner->whole.end ||
           (outer->is_labelled && outer->whole.end == inner->whole.end);
}

bool ap_swap_loops(ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    ap_loop_text nest[SWAP_LEVELS];
    size_t count = 1;
    if (editor->causes->is_ragged || ap_has_attribute(editor, editor->loop.body, "equivalence") ||
        !ap_find_loop_text(source, editor->causes->partner_line, 1, &nest[0]))
        return false;
    for (; nest[count - 1].whole.first != editor->loop.whole.first; count++)
        if (count == SWAP_LEVELS ||
            !ap_read_loop_text(source, nest[count - 1].body.first, &nest[count]) ||
            !holds_only(&nest[count - 1], &nest[count]))
            return false;
    /* The line does not tell which of two loops is the partner. */
    if (count > 2 && ap_token_at(source, nest[1].whole.first)->line == editor->causes->partner_line)
        return false;
    ap_tokens outer = nest[0].control, inner = editor->loop.control, body = editor->loop.body;
    for (size_t i = 0; i < count; i++) {
        if (!is_movable_control(editor, &nest[i]) || ap_depends_on(source, nest[i].control, body) ||
            (i && may_fault_outside(editor, nest[i].control, outer)))
            return false;
        for (size_t other = 0; other < count; other++)
            if (other != i && ap_depends_on(source, nest[i].control, nest[other].control))
                return false;
    }
    const char *jumps = editor->is_fortran ? "exit cycle goto go return stop" : "break goto return";
    editor->is_swapped = true;
    return count > 1 && !ap_has_keyword(source, body, jumps) &&
           ap_replace_span(editor, outer, ap_text_of_span(editor->arena, source, inner)) &&
           ap_replace_span(editor, inner, ap_text_of_span(editor->arena, source, outer));
}

/* Arithmetic that is meant to wrap, as in a hash or a ring, would give other values. */
static bool is_in_plain_subscript(const ap_source_text *source, ap_tokens body, uint32_t use)
{
    for (uint32_t open = use; open-- > body.first;) {
        uint32_t close = ap_token_at(source, open)->partner;
        if (ap_token_is(source, open, "[") && close > use && close != AP_NONE)
            return ap_find_token(source, (ap_tokens){open, close},
                                 "- % & ^ | >> << ~ / , < > <= >= == !=") == AP_NONE;
    }
    return false;
}

bool ap_widen_counter(ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    const ap_loop_text *loop = &editor->loop;
    ap_tokens type = {loop->control.first, loop->control.first};
    while (ap_token_is(source, type.end, "unsigned int uint uint32_t u32 std ::"))
        type.end++;
    uint32_t counter = type.end;
    if (editor->is_swapped || type.end == type.first || !ap_token_is(source, counter + 1, "=") ||
        ap_find_token(source, loop->control, ", -- -= != -") != AP_NONE)
        return false;
    ap_macros macros = ap_macros_within(source, loop->whole);
    if (ap_macros_mention(&macros, source, counter))
        return false;
    for (uint32_t i = loop->body.first; i < loop->body.end; i++)
        if (ap_same_token(source, i, source, counter) &&
            !is_in_plain_subscript(source, loop->body, i))
            return false;
    /* The start or the bound of a signed counter may be negative. */
    const char *wide = ap_find_token(source, type, "unsigned uint uint32_t u32") == AP_NONE ? "long"
                       : strstr(source->text, "std::size_t")                ? "std::size_t"
                       : ap_map_get(&source->words, "size_t", 6) != AP_NONE ? "size_t"
                                                                            : "unsigned long";
    return ap_replace_span(editor, type, wide);
}
