/* The roles of x86 operands: what is read, written and accessed. */
#include "isa/common/words.h"
#include "isa/x86/decoder.h"

void ap_x86_read(x86_decoder *decoder, ap_register reg, ap_read_role role, unsigned operand)
{
    if (reg < X86_ES)
        ap_effects_read(decoder->effects, reg, role, operand);
}

void ap_x86_write(x86_decoder *decoder, ap_register reg, ap_write_source source, unsigned bytes)
{
    if (reg < X86_ES)
        ap_effects_write(decoder->effects,
                         (ap_write){reg, source, 0, x86_is_integer(reg) ? (uint8_t)bytes : 0});
}

ap_access *ap_x86_access(x86_decoder *decoder, ap_sum address, unsigned bytes, unsigned flags)
{
    flags |= (address.index ? AP_INDEXED : 0) | (address.base == X86_RSP ? AP_STACK : 0);
    return ap_effects_access(decoder->effects,
                             (ap_access){address, (uint16_t)bytes, 1, (uint8_t)flags, AP_INTEGER});
}

ap_sum ap_x86_sum(x86_decoder *decoder, const x86_operand *operand)
{
    const ap_expression *value = &operand->value;
    ap_sum sum = {value->base.id, value->index.id, value->scale, value->offset, NULL};
    if (value->symbol)
        sum.symbol = ap_copy_string(decoder->effects->arena, value->symbol, value->symbol_length);
    if (sum.base == X86_RIP) {
        sum.base = AP_NO_REGISTER;
        decoder->insn->traits |= AP_IS_PC_RELATIVE;
        if (!sum.symbol)
            sum.symbol = "rip";
    }
    if (operand->segment >= X86_FS)
        sum.symbol =
            ap_format(decoder->effects->arena, "%s:%s", ap_x86_register_name(operand->segment),
                      sum.symbol ? sum.symbol : "");
    return sum;
}

static ap_register_class data_class(const x86_statement *statement)
{
    if (!statement->mnemonic)
        return statement->name[0] == 'v' ? AP_VECTOR : AP_INTEGER;
    if (statement->name[0] == 'k')
        return AP_PREDICATE;
    return x86_has(statement, IS_VECTOR | IS_X87) ? AP_VECTOR : AP_INTEGER;
}

ap_access *ap_x86_access_operand(x86_decoder *decoder, unsigned at, unsigned flags)
{
    const x86_statement *statement = decoder->statement;
    const x86_operand *operand = &statement->operands[at];
    ap_sum address = ap_x86_sum(decoder, operand);
    ap_x86_read(decoder, address.base, AP_READ_ADDRESS, at);
    ap_x86_read(decoder, address.index, AP_READ_ADDRESS, at);

    uint32_t attributes = statement->mnemonic ? statement->mnemonic->attributes : 0;
    flags |= (attributes & STREAMS ? AP_NON_TEMPORAL : 0) |
             (attributes & SPARSE ? AP_SCATTERED : 0) |
             (statement->mask || attributes & SKIPS_LANES ? AP_MASKED : 0);
    unsigned bytes = operand->bytes / AP_MAX(statement->broadcast, 1);
    ap_access *access = ap_x86_access(decoder, address, AP_MAX(bytes, 1), flags);
    access->data_class = data_class(statement);
    return access;
}

void ap_x86_read_operand(x86_decoder *decoder, unsigned at, ap_read_role role)
{
    const x86_operand *operand = &decoder->statement->operands[at];
    if (operand->kind == X86_MEMORY)
        ap_x86_access_operand(decoder, at, AP_LOADS);
    else
        ap_x86_read(decoder, operand->reg.id, role, at);
}

void ap_x86_read_operands_from(x86_decoder *decoder, unsigned first, ap_read_role role)
{
    for (unsigned at = first; at < decoder->statement->count; at++)
        ap_x86_read_operand(decoder, at, role);
}

void ap_x86_write_operand(x86_decoder *decoder, unsigned at, ap_write_source source)
{
    const x86_operand *operand = &decoder->statement->operands[at];
    if (operand->kind == X86_MEMORY)
        ap_x86_access_operand(decoder, at, AP_STORES);
    else if (operand->reg.bytes < 4 && x86_is_integer(operand->reg.id))
        ap_x86_read(decoder, operand->reg.id, AP_READ_MERGE, at);
    ap_x86_write(decoder, operand->reg.id, source, operand->reg.bytes);
}

void ap_x86_update_operand(x86_decoder *decoder, unsigned at, ap_read_role role)
{
    const x86_operand *operand = &decoder->statement->operands[at];
    if (operand->kind == X86_MEMORY)
        ap_x86_access_operand(decoder, at, AP_LOADS | AP_STORES);
    ap_x86_read(decoder, operand->reg.id, role, at);
    ap_x86_write(decoder, operand->reg.id, AP_WRITE_RESULT, operand->reg.bytes);
}

void ap_x86_update_first(x86_decoder *decoder, ap_read_role role)
{
    ap_x86_update_operand(decoder, 0, role);
    ap_x86_read_operands_from(decoder, 1, AP_READ_DATA);
}

void ap_x86_exchange(x86_decoder *decoder, ap_named_register first, ap_named_register second)
{
    ap_x86_read(decoder, first.id, AP_READ_DATA, 0);
    ap_x86_read(decoder, second.id, AP_READ_DATA, 1);
    if (decoder->insn->read_count != 2)
        return;
    ap_x86_write(decoder, first.id, AP_WRITE_COPY, first.bytes);
    decoder->effects->writes[0].copy_of = 1;
    if (second.id != first.id)
        ap_x86_write(decoder, second.id, AP_WRITE_COPY, second.bytes);
}

