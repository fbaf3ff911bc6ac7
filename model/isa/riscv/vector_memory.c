/* Vector loads and stores: unit-stride, strided, indexed, segmented, and of masks and registers. */
#include "isa/riscv/decoder.h"

enum { FIELD_LIMIT = 8 };

typedef enum addressing { UNIT_STRIDE, STRIDED, INDEXED, REGISTERS, MASK } addressing;

typedef struct layout {
    addressing addressing;
    unsigned fields;      /* of a segment, or whole registers */
    unsigned named_bytes; /* of an element or, if indexed, of an index */
} layout;

static bool take(const char **name, const char *prefix)
{
    if (!ap_word_starts(*name, prefix))
        return false;
    *name += strlen(prefix);
    return true;
}

/* From what follows "vl" or "vs". */
static bool parse_layout(const char *name, layout *out)
{
    *out = (layout){UNIT_STRIDE, 1, 1};
    int fields = ap_take_small_number(&name, FIELD_LIMIT + 1);
    if (fields > 0 || take(&name, "m.")) {
        *out = (layout){fields > 0 ? REGISTERS : MASK, (unsigned)AP_MAX(fields, 1), 1};
        return true;
    }
    if (take(&name, "ux") || take(&name, "ox"))
        out->addressing = INDEXED;
    else if (!ap_word_starts(name, "seg") && take(&name, "s"))
        out->addressing = STRIDED;
    fields = take(&name, "seg") ? ap_take_small_number(&name, FIELD_LIMIT + 1) : 1;
    int bits = take(&name, "ei") || take(&name, "e") ? ap_take_small_number(&name, 65) : -1;
    if (fields < 1 || bits < 8 || bits & (bits - 1))
        return false;
    out->fields = (unsigned)fields;
    out->named_bytes = (unsigned)bits / 8;
    return true;
}

static ap_access access_of(const rv_decoder *decoder, const layout *layout, bool loads)
{
    const rv_statement *statement = &decoder->statement;
    unsigned elements = rv_element_count(decoder), bytes = elements * layout->named_bytes;
    bool scattered = layout->addressing == STRIDED || layout->addressing == INDEXED;
    if (layout->addressing == INDEXED)
        bytes = elements * decoder->type.element_bytes;
    else if (layout->addressing == REGISTERS)
        bytes = decoder->register_bytes;
    else if (layout->addressing == MASK)
        bytes = (elements + 7) / 8;
    ap_register base = statement->operands[1].reg;
    return (ap_access){
        .address = {.base = base},
        .bytes = (uint16_t)AP_MIN(bytes * layout->fields, UINT16_MAX),
        .pieces = (uint16_t)AP_MIN(layout->fields * (scattered ? elements : 1), UINT16_MAX),
        .flags = (loads ? AP_LOADS : AP_STORES) | (scattered ? AP_SCATTERED : 0) |
                 (statement->masked ? AP_MASKED : 0) | (base == RV_SP ? AP_STACK : 0),
        .data_class = AP_VECTOR,
    };
}

bool rv_decode_vector_access(rv_decoder *decoder)
{
    const rv_statement *statement = &decoder->statement;
    const rv_vector_type *type = &decoder->type;
    bool loads = statement->mnemonic[1] == 'l';
    layout layout;
    bool valid = parse_layout(statement->mnemonic + 2, &layout);
    bool is_typed = layout.addressing < REGISTERS, is_indexed = layout.addressing == INDEXED;
    unsigned named_group = type->eighths * layout.named_bytes / type->element_bytes;
    unsigned group = !is_typed ? RV_WHOLE : is_indexed ? type->eighths : named_group;
    unsigned span = AP_MAX(group, RV_WHOLE) * layout.fields;

    if (!loads || (is_typed && rv_keeps_elements(decoder)))
        rv_read_group(decoder, 0, span, loads ? AP_READ_DATA : AP_READ_STORED);
    if (loads)
        rv_write_group(decoder, span);
    rv_read_group(decoder, 1, RV_WHOLE, AP_READ_ADDRESS);
    rv_read_group(decoder, 2, named_group, AP_READ_ADDRESS);
    if (statement->masked)
        ap_effects_read(decoder->effects, RV_V0, AP_READ_ADDRESS, AP_IMPLICIT);
    if (layout.addressing != REGISTERS)
        ap_effects_read(decoder->effects, RV_VL, AP_READ_ADDRESS, AP_IMPLICIT);
    if (ap_word_ends(statement->mnemonic, "ff.v"))
        rv_write_register(decoder, RV_VL);

    ap_access access = access_of(decoder, &layout, loads);
    ap_effects_access_modest(decoder->effects, access);
    decoder->insn->vector_bytes = (uint16_t)(access.bytes / layout.fields);
    if (!(access.flags & AP_SCATTERED) && (!is_typed || layout.fields == 1))
        decoder->insn->traits |= AP_IS_MOVE;
    if (is_typed)
        rv_name_vector_form(decoder, is_indexed ? type->element_bytes : 0, group);
    else
        rv_name_form(decoder, "");
    return valid && statement->operands[0].kind == RV_VECTOR;
}
