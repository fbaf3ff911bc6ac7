/* What the parts of the RISC-V decoder share. */
#ifndef AP_ISA_RISCV_DECODER_H
#define AP_ISA_RISCV_DECODER_H

#include "isa/effects.h"
#include "isa/operation.h"
#include "isa/riscv/statement.h"

/* Groups of registers are measured in eighths of one. */
enum { RV_WHOLE = 8 };

/* What the last vsetvli chose. It is kept in ap_isa_context.state. */
typedef struct rv_vector_type {
    uint8_t element_bytes; /* 0 before any vsetvli */
    uint8_t eighths;       /* LMUL, in eighths of a register */
    bool keeps_tail, keeps_masked;
    uint32_t length; /* the number of elements asked for; 0: as many as fit */
} rv_vector_type;

typedef struct rv_decoder {
    rv_statement statement;
    rv_vector_type type;
    unsigned register_bytes; /* of one vector register */
    ap_insn *insn;
    ap_effects *effects;
} rv_decoder;

/* spelling.c */
void rv_respell(rv_decoder *decoder);

/* scalar.c: gives roles and the form; false if the statement is no instruction. */
bool rv_decode_scalar(rv_decoder *decoder);
void rv_read_operands(rv_decoder *decoder, unsigned first);
void rv_write_register(rv_decoder *decoder, ap_register reg);
void rv_name_form(rv_decoder *decoder, const char *suffix);
/* The operation behind the stem of a floating-point mnemonic, such as "madd" or "add". */
ap_arithmetic rv_arithmetic_of(const char *stem);

/* control.c: false if it is no branch, jump, call, return or trap. */
bool rv_decode_control(rv_decoder *decoder);

/* operation.c */
ap_operation rv_operation(ap_arena *arena, const ap_insn *insn);

/* values.c */
void rv_find_assignment(rv_decoder *decoder);
/* base + value, where the value is a number or a symbol's low bits. */
ap_sum rv_sum_with_value(rv_decoder *decoder, ap_register base, const rv_operand *value);

/* vector.c: like rv_decode_scalar. A vsetvli changes the decoder's type. */
bool rv_decode_vector(rv_decoder *decoder);
unsigned rv_element_count(const rv_decoder *decoder);
/* The registers of a group that is so many eighths of a register long, from the operand's on. */
void rv_read_group(rv_decoder *decoder, unsigned position, unsigned eighths, ap_read_role role);
void rv_write_group(rv_decoder *decoder, unsigned eighths);
bool rv_keeps_elements(const rv_decoder *decoder);
void rv_name_vector_form(rv_decoder *decoder, unsigned element_bytes, unsigned eighths);

/* vector_memory.c */
bool rv_decode_vector_access(rv_decoder *decoder);

#endif
