/*
 * The GNU assembler's repetitions, macros and conditions. What cannot be worked out is left out,
 * and its directive stays as an unknown instruction, so that the result is a stated lower bound.
 */
#include "isa/reader/columns.h"
#include "isa/reader/reader.h"

#include <strings.h>

enum { PARAMETER_LIMIT = 64 };

#define BLOCK_OPENERS " .rept .rep .irp .irpc .macro "
#define BLOCK_CLOSERS " .endr .endm "

typedef struct binding {
    ap_slice name, value;
} binding;

typedef struct block {
    ap_statement opener;
    ap_statement *body;
    size_t count;
} block;

typedef enum skipping { NOT_SKIPPING, UNTIL_ELSE, UNTIL_ENDIF } skipping;

typedef struct ap_macros {
    block recording;
    size_t open_blocks;
    skipping skipping;
    size_t skipped_conditions;
    uint32_t skipping_since;
    block *definitions;
    size_t definition_count;
    ap_map by_name;
    size_t depth, expanded_bytes, expansions;
    bool is_exiting; /* from .exitm to the end of the innermost expansion */
} ap_macros;

static const char *operands_of(const char *text)
{
    return ap_skip_spaces(text + ap_symbol_length(text));
}

static bool is_condition(const char *text)
{
    return strncasecmp(text, ".if", strlen(".if")) == 0;
}

static bool spend(ap_reader *reader, size_t bytes, uint32_t line)
{
    reader->macros->expanded_bytes += bytes;
    if (reader->macros->expanded_bytes > AP_EXPANSION_BYTE_LIMIT)
        ap_reader_fail(reader, line, "macros and repetitions expand to more than %d MiB",
                       AP_EXPANSION_BYTE_LIMIT >> 20);
    return !reader->failed;
}

/* Arguments end at a comma or a space outside brackets and quotes. */
static ap_slice next_argument(const char **at)
{
    const char *start = *at, *end = start;
    ap_slice argument;
    if (*start == '"') {
        argument = (ap_slice){start + 1, strcspn(start + 1, "\"")};
        end = argument.start + argument.length;
        end += *end == '"';
    } else {
        for (int depth = 0; *end && (depth > 0 || (*end != ',' && *end != ' ')); end++)
            depth += (*end == '(' || *end == '[') - (*end == ')' || *end == ']');
        argument = (ap_slice){start, (size_t)(end - start)};
    }
    end = ap_skip_spaces(end);
    *at = ap_skip_spaces(end + (*end == ','));
    return argument;
}

/* The position of the name among the bindings, or their count. */
static size_t find_binding(const binding *bindings, size_t count, ap_slice name)
{
    size_t i = 0;
    while (i < count && !ap_slice_is(bindings[i].name, name))
        i++;
    return i;
}

static ap_slice parameter_name(const char *text)
{
    size_t length = 0;
    while (ap_is_symbol_character(text[length]) && !strchr(".@", text[length]))
        length++;
    return (ap_slice){text, length};
}

static const char *substitute(ap_reader *reader, ap_statement statement, const binding *bindings,
                              size_t count)
{
    ap_text out = {.arena = reader->arena};
    const char *at = statement.text;
    for (const char *escape; (escape = strchr(at, '\\'));) {
        ap_text_add_bytes(&out, at, (size_t)(escape - at));
        ap_slice name = parameter_name(escape + 1);
        size_t i = find_binding(bindings, count, name);
        at = escape + 1;
        if (i < count && spend(reader, bindings[i].value.length, statement.line)) {
            ap_text_add_bytes(&out, bindings[i].value.start, bindings[i].value.length);
            at += name.length;
        } else if (*at == '@') {
            ap_text_printf(&out, "%zu", reader->macros->expansions);
            at++;
        } else if (ap_starts_with(at, "()")) {
            at += 2;
        } else {
            ap_text_add(&out, "\\");
        }
    }
    if (at == statement.text)
        return at;
    ap_text_add(&out, at);
    return ap_skip_spaces(ap_text_string(&out));
}

/* A macro's instructions are placed at its call, a repetition's where they are written. */
static void replay(ap_reader *reader, block source, const ap_statement *call,
                   const binding *bindings, size_t count)
{
    ap_macros *macros = reader->macros;
    uint32_t line = call ? call->line : source.opener.line;
    if (++macros->depth > AP_EXPANSION_DEPTH_LIMIT)
        ap_reader_fail(reader, line, "macros are nested more than %d deep",
                       AP_EXPANSION_DEPTH_LIMIT);
    spend(reader, 1, line);
    for (size_t i = 0; i < source.count && !macros->is_exiting &&
                       spend(reader, strlen(source.body[i].text), line);
         i++) {
        ap_statement statement = call ? *call : source.body[i];
        statement.text = source.body[i].text;
        if (call || count)
            statement.text = substitute(reader, statement, bindings, count);
        ap_take_statement(reader, statement);
    }
    macros->depth--;
}

