/* Loops that each show one mechanism, against the cycles that they take on Zen 3. */
#include "predict_text.h"
#include "test.h"

#include <stdlib.h>

TEST(small_loops_take_their_measured_time)
{
    static const struct {
        const char *mechanism, *body;
        double measured;
    } cases[] = {
        {"renamed reload", "mov %rax,(%rsi); mov (%rsi),%rax; imul %rax,%rax", 3},
        {"renamed stack slot", "push %rax; pop %rax; imul %rax,%rax", 3},
        {"no renaming of bytes", "movzbl (%rsi),%ecx; add %ebx,%ecx; mov %cl,(%rsi)", 7.63},
        {"no renaming into an operation", "mov %ebx,%ecx; add (%rsi),%ecx; mov %ecx,(%rsi)", 7.77},
        {"vector forwarding", "movsd %xmm0,(%rsi); movsd (%rsi),%xmm0", 9},
        {"wide forwarding", "vmovupd %ymm0,(%rsi); vmovupd (%rsi),%ymm0", 10},
        {"failed forwarding", "mov %eax,(%rsi); mov (%rsi),%rax; imul %rax,%rax", 21},
        {"plain index", "mov (%rax,%rbx),%rax", 4},
        {"scaled index", "mov 64(%rsi,%rax,8),%rax", 5},
        {"no bypass delay", "addsd %xmm1,%xmm0; andps %xmm1,%xmm0", 4},
        {"bypass delays", "addsd %xmm1,%xmm0; pand %xmm1,%xmm0", 6},
        {"low half of a product", "mul %rbx", 3},
        {"high half of a product", "mul %rbx; mov %rdx,%rax", 4},
        {"latency from data", "vpermd %ymm0,%ymm1,%ymm0", 8.3},
        {"latency from indices", "vpermd %ymm1,%ymm0,%ymm0", 3},
        {"merging write", "cvtsi2sd %rax,%xmm0", 3},
        {"divider", "vdivss %xmm1,%xmm2,%xmm3", 3.5},
        {"stores to two lines", "mov %rax,(%rsi); mov %rax,64(%rsi)", 2},
        {"bytes to two places", "mov %cl,(%rsi); mov %cl,64(%rsi)", 5},
        {"bytes to one array", "mov %cl,(%rsi); mov %cl,1(%rsi); add $2,%rsi", 1},
        {"bytes to two arrays", "mov %cl,(%rsi,%rax); mov %cl,(%rdi,%rax); inc %rax", 4.25},
        {"halves to three arrays",
         "mov %cx,(%rsi,%rax); mov %cx,(%rdi,%rax); mov %cx,(%r8,%rax); add $2,%rax", 4.5},
        {"bytes to five arrays, whose writes are over in time",
         "mov %cl,(%rsi,%rax); mov %cl,(%rdi,%rax); mov %cl,(%r8,%rax); mov %cl,(%r9,%rax);"
         "mov %cl,(%r10,%rax); inc %rax",
         5},
        {"bytes among loads",
         "movzbl (%rbx,%rax),%edx; mov %cl,(%rsi,%rax); mov %cl,(%rdi,%rax);"
         "movzbl 1(%rbx,%rax),%edx; mov %cl,(%r8,%rax); inc %rax",
         5.86},
        {"a sum of long doubles", "fldl (%rsi); faddp %st,%st(1)", 6.5},
        {"store across a boundary", "vmovupd %ymm0,8(%rsi); add $32,%rsi", 2},
        {"shuffles beside products", "vpshufb %ymm8,%ymm9,%ymm0; vmulps %ymm8,%ymm9,%ymm1", 0.67},
        {"multiply-adds beside products",
         "vfmadd231ps %ymm8,%ymm9,%ymm0; vmulps %ymm8,%ymm9,%ymm1; vmulps %ymm8,%ymm9,%ymm1;"
         "vmulps %ymm8,%ymm9,%ymm1; vfmadd231ps %ymm8,%ymm9,%ymm2; vmulps %ymm8,%ymm9,%ymm1;"
         "vmulps %ymm8,%ymm9,%ymm1; vmulps %ymm8,%ymm9,%ymm1",
         4},
        {"a variable shuffle shares the multipliers' ports",
         "vpermilps %ymm8,%ymm9,%ymm0; vmulps %ymm8,%ymm9,%ymm1", 1},
        {"loads take the units by age", "vmovups (%rsi),%ymm0", 0.5},
        {"a conversion is no packed operation", "vcvtdq2ps %ymm0,%ymm0; vpaddd %ymm0,%ymm1,%ymm0",
         6},
        {"nor is a move across lanes", "vextracti128 $1,%ymm0,%xmm0; vpaddd %ymm0,%ymm1,%ymm0",
         6.5},
        {"a permutation is both", "vpermq $1,%ymm0,%ymm0; vaddps %ymm0,%ymm1,%ymm0", 9.4},
        {"lane crossings share a unit", "vcvtps2pd %xmm0,%ymm1; vperm2f128 $1,%ymm2,%ymm2,%ymm3",
         2},
        {"a wide test", "vptest %ymm0,%ymm1; sete %cl; vmovd %ecx,%xmm0", 10},
        {"stores to one half of a line", "mov %ecx,(%rdx); mov %ecx,16(%rdx)", 1},
        {"stores to its two halves", "mov %ecx,(%rdx); mov %ecx,32(%rdx)", 2},
        {"a narrow load merges", "movb (%rax),%cl; movw (%rax),%cx", 2},
        {"a swapping load merges in one cycle", "movbe (%rax),%cx", 1},
        {"swapping stores", "movbe %rcx,(%rax); movbe %rcx,8(%rax)", 1},
        {"a narrowing load crosses lanes",
         "vcvtpd2psy (%rdx),%xmm0; vinsertf128 $1,%xmm1,%ymm0,%ymm0", 2},
        {"so do half floats", "vcvtph2ps %xmm0,%ymm1; vinsertf128 $1,%xmm0,%ymm0,%ymm2", 2},
        {"a magnitude from memory", "vpabsb (%rdi),%xmm1; vpaddsb %xmm0,%xmm0,%xmm3", 1},
        {"a test beside a store", "vptest %xmm0,%xmm1; vmovd %xmm0,(%rdi)", 1.54},
        /* This one varies between 1.46 and 1.62. */
        {"a test of memory beside a store", "vptest (%rsi),%xmm1; vmovd %xmm0,(%rdi)", 1.54},
        {"a comparison beside a move", "vucomisd %xmm1,%xmm2; vmovd %xmm1,%eax", 1.57},
        {"a copy through two pointers",
         ".p2align 6; top: mov (%rsi),%rcx; add $8,%rax; add $8,%rsi; mov %rcx,-8(%rax);"
         "cmp %rax,%rdi; jne top",
         1},
        {"masked store", "vmaskmovps %ymm0,%ymm1,(%rsi)", 12.3},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i].mechanism);
        const ap_prediction *prediction = predict_text(arena, "znver3", cases[i].body, NULL, NULL);
        CHECK_EQUAL(prediction->status, AP_OK);
        CHECK_NEAR(prediction->cycles, cases[i].measured, 0.05 * cases[i].measured);
    }
}

