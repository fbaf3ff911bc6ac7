#include "project/advice/trial.h"

#include "outputs.h"
#include "process.h"
#include "support/file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OBJECT_SIZE_LIMIT = 1 << 30 };

static uint64_t hash_with(uint64_t hash, const char *bytes, size_t length)
{
    uint64_t pair[] = {hash, ap_hash(bytes, length)};
    return ap_hash(pair, sizeof pair);
}

/* Makes the folders on the way to the path's place in the copy. False if ".." leads out of that. */
static bool make_way(ap_arena *arena, const char *copy, const char *path)
{
    int depth = 0;
    for (const char *at = path, *end; (end = strchr(at + 1, '/')); at = end) {
        bool climbs = strncmp(at, "/../", 4) == 0;
        depth += climbs ? -1 : end > at + 1 && strncmp(at, "/./", 3) != 0;
        if (depth < 0)
            return false;
        (void)mkdir(ap_format(arena, "%s%.*s", copy, (int)(end - path), path), 0700);
    }
    return true;
}

/* Each input gets its place in a copy of the tree, so that #include finds the edited files. */
static bool copy_tree(const cli_workshop *workshop, const cli_trial *trial, const char *copy,
                      ap_error *error)
{
    ap_arena *arena = workshop->arena;
    (void)mkdir(copy, 0700);
    AP_EACH (input, workshop->inputs) {
        const char *place = ap_format(arena, "%s%s", copy, *input);
        const char *real = cli_real_path(arena, *input);
        ap_text text = {.arena = arena};
        struct stat status;
        if (!make_way(arena, copy, *input) || lstat(place, &status) == 0)
            continue;
        AP_EACH (file, trial->files)
            if (strcmp(file->path, real) == 0)
                ap_add_edited_text(&text, file->source->text, 0, (uint32_t)file->source->length,
                                   &file->edits);
        if (text.length && !ap_write_file(place, text.data, text.length, error))
            return false;
        if (!text.length && symlink(real, place) != 0)
            return ap_fail(error, "%s: %s", place, strerror(errno));
    }
    return true;
}

static void add_word(ap_arena *arena, ap_strings *words, const char *word)
{
    *AP_ADD(arena, *words) = word;
}

static bool is_for_plugin(const char *word)
{
    return strncmp(word, "-fplugin-arg-asmperf-", strlen("-fplugin-arg-asmperf-")) == 0;
}

/* `copy` is NULL where no file is edited. The user's folder of modules is only read. */
static void add_users_words(const cli_workshop *workshop, const char *own, const char *copy,
                            ap_strings *words)
{
    ap_arena *arena = workshop->arena;
    const cli_compile *compile = workshop->compile;
    const char *source = workshop->inputs.items[0], *modules = NULL;
    bool is_fortran = compile->language == AP_LANGUAGE_FORTRAN, has_started = false;
    AP_EACH (each, compile->words) {
        const char *word = *each;
        if (each < compile->words.items + compile->launcher_words) {
            add_word(arena, words, word);
            continue;
        }
        size_t option = !strncmp(word, "-I", 2) ? 2 : !strncmp(word, "-iquote", 7) ? 7 : 0;
        if (is_fortran && !has_started && (*word == '-' || word == compile->source)) {
            add_word(arena, words, ap_format(arena, "-I%s", own));
            add_word(arena, words, ap_format(arena, "-I%s", cli_folder_of(arena, source)));
            has_started = true;
        }
        if (copy && option && !is_fortran && word[option] != '-')
            add_word(arena, words,
                     ap_format(arena, "%.*s%s%s", (int)option, word, copy,
                               cli_path_in(arena, compile->folder, word + option)));
        if (strncmp(word, "-J", 2) == 0)
            modules = word + 2;
        else if (!is_for_plugin(word))
            add_word(arena, words,
                     copy && word == compile->source ? ap_format(arena, "%s%s", copy, source)
                                                     : word);
    }
    if (modules)
        add_word(arena, words, ap_format(arena, "-I%s", modules));
    if (is_fortran)
        add_word(arena, words, ap_format(arena, "-J%s", own));
    if (copy)
        add_word(arena, words, ap_format(arena, "-ffile-prefix-map=%s=", copy));
}

