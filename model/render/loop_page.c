/* A loop's heading, and then each view that was asked for. */
#include "render/nests_page.h"
#include "render/views/view.h"

enum { LEAST_WIDTH = 40 };

static const struct {
    unsigned bit;
    void (*show)(ap_view *view);
} views[] = {
    {AP_VIEW_SUMMARY, ap_show_summary},
    {AP_VIEW_FINDINGS, ap_show_findings},
    {AP_VIEW_INSTRUCTION_INFO, ap_show_instruction_info},
    {AP_VIEW_RESOURCE_PRESSURE, ap_show_pressure},
    {AP_VIEW_INSTRUCTION_TABLES, ap_show_even_pressure},
    {AP_VIEW_CHAINS, ap_show_chains},
    {AP_VIEW_PATHS, ap_show_paths},
    {AP_VIEW_METRICS, ap_show_metrics},
    {AP_VIEW_METRICS, ap_show_likwid},
    {AP_VIEW_SENSITIVITY, ap_show_sensitivity},
    {AP_VIEW_BOTTLENECKS, ap_show_bottlenecks},
    {AP_VIEW_DISPATCH_STATS, ap_show_dispatch},
    {AP_VIEW_SCHEDULER_STATS, ap_show_issue},
    {AP_VIEW_RETIRE_STATS, ap_show_retirement},
    {AP_VIEW_REGISTER_FILE_STATS, ap_show_registers},
    {AP_VIEW_TIMELINE, ap_show_timeline},
};

static void show_views(ap_view *view)
{
    const ap_loop_result *loop = view->loop;
    ap_add_paragraph(
        view->page, AP_STRONG, 0,
        ap_format(view->arena, "%s on %s", ap_loop_title(view->arena, loop), loop->cpu));
    /* No choice of views hides that a figure is only a lower bound. */
    if (loop->status != AP_OK)
        ap_show_text(
            view, AP_CAUTION,
            ap_format(view->arena, "%s: %s.", ap_status_in_words(loop->status), loop->reason));
    for (size_t i = 0; loop->status != AP_SKIPPED && i < AP_COUNT(views); i++)
        if (view->shown & views[i].bit)
            views[i].show(view);
}

void ap_add_loop_results(const ap_loop_page *to, const ap_loop_result *results, size_t count,
                         bool each)
{
    ap_arena_mark mark = ap_arena_here(to->scratch);
    ap_style *style = &to->page->style;
    style->width = AP_MAX(style->width ? style->width : AP_FILE_WIDTH, LEAST_WIDTH);
    ap_view view = {to->scratch, to->page, to->sources, to->views, results};
    if (count > 1)
        ap_show_comparison(&view, results, count);
    for (size_t i = 0; i < count && (each || count == 1); i++) {
        if (count > 1)
            ap_add_gap(to->page);
        view.loop = &results[i];
        show_views(&view);
    }
    ap_arena_rewind(to->scratch, mark);
}

void ap_add_gap_between_loops(const ap_loop_page *to)
{
    ap_add_gap(to->page);
    ap_add_gap(to->page);
}

void ap_add_closing_nests(const ap_loop_page *to, const ap_result *result, size_t count)
{
    if (to->views & AP_VIEW_SUMMARY)
        ap_add_nests(to->page, to->scratch, &result->source_loops, count > 1);
}

void ap_add_all_loops(const ap_loop_page *to, const ap_result *result, size_t count, bool each)
{
    for (size_t i = 0; i < result->loops.count; i += count) {
        if (i)
            ap_add_gap_between_loops(to);
        ap_add_loop_results(to, &result->loops.items[i], count, each);
    }
    ap_add_closing_nests(to, result, count);
}
