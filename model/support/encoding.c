#include "support/encoding.h"

#include "support/file.h"

#include <iconv.h>
#include <string.h>

/* Windows PowerShell writes redirected output so. */
static bool decode_utf16(ap_arena *arena, const char *name, const char **text, size_t *length,
                         ap_error *error)
{
    size_t room = 2 * *length;
    char *decoded = AP_NEW(arena, char, room + 1), *from = (char *)*text, *to = decoded;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    bool done = (intptr_t)converter != -1;
    if (done) {
        done = iconv(converter, &from, length, &to, &room) != (size_t)-1;
        iconv_close(converter);
    }
    *text = decoded;
    *length = (size_t)(to - decoded);
    return done || ap_fail(error, "%s: the text starts as UTF-16, but cannot be read so", name);
}

bool ap_decode_text(ap_arena *arena, const char *name, const char **text, size_t *length,
                    ap_error *error)
{
    if (ap_bytes_start_with(*text, *length, "\xff\xfe") ||
        ap_bytes_start_with(*text, *length, "\xfe\xff"))
        return decode_utf16(arena, name, text, length, error);
    if (ap_bytes_start_with(*text, *length, "\xef\xbb\xbf")) {
        *text += 3;
        *length -= 3;
    }
    return true;
}

bool ap_read_text_file(const char *path, size_t limit, ap_text *content, ap_error *error)
{
    if (!ap_read_file(path, limit, content, error))
        return false;
    const char *text = content->data;
    if (!ap_decode_text(content->arena, path, &text, &content->length, error))
        return false;
    content->data = (char *)text;
    content->capacity = content->length;
    return true;
}

size_t ap_decode_character(const char *text, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    size_t length = bytes[0] < 0xc0 ? 0 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    *code &= 0xffu >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fu);
    }
    bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code >= least[length] && *code <= 0x10ffff && !is_surrogate ? length : 0;
}

const char *ap_valid_utf8(ap_arena *arena, const char *text)
{
    ap_text mended = {.arena = arena};
    const char *copied = text;
    for (const char *at = text; *at;) {
        uint32_t code;
        size_t length = ap_decode_character(at, &code);
        if (!length) {
            ap_text_add_bytes(&mended, copied, (size_t)(at - copied));
            ap_text_add(&mended, "\xef\xbf\xbd");
            copied = at + 1;
        }
        at += AP_MAX(length, 1);
    }
    if (!mended.length)
        return text;
    ap_text_add(&mended, copied);
    return mended.data;
}
