/* An entry's panel on the HTML page: why it takes its time, and what to do. */
#include "project/ranking/html.h"
#include "result/names.h"

#include <math.h>
#include <string.h>

enum { MOST_COPIES = 4 };

static void add_bar(ap_text *out, const char *name, double cycles, double full, bool limits)
{
    ap_add_html(out, limits ? "<tr class=limits><td>" : "<tr><td>", name);
    ap_text_printf(out, "<td class=n>%.2f<td class=bar><div style=\"width:%.0f%%\"></div>", cycles,
                   full > 0 ? 100 * fmin(cycles / full, 1) : 0);
}

static void add_parts(ap_text *out, const cli_entry *entry)
{
    const ap_source_loop_result *cost = entry->cost;
    const ap_cost_parts *parts = &cost->parts;
    const char *names[] = {entry->children.count ? "instructions, with inner loops"
                                                 : "instructions",
                           "calls", "mispredicted branches", "cache misses"};
    double cycles[] = {parts->core, parts->calls, parts->branches, parts->memory};
    double most = fmax(fmax(cycles[0], cycles[1]), fmax(cycles[2], cycles[3]));
    ap_text_add(out, "<table class=\"bars parts\"><caption>Parts of an iteration</caption>");
    for (size_t i = 0; i < AP_COUNT(names); i++)
        if (cycles[i] >= 0.005)
            add_bar(out, names[i], cycles[i], cost->expected.cycles, cycles[i] == most);
    ap_text_add(out, "</table>");
    if (!cost->by_level.count ||
        cost->by_level.items[cost->by_level.count - 1].cycles < 1.05 * cost->by_level.items->cycles)
        return;
    ap_text_add(out, "<table class=bars><caption>With the data in</caption>");
    AP_EACH (level, cost->by_level)
        add_bar(out, level->name, level->cycles,
                cost->by_level.items[cost->by_level.count - 1].cycles, false);
    ap_text_add(out, "</table>");
}

static void add_bounds(ap_text *out, const ap_loop_result *loop)
{
    enum { MOST_PORTS = 8 };
    ap_text_add(out, "<table class=bars><caption>Bounds on a pass</caption>");
    add_bar(out, "execution ports", loop->bounds.ports, loop->cycles,
            loop->bottleneck == AP_BY_PORTS);
    add_bar(out, "front end", loop->bounds.frontend, loop->cycles,
            loop->bottleneck == AP_BY_FRONTEND);
    add_bar(out, "carried chain", loop->bounds.recurrence, loop->cycles,
            loop->bottleneck == AP_BY_RECURRENCE);
    ap_text_add(out, "</table><table class=\"bars ports\"><caption>Busiest ports</caption>");
    size_t shown = 0;
    for (int limiting = 1; limiting >= 0; limiting--)
        AP_EACH (port, loop->ports)
            if (port->limiting == limiting && port->cycles >= 0.6 * loop->bounds.ports &&
                port->cycles > 0 && (limiting || shown < MOST_PORTS)) {
                add_bar(out, port->name, port->cycles, loop->cycles,
                        limiting && loop->bottleneck == AP_BY_PORTS);
                shown++;
            }
    ap_text_add(out, "</table>");
}

static void add_headline(ap_text *out, const cli_outline *outline, const cli_entry *entry)
{
    ap_arena *arena = out->arena;
    cli_headline headline = cli_headline_of(entry);
    const char *range = cli_headline_range(arena, entry);
    ap_text_add(out, "<p class=headline>");
    if (outline->ranking->timing)
        ap_text_printf(out, "<b>%.1f%%</b> of the run; ", 100 * entry->time_share);
    if (!isnan(headline.range.cycles)) {
        const char *hedge = cli_is_lower_bound(headline.range) ? "at least "
                            : isnan(headline.range.high)       ? "about "
                                                               : "";
        ap_text_printf(out, "%s<b>%s</b> cycles %s%s%s%s", hedge,
                       cli_cycles_in_figures(arena, headline.range.cycles),
                       headline.per_pass ? "a pass" : "an iteration", *range ? " (" : "", range,
                       *range ? ")" : "");
        bool is_reason =
            entry->source && entry->source->shown->result.status != AP_OK &&
            strcmp(cli_entry_limit(outline, entry), cli_why_incomplete(entry->source->shown)) == 0;
        if (cli_measured_of(entry) > 0)
            ap_text_printf(out, ", <b>%s</b> measured", cli_measured_figure(arena, entry));
        ap_text_add(out, is_reason ? "; " : ", limited by ");
    }
    ap_add_html(out, "<b>", cli_entry_limit(outline, entry));
    ap_text_add(out, "</b></p>");
}

