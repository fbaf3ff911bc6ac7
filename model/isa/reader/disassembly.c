/* The output of disassemblers, whose lines columns.c takes apart. */
#include "isa/reader/symbolic.h"

#include <stdlib.h>

#define UNNAMED_TARGET "?"

enum { PAGE_BYTES = 4096, FUNCTION_SPACING = 1 << 28, SHORT_JUMP_BYTES = 2, SHORT_REACH = 127 };

typedef struct disassembly {
    ap_reader *reader;
    uint32_t line;
    bool lacks_addresses, lacks_bytes;
    uint64_t address; /* of the last instruction; without addresses, of the next one */

    ap_slice symbol; /* of the last heading */
    uint64_t symbol_address;
    bool piece_is_named;
    bool follows_call;
    uint64_t reach; /* the farthest address that a jump since the function's start goes to */

    ap_insn plain;                   /* the last instruction, before any symbol was put in */
    const char *callee;              /* that a relocation of auipc gives to the jalr after it */
    unsigned padding, least_padding; /* of the present run of no-operations, without addresses */
} disassembly;

static ap_insn *last_insn(const disassembly *d)
{
    ap_listing *listing = d->reader->listing;
    return listing->insn_count ? &listing->insns[listing->insn_count - 1] : NULL;
}

static void fold_spaces(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at > ' ')
            *out++ = *at;
        else if (out > text && out[-1] != ' ')
            *out++ = ' ';
    out[out > text && out[-1] == ' ' ? -1 : 0] = '\0';
}

/* Where the last operand starts: the one in "jne 1b <f+0x1b>" is "1b <f+0x1b>". */
static const char *last_operand(const char *text)
{
    const char *open = strstr(text, " <"), *end = open ? open : text + strlen(text), *at = end;
    while (at > text && at[-1] != ' ' && at[-1] != ',')
        at--;
    const char *digits = at + (ap_starts_with(at, "0x") ? 2 : 0);
    bool is_address = at > text && digits < end && digits + strspn(digits, AP_HEX_DIGITS) == end;
    return open && !is_address ? open + 1 : at;
}

/* A branch goes to the label of an address; a call keeps its symbol, which tells if it returns. */
static const char *target_name(disassembly *d, const ap_insn *insn, ap_referent to)
{
    ap_arena *arena = d->reader->arena;
    int64_t offset = 0;
    ap_slice symbol = to.symbol.start ? ap_split_offset(to.symbol, &offset) : to.symbol;
    if (d->lacks_addresses) {
        to.has_address = ap_slice_is(symbol, d->symbol) && offset >= 0;
        to.address = d->symbol_address + (uint64_t)offset;
    }
    bool is_call = insn->control == AP_CALL;
    bool leaves = is_call || (symbol.start && memchr(symbol.start, '@', symbol.length) &&
                              !ap_slice_is(symbol, d->symbol));
    if (to.symbol.start && (!to.has_address || (leaves && !offset)))
        return ap_copy_string(arena, to.symbol.start, to.symbol.length);
    if (!is_call)
        d->reach = AP_MAX(d->reach, to.address);
    return ap_address_label(arena, to.address);
}

/* LLDB gives the symbol in its comment: "symbol stub for: puts", "sum at a.c:3". */
static ap_slice symbol_in_comment(const char *comment)
{
    const char *stub = strstr(comment, "for: "), *name = stub ? stub + 5 : ap_skip_blanks(comment);
    const char *place = strstr(name, " at ");
    size_t length = place ? (size_t)(place - name) : strlen(name);
    return (ap_slice){length && *name != '<' ? name : NULL, length};
}

/* On RISC-V, auipc and jalr make a far call or tail call. */
static void name_far_target(disassembly *d, ap_insn *insn, const char *comment)
{
    const ap_insn *before = insn->index ? insn - 1 : NULL;
    if (!before || !ap_starts_with(before->text, "auipc") || insn->target ||
        (insn->control != AP_CALL && insn->control != AP_INDIRECT_JUMP))
        return;
    ap_referent to = ap_read_referent(comment);
    insn->control = insn->control == AP_CALL ? AP_CALL : AP_JUMP;
    insn->target = d->callee        ? d->callee
                   : to.has_address ? target_name(d, insn, to)
                                    : UNNAMED_TARGET;
}

