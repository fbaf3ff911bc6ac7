#include "render/escape.h"

#include "support/encoding.h"

#include <ctype.h>
#include <string.h>

/* The bytes of the printable character that starts here, or 0. */
static size_t printable_length(const char *at)
{
    uint32_t code;
    size_t length = ap_decode_character(at, &code);
    bool controls = code < ' ' || (code >= 0x7f && code < 0xa0);
    bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool breaks_xml = code == 0xfffe || code == 0xffff;
    return controls || reorders || breaks_xml ? 0 : length;
}

static const char *html_entity(char character)
{
    switch (character) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    case '\'': return "&#39;";
    default: return NULL;
    }
}

static bool means_something_in_markdown(const char *text, const char *at)
{
    if (*at == '_') /* harmless within a word */
        return at == text || !isalnum((unsigned char)at[-1]) || !isalnum((unsigned char)at[1]);
    return strchr("\\`*[]|~#@$", *at) || strncmp(at, "://", 3) == 0;
}

/* Nearly all of a report is printable ASCII, so eight bytes are tried at once. */
static const char *skip_plain_ascii(const char *at, const char *end)
{
    const uint64_t ones = UINT64_MAX / 0xff;
    for (uint64_t word; (size_t)(end - at) >= sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        if (((word - ones * ' ') | (word + ones) | word) & ones * 0x80)
            break;
    }
    while (at < end && (unsigned char)(*at - ' ') <= '~' - ' ')
        at++;
    return at;
}

size_t ap_add_escaped(ap_text *out, ap_markup markup, const char *text, size_t length)
{
    const char *plain = text, *end = text + length;
    const char *at = markup ? text : skip_plain_ascii(text, end);
    size_t columns = (size_t)(at - text);
    for (; at < end; columns++) {
        size_t bytes = printable_length(at);
        const char *instead = NULL, backslashed[] = {'\\', *at, '\0'};
        if (!bytes || bytes > (size_t)(end - at))
            instead = *at == '\t' ? " " : "?";
        else if (markup == AP_HTML || (markup == AP_MARKDOWN && strchr("&<>", *at)))
            instead = html_entity(*at);
        else if (markup == AP_MARKDOWN && means_something_in_markdown(text, at))
            instead = backslashed;
        if (instead) {
            ap_text_add_bytes(out, plain, (size_t)(at - plain));
            ap_text_add(out, instead);
            plain = at + 1;
        }
        at += instead ? 1 : bytes;
    }
    ap_text_add_bytes(out, plain, (size_t)(end - plain));
    return columns;
}

const char *ap_printable(ap_arena *arena, const char *text)
{
    ap_text out = {.arena = arena};
    ap_add_escaped(&out, AP_NO_MARKUP, text, strlen(text));
    return ap_text_string(&out);
}

void ap_add_html(ap_text *out, const char *markup, const char *text)
{
    ap_text_add(out, markup);
    ap_add_escaped(out, AP_HTML, text, strlen(text));
}
