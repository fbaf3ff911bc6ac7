/* What a prediction tells beside its cycles: the next limit, and what it left out or assumed. */
#include "predict_text.h"
#include "test.h"

TEST(relief_leaves_the_next_limit)
{
    const char *two_chains = "imul %rbx,%rax; imul %rbx,%rax; vaddsd %xmm1,%xmm0,%xmm0";
    const ap_prediction *prediction = predict_text(arena, "znver3", two_chains, NULL, NULL);
    CHECK_NEAR(prediction->cycles, 6, 0.01);
    CHECK_EQUAL(prediction->bottleneck, AP_BY_RECURRENCE);
    bool *edges = AP_NEW(arena, bool, prediction->graph.edge_count);
    ap_mark_carried_edges(prediction, 0, edges);
    CHECK_NEAR(ap_cycles_with_relief(arena, prediction, (ap_relief){.edges = edges}), 3, 0.01);
}

TEST(what_is_not_counted_is_named)
{
    const char *loop = "top: frobq %rax,%rbx; frobq %rax,%rcx; call helper; dec %rbp; jne top";
    const ap_prediction *prediction = predict_text(arena, "znver3", loop, NULL, NULL);
    CHECK_EQUAL(prediction->status, AP_PARTIAL);
    CHECK_STRING(prediction->reason,
                 "unknown instruction 'frobq %rax,%rbx'; the call of 'helper' is not counted");
}

TEST(an_assumed_vector_type_is_named)
{
    const char *loop = "top: vfadd.vv v8,v8,v16; addi a0,a0,-1; bnez a0,top";
    CHECK_CONTAINS(predict_text(arena, "sifive-p670", loop, NULL, NULL)->reason, "no vsetvli");
    const char *typed = ap_format(arena, "vsetvli t0,zero,e64,m2,ta,ma\n%s", loop);
    CHECK_EQUAL(predict_text(arena, "sifive-p670", typed, NULL, NULL)->status, AP_OK);
}
