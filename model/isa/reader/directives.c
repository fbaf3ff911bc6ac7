/* Directives that bear on code: sections, functions, alignment, syntax, data and constants. */
#include "isa/reader/reader.h"

#include <stdlib.h>

static void switch_to(ap_reader *reader, uint32_t section)
{
    ap_release_held(reader);
    reader->previous_section = reader->section;
    reader->section = section;
}

static bool is_metadata(const char *name)
{
    return ap_starts_with(name, ".debug") || ap_starts_with(name, ".gcc_except_table") ||
           ap_starts_with(name, ".eh_frame") || ap_starts_with(name, ".gnu.") ||
           ap_starts_with(name, "__DWARF") ||
           (name[0] == '_' && !ap_starts_with(name, "__TEXT,__const") &&
            !ap_starts_with(name, "__TEXT,__text") && !ap_starts_with(name, "__DATA"));
}

void ap_enter_section(ap_reader *reader, const char *name, size_t length, bool is_code)
{
    uint32_t *known = ap_map_slot(&reader->sections_by_name, name, length);
    if (*known == AP_NONE) {
        *known = (uint32_t)reader->section_count;
        *AP_APPEND(reader->arena, reader->sections, reader->section_count) = (ap_section){
            .is_code = is_code,
            .is_metadata = !is_code && is_metadata(name),
            .last_insn = AP_NONE,
            .table = AP_NONE,
            .function = AP_NONE,
        };
    }
    switch_to(reader, *known);
}

static void section(ap_reader *reader, const char *operands)
{
    const char *name = operands + (operands[0] == '"');
    if (ap_starts_with(name, "__TEXT,__text")) {
        ap_enter_section(reader, ".text", strlen(".text"), true);
        return;
    }
    size_t length = strcspn(name, ap_starts_with(name, "__TEXT,") ? " " : "\", ");
    const char *comma = strchr(name + length, ',');
    const char *flags = comma ? ap_skip_spaces(comma + 1) : "";
    bool is_executable = flags[0] == '"' && memchr(flags, 'x', strcspn(flags + 1, "\"") + 1);
    ap_enter_section(reader, name, length, is_executable || ap_starts_with(name, ".text"));
}

static void push_section(ap_reader *reader, const char *operands)
{
    *AP_APPEND(reader->arena, reader->section_stack, reader->section_depth) = reader->section;
    section(reader, operands);
}

static void pop_section(ap_reader *reader)
{
    if (reader->section_depth)
        switch_to(reader, reader->section_stack[--reader->section_depth]);
}

/* Subsections of .text keep rarely run code out of line. */
static void subsection(ap_reader *reader, const char *operands)
{
    const char *name =
        *operands && *operands != '0' ? ap_format(reader->arena, ".text %.20s", operands) : ".text";
    ap_enter_section(reader, name, strlen(name), true);
}

/* An alignment with a limit on its padding promises nothing, unless the limit never bites. */
static void align(ap_reader *reader, const char *operands, bool is_exponent)
{
    int64_t bytes = 0, most_padding = 0;
    if (!ap_evaluate(reader, &operands, &bytes) || bytes < 0 || bytes > (is_exponent ? 16 : 65536))
        return;
    if (is_exponent)
        bytes = INT64_C(1) << bytes;
    const char *limit = *operands == ',' ? strchr(operands + 1, ',') : NULL;
    if (limit && (limit++, ap_evaluate(reader, &limit, &most_padding)) && most_padding < bytes - 1)
        return;
    ap_release_held(reader);
    ap_section *current = ap_current_section(reader);
    current->alignment = AP_MAX(current->alignment, (uint32_t)bytes);
}

static size_t declared_length(const char *operands)
{
    return *operands == '"' ? ap_name_length(operands) : strcspn(operands, ", ");
}

static void symbol_type(ap_reader *reader, const char *operands)
{
    size_t length = declared_length(operands);
    if (strstr(operands + length, "function") || strstr(operands + length, "STT_FUNC"))
        ap_declare_function(reader, operands, length);
}

