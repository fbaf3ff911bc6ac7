/* A decoded instruction: what it reads, writes and does, on any CPU of its instruction set. */
#ifndef AP_ISA_INSN_H
#define AP_ISA_INSN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Numbered from 1 by the instruction set. All widths of a register share a number. */
typedef uint8_t ap_register;
enum { AP_NO_REGISTER = 0, AP_REGISTER_LIMIT = 128, AP_FLAG_LIMIT = 8, AP_IMPLICIT = 255 };

/* Floating-point registers count as vector registers. */
typedef enum ap_register_class { AP_INTEGER, AP_VECTOR, AP_PREDICATE } ap_register_class;

typedef enum ap_read_role {
    AP_READ_DATA,        /* an input of the operation; masks and kept lanes that matter, too */
    AP_READ_ACCUMULATOR, /* the addend of a multiply-add or the like, which may arrive late */
    AP_READ_MERGE,       /* kept only as a side effect of a partial write: cvtsi2sd, setcc */
    AP_READ_ADDRESS,     /* forms an address that is accessed; lea's inputs are data */
    AP_READ_STORED,      /* goes to memory without passing through an operation */
} ap_read_role;

/* A constant zero register is neither read nor written. */
typedef struct ap_read {
    ap_register reg;
    uint8_t role;    /* ap_read_role */
    uint8_t operand; /* its position in the form, from 0, or AP_IMPLICIT */
    bool is_idle;    /* the result is the same for any value of it: sbb r,r */
} ap_read;

typedef enum ap_write_source {
    AP_WRITE_RESULT,  /* from the loaded value and all data, accumulator and merge reads */
    AP_WRITE_SECOND,  /* the same, but may come later: a product's high half */
    AP_WRITE_ADDRESS, /* from the address reads alone: write-back, a string pointer */
    AP_WRITE_STACK,   /* the implicit stack pointer update of push, pop, call and return */
    AP_WRITE_COPY,    /* from reads[copy_of] alone: each half of an exchange */
} ap_write_source;

typedef struct ap_write {
    ap_register reg;
    uint8_t source; /* ap_write_source */
    uint8_t copy_of;
    uint8_t bytes; /* how much of an integer register is written; else 0 */
} ap_write;

/*
 * base + index * scale + offset + &symbol, from the registers before the instruction. Extensions
 * and 32-bit arithmetic count as exact. A reference that spells a symbol's low bits (:lo12:, %lo,
 * %rip) is the symbol alone, without base. A relocation suffix or segment is part of the symbol.
 */
typedef struct ap_sum {
    ap_register base, index;
    int64_t scale, offset;
    const char *symbol;
} ap_sum;

/* An integer result that is such a sum: moves, constants, add, sub, lea, shl, write-back. */
typedef struct ap_assignment {
    ap_register reg;
    ap_sum value;
} ap_assignment;

enum {
    AP_LOADS = 1 << 0,
    AP_STORES = 1 << 1,
    AP_PREFETCHES = 1 << 2, /* takes a load's ports but reads no value; without AP_LOADS */
    AP_SCATTERED = 1 << 3,  /* gather, scatter, strided or repeated: `address` is not exact */
    AP_NON_TEMPORAL = 1 << 4,
    AP_MASKED = 1 << 5,
    AP_INDEXED = 1 << 6, /* has an index register */
    AP_STACK = 1 << 7,   /* based on the stack pointer */
};

typedef struct ap_access {
    ap_sum address;
    uint16_t bytes;     /* in all */
    uint16_t pieces;    /* registers of a pair or list, or elements of a gather; else 1 */
    uint8_t flags;      /* AP_LOADS and so on; read-modify-write is one access with both */
    uint8_t data_class; /* ap_register_class of the value */
} ap_access;

typedef enum ap_control {
    AP_FALLS_THROUGH,
    AP_BRANCH, /* conditional, to `target` */
    AP_JUMP,
    AP_INDIRECT_JUMP,
    AP_CALL, /* writes every register that the calling convention lets the callee change */
    AP_RETURN,
    AP_TRAP,
} ap_control;

