#include "analysis/nest/frame.h"

/* The assumed size of the object at an address. Spills lie below the objects, not among them. */
enum { OBJECT_BYTES = 64, ESCAPE_LIMIT = 256 };

static bool find_place(const ap_frame *frame, const ap_sum *address, ap_frame_place *place)
{
    *place = (ap_frame_place){address->offset,
                              frame->has_frame_pointer &&
                                  address->base == frame->isa->convention.frame_pointer};
    return !address->index &&
           (place->from_frame_pointer || address->base == frame->isa->stack_pointer);
}

uint32_t ap_slot_of(ap_frame *frame, const ap_insn *insn)
{
    const ap_access *access = insn->accesses;
    ap_frame_place place;
    if (insn->access_count != 1 || insn->assignment_count || access->data_class != AP_INTEGER ||
        access->pieces > 1 || insn->control == AP_CALL ||
        !find_place(frame, &access->address, &place))
        return AP_NONE;
    uint32_t slot = ap_map_get(&frame->numbers, &place, sizeof place);
    if (slot == AP_NONE && frame->slots.count < AP_SLOT_LIMIT) {
        slot = *ap_map_slot(&frame->numbers, &place, sizeof place) = (uint32_t)frame->slots.count;
        *AP_ADD(frame->numbers.arena, frame->slots) = place;
    }
    return slot;
}

void ap_note_escapes(ap_frame *frame, const ap_insn *insn)
{
    for (unsigned i = 0; i < insn->assignment_count && frame->escaped.count < ESCAPE_LIMIT; i++) {
        const ap_assignment *assignment = &insn->assignments[i];
        ap_frame_place place;
        bool sets_up_frame =
            assignment->reg == frame->isa->stack_pointer ||
            (frame->has_frame_pointer && assignment->reg == frame->isa->convention.frame_pointer);
        if (!sets_up_frame && find_place(frame, &assignment->value, &place))
            *AP_ADD(frame->numbers.arena, frame->escaped) = place;
    }
}

bool ap_has_escaped(const ap_frame *frame, uint32_t slot)
{
    const ap_frame_place *own = &frame->slots.items[slot];
    AP_EACH (object, frame->escaped)
        if (object->from_frame_pointer == own->from_frame_pointer &&
            (uint64_t)own->offset - (uint64_t)object->offset < OBJECT_BYTES)
            return true;
    return false;
}
