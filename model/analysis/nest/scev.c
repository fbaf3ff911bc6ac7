/* Walks a function's blocks once, each after all that lead to it, with each variable's value. */
#include "analysis/nest/scev.h"

#include "analysis/nest/frame.h"
#include "analysis/nest/liveness.h"

#include <math.h>
#include <string.h>

/* Variables are the registers, then these. */
enum {
    FLAGS = AP_REGISTER_LIMIT,
    COMPARED, /* the left side of the comparison that set the flags */
    CONTROL,  /* the test of the last branch, which decides between values that join */
    FORK,     /* the same of the last one that stays in its cycle either way */
    FIRST_SLOT,
    VARIABLE_LIMIT = FIRST_SLOT + AP_SLOT_LIMIT,
};

typedef struct state {
    const ap_linear *of[VARIABLE_LIMIT]; /* NULL: as on the function's entry */
} state;

typedef struct walker {
    ap_scev *values;
    ap_arena *scratch;
    const ap_cfg *cfg;
    const ap_isa *isa;
    uint32_t function, cycle;
    ap_frame frame;
    state on_entry, **after; /* by ap_place_in_function */
    const ap_register_set *live;
    ap_map symbols, loaded, stored;
} walker;

ap_scev ap_start_scev(ap_arena *arena, const ap_forest *forest)
{
    return (ap_scev){
        .arena = arena,
        .forest = forest,
        .of_insn = AP_NEW(arena, const ap_linear *, forest->cfg->listing->insn_count),
        .tests = AP_NEW(arena, ap_test, forest->cfg->node_count),
        .exits = AP_NEW(arena, ap_counted_exit, forest->count),
        .counters = AP_NEW(arena, uint32_t, forest->count),
    };
}

static const ap_linear *keep(walker *w, const ap_linear *value)
{
    return ap_duplicate(w->values->arena, value, 1, sizeof *value);
}

static const ap_linear *just(walker *w, uint32_t unknown)
{
    return keep(w, &(ap_linear){.count = 1, .terms = {{unknown, 1}}});
}

static const ap_linear *derived(walker *w, ap_unknown_kind kind, const ap_linear *a,
                                const ap_linear *b)
{
    uint32_t unknown = ap_add_unknown(w->values, kind, w->cycle);
    ap_add_sources(w->values, unknown, a);
    ap_add_sources(w->values, unknown, b);
    w->values->unknowns.items[unknown].input = a;
    return just(w, unknown);
}

static ap_unknown *unknown_in(walker *w, const ap_linear *just_one)
{
    return &w->values->unknowns.items[just_one->terms[0].unknown];
}

static const ap_linear *value_of(walker *w, const state *s, unsigned variable)
{
    if (s->of[variable])
        return s->of[variable];
    if (!w->on_entry.of[variable])
        w->on_entry.of[variable] = just(w, ap_add_unknown(w->values, AP_OPAQUE, w->function));
    return w->on_entry.of[variable];
}

static const ap_linear *combined(walker *w, const ap_linear *a, const ap_linear *b, int64_t factor)
{
    ap_linear sum = *a;
    return ap_linear_add(&sum, b, factor) ? keep(w, &sum) : derived(w, AP_OPAQUE, a, b);
}

static const ap_linear *evaluate(walker *w, const state *s, const ap_sum *sum)
{
    if (sum->base && !sum->index && !sum->offset && !sum->symbol)
        return value_of(w, s, sum->base);
    ap_linear value = sum->base ? *value_of(w, s, sum->base) : (ap_linear){0};
    value.constant = ap_wrapping_multiply_add(value.constant, sum->offset, 1);
    if (sum->symbol) {
        uint32_t *symbol = ap_map_slot(&w->symbols, sum->symbol, strlen(sum->symbol));
        if (*symbol == AP_NONE)
            *symbol = ap_add_unknown(w->values, AP_OPAQUE, w->function);
        if (!ap_linear_add_term(&value, *symbol, 1))
            return derived(w, AP_OPAQUE, value_of(w, s, sum->base), NULL);
    }
    return sum->index ? combined(w, keep(w, &value), value_of(w, s, sum->index), sum->scale)
                      : keep(w, &value);
}