/* Records travel in the object, so they pass through ccache and distcc, as side files would not. */
static bool start_trial(cli_workshop *workshop, const cli_trial *trial, const char *own,
                        cli_process *process, ap_error *error)
{
    ap_arena *arena = workshop->arena;
    const cli_compile *compile = workshop->compile;
    const char *copy = trial->files.count ? ap_format(arena, "%s/tree", own) : NULL;
    if (mkdir(own, 0700) != 0)
        return ap_fail(error, "%s: %s", own, strerror(errno));
    if (copy && !copy_tree(workshop, trial, copy, error))
        return false;
    ap_strings words = {0};
    add_users_words(workshop, own, copy, &words);
    AP_EACH (flag, trial->flags)
        add_word(arena, &words, *flag);
    const char *ours[] = {
        ap_format(arena, "-fplugin=%s", workshop->plugin),
        "-fplugin-arg-asmperf-record",
        "-fplugin-arg-asmperf-report=none",
        "-fworking-directory", /* a launcher's server has another */
        /* Records name the folder, which ccache does not hash. */
        ap_format(arena, "-frandom-seed=0x%" PRIx64,
                  ap_hash(compile->folder, strlen(compile->folder))),
        "-c",
        "-o",
        ap_format(arena, "%s/trial.o", own),
    };
    for (size_t i = 0; i < AP_COUNT(ours); i++)
        add_word(arena, &words, ours[i]);
    /* GCC wants them after the plugin's name. */
    AP_EACH (word, compile->words)
        if (is_for_plugin(*word))
            add_word(arena, &words, *word);
    add_word(arena, &words, NULL);
    *process = (cli_process){arena, (char *const *)words.items, .folder = compile->folder};
    workshop->compiles++;
    return cli_start_process(process, error);
}

static void finish_trial(cli_workshop *workshop, cli_trial *trial, const char *own,
                         const cli_process *process)
{
    trial->object = (ap_text){.arena = workshop->arena};
    trial->messages = ap_text_string(&process->errors);
    trial->compiled =
        process->status == 0 && ap_read_file(ap_format(workshop->arena, "%s/trial.o", own),
                                             OBJECT_SIZE_LIMIT, &trial->object, &(ap_error){{0}});
}

/* Reads the prerequisites of the first rule that -MMD wrote. */
static void read_inputs(cli_workshop *workshop, const char *rules)
{
    ap_arena *arena = workshop->arena;
    const char *at = strstr(rules, ": ");
    ap_text name = {.arena = arena};
    for (at = at ? at + 1 : ""; *at; at++) {
        bool is_escape = (*at == '\\' && (at[1] == ' ' || at[1] == '#')) || !strncmp(at, "$$", 2);
        bool is_break = !strncmp(at, "\\\n", 2);
        if (is_escape || (!is_break && *at != ' ' && *at != '\n')) {
            ap_text_add_bytes(&name, at += is_escape, 1);
            continue;
        }
        if (name.length)
            add_word(arena, &workshop->inputs,
                     cli_path_in(arena, workshop->compile->folder, name.data));
        name = (ap_text){.arena = arena};
        if (*at == '\n')
            break;
        at += is_break;
    }
}

/* The object stands for the compiler and its own headers. */
static bool identify(cli_workshop *workshop, const cli_trial *baseline, ap_error *error)
{
    ap_arena *arena = workshop->arena;
    uint64_t hash = hash_with(0, baseline->object.data, baseline->object.length);
    struct stat plugin;
    if (stat(workshop->plugin, &plugin) == 0)
        hash = hash_with(hash, (const char *)&plugin.st_mtime, sizeof plugin.st_mtime);
    AP_EACH (word, workshop->compile->words)
        hash = hash_with(hash, *word, strlen(*word));
    workshop->real_inputs.arena = arena;
    AP_EACH (input, workshop->inputs) {
        const char *real = cli_real_path(arena, *input);
        ap_text text = {.arena = arena};
        *ap_map_slot(&workshop->real_inputs, real, strlen(real)) = 0;
        if (!cli_declare_input(real, error))
            return false;
        if (workshop->cache && ap_read_file(real, OBJECT_SIZE_LIMIT, &text, &(ap_error){{0}}))
            hash = hash_with(hash, ap_text_string(&text), text.length);
    }
    workshop->identity = hash;
    return true;
}

