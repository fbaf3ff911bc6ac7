/* Edits that tell the compiler that accesses stay apart: local variables, and restrict. */
#include "rules/edits/hazards.h"
#include "rules/edits/macros.h"
#include "rules/rules.h"

#include <string.h>

typedef AP_LIST(ap_tokens) ap_uses;

/* Where `wanted`, which is of `from`, stands as an expression of its own in the loop. */
static ap_uses find_uses(const ap_editor *editor, const ap_source_text *from, ap_tokens wanted)
{
    const ap_source_text *source = editor->source;
    uint32_t length = wanted.end - wanted.first;
    ap_uses uses = {0};
    for (uint32_t at = editor->loop.whole.first; at < editor->loop.whole.end; at++) {
        if (!ap_has_tokens_at(source, at, from, wanted))
            continue;
        uint32_t first = at;
        if (ap_token_is(source, at - 1, "->") && ap_token_is(source, at - 2, "this"))
            first -= 2;
        bool is_part =
            ap_token_is(source, first - 1, editor->is_fortran ? "%" : ". -> ::") ||
            (ap_token_is(source, at, "*") &&
             (ap_ends_operand(source, at - 1) || ap_token_is(source, at + length, "[ -> .")));
        if (!is_part)
            *AP_ADD(editor->arena, uses) = (ap_tokens){first, at + length};
    }
    return uses;
}

static bool replace_uses(ap_editor *editor, const ap_uses *uses, const char *name)
{
    bool all = true;
    AP_EACH (use, *uses)
        all &= ap_replace_span(editor, *use, name);
    return all;
}

static bool has_word(const ap_source_text *source, const char *word)
{
    return ap_map_get(&source->words, word, strlen(word)) != AP_NONE;
}

static const char *declaration(const ap_editor *editor, const char *type, const char *name,
                               bool is_constant, const char *value)
{
    bool is_pointer = type[strlen(type) - 1] == '*';
    /* The names of C++'s types may need their scopes, and differ between instances. */
    bool may_be_generic = has_word(editor->source, "template") || has_word(editor->source, "auto");
    bool is_plain = !strcmp(type, "float") || !strcmp(type, "double") || !strcmp(type, "int");
    if (editor->source->language == AP_LANGUAGE_CXX && (!is_plain || may_be_generic))
        type = is_pointer ? "auto *" : "auto";
    return ap_format(editor->arena, "%s%s%s%s = %s;", is_constant && !is_pointer ? "const " : "",
                     type, is_pointer ? "" : " ", name, value);
}

/* "v[i]" and "v.size()", of a vector or the like. */
static unsigned hoist_container(ap_editor *editor, const ap_uses *uses)
{
    ap_arena *arena = editor->arena;
    const ap_source_text *source = editor->source;
    ap_uses elements = {0}, sizes = {0};
    AP_EACH (use, *uses) {
        if (ap_token_is(source, use->end, "["))
            *AP_ADD(arena, elements) = *use;
        else if (ap_token_is(source, use->end + 1, "size") &&
                 ap_token_is(source, use->end + 3, ")"))
            *AP_ADD(arena, sizes) = (ap_tokens){use->first, use->end + 4};
        else
            return 0;
    }
    const char *text = ap_text_of_span(arena, source, uses->items[0]);
    const char *data = ap_name_local(editor, "", uses->items[0], "_data");
    const char *size = ap_name_local(editor, "", uses->items[0], "_size");
    if (elements.count)
        *AP_ADD(arena, editor->before) = ap_format(arena, "auto *%s = %s.data();", data, text);
    if (sizes.count)
        *AP_ADD(arena, editor->before) = ap_format(arena, "const auto %s = %s.size();", size, text);
    replace_uses(editor, &elements, data);
    replace_uses(editor, &sizes, size);
    return 1;
}

/* A function of C++ may take it by a reference that is not const. */
static bool may_bind_reference(const ap_editor *editor, ap_tokens use)
{
    const ap_source_text *source = editor->source;
    return source->language == AP_LANGUAGE_CXX && ap_token_is(source, use.first - 1, "( ,") &&
           ap_token_is(source, use.end, ") ,") && ap_has_unknown_call(source, editor->loop.body);
}