/* The variable that the instruction's access stands for, or 0. */
static unsigned slot_of(walker *w, const ap_insn *insn)
{
    uint32_t slot = insn->access_count ? ap_slot_of(&w->frame, insn) : AP_NONE;
    return slot == AP_NONE ? 0 : FIRST_SLOT + slot;
}

static uint32_t *slot_for_address(ap_map *map, const ap_linear *address)
{
    return ap_map_slot(map, &address->constant,
                       sizeof address->constant + address->count * sizeof(ap_term));
}

/* A pointer that is loaded twice from one place is the same pointer. */
static const ap_linear *load(walker *w, const ap_insn *insn, const ap_linear *address)
{
    uint32_t *known = slot_for_address(&w->loaded, address);
    if (*known != AP_NONE &&
        ap_is_within(w->values->forest, w->cycle, w->values->unknowns.items[*known].cycle))
        return just(w, *known);
    const ap_linear *value = derived(w, AP_LOADED, address, NULL);
    *known = (uint32_t)value->terms[0].unknown;
    if (insn->accesses->bytes == 1)
        unknown_in(w, value)->span = 1 << 8;
    return value;
}

/* An index of 16 bits is mostly far below its type's limit, which is thus no table's size. */
static bool is_half_of_loaded_word(walker *w, const ap_linear *word, double span)
{
    return word->count == 1 && word->terms->factor == 1 && unknown_in(w, word)->kind == AP_LOADED &&
           span >= UINT16_MAX && span <= UINT16_MAX + 1;
}

static const ap_linear *operate(walker *w, ap_operation_kind kind, const ap_linear *left,
                                const ap_linear *right)
{
    if (kind == AP_COPIES || (kind == AP_ANDS && left == right))
        return right;
    if (kind == AP_ADDS || kind == AP_SUBTRACTS)
        return combined(w, left, right, kind == AP_ADDS ? 1 : -1);
    if (kind == AP_MULTIPLIES && left->count && right->count)
        return derived(w, AP_MULTIPLIED, left, right);
    if (kind == AP_MULTIPLIES)
        return combined(w, &(ap_linear){0}, left->count ? left : right,
                        left->count ? right->constant : left->constant);
    if (right->count || (kind != AP_ANDS && kind != AP_SHIFTS_RIGHT))
        return derived(w, AP_OPAQUE, left, right);
    const ap_linear *result = derived(w, kind == AP_ANDS ? AP_ANDED : AP_SHIFTED, left, NULL);
    ap_unknown *made = unknown_in(w, result);
    made->operand = kind == AP_ANDS ? right->constant : right->constant & 63;
    if (kind == AP_ANDS && made->operand >= 0)
        made->span = (double)made->operand;
    else if (kind == AP_SHIFTS_RIGHT && made->operand >= 16)
        made->span = ldexp(1, (made->operand < 32 ? 32 : 64) - (int)made->operand);
    if (is_half_of_loaded_word(w, left, made->span))
        made->span = INFINITY;
    return result;
}

static const ap_linear *opaque_result(walker *w, const state *s, const ap_insn *insn,
                                      const ap_linear *loaded)
{
    uint32_t result = ap_add_unknown(w->values, AP_OPAQUE, w->cycle);
    ap_add_sources(w->values, result, loaded);
    for (unsigned i = 0; i < insn->read_count; i++)
        if (insn->reads[i].role != AP_READ_MERGE)
            ap_add_sources(w->values, result, s->of[insn->reads[i].reg]);
    if (insn->flags_read)
        ap_add_sources(w->values, result, s->of[FLAGS]);
    return just(w, result);
}

static bool works_on_integers(const walker *w, const ap_insn *insn)
{
    return insn->form && !insn->vector_bytes && !insn->arithmetic &&
           (insn->write_count ? w->isa->register_class(insn->writes[0].reg) == AP_INTEGER
                              : insn->flags_written || insn->access_count);
}

