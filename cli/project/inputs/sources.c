#include "project/inputs/sources.h"

#include "outputs.h"
#include "paths.h"
#include "support/file.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STATEMENT_LIMIT = 160, LINES_SEARCHED = 8 };

typedef struct cli_source_file {
    const char *name;
    bool loaded, counted;
    ap_source_file text;
    ap_map statements; /* one less than how often each occurs */
} source_file;

/* Without "." and "..", and with links resolved if the file is here. */
static const char *tidy_path(ap_arena *arena, const char *path)
{
    char real[PATH_MAX];
    if (realpath(path, real))
        return ap_copy_text(arena, real);
    char *tidy = AP_NEW(arena, char, strlen(path) + 2);
    size_t length = 0;
    for (size_t part; *path; path += part + (path[part] == '/')) {
        part = strcspn(path, "/");
        if (part == 2 && memcmp(path, "..", 2) == 0) {
            while (length && tidy[--length] != '/')
                continue;
        } else if (part > 1 || (part == 1 && *path != '.')) {
            tidy[length++] = '/';
            memcpy(tidy + length, path, part);
            length += part;
        }
    }
    tidy[length] = '\0';
    return length ? tidy : "/";
}

const char *cli_work_tree(ap_arena *arena, const char *start)
{
    for (int length = (int)strlen(start); length > 1; length--)
        if ((!start[length] || start[length] == '/') &&
            access(ap_format(arena, "%.*s/.git", length, start), F_OK) == 0)
            return ap_copy_string(arena, start, (size_t)length);
    return start;
}

cli_sources cli_sources_under(ap_arena *arena, const char *root)
{
    const char *here = tidy_path(arena, ".");
    if (root)
        root = tidy_path(arena, cli_path_in(arena, here, root));
    return (cli_sources){.arena = arena,
                         .root = root ? root : cli_work_tree(arena, here),
                         .texts.by_path.arena = arena,
                         .spellings.arena = arena,
                         .numbers.arena = arena};
}

bool cli_check_root(const cli_sources *sources, const char *option, ap_error *error)
{
    struct stat status;
    return (stat(sources->root, &status) == 0 && S_ISDIR(status.st_mode)) ||
           ap_fail(error, "%s: %s is not a folder", option, sources->root);
}

static const char *path_of(const cli_sources *sources, const char *name)
{
    ap_arena *arena = sources->arena;
    return ap_path_on_disk(arena,
                           name[0] == '/' ? name : ap_format(arena, "%s/%s", sources->root, name));
}

/* A build that was made elsewhere, or cached from another checkout, names another root. */
static const char *moved_into_root(const cli_sources *sources, const char *path, const char *file)
{
    size_t shortest = file[0] == '/' ? strlen(ap_base_name(path)) + 1 : 1;
    for (const char *tail = path; (tail = strchr(tail, '/')) && strlen(++tail) >= shortest;)
        if (access(path_of(sources, tail), F_OK) == 0)
            return tail;
    return NULL;
}

static const char *resolve(const cli_sources *sources, const char *directory, const char *file)
{
    ap_arena *arena = sources->arena;
    if (!file[0] || cli_is_pseudo_file(file) || strlen(file) + strlen(directory) >= PATH_MAX)
        return ap_copy_text(arena, file);
    const char *joined =
        file[0] == '/' || !*directory ? file : ap_format(arena, "%s/%s", directory, file);
    /* -ffile-prefix-map makes the directory relative, and absolute names relative to the same. */
    if (directory[0] != '/' && access(path_of(sources, joined), F_OK) != 0 &&
        access(path_of(sources, file), F_OK) == 0)
        joined = file;
    const char *path = tidy_path(arena, path_of(sources, joined));
    const char *name = cli_path_below(sources->root, path);
    if (!name && (file[0] != '/' || access(path, F_OK) != 0))
        name = moved_into_root(sources, path, file);
    return name ? name : path;
}

static uint32_t number_of(cli_sources *sources, const char *name)
{
    uint32_t *number = ap_map_slot(&sources->numbers, name, strlen(name));
    if (*number == AP_NONE) {
        *number = (uint32_t)sources->count;
        *AP_APPEND(sources->arena, sources->files, sources->count) =
            (source_file){.name = ap_copy_text(sources->arena, name)};
    }
    return *number;
}

const char *cli_source_name(cli_sources *sources, const char *directory, const char *file)
{
    directory = directory ? directory : "";
    uint64_t key[] = {ap_hash(directory, strlen(directory)), ap_hash(file, strlen(file))};
    uint32_t *number = ap_map_slot(&sources->spellings, key, sizeof key);
    if (*number == AP_NONE)
        *number = number_of(sources, resolve(sources, directory, file));
    return sources->files[*number].name;
}

