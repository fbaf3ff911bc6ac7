/* Code repeats itself, within a function and between them, so each text is decoded once. */
#ifndef AP_ISA_DECODED_TEXTS_H
#define AP_ISA_DECODED_TEXTS_H

#include "isa/isa.h"
#include "support/list.h"
#include "support/map.h"

/* For one instruction set. Starts as {.arena = arena}, which listings then point into. */
typedef struct ap_decoded_texts {
    ap_arena *arena;
    ap_map numbers[AP_SYNTAX_INTEL + 1];
    AP_LIST(const ap_insn *) insns;
} ap_decoded_texts;

/* Decodes `insn->text`. If that fails in the given syntax, it tries the text's own. */
void ap_decode_in_any_syntax(ap_arena *arena, const ap_isa *isa, ap_syntax syntax, ap_insn *insn);

/* The same, or the earlier result. The text is copied. */
const ap_insn *ap_decode_once(ap_decoded_texts *known, const ap_isa *isa, ap_syntax syntax,
                              const char *text);

/* Forgets all texts if there are many. Only for when no listing is in use. */
void ap_limit_decoded_texts(ap_decoded_texts *known);

#endif
