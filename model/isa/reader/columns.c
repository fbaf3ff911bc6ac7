#include "isa/reader/columns.h"

#include "isa/reader/reader.h"

#include <stdlib.h>

#define SECTION_HEADING "Disassembly of section "
#define GDB_HEADING "Dump of assembler code for function "

enum { SAMPLE_LINES = 60, SAMPLE_WIDTH = 4096, ADDRESS_DIGITS = 16 };

static size_t without_end_blanks(const char *text, size_t length)
{
    while (length && (unsigned char)text[length - 1] <= ' ')
        length--;
    return length;
}

/* perf annotate puts " 83.73 : " before code, and " : 12 " before other lines. */
static const char *after_percentages(const char *line)
{
    const char *colon = line + strspn(line, " \t0123456789.");
    if (*colon != ':' || colon == line || !ap_is_blank(colon[-1]))
        return line;
    const char *rest = ap_skip_blanks(colon + 1);
    size_t digits = strspn(rest, "0123456789");
    bool is_line_number = digits < ADDRESS_DIGITS / 2 && ap_is_blank(rest[digits]);
    return is_line_number ? ap_skip_blanks(rest + digits) : rest;
}

/* Where the '>' is that closes a symbol, whose demangled name may hold more of them. */
static const char *end_of_symbol(const char *open)
{
    const char *offset = strstr(open, "+0x");
    for (const char *at = open; (at = strchr(at, '>')); at++) {
        const char *next = ap_skip_blanks(at + 1);
        bool ends_offset = offset && offset < at && ap_is_blank(at[1]);
        if (!*next || (at[1] == ':' && at[2] != ':') || ends_offset ||
            (next > at + 1 && (ap_is_letter(*next) || ap_is_digit(*next)) &&
             !ap_first_word_is(next, " as const ")))
            return at;
    }
    return NULL;
}

static const char *after_arrows(const char *code)
{
    while (*code && (*code & 0x80 || strchr(" \t|/\\,'->+X", *code)) &&
           !(*code == 'X' && ap_is_symbol_character(code[1])))
        code++;
    return code;
}

/* "401a2c:", "=> 0x401a2c <+12>:", "0000000000401a2c <f+0xc> ", and the same as headings. */
static void take_address(const char *line, ap_columns *columns)
{
    const char *at = line + strspn(line, " \t=->");
    at += ap_starts_with(at, "0x") ? 2 : 0;
    size_t digits = strspn(at, AP_HEX_DIGITS);
    const char *next = at + digits, *open = next + (digits && *next == ' ');
    const char *close = *open == '<' ? end_of_symbol(open) : NULL;
    if (digits > ADDRESS_DIGITS || (!digits && (!close || open != line)))
        return;
    ap_slice symbol = {close ? open + 1 : NULL, close ? (size_t)(close - open - 1) : 0};
    next = close ? close + 1 : next;
    if (*next == ':' && close && !*ap_skip_blanks(next + 1)) {
        columns->heading = symbol;
    } else if (*next == ':' && digits && ap_is_blank(next[1])) {
        columns->code = after_arrows(next + 1);
    } else if (close && digits >= ADDRESS_DIGITS / 2 && ap_is_blank(*next)) {
        int64_t offset;
        ap_split_offset(symbol, &offset);
        columns->heading = offset ? columns->heading : symbol;
        columns->code = after_arrows(next);
    } else {
        return;
    }
    columns->has_address = digits > 0;
    columns->address = strtoull(at, NULL, 16);
}

static ap_slice up_to_colon(const char *text)
{
    size_t length = without_end_blanks(text, strlen(text));
    return (ap_slice){text, length - (length && text[length - 1] == ':')};
}

/* LLDB's "program`function:" */
static ap_slice lldb_heading(const char *line)
{
    const char *tick = line + strcspn(line, "` \t");
    size_t length = *tick == '`' ? without_end_blanks(tick, strlen(tick)) : 0;
    return length && tick > line && tick[length - 1] == ':' ? up_to_colon(tick + 1) : (ap_slice){0};
}

ap_columns ap_split_columns(const char *line)
{
    ap_columns columns = {0};
    line = after_percentages(line);
    take_address(line, &columns);
    if (columns.code || columns.heading.start)
        return columns;
    if (ap_starts_with(line, SECTION_HEADING))
        columns.section = up_to_colon(line + strlen(SECTION_HEADING));
    else if (ap_starts_with(line, GDB_HEADING))
        columns.heading = up_to_colon(line + strlen(GDB_HEADING));
    else
        columns.heading = lldb_heading(line);
    return columns;
}

