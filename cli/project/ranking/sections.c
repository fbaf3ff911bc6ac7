/* The report as text and Markdown: where the time goes and why, then what to do. */
#include "project/profile/frequencies.h"
#include "project/ranking/formats.h"
#include "rules/rules.h"

#include <math.h>
#include <string.h>

static const char *percent(ap_arena *arena, double share)
{
    return ap_format(arena, "%.1f%%", 100 * share);
}

static void add_profile_overview(ap_page *page, const cli_timing *timing)
{
    ap_arena *arena = page->text.arena;
    const cli_profile *profile = timing->profile;
    double in_loops = timing->share_in_loops;
    for (size_t i = 0; i < timing->outside_count; i++)
        in_loops += timing->outside[i]->share_in_loops;
    ap_add_line(page, ap_format(arena, "Profile: %s of %s over %.2f s, %s of them in these loops.",
                                ap_counted(arena, timing->samples, "sample"), profile->event,
                                timing->seconds, percent(arena, in_loops)));
    if (profile->lost)
        ap_add_line(page, ap_format(arena, "Lost: %s. The shares may be skewed.",
                                    ap_counted(arena, profile->lost, "sample")));
    else if (profile->throttled)
        ap_add_line(page, "The kernel lost or held back samples. The shares may be skewed.");
    const char *notes[] = {cli_note_on_system_time(arena, profile),
                           cli_note_on_unsampled_time(arena, profile)};
    for (size_t i = 0; i < AP_COUNT(notes); i++)
        if (notes[i])
            ap_add_line(page, notes[i]);
    if (profile->cut_short)
        ap_add_line(page, "The profile was cut short: it covers only the start of the run.");
    if (timing->unverified)
        ap_add_line(page, "The profile has no build ID, so it may be of another build. Use "
                          "'perf record --buildid-mmap' and 'perf script --show-mmap-events'.");
}

void cli_add_overview(ap_page *page, const cli_outline *outline)
{
    const cli_ranking *ranking = outline->ranking;
    size_t loops = 0;
    AP_EACH (entry, outline->entries)
        loops += !(*entry)->place;
    ap_arena *arena = page->text.arena;
    const cli_build *build = ranking->build;
    ap_map seen = {.arena = arena};
    ap_text cpus = {.arena = arena};
    AP_LIST(const char *) accuracies = {0};
    for (size_t i = 0; i < build->loop_count; i++) {
        const char *cpu = build->loops[i].result.cpu;
        if (!*cpu || ++*ap_map_slot(&seen, cpu, strlen(cpu)) != 0)
            continue;
        ap_text_printf(&cpus, "%s%s", cpus.length ? ", " : " for ", cpu);
        *AP_ADD(arena, accuracies) = ap_describe_accuracy(arena, &build->loops[i].result);
    }
    ap_add_line(
        page,
        ap_format(arena, "%s, %semitted as %zu%s; %s.", ap_counted(arena, loops, "source loop"),
                  loops > build->source_loop_count ? "the innermost " : "", build->loop_count,
                  ap_text_string(&cpus),
                  ap_counted(arena, ranking->finding_count + ranking->advice.count, "finding")));
    AP_EACH (sentence, accuracies)
        ap_add_line(page, *sentence);
    if (ranking->timing)
        add_profile_overview(page, ranking->timing);
}

void cli_add_remainder(ap_page *page, const cli_ranking *ranking, size_t count)
{
    if (count > ranking->top)
        ap_add_paragraph(
            page, AP_PLAIN, 2,
            ap_format(page->text.arena, "%zu more; --all lists them.", count - ranking->top));
}

static const char *explanation(ap_arena *arena, const ap_finding *finding)
{
    const char *quiet = ap_why_quiet(arena, finding);
    return quiet ? ap_format(arena, "%s %s", finding->message, quiet) : finding->message;
}

void cli_add_finding_remainder(ap_page *page, const cli_ranking *ranking)
{
    size_t count = cli_findings_that_matter(ranking);
    cli_add_remainder(page, ranking, count);
    if (count < ranking->finding_count)
        ap_add_paragraph(
            page, AP_PLAIN, 2,
            ap_format(page->text.arena, "%s would save no time in this run; see --all.",
                      ap_counted(page->text.arena, ranking->finding_count - count, "finding")));
}

