/* What a compiler sees in an innermost source loop before it vectorises: the input of advice. */
#ifndef AP_ANALYSIS_LOOP_CAUSES_H
#define AP_ANALYSIS_LOOP_CAUSES_H

#include "isa/hints.h"
#include "support/list.h"

/* In quotes is what `subject` and `other` hold. Either is NULL where the source has no name. */
typedef enum ap_cause_kind {
    AP_CAUSE_UNKNOWN, /* of a later release */

    /* These keep the loop scalar, and no remedy is known. */
    AP_CAUSE_CALL,       /* of "subject" */
    AP_CAUSE_EXIT,       /* its iterations cannot be counted beforehand */
    AP_CAUSE_CARRIED,    /* "subject" is neither a counter nor a reduction */
    AP_CAUSE_DEPENDENCE, /* "subject" and the store to "other" meet a few iterations apart */
    AP_CAUSE_IRREGULAR,  /* the address of "subject" depends on data */
    AP_CAUSE_VOLATILE,

    /* These keep it scalar, until a flag or an edit removes them. */
    AP_CAUSE_ERRNO,          /* "subject" must set errno */
    AP_CAUSE_MATH_CALL,      /* "subject" has a vector form only under -ffast-math */
    AP_CAUSE_EXTREME_CALL,   /* "subject", fmin or fmax, is inlined only where there are no NaNs */
    AP_CAUSE_ROUNDING,       /* "subject", such as floor, is inlined only without traps */
    AP_CAUSE_COMPLEX,        /* a complex product or quotient is checked for NaNs */
    AP_CAUSE_TRAPPING,       /* arithmetic under a condition may trap */
    AP_CAUSE_RELOAD,         /* the store to "other" may change "subject", of "type" */
    AP_CAUSE_FIXED_ELEMENT,  /* the store to "other" may reach "subject" of the same array */
    AP_CAUSE_OVERLAP,        /* "subject" and "other" are one of `amount` pairs that may overlap */
    AP_CAUSE_WRAPPING,       /* the unsigned subscript of "subject" may wrap around */
    AP_CAUSE_COST_MODEL,     /* the very cheap one */
    AP_CAUSE_VECTORISER_OFF, /* by the flags */

    AP_CAUSE_REDUCTION,   /* of the variable "subject", by the operator "other" */
    AP_CAUSE_ACCUMULATOR, /* "subject", of "type", is updated at a fixed address; `amount` is 1 if
                             it is stored there each time */
    AP_CAUSE_DIVISION,    /* by "subject", which the loop does not change; "type" is that of a
                             real one; `amount` is 1 if it is under a condition */
    AP_CAUSE_INTEGER_DIVISION, /* the same; "other" is the operator */
    AP_CAUSE_DOUBLE,           /* the literal or function "subject" takes floats through double */
    AP_CAUSE_STRIDE,           /* "subject" steps `amount` bytes; 0: known only at run time */
    AP_CAUSE_BRANCH,           /* on "subject", around a few cheap statements */
} ap_cause_kind;

typedef struct ap_cause {
    ap_cause_kind kind;
    const char *subject, *other, *type;
    uint32_t line, column; /* in the loop's file; 0 if it is elsewhere */
    uint32_t amount;
    bool is_float;     /* the subject of a reduction, an accumulator or a division */
    bool lacks_clause; /* OpenMP cannot express it: a class, a narrowed sum, or a bound's sign */
    bool is_read;      /* an accumulator whose running value is used too */
    bool is_term;      /* a quotient that is added to something */
} ap_cause;

/* Whether the loop may change places with the one that walks along its data. */
typedef enum ap_interchange {
    AP_NO_PARTNER,
    AP_INTERCHANGE_PROVEN,
    AP_INTERCHANGE_PROMISED, /* if arrays, and the rows of each, do not overlap */
    AP_INTERCHANGE_UNPROVEN,
    AP_INTERCHANGE_FORBIDDEN,
} ap_interchange;

/* What some function of the unit relies on, and a flag would take away. */
enum {
    AP_NEEDS_ERRNO = 1 << 0,
    AP_NEEDS_NANS = 1 << 1, /* or infinities */
    AP_NEEDS_TRAPS = 1 << 2,
    AP_NEEDS_ORDER = 1 << 3, /* it recovers or exploits a rounding error, as Kahan's sum does */
};

typedef struct ap_loop_causes {
    AP_LIST(ap_cause) list;
    uint32_t element_bytes;            /* of the widest value that it loads, stores or sums */
    uint32_t vector_bits, usable_bits; /* that the flags prefer, and that they allow */
    uint32_t other_divisions;          /* by values that change */
    uint32_t masked_stores; /* under a condition, and to a place that no other arm stores to */
    uint32_t tested_pairs;  /* for overlap, at run time: vect-max-version-for-alias-checks; or 0 */
    uint32_t needs;
    uint32_t inner_line; /* of a fully unrolled loop in it, whose causes these are; or 0 */

    uint32_t function_line, function_column; /* of the name in its function's definition */
    uint32_t overlap_line; /* of a call or assignment that makes its arrays overlap, or 0 */
    bool overlaps;         /* also where that is in another file */
    bool may_overlap;      /* a store and an access to another array */
    bool tangled;          /* a store may meet another iteration's access to the same array */
    bool has_counters;     /* beside the one that ends it */
    bool has_simd_pragma;
    bool narrows_bound; /* OpenMP would convert its bound to the counter's narrower type */
    bool is_short;      /* its callers, its arrays or its ends hold it to a few iterations */

    ap_interchange interchange;
    uint32_t partner_line;
    bool transposes; /* a loop around it walks along some of its arrays, and across as many */
    bool is_ragged;  /* up to the partner, some loop's range depends on an outer counter */
    bool interchange_reorders; /* a floating-point sum over the whole nest */
} ap_loop_causes;

/* GCC tests a few pairs for overlap at run time, so they do not keep a loop scalar. */
static inline bool ap_is_tested_at_run_time(const ap_loop_causes *causes, const ap_cause *cause)
{
    enum { UP_TO_GCC_14 = 10 };
    return cause->kind == AP_CAUSE_OVERLAP &&
           cause->amount <= (causes->tested_pairs ? causes->tested_pairs : (uint32_t)UP_TO_GCC_14);
}

/* The first of that kind, or NULL. `causes` may be NULL. */
static inline const ap_cause *ap_find_cause(const ap_loop_causes *causes, ap_cause_kind kind)
{
    for (size_t i = 0; causes && i < causes->list.count; i++)
        if (causes->list.items[i].kind == kind)
            return &causes->list.items[i];
    return NULL;
}

#endif