static void add_facts(ap_text *out, const cli_entry *entry)
{
    const ap_source_loop_result *cost = entry->cost;
    ap_add_html(out, "<p class=faint>", entry->where);
    if (cost) {
        ap_add_html(out, ", on ", cost->cpu);
        if (!isnan(cost->trips))
            ap_text_printf(out, "; %.4g trip%s", cost->trips, cost->trips == 1 ? "" : "s");
        if (cost->vector_bits)
            ap_text_printf(out, "; %u-bit vectors", cost->vector_bits);
        else if (!entry->children.count)
            ap_text_add(out, "; not vectorised");
    }
    if (entry->parent) {
        ap_text_add(out, "; inside ");
        cli_add_entry_link(out, entry->parent);
    }
    ap_text_add(out, "</p>");
}

static void add_inner_loops(ap_text *out, const cli_outline *outline, const cli_entry *entry)
{
    ap_text_add(out, "<h3>Inner loops</h3><table>");
    AP_EACH (child, entry->children) {
        ap_text_add(out, "<tr>");
        if (outline->ranking->timing)
            ap_text_printf(out, "<td class=n>%.1f%%", 100 * (*child)->time_share);
        ap_text_add(out, "<td>");
        cli_add_entry_link(out, *child);
        ap_add_html(out, "<td class=n>", cli_headline_figure(out->arena, *child));
        ap_add_html(out, "<td>", cli_entry_limit(outline, *child));
    }
    ap_text_add(out, "</table>");
}

static void add_callees(ap_text *out, const cli_entry *entry)
{
    enum { MOST_CALLEES = 8 };
    double in_loops = entry->total_share - entry->time_share;
    if (!entry->callees.count && in_loops < 0.0005)
        return;
    ap_text_add(out, "<h3>Time in calls</h3><table>");
    for (size_t i = 0; i < AP_MIN(entry->callees.count, MOST_CALLEES); i++) {
        ap_text_printf(out, "<tr><td class=n>%.1f%%", 100 * entry->callees.items[i].share);
        ap_add_html(out, "<td>", cli_name_of_callee(&entry->callees.items[i]));
    }
    if (in_loops >= 0.0005)
        ap_text_printf(
            out, "<tr><td class=n>%.1f%%<td>more in the callees' loops, which have their own rows",
            100 * in_loops);
    ap_text_add(out, "</table>");
}

void cli_add_finding_card(ap_text *out, const cli_ranking *ranking,
                          const cli_ranked_finding *ranked)
{
    const ap_finding *finding = ranked->finding;
    const char *quiet = ap_why_quiet(out->arena, finding);
    ap_add_html(out, "<div class=card><p>", finding->message);
    ap_add_html(out, " ", quiet ? quiet : "");
    if (finding->remedy)
        ap_add_html(out, "<p class=remedy>", finding->remedy);
    ap_add_html(out, "<p class=faint>", finding->rule->name);
    ap_add_html(out, ", for the statement at ",
                ap_name_line(out->arena, finding->position, ranked->loop->result.position.file));
    ap_text_printf(out, "; gain %.1fx", finding->gain);
    if (ranking->timing)
        ap_text_printf(out, "; saves up to %.1f%% of the run", 100 * ranked->time_saved);
    ap_text_add(out, "</div>");
}

/* The patch keeps its tabs, so that it can be copied from the page. */
static void add_code_block(ap_text *out, const char *text)
{
    ap_text_add(out, "<pre class=patch>");
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        const char *tag = *text == '+' ? "ins" : *text == '-' ? "del" : "span";
        ap_text_printf(out, "<%s>", tag);
        cli_add_source_text(out, text, length);
        ap_text_printf(out, "</%s>\n", tag);
    }
    ap_text_add(out, "</pre>");
}

void cli_add_advice_card(ap_text *out, const cli_advice *advice)
{
    ap_add_html(out, "<div class=card><p>", advice->message);
    if (advice->remedy)
        ap_add_html(out, "<p class=remedy>", advice->remedy);
    for (size_t i = 0; i < advice->flags.count; i++)
        ap_add_html(out, i ? " " : "<p>Compile with <code>", advice->flags.items[i]);
    ap_text_add(out, advice->flags.count ? "</code>" : "");
    if (advice->patch)
        add_code_block(out, advice->patch);
    if (advice->changes)
        ap_add_html(out, "<p>What changes: ", advice->changes);
    if (advice->promises)
        ap_add_html(out, "<p>You promise: ", advice->promises);
    AP_EACH (loop, advice->slower) {
        ap_add_html(out, "<p>Slower with it: ", loop->function ? loop->function : "a loop");
        ap_text_printf(out, ", line %u, %.2fx", loop->position.line, loop->gain);
    }
    if (advice->further)
        ap_add_html(out, "<p>Further: ", advice->further);
    ap_add_html(out, "<p class=faint>", advice->rule);
    ap_text_printf(out, "; gain %.1fx, %s", advice->gain,
                   advice->verified ? "compiled and predicted" : "modelled");
    if (advice->time_saved > 0)
        ap_text_printf(out, "; saves %.1f%% of the run", 100 * advice->time_saved);
    ap_text_add(out, "</div>");
}

