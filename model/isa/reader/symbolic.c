#include "isa/reader/symbolic.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DISPLACEMENT_BYTES = 4 };

const char *ap_address_label(ap_arena *arena, uint64_t address)
{
    return ap_format(arena, "0x%" PRIx64, address);
}

ap_referent ap_read_referent(const char *text)
{
    char *end;
    text = ap_skip_blanks(text);
    ap_referent found = {.address = strtoull(text, &end, 16)};
    const char *open = ap_skip_blanks(end), *close = strrchr(open, '>');
    found.has_address = end > text && (!*open || *open == '<');
    if (*open == '<' && close)
        found.symbol = (ap_slice){open + 1, (size_t)(close - open - 1)};
    return found;
}

static int64_t wrapping_sum(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

/* The sum that a displacement is part of: an access's, or else an assigned one. NULL if none. */
static ap_sum *own_sum(ap_arena *arena, ap_insn *insn)
{
    if (insn->access_count) {
        ap_access *accesses =
            ap_duplicate(arena, insn->accesses, insn->access_count, sizeof *accesses);
        insn->accesses = accesses;
        for (size_t i = 0; i < insn->access_count; i++)
            if (!(accesses[i].flags & AP_STACK))
                return &accesses[i].address;
        return NULL;
    }
    if (insn->assignment_count != 1)
        return NULL;
    ap_assignment *assignment = ap_duplicate(arena, insn->assignments, 1, sizeof *assignment);
    insn->assignments = assignment;
    return &assignment->value;
}

static ap_sum symbolic_sum(ap_arena *arena, ap_slice symbol)
{
    ap_sum sum = {0};
    symbol = ap_split_offset(symbol, &sum.offset);
    sum.symbol = ap_copy_string(arena, symbol.start, symbol.length);
    return sum;
}

/* In an object that is not linked yet, x86's displacements are all zero, and nothing is known. */
void ap_name_variable(ap_reader *reader, ap_insn *insn, ap_referent referent)
{
    ap_sum *sum = own_sum(reader->arena, insn);
    if (!sum || (sum->symbol && !ap_first_word_is(sum->symbol, " rip .l0 ")))
        return;
    if (reader->isa->id == AP_X86_64 && !sum->offset)
        *sum = (ap_sum){.symbol = ap_format(reader->arena, "line %u", insn->line)};
    else if (referent.has_address && (referent.address || !referent.symbol.start))
        *sum = (ap_sum){.symbol = "image", .offset = (int64_t)(referent.address & INT64_MAX)};
    else if (referent.symbol.start)
        *sum = symbolic_sum(reader->arena, referent.symbol);
}

bool ap_is_relocation(const char *text)
{
    size_t length = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return (!text[length] || ap_is_blank(text[length])) &&
           (ap_starts_with(text, "R_") || memmem(text, length, "_REL", strlen("_REL")));
}

static bool has_part(ap_slice type, const char *part)
{
    return memmem(type.start, type.length, part, strlen(part));
}

void ap_relocate(ap_reader *reader, ap_insn *insn, const ap_insn *plain, const char *relocation,
                 uint64_t tail)
{
    ap_slice type = {relocation, strcspn(relocation, " \t")};
    const char *name = ap_skip_blanks(relocation + type.length);
    if (!*name || *name == '*' ||
        (ap_starts_with(name, ".L") && reader->isa->id == AP_RISCV64 &&
         (insn->target || has_part(type, "PCREL_LO"))))
        return;
    ap_sum place = symbolic_sum(reader->arena, (ap_slice){name, strlen(name)});
    bool is_x86 = reader->isa->id == AP_X86_64, is_relative = insn->traits & AP_IS_PC_RELATIVE;
    if (insn->target) {
        /* Only the offset tells the static functions of a section apart. */
        int64_t offset = wrapping_sum(place.offset, is_x86 ? DISPLACEMENT_BYTES : 0);
        insn->target = *name == '.' && offset > 0 ? ap_format(reader->arena, "%s+0x%" PRIx64,
                                                              place.symbol, (uint64_t)offset)
                                                  : place.symbol;
        return;
    }
    if (is_x86 && insn->access_count && insn->traits & AP_HAS_IMMEDIATE &&
        tail == DISPLACEMENT_BYTES && !is_relative)
        return;
    if (has_part(type, "GOT") || has_part(type, "TLS") || has_part(type, "TP"))
        place.symbol = ap_format(reader->arena, "%s@GOT", place.symbol);
    insn->accesses = plain->accesses;
    insn->assignments = plain->assignments;
    ap_sum *sum = own_sum(reader->arena, insn);
    if (!sum)
        return;
    /* Outside ELF the addend is in the instruction. */
    if (is_x86)
        place.offset = wrapping_sum(place.offset, is_relative && *relocation == 'R' ? (int64_t)tail
                                                                                    : sum->offset);
    /* The high and the low part of an address each stand for all of it. */
    if (is_x86 && !is_relative)
        place = (ap_sum){sum->base, sum->index, sum->scale, place.offset, place.symbol};
    *sum = place;
}

const char *ap_fill_symbolised_operand(ap_reader *reader, const char *text, ap_slice symbol)
{
    const char *before = symbol.start - 1, *after = symbol.start + symbol.length + 1;
    char *rest = ap_format(reader->arena, "%.*s%s,", (int)(before - text), text, after);
    const char *gap = NULL;
    for (const char *at = strchr(rest, ' '); at && *at && !gap; at++) {
        bool follows_operand = at > strchr(rest, ' ') && !strchr(",*:", at[-1]) &&
                               !(at - rest > 3 && ap_starts_with(at - 3, "ptr"));
        if (!follows_operand && *ap_skip_spaces(at) == ',' && (*at == ' ' || at[-1] == '*'))
            gap = at;
    }
    if (!gap)
        return NULL;
    rest[strlen(rest) - 1] = '\0';
    ap_sum sum = symbolic_sum(reader->arena, symbol);
    ap_syntax syntax = reader->isa->syntax_of(rest);
    bool is_intel = (syntax ? syntax : reader->syntax) == AP_SYNTAX_INTEL;
    const char *end = ap_skip_spaces(gap);
    return ap_format(reader->arena, "%.*s %s\"%s\"%+" PRId64 "%s%.*s", (int)(gap - rest), rest,
                     is_intel ? "[rip+" : "", sum.symbol, sum.offset, is_intel ? "]" : "(%rip)",
                     (int)strlen(end) - (*end && end[strlen(end) - 1] == ' '), end);
}
