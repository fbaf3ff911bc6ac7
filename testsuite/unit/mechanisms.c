/*
 * A small loop for each mechanism, on the toy machine or on the CPUs that have it.
 * The measurements of one CPU are in zen3.c, zen5.c and sapphire_rapids.c.
 */
#include "predict_text.h"
#include "support/file.h"
#include "test.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

TEST(a_narrow_load_waits_for_its_register)
{
    const char *cpus[] = {"znver1", "znver2", "znver4", "znver5", "sandybridge", "skylake"};
    for (size_t i = 0; i < AP_COUNT(cpus); i++) {
        test_context("%s", cpus[i]);
        const char *body = "movb (%rax),%cl; movw (%rax),%cx";
        CHECK_NEAR(predict_text(arena, cpus[i], body, NULL, NULL)->bounds.recurrence, 2, 0.01);
    }
}

/* On the toy machine, changed by some lines of a machine file. */
static const ap_prediction *on_toy(ap_arena *arena, const char *changes, const char *body)
{
    char toy[PATH_MAX];
    CHECK(realpath("testsuite/data/toy.yaml", toy));
    const char *path = test_scratch_path(arena, "changed.yaml");
    const char *text = ap_format(arena, "format: 1\nextends: %s\n%s\n", toy, changes);
    CHECK(ap_write_file(path, text, strlen(text), &(ap_error){{0}}));
    const ap_prediction *prediction = predict_text(arena, path, body, NULL, NULL);
    CHECK_EQUAL(prediction->status, AP_OK);
    return prediction;
}

TEST(a_masked_move_is_never_done_by_renaming)
{
    static const char *const cpus[] = {"skylake-avx512", "icelake-server", "sapphirerapids",
                                       "znver4", "znver5-256"};
    for (size_t i = 0; i < AP_COUNT(cpus); i++) {
        test_context("%s", cpus[i]);
        CHECK(predict_text(arena, cpus[i], "vmovaps %ymm1,%ymm0{%k1}", NULL, NULL)->cycles >= 1);
        CHECK(predict_text(arena, cpus[i], "vmovaps %ymm1,%ymm0", NULL, NULL)->cycles < 0.5);
    }
}

/* Measured on a Zen 4: 12 NOPs in a cycle, 6 zero idioms with a NOP each, and 3 with two each. */
TEST(a_nop_may_share_the_slot_before_it)
{
    static const struct {
        const char *body;
        double slots;
    } cases[] = {
        {"nopl (%rax); nopl (%rax); nopl (%rax); nopl (%rax)", 2},
        {"xor %eax,%eax; nopl (%rax)", 1},
        {"xor %eax,%eax; nopl (%rax); nopl (%rax)", 2},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i].body);
        CHECK_NEAR(predict_text(arena, "znver4", cases[i].body, NULL, NULL)->cycles,
                   cases[i].slots / 6, 0.01);
    }
    const char *chain = "imul %rax,%rax; nop";
    CHECK_NEAR(predict_text(arena, "znver4", chain, NULL, NULL)->cycles, 3, 0.01);
}

TEST(a_read_modify_write_may_form_its_address_once)
{
    /* Two ports take three loads, and the store's address unless it is the load's. */
    const char *body = "add %rax,(%rsi); mov (%rdi),%rbx; mov 8(%rdi),%rcx; add $8,%rsi";
    const char *form = "instructions: [{define: 'add m64,r64', ports: A0|A1, latency: 1}]";
    const char *once = ap_format(arena, "core: {modifies_with_one_address: true}\n%s", form);
    CHECK_NEAR(on_toy(arena, form, body)->bounds.ports.cycles, 2, 0.01);
    CHECK_NEAR(on_toy(arena, once, body)->bounds.ports.cycles, 1.5, 0.01);
}