static void repeat(ap_reader *reader, block source)
{
    const char *operands = operands_of(source.opener.text);
    int64_t times = 0;
    if (!ap_evaluate(reader, &operands, &times) || *operands)
        ap_leave_unknown(reader, source.opener);
    else if (ap_current_section(reader)->is_code)
        for (; times > 0 && !ap_reader_is_done(reader); times--)
            replay(reader, source, NULL, NULL, 0);
}

static void repeat_for_each(ap_reader *reader, block source, bool by_character)
{
    const char *at = operands_of(source.opener.text);
    binding each = {.name = next_argument(&at)};
    while (*at && !reader->failed) {
        ap_slice value = next_argument(&at);
        size_t rounds = by_character ? value.length : 1;
        for (size_t i = 0; i < rounds && !reader->failed; i++) {
            each.value = by_character ? (ap_slice){value.start + i, 1} : value;
            replay(reader, source, NULL, &each, 1);
        }
    }
}

static void finish_block(ap_reader *reader, block source)
{
    ap_macros *macros = reader->macros;
    const char *text = source.opener.text;
    if (ap_first_word_is(text, " .macro ")) {
        const char *name = operands_of(text);
        *ap_map_slot(&macros->by_name, name, ap_symbol_length(name)) =
            (uint32_t)macros->definition_count;
        *AP_APPEND(reader->arena, macros->definitions, macros->definition_count) = source;
    } else if (ap_first_word_is(text, " .rept .rep ")) {
        repeat(reader, source);
    } else {
        repeat_for_each(reader, source, ap_first_word_is(text, " .irpc "));
    }
    macros->is_exiting = false;
}

/* Reads "name", "name=default", "name:req" and "name:vararg". */
static size_t read_parameters(const char *at, binding *bindings, size_t *takes_rest)
{
    size_t count = 0;
    for (next_argument(&at); *at && count < PARAMETER_LIMIT; count++) {
        ap_slice parameter = next_argument(&at);
        ap_slice name = parameter_name(parameter.start);
        const char *equals = memchr(parameter.start, '=', parameter.length);
        const char *end = parameter.start + parameter.length;
        const char *value = equals ? equals + 1 : end;
        bindings[count] = (binding){name, {value, (size_t)(end - value)}};
        if (ap_starts_with(name.start + name.length, ":vararg"))
            *takes_rest = count;
    }
    return count;
}

static void bind_arguments(const char *at, binding *bindings, size_t count, size_t takes_rest)
{
    for (size_t position = 0; *at && position < count; position++) {
        if (position == takes_rest) {
            bindings[position].value = (ap_slice){at, strlen(at)};
            return;
        }
        ap_slice name = parameter_name(at);
        size_t named = at[name.length] == '=' ? find_binding(bindings, count, name) : count;
        if (named < count)
            at += name.length + 1;
        ap_slice value = next_argument(&at);
        if (value.length)
            bindings[named < count ? named : position].value = value;
    }
}

bool ap_call_macro(ap_reader *reader, ap_statement statement)
{
    ap_macros *macros = reader->macros;
    const char *text = statement.text;
    uint32_t index = macros ? ap_map_get(&macros->by_name, text, ap_symbol_length(text)) : AP_NONE;
    if (index == AP_NONE)
        return false;
    block definition = macros->definitions[index];
    binding bindings[PARAMETER_LIMIT];
    size_t takes_rest = PARAMETER_LIMIT;
    spend(reader, strlen(definition.opener.text), statement.line);
    size_t count = read_parameters(operands_of(definition.opener.text), bindings, &takes_rest);
    bind_arguments(operands_of(text), bindings, count, takes_rest);
    macros->expansions++;
    replay(reader, definition, &statement, bindings, count);
    macros->is_exiting = false;
    return true;
}

static bool is_defined(const ap_reader *reader, const char *name)
{
    size_t length = ap_symbol_length(name);
    return ap_map_get(&reader->symbols, name, length) != AP_NONE ||
           ap_map_get(&reader->last_labels, name, length) != AP_NONE;
}

