#include "analysis/nest/liveness.h"

enum { WORDS = AP_REGISTER_LIMIT / 64 };

static void add_register(ap_register_set *set, unsigned reg)
{
    set->words[reg / 64] |= UINT64_C(1) << reg % 64;
}

static void add_read(ap_register_set *live, const ap_register_set *written, unsigned reg)
{
    if (!ap_has_register(written, reg))
        add_register(live, reg);
}

static void scan_node(const ap_cfg *cfg, const ap_cfg_node *node, ap_register_set *live,
                      ap_register_set *written)
{
    const ap_convention *convention = &cfg->listing->isa->convention;
    const ap_insn *insn = &cfg->listing->insns[node->first], *end = insn + node->count;
    for (; insn < end; insn++) {
        for (unsigned i = 0; i < insn->read_count; i++)
            add_read(live, written, insn->reads[i].reg);
        if (insn->flags_read)
            add_read(live, written, AP_NO_REGISTER);
        if (insn->control == AP_CALL || (insn->control == AP_JUMP && !node->successors.count))
            for (unsigned i = 0; i < AP_ARGUMENT_COUNT; i++)
                add_read(live, written, convention->integer_arguments[i]);
        if (insn->control != AP_FALLS_THROUGH)
            continue;
        for (unsigned i = 0; i < insn->write_count; i++)
            add_register(written, insn->writes[i].reg);
        if (insn->flags_written)
            add_register(written, AP_NO_REGISTER);
    }
}

/* Returns whether that added any. */
static bool take_from_successors(const ap_cfg *cfg, uint32_t node, ap_register_set *live,
                                 const ap_register_set *written)
{
    const ap_integers *successors = &cfg->nodes[node].successors;
    uint32_t own = ap_place_in_function(cfg, node);
    uint64_t added = 0;
    for (size_t i = 0; i < successors->count; i++) {
        if (cfg->nodes[successors->items[i]].root != cfg->nodes[node].root)
            continue;
        const ap_register_set *next = &live[ap_place_in_function(cfg, successors->items[i])];
        for (int w = 0; w < WORDS; w++) {
            added |= next->words[w] & ~written[own].words[w] & ~live[own].words[w];
            live[own].words[w] |= next->words[w] & ~written[own].words[w];
        }
    }
    return added;
}

const ap_register_set *ap_find_live_registers(ap_arena *arena, const ap_forest *forest,
                                              uint32_t function)
{
    const ap_cfg *cfg = forest->cfg;
    const ap_cfg_node *entry = &cfg->nodes[forest->cycles[function].header];
    size_t places = entry->last_descendant - entry->entered + 1;
    ap_register_set *live = AP_NEW(arena, ap_register_set, places);
    ap_register_set *written = AP_NEW(arena, ap_register_set, places);
    const ap_cfg_node **in_order = AP_NEW(arena, const ap_cfg_node *, places);
    for (uint32_t c = function; c < forest->cycles[function].end; c++)
        for (size_t m = 0; m < forest->cycles[c].members.count; m++) {
            uint32_t node = forest->cycles[c].members.items[m];
            uint32_t place = ap_place_in_function(cfg, node);
            if (forest->cycle_of[node] == c)
                scan_node(cfg, in_order[place] = &cfg->nodes[node], &live[place], &written[place]);
        }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t place = places; place--;)
            changed |=
                in_order[place] &&
                take_from_successors(cfg, (uint32_t)(in_order[place] - cfg->nodes), live, written);
    }
    return live;
}
