/* A rule tells what slows a loop that its author could change. */
#ifndef AP_RULES_RULES_H
#define AP_RULES_RULES_H

#include "analysis/chains.h"
#include "result/result.h"

#define AP_DEFAULT_MIN_GAIN 1.5

/* What a rule may look at. The loop is not skipped. */
typedef struct ap_rule_subject {
    ap_arena *arena; /* for the finding's texts, which are copied afterwards */
    const ap_loop_result *loop;
    const ap_loop_hints *hints; /* never NULL */
    /* With AP_VIEW_SOURCE_LOOPS: the one that it is a copy of, or NULL; and all of them. */
    const ap_source_loop_result *source_loop;
    const ap_source_loops *source_loops;
    const ap_prediction *prediction;
    const ap_chain *chains; /* one for each of the prediction's recurrences */
    double min_gain;        /* that is worth a warning */
} ap_rule_subject;

enum {
    AP_RULE_IN_DEFAULT = 1 << 0, /* `default` and a bare `warn` select it */
    AP_RULE_IN_ALL = 1 << 1,     /* `all` selects it. A new rule there would fail -Werror builds */
    AP_RULE_IS_ERROR = 1 << 2,   /* its findings are errors, without being selected */
    AP_RULE_IN_ADVICE = 1 << 3,  /* `advice` selects it, and nothing else but its name */
    AP_RULE_IS_VAGUE = 1 << 4,   /* it names a limit, and no remedy that is sure to exist */
    AP_RULE_IN_LIMITS = 1 << 5,  /* `limits` selects it */
    AP_RULE_IS_CONDITIONAL = 1 << 6, /* its gain holds only for some data */
};

typedef struct ap_rule {
    const char *name;    /* "fp-reduction" */
    const char *summary; /* one sentence */
    const char *help;    /* what to do about it in general, or NULL */
    unsigned traits;
    unsigned views; /* the parts of the result that it reads, and does not run without */
    /* Completes a finding that is at the loop and names no instruction; false if there is none. */
    bool (*find)(const ap_rule_subject *subject, ap_finding *finding);
} ap_rule;

#define AP_RULE(name) extern const ap_rule ap_rule_##name;
#include "rules/rules.def"
#undef AP_RULE

/* Up to a NULL. A set of rules has a bit for each place in it. */
extern const ap_rule *const ap_rules[];

/* NULL where there is none. */
const ap_rule *ap_find_rule(const char *name);

/* The set of that rule alone; empty for one that only a later release knows. */
uint32_t ap_rule_bit(const ap_rule *rule);

/* The set of those that have any of the traits. */
uint32_t ap_rules_with(unsigned traits);

/* Reads "fp-reduction,recurrence"; also "all", "default", "advice", "limits" and "none". Suggests
 * the nearest name. */
bool ap_parse_rules(const char *list, uint32_t *rules, ap_error *error);

/* Appends what ap_parse_rules reads as that set, unless it is empty. */
void ap_add_rule_names(ap_text *out, uint32_t rules);

/* Why no finding of this rule in this copy of a loop is a warning, or NULL. */
const char *ap_excuse_copy(const ap_loop_hints *hints, const ap_rule *rule);

/* The same for a finding that promises a gain, which must also be worth the warning. */
const char *ap_excuse_gain(const ap_rule_subject *subject, const ap_finding *finding);

#endif
