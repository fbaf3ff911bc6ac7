/* Apple's syntax gives the destination's arrangement with the mnemonic: "fmla.4s v0, v1, v2". */
#include "isa/aarch64/decoder.h"

typedef struct arrangement {
    unsigned lanes, size;
} arrangement;

static bool is_narrowing(const char *stem)
{
    return ap_word_ends(stem, "hn") || ap_word_ends(stem, "shrn") || ap_word_ends(stem, "shrun") ||
           ap_word_in(stem, "xtn sqxtn uqxtn sqxtun bfcvtn");
}

static bool is_long(const char *stem)
{
    return ap_word_in(stem, "pmull shll sqdmlal sqdmlsl sqdmull") ||
           ((*stem == 's' || *stem == 'u') &&
            ap_word_in(stem + 1, "abal abdl addl subl mlal mlsl mull shll"));
}

/* That of a source. A mnemonic that ends in 2 works on the upper half of its narrow operands. */
static arrangement of_source(const char *stem, bool is_upper, const a64_operand *source,
                             bool is_last, arrangement result)
{
    unsigned bytes = result.lanes * result.size, half = AP_MAX(result.size / 2, 1U);
    if (!result.lanes)
        return result;
    if (is_narrowing(stem))
        return (arrangement){8 / result.size, AP_MIN(2 * result.size, 16U)};
    if (is_long(stem) || (is_last && ap_word_in(stem, "saddw uaddw ssubw usubw")))
        return (arrangement){result.lanes << is_upper, half};
    if (ap_word_in(stem, "fmlal fmlsl"))
        return (arrangement){result.lanes, half};
    if (ap_word_in(stem, "saddlp uaddlp sadalp uadalp bfdot bfmmla bfmlalb bfmlalt"))
        return (arrangement){bytes / half, half};
    if (ap_word_ends(stem, "dot") || ap_word_ends(stem, "mmla"))
        return (arrangement){bytes, 1};
    return source->is_list && ap_word_in(stem, "tbl tbx") ? (arrangement){16, 1} : result;
}

static bool take_suffix(a64_statement *statement, arrangement *result)
{
    char *dot = strchr(statement->mnemonic, '.');
    if (!dot || dot == statement->mnemonic)
        return false;
    const char *rest = dot + 1;
    int lanes = ap_take_small_number(&rest, 17);
    int size = a64_size_of_letter(*rest);
    if (!size || rest[1] || lanes * size > 16)
        return false;
    *result = (arrangement){(unsigned)AP_MAX(lanes, 0), (unsigned)size};
    *dot = '\0';
    return true;
}

/* "mov s0, v1[1]" has no suffix. Nor has "sdot v0, v1, v2[1]", which is taken as ".4s". */
static bool imply_suffix(const a64_statement *statement, arrangement *result)
{
    const a64_operand *first = statement->operands, *last = AP_LAST_OPERAND(statement);
    *result = first->kind == A64_SCALAR ? (arrangement){0, first->size} : (arrangement){4, 4};
    return last->kind == A64_NEON && last->is_element && !last->size &&
           (first->kind == A64_SCALAR || statement->count == 3);
}

void a64_respell_apple(a64_statement *statement)
{
    arrangement result;
    if (!take_suffix(statement, &result) && !imply_suffix(statement, &result))
        return;
    char stem[AP_WORD_SIZE];
    size_t length = strlen(statement->mnemonic);
    bool is_upper = length > 1 && statement->mnemonic[length - 1] == '2';
    memcpy(stem, statement->mnemonic, length + 1);
    stem[length - is_upper] = '\0';
    for (unsigned i = 0; i < statement->count; i++) {
        a64_operand *operand = &statement->operands[i];
        if (operand->kind != A64_NEON || operand->size)
            continue;
        arrangement own =
            i ? of_source(stem, is_upper, operand, i + 1 == statement->count, result) : result;
        operand->size = (uint8_t)own.size;
        operand->lanes = (uint8_t)(operand->is_element ? 0 : AP_MIN(own.lanes, 16 / own.size));
    }
}
