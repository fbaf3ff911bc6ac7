/* Each mechanism of the front end, on a machine that has only that one. */
#include "analysis/frontend.h"
#include "parsed.h"
#include "test.h"

#include <string.h>

static const char machine_text[] =
    "format: 1\n"
    "isa: x86-64\n"
    "ports: [p]\n"
    "core: {%s}\n"
    "loads: [{class: integer, bytes: 8, latency: 4, ports: p}]\n"
    "stores: [{class: integer, bytes: 8, address: p}]\n"
    "instructions:\n"
    "  - {define: [nop, '(jcc|jmp) rel', '(push|pop) r64', 'mov (r64,m64|m64,i|r16,i|r64,i)'],\n"
    "     latency: 1, ports: p, slots: 1}\n"
    "  - {define: ['(cmp|test) (r64,r64|m64,r64|m64,i)', dec r64],\n"
    "     latency: 1, ports: p, slots: 1, fuses_with_branch: true}\n"
    "  - {define: ['add r64,m64'], latency: 1, ports: p, slots: 1, unlaminates: true}\n"
    "  - {define: [setcc r8], latency: 1, ports: p, slots: 1, needs_first_decoder: true}\n"
    "  - {define: ['bt r64,r64'], latency: 1, ports: p, slots: 1, decodes_alone: true}\n"
    "  - {define: [mul r64], latency: 3, ports: p, slots: 2}\n"
    "  - {define: [div r64], latency: 30, ports: p, slots: 10}\n";

/* A body without the label `top` is unrolled. */
static ap_frontend bound_of(ap_arena *arena, const char *core, const char *body)
{
    ap_error error;
    ap_listing listing;
    ap_loops loops;
    ap_read_options reading = {.isa = &ap_isa_x86_64, .name = "body"};
    ap_settings settings = {.unrolled = !strstr(body, "top:")};
    ap_loop_options finding = {.whole_input = true, .unrolled = settings.unrolled};
    test_context("%s: %s", core, body);
    const ap_machine *machine = parsed_machine(arena, ap_format(arena, machine_text, core));
    if (!ap_read_listing(arena, &reading, body, strlen(body), &listing, &error) ||
        !ap_find_loops(arena, &listing, &finding, &loops, &error))
        FAIL("%s", error.message);
    ap_graph graph = ap_build_graph(arena, machine, &settings, loops.items, loops.items->paths);
    return ap_frontend_bound(&graph);
}

#define CHECK_SLOTS(core, body, slots)                                                             \
    CHECK_NEAR(4 * bound_of(arena, core, body).dispatch, slots, 1e-9)
#define CHECK_DELIVERY(core, body, cycles)                                                         \
    CHECK_NEAR(bound_of(arena, core, body).delivery, cycles, 1e-9)

TEST(fuses_a_test_with_its_branch)
{
    CHECK_SLOTS("", "top: cmpq %rax, %rbx; js top", 1);
    CHECK_SLOTS("", "top: cmpq %rax, (%rbx); jne top", 1);
    CHECK_SLOTS("", "top: cmpq $1, (%rbx); jne top", 2);
    CHECK_SLOTS("", "top: cmpq %rax, limit(%rip); jne top", 2);
    CHECK_SLOTS("", "top: cmpq %rax, %rbx; nop; jne top", 3);
    CHECK_SLOTS("", "top: cmpq %rax, %rbx; jmp top", 2);
}

TEST(some_cores_fuse_only_some_conditions)
{
    CHECK_SLOTS("fuses_any_flags: false", "top: cmpq %rax, %rbx; js top", 2);
    CHECK_SLOTS("fuses_any_flags: false", "top: testq %rax, %rbx; js top", 1);
    CHECK_SLOTS("fuses_any_flags: false", "top: decq %rax; jg top", 1);
    CHECK_SLOTS("fuses_any_flags: false", "top: decq %rax; ja top", 2);
}

