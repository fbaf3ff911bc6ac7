#include "support/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

void ap_text_grow(ap_text *text, size_t more)
{
    size_t capacity = AP_MAX(2 * text->capacity, text->length + more + 64);
    char *data = AP_NEW_UNSET(text->arena, char, capacity);
    if (text->length)
        memcpy(data, text->data, text->length);
    data[text->length] = '\0';
    text->data = data;
    text->capacity = capacity;
}

void ap_text_add(ap_text *text, const char *string)
{
    ap_text_add_bytes(text, string, strlen(string));
}

static AP_PRINTF(2, 0) void add_formatted(ap_text *text, const char *format, va_list arguments)
{
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(small, sizeof small, format, arguments);
    if (length >= (int)sizeof small)
        vsnprintf(ap_text_extend(text, (size_t)length), (size_t)length + 1, format, again);
    else if (length >= 0)
        memcpy(ap_text_extend(text, (size_t)length), small, (size_t)length);
    va_end(again);
}

void ap_text_printf(ap_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

/* Not inline, so that the common cases need no stack frame. */
static __attribute__((noinline)) void add_any_number(ap_text *text, double value, int width,
                                                     int decimals)
{
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    if (signbit(value) || (size_t)decimals >= AP_COUNT(scales) ||
        !(value * scales[decimals] < 1e18)) {
        ap_text_printf(text, "%*.*f", width, decimals, value);
        return;
    }
    uint64_t scaled = (uint64_t)llrint(value * scales[decimals]);
    int digits = decimals + 1;
    for (uint64_t limit = (uint64_t)scales[decimals] * 10; scaled >= limit; limit *= 10)
        digits++;
    int length = digits + (decimals > 0);
    if (width > length)
        ap_text_repeat(text, ' ', (size_t)(width - length));
    char *start = ap_text_extend(text, (size_t)length), *at = start + length;
    for (int place = 0; place < decimals; place++, scaled /= 10)
        *--at = (char)('0' + scaled % 10);
    if (decimals)
        *--at = '.';
    for (; at > start; scaled /= 10)
        *--at = (char)('0' + scaled % 10);
}

/* Most cells of a report are a count, or like 0.25. */
void ap_text_add_number(ap_text *text, double value, int width, int decimals)
{
    bool is_plain = !width && !signbit(value) && value <= UINT32_MAX;
    if (is_plain && !decimals && value == (uint32_t)value) {
        ap_text_add_count(text, (uint32_t)value);
    } else if (is_plain && decimals == 2 && value < 9.99) {
        unsigned scaled = (unsigned)rint(value * 100);
        const char figure[] = {(char)('0' + scaled / 100), '.', (char)('0' + scaled / 10 % 10),
                               (char)('0' + scaled % 10)};
        ap_text_add_bytes(text, figure, sizeof figure);
    } else {
        add_any_number(text, value, width, decimals);
    }
}

void ap_text_add_count(ap_text *text, uint32_t count)
{
    if (count < 10) {
        *ap_text_extend(text, 1) = (char)('0' + count);
        return;
    }
    size_t length = 1;
    for (uint64_t limit = 10; count >= limit; limit *= 10)
        length++;
    for (char *start = ap_text_extend(text, length); length; count /= 10)
        start[--length] = (char)('0' + count % 10);
}

const char *ap_find_text(const char *text, size_t length, const char *part)
{
    size_t wanted = strlen(part);
    for (const char *at = text, *end = text + length;
         (at = memchr(at, *part, (size_t)(end - at))) && (size_t)(end - at) >= wanted; at++)
        if (memcmp(at, part, wanted) == 0)
            return at;
    return NULL;
}

const char *ap_text_string(const ap_text *text)
{
    return text->length ? text->data : "";
}

char *ap_format(ap_arena *arena, const char *format, ...)
{
    ap_text text = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    return text.data ? text.data : ap_copy_string(arena, "", 0);
}

const char *ap_with_commas(ap_arena *arena, double number)
{
    if (!(number >= 1000) || isinf(number))
        return ap_format(arena, "%.0f", floor(number));
    return ap_format(arena, "%s,%03.0f", ap_with_commas(arena, floor(number / 1000)),
                     floor(fmod(number, 1000)));
}

const char *ap_rough_figure(ap_arena *arena, double number)
{
    if (number < 9.95)
        return ap_format(arena, "%.*f", number < 0.995 ? 2 : 1, number);
    double unit = pow(10, floor(log10(number + 0.05)) - 1);
    return ap_with_commas(arena, round(number / unit) * unit);
}