/* Returns whether the condition can be decided. */
static bool decide(const ap_reader *reader, const char *text, bool *holds)
{
    const char *at = operands_of(text);
    int64_t value = 0;
    if (ap_first_word_is(text, " .ifdef .ifndef .ifnotdef ")) {
        *holds = is_defined(reader, at) == ap_first_word_is(text, " .ifdef ");
    } else if (ap_first_word_is(text, " .ifb .ifnb ")) {
        *holds = !*at == ap_first_word_is(text, " .ifb ");
    } else if (ap_first_word_is(text, " .ifc .ifnc .ifeqs .ifnes ")) {
        ap_slice first = next_argument(&at);
        *holds = ap_slice_is(first, next_argument(&at)) == ap_first_word_is(text, " .ifc .ifeqs ");
    } else if (!ap_evaluate(reader, &at, &value) || *at) {
        return false;
    } else if (value == 0) {
        *holds = ap_first_word_is(text, " .ifeq .ifge .ifle ");
    } else {
        *holds = ap_first_word_is(text, value > 0 ? " .if .elseif .ifne .ifge .ifgt "
                                                  : " .if .elseif .ifne .ifle .iflt ");
    }
    return true;
}

static void take_condition(ap_reader *reader, ap_statement statement)
{
    bool holds = false;
    if (decide(reader, statement.text, &holds)) {
        reader->macros->skipping = holds ? NOT_SKIPPING : UNTIL_ELSE;
    } else {
        ap_leave_unknown(reader, statement);
        reader->macros->skipping = UNTIL_ENDIF;
    }
    reader->macros->skipping_since = statement.line;
}

void ap_take_macro_directive(ap_reader *reader, ap_statement statement)
{
    const char *text = statement.text;
    if (!reader->macros) {
        reader->macros = AP_NEW(reader->arena, ap_macros, 1);
        reader->macros->by_name.arena = reader->arena;
    }
    ap_macros *macros = reader->macros;
    if (ap_first_word_is(text, BLOCK_OPENERS)) {
        statement.text = ap_copy_text(reader->arena, text);
        macros->recording = (block){.opener = statement};
        macros->open_blocks = 1;
    } else if (is_condition(text)) {
        take_condition(reader, statement);
    } else if (ap_first_word_is(text, " .exitm ")) {
        macros->is_exiting = macros->depth > 0;
    } else if (ap_first_word_is(text, " .purgem ")) {
        const char *name = operands_of(text);
        *ap_map_slot(&macros->by_name, name, ap_symbol_length(name)) = AP_NONE;
    } else {
        macros->skipping = UNTIL_ENDIF;
        macros->skipping_since = statement.line;
    }
}

static const char *after_label(const char *text)
{
    size_t length = ap_symbol_length(text);
    return text[length] == ':' ? ap_skip_spaces(text + length + 1) : text;
}

static void record(ap_reader *reader, ap_statement statement)
{
    ap_macros *macros = reader->macros;
    const char *text = after_label(statement.text);
    if (ap_first_word_is(text, BLOCK_OPENERS))
        macros->open_blocks++;
    bool ends = ap_first_word_is(text, BLOCK_CLOSERS) && --macros->open_blocks == 0;
    size_t length = ends ? (size_t)(text - statement.text) : strlen(statement.text);
    statement.text = ap_copy_string(reader->arena, statement.text, length);
    if (length)
        *AP_APPEND(reader->arena, macros->recording.body, macros->recording.count) = statement;
    if (ends)
        finish_block(reader, macros->recording);
}

static void skip(ap_reader *reader, ap_statement statement)
{
    ap_macros *macros = reader->macros;
    const char *text = statement.text;
    bool ends = ap_first_word_is(text, " .endif ");
    if (is_condition(text))
        macros->skipped_conditions++;
    else if (macros->skipped_conditions)
        macros->skipped_conditions -= ends;
    else if (ends || (macros->skipping == UNTIL_ELSE && ap_first_word_is(text, " .else ")))
        macros->skipping = NOT_SKIPPING;
    else if (macros->skipping == UNTIL_ELSE && ap_first_word_is(text, " .elseif "))
        take_condition(reader, statement);
}

bool ap_is_diverting(const ap_reader *reader)
{
    return reader->macros && (reader->macros->open_blocks || reader->macros->skipping);
}

bool ap_divert_statement(ap_reader *reader, ap_statement statement)
{
    if (!ap_is_diverting(reader))
        return false;
    (reader->macros->open_blocks ? record : skip)(reader, statement);
    return true;
}

void ap_finish_macros(ap_reader *reader)
{
    const ap_macros *macros = reader->macros;
    if (macros && macros->open_blocks)
        ap_reader_fail(reader, macros->recording.opener.line, "'%.60s' is never ended",
                       macros->recording.opener.text);
    else if (macros && macros->skipping)
        ap_reader_fail(reader, macros->skipping_since, "this condition has no '.endif'");
}
