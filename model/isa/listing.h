/* Assembly text, read into instructions and labels. */
#ifndef AP_ISA_LISTING_H
#define AP_ISA_LISTING_H

#include "isa/decoded_texts.h"
#include "isa/hints.h"

/* Limits on a text, and on what its macros and repetitions add to it. */
enum {
    AP_LISTING_BYTE_LIMIT = 1 << 30,
    AP_EXPANSION_BYTE_LIMIT = 1 << 22,
    AP_EXPANSION_DEPTH_LIMIT = 64,
};

/*
 * In a disassembly, a line of this and two numbers starts a function that was cut out of a longer
 * one: the number of the next line, and the alignment that the function's section is sure to get.
 */
#define AP_PIECE_HEADING "#function "

typedef struct ap_read_options {
    const ap_isa *isa;
    ap_syntax syntax;  /* until a directive says otherwise */
    const char *name;  /* of the input, for messages */
    bool is_from_user; /* not straight from a compiler: it may be pasted, or of a foreign kind */
    ap_decoded_texts *decoded; /* shared with other listings, or NULL */
} ap_read_options;

typedef struct ap_listing {
    const ap_isa *isa;
    ap_insn *insns; /* in the order of the text */
    size_t insn_count;
    const ap_position *source_lines; /* by instruction; from a user's .loc directives, or NULL */
    const ap_position *loop_places;  /* by header, where debug information was joined; or NULL */
    struct ap_layout *layout;        /* labels, sections, functions and marked regions */
    ap_decoded_texts *decoded;       /* as in its options */
} ap_listing;

/* The text need not be terminated, nor outlive the call. Offsets are those after ap_decode_text. */
bool ap_read_listing(ap_arena *arena, const ap_read_options *options, const char *text,
                     size_t length, ap_listing *listing, ap_error *error);

/* Also holds for words that only look like an instruction, as they name no register or place. */
bool ap_is_unread(const ap_insn *insn);

/* The instruction set that most of the text's first statements are in, or NULL if none is. */
const ap_isa *ap_guess_isa(ap_arena *arena, const char *text, size_t length);

#endif
