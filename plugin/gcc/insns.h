/* What is known of each insn, noted before GCC drops its loops and then its blocks. */
#ifndef AP_PLUGIN_GCC_INSNS_H
#define AP_PLUGIN_GCC_INSNS_H

#include "gcc/ledger.h"

/* One of GCC's loops as it will be emitted, with what was done to the loops around it. */
struct settled_loop {
    const settled_loop *around; /* or NULL */
    loop_family *family;        /* or NULL */
    unsigned iterations;        /* of the source in a pass; 0: not known */
    unsigned own_iterations;    /* without those of the loops around it */
    bool vectorised, outer_vectorised, scalable, single_exit;
    bool is_outer;
    bool is_bypass; /* a copy of an outer loop for when its inner loops do not run, or not long */
    ap_copy_role role;
    double trip_count, trip_limit;
};

struct insn_place {
    const settled_loop *loop; /* or NULL */
    bool in_header;
    unsigned original; /* the UID of the insn that it is a copy of, or its own */
};

struct insn_count {
    bool known, cold;
    double count; /* in the profile */
};

/* Chains GCC's hooks that copy a block of insns. */
void watch_insn_copies();

void number_insns();
void count_blocks();
void forget_insns();

bool is_basic_asm(const rtx_insn *insn);
insn_place place_of_insn(const rtx_insn *insn);
insn_count count_of_insn(const rtx_insn *insn);
bool function_has_profile();
bool function_may_loop();
bool function_has_basic_asm();

#endif
