/* The integer work that an instruction's assignments leave out. It is decoded only on request. */
#ifndef AP_ISA_OPERATION_H
#define AP_ISA_OPERATION_H

#include "isa/insn.h"

typedef enum ap_operation_kind {
    AP_OTHER_OPERATION,
    AP_COPIES, /* `right` */
    AP_ADDS,
    AP_SUBTRACTS, /* or compares, where it has no destination */
    AP_ANDS,
    AP_SHIFTS_RIGHT,
    AP_MULTIPLIES,
    AP_MULTIPLIES_HIGH, /* its last write is the upper 64 bits of the product */
    AP_DIVIDES,
} ap_operation_kind;

/* The outcomes of a comparison. */
enum { AP_IF_LESS = 1, AP_IF_EQUAL = 2, AP_IF_GREATER = 4, AP_IF_ANY = 7 };

/* `left` op `right`. The result goes to the flags, and to the written register or memory. */
typedef struct ap_operation {
    ap_operation_kind kind;
    ap_sum left, right;
    bool left_is_loaded, right_is_loaded; /* then the accessed memory stands for the sum */

    /* A branch is taken on these outcomes, of its own comparison or of the flags; 0: not known. */
    unsigned taken_if;
    bool is_unsigned;
} ap_operation;

enum { AP_ARGUMENT_COUNT = 6 };

/* The registers of the usual calling convention. */
typedef struct ap_convention {
    ap_register integer_arguments[AP_ARGUMENT_COUNT], integer_result;
    ap_register float_arguments[2];
    ap_register frame_pointer;
} ap_convention;

#endif