/* al and ah are two sources. */
static bool has_same_sources(const x86_decoder *decoder)
{
    const x86_operand *operands = decoder->statement->operands;
    const ap_read *reads = decoder->effects->reads;
    return ap_effects_have_same_sources(decoder->effects) && reads[0].operand != AP_IMPLICIT &&
           reads[1].operand != AP_IMPLICIT && operands[0].reg.high == operands[1].reg.high;
}

/* With one register as both sources, these give a constant, or what the carry flag says. */
static bool cancels_itself(const x86_statement *s)
{
    static const char names[] = "sbb sub xor cmp andn pxor pxord pxorq xorps xorpd pandn pandnd "
                                "pandnq andnps andnpd";
    const char *name = s->mnemonic->name;
    return ap_word_in(name, names) || X86_STARTS(name, "pcmpeq") || X86_STARTS(name, "pcmpgt") ||
           X86_STARTS(name, "psub") || X86_STARTS(name, "kxor") || X86_STARTS(name, "kxnor") ||
           X86_STARTS(name, "kandn");
}

/* The immediate is a truth table, with the first operand as the highest bit of its index. */
static void find_idle_inputs_of_table(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    uint64_t table = (uint64_t)s->operands[3].value.offset;
    for (unsigned at = s->mask && !s->zeroing; at < 3; at++) {
        unsigned together = 0;
        for (unsigned other = 0; other < 3; other++)
            together |= s->operands[other].reg.id == s->operands[at].reg.id ? 4U >> other : 0;
        bool matters = false;
        for (unsigned row = 0; row < 8; row++)
            matters |= (table >> (row & ~together) ^ table >> (row | together)) & 1;
        if (!matters && s->operands[at].reg.id)
            ap_effects_idle(decoder->effects, at);
    }
}

static void find_idle_inputs(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    const x86_operand *last = &s->operands[AP_MAX(s->count, 1) - 1];
    if (decoder->insn->traits & AP_SAME_SOURCES && cancels_itself(s))
        ap_effects_idle(decoder->effects, AP_IMPLICIT);
    if (!x86_is_constant(last))
        return;
    if (s->count == 4 && X86_STARTS(s->name, "vpternlog"))
        find_idle_inputs_of_table(decoder);
    else if (s->memory_at < 0 && ((X86_NAMED(s, "or") && x86_signed_value(s, last) == -1) ||
                                  (X86_NAMED(s, "and") && last->value.offset == 0)))
        ap_effects_idle(decoder->effects, 0);
}

void ap_x86_set_effects(ap_arena *arena, const x86_statement *statement, ap_insn *insn)
{
    ap_effects effects;
    x86_decoder decoder = {statement, insn, &effects};
    ap_effects_begin(&effects, arena, insn);
    insn->flags_read = statement->mnemonic->flags_read;
    insn->flags_written = statement->mnemonic->flags_written;
    insn->arithmetic = statement->mnemonic->attributes & ARITHMETIC;
    if (x86_has(statement, OPEN_ENDED))
        insn->traits |= AP_IS_OPEN_ENDED;
    for (unsigned i = 0; i < statement->count; i++)
        if (statement->operands[i].kind == X86_IMMEDIATE)
            insn->traits |= AP_HAS_IMMEDIATE;

    if (x86_has(statement, IS_VECTOR))
        ap_x86_vector_effects(&decoder);
    else if (x86_has(statement, IS_X87))
        ap_x86_x87_effects(&decoder);
    else
        ap_x86_general_effects(&decoder);
    if (has_same_sources(&decoder))
        insn->traits |= AP_SAME_SOURCES;
    find_idle_inputs(&decoder);
    ap_effects_end(&effects);
}

/* Any register that it names outside an address may be its destination. */
static void clobber_named_registers(x86_decoder *decoder)
{
    const char *at = decoder->insn->text;
    int depth = 0;
    for (at += strcspn(at, " "); *at; at += AP_MAX(ap_symbol_length(at), 1)) {
        ap_named_register reg;
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (depth <= 0 && ap_x86_scan_register(at, &reg) && reg.id < X86_ES)
            ap_effects_clobber(decoder->effects, reg.id);
    }
}

/*
 * Its figure is a lower bound, so no guess may add a chain: the first operand is not read, and
 * memory there is not stored to.
 */
void ap_x86_guess_effects(ap_arena *arena, const x86_statement *statement, bool has_all_operands,
                          ap_insn *insn)
{
    x86_statement unknown = *statement;
    ap_effects effects;
    x86_decoder decoder = {&unknown, insn, &effects};
    unknown.mnemonic = NULL;
    ap_effects_begin(&effects, arena, insn);
    insn->flags_written = unknown.name[0] == 'v' ? 0 : STATUS;
    if (!has_all_operands)
        clobber_named_registers(&decoder);
    for (unsigned at = 0; has_all_operands && at < unknown.count; at++) {
        const x86_operand *operand = &unknown.operands[at];
        if (at == 0)
            ap_x86_write(&decoder, operand->reg.id, AP_WRITE_RESULT, operand->reg.bytes);
        else if (operand->kind != X86_MEMORY || !insn->access_count)
            ap_x86_read_operand(&decoder, at, AP_READ_DATA);
    }
    ap_effects_end(&effects);
}
