/* Finds results in files and folders. A damaged input is a failure, never just left out. */
#include "outputs.h"
#include "project/inputs/archive.h"
#include "project/inputs/build.h"
#include "project/inputs/elf_file.h"
#include "result/json/json.h"
#include "support/encoding.h"
#include "support/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define STREAM_LIMIT ((size_t)1 << 30)

typedef enum how_found { NAMED, IN_FOLDER, IN_THIN_ARCHIVE, FOR_SYMBOLS, FOR_RECORDS } how_found;

typedef struct input {
    const char *name;
    char *bytes;
    size_t length;
    how_found found;
} input;

static bool read_file(cli_build *build, const char *path, how_found found, ap_error *error);

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), needed = strlen(ending);
    return length >= needed && strcmp(text + length - needed, ending) == 0;
}

static bool is_elf(const input *file)
{
    return file->length >= SELFMAG && memcmp(file->bytes, ELFMAG, SELFMAG) == 0;
}

static bool read_sections(cli_build *build, Elf *elf, ap_recorded_file *records, ap_error *error)
{
    size_t names;
    if (elf_getshdrstrndx(elf, &names) != 0)
        return ap_fail(error, "%s: %s", records->name, elf_errmsg(-1));
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        const char *name =
            gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
        if (!name)
            return ap_fail(error, "%s: damaged section header: %s", records->name, elf_errmsg(-1));
        bool is_debug = strcmp(name, AP_DEBUG_RECORD_SECTION) == 0;
        bool is_record = is_debug || strcmp(name, AP_RECORD_SECTION) == 0 ||
                         strcmp(name, AP_ADDRESS_SECTION) == 0;
        if (!is_record || header.sh_type == SHT_NOBITS || !header.sh_size)
            continue;
        bool is_packed = header.sh_flags & SHF_COMPRESSED && elf_compress(section, 0, 0) < 0;
        const Elf_Data *data = is_packed ? NULL : elf_getdata(section, NULL);
        if (!data || !data->d_buf)
            return ap_fail(error, "%s: cannot read %s: %s", records->name, name, elf_errmsg(-1));
        *AP_ADD(build->scratch, records->sections) =
            (ap_record_section){data->d_buf, data->d_size, is_debug};
    }
    return true;
}

static bool has_code(Elf *elf)
{
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) && header.sh_flags & SHF_EXECINSTR && header.sh_size)
            return true;
    return false;
}

static bool read_opened_elf(cli_build *build, const input *file, Elf *elf, ap_error *error)
{
    GElf_Ehdr header;
    if (!cli_read_elf_header(file->name, elf, &header, error))
        return false;
    ap_recorded_file records = {
        .name = file->name,
        .address_size = header.e_ident[EI_CLASS] == ELFCLASS32 ? 4 : 8,
        .big_endian = header.e_ident[EI_DATA] == ELFDATA2MSB,
    };
    cli_binary *binary = NULL;
    if (header.e_type == ET_EXEC || header.e_type == ET_DYN) {
        binary = cli_describe_binary(build->arena, file->name, elf);
        *AP_APPEND(build->arena, build->binaries, build->binary_count) = binary;
    }
    if (file->found == FOR_SYMBOLS)
        return true;
    size_t records_before = build->record_count;
    if (!read_sections(build, elf, &records, error) ||
        !cli_add_records(build, records, binary, error))
        return false;
    if (binary)
        cli_sort_ranges(binary);
    if (build->record_count != records_before)
        return true;
    if (build->disassembly && has_code(elf))
        return binary || build->awaits_profile ||
               cli_disassemble_object(build, file->name, file->bytes, file->length, error);
    if (cli_has_section_starting(elf, ".gnu.lto_"))
        cli_add_gap(build, file->name,
                    "compiled with -flto: link with the plugin, and read the linked file");
    else if (has_code(elf))
        cli_add_gap(build, file->name,
                    "stripped, or not built with -fplugin-arg-asmperf-record=debug");
    return true;
}

static bool read_elf(cli_build *build, const input *file, ap_error *error)
{
    /* Members of an archive are only aligned to two bytes. */
    ap_arena_mark mark = ap_arena_here(build->scratch);
    char *bytes = (uintptr_t)file->bytes % 8
                      ? ap_duplicate(build->scratch, file->bytes, file->length, 1)
                      : file->bytes;
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(bytes, file->length);
    bool read = read_opened_elf(build, file, elf, error);
    elf_end(elf);
    ap_arena_rewind(build->scratch, mark);
    return read;
}

