/* Finds the load that a loop spends its time waiting for, where a run's samples show one. */
#include "analysis/nest/nest.h"

#include "analysis/flow_fit.h"

/* A shorter loop retires in a cycle or two, so its samples gather at one place in any case. */
enum { LEAST_INSTRUCTIONS = 12 };

/* In instructions: about what a core runs during a hit in L2. */
enum { LEAST_WAIT = 64 };

static bool loads_irregularly(const ap_nests *nests, uint32_t cycle, const ap_insn *insn)
{
    const ap_linear *known = nests->values.of_insn[insn->index];
    if (!known || insn->control != AP_FALLS_THROUGH || !insn->access_count ||
        !(insn->accesses->flags & AP_LOADS))
        return false;
    ap_linear address = ap_expand(&nests->values, known, cycle);
    return ap_slope_of(&nests->values, &address, cycle).scatters > 0;
}

/* An interrupt comes after the instruction that held things up. */
static const ap_insn *load_before(const ap_nests *nests, uint32_t cycle, uint32_t sampled)
{
    const ap_cfg *cfg = nests->forest->cfg;
    if (sampled == cfg->nodes[cfg->node_of[sampled]].first)
        return NULL;
    const ap_insn *insn = &cfg->listing->insns[sampled - 1];
    return loads_irregularly(nests, cycle, insn) ? insn : NULL;
}

ap_stalled_load ap_find_stalled_load(const ap_nests *nests, uint32_t cycle)
{
    const ap_forest *forest = nests->forest;
    if (!nests->evidence.peaks || !forest->cycles[cycle].depth)
        return (ap_stalled_load){0};
    ap_peak highest = {0};
    double samples = 0, instructions = 0;
    AP_EACH (node, forest->cycles[cycle].members) {
        if (forest->cycle_of[*node] != cycle)
            continue;
        samples += nests->evidence.samples[*node];
        instructions += forest->cfg->nodes[*node].count;
        if (nests->evidence.peaks[*node].samples > highest.samples)
            highest = nests->evidence.peaks[*node];
    }
    double others = samples - highest.samples;
    bool stands_out = highest.samples >= AP_LEAST_SAMPLES && highest.samples > others &&
                      instructions >= LEAST_INSTRUCTIONS &&
                      highest.samples * instructions >= LEAST_WAIT * others;
    const ap_insn *load = stands_out ? load_before(nests, cycle, highest.insn) : NULL;
    return (ap_stalled_load){load, load ? highest.samples : 0};
}
