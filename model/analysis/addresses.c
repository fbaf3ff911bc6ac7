#include "analysis/addresses.h"

#include "analysis/values.h"

#include <string.h>

typedef struct tracker {
    ap_values values;
    ap_graph *graph;
    ap_map stored; /* the fixed addresses that the loop writes */
    ap_map loaded; /* fixed address → the number of the value that is there */
    bool knows_stores;
    ap_map bases, arrays;
} tracker;

static const ap_linear *keep_unknown(tracker *t, uint64_t unknown)
{
    ap_linear value = ap_just(unknown);
    return ap_keep_value(&t->values, &value);
}

static uint64_t marks_of(const ap_linear *value)
{
    uint64_t marks = 0;
    for (uint32_t i = 0; i < value->count; i++)
        marks |= value->terms[i].unknown;
    return marks & (AP_VARYING | AP_TIMES_PASS);
}

/* A wide store may hold several pointers or indices. */
static void note_store(tracker *t, ap_linear address, unsigned bytes)
{
    enum { NARROWEST_INDEX = 4, WIDEST_STORE = 64 };
    if (marks_of(&address))
        return;
    for (unsigned at = 0; at < AP_MIN(bytes, (unsigned)WIDEST_STORE); at += NARROWEST_INDEX) {
        *ap_map_slot(&t->stored, &address.constant, ap_key_size(&address)) = 1;
        *ap_map_slot(&t->loaded, &address.constant, ap_key_size(&address)) = AP_NONE;
        address.constant = ap_wrapping_multiply_add(address.constant, NARROWEST_INDEX, 1);
    }
}

/* A pointer that is reloaded from one place, a stack slot say, is the same pointer. */
static uint64_t loaded_unknown(tracker *t, const ap_insn *insn, const ap_linear *address)
{
    if (!t->knows_stores || marks_of(address) || !(insn->traits & AP_IS_MOVE))
        return AP_VARYING | t->values.next_number++;
    bool changes = ap_map_get(&t->stored, &address->constant, ap_key_size(address)) != AP_NONE;
    return (changes ? AP_VARYING : 0) |
           ap_numbered(&t->values,
                       ap_map_slot(&t->loaded, &address->constant, ap_key_size(address)));
}

/* What vector registers hold is not followed. */
static bool has_steady_inputs(tracker *t, const ap_insn *insn)
{
    if (!insn->form || insn->access_count || insn->flags_read || !insn->read_count ||
        insn->control == AP_CALL)
        return false;
    for (const ap_read *read = insn->reads; read < insn->reads + insn->read_count; read++)
        if (t->graph->isa->register_class(read->reg) != AP_INTEGER ||
            (t->values.registers[read->reg] && marks_of(t->values.registers[read->reg])))
            return false;
    return true;
}

/* `opaque` stands for the first result that is no sum. */
static void execute(tracker *t, const ap_insn *insn, uint64_t opaque)
{
    enum { ASSIGNMENT_LIMIT = 4 };
    const ap_linear *assigned[ASSIGNMENT_LIMIT];
    unsigned count = insn->form ? AP_MIN(insn->assignment_count, (unsigned)ASSIGNMENT_LIMIT) : 0;
    for (unsigned i = 0; i < count; i++) {
        ap_linear value = ap_sum_value(&t->values, &insn->assignments[i].value);
        assigned[i] = ap_keep_value(&t->values, &value);
    }
    for (unsigned i = count == 1 && insn->write_count == 1; i < insn->write_count; i++) {
        t->values.registers[insn->writes[i].reg] = keep_unknown(t, opaque);
        opaque = (opaque & AP_VARYING) | t->values.next_number++;
    }
    for (unsigned i = 0; i < count; i++)
        t->values.registers[insn->assignments[i].reg] = assigned[i];
}

static uint32_t dense_id(ap_map *ids, const void *key, size_t size)
{
    uint32_t *id = ap_map_slot(ids, key, size);
    if (*id == AP_NONE)
        *id = (uint32_t)ids->count - 1;
    return *id;
}