static unsigned hoist_reload(ap_editor *editor, const ap_cause *cause)
{
    const ap_source_text *source = editor->source;
    const ap_source_text *subject =
        ap_scan_source(editor->arena, "", cause->subject, strlen(cause->subject), source->language);
    ap_tokens whole = {0, (uint32_t)subject->tokens.count};
    ap_uses uses = find_uses(editor, subject, whole);
    if (!uses.count || !ap_is_invariant_text(editor, uses.items[0]))
        return 0;
    if (strcmp(cause->type, "container") == 0)
        return hoist_container(editor, &uses);
    AP_EACH (use, uses)
        if (ap_is_assignment(source, use->end) || ap_token_is(source, use->end, "++ -- (") ||
            (ap_token_is(source, use->first - 1, "&") &&
             !ap_ends_operand(source, use->first - 2)) ||
            may_bind_reference(editor, *use))
            return 0;
    bool is_member = ap_find_token(subject, whole, ". -> [") != AP_NONE;
    const char *name = ap_name_local(editor, is_member ? "" : "local_", uses.items[0], "");
    unsigned replaced = 0;
    AP_EACH (use, uses)
        replaced += ap_replace_span(editor, *use, name);
    if (replaced)
        *AP_ADD(editor->arena, editor->before) = declaration(
            editor, cause->type, name, true, ap_text_of_span(editor->arena, source, uses.items[0]));
    return replaced;
}

static unsigned count_effects(const ap_source_text *source, ap_tokens span)
{
    unsigned count = 0;
    for (uint32_t i = span.first; i < span.end; i++)
        count += ap_is_assignment(source, i) || ap_token_is(source, i, "++ --");
    return count;
}

/* The target of the assignment that the cause is about. Among several, its column must tell. */
static ap_tokens find_accumulator(const ap_editor *editor, const ap_cause *cause)
{
    const ap_source_text *source = editor->source;
    ap_tokens statement =
        ap_statement_around(source, editor->loop.body, cause->line, cause->column);
    bool is_alone = editor->is_fortran || count_effects(source, statement) == 1;
    for (uint32_t i = statement.first; i < statement.end; i = ap_skip_token(source, i)) {
        bool is_there = ap_token_at(source, i)->line == cause->line &&
                        ap_column_of_token(source, i) == cause->column;
        if (ap_is_assignment(source, i) && (is_alone || is_there) &&
            !count_effects(source, ap_operand_before(source, i)))
            return ap_operand_before(source, i);
    }
    return (ap_tokens){0, 0};
}

/* "x += e;" or "x = x + e;", where nothing that binds less tightly follows. */
static bool only_adds_to(const ap_editor *editor, const ap_uses *uses)
{
    const ap_source_text *source = editor->source;
    for (const ap_tokens *use = uses->items, *end = use + uses->count; use < end; use++) {
        if (ap_ends_operand(source, use->first - 1) || ap_is_assignment(source, use->first - 1) ||
            ap_token_is(source, use->first - 1, "( ,"))
            return false;
        if (ap_token_is(source, use->end, "+= -="))
            continue;
        if (!ap_token_is(source, use->end, "=") || use + 1 == end || use[1].first != use->end + 1 ||
            !ap_token_is(source, (++use)->end, "+ -"))
            return false;
        for (uint32_t i = use->end; i < editor->loop.body.end && !ap_token_is(source, i, ";");
             i = ap_skip_token(source, i))
            if (ap_token_is(source, i, "? < > <= >= == != << >> & | ^ && ||"))
                return false;
    }
    return true;
}

/* As "p" is in "copy = *p", beside "p->sum". */
static bool is_used_whole(const ap_source_text *source, ap_tokens span, uint32_t object)
{
    for (uint32_t i = span.first; i < span.end; i++)
        if (ap_same_token(source, i, source, object) && ap_is_variable(source, i) &&
            !ap_is_member_sign(source, i + 1) && !ap_token_is(source, i + 1, "[ ("))
            return true;
    return false;
}

