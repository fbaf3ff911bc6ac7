#include "isa/listing.h"
#include "isa/x86/x86.h"
#include "support/text.h"
#include "test.h"

static ap_listing read_sharing(ap_arena *arena, ap_decoded_texts *decoded, const char *text)
{
    ap_read_options options = {&ap_isa_x86_64, AP_SYNTAX_ATT, .decoded = decoded};
    ap_listing listing = {0};
    ap_read_listing(arena, &options, text, strlen(text), &listing, &(ap_error){0});
    return listing;
}

TEST(a_text_that_another_listing_had_is_not_decoded_again)
{
    ap_decoded_texts decoded = {.arena = ap_arena_child(arena)};
    ap_arena *passing = ap_arena_child(arena);
    read_sharing(passing, &decoded, "addq $8, %rax\n");
    ap_arena_free(passing);
    ap_listing second = read_sharing(arena, &decoded, "nop\naddq $8, %rax\n");
    CHECK_EQUAL(decoded.insns.count, 2);
    CHECK_EQUAL(second.insn_count, 2);
    CHECK_STRING(second.insns[1].text, "addq $8, %rax");
    CHECK_EQUAL(second.insns[1].assignments->value.offset, 8);
    CHECK_EQUAL(second.insns[1].line, 2);
}

TEST(each_syntax_has_its_own_meaning_of_a_text)
{
    ap_decoded_texts decoded = {.arena = arena};
    CHECK_STRING(ap_decode_once(&decoded, &ap_isa_x86_64, AP_SYNTAX_ATT, "push 8")->form,
                 "push m64");
    CHECK_EQUAL(ap_decode_once(&decoded, &ap_isa_x86_64, AP_SYNTAX_INTEL, "push 8")->access_count,
                1);
}

TEST(few_texts_are_kept_and_many_are_dropped)
{
    ap_decoded_texts decoded = {.arena = ap_arena_child(arena)};
    read_sharing(arena, &decoded, "addq $0, %rax\n");
    ap_limit_decoded_texts(&decoded);
    CHECK_EQUAL(decoded.insns.count, 1);
    for (int i = 0; i < 10000; i++)
        read_sharing(arena, &decoded, ap_format(arena, "addq $%d, %%rax\n", i));
    ap_limit_decoded_texts(&decoded);
    CHECK_EQUAL(decoded.insns.count, 0);
    CHECK_EQUAL(read_sharing(arena, &decoded, "addq $7, %rax\n").insns->assignments->value.offset,
                7);
}
