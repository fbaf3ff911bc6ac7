/* Spells an instruction's form, as docs/instruction-sets.md describes it. */
#include "isa/aarch64/decoder.h"

/* No operand takes more than ",{v.16b}x4[i]". */
enum { FORM_SIZE = AP_WORD_SIZE + 16 * A64_OPERAND_LIMIT, LONGEST_CHEAP_SHIFT = 4 };

static char size_letter(unsigned bytes)
{
    return "bhsdq"[__builtin_ctz(bytes)];
}

static char *spell_arrangement(char *out, const a64_operand *operand)
{
    if (!operand->size)
        return out;
    *out++ = '.';
    if (operand->lanes >= 10 && !operand->is_element)
        *out++ = '1';
    if (operand->lanes && !operand->is_element)
        *out++ = (char)('0' + operand->lanes % 10);
    *out++ = size_letter(operand->size);
    return out;
}

/* Braces around one register are optional in SVE, so forms never have them. */
static char *spell_vector(char *out, const a64_operand *operand)
{
    if (operand->count > 1)
        *out++ = '{';
    *out++ = "vzp"[operand->kind - A64_NEON];
    out = spell_arrangement(out, operand);
    if (operand->count > 1) {
        out = stpcpy(out, "}x");
        *out++ = (char)('0' + operand->count);
    }
    if (operand->predication)
        out = stpcpy(out, operand->predication == 'm' ? "/m" : "/z");
    return operand->is_element ? stpcpy(out, "[i]") : out;
}

static const char *modifier_name(const a64_operand *operand)
{
    if (operand->modifier == A64_EXTEND)
        return "extend";
    return operand->modifier == A64_LSL && operand->number <= LONGEST_CHEAP_SHIFT ? "lsl" : "shift";
}

static const char *value_name(const a64_decoder *decoder, const a64_operand *operand)
{
    if (operand != AP_LAST_OPERAND(&decoder->statement))
        return "imm";
    if (decoder->mnemonic.properties & A64_CONDITIONAL)
        return "cond";
    return decoder->insn->target ? "label" : "imm";
}

static char *spell_operand(char *out, const a64_decoder *decoder, const a64_operand *operand)
{
    const a64_address *address = &decoder->statement.address;
    switch (operand->kind) {
    case A64_GENERAL: return stpcpy(out, operand->size == 8 ? "x" : "w");
    case A64_SCALAR: *out = size_letter(operand->size); return out + 1;
    case A64_VALUE: return stpcpy(out, value_name(decoder, operand));
    case A64_MODIFIER: return stpcpy(out, modifier_name(operand));
    case A64_ADDRESS:
        if (address->base.kind == A64_SVE)
            return stpcpy(out, "mz");
        return stpcpy(out, address->offset.kind == A64_SVE ? "mxz" : "m");
    case A64_NOTHING: return out;
    default: return spell_vector(out, operand);
    }
}

/* Patterns, multipliers and the kind of a hint never change the timing. */
static unsigned operands_in_form(const a64_decoder *decoder)
{
    const a64_statement *statement = &decoder->statement;
    unsigned count = statement->count;
    if (decoder->mnemonic.shape == A64_NOP || decoder->mnemonic.shape == A64_SYSTEM ||
        decoder->mnemonic.shape == A64_RETURN)
        return 0;
    if (decoder->mnemonic.properties & A64_COUNTS)
        while (count && !a64_is_register(&statement->operands[count - 1]))
            count--;
    return count;
}

/* Some cores zero a register without using a port. */
static bool sets_to_zero(const a64_decoder *decoder)
{
    const a64_operand *source = &decoder->statement.operands[1];
    bool is_zero =
        source->kind == A64_GENERAL ? !source->regs[0] : source->is_number && !source->number;
    return is_zero && decoder->statement.count == 2 &&
           AP_IS_ONE_OF(decoder,
                        decoder->statement.operands[0].kind == A64_GENERAL ? "mov" : "movi");
}

static const char *finish(const a64_decoder *decoder, const char *form, const char *end)
{
    return ap_copy_string(decoder->effects->arena, form, (size_t)(end - form));
}

void a64_name_form(a64_decoder *decoder)
{
    char form[FORM_SIZE];
    char *out = stpcpy(form, decoder->statement.mnemonic), *last = out;
    for (unsigned i = 0, count = operands_in_form(decoder); i < count; i++) {
        *out++ = i ? ',' : ' ';
        last = out;
        out = spell_operand(out, decoder, &decoder->statement.operands[i]);
    }
    if (sets_to_zero(decoder)) {
        decoder->insn->general_form = finish(decoder, form, stpcpy(last, "imm"));
        out = stpcpy(last, "0");
    }
    decoder->insn->form = finish(decoder, form, out);
}
