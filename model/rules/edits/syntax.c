#include "rules/edits/syntax.h"

#include "isa/common/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STATEMENT_DEPTH = 64 };

#define C_TYPE_WORDS "float double int long short char unsigned signed const size_t"
#define DOUBLE_FUNCTIONS                                                                           \
    "sqrt fabs exp exp2 expm1 log log2 log10 log1p pow sin cos tan asin acos atan atan2 sinh "     \
    "cosh tanh cbrt erf erfc hypot fmin fmax floor ceil trunc round rint copysign fma"

static bool is_fortran(const ap_source_text *source)
{
    return source->language == AP_LANGUAGE_FORTRAN;
}

bool ap_is_kind(const ap_source_text *source, uint32_t index, ap_source_token_kind kind)
{
    return ap_token_at(source, index)->kind == kind;
}

uint32_t ap_skip_token(const ap_source_text *source, uint32_t index)
{
    uint32_t partner = ap_token_at(source, index)->partner;
    return (partner != AP_NONE && partner > index ? partner : index) + 1;
}

uint32_t ap_find_token(const ap_source_text *source, ap_tokens span, const char *spellings)
{
    for (uint32_t i = span.first; i < span.end; i++)
        if (ap_token_is(source, i, spellings))
            return i;
    return AP_NONE;
}

uint32_t ap_find_outer_token(const ap_source_text *source, ap_tokens span, const char *spellings)
{
    for (uint32_t i = span.first; i < span.end; i = ap_skip_token(source, i))
        if (ap_token_is(source, i, spellings))
            return i;
    return AP_NONE;
}

bool ap_has_tokens_at(const ap_source_text *source, uint32_t at, const ap_source_text *other,
                      ap_tokens part)
{
    for (uint32_t i = part.first; i < part.end; i++)
        if (!ap_same_token(source, at++, other, i))
            return false;
    return part.first < part.end;
}

ap_tokens ap_rest_of_statement(const ap_source_text *source, uint32_t first)
{
    uint32_t end = first;
    while (!ap_is_kind(source, end, AP_SOURCE_END) && !ap_token_is(source, end, "; { }"))
        end++;
    return (ap_tokens){first, end};
}

uint32_t ap_start_of_statement(const ap_source_text *source, uint32_t index)
{
    while (index && !ap_token_is(source, index - 1, "; { }") &&
           !ap_is_kind(source, index - 1, AP_SOURCE_DIRECTIVE))
        index--;
    return index;
}

static uint32_t after_semicolon(const ap_source_text *source, uint32_t at)
{
    for (; !ap_is_kind(source, at, AP_SOURCE_END); at = ap_skip_token(source, at)) {
        if (ap_token_is(source, at, ";"))
            return at + 1;
        if (ap_token_is(source, at, "} )"))
            break;
    }
    return AP_NONE;
}

/* A macro that brings its own semicolon, or takes a block, hides where its statement ends. */
static uint32_t end_of_simple_statement(const ap_source_text *source, uint32_t first)
{
    uint32_t end = after_semicolon(source, first), next = first + 1;
    next = ap_token_is(source, next, "(") ? ap_skip_token(source, next) : next;
    bool goes_on = ap_is_kind(source, first, AP_SOURCE_WORD) &&
                   ap_is_kind(source, next, AP_SOURCE_WORD) &&
                   !ap_token_is(source, first, "return goto throw delete");
    return end == AP_NONE || goes_on ||
                   ap_find_outer_token(source, (ap_tokens){first, end}, "{") != AP_NONE
               ? AP_NONE
               : end;
}

static uint32_t end_of_c_statement(const ap_source_text *source, uint32_t at, unsigned depth)
{
    while (ap_is_kind(source, at, AP_SOURCE_DIRECTIVE))
        at++;
    if (depth > STATEMENT_DEPTH)
        return AP_NONE;
    if (ap_token_is(source, at, "{"))
        return ap_token_at(source, at)->partner == AP_NONE ? AP_NONE : ap_skip_token(source, at);
    if (ap_token_is(source, at, "do"))
        return after_semicolon(source, end_of_c_statement(source, at + 1, depth + 1));
    if (!ap_token_is(source, at, "for while if switch"))
        return end_of_simple_statement(source, at);
    uint32_t condition = at + 1 + ap_token_is(source, at + 1, "constexpr");
    uint32_t end = end_of_c_statement(source, ap_skip_token(source, condition), depth + 1);
    return ap_token_is(source, at, "if") && ap_token_is(source, end, "else")
               ? end_of_c_statement(source, end + 1, depth + 1)
               : end;
}

