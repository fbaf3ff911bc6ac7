#include "isa/aarch64/statement.h"

uint8_t a64_size_of_letter(char letter)
{
    switch (letter) {
    case 'b': return 1;
    case 'h': return 2;
    case 's': return 4;
    case 'd': return 8;
    case 'q': return 16;
    default: return 0;
    }
}

static bool set_register(a64_operand *operand, a64_kind kind, int reg, unsigned size)
{
    operand->kind = kind;
    operand->regs[0] = (ap_register)reg;
    operand->count = 1;
    operand->size = (uint8_t)size;
    return true;
}

static bool parse_named_register(const char *word, a64_operand *operand)
{
    static const struct named {
        char name[4];
        uint8_t reg, size;
    } NAMES[] = {
        {"fp", A64_X0 + 29, 8}, {"ip0", A64_X0 + 16, 8}, {"ip1", A64_X0 + 17, 8},
        {"lr", A64_LINK, 8},    {"sp", A64_SP, 8},       {"wsp", A64_SP, 4},
        {"wzr", 0, 4},          {"xzr", 0, 8},
    };
    const struct named *named = AP_WORD_FIND(word, NAMES);
    return named && set_register(operand, A64_GENERAL, named->reg, named->size);
}

/* What follows the number of a vector or predicate register: nothing, ".s" or ".4s". */
static bool parse_arranged(const char *rest, a64_kind kind, int reg, a64_operand *operand)
{
    if (!*rest)
        return set_register(operand, kind, reg, 0);
    if (*rest++ != '.')
        return false;
    int lanes = kind == A64_NEON ? ap_take_small_number(&rest, 17) : -1;
    int size = a64_size_of_letter(*rest);
    if (!size || rest[1] || lanes * size > 16)
        return false;
    operand->lanes = (uint8_t)AP_MAX(lanes, 0);
    return set_register(operand, kind, reg, (unsigned)size);
}

static bool parse_register_name(const char *word, a64_operand *operand)
{
    if (!*word)
        return false;
    const char *rest = word + 1 + ap_word_starts(word, "pn");
    int number = ap_take_small_number(&rest, 32);
    if (number < 0)
        return parse_named_register(word, operand);
    switch (*word) {
    case 'x':
    case 'w':
        return !*rest && number < 31 &&
               set_register(operand, A64_GENERAL, A64_X0 + number, *word == 'x' ? 8 : 4);
    case 'v': return parse_arranged(rest, A64_NEON, A64_V0 + number, operand);
    case 'z': return parse_arranged(rest, A64_SVE, A64_V0 + number, operand);
    case 'p': return number < 16 && parse_arranged(rest, A64_PREDICATE, A64_P0 + number, operand);
    default:
        return !*rest && a64_size_of_letter(*word) &&
               set_register(operand, A64_SCALAR, A64_V0 + number, a64_size_of_letter(*word));
    }
}

/* What follows a register or a list: nothing, an element's index, or "/m" or "/z". */
static bool parse_qualifier(ap_piece rest, a64_operand *operand)
{
    if (ap_piece_take(&rest, '[')) {
        operand->is_element = true;
        return operand->kind >= A64_NEON && !ap_piece_is_empty(rest) && rest.end[-1] == ']';
    }
    if (operand->kind == A64_PREDICATE && ap_piece_take(&rest, '/')) {
        char word[AP_WORD_SIZE];
        ap_piece_take_word(&rest, word);
        if (!ap_word_in(word, "m z"))
            return false;
        operand->predication = *word;
    }
    return ap_piece_is_empty(rest);
}

static bool take_list_member(ap_piece *rest, a64_operand *member)
{
    char word[AP_WORD_SIZE];
    ap_piece_take_word(rest, word);
    return parse_register_name(word, member) && member->kind >= A64_NEON;
}

static bool add_to_list(a64_operand *list, ap_register reg)
{
    if (list->count == A64_LIST_LIMIT)
        return false;
    list->regs[list->count++] = reg;
    return true;
}

/* A range wraps around from the last register to the first. */
static bool add_range_to_list(a64_operand *list, ap_register last)
{
    int first = list->kind == A64_PREDICATE ? A64_P0 : A64_V0;
    int total = list->kind == A64_PREDICATE ? 16 : 32;
    for (int reg = list->regs[list->count - 1]; reg != last;) {
        reg = first + (reg - first + 1) % total;
        if (!add_to_list(list, (ap_register)reg))
            return false;
    }
    return true;
}

static bool parse_list(ap_piece rest, a64_operand *list)
{
    if (!take_list_member(&rest, list))
        return false;
    list->is_list = true;
    while (!ap_piece_take(&rest, '}')) {
        a64_operand next = {0};
        bool is_range = ap_piece_take(&rest, '-');
        if ((!is_range && !ap_piece_take(&rest, ',')) || !take_list_member(&rest, &next) ||
            next.kind != list->kind)
            return false;
        if (!(is_range ? add_range_to_list(list, next.regs[0]) : add_to_list(list, next.regs[0])))
            return false;
    }
    return parse_qualifier(rest, list);
}

