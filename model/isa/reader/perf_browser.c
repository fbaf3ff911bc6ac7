/*
 * Rewrites the lines of perf annotate's browser, and of its --stdio2, as source. They have an
 * address only where a jump lands, and only their column tells instructions from source text.
 */
#include "isa/reader/columns.h"
#include "isa/reader/reader.h"

#define UP "\xe2\x86\x91 "
#define DOWN "\xe2\x86\x93 "

enum { LONGEST_JUMP = 200 };

static size_t width_of(const char *start, const char *end)
{
    size_t width = 0;
    for (; start < end; start++)
        width += (*start & 0xc0) != 0x80;
    return width;
}

/* Skips the percentages, the frame, and arrows. Sets `label` where one stands among them. */
static const char *after_margin(const char *at, const char *end, ap_slice *label)
{
    while (at < end) {
        size_t digits = 0;
        while (at + digits < end && at[digits] && strchr(AP_HEX_DIGITS, at[digits]))
            digits++;
        if (digits && at + digits < end && at[digits] == ':') {
            *label = (ap_slice){at, digits};
            at += digits + 1;
        } else if (*at & 0x80 || *at == ' ' || *at == '.' || ap_is_digit(*at)) {
            at++;
        } else {
            break;
        }
    }
    return at;
}

/* An arrow in a comment's drawing is followed by no such thing. */
static bool is_jump_to_offset(const char *code, const char *end)
{
    const char *last = code;
    while (last < end && *last != '\n' && last - code < LONGEST_JUMP)
        last++;
    while (last > code && (unsigned char)last[-1] <= ' ')
        last--;
    const char *offset = last;
    while (offset > code && offset[-1] && strchr(AP_HEX_DIGITS, offset[-1]))
        offset--;
    return offset > code && offset < last && offset[-1] == ' ' && strchr("jbct", *code);
}

size_t ap_perf_code_column(const char *text, size_t length)
{
    const char *end = text + length;
    for (const char *at = text; (at = memchr(at, 0xe2, (size_t)(end - at))) && end - at > 4; at++) {
        if (memcmp(at, UP, 4) != 0 && memcmp(at, DOWN, 4) != 0 &&
            memcmp(at, "\xe2\x94\x94", 3) != 0)
            continue;
        const char *line = ap_start_of_line(text, at);
        const char *code = line ? after_margin(line, end, &(ap_slice){0}) : at;
        if (code > at && is_jump_to_offset(code, end))
            return width_of(line, code);
        at = AP_MAX(at, code - 1);
    }
    return 0;
}

void ap_rewrite_perf_line(size_t column, ap_text *out, char *line)
{
    ap_slice label = {0};
    const char *end = line + strlen(line), *code = after_margin(line, end, &label);
    end = ap_before_blanks(code, end);
    const char *open = strstr(code, " <");
    open = *code == '<' ? code - 1 : open;
    if (open && end - open > 4 && ap_starts_with(end - 2, ">:")) {
        int length = (int)(end - open - 4);
        ap_text_printf(out, ".globl \"%.*s\"; \"%.*s\":", length, open + 2, length, open + 2);
        return;
    }
    if (width_of(line, code) != column || !ap_is_letter(*code) || strpbrk(code, ";="))
        return;
    ap_text text = {.arena = out->arena};
    if (label.start)
        ap_text_printf(&text, ".L%.*s: ", (int)label.length, label.start);
    const char *target = end;
    while (target > code && strchr(AP_HEX_DIGITS, target[-1]))
        target--;
    bool jumps = target < end && ap_is_blank(target[-1]) &&
                 (strchr("jb", *code) || ap_first_word_is(code, " cbz cbnz tbz tbnz loop ")) &&
                 !ap_first_word_is(code, " bic bics bfi bfxil bseti bclri binvi bexti ");
    ap_text_printf(&text, "%.*s%s%.*s", (int)(target - code), code, jumps ? ".L" : "",
                   (int)(end - target), target);
    ap_quote_demangled_names(out, text.data);
}
