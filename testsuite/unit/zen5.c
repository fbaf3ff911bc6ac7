/* Loops that each show one mechanism, against the cycles that `asmperf measure` gave on a Zen 5. */
#include "predict_text.h"
#include "test.h"

typedef struct repeated_body {
    const char *head, *body;
    int copies;
    double measured;
} repeated_body;

static void check_bodies(ap_arena *arena, const repeated_body *cases, size_t count, double share)
{
    for (const repeated_body *at = cases; at < cases + count; at++) {
        ap_text text = {.arena = arena};
        ap_text_printf(&text, ".p2align 6; top: %s;", at->head);
        for (int copy = 0; copy < at->copies; copy++)
            ap_text_printf(&text, "%s;", at->body);
        ap_text_add(&text, "dec %r15; jne top");
        test_context("%d times %s", at->copies, at->body);
        CHECK_NEAR(predict_text(arena, "znver5", text.data, NULL, NULL)->cycles, at->measured,
                   share * at->measured);
    }
}

#define LOAD "movups (%rsi),%xmm0;"

TEST(a_vector_load_ends_a_pair_of_accesses)
{
    static const repeated_body cases[] = {
        {"", LOAD LOAD "mov %rbx,(%rdi)", 12, 12},
        {"", LOAD LOAD "mov (%rsi),%rax; mov %rbx,(%rdi)", 12, 17},
        {"", LOAD LOAD LOAD "movups %xmm1,(%rdi); movups %xmm1,(%rdi)", 8, 15.4},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.06);
}

TEST(six_vector_instructions_are_renamed_in_a_cycle)
{
    static const repeated_body cases[] = {
        {"", "vmovaps %zmm1,%zmm0", 36, 6},
        {"", "vmovaps %zmm1,%zmm0; vmovaps %zmm1,%zmm0; vmovups %xmm1,(%rdi)", 12, 6},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.01);
}

TEST(a_store_takes_the_bus_of_a_third_operand)
{
    static const repeated_body store = {
        "", "vpermt2d %zmm1,%zmm2,%zmm3; vmovaps %zmm4,%zmm3; vmovups %xmm4,(%rdi)", 12, 12};
    check_bodies(arena, &store, 1, 0.01);
}

TEST(chains_through_masks)
{
    static const repeated_body cases[] = {
        {"", "vmovaps %zmm1,%zmm0{%k1}", 8, 16},
        {"", "vmovups (%rdi),%zmm0{%k1}", 8, 16},
        {"", "vaddps %zmm1,%zmm0,%zmm0{%k1}", 8, 24},
        {"", "vaddps %zmm1,%zmm0,%zmm0{%k1}{z}", 8, 16},
        {"", "vcmpltps %xmm1,%xmm0,%k1; vblendmps %xmm1,%xmm2,%xmm0{%k1}", 4, 20},
        {"", "vcmpltps %ymm1,%ymm0,%k1; vblendmps %ymm1,%ymm2,%ymm0{%k1}", 4, 24},
        {"", "vcmpltps %zmm1,%zmm0,%k1; vblendmps %zmm1,%zmm2,%zmm0{%k1}", 4, 32},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.01);
}

TEST(chains_between_register_classes_and_lanes)
{
    static const repeated_body cases[] = {
        {"", "vmovq %xmm0,%rax; vmovq %rax,%xmm0", 4, 28},
        {"", "vcvttsd2si %xmm0,%rax; vcvtsi2sd %rax,%xmm1,%xmm0", 4, 52},
        {"", "kmovw %k1,%eax; kmovw %eax,%k1", 4, 36},
        {"", "vextractf128 $1,%ymm0,%xmm0", 4, 12},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.01);
}

TEST(an_operand_in_memory_is_renamed_but_no_plain_narrow_load)
{
    static const repeated_body cases[] = {
        {"", "mov %rax,(%rdi); imul $1,(%rdi),%rax", 1, 3},
        {"", "mov %eax,(%rdi); movslq (%rdi),%rax; imul %rax,%rax", 1, 4},
        {"", "mov %ax,(%rdi); movzwl (%rdi),%eax; imul %eax,%eax", 1, 10},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.01);
}

TEST(wide_and_masked_stores_are_forwarded_late)
{
    static const repeated_body cases[] = {
        {"", "vmovups %zmm0,(%rdi); vmovups (%rdi),%ymm0; vmulps %zmm1,%zmm0,%zmm0", 1, 14},
        {"", "vmovups %zmm0,(%rdi){%k1}; vmovups (%rdi),%zmm0", 8, 120},
        {"", "vmaskmovps %ymm0,%ymm1,(%rdi); vmovups (%rdi),%ymm0", 8, 120},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.01);
}

TEST(three_branches_in_a_cycle_if_they_are_not_taken)
{
    static const repeated_body cases[] = {
        {"", "cmp %rsi,%rsi; jne out", 5, 2},
        {"", "cmp %rsi,%rsi; jne out", 8, 3},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.01);
}

/* Two taken branches measure 1 cycle if neither run crosses a block, and 2 if one does. */
TEST(a_loop_of_two_runs_may_cross_a_block)
{
    static const repeated_body half_a_block = {"jmp next; ud2; next:", "nopl 1(%rax)", 6, 1.5};
    check_bodies(arena, &half_a_block, 1, 0.15);
}

TEST(a_division_of_32_bits_every_six_cycles)
{
    static const repeated_body division = {"", "mov $60000,%eax; xor %edx,%edx; idiv %ecx", 8, 48};
    check_bodies(arena, &division, 1, 0.01);
}

TEST(a_long_double_is_summed_in_memory)
{
    static const repeated_body sum = {"", "fldt (%rdi); fadd %st(1),%st; fstpt (%rdi)", 1, 26};
    check_bodies(arena, &sum, 1, 0.015);
}

#define THREE_CHAINS "add %rsi,%rax; add %rsi,%rbx; add %rsi,%rcx;"

TEST(six_alus_are_two_groups_of_three)
{
    static const repeated_body cases[] = {
        {"", "lea (%rsi,%rdi),%rax", 47, 8.02},
        {"", THREE_CHAINS, 4, 4.05},
        {"", THREE_CHAINS "add %rsi,%rdx; add %rsi,%r8", 4, 4.71},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.1);
}

/* Each pass starts a new chain, which can begin once the scheduler has room for it. */
TEST(a_schedulers_entry_outlasts_its_uop)
{
    static const repeated_body cases[] = {
        {"lea 1(%rsi),%rax", "add %rdi,%rax", 30, 8.84},
        {"lea 1(%rsi),%rax", "add %rdi,%rax", 130, 67.5},
        {"lea 1(%rsi),%rax", "imul %rdi,%rax", 130, 187.5},
        {"vpaddd %ymm1,%ymm2,%ymm0", "vmulps %ymm1,%ymm0,%ymm0", 30, 18.8},
        {"vpaddd %ymm1,%ymm2,%ymm0", "vmulps %ymm1,%ymm0,%ymm0", 130, 193.8},
    };
    check_bodies(arena, cases, AP_COUNT(cases), 0.04);
}
