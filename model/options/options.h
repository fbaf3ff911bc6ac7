/* The options of `asmperf analyze` and the arguments of the plugin: one table, in table.c. */
#ifndef AP_OPTIONS_OPTIONS_H
#define AP_OPTIONS_OPTIONS_H

#include "analysis/settings.h"
#include "options/parser.h"
#include "result/views.h"
#include "support/list.h"

#include <stdint.h>

/* Who is asking. An option belongs to one or both. */
typedef enum ap_scope { AP_COMMAND = 1, AP_PLUGIN = 2, AP_BOTH = 3 } ap_scope;

/* The choices of an option, in the order in which table.c spells them. */
enum { AP_REPORT_NONE, AP_REPORT_SUMMARY, AP_REPORT_FULL };
enum { AP_RECORD_NONE, AP_RECORD_PLAIN, AP_RECORD_DEBUG };
enum { AP_FORMAT_TEXT, AP_FORMAT_JSON, AP_FORMAT_YAML };
enum { AP_COLOR_AUTO, AP_COLOR_ALWAYS, AP_COLOR_NEVER };

typedef AP_LIST(const char *) ap_strings;

/* Texts are NULL, lists empty and numbers 0 unless they were given or have a stated default. */
typedef struct ap_options {
    ap_settings settings;
    ap_strings cpus;          /* split at commas */
    ap_strings only, exclude; /* globs, one for each use of the option */
    double clock;             /* in GHz */
    unsigned trips;           /* of the loops whose own are not known */
    bool follows_callers;     /* counts that the callers in view pass are taken for the real ones */
    const char *likwid_group;
    bool help, version, print_options, print_all_options;

    /* What is shown. */
    unsigned views;
    unsigned timeline_cycles, timeline_iterations;
    unsigned syntax_shown; /* ap_syntax; AP_SYNTAX_DETECT is as written */
    unsigned color, width;
    const char *graph_path, *yaml_path;

    /* The plugin's own. */
    unsigned report;      /* AP_REPORT_FULL also where only a view was asked for */
    uint32_t warn, error; /* sets of rules */
    double threshold;     /* the least gain of a warning */
    const char *json_path, *config;
    unsigned record;

    /* The command's own. */
    unsigned format;
    unsigned syntax; /* ap_syntax */
    const char *isa, *lines, *output, *import;
    bool insert_marker, db_check;

    /* Each given option that shapes a loop's result, in order, as "name=value" or "name". */
    ap_strings analysis_arguments;

    uint64_t given[2]; /* a bit for each row of the table */
} ap_options;

ap_options ap_default_options(void);

/* `name` has no dashes, and `value` is NULL where there is none. Later options override earlier. */
bool ap_set_option(ap_arena *arena, ap_options *options, ap_scope scope, const char *name,
                   const char *value, ap_error *error);

/* Whether any option that sets this field of `options` was given. */
bool ap_was_given(const ap_options *options, const void *field);

/* For the parser; its target is an ap_options. */
ap_option_table ap_options_table(ap_scope scope);

/* The options of that scope, with their meaning. */
void ap_add_options_help(ap_text *out, ap_scope scope);

/* What print-options or print-all-options asks for; nothing where neither was given. */
void ap_add_option_values(ap_text *out, const ap_options *options, ap_scope scope);

#endif
