/*
 * Makes up the registers and memory that a loop needs. Each value is traced to its source, an
 * initial register or a load, and the way it is used decides what that source holds.
 */
#include "host/measure/emulate.h"

#include <string.h>

typedef enum role { ROLE_NUMBER, ROLE_ROW_OFFSET, ROLE_POINTER, ROLE_INDICES, ROLE_MASK } role;

/* Sources are numbered: 0 for none, the registers, the lead-in's instructions, the steps. */
typedef struct tracer {
    experiment *experiment;
    uint32_t origin[AP_REGISTER_LIMIT];
    bool changes[AP_REGISTER_LIMIT];
    role *roles;
    bool guesses; /* settles addresses in which either of two registers may be the pointer */
    unsigned areas, row_offsets;
} tracer;

/* Close to 1 but not trivial to divide by, so that values neither blow up nor take short cuts. */
#define NEAR_ONE_DOUBLE 0x3ff000003f800001
#define NEAR_ONE_SINGLES 0x3f8000013f800001
/* For loops without floating point, whose lanes may be indices. */
#define SMALL_INTEGERS 0x0000000100000001

static uint32_t step_source(const experiment *experiment, size_t step)
{
    return AP_REGISTER_LIMIT + experiment->loop->lead_in_count + step;
}

static uint32_t origin_of_sum(const tracer *tracer, const ap_sum *sum)
{
    uint32_t base = tracer->origin[sum->base];
    uint32_t index = sum->scale == 1 ? tracer->origin[sum->index] : 0;
    if (sum->symbol)
        return 0;
    return !base || (index && tracer->roles[index] == ROLE_POINTER) ? index : base;
}

static void note_vector_roles(tracer *tracer, const ap_insn *insn)
{
    for (size_t i = 0; i < insn->read_count; i++) {
        const ap_read *read = &insn->reads[i];
        if (tracer->experiment->loop->isa->register_class(read->reg) == AP_VECTOR)
            tracer->roles[tracer->origin[read->reg]] =
                read->role == AP_READ_ADDRESS ? ROLE_INDICES : ROLE_MASK;
    }
}

static void note_address(tracer *tracer, const ap_sum *address)
{
    uint32_t pointer = origin_of_sum(tracer, address);
    uint32_t base = tracer->origin[address->base], index = tracer->origin[address->index];
    bool either = base && index && address->scale == 1 && tracer->roles[pointer] != ROLE_POINTER;
    if (either && !tracer->guesses)
        return;
    if (either && pointer && tracer->changes[address->base] && !tracer->changes[address->index])
        pointer = index;
    tracer->roles[pointer] = ROLE_POINTER;
    bool fixed_index = index && !tracer->changes[address->index];
    if (fixed_index && tracer->guesses && tracer->roles[index] == ROLE_NUMBER)
        tracer->roles[index] = ROLE_ROW_OFFSET;
}

static uint32_t origin_of_write(const tracer *tracer, const ap_insn *insn, ap_register reg,
                                uint32_t source)
{
    const ap_assignment *assignment = assignment_to(insn, reg);
    if (assignment)
        return origin_of_sum(tracer, &assignment->value);
    ap_register input = first_input(tracer->experiment->loop->isa, insn, reg);
    return input ? tracer->origin[input] : source;
}

static void trace_writes(tracer *tracer, const ap_insn *insn, uint32_t source)
{
    uint32_t origins[UINT8_MAX];
    size_t count = insn->write_count;
    for (size_t i = 0; i < count; i++)
        origins[i] = origin_of_write(tracer, insn, insn->writes[i].reg, source);
    for (size_t i = 0; i < count; i++)
        tracer->origin[insn->writes[i].reg] = origins[i];
}

static void trace_step(tracer *tracer, size_t step)
{
    const ap_insn *insn = tracer->experiment->steps[step].insn;
    for (size_t i = 0; i < insn->access_count; i++) {
        note_address(tracer, &insn->accesses[i].address);
        if (insn->accesses[i].flags & (AP_SCATTERED | AP_MASKED))
            note_vector_roles(tracer, insn);
    }
    trace_writes(tracer, insn, step_source(tracer->experiment, step));
}

/* Of the lead-in only the sums are kept: they say how the loop's pointers relate. */
static void trace_lead_in(tracer *tracer)
{
    const ap_loop *loop = tracer->experiment->loop;
    for (unsigned reg = 0; reg < AP_REGISTER_LIMIT; reg++)
        tracer->origin[reg] = reg;
    for (size_t i = 0; i < loop->lead_in_count; i++)
        trace_writes(tracer, loop->lead_in[i], AP_REGISTER_LIMIT + i);
}

/* Two passes, since a load may be the next pass's pointer. */
static void trace_roles(tracer *tracer)
{
    size_t count = tracer->experiment->step_count;
    trace_lead_in(tracer);
    for (size_t i = 0; i < 2 * count; i++)
        trace_step(tracer, i % count);
}

/* Arrays start in different cache sets, and far apart in the bits that match loads to stores. */
static uint64_t new_area(tracer *tracer)
{
    unsigned area = tracer->areas++ % ((ZONE_BYTES - ZONE_AREAS_AT) / ZONE_AREA_BYTES - 1);
    return (uintptr_t)tracer->experiment->zone + ZONE_AREAS_AT + (uint64_t)area * ZONE_AREA_BYTES +
           ZONE_AREA_BYTES / 4 + area * 25 * 64 % 4096;
}

