#include "project/inputs/disassembly/elf_pieces.h"

#include "project/inputs/elf_file.h"

#include <dwarf.h>
#include <gelf.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 4096, LONGEST_PADDING = 15 };

/* At one address, the first of these counts. */
typedef enum mark_kind { FUNCTION, GLOBAL_LABEL, DATA, UNWOUND, LOCAL_LABEL } mark_kind;

typedef struct mark {
    const char *name; /* or NULL */
    uint32_t section;
    uint64_t start, size;
    mark_kind kind;
    bool is_local;
} mark;

typedef struct cutter {
    cli_spool *spool;
    bool is_object;
    AP_LIST(mark) marks;
} cutter;

static bool holds_code(Elf_Scn *section, GElf_Shdr *header)
{
    return gelf_getshdr(section, header) && header->sh_flags & SHF_EXECINSTR && header->sh_size &&
           header->sh_type != SHT_NOBITS;
}

uint32_t cli_next_section_named(Elf *elf, uint32_t after, const char *name, size_t length)
{
    GElf_Shdr header;
    for (Elf_Scn *section = elf_getscn(elf, after); (section = elf_nextscn(elf, section));) {
        const char *own = holds_code(section, &header) ? cli_name_of_section(elf, &header) : "";
        if (strlen(own) == length && memcmp(own, name, length) == 0)
            return (uint32_t)elf_ndxscn(section);
    }
    return 0;
}

/* "$x" and ".L3" are the assembler's own. */
static void add_symbol(cutter *c, const GElf_Sym *symbol, uint32_t section, const char *name)
{
    int type = GELF_ST_TYPE(symbol->st_info);
    bool is_function = type == STT_FUNC || type == STT_GNU_IFUNC;
    bool is_local = GELF_ST_BIND(symbol->st_info) == STB_LOCAL;
    if (!name || !*name || *name == '$' || strncmp(name, ".L", 2) == 0 ||
        (!is_function && type != STT_NOTYPE && type != STT_OBJECT))
        return;
    *AP_ADD(c->spool->arena, c->marks) = (mark){
        .name = ap_copy_string(c->spool->arena, name, 1 + strcspn(name + 1, "@\n")),
        .section = c->is_object ? section : 0,
        .start = symbol->st_value,
        .size = symbol->st_size,
        .kind = is_function          ? FUNCTION
                : type == STT_OBJECT ? DATA
                : is_local           ? LOCAL_LABEL
                                     : GLOBAL_LABEL,
        .is_local = is_local,
    };
}

static bool add_symbols(cutter *c, Elf *elf, uint32_t table_type)
{
    GElf_Shdr header, other;
    Elf_Data *table = cli_section_of_type(elf, table_type, &header);
    Elf_Data *large_indices =
        table_type == SHT_SYMTAB ? cli_section_of_type(elf, SHT_SYMTAB_SHNDX, &other) : NULL;
    GElf_Sym symbol;
    GElf_Word large = 0;
    for (int i = 0; table && gelf_getsymshndx(table, large_indices, i, &symbol, &large); i++) {
        uint32_t section = symbol.st_shndx == SHN_XINDEX ? large : symbol.st_shndx;
        if (gelf_getshdr(elf_getscn(elf, section), &other) && other.sh_flags & SHF_EXECINSTR)
            add_symbol(c, &symbol, section, elf_strptr(elf, header.sh_link, symbol.st_name));
    }
    return table;
}

static const Elf_Data *data_named(Elf *elf, const char *name, uint64_t *address)
{
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) &&
            strcmp(cli_name_of_section(elf, &header), name) == 0) {
            const Elf_Data *data = elf_rawdata(section, NULL);
            *address = header.sh_addr;
            return data && data->d_buf ? data : NULL;
        }
    return NULL;
}

static int64_t word_at(const Elf_Data *data, uint64_t offset)
{
    int32_t word = 0;
    if (data->d_size >= sizeof word && offset <= data->d_size - sizeof word)
        memcpy(&word, (const char *)data->d_buf + offset, sizeof word);
    return word;
}