static const ap_linear *result_of(walker *w, state *s, const ap_insn *insn, const ap_linear *loaded)
{
    if (insn->traits & AP_IS_MOVE && insn->access_count <= 1 && loaded)
        return loaded;
    /* Compilers also park integers in vector registers. */
    if (insn->traits & AP_IS_MOVE && !insn->access_count && insn->read_count == 1)
        return value_of(w, s, insn->reads->reg);
    for (unsigned i = 0; insn->traits & AP_IS_MOVE && i < insn->read_count; i++)
        if (insn->reads[i].role == AP_READ_STORED)
            return value_of(w, s, insn->reads[i].reg);
    ap_operation operation =
        works_on_integers(w, insn) ? w->isa->operation(w->scratch, insn) : (ap_operation){0};
    if (!operation.kind)
        return opaque_result(w, s, insn, loaded);
    const ap_linear *left = operation.left_is_loaded ? loaded : evaluate(w, s, &operation.left);
    const ap_linear *right = operation.right_is_loaded ? loaded : evaluate(w, s, &operation.right);
    if (!right || (!left && operation.kind != AP_COPIES))
        return opaque_result(w, s, insn, loaded);
    if (operation.kind == AP_SUBTRACTS)
        s->of[COMPARED] = left;
    return operate(w, operation.kind, left, right);
}

static void note_arguments(walker *w, const state *s, const ap_insn *insn)
{
    ap_linear *arguments = AP_NEW_UNSET(w->values->arena, ap_linear, AP_ARGUMENT_COUNT);
    for (unsigned i = 0; i < AP_ARGUMENT_COUNT; i++)
        arguments[i] = *value_of(w, s, w->isa->convention.integer_arguments[i]);
    w->values->of_insn[insn->index] = arguments;
}

/* A compiler that knows the callee keeps values in registers that any other could change. */
static void call(walker *w, state *s, const ap_insn *insn)
{
    const ap_convention *convention = &w->isa->convention;
    note_arguments(w, s, insn);
    const ap_linear *result = derived(w, AP_LOADED, NULL, NULL);
    unknown_in(w, result)->steady_below = w->cycle;
    s->of[convention->integer_result] = s->of[convention->float_arguments[0]] = result;
    /* A default that the callee may overwrite, as scanf does, is no count. */
    for (uint32_t slot = 0; w->frame.escaped.count && slot < w->frame.slots.count; slot++) {
        const ap_linear **held = &s->of[FIRST_SLOT + slot];
        if (*held && !(*held)->count && ap_has_escaped(&w->frame, slot))
            *held = derived(w, AP_OPAQUE, NULL, NULL);
    }
}

static void branch(walker *w, state *s, const ap_insn *insn, ap_test *test)
{
    ap_operation operation =
        insn->control == AP_BRANCH ? w->isa->operation(w->scratch, insn) : (ap_operation){0};
    *test = (ap_test){.taken_if = operation.taken_if, .is_unsigned = operation.is_unsigned};
    if (operation.kind == AP_SUBTRACTS) {
        test->left = evaluate(w, s, &operation.left);
        test->difference = combined(w, test->left, evaluate(w, s, &operation.right), -1);
    } else if (insn->flags_read) {
        test->left = s->of[COMPARED];
        test->difference = value_of(w, s, FLAGS);
    } else {
        test->difference = opaque_result(w, s, insn, NULL);
    }
    s->of[CONTROL] = test->difference;
}