const char *cli_source_at(const cli_sources *sources, size_t index)
{
    return sources->files[index].name;
}

bool cli_declare_sources(cli_sources *sources, ap_error *error)
{
    for (size_t i = 0; i < sources->count; i++)
        if (!cli_declare_input(path_of(sources, sources->files[i].name), error))
            return false;
    return true;
}

static source_file *loaded(cli_sources *sources, const char *name)
{
    uint32_t number = number_of(sources, name);
    source_file *file = &sources->files[number];
    if (!file->loaded)
        file->text = ap_read_source_file(&sources->texts, path_of(sources, name));
    file->loaded = true;
    return file;
}

bool cli_source_exists(cli_sources *sources, const char *name)
{
    return loaded(sources, name)->text.exists;
}

const char *cli_source_line(cli_sources *sources, const char *name, uint32_t line)
{
    return ap_source_line(loaded(sources, name)->text, line);
}

typedef struct statement {
    char text[STATEMENT_LIMIT + 2];
    size_t length;
    int depth;
    bool in_comment, complete;
} statement;

static bool is_word_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

/* Braces are left out, and spaces kept only between words, so that a formatter changes nothing. */
static void add_code(statement *to, const char *line, bool fortran)
{
    bool spaced = true;
    for (const char *at = line; *at && !to->complete; at++) {
        if (strncmp(at, to->in_comment ? "*/" : "/*", 2) == 0 && !fortran) {
            to->in_comment = !to->in_comment;
            at++;
        } else if (!to->in_comment && (fortran ? *at == '!' : strncmp(at, "//", 2) == 0)) {
            return;
        } else if (!to->in_comment && *at > ' ' && *at <= '~' && *at != '{' && *at != '\\') {
            if (spaced && to->length && is_word_character(*at) &&
                is_word_character(to->text[to->length - 1]))
                to->text[to->length++] = ' ';
            if (*at != '}')
                to->text[to->length++] = *at;
            to->depth += (*at == '(') - (*at == ')');
            to->complete = to->length >= STATEMENT_LIMIT || (to->depth <= 0 && strchr(";}", *at));
            spaced = false;
            continue;
        }
        spaced = true;
    }
}

/* What comes before the loop on its line, such as a function's name, is not part of it. */
static const char *from_keyword(const char *line)
{
    for (const char *at = line; *at && strncmp(at, "//", 2) != 0 && strncmp(at, "/*", 2) != 0;) {
        size_t length = 0;
        while (is_word_character(at[length]))
            length++;
        if ((length == 3 && memcmp(at, "for", 3) == 0) ||
            (length == 5 && memcmp(at, "while", 5) == 0) ||
            (length == 2 && memcmp(at, "do", 2) == 0))
            return at;
        at += AP_MAX(length, 1);
    }
    return line;
}

/* Empty for a line without code. A Fortran statement is taken to be two lines. */
static statement statement_at(const source_file *file, size_t index)
{
    const char *extension = strrchr(ap_base_name(file->name), '.');
    bool fortran = extension && tolower((unsigned char)extension[1]) == 'f';
    statement found = {0};
    size_t end = AP_MIN(file->text.lines.count, index + LINES_SEARCHED), lines_of_code = 0;
    for (size_t i = index; i < end && !found.complete && (i == index || found.length); i++) {
        size_t before = found.length;
        add_code(&found,
                 i == index && !fortran ? from_keyword(file->text.lines.items[i])
                                        : file->text.lines.items[i],
                 fortran);
        lines_of_code += found.length > before;
        found.complete |= fortran && lines_of_code == 2;
    }
    return found;
}

const char *cli_statement_at(cli_sources *sources, const char *name, uint32_t line)
{
    if (!line)
        return "";
    const char *text = cli_source_line(sources, name, line);
    for (int i = 0; i < LINES_SEARCHED && text && text[strspn(text, " \t")] == '#'; i++)
        text = cli_source_line(sources, name, ++line); /* OpenMP places a loop at its pragma */
    statement found = statement_at(loaded(sources, name), line - 1);
    /* GCC places a do loop at its brace, which may have a line of its own. */
    for (int i = 0; i < LINES_SEARCHED && text && !found.length && line > 1; i++)
        found = statement_at(loaded(sources, name), --line - 1);
    return ap_copy_string(sources->arena, found.text, found.length);
}

size_t cli_statement_count(cli_sources *sources, const char *name, const char *wanted)
{
    source_file *file = loaded(sources, name);
    file->statements.arena = sources->arena;
    for (size_t i = 0; !file->counted && i < file->text.lines.count; i++) {
        statement found = statement_at(file, i);
        ++*ap_map_slot(&file->statements, found.text, found.length);
    }
    file->counted = true;
    return (uint32_t)(ap_map_get(&file->statements, wanted, strlen(wanted)) + 1);
}
