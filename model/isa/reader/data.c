/* Integers in the text: tables of labels, markers, padding, and instructions spelt as numbers. */
#include "isa/reader/reader.h"

/* "(.L5 - .Lrtx4) / 4" and ".L5-.L4" both lead to .L5. */
static void add_table_entries(ap_reader *reader, const char *operands)
{
    ap_layout *layout = reader->layout;
    uint32_t table = ap_current_section(reader)->table;
    if (table == AP_NONE)
        return;
    ap_label *label = &layout->labels[table];
    if (!label->entry_count)
        label->first_entry = (uint32_t)layout->entry_count;
    for (const char *at = operands; at; at = strchr(at, ',')) {
        at += strspn(at, ", (");
        size_t length = ap_symbol_length(at);
        if (!length || ap_is_digit(*at) ||
            label->first_entry + label->entry_count != layout->entry_count)
            continue;
        *AP_APPEND(reader->arena, layout->entries, layout->entry_count) =
            ap_copy_string(reader->arena, at, length);
        label->entry_count++;
    }
}

static bool holds(const ap_held *held, const char *bytes, size_t count)
{
    return held->byte_count == count && memcmp(held->bytes, bytes, count) == 0;
}

/* The no-operation after a marker's move. OSACA writes AArch64's with its high byte first. */
static bool holds_marker(const ap_reader *reader)
{
    const ap_held *held = &reader->held;
    switch (reader->isa->id) {
    case AP_X86_64: return holds(held, "\x64\x67\x90", 3);
    case AP_AARCH64:
        return holds(held, "\xd5\x03\x20\x1f", 4) || holds(held, "\x1f\x20\x03\xd5", 4);
    default: return holds(held, "\x13\0\0\0", 4);
    }
}

static size_t operand_size_prefixes(const ap_held *held)
{
    size_t count = 0;
    while (count < AP_MIN(held->byte_count, sizeof held->bytes) && held->bytes[count] == 0x66)
        count++;
    return count;
}

/* Intel's compilers spell the long no-operations in bytes. */
static bool holds_x86_nop(const ap_held *held)
{
    size_t at = operand_size_prefixes(held);
    if (held->byte_count >= sizeof held->bytes || at == held->byte_count)
        return false;
    const unsigned char *code = held->bytes + at;
    size_t length = held->byte_count - at;
    if (length < 3 || code[0] != 0x0f || code[1] != 0x1f)
        return length == 1 && code[0] == 0x90;
    static const size_t displacement[] = {0, 1, 4, 0};
    return length == 3 + ((code[2] & 7) == 4) + displacement[code[2] >> 6];
}

/* The padding of a thread-local access, and the trap that older IACA markers come wrapped in. */
static bool is_x86_filler(const ap_held *held, const char *next_statement)
{
    if (operand_size_prefixes(held) == held->byte_count)
        return ap_first_word_is(next_statement, " rex64 leaq lea ");
    return holds(held, "\x0f\x0b", 2) && ap_is_marker_move(next_statement);
}

void ap_release_data(ap_reader *reader, const char *next_statement)
{
    ap_held *held = &reader->held;
    if (!held->data.text)
        return;
    bool is_x86 = reader->isa->id == AP_X86_64;
    if (is_x86 && holds_x86_nop(held))
        ap_add_instruction(reader, held->data, "nop")->length = (uint8_t)held->byte_count;
    else if (!is_x86 || !is_x86_filler(held, next_statement))
        ap_add_instruction(reader, held->data, NULL)->length =
            (uint8_t)AP_MIN(held->byte_count, sizeof held->bytes);
    held->data.text = NULL;
    held->byte_count = 0;
}

static void hold_value(ap_reader *reader, ap_statement statement, uint64_t value, unsigned size)
{
    ap_held *held = &reader->held;
    if (!held->data.text)
        held->data = statement;
    for (unsigned i = 0; i < size; i++, held->byte_count++)
        if (held->byte_count < sizeof held->bytes)
            held->bytes[held->byte_count] = (unsigned char)(value >> 8 * i);
    if (held->marker_move.text && holds_marker(reader)) {
        ap_take_byte_marker(reader);
        held->data.text = NULL;
        held->byte_count = 0;
    }
}

/* Consecutive numbers count as one x86 instruction; elsewhere every four bytes do. */
static void take_code_bytes(ap_reader *reader, ap_statement statement, const char *operands,
                            unsigned size)
{
    if (reader->held.prefix.text)
        ap_release_held(reader);
    statement.text = ap_copy_text(reader->arena, statement.text);
    for (const char *at = operands; at; at = strchr(at, ',')) {
        int64_t value = 0;
        at += *at == ',';
        ap_evaluate(reader, &at, &value);
        hold_value(reader, statement, (uint64_t)value, size);
        if (reader->isa->id != AP_X86_64 && reader->held.byte_count >= 4)
            ap_release_held(reader);
    }
}

void ap_take_data(ap_reader *reader, ap_statement statement, const char *operands, unsigned size)
{
    ap_section *section = ap_current_section(reader);
    if (section->is_metadata)
        return;
    const char *first = operands;
    int64_t value = 0;
    bool is_table =
        section->table != AP_NONE && !section->falls_on && !ap_evaluate(reader, &first, &value);
    if (section->is_code && !is_table) {
        take_code_bytes(reader, statement, operands, size);
        return;
    }
    section->waiting_count = 0;
    section->starts_part = section->is_entry = false;
    add_table_entries(reader, operands);
}
