/* Where indirect jumps may go: as the compiler says, by the text's tables, or by elimination. */
#include "flow/cfg.h"

#include <string.h>

/* Instructions before a jump that may name its table. */
enum { LOOK_BACK = 12 };

typedef struct finder {
    ap_arena *arena;
    const ap_listing *listing;
    const ap_layout *layout;
    ap_integers *tables; /* the targets of each label that heads a table */
    uint32_t *following; /* for each instruction, the table that the text puts right after it */
    ap_integers *shared; /* for each function, the targets that no one jump owns */
    uint64_t *leads_to;  /* in a disassembly: see find_ways_to_jumps */
} finder;

static uint32_t label_named(const finder *f, const char *name, size_t length)
{
    return ap_map_get(&f->layout->labels_by_name, name, length);
}

static void add_target(const finder *f, ap_integers *targets, const char *name)
{
    uint32_t label = label_named(f, name, strlen(name));
    uint32_t insn = label == AP_NONE ? AP_NONE : f->layout->labels[label].insn;
    if (insn != AP_NONE && !f->layout->by_insn[insn].is_entry)
        *AP_ADD(f->arena, *targets) = insn;
}

static ap_integers *shared_in_function_of(const finder *f, uint32_t insn)
{
    uint32_t function = f->layout->by_insn[insn].function;
    return &f->shared[function == AP_NONE ? f->layout->function_count : function];
}

static void share_in_function(const finder *f, uint32_t target)
{
    ap_integers *shared = shared_in_function_of(f, target);
    *AP_ADD(f->arena, *shared) = target;
}

/* GCC puts a switch's table right after its jump. Clang's "LJTI" tables follow the function. */
static bool follows_its_jump(const finder *f, const ap_label *label, uint32_t target)
{
    uint32_t jump = label->position - 1;
    return label->position > 0 && f->listing->insns[jump].control == AP_INDIRECT_JUMP &&
           f->following[jump] == AP_NONE && label->name[0] == '.' && !strstr(label->name, "JTI") &&
           f->layout->by_insn[jump].function == f->layout->by_insn[target].function;
}

static void read_tables(finder *f)
{
    for (uint32_t i = 0; i < f->layout->label_count; i++) {
        const ap_label *label = &f->layout->labels[i];
        ap_integers *table = &f->tables[i];
        for (uint32_t k = 0; k < label->entry_count; k++)
            add_target(f, table, f->layout->entries[label->first_entry + k]);
        if (table->count && follows_its_jump(f, label, table->items[0]))
            f->following[label->position - 1] = i;
        else
            for (size_t k = 0; k < table->count; k++)
                share_in_function(f, table->items[k]);
    }
}

/* A disassembly shows no tables, but code that nothing else reaches must be their cases. */
static void share_unreached_code(finder *f)
{
    const ap_listing *listing = f->listing;
    bool *is_reached = AP_NEW(f->arena, bool, listing->insn_count);
    for (size_t i = 0; i < listing->insn_count; i++) {
        uint32_t target = ap_target_insn(f->layout, i);
        if (target != AP_NONE)
            is_reached[target] = true;
    }
    bool is_run_into = true;
    for (uint32_t i = 0; i < listing->insn_count; i++) {
        const ap_insn *insn = &listing->insns[i];
        is_run_into |= is_reached[i] || f->layout->by_insn[i].starts_part;
        if (insn->traits & AP_IS_NOP)
            continue;
        if (!is_run_into)
            share_in_function(f, i);
        is_run_into = ap_may_fall_through(insn);
    }
}

static uint32_t table_named_in(const finder *f, const char *text)
{
    while (*text) {
        size_t length = *text == '$' ? 0 : ap_symbol_length(text);
        const char *suffix = memchr(text, '@', length);
        uint32_t label = label_named(f, text, suffix ? (size_t)(suffix - text) : length);
        if (label != AP_NONE && f->tables[label].count)
            return label;
        text += AP_MAX(length, 1);
    }
    return AP_NONE;
}

static bool restores_stack(const finder *f, const ap_insn *insn)
{
    for (size_t i = 0; i < insn->write_count; i++)
        if (insn->writes[i].reg == f->listing->isa->stack_pointer)
            return true;
    return false;
}

static uint64_t ways_from_target(const finder *f, uint32_t insn)
{
    uint32_t target = ap_target_insn(f->layout, insn);
    return target == AP_NONE ? 0 : f->leads_to[target];
}

/* Gives each instruction a bit for each of the run's first 64 indirect jumps that it leads to. */
static void find_ways_to_jumps(finder *f, uint32_t first, uint32_t end)
{
    enum { ROUND_LIMIT = 8 };
    const ap_insn *insns = f->listing->insns;
    uint64_t bit = 1;
    for (uint32_t i = first; i < end; i++)
        if (insns[i].control == AP_INDIRECT_JUMP) {
            f->leads_to[i] = bit;
            bit <<= 1;
        }
    bool changed = bit != 2;
    for (int round = 0; changed && round < ROUND_LIMIT; round++) {
        changed = false;
        for (uint32_t i = end; i-- > first;) {
            uint64_t ways =
                f->leads_to[i] | ways_from_target(f, i) |
                (ap_may_fall_through(&insns[i]) && i + 1 < end ? f->leads_to[i + 1] : 0);
            changed |= ways != f->leads_to[i];
            f->leads_to[i] = ways;
        }
    }
}

