/* Labels, functions, and the place of each instruction among them. */
#include "isa/reader/reader.h"

#include "isa/expression.h"

void ap_declare_function(ap_reader *reader, const char *name, size_t length)
{
    *ap_map_slot(&reader->function_names, name, length) = 0;
}

static uint32_t add_function(ap_reader *reader, const char *name, size_t length)
{
    ap_layout *layout = reader->layout;
    *AP_APPEND(reader->arena, layout->functions, layout->function_count) =
        ap_copy_string(reader->arena, name, length);
    return (uint32_t)layout->function_count - 1;
}

size_t ap_length_before_cold(const char *name, size_t length)
{
    static const char clone[] = " [clone ";
    const char *cold = memmem(name, length, ".cold", strlen(".cold"));
    size_t stem = cold ? (size_t)(cold - name) : length, words = strlen(clone);
    return cold && stem >= words && memcmp(cold - words, clone, words) == 0 ? stem - words : stem;
}

/* A symbol that the code before it runs into is only a label within that function. */
void ap_begin_function(ap_reader *reader, const char *name, size_t length)
{
    ap_section *section = ap_current_section(reader);
    if (section->falls_on && section->function != AP_NONE)
        return;
    size_t quotes = length >= 2 && name[0] == '"';
    name += quotes;
    length -= 2 * quotes;
    size_t stem = ap_length_before_cold(name, length);
    bool cold = stem < length;
    length = stem;
    uint32_t *function = ap_map_slot(&reader->functions_by_name, name, length);
    if (*function == AP_NONE)
        *function = add_function(reader, name, length);
    section->function = *function;
    section->starts_part = !section->falls_on;
    section->is_entry = !cold;
}

void ap_define_label(ap_reader *reader, const char *name, size_t length, uint32_t line)
{
    ap_layout *layout = reader->layout;
    ap_section *section = ap_current_section(reader);
    if (section->is_metadata)
        return;
    if (section->is_code && ap_map_get(&reader->function_names, name, length) != AP_NONE)
        ap_begin_function(reader, name, length);

    uint32_t index = (uint32_t)layout->label_count;
    *AP_APPEND(reader->arena, layout->labels, layout->label_count) = (ap_label){
        .name = ap_copy_string(reader->arena, name, length),
        .line = line,
        .insn = AP_NONE,
        .position = (uint32_t)reader->listing->insn_count,
        .function = section->function,
        .section = reader->section,
        .namesake = AP_NONE,
    };
    uint32_t *last = ap_map_slot(&reader->last_labels, name, length);
    if (*last == AP_NONE)
        *ap_map_slot(&layout->labels_by_name, name, length) = index;
    else
        layout->labels[*last].namesake = index;
    *last = index;
    *AP_APPEND(reader->arena, section->waiting, section->waiting_count) = index;
    section->table = index;
}

void ap_lay_out_instruction(ap_reader *reader, const ap_insn *insn)
{
    ap_layout *layout = reader->layout;
    ap_section *section = ap_current_section(reader);
    size_t count = insn->index;
    *AP_APPEND(reader->arena, layout->by_insn, count) = (ap_insn_layout){
        .next = AP_NONE,
        .label = section->waiting_count ? section->waiting[section->waiting_count - 1] : AP_NONE,
        .target = AP_NONE,
        .function = section->function,
        .section = reader->section,
        .alignment = section->alignment,
        .is_entry = section->is_entry,
        .starts_part = section->starts_part,
    };
    if (section->last_insn != AP_NONE && !section->starts_part)
        layout->by_insn[section->last_insn].next = insn->index;
    for (size_t i = 0; i < section->waiting_count; i++)
        layout->labels[section->waiting[i]].insn = insn->index;

    if (insn->form && !(insn->traits & AP_IS_NOP))
        section->falls_on = insn->control == AP_FALLS_THROUGH || insn->control == AP_BRANCH;
    section->last_insn = insn->index;
    section->table = AP_NONE;
    section->waiting_count = section->alignment = 0;
    section->starts_part = section->is_entry = false;
}

typedef struct neighbours {
    uint32_t before, after;
} neighbours;

