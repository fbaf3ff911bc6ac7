/* A source file of C, C++ or Fortran as tokens, without preprocessing: enough to edit a loop. */
#ifndef AP_RULES_EDITS_TOKENS_H
#define AP_RULES_EDITS_TOKENS_H

#include "analysis/loop_hints.h"
#include "support/map.h"

typedef enum ap_source_token_kind {
    AP_SOURCE_SIGN, /* the end of a Fortran statement is a ";" that may have no length */
    AP_SOURCE_WORD,
    AP_SOURCE_NUMBER,
    AP_SOURCE_STRING,
    AP_SOURCE_DIRECTIVE, /* a whole "#..." or "!$..." line */
    AP_SOURCE_END,
} ap_source_token_kind;

typedef struct ap_source_token {
    uint32_t start, length, line;
    uint32_t partner; /* of a bracket, or AP_NONE */
    ap_source_token_kind kind;
} ap_source_token;

typedef struct ap_source_text {
    ap_arena *arena;
    const char *text; /* terminated */
    size_t length;
    ap_language language;
    bool is_fixed_form;
    bool is_c89;     /* set by the caller: it has no `restrict` */
    bool has_openmp; /* the same: Fortran's "!$" lines are compiled already */
    const char *newline;
    ap_integers line_starts;
    AP_LIST(ap_source_token) tokens, directives; /* the second are among the first */
    int braces_on_own_lines; /* after "if", "for" and "while", less those that are not */
    ap_map words;            /* that occur in it */
    ap_map local_names;      /* that edits have given out, and for which token */
} ap_source_text;

/* Tokens from `first` up to, but without, `end`. */
typedef struct ap_tokens {
    uint32_t first, end;
} ap_tokens;

/* The ending of `name` tells Fortran's fixed form. */
ap_source_text *ap_scan_source(ap_arena *arena, const char *name, const char *text, size_t length,
                               ap_language language);

/* NULL where the file cannot be read, or cannot be patched. */
ap_source_text *ap_load_source(ap_arena *arena, const char *path, ap_language language,
                               ap_error *error);

bool ap_is_in_word(char character);

/* Any index is allowed: outside the file there is AP_SOURCE_END. */
const ap_source_token *ap_token_at(const ap_source_text *source, uint32_t index);

/* `spellings` has spaces between them. Fortran's match in any letter case. */
bool ap_token_is(const ap_source_text *source, uint32_t index, const char *spellings);

bool ap_same_token(const ap_source_text *source, uint32_t index, const ap_source_text *other,
                   uint32_t other_index);

/* The first token of that line or a later one. */
uint32_t ap_first_token_from(const ap_source_text *source, uint32_t line);

/* In bytes from 1. */
uint32_t ap_column_of_token(const ap_source_text *source, uint32_t index);

ap_position ap_position_of_offset(const ap_source_text *source, uint32_t offset);

/* As it is written, from the start of the first token to the end of the last. */
const char *ap_text_of_span(ap_arena *arena, const ap_source_text *source, ap_tokens span);

#endif
