#include "rules/edits/tokens.h"

#include "support/file.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

enum { SOURCE_SIZE_LIMIT = 64 << 20, FIXED_FORM_COLUMNS = 72 };

bool ap_is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           character & 0x80;
}

static void add_token(ap_source_text *source, ap_source_token_kind kind, size_t start, size_t end)
{
    uint32_t line = ap_position_of_offset(source, (uint32_t)start).line;
    *AP_ADD(source->arena, source->tokens) =
        (ap_source_token){(uint32_t)start, (uint32_t)(end - start), line, AP_NONE, kind};
    if (kind == AP_SOURCE_DIRECTIVE)
        *AP_ADD(source->arena, source->directives) = source->tokens.items[source->tokens.count - 1];
    if (kind == AP_SOURCE_WORD)
        *ap_map_slot(&source->words, source->text + start, end - start) = 0;
}

/* Before the line's ending. A backslash there joins the next line, if `joins`. */
static size_t end_of_line(const ap_source_text *source, size_t at, bool joins)
{
    const char *text = source->text;
    for (;; at++) {
        const char *newline = memchr(text + at, '\n', source->length - at);
        if (!newline)
            return source->length;
        size_t start = at, end = at = (size_t)(newline - text);
        end -= end > start && text[end - 1] == '\r';
        if (!joins || end == start || text[end - 1] != '\\')
            return end;
    }
}

static size_t end_of_string(const ap_source_text *source, size_t at, size_t limit)
{
    const char *text = source->text;
    bool escapes = source->language != AP_LANGUAGE_FORTRAN;
    if (source->language == AP_LANGUAGE_CXX && text[at] == '"' && at && text[at - 1] == 'R') {
        int length = (int)AP_MIN(strcspn(text + at + 1, "(\n"), 16);
        const char *close = ap_format(source->arena, ")%.*s\"", length, text + at + 1);
        const char *end = strstr(text + at, close);
        return end ? (size_t)(end - text) + strlen(close) : limit;
    }
    char quote = text[at++];
    for (; at < limit && text[at] != quote && text[at] != '\n'; at++)
        at += escapes && text[at] == '\\' ? 1U + (text[at + 1] == '\r') : 0;
    return AP_MIN(at + (at < limit && text[at] == quote), limit);
}

/* In Fortran's "1.eq.n" the point belongs to the operator. */
static bool starts_dotted_operator(const char *at)
{
    size_t letters = 0;
    while (isalpha((unsigned char)at[1 + letters]))
        letters++;
    return *at == '.' && letters > 1 && at[1 + letters] == '.';
}

static size_t end_of_number(const ap_source_text *source, size_t at, size_t limit)
{
    const char *text = source->text;
    bool fortran = source->language == AP_LANGUAGE_FORTRAN;
    for (at++; at < limit; at++) {
        bool is_exponent_sign = (text[at] == '+' || text[at] == '-') &&
                                strchr(fortran ? "eEdD" : "eEpP", text[at - 1]) &&
                                (!fortran || !isalpha((unsigned char)text[at - 2]));
        bool is_point = text[at] == '.' && !(fortran && starts_dotted_operator(text + at));
        bool is_separator = !fortran && text[at] == '\'' && ap_is_in_word(text[at + 1]);
        if (!ap_is_in_word(text[at]) && !is_exponent_sign && !is_point && !is_separator)
            break;
    }
    return at;
}

