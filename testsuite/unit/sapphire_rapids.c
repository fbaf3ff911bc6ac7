/* Loops that each show one mechanism, against the cycles that they take on Sapphire Rapids. */
#include "predict_text.h"
#include "test.h"

TEST(the_low_half_of_a_product_comes_first)
{
    const char *cpu = "sapphirerapids";
    CHECK_NEAR(predict_text(arena, cpu, "mulx %rbx,%rbx,%rcx", NULL, NULL)->cycles, 3, 0.02);
    CHECK_NEAR(predict_text(arena, cpu, "mulx %rbx,%rcx,%rbx", NULL, NULL)->cycles, 4, 0.02);
}

TEST(narrow_vectors_go_where_wide_ones_do)
{
    static const struct {
        const char *wide, *narrow;
        int copies;
        double measured;
    } cases[] = {
        {"vpaddd %ymm8,%ymm9,%ymm10", "vaddss %xmm1,%xmm3,%xmm3", 4, 8},
        {"vpaddd %zmm8,%zmm9,%zmm10", "vaddss %xmm1,%xmm3,%xmm3", 4, 12.9},
        {"vpaddd %zmm8,%zmm9,%zmm10", "vpand %xmm1,%xmm2,%xmm3", 12, 6.5},
        {"vpaddd %zmm8,%zmm9,%zmm10", "vmulps %ymm1,%ymm2,%ymm3", 12, 6.5},
        {"vpaddd %zmm8,%zmm9,%zmm10", "vpshufd $1,%xmm2,%xmm3", 12, 12},
        {"vpaddd %zmm8,%zmm9,%zmm10", "vpblendd $1,%xmm1,%xmm2,%xmm3", 12, 6.5},
        {"vmovups %zmm8,(%rsi)", "vpslld $1,%xmm2,%xmm3", 12, 12},
        {"vpaddd %zmm8,%zmm9,%zmm10", "lea (%rax,%rbx),%rcx", 19, 4},
        {"vpaddd %zmm8,%zmm9,%zmm10", "vaddss %xmm1,%xmm3,%xmm3", 200, 449},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s; %s", cases[i].wide, cases[i].narrow);
        const char *body = cases[i].wide;
        for (int copy = 0; copy < cases[i].copies; copy++)
            body = ap_format(arena, "%s; %s", body, cases[i].narrow);
        CHECK_NEAR(predict_text(arena, "sapphirerapids", body, NULL, NULL)->cycles,
                   cases[i].measured, 0.07 * cases[i].measured);
    }
}

TEST(gathers_and_products_of_quadwords_are_not_microcoded)
{
    const char *body = "vpxor %xmm3,%xmm3,%xmm3; vpmullq %ymm1,%ymm2,%ymm3";
    CHECK_NEAR(predict_text(arena, "sapphirerapids", body, NULL, NULL)->cycles, 1.75, 0.3);
    body = "vpxor %xmm0,%xmm0,%xmm0; kxnorb %k0,%k0,%k2; vgatherdpd (%rsi,%xmm1,8),%xmm0{%k2}";
    CHECK_NEAR(predict_text(arena, "sapphirerapids", body, NULL, NULL)->cycles, 2, 0.3);
}

TEST(reloads_take_their_measured_time)
{
    static const struct {
        const char *body;
        double measured;
    } cases[] = {
        {"vmovsd (%rsi),%xmm0; vmovsd %xmm0,(%rsi)", 7.34},
        {"movzbl -1(%rsi,%rdi),%eax; add %ebx,%eax; mov %al,(%rsi,%rdi); inc %rdi", 7.35},
        {"vmovsd -8(%rsi),%xmm0; vmulsd %xmm1,%xmm0,%xmm0; vmovsd %xmm0,(%rsi); add $8,%rsi", 8.98},
        {"movslq (%rsi,%rax,4),%rax; and $0,%eax", 6.99},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i].body);
        CHECK_NEAR(predict_text(arena, "sapphirerapids", cases[i].body, NULL, NULL)->cycles,
                   cases[i].measured, 0.1);
    }
}