/* "do ... while (0)" is no loop. */
static bool read_do_while(const ap_source_text *source, uint32_t first, ap_loop_text *loop)
{
    uint32_t keyword = end_of_c_statement(source, first + 1, 0);
    if (!ap_token_is(source, keyword, "while") || !ap_token_is(source, keyword + 1, "("))
        return false;
    uint32_t end = ap_skip_token(source, keyword + 1);
    uint32_t braces = ap_token_is(source, first + 1, "{");
    *loop = (ap_loop_text){.whole = {first, end + 1},
                           .control = {keyword + 2, end - 1},
                           .body = {first + 1 + braces, keyword - braces}};
    return end > keyword + 2 && ap_token_is(source, end, ";") &&
           !(end == keyword + 4 && ap_token_is(source, keyword + 2, "0 false"));
}

static bool read_c_loop(const ap_source_text *source, uint32_t first, ap_loop_text *loop)
{
    if (ap_token_is(source, first, "do"))
        return read_do_while(source, first, loop);
    uint32_t close = ap_token_at(source, first + 1)->partner;
    if (!ap_token_is(source, first, "for while") || close == AP_NONE || close < first)
        return false;
    uint32_t end = end_of_c_statement(source, close + 1, 0);
    uint32_t braces = ap_token_is(source, close + 1, "{");
    *loop = (ap_loop_text){.whole = {first, end},
                           .control = {first + 2, close},
                           .body = {close + 1 + braces, end - braces},
                           .is_counted = ap_token_is(source, first, "for")};
    return end != AP_NONE && !ap_token_is(source, close + 1, ";");
}

/* The "do" of the statement that starts there, after its label and its name; or AP_NONE. */
static uint32_t do_keyword(const ap_source_text *source, uint32_t at)
{
    at += ap_is_kind(source, at, AP_SOURCE_NUMBER);
    at += ap_token_is(source, at + 1, ":") ? 2 : 0;
    return ap_token_is(source, at, "do") && !ap_token_is(source, at + 1, "= ( %") ? at : AP_NONE;
}

static bool is_end_do(const ap_source_text *source, uint32_t at)
{
    at += ap_is_kind(source, at, AP_SOURCE_NUMBER);
    return ap_token_is(source, at, "enddo") ||
           (ap_token_is(source, at, "end") && ap_token_is(source, at + 1, "do"));
}

static bool read_fortran_loop(const ap_source_text *source, uint32_t first, ap_loop_text *loop)
{
    uint32_t keyword = do_keyword(source, first), body = after_semicolon(source, first);
    if (keyword == AP_NONE || body == AP_NONE)
        return false;
    bool is_labelled = ap_is_kind(source, keyword + 1, AP_SOURCE_NUMBER);
    uint32_t control = keyword + 1 + is_labelled, open = 0;
    control += ap_token_is(source, control, ",");
    for (uint32_t at = body, next; (next = after_semicolon(source, at)) != AP_NONE; at = next) {
        while (ap_is_kind(source, at, AP_SOURCE_DIRECTIVE))
            at++;
        bool ends = is_labelled ? ap_same_token(source, at, source, keyword + 1)
                                : is_end_do(source, at) && !open;
        if (ends) {
            bool does_work = !is_end_do(source, at) && !ap_token_is(source, at + 1, "continue");
            *loop = (ap_loop_text){{first, next},
                                   {control, body - 1},
                                   {body, does_work ? next : at},
                                   ap_token_is(source, control + 1, "="),
                                   is_labelled};
            return true;
        }
        uint32_t inner = do_keyword(source, at);
        open += inner != AP_NONE && !ap_is_kind(source, inner + 1, AP_SOURCE_NUMBER);
        open -= open && is_end_do(source, at) && !ap_is_kind(source, at, AP_SOURCE_NUMBER);
    }
    return false;
}

bool ap_read_loop_text(const ap_source_text *source, uint32_t first, ap_loop_text *loop)
{
    return is_fortran(source) ? read_fortran_loop(source, first, loop)
                              : read_c_loop(source, first, loop);
}

static bool starts_statement(const ap_source_text *source, uint32_t at)
{
    return !at || ap_token_is(source, at - 1, ";") ||
           ap_is_kind(source, at - 1, AP_SOURCE_DIRECTIVE);
}

static bool starts_loop(const ap_source_text *source, uint32_t at)
{
    if (is_fortran(source))
        return starts_statement(source, at) && do_keyword(source, at) != AP_NONE;
    return ap_token_is(source, at, "for while") ||
           (ap_token_is(source, at, "do") && read_do_while(source, at, &(ap_loop_text){0}));
}

