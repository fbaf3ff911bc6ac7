/* The length of the encoding that the GNU assembler chooses. Branches count as short. */
#include "isa/x86/statement.h"

enum { LENGTH_LIMIT = 15 };

static bool fits_byte(int64_t value)
{
    return value >= -128 && value <= 127;
}

/* Whether the register's number needs a fourth bit. */
static bool is_extended(ap_register id)
{
    return x86_is_integer(id) ? id >= X86_R8 : x86_is_xmm(id) && id >= X86_XMM0 + 8;
}

static bool is_upper_xmm(ap_named_register reg)
{
    return x86_is_xmm(reg.id) && (reg.id >= X86_XMM0 + 16 || reg.bytes == 64);
}

static bool has_extended_address(const ap_expression *address)
{
    return is_extended(address->base.id) || is_extended(address->index.id);
}

/* The bytes after ModRM. EVEX counts a short displacement in units. */
static unsigned address_bytes(const ap_expression *address, unsigned unit)
{
    ap_register base = address->base.id;
    if (base == X86_RIP)
        return 4;
    if (!base)
        return 5;
    ap_register low = (ap_register)(X86_RAX + (base - X86_RAX) % 8);
    unsigned sib = address->index.id || low == X86_RSP;
    int64_t offset = address->base.bytes == 4 ? (int32_t)address->offset : address->offset;
    if (address->symbol || offset % unit || !fits_byte(offset / unit))
        return sib + 4;
    return sib + (offset || low == X86_RBP);
}

static unsigned address_prefixes(const x86_operand *memory)
{
    const ap_expression *address = &memory->value;
    bool on_stack = address->base.id == X86_RSP || address->base.id == X86_RBP;
    bool overrides = memory->segment && memory->segment != X86_ES + (on_stack ? 2 : 3);
    return overrides + (address->base.bytes == 4 || address->index.bytes == 4);
}

static const x86_operand *immediate_of(const x86_statement *s)
{
    const x86_operand *last = &s->operands[s->count ? s->count - 1 : 0];
    return s->count && last->kind == X86_IMMEDIATE ? last : NULL;
}

/* VEX and EVEX. */

static bool has_w_bit(const x86_statement *s)
{
    if (x86_has(s, WIDE))
        return true;
    if (x86_has(s, IS_VECTOR) && s->mnemonic->memory == SIZED)
        return s->operand_bytes == 8;
    if (s->mnemonic->shape == SEARCH)
        return s->suffix_bytes == 8;
    /* Results of a few bits are written as 32, whatever the register is called. */
    if (x86_has(s, IS_VECTOR) && !x86_has(s, SCALAR))
        return false;
    return s->operand_bytes == 8 && !x86_has(s, STACK_SIZED | IS_X87);
}

static bool needs_evex(const x86_statement *s)
{
    if (s->name[0] == 'k' || !s->avx)
        return false;
    if (s->wants_evex || s->mask || s->broadcast || s->rounding[0] || s->suffix_bytes == 64)
        return true;
    for (unsigned i = 0; i < s->count; i++) {
        const x86_operand *operand = &s->operands[i];
        if (is_upper_xmm(operand->reg) || is_upper_xmm(operand->value.index) ||
            x86_is_mask(operand->reg.id) || operand->bytes == 64)
            return true;
    }
    if (X86_STARTS(s->name, "vpbroadcast") && x86_is_integer(s->operands[1].reg.id))
        return true;
    if ((X86_NAMED(s, "vpermq") || X86_NAMED(s, "vpermpd")) && !immediate_of(s))
        return true;
    if (s->mnemonic->memory == COUNT && s->memory_at >= 0 && immediate_of(s))
        return true;
    return s->mnemonic->encoding == EVEX && !s->wants_vex;
}

static unsigned displacement_unit(const x86_statement *s)
{
    if (x86_has(s, PACKS_LANES)) {
        char type = s->name[s->name_length - 1];
        bool is_double = type == 'd' && s->name[s->name_length - 2] == 'p';
        return type == 'b' ? 1 : type == 'w' ? 2 : type == 'q' || is_double ? 8 : 4;
    }
    return AP_MAX(s->operands[s->memory_at].bytes / AP_MAX(s->broadcast, 1), 1);
}

