/* Dependencies through memory: against a byte-by-byte run, and for each way to spell an address. */
#include "predict_text.h"
#include "test.h"

enum { ROUNDS = 1000, MOST_ACCESSES = 6, REACH = 24, PASSES = 80, BYTES = 4096 };

typedef struct transfer {
    int offset, bytes;
    bool stores;
} transfer;

static const char *loop_of(ap_arena *arena, const transfer *transfers, int count, int stride)
{
    static const char *const registers[] = {[1] = "%al", [2] = "%ax", [4] = "%eax", [8] = "%rax"};
    ap_text text = {.arena = arena};
    for (const transfer *t = transfers; t < transfers + count; t++) {
        if (t->stores)
            ap_text_printf(&text, "mov %s, %d(%%rdi)\n", registers[t->bytes], t->offset);
        else
            ap_text_printf(&text, "mov %d(%%rdi), %s\n", t->offset, registers[t->bytes]);
    }
    ap_text_printf(&text, "add $%d, %%rdi\n", stride);
    return text.data;
}

/* Runs the loop, and marks the distance and store that each load of the last pass reads from. */
static int run_bytes(const transfer *transfers, int count, int stride,
                     bool reads[MOST_ACCESSES][MOST_ACCESSES][PASSES])
{
    int writer[BYTES] = {0}, links = 0;
    for (int time = count; time < PASSES * count; time++) {
        const transfer *t = &transfers[time % count];
        int *bytes = &writer[BYTES / 2 + t->offset + time / count * stride];
        for (int i = 0; i < t->bytes; i++) {
            if (t->stores) {
                bytes[i] = time;
            } else if (bytes[i] && time / count == PASSES - 1) {
                bool *link = &reads[time % count][bytes[i] % count][PASSES - 1 - bytes[i] / count];
                links += !*link;
                *link = true;
            }
        }
    }
    return links;
}

TEST(loads_read_from_the_last_store_of_each_byte)
{
    for (int round = 0; round < ROUNDS; round++) {
        transfer transfers[MOST_ACCESSES] = {0};
        int count = 2 + (int)test_random_below(MOST_ACCESSES - 1);
        int grain = 1 << test_random_below(3);
        int stride = grain * ((int)test_random_below(9) - 4);
        for (int i = 0; i < count; i++) {
            transfers[i].offset = ((int)test_random_below(2 * REACH) - REACH) / grain * grain;
            transfers[i].bytes = 1 << test_random_below(4);
            transfers[i].stores = test_random_below(2);
        }
        const char *text = loop_of(arena, transfers, count, stride);
        test_context("%s", text);
        bool reads[MOST_ACCESSES][MOST_ACCESSES][PASSES] = {0};
        int links = run_bytes(transfers, count, stride, reads);
        const ap_graph *graph = &predict_text(arena, "skylake", text, NULL, NULL)->graph;
        for (const ap_edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
            if (edge->kind < AP_EDGE_FORWARD || graph->nodes[edge->from].kind == AP_NODE_LOAD)
                continue;
            CHECK(edge->distance < PASSES);
            CHECK(
                reads[graph->nodes[edge->to].step][graph->nodes[edge->from].step][edge->distance]);
            links--;
        }
        CHECK_EQUAL(links, 0);
        ap_arena_free(arena);
    }
}

static const ap_edge *memory_edge(const ap_graph *graph)
{
    for (size_t e = 0; e < graph->edge_count; e++)
        if (graph->edges[e].kind >= AP_EDGE_FORWARD)
            return &graph->edges[e];
    return NULL;
}

