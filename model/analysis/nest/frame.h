/* A function's stack slots that are followed like registers, and those that a call may change. */
#ifndef AP_ANALYSIS_NEST_FRAME_H
#define AP_ANALYSIS_NEST_FRAME_H

#include "isa/isa.h"
#include "support/list.h"
#include "support/map.h"

enum { AP_SLOT_LIMIT = 124 };

typedef struct ap_frame_place {
    int64_t offset, from_frame_pointer; /* else from the stack pointer */
} ap_frame_place;

/* Starts with `isa` and the arena of `numbers` set. Frames do not move within loops. */
typedef struct ap_frame {
    const ap_isa *isa;
    bool has_frame_pointer;
    ap_map numbers;
    AP_LIST(ap_frame_place) slots, escaped;
} ap_frame;

/* The number of the slot that the instruction loads or stores, or AP_NONE. */
uint32_t ap_slot_of(ap_frame *frame, const ap_insn *insn);

/* Notes the places whose addresses the instruction takes. */
void ap_note_escapes(ap_frame *frame, const ap_insn *insn);

bool ap_has_escaped(const ap_frame *frame, uint32_t slot);

#endif
