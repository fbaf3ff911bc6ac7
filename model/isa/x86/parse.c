/* A statement's prefixes, mnemonic, operands and AVX-512 decorations. */
#include "isa/x86/statement.h"

/* Reads a mnemonic or a prefix into statement->name. */
static const char *scan_name(const char *at, x86_statement *statement)
{
    unsigned length = 0;
    memset(statement->name, 0, sizeof statement->name);
    for (; ap_is_letter(*at) || ap_is_digit(*at) || *at == '.' || *at == '_'; at++) {
        if (length == X86_NAME_SIZE - 4)
            return NULL;
        statement->name[length++] = ap_lower_case(*at);
    }
    statement->name_length = length;
    return length && !ap_is_symbol_character(*at) ? at : NULL;
}

/* Rules out most of all code. */
static bool may_start_prefix(char first)
{
    return first != 'm' && first != 'v' && first != 'j' && first != 'p';
}

static bool take_prefix(x86_statement *s)
{
    if (!may_start_prefix(s->name[0]))
        return false;
    if (X86_NAMED(s, "lock"))
        s->lock = true;
    else if (X86_NAMED(s, "notrack"))
        s->no_track = true;
    else if (X86_NAMED(s, "rep") || X86_NAMED(s, "repe") || X86_NAMED(s, "repz"))
        s->repeat = 'e';
    else if (X86_NAMED(s, "repne") || X86_NAMED(s, "repnz"))
        s->repeat = 'n';
    else if (!(s->name_length == 2 && s->name[1] == 's' && strchr("cdefgs", s->name[0])) &&
             !X86_STARTS(s->name, "rex") && !X86_NAMED(s, "data16") && !X86_NAMED(s, "addr32") &&
             !X86_NAMED(s, "bnd") && !X86_NAMED(s, "xacquire") && !X86_NAMED(s, "xrelease"))
        return false;
    s->prefix_bytes = AP_MIN(s->prefix_bytes + 1, 14);
    return true;
}

/* Returns the text after the mnemonic. Where there are only prefixes, the name is empty. */
static const char *scan_mnemonic(const char *at, x86_statement *statement)
{
    for (;;) {
        at = ap_skip_blanks(at);
        if (*at == '{') {
            statement->wants_evex |= ap_x86_scan_word(at + 1, "evex") != NULL;
            statement->wants_vex |= ap_lower_case(at[1]) == 'v';
            if (!(at = strchr(at, '}')))
                return NULL;
            at++;
        } else if (!*at) {
            statement->name_length = 0;
            return at;
        } else if (!(at = scan_name(at, statement)) || !take_prefix(statement)) {
            return at;
        } else if (*at == ';') {
            at++;
        }
    }
}

/* What is between braces: a mask, z, 1toN, or a rounding mode. */
static bool take_decoration(const char *at, const char *end, x86_statement *statement)
{
    ap_named_register mask;
    size_t length = (size_t)(end - at);
    if (ap_x86_scan_register(at, &mask)) {
        statement->mask = mask.id == X86_K0 ? AP_NO_REGISTER : mask.id;
        return x86_is_mask(mask.id);
    }
    if (ap_x86_scan_word(at, "z"))
        return statement->zeroing = true;
    if (length > 3 && *at == '1' && ap_lower_case(at[1]) == 't' && ap_lower_case(at[2]) == 'o') {
        ap_expression lanes;
        if (!ap_scan_expression(at + 3, NULL, &lanes))
            return false;
        statement->broadcast = (uint8_t)lanes.offset;
        return lanes.offset >= 2 && lanes.offset <= 32;
    }
    if (length < 3 || length >= sizeof statement->rounding || !ap_x86_scan_word(end - 3, "sae"))
        return false;
    for (size_t i = 0; i < length; i++)
        statement->rounding[i] = ap_lower_case(at[i]);
    return true;
}

static const char *scan_decorations(const char *at, x86_statement *statement)
{
    for (at = ap_skip_blanks(at); *at == '{'; at = ap_skip_blanks(at + 1)) {
        const char *start = ap_skip_blanks(at + 1);
        if (!(at = strchr(start, '}')) || !take_decoration(start, at, statement))
            return NULL;
    }
    return at;
}

