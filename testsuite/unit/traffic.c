/* Streams, traffic, the ECM model and the Roofline limit, on a chip with round figures. */
#include "analysis/traffic/metrics.h"
#include "predict_text.h"
#include "support/yaml.h"
#include "test.h"

#include <math.h>
#include <string.h>

#define CHIP                                                                                       \
    "clock_ghz: 2\nline_bytes: 64\nflops_per_cycle: 16\nL1: {size_kib: 32}\n"                      \
    "L2: {size_kib: 512, load_bytes_per_cycle: 32, store_bytes_per_cycle: 16}\n"                   \
    "L3: {size_kib: 8192, load_bytes_per_cycle: 16}\n"                                             \
    "memory: {load_gb_per_s: 16, domain_cores: 8, domain_gb_per_s: 64}\n"
#define COPY "vaddpd (%rsi,%rax), %ymm1, %ymm0; vmovupd %ymm0, (%rdi,%rax)"

static const char *load_chip(ap_arena *arena, const char *text, ap_chip *chip)
{
    ap_error error;
    const ap_yaml *node = ap_yaml_parse(arena, "chip.yaml", text, strlen(text), &error);
    return node && ap_load_chip(node, chip, &error) ? "" : ap_copy_text(arena, error.message);
}

/* %rax moves by 32 bytes a pass. `changes` are laid over the chip. */
static const ap_metrics *metrics_of(ap_arena *arena, const char *before, const char *body,
                                    const char *changes)
{
    const char *text = ap_format(arena, "%s\ntop: %s\naddq $32, %%rax\njne top", before, body);
    ap_prediction *prediction = predict_text(arena, "znver3", text, NULL, NULL);
    ap_machine *machine = ap_copy_machine(arena, prediction->machine);
    machine->chip = (ap_chip){0};
    CHECK_STRING(load_chip(arena, CHIP, &machine->chip), "");
    CHECK_STRING(load_chip(arena, changes, &machine->chip), "");
    prediction->machine = prediction->graph.machine = machine;
    return ap_find_metrics(arena, prediction, 0);
}

static const struct {
    const char *what, *before, *body;
    size_t streams;
    ap_volume least, most;
} cases[] = {
    {"write-allocate", "", COPY, 2, {64, 32}, {64, 32}},
    {"update", "", "vmovupd (%rax), %ymm0; vmovupd %ymm0, (%rax)", 1, {32, 32}, {32, 32}},
    {"non-temporal", "", "vmovntpd %ymm0, (%rax)", 1, {0, 32}, {0, 32}},
    {"fixed addresses", "", "addq (%rdi), %r8; movq %r8, 8(%rsp)", 0, {0, 0}, {0, 0}},
    {"neighbours", "", "vmovupd -8(%rax), %ymm0; vmovupd 8(%rax), %ymm1", 1, {32, 0}, {32, 0}},
    {"part of each line", "", "movq (%rax), %r8", 1, {32, 0}, {32, 0}},
    {"a line of several", "", "movq (,%rax,8), %r8", 1, {64, 0}, {64, 0}},
    {"two lines of four", "", "movq (,%rax,8), %r8; movq 128(,%rax,8), %r9", 1, {128, 0}, {128, 0}},
    {"backwards", "", "vmovupd (%rdi), %ymm0; subq $32, %rdi", 1, {32, 0}, {32, 0}},
    {"unknown stride", "", "movq %r8, (%rdi); addq %rsi, %rdi", 1, {8, 8}, {64, 64}},
    {"indirect", "", "movq (%rax), %r8; addq (%rdi,%r8,8), %r9", 2, {32, 0}, {96, 0}},
    {"gather", "", "vgatherqpd %ymm2, (%rdi,%ymm1,8), %ymm0", 1, {0, 0}, {256, 0}},
    {"rows of known length",
     "",
     "vmovupd (%rax), %ymm0; vmovupd 8000(%rax), %ymm1",
     2,
     {32, 0},
     {64, 0}},
    {"rows too long for any cache",
     "",
     "vmovupd (%rax), %ymm0; vmovupd 90000000(%rax), %ymm1",
     2,
     {64, 0},
     {64, 0}},
    {"rows of unknown length",
     "leaq (%rdi,%rdx,8), %rsi",
     "vmovupd (%rdi,%rax), %ymm0; vmovupd (%rsi,%rax), %ymm1",
     2,
     {32, 0},
     {64, 0}},
    {"written rows", "", "vmovupd %ymm0, (%rax); vmovupd %ymm0, 8000(%rax)", 2, {64, 64}, {64, 64}},
};

TEST(memory_traffic_follows_from_the_streams)
{
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i].what);
        const ap_metrics *m = metrics_of(arena, cases[i].before, cases[i].body, "");
        CHECK_EQUAL(m->streams.count, cases[i].streams);
        CHECK_NEAR(m->traffic[AP_BEST][AP_MEMORY].read, cases[i].least.read, 0);
        CHECK_NEAR(m->traffic[AP_BEST][AP_MEMORY].written, cases[i].least.written, 0);
        CHECK_NEAR(m->traffic[AP_WORST][AP_MEMORY].read, cases[i].most.read, 0);
        CHECK_NEAR(m->traffic[AP_WORST][AP_MEMORY].written, cases[i].most.written, 0);
        CHECK_EQUAL(m->has_range, cases[i].least.read != cases[i].most.read);
    }
}

TEST(a_row_stays_only_in_caches_that_hold_it)
{
    const ap_metrics *m = metrics_of(arena, "", "addq (%rax), %r8; addq 100000(%rax), %r9", "");
    CHECK_NEAR(m->traffic[AP_BEST][AP_L2].read, 64, 0);
    CHECK_NEAR(m->traffic[AP_BEST][AP_L3].read, 32, 0);
}

