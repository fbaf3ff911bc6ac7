#include "support/demangle.h"

#include "support/text.h"

#include <string.h>

#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

#define SYMBOL_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_$."

enum { SYMBOL_LIMIT = 1 << 12 };

typedef struct sink {
    char *text;
    size_t length;
    jmp_buf on_overflow;
} sink;

/*
 * A short symbol can stand for a name that doubles at each level of its templates. The demanglers
 * keep their state on the stack, so it is safe to jump out of them.
 */
static void add_piece(const char *piece, size_t length, void *context)
{
    sink *to = context;
    if (length >= AP_NAME_SIZE - to->length)
        longjmp(to->on_overflow, 1);
    memcpy(to->text + to->length, piece, length);
    to->length += length;
}

/* Mach-O puts an underscore before every symbol. */
static const char *start_of_mangling(const char *symbol)
{
    symbol += symbol[0] == '_' && symbol[1] == '_';
    return symbol[0] == '_' && (symbol[1] == 'Z' || symbol[1] == 'R') ? symbol : NULL;
}

/* Rust's older symbols are valid C++ ones too, so Rust is tried first. */
static bool run_demanglers(sink *to, const char *mangled, int options)
{
    if (setjmp(to->on_overflow))
        return false;
    if (rust_demangle_callback(mangled, options, add_piece, to))
        return true;
    to->length = 0;
    return cplus_demangle_v3_callback(mangled, options, add_piece, to);
}

bool ap_demangle_into(char name[AP_NAME_SIZE], const char *symbol, bool with_parameters)
{
    const char *start = symbol ? start_of_mangling(symbol) : NULL;
    size_t length = start ? strcspn(start, "@") : 0;
    if (!start || length >= SYMBOL_LIMIT)
        return false;
    char mangled[SYMBOL_LIMIT];
    memcpy(mangled, start, length);
    mangled[length] = '\0';
    sink to = {.text = name};
    if (!run_demanglers(&to, mangled, with_parameters ? DMGL_PARAMS | DMGL_RET_DROP : DMGL_NO_OPTS))
        return false;
    name[to.length] = '\0';
    return true;
}

const char *ap_demangle(ap_arena *arena, const char *symbol)
{
    char name[AP_NAME_SIZE];
    return ap_demangle_into(name, symbol, false) ? ap_copy_text(arena, name) : symbol;
}

const char *ap_demangle_text(ap_arena *arena, const char *text)
{
    if (!text || (!strstr(text, "_Z") && !strstr(text, "_R")))
        return text;
    ap_text out = {.arena = arena};
    for (const char *at = text; *at;) {
        size_t length = *at == '$' ? 0 : strspn(at, SYMBOL_CHARACTERS);
        if (length && start_of_mangling(at))
            ap_text_add(&out, ap_demangle(arena, ap_copy_string(arena, at, length)));
        else
            ap_text_add_bytes(&out, at, AP_MAX(length, 1));
        at += AP_MAX(length, 1);
    }
    return ap_text_string(&out);
}

size_t ap_stem_length(const char *symbol)
{
    return symbol[0] ? 1 + strcspn(symbol + 1, ".") : 0;
}