TEST(two_results_of_one_port_may_not_finish_together)
{
    /* On one port, an addition of 3 cycles starts a cycle after a product of 4. A third waits for
     * both. */
    const char *body =
        "vmulsd %xmm1,%xmm0,%xmm2; vaddsd %xmm1,%xmm0,%xmm3; vaddsd %xmm2,%xmm3,%xmm0";
    const char *forms = "instructions: [{define: 'vmulsd xmm,xmm,xmm', ports: F0, latency: 4},"
                        " {forms: vaddsd, ports: F0}]";
    const char *shared = ap_format(arena, "core: {shares_result_bus: true}\n%s", forms);
    CHECK_NEAR(on_toy(arena, forms, body)->cycles, 4 + 3, 0.01);
    CHECK_NEAR(on_toy(arena, shared, body)->cycles, 4 + 1 + 3, 0.01);
}

TEST(only_integer_results_may_share_a_bus)
{
    const char *integer = "imul %rbx,%rax; add %rbx,%rcx; add %rbx,%rcx; add %rbx,%rcx";
    const char *vector = "vaddsd %xmm1,%xmm0,%xmm0; vmulsd %xmm1,%xmm1,%xmm2";
    const char *forms = "instructions: [{define: 'vmulsd xmm,xmm,xmm', ports: F0, latency: 4},"
                        " {forms: vaddsd, ports: F0}, {forms: add, ports: A1}]";
    const char *shared = ap_format(arena, "core: {shares_integer_result_bus: true}\n%s", forms);
    CHECK(on_toy(arena, shared, integer)->cycles > on_toy(arena, forms, integer)->cycles + 0.2);
    CHECK_NEAR(on_toy(arena, shared, vector)->cycles, 3, 0.01);
}

TEST(a_queue_may_stand_before_one_scheduler)
{
    /* Passes overlap only as far as the scheduler holds them, however long the queue is. */
    const char *body =
        "vaddsd %xmm1,%xmm1,%xmm0; vaddsd %xmm1,%xmm0,%xmm0; vaddsd %xmm1,%xmm0,%xmm0;"
        "vaddsd %xmm1,%xmm0,%xmm0; vaddsd %xmm1,%xmm0,%xmm0";
    const char *large = "schedulers: [{name: fp, ports: F0|F1, size: 44}]";
    const char *queued = "schedulers: [{name: fp, ports: F0|F1, size: 4},"
                         " {name: queue, ports: F0|F1, size: 40}]";
    CHECK_NEAR(on_toy(arena, large, body)->cycles, 2.5, 0.2);
    CHECK(on_toy(arena, queued, body)->cycles > 3.5);
}

TEST(a_taken_branch_keeps_to_its_port)
{
    /* Were it free to take port 0, it would keep meeting the counter there. */
    const char *loop = "top: movsd (%rsi,%rax),%xmm0; mulsd %xmm3,%xmm0; movsd %xmm0,(%rcx,%rax);"
                       "add $8,%rax; cmp %rdx,%rax; jne top";
    const ap_prediction *prediction = predict_text(arena, "icelake-server", loop, NULL, NULL);
    CHECK_NEAR(prediction->bounds.ports.cycles, 1, 0.01);
    CHECK_NEAR(prediction->cycles, 1, 0.1);
}

TEST(a_younger_product_takes_the_bus_from_a_chain)
{
    /* The product is ready long before the chain, so it issues first, as on the hardware. */
    const char *body = "vaddsd %xmm1,%xmm0,%xmm0; vmulsd %xmm1,%xmm1,%xmm2";
    const char *forms = "instructions: [{define: 'vmulsd xmm,xmm,xmm', ports: F0, latency: 4},"
                        " {forms: vaddsd, ports: F0}]";
    const char *shared = ap_format(arena, "core: {shares_result_bus: true}\n%s", forms);
    CHECK_NEAR(on_toy(arena, forms, body)->cycles, 3, 0.01);
    CHECK(on_toy(arena, shared, body)->cycles > 3.1);
}

