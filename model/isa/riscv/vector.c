/* The vector extension, whose operands are groups of registers that vsetvli sizes. */
#include "isa/riscv/decoder.h"

enum { LARGEST_GROUP = 8 * RV_WHOLE, DESTINATION_AND_SOURCES = 4 };

/* By the binary logarithm of the number of eighths, and of the bytes. */
static const char GROUP_NAMES[][4] = {"mf8", "mf4", "mf2", "m1", "m2", "m4", "m8"};
static const char ELEMENT_NAMES[][4] = {"e8", "e16", "e32", "e64"};

unsigned rv_element_count(const rv_decoder *decoder)
{
    const rv_vector_type *type = &decoder->type;
    unsigned most =
        AP_MAX(decoder->register_bytes * type->eighths / RV_WHOLE / type->element_bytes, 1);
    return type->length ? AP_MIN(type->length, most) : most;
}

static unsigned end_of_group(ap_register first, unsigned eighths)
{
    unsigned count =
        first >= RV_V0 ? (AP_MIN(eighths, LARGEST_GROUP) + RV_WHOLE - 1) / RV_WHOLE : 1;
    return AP_MIN(first + AP_MAX(count, 1), RV_VL);
}

void rv_read_group(rv_decoder *decoder, unsigned position, unsigned eighths, ap_read_role role)
{
    ap_register first = decoder->statement.operands[position].reg;
    for (unsigned reg = first; reg < end_of_group(first, eighths); reg++)
        ap_effects_read(decoder->effects, (ap_register)reg, role, position);
}

void rv_write_group(rv_decoder *decoder, unsigned eighths)
{
    ap_register first = decoder->statement.operands[0].reg;
    for (unsigned reg = first; reg < end_of_group(first, eighths); reg++)
        rv_write_register(decoder, (ap_register)reg);
}

bool rv_keeps_elements(const rv_decoder *decoder)
{
    return decoder->statement.operands[0].kind == RV_VECTOR &&
           (decoder->type.keeps_tail || (decoder->statement.masked && decoder->type.keeps_masked));
}

/* "vadd.vv e32,m2", and in general "vadd.vv m2". With no element size, only the latter. */
void rv_name_vector_form(rv_decoder *decoder, unsigned element_bytes, unsigned eighths)
{
    const char *group = GROUP_NAMES[__builtin_ctz(AP_MIN(AP_MAX(eighths, 1), LARGEST_GROUP))];
    char suffix[16] = " ";
    stpcpy(suffix + 1, group);
    rv_name_form(decoder, suffix);
    if (!element_bytes)
        return;
    decoder->insn->general_form = decoder->insn->form;
    stpcpy(stpcpy(stpcpy(suffix + 1, ELEMENT_NAMES[__builtin_ctz(element_bytes)]), ","), group);
    rv_name_form(decoder, suffix);
}

static bool apply_setting(const rv_operand *setting, rv_vector_type *type)
{
    if (setting->is_number) {
        /* The encoded type, as disassemblers print one that they cannot name. */
        uint64_t bits = (uint64_t)setting->number;
        type->eighths = (uint8_t)(1U << ((bits + 3) & 7));
        type->element_bytes = (uint8_t)(1U << (bits >> 3 & 3));
        type->keeps_tail = !(bits & 0x40);
        type->keeps_masked = !(bits & 0x80);
        return type->eighths <= LARGEST_GROUP;
    }
    char word[AP_WORD_SIZE];
    ap_piece text = setting->text;
    ap_piece_take_word(&text, word);
    for (unsigned i = 0; i < AP_COUNT(GROUP_NAMES); i++) {
        bool is_element = i < AP_COUNT(ELEMENT_NAMES) && !strcmp(word, ELEMENT_NAMES[i]);
        if (is_element || !strcmp(word, GROUP_NAMES[i])) {
            *(is_element ? &type->element_bytes : &type->eighths) = (uint8_t)(1U << i);
            return true;
        }
    }
    type->keeps_tail &= strcmp(word, "ta") != 0;
    type->keeps_masked &= strcmp(word, "ma") != 0;
    return ap_word_in(word, "ta tu ma mu");
}

static bool decode_configuration(rv_decoder *decoder)
{
    const rv_statement *statement = &decoder->statement;
    const rv_operand *result = &statement->operands[0], *length = result + 1;
    bool keeps_length = length->kind == RV_INTEGER && !length->reg && !result->reg;
    rv_vector_type type = {1, RV_WHOLE, true, true, keeps_length ? decoder->type.length : 0};
    if (length->is_number)
        type.length = (uint32_t)(length->number & 31);
    rv_read_operands(decoder, 1);
    rv_write_register(decoder, result->reg);
    if (!keeps_length)
        rv_write_register(decoder, RV_VL);
    rv_name_form(decoder, "");
    if (statement->count < 3 || result->kind != RV_INTEGER)
        return false;
    if (AP_IS_ONE_OF(decoder, "vsetvl"))
        return true;
    for (unsigned i = 2; i < statement->count; i++)
        if (!apply_setting(&statement->operands[i], &type))
            return false;
    decoder->type = type;
    /* In steady state a loop gets all the elements that fit, and steps its pointers by those. */
    ap_effects_assign_modest(decoder->effects, result->reg,
                             (ap_sum){.offset = rv_element_count(decoder)});
    return true;
}

static bool is_widening(const char *name)
{
    return ap_word_starts(name, "vw") || ap_word_starts(name, "vfw");
}

