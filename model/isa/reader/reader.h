/* The state of reading one text, shared by the reader's parts. */
#ifndef AP_ISA_READER_READER_H
#define AP_ISA_READER_READER_H

#include "isa/layout.h"

#include <string.h>

/* Without comments, with white space folded and trimmed. */
typedef struct ap_statement {
    const char *text;
    uint32_t line, offset;
} ap_statement;

typedef struct ap_section {
    bool is_code;
    bool is_metadata;   /* debugging and unwinding tables, which name labels but lead to none */
    bool falls_on;      /* its last instruction, padding aside, runs into whatever follows */
    uint32_t last_insn; /* or AP_NONE */
    uint32_t *waiting;  /* labels of the next instruction */
    size_t waiting_count;
    uint32_t table; /* the label that heads the present data, or AP_NONE */
    uint32_t function, alignment;
    bool starts_part, is_entry;
} ap_section;

/* Statements whose meaning depends on the next one. At most one kind is held at a time. */
typedef struct ap_held {
    ap_statement prefix, marker_move, data; /* `text` is NULL where none is held */
    ap_text prefixes;
    unsigned char bytes[16];
    size_t byte_count;
} ap_held;

typedef struct ap_reader {
    ap_arena *arena;
    ap_listing *listing;
    ap_layout *layout;
    const ap_isa *isa;
    ap_error *error;
    bool failed;
    size_t insn_limit; /* reading stops early at so many */
    size_t text_length, insn_room;

    ap_syntax syntax;
    bool syntax_is_declared, in_inline_assembly;
    ap_decoded_texts own_decoded; /* where the listing shares none */
    ap_held held;

    ap_section *sections;
    ap_map sections_by_name;
    uint32_t section, previous_section, *section_stack;
    size_t section_count, section_depth;

    ap_map last_labels, function_names, functions_by_name;
    ap_map symbols; /* constants and register aliases, into `values` */
    const char **values;
    size_t value_count;

    struct ap_markers *markers;
    struct ap_macros *macros;
    struct ap_line_table *line_table; /* NULL unless it is asked for */
} ap_reader;

static inline bool ap_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static inline const char *ap_skip_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

static inline ap_section *ap_current_section(const ap_reader *reader)
{
    return &reader->sections[reader->section];
}

/* listing.c. The first failure is kept, and ends the reading. */
void ap_reader_fail(ap_reader *reader, uint32_t line, const char *format, ...) AP_PRINTF(3, 4);
bool ap_reader_is_done(const ap_reader *reader);

/* source.c and disassembly.c: the two kinds of text. */
void ap_read_source(ap_reader *reader, const char *text, size_t length);
void ap_read_disassembly(ap_reader *reader, const char *text, size_t length, bool has_addresses);

/* A longer line is left as it is, since rewriting takes quadratic time. */
enum { AP_PASTED_LINE_LIMIT = 8192 };

/* NULL where that is further back than the limit. */
static inline const char *ap_start_of_line(const char *text, const char *at)
{
    size_t reach = AP_MIN((size_t)(at - text), (size_t)AP_PASTED_LINE_LIMIT);
    const char *newline = memrchr(at - reach, '\n', reach);
    return newline ? newline + 1 : at - reach == text ? text : NULL;
}

/* pasted.c. Both leave the text as it is where there is nothing to do. */
void ap_remove_formatting(ap_arena *arena, const char **text, size_t *length);
void ap_rewrite_pasted_source(ap_reader *reader, const char **text, size_t *length);

/* demangled.c, masm.c and perf_browser.c each append one line, rewritten. */
typedef struct ap_masm {
    bool has_bytes, in_procedure;
} ap_masm;

void ap_quote_demangled_names(ap_text *out, const char *line);
bool ap_is_masm(const char *text, size_t length);
void ap_rewrite_masm(ap_masm *state, ap_text *out, char *line);
/* Where instructions start in a line; 0 if the text is not perf's. */
size_t ap_perf_code_column(const char *text, size_t length);
void ap_rewrite_perf_line(size_t column, ap_text *out, char *line);

/* foreign.c. Called once the text is read; its cause replaces that of an earlier failure. */
void ap_refuse_foreign_text(ap_reader *reader, const char *text, size_t length);

/* statement.c */
/* Of the symbol, quoted or not, that the text starts with. */
size_t ap_name_length(const char *text);
void ap_take_statement(ap_reader *reader, ap_statement statement);
/* Adds it, or holds it back if it is a prefix or may start a marker. */
void ap_take_instruction(ap_reader *reader, ap_statement statement);
/* Decodes `spelling` but shows the statement's text. With `spelling` NULL, it is unknown. */
ap_insn *ap_add_instruction(ap_reader *reader, ap_statement statement, const char *spelling);
void ap_release_held(ap_reader *reader);
/* In code, keeps a directive that cannot be followed as an unknown instruction. */
void ap_leave_unknown(ap_reader *reader, ap_statement statement);
/* Whether the text's first word is one of the lower-case `words`, each between spaces. */
bool ap_first_word_is(const char *text, const char *words);

/* directives.c */
void ap_take_directive(ap_reader *reader, ap_statement statement);
/* NASM's and MASM's, which have no dot. Returns whether the statement is one. */
bool ap_take_bare_directive(ap_reader *reader, ap_statement statement);
void ap_enter_section(ap_reader *reader, const char *name, size_t length, bool is_code);

/* data.c */
void ap_take_data(ap_reader *reader, ap_statement statement, const char *operands, unsigned size);
void ap_release_data(ap_reader *reader, const char *next_statement);

/* labels.c */
void ap_define_label(ap_reader *reader, const char *name, size_t length, uint32_t line);
void ap_declare_function(ap_reader *reader, const char *name, size_t length);
void ap_begin_function(ap_reader *reader, const char *name, size_t length);
void ap_lay_out_instruction(ap_reader *reader, const ap_insn *insn);
void ap_resolve_targets(ap_reader *reader);

/* line_table.c */
void ap_start_line_table(ap_reader *reader);
void ap_take_file(ap_reader *reader, const char *operands);
void ap_take_loc(ap_reader *reader, const char *operands, uint32_t text_line);
void ap_finish_line_table(ap_reader *reader);

/* markers.c */
void ap_take_comment(ap_reader *reader, const char *start, const char *end, uint32_t line);
bool ap_is_marker_move(const char *text);
/* Turns the held move into a marker. */
void ap_take_byte_marker(ap_reader *reader);
void ap_close_regions(ap_reader *reader);

/* macros.c */
void ap_take_macro_directive(ap_reader *reader, ap_statement statement);
/* These two return whether they took the statement. */
bool ap_divert_statement(ap_reader *reader, ap_statement statement);
bool ap_call_macro(ap_reader *reader, ap_statement statement);
bool ap_is_diverting(const ap_reader *reader);
void ap_finish_macros(ap_reader *reader);

/* symbols.c */
void ap_define_symbol(ap_reader *reader, const char *name, size_t length, const char *value);
/* The expression "." makes it a label. */
void ap_define_constant(ap_reader *reader, const char *name, size_t length, const char *expression,
                        uint32_t line);
/* The text with constants and aliases replaced by their values. */
const char *ap_replace_symbols(ap_reader *reader, const char *text);
/* Reads a constant expression and moves past it. */
bool ap_evaluate(const ap_reader *reader, const char **text, int64_t *value);

#endif
