/* Reads assembly source or a disassembly; the parts are in reader/. */
#include "isa/reader/reader.h"

#include "isa/reader/columns.h"
#include "support/encoding.h"

#include <stdarg.h>
#include <stdio.h>

enum { SAMPLE_INSTRUCTIONS = 100 };

void ap_reader_fail(ap_reader *reader, uint32_t line, const char *format, ...)
{
    if (reader->failed)
        return;
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    ap_fail(reader->error, "%s:%u: %s", reader->layout->name, line, cause);
    reader->failed = true;
}

bool ap_reader_is_done(const ap_reader *reader)
{
    return reader->failed || reader->listing->insn_count >= reader->insn_limit;
}

/* Clang shows the bytes of a string as they are, in comments. */
static bool is_binary(const char *text, size_t length)
{
    for (const char *at = text; (at = memchr(at, 0, length - (size_t)(at - text))); at++)
        if (at < text + 2 || at[-1] != ' ' || !at[-2] || !strchr("#/;", at[-2]))
            return true;
    return false;
}

static bool check_text(const char *name, const char *text, size_t length, ap_error *error)
{
    if (length == 0)
        return ap_fail(error, "%s: the input is empty", name);
    if (length > AP_LISTING_BYTE_LIMIT)
        return ap_fail(error, "%s: the input is larger than the limit of 1 GiB", name);
    if (ap_bytes_start_with(text, length, "\177ELF") ||
        ap_bytes_start_with(text, length, "!<arch>\n"))
        return ap_fail(error,
                       "%s: this is compiled code; give it to 'asmperf analyze', or give the "
                       "output of 'objdump -d'",
                       name);
    if (is_binary(text, length))
        return ap_fail(error, "%s: this is binary data, not assembly text", name);
    return true;
}

static bool read_text(ap_reader *reader, const ap_read_options *options, const char *text,
                      size_t length)
{
    const char *name = options->name ? options->name : "input";
    if (!ap_decode_text(reader->arena, name, &text, &length, reader->error) ||
        !check_text(name, text, length, reader->error))
        return false;

    ap_layout *layout = reader->layout = AP_NEW(reader->arena, ap_layout, 1);
    layout->name = ap_copy_text(reader->arena, name);
    layout->labels_by_name.arena = reader->arena;
    reader->own_decoded.arena = reader->arena;
    *reader->listing =
        (ap_listing){.isa = options->isa, .layout = layout, .decoded = options->decoded};
    reader->isa = options->isa;
    reader->syntax = options->syntax;
    ap_map empty = {.arena = reader->arena};
    reader->sections_by_name = reader->last_labels = reader->symbols = empty;
    reader->function_names = reader->functions_by_name = empty;
    reader->held.prefixes.arena = reader->arena;
    ap_enter_section(reader, ".text", strlen(".text"), true);
    if (options->is_from_user)
        ap_start_line_table(reader);

    ap_text_kind kind = AP_ASSEMBLY_SOURCE;
    if (options->is_from_user)
        ap_remove_formatting(reader->arena, &text, &length);
    if (ap_bytes_start_with(text, length, AP_PIECE_HEADING) && length > strlen(AP_PIECE_HEADING) &&
        ap_is_digit(text[strlen(AP_PIECE_HEADING)]))
        kind = AP_DISASSEMBLY;
    else if (options->is_from_user && !ap_perf_code_column(text, length))
        kind = ap_kind_of_text(text, length);
    const char *original = text;
    size_t original_length = length;
    layout->is_disassembly = kind != AP_ASSEMBLY_SOURCE;
    if (!layout->is_disassembly && options->is_from_user)
        ap_rewrite_pasted_source(reader, &text, &length);
    if (layout->is_disassembly)
        ap_read_disassembly(reader, text, length, kind == AP_DISASSEMBLY);
    else
        ap_read_source(reader, text, length);
    ap_release_held(reader);
    ap_finish_macros(reader);
    ap_close_regions(reader);
    ap_resolve_targets(reader);
    ap_finish_line_table(reader);
    if (options->is_from_user && reader->insn_limit == SIZE_MAX && !layout->has_pieces)
        ap_refuse_foreign_text(reader, original, original_length);
    return !reader->failed;
}

bool ap_read_listing(ap_arena *arena, const ap_read_options *options, const char *text,
                     size_t length, ap_listing *listing, ap_error *error)
{
    ap_reader reader = {.arena = arena,
                        .listing = listing,
                        .error = error,
                        .insn_limit = SIZE_MAX,
                        .text_length = length};
    return read_text(&reader, options, text, length);
}

bool ap_is_unread(const ap_insn *insn)
{
    return !insn->form || (!insn->read_count && !insn->write_count && !insn->access_count &&
                           insn->control == AP_FALLS_THROUGH && !(insn->traits & AP_IS_NOP) &&
                           strpbrk(insn->text, "(={}"));
}

/* The share of the text's first instructions that the instruction set can decode. */
static double known_share(ap_arena *arena, const ap_isa *isa, const char *text, size_t length)
{
    ap_arena_mark mark = ap_arena_here(arena);
    ap_listing listing = {0};
    ap_error ignored;
    ap_reader reader = {
        .arena = arena, .listing = &listing, .error = &ignored, .insn_limit = SAMPLE_INSTRUCTIONS};
    read_text(&reader, &(ap_read_options){.isa = isa, .is_from_user = true}, text, length);
    size_t known = 0;
    for (size_t i = 0; i < listing.insn_count; i++)
        known += !ap_is_unread(&listing.insns[i]);
    ap_arena_rewind(arena, mark);
    return known ? (double)known / (double)listing.insn_count : 0;
}

const ap_isa *ap_guess_isa(ap_arena *arena, const char *text, size_t length)
{
    /* x86 comes last and loses ties: in Intel syntax, any other set's register is a symbol. */
    static const ap_isa_id order[] = {AP_AARCH64, AP_RISCV64, AP_X86_64};
    if (!ap_decode_text(arena, "input", &text, &length, &(ap_error){0}))
        return NULL;
    const ap_isa *best = NULL;
    double best_share = 0;
    for (size_t i = 0; i < AP_COUNT(order); i++) {
        const ap_isa *isa = ap_isa_by_id(order[i]);
        double share = known_share(arena, isa, text, length);
        if (share > best_share) {
            best = isa;
            best_share = share;
        }
    }
    return best;
}