static bool parse_modifier(const char *word, ap_piece rest, a64_operand *operand)
{
    if (strlen(word) == 4 && ap_word_in(word, "sxtw uxtw sxtx uxtx sxth uxth sxtb uxtb"))
        operand->modifier = A64_EXTEND;
    else if (strlen(word) != 3 || ap_piece_is_empty(rest))
        return false;
    else if (ap_word_in(word, "lsr asr ror msl"))
        operand->modifier = A64_OTHER_SHIFT;
    else if (ap_word_in(word, "lsl mul"))
        operand->modifier = *word == 'l' ? A64_LSL : A64_MULTIPLY;
    else
        return false;
    ap_piece_take(&rest, '#');
    operand->kind = A64_MODIFIER;
    operand->is_number = ap_piece_is_empty(rest) || ap_piece_number(rest, &operand->number);
    return true;
}

/* All but an address. */
static bool parse_operand(ap_piece text, a64_operand *operand)
{
    ap_piece rest = operand->text = text;
    if (ap_piece_take(&rest, '{'))
        return parse_list(rest, operand);
    char word[AP_WORD_SIZE];
    ap_piece_take_word(&rest, word);
    /* In objdump's "b4 <f+0xb4>", b4 is an address. */
    bool names_symbol = !ap_piece_is_empty(rest) && *rest.start == '<';
    if (!names_symbol && parse_register_name(word, operand))
        return parse_qualifier(rest, operand);
    if (parse_modifier(word, rest, operand))
        return true;
    ap_piece_take(&operand->text, '#');
    operand->kind = A64_VALUE;
    operand->is_number = ap_piece_number(operand->text, &operand->number);
    return !ap_piece_is_empty(operand->text) && *operand->text.start != '%';
}

static bool parse_index_modifier(ap_piece text, a64_address *address)
{
    a64_operand modifier = {0};
    if (!parse_operand(text, &modifier) || modifier.kind != A64_MODIFIER || modifier.number < 0 ||
        modifier.number > 4)
        return false;
    address->in_vectors = modifier.modifier == A64_MULTIPLY;
    address->shift = (unsigned)modifier.number;
    return true;
}

static bool parse_address(ap_piece text, a64_address *address)
{
    address->pre_indexed = text.end[-1] == '!';
    text.end -= address->pre_indexed;
    text = ap_piece_trim(text);
    if (text.end[-1] != ']')
        return false;
    ap_piece inside = {text.start + 1, text.end - 1};
    if (!parse_operand(ap_piece_take_operand(&inside), &address->base) ||
        (address->base.kind != A64_GENERAL && address->base.kind != A64_SVE))
        return false;
    if (!ap_piece_is_empty(inside) &&
        !parse_operand(ap_piece_take_operand(&inside), &address->offset))
        return false;
    return ap_piece_is_empty(inside) || parse_index_modifier(ap_piece_trim(inside), address);
}

bool a64_parse(const char *text, a64_statement *statement)
{
    ap_piece rest = ap_piece_trim((ap_piece){text, text + strlen(text)});
    ap_piece_take_word(&rest, statement->mnemonic);
    bool valid = *statement->mnemonic >= 'a';
    while (!ap_piece_is_empty(rest)) {
        if (statement->count == A64_OPERAND_LIMIT)
            return false;
        a64_operand *operand = &statement->operands[statement->count++];
        ap_piece piece = ap_piece_take_operand(&rest);
        if (!ap_piece_is_empty(piece) && *piece.start == '[') {
            operand->kind = A64_ADDRESS;
            return parse_address(piece, &statement->address) && valid &&
                   (ap_piece_is_empty(rest) ||
                    parse_operand(ap_piece_trim(rest), &statement->address.step));
        }
        valid &= parse_operand(piece, operand);
    }
    return valid;
}

int a64_condition_flags(const char *word)
{
    enum { NV = A64_N | A64_V, CZ = A64_C | A64_Z };
    static const struct condition {
        char name[7];
        uint8_t flags;
    } CONDITIONS[] = {
        {"al", 0},        {"any", A64_Z},     {"cc", A64_C},      {"cs", A64_C},    {"eq", A64_Z},
        {"first", A64_N}, {"ge", NV},         {"gt", NV | A64_Z}, {"hi", CZ},       {"hs", A64_C},
        {"last", A64_C},  {"le", NV | A64_Z}, {"lo", A64_C},      {"ls", CZ},       {"lt", NV},
        {"mi", A64_N},    {"ne", A64_Z},      {"nfrst", A64_N},   {"nlast", A64_C}, {"none", A64_Z},
        {"nv", 0},        {"pl", A64_N},      {"plast", CZ},      {"pmore", CZ},    {"tcont", NV},
        {"tstop", NV},    {"ul", A64_C},      {"vc", A64_V},      {"vs", A64_V},
    };
    const struct condition *condition = AP_WORD_FIND(word, CONDITIONS);
    return condition ? condition->flags : -1;
}
