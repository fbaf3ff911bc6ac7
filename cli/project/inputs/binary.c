#include "project/inputs/binary.h"

#include "project/inputs/elf_file.h"
#include "support/map.h"
#include "support/text.h"

#include <elfutils/libdwelf.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *cli_hexadecimal(ap_arena *arena, const uint8_t *bytes, size_t count)
{
    ap_text text = {.arena = arena};
    for (size_t i = 0; i < count; i++)
        ap_text_printf(&text, "%02x", bytes[i]);
    return ap_text_string(&text);
}

/* Stripping changes headers, but not the code. */
static const char *identity_of(ap_arena *arena, Elf *elf)
{
    const void *id;
    ssize_t length = dwelf_elf_gnu_build_id(elf, &id);
    if (length > 0)
        return cli_hexadecimal(arena, id, (size_t)length);
    uint64_t hash = 0;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || !(header.sh_flags & SHF_EXECINSTR))
            continue;
        const Elf_Data *code = elf_rawdata(section, NULL);
        if (code && code->d_buf)
            hash = hash * 31 + ap_hash(code->d_buf, code->d_size);
    }
    return ap_format(arena, "code-%016" PRIx64, hash);
}

const char *cli_identity_of_file(ap_arena *arena, const char *path)
{
    struct stat status;
    if (path[0] != '/' || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    cli_elf_file file = cli_open_elf(path, ELF_C_READ);
    const char *identity = elf_kind(file.elf) == ELF_K_ELF ? identity_of(arena, file.elf) : NULL;
    cli_close_elf(file);
    return identity;
}

/* perf pads short build IDs with zeros. */
bool cli_same_identity(const char *a, const char *b)
{
    size_t common = AP_MIN(strlen(a), strlen(b));
    const char *rest = a[common] ? a + common : b + common;
    return strncmp(a, b, common) == 0 && !rest[strspn(rest, "0")];
}

static void read_segments(ap_arena *arena, cli_binary *binary, Elf *elf)
{
    enum { SEGMENT_LIMIT = 256 };
    GElf_Phdr header;
    for (int i = 0; i < SEGMENT_LIMIT && gelf_getphdr(elf, i, &header); i++)
        if (header.p_type == PT_LOAD)
            *AP_APPEND(arena, binary->segments, binary->segment_count) =
                (cli_segment){header.p_offset, header.p_filesz, header.p_vaddr};
}

static void find_code(cli_binary *binary, Elf *elf)
{
    GElf_Shdr header;
    binary->code_start = UINT64_MAX;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) && header.sh_flags & SHF_EXECINSTR) {
            binary->code_start = AP_MIN(binary->code_start, header.sh_addr);
            binary->code_end = AP_MAX(binary->code_end, header.sh_addr + header.sh_size);
            binary->is_debug_file = header.sh_type == SHT_NOBITS;
        }
}

/* Of several names for one address, the last is shown: the one with the fewest underscores. */
static int by_address_and_name(const void *left, const void *right)
{
    const cli_symbol *a = left, *b = right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    size_t in_a = strspn(a->name, "_"), in_b = strspn(b->name, "_");
    return in_a != in_b ? (in_a < in_b) - (in_a > in_b) : strcmp(b->name, a->name);
}

void cli_sort_symbols(cli_binary *binary)
{
    if (binary->symbol_count)
        qsort(binary->symbols, binary->symbol_count, sizeof(cli_symbol), by_address_and_name);
}

static void read_symbols(ap_arena *arena, cli_binary *binary, Elf *elf)
{
    GElf_Shdr header;
    Elf_Data *table = cli_section_of_type(elf, SHT_SYMTAB, &header);
    table = table ? table : cli_section_of_type(elf, SHT_DYNSYM, &header);
    const Elf_Data *strings = table ? elf_rawdata(elf_getscn(elf, header.sh_link), NULL) : NULL;
    if (!strings || !strings->d_buf)
        return;
    const char *names = ap_copy_string(arena, strings->d_buf, strings->d_size);
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(table, i, &symbol); i++)
        if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_shndx != SHN_UNDEF &&
            symbol.st_size && symbol.st_name < strings->d_size)
            *AP_APPEND(arena, binary->symbols, binary->symbol_count) = (cli_symbol){
                symbol.st_value, symbol.st_value + symbol.st_size, names + symbol.st_name};
    cli_sort_symbols(binary);
}

cli_binary *cli_describe_binary(ap_arena *arena, const char *path, Elf *elf)
{
    GElf_Ehdr header;
    cli_binary *binary = AP_NEW(arena, cli_binary, 1);
    binary->path = path;
    binary->identity = identity_of(arena, elf);
    binary->movable = gelf_getehdr(elf, &header) && header.e_type == ET_DYN;
    const char *link = dwelf_elf_gnu_debuglink(elf, &(GElf_Word){0});
    binary->debug_link = ap_copy_text(arena, link);
    read_segments(arena, binary, elf);
    find_code(binary, elf);
    read_symbols(arena, binary, elf);
    return binary;
}

static int by_start(const void *left, const void *right)
{
    const cli_range *a = left, *b = right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    return (a->loop > b->loop) - (a->loop < b->loop);
}

/* Ranges overlap where a linker folded identical functions, and around inline assembly. */
void cli_sort_ranges(cli_binary *binary)
{
    if (!binary->range_count)
        return;
    qsort(binary->ranges, binary->range_count, sizeof(cli_range), by_start);
    size_t kept = 1;
    for (size_t i = 1; i < binary->range_count; i++) {
        cli_range range = binary->ranges[i];
        range.start = AP_MAX(range.start, binary->ranges[kept - 1].end);
        if (range.start < range.end)
            binary->ranges[kept++] = range;
    }
    binary->range_count = kept;
}

uint64_t cli_address_of(const cli_binary *binary, uint64_t offset)
{
    for (size_t i = 0; i < binary->segment_count; i++) {
        const cli_segment *segment = &binary->segments[i];
        if (offset >= segment->offset && offset - segment->offset < segment->size)
            return offset - segment->offset + segment->address;
    }
    return UINT64_MAX;
}

const cli_symbol *cli_symbol_at(const cli_binary *binary, uint64_t address)
{
    size_t low = 0;
    for (size_t high = binary->symbol_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (binary->symbols[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low && address < binary->symbols[low - 1].end ? &binary->symbols[low - 1] : NULL;
}

bool cli_may_start_function(const cli_binary *binary, uint64_t address)
{
    const cli_symbol *around = cli_symbol_at(binary, address);
    return address && address >= binary->code_start && address < binary->code_end &&
           (!around || around->start == address);
}

const cli_symbol *cli_only_symbol_named(const cli_binary *binary, const char *name)
{
    const cli_symbol *found = NULL;
    for (size_t i = 0; i < binary->symbol_count; i++) {
        if (strcmp(binary->symbols[i].name, name) != 0)
            continue;
        if (found)
            return NULL;
        found = &binary->symbols[i];
    }
    return found;
}

size_t cli_first_range_after(const cli_binary *binary, uint64_t address)
{
    size_t low = 0;
    for (size_t high = binary->range_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (binary->ranges[middle].end <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const cli_range *cli_range_at(const cli_binary *binary, uint64_t address)
{
    size_t i = cli_first_range_after(binary, address);
    return i < binary->range_count && binary->ranges[i].start <= address ? &binary->ranges[i]
                                                                         : NULL;
}
