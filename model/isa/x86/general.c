/* The effects of integer, control and system instructions. */
#include "isa/x86/decoder.h"

static ap_register implicit_register(unsigned bit)
{
    return 1u << bit == R11 ? X86_R8 + 3 : (ap_register)(X86_RAX + bit);
}

static void use_implicit_registers(x86_decoder *decoder)
{
    const x86_mnemonic *mnemonic = decoder->statement->mnemonic;
    for (unsigned bit = 0; (mnemonic->implicit_read | mnemonic->implicit_written) >> bit; bit++) {
        if (mnemonic->implicit_read >> bit & 1)
            ap_x86_read(decoder, implicit_register(bit), AP_READ_DATA, AP_IMPLICIT);
        if (mnemonic->implicit_written >> bit & 1)
            ap_x86_write(decoder, implicit_register(bit), AP_WRITE_RESULT, 8);
    }
}

static void write_implicit(x86_decoder *decoder, ap_register reg, ap_write_source source)
{
    ap_x86_write(decoder, reg, source, AP_MAX(decoder->statement->operand_bytes, 2));
}

/* mul and div work on ax, or on a pair of rdx and rax. */
static void use_accumulator_pair(x86_decoder *decoder, bool divides)
{
    unsigned bytes = decoder->statement->operand_bytes;
    ap_x86_read_operand(decoder, 0, AP_READ_DATA);
    ap_x86_read(decoder, X86_RAX, AP_READ_DATA, AP_IMPLICIT);
    write_implicit(decoder, X86_RAX, AP_WRITE_RESULT);
    if (bytes == 1)
        return;
    if (divides || bytes == 2)
        ap_x86_read(decoder, X86_RDX, divides ? AP_READ_DATA : AP_READ_MERGE, AP_IMPLICIT);
    write_implicit(decoder, X86_RDX, AP_WRITE_SECOND);
}

static void write_first(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    bool moves = x86_has(s, MOVES), stores = moves && s->memory_at == 0;
    ap_x86_read_operands_from(decoder, 1, stores ? AP_READ_STORED : AP_READ_DATA);
    ap_x86_write_operand(decoder, 0, AP_WRITE_RESULT);
    if (moves && (stores || s->operands[1].kind != X86_IMMEDIATE))
        decoder->insn->traits |= AP_IS_MOVE;
}

static void multiply(x86_decoder *decoder)
{
    if (decoder->statement->count == 1)
        use_accumulator_pair(decoder, false);
    else if (decoder->statement->count == 2)
        ap_x86_update_first(decoder, AP_READ_DATA);
    else
        write_first(decoder);
}

static void multiply_without_flags(x86_decoder *decoder)
{
    const x86_operand *operands = decoder->statement->operands;
    ap_x86_read_operand(decoder, 2, AP_READ_DATA);
    if (operands[1].reg.id != operands[0].reg.id)
        ap_x86_write_operand(decoder, 1, AP_WRITE_RESULT);
    ap_x86_write_operand(decoder, 0, AP_WRITE_SECOND);
}

static void exchange(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    ap_named_register first = s->operands[0].reg, second = s->operands[1].reg;
    if (s->memory_at >= 0) {
        ap_x86_update_operand(decoder, 0, AP_READ_DATA);
        ap_x86_read_operand(decoder, 1, AP_READ_STORED);
        ap_x86_write_operand(decoder, 1, AP_WRITE_RESULT);
        return;
    }
    ap_x86_exchange(decoder, first, second);
    if (first.bytes >= 4 && first.id != second.id && decoder->insn->write_count) {
        ap_effects_assign(decoder->effects, first.id, (ap_sum){.base = second.id});
        ap_effects_assign(decoder->effects, second.id, (ap_sum){.base = first.id});
    }
}

static void exchange_and_add(x86_decoder *decoder)
{
    const x86_operand *operands = decoder->statement->operands;
    ap_x86_update_first(decoder, AP_READ_DATA);
    if (operands[1].reg.id == operands[0].reg.id)
        return;
    ap_x86_write(decoder, operands[1].reg.id, operands[0].reg.id ? AP_WRITE_COPY : AP_WRITE_RESULT,
                 operands[1].reg.bytes);
}