/* Only RISC-V has groups of four digits, and no "addb". AArch64's "dc" is a mnemonic. */
const char *ap_skip_raw_bytes(const ap_isa *isa, const char *code, unsigned *count)
{
    for (;;) {
        code = ap_skip_blanks(code);
        size_t digits = strspn(code, AP_HEX_DIGITS);
        bool is_whole = !code[digits] || ap_is_blank(code[digits]);
        if (!is_whole || (digits != 2 && digits != 8 && (digits != 4 || isa->id != AP_RISCV64)))
            return code;
        if (isa->id == AP_AARCH64 && digits == 2 && *count % 4 == 0) {
            const char *next = ap_skip_blanks(code + 2);
            if (strspn(next, AP_HEX_DIGITS) != 2 || !ap_is_blank(next[2]))
                return code;
        }
        *count += (unsigned)digits / 2;
        code += digits;
    }
}

ap_slice ap_split_offset(ap_slice symbol, int64_t *offset)
{
    size_t sign = symbol.length;
    while (sign && strchr(AP_HEX_DIGITS "x", symbol.start[sign - 1]))
        sign--;
    *offset = 0;
    if (!sign || sign == symbol.length || !strchr("+-", symbol.start[sign - 1]) ||
        !ap_is_digit(symbol.start[sign]))
        return symbol;
    uint64_t size = strtoull(symbol.start + sign, NULL, 0);
    *offset = (int64_t)(symbol.start[sign - 1] == '-' ? 0 - size : size);
    return (ap_slice){symbol.start, sign - 1};
}

bool ap_is_local_label(ap_slice name, ap_slice function)
{
    size_t stem = function.length, digits = strspn(name.start + 1, "0123456789");
    if (ap_starts_with(name.start, ".L") || *name.start == '$' ||
        (*name.start == 'L' && digits && digits + 1 == name.length))
        return true;
    return name.length > stem + 1 && name.start[stem] == '.' &&
           ap_slice_is((ap_slice){name.start, stem}, function) &&
           !ap_first_word_is(name.start + stem + 1, " cold localalias resolver ") &&
           !memchr(name.start + stem + 1, '.', name.length - stem - 1) &&
           !ap_is_digit(name.start[name.length - 1]);
}

/* Numeric labels look like addresses, but source has separators and operands such as "1b". */
static bool looks_like_source(const char *line)
{
    size_t end = without_end_blanks(line, strlen(line)), start = end;
    while (start && ap_is_symbol_character(line[start - 1]))
        start--;
    size_t digits = strspn(line + start, "0123456789");
    bool names_label = digits && start + digits + 1 == end && strchr("bf", line[end - 1]);
    bool is_only_bytes = !line[strspn(line, AP_HEX_DIGITS ": \t")];
    return (strchr(line, ';') && !strstr(line, ">:")) || (names_label && !is_only_bytes);
}

ap_text_kind ap_kind_of_text(const char *text, size_t length)
{
    size_t lines = 0, addressed = 0;
    bool has_title = false, has_bare_heading = false;
    for (size_t at = 0; at < length && lines < SAMPLE_LINES; at++) {
        char line[SAMPLE_WIDTH + 1];
        size_t width = ap_line_length(text + at, text + length);
        size_t shown = without_end_blanks(text + at, AP_MIN(width, SAMPLE_WIDTH));
        memcpy(line, text + at, shown);
        line[shown] = '\0';
        at += width;
        ap_columns columns = ap_split_columns(line);
        if (columns.heading.start && columns.has_address)
            return AP_DISASSEMBLY;
        /* Rust's "<T as Trait>::f::<u8>:" is a label. */
        bool is_bare = columns.heading.start == line + 1;
        has_bare_heading |= is_bare && (has_title || !strstr(line, ">::"));
        has_title |= columns.section.start || (columns.heading.start && !is_bare);
        char first = *ap_skip_blanks(line);
        lines += first && first != '#';
        addressed += columns.code && !looks_like_source(line);
        if (addressed && (has_title || has_bare_heading || after_percentages(line) != line))
            return AP_DISASSEMBLY;
    }
    if (has_bare_heading)
        return AP_DISASSEMBLY_WITHOUT_ADDRESSES;
    return has_title || (addressed >= 2 && 10 * addressed >= 9 * lines) ? AP_DISASSEMBLY
                                                                        : AP_ASSEMBLY_SOURCE;
}