/* The text of a no-operation hides its length, but a run of them ends at a multiple of 8 bytes. */
static unsigned padding_length(disassembly *d, const ap_insn *insn)
{
    enum { UNIT = 8, WITH_SEGMENT = 10, LONGEST_PLAIN = 2 };
    unsigned before = d->padding;
    d->least_padding += strstr(insn->text, "cs") ? WITH_SEGMENT : insn->length;
    unsigned rest = (unsigned)(0 - (d->address - before + d->least_padding)) % UNIT;
    bool may_stretch = d->least_padding + rest <= LONGEST_PLAIN || d->least_padding > LONGEST_PLAIN;
    d->padding = AP_MAX(before, d->least_padding + (may_stretch ? rest : 0));
    return d->padding - before;
}

/* Assemblers choose the shortest encoding. */
static unsigned likely_length(disassembly *d, const ap_insn *insn)
{
    if (d->reader->isa->id != AP_X86_64)
        return insn->length;
    if (insn->traits & AP_IS_NOP && !ap_starts_with(insn->text, "endbr"))
        return padding_length(d, insn);
    d->padding = d->least_padding = 0;
    if (!insn->target || insn->control == AP_CALL || ap_starts_with(insn->text, "loop"))
        return insn->length;
    uint64_t distance = strtoull(insn->target, NULL, 16) - (d->address + SHORT_JUMP_BYTES);
    if (ap_is_digit(*insn->target) && distance + SHORT_REACH + 1 <= 2 * SHORT_REACH + 1 && distance)
        return SHORT_JUMP_BYTES;
    return insn->control == AP_JUMP ? 5 : 6;
}

static bool takes_target(const ap_isa *isa, const char *text, const char *operand)
{
    return isa->id != AP_X86_64 || *operand != '<' ||
           (strchr(text, ' ') + 1 == operand &&
            (*text == 'j' || ap_starts_with(text, "call") || ap_starts_with(text, "loop"))) ||
           ap_starts_with(text, "bnd ");
}

static ap_insn *decode(disassembly *d, ap_statement statement, const char **operand)
{
    ap_reader *reader = d->reader;
    const char *text = statement.text, *spelling = text;
    *operand = last_operand(text);
    ap_referent referent = ap_read_referent(*operand);
    const char *filled = referent.symbol.start && !takes_target(reader->isa, text, *operand)
                             ? ap_fill_symbolised_operand(reader, text, referent.symbol)
                             : NULL;
    if (filled)
        spelling = statement.text = filled;
    else if (referent.symbol.start)
        spelling = ap_format(reader->arena, "%.*s.L0", (int)(*operand - text), text);
    return ap_add_instruction(reader, statement, spelling);
}

static void add_instruction(disassembly *d, ap_statement statement, const char *comment,
                            unsigned bytes)
{
    const char *operand;
    ap_insn *insn = decode(d, statement, &operand);
    d->plain = *insn;
    ap_referent referent = ap_read_referent(operand);
    if (insn->target && !referent.symbol.start && insn->control == AP_CALL)
        referent.symbol = symbol_in_comment(comment);
    if (insn->target)
        insn->target = target_name(d, insn, referent);
    else if (d->reader->isa->id == AP_RISCV64)
        name_far_target(d, insn, comment);
    else if (d->reader->isa->id == AP_X86_64 && insn->traits & AP_IS_PC_RELATIVE)
        ap_name_variable(d->reader, insn, ap_read_referent(comment));
    else if (ap_starts_with(insn->text, "adr"))
        ap_name_variable(d->reader, insn, referent);
    d->callee = NULL;
    if (!(insn->traits & AP_IS_NOP))
        d->follows_call = insn->control == AP_CALL;
    if (bytes)
        insn->length = (uint8_t)bytes;
    if (d->lacks_addresses && !bytes) {
        d->lacks_bytes = true;
        d->address += likely_length(d, insn);
    }
}

static void take_relocation(disassembly *d, const char *text, bool has_address, uint64_t address)
{
    ap_insn *last = last_insn(d);
    if (!last || last->text != d->plain.text)
        return;
    const char *name = ap_skip_blanks(text + strcspn(text, " \t"));
    if (ap_starts_with(text, "R_RISCV_CALL"))
        d->callee = ap_copy_text(d->reader->arena, name);
    else
        ap_relocate(d->reader, last, &d->plain, text,
                    has_address ? d->address + last->length - address : 4);
}

/* Ends the code before its comment, and returns that. */
static char *cut_comment(const ap_isa *isa, char *code)
{
    const char *symbol_end = strstr(code, " <") ? strrchr(code, '>') : NULL;
    for (char *at = code; *at; at++) {
        if (at[0] == ' ' && at[1] == '<' && symbol_end > at) {
            at += symbol_end - at;
        } else if (*at == ';' || ap_starts_with(at, "//") || *at == *isa->line_comment) {
            char *comment = at + strspn(at, ";/#");
            at[at > code && at[-1] == ' ' ? -1 : 0] = '\0';
            return comment;
        }
    }
    return code + strlen(code);
}