static void compare_and_exchange(x86_decoder *decoder)
{
    ap_x86_update_first(decoder, AP_READ_DATA);
    ap_x86_read(decoder, X86_RAX, AP_READ_DATA, AP_IMPLICIT);
    if (decoder->statement->operands[0].reg.id != X86_RAX)
        ap_x86_write(decoder, X86_RAX, AP_WRITE_RESULT, decoder->statement->operand_bytes);
}

static void compute_address(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    const ap_expression *address = &s->operands[s->memory_at].value;
    ap_x86_read(decoder, address->base.id, AP_READ_DATA, 1);
    ap_x86_read(decoder, address->index.id, AP_READ_DATA, 2);
    if (s->memory_at > 0)
        ap_x86_write_operand(decoder, 0, AP_WRITE_RESULT);
}

/* The direction flag is taken to be clear, as the ABI has it. */
static void step_string_pointer(x86_decoder *decoder, ap_register pointer, unsigned flags)
{
    const x86_statement *s = decoder->statement;
    ap_x86_read(decoder, pointer, AP_READ_ADDRESS, AP_IMPLICIT);
    ap_x86_access(decoder, (ap_sum){.base = pointer}, s->operand_bytes,
                  flags | (s->repeat ? AP_SCATTERED : 0));
    ap_x86_write(decoder, pointer, s->repeat ? AP_WRITE_RESULT : AP_WRITE_ADDRESS, 8);
    if (!s->repeat)
        ap_effects_assign(decoder->effects, pointer,
                          (ap_sum){.base = pointer, .offset = s->operand_bytes});
}

static void string_operation(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    const x86_mnemonic *mnemonic = s->mnemonic;
    bool compares = mnemonic->flags_written;
    if (mnemonic->implicit_read & SI)
        step_string_pointer(decoder, X86_RSI, AP_LOADS);
    if (mnemonic->implicit_read & DI)
        step_string_pointer(decoder, X86_RDI, compares ? AP_LOADS : AP_STORES);
    if (mnemonic->implicit_read & AX)
        ap_x86_read(decoder, X86_RAX, compares ? AP_READ_DATA : AP_READ_STORED, AP_IMPLICIT);
    if (mnemonic->implicit_written & AX) {
        if (s->operand_bytes < 4)
            ap_x86_read(decoder, X86_RAX, AP_READ_MERGE, AP_IMPLICIT);
        ap_x86_write(decoder, X86_RAX, AP_WRITE_RESULT, s->operand_bytes);
    }
    if (s->repeat) {
        ap_x86_read(decoder, X86_RCX, AP_READ_DATA, AP_IMPLICIT);
        ap_x86_write(decoder, X86_RCX, AP_WRITE_RESULT, 8);
        decoder->insn->traits |= AP_IS_OPEN_ENDED;
    }
}

static void translate(x86_decoder *decoder)
{
    ap_x86_read(decoder, X86_RBX, AP_READ_ADDRESS, AP_IMPLICIT);
    ap_x86_read(decoder, X86_RAX, AP_READ_ADDRESS, AP_IMPLICIT);
    ap_x86_access(decoder, (ap_sum){X86_RBX, X86_RAX, 1, 0, NULL}, 1, AP_LOADS | AP_SCATTERED);
    ap_x86_write(decoder, X86_RAX, AP_WRITE_RESULT, 1);
}

/* Accesses the top of the stack, and moves the stack pointer by `change`. */
static void use_stack(x86_decoder *decoder, unsigned flags, unsigned bytes, int change)
{
    ap_sum top = {.base = X86_RSP, .offset = flags == AP_STORES ? -(int)bytes : 0};
    ap_x86_read(decoder, X86_RSP, AP_READ_ADDRESS, AP_IMPLICIT);
    ap_x86_access(decoder, top, bytes, flags);
    ap_x86_write(decoder, X86_RSP, AP_WRITE_STACK, 8);
    ap_effects_assign(decoder->effects, X86_RSP, (ap_sum){.base = X86_RSP, .offset = change});
}

static void push_or_pop(x86_decoder *decoder, bool pushes)
{
    const x86_statement *s = decoder->statement;
    int bytes = s->operand_bytes == 2 && !x86_is_segment(s->operands[0].reg.id) ? 2 : 8;
    if (x86_has(s, MOVES))
        decoder->insn->traits |= AP_IS_MOVE;
    if (pushes && s->count)
        ap_x86_read_operand(decoder, 0, AP_READ_STORED);
    use_stack(decoder, pushes ? AP_STORES : AP_LOADS, (unsigned)bytes, pushes ? -bytes : bytes);
    if (pushes || !s->count)
        return;
    if (s->operands[0].reg.id == X86_RSP)
        decoder->insn->write_count = decoder->insn->assignment_count = 0;
    ap_x86_write_operand(decoder, 0, AP_WRITE_RESULT);
}

