/* The mechanical remedies: which of them may help a loop, and the words for each. */
#ifndef AP_RULES_REMEDIES_H
#define AP_RULES_REMEDIES_H

#include "rules/rules.h"

/* Edits of the source come first, in the order in which they are made. */
typedef enum ap_remedy {
    AP_SWAP_LOOPS,
    AP_USE_FLOATS,
    AP_USE_RECIPROCAL,
    AP_WIDEN_COUNTER,
    AP_USE_LOCALS,
    AP_ADD_RESTRICT,
    AP_ADD_IVDEP,
    AP_ADD_SIMD,

    AP_FLAG_VECTORISE,
    AP_FLAG_COST_MODEL,
    AP_FLAG_NO_ERRNO,
    AP_FLAG_NO_TRAPS,
    AP_FLAG_LIMITED_RANGE,
    AP_FLAG_VECTOR_WIDTH,
    AP_FLAG_MARCH,
    AP_FLAG_O3,
    AP_FLAG_RECIPROCALS,
    AP_FLAG_FINITE,
    AP_FLAG_ASSOCIATIVE,
    AP_FLAG_FAST_MATH,
    AP_REMEDY_COUNT,
} ap_remedy;

/* A set has a bit for each. */
#define AP_REMEDY(remedy) (1U << (remedy))
enum {
    AP_EDITS = AP_REMEDY(AP_FLAG_VECTORISE) - 1,
    /* Each removes something that rules out vectors, whatever else does. */
    AP_ENABLERS = AP_REMEDY(AP_WIDEN_COUNTER) | AP_REMEDY(AP_FLAG_VECTORISE) |
                  AP_REMEDY(AP_FLAG_COST_MODEL) | AP_REMEDY(AP_FLAG_NO_ERRNO) |
                  AP_REMEDY(AP_FLAG_NO_TRAPS) | AP_REMEDY(AP_FLAG_LIMITED_RANGE),
};

typedef struct ap_remedy_facts {
    const ap_rule *rule;
    const char *flags; /* with spaces between them; NULL where there are none, or the CPU decides */
    double burden;     /* how much more it must gain than a remedy that asks nothing of the user */
} ap_remedy_facts;

extern const ap_remedy_facts ap_remedies[AP_REMEDY_COUNT];

/* Those that may help, less those that can be seen to be wrong. `cpu_bits`: its widest vector. */
uint32_t ap_remedies_for(const ap_loop_result *loop, unsigned cpu_bits);

/* The edits that would change what this copy of a loop computes. `causes` may be NULL. */
uint32_t ap_wrong_remedies(const ap_loop_causes *causes);

/* The widest vector that a remedy may ask of the CPU. */
unsigned ap_usable_cpu_bits(const ap_machine *machine);

/* Whether something that has no remedy keeps the loop scalar. */
bool ap_must_stay_scalar(const ap_loop_causes *causes);

/* Whether the subject of a cause of that kind may lie behind a pointer. */
bool ap_has_indirect_cause(const ap_loop_causes *causes, ap_cause_kind kind);

/* NULL for an edit that needs none. */
const char *ap_flags_of_remedy(ap_remedy remedy, unsigned cpu_bits);

/* Each is NULL where there is nothing to say. */
typedef struct ap_remedy_words {
    const ap_rule *rule;
    const ap_cause *cause;
    const char *problem;  /* "'sqrtf' must set errno" */
    const char *remedy;   /* "add -fno-math-errno" */
    const char *changes;  /* in the results */
    const char *promises; /* what the user must know to be true */
} ap_remedy_words;

ap_remedy_words ap_word_remedy(ap_arena *arena, const ap_loop_result *loop, ap_remedy remedy,
                               unsigned cpu_bits);

/* Joins `more` to the remedy, the changes and the promises, unless they say it already. */
void ap_join_remedy_words(ap_arena *arena, ap_remedy_words *words, const ap_remedy_words *more);

/* Adds what vectors need of a loop that `has_near_load`. `loop` may be NULL. */
void ap_promise_distance(ap_arena *arena, ap_remedy_words *words,
                         const ap_source_loop_result *loop);

/* Adds to a finding about a chain what must be true for its fix-it. */
void ap_mention_needs_of_fix_it(const ap_rule_subject *subject, ap_finding *finding);

/* The likeliest reason that the loop is scalar, such as "it calls 'log_it'"; or NULL. */
const char *ap_why_scalar(ap_arena *arena, const ap_loop_result *loop);

/* "'b[j][i]' steps 2,048 bytes in each iteration" */
const char *ap_word_stride(ap_arena *arena, const ap_cause *cause);

/* "'name'", or `otherwise` for NULL. */
const char *ap_quoted_or(ap_arena *arena, const char *name, const char *otherwise);

#endif