static bool read_member(cli_build *build, const char *archive, const cli_member *member,
                        ap_error *error)
{
    if (!member->bytes)
        return read_file(build, cli_path_of_member(build->arena, archive, member), IN_THIN_ARCHIVE,
                         error);
    input file = {ap_format(build->arena, "%s(%s)", archive, member->name), member->bytes,
                  member->length, NAMED};
    return !is_elf(&file) || read_elf(build, &file, error);
}

static bool read_archive(cli_build *build, const input *file, ap_error *error)
{
    cli_archive archive;
    bool read =
        cli_read_archive(build->arena, file->name, file->bytes, file->length, &archive, error);
    for (size_t i = 0; read && i < archive.count; i++)
        read = read_member(build, file->name, &archive.members[i], error);
    return read;
}

static bool mentions(const input *file, const char *word)
{
    return memmem(file->bytes, AP_MIN(file->length, 256), word, strlen(word));
}

static bool add_report(cli_build *build, const char *name, json_t *report, ap_error *error)
{
    ap_result result;
    if (!cli_declare_input(name, error) ||
        !ap_result_from_json(build->arena, name, report, &result, error))
        return false;
    if (build->records.machine)
        return ap_fail(error,
                       "%s: a JSON report cannot be predicted for another CPU; give objects or "
                       "programs with records",
                       name);
    cli_add_result(build, name, NULL, &result);
    if (result.notice)
        cli_add_gap(build, name, result.notice);
    build->record_count += !result.notice;
    build->lists_all_functions = false;
    return true;
}

/* A folder may hold others' JSON, and merged reports of earlier builds. */
static bool read_json(cli_build *build, input file, ap_error *error)
{
    const char *text = file.bytes;
    if (!ap_decode_text(build->arena, file.name, &text, &file.length, error))
        return false;
    file.bytes = (char *)text;
    if (file.found == IN_FOLDER &&
        (!mentions(&file, "\"format\"") || mentions(&file, "\"asmperf_")))
        return true;
    if (mentions(&file, "\"asmperf_profile\""))
        return ap_fail(error, "%s: this is a profile; give it with --profile", file.name);
    json_error_t cause;
    /* jq writes large figures as integers that no integer type holds. */
    json_t *report = json_loadb(text, file.length, JSON_DECODE_INT_AS_REAL, &cause);
    if (!report && !mentions(&file, "{"))
        return ap_fail(error, "%s: not an object, archive, program or JSON report", file.name);
    if (!report)
        return ap_fail(error, "%s:%d: not an object or a whole JSON report: %s", file.name,
                       cause.line, cause.text);
    bool read = (file.found == IN_FOLDER && !ap_is_report_of_unit(report)) ||
                add_report(build, file.name, report, error);
    json_decref(report);
    return read;
}

static bool read_contents(cli_build *build, const input *file, ap_error *error)
{
    if (file->found <= IN_THIN_ARCHIVE &&
        (is_elf(file) || cli_is_archive(file->bytes, file->length)) &&
        !cli_declare_input(file->name, error))
        return false;
    if (is_elf(file))
        return read_elf(build, file, error);
    if (file->found > IN_THIN_ARCHIVE)
        return true;
    if (file->found != IN_THIN_ARCHIVE && cli_is_archive(file->bytes, file->length))
        return read_archive(build, file, error);
    if (file->length < 8 && (ends_with(file->name, ".o") || ends_with(file->name, ".a")))
        return ap_fail(error, "%s: the file is empty or truncated", file->name);
    if (file->found == NAMED || (file->found == IN_FOLDER && ends_with(file->name, ".json")))
        return read_json(build, *file, error);
    if (ends_with(file->name, ".o"))
        cli_add_gap(build, file->name, "not an ELF object");
    return true;
}

bool cli_read_input(cli_build *build, const char *name, char *bytes, size_t length, ap_error *error)
{
    return read_contents(build, &(input){name, bytes, length, NAMED}, error);
}

static bool read_stream(cli_build *build, const char *path, ap_error *error)
{
    ap_text text = {.arena = build->arena};
    return ap_read_file(path, STREAM_LIMIT, &text, error) &&
           cli_read_input(build, path, text.length ? text.data : (char[1]){0}, text.length, error);
}