TEST(each_key_has_its_effect)
{
    static const char lanes[] =
        "instructions: [{define: 'addsd xmm,xmm', ports: F0|F1, latency: 3},"
        " {define: 'movsd xmm,m64', latency: 0}, {define: vzeroupper, latency: 0}]";
    static const char quick[] =
        "instructions: [{define: 'vpor xmm,xmm,xmm', ports: F0|F1, latency: 1}]";
    static const char sse_among_avx[] =
        "vmovupd (%rsi),%ymm2; movsd (%rdi),%xmm0; addsd %xmm1,%xmm0";
    static const struct {
        const char *base, *change, *body;
        double without, with;
    } cases[] = {
        {"", "core: {eliminates_self_move: true}", "mov %rax,%rax; imul %rax,%rax", 4, 3},
        {quick, "core: {vector_wakeup: 2}", "vpor %xmm1,%xmm0,%xmm0", 1, 2},
        {lanes, "core: {upper_lanes_transition: 70}", sse_among_avx, 1.33, 140.75},
        {lanes, "core: {merges_upper_lanes: true}", sse_among_avx, 1.33, 3},
        {lanes, "core: {merges_upper_lanes: true, upper_lanes_transition: 70}",
         "vmovupd (%rsi),%ymm2; vzeroupper; movsd (%rdi),%xmm0; addsd %xmm1,%xmm0", 1.33, 1.33},
        {"", "core: {bank_bytes: 8}", "mov (%rsi),%rax; mov 64(%rsi),%rbx", 1, 2},
        {"", "core: {bank_bytes: 8}", "mov (%rsi),%rax; mov 72(%rsi),%rbx", 1, 1},
        {"", "core: {chasing_latency: 3}", "mov (%rax),%rbx; mov %rbx,%rax", 4, 3},
        {"", "core: {chasing_latency: 3}", "mov (%rax),%rax; add $8,%rax", 5, 5},
        {"instructions: [{forms: vaddsd, domain: sum}]\ndomains: [sum]",
         "bypasses: [{from: sum, to: sum, cycles: -1}]", "vaddsd %xmm1,%xmm0,%xmm0", 3, 2},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        const char *changed = ap_format(arena, "%s\n%s", cases[i].base, cases[i].change);
        test_context("%s on %s", cases[i].change, cases[i].body);
        CHECK_NEAR(on_toy(arena, cases[i].base, cases[i].body)->cycles, cases[i].without, 0.02);
        CHECK_NEAR(on_toy(arena, changed, cases[i].body)->cycles, cases[i].with, 0.02);
    }
}

TEST(a_retired_key_still_loads_and_changes_nothing)
{
    CHECK_NEAR(on_toy(arena, "core: {balance_step: 4}", "imul %rax,%rax")->cycles, 3, 0.02);
}

TEST(a_store_to_another_line_takes_at_most_a_cycle)
{
    const char *machine = "core: {stores_pair_in_line: true}\nunits: [u0, u1]\n"
                          "stores: [{class: integer, bytes: 8, address: %s}]";
    const char *apart = "mov %rax,(%rsi); mov %rax,(%rdi)";
    CHECK_NEAR(on_toy(arena, ap_format(arena, machine, "u0|u1"), apart)->cycles, 2, 0.01);
    CHECK_NEAR(on_toy(arena, ap_format(arena, machine, "u0"), apart)->cycles, 2, 0.01);
}

TEST(flags_may_arrive_later_than_data)
{
    const char *cmov =
        "instructions: [{define: 'cmovcc r64,r64', ports: A0|A1, latency: 1, flags_latency: 2}]";
    CHECK_NEAR(on_toy(arena, cmov, "cmp %rbx,%rax; cmovl %rbx,%rax")->cycles, 1 + 2, 0.01);
    CHECK_NEAR(on_toy(arena, cmov, "cmovl %rbx,%rax")->cycles, 1, 0.01);
}