/* objdump -w puts "1a: R_X86_64_PC32 total-0x4" after the instruction. */
static char *cut_relocation(char *code)
{
    char *colon = strstr(code, ": R_"), *start = colon;
    while (start && start > code && start[-1] != ' ')
        start--;
    if (!start || start == code)
        return NULL;
    start[-1] = '\0';
    return start;
}

static void take_instruction(disassembly *d, ap_statement statement, char *code, unsigned bytes)
{
    ap_reader *reader = d->reader;
    char *relocation = cut_relocation(code);
    const char *comment = cut_comment(reader->isa, code);
    statement.text = code;
    if (reader->held.marker_move.text && strcmp(code, "fs addr32 nop") == 0) {
        ap_take_byte_marker(reader);
        return;
    }
    ap_release_held(reader);
    const char *label = ap_address_label(reader->arena, d->address);
    ap_define_label(reader, label, strlen(label), statement.line);
    if (ap_is_marker_move(code) || (reader->isa->is_prefix && reader->isa->is_prefix(code)))
        ap_take_instruction(reader, statement);
    else if (*code)
        add_instruction(d, statement, comment, bytes);
    for (char *next; relocation; relocation = next) {
        char *text = strstr(relocation, "R_");
        next = cut_relocation(text);
        take_relocation(d, text, true, strtoull(relocation, NULL, 16));
    }
}

static void take_code(disassembly *d, ap_statement statement, char *line, ap_columns columns)
{
    unsigned bytes = 0;
    char *code = line + (ap_skip_raw_bytes(d->reader->isa, columns.code, &bytes) - line);
    fold_spaces(code);
    if (!*code && last_insn(d)) {
        /* GNU objdump puts the bytes of a long instruction on two lines. */
        last_insn(d)->length += (uint8_t)bytes;
    } else if (ap_is_relocation(code)) {
        take_relocation(d, code, columns.has_address && !d->lacks_addresses, columns.address);
    } else if (*code) {
        d->address = d->lacks_addresses ? d->address : columns.address;
        take_instruction(d, statement, code, bytes);
    }
    d->address += d->lacks_addresses ? bytes : 0;
}

static void take_heading(disassembly *d, ap_columns columns)
{
    ap_reader *reader = d->reader;
    ap_slice name = columns.heading;
    if (!name.length)
        return;
    ap_release_held(reader);
    bool is_first = reader->layout->has_pieces && !d->piece_is_named;
    bool is_jumped_over =
        reader->layout->has_pieces && (d->follows_call || d->reach >= columns.address);
    if (is_first || (!is_jumped_over && !ap_is_local_label(name, d->symbol))) {
        d->symbol = (ap_slice){ap_copy_string(reader->arena, name.start, name.length), name.length};
        if (d->lacks_addresses)
            d->address = (d->address / FUNCTION_SPACING + 1) * FUNCTION_SPACING;
        d->symbol_address = d->address;
        d->piece_is_named = true;
        d->reach = d->padding = d->least_padding = 0;
        ap_begin_function(reader, name.start, name.length);
    }
    ap_define_label(reader, name.start, name.length, d->line);
}

static void start_piece(disassembly *d, const char *figures)
{
    char *end;
    d->line = (uint32_t)strtoul(figures, &end, 10) - 1;
    unsigned long alignment = strtoul(end, NULL, 10);
    d->reader->layout->address_alignment = (uint32_t)AP_MIN(alignment, PAGE_BYTES);
    d->reader->layout->has_pieces = true;
    d->piece_is_named = false;
    ap_release_held(d->reader);
    ap_current_section(d->reader)->falls_on = false;
}

/* Without addresses, only its indentation and its lack of C's punctuation mark out code. */
static bool is_bare_code(const ap_isa *isa, const char *line)
{
    const char *code = ap_skip_blanks(line), *end = strstr(code, isa->line_comment);
    end = ap_before_blanks(code, end ? end : code + strlen(code));
    return code > line && (ap_is_letter(*code) || ap_is_digit(*code) || *code == '{') &&
           !strchr(";{:", end[-1]) && !memmem(code, (size_t)(end - code), " = ", 3);
}

