/*
 * Regions between OSACA's, llvm-mca's and IACA's markers. Compilers copy and move inline assembly,
 * so a repeated beginning ends the region before it, and a repeated end is ignored.
 */
#include "isa/reader/reader.h"

#include <stdlib.h>

enum { BEGIN_NUMBER = 111, END_NUMBER = 222 };

typedef struct ap_markers {
    ap_map latest; /* the last region of each name */
    uint32_t *open;
    size_t open_count; /* some may have been closed by name */
} ap_markers;

static ap_markers *markers_of(ap_reader *reader)
{
    if (!reader->markers) {
        reader->markers = AP_NEW(reader->arena, ap_markers, 1);
        reader->markers->latest.arena = reader->arena;
    }
    return reader->markers;
}

static void close_region(ap_reader *reader, uint32_t region)
{
    if (region != AP_NONE && reader->layout->regions[region].end == AP_NONE)
        reader->layout->regions[region].end = (uint32_t)reader->listing->insn_count;
}

static void begin_region(ap_reader *reader, const char *name, size_t length, uint32_t line)
{
    ap_markers *markers = markers_of(reader);
    ap_layout *layout = reader->layout;
    uint32_t *latest = ap_map_slot(&markers->latest, name, length);
    close_region(reader, *latest);
    *latest = (uint32_t)layout->region_count;
    *AP_APPEND(reader->arena, markers->open, markers->open_count) = *latest;
    *AP_APPEND(reader->arena, layout->regions, layout->region_count) = (ap_region){
        .name = length ? ap_copy_string(reader->arena, name, length) : NULL,
        .first = (uint32_t)reader->listing->insn_count,
        .end = AP_NONE,
        .line = line,
    };
}

static uint32_t innermost_open_region(ap_reader *reader)
{
    ap_markers *markers = markers_of(reader);
    for (; markers->open_count; markers->open_count--) {
        uint32_t region = markers->open[markers->open_count - 1];
        if (reader->layout->regions[region].end == AP_NONE)
            return region;
    }
    return AP_NONE;
}

static void end_region(ap_reader *reader, const char *name, size_t length, uint32_t line)
{
    ap_layout *layout = reader->layout;
    if (!length && !layout->region_count) {
        begin_region(reader, "", 0, line);
        layout->regions[0].first = 0;
    }
    uint32_t region = ap_map_get(&markers_of(reader)->latest, name, length);
    if (length && region == AP_NONE)
        ap_reader_fail(reader, line, "the region '%.*s' ends here, but never began",
                       (int)AP_MIN(length, 100), name);
    else if (!length && (region == AP_NONE || layout->regions[region].end != AP_NONE))
        region = innermost_open_region(reader);
    close_region(reader, region);
}

void ap_close_regions(ap_reader *reader)
{
    for (uint32_t i = 0; i < reader->layout->region_count; i++)
        close_region(reader, i);
}

static bool skip_word(const char **at, const char *end, const char *word)
{
    size_t length = strlen(word);
    if (!ap_bytes_start_with(*at, (size_t)(end - *at), word))
        return false;
    if (*at + length < end && word[length - 1] != '-' && (unsigned char)(*at)[length] > ' ')
        return false;
    *at += length;
    return true;
}

static bool is_comment_padding(char c)
{
    return (unsigned char)c <= ' ' || c == '#' || c == '/' || c == ';' || c == '*';
}

static void take_marker(ap_reader *reader, const char *at, const char *end, uint32_t line,
                        bool is_named)
{
    bool begins = skip_word(&at, end, "BEGIN");
    if ((!begins && !skip_word(&at, end, "END")) || ap_is_diverting(reader))
        return;
    while (at < end && (unsigned char)*at <= ' ')
        at++;
    while (at < end && (unsigned char)end[-1] <= ' ')
        end--;
    ap_release_held(reader);
    (begins ? begin_region : end_region)(reader, at, is_named ? (size_t)(end - at) : 0, line);
}

void ap_take_comment(ap_reader *reader, const char *start, const char *end, uint32_t line)
{
    while (start < end && is_comment_padding(*start))
        start++;
    if (skip_word(&start, end, "LLVM-MCA-"))
        take_marker(reader, start, end, line, true);
    else if (skip_word(&start, end, "OSACA-"))
        take_marker(reader, start, end, line, false);
    else if (skip_word(&start, end, "APP") && start == end)
        reader->in_inline_assembly = true;
    else if (skip_word(&start, end, "NO_APP"))
        reader->in_inline_assembly = false;
}

/* The number in "movl $111, %ebx", "mov ebx, 0x6f", "mov x1, #111" or "li a1, 111"; else 0. */
static long marker_number(const char *text)
{
    long number = 0;
    bool has_register = false;
    for (const char *at = strchr(text, ' '); at && *at; at += strcspn(at, ",")) {
        at += strspn(at, ", %$#");
        if (ap_is_digit(*at))
            number = strtol(at, NULL, 0);
        else if (ap_first_word_is(at, " ebx x1 a1 "))
            has_register = true;
        else
            return 0;
    }
    return has_register && (number == BEGIN_NUMBER || number == END_NUMBER) ? number : 0;
}

bool ap_is_marker_move(const char *text)
{
    return ((text[0] | 32) == 'm' || text[0] == 'l') && !strchr(text, '(') &&
           ap_first_word_is(text, " mov movl li ") && marker_number(text);
}

void ap_take_byte_marker(ap_reader *reader)
{
    ap_statement move = reader->held.marker_move;
    reader->held.marker_move.text = NULL;
    (marker_number(move.text) == BEGIN_NUMBER ? begin_region : end_region)(reader, "", 0,
                                                                           move.line);
}