static size_t length_of_sign(const ap_source_text *source, const char *at)
{
    static const char *const c[] = {
        "<<=", ">>=", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&",
        "||",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^=", "::", NULL};
    static const char *const fortran[] = {"**", "//", "==", "/=", "<=", ">=", "=>", "::", NULL};
    bool is_fortran = source->language == AP_LANGUAGE_FORTRAN;
    if (is_fortran && starts_dotted_operator(at))
        return strcspn(at + 1, ".") + 2;
    for (const char *const *sign = is_fortran ? fortran : c; *sign; sign++)
        if (**sign == *at && strncmp(at, *sign, strlen(*sign)) == 0)
            return strlen(*sign);
    return 1;
}

/* Returns its end. */
static size_t scan_token(ap_source_text *source, size_t at, size_t limit)
{
    const char *text = source->text;
    ap_source_token_kind kind = AP_SOURCE_SIGN;
    size_t end = at;
    if (isdigit((unsigned char)text[at + (text[at] == '.')])) {
        kind = AP_SOURCE_NUMBER;
        end = end_of_number(source, at, limit);
    } else if (ap_is_in_word(text[at])) {
        kind = AP_SOURCE_WORD;
        while (end < limit && ap_is_in_word(text[end]))
            end++;
    } else if (text[at] == '"' || text[at] == '\'') {
        kind = AP_SOURCE_STRING;
        end = end_of_string(source, at, limit);
    } else {
        end += length_of_sign(source, text + at);
    }
    add_token(source, kind, at, end);
    return end;
}

static void scan_c(ap_source_text *source)
{
    const char *text = source->text;
    for (size_t at = source->line_starts.items[0]; at < source->length;) {
        if (strncmp(text + at, "/*", 2) == 0) {
            const char *close = strstr(text + at + 2, "*/");
            at = close ? (size_t)(close - text) + 2 : source->length;
        } else if (strncmp(text + at, "//", 2) == 0) {
            at = end_of_line(source, at, true);
        } else if (text[at] == '#') {
            size_t start = at, end = end_of_line(source, at, true);
            const char *comment = memmem(text + at, end - at, "/*", 2);
            at = comment ? (size_t)(comment - text) : end;
            add_token(source, AP_SOURCE_DIRECTIVE, start, at);
        } else if ((unsigned char)text[at] <= ' ' || text[at] == '\\') {
            at++;
        } else {
            at = scan_token(source, at, source->length);
        }
    }
}

static void end_statement(ap_source_text *source)
{
    uint32_t last = (uint32_t)source->tokens.count - 1;
    const ap_source_token *token = ap_token_at(source, last);
    if (token->kind < AP_SOURCE_DIRECTIVE && !ap_token_is(source, last, ";"))
        add_token(source, AP_SOURCE_SIGN, token->start + token->length,
                  token->start + token->length);
}

/* After the comment sign: "$omp", "GCC$", "DIR$". */
static bool is_sentinel(const char *at)
{
    return *at == '$' || (strnlen(at, 4) == 4 && at[3] == '$');
}

/* Returns whether the next line continues it, in free form. */
static bool scan_fortran_line(ap_source_text *source, size_t start, bool is_continued)
{
    const char *text = source->text;
    size_t end = end_of_line(source, start, false), at = start + strspn(text + start, " \t");
    bool fixed = source->is_fixed_form, has_mark = fixed && at == start + 5 && at < end;
    if (at >= end)
        return is_continued;
    if (!has_mark &&
        (text[at] == '!' || text[at] == '#' || (fixed && at == start && strchr("cC*", text[at])))) {
        if (text[at] == '#' || is_sentinel(text + at + 1)) {
            if (!is_continued)
                end_statement(source);
            add_token(source, AP_SOURCE_DIRECTIVE, at, end);
        }
        return is_continued;
    }
    if (!is_continued && (!has_mark || text[at] == '0'))
        end_statement(source);
    end = fixed ? AP_MIN(end, start + FIXED_FORM_COLUMNS) : end;
    is_continued = false;
    for (at += has_mark; at < end && text[at] != '!';) {
        if ((unsigned char)text[at] > ' ')
            is_continued = text[at] == '&';
        at = (unsigned char)text[at] <= ' ' || text[at] == '&' ? at + 1
                                                               : scan_token(source, at, end);
    }
    return is_continued;
}

static void pair_brackets(ap_source_text *source)
{
    ap_source_token *tokens = source->tokens.items;
    uint32_t *open = AP_NEW(source->arena, uint32_t, source->tokens.count), depth = 0;
    for (uint32_t i = 0; i < source->tokens.count; i++) {
        char sign = tokens[i].kind == AP_SOURCE_SIGN && tokens[i].length
                        ? source->text[tokens[i].start]
                        : ' ';
        const char *closing = strchr(")]}", sign);
        if (strchr("([{", sign)) {
            open[depth++] = i;
            if (sign == '{' && i && ap_token_is(source, tokens[i - 1].partner - 1, "if for while"))
                source->braces_on_own_lines += tokens[i].line > tokens[i - 1].line ? 1 : -1;
        } else if (closing && depth &&
                   source->text[tokens[open[depth - 1]].start] == (sign == ')'   ? '('
                                                                   : sign == ']' ? '['
                                                                                 : '{')) {
            tokens[i].partner = open[--depth];
            tokens[open[depth]].partner = i;
        }
    }
}

ap_source_text *ap_scan_source(ap_arena *arena, const char *name, const char *text, size_t length,
                               ap_language language)
{
    ap_source_text *source = AP_NEW(arena, ap_source_text, 1);
    const char *ending = strrchr(name, '.'), *newline = memchr(text, '\n', length);
    *source = (ap_source_text){
        .arena = arena,
        .text = ap_copy_string(arena, text, length),
        .length = length,
        .language = language,
        .is_fixed_form = language == AP_LANGUAGE_FORTRAN && ending &&
                         (!strcasecmp(ending, ".f") || !strcasecmp(ending, ".for") ||
                          !strcasecmp(ending, ".ftn") || !strcasecmp(ending, ".fpp")),
        .newline = newline && newline > text && newline[-1] == '\r' ? "\r\n" : "\n",
        .words.arena = arena,
        .local_names.arena = arena,
    };
    *AP_ADD(arena, source->line_starts) = strncmp(source->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (size_t at = 0; at + 1 < length; at++)
        if (text[at] == '\n')
            *AP_ADD(arena, source->line_starts) = (uint32_t)at + 1;
    if (language == AP_LANGUAGE_FORTRAN) {
        bool is_continued = false;
        AP_EACH (start, source->line_starts)
            is_continued = scan_fortran_line(source, *start, is_continued);
        end_statement(source);
    } else {
        scan_c(source);
    }
    pair_brackets(source);
    return source;
}

static bool read_patchable(const char *path, ap_text *text, ap_error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return ap_fail(error, "%s: it is no regular file", path);
    if (!ap_read_file(path, SOURCE_SIZE_LIMIT, text, error))
        return false;
    if (strlen(ap_text_string(text)) < text->length)
        return ap_fail(error, "%s: it has a NUL byte", path);
    /* GCC counts that as a line's end, and a patch does not. */
    for (const char *at = ap_text_string(text); (at = strchr(at, '\r')); at++)
        if (at[1] != '\n')
            return ap_fail(error, "%s: it has a carriage return without a line feed", path);
    return true;
}

ap_source_text *ap_load_source(ap_arena *arena, const char *path, ap_language language,
                               ap_error *error)
{
    ap_text text = {.arena = arena};
    return read_patchable(path, &text, error)
               ? ap_scan_source(arena, path, ap_text_string(&text), text.length, language)
               : NULL;
}

const ap_source_token *ap_token_at(const ap_source_text *source, uint32_t index)
{
    static const ap_source_token end = {.partner = AP_NONE, .kind = AP_SOURCE_END};
    return index < source->tokens.count ? &source->tokens.items[index] : &end;
}

static bool is_spelt(const ap_source_text *source, uint32_t index, const char *text, size_t length)
{
    const ap_source_token *token = ap_token_at(source, index);
    const char *own = token->length ? source->text + token->start : ";";
    if (token->kind == AP_SOURCE_END || AP_MAX(token->length, 1) != length)
        return false;
    return source->language == AP_LANGUAGE_FORTRAN ? strncasecmp(own, text, length) == 0
                                                   : strncmp(own, text, length) == 0;
}

bool ap_token_is(const ap_source_text *source, uint32_t index, const char *spellings)
{
    for (size_t length; *spellings; spellings += length + (spellings[length] == ' ')) {
        length = strcspn(spellings, " ");
        if (is_spelt(source, index, spellings, length))
            return true;
    }
    return false;
}

bool ap_same_token(const ap_source_text *source, uint32_t index, const ap_source_text *other,
                   uint32_t other_index)
{
    const ap_source_token *token = ap_token_at(other, other_index);
    return is_spelt(source, index, other->text + token->start, token->length);
}

uint32_t ap_first_token_from(const ap_source_text *source, uint32_t line)
{
    uint32_t low = 0, high = (uint32_t)source->tokens.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (source->tokens.items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t ap_column_of_token(const ap_source_text *source, uint32_t index)
{
    return ap_position_of_offset(source, ap_token_at(source, index)->start).column;
}

ap_position ap_position_of_offset(const ap_source_text *source, uint32_t offset)
{
    uint32_t low = 0, high = (uint32_t)source->line_starts.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(source->line_starts.items[middle] <= offset ? &low : &high) = middle;
    }
    uint32_t start = source->line_starts.items[low];
    return (ap_position){NULL, low + 1, AP_MAX(offset, start) - start + 1};
}

const char *ap_text_of_span(ap_arena *arena, const ap_source_text *source, ap_tokens span)
{
    const ap_source_token *first = ap_token_at(source, span.first);
    const ap_source_token *last = ap_token_at(source, span.end - 1);
    if (span.first >= span.end || last->kind == AP_SOURCE_END)
        return "";
    return ap_copy_string(arena, source->text + first->start,
                          last->start + last->length - first->start);
}