TEST(some_addresses_take_a_slot)
{
    CHECK_SLOTS("", "addq (%rsi), %rax", 1);
    CHECK_SLOTS("", "addq (%rsi,%rdi), %rax", 2);
    CHECK_SLOTS("", "movq $1, total(%rip)", 1);
    CHECK_SLOTS("splits_relative_immediate: true", "movq $1, total(%rip)", 2);
}

TEST(an_unlaminated_pair_enters_in_one_cycle)
{
    CHECK_SLOTS("", "addq (%rsi,%rdi), %rax; nop", 4);
    CHECK_SLOTS("", "addq (%rsi,%rdi), %rax; nop; nop", 4);
    CHECK_DELIVERY("loop_buffer_size: 28",
                   "top: nop; nop; nop; addq (%rsi,%rdi), %rax; nop; nop; jmp top", 3);
}

TEST(the_stack_engine_synchronises_once_after_pushes)
{
    const char *body = "movq 8(%rsp), %rax; movq 16(%rsp), %rbx; pushq %rax; pushq %rbx";
    CHECK_SLOTS("", body, 4);
    CHECK_SLOTS("stack_sync: true", body, 5);
    CHECK_SLOTS("stack_sync: true", "pushq %rax; popq %rbx", 2);
}

TEST(counts_taken_branches)
{
    const char *body = "top: jmp next; next: decq %rax; jne top";
    CHECK_DELIVERY("taken_branch: 2", body, 4);
    CHECK_STRING(bound_of(arena, "taken_branch: 2", body).limit, "taken branches");
}

TEST(counts_branches_that_are_not_taken)
{
    const char *body = "top: je out; js out; jmp top; out: nop";
    CHECK_DELIVERY("", body, 1);
    CHECK_DELIVERY("branch_interval: 0.5", body, 1.5);
}

/* Four instructions, which end at byte 33 of their block of 64. */
static const char past_32_bytes[] = ".p2align 6; top: movabsq $0x123456789, %rax;"
                                    "movabsq $0x123456789, %rbx; movabsq $0x123456789, %rcx;"
                                    "decq %rdx; jne top";

TEST(the_cache_delivers_from_one_block)
{
    CHECK_DELIVERY("uop_cache_size: 99, uop_cache_width: 8, uop_cache_block: 64", past_32_bytes, 1);
    CHECK_DELIVERY("uop_cache_size: 99, uop_cache_width: 8, uop_cache_block: 32", past_32_bytes, 2);
    /* Nothing is assumed where the text does not place the loop. */
    CHECK_DELIVERY("uop_cache_size: 99, uop_cache_width: 8, uop_cache_block: 32",
                   strstr(past_32_bytes, "top:"), 1);
}

TEST(a_jump_on_a_boundary_is_decoded_again)
{
    const char *core = "uop_cache_size: 99, uop_cache_width: 6, fetch_bytes: 16, jump_boundary: 32";
    CHECK_DELIVERY(core, past_32_bytes, 3);
    CHECK_CONTAINS(bound_of(arena, core, past_32_bytes).limit, "JCC erratum");
    CHECK_DELIVERY(
        core, ".p2align 6; top: movabsq $0x123456789, %rax; nop; nop; nop; decq %rdx; jne top", 1);
}

TEST(the_cache_may_hold_instructions_and_short_loops)
{
    const char *five = "top: mulq %rbx; mulq %rbx; jmp top";
    CHECK_DELIVERY("uop_cache_size: 99, uop_cache_width: 4", five, 2);
    CHECK_DELIVERY("uop_cache_size: 99, uop_cache_width: 4, uop_cache_holds_instructions: true",
                   five, 1);
    CHECK_DELIVERY("uop_cache_size: 99, uop_cache_width: 4, uop_cache_short_loop: 8", five, 1.25);
}

/* So many one-byte NOPs, and a fused branch of five bytes. */
static const char *nops(ap_arena *arena, const char *placing, int count)
{
    const char *body = "decq %rax; jne top";
    while (count--)
        body = ap_format(arena, "nop; %s", body);
    return ap_format(arena, "%s top: %s", placing, body);
}