/* Mapped, so that the debugging information of a large program is never read. */
static bool read_file(cli_build *build, const char *path, how_found found, ap_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return ap_fail(error, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return found != NAMED || read_stream(build, path, error);
    input file = {path, (char[1]){0}, (size_t)status.st_size, found};
    if (!file.length)
        return read_contents(build, &file, error);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return ap_fail(error, "%s: %s", path, strerror(errno));
    file.bytes =
        mmap(NULL, file.length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, descriptor, 0);
    int cause = errno;
    close(descriptor);
    if (file.bytes == MAP_FAILED)
        return ap_fail(error, "%s: %s", path, strerror(cause));
    bool read = read_contents(build, &file, error);
    munmap(file.bytes, file.length);
    return read;
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* CMake keeps programs that it built to try the compiler in CompilerIdC and the like. */
static int is_wanted(const struct dirent *entry)
{
    const char *name = entry->d_name;
    return strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strcmp(name, ".git") != 0 &&
           strncmp(name, "CompilerId", 10) != 0 && strncmp(name, "CMakeDetermine", 14) != 0 &&
           strcmp(name, "meson-private") != 0;
}

/* Links to files are followed; links to folders are not, as they may form a cycle. */
static bool read_folder(cli_build *build, const char *path, ap_error *error)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_wanted, by_name);
    if (count < 0)
        return ap_fail(error, "%s: %s", path, strerror(errno));
    bool read = true;
    for (int i = 0; i < count; i++) {
        const char *inner = ap_format(build->arena, "%s%s%s", path, ends_with(path, "/") ? "" : "/",
                                      entries[i]->d_name);
        struct stat status;
        if (read && lstat(inner, &status) == 0 && S_ISDIR(status.st_mode))
            read = read_folder(build, inner, error);
        else if (read && stat(inner, &status) == 0)
            read = read_file(build, inner, IN_FOLDER, error);
        free(entries[i]);
    }
    free((void *)entries);
    return read;
}

static bool read_path(cli_build *build, const char *path, ap_error *error)
{
    struct stat status;
    if (strcmp(path, "-") == 0)
        return read_stream(build, path, error);
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return read_folder(build, path, error);
    return read_file(build, path, NAMED, error);
}

bool cli_declare_found_files(cli_build *build, ap_error *error)
{
    for (size_t i = 0; i < build->binary_count; i++) {
        const cli_binary *binary = build->binaries[i];
        if (!cli_declare_input(binary->path, error) ||
            (binary->debug_path && !cli_declare_input(binary->debug_path, error)))
            return false;
    }
    return cli_declare_sources(&build->sources, error);
}

bool cli_read_build(cli_build *build, char *const *paths, size_t count, ap_error *error)
{
    for (size_t i = 0; i < count; i++)
        if (!read_path(build, paths[i], error))
            return false;
    if (!cli_check_root(&build->sources, "--root", error))
        return false;
    cli_join_debug_files(build, 0, true);
    for (size_t i = 0; build->disassembly && i < build->binary_count; i++) {
        build->record_count++;
        if (!build->awaits_profile &&
            !cli_disassemble_binary(build, build->binaries[i], NULL, error))
            return false;
    }
    if (!cli_declare_found_files(build, error))
        return false;
    if (!build->record_count && build->awaits_profile)
        return true;
    if (!build->record_count && build->gaps.count)
        return ap_fail(error, "no records in %s: %s%s", build->gaps.items[0].input,
                       build->gaps.items[0].reason,
                       build->binary_count ? "; 'report --disassemble' needs none" : "");
    if (!build->record_count)
        return ap_fail(error, "no records in %s%s: build with -fplugin-arg-asmperf-record=debug",
                       paths[0], count > 1 ? " or the other paths" : "");
    if (!cli_link_callees(build, error))
        return false;
    cli_group_loops(build);
    return true;
}

const cli_binary *cli_peek_at_binary(cli_build *build, const char *path, bool with_records)
{
    size_t binaries = build->binary_count, gaps = build->gaps.count;
    bool read = read_file(build, path, with_records ? FOR_RECORDS : FOR_SYMBOLS, &(ap_error){{0}});
    const cli_binary *found =
        read && build->binary_count > binaries ? build->binaries[binaries] : NULL;
    build->binary_count = binaries;
    build->gaps.count = gaps;
    return found;
}

const cli_binary *cli_find_binary(cli_build *build, const char *path, bool with_records)
{
    size_t before = build->binary_count;
    ap_error ignored;
    if (path[0] == '/' &&
        !read_file(build, path, with_records ? FOR_RECORDS : FOR_SYMBOLS, &ignored))
        return NULL;
    if (build->binary_count == before)
        return NULL;
    cli_join_debug_files(build, before, with_records);
    return build->binaries[before];
}
