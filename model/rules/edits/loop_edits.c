/* Edits of the loop statement: a swap with another, a wider counter, a directive. */
#include "rules/edits/editor.h"

#include <string.h>

enum { SWAP_LEVELS = 4 };

/* Whether `user` reads a variable that `changer` assigns. */
static bool depends_on(const ap_source_text *source, ap_tokens user, ap_tokens changer)
{
    for (uint32_t i = user.first; i < user.end; i++)
        if (ap_is_variable(source, i) && ap_changes(source, changer, i))
            return true;
    return false;
}

/* It must start afresh each time, and do nothing but count. */
static bool is_movable_control(const ap_editor *editor, const ap_loop_text *loop)
{
    const ap_source_text *source = editor->source;
    ap_tokens start = {loop->control.first, ap_find_token(source, loop->control, ";")};
    if (!loop->is_counted || *ap_directives_before(editor, loop->whole.first))
        return false;
    if (editor->is_fortran)
        return true;
    if (start.end == AP_NONE)
        return false;
    for (uint32_t i = loop->control.first; i < loop->control.end; i++) {
        bool is_call = ap_token_at(source, i)->kind == AP_SOURCE_WORD &&
                       ap_token_is(source, i + 1, "(") && !ap_token_is(source, i + 2, ")");
        if (is_call ||
            (ap_is_variable(source, i) && ap_changes(source, loop->control, i) &&
             (ap_find_token(source, start, "=") == AP_NONE || !ap_changes(source, start, i))))
            return false;
    }
    /* "j = j + 1" as a start goes on from the last run. */
    uint32_t assignment = ap_find_token(source, start, "=");
    return assignment != AP_NONE &&
           !depends_on(source, (ap_tokens){assignment + 1, start.end}, start);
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
    if (!ap_find_loop_text(source, editor->causes->partner_line, 1, &nest[0]))
        return false;
    for (; nest[count - 1].whole.first != editor->loop.whole.first; count++)
        if (count == SWAP_LEVELS ||
            !ap_read_loop_text(source, nest[count - 1].body.first, &nest[count]) ||
            !holds_only(&nest[count - 1], &nest[count]))
            return false;
    ap_tokens outer = nest[0].control, inner = editor->loop.control, body = editor->loop.body;
    for (size_t i = 0; i < count; i++) {
        if (!is_movable_control(editor, &nest[i]) || depends_on(source, nest[i].control, body))
            return false;
        for (size_t other = 0; other < count; other++)
            if (other != i && depends_on(source, nest[i].control, nest[other].control))
                return false;
    }
    const char *jumps = editor->is_fortran ? "exit cycle goto go return stop" : "break goto return";
    editor->is_swapped = true;
    return count > 1 && ap_find_token(source, body, jumps) == AP_NONE &&
           ap_replace_span(editor, outer, ap_text_of_span(editor->arena, source, inner)) &&
           ap_replace_span(editor, inner, ap_text_of_span(editor->arena, source, outer));
}

/* Arithmetic that is meant to wrap, as in a hash or a ring, would give other values. */
static bool is_in_plain_subscript(const ap_source_text *source, ap_tokens body, uint32_t use)
{
    for (uint32_t open = use; open-- > body.first;) {
        uint32_t close = ap_token_at(source, open)->partner;
        if (ap_token_is(source, open, "[") && close > use && close != AP_NONE)
            return ap_find_token(source, (ap_tokens){open, close}, "- % & ^ | >> << ~ /") ==
                   AP_NONE;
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

static size_t count_text(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* GCC passes over the hints for Intel's, Cray's and IBM's compilers, so ours may follow them. */
static bool has_only_foreign_hints(const char *directives)
{
    static const char *const foreign[] = {"pragma vector", "pragma ivdep", "pragma loop_count",
                                          "pragma _cri",   "pragma ibm",   "dir$",
                                          "dec$"};
    size_t hints = 0;
    for (size_t i = 0; i < AP_COUNT(foreign); i++)
        hints += count_text(directives, foreign[i]);
    return hints == count_text(directives, "pragma") + count_text(directives, "$");
}

static bool takes_directive(const ap_editor *editor)
{
    const char *present = ap_directives_before(editor, editor->loop.whole.first);
    return editor->loop.is_counted && !editor->is_swapped && !editor->directive &&
           has_only_foreign_hints(present);
}

bool ap_add_ivdep(ap_editor *editor)
{
    bool takes = takes_directive(editor);
    editor->directive = editor->is_fortran ? "GCC$ ivdep" : "GCC ivdep";
    return takes;
}

static bool is_name_in_body(const ap_editor *editor, const char *name)
{
    uint32_t found = name ? ap_find_token(editor->source, editor->loop.body, name) : AP_NONE;
    return found != AP_NONE && !strchr(name, ' ') &&
           ap_changes(editor->source, editor->loop.body, found);
}

bool ap_add_simd(ap_editor *editor)
{
    /* The directive is there, and only the flag is missing. */
    const char *present = ap_directives_before(editor, editor->loop.whole.first);
    if (strstr(present, "simd") && strstr(present, "reduction"))
        return !editor->causes->has_simd_pragma && !editor->is_swapped;
    if (!takes_directive(editor) || !ap_accumulate_in_locals(editor, true))
        return false;
    AP_EACH (cause, editor->causes->list) {
        if (cause->kind != AP_CAUSE_REDUCTION)
            continue;
        if (!cause->other || !is_name_in_body(editor, cause->subject))
            return false;
        *AP_ADD(editor->arena, editor->sums) =
            ap_format(editor->arena, "%s:%s", cause->other, cause->subject);
    }
    ap_text text = {.arena = editor->arena};
    ap_text_add(&text, editor->is_fortran ? "$omp simd" : "omp simd");
    AP_EACH (sum, editor->sums) {
        size_t sign = strcspn(*sum, ":") + 1;
        if (editor->is_fortran && strchr("&|^", **sum))
            return false;
        if (sum > editor->sums.items && strncmp(*sum, sum[-1], sign) == 0) {
            text.length--;
            ap_text_printf(&text, ",%s)", *sum + sign);
        } else {
            ap_text_printf(&text, " reduction(%s)", *sum);
        }
    }
    editor->directive = ap_text_string(&text);
    return editor->sums.count;
}
