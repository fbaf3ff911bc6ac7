#include "project/advice/patch.h"

#include "paths.h"
#include "render/escape.h"
#include "support/encoding.h"
#include "support/source_files.h"

#include <string.h>

enum { CONTEXT_LINES = 3 };

/* Lines count from 0 here, and the first includes a byte order mark. */
static uint32_t offset_of_line(const ap_source_text *source, uint32_t line)
{
    return !line                              ? 0
           : line < source->line_starts.count ? source->line_starts.items[line]
                                              : (uint32_t)source->length;
}

/* Whole old lines, and what replaces them. */
typedef struct change {
    uint32_t first, end;
    ap_text text;
} change;

typedef AP_LIST(change) changes;

static bool is_new_line(const ap_source_text *source, const ap_edit *edit)
{
    uint32_t line = ap_position_of_offset(source, edit->start).line - 1;
    return edit->start == edit->end && edit->start == offset_of_line(source, line) && *edit->text &&
           edit->text[strlen(edit->text) - 1] == '\n';
}

static changes changes_of(ap_arena *arena, const ap_source_text *source, const ap_edits *edits)
{
    changes all = {0};
    for (ap_edit *edit = edits->items, *stop = edit + edits->count; edit < stop;) {
        ap_edits own = {edit, 0};
        uint32_t first = ap_position_of_offset(source, edit->start).line - 1, end = first;
        for (; edit < stop && ap_position_of_offset(source, edit->start).line - 1 <= end; edit++) {
            if (!is_new_line(source, edit))
                end = AP_MAX(end, ap_position_of_offset(source, edit->end).line);
            own.count++;
        }
        change *added = AP_ADD(arena, all);
        *added = (change){first, end, {.arena = arena}};
        ap_add_edited_text(&added->text, source->text, offset_of_line(source, first),
                           offset_of_line(source, end), &own);
    }
    return all;
}

/* Returns how many. */
static uint32_t add_lines(ap_text *out, char sign, const char *text, size_t length)
{
    uint32_t count = 0;
    for (const char *end = text + length; text < end; count++) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        ap_text_repeat(out, sign, 1);
        ap_text_add_bytes(out, text, (size_t)((newline ? newline + 1 : end) - text));
        ap_text_add(out, newline ? "" : "\n\\ No newline at end of file\n");
        text = newline ? newline + 1 : end;
    }
    return count;
}

static uint32_t add_old_lines(ap_text *out, char sign, const ap_source_text *source, uint32_t first,
                              uint32_t end)
{
    uint32_t start = offset_of_line(source, first);
    return add_lines(out, sign, source->text + start, offset_of_line(source, end) - start);
}

/* JSON holds only UTF-8, so the context stops before a line in another encoding. */
static uint32_t context_around(ap_arena *arena, const ap_source_text *source, uint32_t first,
                               uint32_t end)
{
    for (uint32_t lines = CONTEXT_LINES; lines; lines--) {
        uint32_t start = offset_of_line(source, first - AP_MIN(first, lines));
        const char *text = ap_copy_string(arena, source->text + start,
                                          offset_of_line(source, end + lines) - start);
        if (ap_valid_utf8(arena, text) == text)
            return lines;
    }
    return 0;
}

/* As Git writes a name that has a quote or a control character, and ends one that has a space. */
static void add_name(ap_text *out, const char *start, const char *name)
{
    bool is_plain = true;
    for (const char *at = name; *at; at++)
        is_plain &= (unsigned char)*at >= ' ' && *at != '"' && *at != '\\';
    ap_text_printf(out, "%.4s%s%s", start, is_plain ? "" : "\"", start + 4);
    for (const unsigned char *at = (const unsigned char *)name; *at; at++)
        ap_text_printf(out, *at < ' ' || *at == '"' || *at == '\\' ? "\\%03o" : "%c", *at);
    ap_text_printf(out, "%s\n", !is_plain ? "\"" : strchr(name, ' ') ? "\t" : "");
}