TEST(follows_addresses)
{
    enum { APART = -1 };
    static const struct {
        const char *before, *body;
        int distance;
        ap_edge_kind kind;
    } cases[] = {
        {"lea 24(%rdi),%rsi", "mov (%rdi,%rax,8),%r8; mov %r8,(%rsi,%rax,8); inc %rax", 3,
         AP_EDGE_FORWARD},
        {"", "mov (%rdi),%r8; add %rdx,%rdi; mov %r8,(%rdi)", 1, AP_EDGE_FORWARD},
        {"", "mov (%rdi),%r8; mov %r8,(%rdi,%rdx,2); add %rdx,%rdi", 2, AP_EDGE_FORWARD},
        {"", "mov (%rdi,%rdx),%r8; mov %r8,(%rdi); add %rdx,%rdi", APART, 0},
        {"", "mov (%rsi),%r8; mov %r8,(%rdi); mov %rdi,%rsi; add $8,%rdi", 1, AP_EDGE_FORWARD},
        {"", "mov 8(%rsp),%rax; mov (%rax),%r8; mov 8(%rsp),%rdx; mov %r8,(%rdx)", 1,
         AP_EDGE_FORWARD},
        {"", "movzbl (%rsi),%eax; incl (%rdi,%rax,4); inc %rsi", APART, 0},
        {"", "movzbl (%rsi),%eax; mov %r8,(%rdi,%rax,8); mov (%rdi,%rax,8),%r9", 0,
         AP_EDGE_FORWARD},
        {"", "mov (%rdi),%rdi; mov %rax,8(%rdi); mov 16(%rdi),%rax", APART, 0},
        {"", "movups (%rdi),%xmm0; movups %xmm0,8(%rdi); add $16,%rdi", 1, AP_EDGE_FAILED_FORWARD},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i].body);
        const char *text =
            ap_format(arena, "%s\ntop: %s\ndec %%rcx\njne top\n", cases[i].before, cases[i].body);
        const ap_edge *edge = memory_edge(&predict_text(arena, "skylake", text, NULL, NULL)->graph);
        CHECK_EQUAL(edge ? (int)edge->distance : APART, cases[i].distance);
        CHECK(!edge || edge->kind == cases[i].kind);
    }
}

TEST(a_distance_that_is_set_before_an_outer_loop_holds_while_both_pointers_stay)
{
    static const struct {
        const char *before, *in_outer;
        bool is_known;
    } cases[] = {
        {"lea 24(%rdi),%rsi", "nop", true},
        {"lea a(%rip),%rdi; lea 24+a(%rip),%rsi", "test %r9,%r9; js 1f; inc %r9; 1: nop", true},
        {"lea 24(%rdi),%rsi", "add %rdx,%rdi", false},
        {"lea 24(%rdi),%rsi", "test %r9,%r9; js 1f; add %rdx,%rsi; 1: nop", false},
        {"lea 24(%rdi),%rsi; mov (%r9),%rdi", "nop", false},
        {"lea 24(%rdi),%rsi", "call g", false},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s / %s", cases[i].before, cases[i].in_outer);
        const char *text =
            ap_format(arena,
                      "f: %s\nouter: xor %%eax,%%eax\n"
                      "top: mov (%%rdi,%%rax,8),%%r8; mov %%r8,(%%rsi,%%rax,8)\n"
                      "inc %%rax; cmp %%rax,%%rbp; jne top\n%s\ndec %%rbx; jne outer\nret\n",
                      cases[i].before, cases[i].in_outer);
        const ap_edge *edge =
            memory_edge(&predict_text(arena, "skylake", text, "top", NULL)->graph);
        CHECK_EQUAL(edge ? edge->distance : 0, cases[i].is_known ? 3 : 0);
    }
}

TEST(undecided_pairs_are_apart_unless_asked)
{
    const char *copy = "mov (%rsi),%rax; imul %rax,%rax; mov %rax,(%rdi); add $8,%rsi; add $8,%rdi";
    const ap_prediction *apart = predict_text(arena, "skylake", copy, NULL, NULL);
    const ap_prediction *aliased =
        predict_text(arena, "skylake", copy, NULL, &(ap_settings){.may_alias = true});
    CHECK(apart->graph.assumes_no_alias && !memory_edge(&apart->graph));
    CHECK_EQUAL(memory_edge(&aliased->graph)->kind, AP_EDGE_MAY_ALIAS);
    CHECK(aliased->cycles > 3 * apart->cycles);

    const char *globals = "mov first(%rip),%rax; mov %rax,second(%rip)";
    CHECK(!predict_text(arena, "skylake", globals, NULL, NULL)->graph.assumes_no_alias);
}

/* Measured on Zen 3: a load that overlaps a store in part waits for that store to retire. */
TEST(failed_forwards_follow_each_other)
{
    const char *same_pass = "movsd %xmm0,(%rsi); movupd (%rsi),%xmm1; add $16,%rsi";
    const char *next_pass = "movsd %xmm0,24(%rsi); movupd (%rsi),%xmm1; add $16,%rsi";
    CHECK_NEAR(predict_text(arena, "znver3", same_pass, NULL, NULL)->cycles, 18, 0.3);
    CHECK_NEAR(predict_text(arena, "znver3", next_pass, NULL, NULL)->cycles, 9, 0.3);
}
