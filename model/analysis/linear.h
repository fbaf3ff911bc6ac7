/* Values as sums of a few unknowns. Arithmetic wraps, as it does in registers. */
#ifndef AP_ANALYSIS_LINEAR_H
#define AP_ANALYSIS_LINEAR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { AP_TERM_LIMIT = 6 };

typedef struct ap_term {
    uint64_t unknown;
    int64_t factor;
} ap_term;

typedef struct ap_linear {
    uint32_t count;
    uint32_t root; /* the unknown that it is most likely a pointer into, or 0 */
    int64_t constant;
    ap_term terms[AP_TERM_LIMIT]; /* ordered by unknown; no factor is 0 */
} ap_linear;

static inline int64_t ap_wrapping_multiply_add(int64_t sum, int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)sum + (uint64_t)a * (uint64_t)b);
}

/* These return false, and leave the sum unusable, where it would have too many terms. */
bool ap_linear_add_term(ap_linear *sum, uint64_t unknown, int64_t factor);
bool ap_linear_add(ap_linear *sum, const ap_linear *value, int64_t factor);

int64_t ap_linear_factor(const ap_linear *value, uint64_t unknown);

/* So they differ by a constant at most. */
static inline bool ap_have_same_terms(const ap_linear *a, const ap_linear *b)
{
    return a->count == b->count && !memcmp(a->terms, b->terms, a->count * sizeof(ap_term));
}

#endif