void cli_add_diff(ap_text *out, const char *name, const ap_source_text *source,
                  const ap_edits *edits)
{
    changes all = changes_of(out->arena, source, edits);
    add_name(out, "--- a/", name);
    add_name(out, "+++ b/", name);
    long long shift = 0;
    for (const change *next = all.items, *stop = next + all.count; next < stop;) {
        const change *last = next;
        while (last + 1 < stop && last[1].first <= last->end + 2 * CONTEXT_LINES)
            last++;
        uint32_t context = context_around(out->arena, source, next->first, last->end);
        uint32_t first = next->first - AP_MIN(next->first, context), at = first, old = 0, new = 0;
        ap_text hunk = {.arena = out->arena};
        for (; next <= last; at = next++->end) {
            uint32_t same = add_old_lines(&hunk, ' ', source, at, next->first);
            old += same + add_old_lines(&hunk, '-', source, next->first, next->end);
            new += same + add_lines(&hunk, '+', next->text.data, next->text.length);
        }
        uint32_t same = add_old_lines(&hunk, ' ', source, at, at + context);
        ap_text_printf(out, "@@ -%u,%u +%lld,%u @@\n", first + (old + same > 0), old + same,
                       shift + first + 1, new + same);
        ap_text_add_bytes(out, hunk.data, hunk.length);
        shift += (int64_t) new - old;
    }
}

const ap_source_text *cli_source_of_advice(ap_arena *arena, const cli_advice *advice)
{
    const ap_source_text *source =
        advice->edits.count ? ap_load_source(arena, ap_path_on_disk(arena, advice->position.file),
                                             AP_LANGUAGE_C, &(ap_error){{0}})
                            : NULL;
    return source && advice->edits.items[advice->edits.count - 1].end <= source->length ? source
                                                                                        : NULL;
}

typedef struct patched_file {
    const char *path;
    const ap_source_text *source;
    ap_edits edits;
} patched_file;

static void add_comment(ap_text *out, const cli_advice *advice, bool is_taken)
{
    ap_text line = {.arena = out->arena};
    ap_text_printf(&line, "%s:%u: %s", advice->position.file, advice->position.line,
                   is_taken ? advice->remedy : "left out, as it collides with another patch");
    if (is_taken && advice->flags.count)
        ap_text_printf(&line, "; compile %s with", cli_units_of_advice(line.arena, advice));
    AP_EACH (flag, advice->flags)
        ap_text_printf(&line, "%s%s", is_taken ? " " : "", is_taken ? *flag : "");
    if (is_taken && advice->promises)
        ap_text_printf(&line, "; provided that %s", advice->promises);
    ap_text_printf(out, "# %s\n", ap_printable(out->arena, line.data));
}

ap_text cli_whole_patch(ap_arena *arena, const cli_advice_list *list)
{
    const char *here = cli_real_path(arena, "."), *folder = here;
    AP_LIST(patched_file) files = {0};
    ap_map numbers = {.arena = arena};
    ap_text out = {.arena = arena};
    AP_EACH (advice, list->advice) {
        if (!advice->edits.count)
            continue;
        const char *path = ap_path_on_disk(arena, cli_path_in(arena, here, advice->position.file));
        uint32_t *number = ap_map_slot(&numbers, path, strlen(path));
        if (*number >= files.count) {
            *number = (uint32_t)files.count;
            *AP_ADD(arena, files) =
                (patched_file){path, .source = cli_source_of_advice(arena, advice)};
            folder = cli_common_folder(arena, folder, path);
        }
        patched_file *file = &files.items[*number];
        bool fits = file->source &&
                    advice->edits.items[advice->edits.count - 1].end <= file->source->length;
        add_comment(&out, advice, fits && ap_merge_edits(arena, &file->edits, &advice->edits));
    }
    if (folder != here)
        ap_text_printf(&out, "# Apply this in %s\n", ap_printable(arena, folder));
    AP_EACH (file, files)
        if (file->edits.count)
            cli_add_diff(&out, cli_path_below(folder, file->path), file->source, &file->edits);
    return out;
}
