#include "arguments.h"

#include "options/help.h"
#include "outputs.h"
#include "support/list.h"

#include <stdio.h>
#include <string.h>

int cli_print_version(void)
{
    printf("asmperf %s (model %d)\n", AP_VERSION, AP_MODEL_VERSION);
    return EXIT_FINE;
}

int cli_print_help(ap_arena *arena, const cli_usage *usage)
{
    ap_text text = {.arena = arena};
    ap_text_printf(&text, "Usage: %s\n\n%s\n", usage->synopsis, usage->description);
    ap_add_table_help(&text, &usage->options, AP_WITH_DASHES);
    if (!ap_find_option(&usage->options, "help", &(ap_error){{0}}))
        ap_add_help_row(&text, "-h, --help", "print this help");
    fputs(ap_text_string(&text), stdout);
    return EXIT_FINE;
}

typedef struct given_option {
    const ap_option *row;
    const char *value;
} given_option;

typedef AP_LIST(given_option) given_options;

/* Takes the option at `*rest`, and the word after it if that is its value. */
static int take_option(ap_arena *arena, const cli_usage *usage, char ***rest, void *target,
                       given_options *given, ap_error *error)
{
    const char *word = *(*rest)++;
    word += word[1] == '-' ? 2 : 1;
    bool is_like_j4 = word[0] == 'j' && word[1] >= '0' && word[1] <= '9';
    size_t length = is_like_j4 ? 1 : strcspn(word, "=");
    const char *name = ap_copy_string(arena, word, length);
    const char *value = word[length] ? word + length + !is_like_j4 : NULL;
    const ap_option *option = ap_find_option(&usage->options, name, error);
    if (!option)
        return !strcmp(name, "help") || !strcmp(name, "h") ? cli_print_help(arena, usage)
                                                           : EXIT_BAD_INPUT;
    if (!value && !option->type->stands_alone && **rest)
        value = *(*rest)++;
    *AP_ADD(arena, *given) = (given_option){option, value};
    return ap_apply_option(arena, &usage->options, option, value, target, error) ? CLI_PARSED
                                                                                 : EXIT_BAD_INPUT;
}

static bool check_operands(const cli_usage *usage, const cli_operands *operands, ap_error *error)
{
    if (operands->count < usage->least_operands)
        return ap_fail(error, "an argument is missing; usage: %s", usage->synopsis);
    if (operands->count > usage->most_operands)
        return ap_fail(error, "unexpected argument '%s'; usage: %s",
                       operands->items[usage->most_operands], usage->synopsis);
    return true;
}

static bool is_named(const ap_option *row, const char *const *names)
{
    while (*names && strcmp(*names, row->name) != 0)
        names++;
    return *names != NULL;
}

static bool names_output(const ap_option *row)
{
    static const char *const names[] = {"o",     "out",          "output", "yaml-out",
                                        "patch", "export-graph", NULL};
    return is_named(row, names);
}

/* Of several uses of one option, the last counts. */
static bool declare_outputs(const given_options *given, ap_error *error)
{
    AP_EACH (option, *given) {
        bool counts = option->value && names_output(option->row);
        for (const given_option *later = option + 1; later < given->items + given->count; later++)
            counts &= later->row->offset != option->row->offset;
        if (counts && !cli_declare_output(option->value, error))
            return false;
    }
    return true;
}

static bool declare_inputs(ap_arena *arena, const given_options *given,
                           const cli_operands *operands, ap_error *error)
{
    static const char *const cpus[] = {"cpu", "mcpu", "arch", NULL};
    bool edits_in_place = false;
    AP_EACH (option, *given) {
        const char *kind = option->row->value_name ? option->row->value_name : "";
        edits_in_place |= strcmp(option->row->name, "insert-marker") == 0;
        if (!option->value || names_output(option->row))
            continue;
        if (is_named(option->row, cpus) && !cli_declare_machine_inputs(arena, option->value, error))
            return false;
        if ((strstr(kind, "FILE") || strstr(kind, "PATH")) &&
            !cli_declare_input(option->value, error))
            return false;
    }
    for (size_t i = 0; i < operands->count && !edits_in_place; i++)
        if (!cli_declare_input(operands->items[i], error))
            return false;
    return operands->count || edits_in_place || cli_declare_input("-", error);
}

int cli_parse(ap_arena *arena, const cli_usage *usage, int argc, char **argv, void *target,
              cli_operands *operands, ap_error *error)
{
    *operands = (cli_operands){.items = AP_NEW(arena, char *, (size_t)argc + 1)};
    bool options_ended = false;
    given_options given = {0};
    for (char **rest = argv + 1; *rest;) {
        const char *word = *rest;
        if (options_ended || word[0] != '-' || !word[1]) {
            operands->items[operands->count++] = *rest++;
            options_ended |= usage->operands_end_options;
        } else if (!strcmp(word, "--")) {
            options_ended = true;
            rest++;
        } else {
            int status = take_option(arena, usage, &rest, target, &given, error);
            if (status != CLI_PARSED)
                return status;
        }
    }
    bool valid = check_operands(usage, operands, error) && declare_outputs(&given, error) &&
                 declare_inputs(arena, &given, operands, error);
    return valid ? CLI_PARSED : EXIT_BAD_INPUT;
}