static void execute(walker *w, state *s, const ap_insn *insn)
{
    enum { ASSIGNMENT_LIMIT = 3 };
    const ap_linear *assigned[ASSIGNMENT_LIMIT], *loaded = NULL, *address = NULL;
    unsigned count = AP_MIN(insn->assignment_count, (unsigned)ASSIGNMENT_LIMIT);
    unsigned slot = slot_of(w, insn), flags = insn->access_count ? insn->accesses->flags : 0;
    for (unsigned i = 0; i < count; i++)
        assigned[i] = evaluate(w, s, &insn->assignments[i].value);
    if (count)
        ap_note_escapes(&w->frame, insn);
    if (insn->access_count && !slot)
        address = w->values->of_insn[insn->index] = evaluate(w, s, &insn->accesses->address);
    if (flags & AP_LOADS)
        loaded = slot ? value_of(w, s, slot) : load(w, insn, address);
    uint32_t replaced = AP_NONE;
    if (flags & AP_STORES && address) {
        replaced = *slot_for_address(&w->loaded, address);
        *slot_for_address(&w->loaded, address) = AP_NONE;
        *slot_for_address(&w->stored, address) = w->cycle;
    }
    if (insn->flags_written)
        s->of[COMPARED] = NULL;
    const ap_linear *result =
        count && !insn->access_count ? assigned[0] : result_of(w, s, insn, loaded);
    for (unsigned i = 0; i < insn->write_count; i++)
        s->of[insn->writes[i].reg] = i && !count ? derived(w, AP_OPAQUE, result, NULL) : result;
    for (unsigned i = 0; i < count; i++)
        s->of[insn->assignments[i].reg] = assigned[i];
    if (insn->flags_written)
        s->of[FLAGS] = result;
    if (slot && flags & AP_STORES)
        s->of[slot] = result;
    if (replaced != AP_NONE && s->of[FORK]) {
        ap_unknown *old = &w->values->unknowns.items[replaced];
        old->chosen_by[0] = s->of[FORK];
        old->choices[0] = result;
        old->choices[1] = just(w, replaced);
    }
}

static state **state_after(walker *w, uint32_t node)
{
    return &w->after[ap_place_in_function(w->cfg, node)];
}

/* Most values that meet are never read again, and need no unknown. */
static bool is_live(const walker *w, uint32_t node, unsigned variable)
{
    return variable > FLAGS ||
           ap_has_register(&w->live[ap_place_in_function(w->cfg, node)], variable % FLAGS);
}

static void walk_node(walker *w, state *s, uint32_t node)
{
    const ap_insn *insn = &w->cfg->listing->insns[w->cfg->nodes[node].first];
    for (const ap_insn *end = insn + w->cfg->nodes[node].count; insn < end; insn++) {
        if (insn->control == AP_CALL)
            call(w, s, insn);
        else if (insn->control == AP_BRANCH || insn->control == AP_INDIRECT_JUMP)
            branch(w, s, insn, &w->values->tests[node]);
        else if (insn->control == AP_FALLS_THROUGH)
            execute(w, s, insn);
        else if (insn->control == AP_JUMP && !w->cfg->nodes[node].successors.count)
            note_arguments(w, s, insn);
    }
    if (ap_successors_within(w->values->forest, w->cycle, node) > 1)
        s->of[FORK] = s->of[CONTROL];
    *state_after(w, node) = s;
}

static bool are_equal(const ap_linear *a, const ap_linear *b)
{
    return a->constant == b->constant && ap_have_same_terms(a, b);
}

/* The terms that both have, so that a pointer that one way advances is still that pointer. */
static const ap_linear *either(walker *w, const ap_linear *a, const ap_linear *b, const state *into,
                               const state *from)
{
    if (a == b || are_equal(a, b))
        return a;
    ap_linear common = {0}, rest_of_a = *a, rest_of_b = *b;
    for (uint32_t i = 0; i < a->count; i++)
        if (ap_linear_factor(b, a->terms[i].unknown) == a->terms[i].factor)
            common.terms[common.count++] = a->terms[i];
    ap_linear_add(&rest_of_a, &common, -1);
    ap_linear_add(&rest_of_b, &common, -1);
    const ap_linear *choice = derived(w, AP_OPAQUE, keep(w, &rest_of_a), &rest_of_b);
    uint32_t unknown = (uint32_t)choice->terms[0].unknown;
    ap_add_sources(w->values, unknown, into->of[CONTROL]);
    if (into->of[FORK] != into->of[CONTROL])
        ap_add_sources(w->values, unknown, into->of[FORK]);
    if (from->of[CONTROL] != into->of[CONTROL])
        ap_add_sources(w->values, unknown, from->of[CONTROL]);
    if (from->of[FORK] != from->of[CONTROL] && from->of[FORK] != into->of[FORK])
        ap_add_sources(w->values, unknown, from->of[FORK]);
    ap_unknown *made = unknown_in(w, choice);
    made->choices[0] = a;
    made->choices[1] = b;
    made->chosen_by[0] = into->of[FORK];
    made->chosen_by[1] = from->of[FORK];
    if (!rest_of_a.count && !rest_of_b.count)
        made->span = fabs((double)a->constant - (double)b->constant);
    return common.count ? combined(w, choice, keep(w, &common), 1) : choice;
}

