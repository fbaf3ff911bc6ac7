/* An AArch64 statement, split into its mnemonic and operands. */
#ifndef AP_ISA_AARCH64_STATEMENT_H
#define AP_ISA_AARCH64_STATEMENT_H

#include "isa/common/words.h"
#include "isa/insn.h"

/* v, z and the scalar floating-point registers are the same ones. */
enum {
    A64_X0 = 1,
    A64_LINK = A64_X0 + 30,
    A64_SP,
    A64_V0,
    A64_P0 = A64_V0 + 32,
    A64_FFR = A64_P0 + 16,
    A64_REGISTER_END,
};

enum { A64_N = 1, A64_Z = 2, A64_C = 4, A64_V = 8, A64_NZCV = 15 };
enum { A64_OPERAND_LIMIT = 8, A64_LIST_LIMIT = 4 };

typedef enum a64_kind {
    A64_NOTHING,
    A64_GENERAL,   /* x0, w0, sp, xzr */
    A64_SCALAR,    /* b0 to q0 */
    A64_NEON,      /* v0.4s, v0.s[1] */
    A64_SVE,       /* z0, z0.s, z0.s[1] */
    A64_PREDICATE, /* p0, p0.s, p0/m */
    A64_VALUE,     /* a number, a symbol or a name */
    A64_MODIFIER,  /* lsl 3, sxtw, mul 2 */
    A64_ADDRESS,
} a64_kind;

typedef enum a64_modifier { A64_LSL, A64_OTHER_SHIFT, A64_EXTEND, A64_MULTIPLY } a64_modifier;

typedef struct a64_operand {
    a64_kind kind;
    ap_piece text;

    ap_register regs[A64_LIST_LIMIT]; /* AP_NO_REGISTER is the zero register */
    uint8_t count;
    uint8_t size;  /* bytes of a scalar register or of an element; 0 if not given */
    uint8_t lanes; /* of a NEON arrangement */
    bool is_list, is_element;
    char predication; /* 'm', 'z' or 0 */

    bool is_number;
    a64_modifier modifier;
    int64_t number; /* or a modifier's amount */
} a64_operand;

typedef struct a64_address {
    a64_operand base, offset;
    unsigned shift;
    bool in_vectors; /* mul vl */
    bool pre_indexed;
    a64_operand step; /* of a post-index */
} a64_address;

/* A post-index is part of the address, and no operand. Operands past the last are A64_NOTHING. */
typedef struct a64_statement {
    char mnemonic[AP_WORD_SIZE];
    a64_operand operands[A64_OPERAND_LIMIT];
    unsigned count;
    a64_address address; /* of the last operand, if that is an A64_ADDRESS */
} a64_statement;

/* Fills in a zeroed statement. Where it returns false, the operands that made sense are there. */
bool a64_parse(const char *text, a64_statement *statement);

static inline bool a64_is_register(const a64_operand *operand)
{
    return operand->kind >= A64_GENERAL && operand->kind <= A64_PREDICATE;
}

/* The bytes that b, h, s, d or q stands for; else 0. */
uint8_t a64_size_of_letter(char letter);

/* The flags that a condition such as "ne" reads; negative if the word is none. */
int a64_condition_flags(const char *word);

#endif