TEST(the_cache_may_be_read_in_entries)
{
    const char *core = "uop_cache_size: 999, uop_cache_entry: 6, uop_cache_width: 12,"
                       "uop_cache_block: 64, uop_cache_lookup: 2, taken_branch: 0.5";
    CHECK_DELIVERY(core, nops(arena, ".p2align 6;", 11), 0.5);
    CHECK_DELIVERY(core, nops(arena, ".p2align 6;", 12), 3);
    CHECK_DELIVERY(core, nops(arena, ".p2align 6;", 23), 3);
    CHECK_DELIVERY(core, nops(arena, ".p2align 6;", 24), 5);
    /* Eleven entries start in the first block, and one in the second. */
    CHECK_DELIVERY(core, nops(arena, ".p2align 6;", 66), 11 + 1);
    /* At the four places it takes 9, 9 + 1, 5 + 3 and 3 + 5. */
    CHECK_DELIVERY(core, nops(arena, ".p2align 6;", 50), 9);
    CHECK_DELIVERY(core, nops(arena, "", 50), 8);
}

TEST(a_loop_comes_from_the_nearest_store_that_holds_it)
{
    const char *five = "top: nop; nop; nop; nop; decq %rax; jne top";
    CHECK_DELIVERY("loop_buffer_size: 28", five, 2);
    CHECK_DELIVERY("loop_buffer_size: 28, loop_buffer_unrolling: 8", five, 1.25);
    CHECK_DELIVERY("loop_buffer_size: 10, loop_buffer_unrolling: 8", five, 1.5);
    CHECK_DELIVERY("loop_buffer_size: 4, uop_cache_size: 5, uop_cache_width: 2", five, 3);
    CHECK_DELIVERY("uop_cache_size: 4, uop_cache_width: 2, decode_width: 1", five, 5);
    CHECK_DELIVERY("uop_cache_size: 99, uop_cache_width: 6, decode_width: 2", "nop", 0.5);
}

TEST(microcode_has_a_cost_to_start)
{
    const char *core =
        "microcode_above: 4, microcode_switch: 2, decode_width: 4, uop_cache_size: 99";
    CHECK_DELIVERY(core, "divq %rbx", 5);
    CHECK_DELIVERY(core, "top: divq %rbx; jmp top", 6);
    CHECK_STRING(bound_of(arena, core, "divq %rbx").limit, "microcode");
}

TEST(decoders_are_not_all_alike)
{
    CHECK_DELIVERY("decode_width: 4", "mulq %rbx; nop", 0.5);
    CHECK_DELIVERY("decode_width: 4, one_complex_decoder: true", "mulq %rbx; nop", 1);
    CHECK_DELIVERY("decode_width: 4, one_complex_decoder: true", "sete %al; nop", 1);
    CHECK_DELIVERY("decode_width: 4, one_complex_decoder: true", "btq %rax, %rbx; nop", 2);
    const char *picky = "decode_width: 4, one_complex_decoder: true, pop_r12_decodes_alone: true";
    CHECK_DELIVERY(picky, "popq %r12; nop", 2);
    CHECK_DELIVERY(picky, "popq %r13; nop", 0.5);
    CHECK_DELIVERY("decode_width: 4, decode_slots: 4", "mulq %rbx", 0.5);
    CHECK_DELIVERY("decode_width: 4, last_decoder_defers: true", "decq %rax", 1.0 / 3);
}

TEST(the_predecoder_works_on_aligned_blocks)
{
    const char *core = "fetch_bytes: 16, predecode_width: 5, length_change_stall: 3";
    CHECK_DELIVERY(core, "movabsq $0x123456789, %rax", 10.0 / 16);
    CHECK_DELIVERY(core, "nop", 4.0 / 16);
    CHECK_DELIVERY(core, "movw $1000, %ax", 3.25);
    CHECK_DELIVERY(core, "top: movabsq $0x123456789, %rax; movq $1, %rbx; jmp top", 2);
}