bool ap_find_loop_text(const ap_source_text *source, uint32_t line, uint32_t column,
                       ap_loop_text *loop)
{
    uint32_t first = ap_first_token_from(source, line), found = AP_NONE, count = 0;
    /* OpenMP places a loop at its directive, and Fortran at the last of its lines. */
    if (ap_is_kind(source, first, AP_SOURCE_DIRECTIVE) &&
        ap_token_at(source, first)->line == line) {
        while (ap_is_kind(source, first, AP_SOURCE_DIRECTIVE))
            first++;
        return ap_read_loop_text(source, first, loop);
    }
    while (is_fortran(source) && !starts_statement(source, first))
        first--;
    /* C places a "do" loop at its body. */
    first -= source->language == AP_LANGUAGE_C && ap_token_is(source, first - 1, "do") &&
             ap_token_at(source, first)->line == line && !starts_loop(source, first);
    for (uint32_t at = first;
         !ap_is_kind(source, at, AP_SOURCE_END) && ap_token_at(source, at)->line <= line; at++) {
        if (!starts_loop(source, at))
            continue;
        count++;
        if (found == AP_NONE || ap_column_of_token(source, at) <= column)
            found = at;
    }
    return (count == 1 || (count && column)) && ap_read_loop_text(source, found, loop);
}

uint32_t ap_token_at_place(const ap_source_text *source, uint32_t line, uint32_t column)
{
    uint32_t at = ap_first_token_from(source, line);
    while (ap_token_at(source, at + 1)->line == line &&
           ap_column_of_token(source, at + 1) <= column &&
           !ap_is_kind(source, at + 1, AP_SOURCE_END))
        at++;
    return at;
}

ap_tokens ap_statement_around(const ap_source_text *source, ap_tokens within, uint32_t line,
                              uint32_t column)
{
    uint32_t at = ap_token_at_place(source, line, column);
    if (ap_token_at(source, at)->line != line || at < within.first || at >= within.end)
        return (ap_tokens){0, 0};
    ap_tokens span = {at, at};
    while (span.first > within.first && !ap_token_is(source, span.first - 1, "; { }"))
        span.first--;
    while (span.end < within.end && !ap_token_is(source, span.end, "; { }"))
        span.end++;
    return span;
}

bool ap_is_member_sign(const ap_source_text *source, uint32_t index)
{
    return ap_token_is(source, index, is_fortran(source) ? "%" : ". -> ::");
}

bool ap_is_cast(const ap_source_text *source, uint32_t open)
{
    uint32_t after = ap_skip_token(source, open);
    return !is_fortran(source) && ap_token_is(source, open, "(") &&
           (ap_token_is(source, after - 2, C_TYPE_WORDS) ||
            ap_is_kind(source, after, AP_SOURCE_WORD) ||
            ap_is_kind(source, after, AP_SOURCE_NUMBER));
}

static bool may_open_template_arguments(const ap_source_text *source, uint32_t at)
{
    return source->language == AP_LANGUAGE_CXX && ap_token_is(source, at, "<") &&
           ap_is_kind(source, at - 1, AP_SOURCE_WORD) &&
           ap_find_token(source, ap_rest_of_statement(source, at), "> >>") != AP_NONE;
}

ap_tokens ap_operand_from(const ap_source_text *source, uint32_t first)
{
    uint32_t at = first;
    do {
        at += at > first;
        while (ap_token_is(source, at, "- + *") || ap_is_cast(source, at))
            at = ap_skip_token(source, at);
        if (ap_token_is(source, at, "static_cast"))
            while (!ap_token_is(source, at, "( ;") && !ap_is_kind(source, at, AP_SOURCE_END))
                at++;
        if (!ap_is_kind(source, at, AP_SOURCE_WORD) && !ap_is_kind(source, at, AP_SOURCE_NUMBER) &&
            !ap_token_is(source, at, "("))
            return (ap_tokens){0, 0};
        at = ap_skip_token(source, at);
        while (ap_token_is(source, at, "( [") || ap_is_member_sign(source, at))
            at = ap_is_member_sign(source, at) ? at + 2 : ap_skip_token(source, at);
    } while (is_fortran(source) && ap_token_is(source, at, "**"));
    bool goes_on = ap_token_is(source, at, "++ -- {") || at > source->tokens.count ||
                   may_open_template_arguments(source, at);
    return goes_on ? (ap_tokens){0, 0} : (ap_tokens){first, at};
}