/* The loop as the list has it, then the statement: "dot.c:8: in dot, at line 9". */
static const char *place_of_finding(ap_arena *arena, const cli_ranked_finding *ranked)
{
    ap_position own = ranked->finding->position, loop = ranked->loop->result.position;
    const char *place = ap_file_and_line(arena, loop.file, loop.line);
    return ap_format(arena, "%s: in %s", place,
                     own.line == loop.line && strcmp(own.file, loop.file) == 0
                         ? ranked->loop->written_in
                         : ap_format(arena, "%s, at %s", ranked->loop->written_in,
                                     strcmp(own.file, loop.file)
                                         ? ap_file_and_line(arena, own.file, own.line)
                                         : ap_format(arena, "line %u", own.line)));
}

static void add_advice(ap_page *page, const cli_advice *advice)
{
    ap_arena *arena = page->text.arena;
    uint32_t line = advice->loop_lines.count ? advice->loop_lines.items[0] : 0;
    ap_add_paragraph(page, AP_PLAIN, 2,
                     ap_format(arena, "%s: in %s: %s [%s]",
                               ap_file_and_line(arena, advice->position.file, line),
                               advice->function, advice->message, advice->rule));
    const char *saving = advice->time_saved > 0 ? ap_format(arena, "; it saves %s of the run",
                                                            percent(arena, advice->time_saved))
                                                : "";
    ap_add_paragraph(page, AP_PLAIN, 4,
                     ap_format(arena, "gain %.1fx, %s%s", advice->gain,
                               advice->verified ? "compiled and predicted" : "modelled", saving));
    if (advice->remedy)
        ap_add_paragraph(page, AP_PLAIN, 4,
                         ap_format(arena, "%s%s%s%s%s", advice->remedy,
                                   advice->promises ? ", provided that " : "",
                                   advice->promises ? advice->promises : "",
                                   advice->changes ? "; " : "",
                                   advice->changes ? advice->changes : ""));
}

/* Sentences read better in the compiler's style than in a table. */
static void add_findings(ap_page *page, const cli_ranking *ranking)
{
    ap_arena *arena = page->text.arena;
    if (ranking->finding_count + ranking->advice.count)
        ap_add_heading(page, "Findings");
    AP_EACH (advice, ranking->advice)
        add_advice(page, advice);
    for (size_t i = 0; i < AP_MIN(cli_findings_that_matter(ranking), ranking->top); i++) {
        const cli_ranked_finding *ranked = &ranking->findings[i];
        const ap_finding *finding = ranked->finding;
        ap_add_paragraph(page, AP_PLAIN, 2,
                         ap_format(arena, "%s: %s [%s]", place_of_finding(arena, ranked),
                                   explanation(arena, finding), finding->rule->name));
        if (ranking->timing)
            ap_add_paragraph(page, AP_PLAIN, 4,
                             ap_format(arena, "a fix would save up to %s of the run",
                                       percent(arena, ranked->time_saved)));
        if (finding->remedy)
            ap_add_paragraph(page, AP_PLAIN, 4, finding->remedy);
    }
    cli_add_finding_remainder(page, ranking);
}

static void add_entry(ap_table *table, const cli_outline *outline, const cli_entry *entry)
{
    ap_arena *arena = table->arena;
    ap_text where = {.arena = arena};
    for (unsigned i = 0; i < AP_MIN(entry->depth, 6); i++)
        ap_text_add(&where, ". ");
    ap_text_add(&where, entry->where);
    unsigned bits = entry->cost ? entry->cost->vector_bits : 0;
    ap_table_row(table);
    if (outline->ranking->timing)
        ap_cell(table, percent(arena, entry->time_share));
    ap_cell(table, cli_headline_figure(arena, entry));
    ap_cell(table, cli_measured_figure(arena, entry));
    ap_cell(table, cli_headline_range(arena, entry));
    ap_cell(table, bits ? ap_format(arena, "%u", bits) : "");
    ap_cell(table, ap_text_string(&where));
    ap_cell(table, entry->function);
    ap_cell(table, cli_entry_limit(outline, entry));
}