/* Mach-O has no .type: a function is the first label before its unwinding information. */
static void start_procedure(ap_reader *reader)
{
    const ap_section *current = ap_current_section(reader);
    if (current->starts_part || !current->waiting_count)
        return;
    for (size_t i = current->waiting_count; i-- > 0 && i + 4 > current->waiting_count;) {
        const char *name = reader->layout->labels[current->waiting[i]].name;
        if (name[0] != '.' && name[0] != 'L') {
            ap_begin_function(reader, name, strlen(name));
            return;
        }
    }
}

static void declare_syntax(ap_reader *reader, ap_syntax syntax)
{
    ap_release_held(reader);
    reader->syntax = syntax;
    reader->syntax_is_declared = true;
}

static void set(ap_reader *reader, const char *operands, uint32_t line)
{
    size_t length = ap_symbol_length(operands);
    const char *comma = ap_skip_spaces(operands + length);
    if (*comma == ',')
        ap_define_constant(reader, operands, length, comma + 1, line);
}

typedef enum kind {
    OTHER,
    DATA,
    WORD,
    OPAQUE, /* puts bytes that we cannot decode among the instructions */
    ALIGN,
    BYTE_ALIGN,
    POWER_ALIGN,
    SECTION,
    TEXT,
    NAMED_SECTION,
    PUSH_SECTION,
    POP_SECTION,
    PREVIOUS,
    TYPE,
    SIZE, /* ends a function, even one whose last instruction would run on */
    GLOBAL,
    SET,
    SYNTAX,
    MACRO,
    SOURCE_FILE,
} kind;

typedef struct directive {
    char name[14];
    unsigned char kind, detail; /* the size of data, or the syntax */
} directive;

/* In alphabetical order. */
static const directive directives[] = {
    {"2byte", DATA, 2},
    {"4byte", DATA, 4},
    {"8byte", DATA, 8},
    {"align", ALIGN, 0},
    {"att_syntax", SYNTAX, AP_SYNTAX_ATT},
    {"balign", BYTE_ALIGN, 0},
    {"bss", NAMED_SECTION, 0},
    {"byte", DATA, 1},
    {"data", NAMED_SECTION, 0},
    {"dword", DATA, 8},
    {"else", MACRO, 0},
    {"elseif", MACRO, 0},
    {"equ", SET, 0},
    {"equiv", SET, 0},
    {"exitm", MACRO, 0},
    {"file", SOURCE_FILE, 0},
    {"fill", OPAQUE, 0},
    {"global", GLOBAL, 0},
    {"globl", GLOBAL, 0},
    {"half", DATA, 2},
    {"hword", DATA, 2},
    {"incbin", OPAQUE, 0},
    {"insn", OPAQUE, 0},
    {"inst", DATA, 4},
    {"int", DATA, 4},
    {"intel_syntax", SYNTAX, AP_SYNTAX_INTEL},
    {"irp", MACRO, 0},
    {"irpc", MACRO, 0},
    {"long", DATA, 4},
    {"macro", MACRO, 0},
    {"nops", OPAQUE, 0},
    {"p2align", POWER_ALIGN, 0},
    {"popsection", POP_SECTION, 0},
    {"previous", PREVIOUS, 0},
    {"purgem", MACRO, 0},
    {"pushsection", PUSH_SECTION, 0},
    {"quad", DATA, 8},
    {"rep", MACRO, 0},
    {"rept", MACRO, 0},
    {"rodata", NAMED_SECTION, 0},
    {"section", SECTION, 0},
    {"set", SET, 0},
    {"short", DATA, 2},
    {"size", SIZE, 0},
    {"subsection", TEXT, 0},
    {"text", TEXT, 0},
    {"type", TYPE, 0},
    {"value", DATA, 2},
    {"word", WORD, 0},
    {"xword", DATA, 8},
};

static int by_name(const void *name, const void *entry)
{
    return strcmp(name, ((const directive *)entry)->name);
}

