/* Edits that put a directive on the loop: ivdep, and OpenMP's simd. */
#include "rules/edits/hazards.h"
#include "rules/edits/macros.h"

#include <string.h>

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

/* GCC moves a directive in a macro's argument to the front of the whole macro. */
static bool is_in_macro_argument(const ap_source_text *source, uint32_t first)
{
    for (uint32_t open = 1; open < first; open++)
        if (ap_skip_token(source, open) > first && ap_token_is(source, open, "(") &&
            (ap_is_in_capitals(source, open - 1) || ap_macros_named(source, open - 1).count))
            return true;
    return false;
}

static bool takes_directive(const ap_editor *editor)
{
    const char *present = ap_directives_of_loop(editor, editor->loop.whole.first);
    /* A jump to the label of a Fortran loop would pass over its directive. */
    bool has_label = ap_is_kind(editor->source, editor->loop.whole.first, AP_SOURCE_NUMBER);
    return editor->loop.is_counted && !editor->is_swapped && !editor->directive && !has_label &&
           has_only_foreign_hints(present) &&
           !is_in_macro_argument(editor->source, editor->loop.whole.first) &&
           !ap_has_attribute(editor, editor->loop.body, "equivalence");
}

bool ap_add_ivdep(ap_editor *editor)
{
    bool takes = takes_directive(editor);
    editor->directive = editor->is_fortran ? "GCC$ ivdep" : "GCC ivdep";
    return takes;
}

/* In Fortran, a variable "max" hides the operator. */
static bool hides_operator(const ap_editor *editor, const char *sign)
{
    const ap_source_text *source = editor->source;
    uint32_t first = ap_after_function_name(editor);
    for (uint32_t i = first; editor->is_fortran && *sign == 'm' && i < editor->loop.whole.end; i++)
        if (ap_token_is(source, i, sign) && !ap_token_is(source, i + 1, "("))
            return true;
    return false;
}

static bool is_reducible(const ap_editor *editor, const ap_cause *cause)
{
    const char *name = cause->subject;
    uint32_t found = name ? ap_find_token(editor->source, editor->loop.body, name) : AP_NONE;
    return found != AP_NONE && !strchr(name, ' ') && cause->other &&
           !hides_operator(editor, cause->other) &&
           ap_changes(editor->source, editor->loop.body, found) && ap_fits_clause(editor, found);
}

/* A start, a bound or a step: one expression, without the counter and without effects. */
static bool is_bound(const ap_source_text *source, ap_tokens span, uint32_t counter)
{
    return span.first < span.end && !ap_mentions(source, span, counter) &&
           ap_find_outer_token(source, span, ", ? && || & | ^ == != = and or") == AP_NONE &&
           ap_find_token(source, span, "++ --") == AP_NONE;
}

/* 1 for "i++", "i += 2" and "i = i + 2", -1 for their opposites, and 0 for any other step. */
static int direction_of_step(const ap_source_text *source, ap_tokens step, uint32_t counter)
{
    uint32_t sign = step.first + 1;
    if (step.end == step.first + 2 && ap_same_token(source, sign, source, counter))
        sign = step.first;
    else if (!ap_same_token(source, step.first, source, counter))
        return 0;
    if (ap_token_is(source, sign, "=") && ap_same_token(source, sign + 1, source, counter))
        sign += 2;
    ap_tokens amount = {sign + 1, step.end};
    bool is_plain = ap_token_is(source, sign, "++ --")
                        ? step.end == step.first + 2
                        : is_bound(source, amount, counter) &&
                              ap_find_outer_token(source, amount, "+ -") == AP_NONE;
    return is_plain ? ap_token_is(source, sign, "++ += +") - ap_token_is(source, sign, "-- -= -")
                    : 0;
}

/* GCC takes no class as the counter, and "auto" does not show whether it is one. */
static bool may_be_iterator(const ap_editor *editor, uint32_t counter)
{
    const ap_source_text *source = editor->source;
    if (source->language != AP_LANGUAGE_CXX || ap_token_is(source, counter - 1, "*"))
        return false;
    for (uint32_t i = editor->loop.body.first; i < editor->loop.body.end; i++)
        if (ap_same_token(source, i, source, counter) &&
            (ap_token_is(source, i + 1, "-> [") ||
             (ap_token_is(source, i - 1, "*") && !ap_ends_operand(source, i - 2))))
            return true;
    return false;
}

