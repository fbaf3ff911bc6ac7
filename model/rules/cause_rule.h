/* What the rules about a compiler's causes share. Their gain is that of the whole nest. */
#ifndef AP_RULES_CAUSE_RULE_H
#define AP_RULES_CAUSE_RULE_H

#include "isa/work.h"
#include "rules/remedies.h"

/* NULL where there are none, or where this copy is not the one that does the loop's work. */
const ap_loop_causes *ap_causes_to_judge(const ap_rule_subject *subject);

/* The CPU's widest vector. */
unsigned ap_cpu_bits(const ap_rule_subject *subject);

/* For a source iteration as it is now. */
ap_cost_parts ap_parts_now(const ap_rule_subject *subject);

/* The core's cycles for a source iteration without the work of these kinds, a bit for each. */
double ap_core_without(const ap_rule_subject *subject, uint32_t works);

/* The same without the steps of the graph for which `steps` is true. */
double ap_core_without_steps(const ap_rule_subject *subject, const bool *steps);

/* How many elements a vector would hold, by the flags. */
double ap_lanes_by_flags(const ap_loop_causes *causes);

/* The busiest ports' or the front end's cycles for a source iteration, whatever the chains take. */
double ap_throughput_now(const ap_rule_subject *subject);

/* The parts if the core's work went so many times as fast. */
ap_cost_parts ap_with_faster_core(const ap_rule_subject *subject, double gain);

/* Of the whole nest, if a source iteration of this loop took `after`. */
double ap_gain_of_nest(const ap_rule_subject *subject, ap_cost_parts after);

/*
 * Completes a finding from what a source iteration would take `after` the remedy. `relief` is
 * "if vectorised". False where the gain is within the model's error.
 */
bool ap_complete_advice(const ap_rule_subject *subject, const ap_remedy_words *words,
                        ap_cost_parts after, const char *relief, ap_finding *finding);

/* The same where an iteration takes `before` under an assumption of the rule's own. */
bool ap_complete_advice_from(const ap_rule_subject *subject, const ap_remedy_words *words,
                             ap_cost_parts before, ap_cost_parts after, const char *relief,
                             ap_finding *finding);

#endif