/* The nearest labels of a name. Instructions ask in order, so each search resumes the last. */
static neighbours labels_around(ap_reader *reader, uint32_t *cursors, const char *name,
                                size_t length, uint32_t insn)
{
    const ap_label *labels = reader->layout->labels;
    uint32_t first = ap_map_get(&reader->layout->labels_by_name, name, length);
    if (first == AP_NONE || labels[first].position > insn)
        return (neighbours){AP_NONE, first};
    uint32_t at = AP_MAX(cursors[first], first);
    while (labels[at].namesake != AP_NONE && labels[labels[at].namesake].position <= insn)
        at = labels[at].namesake;
    cursors[first] = at;
    return (neighbours){at, labels[at].namesake};
}

/* Joined files repeat labels, and the sections of a disassembly repeat addresses. */
static int closeness(const ap_layout *layout, uint32_t label, const ap_insn_layout *insn_layout)
{
    if (label == AP_NONE)
        return 0;
    bool same_section = layout->labels[label].section == insn_layout->section;
    if (layout->is_disassembly && !same_section)
        return 0;
    return 1 + same_section + 2 * (layout->labels[label].function == insn_layout->function);
}

/* The instruction so many bytes away, or AP_NONE where none starts or the lengths are in doubt. */
static uint32_t insn_at_distance(const ap_reader *reader, uint32_t from, int64_t bytes)
{
    enum { REACH = 120 }; /* within which x86's jumps are short */
    const ap_insn_layout *by_insn = reader->layout->by_insn;
    if (reader->isa->id == AP_RISCV64 || bytes < -REACH || bytes > REACH)
        return AP_NONE;
    int step = bytes < 0 ? -1 : 1;
    for (; bytes * step > 0; from += (uint32_t)step) {
        uint32_t crossed = from - (step < 0);
        if (crossed == AP_NONE || by_insn[crossed].next != crossed + 1 ||
            by_insn[crossed + 1].alignment || !reader->listing->insns[crossed].form)
            return AP_NONE;
        bytes -= (int64_t)step * reader->listing->insns[crossed].length;
    }
    return bytes ? AP_NONE : from;
}

/* Makes a label for ".-8", or NASM's "$-8". */
static uint32_t add_relative_target(ap_reader *reader, const ap_insn *insn)
{
    ap_layout *layout = reader->layout;
    int64_t bytes = 0;
    const char *end = insn->target[1] ? ap_scan_number(insn->target + 1, NULL, &bytes) : "";
    uint32_t to = end && !*end ? insn_at_distance(reader, insn->index, bytes) : AP_NONE;
    if (to == AP_NONE)
        return AP_NONE;
    *AP_APPEND(reader->arena, layout->labels, layout->label_count) = (ap_label){
        .name = insn->target, .line = reader->listing->insns[to].line, .insn = to, .position = to};
    return (uint32_t)layout->label_count - 1;
}

static uint32_t find_target(ap_reader *reader, uint32_t *cursors, const ap_insn *insn)
{
    const ap_layout *layout = reader->layout;
    const char *name = insn->target;
    if ((*name == '.' || *name == '$') && !ap_is_symbol_character(name[1]))
        return add_relative_target(reader, insn);
    size_t length = strlen(name), digits = strspn(name, "0123456789");
    if (digits && digits + 1 == length && (name[digits] == 'b' || name[digits] == 'f')) {
        neighbours numeric = labels_around(reader, cursors, name, digits, insn->index);
        return name[digits] == 'b' ? numeric.before : numeric.after;
    }
    neighbours near = labels_around(reader, cursors, name, length, insn->index);
    int before = closeness(layout, near.before, &layout->by_insn[insn->index]);
    int after = closeness(layout, near.after, &layout->by_insn[insn->index]);
    if (after > before)
        return near.after;
    return before ? near.before : AP_NONE;
}

void ap_resolve_targets(ap_reader *reader)
{
    uint32_t *cursors = AP_NEW(reader->arena, uint32_t, reader->layout->label_count);
    for (size_t i = 0; i < reader->listing->insn_count; i++) {
        const ap_insn *insn = &reader->listing->insns[i];
        if (!insn->target || (insn->control != AP_BRANCH && insn->control != AP_JUMP))
            continue;
        ap_insn_layout *insn_layout = &reader->layout->by_insn[i];
        insn_layout->target = find_target(reader, cursors, insn);
        /* In an object that is not linked yet, a jump to another file seems to go to itself. */
        if (reader->layout->is_disassembly && insn_layout->target == insn_layout->label)
            insn_layout->target = AP_NONE;
    }
}