static void enter(x86_decoder *decoder)
{
    use_stack(decoder, AP_STORES, 8, -8 - (uint16_t)decoder->statement->operands[0].value.offset);
    ap_x86_read(decoder, X86_RBP, AP_READ_STORED, AP_IMPLICIT);
    ap_x86_write(decoder, X86_RBP, AP_WRITE_ADDRESS, 8);
    ap_effects_assign(decoder->effects, X86_RBP, (ap_sum){.base = X86_RSP, .offset = -8});
}

static void leave(x86_decoder *decoder)
{
    ap_x86_read(decoder, X86_RBP, AP_READ_ADDRESS, AP_IMPLICIT);
    ap_x86_access(decoder, (ap_sum){.base = X86_RBP}, 8, AP_LOADS);
    ap_x86_write(decoder, X86_RBP, AP_WRITE_RESULT, 8);
    ap_x86_write(decoder, X86_RSP, AP_WRITE_ADDRESS, 8);
    ap_effects_assign(decoder->effects, X86_RSP, (ap_sum){.base = X86_RBP, .offset = 8});
}

static void transfer(x86_decoder *decoder, ap_control direct, ap_control indirect)
{
    const x86_operand *operand = &decoder->statement->operands[0];
    ap_insn *insn = decoder->insn;
    insn->control = operand->kind == X86_TARGET ? direct : indirect;
    if (operand->kind == X86_TARGET)
        insn->target = operand->value.symbol;
    else
        ap_x86_read_operand(decoder, 0, AP_READ_DATA);
}

/* By the System V ABI. The callee's return puts the stack pointer back. */
static void call(x86_decoder *decoder)
{
    transfer(decoder, AP_CALL, AP_CALL);
    use_stack(decoder, AP_STORES, 8, 0);
    for (unsigned reg = X86_RAX; reg < X86_MM0; reg++) {
        bool is_saved = (reg >= X86_RBX && reg <= X86_RBP) || (reg >= X86_R8 + 4 && reg < X86_XMM0);
        if (!is_saved)
            ap_x86_write(decoder, (ap_register)reg, AP_WRITE_RESULT, 8);
    }
}

static void use_operands(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    switch (s->mnemonic->shape) {
    case WRITE: write_first(decoder); break;
    case UPDATE: ap_x86_update_first(decoder, AP_READ_DATA); break;
    case MERGE: ap_x86_update_first(decoder, AP_READ_MERGE); break;
    case ACCUMULATE: ap_x86_update_first(decoder, AP_READ_ACCUMULATOR); break;
    case NOTHING: decoder->insn->traits |= AP_IS_NOP; break;
    case ADDRESS: compute_address(decoder); break;
    case PREFETCH: ap_x86_access_operand(decoder, (unsigned)s->memory_at, AP_PREFETCHES); break;
    case MULTIPLY: multiply(decoder); break;
    case MULX: multiply_without_flags(decoder); break;
    case DIVIDE: use_accumulator_pair(decoder, true); break;
    case EXCHANGE: exchange(decoder); break;
    case EXCHANGE_ADD: exchange_and_add(decoder); break;
    case COMPARE_EXCHANGE: compare_and_exchange(decoder); break;
    case STRING: string_operation(decoder); break;
    case TRANSLATE: translate(decoder); break;
    case PUSH: push_or_pop(decoder, true); break;
    case POP: push_or_pop(decoder, false); break;
    case ENTER: enter(decoder); break;
    case LEAVE: leave(decoder); break;
    case BRANCH: transfer(decoder, AP_BRANCH, AP_BRANCH); break;
    case JUMP: transfer(decoder, AP_JUMP, AP_INDIRECT_JUMP); break;
    case CALL: call(decoder); break;
    case RETURN:
        decoder->insn->control = AP_RETURN;
        use_stack(decoder, AP_LOADS, 8, 8 + (uint16_t)s->operands[0].value.offset);
        break;
    case TRAP: decoder->insn->control = AP_TRAP; break;
    case ZERO_ALL:
        for (unsigned i = 0; i < 16; i++)
            ap_x86_write(decoder, (ap_register)(X86_XMM0 + i), AP_WRITE_RESULT, 0);
        break;
    default: ap_x86_read_operands_from(decoder, 0, AP_READ_DATA);
    }
}

