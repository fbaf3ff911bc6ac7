/* A verdict as text, Markdown, JSON, or remarks for code review. */
#ifndef AP_CLI_PROJECT_GATE_FORMATS_H
#define AP_CLI_PROJECT_GATE_FORMATS_H

#include "project/gate/unguarded.h"

#define CLI_GATE_FORMATS "text|markdown|json|sarif|gitlab|github"

/* Without a profile the list may be long, and only JSON has all of it. */
enum { CLI_UNGUARDED_SHOWN = 5 };

typedef struct cli_gate_report {
    cli_sources *sources;
    cli_gate_options options;
    cli_verdict verdict;
    cli_unguarded_code unguarded;
    ap_strings notes;
    bool is_diff; /* of two builds, rather than against a baseline */
} cli_gate_report;

/* "slower" */
const char *cli_change_name(cli_change_kind kind);

/* Its detail, and why. */
const char *cli_change_in_words(ap_arena *arena, const cli_change *change);

/* "the check failed: there are regressions" */
const char *cli_outcome_in_words(const cli_gate_report *report);

ap_text cli_gate_page(const cli_gate_report *report, bool as_markdown);
ap_text cli_gate_json(const cli_gate_report *report);
ap_text cli_gate_remarks(const cli_gate_report *report, const char *format);

/* Writes it, and returns the exit status. */
int cli_tell_verdict(const cli_gate_report *report, const char *format, const char *output,
                     ap_error *error);

#endif
