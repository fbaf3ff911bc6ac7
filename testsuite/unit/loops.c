/* Finding innermost loops and the paths through them. */
#include "flow/forest.h"
#include "isa/hints.h"
#include "parsed.h"
#include "test.h"

static ap_loops loops_of(ap_arena *arena, const ap_listing *listing)
{
    ap_loops loops;
    ap_error error;
    if (!ap_find_loops(arena, listing, &(ap_loop_options){0}, &loops, &error))
        FAIL("%s", error.message);
    return loops;
}

/* "function/label", then each path as its instructions' indices, with * on those that jump. */
static const char *describe(ap_arena *arena, const char *text, ap_loop_options options)
{
    ap_listing listing = parsed_listing(arena, AP_X86_64, text);
    ap_loops loops;
    ap_error error;
    if (!ap_find_loops(arena, &listing, &options, &loops, &error))
        return ap_copy_text(arena, error.message);
    ap_text out = {.arena = arena};
    for (const ap_loop *loop = loops.items; loop && loop < loops.items + loops.count; loop++) {
        ap_text_printf(&out, "%s%s%s%s", out.length ? "; " : "",
                       loop->function ? loop->function : "", loop->function ? "/" : "",
                       loop->label ? loop->label : "-");
        for (const ap_path *path = loop->paths; path < loop->paths + loop->path_count; path++)
            for (size_t i = 0; i < path->count; i++)
                ap_text_printf(&out, "%s%u%s", i ? "," : " ", path->insns[i]->index,
                               path->taken[i] ? "*" : "");
    }
    return ap_text_string(&out);
}

#define START ".att_syntax\n"
#define FUNCTION(name) ".type " name ",@function\n" name ": "

static const struct {
    const char *what, *text, *expected;
} cases[] = {
    {"one block", "nop; a: b: nop; jne a; ret", "a 1,2*"},
    {"nested", "a: nop; b: nop; jne b; jne a", "b 1,2*"},
    {"side exit", "a: je out; nop; jne a; out: ret", "a 0,1,2*"},
    {"entered at its test", "jmp b; a: nop; b: nop; jne a", "b 2,3*,1"},
    {"two latches", "a: nop; jne a; nop; jmp a", "a 0,1* 0,1,2,3*"},
    {"if and else", "a: je b; nop; jmp c; b: nop; c: jne a", "a 0,1,2*,4* 0*,3,4*"},
    {"a call is unlikely", "a: je b; call f; b: jne a", "a 0*,2* 0,1,2*"},
    {"backward, no cycle", "je b; a: ret; b: jmp a", ""},
    {"numeric labels", "1: jne 1b; je 1f; ret; 1: nop; jne 1b", "1 0*; 1 3,4*"},
    {"two entries", "je b; a: nop; b: nop; jne a", "a 1,2,3*"},
    {"no return", "a: je b; ret; b: call abort@PLT; jmp a", ""},
    {"no return, C++", "a: call _ZSt20__throw_length_errorPKc; jmp a", ""},
    {"no return, without a PLT", "a: call *abort@GOTPCREL(%rip); jmp a", ""},
    {"a pointer to a function", "a: call *err(%rip); jmp a", "a 0,1*"},
    {"a label by assignment", "nop; a = .; jne a; .set b, .; jne b", "a 1*; b 2*"},
    {"back by bytes", "nop; incq %rax; nop; jne .-4", ".-4 1,2,3*"},
    {"forward by bytes", "a: jmp .+3; nop; jne a", "a 0*,2*"},
    {"into an instruction", "incq %rax; jne .-1; jne .-9", ""},
    {"a function that ends unreachable",
     FUNCTION("f") "syscall; .size f, .-f\n" FUNCTION("g") "jne g", "g/g 1*"},
    {"tail calls", FUNCTION("f") "jmp g\n" FUNCTION("g") "jmp f", ""},
    {"tail recursion", FUNCTION("f") "nop; jmp f", "f/f 0,1*"},
    {"no way into the next function", FUNCTION("f") "a: call x\n" FUNCTION("g") "jmp a", ""},
    {"joined files", FUNCTION("f") "nop; .L1: jne .L1; ret\n" FUNCTION("g") "je .L1; .L1: jne .L1",
     "f/.L1 1*; g/.L1 4*"},
    {"cold part first",
     ".section .text.unlikely\n" FUNCTION("f.cold") "c: jmp b\n.text\n" FUNCTION(
         "f") "nop; a: je c; b: jne a",
     "f/a 2,3* 2*,0*,3*"},
    {"code out of line", "a: nop; .subsection 1; ret; .previous; jne a", "a 0,2*"},
    {"table after its jump",
     "a: jmp *%rax\n.section .rodata\n.L4: .long b-.L4, c-.L4\n.text\nb: jmp a; c: ret", "a 0*,1*"},
    {"table after the function",
     "leaq .LJTI0(%rip), %rcx; a: jmp *%rax; b: jmp a\n.data\n.LJTI0: .long b-.LJTI0", "a 1*,2*"},
    {"an indirect tail call", "a: popq %rbx; jmp *%rax; b: jmp a\n.data\nt: .quad b", ""},
    {"a marked loop", "a: jne a\n# OSACA-BEGIN\nnop; b: jne b\n# OSACA-END\nc: jne c", "b 2*"},
    {"markers in the body", "a: nop\n# OSACA-BEGIN\nnop; nop\n# OSACA-END\njne a", "- 1,2"},
    {"IACA's place", "a: movl $111,%ebx; .byte 100,103,144; nop; jne a", "a 0,1*"},
    {"empty region", "nop\n# OSACA-BEGIN\n# OSACA-END",
     "in.s:3: there are no instructions between the markers"},
};