static bool parse_operands(const char *at, x86_statement *statement)
{
    while (*at) {
        if (*at != '{') {
            /* The last place is kept for an implied operand. */
            if (statement->count == X86_OPERAND_LIMIT - 1)
                return false;
            at = ap_x86_scan_operand(at, statement, &statement->operands[statement->count]);
            if (!at)
                return false;
            statement->count++;
        }
        if (!(at = scan_decorations(at, statement)))
            return false;
        if (*at && (*at != ',' || !*(at = ap_skip_blanks(at + 1))))
            return false;
    }
    return true;
}

static bool may_have_target(const x86_statement *statement)
{
    return statement->name[0] == 'j' || X86_STARTS(statement->name, "call") ||
           X86_STARTS(statement->name, "loop") || X86_STARTS(statement->name, "xbegin");
}

/* objdump's "4f <name+0x4f>" may hold any character after the bracket. */
static bool is_indirect(const char *at, ap_syntax syntax)
{
    ap_named_register reg;
    if (syntax != AP_SYNTAX_INTEL)
        return *at == '*' || at[strcspn(at, "%<\"")] == '%';
    const char *word = at + strcspn(at, " ");
    return at[strcspn(at, "[<\"")] == '[' || ap_x86_scan_register(at, &reg) ||
           ap_x86_scan_word(ap_skip_blanks(word), "ptr");
}

static bool parse_branch_operand(const char *at, x86_statement *statement)
{
    const char *next;
    if (*at == ',' &&
        ((next = ap_x86_scan_word(at + 1, "pt")) || (next = ap_x86_scan_word(at + 1, "pn")))) {
        statement->prefix_bytes++;
        at = next;
    }
    if (((next = ap_x86_scan_word(at, "short")) || (next = ap_x86_scan_word(at, "near"))) && *next)
        at = ap_x86_scan_word(next, "ptr") ? ap_x86_scan_word(next, "ptr") : next;
    if (!*at || is_indirect(at, statement->syntax))
        return parse_operands(at, statement);
    statement->operands[statement->count++] = (x86_operand){
        .kind = X86_TARGET,
        .value = {.symbol = at, .symbol_length = strlen(at)},
    };
    return true;
}

static void reverse_operands(x86_statement *statement)
{
    for (unsigned i = 0; i < statement->count / 2; i++) {
        x86_operand *mirror = &statement->operands[statement->count - 1 - i];
        x86_operand operand = statement->operands[i];
        statement->operands[i] = *mirror;
        *mirror = operand;
    }
}

bool ap_x86_parse(const char *text, ap_syntax syntax, x86_statement *statement)
{
    *statement = (x86_statement){.syntax = syntax, .memory_at = -1};
    const char *at = scan_mnemonic(text, statement);
    if (!at || !statement->name_length)
        return false;
    at = ap_skip_blanks(at);
    bool parsed = may_have_target(statement) ? parse_branch_operand(at, statement)
                                             : parse_operands(at, statement);
    if (syntax != AP_SYNTAX_INTEL && !X86_STARTS(statement->name, "enter"))
        reverse_operands(statement);
    return parsed;
}

bool ap_x86_is_prefix(const char *text)
{
    x86_statement statement;
    statement.prefix_bytes = 0;
    statement.wants_evex = statement.wants_vex = false;
    return *text && may_start_prefix(*text) && !strchr(text, ',') &&
           scan_mnemonic(text, &statement) && !statement.name_length;
}

ap_syntax ap_x86_syntax_of(const char *text)
{
    ap_named_register reg;
    const char *at = text + strcspn(text, " \t");
    while (*at && *at != '<' && *at != '"') {
        if (*at == '%' || *at == '$' || (*at == '*' && at[-1] == ' ' && !ap_is_digit(at[1])))
            return AP_SYNTAX_ATT;
        if (*at == '[' || ap_x86_scan_word(at, "ptr"))
            return AP_SYNTAX_INTEL;
        if (ap_x86_scan_register(at, &reg) && !x86_is_segment(reg.id))
            return AP_SYNTAX_INTEL;
        size_t length = ap_symbol_length(at);
        at += AP_MAX(length, 1);
    }
    return AP_SYNTAX_DETECT;
}
