/* Text that grows in an arena. */
#ifndef AP_SUPPORT_TEXT_H
#define AP_SUPPORT_TEXT_H

#include "support/arena.h"

#include <string.h>

/* Starts as {.arena = arena}. */
typedef struct ap_text {
    ap_arena *arena;
    char *data;
    size_t length, capacity;
} ap_text;

void ap_text_grow(ap_text *text, size_t more);

/* Lengthens the text, and returns where the new bytes go. */
static inline char *ap_text_extend(ap_text *text, size_t length)
{
    if (text->length + length >= text->capacity)
        ap_text_grow(text, length);
    char *end = text->data + text->length;
    text->length += length;
    end[length] = '\0';
    return end;
}

void ap_text_add(ap_text *text, const char *string);

static inline void ap_text_add_bytes(ap_text *text, const char *start, size_t length)
{
    if (length)
        memcpy(ap_text_extend(text, length), start, length);
}

static inline void ap_text_repeat(ap_text *text, char character, size_t count)
{
    memset(ap_text_extend(text, count), character, count);
}

/* Nothing sets LC_NUMERIC, neither the command nor GCC, so "%f" writes a point in any locale. */
void ap_text_printf(ap_text *text, const char *format, ...) AP_PRINTF(2, 3);

/* Like "%*.*f" for up to six decimals, and ten times as fast: for tables. */
void ap_text_add_number(ap_text *text, double value, int width, int decimals);

void ap_text_add_count(ap_text *text, uint32_t count);

/* Like memmem, and several times as fast for a short part whose first character is rare. */
const char *ap_find_text(const char *text, size_t length, const char *part);

/* Without its newline. */
static inline size_t ap_line_length(const char *line, const char *end_of_text)
{
    const char *newline = (const char *)memchr(line, '\n', (size_t)(end_of_text - line));
    return (size_t)((newline ? newline : end_of_text) - line);
}

/* For text that need not be terminated. */
static inline bool ap_bytes_start_with(const char *bytes, size_t length, const char *start)
{
    return length >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

/* Terminated and never NULL. */
const char *ap_text_string(const ap_text *text);

char *ap_format(ap_arena *arena, const char *format, ...) AP_PRINTF(2, 3);

/* "1,024", for a number that is not negative. It is rounded down. */
const char *ap_with_commas(ap_arena *arena, double number);

/* Two significant digits: "0.25", "2.1", "160,000". */
const char *ap_rough_figure(ap_arena *arena, double number);

#endif
