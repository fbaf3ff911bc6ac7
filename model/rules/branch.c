#include "rules/cause_rule.h"

/* Of irregular branches, a few go one way more often than the other. */
static const double MISSED_SHARE = 0.4;

static bool find(const ap_rule_subject *subject, ap_finding *finding)
{
    const ap_cause *cause = ap_find_cause(ap_causes_to_judge(subject), AP_CAUSE_BRANCH);
    const ap_prediction *prediction = subject->prediction;
    if (!cause || subject->hints->vectorised || subject->hints->causes->inner_line ||
        prediction->loop->path_count < 2 || !subject->source_loop ||
        !subject->source_loop->may_be_random)
        return false;
    /* Without its branch a search waits for each load, where now it starts the next on a guess. */
    if (subject->source_loop->searches)
        return false;
    ap_remedy_words words = {
        .cause = cause,
        .problem =
            ap_format(subject->arena, "the branch on %s is mispredicted if its data is irregular",
                      ap_quoted_or(subject->arena, cause->subject, "a loaded value")),
        .remedy = "do the work of both arms, and choose by the comparison's value, as in "
                  "'out[n] = x; n += x < limit'",
        .promises = "the data is irregular, and the accesses of both arms are always valid",
    };
    /* Without the branch, every pass does the work of both arms. */
    ap_cost_parts now = ap_parts_now(subject), after = now;
    after.core = AP_MAX(after.core, (prediction->fastest_path + prediction->slowest_path) /
                                        subject->loop->source_iterations);
    after.branches = 0;
    now.branches = MISSED_SHARE * prediction->machine->core.mispredict_penalty;
    return ap_complete_advice_from(subject, &words, now, after, "without the branch", finding);
}

const ap_rule ap_rule_branch = {
    .name = "branch",
    .summary = "A loop branches on its data, and would be faster without the branch if that data "
               "is irregular.",
    .help = "Compute both arms, and choose by the comparison's value.",
    .traits = AP_RULE_IN_ADVICE | AP_RULE_IS_CONDITIONAL,
    .views = AP_VIEW_SOURCE_LOOPS,
    .find = find,
};