static void add_outline(ap_page *page, const cli_outline *outline)
{
    const cli_ranking *ranking = outline->ranking;
    ap_table table = {.arena = page->text.arena};
    if (ranking->timing)
        ap_table_column(&table, "time", AP_RIGHT);
    ap_table_column(&table, "cycles/iteration", AP_RIGHT);
    ap_table_column(&table, "measured", AP_RIGHT | AP_SPARSE);
    ap_table_column(&table, "range", AP_RIGHT | AP_SPARSE | AP_OPTIONAL);
    ap_table_column(&table, "vector bits", AP_RIGHT | AP_SPARSE | AP_OPTIONAL);
    ap_text_columns(&table, "loop", "function", "limited by", NULL);
    size_t count = 0;
    AP_EACH (entry, outline->entries) {
        if (cli_is_idle(ranking, (*entry)->time_share))
            continue;
        count++;
        if ((*entry)->is_listed)
            add_entry(&table, outline, *entry);
    }
    ap_add_section(page, ranking->timing ? "Where the time goes" : "Loops", &table);
    cli_add_remainder(page, ranking, count);
}

static void add_surprises(ap_page *page, const cli_outline *outline)
{
    enum { MOST_SURPRISES = 10 };
    ap_arena *arena = page->text.arena;
    cli_entries entries = cli_surprises_of(outline);
    ap_table table = {.arena = arena};
    ap_table_column(&table, "time", AP_RIGHT);
    ap_table_column(&table, "expected", AP_RIGHT);
    ap_table_column(&table, "measured", AP_RIGHT);
    ap_text_columns(&table, "loop", "function", NULL);
    for (size_t i = 0; i < AP_MIN(entries.count, MOST_SURPRISES); i++) {
        const cli_entry *entry = entries.items[i];
        ap_table_row(&table);
        ap_cell(&table, percent(arena, entry->time_share));
        ap_cell(&table, cli_headline_figure(arena, entry));
        ap_cell(&table, cli_cycles_in_figures(arena, cli_measured_of(entry)));
        ap_cell(&table, entry->where);
        ap_cell(&table, entry->function);
    }
    ap_add_section(page, CLI_SURPRISES_HEADING, &table);
}

const char *cli_path_weights(ap_arena *arena, const cli_loop *loop)
{
    const cli_flow *flow = loop->flow;
    ap_text text = {.arena = arena};
    for (size_t i = 0; i < flow->path_count; i++)
        ap_text_printf(&text, "%s%.0f%%", i ? " " : "", 100 * flow->path_weights[i]);
    if (flow->coverage < 0.995)
        ap_text_printf(&text, ", others %.0f%%", 100 * (1 - flow->coverage));
    if (flow->from_branch_records)
        ap_text_add(&text, " (from branch records)");
    else
        ap_text_printf(&text, " (roughly, from %s)",
                       ap_counted(arena, (uint64_t)loop->result.in_project.samples, "sample"));
    return text.data;
}

static void add_paths(ap_page *page, const cli_outline *outline)
{
    const cli_ranking *ranking = outline->ranking;
    ap_table table = {.arena = page->text.arena};
    ap_text_columns(&table, "loop", "function", "passes on each path", NULL);
    for (size_t i = 0; i < AP_MIN(ranking->build->source_loop_count, ranking->top); i++) {
        const cli_loop *loop = ranking->loops[i]->shown;
        if (!loop->flow)
            continue;
        ap_table_row(&table);
        ap_cell(&table, cli_entry_of_loop(outline, loop)->where);
        ap_cell(&table, loop->written_in);
        ap_cell(&table, cli_path_weights(table.arena, loop));
    }
    ap_add_section(page, "Loops with branches", &table);
}

cli_phase_kinds cli_kinds_of_phases(const cli_timing *timing)
{
    enum { MOST_SPANS = 4 };
    ap_arena *arena = timing->places.build->arena;
    cli_phase_kinds kinds = {0};
    for (uint32_t number = 0; number < timing->phases.kind_count; number++) {
        cli_phase_kind kind = {.name = cli_kind_name(arena, number)};
        ap_text spans = {.arena = arena};
        size_t count = 0;
        AP_EACH (phase, timing->phases) {
            const cli_mix *mix = &phase->mix;
            if (phase->kind != number)
                continue;
            kind.seconds += mix->end - mix->start;
            if (!kind.mix || mix->samples > kind.mix->samples)
                kind.mix = mix;
            if (count++ < MOST_SPANS)
                ap_text_printf(&spans, "%s%.2f-%.2f", spans.length ? ", " : "", mix->start,
                               mix->end);
        }
        ap_text_add(&spans, count > MOST_SPANS ? ", ..." : "");
        kind.spans = spans.data;
        if (count)
            *AP_ADD(arena, kinds) = kind;
    }
    return kinds;
}

