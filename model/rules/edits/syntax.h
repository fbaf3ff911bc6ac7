/* Loops, statements and operands among tokens. What is not understood comes back empty. */
#ifndef AP_RULES_EDITS_SYNTAX_H
#define AP_RULES_EDITS_SYNTAX_H

#include "rules/edits/tokens.h"

typedef struct ap_loop_text {
    ap_tokens whole;
    ap_tokens control; /* "int i = 0; i < n; i++", or "i = 1, n"; last in C's "do" */
    ap_tokens body;    /* without its braces or its "end do" */
    bool is_counted;   /* a `for`, or a `do` with a counter */
    bool is_labelled;  /* in Fortran, it ends at a label, which other loops may share */
} ap_loop_text;

/* The loop statement on that line. Where there are several, the column must tell. */
bool ap_find_loop_text(const ap_source_text *source, uint32_t line, uint32_t column,
                       ap_loop_text *loop);

/* The loop that starts at that token. */
bool ap_read_loop_text(const ap_source_text *source, uint32_t first, ap_loop_text *loop);

/* The last token of the line that starts at or before the column. */
uint32_t ap_token_at_place(const ap_source_text *source, uint32_t line, uint32_t column);

/* The part of `within` between two semicolons or braces that holds that place. */
ap_tokens ap_statement_around(const ap_source_text *source, ap_tokens within, uint32_t line,
                              uint32_t column);

/* The right operand of a division that starts there, and the operand that ends before `end`. */
ap_tokens ap_operand_from(const ap_source_text *source, uint32_t first);
ap_tokens ap_operand_before(const ap_source_text *source, uint32_t end);

/* The index after the token, or after the brackets that it opens. */
uint32_t ap_skip_token(const ap_source_text *source, uint32_t index);

/* The first of the spellings in the span, at any depth, or AP_NONE. */
uint32_t ap_find_token(const ap_source_text *source, ap_tokens span, const char *spellings);

/* The same outside brackets. */
uint32_t ap_find_outer_token(const ap_source_text *source, ap_tokens span, const char *spellings);

/* Whether the tokens from `at` on are those of `part`, which is of `other` and not empty. */
bool ap_has_tokens_at(const ap_source_text *source, uint32_t at, const ap_source_text *other,
                      ap_tokens part);

/* Up to the next semicolon or brace, and back to the one before. */
ap_tokens ap_rest_of_statement(const ap_source_text *source, uint32_t first);
uint32_t ap_start_of_statement(const ap_source_text *source, uint32_t index);

bool ap_is_kind(const ap_source_text *source, uint32_t index, ap_source_token_kind kind);
bool ap_is_cast(const ap_source_text *source, uint32_t open);
bool ap_is_member_sign(const ap_source_text *source, uint32_t index);
bool ap_ends_operand(const ap_source_text *source, uint32_t index);
bool ap_is_assignment(const ap_source_text *source, uint32_t index);
bool ap_is_variable(const ap_source_text *source, uint32_t index); /* a word, and no member */

/* Whether the variable at `word` occurs in the span; whether the span assigns or declares it. */
bool ap_mentions(const ap_source_text *source, ap_tokens span, uint32_t word);
bool ap_changes(const ap_source_text *source, ap_tokens span, uint32_t word);

/* Whether it has a call, or a macro like one, that is not of libm. Never so in Fortran. */
bool ap_has_unknown_call(const ap_source_text *source, ap_tokens span);

/* Whether it names a function of libm for doubles that has a float form. */
bool ap_is_double_function(const ap_source_text *source, uint32_t index);

/* Of a decimal literal with a point or an exponent; NAN for any other token. */
double ap_real_literal(const ap_source_text *source, uint32_t index);

#endif