/* A call or a macro could use it unseen, and so could another spelling of the same element. */
static bool is_only_reached_by(const ap_editor *editor, const ap_uses *uses)
{
    const ap_source_text *source = editor->source;
    ap_tokens own = uses->items[0], body = editor->loop.body, whole = editor->loop.whole;
    uint32_t name = own.first;
    for (uint32_t i = own.first; i < own.end; i = ap_skip_token(source, i))
        name = ap_is_kind(source, i, AP_SOURCE_WORD) ? i : name;
    size_t mentions = 0;
    for (uint32_t i = whole.first; i < AP_MAX(body.end, editor->loop.control.end); i++) {
        mentions += ap_same_token(source, i, source, name);
        if (ap_is_kind(source, i, AP_SOURCE_DIRECTIVE))
            return false;
    }
    ap_macros macros = ap_macros_within(source, whole);
    bool moves = ap_depends_on(source, (ap_tokens){own.first, name}, whole) ||
                 ap_depends_on(source, (ap_tokens){name + 1, own.end}, whole) ||
                 (own.end - own.first > 1 && ap_changes(source, whole, name));
    bool is_member = ap_is_member_sign(source, name - 1);
    return mentions == uses->count && !moves && !ap_macros_mention(&macros, source, name) &&
           !(is_member && is_used_whole(source, whole, own.first)) &&
           !ap_has_unknown_call(source, body) &&
           !ap_has_keyword(source, body, "goto return go throw");
}

static bool accumulate_in_local(ap_editor *editor, const ap_cause *cause, bool sums_only)
{
    ap_arena *arena = editor->arena;
    ap_tokens target = find_accumulator(editor, cause);
    ap_uses uses = find_uses(editor, editor->source, target);
    if (!uses.count || !cause->type || !ap_takes_locals(editor) ||
        !is_only_reached_by(editor, &uses) || (editor->is_fortran && editor->loop.is_labelled) ||
        ap_has_attribute(editor, (ap_tokens){target.first, target.first + 1}, "optional") ||
        ap_find_token(editor->source, target, ":") != AP_NONE)
        return false;
    bool is_sum = only_adds_to(editor, &uses);
    /* The text only adds to it, so what reads it has another name for it. */
    if (is_sum && cause->is_read)
        return false;
    const char *text = ap_text_of_span(arena, editor->source, target);
    const char *name = ap_name_local(editor, "", target, is_sum ? "_sum" : "_value");
    if (editor->is_fortran)
        *AP_ADD(arena, editor->declarations) = ap_format(arena, "%s :: %s", cause->type, name);
    *AP_ADD(arena, editor->before) = editor->is_fortran
                                         ? ap_format(arena, "%s = %s", name, text)
                                         : declaration(editor, cause->type, name, false, text);
    *AP_ADD(arena, editor->after) =
        ap_format(arena, "%s = %s%s", text, name, editor->is_fortran ? "" : ";");
    *AP_ADD(arena, editor->sums) = ap_format(arena, "+:%s", name);
    editor->has_local_sums &= is_sum;
    return (is_sum || !sums_only) && replace_uses(editor, &uses, name);
}

bool ap_accumulate_in_locals(ap_editor *editor, bool sums_only)
{
    if (editor->sums.count)
        return editor->has_local_sums;
    editor->has_local_sums = true;
    AP_EACH (cause, editor->causes->list) {
        if (cause->kind != AP_CAUSE_ACCUMULATOR)
            continue;
        ap_tokens target = find_accumulator(editor, cause);
        /* GCC keeps it in a register, and OpenMP can name it. */
        if (cause->other && cause->type && !cause->amount && target.end == target.first + 1 &&
            ap_fits_clause(editor, target.first))
            *AP_ADD(editor->arena, editor->sums) =
                ap_format(editor->arena, "%s:%s", cause->other,
                          ap_text_of_span(editor->arena, editor->source, target));
        else if (!accumulate_in_local(editor, cause, sums_only))
            return false;
    }
    return true;
}

bool ap_use_locals(ap_editor *editor)
{
    if (editor->is_swapped || !ap_takes_locals(editor) || !ap_accumulate_in_locals(editor, false))
        return false;
    size_t count = editor->after.count;
    /* Backwards, so that "p->a->n" is replaced before "p->a". */
    for (size_t i = editor->causes->list.count; i--;) {
        const ap_cause *cause = &editor->causes->list.items[i];
        if (cause->kind == AP_CAUSE_RELOAD && cause->subject && cause->type && *cause->type)
            count += hoist_reload(editor, cause);
    }
    return count;
}

static const char *restrict_keyword(const ap_source_text *source)
{
    static const char *const spellings[] = {"__restrict__", "__restrict"};
    for (size_t i = 0; i < AP_COUNT(spellings); i++)
        if (has_word(source, spellings[i]))
            return spellings[i];
    return source->language == AP_LANGUAGE_C && !source->is_c89 ? "restrict" : "__restrict";
}