/* The ")" of "if (x)" ends none. */
bool ap_ends_operand(const ap_source_text *source, uint32_t index)
{
    const ap_source_token *token = ap_token_at(source, index);
    if (ap_token_is(source, index, ")"))
        return token->partner != AP_NONE &&
               !ap_token_is(source, token->partner - 1, "if for while");
    if (token->kind == AP_SOURCE_WORD)
        return !ap_token_is(source, index, "else return do");
    return token->kind == AP_SOURCE_NUMBER || ap_token_is(source, index, "]");
}

ap_tokens ap_operand_before(const ap_source_text *source, uint32_t end)
{
    uint32_t at = end;
    for (bool goes_on = true; goes_on && ap_ends_operand(source, at - 1);) {
        const ap_source_token *token = ap_token_at(source, --at);
        at = token->partner == AP_NONE ? at : token->partner;
        goes_on = token->partner != AP_NONE || ap_is_member_sign(source, at - 1);
        at -= ap_is_member_sign(source, at - 1);
    }
    while (at < end && ap_token_is(source, at - 1, "*") && !ap_ends_operand(source, at - 2))
        at--;
    return (ap_tokens){at, end};
}

bool ap_is_assignment(const ap_source_text *source, uint32_t index)
{
    return ap_token_is(source, index,
                       is_fortran(source) ? "=" : "= += -= *= /= %= &= |= ^= <<= >>=");
}

bool ap_is_variable(const ap_source_text *source, uint32_t index)
{
    return ap_is_kind(source, index, AP_SOURCE_WORD) && !ap_is_member_sign(source, index - 1) &&
           (is_fortran(source) || !ap_token_is(source, index, C_TYPE_WORDS));
}

bool ap_mentions(const ap_source_text *source, ap_tokens span, uint32_t word)
{
    for (uint32_t i = span.first; i < span.end; i++)
        if (ap_same_token(source, i, source, word) && ap_is_variable(source, i))
            return true;
    return false;
}

bool ap_changes(const ap_source_text *source, ap_tokens span, uint32_t word)
{
    for (uint32_t i = span.first; i < span.end; i++) {
        if (!ap_same_token(source, i, source, word) || !ap_is_variable(source, i))
            continue;
        /* "T **p = q", "T<U> *p = q" and "T *o, *p = q" declare it. */
        bool is_pointee = ap_token_is(source, i - 1, "*") && !ap_ends_operand(source, i - 2) &&
                          !ap_token_is(source, i - 2, "* > >> ,");
        bool is_declared =
            !is_fortran(source) &&
            ((ap_is_kind(source, i - 1, AP_SOURCE_WORD) && ap_ends_operand(source, i - 1)) ||
             (ap_token_is(source, i + 1, ":") && ap_token_is(source, i - 1, "& && *")));
        bool is_exposed = ap_token_is(source, i - 1, "&") && !ap_ends_operand(source, i - 2) &&
                          !ap_token_is(source, i + 1, "[ ->");
        if ((ap_is_assignment(source, i + 1) && !is_pointee) || is_declared || is_exposed ||
            ap_token_is(source, i - 1, "++ --") || ap_token_is(source, i + 1, "++ --"))
            return true;
    }
    return false;
}

bool ap_is_double_function(const ap_source_text *source, uint32_t index)
{
    return ap_token_is(source, index, DOUBLE_FUNCTIONS) && ap_token_is(source, index + 1, "(");
}

static bool is_float_function(const ap_source_text *source, uint32_t index)
{
    const ap_source_token *token = ap_token_at(source, index);
    const char *name = source->text + token->start;
    return name[token->length - 1] == 'f' &&
           ap_word_in(ap_copy_string(source->arena, name, token->length - 1), DOUBLE_FUNCTIONS);
}

bool ap_has_unknown_call(const ap_source_text *source, ap_tokens span)
{
    for (uint32_t i = span.first; i < span.end && !is_fortran(source); i++)
        if (ap_is_kind(source, i, AP_SOURCE_WORD) && ap_token_is(source, i + 1, "(") &&
            !ap_token_is(source, i, "if for while sizeof abs min max size " C_TYPE_WORDS) &&
            !ap_is_double_function(source, i) && !is_float_function(source, i))
            return true;
    return false;
}

double ap_real_literal(const ap_source_text *source, uint32_t index)
{
    const ap_source_token *token = ap_token_at(source, index);
    char digits[64] = "";
    if (token->kind != AP_SOURCE_NUMBER || token->length >= sizeof digits)
        return NAN;
    memcpy(digits, source->text + token->start, token->length);
    digits[strcspn(digits, "_")] = '\0';
    char *exponent = is_fortran(source) ? strpbrk(digits, "dD") : NULL;
    if (exponent)
        *exponent = 'e';
    return strpbrk(digits, ".eE") && !strpbrk(digits, "xX'") ? strtod(digits, NULL) : NAN;
}
