/* Reads a machine file: first what it extends, then what it includes, its own keys, and last
 * `include_last`. */
#include "machine/sections.h"

#include "support/encoding.h"
#include "support/file.h"
#include "support/wildcard.h"

#include <string.h>
#include <strings.h>

enum { NESTING_LIMIT = 16, FILE_LIMIT = 64, LARGEST_ERROR = 1000 };

typedef struct reading {
    const struct reading *outer;
    const ap_yaml *root;
    const char *origin; /* the file as its user named it */
    bool is_fragment;
} reading;

static bool read_file(ap_draft *draft, const reading *file, ap_error *error);

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), ending_length = strlen(ending);
    return length >= ending_length && strcasecmp(text + length - ending_length, ending) == 0;
}

bool ap_is_machine_path(const char *name)
{
    return strchr(name, '/') || ends_with(name, ".yaml") || ends_with(name, ".yml");
}

static const char *path_beside(ap_arena *arena, const char *file, const char *name)
{
    int folder_length = name[0] == '/' ? 0 : (int)(ap_base_name(file) - file);
    /* A bare "-" would be standard input. */
    if (!folder_length && strcmp(name, "-") == 0)
        return "./-";
    return ap_format(arena, "%.*s%s", folder_length, file, name);
}

static bool take_text(ap_machine_loader *loader, const char *path, ap_text *content,
                      ap_error *error)
{
    size_t index = loader->file_count;
    *AP_APPEND(loader->arena, loader->files, loader->file_count) =
        ap_copy_text(loader->arena, path);
    *content = (ap_text){.arena = loader->arena};
    if (loader->isolated && index >= loader->text_count)
        return ap_fail(error, "no other file may be read here");
    if (loader->isolated)
        ap_text_add(content, loader->texts[index]);
    else if (ap_read_text_file(path, AP_YAML_BYTE_LIMIT, content, error))
        *AP_APPEND(loader->arena, loader->texts, loader->text_count) = ap_text_string(content);
    else
        return false;
    return true;
}

static bool read_other_file(ap_draft *draft, const reading *from, const ap_yaml *node,
                            const char *name, bool is_fragment, ap_error *error)
{
    const char *path = path_beside(draft->arena, node->file, name);
    unsigned depth = 0;
    for (const reading *open = from; open; open = open->outer)
        if (strcmp(open->root->file, path) == 0 || ++depth > NESTING_LIMIT)
            return ap_yaml_fail(node, error,
                                "'%s' extends or includes itself, or files nest deeper than %d",
                                name, NESTING_LIMIT);
    if (++draft->file_count > FILE_LIMIT)
        return ap_yaml_fail(node, error, "more than the limit of %d files", FILE_LIMIT);
    ap_text content;
    if (!take_text(draft->loader, path, &content, error))
        return ap_yaml_fail(node, error, "%s", error->message);
    reading file = {from, ap_yaml_parse(draft->arena, path, content.data, content.length, error),
                    name, is_fragment};
    return file.root && read_file(draft, &file, error);
}

static bool read_parent(ap_draft *draft, const reading *file, ap_error *error)
{
    const ap_yaml *node = ap_yaml_get(file->root, "extends");
    const char *name = "";
    if (!node)
        return true;
    if (!ap_yaml_string(node, &name, error))
        return false;
    if (file->is_fragment)
        return ap_yaml_fail(node, error, "an included file cannot have 'extends'");
    if (ap_is_machine_path(name))
        return read_other_file(draft, file, node, name, false, error);
    if (!draft->loader->find_shipped)
        return read_other_file(draft, file, node, ap_format(draft->arena, "%s.yaml", name), false,
                               error);
    const ap_machine *parent = draft->loader->find_shipped(name, error);
    if (!parent)
        return ap_yaml_fail(node, error, "%s", error->message);
    ap_draft_from_machine(draft, parent);
    return true;
}

