/* The characters of assembly text. Unlike <ctype.h>, these do not depend on the locale. */
#ifndef AP_ISA_CHARACTERS_H
#define AP_ISA_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool ap_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool ap_is_letter(char character)
{
    return (unsigned)((character | ' ') - 'a') < 26;
}

static inline bool ap_is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static inline char ap_lower_case(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character | ' ' : character);
}

/* Letters, digits, "_.$@?" and all that is not ASCII. */
static inline bool ap_is_symbol_character(char character)
{
    /* A bit for each character, in the order of ASCII. */
    static const uint64_t bits[] = {UINT64_C(0x83ff401000000000), UINT64_C(0x07fffffe87ffffff),
                                    UINT64_MAX, UINT64_MAX};
    return bits[(unsigned char)character / 64] >> (unsigned char)character % 64 & 1;
}

static inline size_t ap_symbol_length(const char *text)
{
    size_t length = 0;
    while (ap_is_symbol_character(text[length]))
        length++;
    return length;
}

static inline const char *ap_skip_blanks(const char *text)
{
    while (ap_is_blank(*text))
        text++;
    return text;
}

/* Where the text ends without its final blanks. */
static inline const char *ap_before_blanks(const char *start, const char *end)
{
    while (end > start && ap_is_blank(end[-1]))
        end--;
    return end;
}

#endif