/* Joins the ways into a node from within a cycle, or those from outside it. */
static state *join(walker *w, uint32_t node, uint32_t cycle, bool from_within)
{
    const ap_integers *predecessors = &w->cfg->nodes[node].predecessors;
    state *joined = NULL;
    for (size_t i = 0; i < predecessors->count; i++) {
        uint32_t before = predecessors->items[i];
        if (w->cfg->nodes[before].root != w->cfg->nodes[node].root ||
            ap_holds_node(w->values->forest, cycle, before) != from_within)
            continue;
        const state *from = *state_after(w, before);
        if (!joined && from)
            joined = ap_duplicate(w->scratch, from, 1, sizeof *from);
        else if (from)
            for (unsigned v = 1; v < FIRST_SLOT + w->frame.slots.count; v++)
                if (joined->of[v] != from->of[v] && (v < COMPARED || v >= FIRST_SLOT) &&
                    is_live(w, node, v))
                    joined->of[v] =
                        either(w, value_of(w, joined, v), value_of(w, from, v), joined, from);
    }
    return joined ? joined : AP_NEW(w->scratch, state, 1);
}

static void mark_written(walker *w, const ap_insn *insn, bool *is_written)
{
    if (insn->control == AP_CALL) {
        is_written[w->isa->convention.integer_result] = true;
        is_written[w->isa->convention.float_arguments[0]] = true;
        return;
    }
    for (unsigned i = 0; i < insn->write_count; i++)
        is_written[insn->writes[i].reg] |= insn->writes[i].source != AP_WRITE_STACK;
    if (insn->access_count && insn->accesses->flags & AP_STORES)
        is_written[slot_of(w, insn)] = true;
}

static void find_written(walker *w, uint32_t cycle, bool *is_written)
{
    const ap_forest *forest = w->values->forest;
    for (uint32_t c = cycle; c < forest->cycles[cycle].end; c++)
        for (size_t m = 0; m < forest->cycles[c].members.count; m++) {
            const ap_cfg_node *node = &w->cfg->nodes[forest->cycles[c].members.items[m]];
            for (uint32_t i = node->first; i < node->first + node->count; i++)
                mark_written(w, &w->cfg->listing->insns[i], is_written);
        }
    is_written[0] = is_written[w->isa->stack_pointer] = false;
}

static void walk_cycle(walker *w, uint32_t cycle, state *top);

static void walk_members(walker *w, uint32_t cycle, state *top)
{
    const ap_forest *forest = w->values->forest;
    const ap_integers *members = &forest->cycles[cycle].members;
    for (size_t m = 0; m < members->count; m++) {
        uint32_t node = members->items[m], own = forest->cycle_of[node];
        w->cycle = cycle;
        if (own != cycle)
            walk_cycle(w, own, m ? join(w, node, own, false) : top);
        else
            walk_node(w, m ? join(w, node, w->function, true) : top, node);
    }
    w->cycle = cycle;
}

