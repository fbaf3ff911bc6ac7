/* Runs the editors of the remedies, and lays out the lines that they put around the loop. */
#include "rules/edits/editor.h"
#include "rules/remedies.h"

#include <ctype.h>
#include <string.h>

static bool add_edit(ap_arena *arena, ap_edits *edits, ap_edit edit)
{
    size_t place = 0;
    AP_EACH (other, *edits) {
        if (other->start < edit.end && edit.start < other->end)
            return false;
        place += other->end <= edit.start;
    }
    AP_ADD(arena, *edits);
    memmove(edits->items + place + 1, edits->items + place,
            (edits->count - 1 - place) * sizeof edit);
    edits->items[place] = edit;
    return true;
}

static ap_edits copy_of_edits(ap_arena *arena, const ap_edits *edits)
{
    ap_edits copy = {0};
    AP_EACH (edit, *edits)
        *AP_ADD(arena, copy) = *edit;
    return copy;
}

bool ap_merge_edits(ap_arena *arena, ap_edits *all, const ap_edits *more)
{
    ap_edits merged = copy_of_edits(arena, all);
    AP_EACH (edit, *more) {
        bool is_there = false;
        AP_EACH (own, *all)
            is_there |= own->start == edit->start && own->end == edit->end &&
                        strcmp(own->text, edit->text) == 0;
        if (!is_there && !add_edit(arena, &merged, *edit))
            return false;
    }
    *all = merged;
    return true;
}

void ap_add_edited_text(ap_text *out, const char *text, uint32_t start, uint32_t end,
                        const ap_edits *edits)
{
    AP_EACH (edit, *edits) {
        if (edit->start < start || edit->end > end)
            continue;
        ap_text_add_bytes(out, text + start, edit->start - start);
        ap_text_add(out, edit->text);
        start = edit->end;
    }
    ap_text_add_bytes(out, text + start, end - start);
}

static uint32_t end_of_token(const ap_editor *editor, uint32_t index)
{
    return ap_token_at(editor->source, index)->start + ap_token_at(editor->source, index)->length;
}

static bool insert_at(ap_editor *editor, uint32_t offset, const char *text)
{
    return add_edit(editor->arena, &editor->edits, (ap_edit){offset, offset, text});
}

bool ap_replace_span(ap_editor *editor, ap_tokens span, const char *text)
{
    ap_edit edit = {ap_token_at(editor->source, span.first)->start,
                    end_of_token(editor, span.end - 1), text};
    return add_edit(editor->arena, &editor->edits, edit);
}

bool ap_insert_before_token(ap_editor *editor, uint32_t index, const char *text)
{
    return insert_at(editor, ap_token_at(editor->source, index)->start, text);
}

/* Also in a macro, which the loop may use; and in any letter case, which Fortran ignores. */
static bool is_name_taken(const ap_source_text *source, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = source->text; length && (at = strcasestr(at, name)); at++)
        if ((at == source->text || !ap_is_in_word(at[-1])) && !ap_is_in_word(at[length]))
            return true;
    return false;
}

const char *ap_name_local(ap_editor *editor, const char *prefix, ap_tokens span, const char *suffix)
{
    enum { WORDS_IN_NAME = 2 };
    ap_source_text *source = editor->source;
    ap_text stem = {.arena = editor->arena};
    for (uint32_t i = span.first, words = 0; i < span.end && words < WORDS_IN_NAME; i++)
        if (ap_is_kind(source, i, AP_SOURCE_WORD) &&
            !ap_token_is(source, i, "this float double static_cast"))
            ap_text_printf(&stem, "%s%s", words++ ? "_" : "",
                           ap_text_of_span(editor->arena, source, (ap_tokens){i, i + 1}));
    stem.length -= stem.length && (*suffix || *prefix) && stem.data[stem.length - 1] == '_';
    const char *plain = ap_format(editor->arena, "%s%.*s%s", prefix, (int)stem.length,
                                  ap_text_string(&stem), suffix);
    for (unsigned number = 1;; number++) {
        const char *name = number > 1 ? ap_format(editor->arena, "%s%u", plain, number) : plain;
        const char *key = ap_format(editor->arena, "%u %s", editor->causes->function_line, name);
        if (is_name_taken(source, name))
            continue;
        uint32_t *owner = ap_map_slot(&source->local_names, key, strlen(key));
        if (*owner == AP_NONE || *owner == span.first) {
            *owner = span.first;
            return name;
        }
    }
}