static void take_line(disassembly *d, char *line, ap_statement statement)
{
    ap_columns columns = ap_split_columns(line);
    if (d->lacks_addresses && !columns.code && !columns.heading.start &&
        is_bare_code(d->reader->isa, line))
        columns.code = line;
    if (columns.heading.start)
        take_heading(d, columns);
    if (columns.code) {
        take_code(d, statement, line, columns);
    } else if (columns.section.start) {
        /* The members of an archive repeat their sections' names. */
        const char *unique = ap_format(d->reader->arena, "%u", statement.line);
        ap_enter_section(d->reader, unique, strlen(unique), true);
    } else if (ap_starts_with(line, AP_PIECE_HEADING)) {
        start_piece(d, line + strlen(AP_PIECE_HEADING));
    } else if (!columns.heading.start) {
        ap_take_comment(d->reader, line, line + strlen(line), statement.line);
    }
}

/* Where lengths had to be guessed, a jump that lands on no instruction shows a wrong guess. */
static void check_guessed_addresses(const disassembly *d)
{
    ap_reader *reader = d->reader;
    for (size_t i = 0; i < reader->listing->insn_count && !ap_reader_is_done(reader); i++) {
        const ap_insn *insn = &reader->listing->insns[i];
        const char *target = insn->control == AP_CALL ? NULL : insn->target;
        if (target && ap_starts_with(target, "0x") &&
            (reader->isa->id == AP_RISCV64 ||
             ap_map_get(&reader->layout->labels_by_name, target, strlen(target)) == AP_NONE))
            ap_reader_fail(reader, insn->line,
                           "this disassembly has neither addresses nor bytes, so it does not show "
                           "where '%.80s' goes; keep one of them, or pass the object file",
                           insn->text);
    }
}

/* A name that only calls of the same function have; NULL where there is none. */
static const char *callee_key(const disassembly *d, const ap_insn *insn)
{
    if (insn->control != AP_CALL || !insn->target || strcmp(insn->target, UNNAMED_TARGET) == 0)
        return NULL;
    /* Until an object is linked, its sections repeat addresses. */
    bool is_place = ap_is_digit(*insn->target) || *insn->target == '.';
    uint32_t section = d->reader->layout->by_insn[insn->index].section;
    return is_place ? ap_format(d->reader->arena, "%s in %u", insn->target, section) : insn->target;
}

/* Without its relocation, an x86 call seems to go to the next instruction. */
static bool calls_what_follows(const disassembly *d, const ap_insn *call)
{
    const char *next =
        call == last_insn(d) ? NULL : ap_function_around(d->reader->layout, call->index + 1);
    return next && d->reader->layout->by_insn[call->index + 1].starts_part &&
           strcmp(next, call->target) == 0;
}

/* A callee whose call is the last instruction of a function never returns. */
static void mark_endless_calls(const disassembly *d)
{
    ap_listing *listing = d->reader->listing;
    ap_map endless = {.arena = d->reader->arena};
    bool is_last = d->reader->layout->has_pieces;
    for (size_t i = listing->insn_count; i--;) {
        const ap_insn *insn = &listing->insns[i];
        const char *key = is_last ? callee_key(d, insn) : NULL;
        if (key && !calls_what_follows(d, insn))
            *ap_map_slot(&endless, key, strlen(key)) = 0;
        is_last = d->reader->layout->by_insn[i].starts_part ||
                  (is_last && (insn->traits & AP_IS_NOP || insn->control == AP_TRAP));
    }
    for (size_t i = 0; endless.count && i < listing->insn_count; i++) {
        const char *key = callee_key(d, &listing->insns[i]);
        if (key && ap_map_get(&endless, key, strlen(key)) != AP_NONE)
            listing->insns[i].traits |= AP_NEVER_RETURNS;
    }
}

void ap_read_disassembly(ap_reader *reader, const char *text, size_t length, bool has_addresses)
{
    disassembly d = {.reader = reader, .line = 1, .lacks_addresses = !has_addresses};
    ap_text line = {.arena = reader->arena};
    reader->layout->address_alignment = has_addresses ? PAGE_BYTES : 0;
    for (size_t at = 0; at < length && !ap_reader_is_done(reader); d.line++) {
        size_t width = ap_line_length(text + at, text + length), kept = width;
        while (kept && text[at + kept - 1] == '\r')
            kept--;
        line.length = 0;
        ap_text_add_bytes(&line, text + at, kept);
        if (line.length)
            take_line(&d, line.data, (ap_statement){NULL, d.line, (uint32_t)at});
        at += width + 1;
    }
    if (d.lacks_bytes)
        check_guessed_addresses(&d);
    mark_endless_calls(&d);
}
