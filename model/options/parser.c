#include "options/parser.h"

#include "support/suggest.h"

#include <string.h>

static bool is_called(const ap_option *row, const char *name)
{
    return row->type && (!strcmp(row->name, name) || (row->alias && !strcmp(row->alias, name)));
}

static bool refuse(const ap_option_table *table, const char *name, ap_error *error)
{
    ap_suggestion suggestion = {.word = name};
    for (const ap_option *row = table->rows; row < table->rows + table->count; row++) {
        if (is_called(row, name))
            return ap_fail(error, "option '%s' belongs to %s", name, table->other_scope);
        if (ap_table_has_option(table, row) && row->name[1])
            ap_suggest(&suggestion, row->name);
    }
    ap_suggest(&suggestion, "help");
    if (suggestion.nearest)
        return ap_fail(error, "unknown option '%s'; did you mean '%s'?", name, suggestion.nearest);
    return ap_fail(error, "unknown option '%s'; the option 'help' lists them", name);
}

const ap_option *ap_find_option(const ap_option_table *table, const char *name, ap_error *error)
{
    for (const ap_option *row = table->rows; row < table->rows + table->count; row++)
        if (ap_table_has_option(table, row) && is_called(row, name))
            return row;
    refuse(table, name, error);
    return NULL;
}

bool ap_apply_option(ap_arena *arena, const ap_option_table *table, const ap_option *option,
                     const char *value, void *target, ap_error *error)
{
    if (!option->type->stands_alone && (!value || !*value))
        return ap_fail(error, "option '%s' needs a value: %s", option->name, option->value_name);
    ap_argument argument = {arena, option, ap_copy_text(arena, value)};
    if (!option->type->read(&argument, (char *)target + option->offset, error))
        return false;
    if (table->after_each)
        table->after_each(&argument, target);
    return true;
}
