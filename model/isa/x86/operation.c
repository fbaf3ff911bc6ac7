/* Comparisons, masks, shifts, products, and arithmetic on memory. */
#include "isa/x86/statement.h"

static ap_operation_kind kind_of(const x86_statement *s)
{
    if (X86_NAMED(s, "mov") || X86_NAMED(s, "movsxd"))
        return AP_COPIES;
    if (X86_NAMED(s, "add") || X86_NAMED(s, "inc"))
        return AP_ADDS;
    if (X86_NAMED(s, "cmp") || X86_NAMED(s, "sub") || X86_NAMED(s, "dec"))
        return AP_SUBTRACTS;
    if (X86_NAMED(s, "and") || X86_NAMED(s, "test"))
        return AP_ANDS;
    if (X86_NAMED(s, "shr") || X86_NAMED(s, "sar"))
        return AP_SHIFTS_RIGHT;
    return X86_NAMED(s, "imul") && s->count > 1 ? AP_MULTIPLIES : AP_OTHER_OPERATION;
}

static bool take_operand(ap_arena *arena, const x86_statement *s, unsigned at, ap_sum *sum,
                         bool *is_loaded)
{
    const x86_operand *operand = &s->operands[at];
    const ap_expression *value = &operand->value;
    *is_loaded = operand->kind == X86_MEMORY;
    if (operand->kind != X86_IMMEDIATE) {
        sum->base = operand->reg.id;
        return *is_loaded || (x86_is_integer(operand->reg.id) && !operand->reg.high);
    }
    sum->offset = s->operand_bytes == 4 ? (int32_t)value->offset : value->offset;
    if (value->symbol)
        sum->symbol = ap_copy_string(arena, value->symbol, value->symbol_length);
    return true;
}

/* The encodings of opposite conditions differ in their lowest bit. */
static ap_operation branch_on(unsigned condition)
{
    static const uint8_t outcomes[] = {
        0,          AP_IF_LESS, AP_IF_EQUAL, AP_IF_LESS | AP_IF_EQUAL,
        AP_IF_LESS, 0,          AP_IF_LESS,  AP_IF_LESS | AP_IF_EQUAL};
    unsigned taken_if = outcomes[condition / 2 % AP_COUNT(outcomes)];
    return (ap_operation){.taken_if = taken_if && condition % 2 ? AP_IF_ANY ^ taken_if : taken_if,
                          .is_unsigned = condition / 2 == 1 || condition / 2 == 3};
}

static ap_operation high_product(const x86_statement *s)
{
    return (ap_operation){.kind = AP_MULTIPLIES_HIGH,
                          .left.base = s->count == 1 ? X86_RAX : X86_RDX,
                          .right.base = s->operands[s->count - 1].reg.id,
                          .is_unsigned = !X86_NAMED(s, "imul")};
}

static ap_operation zero_extension(const x86_operand *source)
{
    return (ap_operation){.kind = source->reg.high ? AP_OTHER_OPERATION : AP_ANDS,
                          .left.base = source->reg.id,
                          .right.offset = source->reg.bytes == 1 ? UINT8_MAX : UINT16_MAX};
}

ap_operation ap_x86_operation(ap_arena *arena, const ap_insn *insn)
{
    x86_statement s;
    ap_operation none = {0};
    if (insn->control == AP_BRANCH)
        return insn->condition ? branch_on(insn->condition - 1U) : none;
    if (insn->condition || !ap_x86_parse_again(insn, &s))
        return none;
    if (X86_NAMED(&s, "mul") || X86_NAMED(&s, "mulx") || (X86_NAMED(&s, "imul") && s.count == 1))
        return s.operand_bytes == 8 && s.memory_at < 0 ? high_product(&s) : none;
    if (X86_NAMED(&s, "movzx"))
        return s.memory_at < 0 ? zero_extension(&s.operands[1])
                               : (ap_operation){.kind = AP_COPIES, .right_is_loaded = true};
    ap_operation found = {.kind = kind_of(&s)};
    unsigned left = s.count == 3;
    if (!found.kind || !s.count ||
        !take_operand(arena, &s, left, &found.left, &found.left_is_loaded))
        return none;
    if (s.count == 1)
        found.right.offset = 1;
    else if (!take_operand(arena, &s, left + 1, &found.right, &found.right_is_loaded))
        return none;
    return found;
}
