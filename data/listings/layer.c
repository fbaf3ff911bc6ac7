#include "listings.h"

#include "support/wildcard.h"

#include <stdlib.h>
#include <string.h>

enum { MNEMONICS_WIDTH = 64 };

struct layer_change {
    const char *selector, *fields, *operands, *mnemonic;
};

void layer_add(layer *changes, const char *selector, const char *form, const char *fields)
{
    size_t length = strcspn(form, " ");
    *AP_ADD(changes->arena, changes->changes) =
        (struct layer_change){selector, fields, ap_copy_text(changes->arena, form + length),
                              ap_copy_string(changes->arena, form, length)};
}

static int compare_entries(const struct layer_change *a, const struct layer_change *b)
{
    int order = strcmp(a->selector, b->selector);
    return order ? order : strcmp(a->fields, b->fields);
}

static int compare_changes(const void *left, const void *right)
{
    const struct layer_change *a = left, *b = right;
    int order = compare_entries(a, b);
    order = order ? order : strcmp(a->mnemonic, b->mnemonic);
    return order ? order : strcmp(a->operands, b->operands);
}

static const char *any_of(ap_arena *arena, const char *alternatives)
{
    return strchr(alternatives, '|') ? ap_format(arena, "(%s)", alternatives) : alternatives;
}

typedef struct pattern {
    ap_text mnemonics;
    const char *operands;
} pattern;

/* Mnemonics that have the same lists of operands share a pattern. */
static void write_patterns(ap_arena *arena, const struct layer_change *first,
                           const struct layer_change *end, ap_text *out)
{
    AP_LIST(pattern) patterns = {0};
    ap_map by_operands = {.arena = arena};
    for (const struct layer_change *next; first < end; first = next) {
        ap_text lists = {.arena = arena};
        for (next = first; next < end && strcmp(next->mnemonic, first->mnemonic) == 0; next++)
            ap_text_printf(&lists, "%s%s", next == first ? "" : "|",
                           next->operands + (*next->operands == ' '));
        uint32_t *index = ap_map_slot(&by_operands, ap_text_string(&lists), lists.length);
        if (*index >= patterns.count || patterns.items[*index].mnemonics.length > MNEMONICS_WIDTH) {
            *index = (uint32_t)patterns.count;
            *AP_ADD(arena, patterns) = (pattern){{.arena = arena}, ap_text_string(&lists)};
        }
        ap_text *mnemonics = &patterns.items[*index].mnemonics;
        ap_text_printf(mnemonics, "%s%s", mnemonics->length ? "|" : "", first->mnemonic);
    }
    AP_EACH (item, patterns)
        ap_text_printf(out, "      - %s%s%s\n", any_of(arena, item->mnemonics.data),
                       *item->operands ? " " : "", any_of(arena, item->operands));
}

void layer_write(const layer *changes, ap_text *out)
{
    struct layer_change *first = changes->changes.items;
    if (!first)
        return;
    const struct layer_change *end = first + changes->changes.count;
    qsort(first, changes->changes.count, sizeof *first, compare_changes);
    ap_text_add(out, "instructions:\n");
    for (struct layer_change *next; first < end; first = next) {
        for (next = first; next < end && compare_entries(next, first) == 0;)
            next++;
        ap_text_printf(out, "  - %s:\n", first->selector);
        write_patterns(changes->arena, first, next, out);
        ap_text_add(out, first->fields);
    }
}

const char *without_mask(ap_arena *arena, const char *form)
{
    const char *mask = strstr(form, "{k}");
    return mask ? ap_format(arena, "%.*s%s", (int)(mask - form), form, mask + 3) : form;
}

const char *register_twin(ap_arena *arena, const ap_machine *machine, const char *form)
{
    const char *memory = strstr(form, ",m");
    if (!memory || memory[2] == 'm')
        return NULL;
    char *rest;
    long bits = strtol(memory + 2, &rest, 10);
    const char *vector = bits == 512 ? "zmm" : bits == 256 ? "ymm" : "xmm";
    const char *kinds[] = {ap_format(arena, "r%ld", bits), vector, "r32"};
    for (size_t i = 0; i < AP_COUNT(kinds); i++) {
        const char *twin =
            ap_format(arena, "%.*s,%s%s", (int)(memory - form), form, kinds[i], rest);
        if (ap_timing_of_form(machine, twin))
            return twin;
    }
    return NULL;
}

const char *translate(const char *const (*patterns)[2], size_t count, const char *text)
{
    for (size_t i = 0; i < count; i++)
        if (ap_wildcard_matches(patterns[i][0], text))
            return patterns[i][1];
    return NULL;
}

char *take_line(char **text)
{
    char *line = strsep(text, "\n");
    if (line)
        line[strcspn(line, "\r")] = '\0';
    return line;
}
