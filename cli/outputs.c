#include "outputs.h"

#include "machine/load.h"
#include "support/file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 8 };

static struct {
    const char *path;
    struct stat status;
    bool exists;
} outputs[OUTPUT_LIMIT];
static size_t output_count;

bool cli_can_write(ap_arena *arena, const char *path, ap_error *error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return ap_fail(error, "cannot write %s: %s", path, strerror(EISDIR));
    const char *folder = ap_format(arena, "%.*s.", (int)(ap_base_name(path) - path), path);
    return access(exists ? path : folder, W_OK) == 0 ||
           ap_fail(error, "cannot write %s: %s", path, strerror(errno));
}

static const char *output_that_is(const struct stat *file)
{
    for (size_t i = 0; i < output_count; i++)
        if (outputs[i].exists && outputs[i].status.st_dev == file->st_dev &&
            outputs[i].status.st_ino == file->st_ino)
            return outputs[i].path;
    return NULL;
}

/* Devices, pipes and open files are written in place, which replaces nothing. */
bool cli_declare_output(const char *path, ap_error *error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (strcmp(path, "-") == 0 || (exists && !S_ISREG(status.st_mode)) ||
        strncmp(path, "/dev/", strlen("/dev/")) == 0 || output_count == OUTPUT_LIMIT)
        return true;
    bool is_taken = exists && output_that_is(&status);
    for (size_t i = 0; i < output_count; i++)
        is_taken |= strcmp(outputs[i].path, path) == 0;
    outputs[output_count].path = path;
    outputs[output_count].status = status;
    outputs[output_count++].exists = exists;
    return !is_taken || ap_fail(error, "%s: one output would overwrite another", path);
}

bool cli_declare_input(const char *path, ap_error *error)
{
    struct stat status;
    if (!output_count ||
        (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(path, &status)) != 0)
        return true;
    const char *output = output_that_is(&status);
    return !output || ap_fail(error, "%s: the output would overwrite the input", output);
}

bool cli_declare_machine_inputs(ap_arena *arena, const char *names, ap_error *error)
{
    for (size_t length; output_count && *names; names += length + (names[length] == ',')) {
        length = strcspn(names, ",");
        const char *name = ap_copy_string(arena, names, length);
        ap_machine_loader loader = {.arena = arena, .find_shipped = ap_find_shipped_machine};
        if (ap_is_machine_path(name) && access(name, F_OK) == 0 && strncmp(name, "/dev/", 5) != 0)
            ap_load_machine(&loader, name, &(ap_error){{0}});
        for (size_t i = 0; i < loader.file_count; i++)
            if (!cli_declare_input(loader.files[i], error))
                return false;
    }
    return true;
}
