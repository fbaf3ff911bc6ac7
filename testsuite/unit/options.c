#include "rules/rules.h"
#include "options/options.h"
#include "support/file.h"
#include "test.h"

#include <string.h>

/* Applies the plugin's arguments, which are separated by spaces. */
static bool parse(ap_arena *arena, const char *line, ap_options *options, ap_error *error)
{
    *options = ap_default_options();
    char *rest = ap_copy_text(arena, line);
    for (char *value; (value = strsep(&rest, " "));) {
        const char *name = strsep(&value, "=");
        if (!ap_set_option(arena, options, AP_PLUGIN, name, value, error))
            return false;
    }
    return true;
}

static ap_options parsed(ap_arena *arena, const char *line)
{
    ap_options options;
    ap_error error;
    if (!parse(arena, line, &options, &error))
        FAIL("%s: %s", line, error.message);
    return options;
}

TEST(later_views_override_earlier_ones)
{
    CHECK_EQUAL(parsed(arena, "all-views=false timeline").views, AP_VIEW_TIMELINE);
    CHECK_EQUAL(parsed(arena, "all-stats retire-stats=0").views,
                (AP_DEFAULT_VIEWS | AP_STATS_VIEWS) & ~AP_VIEW_RETIRE_STATS);
}

TEST(a_view_implies_the_full_report_unless_one_is_named)
{
    CHECK_EQUAL(parsed(arena, "timeline").report, AP_REPORT_FULL);
    CHECK_EQUAL(parsed(arena, "chains").report, AP_REPORT_FULL);
    CHECK_EQUAL(parsed(arena, "likwid-group=MEM.txt").report, AP_REPORT_FULL);
    CHECK_EQUAL(parsed(arena, "chains=false dispatch=2").report, AP_REPORT_SUMMARY);
    CHECK_EQUAL(parsed(arena, "report=none timeline").report, AP_REPORT_NONE);
    CHECK_EQUAL(parsed(arena, "timeline report=none").report, AP_REPORT_NONE);
}

TEST(rules_add_up)
{
    CHECK_EQUAL(parsed(arena, "warn").warn, ap_rules_with(AP_RULE_IN_DEFAULT));
    CHECK_EQUAL(parsed(arena, "warn warn=recurrence").warn,
                ap_rules_with(AP_RULE_IN_DEFAULT) | ap_rule_bit(&ap_rule_recurrence));
    CHECK_EQUAL(parsed(arena, "warn warn=none").warn, 0);
    CHECK_EQUAL(parsed(arena, "error=store-forward").error, ap_rule_bit(&ap_rule_store_forward));
}

TEST(cpus_are_replaced_and_globs_collected)
{
    ap_options options = parsed(arena, "cpu=a mcpu=b,c only=f<a,b> only=g");
    CHECK_EQUAL(options.cpus.count, 2);
    CHECK_STRING(options.cpus.items[1], "c");
    CHECK_EQUAL(options.only.count, 2);
    CHECK_STRING(options.only.items[0], "f<a,b>");
}

TEST(clocks_take_a_unit)
{
    CHECK_NEAR(parsed(arena, "clock=2.4").clock, 2.4, 1e-9);
    CHECK_NEAR(parsed(arena, "clock=2.4GHz").clock, 2.4, 1e-9);
    CHECK_NEAR(parsed(arena, "clock=2400mhz").clock, 2.4, 1e-9);
}

TEST(record_is_a_flag_or_debug)
{
    CHECK_EQUAL(parsed(arena, "record").record, AP_RECORD_PLAIN);
    CHECK_EQUAL(parsed(arena, "record=Yes").record, AP_RECORD_PLAIN);
    CHECK_EQUAL(parsed(arena, "record=debug").record, AP_RECORD_DEBUG);
    CHECK_EQUAL(parsed(arena, "record=debug record=0").record, AP_RECORD_NONE);
}

TEST(a_default_value_counts_as_given_under_any_name)
{
    ap_options options = parsed(arena, "min-gain=1.5");
    CHECK(ap_was_given(&options, &options.threshold));
    CHECK(!ap_was_given(&options, &options.clock));
}

TEST(arguments_that_shape_a_result_are_kept_in_order)
{
    ap_strings kept =
        parsed(arena, "cpu=a dispatch=2 warn timeline only=f record clock=2GHz trips=9")
            .analysis_arguments;
    CHECK_EQUAL(kept.count, 4);
    CHECK_STRING(kept.items[0], "dispatch=2");
    CHECK_STRING(kept.items[1], "timeline");
    CHECK_STRING(kept.items[2], "clock=2GHz");
    CHECK_STRING(kept.items[3], "trips=9");
}

TEST(bad_values_are_named)
{
    static const char *const rows[][2] = {
        {"reprot=full", "did you mean 'report'"},
        {"report", "needs a value"},
        {"json=", "needs a value"},
        {"lines=1", "belongs to 'asmperf analyze'"},
        {"cpu=a,,b", "empty name"},
        {"dispatch=4x", "'4x'"},
        {"iterations=99999999999999999999", "from 0 to 1000000"},
        {"clock=2400", "takes GHz"},
        {"clock=nan", "takes GHz"},
        {"threshold=0.5", "at least 1"},
        {"vector-bits=100", "multiple of 128"},
        {"warn=fp-reductoin", "fp-reduction"},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        ap_options options;
        ap_error error;
        test_context("%s", rows[i][0]);
        CHECK(!parse(arena, rows[i][0], &options, &error));
        CHECK_CONTAINS(error.message, rows[i][1]);
    }
}

TEST(the_manual_names_every_option)
{
    ap_text page = {.arena = arena};
    ap_error error;
    CHECK(ap_read_file("docs/options.md", 1 << 20, &page, &error));
    ap_option_table table = ap_options_table(AP_BOTH);
    for (const ap_option *row = table.rows; row < table.rows + table.count; row++) {
        bool named = !row->type;
        for (const char *after = "`=["; *after && !named; after++)
            named |= strstr(page.data, ap_format(arena, "`%s%c", row->name, *after)) != NULL;
        if (!named)
            FAIL("docs/options.md lacks '%s'", row->name);
    }
}
