/* LIKWID's performance groups, and their formulas. */
#include "analysis/traffic/likwid.h"
#include "support/formula.h"
#include "test.h"

#include <glob.h>
#include <math.h>
#include <string.h>

static double length_of_name(void *context, const char *name, size_t length)
{
    (void)context, (void)name;
    return (double)length;
}

TEST(evaluates_formulas)
{
    static const struct {
        const char *text;
        double value;
    } rows[] = {{"1+2*3", 7},     {"8/2/2", 2},    {"5-2-1", 2},     {"-(1 + 2)*-2", 6},
                {"1.E-01*20", 2}, {"abc*.5", 1.5}, {"A:B=0x3F+1", 9}};
    double value = 0;
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        test_context("%s", rows[i].text);
        CHECK(ap_evaluate_formula(rows[i].text, length_of_name, NULL, &value));
        CHECK_NEAR(value, rows[i].value, 1e-12);
    }
    static const char *const malformed[] = {"", "1+", "(1", "1)", "1 2", "a^2", "."};
    for (size_t i = 0; i < AP_COUNT(malformed); i++)
        CHECK(!ap_evaluate_formula(malformed[i], length_of_name, NULL, &value));
    ap_text deep = {.arena = arena};
    ap_text_repeat(&deep, '(', 100000);
    CHECK(!ap_evaluate_formula(ap_text_string(&deep), length_of_name, NULL, &value));
}

/* A pass of 4 cycles at 2 GHz, with 8 FLOPs and 128 bytes read. */
static ap_likwid_value metric(ap_arena *arena, const char *formula, double cycles)
{
    static const ap_chip chip = {
        .events = "CYCLES cycles\nOPS flops\nREADS memory_read_bytes / 64 / counters\n"};
    const char *text = ap_format(arena,
                                 "\xef\xbb\xbfSHORT A test\r\n\r\nEVENTSET\r\nPMC0 CYCLES\r\n"
                                 "PMC1\tOPS\r\nM0 READS\r\nM1 READS\r\nPWR0 ENERGY\r\n"
                                 "PMC2:EDGEDETECT CYCLES\r\n\r\nMETRICS\r\nA name [s]  %s \r\n"
                                 "LONG\r\nprose\r\n",
                                 formula);
    ap_error error;
    const ap_likwid_group *group = ap_parse_likwid_group(arena, "g", text, strlen(text), &error);
    if (!group)
        FAIL("%s", error.message);
    CHECK_STRING(group->title, "A test");
    CHECK_EQUAL(group->metric_count, 1);
    CHECK_STRING(group->metrics[0].name, "A name [s]");
    double quantities[AP_QUANTITY_COUNT] = {
        [AP_Q_CYCLES] = cycles, [AP_Q_FLOPS] = 8, [AP_Q_MEMORY_READ] = 128};
    return *ap_evaluate_likwid_group(arena, group, &chip, quantities, 2);
}

TEST(counts_events_over_one_second)
{
    CHECK_NEAR(metric(arena, "1E-06*PMC1/time", 4).value, 4000, 1e-6);
    CHECK_NEAR(metric(arena, "PMC0*inverseClock", 4).value, 1, 1e-9);
    CHECK_NEAR(metric(arena, "1.0E-09*(M0+M1)*64", 4).value, 64, 1e-6);
}

TEST(what_cannot_be_predicted_is_never_zero)
{
    static const char *const rows[][2] = {
        {"0*PWR0", "event ENERGY"},  {"PMC2:EDGEDETECT", "CYCLES:EDGEDETECT"},
        {"PMC9", "'PMC9' is no"},    {"(PMC0", "malformed"},
        {"PMC0/(M0-M1)", "by zero"},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        ap_likwid_value value = metric(arena, rows[i][0], 4);
        CHECK(isnan(value.value));
        CHECK_CONTAINS(value.reason, rows[i][1]);
    }
}

TEST(ratios_hold_where_the_time_is_unknown)
{
    CHECK_CONTAINS(metric(arena, "PMC1/time", NAN).reason, "no figures");
    CHECK_NEAR(metric(arena, "PMC1/((M0+M1)*64)", NAN).value, 0.0625, 1e-9);
}

TEST(refuses_other_files)
{
    static const char *const rows[][2] = {
        {"", "g: this LIKWID group has no EVENTSET"},
        {"\nint main()", "g:2: expected SHORT or EVENTSET"},
        {"EVENTSET\nPMC0", "g:2: expected a counter and its event"},
        {"EVENTSET\rPMC0", "g:2: expected a counter and its event"},
        {"EVENTSET\nPMC0 A\nMETRICS\nPMC0", "g:4: expected a metric's name"},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        ap_error error;
        CHECK(!ap_parse_likwid_group(arena, "g", rows[i][0], strlen(rows[i][0]), &error));
        CHECK_CONTAINS(error.message, rows[i][1]);
    }
}

TEST(every_installed_group_parses)
{
    glob_t files = {0};
    if (glob("/usr/share/likwid/perfgroups/*/*.txt", 0, NULL, &files) != 0)
        test_skip("needs LIKWID's groups");
    ap_error error = {""};
    for (size_t i = 0; i < files.gl_pathc && !error.message[0]; i++)
        ap_load_likwid_group(arena, files.gl_pathv[i], &error);
    globfree(&files);
    CHECK_STRING(error.message, "");
}
