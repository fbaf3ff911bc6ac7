#include "decoded.h"

#include "test.h"

#include <inttypes.h>
#include <string.h>

const ap_insn *decoded_last(ap_arena *arena, const ap_isa *isa, unsigned vector_bits,
                            const char *statements)
{
    ap_isa_context context = {.vector_bits = vector_bits};
    for (const char *at = statements;; at++) {
        size_t length = strcspn(at, ";");
        ap_insn *insn = AP_NEW(arena, ap_insn, 1);
        insn->text = ap_copy_string(arena, at, length);
        bool valid = isa->decode(arena, AP_SYNTAX_DETECT, insn);
        CHECK_EQUAL(valid, insn->form != NULL);
        const ap_insn *result =
            insn->traits & AP_HAS_CONTEXT ? isa->in_context(arena, &context, insn) : insn;
        at += length;
        if (!*at)
            return result;
    }
}

static void add_flags(ap_text *out, const ap_isa *isa, unsigned flags)
{
    ap_text_add(out, flags ? " " : "");
    for (unsigned bit = 0; bit < AP_FLAG_LIMIT; bit++)
        ap_text_add(out, flags >> bit & 1 ? isa->flag_name(bit) : "");
}

const char *decoded_roles(ap_arena *arena, const ap_isa *isa, const ap_insn *insn)
{
    static const char MARKS[][2] = {[AP_READ_ACCUMULATOR] = "+",
                                    [AP_READ_MERGE] = "~",
                                    [AP_READ_ADDRESS] = "@",
                                    [AP_READ_STORED] = ">"};
    ap_text out = {.arena = arena};
    for (const ap_write *write = insn->writes; write < insn->writes + insn->write_count; write++)
        ap_text_printf(&out, " %s%s", write->source == AP_WRITE_ADDRESS ? "@" : "",
                       isa->register_name(write->reg));
    add_flags(&out, isa, insn->flags_written);
    ap_text_add(&out, " <-");
    for (const ap_read *read = insn->reads; read < insn->reads + insn->read_count; read++)
        ap_text_printf(&out, " %s%s", MARKS[read->role], isa->register_name(read->reg));
    add_flags(&out, isa, insn->flags_read);
    return ap_text_string(&out) + 1;
}

static void add_sum(ap_text *out, const ap_isa *isa, const ap_sum *sum)
{
    ap_text terms = {.arena = out->arena};
    if (sum->base)
        ap_text_printf(&terms, "+%s", isa->register_name(sum->base));
    if (sum->index)
        ap_text_printf(&terms, "+%s*%" PRId64, isa->register_name(sum->index), sum->scale);
    if (sum->symbol)
        ap_text_printf(&terms, "+&%s", sum->symbol);
    if (sum->offset || !terms.length)
        ap_text_printf(&terms, "%+" PRId64, sum->offset);
    ap_text_add(out, ap_text_string(&terms) + (terms.data[0] == '+'));
}

const char *decoded_values(ap_arena *arena, const ap_isa *isa, const ap_insn *insn)
{
    static const char KINDS[][9] = {"prefetch", "load", "store", "update"};
    ap_text out = {.arena = arena};
    for (unsigned i = 0; i < insn->access_count; i++) {
        const ap_access *access = &insn->accesses[i];
        ap_text_printf(&out, "%s %u/%u ", KINDS[access->flags & (AP_LOADS | AP_STORES)],
                       access->bytes, access->pieces);
        add_sum(&out, isa, &access->address);
        ap_text_add(&out, access->flags & AP_MASKED ? " masked" : "");
        ap_text_add(&out, access->flags & AP_SCATTERED ? " scattered" : "");
        ap_text_add(&out, access->flags & AP_NON_TEMPORAL ? " non-temporal" : "");
    }
    for (unsigned i = 0; i < insn->assignment_count; i++) {
        ap_text_printf(&out, "%s%s=", out.length ? "; " : "",
                       isa->register_name(insn->assignments[i].reg));
        add_sum(&out, isa, &insn->assignments[i].value);
    }
    return ap_text_string(&out);
}

void check_decoded(ap_arena *arena, const ap_isa *isa, unsigned vector_bits,
                   const decoded_case *expected)
{
    test_context("%s", expected->text);
    const ap_insn *insn = decoded_last(arena, isa, vector_bits, expected->text);
    CHECK_STRING(insn->form, expected->form);
    CHECK_STRING(decoded_roles(arena, isa, insn), expected->roles);
    CHECK_STRING(decoded_values(arena, isa, insn), expected->values);
}

void check_not_decoded(ap_arena *arena, const ap_isa *isa, const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        test_context("%s", texts[i]);
        CHECK(!decoded_last(arena, isa, 128, texts[i])->form);
    }
}

static void check_invariants(const ap_isa *isa, const ap_insn *insn)
{
    CHECK(!insn->form || !strpbrk(insn->form, "(|)*?"));
    CHECK(insn->target || (insn->control != AP_BRANCH && insn->control != AP_JUMP));
    for (unsigned i = 0; i < insn->read_count; i++)
        CHECK(insn->reads[i].reg && *isa->register_name(insn->reads[i].reg));
    for (unsigned i = 0; i < insn->write_count; i++)
        CHECK(insn->writes[i].reg && *isa->register_name(insn->writes[i].reg));
    for (unsigned i = 0; i < insn->access_count; i++)
        CHECK(insn->accesses[i].bytes && insn->accesses[i].pieces);
}

void decode_damaged(ap_arena *arena, const ap_isa *isa, const char *statement)
{
    static const char NOISE[] = " ,.[]{}()<>#%:!-+*/019vxzpdme\xff";
    uint32_t length = (uint32_t)strlen(statement);
    for (int round = 0; round < 200; round++) {
        char *text = ap_format(arena, "%s%s", statement, statement);
        text[round % 3 ? length : test_random_below(2 * length)] = '\0';
        for (uint32_t count = test_random_below(4); count; count--)
            text[test_random_below(length)] = NOISE[test_random_below(sizeof NOISE - 1)];
        test_context("%s", text);
        check_invariants(isa, decoded_last(arena, isa, 128 << test_random_below(5), text));
    }
}

FILE *cross_compile(ap_arena *arena, const ap_isa *isa, const char *flags, const char *source)
{
    const char *command = ap_format(arena, "%s-linux-gnu-gcc %s -ffreestanding -w -S -o - %s",
                                    isa->name, flags, source);
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c): the compiler writes the input
    CHECK(output);
    return output;
}
