#include "project/advice/compile.h"

#include "support/encoding.h"
#include "support/file.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

#define HAVE_DECL_BASENAME 1
#include <libiberty/libiberty.h>

enum { RESPONSE_FILE_LIMIT = 64, RESPONSE_SIZE_LIMIT = 16 << 20 };

/* Their value is the next word. */
#define KEPT_PAIRS                                                                                 \
    "@(-I|-D|-U|-x|-B|-A|-include|-imacros|-isystem|-iquote|-idirafter|-iprefix|-iwithprefix*|"    \
    "-isysroot|-imultilib|--sysroot|--param|-Xassembler|-Xpreprocessor|-wrapper|-specs|"           \
    "-fintrinsic-modules-path)"
#define DROPPED_PAIRS                                                                              \
    "@(-o|--output|-MF|-MT|-MQ|-MJ|-aux-info|-dumpdir|-dumpbase|-dumpbase-ext|-Xlinker|-L|-l|-T|"  \
    "-u|-z)"

/* What writes a file, picks the stage, is for the linker, or would hide loops or their files. */
#define DROPPED_WORDS                                                                              \
    "@(-[cSE]|-o*|--output=*|-M*|-Wp,-M*|-Wa,-a*|-Wa,*,-a*|-Wa,--MD*|?(-)-save-temps*|-fdump-*|"   \
    "-fopt-info*|-fsave-optimization-record|-fstack-usage|-fcallgraph-info*|-fprofile-note=*|"     \
    "-ftest-coverage|-time*|-aux-info=*|-fdeps-*|-fsyntax-only|-fdiagnostics-format=*|"            \
    "-fdiagnostics-@(add|set)-output=*|-fdiagnostics-color*|-fcompare-debug*|-flto*|-g*|"          \
    "-f@(file|debug)-prefix-map=*|-fplugin-arg-asmperf-!(cpu=*|config=*|trips=*|clock=*)|"         \
    "-[lL]*|-Wl,*|[!-]*.@(o|a|so|so.*|s|S))"

static bool matches(const char *word, const char *pattern)
{
    return fnmatch(pattern, word, FNM_EXTMATCH) == 0;
}

const char *cli_path_of_source(ap_arena *arena, const cli_compile *compile)
{
    return cli_real_path(arena, cli_path_in(arena, compile->folder, compile->source));
}

ap_strings cli_split_command(ap_arena *arena, const char *text)
{
    ap_strings words = {0};
    char **split = text[strspn(text, " \t\r\n")] ? buildargv(text) : NULL;
    for (char **word = split; word && *word; word++)
        *AP_ADD(arena, words) = ap_copy_text(arena, *word);
    freeargv(split);
    return words;
}

static bool add_expanded(ap_arena *arena, const char *folder, ap_strings command, ap_strings *words,
                         unsigned *files, ap_error *error)
{
    AP_EACH (word, command) {
        if (**word != '@') {
            *AP_ADD(arena, *words) = *word;
            continue;
        }
        const char *path = cli_path_in(arena, folder, *word + 1);
        ap_text text = {.arena = arena};
        struct stat status;
        if (++*files > RESPONSE_FILE_LIMIT)
            return ap_fail(error, "%s: more than %d response files", *word, RESPONSE_FILE_LIMIT);
        if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
            return ap_fail(error, "%s: a response file must be a regular file", path);
        if (!ap_read_text_file(path, RESPONSE_SIZE_LIMIT, &text, error) ||
            !add_expanded(arena, folder, cli_split_command(arena, ap_text_string(&text)), words,
                          files, error))
            return false;
    }
    return true;
}

/* `named` is the value of -x, or NULL. */
static bool find_language(const char *file, const char *named, ap_language *language)
{
    static const struct {
        const char *endings, *names;
    } languages[] = {
        [AP_LANGUAGE_C] = {"*.c", "c"},
        [AP_LANGUAGE_CXX] = {"*.@(cc|cp|cpp|cxx|c++|C|CPP)", "c++"},
        [AP_LANGUAGE_FORTRAN] = {"*.@([fF]?(90|95|03|08)|for|FOR|ftn|FTN|fpp|FPP)", "f@(77|95)*"},
    };
    bool is_named = named && strcmp(named, "none") != 0;
    for (*language = 0; *language < AP_COUNT(languages); ++*language)
        if (is_named ? matches(named, languages[*language].names)
                     : matches(file, languages[*language].endings))
            return true;
    return false;
}