static bool read_included(ap_draft *draft, const reading *file, const char *key, ap_error *error)
{
    const ap_yaml *list = ap_yaml_get(file->root, key);
    for (size_t i = 0; i < ap_yaml_length(list); i++) {
        const ap_yaml *node = ap_yaml_item(list, i);
        const char *name = "";
        if (!ap_yaml_string(node, &name, error) ||
            !read_other_file(draft, file, node, name, true, error))
            return false;
    }
    return true;
}

static bool check_format(const ap_yaml *root, ap_error *error)
{
    const ap_yaml *node = ap_yaml_get(root, "format");
    uint32_t format = 0;
    if (!node && ap_yaml_get(root, "osaca_version"))
        return ap_yaml_fail(root, error,
                            "this is a file for OSACA; 'asmperf machine import' converts it");
    if (!node)
        return ap_yaml_fail(root, error, "not a machine file: it lacks 'format: %d'",
                            AP_MACHINE_FORMAT);
    if (!ap_yaml_count(node, UINT32_MAX, &format, error))
        return false;
    return format == AP_MACHINE_FORMAT ||
           ap_yaml_fail(node, error,
                        "this file has format %u, but this version of asmperf reads format %d",
                        format, AP_MACHINE_FORMAT);
}

static bool read_isa(ap_draft *draft, const ap_yaml *node, ap_error *error)
{
    /* Not from the instruction sets, so that shipped machines are built without the decoders. */
    const char *names[AP_ISA_COUNT + 1] = {
        [AP_X86_64] = "x86-64", [AP_AARCH64] = "aarch64", [AP_RISCV64] = "riscv64"};
    uint32_t isa = 0;
    if (!node)
        return true;
    if (!ap_yaml_choice(node, names, &isa, error))
        return false;
    if (draft->has_isa && isa != draft->machine.isa)
        return ap_yaml_fail(node, error, "the files before this one are for %s, not %s",
                            names[draft->machine.isa], names[isa]);
    draft->machine.isa = isa;
    draft->has_isa = true;
    return true;
}

/* Adds the node's items to a text, a line for each. */
static bool add_lines(ap_draft *draft, const ap_yaml *list, ap_machine_text which, ap_error *error)
{
    ap_text lines = {.arena = draft->arena};
    ap_text_add(&lines, draft->texts[which]);
    for (size_t i = 0; i < ap_yaml_length(list); i++) {
        const char *line = "";
        if (!ap_yaml_string(ap_yaml_item(list, i), &line, error))
            return false;
        bool is_pattern = which == AP_MACHINE_DETECT || which == AP_MACHINE_DETECT_RELATIVES;
        const char *fault = is_pattern ? ap_wildcard_fault(line) : NULL;
        if (fault)
            return ap_yaml_fail(list, error, "bad pattern '%.200s': %s", line, fault);
        size_t length = strlen(line);
        while (length && line[length - 1] == '\n')
            length--;
        ap_text_add(&lines, lines.length ? "\n" : "");
        ap_text_add_bytes(&lines, line, length);
    }
    draft->texts[which] = ap_text_string(&lines);
    return true;
}

/* Sources add up over all files. The rest belongs to the outermost file alone. */
static bool read_texts(ap_draft *draft, const reading *file, ap_error *error)
{
    const char *keys[AP_MACHINE_TEXT_COUNT] = {
        [AP_MACHINE_DESCRIPTION] = "description",
        [AP_MACHINE_ALIASES] = "aliases",
        [AP_MACHINE_DETECT] = "detect",
        [AP_MACHINE_SOURCES] = "sources",
        [AP_MACHINE_VALIDATION] = "validation",
        [AP_MACHINE_RELATIVES] = "relatives",
        [AP_MACHINE_DETECT_RELATIVES] = "detect_relatives",
    };
    for (ap_machine_text which = 0; which < AP_MACHINE_TEXT_COUNT; which++)
        if ((!file->outer || which == AP_MACHINE_SOURCES) &&
            !add_lines(draft, ap_yaml_get(file->root, keys[which]), which, error))
            return false;
    if (file->outer)
        return true;
    char *name = draft->machine.name;
    const char *stem = ap_base_name(file->root->file), *dot = strrchr(stem, '.');
    size_t length = dot && dot != stem ? (size_t)(dot - stem) : strlen(stem);
    memset(name, 0, sizeof draft->machine.name);
    memcpy(name, stem, AP_MIN(length, sizeof draft->machine.name - 1));
    return ap_yaml_name(ap_yaml_get(file->root, "name"), name, sizeof draft->machine.name, error);
}

