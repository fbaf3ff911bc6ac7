/* Asks each rule about the loop. */
#include "result/driver/filling.h"
#include "rules/leading.h"

#include <math.h>

static void keep_finding(ap_filling *filling, ap_finding finding)
{
    finding.message = ap_keep(filling, finding.message);
    finding.remedy = ap_keep(filling, finding.remedy);
    finding.bare_remedy = ap_keep(filling, finding.bare_remedy);
    finding.changes = ap_keep(filling, finding.changes);
    finding.promises = ap_keep(filling, finding.promises);
    finding.variable = ap_keep(filling, finding.variable);
    finding.quiet_because = ap_keep(filling, finding.quiet_because);
    finding.position.file = ap_keep(filling, finding.position.file);
    finding.chain.items =
        ap_duplicate(filling->arena, finding.chain.items, finding.chain.count, sizeof(uint32_t));
    ap_finding *place = AP_ADD(filling->arena, filling->loop->findings);
    for (; place > filling->loop->findings.items && place[-1].gain < finding.gain; place--)
        *place = place[-1];
    *place = finding;
}

void ap_fill_findings(ap_filling *filling)
{
    ap_loop_result *loop = filling->loop;
    ap_rule_subject subject = {
        .arena = filling->scratch,
        .loop = loop,
        .hints = ap_hints_of(loop),
        .source_loop = ap_source_loop_of(filling->source_loops, filling->number),
        .source_loops = filling->source_loops,
        .prediction = filling->prediction,
        .chains = ap_classify_chains(filling->scratch, filling->prediction),
        .min_gain = filling->job->options->threshold,
    };
    for (const ap_rule *const *rule = ap_rules; *rule; rule++) {
        ap_finding finding = {
            .rule = *rule,
            .position = loop->position,
            .instruction = AP_NONE,
            .aliasing_instruction = AP_NONE,
            .recurrence = AP_NONE,
            .time_saved = NAN,
        };
        if ((*rule)->views & ~filling->views || !(*rule)->find(&subject, &finding))
            continue;
        ap_weigh_finding(&subject, &finding);
        keep_finding(filling, finding);
    }
    /* Findings name instructions by their index. */
    if (loop->findings.count && !loop->instructions.count)
        ap_fill_instructions(filling);
}
