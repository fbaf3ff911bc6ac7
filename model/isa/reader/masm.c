/* Rewrites the lines of MSVC's listings, with or without bytes, as the GNU assembler has them. */
#include "isa/reader/columns.h"
#include "isa/reader/reader.h"

#include <strings.h>

enum { OFFSET_DIGITS = 5 };

/* The first place where the word stands between blanks or the line's ends, or NULL. */
static char *find_word(char *line, const char *word)
{
    size_t length = strlen(word);
    for (char *at = line; (at = strcasestr(at, word)); at++)
        if ((at == line || ap_is_blank(at[-1])) && (!at[length] || ap_is_blank(at[length])))
            return at;
    return NULL;
}

bool ap_is_masm(const char *text, size_t length)
{
    if (memmem(text, length, "\n$LL", 4) || ap_bytes_start_with(text, length, "$LL"))
        return true;
    for (const char *at = text, *end = text + length;
         (at = ap_find_text(at, (size_t)(end - at), "PROC")); at++) {
        const char *line = ap_start_of_line(text, at);
        if (!line || at == line || !ap_is_blank(at[-1]) ||
            (at + 4 < end && (unsigned char)at[4] > ' '))
            continue;
        size_t before = (size_t)(at - line);
        if (!strchr(" \t/*.", *line) && !memchr(line, '#', before) && !memchr(line, ';', before))
            return true;
    }
    return false;
}

static size_t trimmed_length(const char *start, const char *end)
{
    return (size_t)(ap_before_blanks(start, end) - start);
}

/* Demangled names hold blanks and brackets: "double ns::table<3>". */
static void add_name(ap_text *out, const char *name, size_t length)
{
    bool is_plain = true;
    for (size_t i = 0; i < length; i++)
        is_plain &=
            ap_is_symbol_character(name[i]) || strchr("+-", name[i]) || (name[i] == ':' && i == 2);
    ap_text_printf(out, is_plain ? "%.*s" : "\"%.*s\"", (int)length, name);
}

/* With /FAc: "  0001a\t48 0f af c0\t imul rax, rax", and further bytes on a line of their own. */
static char *after_bytes(ap_masm *state, char *line)
{
    char *at = line + strspn(line, " ");
    if (at > line && strspn(at, AP_HEX_DIGITS) == OFFSET_DIGITS && ap_is_blank(at[OFFSET_DIGITS])) {
        state->has_bytes = true;
        at += OFFSET_DIGITS;
    }
    for (at += strspn(at, " \t"); state->has_bytes && at > line && strspn(at, AP_HEX_DIGITS) == 2 &&
                                  (!at[2] || ap_is_blank(at[2]));)
        at += 2 + strspn(at + 2, " \t");
    return at;
}

/* A name runs from "PTR " or "FLAT:" up to the operand's end or its registers. */
static void add_instruction(ap_text *out, char *code)
{
    char *pointer = find_word(code, "PTR"), *flat = strstr(code, "FLAT:");
    char *name = pointer ? pointer + 3 : flat ? flat + 5 : NULL;
    if (!name && ap_first_word_is(code, " call jmp ") && !find_word(code, "SHORT"))
        name = code + ap_symbol_length(code);
    if (!name) {
        ap_text_add(out, code);
        return;
    }
    name += strspn(name, " \t");
    const char *end = name;
    for (size_t depth = 0; *end && (depth || (*end != ',' && *end != '[' && *end != '{')); end++)
        depth += strchr("<(", *end) ? 1 : depth && strchr(">)", *end) ? SIZE_MAX : 0;
    ap_text_add_bytes(out, code, (size_t)(name - code));
    add_name(out, name, trimmed_length(name, end));
    ap_text_add(out, end);
}

static bool take_data(const ap_masm *state, ap_text *out, char *code)
{
    static const char words[][2][8] = {
        {"DB", ".byte"}, {"DW", ".short"}, {"DD", ".long"}, {"DQ", ".quad"}};
    for (size_t i = 0; i < AP_COUNT(words); i++) {
        const char *word = find_word(code, words[i][0]);
        if (word && word == code && state->in_procedure)
            ap_text_printf(out, "%s%s", words[i][1], word + 2);
        if (word)
            return true;
    }
    return false;
}

void ap_rewrite_masm(ap_masm *state, ap_text *out, char *line)
{
    char *code = after_bytes(state, line), *comment = strchr(code, ';'), *word;
    if (comment)
        *comment = '\0';
    code[trimmed_length(code, code + strlen(code))] = '\0';
    if ((word = find_word(code, "PROC")) && word > code && code == line) {
        state->in_procedure = true;
        add_name(out, code, trimmed_length(code, word));
        ap_text_add(out, " PROC");
    } else if (find_word(code, "ENDP")) {
        state->in_procedure = false;
    } else if (ap_first_word_is(code, " rex_jmp ")) {
        add_instruction(out, code + strlen("rex_"));
    } else if (!take_data(state, out, code) && !(*code == '<' && strstr(code, " = ")) &&
               !ap_first_word_is(code, " npad org comm title public extrn ")) {
        add_instruction(out, code);
    }
    if (comment)
        ap_text_printf(out, " ;%s", comment + 1);
}