typedef enum ap_arithmetic {
    AP_NO_ARITHMETIC,
    AP_FP_ADD, /* or subtract */
    AP_FP_MULTIPLY,
    AP_FP_MULTIPLY_ADD,
    AP_FP_DIVIDE,
    AP_FP_SQUARE_ROOT,
    AP_FP_MIN_MAX,
} ap_arithmetic;

typedef enum ap_precision { AP_HALF, AP_SINGLE, AP_DOUBLE, AP_PRECISION_COUNT } ap_precision;

enum {
    AP_IS_MOVE = 1 << 0,       /* copies a register to another, or loads or stores it, unchanged */
    AP_SAME_SOURCES = 1 << 1,  /* its two data sources are one register, and it has no mask */
    AP_IS_SCALABLE = 1 << 2,   /* lanes and bytes follow the vector length */
    AP_IS_IN_ORDER = 1 << 3,   /* adds a vector's lanes one after another: fadda, vfredosum */
    AP_IS_OPEN_ENDED = 1 << 4, /* its time depends on data or on the system: rep movs, syscall */
    AP_IS_NOP = 1 << 5,
    AP_HAS_IMMEDIATE = 1 << 6,
    AP_IS_PC_RELATIVE = 1 << 7,     /* addresses memory relative to the instruction pointer */
    AP_CHANGES_LENGTH = 1 << 8,     /* has a length-changing prefix, which stalls predecoders */
    AP_HAS_CONTEXT = 1 << 9,        /* ap_isa.in_context has something to say about it */
    AP_TESTS_NO_RELATION = 1 << 10, /* its condition is sign, parity or overflow alone */
    AP_IS_BIT_TEST = 1 << 11,       /* sets the flags from a bitwise and */
    AP_LACKS_VECTOR_TYPE = 1 << 12, /* no instruction in sight sets its element and group size */
    AP_NEVER_RETURNS = 1 << 13,     /* a call, as the reader found: see ap_never_returns */
    AP_POPS_LIKE_SP = 1 << 14,      /* has the opcode that pops the stack pointer, as pop r12 has */
    AP_KEEPS_UPPER_LANES = 1 << 20, /* SSE: leaves what lies above its 128 bits as it is */
    AP_USES_UPPER_LANES = 1 << 21,  /* of a register that SSE can name */
    AP_CLEARS_UPPER_LANES = 1 << 22, /* of all those registers */
};

typedef struct ap_insn {
    const char *text; /* as written, without label and comment; white space folded */
    /*
     * The key into machine files: the mnemonic in one spelling and the operands' kinds, destination
     * first, as in "vaddpd ymm,ymm,m256". It has none of the pattern characters ( | ) * ?.
     * `general_form`, or NULL, is tried where a machine lacks `form`. `form` is NULL for text that
     * could not be decoded.
     */
    const char *form, *general_form;
    const char *target; /* of a direct branch, jump or call, as written */

    const ap_read *reads;
    const ap_write *writes;
    const ap_access *accesses;
    const ap_assignment *assignments;
    uint8_t read_count, write_count, access_count, assignment_count;
    uint8_t flags_read, flags_written; /* a bit for each condition flag; they count as data */

    uint8_t control;       /* ap_control */
    uint8_t condition;     /* of x86's jcc, setcc and cmovcc: its encoding plus one; else 0 */
    uint8_t syntax;        /* the ap_syntax that it was read in, where there are two */
    uint8_t length;        /* of its shortest encoding, in bytes */
    uint8_t opcode_at;     /* bytes of prefixes before the opcode */
    uint8_t arithmetic;    /* ap_arithmetic */
    uint8_t precision;     /* ap_precision */
    uint16_t lanes;        /* arithmetic operations, a multiply-add counting once; 1 for scalars */
    uint16_t vector_bytes; /* of its widest vector operand that is used whole; 0 for scalars */
    uint32_t traits;       /* AP_IS_MOVE and so on */

    /* Set by the reader. */
    uint32_t index;                 /* in its listing */
    uint32_t line;                  /* in the input, from 1 */
    uint32_t offset;                /* of its first byte in the input */
    const struct ap_origin *origin; /* set by the plugin, else NULL: see hints.h */
} ap_insn;

#endif