/* A stripped file still has a sorted table of its functions' starts and their entries (FDEs). */
static void add_unwound_functions(cutter *c, Elf *elf)
{
    enum { TABLE_AT = 12, ROW_BYTES = 8, START_IN_ENTRY = 8, SIZE_IN_ENTRY = 12 };
    static const uint8_t usual_encodings[] = {1, DW_EH_PE_pcrel | DW_EH_PE_sdata4, DW_EH_PE_udata4,
                                              DW_EH_PE_datarel | DW_EH_PE_sdata4};
    uint64_t table_address = 0, entries_address = 0;
    const Elf_Data *table = data_named(elf, ".eh_frame_hdr", &table_address);
    const Elf_Data *entries = data_named(elf, ".eh_frame", &entries_address);
    if (!table || !entries || table->d_size < TABLE_AT ||
        memcmp(table->d_buf, usual_encodings, sizeof usual_encodings) != 0)
        return;
    for (uint64_t row = TABLE_AT; row + ROW_BYTES <= table->d_size; row += ROW_BYTES) {
        uint64_t start = table_address + (uint64_t)word_at(table, row);
        uint64_t entry = table_address + (uint64_t)word_at(table, row + 4),
                 at = entry - entries_address;
        if (entry + START_IN_ENTRY + (uint64_t)word_at(entries, at + START_IN_ENTRY) == start)
            *AP_ADD(c->spool->arena, c->marks) = (mark){
                .start = start,
                .size = (uint32_t)word_at(entries, at + SIZE_IN_ENTRY),
                .kind = UNWOUND,
            };
    }
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Of several names, the one that users know: "memcpy" rather than "__GI_memcpy". */
static int by_place_then_merit(const void *left, const void *right)
{
    const mark *a = left, *b = right;
    int order = COMPARE(a->section, b->section);
    order = order ? order : COMPARE(a->start, b->start);
    order = order ? order : COMPARE(a->kind, b->kind);
    if (order || !a->name)
        return order;
    order = COMPARE(a->is_local, b->is_local);
    order = order ? order : COMPARE(strspn(a->name, "_"), strspn(b->name, "_"));
    return order ? order : strcmp(a->name, b->name);
}

static size_t first_mark_from(const cutter *c, uint32_t section, uint64_t address)
{
    size_t low = 0;
    for (size_t high = c->marks.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const mark *m = &c->marks.items[middle];
        if (m->section < section || (m->section == section && m->start < address))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The code from `piece.start` to the next function. Returns where the next piece starts. */
static uint64_t cut_piece(cutter *c, cli_piece piece)
{
    const mark *first = c->marks.items + first_mark_from(c, piece.section, piece.start);
    const mark *end = c->marks.items + first_mark_from(c, piece.section, piece.end), *next = first;
    const mark *own = first < end && first->start == piece.start ? first : NULL;
    piece.has_size =
        own && own->size && (own->kind != UNWOUND || own + 1 == end || own[1].kind != LOCAL_LABEL);
    if (own && own->size)
        piece.end = piece.start + AP_MIN(own->size, piece.end - piece.start);
    for (; next < end && next->start < piece.end; next++)
        if (next->start > piece.start && next->kind != LOCAL_LABEL && !(own && own->size))
            piece.end = next->start;
    const mark *named =
        own && !own->name && own + 1 < end && own[1].start == own->start ? own + 1 : own;
    if (own ? own->kind == DATA
            : piece.end - piece.start <= LONGEST_PADDING &&
                  (first == end || first->start >= piece.end))
        return piece.end;

    cli_spool *spool = c->spool;
    piece.name =
        named && named->name ? named->name : ap_format(spool->arena, "0x%" PRIx64, piece.start);
    for (const mark *m = first; m < end && m->start < piece.end; m++)
        if (m->name && m != named)
            *AP_ADD(spool->arena, spool->aliases) =
                (cli_alias){m->name, (uint32_t)spool->pieces.count};
    *AP_ADD(spool->arena, spool->pieces) = piece;
    return piece.end;
}

static int by_section_and_start(const void *left, const void *right)
{
    const cli_piece *a = left, *b = right;
    return a->section != b->section ? COMPARE(a->section, b->section) : COMPARE(a->start, b->start);
}

void cli_list_pieces(cli_spool *spool, Elf *elf, Elf *debug)
{
    GElf_Ehdr file;
    cutter c = {spool, gelf_getehdr(elf, &file) && file.e_type == ET_REL, {0}};
    if (!add_symbols(&c, elf, SHT_SYMTAB) && !add_symbols(&c, debug, SHT_SYMTAB))
        add_symbols(&c, elf, SHT_DYNSYM);
    if (!c.is_object)
        add_unwound_functions(&c, elf);
    if (c.marks.count)
        qsort(c.marks.items, c.marks.count, sizeof(mark), by_place_then_merit);

    AP_LIST(cli_piece) sections = {0};
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (holds_code(section, &header) && !strstr(cli_name_of_section(elf, &header), ".plt"))
            *AP_ADD(spool->arena, sections) = (cli_piece){
                .section = c.is_object ? (uint32_t)elf_ndxscn(section) : 0,
                .alignment =
                    c.is_object ? (uint32_t)AP_MIN(header.sh_addralign, PAGE_BYTES) : PAGE_BYTES,
                .start = header.sh_addr,
                .end = header.sh_addr + header.sh_size,
                .line = 1,
            };
    if (sections.count)
        qsort(sections.items, sections.count, sizeof(cli_piece), by_section_and_start);
    AP_EACH (rest, sections)
        while (rest->start < rest->end)
            rest->start = cut_piece(&c, *rest);
    cli_index_pieces(spool);
}