/* pextrw has an older, shorter opcode for registers. */
static x86_encoding encoding_of(const x86_statement *s)
{
    if (X86_STARTS(s->mnemonic->name, "pextrw") && s->memory_at < 0)
        return P_OP2;
    if (X86_NAMED(s, "kmovd") && s->memory_at < 0 &&
        x86_is_mask(s->operands[0].reg.id) != x86_is_mask(s->operands[1].reg.id))
        return VEX2;
    if (x86_has(s, STACK_SIZED) && x86_is_segment(s->operands[0].reg.id))
        return OP2;
    bool is_long_nop = X86_NAMED(s, "nop") && s->count;
    return is_long_nop || (X86_NAMED(s, "imul") && s->count == 2) ? OP2 : s->mnemonic->encoding;
}

/* The short prefix has no bits for the r/m operand's registers. */
static bool fits_short_vex(const x86_statement *s)
{
    x86_encoding encoding = encoding_of(s);
    if ((encoding != OP2 && encoding != P_OP2 && encoding != VEX2) || has_w_bit(s))
        return false;
    if (s->memory_at >= 0)
        return !has_extended_address(&s->operands[s->memory_at].value);
    unsigned registers = s->count - (immediate_of(s) != NULL);
    if (registers < 2)
        return true;
    ap_register first = s->operands[0].reg.id, last = s->operands[registers - 1].reg.id;
    bool moves = x86_has(s, MOVES) || s->mnemonic->shape == MOVE_PART;
    if (moves && x86_is_xmm(first) && x86_is_xmm(last))
        return !is_extended(first) || !is_extended(last);
    return !is_extended(moves && x86_is_xmm(last) ? first : last);
}

static void set_vex_length(const x86_statement *s, ap_insn *insn)
{
    bool evex = needs_evex(s);
    insn->opcode_at = evex ? 4 : fits_short_vex(s) ? 2 : 3;
    unsigned length = insn->opcode_at + (s->count || x86_has(s, FIXED_MODRM) ? 2u : 1u);
    length += immediate_of(s) || x86_has(s, READS_XMM0);
    if (s->memory_at >= 0)
        length += address_bytes(&s->operands[s->memory_at].value, evex ? displacement_unit(s) : 1);
    insn->length = (uint8_t)length;
}

/* Legacy encodings. */

static bool needs_rex(const x86_statement *s)
{
    for (unsigned i = 0; i < s->count; i++) {
        const x86_operand *operand = &s->operands[i];
        if (is_extended(operand->reg.id) || has_extended_address(&operand->value) ||
            (operand->reg.bytes == 1 && operand->reg.id >= X86_RSP))
            return true;
    }
    return has_w_bit(s);
}

static bool is_long_constant(const x86_statement *s, const x86_operand *immediate)
{
    return s->operands[0].reg.bytes == 8 &&
           (s->is_absolute || immediate->value.offset != (int32_t)immediate->value.offset);
}

static unsigned immediate_bytes(const x86_statement *s)
{
    const x86_operand *immediate = immediate_of(s);
    x86_shape shape = s->mnemonic->shape;
    if (s->count && s->operands[0].kind == X86_TARGET)
        return shape == CALL || X86_NAMED(s, "xbegin") ? 4 : 1;
    if (!immediate || (x86_has(s, SHIFTS) && s->count == 2 && immediate->value.offset == 1))
        return 0;
    if (shape == RETURN || shape == ENTER || x86_has(s, IS_VECTOR))
        return (shape == RETURN || shape == ENTER) + 1u +
               (s->count > 1 && immediate[-1].kind == X86_IMMEDIATE);
    if (!x86_has(s, SHORT_IMMEDIATE | FULL_IMMEDIATE))
        return 1;
    if (x86_has(s, MOVES) && shape == WRITE && is_long_constant(s, immediate))
        return 8;
    if (x86_has(s, SHORT_IMMEDIATE) && x86_is_constant(immediate) &&
        fits_byte(x86_signed_value(s, immediate)))
        return 1;
    return AP_MIN(s->operand_bytes, 4u);
}