bool cli_run_baseline(cli_workshop *workshop, cli_trial *trial, ap_error *error)
{
    ap_arena *arena = workshop->arena;
    const cli_compile *compile = workshop->compile;
    if (!(workshop->folder = cli_make_temporary_folder(arena, error)))
        return false;
    const char *own = ap_format(arena, "%s/baseline", workshop->folder);
    const char *rules_path = ap_format(arena, "%s/trial.d", own);
    add_word(arena, &workshop->inputs, cli_path_in(arena, compile->folder, compile->source));
    if (compile->language != AP_LANGUAGE_FORTRAN) {
        add_word(arena, &trial->flags, "-MMD");
        add_word(arena, &trial->flags, "-MF");
        add_word(arena, &trial->flags, rules_path);
    }
    cli_process process;
    if (!start_trial(workshop, trial, own, &process, error))
        return false;
    cli_wait_for_process(&process);
    finish_trial(workshop, trial, own, &process);
    ap_text rules = {.arena = arena};
    if (ap_read_file(rules_path, OBJECT_SIZE_LIMIT, &rules, &(ap_error){{0}}))
        read_inputs(workshop, ap_text_string(&rules));
    return identify(workshop, trial, error);
}

static const char *place_in_cache(const cli_workshop *workshop, const cli_trial *trial)
{
    uint64_t hash = workshop->identity;
    AP_EACH (flag, trial->flags)
        hash = hash_with(hash, *flag, strlen(*flag));
    AP_EACH (file, trial->files)
        AP_EACH (edit, file->edits) {
            const char *text = ap_format(workshop->arena, "%s %u %u %s", file->path, edit->start,
                                         edit->end, edit->text);
            hash = hash_with(hash, text, strlen(text));
        }
    return ap_format(workshop->arena, "%s/%016" PRIx64 ".o", workshop->cache, hash);
}

static bool take_from_cache(const cli_workshop *workshop, cli_trial *trial)
{
    trial->object = (ap_text){.arena = workshop->arena};
    trial->messages = "";
    return trial->compiled =
               workshop->cache && ap_read_file(place_in_cache(workshop, trial), OBJECT_SIZE_LIMIT,
                                               &trial->object, &(ap_error){{0}});
}

bool cli_run_trials(cli_workshop *workshop, cli_trial *trials, size_t count, ap_error *error)
{
    ap_arena *arena = workshop->arena;
    cli_process *processes = AP_NEW(arena, cli_process, count);
    const char **folders = AP_NEW(arena, const char *, count);
    for (size_t next = 0, running = 0; next < count || running;) {
        if (next < count && running < workshop->jobs) {
            folders[next] = ap_format(arena, "%s/%u", workshop->folder, workshop->trials++);
            bool is_cached = take_from_cache(workshop, &trials[next]);
            if (!is_cached &&
                !start_trial(workshop, &trials[next], folders[next], &processes[next], error))
                return false;
            running += !is_cached;
            next++;
            continue;
        }
        size_t ended = (size_t)(cli_wait_for_any(processes, count) - processes);
        cli_trial *trial = &trials[ended];
        running--;
        finish_trial(workshop, trial, folders[ended], &processes[ended]);
        if (workshop->cache && trial->compiled &&
            !ap_write_file(place_in_cache(workshop, trial), trial->object.data,
                           trial->object.length, error))
            return false;
    }
    return true;
}

bool cli_can_edit(const cli_workshop *workshop, const char *path)
{
    return ap_map_get(&workshop->real_inputs, path, strlen(path)) != AP_NONE;
}

uint32_t cli_line_before_edits(const cli_trial *trial, const char *path, uint32_t line)
{
    AP_EACH (file, trial->files) {
        if (strcmp(file->path, path) != 0)
            continue;
        AP_EACH (edit, file->edits) {
            uint32_t first = ap_position_of_offset(file->source, edit->start).line;
            uint32_t last = ap_position_of_offset(file->source, edit->end).line, added = 0;
            for (const char *at = edit->text; (at = strchr(at, '\n')); at++)
                added++;
            if (line <= first)
                break;
            line = line < first + added ? first : line - added + (last - first);
        }
    }
    return line;
}
