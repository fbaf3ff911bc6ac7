#include "host/calibrate/benchmarks.h"

#include "support/wildcard.h"

#include <string.h>

/* Their operands look harmless, but they ask the system. */
#define SYSTEM_FORMS "(lar|lsl|verr|verw|sldt|str|smsw|rd*|wr*|vmread|incssp*|tpause|umwait) *"

typedef enum bank { NO_BANK, INTEGERS, VECTORS, MASKS } bank;

typedef struct shape {
    ap_arena *arena;
    char *mnemonic, *kinds[AP_TIMED_OPERANDS];
    size_t count;
    const ap_insn *sample;
} shape;

static bank bank_of(const char *kind)
{
    if (ap_wildcard_matches("r(8|16|32|64)", kind))
        return INTEGERS;
    return ap_wildcard_matches("(x|y|z)mm", kind) ? VECTORS : strcmp(kind, "k") ? NO_BANK : MASKS;
}

/* Registers that results may use. The rest are for sources, and none is a hidden operand. */
static unsigned results_in(bank bank)
{
    return bank == INTEGERS ? 9 : bank == VECTORS ? THROUGHPUT_STREAMS : 4;
}

static const char *integer_register(ap_arena *arena, const char *kind, unsigned number)
{
    static const char *const old[][4] = {{"bl", "bx", "ebx", "rbx"},
                                         {"sil", "si", "esi", "rsi"},
                                         {"dil", "di", "edi", "rdi"},
                                         {"bpl", "bp", "ebp", "rbp"}};
    static const char *const suffixes[] = {"b", "w", "d", ""};
    size_t size = kind[1] == '8' ? 0 : kind[1] == '1' ? 1 : kind[1] == '3' ? 2 : 3;
    return number < AP_COUNT(old) ? old[number][size]
                                  : ap_format(arena, "r%u%s", number + 4, suffixes[size]);
}

static const char *operand(ap_arena *arena, const char *kind, unsigned number)
{
    switch (bank_of(kind)) {
    case INTEGERS: return integer_register(arena, kind, number);
    case VECTORS:
    case MASKS: return ap_format(arena, "%s%u", kind, number + 1);
    default: return strcmp(kind, "i") == 0 ? "3" : kind;
    }
}

/* Operand `linked` reads register `previous`; other sources read registers that nothing writes. */
static void add_insn(ap_text *out, const shape *shape, unsigned result, size_t linked,
                     unsigned previous)
{
    ap_text_add(out, shape->mnemonic);
    for (size_t i = 0; i < shape->count; i++) {
        unsigned idle = results_in(bank_of(shape->kinds[i])) + (i + 2) % 3;
        ap_text_printf(out, "%s %s", i ? "," : "",
                       operand(shape->arena, shape->kinds[i],
                               i == 0        ? result
                               : i == linked ? previous
                                             : idle));
    }
    ap_text_add(out, "\n");
}

/* Results go round `count` registers, so a chain through an old result is that much weaker. */
static benchmark rotation(const shape *shape, unsigned count, size_t linked)
{
    ap_text text = {.arena = shape->arena};
    for (unsigned i = 0; i < count; i++)
        add_insn(&text, shape, (i + 1) % count, linked, i);
    return (benchmark){ap_text_string(&text), count};
}

static bool split_form(const char *form, shape *shape)
{
    char *rest = ap_copy_text(shape->arena, form);
    shape->mnemonic = strsep(&rest, " ");
    while (rest && shape->count < AP_TIMED_OPERANDS) {
        char *kind = shape->kinds[shape->count++] = strsep(&rest, ",");
        if (!bank_of(kind) && !ap_wildcard_matches("(i|0|1|cl)", kind))
            return false;
    }
    return !rest && shape->count && bank_of(shape->kinds[0]);
}

static bool decode_sample(const char *form, shape *shape)
{
    ap_text text = {.arena = shape->arena};
    add_insn(&text, shape, 0, 0, 0);
    ap_insn *insn = AP_NEW(shape->arena, ap_insn, 1);
    insn->text = ap_copy_string(shape->arena, text.data, text.length - 1);
    shape->sample = insn;
    return ap_isa_x86_64.decode(shape->arena, AP_SYNTAX_INTEL, insn) &&
           strcmp(insn->form, form) == 0;
}

static bool only_computes(const ap_insn *insn)
{
    return insn->control == AP_FALLS_THROUGH && !insn->access_count &&
           !(insn->traits & AP_IS_OPEN_ENDED) && (insn->write_count || insn->flags_written);
}

static bool writes(const ap_insn *insn, ap_register reg)
{
    for (size_t i = 0; i < insn->write_count; i++)
        if (insn->writes[i].reg == reg)
            return true;
    return false;
}

static bool has_hidden_chain(const ap_insn *insn)
{
    for (size_t i = 0; i < insn->read_count; i++)
        if (insn->reads[i].operand != 0 && writes(insn, insn->reads[i].reg))
            return true;
    return insn->flags_read && insn->flags_written;
}

static bool reads_operand(const ap_insn *insn, size_t operand)
{
    for (size_t i = 0; i < insn->read_count; i++)
        if (insn->reads[i].operand == operand)
            return true;
    return false;
}

form_benchmarks benchmarks_of_form(ap_arena *arena, const char *form)
{
    form_benchmarks made = {0};
    shape shape = {.arena = arena};
    if (ap_wildcard_matches(SYSTEM_FORMS, form) || !split_form(form, &shape) ||
        !decode_sample(form, &shape) || !only_computes(shape.sample) ||
        has_hidden_chain(shape.sample))
        return made;
    bank bank = bank_of(shape.kinds[0]);
    made.throughput = rotation(&shape, results_in(bank), 0);
    for (size_t i = 0; i < shape.count && shape.sample->write_count == 1; i++)
        if (bank_of(shape.kinds[i]) == bank && reads_operand(shape.sample, i))
            made.latency[i] = rotation(&shape, i ? LATENCY_LINKS : 1, i);
    return made;
}

const ap_loop *benchmark_loop(ap_arena *arena, const char *text)
{
    ap_listing *listing = AP_NEW(arena, ap_listing, 1);
    ap_read_options reading = {.isa = &ap_isa_x86_64, .syntax = AP_SYNTAX_INTEL, .name = "form"};
    ap_loops loops;
    ap_error error;
    bool found =
        ap_read_listing(arena, &reading, text, strlen(text), listing, &error) &&
        ap_find_loops(arena, listing, &(ap_loop_options){.whole_input = true}, &loops, &error);
    return found && loops.count ? loops.items : NULL;
}