/* OpenMP takes only "for (i = start; i < bound; i += step)" and its close kin. */
static bool has_canonical_form(const ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    ap_tokens control = editor->loop.control;
    ap_tokens start = ap_rest_of_statement(source, control.first);
    ap_tokens test = ap_rest_of_statement(source, start.end + 1);
    ap_tokens step = {test.end + 1, control.end};
    uint32_t sign = ap_find_outer_token(source, start, "="), counter = sign - 1;
    if (sign == AP_NONE || step.first >= step.end || !ap_token_is(source, start.end, ";") ||
        !ap_token_is(source, test.end, ";") || ap_find_outer_token(source, start, ",") != AP_NONE ||
        !is_bound(source, (ap_tokens){sign + 1, start.end}, counter))
        return false;
    bool is_on_left = ap_same_token(source, test.first, source, counter);
    uint32_t relation = is_on_left ? test.first + 1 : test.end - 2;
    ap_tokens bound =
        is_on_left ? (ap_tokens){relation + 1, test.end} : (ap_tokens){test.first, relation};
    int direction = direction_of_step(source, step, counter);
    /* With "!=", an unsigned counter may wrap around on its way. */
    bool cannot_wrap =
        ap_token_is(source, counter - 1, "*") ||
        (direction > 0 && start.end == sign + 2 && ap_token_is(source, sign + 1, "0"));
    bool nears_bound =
        ap_token_is(source, relation, "!=")
            ? step.end == step.first + 2 && cannot_wrap
            : ap_token_is(source, relation, (direction > 0) == is_on_left ? "< <=" : "> >=");
    return direction && nears_bound && is_bound(source, bound, counter) &&
           (is_on_left || ap_same_token(source, test.end - 1, source, counter)) &&
           !may_be_iterator(editor, counter);
}

static bool is_in_constexpr_function(const ap_editor *editor)
{
    uint32_t end = ap_after_function_name(editor);
    ap_tokens head = {ap_start_of_statement(editor->source, end), end};
    return ap_find_token(editor->source, head, "constexpr consteval") != AP_NONE;
}

/* It hides no name that the file uses, and no module hands its names on. */
static bool is_idle_import(const ap_source_text *source, uint32_t at, const ap_source_text *line)
{
    if (!ap_token_is(line, 0, "use") || !ap_token_is(line, 1, "omp_lib") || line->tokens.count != 3)
        return false;
    for (uint32_t i = 0; i < source->tokens.count; i++) {
        const char *word = source->text + ap_token_at(source, i)->start;
        if (strncasecmp(word, "omp_", 4) == 0 || strncasecmp(word, "openmp_", 7) == 0)
            return false;
    }
    while (at && !ap_token_is(source, at, "module contains"))
        at--;
    return !ap_token_is(source, at, "module");
}

/* -fopenmp-simd also makes gfortran compile the lines that start with "!$ ". */
static bool would_wake_lines(const ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    for (uint32_t i = 0; editor->is_fortran && !source->has_openmp && i < source->tokens.count;
         i++) {
        const ap_source_token *token = ap_token_at(source, i);
        const char *text = source->text + token->start;
        if (token->kind != AP_SOURCE_DIRECTIVE || token->length <= 2 || text[1] != '$' ||
            !strchr(source->is_fixed_form ? " \t0123456789" : " \t&", text[2]))
            continue;
        const ap_source_text *line =
            ap_scan_source(editor->arena, "", text + 2, token->length - 2, source->language);
        if (line->tokens.count && !is_idle_import(source, i, line))
            return true;
    }
    return false;
}

static bool takes_simd(const ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    const ap_loop_text *loop = &editor->loop;
    const char *jumps = editor->is_fortran ? "exit return" : "break goto return throw";
    if (!takes_directive(editor) || ap_has_keyword(source, loop->body, jumps) ||
        ap_depends_on(source, loop->control, loop->body))
        return false;
    /* GCC does not set the counter of a simd loop of C that has no iterations. */
    return editor->is_fortran ? !would_wake_lines(editor) && !ap_calls_internal_procedure(editor)
                              : has_canonical_form(editor) && !is_in_constexpr_function(editor) &&
                                    !ap_is_counter_read_later(editor, loop);
}

bool ap_add_simd(ap_editor *editor)
{
    /* The directive is there, and only the flag is missing. */
    const char *present = ap_directives_of_loop(editor, editor->loop.whole.first);
    if (strstr(present, "simd") && strstr(present, "reduction"))
        return !editor->causes->has_simd_pragma && !editor->is_swapped && !would_wake_lines(editor);
    if (!takes_simd(editor) || !ap_accumulate_in_locals(editor, true))
        return false;
    AP_EACH (cause, editor->causes->list) {
        if (cause->kind != AP_CAUSE_REDUCTION)
            continue;
        if (!is_reducible(editor, cause))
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
