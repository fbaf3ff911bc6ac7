/* Constants, register aliases, and the constant expressions of directives. */
#include "isa/reader/reader.h"

#include "isa/expression.h"

#include <inttypes.h>

enum { VALUE_LENGTH_LIMIT = 24 };

static const char *value_of(const ap_reader *reader, const char *name, size_t length)
{
    uint32_t index = ap_map_get(&reader->symbols, name, length);
    return index == AP_NONE ? NULL : reader->values[index];
}

void ap_define_symbol(ap_reader *reader, const char *name, size_t length, const char *value)
{
    *ap_map_slot(&reader->symbols, name, length) = (uint32_t)reader->value_count;
    *AP_APPEND(reader->arena, reader->values, reader->value_count) =
        ap_copy_string(reader->arena, value, strnlen(value, VALUE_LENGTH_LIMIT));
}

void ap_define_constant(ap_reader *reader, const char *name, size_t length, const char *expression,
                        uint32_t line)
{
    int64_t value = 0;
    if (strcmp(ap_skip_spaces(expression), ".") == 0) {
        ap_release_held(reader);
        ap_define_label(reader, name, length, line);
    } else if (ap_evaluate(reader, &expression, &value) && !*expression) {
        ap_define_symbol(reader, name, length, ap_format(reader->arena, "%" PRId64, value));
    } else if (value_of(reader, name, length)) {
        *ap_map_slot(&reader->symbols, name, length) = AP_NONE;
    }
}

const char *ap_replace_symbols(ap_reader *reader, const char *text)
{
    if (!reader->value_count)
        return text;
    ap_text out = {.arena = reader->arena};
    const char *copied = text;
    for (const char *at = text + strcspn(text, " "); *at;) {
        size_t length = *at == '$' ? 0 : ap_symbol_length(at);
        const char *dot = length ? memchr(at + 1, '.', length - 1) : NULL;
        const char *value = length && at[-1] != '%' ? value_of(reader, at, length) : NULL;
        if (!value && dot && (value = value_of(reader, at, (size_t)(dot - at))))
            length = (size_t)(dot - at); /* an alias with an arrangement: sum.2d */
        if (value) {
            ap_text_add_bytes(&out, copied, (size_t)(at - copied));
            ap_text_add(&out, value);
            copied = at + length;
        }
        at += AP_MAX(length, 1);
    }
    if (copied == text)
        return text;
    ap_text_add(&out, copied);
    return ap_text_string(&out);
}

/* An alias of a register is no constant. */
static bool find_constant(const void *reader, const char *name, size_t length, int64_t *value)
{
    const char *digits = value_of(reader, name, length);
    const char *end = digits ? ap_scan_number(digits, NULL, value) : NULL;
    return end && !*end;
}

bool ap_evaluate(const ap_reader *reader, const char **text, int64_t *value)
{
    ap_expression_names names = {.find_constant = find_constant, .context = reader};
    const char *end = ap_scan_number(*text, &names, value);
    if (end)
        *text = end;
    return end != NULL;
}
