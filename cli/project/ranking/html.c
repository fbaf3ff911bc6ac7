/* The report as one HTML page, and the Roofline chart. */
#include "project/ranking/html.h"

#include "render/html_page.h"
#include "render/roofline.h"
#include "support/file.h"

#include <math.h>
#include <string.h>

enum { MOST_INDENTS = 6, MOST_POINTS = 200 };

void cli_add_entry_link(ap_text *out, const cli_entry *entry)
{
    if (entry->is_listed)
        ap_text_printf(out, "<a href=\"#%s\">", entry->anchor);
    ap_add_html(out, "", entry->function);
    ap_add_html(out, " (", ap_base_name(entry->where));
    ap_text_add(out, entry->is_listed ? ")</a>" : ")");
}

static void add_row(ap_text *out, const cli_outline *outline, const cli_entry *entry)
{
    cli_headline headline = cli_headline_of(entry);
    ap_text_printf(out, "\n<a class=row href=\"#%s\" data-depth=%u data-cycles=%.2f", entry->anchor,
                   entry->depth, isnan(headline.range.cycles) ? 0 : headline.range.cycles);
    const cli_entry *nest = entry;
    while (nest->parent)
        nest = nest->parent;
    if (nest->time_share > 0 && cli_is_idle(outline->ranking, entry->time_share))
        ap_text_add(out, " data-idle");
    ap_add_html(out, " title=\"", entry->where);
    ap_text_printf(out, "\" style=\"--depth:%u;--time:%.1f%%\">",
                   AP_MIN(entry->depth, MOST_INDENTS), 100 * entry->time_share);
    if (outline->ranking->timing)
        ap_text_printf(out, "<span class=time>%.1f%%</span> ", 100 * entry->time_share);
    ap_text_add(out, "<span>");
    if (!entry->parent || strcmp(entry->function, entry->parent->function) != 0)
        ap_add_html(out, "<b>", entry->function);
    else
        ap_add_html(out, "<b hidden>", entry->function);
    ap_add_html(out, "</b> <i>", ap_base_name(entry->where));
    ap_text_add(out, cli_has_remedy(outline, entry) ? "</i> <em>fix</em> <small>" : "</i> <small>");
    if (!isnan(headline.range.cycles)) {
        ap_add_html(out, "<u>", cli_headline_figure(out->arena, entry));
        ap_text_add(out, "</u> ");
    }
    ap_add_html(out, "", cli_entry_limit(outline, entry));
    ap_text_add(out, "</small></span></a>");
}

static void add_list(ap_page *page, const cli_outline *outline)
{
    const cli_ranking *ranking = outline->ranking;
    ap_text *out = &page->text;
    ap_text_printf(out,
                   "<nav aria-label=Loops><form><input id=filter type=search aria-label=Filter "
                   "placeholder=\"Function, file or limit\"> <select id=order aria-label=Order>"
                   "<option value=rank>by %s<option value=cycles>by cycles"
                   "<option value=file>by file</select> <output id=count></output></form>\n"
                   "<p class=faint>Figures are cycles for an iteration.</p><div id=list>",
                   ranking->timing ? "time" : "rank");
    AP_EACH (entry, outline->entries)
        if ((*entry)->is_listed)
            add_row(out, outline, *entry);
    ap_text_add(out, "</div>\n");
    cli_add_remainder(page, ranking, outline->entries.count);
    ap_text_add(out, "</nav>\n");
}

/* A panel stays text until it is shown, which keeps a page of thousands of loops quick. */
static void start_panel(ap_text *out, const char *anchor)
{
    ap_text_printf(out, "</script>\n<script type=text/html id=\"panel-%s\">", anchor);
}

static void add_advice(ap_text *out, const cli_outline *outline)
{
    AP_EACH (advice, outline->ranking->advice) {
        const cli_entry *about = NULL;
        AP_EACH (entry, outline->entries)
            if (!about && !(*entry)->place &&
                cli_advice_is_about(advice, (*entry)->position.file, (*entry)->position.line))
                about = *entry;
        ap_text_add(out, "<h3>");
        if (about)
            cli_add_entry_link(out, about);
        else
            ap_add_html(out, "", advice->function);
        ap_text_add(out, "</h3>");
        cli_add_advice_card(out, advice);
    }
}

static void add_remedies(ap_page *page, const cli_outline *outline)
{
    const cli_ranking *ranking = outline->ranking;
    ap_text *out = &page->text;
    size_t count = cli_findings_that_matter(ranking);
    ap_add_heading(page, "What to do");
    add_advice(out, outline);
    for (size_t i = 0; i < AP_MIN(count, ranking->top); i++) {
        ap_text_add(out, "<h3>");
        cli_add_entry_link(out, cli_entry_of_loop(outline, ranking->findings[i].loop));
        ap_text_add(out, "</h3>");
        cli_add_finding_card(out, ranking, &ranking->findings[i]);
    }
    cli_add_finding_remainder(page, ranking);
    if (!ranking->advice.count)
        ap_add_line(page,
                    "'asmperf advise --format json' compiles remedies and writes their "
                    "patches. Give its output to 'asmperf report --advice' to see them here.");
}