static uint32_t start_of_line(const ap_source_text *source, uint32_t line)
{
    return line <= source->line_starts.count ? source->line_starts.items[line - 1]
                                             : (uint32_t)source->length;
}

static const char *indent_at(const ap_editor *editor, uint32_t index)
{
    const ap_source_text *source = editor->source;
    const char *line = source->text + start_of_line(source, ap_token_at(source, index)->line);
    size_t length = strspn(line, " \t");
    return source->is_fixed_form && length < 6 && *line != '\t'
               ? "      "
               : ap_copy_string(editor->arena, line, length);
}

static bool starts_line(const ap_editor *editor, uint32_t index)
{
    const ap_source_token *token = ap_token_at(editor->source, index);
    uint32_t start = start_of_line(editor->source, token->line);
    return start + strspn(editor->source->text + start, " \t") == token->start;
}

/* Apart from a comment that ends with the line. */
static bool ends_line(const ap_editor *editor, uint32_t index)
{
    const ap_source_text *source = editor->source;
    const char *rest = source->text + end_of_token(editor, index);
    size_t length = strcspn(rest, "\n");
    bool opens_comment = memmem(rest, length, "/*", 2) && !memmem(rest, length, "*/", 2);
    bool is_joined = memchr(rest, '\\', length);
    return ap_token_at(source, index + 1)->line > ap_token_at(source, index)->line &&
           (editor->is_fortran || (!opens_comment && !is_joined));
}

static bool put_before(ap_editor *editor, uint32_t index, const char *indent, const char *text)
{
    const ap_source_text *source = editor->source;
    if (starts_line(editor, index))
        return insert_at(editor, start_of_line(source, ap_token_at(source, index)->line),
                         ap_format(editor->arena, "%s%s%s", indent, text, source->newline));
    return !editor->is_fortran &&
           ap_insert_before_token(editor, index, ap_format(editor->arena, "%s ", text));
}

static bool put_after_loop(ap_editor *editor, const char *indent, const char *text)
{
    const ap_source_text *source = editor->source;
    uint32_t last = editor->loop.whole.end - 1;
    if (ends_line(editor, last) && starts_line(editor, editor->loop.whole.first))
        return insert_at(editor, start_of_line(source, ap_token_at(source, last)->line + 1),
                         ap_format(editor->arena, "%s%s%s", indent, text, source->newline));
    return !editor->is_fortran &&
           insert_at(editor, end_of_token(editor, last), ap_format(editor->arena, " %s", text));
}

/* A capital "DO" is answered in capitals. */
static const char *in_case_of_loop(const ap_editor *editor, const char *keywords)
{
    const ap_source_text *source = editor->source;
    uint32_t keyword = ap_find_token(source, editor->loop.whole, "do");
    char *text = ap_copy_text(editor->arena, keywords);
    if (editor->is_fortran && source->text[ap_token_at(source, keyword)->start] == 'D')
        for (char *at = text; *at; at++)
            *at = (char)toupper((unsigned char)*at);
    return text;
}

/* At the margin, unless the file indents its own. */
static bool put_directive(ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    uint32_t first = editor->loop.whole.first;
    const char *text = editor->directive, *indent = "";
    AP_EACH (token, source->directives)
        if (ap_position_of_offset(source, token->start).column > 1 && !source->is_fixed_form)
            indent = indent_at(editor, first);
    const char *start = editor->is_fortran ? "!" : "#pragma ";
    text = starts_line(editor, first) ? ap_format(editor->arena, "%s%s", start, text)
                                      : ap_format(editor->arena, "_Pragma(\"%s\")", text);
    return put_before(editor, first, indent, in_case_of_loop(editor, text));
}