TEST(finds_innermost_loops)
{
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i].what);
        CHECK_STRING(
            describe(arena, ap_format(arena, START "%s", cases[i].text), (ap_loop_options){0}),
            cases[i].expected);
    }
}

TEST(follows_a_disassembly)
{
    ap_loop_options plain = {0};
    CHECK_STRING(
        describe(arena, "00 <f>:\n0:\tnop\n1:\tjmp *%rax\n3:\tnop\n4:\tjmp 1 <f+0x1>", plain),
        "f/0x1 1*,3*");
    CHECK_STRING(
        describe(arena, "00 <f>:\n0:\tjmp *%rax\n2:\tcall 90 <abort>\n7:\tjmp 0 <f>", plain),
        "f/0x0 0*,2*");
    CHECK_STRING(describe(arena, "00 <f>:\n0:\tjmp 0 <f>", plain), "");
    CHECK_STRING(describe(arena,
                          "00 <f>:\n0:\tcall 5 <f+0x5>\n\t1: R_X86_64_PLT32\tabort-0x4\n"
                          "5:\tjmp 0 <f>",
                          plain),
                 "");
}

TEST(a_final_call_says_nothing_of_other_callees)
{
    static const char *const texts[] = {
        "00 <f>:\n0:\tcall 5 <f+0x5>\n\t1: R_X86_64_PC32\t.text-0x4\n5:\tjne 0 <f>\n"
        "7:\tcall c <f+0xc>\n\t8: R_X86_64_PC32\t.text+0xc\n0c <g>:\nc:\tret",
        "00 <f>:\n0:\tcall c <g>\n5:\tjne 0 <f>\n7:\tcall c <g>\n0c <g>:\nc:\tret",
        "00 <f>:\n0:\tcall 5 <f+0x5>\n5:\tjne 0 <f>\n7:\tret\nDisassembly of section .text.g:\n"
        "00 <g>:\n0:\tcall 5 <g+0x5>\n05 <h>:\n5:\tret",
    };
    for (size_t i = 0; i < AP_COUNT(texts); i++)
        CHECK_STRING(describe(arena, texts[i], (ap_loop_options){0}), "f/0x0 0,1*");
}

TEST(takes_straight_code_as_a_body)
{
    ap_loop_options whole = {.whole_input = true};
    CHECK_STRING(describe(arena, "nop\nje x\njne y", whole), "- 0,1,2*");
    CHECK_STRING(describe(arena, "a: nop\njne a", (ap_loop_options){.unrolled = true}), "- 0,1");
    CHECK_STRING(describe(arena, "# nothing", whole), "in.s: there are no instructions");
    CHECK_CONTAINS(describe(arena, "Dear reader,\nthis is\nprose", whole), "'Dear reader,'");
}

TEST(takes_chosen_lines)
{
    const char *text = "nop\na: nop\njne a\nnop";
    CHECK_STRING(describe(arena, text, (ap_loop_options){.lines = "2-3"}), "a 1,2*");
    CHECK_STRING(describe(arena, text, (ap_loop_options){.lines = "4,1:2"}), "- 0,1,3");
    CHECK_CONTAINS(describe(arena, text, (ap_loop_options){.lines = "9"}), "no instructions on");
    CHECK_CONTAINS(describe(arena, text, (ap_loop_options){.lines = "3-2"}), "no list of lines");
    CHECK_CONTAINS(describe(arena, text, (ap_loop_options){.lines = "1,"}), "no list of lines");
}

