/* Compiler Explorer and c++filt print demangled names. In quotes, those are plain symbols again. */
#include "isa/reader/columns.h"
#include "isa/reader/reader.h"

static bool is_name_character(char c)
{
    return (ap_is_symbol_character(c) && c != '@') || c == '~';
}

static bool starts_comment(const char *at)
{
    return ((*at == '#' && !ap_is_digit(at[1]) && at[1] != '-' && at[1] != ':') || *at == ';' ||
            ap_starts_with(at, "//")) &&
           (ap_is_blank(at[-1]) || at[-1] == ':');
}

/* After the bracket that closes the one at `at`, or NULL. */
static const char *after_group(const char *at)
{
    bool counts_angles = *at == '<';
    for (size_t depth = 0; *at; at++) {
        bool is_arrow = *at == '>' && at[-1] == '-';
        if (strchr("([{", *at) || (counts_angles && *at == '<'))
            depth++;
        else if ((strchr(")]}", *at) || (counts_angles && *at == '>' && !is_arrow)) && !--depth)
            return at + 1;
    }
    return NULL;
}

/* "(int, char const*)", unlike "(%rip)", "(a5)" or a macro's "(x)". */
static bool is_parameter_list(const char *open, const char *end)
{
    size_t length = (size_t)(end - open);
    return open[1] == ')' || ap_starts_with(end, "::") || ap_starts_with(end, " const::") ||
           (!memchr(open, '%', length) &&
            (end[-2] == '*' || end[-2] == '&' || memchr(open, ':', length))) ||
           ap_first_word_is(open + 1,
                            " void bool char short int long unsigned signed float double ");
}

static const char *after_prefix(const char *at)
{
    static const char prefixes[][24] = {"vtable for ",         "VTT for ",
                                        "typeinfo for ",       "typeinfo name for ",
                                        "guard variable for ", "TLS init function for "};
    for (size_t i = 0; i < AP_COUNT(prefixes); i++)
        if (ap_starts_with(at, prefixes[i]))
            return at + strlen(prefixes[i]);
    return at;
}

/* "[abi:cxx11]", and the hash in Rust's "core[4dd80272]::fmt". */
static bool is_tag(const char *at)
{
    return *at == '[' && (ap_starts_with(at, "[abi:") ||
                          ap_starts_with(at + 1 + strspn(at + 1, AP_HEX_DIGITS), "]::"));
}

/* The end of a name within an operand; NULL where a plain symbol or something else starts. */
static const char *end_of_demangled_name(const char *start)
{
    const char *at = after_prefix(start), *end;
    bool is_demangled = at > start;
    for (const char *part = at;;) {
        if (is_name_character(*at)) {
            at++;
            continue;
        }
        if (ap_starts_with(at, "::") || ap_starts_with(at, " const::")) {
            part = at = strchr(at, ':') + 2;
        } else if (((*at == '<' && at[1] != '<') || (*at == '{' && at == part && at > start) ||
                    is_tag(at) || *at == '(') &&
                   (end = after_group(at)) &&
                   (at > start ? *at != '(' || is_parameter_list(at, end)
                               : ap_starts_with(end, "::"))) {
            at = end;
        } else {
            return is_demangled ? at : NULL;
        }
        is_demangled = true;
    }
}

static void add_quoted(ap_text *out, const char *start, const char *end)
{
    ap_text_add(out, "\"");
    ap_text_add_bytes(out, start, (size_t)(end - start));
    ap_text_add(out, "\"");
}

static bool has_signs_of_demangling(const char *start, const char *end)
{
    size_t length = (size_t)(end - start);
    if (memchr(start, '"', length) || memchr(start, '%', length) ||
        !(ap_is_letter(*start) || strchr("_<(", *start)))
        return false;
    return memchr(start, '(', length) || memmem(start, length, "::", 2) ||
           (memchr(start, '<', length) && memchr(start, '>', length)) ||
           after_prefix(start) > start;
}

/* The first place outside brackets where the line ends, or a comment or a label's colon stands. */
static const char *end_of_label_or_code(const char *at)
{
    for (const char *start = at; *at; at++) {
        const char *end = strchr("([{", *at) ? after_group(at) : NULL;
        if (end)
            at = end - 1;
        else if (ap_starts_with(at, "::"))
            at++;
        else if ((*at == ':' && (unsigned char)at[1] <= ' ') || (at > start && starts_comment(at)))
            break;
    }
    return at;
}

static bool is_direct_transfer(const char *mnemonic, const char *operand)
{
    bool transfers = *mnemonic == 'j' ? !ap_first_word_is(mnemonic, " jalr jr ")
                                      : ap_first_word_is(mnemonic, " call callq tail b bl ");
    return transfers && !ap_first_word_is(operand, " qword short ");
}

static void quote_operands(ap_text *out, const char *at, const char *end)
{
    while (at < end) {
        const char *name_end = NULL;
        bool starts_token =
            (is_name_character(*at) && !ap_is_digit(*at) && *at != '$') || *at == '(' || *at == '<';
        if (starts_token && at[-1] != '%' && (name_end = end_of_demangled_name(at))) {
            add_quoted(out, at, name_end);
            at = name_end;
            continue;
        }
        const char *quote = *at == '"' ? strchr(at + 1, '"') : NULL;
        size_t length = quote ? (size_t)(quote + 1 - at) : *at == '$' ? 1 : ap_symbol_length(at);
        ap_text_add_bytes(out, at, AP_MAX(length, 1));
        at += AP_MAX(length, 1);
    }
    ap_text_add(out, at);
}

void ap_quote_demangled_names(ap_text *out, const char *line)
{
    const char *at = ap_skip_blanks(line), *end = end_of_label_or_code(at);
    ap_text_add_bytes(out, line, (size_t)(at - line));
    if (*end == ':') {
        if (has_signs_of_demangling(at, end))
            add_quoted(out, at, end);
        else
            ap_text_add_bytes(out, at, (size_t)(end - at));
        at = ap_skip_blanks(end + 1);
        ap_text_add_bytes(out, end, (size_t)(at - end));
        end = end_of_label_or_code(at);
    }
    const char *operand = ap_skip_blanks(at + ap_symbol_length(at));
    if (!ap_is_letter(*at) || operand >= end || !ap_is_blank(operand[-1])) {
        ap_text_add(out, at);
        return;
    }
    ap_text_add_bytes(out, at, (size_t)(operand - at));
    end = ap_before_blanks(operand, end);
    const char *suffix = memrchr(operand, '@', (size_t)(end - operand));
    if (is_direct_transfer(at, operand) && has_signs_of_demangling(operand, end) &&
        !(suffix && ap_starts_with(suffix, "@GOT"))) {
        add_quoted(out, operand, suffix ? suffix : end);
        ap_text_add(out, suffix ? suffix : end);
    } else {
        quote_operands(out, operand, end);
    }
}