static bool has_modrm(const x86_statement *s, unsigned immediate)
{
    const x86_operand *first = &s->operands[0];
    if (x86_has(s, IS_X87) || s->memory_at >= 0)
        return true;
    if (!s->count || first->kind != X86_REGISTER || x86_has(s, REGISTER_IN_OPCODE))
        return false;
    if (s->mnemonic->shape == EXCHANGE)
        return s->operand_bytes == 1 ||
               (first->reg.id == X86_RAX) == (s->operands[1].reg.id == X86_RAX);
    if (immediate && X86_NAMED(s, "mov"))
        return immediate != s->operand_bytes;
    return !(x86_has(s, SHORT_ACCUMULATOR) && first->reg.id == X86_RAX && !first->reg.high &&
             immediate == AP_MIN(s->operand_bytes, 4u));
}

static bool has_size_prefix(const x86_statement *s)
{
    if (x86_has(s, IS_VECTOR | IS_X87) || x86_is_segment(s->operands[0].reg.id))
        return false;
    if (X86_NAMED(s, "crc32"))
        return s->operands[1].reg.bytes == 2 || s->operands[1].bytes == 2;
    return s->operand_bytes == 2 && !(s->memory_at >= 0 && x86_is_segment(s->operands[1].reg.id));
}

static bool is_mmx(const x86_statement *s)
{
    return s->vector_bytes == 8 && s->name[0] != 'c';
}

/* movabs has a 64-bit address in the place of ModRM. */
static unsigned memory_operand_bytes(const x86_statement *s)
{
    const ap_expression *address = &s->operands[s->memory_at].value;
    bool is_far = X86_NAMED(s, "mov") && !address->base.id && !address->index.id &&
                  address->offset != (int32_t)address->offset;
    return s->is_absolute || is_far ? 7 : address_bytes(address, 1);
}

static void set_legacy_length(const x86_statement *s, ap_insn *insn)
{
    x86_encoding encoding = encoding_of(s);
    unsigned opcode = encoding % P_OP1 + 1, immediate = immediate_bytes(s);
    unsigned prefixes = (encoding >= P_OP1 && !is_mmx(s)) + has_size_prefix(s) + needs_rex(s);
    unsigned length = prefixes + opcode + has_modrm(s, immediate) + immediate;
    if (s->memory_at >= 0)
        length += memory_operand_bytes(s);
    insn->length = (uint8_t)length;
    insn->opcode_at = (uint8_t)(prefixes + opcode - 1);
    if (immediate == 2 && has_size_prefix(s))
        insn->traits |= AP_CHANGES_LENGTH;
}

static uint32_t upper_lane_traits(const x86_statement *s, bool is_vex)
{
    enum { SSE_REGISTERS = 16, SSE_BYTES = 16 };
    for (const x86_operand *operand = s->operands; operand < s->operands + s->count; operand++) {
        if (operand->kind != X86_REGISTER || !x86_is_xmm(operand->reg.id))
            continue;
        if (!is_vex)
            return AP_KEEPS_UPPER_LANES;
        if (operand->reg.bytes > SSE_BYTES && operand->reg.id < X86_XMM0 + SSE_REGISTERS)
            return AP_USES_UPPER_LANES;
    }
    /* vzeroupper and vzeroall */
    return is_vex && !s->count && s->name[0] == 'v' ? AP_CLEARS_UPPER_LANES : 0;
}

void ap_x86_set_length(const x86_statement *s, ap_insn *insn)
{
    bool is_vex = s->avx || s->mnemonic->encoding >= VEX2;
    insn->traits |= upper_lane_traits(s, is_vex);
    if (s->mnemonic->shape == POP && s->operands[0].kind == X86_REGISTER &&
        (s->operands[0].reg.id - X86_RAX) % 8 == X86_RSP - X86_RAX)
        insn->traits |= AP_POPS_LIKE_SP;
    if (is_vex)
        set_vex_length(s, insn);
    else
        set_legacy_length(s, insn);
    unsigned prefixes = s->prefix_bytes;
    if (s->memory_at >= 0)
        prefixes += address_prefixes(&s->operands[s->memory_at]);
    insn->length = (uint8_t)AP_MIN(insn->length + prefixes, LENGTH_LIMIT);
    insn->opcode_at = (uint8_t)AP_MIN(insn->opcode_at + prefixes, insn->length - 1u);
}
