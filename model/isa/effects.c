#include "isa/effects.h"

#include <string.h>

/* Offsets stay so small that no analysis overflows when it adds them up. */
static const int64_t LARGEST_OFFSET = INT64_C(1) << 40;

static bool is_modest(int64_t value)
{
    return value >= -LARGEST_OFFSET && value <= LARGEST_OFFSET;
}

void ap_effects_begin(ap_effects *effects, ap_arena *arena, ap_insn *insn)
{
    effects->arena = arena;
    effects->insn = insn;
}

void ap_effects_assign(ap_effects *effects, ap_register reg, ap_sum value)
{
    effects->assignments[effects->insn->assignment_count++] = (ap_assignment){reg, value};
}

ap_access *ap_effects_access(ap_effects *effects, ap_access access)
{
    ap_access *added = &effects->accesses[effects->insn->access_count++];
    *added = access;
    return added;
}

void ap_effects_assign_modest(ap_effects *effects, ap_register reg, ap_sum value)
{
    if (!reg || !is_modest(value.offset) || !is_modest(value.scale))
        return;
    if (!value.index)
        value.scale = 0;
    ap_effects_assign(effects, reg, value);
}

void ap_effects_access_modest(ap_effects *effects, ap_access access)
{
    if (!is_modest(access.address.offset)) {
        access.address.offset = 0;
        access.flags |= AP_SCATTERED;
    }
    ap_effects_access(effects, access);
}

bool ap_effects_have_same_sources(const ap_effects *effects)
{
    const ap_read *reads = effects->reads;
    return effects->insn->read_count == 2 && reads[0].reg == reads[1].reg &&
           reads[0].role == AP_READ_DATA && reads[1].role == AP_READ_DATA;
}

void ap_effects_idle(ap_effects *effects, unsigned operand)
{
    for (unsigned i = 0; i < effects->insn->read_count; i++)
        if (operand == AP_IMPLICIT || effects->reads[i].operand == operand)
            effects->reads[i].is_idle = true;
}

void ap_effects_clobber(ap_effects *effects, ap_register reg)
{
    for (unsigned i = 0; i < effects->insn->write_count; i++)
        if (effects->writes[i].reg == reg)
            return;
    ap_effects_write(effects, (ap_write){.reg = reg, .source = AP_WRITE_RESULT});
}

static void *copy_to(char **next, const void *items, size_t size)
{
    void *start = *next;
    if (size)
        memcpy(start, items, size);
    *next += size;
    return start;
}

/* One allocation holds all four arrays, the most aligned first. */
void ap_effects_end(ap_effects *effects)
{
    ap_insn *insn = effects->insn;
    size_t accesses = insn->access_count * sizeof(ap_access);
    size_t assignments = insn->assignment_count * sizeof(ap_assignment);
    size_t writes = insn->write_count * sizeof(ap_write);
    size_t reads = insn->read_count * sizeof(ap_read);
    char *next = ap_allocate_unset(effects->arena, accesses + assignments + writes + reads, 1);
    insn->accesses = copy_to(&next, effects->accesses, accesses);
    insn->assignments = copy_to(&next, effects->assignments, assignments);
    insn->writes = copy_to(&next, effects->writes, writes);
    insn->reads = copy_to(&next, effects->reads, reads);
}

ap_insn *ap_undecoded_copy(ap_arena *arena, const ap_insn *insn)
{
    ap_insn *copy = AP_NEW(arena, ap_insn, 1);
    copy->text = insn->text;
    copy->index = insn->index;
    copy->line = insn->line;
    copy->offset = insn->offset;
    copy->origin = insn->origin;
    return copy;
}
