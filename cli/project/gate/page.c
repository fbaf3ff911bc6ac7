/* A verdict for people: the changes, their bodies side by side, and what is not guarded. */
#include "project/gate/formats.h"

#include "render/table.h"
#include "render/words.h"

#include <string.h>

static void add_changes(ap_page *page, const cli_gate_report *report)
{
    ap_arena *arena = page->text.arena;
    ap_table table = {.arena = arena};
    ap_text_columns(&table, "gate", "change", "loop", "function", NULL);
    ap_table_column(&table, "time", AP_SPARSE);
    ap_text_columns(&table, "detail", NULL);
    AP_EACH (change, report->verdict.changes) {
        ap_table_row(&table);
        ap_cell(&table, change->status ? "FAIL" : "ok");
        ap_cell(&table, cli_change_name(change->kind));
        ap_cell(&table, ap_file_and_line(arena, change->loop->file, change->loop->line));
        ap_cell(&table, change->loop->function);
        if (report->verdict.is_weighed && change->why)
            ap_cell_percent(&table, change->time_share);
        else
            ap_skip_cell(&table);
        ap_cell(&table, cli_change_in_words(arena, change));
    }
    ap_add_section(page, report->is_diff ? "Changes" : "Changes since the baseline", &table);
}

static bool have_same_mnemonic(const char *a, const char *b)
{
    size_t length = strcspn(a, " ");
    return length == strcspn(b, " ") && memcmp(a, b, length) == 0;
}

/* The longest common subsequences of the mnemonics from each pair of lines on, row by row. */
static const uint32_t *common_lengths(ap_arena *arena, ap_strings a, ap_strings b)
{
    size_t width = b.count + 1;
    uint32_t *lengths = AP_NEW(arena, uint32_t, (a.count + 1) * width);
    for (size_t i = a.count; i--;)
        for (size_t j = b.count; j--;)
            lengths[i * width + j] =
                have_same_mnemonic(a.items[i], b.items[j])
                    ? lengths[(i + 1) * width + j + 1] + 1
                    : AP_MAX(lengths[(i + 1) * width + j], lengths[i * width + j + 1]);
    return lengths;
}

/* The marks are those of `diff --side-by-side`. */
static void add_bodies(ap_page *page, const cli_change *change)
{
    ap_arena *arena = page->text.arena;
    ap_strings a = change->bodies[0], b = change->bodies[1];
    const uint32_t *lengths = common_lengths(arena, a, b);
    ap_table table = {.arena = arena};
    ap_text_columns(&table, "before", "", "now", NULL);
    for (size_t i = 0, j = 0, width = b.count + 1; i < a.count || j < b.count;) {
        bool both = i < a.count && j < b.count;
        bool same = both && have_same_mnemonic(a.items[i], b.items[j]);
        bool replaced = both && lengths[i * width + j] == lengths[(i + 1) * width + j + 1];
        bool takes_old = same || replaced || j == b.count ||
                         (both && lengths[i * width + j] == lengths[(i + 1) * width + j]);
        bool takes_new = same || replaced || !takes_old;
        ap_table_row(&table);
        ap_cell(&table, takes_old ? a.items[i++] : "");
        ap_cell(&table, same ? "" : replaced ? "|" : takes_old ? "<" : ">");
        ap_cell(&table, takes_new ? b.items[j++] : "");
    }
    ap_add_section(page,
                   ap_format(arena, "%s in %s",
                             ap_file_and_line(arena, change->loop->file, change->loop->line),
                             change->loop->function),
                   &table);
}

static void add_all_bodies(ap_page *page, const cli_gate_report *report)
{
    bool lacks_bodies = false;
    AP_EACH (change, report->verdict.changes) {
        if (change->bodies[0].count && change->bodies[1].count)
            add_bodies(page, change);
        lacks_bodies |= change->bodies[1].count && !change->bodies[0].count;
    }
    if (lacks_bodies && !report->is_diff)
        ap_add_line(page, "The baseline has no bodies: make it with 'asmperf baseline --bodies'.");
}

static void add_unguarded(ap_page *page, cli_unguarded_code all)
{
    ap_arena *arena = page->text.arena;
    ap_table table = {.arena = arena};
    ap_table_column(&table, "time", AP_SPARSE);
    ap_text_columns(&table, "code", NULL);
    ap_table_column(&table, "at", AP_LEFT | AP_SPARSE);
    ap_text_columns(&table, "why", NULL);
    AP_EACH (code, all) {
        size_t shown = (size_t)(code - all.items);
        if (!(code->time_share > 0) && shown == CLI_UNGUARDED_SHOWN) {
            ap_table_remark(
                &table, AP_PLAIN,
                ap_format(arena, "and %zu more; --profile tells which are hot", all.count - shown));
            break;
        }
        ap_table_row(&table);
        if (code->time_share > 0)
            ap_cell_percent(&table, code->time_share);
        else
            ap_skip_cell(&table);
        ap_cell(&table, code->name);
        ap_cell(&table, code->place.file
                            ? ap_file_and_line(arena, code->place.file, code->place.line)
                            : "");
        ap_cell(&table, code->why);
    }
    ap_add_section(page, "Not guarded", &table);
}

ap_text cli_gate_page(const cli_gate_report *report, bool as_markdown)
{
    ap_arena *arena = report->sources->arena;
    const cli_verdict *verdict = &report->verdict;
    ap_page page = {.text.arena = arena, .markup = as_markdown ? AP_MARKDOWN : AP_NO_MARKUP};
    add_changes(&page, report);
    if (report->options.bodies)
        add_all_bodies(&page, report);
    add_unguarded(&page, report->unguarded);
    AP_EACH (note, report->notes)
        ap_add_line(&page, *note);
    if (verdict->is_weighed)
        ap_add_line(&page,
                    ap_format(arena, "The profiled run changes by %+.1f%%; %+g%% is allowed.",
                              100 * verdict->effect, report->options.total_tolerance));
    ap_add_line(&page,
                ap_format(arena, "%s compared; %s.", ap_counted(arena, verdict->compared, "loop"),
                          cli_outcome_in_words(report)));
    if (verdict->status && verdict->compared && !report->is_diff)
        ap_add_line(&page, "If this is intended, make a new baseline with 'asmperf baseline'.");
    return page.text;
}