/* Gives the value so many passes later. */
static bool shift_passes(ap_linear *value, int64_t passes)
{
    const ap_linear before = *value;
    for (uint32_t i = 0; i < before.count; i++) {
        const ap_term *term = &before.terms[i];
        int64_t moved = ap_wrapping_multiply_add(0, term->factor, passes);
        if (term->unknown == AP_PASS)
            value->constant = ap_wrapping_multiply_add(value->constant, moved, 1);
        else if (term->unknown & AP_TIMES_PASS &&
                 !ap_linear_add_term(value, term->unknown ^ AP_TIMES_PASS, moved))
            return false;
    }
    return true;
}

/* Rewrites p + (pass + lead) * step as p + pass * step, so a column's elements share a base. */
static int64_t take_lead(ap_linear *address)
{
    const ap_term *step = &address->terms[address->count - 1];
    int64_t ahead = ap_linear_factor(address, step->unknown ^ AP_TIMES_PASS);
    if (ahead < INT32_MIN || ahead > INT32_MAX)
        return 0;
    int64_t lead = ahead / step->factor;
    if (ahead % step->factor && (ahead < 0) != (step->factor < 0))
        lead--;
    ap_linear shifted = *address;
    if (!shift_passes(&shifted, -lead))
        return 0;
    *address = shifted;
    return lead;
}

static void describe(tracker *t, ap_reference *reference, ap_linear address)
{
    if (reference->access->flags & AP_SCATTERED) {
        uint32_t root = address.root;
        address = ap_just(AP_VARYING | t->values.next_number++);
        address.root = root;
    }
    bool varies = marks_of(&address) & AP_VARYING;
    bool runtime = !varies && address.count && address.terms[address.count - 1].unknown > AP_PASS;
    reference->lead = runtime ? take_lead(&address) : 0;
    reference->offset = address.constant;
    reference->stride = varies || runtime ? 0 : ap_linear_factor(&address, AP_PASS);
    reference->pattern = varies              ? AP_IRREGULAR
                         : runtime           ? AP_RUNTIME_STRIDE
                         : reference->stride ? AP_STRIDED
                                             : AP_FIXED;
    reference->base = dense_id(&t->bases, address.terms, address.count * sizeof(ap_term));
    reference->array = dense_id(&t->arrays, &address.root, sizeof address.root);
    reference->is_named = address.root & AP_SYMBOL || address.root == t->graph->isa->stack_pointer;
}

static bool writes_integer(const tracker *t, const ap_insn *insn)
{
    for (unsigned i = 0; i < insn->write_count; i++)
        if (t->graph->isa->register_class(insn->writes[i].reg) == AP_INTEGER)
            return true;
    return false;
}

/* Runs one pass over the steps that matter to addresses. */
static void run_pass(tracker *t, const bool *changes_integers, bool describing)
{
    t->loaded = (ap_map){.arena = t->values.arena};
    for (size_t s = 0; s < t->graph->step_count; s++) {
        const ap_step *step = &t->graph->steps[s];
        const ap_insn *insn = step->insn;
        uint64_t opaque = 0;
        for (unsigned i = 0; i < insn->access_count; i++) {
            const ap_access *access = &insn->accesses[i];
            if (!describing && !(access->flags & AP_STORES) && !changes_integers[s])
                continue;
            ap_linear address = ap_address_value(&t->values, insn, access);
            if (describing)
                describe(t, &t->graph->references[step->first_reference + i], address);
            if (access->flags & AP_STORES)
                note_store(t, address, AP_MAX(access->bytes, 1U));
            else if (changes_integers[s])
                opaque = loaded_unknown(t, insn, &address);
        }
        if (!changes_integers[s])
            continue;
        if (!opaque)
            opaque = (has_steady_inputs(t, insn) ? 0 : AP_VARYING) | t->values.next_number++;
        execute(t, insn, opaque);
    }
    t->knows_stores = true;
}

/* If a pass adds the same amount each time, gives the register's value at the top of any pass. */
static const ap_linear *induction(tracker *t, ap_register reg, const ap_linear *on_entry)
{
    ap_linear step = *ap_register_value(&t->values, reg);
    if (!ap_linear_add_term(&step, AP_VARYING | reg, -1) || marks_of(&step))
        return NULL;
    ap_linear value = *on_entry;
    bool fits = ap_linear_add_term(&value, AP_PASS, step.constant);
    for (uint32_t i = 0; fits && i < step.count; i++)
        fits =
            ap_linear_add_term(&value, AP_TIMES_PASS | step.terms[i].unknown, step.terms[i].factor);
    return fits ? ap_keep_value(&t->values, &value) : NULL;
}