/* A letter for each instruction, and after a letter how often it stands. */
static const char *spelled_out(ap_arena *arena, const char *pattern)
{
    static const char *const insns[] = {
        ['A'] = "lea 1(%rcx),%ebx", ['S'] = "rorx $1,%ecx,%edx", ['M'] = "imul $3,%ecx,%edx",
        ['V'] = "vmovd %xmm1,%eax", ['L'] = "mov (%rsi),%r8d",   ['N'] = "nopl (%rax)"};
    ap_text text = {.arena = arena};
    ap_text_add(&text, ".p2align 6; top:");
    for (char *next; *pattern; pattern = next)
        for (long count = strtol(pattern + 1, &next, 10); count > 0; count--)
            ap_text_printf(&text, "%s;", insns[(unsigned char)*pattern]);
    ap_text_add(&text, "dec %r15; jne top");
    return ap_text_string(&text);
}

typedef struct measured_pattern {
    const char *pattern;
    double measured;
} measured_pattern;

static void check_patterns(ap_arena *arena, const measured_pattern *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        test_context("%s", cases[i].pattern);
        const char *body = spelled_out(arena, cases[i].pattern);
        CHECK_NEAR(predict_text(arena, "znver3", body, NULL, NULL)->cycles, cases[i].measured, 0.1);
    }
}

TEST(each_integer_port_takes_one_uop_from_dispatch)
{
    static const measured_pattern cases[] = {
        {"A24N23", 9.5}, {"S12N23", 9},   {"L24N35", 13},
        {"M11A6M6", 17}, {"M11A7M6", 20}, {"M11A12M6", 21},
    };
    check_patterns(arena, cases, AP_COUNT(cases));
}

TEST(a_move_from_a_vector_register_takes_the_result_bus_of_a_shifter)
{
    static const measured_pattern cases[] = {
        {"V1A16", 5}, {"V8A16", 12}, {"V2A40", 12}, {"V4S16", 12}, {"V1M1V1M1V1M1V1M1", 4},
    };
    check_patterns(arena, cases, AP_COUNT(cases));
}

/* These measure 9.9 and 13.4 cycles. The ports' binding is not followed closely enough for more. */
TEST(a_shuffle_does_not_compete_with_sums_for_the_result_bus)
{
    const char *links[] = {"vpshufb %ymm9,%ymm0,%ymm0;", "vminps %ymm9,%ymm0,%ymm0;"};
    double cycles[2];
    for (size_t i = 0; i < 2; i++) {
        ap_text body = {.arena = arena};
        for (const char *at = "xyyxyxyyxyxyyxyxyyxy"; *at; at++)
            ap_text_add(&body, *at == 'x' ? links[i] : "vaddps %ymm8,%ymm9,%ymm1;");
        cycles[i] = predict_text(arena, "znver3", body.data, NULL, NULL)->cycles;
    }
    CHECK_NEAR(cycles[0], 9.9, 2);
    CHECK_NEAR(cycles[1], 13.4, 1);
}

/* The NOPs fill the reorder buffer, so the next chain starts only when this one has retired. */
TEST(an_instruction_holds_its_entry_beyond_its_execution)
{
    static const struct {
        const char *first, *link;
        double measured;
    } cases[] = {{"imul $3,%rbx,%rax;", "imul %rax,%rax;", 107.1},
                 {"vmulps %xmm8,%xmm8,%xmm0;", "vmulps %xmm0,%xmm0,%xmm0;", 111.8}};
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        ap_text body = {.arena = arena};
        for (int n = 0; n < 330; n++)
            ap_text_add(&body, !n ? cases[i].first : n < 30 ? cases[i].link : "nop;");
        ap_text_add(&body, "nop");
        CHECK_NEAR(predict_text(arena, "znver3", body.data, NULL, NULL)->cycles, cases[i].measured,
                   1);
    }
}
