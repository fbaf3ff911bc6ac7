#include "project/inputs/code_input.h"

#include "isa/reader/columns.h"
#include "outputs.h"
#include "project/inputs/build.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

/* A shorter disassembly is read whole, in under 100 MB. */
enum { LONG_TEXT = 4 << 20 };

typedef struct input {
    cli_disassembler *disassembler;
    const char *path, *name;
    FILE *file;
    ap_text *text;
    size_t size; /* of a regular file that has a name; else 0 */
} input;

static bool read_up_to(const input *in, size_t limit, ap_error *error)
{
    char chunk[32 * 1024];
    while (in->text->length < limit && !feof(in->file)) {
        ap_text_add_bytes(in->text, chunk, fread(chunk, 1, sizeof chunk, in->file));
        if (ferror(in->file))
            return ap_fail(error, "%s: %s", in->name, strerror(errno));
    }
    return true;
}

static bool read_rest(const input *in, ap_error *error)
{
    bool fits = in->size <= AP_LISTING_BYTE_LIMIT;
    if (fits && !read_up_to(in, (size_t)AP_LISTING_BYTE_LIMIT + 1, error))
        return false;
    return (fits && in->text->length <= AP_LISTING_BYTE_LIMIT) ||
           ap_fail(error, "%s: larger than the limit of %d bytes", in->name, AP_LISTING_BYTE_LIMIT);
}

static const char *debug_file_of(ap_arena *arena, const char *path)
{
    char whole[PATH_MAX];
    cli_build build = cli_empty_build(arena, ".");
    const cli_binary *binary =
        realpath(path, whole) ? cli_find_binary(&build, ap_copy_text(arena, whole), false) : NULL;
    return binary ? binary->debug_path : NULL;
}

static bool read_compiled_code(const input *in, ap_error *error)
{
    cli_disassembler *d = in->disassembler;
    const ap_options *options = d->job.options;
    if (options->lines || options->insert_marker || options->settings.unrolled)
        return ap_fail(error, "%s: --%s needs text; give it the output of 'objdump -d'", in->name,
                       options->lines           ? "lines"
                       : options->insert_marker ? "insert-marker"
                                                : "unrolled");
    if (!in->size)
        return read_rest(in, error) &&
               cli_disassemble(d,
                               (cli_compiled_file){in->name, .bytes = in->text->data,
                                                   .length = in->text->length},
                               error);
    char *bytes = mmap(NULL, in->size, PROT_READ, MAP_PRIVATE, fileno(in->file), 0);
    if (bytes == MAP_FAILED)
        return ap_fail(error, "%s: %s", in->name, strerror(errno));
    cli_compiled_file file = {in->name, in->path, debug_file_of(d->arena, in->path), bytes,
                              in->size};
    bool read = (!file.debug_path || cli_declare_input(file.debug_path, error)) &&
                cli_disassemble(d, file, error);
    munmap(bytes, in->size);
    return read;
}

static bool can_split(const input *in)
{
    const ap_options *options = in->disassembler->job.options;
    return !feof(in->file) && !options->lines && !options->insert_marker &&
           !options->settings.unrolled &&
           ap_kind_of_text(in->text->data, in->text->length) == AP_DISASSEMBLY &&
           memmem(in->text->data, in->text->length, ">:", 2);
}

static bool read_opened(input *in, bool *is_text, ap_error *error)
{
    struct stat status;
    if (in->file != stdin && strncmp(in->path, "/dev/", strlen("/dev/")) != 0 &&
        fstat(fileno(in->file), &status) == 0 && S_ISREG(status.st_mode))
        in->size = (size_t)status.st_size;
    if (!read_up_to(in, LONG_TEXT, error))
        return false;
    if (cli_is_compiled_code(ap_text_string(in->text), in->text->length))
        return read_compiled_code(in, error);
    if (can_split(in))
        return cli_read_long_disassembly(in->disassembler, in->name, *in->text, in->file, error);
    *is_text = true;
    return read_rest(in, error);
}

bool cli_read_code_input(cli_disassembler *disassembler, const char *path, ap_text *text,
                         bool *is_text, ap_error *error)
{
    bool is_standard = strcmp(path, "-") == 0;
    input in = {
        disassembler, path, is_standard ? "<stdin>" : path, is_standard ? stdin : fopen(path, "re"),
        text,         0};
    *is_text = false;
    if (!in.file)
        return ap_fail(error, "%s: %s", path, strerror(errno));
    bool read = read_opened(&in, is_text, error);
    if (!is_standard)
        (void)fclose(in.file);
    return read;
}
