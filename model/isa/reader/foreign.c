/* Names the kinds of text that would be misread, and says what to give instead. */
#include "isa/reader/reader.h"

#include <regex.h>

#define OBJECT "pass the object file or the program instead"

enum { OPENING_LINES = 40, SUSPECT_LINES = 60, LINE_WIDTH = 200 };

typedef struct foreign_kind {
    const char *pattern; /* for a line */
    const char *message;
} foreign_kind;

/* Only tried where something could not be read. The first that matches counts. */
static const foreign_kind listings[] = {
    {"^\\s*0x[0-9a-f]{4} [0-9]{5} \\(|^\\s*TEXT\\s.*\\(SB\\)|\\.go:[0-9]+\\s+0x|"
     "^\\s*(MOV|ADD|SUB|CMP|XOR|AND|INC|DEC|LEA|IMUL)Q\\s.*\\b([ABCD]X|[SD]I|R[0-9]+)\\b",
     "this is Go's assembly; pass the program that 'go build' makes"},
    {"^; Assembly listing for method|^G_M[0-9]+_IG[0-9]+:",
     "this is a listing of the .NET JIT; copy the loop in GNU or plain Intel syntax"},
    {"^\\s*\\[(Verified )?Entry Point\\]|^\\s*0x[0-9a-f]{12,16}:.*;|\\sREX\\.W |^->LOOP:|"
     "^0x[0-9a-f]+ +[0-9a-f]+ +[0-9a-f]+ +[a-z]",
     "this is a listing of a JIT such as HotSpot or V8; copy the loop without addresses and "
     "remarks, with a label for its jump"},
    {"^Dump of file |^ +[0-9A-F]{16}: ", "this is the output of dumpbin; " OBJECT},
    {"^\\s*[0-9A-F]{16}  ?[0-9A-Za-z]", "this is Visual Studio's disassembly; " OBJECT},
    {"^[0-9a-f]{8}`[0-9a-f]{8} ", "this is WinDbg's disassembly; " OBJECT},
    {"^\\(__TEXT,__text\\) section|^[0-9a-f]{16}\\s+[a-z0-9]", "this is otool's output; " OBJECT},
    {"^\\|[^| ]+\\|(\\s+PROC|\\s*$)", "this is MSVC's listing for Arm; " OBJECT},
    {"file format elf32-(little|big)arm|^\\s*\\.(arch\\s+armv[4-7]|thumb|fpu\\s|eabi_attribute)",
     "this is 32-bit Arm; only x86-64, AArch64 and RISC-V are modelled"},
};

/* These are looked for only in the statements that could not be read. */
static const foreign_kind statements[] = {
    {"^\\s*%(rep|i?macro|x?i?define|assign|if[a-z]*|include)\\b|^\\s*(times|cglobal)\\s",
     "this uses NASM's macros; assemble it, and pass the object file"},
    {"^\\s*(\\w+\\s+MACRO|REPT|ENDM|IFN?DEF)\\b",
     "this uses MASM's macros; assemble it, and pass the object file"},
    {"^(define|declare) .*@", "this is LLVM IR; compile it, and pass the assembly or object file"},
    {"^\\s*(for|while) *\\(.*;|^[^;#/]*\\) *\\{( [^%]|\\s*$)|^[^;#/]*[^ ,] \\{\\s*$|^\\{\\s*$|"
     "^(namespace|template|typedef|struct|class|static|void|fn|pub)\\b.*[{(;]|"
     "^\\s*end (do|subroutine|program)\\b|^\\s*def \\w+\\(.*:",
     "this is source code, not assembly; compile it with -S or -c, or with the plugin"},
    {"^[^;/]*(\\b(r[0-7]|ip), *(#|\\[r)|\\[r[0-9]+, *#|\\{r[0-9]|\\bbx\\s+lr\\b|"
     "\\bv[a-z0-9]+\\.[fisu]?(8|16|32|64)\\s+\\{?[sdq][0-9])",
     "this is 32-bit Arm; only x86-64, AArch64 and RISC-V are modelled"},
};

typedef struct sample {
    struct {
        char text[LINE_WIDTH];
        uint32_t number;
    } lines[OPENING_LINES + SUSPECT_LINES];
    size_t count, suspects; /* which come first */
} sample;

