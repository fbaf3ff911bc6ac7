/* Chains that must not be invented, and inputs that are waited for in vain. */
#include "analysis/chains.h"
#include "predict_text.h"
#include "test.h"

static const ap_prediction *predicted(ap_arena *arena, const char *cpu, const char *text)
{
    test_context("%s: %s", cpu, text);
    return predict_text(arena, cpu, text, NULL, NULL);
}

TEST(what_cannot_be_read_makes_no_chain)
{
    static const char *const cases[][2] = {
        {"skylake", "movsd (%rsi), %xmm0\nmulsd a!!b(%rip), %xmm0\nmovsd %xmm0, (%rdi)"},
        {"skylake", "movsd `x(%rsi), %xmm0\nmulsd %xmm1, %xmm0"},
        {"skylake", "frob %xmm1, %xmm0\nmulsd %xmm1, %xmm0"},
        {"skylake", "frob %rax, (%rdi)\nmovq (%rdi), %rax\nimulq %rax, %rax"},
        {"skylake",
         "movsd (%rdi), %xmm0\nmulsd %xmm1, %xmm0\nmovsd %xmm0, (%rdi)\naddq %r16, %rdi"},
        {"skylake", "mov rax, [rdi+r16]\nimul rax, rax\nmov [rdi+r16], rax\nadd r16, 8"},
        {"skylake", "mov rax, r17\nimul rax, rax\nmov r17, rax"},
        {"skylake", "movsd xmm0, [at]\nmulsd xmm0, xmm1\nmovsd [at], xmm0\nadd at, rcx"},
        {"neoverse-n1", "ldr d0, [from], #8\nfmul d0, d0, d1\nstr d0, [to], #8"},
        {"neoverse-n1", "ldr d0, [x1, at]\nfmul d0, d0, d1\nstr d0, [x1, at]\nadd at, at, #8"},
        {"neoverse-n1", "ldr d0, [x1]\nfmul d0, d0, d1\nstr d0, [x1], %step"},
        {"sifive-u74", "fld fa0, 0(from)\nfmul.d fa0, fa0, fa1\nfsd fa0, 0(to)"},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        const ap_prediction *prediction = predicted(arena, cases[i][0], cases[i][1]);
        CHECK_EQUAL(prediction->status, AP_PARTIAL);
        CHECK(prediction->bounds.recurrence <= 1);
    }
}

TEST(an_input_without_effect_is_a_false_dependency)
{
    static const struct {
        const char *cpu, *text;
        bool is_false;
    } cases[] = {
        {"skylake", "cmpq %rsi, %rdi\nsbbq %rax, %rax\nimulq %rdx, %rax", true},
        {"skylake", "cmpq %rsi, %rdi\nsbbq %rbx, %rax\nimulq %rdx, %rax", false},
        {"skylake", "orq $-1, %rax\nimulq %rdx, %rax", true},
        {"skylake", "orq $1, %rax\nimulq %rdx, %rax", false},
        {"icelake-server", "vpternlogd $0xff, %zmm0, %zmm0, %zmm0\nvpmulld %zmm1, %zmm0, %zmm0",
         true},
        {"icelake-server", "vpternlogd $0x55, %zmm2, %zmm2, %zmm0\nvpmulld %zmm1, %zmm0, %zmm0",
         true},
        {"icelake-server", "vpternlogd $0x55, %zmm0, %zmm0, %zmm0\nvpmulld %zmm1, %zmm0, %zmm0",
         false},
        {"icelake-server", "vpternlogd $0x96, %zmm2, %zmm3, %zmm0\nvpmulld %zmm1, %zmm0, %zmm0",
         false},
        {"icelake-server",
         "vpternlogd $0xff, %zmm0, %zmm0, %zmm0{%k1}\nvpmulld %zmm1, %zmm0, %zmm0", false},
        {"neoverse-n1", "eor v0.16b, v0.16b, v0.16b\nfmul v0.2d, v0.2d, v1.2d", true},
        {"sifive-u74", "xor a0, a0, a0\nmul a0, a0, a1", true},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        const ap_prediction *prediction = predicted(arena, cases[i].cpu, cases[i].text);
        CHECK(prediction->recurrences.count > 0);
        CHECK_EQUAL(ap_classify_chains(arena, prediction)->kind == AP_CHAIN_FALSE,
                    cases[i].is_false);
    }
}