static bool put_statements(ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    uint32_t first = editor->loop.whole.first;
    const char *indent = indent_at(editor, first), *outer = indent;
    while (ap_is_kind(source, first - 1, AP_SOURCE_DIRECTIVE) &&
           strstr(ap_text_of_span(editor->arena, source, (ap_tokens){first - 1, first}), "pragma"))
        first--;
    bool needs_block =
        editor->is_fortran ? editor->declarations.count : !ap_token_is(source, first - 1, "; { }");
    bool fine = true;
    if (needs_block && editor->is_fortran) {
        fine = put_before(editor, first, indent, in_case_of_loop(editor, "block"));
    } else if (needs_block) {
        if (!first || ap_is_kind(source, first - 1, AP_SOURCE_DIRECTIVE) ||
            ap_ends_operand(source, first - 1))
            return false;
        uint32_t partner = ap_token_at(source, first - 1)->partner;
        outer = indent_at(editor, partner < first ? partner : first - 1);
        fine = source->braces_on_own_lines > 0
                   ? put_before(editor, first, outer, "{")
                   : insert_at(editor, end_of_token(editor, first - 1), " {");
    }
    AP_EACH (statement, editor->declarations)
        fine &= put_before(editor, first, indent, *statement);
    AP_EACH (statement, editor->before)
        fine &= put_before(editor, first, indent, *statement);
    AP_EACH (statement, editor->after)
        fine &= put_after_loop(editor, indent, *statement);
    return fine &&
           (!needs_block ||
            put_after_loop(editor, outer,
                           in_case_of_loop(editor, editor->is_fortran ? "end block" : "}")));
}

/* Fixed form drops what lies beyond its last column without a word. */
static bool fits_fortran_lines(const ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    size_t limit = source->is_fixed_form ? 72 : 132;
    AP_EACH (edit, editor->edits) {
        uint32_t line = ap_position_of_offset(source, edit->start).line;
        uint32_t start = start_of_line(source, line);
        uint32_t end = start + (uint32_t)strcspn(source->text + start, "\r\n");
        ap_text text = {.arena = editor->arena};
        ap_add_edited_text(&text, source->text, start, end, &editor->edits);
        if (edit->end > end)
            return false;
        for (const char *at = ap_text_string(&text); *at; at += strspn(at, "\r\n")) {
            size_t length = strcspn(at, "\r\n");
            if (length > limit && (source->is_fixed_form || end - start <= limit))
                return false;
            at += length;
        }
    }
    return true;
}

uint32_t ap_edit_loop(ap_arena *arena, ap_source_text *source, const ap_loop_hints *loop,
                      uint32_t remedies, ap_edits *edits)
{
    static bool (*const editors[])(ap_editor *) = {
        [AP_SWAP_LOOPS] = ap_swap_loops,
        [AP_USE_FLOATS] = ap_use_floats,
        [AP_USE_RECIPROCAL] = ap_use_reciprocals,
        [AP_WIDEN_COUNTER] = ap_widen_counter,
        [AP_USE_LOCALS] = ap_use_locals,
        [AP_ADD_RESTRICT] = ap_add_restrict,
        [AP_ADD_IVDEP] = ap_add_ivdep,
        [AP_ADD_SIMD] = ap_add_simd,
    };
    ap_editor editor = {.arena = arena,
                        .source = source,
                        .causes = loop->causes,
                        .is_fortran = source->language == AP_LANGUAGE_FORTRAN};
    *edits = (ap_edits){0};
    if (!loop->causes)
        return 0;
    ap_position place = loop->position;
    if (loop->causes->inner_line)
        place = (ap_position){NULL, loop->causes->inner_line, 0};
    if (loop->in_library || !ap_find_loop_text(source, place.line, place.column, &editor.loop))
        remedies &= AP_REMEDY(AP_ADD_RESTRICT);
    uint32_t made = 0;
    for (unsigned remedy = 0; remedy < AP_COUNT(editors); remedy++) {
        if (!(remedies & AP_REMEDY(remedy)))
            continue;
        ap_editor attempt = editor;
        attempt.edits = copy_of_edits(arena, &editor.edits);
        if (editors[remedy](&attempt)) {
            editor = attempt;
            made |= AP_REMEDY(remedy);
        }
    }
    if ((editor.before.count && !put_statements(&editor)) ||
        (editor.directive && !put_directive(&editor)) ||
        (editor.is_fortran && !fits_fortran_lines(&editor)))
        return 0;
    *edits = editor.edits;
    return made;
}
