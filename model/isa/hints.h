/* What only a compiler knows about an instruction. No prediction needs it. */
#ifndef AP_ISA_HINTS_H
#define AP_ISA_HINTS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct ap_position {
    const char *file; /* or NULL */
    uint32_t line, column;
} ap_position;

/* How a floating-point variable is updated, if the loop has no other use for it. */
typedef enum ap_reduction {
    AP_REDUCTION_UNKNOWN,
    AP_NO_REDUCTION,
    AP_SUM,
    AP_PRODUCT,
    AP_MINIMUM,
    AP_MAXIMUM,
    AP_EXTREME, /* a minimum or a maximum */
} ap_reduction;

/* A chain is a reduction only if all of its known operations are the same one. */
static inline void ap_merge_reduction(ap_reduction *so_far, ap_reduction next)
{
    if (next != AP_REDUCTION_UNKNOWN)
        *so_far = *so_far == AP_REDUCTION_UNKNOWN || *so_far == next ? next : AP_NO_REDUCTION;
}

typedef enum ap_base_kind {
    AP_BASE_UNKNOWN,
    AP_BASE_POINTER,
    AP_BASE_VARIABLE,
    AP_BASE_PRIVATE_VARIABLE, /* no pointer can reach it */
} ap_base_kind;

enum { AP_ALIAS_TYPE_LIMIT = 50 };

/* What types and objects say of an access. Numbers count from 1 in each function; 0 is unknown. */
typedef struct ap_alias_facts {
    bool known, is_read_only;
    uint32_t type;
    uint64_t types_apart; /* a bit for each type of a lower number that cannot overlap it */
    ap_base_kind base;
    uint32_t object;         /* the variable, or the restrict pointer within its scope */
    uint32_t restrict_scope; /* in which accesses through different pointers do not overlap */
} ap_alias_facts;

typedef struct ap_origin {
    const char *file; /* or NULL */
    uint32_t line, column;
    const char *variable; /* the loop-carried source variable that it computes, or NULL */
    const char *memory;   /* the source expression that it loads or stores, or NULL */
    float taken;          /* a branch's probability; negative where unknown */
    bool never_returns;   /* a call that does not come back */
    bool jumps_into_loop, falls_into_loop; /* that way starts a source loop within its own */
    const char *const *jump_targets;       /* an indirect jump's labels, up to a NULL; or NULL */
    const void *handle;                    /* the compiler's own */
    uint64_t location;      /* the compiler's own number for `file`, `line` and `column`, or 0 */
    ap_reduction reduction; /* of `variable` */
    bool is_volatile;       /* or atomic: the access has to stay */
    bool is_spill;          /* the access is to a slot that the register allocator made */
    ap_alias_facts alias;
} ap_origin;

/* For pairs of accesses that their addresses leave undecided. Either may be NULL. */
bool ap_proven_apart(const ap_origin *store, const ap_origin *load);

#endif
