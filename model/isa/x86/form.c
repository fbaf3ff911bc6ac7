/* The keys into machine files. docs/instruction-sets.md describes their spelling. */
#include "isa/x86/statement.h"
#include "support/wildcard.h"

typedef struct spelling {
    char text[96];
    size_t length;
    bool general;  /* leave out the details that few machines tell apart */
    bool detailed; /* there was such a detail */
} spelling;

static void put(spelling *form, const char *text)
{
    while (*text)
        form->text[form->length++] = *text++;
}

static bool shows_detail(spelling *form, bool present)
{
    form->detailed |= present;
    return present && !form->general;
}

static const char *register_kind(ap_named_register reg)
{
    if (x86_is_integer(reg.id))
        return reg.bytes == 8 ? "r64" : reg.bytes == 4 ? "r32" : reg.bytes == 2 ? "r16" : "r8";
    if (x86_is_xmm(reg.id))
        return reg.bytes == 16 ? "xmm" : reg.bytes == 32 ? "ymm" : "zmm";
    if (x86_is_mask(reg.id))
        return "k";
    if (x86_is_mmx(reg.id))
        return "mm";
    return x86_is_x87(reg.id) ? "st" : x86_is_segment(reg.id) ? "sreg" : "tmm";
}

static const char *memory_kind(unsigned bytes)
{
    switch (bytes) {
    case 1: return "m8";
    case 2: return "m16";
    case 4: return "m32";
    case 8: return "m64";
    case 10: return "m80";
    case 16: return "m128";
    case 32: return "m256";
    case 64: return "m512";
    default: return "m";
    }
}

/* NULL for the sums of at most two unscaled parts, which are simple on every CPU. */
static const char *complex_address_kind(const ap_expression *address)
{
    ap_register base = address->base.id;
    if (base == X86_RIP)
        return "rip";
    if (!address->index.id)
        return NULL;
    if (!base)
        return address->scale > 1 ? "s+d" : NULL;
    bool displaced =
        address->offset || address->symbol || (base - X86_RAX) % 8 == X86_RBP - X86_RAX;
    if (address->scale > 1)
        return displaced ? "b+s+d" : "b+s";
    return displaced ? "b+i+d" : NULL;
}

static const char *immediate_kind(spelling *form, const x86_statement *s,
                                  const x86_operand *operand)
{
    int64_t value = operand->value.offset;
    if (!x86_is_constant(operand))
        return "i";
    if (shows_detail(form, value == 1 && x86_has(s, SHIFTS) && s->count == 2))
        return "1";
    if (shows_detail(form, value == 0 && (X86_NAMED(s, "adc") || X86_NAMED(s, "sbb"))))
        return "0";
    bool is_long = X86_NAMED(s, "mov") && s->operands[0].reg.bytes == 8 && value != (int32_t)value;
    return shows_detail(form, is_long) ? "i64" : "i";
}

static const char *operand_kind(spelling *form, const x86_statement *s, unsigned at)
{
    const x86_operand *operand = &s->operands[at];
    switch (operand->kind) {
    case X86_TARGET: return "rel";
    case X86_IMMEDIATE: return immediate_kind(form, s, operand);
    case X86_REGISTER:
        return x86_has(s, SHIFTS) && at + 1 == s->count ? "cl" : register_kind(operand->reg);
    default: break;
    }
    if (s->mnemonic->shape == ADDRESS) {
        const char *kind = complex_address_kind(&operand->value);
        return shows_detail(form, kind) ? kind : "m";
    }
    ap_named_register index = operand->value.index;
    if (x86_is_xmm(index.id))
        return index.bytes == 16 ? "vmx" : index.bytes == 32 ? "vmy" : "vmz";
    return memory_kind(operand->bytes);
}

static void put_mnemonic(spelling *form, const x86_statement *s)
{
    bool is_string = s->mnemonic->shape == STRING;
    if (s->lock && s->mnemonic->shape != EXCHANGE)
        put(form, "lock ");
    if (shows_detail(form, is_string && s->repeat))
        put(form, "rep ");
    put(form, s->name);
    if (is_string)
        form->text[form->length++] = "?bw?d???q"[s->operand_bytes];
    /* Above and below-or-equal read the carry flag and another, which some CPUs rename apart. */
    if (x86_has(s, CONDITIONAL) && s->mnemonic->shape != BRANCH &&
        shows_detail(form, s->condition / 2 == 3))
        memcpy(form->text + form->length - 2, "be", 2);
}

static const char *spell(ap_arena *arena, spelling *form, const x86_statement *s)
{
    form->length = 0;
    put_mnemonic(form, s);
    for (unsigned i = 0; i < s->count && !X86_NAMED(s, "nop"); i++) {
        form->text[form->length++] = i ? ',' : ' ';
        put(form, operand_kind(form, s, i));
        if (i == 0 && s->mask && (s->mnemonic->shape == GATHER || shows_detail(form, true)))
            put(form, "{k}");
    }
    return ap_copy_string(arena, form->text, form->length);
}

void ap_x86_set_form(ap_arena *arena, const x86_statement *statement, ap_insn *insn)
{
    spelling form;
    form.general = form.detailed = false;
    insn->form = spell(arena, &form, statement);
    form.general = true;
    if (form.detailed)
        insn->general_form = spell(arena, &form, statement);
}

/* Scalars become packed, and the logic of integers gets the size of element that EVEX needs. */
static void put_widest_mnemonic(ap_text *out, const char *form, size_t length)
{
    ap_text_printf(out, "%.*s", (int)length, form);
    if (form[1] != 'p' && form[length - 2] == 's')
        out->data[length - 2] = 'p';
    else if (ap_wildcard_matches("vp(and|andn|or|xor)", out->data))
        ap_text_add(out, "d");
}

const char *ap_x86_widest_form(ap_arena *arena, const ap_insn *insn)
{
    const char *form = insn->general_form ? insn->general_form : insn->form;
    const char *operand = strchr(form, ' ');
    if (form[0] != 'v' || !operand)
        return NULL;
    ap_text wide = {.arena = arena};
    put_widest_mnemonic(&wide, form, (size_t)(operand - form));
    for (int length; *operand; operand += length + 1) {
        length = (int)strcspn(operand + 1, ",");
        if (operand[1] == 'x' || operand[1] == 'y')
            ap_text_printf(&wide, "%czmm", *operand);
        else if (operand[1] == 'm')
            ap_text_printf(&wide, "%cm512", *operand);
        else
            ap_text_printf(&wide, "%.*s", length + 1, operand);
    }
    return wide.data;
}