TEST(line_size_and_write_policy_are_the_chips)
{
    const char *evading = "evades_write_allocate: true";
    const ap_metrics *m = metrics_of(arena, "", "movq (,%rax,8), %r8", "line_bytes: 256");
    CHECK_NEAR(m->traffic[AP_BEST][AP_MEMORY].read, 256, 0);
    CHECK_NEAR(metrics_of(arena, "", COPY, evading)->traffic[AP_BEST][AP_MEMORY].read, 32, 0);
    m = metrics_of(arena, "", "movq %r8, (%rax)", evading);
    CHECK_NEAR(m->traffic[AP_BEST][AP_MEMORY].read, 32, 0);
}

/* The copy moves 64 bytes in and 32 out: 2 + 2 cycles from L2, 4 + 2 from L3, 8 + 4 from memory. */
TEST(transfers_overlap_as_the_chip_says)
{
    static const struct {
        const char *changes;
        double l2, l3, memory;
    } rows[] = {
        {"", 4, 6, 12},
        {"L2: {full_duplex: true}\nL3: {victim: true}", 2, 8, 12},
        {"L2: {overlap: none}\nL3: {overlap: none}\nmemory: {overlap: stores}", 4, 10, 18},
        {"L1: {overlap: none}\nL2: {overlap: none}", 5, 6, 12},
        {"L1: {overlap: stores}\nL2: {overlap: none}", 4.5, 6, 12},
        {"clock_ghz: 4", 4, 6, 24},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        test_context("%s", rows[i].changes);
        const double *cycles = metrics_of(arena, "", COPY, rows[i].changes)->cycles[AP_BEST];
        CHECK_NEAR(cycles[AP_L2], rows[i].l2, 1e-6);
        CHECK_NEAR(cycles[AP_L3], rows[i].l3, 1e-6);
        CHECK_NEAR(cycles[AP_MEMORY], rows[i].memory, 1e-6);
    }
}

TEST(non_temporal_stores_always_go_to_memory)
{
    const ap_metrics *m = metrics_of(arena, "", "vmovntpd %ymm0, (%rax)", "");
    CHECK_NEAR(m->cycles[AP_BEST][AP_L2], 4, 1e-6);
    CHECK_NEAR(m->cycles[AP_BEST][AP_MEMORY], 4, 1e-6);
}

TEST(a_level_without_figures_is_left_out)
{
    const ap_metrics *m = metrics_of(arena, "", COPY, "L3:\nmemory:");
    CHECK(isnan(m->cycles[AP_BEST][AP_L3]) && isnan(m->cycles[AP_BEST][AP_MEMORY]));
    CHECK(!m->has_roofline);
}

TEST(the_roofline_is_the_domains)
{
    const ap_metrics *m = metrics_of(arena, "", COPY, "");
    CHECK_NEAR(m->peak_mflops, 256000, 1e-3);
    CHECK_NEAR(m->roofline[AP_BEST].intensity, 4.0 / 96, 1e-9);
    CHECK_NEAR(m->roofline[AP_BEST].limit_mflops, 64000 * 4.0 / 96, 1e-3);
    CHECK_NEAR(m->roofline[AP_BEST].saturating_cores, 4, 0);
    m = metrics_of(arena, "", "vmulps %ymm0, %ymm1, %ymm2", "");
    CHECK_NEAR(m->roofline[AP_BEST].limit_mflops, 512000, 1e-3);
}

TEST(counts_flops_by_precision_and_width)
{
    const ap_counts *c = &metrics_of(arena, "",
                                     "vfmadd231pd %ymm0, %ymm1, %ymm2; vaddss %xmm0, %xmm1, %xmm3;"
                                     "vdivps %xmm0, %xmm1, %xmm4; vxorpd %ymm0, %ymm1, %ymm5",
                                     "")
                              ->counts;
    CHECK_EQUAL(c->flops[AP_DOUBLE], 8);
    CHECK_EQUAL(c->quantities[AP_Q_SCALAR_FLOPS_SINGLE], 1);
    CHECK_EQUAL(c->quantities[AP_Q_FLOPS_128_SINGLE], 4);
    CHECK_NEAR(c->vector_share, (32 + 4 + 16) / 96.0, 1e-9);
}

TEST(a_bad_chip_is_refused_with_its_cause)
{
    static const char *const rows[][2] = {
        {"L2: {load_gb_per_s: 3}", "load_gb_per_s"},
        {"clock_ghz: 2\nline_bytes: 48", "chip.yaml:2: 'line_bytes' must be a power of two"},
        {"memory: {load_gb_per_s: 0}", "chip.yaml:1:"},
        {"events: {A: flop / 2}", "flops"},
        {"events: {A: (flops}", "'A' needs a formula"},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++)
        CHECK_CONTAINS(load_chip(arena, rows[i][0], &(ap_chip){0}), rows[i][1]);
}

TEST(shipped_chips_survive_writing_and_reading)
{
    const ap_machine *machine = NULL;
    for (size_t i = 0; (machine = ap_shipped_machine(i)); i++) {
        test_context("%s", machine->name);
        ap_text first = {.arena = arena}, second = {.arena = arena};
        ap_chip chip = {0};
        ap_add_chip_yaml(&first, &machine->chip);
        CHECK_STRING(load_chip(arena, ap_text_string(&first) + strlen("chip:"), &chip), "");
        ap_add_chip_yaml(&second, &chip);
        CHECK_STRING(ap_text_string(&second), ap_text_string(&first));
        CHECK_STRING(chip.events, machine->chip.events);
        CHECK(chip.line_bytes >= 64);
    }
}
