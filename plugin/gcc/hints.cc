#include "gcc/hints.h"

#include "gcc/aliasing.h"
#include "gcc/back_end.h"
#include "gcc/capture.h"
#include "gcc/causes.h"
#include "gcc/emitted.h"
#include "gcc/names.h"
#include "gcc/variables.h"

namespace
{

bool is_assembly(const rtx_insn *insn)
{
    return is_basic_asm(insn) || asm_noperands(PATTERN(insn)) >= 0;
}

/* Basic asm statements are written without a callback, so their text is in the next insn's. */
emitted_insn assembly_before(const emitted_insn &next, size_t start)
{
    rtx_insn *before = prev_nonnote_nondebug_insn(next.insn);
    while (before && !INSN_P(before))
        before = prev_nonnote_nondebug_insn(before);
    if (!before || GET_CODE(PATTERN(before)) != ASM_INPUT)
        return {};
    const void *end =
        memmem(emitted.text + start, next.end - start, ASM_APP_OFF, strlen(ASM_APP_OFF));
    return {before, end ? static_cast<size_t>(static_cast<const char *>(end) - emitted.text) : 0};
}

const char *label_name(ap_arena *arena, rtx label)
{
    char name[64];
    ASM_GENERATE_INTERNAL_LABEL(name, "L", CODE_LABEL_NUMBER(label));
    return ap_copy_text(arena, targetm.strip_name_encoding(name));
}

const char *const *labels_with_addresses(ap_arena *arena)
{
    unsigned count = vec_safe_length(forced_labels);
    const char **names = AP_NEW(arena, const char *, count + 1);
    for (unsigned i = 0; i < count; i++)
        names[i] = label_name(arena, (*forced_labels)[i]);
    return names;
}

const char *const *targets_of(ap_arena *arena, rtx_insn *jump)
{
    rtx_jump_table_data *table;
    if (!tablejump_p(jump, nullptr, &table))
        return computed_jump_p(jump) ? labels_with_addresses(arena) : nullptr;
    rtvec labels = table->get_labels();
    const char **names = AP_NEW(arena, const char *, GET_NUM_ELEM(labels) + 1);
    for (int i = 0; i < GET_NUM_ELEM(labels); i++)
        names[i] = label_name(arena, XEXP(RTVEC_ELT(labels, i), 0));
    return names;
}

float probability_of(const rtx_insn *jump)
{
    rtx note = find_reg_note(jump, REG_BR_PROB, nullptr);
    if (!note)
        return -1;
    profile_probability taken = profile_probability::from_reg_br_prob_note(XINT(note, 0));
    return taken.initialized_p()
               ? static_cast<float>(taken.to_reg_br_prob_base()) / REG_BR_PROB_BASE
               : -1;
}

/* `is_last`: of its insn's instructions. A far branch jumps round a jump, on the opposite
 * condition. */
void mark_branch(ap_arena *arena, const ap_insn *insn, bool is_last, ap_origin *origin)
{
    rtx_insn *source = insn_of(origin);
    if (insn->control == AP_BRANCH && is_last && any_condjump_p(source))
        origin->taken = probability_of(source);
    if (insn->control == AP_INDIRECT_JUMP)
        origin->jump_targets = targets_of(arena, source);
    if (insn->control == AP_CALL)
        origin->never_returns = find_reg_note(source, REG_NORETURN, nullptr);
}

void mark_branches(ap_arena *arena, ap_listing *listing)
{
    ap_origin *origins = AP_NEW_UNSET(arena, ap_origin, listing->insn_count), unknown = {};
    unknown.taken = -1;
    for (size_t i = 0; i < listing->insn_count; i++) {
        origins[i] = unknown;
        listing->insns[i].origin = &origins[i];
    }
    size_t next = 0, start = 0;
    for (const emitted_insn &source : emitted.insns) {
        emitted_insn assembly =
            function_has_basic_asm() ? assembly_before(source, start) : emitted_insn{};
        for (; next < listing->insn_count && listing->insns[next].offset < source.end; next++) {
            const ap_insn *insn = &listing->insns[next];
            origins[next].handle = insn->offset < assembly.end ? assembly.insn : source.insn;
            bool is_last = next + 1 == listing->insn_count || insn[1].offset >= source.end;
            if (insn->control != AP_FALLS_THROUGH)
                mark_branch(arena, insn, is_last, &origins[next]);
        }
        start = source.end;
    }
    mark_ways_into_loops(listing);
}

void describe_place(const loop_place &place, ap_loop_hints *source)
{
    source->location = place.location;
    source->spelling = place.spelling;
    source->marks = place.marks;
    source->position = position_of(place.location);
    source->written_in = place.written_in;
    source->in_library = place.in_library;
    source->in_system_header = place.in_system_header;
    source->inlining.items = place.inlining;
    source->inlining.count = place.inlining_count;
}

bool target_has_vectors()
{
    return VECTOR_MODE_P(targetm.vectorize.preferred_simd_mode(DFmode));
}

/* The model scales the iterations of a scalable loop from those for 128 bits. */
void describe_copy(const settled_loop &copy, ap_loop_hints *source)
{
    const loop_family *family = copy.family;
    source->source_iterations = copy.iterations;
    if (copy.scalable)
        source->source_iterations = copy.iterations * 128 / shortest_scalable_vector();
    source->scalable = copy.scalable;
    source->is_housekeeping = copy.is_bypass || (family && family->is_housekeeping);
    source->role = copy.is_bypass            ? AP_FALLBACK
                   : source->is_housekeeping ? AP_REMAINDER
                                             : copy.role;
    source->vectorised = copy.vectorised;
    source->outer_vectorised = copy.outer_vectorised;
    source->causes = source->role == AP_MAIN_BODY ? causes_of(family) : nullptr;
    source->trip_count = copy.trip_count;
    source->trip_limit = copy.trip_limit;
    source->passed_trips = family ? family->passed_trips : 0;
    source->can_vectorise = copy.single_exit && !optimize_size && target_has_vectors() && family &&
                            family->takes_simd_pragma;
}

void describe_weight(const ap_listing *listing, const ap_loop *loop, ap_loop_hints *source)
{
    insn_count header = {};
    for_each_insn(listing, loop, [&](const ap_insn *, rtx_insn *insn) {
        if (!header.known)
            header = count_of_insn(insn);
    });
    const cgraph_node *node = cgraph_node::get(current_function_decl);
    source->has_profile = function_has_profile();
    source->profile_count = header.count;
    source->cold = header.cold || (node && node->frequency == NODE_FREQUENCY_UNLIKELY_EXECUTED);
}

void describe_loop(const ap_listing *listing, const ap_loop *loop, ap_loop_hints *source)
{
    settled_loop copy = identify_loop(listing, loop);
    describe_place(copy.family ? copy.family->place
                               : place_of_loop(location_by_insns(listing, loop), nullptr),
                   source);
    describe_copy(copy, source);
    describe_weight(listing, loop, source);
    source->language = source_language(current_function_decl);
    source->optimised_for_size = optimize_size;
    source->unrepresentative =
        !optimize || optimize_debug || flag_sanitize || flag_sanitize_coverage || profile_arc_flag;
}

const_rtx memory_operand_of(const rtx_insn *insn)
{
    if (!insn || CALL_P(insn))
        return nullptr;
    subrtx_iterator::array_type stack;
    FOR_EACH_SUBRTX(part, stack, PATTERN(insn), NONCONST)
    {
        if (*part && MEM_P(*part))
            return *part;
    }
    return nullptr;
}

void describe_access(const ap_insn *insn, rtx_insn *source, ap_origin *origin)
{
    const_rtx memory = insn->access_count ? memory_operand_of(source) : nullptr;
    if (memory)
        origin->alias = alias_facts_of(memory);
    if (!memory || is_assembly(source))
        return;
    tree expression = MEM_EXPR(memory);
    origin->is_volatile = MEM_VOLATILE_P(memory);
    origin->is_spill =
        expression ? expression == get_spill_slot_decl(false) : insn->accesses[0].flags & AP_STACK;
    if (origin->is_spill || MEM_READONLY_P(memory))
        return;
    if (expression && DECL_P(expression))
        origin->memory = name_of_memory(expression, false);
    if (!origin->memory)
        origin->memory =
            memory_accessed_at(INSN_LOCATION(source), insn->accesses[0].flags & AP_STORES);
    if (!origin->memory && expression)
        origin->memory = name_of_memory(expression, false);
}

/* An insn without a location gets that of the one before, which may be another variable's. */
bool could_compute(const ap_insn *insn, const carried_variable *variable)
{
    if (!variable || !insn->write_count)
        return false;
    bool writes_vector = session.isa->register_class(insn->writes[0].reg) == AP_VECTOR;
    bool counts = insn->assignment_count && !insn->assignments[0].value.index &&
                  insn->assignments[0].value.base == insn->assignments[0].reg;
    return variable->is_float ? writes_vector : variable->is_counter || !counts;
}

bool updates_its_input(const ap_insn *insn)
{
    for (unsigned i = 0; i < insn->read_count && insn->write_count; i++)
        if (insn->reads[i].reg == insn->writes[0].reg && insn->reads[i].role != AP_READ_MERGE)
            return true;
    return false;
}

bool does_reduction(const ap_insn *insn, ap_reduction reduction)
{
    switch (insn->arithmetic) {
    case AP_FP_ADD:
    case AP_FP_MULTIPLY_ADD: return reduction == AP_SUM;
    case AP_FP_MULTIPLY: return reduction == AP_PRODUCT;
    case AP_FP_MIN_MAX: return reduction >= AP_MINIMUM;
    default: return false;
    }
}

void name_result(const ap_insn *insn, const carried_variable *variable)
{
    ap_origin *origin = const_cast<ap_origin *>(insn->origin);
    origin->variable = variable->name;
    origin->reduction = variable->reduction;
}

void place_insn(const ap_insn *insn, location_t location)
{
    if (!is_known(location))
        return;
    ap_origin *origin = const_cast<ap_origin *>(insn->origin);
    ap_position position = position_of(location);
    origin->location = location;
    origin->file = position.file;
    origin->line = position.line;
    origin->column = position.column;
}

void describe_insns(const ap_listing *listing, const ap_loop *loop)
{
    const loop_family *family = identify_loop(listing, loop).family;
    const carried_variable *unplaced = family ? family->only_float : nullptr;
    for_each_insn(listing, loop, [&](const ap_insn *insn, rtx_insn *source) {
        place_insn(insn, in_users_file(location_of_insn(source)));
        describe_access(insn, source, const_cast<ap_origin *>(insn->origin));
        const carried_variable *variable = variable_computed_at(location_of_insn(source));
        if (!could_compute(insn, variable))
            return;
        name_result(insn, variable);
        if (variable == unplaced && does_reduction(insn, variable->reduction))
            unplaced = nullptr;
    });
    /* Reassociation and if-conversion lose locations, but one variable needs none. */
    for_each_insn(listing, loop, [&](const ap_insn *insn, rtx_insn *) {
        if (!unplaced || !could_compute(insn, unplaced))
            return;
        bool reduces = does_reduction(insn, unplaced->reduction);
        if (reduces || updates_its_input(insn))
            name_result(insn, unplaced);
        if (reduces)
            place_insn(insn, unplaced->location);
    });
}

} // namespace

void offer_hints(ap_function *function)
{
    function->mark_branches = mark_branches;
    function->describe_loop = describe_loop;
    function->describe_insns = describe_insns;
    forget_alias_numbers();
}
