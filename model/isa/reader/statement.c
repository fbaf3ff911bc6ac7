/* Sorts statements into labels, directives and instructions, and decodes the instructions. */
#include "isa/reader/reader.h"

bool ap_first_word_is(const char *text, const char *words)
{
    char word[32] = " ";
    size_t length = ap_symbol_length(text);
    if (length == 0 || length + 3 > sizeof word)
        return false;
    for (size_t i = 0; i < length; i++)
        word[i + 1] = ap_lower_case(text[i]);
    word[length + 1] = ' ';
    return strstr(words, word) != NULL;
}

/* The first array is for all that the text is likely to hold, as copying costs more than room. */
static void make_room(ap_reader *reader)
{
    enum { BYTES_OF_A_LINE = 20, MOST_AT_FIRST = 1 << 15 };
    ap_listing *listing = reader->listing;
    if (listing->insn_count) {
        listing->insns =
            ap_enlarge(reader->arena, listing->insns, listing->insn_count, sizeof(ap_insn));
        reader->insn_room *= 2;
        return;
    }
    reader->insn_room = AP_MIN(1 + reader->text_length / BYTES_OF_A_LINE, (size_t)MOST_AT_FIRST);
    listing->insns = AP_NEW_UNSET(reader->arena, ap_insn, reader->insn_room);
}

ap_insn *ap_add_instruction(ap_reader *reader, ap_statement statement, const char *spelling)
{
    ap_listing *listing = reader->listing;
    if (listing->insn_count == reader->insn_room)
        make_room(reader);
    ap_insn *insn = &listing->insns[listing->insn_count++];
    /* The first statement that shows a syntax settles it for those that could be in both. */
    if (reader->syntax == AP_SYNTAX_DETECT && spelling && reader->isa->syntax_of)
        reader->syntax = reader->isa->syntax_of(spelling);
    /* In a disassembly, equal texts can have different relocations and addresses. */
    if (spelling && spelling == statement.text && !reader->layout->is_disassembly) {
        ap_decoded_texts *known = listing->decoded ? listing->decoded : &reader->own_decoded;
        *insn = *ap_decode_once(known, reader->isa, reader->syntax, spelling);
    } else {
        *insn = (ap_insn){0};
        if (spelling) {
            insn->text = ap_copy_text(reader->arena, spelling);
            ap_decode_in_any_syntax(reader->arena, reader->isa, reader->syntax, insn);
        }
        /* ap_isa.in_context decodes the text again, when constants and aliases are forgotten. */
        if (spelling != statement.text && !(insn->traits & AP_HAS_CONTEXT))
            insn->text = ap_copy_text(reader->arena, statement.text);
    }
    insn->index = (uint32_t)(listing->insn_count - 1);
    insn->line = statement.line;
    insn->offset = statement.offset;
    ap_lay_out_instruction(reader, insn);
    return insn;
}

static void release(ap_reader *reader, ap_statement *held)
{
    ap_statement statement = *held;
    held->text = NULL;
    if (statement.text)
        ap_add_instruction(reader, statement, ap_replace_symbols(reader, statement.text));
}

void ap_release_held(ap_reader *reader)
{
    release(reader, &reader->held.prefix);
    release(reader, &reader->held.marker_move);
    ap_release_data(reader, "");
}

void ap_leave_unknown(ap_reader *reader, ap_statement statement)
{
    ap_release_held(reader);
    if (ap_current_section(reader)->is_code)
        ap_add_instruction(reader, statement, NULL);
}

static void join_to_prefixes(ap_held *held, ap_statement statement)
{
    if (held->prefix.text) {
        ap_text_add(&held->prefixes, " ");
    } else {
        held->prefix = statement;
        held->prefixes.length = 0;
    }
    ap_text_add(&held->prefixes, statement.text);
    held->prefix.text = ap_text_string(&held->prefixes);
}

void ap_take_instruction(ap_reader *reader, ap_statement statement)
{
    ap_held *held = &reader->held;
    release(reader, &held->marker_move);
    ap_release_data(reader, statement.text);

    bool is_prefix = reader->isa->is_prefix && reader->isa->is_prefix(statement.text);
    if (is_prefix || held->prefix.text) {
        join_to_prefixes(held, statement);
        if (!is_prefix)
            release(reader, &held->prefix);
    } else if (ap_is_marker_move(statement.text)) {
        held->marker_move = statement;
        held->marker_move.text = ap_copy_text(reader->arena, statement.text);
    } else {
        ap_add_instruction(reader, statement, ap_replace_symbols(reader, statement.text));
    }
}

size_t ap_name_length(const char *text)
{
    const char *quote = text[0] == '"' ? strchr(text + 1, '"') : NULL;
    return quote ? (size_t)(quote + 1 - text) : ap_symbol_length(text);
}

/* Takes the labels off the front of the statement. Returns the length of the name that follows. */
static size_t take_labels(ap_reader *reader, ap_statement *statement)
{
    for (;;) {
        const char *text = statement->text;
        size_t length = ap_name_length(text);
        const char *colon = ap_skip_spaces(text + length);
        if (!length || *colon != ':' || (colon > text + length && colon[1] && colon[1] != ' '))
            return length;
        /* A label may stand between a prefix and its instruction. */
        if (!reader->held.prefix.text)
            ap_release_held(reader);
        /* Compiler Explorer hides the directives that tell functions from other labels. */
        if (*text == '"' && (memchr(text, '(', length) || memmem(text, length, "::", 2)))
            ap_declare_function(reader, text, length);
        ap_define_label(reader, text, length, statement->line);
        statement->text = ap_skip_spaces(colon + (colon[1] == ':' ? 2 : 1));
        statement->offset += (uint32_t)(statement->text - text);
    }
}

/* "name = 8", "name equ 8" and "name .req x0". */
static bool take_definition(ap_reader *reader, const char *text, size_t length, uint32_t line)
{
    const char *rest = ap_skip_spaces(text + length);
    if (*rest == '=')
        ap_define_constant(reader, text, length, rest + 1, line);
    else if ((*rest | 32) == 'e' && ap_first_word_is(rest, " equ "))
        ap_define_constant(reader, text, length, rest + strlen("equ"), line);
    else if (*rest == '.' && ap_starts_with(rest, ".req "))
        ap_define_symbol(reader, text, length, rest + strlen(".req "));
    else
        return false;
    return true;
}

void ap_take_statement(ap_reader *reader, ap_statement statement)
{
    if (reader->failed || ap_divert_statement(reader, statement))
        return;
    size_t name_length = take_labels(reader, &statement);
    if (!*statement.text || take_definition(reader, statement.text, name_length, statement.line) ||
        ap_call_macro(reader, statement))
        return;
    if (statement.text[0] == '.')
        ap_take_directive(reader, statement);
    else if (!ap_take_bare_directive(reader, statement))
        ap_take_instruction(reader, statement);
}
