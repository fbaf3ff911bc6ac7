/* Short descriptions of decoded instructions, for tables of expected results. */
#ifndef AP_TESTSUITE_LIB_DECODED_H
#define AP_TESTSUITE_LIB_DECODED_H

#include "isa/isa.h"

#include <stdio.h>

/* Decodes statements that `;` separates along one path, and returns the last. */
const ap_insn *decoded_last(ap_arena *arena, const ap_isa *isa, unsigned vector_bits,
                            const char *statements);

/*
 * "writes <- reads". An accumulator has a + before it, an address @ and a stored value >; a
 * written-back base has @. Flags follow the registers, as letters.
 */
const char *decoded_roles(ap_arena *arena, const ap_isa *isa, const ap_insn *insn);

/* As in "load 16/2 x0+x1*8+4 masked; x0=x0+16": bytes/pieces, the address, then assignments. */
const char *decoded_values(ap_arena *arena, const ap_isa *isa, const ap_insn *insn);

typedef struct decoded_case {
    const char *text, *form, *roles, *values;
} decoded_case;

void check_decoded(ap_arena *arena, const ap_isa *isa, unsigned vector_bits,
                   const decoded_case *expected);

void check_not_decoded(ap_arena *arena, const ap_isa *isa, const char *const *texts, size_t count);

/* Decodes damaged copies of the statement, and checks what must hold of any result. */
void decode_damaged(ap_arena *arena, const ap_isa *isa, const char *statement);

/* What the instruction set's GCC makes of the source, as a stream for pclose. */
FILE *cross_compile(ap_arena *arena, const ap_isa *isa, const char *flags, const char *source);

#endif
