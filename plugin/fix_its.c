#include "fix_its.h"

#include "rules/edits/edits.h"
#include "rules/remedies.h"

#include <string.h>

static ap_source_text *scanned(ap_scanned_sources *sources, const ap_loop_hints *loop)
{
    ap_arena *arena = sources->by_path.arena;
    const char *path = loop->position.file;
    uint32_t *number = ap_map_slot(&sources->by_path, path, strlen(path));
    if (*number >= sources->texts.count) {
        *number = (uint32_t)sources->texts.count;
        ap_source_text *source = ap_load_source(arena, path, loop->language, &(ap_error){{0}});
        if (source)
            source->has_openmp = sources->has_openmp;
        *AP_ADD(arena, sources->texts) = source;
    }
    return sources->texts.items[*number];
}

/*
 * GCC prints a broken patch where a line that only has new lines before it is followed by an edited
 * one. So that line's first token is replaced by itself.
 */
static void touch_line(ap_arena *arena, const ap_source_text *source, const ap_edit *edit,
                       ap_fix_its *all)
{
    uint32_t line = ap_position_of_offset(source, edit->start).line;
    uint32_t token = ap_first_token_from(source, line);
    if (strchr(edit->text, '\n') && ap_token_at(source, token)->line == line &&
        ap_position_of_offset(source, edit[1].start).line == line + 1)
        *AP_ADD(arena, *all) =
            (ap_fix_it){line, ap_column_of_token(source, token), ap_token_at(source, token)->length,
                        ap_text_of_span(arena, source, (ap_tokens){token, token + 1})};
}

ap_fix_its ap_fix_its_for(ap_scanned_sources *sources, const ap_loop_result *loop,
                          const ap_finding *finding)
{
    ap_arena *arena = sources->by_path.arena;
    uint32_t wanted = finding->remedies & AP_EDITS;
    ap_source_text *source =
        wanted && loop->source->position.file ? scanned(sources, loop->source) : NULL;
    ap_fix_its all = {0};
    ap_edits edits;
    if (!source || ap_edit_loop(arena, source, loop->source, wanted, &edits) != wanted)
        return all;
    AP_EACH (edit, edits) {
        ap_position start = ap_position_of_offset(source, edit->start);
        if (ap_position_of_offset(source, edit->end).line != start.line ||
            edit->start == source->length)
            return (ap_fix_its){0};
        *AP_ADD(arena, all) =
            (ap_fix_it){start.line, start.column, edit->end - edit->start, edit->text};
        if (edit + 1 < edits.items + edits.count)
            touch_line(arena, source, edit, &all);
    }
    return all;
}
