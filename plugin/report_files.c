#include "report_files.h"

#include "render/loop_page.h"
#include "result/json/json.h"
#include "support/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A report names its unit and that one's folder within so many bytes. */
enum { HEAD_BYTES = 8192 };

static bool is_same_file(const char *path, const struct stat *other)
{
    struct stat status;
    return path && stat(path, &status) == 0 && status.st_dev == other->st_dev &&
           status.st_ino == other->st_ino;
}

static const char *folder_of(ap_arena *arena, const char *path)
{
    return ap_format(arena, "%.*s.", (int)(ap_base_name(path) - path), path);
}

/* Neither need exist yet. Both may go to a device, such as /dev/null. */
static bool would_be_one_file(ap_arena *arena, const char *path, const char *other)
{
    struct stat status;
    if (stat(path, &status) == 0)
        return S_ISREG(status.st_mode) && is_same_file(other, &status);
    return strcmp(ap_base_name(path), ap_base_name(other)) == 0 &&
           stat(folder_of(arena, path), &status) == 0 &&
           is_same_file(folder_of(arena, other), &status);
}

static bool is_input(const ap_options *options, ap_strings sources, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    bool found =
        is_same_file(options->config, &status) || is_same_file(options->likwid_group, &status);
    AP_EACH (source, sources)
        found |= is_same_file(*source, &status);
    AP_EACH (cpu, options->cpus)
        found |= is_same_file(*cpu, &status);
    return found;
}

static bool check_output(ap_session *session, const ap_compilers_files *taken, const char *path,
                         ap_error *error)
{
    struct stat status;
    bool is_standard_output = strcmp(path, "-") == 0;
    if (taken->pipes_to_assembler &&
        (is_standard_output || (fstat(STDOUT_FILENO, &status) == 0 && is_same_file(path, &status))))
        return ap_fail(error, "with -pipe, standard output goes to the assembler: write the report "
                              "to a file, or leave -pipe out");
    if (is_input(&session->options, taken->sources, path))
        return ap_fail(error, "%s is an input, so the report cannot go there", path);
    AP_EACH (output, taken->outputs)
        if (!is_standard_output && would_be_one_file(&session->arena, path, *output))
            return ap_fail(error, "%s is an output of the compiler, so the report cannot go there",
                           path);
    return true;
}

bool ap_check_outputs(ap_session *session, const ap_compilers_files *taken, ap_error *error)
{
    const ap_options *options = &session->options;
    const char *paths[] = {options->json_path, options->yaml_path, options->graph_path};
    for (size_t i = 0; i < AP_COUNT(paths); i++)
        if (paths[i] && !check_output(session, taken, paths[i], error))
            return false;
    return true;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return path[strlen(path) - 1] == '/' || (stat(path, &status) == 0 && S_ISDIR(status.st_mode));
}

static bool make_folders(ap_arena *arena, const char *path, ap_error *error)
{
    for (const char *end = strchr(path + 1, '/'); end; end = strchr(end + 1, '/')) {
        const char *folder = ap_copy_string(arena, path, (size_t)(end - path));
        int cause = mkdir(folder, 0777) == 0 ? 0 : errno;
        if (cause && access(folder, F_OK) != 0)
            return ap_fail(error, "cannot make the folder %s: %s", folder, strerror(cause));
    }
    return true;
}

/* Sources of one name in different folders, and one source built twice, get a file each. */
static const char *file_in_folder(ap_session *session, const char *folder, ap_unit_name name,
                                  const char *extension)
{
    ap_arena *arena = &session->arena;
    const char *unit = session->result.unit;
    const char *identity =
        ap_format(arena, "%s\n%s\n%s", session->result.directory, unit, name.output);
    return ap_format(arena, "%s%s%.200s-%08x.%s", folder,
                     folder[strlen(folder) - 1] == '/' ? "" : "/", ap_base_name(unit),
                     (unsigned)ap_hash(identity, strlen(identity)), extension);
}

static const char *file_of_part(ap_arena *arena, const char *path, const char *part)
{
    struct stat status;
    if (!part || strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return path;
    const char *dot = strrchr(ap_base_name(path), '.');
    size_t stem = dot ? (size_t)(dot - path) : strlen(path);
    return ap_format(arena, "%.*s.%s%s", (int)stem, path, part, path + stem);
}

/* The value on the first line with that key, as JSON or YAML spells it; or "". */
static const char *spelt_value(ap_arena *arena, const char *head, const char *key)
{
    const char *as_json = ap_format(arena, "\n  \"%s\": ", key);
    const char *as_yaml = ap_format(arena, "\n%s: ", key);
    const char *line = strstr(head, *head == '{' ? as_json : as_yaml);
    if (!line)
        return "";
    line += strlen(*head == '{' ? as_json : as_yaml);
    size_t length = strcspn(line, "\n");
    return ap_copy_string(arena, line, length - (length && line[length - 1] == ','));
}

/* NULL unless the file is the report of a unit other than that of the text. */
static const char *other_unit_in(ap_arena *arena, const char *path, const char *text)
{
    struct stat status;
    char head[HEAD_BYTES];
    bool is_file = strcmp(path, "-") != 0 && strncmp(path, "/dev/", 5) != 0 &&
                   stat(path, &status) == 0 && S_ISREG(status.st_mode);
    FILE *file = is_file ? fopen(path, "re") : NULL;
    if (!file)
        return NULL;
    head[fread(head, 1, sizeof head - 1, file)] = '\0';
    fclose(file);
    const char *unit = spelt_value(arena, head, "unit");
    bool same =
        strcmp(unit, spelt_value(arena, text, "unit")) == 0 &&
        strcmp(spelt_value(arena, head, "directory"), spelt_value(arena, text, "directory")) == 0;
    return *unit && !same ? unit : NULL;
}

typedef struct writing {
    ap_session *session;
    ap_unit_name name;
    ap_messages *notes;
    ap_error *error;
} writing;

static bool write_output(const writing *w, const char *path, const char *extension, ap_text text)
{
    ap_arena *arena = &w->session->arena;
    const char *lost = NULL;
    if (*path && is_folder(path)) {
        path = file_in_folder(w->session, path, w->name, extension);
        if (!make_folders(arena, path, w->error))
            return false;
    } else {
        path = file_of_part(arena, path, w->name.part);
        lost = other_unit_in(arena, path, ap_text_string(&text));
    }
    if (!ap_write_file(path, ap_text_string(&text), text.length, w->error))
        return false;
    if (lost)
        *AP_ADD(arena, *w->notes) = (ap_message){
            AP_NOTE, .text = ap_format(arena,
                                       "asmperf: this replaces the report on %s in %s; name a "
                                       "folder, with a final '/', to get a file for each source",
                                       lost, path)};
    return true;
}

bool ap_write_outputs(ap_session *session, ap_unit_name name, ap_messages *notes, ap_error *error)
{
    ap_arena *arena = &session->arena;
    const ap_result *result = &session->result;
    const char *json = session->options.json_path;
    const char *yaml = session->options.yaml_path;
    const char *dot = session->options.graph_path;
    writing w = {session, name, notes, error};
    return (!json || write_output(&w, json, "json", ap_result_as_json(arena, result))) &&
           (!yaml || write_output(&w, yaml, "yaml", ap_result_as_yaml(arena, result))) &&
           (!dot || write_output(&w, dot, "dot", ap_result_as_dot(arena, result)));
}