static directive find_directive(const char *name, size_t length)
{
    directive wanted = {0};
    if (length >= sizeof wanted.name)
        return wanted;
    for (size_t i = 0; i < length; i++)
        wanted.name[i] = ap_lower_case(name[i]);
    const directive *found =
        bsearch(wanted.name, directives, AP_COUNT(directives), sizeof *directives, by_name);
    wanted.kind = ap_starts_with(wanted.name, "if") ? MACRO : OTHER;
    return found ? *found : wanted;
}

void ap_take_directive(ap_reader *reader, ap_statement statement)
{
    const char *text = statement.text;
    if (ap_starts_with(text, ".loc ")) {
        ap_take_loc(reader, text + strlen(".loc "), statement.line);
        return;
    }
    if (ap_starts_with(text, ".cfi_")) {
        if (ap_starts_with(text, ".cfi_startproc"))
            start_procedure(reader);
        return;
    }
    size_t length = ap_symbol_length(text);
    const char *operands = ap_skip_spaces(text + length);
    directive found = find_directive(text + 1, length - 1);
    bool is_x86 = reader->isa->id == AP_X86_64;
    switch (found.kind) {
    case DATA: ap_take_data(reader, statement, operands, found.detail); break;
    case WORD: ap_take_data(reader, statement, operands, is_x86 ? 2 : 4); break;
    case OPAQUE: ap_leave_unknown(reader, statement); break;
    case ALIGN: align(reader, operands, !is_x86); break;
    case BYTE_ALIGN: align(reader, operands, false); break;
    case POWER_ALIGN: align(reader, operands, true); break;
    case SECTION: section(reader, operands); break;
    case TEXT: subsection(reader, operands); break;
    case NAMED_SECTION: ap_enter_section(reader, text, length, false); break;
    case PUSH_SECTION: push_section(reader, operands); break;
    case POP_SECTION: pop_section(reader); break;
    case PREVIOUS: switch_to(reader, reader->previous_section); break;
    case TYPE: symbol_type(reader, operands); break;
    case SIZE: ap_current_section(reader)->falls_on = false; break;
    case GLOBAL: ap_declare_function(reader, operands, declared_length(operands)); break;
    case SET: set(reader, operands, statement.line); break;
    case SYNTAX: declare_syntax(reader, found.detail); break;
    case MACRO: ap_take_macro_directive(reader, statement); break;
    case SOURCE_FILE: ap_take_file(reader, operands); break;
    default: break;
    }
}

/* "f PROC" and "_TEXT ENDS", unlike a jump to a label of such a name. */
static bool names_block(ap_reader *reader, const char *text, const char *keyword,
                        const char *keywords)
{
    if (!ap_first_word_is(keyword, keywords))
        return false;
    ap_insn insn = {.text = text};
    return !reader->isa->decode(reader->arena, AP_SYNTAX_INTEL, &insn) || !insn.target;
}

bool ap_take_bare_directive(ap_reader *reader, ap_statement statement)
{
    if (!reader->isa->syntax_of || reader->syntax == AP_SYNTAX_ATT || reader->syntax_is_declared)
        return false;
    const char *text = statement.text;
    size_t length = ap_name_length(text);
    const char *second = ap_skip_spaces(text + length);
    if (ap_first_word_is(text, " section segment ")) {
        section(reader, second);
    } else if (ap_first_word_is(text, " align ")) {
        align(reader, second, false);
    } else if (ap_first_word_is(text, " global public ")) {
        ap_declare_function(reader, second, ap_symbol_length(second));
    } else if (names_block(reader, text, second, " proc ")) {
        ap_release_held(reader);
        ap_declare_function(reader, text, length);
        ap_define_label(reader, text, length, statement.line);
    } else {
        return ap_first_word_is(text,
                                " bits default extern extrn include includelib option end ") ||
               names_block(reader, text, second, " endp ends segment ");
    }
    return true;
}
