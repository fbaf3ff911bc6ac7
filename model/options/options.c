#include "options/options.h"

#include "options/help.h"
#include "options/table.h"
#include "rules/rules.h"

ap_options ap_default_options(void)
{
    return (ap_options){
        .views = AP_DEFAULT_VIEWS,
        .timeline_cycles = 80,
        .timeline_iterations = 10,
        .report = AP_REPORT_SUMMARY,
        .threshold = AP_DEFAULT_MIN_GAIN,
    };
}

static bool row_was_given(const ap_options *options, size_t row)
{
    return options->given[row / 64] >> row % 64 & 1;
}

static const void *field_of(const ap_options *options, const ap_option *option)
{
    return (const char *)options + option->offset;
}

bool ap_was_given(const ap_options *options, const void *field)
{
    for (size_t row = 0; row < ap_analysis_option_count; row++)
        if (row_was_given(options, row) && field_of(options, &ap_analysis_options[row]) == field)
            return true;
    return false;
}

static bool shapes_result(const ap_options *options, const void *field)
{
    const char *settings = (const char *)&options->settings;
    return ((const char *)field >= settings &&
            (const char *)field < settings + sizeof(ap_settings)) ||
           field == &options->clock || field == &options->threshold || field == &options->views ||
           field == &options->timeline_cycles || field == &options->timeline_iterations ||
           field == &options->syntax_shown || field == &options->trips;
}

static void note_argument(const ap_argument *argument, void *target)
{
    ap_options *options = target;
    const ap_option *option = argument->option;
    const void *field = field_of(options, option);
    size_t row = (size_t)(option - ap_analysis_options);
    options->given[row / 64] |= UINT64_C(1) << row % 64;

    if (shapes_result(options, field))
        *AP_ADD(argument->arena, options->analysis_arguments) =
            argument->value ? ap_format(argument->arena, "%s=%s", option->name, argument->value)
                            : option->name;

    if (field == &options->likwid_group)
        options->views |= option->bits;
    /* A view implies the plugin's full report, unless `report` says otherwise. */
    if (options->views & option->bits && !ap_was_given(options, &options->report))
        options->report = AP_REPORT_FULL;
}

ap_option_table ap_options_table(ap_scope scope)
{
    return (ap_option_table){
        .rows = ap_analysis_options,
        .count = ap_analysis_option_count,
        .scope = scope,
        .other_scope = scope == AP_PLUGIN ? "'asmperf analyze', not to the plugin"
                                          : "the plugin, not to 'asmperf analyze'",
        .after_each = note_argument,
    };
}

bool ap_set_option(ap_arena *arena, ap_options *options, ap_scope scope, const char *name,
                   const char *value, ap_error *error)
{
    ap_option_table table = ap_options_table(scope);
    const ap_option *option = ap_find_option(&table, name, error);
    return option && ap_apply_option(arena, &table, option, value, options, error);
}

void ap_add_options_help(ap_text *out, ap_scope scope)
{
    ap_option_table table = ap_options_table(scope);
    ap_add_table_help(out, &table, scope == AP_PLUGIN ? AP_WITHOUT_DASHES : AP_WITH_DASHES);
}

void ap_add_option_values(ap_text *out, const ap_options *options, ap_scope scope)
{
    if (!options->print_options && !options->print_all_options)
        return;
    ap_option_table table = ap_options_table(scope);
    ap_text_add(out, "Options\n");
    for (size_t row = 0; row < table.count; row++) {
        const ap_option *option = &table.rows[row];
        if (!ap_table_has_option(&table, option) ||
            !(options->print_all_options || row_was_given(options, row)))
            continue;
        ap_text value = {.arena = out->arena};
        option->type->print(&value, option, field_of(options, option));
        ap_text_printf(out, "  %-24s %s\n", option->name, value.length ? value.data : "(not set)");
    }
    ap_text_add(out, "\n");
}