static void add_remedies(ap_text *out, const cli_outline *outline, const cli_entry *entry)
{
    const cli_ranking *ranking = outline->ranking;
    if (!cli_has_remedy(outline, entry))
        return;
    ap_text_add(out, "<h3>What to do</h3>");
    AP_EACH (advice, ranking->advice)
        if (cli_advice_is_about(advice, entry->position.file, entry->position.line))
            cli_add_advice_card(out, advice);
    AP_EACH (ranked, entry->findings)
        cli_add_finding_card(out, ranking, *ranked);
}

static void add_copy_summary(ap_text *out, const cli_ranking *ranking, const cli_loop *loop)
{
    ap_text_add(out, loop->hints->role == AP_MAIN_BODY ? "main body"
                                                       : ap_copy_role_names[loop->hints->role]);
    if (strcmp(loop->function, loop->written_in) != 0)
        ap_add_html(out, ", inlined in ", loop->function);
    if (loop->result.status != AP_SKIPPED) {
        ap_text_add(out, ": ");
        ap_add_cycles_per_pass(out, &loop->result);
        ap_text_add(out, loop->result.paths.count > 1 ? " on its likeliest path" : "");
    }
    if (ranking->timing)
        ap_text_printf(out, "; %.1f%% of the run", 100 * loop->result.in_project.time_share);
    if (loop->result.status != AP_OK)
        ap_add_html(out, "; ", cli_why_incomplete(loop));
}

static void add_copy(ap_text *out, const cli_ranking *ranking, const cli_entry *entry,
                     const cli_loop *copy)
{
    bool speaks = copy == entry->source->shown;
    ap_text_add(out, speaks ? "<details open><summary>" : "<details><summary>");
    add_copy_summary(out, ranking, copy);
    ap_text_add(out, "</summary>");
    if (copy->flow)
        ap_add_html(out,
                    "<p class=faint>Passes on each path: ", cli_path_weights(out->arena, copy));
    cli_add_code(out, &ranking->build->sources, entry, copy);
    if (speaks && copy->result.status != AP_SKIPPED && copy->result.bottleneck == AP_BY_RECURRENCE)
        cli_draw_chain(out, &copy->result);
    ap_text_add(out, "</details>");
}

static void add_copies(ap_text *out, const cli_ranking *ranking, const cli_entry *entry)
{
    const cli_source_loop *source = entry->source;
    add_copy(out, ranking, entry, source->shown);
    size_t shown = 1;
    for (int timed = 1; timed >= 0; timed--)
        for (size_t i = 0; i < source->copy_count && shown < MOST_COPIES; i++) {
            const cli_loop *copy = source->copies[i];
            if (copy != source->shown && (copy->result.in_project.time_share > 0) == timed) {
                add_copy(out, ranking, entry, copy);
                shown++;
            }
        }
    if (shown < source->copy_count)
        ap_text_printf(out, "<p class=faint>The JSON report has the other %zu.</p>",
                       source->copy_count - shown);
}

static void add_assumptions(ap_text *out, const cli_entry *entry, const ap_loop_result *loop)
{
    ap_text_add(out, "<p class=faint>");
    if (entry->cost)
        AP_EACH (sentence, entry->cost->assumptions)
            ap_add_html(out, " ", *sentence);
    if (loop && loop->assumptions.count) {
        ap_text_add(out, " For a pass:");
        AP_EACH (sentence, loop->assumptions)
            ap_add_html(out, " ", *sentence);
    }
    ap_text_add(out, "</p>");
}

void cli_add_entry_panel(ap_page *page, const cli_outline *outline, const cli_entry *entry)
{
    ap_text *out = &page->text;
    const ap_loop_result *loop = entry->source ? &entry->source->shown->result : NULL;
    ap_add_heading(page, entry->function);
    add_facts(out, entry);
    add_headline(out, outline, entry);
    if (entry->place)
        return;
    ap_text_add(out, "<div class=why>");
    if (entry->cost)
        add_parts(out, entry);
    if (loop && loop->status != AP_SKIPPED)
        add_bounds(out, loop);
    ap_text_add(out, "</div>");
    add_remedies(out, outline, entry);
    if (entry->children.count)
        add_inner_loops(out, outline, entry);
    add_callees(out, entry);
    ap_text_add(out, "<h3>Code</h3>");
    if (loop)
        add_copies(out, outline->ranking, entry);
    else
        cli_add_code(out, &outline->ranking->build->sources, entry, NULL);
    add_assumptions(out, entry, loop);
}
