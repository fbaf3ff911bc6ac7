#include "isa/decoded_texts.h"

/* About two megabytes. */
enum { KEPT_TEXTS = 4096 };

void ap_decode_in_any_syntax(ap_arena *arena, const ap_isa *isa, ap_syntax syntax, ap_insn *insn)
{
    const char *text = insn->text;
    if (isa->decode(arena, syntax, insn) || !isa->syntax_of)
        return;
    ap_syntax own = isa->syntax_of(text);
    if (own != AP_SYNTAX_DETECT && own != syntax) {
        *insn = (ap_insn){.text = text};
        isa->decode(arena, own, insn);
    }
}

const ap_insn *ap_decode_once(ap_decoded_texts *known, const ap_isa *isa, ap_syntax syntax,
                              const char *text)
{
    size_t length = strlen(text);
    known->numbers[syntax].arena = known->arena;
    uint32_t *number = ap_map_slot(&known->numbers[syntax], text, length);
    if (*number == AP_NONE) {
        ap_insn *insn = AP_NEW_UNSET(known->arena, ap_insn, 1);
        *insn = (ap_insn){.text = ap_copy_string(known->arena, text, length)};
        ap_decode_in_any_syntax(known->arena, isa, syntax, insn);
        *AP_ADD(known->arena, known->insns) = insn;
        *number = (uint32_t)known->insns.count - 1;
    }
    return known->insns.items[*number];
}

void ap_limit_decoded_texts(ap_decoded_texts *known)
{
    if (known->insns.count <= KEPT_TEXTS)
        return;
    ap_arena_rewind(known->arena, (ap_arena_mark){0});
    *known = (ap_decoded_texts){.arena = known->arena};
}
