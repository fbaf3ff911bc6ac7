#include "rules/edits/macros.h"

#include "rules/edits/syntax.h"

#include <ctype.h>
#include <string.h>

/* Where the name ends, if the directive defines it; else NULL. */
static const char *after_defined_name(const char *directive, const char *name, size_t length)
{
    const char *at = directive + 1 + strspn(directive + 1, " \t");
    if (strncmp(at, "define", strlen("define")) != 0)
        return NULL;
    at += strlen("define");
    at += strspn(at, " \t");
    return strncmp(at, name, length) == 0 && strchr(" \t(", at[length]) ? at + length : NULL;
}

static void add_definitions(ap_macros *macros, const ap_source_text *source,
                            const ap_source_text *user, uint32_t word)
{
    const ap_source_token *name = ap_token_at(user, word);
    if (name->kind != AP_SOURCE_WORD)
        return;
    AP_EACH (directive, source->directives) {
        const char *start = source->text + directive->start, *end = start + directive->length;
        const char *rest = after_defined_name(start, user->text + name->start, name->length);
        for (size_t i = 0; rest && i < macros->count; i++)
            rest = macros->items[i].directive == directive ? NULL : rest;
        if (!rest || rest > end)
            continue;
        const ap_source_text *text =
            ap_scan_source(source->arena, "", rest, (size_t)(end - rest), source->language);
        *AP_ADD(source->arena, *macros) =
            (ap_macro){directive, text, *rest == '(' ? ap_skip_token(text, 0) : 0};
    }
}

ap_macros ap_macros_named(const ap_source_text *source, uint32_t word)
{
    ap_macros macros = {0};
    add_definitions(&macros, source, source, word);
    return macros;
}

static bool is_parameter(const ap_macro *macro, uint32_t word)
{
    return ap_mentions(macro->text, (ap_tokens){0, macro->body}, word);
}

ap_macros ap_macros_within(const ap_source_text *source, ap_tokens span)
{
    ap_macros macros = {0};
    for (uint32_t i = span.first; i < span.end; i++)
        add_definitions(&macros, source, source, i);
    for (size_t next = 0; next < macros.count; next++) {
        ap_macro macro = macros.items[next];
        for (uint32_t i = macro.body; i < macro.text->tokens.count; i++)
            if (!is_parameter(&macro, i))
                add_definitions(&macros, source, macro.text, i);
    }
    return macros;
}

bool ap_macros_mention(const ap_macros *macros, const ap_source_text *source, uint32_t word)
{
    AP_EACH (macro, *macros)
        for (uint32_t i = macro->body; i < macro->text->tokens.count; i++)
            if (ap_same_token(macro->text, i, source, word) &&
                !(ap_is_variable(macro->text, i) && is_parameter(macro, i)))
                return true;
    return false;
}

bool ap_is_in_capitals(const ap_source_text *source, uint32_t word)
{
    const ap_source_token *token = ap_token_at(source, word);
    for (uint32_t i = 0; i < token->length; i++)
        if (islower((unsigned char)source->text[token->start + i]))
            return false;
    return token->kind == AP_SOURCE_WORD;
}
