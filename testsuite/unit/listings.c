/* The tool that holds machines against published measurements. The rows here are made up. */
#include "../../data/listings/listings.h"

#include "parsed.h"
#include "test.h"

#include <string.h>

static const char table[] =
    "format: 1\n"
    "isa: x86-64\n"
    "ports: [p0, p1, p2, p3, p4, p5]\n"
    "units: [serial]\n"
    "instructions:\n"
    "  - {define: 'vaddpd (ymm,ymm,ymm|ymm,ymm,m256|zmm,zmm,zmm)', ports: p0|p1, latency: 4}\n"
    "  - {define: ['(xor|adc) r32,r32', 'kmovw k,k'], ports: p0|p1|p5, latency: 1}\n"
    "  - {define: ['(fadd|fsubrp|fdiv) st,st', 'fadd m64', fsqrt], ports: p0, latency: 3}\n"
    "  - {forms: xor, zero_idiom: true}\n";

static const ap_machine *parse(ap_arena *arena, const char *entries)
{
    return parsed_machine(arena, ap_format(arena, "%s%s", table, entries));
}

/* "ports; latency" of the form, once the layer lies over the table. */
static const char *timing_after(const layer *changes, const char *form)
{
    ap_text text = {.arena = changes->arena}, out = {.arena = changes->arena};
    layer_write(changes, &text);
    const ap_machine *machine = parse(changes->arena, text.length ? strchr(text.data, '\n') : "");
    const ap_timing *timing = ap_timing_of_form(machine, form);
    if (!timing)
        return "absent";
    ap_add_port_uses(&out, machine, &timing->uses);
    ap_text_printf(&out, "; %g", timing->latency);
    return out.data;
}

#define ROW(name, latency, throughput, ports)                                                      \
    "\"" name "\",\"AVX\",\"" latency "\",\"" throughput "\",\"1 / 1\",\"" ports "\"\r\n"
#define SUM(latency) ROW("VADDPD (YMM, YMM, YMM)", latency, "0.50 / 0.50", "1*p15")

TEST(takes_ports_and_bounds_from_uops_info)
{
    static const char *const cases[][3] = {
        {SUM("2"), "vaddpd ymm,ymm,ymm", "p1|p5; 2"},
        {SUM("[3;7]"), "vaddpd ymm,ymm,ymm", "p1|p5; 4"},
        {SUM("[5;7]"), "vaddpd ymm,ymm,ymm", "p1|p5; 5"},
        {SUM("≤3"), "vaddpd ymm,ymm,ymm", "p1|p5; 3"},
        {SUM("2") ROW("VADDPD (YMM, YMM, M256)", "[2;≤11]", "0.50 / 0.50", "1*p15+1*p23A"),
         "vaddpd ymm,ymm,m256", "p1|p5; 2"},
        {SUM("2") ROW("VADDPD (YMM, K, YMM, YMM)", "[1;2]", "0.50 / 0.50", "1*p15"),
         "vaddpd ymm{k},ymm,ymm", "absent"},
        {SUM("2") ROW("VADDPD (YMM, K, YMM, YMM)", "3", "0.50 / 0.50", "1*p15"),
         "vaddpd ymm{k},ymm,ymm", "p1|p5; 3"},
        {ROW("XOR_31 (R32, R32)", "1", "1.00 / 6.10", "2*p05"), "xor r32,r32",
         "2*p0|p5 + serial(6); 1"},
        {ROW("XOR_LOCK (R32, R32)", "9", "1.00 / 1.00", "1*p0"), "xor r32,r32", "p0|p1|p5; 1"},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i][0]);
        layer changes = {.arena = arena};
        correct_from_uops(&changes, parse(arena, ""), ap_copy_text(arena, cases[i][0]), NULL);
        CHECK_STRING(timing_after(&changes, cases[i][1]), cases[i][2]);
    }
}

TEST(a_server_adds_port_5_for_512_bits)
{
    layer changes = {.arena = arena};
    char client[] = ROW("VADDPD (ZMM, ZMM, ZMM)", "4", "1.00 / 1.00", "1*p0");
    char server[] = ROW("VADDPD (ZMM, ZMM, ZMM)", "4", "0.50 / 0.50", "1*p05");
    correct_from_uops(&changes, parse(arena, ""), client, server);
    CHECK_STRING(timing_after(&changes, "vaddpd zmm,zmm,zmm"), "p0|p5; 4");
}

#define LISTED(text, latency, throughput)                                                          \
    " 7 AVX :" text "   L: 1.00ns= " latency "c  T: 1.00ns= " throughput "c\r\n"

TEST(settles_what_all_rows_of_instlatx64_contradict)
{
    static const char *const cases[][3] = {
        {LISTED("VADDPD ymm, ymm, ymm", "1.99", "0.50"), "vaddpd ymm,ymm,ymm", "p0|p1; 2"},
        {LISTED("{EVEX}VADDPD ym, ym, ym", "1.99", "0.50"), "vaddpd ymm,ymm,m256", "p0|p1; 2"},
        {LISTED("VADDPD ymm, ymm, ymm", "4.20", "0.99"), "vaddpd ymm,ymm,ymm", "p0|p1(2); 4"},
        {LISTED("VADDPD ymm, ymm, ymm", "2.00", "1.00") LISTED("VADDPD ymm, ymm, ymm", "4", "0.5"),
         "vaddpd ymm,ymm,ymm", "p0|p1; 4"},
        {LISTED("VMULPD+VADDPD ymm, ymm, ymm", "8.00", "1.00"), "vaddpd ymm,ymm,ymm", "p0|p1; 4"},
        {LISTED("XOR r32, r32", "0.17", "0.17"), "xor r32,r32", "p0|p1|p5; 1"},
        {LISTED("XOR r1_32, r2_32", "2.00", "0.33"), "xor r32,r32", "p0|p1|p5; 2"},
        {LISTED("ADC r32, r32", "1.00", "1.00"), "adc r32,r32", "p0|p1|p5; 1"},
        {LISTED("FADD st(i), st", "6.00", "1.00"), "fsubrp st,st", "p0; 6"},
        {LISTED("FADD st, st(i), FXCH st(i)", "6.00", "2.00"), "fadd m64", "p0(2); 6"},
        {LISTED("FDIV32 st(i), st", "3.00", "1.00") LISTED("FDIV80 st(i), st", "15.0", "5.00"),
         "fdiv st,st", "p0(5); 15"},
        {LISTED("FSQRT80 st", "22.0", "9.00"), "fsqrt", "p0(9); 22"},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        test_context("%s", cases[i][0]);
        const ap_machine *machine = parse(arena, "");
        measurements rows = {0};
        read_instlatx64(arena, ap_copy_text(arena, cases[i][0]), &rows);
        layer changes = {.arena = arena};
        settle(&changes, machine, find_differences(arena, machine, rows, &(size_t){0}));
        CHECK_STRING(timing_after(&changes, cases[i][1]), cases[i][2]);
    }
}