static uint64_t value_of_source(tracer *tracer, uint32_t source, uint64_t number)
{
    switch (tracer->roles[source]) {
    case ROLE_POINTER: return new_area(tracer);
    case ROLE_ROW_OFFSET: return (uint64_t)(tracer->row_offsets++ % 4 + 1) * 261 * 64;
    case ROLE_INDICES: return 0;
    case ROLE_MASK: return UINT64_MAX;
    default: return number;
    }
}

static void add_symbol(tracer *tracer, const char *name)
{
    experiment *experiment = tracer->experiment;
    for (size_t i = 0; name && i < experiment->symbol_count; i++)
        if (strcmp(experiment->symbols[i].name, name) == 0)
            return;
    if (name)
        *AP_APPEND(experiment->arena, experiment->symbols, experiment->symbol_count) =
            (experiment_symbol){name, new_area(tracer)};
}

static void survey(tracer *tracer, const ap_insn *insn)
{
    for (size_t i = 0; i < insn->access_count; i++)
        add_symbol(tracer, insn->accesses[i].address.symbol);
    for (size_t i = 0; i < insn->assignment_count; i++)
        add_symbol(tracer, insn->assignments[i].value.symbol);
}

static void survey_loop(tracer *tracer)
{
    experiment *experiment = tracer->experiment;
    experiment->lanes = SMALL_INTEGERS;
    for (size_t i = 0; i < experiment->loop->lead_in_count; i++)
        survey(tracer, experiment->loop->lead_in[i]);
    for (size_t i = 0; i < experiment->step_count; i++) {
        const ap_insn *insn = experiment->steps[i].insn;
        survey(tracer, insn);
        for (size_t j = 0; j < insn->read_count; j++)
            experiment->used[insn->reads[j].reg] = true;
        for (size_t j = 0; j < insn->write_count; j++)
            experiment->used[insn->writes[j].reg] = tracer->changes[insn->writes[j].reg] = true;
        if (insn->arithmetic != AP_NO_ARITHMETIC && experiment->lanes != NEAR_ONE_SINGLES)
            experiment->lanes = insn->precision == AP_SINGLE ? NEAR_ONE_SINGLES : NEAR_ONE_DOUBLE;
    }
}

/* A number may be a stride, so it keeps every vector aligned. */
static void set_integer_registers(tracer *tracer)
{
    experiment *experiment = tracer->experiment;
    emulation lead_in = {.experiment = experiment};
    for (unsigned reg = 1; reg < AP_REGISTER_LIMIT; reg++)
        lead_in.registers[reg] = value_of_source(tracer, reg, VECTOR_BYTES);
    for (size_t i = 0; i < experiment->loop->lead_in_count; i++)
        emulate_insn(&lead_in, experiment->loop->lead_in[i],
                     value_of_source(tracer, AP_REGISTER_LIMIT + i, VECTOR_BYTES));
    memcpy(experiment->registers, lead_in.registers, sizeof lead_in.registers);
}

static void set_vector_registers(tracer *tracer)
{
    experiment *experiment = tracer->experiment;
    trace_lead_in(tracer);
    for (unsigned reg = 1; reg < AP_REGISTER_LIMIT; reg++) {
        if (!experiment->used[reg] || experiment->loop->isa->register_class(reg) == AP_INTEGER)
            continue;
        uint64_t bits = value_of_source(tracer, tracer->origin[reg], experiment->lanes);
        for (size_t at = 0; at < VECTOR_BYTES; at += sizeof bits)
            memcpy(&experiment->frame->vectors[reg][at], &bits, sizeof bits);
        experiment->registers[reg] = 0;
    }
}

/* An integer at a fixed place stands in for a register, as a spilled bound or stride does. */
static uint64_t loaded_number(const tracer *tracer, const ap_insn *insn)
{
    if (!loads_from_memory(insn))
        return ARRAY_INTEGER;
    const ap_access *access = &insn->accesses[0];
    if (access->data_class == AP_VECTOR)
        return tracer->experiment->lanes;
    bool moves = tracer->changes[access->address.base] || tracer->changes[access->address.index];
    return moves ? ARRAY_INTEGER : VECTOR_BYTES;
}

static void set_loaded_values(tracer *tracer)
{
    experiment *experiment = tracer->experiment;
    experiment->loaded = AP_NEW(experiment->arena, uint64_t, experiment->step_count);
    for (size_t i = 0; i < experiment->step_count; i++)
        experiment->loaded[i] = value_of_source(tracer, step_source(experiment, i),
                                                loaded_number(tracer, experiment->steps[i].insn));
}

void experiment_make_up_state(experiment *experiment)
{
    tracer tracer = {.experiment = experiment};
    tracer.roles = AP_NEW(experiment->arena, role, step_source(experiment, experiment->step_count));
    survey_loop(&tracer);
    trace_roles(&tracer);
    tracer.guesses = true;
    trace_roles(&tracer);
    set_integer_registers(&tracer);
    set_vector_registers(&tracer);
    set_loaded_values(&tracer);
}
