/* What a call costs: by the callee's own code, or by the machine's table of library functions. */
#ifndef AP_ANALYSIS_NEST_CALLS_H
#define AP_ANALYSIS_NEST_CALLS_H

#include "analysis/nest/price.h"

/* The bytes that a call of memcpy or the like is taken to handle, where they are not known. */
enum { AP_ASSUMED_BYTES = 64 };

/* A callee with a longer text, or further down a chain of calls, counts as unknown. */
enum { AP_CALLEE_BYTE_LIMIT = 1 << 20, AP_CALL_DEPTH_LIMIT = 6 };

/* A brief pricing reads only the loop's own callees, and only those of so many instructions. */
enum { AP_BRIEF_CALLEE_LIMIT = 64 };

/* Either its text, or the nests of the listing that holds it. */
typedef struct ap_found_function {
    const char *text;
    size_t length;
    ap_nests *nests;
} ap_found_function;

/* Where the code of functions in other listings comes from. Without `found`: is there any? */
typedef struct ap_function_finder {
    void *context;
    bool (*find)(void *context, const char *symbol, ap_found_function *found);
} ap_function_finder;

typedef struct ap_callee {
    const char *name; /* NULL for an indirect call */
    ap_nests *nests;  /* that hold its code, or NULL */
    uint32_t function;
    const ap_library_call *row; /* or NULL */
    struct ap_callee *variant;  /* the next of the same code with some arguments known, or NULL */
} ap_callee;

/* The callees so far of the listings in which a name means the same. Starts with `finder`. */
typedef struct ap_callees {
    ap_function_finder finder;
    ap_map numbers;
    AP_LIST(ap_callee *) all;
} ap_callees;

typedef struct ap_call {
    const ap_callee *callee;
    double running;             /* its cycles in L1, with branches predicted */
    double stalls;              /* what its misses add to those */
    double below, above, least; /* as in ap_price */
    bool assumes_bytes;
    const char *unknown; /* the callee, or one of its own, that is not counted; or NULL */
} ap_call;

/* A call, or a jump that leaves its function. */
bool ap_is_call(const ap_nests *nests, uint32_t node, const ap_insn *insn);

/* Where a run shows an indirect call to go; else NULL. */
const char *ap_seen_callee(ap_arena *arena, const ap_nests *nests, const ap_insn *insn);

/* By the table, or by code that the finder has. */
bool ap_could_cost_call(const ap_pricing *pricing, const ap_function_finder *finder,
                        const ap_insn *insn);

/* Without reading the callee. The name is NULL for an indirect call. */
bool ap_knows_callee(ap_pricing *pricing, const ap_nests *nests, const ap_insn *insn,
                     const char **name);

ap_call ap_cost_call(ap_pricing *pricing, ap_nests *nests, const ap_insn *insn);

#endif
