/* One x86 statement on its way from text to ap_insn: parsed, resolved, then described. */
#ifndef AP_ISA_X86_STATEMENT_H
#define AP_ISA_X86_STATEMENT_H

#include "isa/characters.h"
#include "isa/expression.h"
#include "isa/isa.h"
#include "isa/x86/mnemonics.h"

#include <string.h>

/* Integer registers are in the order of their encoding. */
enum {
    X86_RAX = 1,
    X86_RCX,
    X86_RDX,
    X86_RBX,
    X86_RSP,
    X86_RBP,
    X86_RSI,
    X86_RDI,
    X86_R8,
    X86_XMM0 = X86_RAX + 16,
    X86_K0 = X86_XMM0 + 32,
    X86_MM0 = X86_K0 + 8,
    X86_ST0 = X86_MM0 + 8,
    X86_TMM0 = X86_ST0 + 8,
    X86_ES = X86_TMM0 + 8, /* then cs, ss, ds, fs, gs */
    X86_FS = X86_ES + 4,
    X86_RIP = X86_ES + 6,
    X86_RIZ, /* objdump's name for an absent index */
    X86_REGISTER_END,
};

typedef enum x86_operand_kind {
    X86_REGISTER,
    X86_IMMEDIATE,
    X86_MEMORY,
    X86_TARGET, /* its text is value.symbol */
} x86_operand_kind;

typedef struct x86_operand {
    ap_expression value;
    ap_named_register reg;
    uint8_t kind;
    ap_register segment;
    uint16_t bytes; /* of memory; of all lanes, for a broadcast, once resolved */
} x86_operand;

enum { X86_OPERAND_LIMIT = 5, X86_FROM_SIZE = 255 };

typedef struct x86_statement {
    char name[X86_NAME_SIZE]; /* in lower case; Intel's, once resolved */
    unsigned name_length, count;
    ap_syntax syntax;

    uint8_t prefix_bytes;
    bool lock, no_track, wants_vex, wants_evex;
    char repeat; /* 0; 'e' for rep and repe; 'n' for repne */

    ap_register mask;
    bool zeroing;
    uint8_t broadcast; /* lanes, or X86_FROM_SIZE */
    char rounding[8];

    /* Set by ap_x86_resolve. */
    const x86_mnemonic *mnemonic;
    bool avx, is_absolute; /* the latter: movabs */
    uint8_t condition;     /* its encoding */
    uint8_t suffix_bytes, operand_bytes, vector_bytes;
    int8_t memory_at; /* or -1 */

    x86_operand operands[X86_OPERAND_LIMIT]; /* destination first */
} x86_statement;

static inline bool x86_is_integer(ap_register id)
{
    return id >= X86_RAX && id < X86_XMM0;
}

static inline bool x86_is_xmm(ap_register id)
{
    return id >= X86_XMM0 && id < X86_K0;
}

static inline bool x86_is_mask(ap_register id)
{
    return id >= X86_K0 && id < X86_MM0;
}

static inline bool x86_is_mmx(ap_register id)
{
    return id >= X86_MM0 && id < X86_ST0;
}

static inline bool x86_is_x87(ap_register id)
{
    return id >= X86_ST0 && id < X86_TMM0;
}

static inline bool x86_is_segment(ap_register id)
{
    return id >= X86_ES && id < X86_RIP;
}

static inline bool x86_has(const x86_statement *statement, uint32_t attributes)
{
    return statement->mnemonic->attributes & attributes;
}

static inline bool x86_is_constant(const x86_operand *operand)
{
    return operand->kind == X86_IMMEDIATE && !operand->value.symbol;
}

/* objdump writes 0xffffffff where compilers write -1. */
static inline int64_t x86_signed_value(const x86_statement *statement, const x86_operand *immediate)
{
    int64_t value = immediate->value.offset;
    switch (statement->operand_bytes) {
    case 1: return (int8_t)value;
    case 2: return (int16_t)value;
    case 4: return (int32_t)value;
    default: return value;
    }
}

/* The literal, with its terminator, must be no longer than X86_NAME_SIZE. */
#define X86_NAMED(statement, literal) (memcmp((statement)->name, literal, sizeof(literal)) == 0)
#define X86_STARTS(name, literal) (memcmp(name, literal, sizeof(literal) - 1) == 0)

/* Scanners return the text after what they have read, or NULL where it is something else. */
const char *ap_x86_scan_register(const char *at, ap_named_register *reg);
const char *ap_x86_scan_word(const char *at, const char *lower_case_word);
const char *ap_x86_scan_operand(const char *at, x86_statement *statement, x86_operand *operand);

void ap_x86_print_register(ap_text *out, ap_named_register reg);
const char *ap_x86_register_name(ap_register id);
const char *ap_x86_size_name(unsigned bytes);

/* On failure the statement holds the operands that were understood. */
bool ap_x86_parse(const char *text, ap_syntax syntax, x86_statement *statement);
bool ap_x86_is_prefix(const char *text);
ap_syntax ap_x86_syntax_of(const char *text);

/* Finds the mnemonic under any of its spellings, and makes implied operands explicit. */
bool ap_x86_resolve(x86_statement *statement);
bool ap_x86_size_operands(x86_statement *statement);
void ap_x86_swap_x87_direction(x86_statement *statement);
const char *ap_x86_condition_name(unsigned condition);

/* Parses and resolves an instruction that was decoded, for what ap_insn does not keep. */
bool ap_x86_parse_again(const ap_insn *insn, x86_statement *statement);

void ap_x86_set_form(ap_arena *arena, const x86_statement *statement, ap_insn *insn);
const char *ap_x86_widest_form(ap_arena *arena, const ap_insn *insn);
void ap_x86_set_effects(ap_arena *arena, const x86_statement *statement, ap_insn *insn);
void ap_x86_guess_effects(ap_arena *arena, const x86_statement *statement, bool has_all_operands,
                          ap_insn *insn);
void ap_x86_set_length(const x86_statement *statement, ap_insn *insn);

ap_operation ap_x86_operation(ap_arena *arena, const ap_insn *insn);

void ap_x86_print(ap_text *out, const x86_statement *statement, ap_syntax syntax);

#endif