static void note_flag(cli_compile *compile, const char *word)
{
    if (matches(word, "-O*"))
        compile->has_o3 = matches(word, "-O@([3-9]|fast)");
    if (matches(word, "-f?(no-)openmp"))
        compile->has_openmp = !matches(word, "-fno-*");
    if (matches(word, "-f?(no-)openmp-simd"))
        compile->has_openmp_simd = !matches(word, "-fno-*");
    if (matches(word, "@(-std=*|-ansi)"))
        compile->is_c89 = matches(word, "@(-ansi|-std=@(c|gnu)@(89|90)|-std=iso9899:199[04]*)");
}

/* As in "taskset -c 0 ccache gcc". 0 where no word before the sources has a compiler's name. */
static size_t count_launcher_words(ap_strings words)
{
    ap_language language;
    for (size_t i = 0; i < words.count && !find_language(words.items[i], NULL, &language); i++)
        if (matches(words.items[i], "@(-o*|-M*|-I*)"))
            break;
        else if (matches(words.items[i],
                         "?(*/)?([!-]*-)@(gcc|g++|gfortran|cc|c++|mpi*)?(-[0-9]*)") &&
                 !strchr(words.items[i], '=') && *words.items[i] != '-')
            return i;
    return 0;
}

static void add_compile_of(ap_arena *arena, const cli_compile *whole, const cli_compiles *sources,
                           const cli_compile *own, cli_compiles *all)
{
    cli_compile compile = *whole;
    compile.source = own->source;
    compile.language = own->language;
    compile.words = (ap_strings){0};
    const cli_compile *next = sources->items, *end = next + sources->count;
    AP_EACH (word, whole->words) {
        bool is_source = next < end && *word == next->source;
        if (!is_source || next == own)
            *AP_ADD(arena, compile.words) = *word;
        next += is_source;
    }
    *AP_ADD(arena, *all) = compile;
}

/* "<a.c" is no redirection if a file has that name. */
static const char *as_file_if_there(ap_arena *arena, const char *folder, const char *word)
{
    struct stat status;
    return matches(word, "?([12])[<>]?*") && stat(cli_path_in(arena, folder, word), &status) == 0
               ? ap_format(arena, "./%s", word)
               : word;
}

bool cli_add_compiles(ap_arena *arena, const char *folder, ap_strings command, cli_compiles *all,
                      ap_error *error)
{
    ap_strings words = {0};
    if (!add_expanded(arena, folder, command, &words, &(unsigned){0}, error))
        return false;
    cli_compile whole = {.folder = folder, .launcher_words = count_launcher_words(words)};
    cli_compiles sources = {0};
    const char *named = NULL;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = as_file_if_there(arena, folder, words.items[i]);
        bool has_next = i + 1 < words.count;
        ap_language language;
        if (matches(word, "@(&&|\\|\\||\\||;|[12]>*|>*|<*)"))
            return ap_fail(error, "the command has '%s', but it is not run through a shell", word);
        if (matches(word, "-fmodules?(-ts)"))
            return ap_fail(error, "with %s, a trial would replace the build's modules", word);
        if (i <= whole.launcher_words) {
            *AP_ADD(arena, whole.words) = word;
        } else if (has_next && matches(word, DROPPED_PAIRS)) {
            i++;
        } else if (has_next && (matches(word, KEPT_PAIRS) || strcmp(word, "-J") == 0)) {
            const char *value = words.items[++i];
            bool joins = matches(word, "@(-I|-J|-iquote)");
            named = strcmp(word, "-x") == 0 ? value : named;
            *AP_ADD(arena, whole.words) = joins ? ap_format(arena, "%s%s", word, value) : word;
            if (!joins)
                *AP_ADD(arena, whole.words) = value;
        } else if (matches(word, "-fplugin=?(*/)asmperf?(.so)")) {
            whole.plugin = strchr(word, '=') + 1;
        } else if (!matches(word, DROPPED_WORDS)) {
            named = matches(word, "-x?*") ? word + 2 : named;
            note_flag(&whole, word);
            *AP_ADD(arena, whole.words) = word;
            if (*word && *word != '-' && find_language(word, named, &language))
                *AP_ADD(arena, sources) = (cli_compile){.source = word, .language = language};
        }
    }
    AP_EACH (source, sources)
        add_compile_of(arena, &whole, &sources, source, all);
    return true;
}
