/* How a listing's instructions hang together: what the reader hands to control flow analysis. */
#ifndef AP_ISA_LAYOUT_H
#define AP_ISA_LAYOUT_H

#include "isa/characters.h"
#include "isa/listing.h"
#include "support/map.h"

/* One for each instruction. Indices are AP_NONE where there is nothing to name. */
typedef struct ap_insn_layout {
    uint32_t next;     /* the instruction that follows it in its section */
    uint32_t label;    /* the last label before it */
    uint32_t target;   /* the label that it branches or jumps to */
    uint32_t function; /* a cold part belongs to its function */
    uint32_t section;
    uint32_t alignment; /* in bytes, or 0 */
    bool is_entry;      /* of a function, but not of a cold part */
    bool starts_part;   /* of a function or a cold part: nothing falls into it */
} ap_insn_layout;

typedef struct ap_label {
    const char *name;
    uint32_t line;
    uint32_t insn;     /* that it stands for, or AP_NONE for data */
    uint32_t position; /* how many instructions precede it in the text */
    uint32_t function, section;
    uint32_t namesake;                 /* the next label of the same name */
    uint32_t first_entry, entry_count; /* the symbols in the data that it heads */
} ap_label;

/* The instructions from `first` up to `end`, between markers. */
typedef struct ap_region {
    const char *name; /* or NULL */
    uint32_t first, end, line;
} ap_region;

typedef struct ap_layout {
    const char *name;                /* of the input */
    bool is_disassembly, has_pieces; /* see AP_PIECE_HEADING */
    uint32_t address_alignment;      /* its addresses hold modulo this, or not at all if it is 0 */
    ap_insn_layout *by_insn;
    ap_label *labels;
    ap_map labels_by_name; /* the first of each name */
    const char **entries, **functions;
    ap_region *regions; /* by their beginnings */
    size_t label_count, entry_count, function_count, region_count;
} ap_layout;

/* The instruction that one branches or jumps to, or AP_NONE. */
static inline uint32_t ap_target_insn(const ap_layout *layout, size_t insn)
{
    uint32_t label = layout->by_insn[insn].target;
    return label == AP_NONE ? AP_NONE : layout->labels[label].insn;
}

/* The name of the function that an instruction is in, or NULL. */
static inline const char *ap_function_around(const ap_layout *layout, size_t insn)
{
    uint32_t function = layout->by_insn[insn].function;
    return function == AP_NONE ? NULL : layout->functions[function];
}

/* The length of "sum" in "sum.cold"; all of it for any other name. */
size_t ap_length_before_cold(const char *name, size_t length);

#endif