TEST(a_condition_on_several_flags_may_take_two_steps)
{
    const char *cmov = "instructions: [{define: 'cmovcc r64,r64', ports: A0|A1, latency: 1,"
                       " combines_flags_first: true}]";
    CHECK_NEAR(on_toy(arena, cmov, "cmp %rbx,%rax; cmove %rbx,%rax")->cycles, 1 + 1, 0.01);
    CHECK_NEAR(on_toy(arena, cmov, "cmp %rbx,%rax; cmovl %rbx,%rax")->cycles, 1 + 2, 0.01);
    CHECK_NEAR(on_toy(arena, cmov, "cmovl %rbx,%rax")->bounds.recurrence, 1, 0.01);
    CHECK_NEAR(on_toy(arena, cmov, "cmove %rbx,%rax")->bounds.ports.cycles, 0.5, 0.01);
    CHECK_NEAR(on_toy(arena, cmov, "cmovl %rbx,%rax")->bounds.ports.cycles, 1, 0.01);
}

TEST(a_pair_with_one_result_fuses)
{
    const char *pair =
        "instructions: [{forms: imul, starts_pair: true}, {forms: add, ends_pair: true}]";
    CHECK_NEAR(on_toy(arena, pair, "imul %rbx,%rax; add %rbx,%rax")->cycles, 3, 0.01);
    CHECK_NEAR(on_toy(arena, pair, "imul %rbx,%rax; add %rax,%rbx")->cycles, 3 + 1, 0.01);
}

/* Products fill A1, so the sums belong on A0. */
TEST(binding_decides_whether_a_full_port_is_spared)
{
    const char *body = "imul $3,%rbx,%rax; add $1,%rcx; add $1,%rdx; imul $3,%rbx,%rsi";
    const char *form = "instructions: [{define: 'imul r64,r64,i', ports: A1, latency: 3}]\n";
    const char *blind = ap_format(arena, "%score: {balances_schedulers: true}\n", form);
    const char *late = ap_format(
        arena, "%sschedulers: [{name: all, ports: A0|A1, size: 40, binds_late: true}]", blind);
    CHECK_NEAR(on_toy(arena, form, body)->cycles, 2, 0.05);
    CHECK(on_toy(arena, blind, body)->cycles > 2.2);
    CHECK_NEAR(on_toy(arena, late, body)->cycles, 2, 0.05);
}

TEST(uops_share_a_cycle_of_a_unit_that_they_take_in_part)
{
    /* Ice Lake's L1 takes 0.44 cycles for each of these, so two loads fit in one. */
    const char *loads = "vmovaps (%rsi),%ymm0; vmovaps 32(%rsi),%ymm1; add $64,%rsi";
    const char *stores = "vmovaps %ymm0,(%rdi); vmovaps %ymm1,32(%rdi); add $64,%rdi";
    const char *copy = ap_format(arena, "%s; %s", loads, stores);
    CHECK_NEAR(predict_text(arena, "icelake-server", loads, NULL, NULL)->cycles, 1, 0.02);
    CHECK_NEAR(predict_text(arena, "icelake-server", copy, NULL, NULL)->cycles, 4 * 0.44, 0.02);
}

TEST(an_insertion_from_memory_waits_for_its_vector)
{
    static const char *const cpus[] = {"znver3", "znver4", "znver5"};
    const char *body = "vpinsrd $1,(%rsi),%xmm0,%xmm0; vpinsrd $2,4(%rsi),%xmm0,%xmm0";
    for (size_t i = 0; i < AP_COUNT(cpus); i++) {
        test_context("%s", cpus[i]);
        CHECK(predict_text(arena, cpus[i], body, NULL, NULL)->bounds.recurrence >= 2);
    }
}

TEST(a_cortex_x2_has_two_alus_fewer_than_a_neoverse_v2)
{
    const char *body = "eor x0,x8,x9; eor x1,x8,x9; eor x2,x8,x9; eor x3,x8,x9";
    CHECK_NEAR(predict_text(arena, "cortex-x2", body, NULL, NULL)->bounds.ports.cycles, 1, 0.01);
    CHECK_NEAR(predict_text(arena, "neoverse-v2", body, NULL, NULL)->bounds.ports.cycles, 4 / 6.0,
               0.01);
}