static void add_line(sample *s, const char *start, const char *end_of_text, uint32_t number)
{
    size_t length = AP_MIN(ap_line_length(start, end_of_text), LINE_WIDTH - 1U);
    memcpy(s->lines[s->count].text, start, length);
    s->lines[s->count].text[length] = '\0';
    s->lines[s->count++].number = number;
}

static const char *next_line(const char *at, const char *end)
{
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline + 1 : end;
}

/* Go's "IMULQ DI, DX" would pass for Intel syntax. */
static bool is_suspect(const ap_insn *insn)
{
    size_t length = ap_symbol_length(insn->text);
    return ap_is_unread(insn) || (length && insn->text[length - 1] == 'Q');
}

/* Lines that start with a long address may be lost among those of a disassembly. */
static bool take_sample(const ap_listing *listing, const char *text, const char *end, sample *s)
{
    const char *at = text;
    uint32_t number = 1;
    for (size_t i = 0; i < listing->insn_count && s->count < SUSPECT_LINES; i++) {
        const ap_insn *insn = &listing->insns[i];
        if (!is_suspect(insn) || insn->line < number)
            continue;
        for (; number < insn->line && at < end; number++)
            at = next_line(at, end);
        add_line(s, at, end, number);
    }
    s->suspects = s->count;
    bool has_long_address = false;
    at = text;
    for (number = 1; number <= OPENING_LINES && at < end; number++) {
        add_line(s, at, end, number);
        const char *line = s->lines[s->count - 1].text;
        has_long_address |= *line == ' ' && strspn(ap_skip_blanks(line), "0123456789ABCDEF") == 16;
        at = next_line(at, end);
    }
    return s->suspects || has_long_address || !listing->insn_count;
}

static void try_kinds(ap_reader *reader, const foreign_kind *kinds, size_t kind_count,
                      const sample *s, size_t line_count)
{
    for (size_t k = 0; k < kind_count && !reader->failed; k++) {
        regex_t pattern;
        if (regcomp(&pattern, kinds[k].pattern, REG_EXTENDED | REG_NOSUB) != 0)
            ap_arena_exhausted(reader->arena);
        for (size_t i = 0; i < line_count; i++)
            if (!reader->failed && regexec(&pattern, s->lines[i].text, 0, NULL, 0) == 0)
                ap_reader_fail(reader, s->lines[i].number, "%s", kinds[k].message);
        regfree(&pattern);
    }
}

/* A comment may start "# if" or "# define", but hardly "#endif" or "#define NAME". */
static bool is_preprocessor_line(const char *at, const char *end)
{
    char line[16] = {0};
    memcpy(line, at, AP_MIN((size_t)(end - at), sizeof line - 1));
    const char *word = ap_skip_blanks(line + 1),
               *next = ap_skip_blanks(word + ap_symbol_length(word));
    return ap_starts_with(word, "endif") ||
           (ap_first_word_is(word, " include ") && (*next == '<' || *next == '"')) ||
           (ap_starts_with(line, "#define") && ap_first_word_is(word, " define "));
}

static void refuse_preprocessor_lines(ap_reader *reader, const char *text, const char *end)
{
    for (const char *at = text; (at = memchr(at, '#', (size_t)(end - at))); at++) {
        const char *line = at;
        while (line > text && ap_is_blank(line[-1]))
            line--;
        if ((line > text && line[-1] != '\n') || !is_preprocessor_line(at, end))
            continue;
        uint32_t number = 1;
        for (; line > text; line--)
            number += line[-1] == '\n';
        ap_reader_fail(reader, number,
                       "this is for the C preprocessor; pass the object file, or preprocess it "
                       "with 'gcc -E'");
        return;
    }
}

void ap_refuse_foreign_text(ap_reader *reader, const char *text, size_t length)
{
    sample *s = AP_NEW(reader->arena, sample, 1);
    bool had_failed = reader->failed;
    reader->failed = false;
    if (take_sample(reader->listing, text, text + length, s)) {
        try_kinds(reader, listings, AP_COUNT(listings), s, s->count);
        try_kinds(reader, statements, AP_COUNT(statements), s, s->suspects);
    }
    if (!reader->layout->is_disassembly)
        refuse_preprocessor_lines(reader, text, text + length);
    reader->failed |= had_failed;
}