/* The value of an integer register or an immediate, as the operation's width extends it. */
static bool source_sum(x86_decoder *decoder, const x86_operand *source, ap_sum *sum)
{
    if (source->kind != X86_IMMEDIATE) {
        *sum = (ap_sum){.base = source->reg.id};
        return x86_is_integer(source->reg.id);
    }
    *sum = ap_x86_sum(decoder, source);
    sum->offset = x86_signed_value(decoder->statement, source);
    return true;
}

static bool binary_result(x86_decoder *decoder, ap_sum *sum)
{
    const x86_statement *s = decoder->statement;
    ap_register reg = s->operands[0].reg.id;
    ap_sum source;
    if (!source_sum(decoder, &s->operands[1], &source))
        return false;
    bool subtracts = X86_NAMED(s, "sub");
    if (X86_NAMED(s, "mov") || X86_NAMED(s, "movsxd"))
        *sum = source;
    else if (X86_NAMED(s, "add"))
        *sum = (ap_sum){reg, source.base, source.base != 0, source.offset, source.symbol};
    else if ((subtracts || X86_NAMED(s, "xor")) && source.base == reg)
        *sum = (ap_sum){0};
    else if (subtracts && !source.symbol)
        *sum = (ap_sum){reg, source.base, -(source.base != 0),
                        (int64_t)(0 - (uint64_t)source.offset), NULL};
    else if (X86_NAMED(s, "shl") && x86_is_constant(&s->operands[1]) &&
             (uint64_t)source.offset < 31)
        *sum = (ap_sum){.index = reg, .scale = INT64_C(1) << source.offset};
    else
        return false;
    return true;
}

static bool linear_result(x86_decoder *decoder, ap_sum *sum)
{
    const x86_statement *s = decoder->statement;
    const x86_operand *operands = s->operands;
    ap_register reg = operands[0].reg.id;
    if (s->mnemonic->shape == ADDRESS)
        *sum = ap_x86_sum(decoder, &operands[s->memory_at]);
    else if (s->count == 2)
        return binary_result(decoder, sum);
    else if (X86_NAMED(s, "inc") || X86_NAMED(s, "dec"))
        *sum = (ap_sum){.base = reg, .offset = s->name[0] == 'i' ? 1 : -1};
    else if (X86_NAMED(s, "neg") || X86_NAMED(s, "not"))
        *sum = (ap_sum){.index = reg, .scale = -1, .offset = s->name[1] == 'o' ? -1 : 0};
    else if (X86_NAMED(s, "imul") && x86_is_integer(operands[1].reg.id) &&
             x86_is_constant(&operands[2]))
        *sum = (ap_sum){.index = operands[1].reg.id, .scale = (int32_t)operands[2].value.offset};
    else
        return false;
    return true;
}

static void use_condition(ap_insn *insn, unsigned condition)
{
    static const uint8_t flags[] = {OF, CF, ZF, CF | ZF, SF, PF, SF | OF, SF | OF | ZF};
    insn->condition = (uint8_t)(condition + 1);
    insn->flags_read = flags[condition / 2];
    if (insn->flags_read == OF || insn->flags_read == SF || insn->flags_read == PF)
        insn->traits |= AP_TESTS_NO_RELATION;
}

void ap_x86_general_effects(x86_decoder *decoder)
{
    const x86_statement *s = decoder->statement;
    use_operands(decoder);
    if (s->mnemonic->shape != STRING)
        use_implicit_registers(decoder);
    if (x86_has(s, CONDITIONAL))
        use_condition(decoder->insn, s->condition);
    if (X86_NAMED(s, "test") || X86_NAMED(s, "and"))
        decoder->insn->traits |= AP_IS_BIT_TEST;

    ap_sum sum;
    ap_named_register first = s->operands[0].reg;
    if (s->count && x86_is_integer(first.id) && first.bytes >= 4 && linear_result(decoder, &sum))
        ap_effects_assign(decoder->effects, first.id, sum);
    else if (X86_NAMED(s, "cdqe"))
        ap_effects_assign(decoder->effects, X86_RAX, (ap_sum){.base = X86_RAX});
}
