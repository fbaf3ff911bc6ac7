/*
 * A listing of InstLatx64, with rows such as
 *     2411 AVX512VL :{EVEX} VADDPD xmm, xmm, xmm   L: 0.62ns= 1.99c  T: 0.16ns= 0.498c
 * The latency is that of a chain through one register, or through the two that a row numbers.
 */
#include "listings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* An operand in Intel's syntax, or NULL. Numbered registers differ, and the others are one. */
static const char *operand_of(ap_arena *arena, const char *name)
{
    static const char *const spellings[][2] = {
        {"r(|1_)8", "bl"},
        {"r(|1_)16", "bx"},
        {"r(|1_)32", "ebx"},
        {"r(|1_)64", "rbx"},
        {"r2_8", "sil"},
        {"r2_16", "si"},
        {"r2_32", "esi"},
        {"r2_64", "rsi"},
        {"x(|m|mm)(|1)", "xmm1"},
        {"y(|m|mm)(|1)", "ymm1"},
        {"z(|m|mm)(|1)", "zmm1"},
        {"x(m|mm)2", "xmm2"},
        {"y(m|mm)2", "ymm2"},
        {"z(m|mm)2", "zmm2"},
        {"k(|1)", "k1"},
        {"k2", "k2"},
        {"i(|m|mm)(8|32)", "3"},
        {"1", "1"},
        {"cl", "cl"},
        {"<xm(|m)0>", "xmm0"},
    };
    size_t length = strcspn(name, " {");
    const char *mask = name + length + strspn(name + length, " ");
    if (*mask && strcmp(mask, "{k}") != 0)
        return NULL;
    const char *operand =
        translate(spellings, AP_COUNT(spellings), ap_copy_string(arena, name, length));
    return operand ? ap_format(arena, "%s%s", operand, *mask ? "{k3}" : "") : NULL;
}

/* The rows for x87 name a precision, or a second instruction that lets the copies overlap. */
static const char *x87_instruction(const char *row)
{
    static const char *const spellings[][2] = {
        {"fadd (st?i?, st|st, st?i?, fxch st?i?)", "fadd st, st(1)"},
        {"fmul (st?i?, st|st, st?i?, fxch st?i?)", "fmul st, st(1)"},
        {"fdiv80 st?i?, st", "fdiv st, st(1)"},
        {"fsqrt80 st", "fsqrt"},
    };
    return translate(spellings, AP_COUNT(spellings), row);
}

/* NULL without operands, or where one is no register or constant. */
static const char *instruction_with_operands(ap_arena *arena, char *text)
{
    if (*text == '{')
        text += strcspn(text, "}");
    text += strspn(text, "} ");
    ap_text line = {.arena = arena};
    ap_text_add(&line, strsep(&text, " "));
    if (!text)
        return NULL;
    for (const char *name, *before = " "; (name = strsep(&text, ",")); before = ", ") {
        const char *operand = operand_of(arena, name + strspn(name, " "));
        if (!operand)
            return NULL;
        ap_text_printf(&line, "%s%s", before, operand);
    }
    return ap_text_string(&line);
}

static const ap_insn *decode(ap_arena *arena, char *text)
{
    char *end = text + strlen(text);
    while (end > text && end[-1] == ' ')
        *--end = '\0';
    for (char *at = text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    text += strspn(text, " ");
    const char *x87 = x87_instruction(text);
    ap_insn *insn = AP_NEW(arena, ap_insn, 1);
    insn->text = x87 ? x87 : instruction_with_operands(arena, text);
    bool is_known = insn->text && ap_isa_x86_64.decode(arena, AP_SYNTAX_INTEL, insn);
    return is_known && insn->form ? insn : NULL;
}

/* Of "   0.62ns=   1.99c"; negative for a remark in its place. */
static double cycles_of(const char *column)
{
    char *end;
    (void)strtod(column, &end);
    return strncmp(end, "ns=", 3) == 0 ? strtod(end + 3, NULL) : -1;
}

static bool reads_own_result(const ap_insn *insn, bool only_implicit)
{
    for (size_t i = 0; i < insn->read_count; i++)
        for (size_t k = 0; k < insn->write_count; k++)
            if (insn->reads[i].reg == insn->writes[k].reg &&
                (!only_implicit || insn->reads[i].operand == AP_IMPLICIT))
                return true;
    return false;
}

void read_instlatx64(ap_arena *arena, char *listing, measurements *rows)
{
    for (char *line; (line = take_line(&listing));) {
        char *text = strchr(line, ':'), *latency = text ? strstr(text, " L:") : NULL;
        const char *throughput = latency ? strstr(latency, " T:") : NULL;
        if (!throughput)
            continue;
        *latency = '\0';
        const ap_insn *insn = decode(arena, text + 1);
        if (!insn || insn->access_count)
            continue;
        /* Copies on different registers still form a chain through a flag or a fixed register.
           The top of x87's stack is none: the copies exchange it. */
        bool is_chained = insn->flags_read & insn->flags_written ||
                          (*insn->form != 'f' && reads_own_result(insn, true));
        *AP_ADD(arena, *rows) =
            (measurement){insn, reads_own_result(insn, false) ? cycles_of(latency + 3) : -1,
                          is_chained ? -1 : cycles_of(throughput + 3)};
    }
}
