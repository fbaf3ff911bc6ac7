/* x86-64, in AT&T and Intel syntax. */
#include "isa/x86/x86.h"

#include "isa/x86/decoder.h"

bool ap_x86_parse_again(const ap_insn *insn, x86_statement *statement)
{
    return ap_x86_parse(insn->text, insn->syntax, statement) && ap_x86_resolve(statement);
}

/* What names no register, such as "push 5" or "incl total", reads rightly as Intel syntax. */
static ap_syntax likeliest_syntax(const char *text)
{
    ap_syntax syntax = ap_x86_syntax_of(text);
    if (syntax != AP_SYNTAX_DETECT)
        return syntax;
    return ap_lower_case(*text) == 'f' || strchr(text, '*') ? AP_SYNTAX_ATT : AP_SYNTAX_INTEL;
}

static bool decode(ap_arena *arena, ap_syntax syntax, ap_insn *insn)
{
    x86_statement statement;
    insn->syntax = syntax == AP_SYNTAX_DETECT ? likeliest_syntax(insn->text) : syntax;
    bool parsed = ap_x86_parse(insn->text, insn->syntax, &statement);
    if (!parsed || !ap_x86_resolve(&statement)) {
        ap_x86_guess_effects(arena, &statement, parsed, insn);
        insn->length = 4;
        return false;
    }
    ap_x86_set_form(arena, &statement, insn);
    ap_x86_set_effects(arena, &statement, insn);
    ap_x86_set_length(&statement, insn);
    return true;
}

static const ap_insn *in_context(ap_arena *arena, ap_isa_context *context, const ap_insn *insn)
{
    x86_statement statement;
    if (!ap_x86_parse_again(insn, &statement))
        return insn;
    return ap_x86_rename_x87(arena, context, insn, statement.mnemonic->pushes);
}

static void print(ap_text *out, const ap_insn *insn, ap_syntax syntax)
{
    x86_statement statement;
    if (syntax != AP_SYNTAX_DETECT && syntax != insn->syntax &&
        ap_x86_parse_again(insn, &statement))
        ap_x86_print(out, &statement, syntax);
    else
        ap_text_add(out, insn->text);
}

int64_t ap_x86_immediate(const ap_insn *insn)
{
    x86_statement statement;
    if (ap_x86_parse_again(insn, &statement))
        for (unsigned i = 0; i < statement.count; i++)
            if (x86_is_constant(&statement.operands[i]))
                return statement.operands[i].value.offset;
    return 0;
}

/* The encodings of opposite conditions differ in their lowest bit. */
const char *ap_x86_branch_mnemonic(ap_arena *arena, const ap_insn *branch, bool inverted)
{
    if (inverted && branch->condition)
        return ap_format(arena, "j%s", ap_x86_condition_name((branch->condition - 1U) ^ 1U));
    x86_statement statement;
    ap_x86_parse(branch->text, branch->syntax, &statement);
    return ap_copy_string(arena, statement.name, statement.name_length);
}

static ap_register_class register_class(ap_register reg)
{
    return x86_is_integer(reg) ? AP_INTEGER : x86_is_mask(reg) ? AP_PREDICATE : AP_VECTOR;
}

static const char *flag_name(unsigned bit)
{
    static const char names[AP_FLAG_LIMIT][5] = {"CF", "PF", "AF", "ZF", "SF", "OF", "FPSW"};
    return names[bit % AP_FLAG_LIMIT];
}

const ap_isa ap_isa_x86_64 = {
    .id = AP_X86_64,
    .name = "x86-64",
    .line_comment = "#",
    .stack_pointer = X86_RSP,
    .convention = {{X86_RDI, X86_RSI, X86_RDX, X86_RCX, X86_R8, X86_R8 + 1},
                   X86_RAX,
                   {X86_XMM0, X86_XMM0 + 1},
                   X86_RBP},
    .decode = decode,
    .operation = ap_x86_operation,
    .in_context = in_context,
    .widest_form = ap_x86_widest_form,
    .is_prefix = ap_x86_is_prefix,
    .syntax_of = ap_x86_syntax_of,
    .print = print,
    .register_class = register_class,
    .register_name = ap_x86_register_name,
    .flag_name = flag_name,
};