/* Later rounds solve the variables that only copy one that was solved before. */
static void walk_cycle(walker *w, uint32_t cycle, state *top)
{
    enum { ROUNDS = 3 };
    bool is_open[VARIABLE_LIMIT] = {0};
    uint32_t carried[VARIABLE_LIMIT], header = w->values->forest->cycles[cycle].header;
    unsigned variables[VARIABLE_LIMIT], count = 0;
    const state *before = ap_duplicate(w->scratch, top, 1, sizeof *top);
    find_written(w, cycle, is_open);
    w->values->counters[cycle] = ap_add_unknown(w->values, AP_COUNTER, cycle);
    for (unsigned v = 0; v < FIRST_SLOT + w->frame.slots.count; v++)
        if (is_open[v] && is_live(w, header, v)) {
            top->of[v] = just(w, carried[v] = ap_add_unknown(w->values, AP_CARRIED, cycle));
            variables[count++] = v;
        }
    walk_members(w, cycle, top);
    const state *latch = join(w, header, cycle, true);
    for (int round = 1; round <= ROUNDS; round++)
        for (unsigned i = 0, v; i < count; i++)
            if (is_open[v = variables[i]])
                is_open[v] = !ap_solve_carried(w->values, carried[v], value_of(w, before, v),
                                               value_of(w, latch, v), round == ROUNDS);
    ap_find_counted_exit(w->values, cycle);
}

/* A shrink-wrapped function sets up its frame after its first tests. */
static bool sets_frame_pointer(const walker *w)
{
    const ap_forest *forest = w->values->forest;
    const ap_integers *members = &forest->cycles[w->function].members;
    for (size_t m = 0; m < members->count; m++) {
        const ap_cfg_node *node = &w->cfg->nodes[members->items[m]];
        const ap_insn *insn = &w->cfg->listing->insns[node->first];
        if (forest->cycle_of[members->items[m]] != w->function)
            continue;
        for (const ap_insn *end = insn + node->count; insn < end; insn++)
            if (insn->assignment_count &&
                insn->assignments->reg == w->isa->convention.frame_pointer &&
                insn->assignments->value.base == w->isa->stack_pointer)
                return true;
    }
    return false;
}

/* A register that a loop changes is only a pointer into a local array. */
static bool has_frame_pointer(walker *w)
{
    if (!sets_frame_pointer(w))
        return false;
    bool is_written[VARIABLE_LIMIT] = {0};
    AP_EACH_CHILD (cycle, w->values->forest, w->function)
        find_written(w, cycle, is_written);
    return !is_written[w->isa->convention.frame_pointer];
}

/* What is loaded from a place that a loop also stores to is data, even if the place is fixed. */
static void mark_overwritten_loads(walker *w, size_t first_unknown)
{
    const ap_forest *forest = w->values->forest;
    for (size_t u = first_unknown; u < w->values->unknowns.count; u++) {
        ap_unknown *unknown = &w->values->unknowns.items[u];
        if (unknown->kind != AP_LOADED)
            continue;
        uint32_t storing =
            unknown->input ? *slot_for_address(&w->stored, unknown->input) : unknown->cycle;
        if (storing != AP_NONE)
            unknown->variation.varies =
                (2U << forest->cycles[ap_common_cycle(forest, storing, unknown->cycle)].depth) - 2;
    }
}

void ap_follow_values(ap_scev *values, ap_arena *scratch, uint32_t function)
{
    const ap_cfg *cfg = values->forest->cfg;
    const ap_cfg_node *entry = &cfg->nodes[values->forest->cycles[function].header];
    ap_arena_mark mark = ap_arena_here(scratch);
    const ap_map empty = {.arena = scratch};
    size_t first_unknown = values->unknowns.count;
    walker w = {
        .values = values,
        .scratch = scratch,
        .cfg = cfg,
        .isa = cfg->listing->isa,
        .function = function,
        .after = AP_NEW(scratch, state *, entry->last_descendant - entry->entered + 1),
        .live = ap_find_live_registers(scratch, values->forest, function),
        .frame = {cfg->listing->isa, .numbers = empty},
        .symbols = empty,
        .loaded = empty,
        .stored = empty,
    };
    w.frame.has_frame_pointer = has_frame_pointer(&w);
    for (unsigned i = 0; i < AP_ARGUMENT_COUNT; i++)
        if (values->on_entry.known >> i & 1)
            w.on_entry.of[w.isa->convention.integer_arguments[i]] =
                keep(&w, &(ap_linear){.constant = values->on_entry.values[i]});
    walk_members(&w, function, AP_NEW(scratch, state, 1));
    mark_overwritten_loads(&w, first_unknown);
    ap_spread_variation(values, first_unknown);
    ap_arena_rewind(scratch, mark);
}