/* A file that changes a machine does not inherit its error. */
static bool read_held_out(ap_held_out *held_out, const reading *file, ap_error *error)
{
    const ap_yaml *node = ap_yaml_get(file->root, "held_out");
    const char *keys[] = {"loops", "error", "set", NULL};
    if (file->outer)
        return true;
    *held_out = (ap_held_out){.set = "measured loops"};
    return !node ||
           (ap_yaml_keys(node, keys, error) && ap_yaml_require(node, "loops", error) &&
            ap_yaml_require(node, "error", error) &&
            ap_yaml_count(ap_yaml_get(node, "loops"), UINT32_MAX, &held_out->loops, error) &&
            ap_yaml_float(ap_yaml_get(node, "error"), 0, LARGEST_ERROR, &held_out->error, error) &&
            ap_yaml_name(ap_yaml_get(node, "set"), held_out->set, sizeof held_out->set, error));
}

static bool read_file(ap_draft *draft, const reading *file, ap_error *error)
{
    const char *keys[] = {"format",
                          "name",
                          "description",
                          "aliases",
                          "detect",
                          "sources",
                          "validation",
                          "isa",
                          "extends",
                          "include",
                          "include_last",
                          "core",
                          "chip",
                          "ports",
                          "units",
                          "schedulers",
                          "loads",
                          "stores",
                          "write_back",
                          "wide_closes",
                          "lends_result_bus",
                          "taken_branches",
                          "domains",
                          "bypasses",
                          "instructions",
                          "anchors",
                          "held_out",
                          "relatives",
                          "detect_relatives",
                          NULL};
    const ap_yaml *root = file->root;
    return check_format(root, error) && ap_yaml_keys(root, keys, error) &&
           read_parent(draft, file, error) && read_included(draft, file, "include", error) &&
           read_isa(draft, ap_yaml_get(root, "isa"), error) && read_texts(draft, file, error) &&
           read_held_out(&draft->machine.held_out, file, error) &&
           ap_declare_ports(draft, root, error) && ap_read_core(draft, root, error) &&
           ap_load_chip(ap_yaml_get(root, "chip"), &draft->machine.chip, error) &&
           ap_read_entries(draft, ap_yaml_get(root, "instructions"), file->origin,
                           file->is_fragment, error) &&
           read_included(draft, file, "include_last", error);
}

static bool is_complete(const ap_draft *draft, const ap_yaml *root, ap_error *error)
{
    if (!draft->has_isa)
        return ap_yaml_fail(root, error, "a machine needs 'isa' or 'extends'");
    return draft->listed_port_count || ap_yaml_fail(root, error, "a machine needs 'ports'");
}

const ap_machine *ap_parse_machine(ap_machine_loader *loader, const char *path, const char *text,
                                   size_t length, ap_error *error)
{
    ap_draft draft;
    ap_start_draft(&draft, loader->arena);
    draft.loader = loader;
    reading file = {NULL, ap_yaml_parse(draft.arena, path, text, length, error), ap_base_name(path),
                    false};
    bool valid = file.root && read_file(&draft, &file, error) &&
                 is_complete(&draft, file.root, error) && ap_settle_ports(&draft, path, error);
    const ap_machine *machine = valid ? ap_pack_draft(&draft, loader->arena) : NULL;
    ap_arena_free(draft.arena);
    return machine;
}

const ap_machine *ap_load_machine(ap_machine_loader *loader, const char *path, ap_error *error)
{
    ap_text content;
    if (!take_text(loader, path, &content, error))
        return NULL;
    return ap_parse_machine(loader, path, content.data, content.length, error);
}
