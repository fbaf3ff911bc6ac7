#include "options/analysis_values.h"

#include "options/options.h"
#include "options/values.h"
#include "rules/rules.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool read_negated(const ap_argument *argument, void *field, ap_error *error)
{
    bool on;
    if (!ap_read_flag(argument, &on, error))
        return false;
    *(bool *)field = !on;
    return true;
}

static void print_negated(ap_text *out, const ap_option *option, const void *field)
{
    ap_print_flag(out, option, &(bool){!*(const bool *)field});
}

/* llvm-mca's instruction-tables takes a level, too. */
static bool read_views(const ap_argument *argument, void *field, ap_error *error)
{
    unsigned *views = field, bits = argument->option->bits, level;
    bool on;
    if (bits == AP_VIEW_INSTRUCTION_TABLES && argument->value &&
        ap_find_choice("none|normal|full", argument->value, &level))
        on = level > 0;
    else if (!ap_read_flag(argument, &on, error))
        return false;
    *views = on ? *views | bits : *views & ~bits;
    return true;
}

static void print_views(ap_text *out, const ap_option *option, const void *field)
{
    ap_print_flag(out, option, &(bool){(*(const unsigned *)field & option->bits) == option->bits});
}

static bool read_json(const ap_argument *argument, void *field, ap_error *error)
{
    bool on;
    if (!ap_read_flag(argument, &on, error))
        return false;
    *(unsigned *)field = on ? AP_FORMAT_JSON : AP_FORMAT_TEXT;
    return true;
}

static void print_json(ap_text *out, const ap_option *option, const void *field)
{
    ap_print_flag(out, option, &(bool){*(const unsigned *)field == AP_FORMAT_JSON});
}

static bool read_record(const ap_argument *argument, void *field, ap_error *error)
{
    bool debug = argument->value && !strcasecmp(argument->value, "debug"), on = false;
    if (!debug && !ap_read_flag(argument, &on, error))
        return ap_refuse_value(argument, "true, false or debug", error);
    *(unsigned *)field = debug ? AP_RECORD_DEBUG : on ? AP_RECORD_PLAIN : AP_RECORD_NONE;
    return true;
}

static void print_record(ap_text *out, const ap_option *option, const void *field)
{
    (void)option;
    ap_add_choice(out, "false|true|debug", *(const unsigned *)field);
}

static bool read_color(const ap_argument *argument, void *field, ap_error *error)
{
    if (argument->value)
        return ap_read_choice(argument, field, error);
    *(unsigned *)field = AP_COLOR_ALWAYS;
    return true;
}

static bool read_variant(const ap_argument *argument, void *field, ap_error *error)
{
    unsigned variant;
    if (!ap_read_choice(argument, &variant, error))
        return false;
    *(unsigned *)field = variant ? AP_SYNTAX_INTEL : AP_SYNTAX_ATT;
    return true;
}

static void print_variant(ap_text *out, const ap_option *option, const void *field)
{
    unsigned syntax = *(const unsigned *)field;
    if (syntax != AP_SYNTAX_DETECT)
        ap_add_choice(out, option->value_name, syntax == AP_SYNTAX_INTEL);
}

static bool read_vector_bits(const ap_argument *argument, void *field, ap_error *error)
{
    const unsigned *bits = field;
    return (ap_read_count(argument, field, error) && *bits % 128 == 0 && *bits <= 4096) ||
           ap_refuse_value(argument, "a multiple of 128 up to 4096", error);
}

static bool read_clock(const ap_argument *argument, void *field, ap_error *error)
{
    char *unit;
    double ghz = strtod(argument->value, &unit);
    bool in_mhz = !strcasecmp(unit, "MHz");
    if (in_mhz)
        ghz /= 1000;
    if (!(ghz >= 0.001 && ghz <= 100) || (*unit && !in_mhz && strcasecmp(unit, "GHz") != 0))
        return ap_refuse_value(argument, "GHz, as in 2.4 or 2400MHz", error);
    *(double *)field = ghz;
    return true;
}

static bool read_gain(const ap_argument *argument, void *field, ap_error *error)
{
    return (ap_read_real(argument, field, error) && *(double *)field >= 1) ||
           ap_refuse_value(argument, "a factor of at least 1", error);
}

static bool read_names(const ap_argument *argument, void *field, ap_error *error)
{
    ap_strings *names = field;
    *names = (ap_strings){0};
    for (const char *item = argument->value;; item++) {
        size_t length = strcspn(item, ",");
        if (!length)
            return ap_fail(error, "option '%s' has an empty name in '%s'", argument->option->name,
                           argument->value);
        *AP_ADD(argument->arena, *names) = ap_copy_string(argument->arena, item, length);
        item += length;
        if (!*item)
            return true;
    }
}

static bool read_glob(const ap_argument *argument, void *field, ap_error *error)
{
    (void)error;
    ap_strings *globs = field;
    *AP_ADD(argument->arena, *globs) = argument->value;
    return true;
}

static void print_strings(ap_text *out, const ap_option *option, const void *field)
{
    (void)option;
    const ap_strings *strings = field;
    for (size_t i = 0; i < strings->count; i++)
        ap_text_printf(out, "%s%s", i ? "," : "", strings->items[i]);
}

static bool read_rules(const ap_argument *argument, void *field, ap_error *error)
{
    uint32_t *rules = field, named = ap_rules_with(AP_RULE_IN_DEFAULT);
    if (argument->value && !ap_parse_rules(argument->value, &named, error))
        return false;
    *rules = named ? *rules | named : 0;
    return true;
}

static void print_rules(ap_text *out, const ap_option *option, const void *field)
{
    (void)option;
    ap_add_rule_names(out, *(const uint32_t *)field);
}

static bool read_unused(const ap_argument *argument, void *field, ap_error *error)
{
    (void)field;
    return !argument->option->type->stands_alone || ap_read_flag(argument, &(bool){false}, error);
}

static void print_unused(ap_text *out, const ap_option *option, const void *field)
{
    (void)option;
    (void)field;
    ap_text_add(out, "(no effect)");
}

const ap_option_type ap_negated_option = {read_negated, print_negated, .stands_alone = true};
const ap_option_type ap_views_option = {read_views, print_views, .stands_alone = true};
const ap_option_type ap_json_option = {read_json, print_json, .stands_alone = true};
const ap_option_type ap_record_option = {read_record, print_record, .stands_alone = true};
const ap_option_type ap_color_option = {read_color, ap_print_choice, .stands_alone = true};
const ap_option_type ap_optional_rules_option = {read_rules, print_rules, .stands_alone = true};
const ap_option_type ap_unused_flag_option = {read_unused, print_unused, .stands_alone = true};

const ap_option_type ap_variant_option = {read_variant, print_variant, .stands_alone = false};
const ap_option_type ap_vector_bits_option = {read_vector_bits, ap_print_count,
                                              .stands_alone = false};
const ap_option_type ap_clock_option = {read_clock, ap_print_real, .stands_alone = false};
const ap_option_type ap_gain_option = {read_gain, ap_print_real, .stands_alone = false};
const ap_option_type ap_names_option = {read_names, print_strings, .stands_alone = false};
const ap_option_type ap_globs_option = {read_glob, print_strings, .stands_alone = false};
const ap_option_type ap_rules_option = {read_rules, print_rules, .stands_alone = false};
const ap_option_type ap_unused_value_option = {read_unused, print_unused, .stands_alone = false};