/* The distance at which the body reloads a floating-point number that it stores, or 0. */
static uint32_t reload_distance(ap_arena *arena, const char *cpu, const char *body)
{
    const ap_graph *graph = &predicted(arena, cpu, body)->graph;
    for (size_t i = 0; i < graph->edge_count; i++)
        if (graph->edges[i].kind == AP_EDGE_FORWARD && graph->edges[i].distance &&
            ap_insn_of_node(graph, graph->edges[i].to)->accesses->data_class == AP_VECTOR &&
            !ap_insn_of_node(graph, graph->edges[i].to)->vector_bytes)
            return graph->edges[i].distance;
    return 0;
}

#define UPDATE "\nmovsd (%rdi,%rdx,8), %xmm0\naddsd %xmm1, %xmm0\nmovsd %xmm0, (%rdi,%rdx,8)\n"
#define COPY "\nmovsd (%rdi,%rcx,8), %xmm0\nmulsd %xmm1, %xmm0\nmovsd %xmm0, (%rdi,%rdx,8)\n"
#define COUNT "incq %rax\nmovq %rax, %rdx\n"

TEST(chains_at_irregular_addresses)
{
    static const struct {
        const char *text;
        uint32_t distance;
    } cases[] = {
        {COUNT "sarq $9, %rdx" UPDATE, 1},
        {COUNT "andq $-1024, %rdx" UPDATE, 1},
        {COUNT "shrq $9, %rdx\nmovl (%rsi,%rdx,4), %edx" UPDATE, 1},
        {COUNT "movabsq $0x20c49ba5e353f7cf, %r8\nmulx %r8, %rcx, %rdx\nshrq $7, %rdx" UPDATE, 1},
        {COUNT "shrq $3, %rdx" UPDATE, 3}, /* runs of eight overlap */
        {COUNT "shrq $1, %rdx" UPDATE, 0},
        {COUNT "shrq %cl, %rdx" UPDATE, 0},
        {COUNT "andl $3, %edx" UPDATE, 4},
        {COUNT "andl $1023, %edx" UPDATE, 0},
        {COUNT "andq %r8, %rdx" UPDATE, 0},
        {COUNT "leaq -1(%rax), %rcx\nandl $127, %ecx\nandl $127, %edx" COPY, 1},
        {COUNT "leaq 126(%rax), %rcx\nandl $127, %ecx\nandl $127, %edx" COPY, 2},
        {COUNT "leaq -1(%rax), %rcx\nandq %r8, %rcx\nandq %r8, %rdx" COPY, 1},
        {COUNT "leaq (%rax,%r9), %rcx\nandl $127, %ecx\nandl $127, %edx" COPY, 0},
        {"leal -1(%rdx), %ecx\nmovzbl %cl, %ecx" COPY "incl %edx\nmovzbl %dl, %edx", 1},
        {"movq %rdx, %rcx\nincq %rdx\ncmpq %r8, %rdx\ncmove %r9, %rdx" COPY, 1},
        {"movq (%rsi), %rdx\nleaq -1(%rdx), %rcx" COPY "incq (%rsi)", 1},
        {"movq (%rsi), %rdx" UPDATE "incq (%rsi)", 0},
        {"movq 8(%rsi), %rdx" UPDATE "movups (%rsi), %xmm2\npaddq %xmm3, %xmm2\n"
         "movups %xmm2, (%rsi)",
         0},
        /* The data decides. */
        {"incq %rax\nmovzbl (%rsi,%rax), %edx" UPDATE, 0},
        {"incq %rax\nmovzbl (%rsi,%rax), %edx\nandl $1, %edx" UPDATE, 0},
        {"incq %rax\nmovq (%rsi,%rax,8), %rdx\nshrq $62, %rdx" UPDATE, 0},
        {"incq %rax\nmovss (%rsi,%rax,4), %xmm2\ncvttss2si %xmm2, %edx" UPDATE, 0},
        {"incq %rax\ncmpb $3, (%rsi,%rax)\nadcq $0, %rdx" UPDATE, 0},
        {"addq %r8, %rax\nmovq %rax, %rdx\nshrq $32, %rdx" UPDATE, 0},
        {"rdrand %rdx" UPDATE, 0},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++)
        CHECK_EQUAL(reload_distance(arena, "znver3", cases[i].text), cases[i].distance);
    CHECK_EQUAL(reload_distance(arena, "neoverse-n1",
                                "add x2, x2, 1\nasr x3, x2, 9\nldr d0, [x0, x3, lsl 3]\n"
                                "fadd d0, d0, d1\nstr d0, [x0, x3, lsl 3]"),
                1);
    CHECK_EQUAL(reload_distance(arena, "sifive-u74",
                                "li a3, 1000\naddi a4, a4, 1\ndivu a5, a4, a3\nslli a5, a5, 3\n"
                                "add a5, a0, a5\nfld fa5, 0(a5)\nfsd fa5, 0(a5)"),
                1);
}