/* A typedef may hide that a pointer is to a function. */
static bool is_called(const ap_source_text *source, ap_tokens body, uint32_t name)
{
    for (uint32_t i = body.first; i < body.end; i++)
        if (ap_same_token(source, i, source, name) && ap_is_variable(source, i) &&
            (ap_token_is(source, i + 1, "(") ||
             (ap_token_is(source, i - 1, "*") && ap_token_is(source, i + 1, ")") &&
              ap_token_is(source, i + 2, "(") && ap_ends_operand(source, i + 1))))
            return true;
    return false;
}

/* Returns the parameter's name; AP_NONE unless it points to data, is used and lacks the keyword. */
static uint32_t restrict_parameter(ap_editor *editor, ap_tokens parameter, ap_tokens body)
{
    const ap_source_text *source = editor->source;
    uint32_t name = parameter.first;
    while (name + 1 < parameter.end && !ap_token_is(source, name + 1, "[ ) ="))
        name++;
    uint32_t sign = name - 1 - ap_token_is(source, name - 1, "const");
    bool is_function = name + 1 < parameter.end && ap_token_is(source, name + 1, ")") &&
                       ap_token_is(source, name + 2, "(");
    bool is_array = ap_token_is(source, name + 1, "[");
    bool takes_keyword = is_array ? source->language == AP_LANGUAGE_C && !source->is_c89
                                  : ap_token_is(source, sign, "* &");
    if (!takes_keyword || is_function ||
        (ap_token_is(source, sign, "*") && is_called(source, body, name)) ||
        !ap_mentions(source, body, name) ||
        ap_find_token(source, parameter, "restrict __restrict __restrict__ RESTRICT") != AP_NONE)
        return AP_NONE;
    uint32_t place = is_array ? name + 2 : name;
    ap_insert_before_token(editor, place,
                           ap_format(editor->arena, "%s%s", restrict_keyword(source),
                                     ap_token_is(source, place, "]") ? "" : " "));
    return name;
}

/* A function that compares two of its pointers expects that they may meet. */
static bool compares_two(const ap_source_text *source, ap_tokens body, const ap_integers *names)
{
    for (uint32_t i = body.first; i < body.end; i++) {
        unsigned sides = 0;
        if (!ap_token_is(source, i, "== != < > <= >=") || ap_token_is(source, i + 2, "[ -> . ("))
            continue;
        AP_EACH (name, *names)
            sides |= (unsigned)ap_same_token(source, i - 1, source, *name) |
                     (unsigned)ap_same_token(source, i + 1, source, *name) << 1;
        if (sides == 3)
            return true;
    }
    return false;
}

/* "if (!out) out = in", and the exchange of two buffers, lead one to the other's array. */
static bool redirects_one(const ap_source_text *source, ap_tokens body, const ap_integers *names)
{
    for (uint32_t i = body.first; i < body.end; i++)
        AP_EACH (name, *names) {
            if (!ap_same_token(source, i, source, *name) || !ap_token_is(source, *name - 1, "*"))
                continue;
            bool is_set = ap_token_is(source, i + 1, "=") &&
                          !ap_same_token(source, i + 2, source, i) &&
                          ap_changes(source, (ap_tokens){i, i + 1}, i);
            bool is_exchanged =
                ap_token_is(source, i - 2, "swap SWAP") && ap_token_is(source, i + 1, ",");
            if (is_set || is_exchanged)
                return true;
        }
    return false;
}

bool ap_add_restrict(ap_editor *editor)
{
    const ap_source_text *source = editor->source;
    uint32_t open = ap_after_function_name(editor);
    uint32_t close = ap_token_at(source, open)->partner, brace = close;
    if (!ap_token_is(source, open, "(") || close == AP_NONE)
        return false;
    while (brace < source->tokens.count && !ap_token_is(source, brace, "{ ;"))
        brace++;
    ap_tokens body = {brace, ap_skip_token(source, brace)};
    ap_integers names = {0};
    for (uint32_t first = open + 1, i = first, depth = 0; i <= close;
         i = ap_skip_token(source, i)) {
        depth += ap_token_is(source, i, "<");
        depth -= AP_MIN(depth, ap_token_is(source, i, ">") + 2U * ap_token_is(source, i, ">>"));
        if (i < close && (depth || !ap_token_is(source, i, ",")))
            continue;
        uint32_t name = restrict_parameter(editor, (ap_tokens){first, i}, body);
        if (name != AP_NONE)
            *AP_ADD(editor->arena, names) = name;
        first = i + 1;
    }
    return names.count && !compares_two(source, body, &names) &&
           !redirects_one(source, body, &names);
}