/* A run of one phase has nothing to add to the list of loops. */
static void add_phases(ap_page *page, const cli_ranking *ranking)
{
    const cli_timing *timing = ranking->timing;
    if (!timing || timing->phases.count < 2)
        return;
    cli_phase_kinds kinds = cli_kinds_of_phases(timing);
    ap_table table = {.arena = page->text.arena};
    ap_table_column(&table, "seconds", AP_RIGHT);
    ap_text_columns(&table, "phase", "when", "hottest", NULL);
    for (size_t i = 0; i < AP_MIN(kinds.count, ranking->top); i++) {
        ap_table_row(&table);
        ap_cell_number(&table, kinds.items[i].seconds, 2);
        ap_cell(&table, kinds.items[i].name);
        ap_cell(&table, kinds.items[i].spans);
        ap_cell(&table, cli_describe_mix(&timing->places, kinds.items[i].mix));
    }
    ap_add_section(page, "Phases", &table);
    cli_add_remainder(page, ranking, kinds.count);
}

/* A loop is listed for its first copy that was skipped, or else that is partial. */
static const cli_loop *incomplete_copy(const cli_source_loop *source, ap_status status)
{
    if (status == AP_PARTIAL && source->cost && !isnan(source->cost->expected.high))
        return NULL; /* its callees are counted after all */
    const cli_loop *worst = source->copies[0];
    for (size_t i = 1; i < source->copy_count; i++)
        worst = source->copies[i]->result.status > worst->result.status ? source->copies[i] : worst;
    return worst->result.status == status ? worst : NULL;
}

static void add_incomplete(ap_page *page, const cli_ranking *ranking, ap_status status,
                           const char *heading)
{
    ap_table table = {.arena = page->text.arena};
    ap_text_columns(&table, "loop", "function", "why", NULL);
    size_t count = 0;
    for (size_t i = 0; i < ranking->build->source_loop_count; i++) {
        const cli_loop *loop = incomplete_copy(ranking->loops[i], status);
        if (!loop || cli_is_idle(ranking, ranking->loops[i]->time_share) || count++ >= ranking->top)
            continue;
        ap_table_row(&table);
        ap_cell(&table, ap_file_and_line(page->text.arena, loop->result.position.file,
                                         loop->result.position.line));
        ap_cell(&table, loop->function);
        ap_cell(&table, cli_why_incomplete(loop));
    }
    ap_add_section(page, heading, &table);
    cli_add_remainder(page, ranking, count);
}

void cli_add_omissions(ap_page *page, const cli_ranking *ranking)
{
    const cli_build *build = ranking->build;
    add_incomplete(page, ranking, AP_SKIPPED, "Skipped loops");
    add_incomplete(page, ranking, AP_PARTIAL, "Loops with only a lower bound");
    ap_table table = {.arena = page->text.arena};
    ap_text_columns(&table, "input", "why", NULL);
    for (size_t i = 0; i < AP_MIN(build->gaps.count, ranking->top); i++) {
        ap_table_row(&table);
        ap_cell(&table, build->gaps.items[i].input);
        ap_cell(&table, build->gaps.items[i].reason);
    }
    ap_add_section(page, "Inputs without records", &table);
    cli_add_remainder(page, ranking, build->gaps.count);
}

static ap_text whole_report(const cli_ranking *ranking, ap_markup markup)
{
    ap_page page = {.text.arena = ranking->build->arena, .markup = markup, .style = ranking->style};
    cli_outline outline = cli_outline_of(ranking);
    cli_add_overview(&page, &outline);
    add_outline(&page, &outline);
    add_findings(&page, ranking);
    add_surprises(&page, &outline);
    add_paths(&page, &outline);
    add_phases(&page, ranking);
    cli_add_omissions(&page, ranking);
    return page.text;
}

ap_text cli_text_report(const cli_ranking *ranking)
{
    return whole_report(ranking, AP_NO_MARKUP);
}

ap_text cli_markdown_report(const cli_ranking *ranking)
{
    return whole_report(ranking, AP_MARKDOWN);
}