TEST(believes_the_compiler)
{
    static const char *const targets[] = {"c", NULL};
    ap_listing listing =
        parsed_listing(arena, AP_X86_64, START "a: je b; jmp *%rax; c: nop; b: jne a");
    listing.insns[0].origin = &(ap_origin){.taken = 0.9F};
    listing.insns[1].origin = &(ap_origin){.taken = -1, .jump_targets = targets};
    const ap_loop *loop = loops_of(arena, &listing).items;
    CHECK_EQUAL(loop->path_count, 2);
    CHECK_EQUAL(loop->paths[0].count, 2);
    CHECK_NEAR(loop->paths[0].probability, 0.9, 1e-6);

    listing = parsed_listing(arena, AP_X86_64, START "a: call die; jmp a");
    listing.insns[0].origin = &(ap_origin){.never_returns = true};
    CHECK_EQUAL(loops_of(arena, &listing).count, 0);
}

static const ap_loop *first_loop(ap_arena *arena, const char *text)
{
    ap_listing *listing = AP_NEW(arena, ap_listing, 1);
    *listing = parsed_listing(arena, AP_X86_64, ap_format(arena, START "%s", text));
    ap_loops loops = loops_of(arena, listing);
    CHECK(loops.count > 0);
    return loops.items;
}

TEST(the_lead_in_always_runs)
{
    CHECK_EQUAL(first_loop(arena, "nop; je out; nop; a: jne a; out: ret")->lead_in_count, 3);
    CHECK_EQUAL(first_loop(arena, "je b; nop; b: nop; a: jne a")->lead_in_count, 1);
    CHECK_EQUAL(first_loop(arena, "je a; nop; a: jne a")->lead_in_count, 0);
    CHECK_EQUAL(first_loop(arena, "je b; a: nop; b: jne a")->lead_in_count, 0);
}

TEST(alignment_is_only_what_is_promised)
{
    CHECK_EQUAL(first_loop(arena, ".p2align 4,,10; .p2align 3; a: jne a")->alignment, 8);
    CHECK_EQUAL(first_loop(arena, ".align 64,0x90; a: jne a")->alignment, 64);
    CHECK_EQUAL(first_loop(arena, ".p2align 6; nop; a: jne a")->alignment, 0);
}

TEST(does_not_list_exponentially_many_paths)
{
    const ap_loop *loop = first_loop(arena, "a: .rept 100; je 1f; nop; 1: .endr; jne a");
    CHECK_NEAR(loop->total_paths, 0x1p100, 0);
    CHECK_EQUAL(loop->path_count, AP_PATH_LIMIT);
    CHECK_EQUAL(loop->paths[0].count, 201);
    CHECK_EQUAL(loop->paths[AP_PATH_LIMIT - 1].count, 101);
}

enum { NODES = 8 };

/* The nodes that can be reached in one or more steps, without passing through those left out. */
static unsigned reach(const unsigned *edges, unsigned from, unsigned allowed)
{
    unsigned reached = edges[from] & allowed;
    for (int round = 0; round < NODES; round++)
        for (unsigned n = 0; n < NODES; n++)
            if (reached >> n & 1)
                reached |= edges[n] & allowed;
    return reached;
}

static bool has_cycle(const unsigned *edges, unsigned allowed)
{
    for (unsigned n = 0; n < NODES; n++)
        if (reach(edges, n, allowed) >> n & 1)
            return true;
    return false;
}

static unsigned count_paths(const unsigned *edges, unsigned from, unsigned header, unsigned members)
{
    unsigned count = 0;
    for (unsigned n = 0; n < NODES; n++)
        if ((edges[from] & members) >> n & 1)
            count += n == header ? 1 : count_paths(edges, n, header, members);
    return count;
}