static bool makes_mask(const char *name)
{
    return ap_word_starts(name, "vms") || ap_word_starts(name, "vmf") ||
           ap_word_starts(name, "vmadc");
}

/* How many eighths of a register each operand takes. */
static void size_groups(const rv_decoder *decoder, const char *kinds,
                        unsigned groups[DESTINATION_AND_SOURCES])
{
    const char *name = decoder->statement.mnemonic;
    unsigned group = decoder->type.eighths;
    groups[0] = is_widening(name) ? 2 * group : makes_mask(name) ? RV_WHOLE : group;
    groups[1] = kinds[0] == 'w' || ap_word_starts(name, "vfncvt") ? 2 * group : group;
    groups[2] = group;
    groups[3] = RV_WHOLE;
    if (ap_word_starts(kinds, "vf") && kinds[2] >= '2' && kinds[2] <= '8')
        groups[1] = group / (unsigned)(kinds[2] - '0');
    else if (!strcmp(kinds, "vs") && strstr(name, "red"))
        groups[0] = groups[2] = RV_WHOLE;
    else if (AP_IS_ONE_OF(decoder, "viota.m"))
        groups[1] = RV_WHOLE;
    else if (kinds[0] == 'm')
        groups[0] = groups[1] = groups[2] = RV_WHOLE;
    else if (AP_IS_ONE_OF(decoder, "vcompress.vm"))
        groups[2] = RV_WHOLE;
    else if (AP_IS_ONE_OF(decoder, "vrgatherei16.vv"))
        groups[2] = 2 * group / decoder->type.element_bytes;
}

static void count_arithmetic(rv_decoder *decoder)
{
    ap_insn *insn = decoder->insn;
    const char *name = decoder->statement.mnemonic;
    bool widens = is_widening(name);
    if (ap_word_starts(name, "vf"))
        insn->arithmetic = rv_arithmetic_of(name + 2 + widens);
    if (!insn->arithmetic)
        return;
    unsigned bytes = (unsigned)decoder->type.element_bytes << widens;
    insn->precision = bytes >= 8 ? AP_DOUBLE : bytes == 4 ? AP_SINGLE : AP_HALF;
    insn->lanes = (uint16_t)rv_element_count(decoder);
    if (strstr(name, "redosum"))
        insn->traits |= AP_IS_IN_ORDER;
}

static void decode_operation(rv_decoder *decoder, const char *kinds)
{
    const char *name = decoder->statement.mnemonic;
    bool scales = strstr(name, "madd") || strstr(name, "msub");
    unsigned groups[DESTINATION_AND_SOURCES];
    size_groups(decoder, kinds, groups);
    if (strstr(name, "macc") || strstr(name, "msac"))
        rv_read_group(decoder, 0, groups[0], AP_READ_ACCUMULATOR);
    else if (scales || ap_word_starts(name, "vslideup") || rv_keeps_elements(decoder))
        rv_read_group(decoder, 0, groups[0], AP_READ_DATA);
    for (unsigned i = 1; i < DESTINATION_AND_SOURCES; i++)
        rv_read_group(decoder, i, groups[i], scales && i == 2 ? AP_READ_ACCUMULATOR : AP_READ_DATA);
    if (decoder->statement.masked)
        ap_effects_read(decoder->effects, RV_V0, AP_READ_DATA, AP_IMPLICIT);
    ap_effects_read(decoder->effects, RV_VL, AP_READ_DATA, AP_IMPLICIT);
    rv_write_group(decoder, groups[0]);
    count_arithmetic(decoder);
    decoder->insn->vector_bytes =
        (uint16_t)(rv_element_count(decoder) * decoder->type.element_bytes << is_widening(name));
    rv_name_vector_form(decoder, decoder->type.element_bytes, decoder->type.eighths);
}

/* Moves of whole registers, and of the first element, which ignore the size of groups. */
static void decode_move(rv_decoder *decoder)
{
    char count = decoder->statement.mnemonic[3];
    bool is_whole = count >= '1' && count <= '8';
    unsigned registers = is_whole ? (unsigned)(count - '0') : 1;
    if (!is_whole && rv_keeps_elements(decoder))
        rv_read_group(decoder, 0, RV_WHOLE, AP_READ_DATA);
    rv_read_group(decoder, 1, registers * RV_WHOLE, AP_READ_DATA);
    rv_write_group(decoder, registers * RV_WHOLE);
    if (is_whole) {
        decoder->insn->traits |= AP_IS_MOVE;
        decoder->insn->vector_bytes = (uint16_t)(registers * decoder->register_bytes);
    }
    rv_name_form(decoder, "");
}

bool rv_decode_vector(rv_decoder *decoder)
{
    const rv_statement *statement = &decoder->statement;
    const char *dot = strchr(statement->mnemonic, '.');
    decoder->insn->traits |= AP_HAS_CONTEXT;
    if (AP_IS_ONE_OF(decoder, "vsetvli vsetivli vsetvl"))
        return decode_configuration(decoder);
    decoder->insn->traits |= AP_IS_SCALABLE;
    if (statement->operands[1].kind == RV_ADDRESS)
        return rv_decode_vector_access(decoder);
    if (AP_IS_ONE_OF(decoder, "vmv1r.v vmv2r.v vmv4r.v vmv8r.v vmv.x.s vmv.s.x vfmv.f.s vfmv.s.f"))
        decode_move(decoder);
    else
        decode_operation(decoder, dot ? dot + 1 : "");
    return dot && rv_is_register(&statement->operands[0]);
}