static void add_surprises(ap_page *page, cli_entries entries)
{
    ap_text *out = &page->text;
    ap_add_heading(page, CLI_SURPRISES_HEADING);
    ap_text_add(out, "<table><tr><th class=n>time<th class=n>expected<th class=n>measured<th>loop");
    AP_EACH (entry, entries) {
        ap_text_printf(out, "<tr><td class=n>%.1f%%", 100 * (*entry)->time_share);
        ap_add_html(out, "<td class=n>", cli_headline_figure(out->arena, *entry));
        ap_add_html(out, "<td class=n>",
                    cli_cycles_in_figures(out->arena, cli_measured_of(*entry)));
        ap_text_add(out, "<td>");
        cli_add_entry_link(out, *entry);
    }
    ap_text_add(out, "</table>");
}

static void add_phases(ap_page *page, const cli_outline *outline)
{
    const cli_timing *timing = outline->ranking->timing;
    ap_text *out = &page->text;
    ap_add_heading(page, "Phases");
    cli_draw_timeline(out, timing);
    cli_phase_kinds kinds = cli_kinds_of_phases(timing);
    AP_EACH (kind, kinds) {
        ap_text_printf(out, "<h3>%s: %.2f s</h3><p class=faint>%s s</p><table>", kind->name,
                       kind->seconds, kind->spans);
        cli_share largest[6];
        size_t count = cli_largest_shares(kind->mix, largest, AP_COUNT(largest));
        for (size_t i = 0; i < count; i++) {
            ap_text_printf(out, "<tr><td class=n>%.0f%%<td>",
                           100 * largest[i].samples / kind->mix->samples);
            cli_add_entry_link(out, outline->of_place[largest[i].place]);
        }
        ap_text_add(out, "</table>");
    }
}

/* Without an outline, the points are no links. */
static ap_text roofline_of(const cli_ranking *ranking, const cli_outline *outline)
{
    const ap_loop_result *loops[MOST_POINTS];
    const char *anchors[MOST_POINTS];
    size_t count = 0;
    for (size_t i = 0;
         i < ranking->build->source_loop_count && count < AP_MIN(ranking->top, MOST_POINTS); i++) {
        const cli_loop *loop = ranking->loops[i]->shown;
        const cli_entry *entry = outline ? cli_entry_of_loop(outline, loop) : NULL;
        if (!loop->result.metrics || !loop->result.metrics->roofline ||
            cli_is_idle(ranking, ranking->loops[i]->time_share))
            continue;
        anchors[count] = entry && entry->is_listed ? entry->anchor : NULL;
        loops[count++] = &loop->result;
    }
    ap_text chart = {.arena = ranking->build->arena};
    ap_add_roofline_svg(&chart, loops, anchors, count);
    return chart;
}

ap_text cli_roofline_report(const cli_ranking *ranking)
{
    return roofline_of(ranking, NULL);
}

static void add_roofline(ap_page *page, const cli_outline *outline)
{
    ap_text chart = roofline_of(outline->ranking, outline);
    ap_add_heading(page, "Roofline");
    if (chart.length)
        ap_text_add(&page->text, chart.data);
    else
        ap_add_line(page, "There is " CLI_NOTHING_TO_CHART ".");
}

static void add_panels(ap_page *page, const cli_outline *outline)
{
    const cli_ranking *ranking = outline->ranking;
    ap_text *out = &page->text;
    ap_text_add(out, "<script type=text/html id=panel-remedies>");
    add_remedies(page, outline);
    if (ranking->timing) {
        start_panel(out, "phases");
        add_phases(page, outline);
    }
    cli_entries surprises = cli_surprises_of(outline);
    if (surprises.count) {
        start_panel(out, "measured");
        add_surprises(page, surprises);
    }
    start_panel(out, "roofline");
    add_roofline(page, outline);
    start_panel(out, "gaps");
    size_t empty = out->length;
    cli_add_omissions(page, ranking);
    if (out->length == empty)
        ap_add_line(page, "No loop that matters lacks a figure, and every input has records.");
    AP_EACH (entry, outline->entries) {
        if (!(*entry)->is_listed)
            continue;
        start_panel(out, (*entry)->anchor);
        cli_add_entry_panel(page, outline, *entry);
    }
    ap_text_add(out, "</script>\n");
}

ap_text cli_html_report(const cli_ranking *ranking)
{
    cli_outline outline = cli_outline_of(ranking);
    const cli_entry *first = cli_foremost_entry(&outline);
    for (size_t i = 0; first && !first->is_listed; i++)
        first = outline.entries.items[i];
    const char *home = first ? first->anchor : "gaps";
    ap_page page = ap_start_html_page(ranking->build->arena, "asmperf report");
    ap_text *out = &page.text;
    ap_text_printf(
        out,
        "<header><h1>asmperf</h1><menu><a href=\"#%s\">%s</a> <a href=#remedies>What to "
        "do (%zu)</a> %s%s<a href=#roofline>Roofline</a> <a href=#gaps>Gaps</a></menu><div>",
        home, ranking->timing ? "Hottest" : "First loop",
        cli_findings_that_matter(ranking) + ranking->advice.count,
        ranking->timing ? "<a href=#phases>Phases</a> " : "",
        cli_surprises_of(&outline).count ? "<a href=#measured>Measured</a> " : "");
    cli_add_overview(&page, &outline);
    ap_text_add(out, "</div></header>\n");
    add_list(&page, &outline);
    ap_text_printf(out,
                   "<main data-home=\"%s\" tabindex=-1><noscript>The details of a loop need "
                   "JavaScript.</noscript></main>\n",
                   home);
    add_panels(&page, &outline);
    ap_end_html_page(&page);
    return page.text;
}