/* Whether the test of the switch's range leads back to the switch. */
static bool default_comes_back(const finder *f, uint32_t jump)
{
    for (uint32_t back = 1; back <= AP_MIN(jump, LOOK_BACK); back++)
        if (f->listing->insns[jump - back].control != AP_FALLS_THROUGH)
            return f->listing->insns[jump - back].control == AP_BRANCH &&
                   ways_from_target(f, jump - back) & f->leads_to[jump];
    return false;
}

static bool follows_directly(const finder *f, uint32_t jump, uint32_t insn)
{
    uint32_t at = jump + 1;
    while (at < insn && f->listing->insns[at].control != AP_INDIRECT_JUMP)
        at++;
    return at == insn;
}

/* The cases of one switch run on into the next. As cases of that one, they would make a loop. */
static ap_integers likely_cases(const finder *f, uint32_t jump, ap_integers candidates)
{
    if (!f->leads_to[jump] || default_comes_back(f, jump))
        return candidates;
    ap_integers cases = {0};
    for (size_t i = 0; i < candidates.count; i++)
        if (!(f->leads_to[candidates.items[i]] & f->leads_to[jump]) ||
            follows_directly(f, jump, candidates.items[i]))
            *AP_ADD(f->arena, cases) = candidates.items[i];
    return cases;
}

static ap_integers targets_of(const finder *f, uint32_t jump)
{
    const ap_insn *insns = f->listing->insns;
    ap_integers targets = {0};
    if (insns[jump].origin && insns[jump].origin->jump_targets) {
        for (const char *const *name = insns[jump].origin->jump_targets; *name; name++)
            add_target(f, &targets, *name);
        return targets;
    }
    if (f->following[jump] != AP_NONE)
        return f->tables[f->following[jump]];
    for (uint32_t back = 0; back <= AP_MIN(jump, LOOK_BACK); back++) {
        const ap_insn *insn = &insns[jump - back];
        if (back && insn->control != AP_FALLS_THROUGH)
            break;
        uint32_t table = table_named_in(f, insn->text);
        if (table != AP_NONE)
            return f->tables[table];
        if (restores_stack(f, insn))
            return targets; /* a tail call */
    }
    if (!f->leads_to)
        return *shared_in_function_of(f, jump);
    /* A jump through one fixed place, as in the PLT, is a tail call too. */
    return insns[jump].traits & AP_IS_PC_RELATIVE
               ? targets
               : likely_cases(f, jump, *shared_in_function_of(f, jump));
}

/* Gives the instructions of one function their targets, unless there are too many. */
static bool add_run(finder *f, uint32_t first, uint32_t end, ap_integers *targets, size_t *total)
{
    /* So that many dense functions cannot fill the memory together, the limit falls. */
    size_t edges = 0, limit = *total < 4 * (size_t)AP_INDIRECT_EDGE_LIMIT
                                  ? AP_INDIRECT_EDGE_LIMIT + (size_t)(end - first)
                                  : 16 * (size_t)(end - first);
    if (f->leads_to)
        find_ways_to_jumps(f, first, end);
    for (uint32_t i = first; i < end && edges <= limit; i++)
        if (f->listing->insns[i].control == AP_INDIRECT_JUMP) {
            targets[i] = targets_of(f, i);
            edges += targets[i].count;
        }
    if (edges > limit)
        memset(targets + first, 0, (end - first) * sizeof *targets);
    else
        *total += edges;
    return edges <= limit;
}

const ap_integers *ap_indirect_targets(ap_arena *arena, const ap_listing *listing,
                                       ap_integers *too_dense)
{
    size_t count = listing->insn_count, first = 0;
    while (first < count && listing->insns[first].control != AP_INDIRECT_JUMP)
        first++;
    if (first == count)
        return NULL;

    const ap_layout *layout = listing->layout;
    finder f = {.arena = arena, .listing = listing, .layout = layout};
    f.tables = AP_NEW(arena, ap_integers, layout->label_count);
    f.shared = AP_NEW(arena, ap_integers, layout->function_count + 1);
    f.following = memset(AP_NEW(arena, uint32_t, count), 0xff, count * sizeof(uint32_t));
    if (layout->is_disassembly) {
        share_unreached_code(&f);
        f.leads_to = AP_NEW(arena, uint64_t, count);
    } else {
        read_tables(&f);
    }

    ap_integers *targets = AP_NEW(arena, ap_integers, count);
    size_t total = 0;
    for (uint32_t start = 0, end = 0; start < count; start = end) {
        bool jumps = false;
        for (; end < count && layout->by_insn[end].function == layout->by_insn[start].function;
             end++)
            jumps |= listing->insns[end].control == AP_INDIRECT_JUMP;
        if (jumps && !add_run(&f, start, end, targets, &total))
            *AP_ADD(arena, *too_dense) = start;
    }
    return targets;
}
