#include "isa/riscv/statement.h"

const char *rv_register_name(ap_register reg)
{
    static const char NAMES[RV_REGISTER_END][5] = {
        "zero", "ra",  "sp",  "gp",   "tp",   "t0",  "t1",  "t2",   "s0",   "s1",  "a0",
        "a1",   "a2",  "a3",  "a4",   "a5",   "a6",  "a7",  "s2",   "s3",   "s4",  "s5",
        "s6",   "s7",  "s8",  "s9",   "s10",  "s11", "t3",  "t4",   "t5",   "t6",  "ft0",
        "ft1",  "ft2", "ft3", "ft4",  "ft5",  "ft6", "ft7", "fs0",  "fs1",  "fa0", "fa1",
        "fa2",  "fa3", "fa4", "fa5",  "fa6",  "fa7", "fs2", "fs3",  "fs4",  "fs5", "fs6",
        "fs7",  "fs8", "fs9", "fs10", "fs11", "ft8", "ft9", "ft10", "ft11", "v0",  "v1",
        "v2",   "v3",  "v4",  "v5",   "v6",   "v7",  "v8",  "v9",   "v10",  "v11", "v12",
        "v13",  "v14", "v15", "v16",  "v17",  "v18", "v19", "v20",  "v21",  "v22", "v23",
        "v24",  "v25", "v26", "v27",  "v28",  "v29", "v30", "v31",  "vl",
    };
    return reg < RV_REGISTER_END ? NAMES[reg] : "";
}

/* Registers whose names are a prefix and a number from `from` to `to`. */
static const struct run {
    char prefix[3];
    uint8_t from, to, first;
} RUNS[] = {
    {"a", 0, 7, 10},         {"s", 0, 1, 8},
    {"s", 2, 11, 18},        {"t", 0, 2, 5},
    {"t", 3, 6, 28},         {"x", 0, 31, 0},
    {"v", 0, 31, RV_V0},     {"fa", 0, 7, RV_F0 + 10},
    {"fs", 0, 1, RV_F0 + 8}, {"fs", 2, 11, RV_F0 + 18},
    {"ft", 0, 7, RV_F0},     {"ft", 8, 11, RV_F0 + 28},
    {"f", 0, 31, RV_F0},
};

static int register_named(const char *word)
{
    for (const struct run *run = RUNS; run < RUNS + AP_COUNT(RUNS); run++) {
        if (*word != *run->prefix || !ap_word_starts(word, run->prefix))
            continue;
        const char *rest = word + strlen(run->prefix);
        int number = ap_take_small_number(&rest, run->to + 1);
        if (number >= run->from && !*rest)
            return run->first + number - run->from;
    }
    for (ap_register reg = 0; reg <= 4; reg++)
        if (!strcmp(word, rv_register_name(reg)))
            return reg;
    return strcmp(word, "fp") ? -1 : RV_S0;
}

static bool parse_register(ap_piece text, rv_operand *operand)
{
    char word[AP_WORD_SIZE];
    ap_piece_take_word(&text, word);
    int reg = ap_piece_is_empty(text) ? register_named(word) : -1;
    if (reg < 0)
        return false;
    operand->kind = reg < RV_F0 ? RV_INTEGER : reg < RV_V0 ? RV_FLOAT : RV_VECTOR;
    operand->reg = (ap_register)reg;
    return true;
}

static bool parse_address(ap_piece text, rv_operand *operand)
{
    if (text.end[-1] != ')')
        return false;
    size_t length = (size_t)(text.end - text.start);
    const char *open = memrchr(text.start, '(', length);
    rv_operand base = {0};
    /* %lo(a0) names a symbol. */
    if (!open || (*text.start == '%' && open == memchr(text.start, '(', length)))
        return false;
    if (!parse_register(ap_piece_trim((ap_piece){open + 1, text.end - 1}), &base) ||
        base.kind != RV_INTEGER)
        return false;
    operand->kind = RV_ADDRESS;
    operand->reg = base.reg;
    operand->text = ap_piece_trim((ap_piece){text.start, open});
    operand->is_number =
        ap_piece_is_empty(operand->text) || ap_piece_number(operand->text, &operand->number);
    return true;
}

static bool parse_operand(ap_piece text, rv_operand *operand)
{
    operand->text = text;
    if (ap_piece_is_empty(text))
        return false;
    if (parse_register(text, operand) || parse_address(text, operand))
        return true;
    operand->kind = RV_VALUE;
    operand->is_number = ap_piece_number(text, &operand->number);
    /* In "8(base)", the register is one that we do not know. */
    if (!operand->is_number && text.end[-1] == ')' && !strchr("%(", *text.start))
        return false;
    return *text.start == '%' ? text.end[-1] == ')' : !strchr("[{#", *text.start);
}

static bool is_mask(ap_piece text)
{
    char word[AP_WORD_SIZE];
    ap_piece_take_word(&text, word);
    return !strcmp(word, "v0.t");
}

bool rv_parse(const char *text, rv_statement *statement)
{
    ap_piece rest = ap_piece_trim((ap_piece){text, text + strlen(text)});
    ap_piece_take_word(&rest, statement->mnemonic);
    bool valid = *statement->mnemonic >= 'a';
    while (!ap_piece_is_empty(rest)) {
        if (statement->count == RV_OPERAND_LIMIT)
            return false;
        ap_piece piece = ap_piece_take_operand(&rest);
        if (*statement->mnemonic == 'v' && is_mask(piece))
            statement->masked = true;
        else
            valid &= parse_operand(piece, &statement->operands[statement->count++]);
    }
    return valid;
}