/* Returns the loop's instructions, as a set. */
static unsigned check_against_graph(const ap_loop *loop, const unsigned *edges)
{
    unsigned members = 0, header = loop->blocks[0].first;
    for (size_t i = 0; i < loop->block_count; i++)
        members |= 1U << loop->blocks[i].first;
    CHECK_EQUAL(reach(edges, header, members), members);
    CHECK(!has_cycle(edges, members & ~(1U << header)));
    CHECK_EQUAL(loop->total_paths, count_paths(edges, header, header, members));
    double sum = 0;
    for (const ap_path *path = loop->paths; path < loop->paths + loop->path_count; path++) {
        sum += path->probability;
        CHECK(path->probability <= loop->paths[0].probability + 1e-9);
        for (size_t i = 0; i < path->count; i++)
            CHECK(edges[path->insns[i]->index] >> path->insns[(i + 1) % path->count]->index & 1);
    }
    CHECK(loop->total_paths > AP_PATH_LIMIT ? sum < 1 : sum > 1 - 1e-6 && sum < 1 + 1e-6);
    return members;
}

TEST(agrees_with_brute_force_on_random_graphs)
{
    for (int round = 0; round < 3000; round++) {
        unsigned edges[NODES], covered = 0;
        ap_text text = {.arena = arena};
        for (unsigned n = 0; n < NODES; n++) {
            unsigned target = test_random_below(NODES + 1), falls = test_random_below(4) != 0;
            edges[n] = (1U << target | falls << (n + 1)) & ((1U << NODES) - 1);
            ap_text_printf(&text, "L%u: %s L%u\n", n, falls ? "jne" : "jmp", target);
        }
        test_context("%s", ap_text_string(&text));
        ap_listing listing = parsed_listing(arena, AP_X86_64, ap_text_string(&text));
        ap_loops loops = loops_of(arena, &listing);
        for (size_t i = 0; i < loops.count; i++) {
            unsigned members = check_against_graph(&loops.items[i], edges);
            CHECK(!(covered & members));
            covered |= members;
        }
        for (unsigned n = 0; n < NODES; n++)
            if (reach(edges, n, ~0U) >> n & 1)
                CHECK(reach(edges, n, ~0U) & covered);
    }
}

TEST(dense_jump_tables_are_refused)
{
    enum { CASES = 1600 };
    ap_text text = {.arena = arena};
    for (int i = 0; i < CASES; i++)
        ap_text_printf(&text, ".L%d: jmp *.Ltable(,%%rax,8)\n", i);
    ap_text_add(&text, ".section .rodata\n.Ltable:\n");
    for (int i = 0; i < CASES; i++)
        ap_text_printf(&text, ".quad .L%d\n", i);
    ap_error error;
    ap_listing listing = parsed_listing(arena, AP_X86_64, text.data);
    ap_loops loops;
    CHECK(!ap_find_loops(arena, &listing, &(ap_loop_options){0}, &loops, &error));
    CHECK_CONTAINS(error.message, "indirect jumps have more than the limit");
}

/* The instruction with that index jumps from an outer loop to the start of its inner loop. */
static ap_loops loops_with_outer_jump(ap_arena *arena, const char *text, size_t index)
{
    ap_listing *listing = AP_NEW(arena, ap_listing, 1);
    ap_origin *origin = AP_NEW(arena, ap_origin, 1);
    *listing = parsed_listing(arena, AP_X86_64, text);
    *origin = (ap_origin){.taken = -1, .jumps_into_loop = true};
    listing->insns[index].origin = origin;
    return loops_of(arena, listing);
}

TEST(a_compiler_tells_apart_loops_that_start_together)
{
    ap_loops loops = loops_with_outer_jump(
        arena, START "lea 8(%rax), %rbx; a: nop; jne a; inc %rcx; jne a; ret", 4);
    CHECK_EQUAL(loops.count, 1);
    CHECK_EQUAL(loops.items->path_count, 1);
    CHECK_EQUAL(loops.items->paths->count, 2);
    CHECK_STRING(loops.items->label, "a");
    CHECK_EQUAL(loops.items->lead_in_count, 1);
    ap_forest forest = ap_find_forest(arena, loops.cfg);
    CHECK_EQUAL(forest.count, 3);
    CHECK_EQUAL(forest.cycles[2].parent, 1);
    ap_loop outer = ap_own_blocks(arena, &forest, 1);
    CHECK_EQUAL(outer.block_count, 1);
    CHECK_EQUAL(outer.blocks->first, 3);
}

TEST(loops_that_start_together_stay_one_where_the_outer_has_no_code)
{
    ap_loops loops = loops_with_outer_jump(arena, START "nop; a: jne a; nop; jne a; ret", 1);
    CHECK_EQUAL(loops.items->path_count, 2);
    CHECK_EQUAL(ap_find_forest(arena, loops.cfg).count, 2);
}