/* A register that takes a regular value in each pass holds the last pass's at the top. */
static const ap_linear *left_by_last_pass(tracker *t, ap_register reg)
{
    ap_linear value = *ap_register_value(&t->values, reg);
    return !(marks_of(&value) & AP_VARYING) && shift_passes(&value, -1)
               ? ap_keep_value(&t->values, &value)
               : NULL;
}

/* Lists the integer registers that a pass reads before it writes them. */
static size_t find_carried(const tracker *t, const bool *changes_integers, ap_register *carried)
{
    enum { READ_FIRST = 1, WRITTEN = 2 };
    uint8_t seen[AP_REGISTER_LIMIT] = {0};
    size_t count = 0;
    for (size_t s = 0; s < t->graph->step_count; s++) {
        const ap_insn *insn = t->graph->steps[s].insn;
        for (unsigned i = 0; i < insn->read_count; i++)
            if (!seen[insn->reads[i].reg])
                seen[insn->reads[i].reg] = READ_FIRST;
        for (unsigned i = 0; changes_integers[s] && i < insn->write_count; i++) {
            if (seen[insn->writes[i].reg] == READ_FIRST)
                carried[count++] = insn->writes[i].reg;
            seen[insn->writes[i].reg] |= WRITTEN;
        }
    }
    return count;
}

/* Sets each carried register to its value at the top of a pass, as far as that is regular. */
static void solve_carried(tracker *t, const bool *changes_integers)
{
    ap_register carried[AP_REGISTER_LIMIT];
    const ap_linear *on_entry[AP_REGISTER_LIMIT], *at_top[AP_REGISTER_LIMIT];
    size_t count = find_carried(t, changes_integers, carried);
    for (size_t i = 0; i < count; i++) {
        on_entry[i] = ap_register_value(&t->values, carried[i]);
        ap_linear unknown = ap_just(AP_VARYING | carried[i]);
        unknown.root = on_entry[i]->root;
        t->values.registers[carried[i]] = ap_keep_value(&t->values, &unknown);
    }
    memcpy(at_top, t->values.registers, sizeof at_top);

    /* The second round sees reloaded strides, and copies of what the first has solved. */
    for (int round = 0; round < 2; round++) {
        run_pass(t, changes_integers, false);
        size_t unsolved = 0;
        for (size_t i = 0; i < count; i++) {
            const ap_linear *value = induction(t, carried[i], on_entry[i]);
            if (!value)
                value = left_by_last_pass(t, carried[i]);
            if (value) {
                at_top[carried[i]] = value;
            } else {
                on_entry[unsolved] = on_entry[i];
                carried[unsolved++] = carried[i];
            }
        }
        memcpy(t->values.registers, at_top, sizeof at_top);
        count = unsolved;
        if (!count)
            break;
    }
}

void ap_track_addresses(ap_arena *arena, ap_graph *graph, const ap_insn *const *lead_in,
                        size_t lead_in_count)
{
    if (!graph->reference_count)
        return;
    ap_arena_mark mark = ap_arena_here(arena);
    const ap_map empty = {.arena = arena};
    tracker t = {.values = {.arena = arena, .next_number = AP_REGISTER_LIMIT, .symbols = empty},
                 .graph = graph,
                 .stored = empty,
                 .bases = empty,
                 .arrays = empty};
    for (size_t i = 0; i < lead_in_count; i++)
        if (writes_integer(&t, lead_in[i]))
            execute(&t, lead_in[i], t.values.next_number++);

    bool *changes_integers = AP_NEW(arena, bool, graph->step_count);
    for (size_t s = 0; s < graph->step_count; s++) {
        changes_integers[s] = writes_integer(&t, graph->steps[s].insn);
        if (!graph->steps[s].insn->form)
            ap_note_unread_names(&t.values, graph->steps[s].insn);
    }
    solve_carried(&t, changes_integers);
    run_pass(&t, changes_integers, true);
    graph->base_count = t.bases.count;
    ap_arena_rewind(arena, mark);
}
