/* Disassembles the functions of an ELF file as they are needed. */
#include "isa/reader/columns.h"
#include "project/inputs/disassembly/elf_pieces.h"
#include "project/inputs/disassembly/objdump.h"
#include "project/inputs/disassembly/walk.h"
#include "project/inputs/elf_file.h"

#include <elfutils/libdwelf.h>
#include <errno.h>
#include <gelf.h>
#include <inttypes.h>

typedef struct elf_code {
    cli_spooled_code walk;
    cli_objdump objdump;
    Elf *elf;
    bool is_object;
    ap_arena *scratch;

    /* While the disassembler runs. */
    uint32_t section, next, end;
} elf_code;

static cli_piece *piece_at(elf_code *code, uint64_t address)
{
    for (; code->next < code->end; code->next++) {
        cli_piece *piece = &code->walk.spool.pieces.items[code->next];
        if (piece->section > code->section ||
            (piece->section == code->section && piece->end > address))
            return piece->section == code->section && piece->start <= address ? piece : NULL;
    }
    return NULL;
}

/* The disassembler's headings know nothing of stripped functions, so each piece gets its own. */
static void take_line(void *context, const char *line, size_t length)
{
    elf_code *code = context;
    ap_columns columns = ap_split_columns(line);
    if (columns.section.start && code->is_object)
        code->section = cli_next_section_named(code->elf, code->section, columns.section.start,
                                               columns.section.length);
    cli_piece *piece = columns.has_address ? piece_at(code, columns.address) : NULL;
    if (!piece || piece->is_spooled ||
        (!columns.code && (piece->has_size || columns.address == piece->start)))
        return;
    if (!piece->length) {
        const char *heading =
            ap_format(code->scratch, "%016" PRIx64 " <%s>:", piece->start, piece->name);
        cli_spool_line(&code->walk.spool, piece, heading, strlen(heading));
    }
    cli_spool_line(&code->walk.spool, piece, line, length);
}

/* All of an object's sections start at 0, so it is disassembled whole. */
static bool fetch(void *context, uint32_t first, uint32_t last, ap_error *error)
{
    elf_code *code = context;
    cli_spool *spool = &code->walk.spool;
    code->section = 0;
    code->next = first = code->is_object ? 0 : first;
    code->end = code->is_object ? (uint32_t)spool->pieces.count : last + 1;
    code->objdump.start = code->is_object ? 0 : spool->pieces.items[first].start;
    code->objdump.end = code->is_object ? 0 : spool->pieces.items[last].end;
    bool fetched = (spool->file || cli_open_spool(spool, error)) &&
                   cli_run_objdump(code->scratch, &code->objdump, error) &&
                   cli_flush_spool(spool, error);
    ap_arena_free(code->scratch);
    for (uint32_t i = first; i < code->end; i++)
        spool->pieces.items[i].is_spooled = true;
    return fetched;
}

static const ap_isa *isa_of(const char *name, GElf_Ehdr header, ap_error *error)
{
    const char *isa = header.e_machine == EM_X86_64    ? "x86-64"
                      : header.e_machine == EM_AARCH64 ? "aarch64"
                      : header.e_machine == EM_RISCV && header.e_ident[EI_CLASS] == ELFCLASS64
                          ? "riscv64"
                          : NULL;
    const char *other =
        header.e_machine == EM_ARM ? "32-bit Arm" : dwelf_elf_e_machine_string(header.e_machine);
    if (!isa)
        ap_fail(error,
                "%s: this is code for %s; only x86-64, AArch64 and 64-bit RISC-V are modelled",
                name, other ? other : "an unknown machine");
    return isa ? ap_isa_by_name(isa) : NULL;
}

static bool walk_elf(cli_disassembler *d, ap_arena *arena, cli_compiled_file file, Elf *elf,
                     ap_error *error)
{
    GElf_Ehdr header;
    if (!cli_read_elf_header(file.name, elf, &header, error))
        return false;
    const ap_isa *isa = isa_of(file.name, header, error);
    if (!isa || !cli_expect_isa(d, file.name, isa, error))
        return false;
    elf_code code = {
        .walk = {d, file.name, {.arena = arena}, .context = &code, .fetch = fetch},
        .objdump = {file.name, file.path, isa, .context = &code, .take_line = take_line},
        .elf = elf,
        .is_object = header.e_type == ET_REL,
        .scratch = ap_arena_child(arena),
    };
    cli_elf_file debug = cli_open_elf(file.debug_path, ELF_C_READ_MMAP);
    cli_list_pieces(&code.walk.spool, elf, debug.elf);
    cli_close_elf(debug);
    d->has_intermediate_code |= cli_has_section_starting(elf, ".gnu.lto_");
    code.walk.info = cli_open_debug_info(arena, file.debug_path ? file.debug_path : file.path);
    bool walked = cli_walk_functions(&code.walk, error);
    cli_close_debug_info(code.walk.info);
    cli_close_spool(&code.walk.spool);
    return walked;
}

static bool walk_file(cli_disassembler *d, ap_arena *arena, cli_compiled_file file, ap_error *error)
{
    cli_elf_file opened = cli_open_elf(file.path, ELF_C_READ_MMAP);
    bool walked = opened.descriptor >= 0 ? walk_elf(d, arena, file, opened.elf, error)
                                         : ap_fail(error, "%s: %s", file.name, strerror(errno));
    cli_close_elf(opened);
    return walked;
}

bool cli_disassemble_elf(cli_disassembler *d, cli_compiled_file file, ap_error *error)
{
    return cli_with_file_on_disk(d, file, walk_file, error);
}
