/* The figure and the limit that stand for an entry of the outline in every list. */
#include "project/ranking/outline.h"

#include "result/names.h"
#include "support/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

cli_headline cli_headline_of(const cli_entry *entry)
{
    const ap_loop_result *loop = entry->source ? &entry->source->shown->result : NULL;
    bool per_pass = loop && !loop->source_iterations;
    if (entry->cost)
        return (cli_headline){entry->cost->expected, per_pass};
    if (!loop || loop->status == AP_SKIPPED)
        return (cli_headline){{NAN, NAN, NAN}, false};
    const ap_frequencies *paths = loop->in_project.frequencies;
    double cycles = (paths && paths->cycles ? paths->cycles : loop->cycles) /
                    AP_MAX(loop->source_iterations, 1);
    return (cli_headline){{cycles, cycles, loop->status == AP_PARTIAL ? NAN : cycles}, per_pass};
}

const char *cli_cycles_in_figures(ap_arena *arena, double cycles)
{
    return ap_format(arena, cycles < 100 ? "%.2f" : "%.0f", cycles);
}

bool cli_is_lower_bound(ap_expected range)
{
    return isnan(range.high) && range.low >= 0.8 * range.cycles;
}

double cli_measured_of(const cli_entry *entry)
{
    return entry->cost && entry->cost->run ? entry->cost->run->measured : NAN;
}

/* The samples of an inner loop that is over so soon mix with those of the work around it. */
static bool is_roughly_measured(const cli_entry *entry)
{
    enum { CYCLES_IN_FLIGHT = 100 };
    const ap_source_loop_result *cost = entry->cost;
    return cost->parent != AP_NONE &&
           cost->assumed_trips * fmax(cost->expected.cycles, cost->run->measured) <
               CYCLES_IN_FLIGHT;
}

const char *cli_measured_figure(ap_arena *arena, const cli_entry *entry)
{
    double measured = cli_measured_of(entry);
    if (!(measured > 0))
        return "";
    return is_roughly_measured(entry) ? ap_format(arena, "~%s", ap_rough_figure(arena, measured))
                                      : cli_cycles_in_figures(arena, measured);
}

static double surprise_of(const cli_entry *entry)
{
    return entry->own_share * fabs(log(cli_measured_of(entry) / entry->cost->expected.cycles));
}

static int by_surprise(const void *left, const void *right)
{
    const cli_entry *a = *(const cli_entry *const *)left, *b = *(const cli_entry *const *)right;
    if (surprise_of(a) != surprise_of(b))
        return surprise_of(a) > surprise_of(b) ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

cli_entries cli_surprises_of(const cli_outline *outline)
{
    cli_entries found = {0};
    AP_EACH (entry, outline->entries) {
        double measured = cli_measured_of(*entry), expected = cli_headline_of(*entry).range.cycles;
        if (measured > 0 && expected > 0 && (*entry)->own_share >= 0.005 &&
            !is_roughly_measured(*entry) && fabs(log(measured / expected)) > log(1.3))
            *AP_ADD(outline->ranking->build->arena, found) = *entry;
    }
    if (found.count)
        qsort((void *)found.items, found.count, sizeof(cli_entry *), by_surprise);
    return found;
}

static bool assumes_inner_trips(const cli_entry *entry)
{
    AP_EACH (child, entry->children)
        if (((*child)->cost && isnan((*child)->cost->trips)) || assumes_inner_trips(*child))
            return true;
    return false;
}

const char *cli_headline_figure(ap_arena *arena, const cli_entry *entry)
{
    cli_headline headline = cli_headline_of(entry);
    if (isnan(headline.range.cycles))
        return "-";
    bool is_bound = cli_is_lower_bound(headline.range);
    /* Trips that are assumed may still have a most, and then the range is closed. */
    bool is_wide = headline.range.low < headline.range.cycles / 2;
    bool is_guess =
        !is_bound && (isnan(headline.range.high) || (is_wide && assumes_inner_trips(entry)));
    return ap_format(arena, "%s%s%s",
                     is_bound   ? ">="
                     : is_guess ? "~"
                                : "",
                     is_guess ? ap_rough_figure(arena, headline.range.cycles)
                              : cli_cycles_in_figures(arena, headline.range.cycles),
                     headline.per_pass ? "/pass" : "");
}

const char *cli_headline_range(ap_arena *arena, const cli_entry *entry)
{
    ap_expected range = cli_headline_of(entry).range;
    if (isnan(range.high) && !isnan(range.cycles) && !cli_is_lower_bound(range))
        return ap_format(arena, "%s or more", cli_cycles_in_figures(arena, range.low));
    /* Every range is as wide as the model's own error. */
    if (!(range.high > 1.4 * range.low))
        return "";
    return ap_format(arena, "%s to %s", cli_cycles_in_figures(arena, range.low),
                     cli_cycles_in_figures(arena, range.high));
}

const char *cli_name_of_callee(const ap_callee_time *callee)
{
    return callee->function ? callee->function : ap_base_name(callee->module);
}

static const char *why_no_figure(const cli_build *build, const cli_place *place)
{
    if (!place->function)
        return "no figure: no symbol covers this code";
    if (cli_has_function(build, place->function))
        return "no figure: this code is in none of its function's loops";
    return "no figure: it has no records; give its file and --disassemble, or build it with the "
           "plugin";
}

static const char *limit_of_copy(const cli_build *build, const cli_loop *copy)
{
    ap_arena *arena = build->arena;
    const ap_loop_result *loop = &copy->result;
    bool is_counted = copy->cost != AP_NONE && !isnan(build->costs.items[copy->cost].expected.high);
    const char *limit = loop->status != AP_OK && loop->reason && !(is_counted && loop->limit)
                            ? loop->reason
                        : loop->limit ? loop->limit
                                      : ap_bottleneck_names[loop->bottleneck];
    return copy->hints->role == AP_MAIN_BODY
               ? limit
               : ap_format(arena, "%s (in its %s)", limit, ap_copy_role_names[copy->hints->role]);
}

/* A busy sibling thread alone can nearly double a loop's time, and samples skid by a cycle. */
static bool is_refuted_by_run(const cli_entry *entry)
{
    return entry->cost && cli_measured_of(entry) > 2 * entry->cost->expected.cycles + 1 &&
           !is_roughly_measured(entry) && !entry->cost->uncounted &&
           entry->own_share > entry->total_share / 2;
}

/* Of all that the figure only assumes, what could fill a good part of the gap to the run. */
static const char *suspects_of(ap_arena *arena, const ap_source_loop_result *cost)
{
    const ap_level_result *slowest =
        cost->by_level.count ? &cost->by_level.items[cost->by_level.count - 1] : NULL;
    const struct {
        const char *name;
        double cycles;
    } suspects[] = {
        {"a chain through memory", cost->if_near},
        {"mispredictions", fmax(cost->coin_toss - cost->parts.branches, 0) + cost->missed_exit},
        {"cache misses", slowest ? slowest->cycles - cost->expected.cycles : 0},
    };
    double gap = cost->run->measured - cost->expected.cycles;
    ap_text names = {.arena = arena};
    for (size_t i = 0; i < AP_COUNT(suspects); i++)
        if (suspects[i].cycles >= gap / 3)
            ap_text_printf(&names, "%s%s", names.length ? " or " : ": perhaps ", suspects[i].name);
    return ap_format(arena, "something that was not expected%s", ap_text_string(&names));
}

static const char *stall_of(ap_arena *arena, const ap_source_loop_result *cost)
{
    if (!cost || !cost->stalled_load || !cost->run ||
        cost->stalled_load->samples <= cost->run->samples / 2)
        return NULL;
    return ap_format(
        arena, "its wait for '%s'%s, with %.0f%% of its samples: probably cache misses",
        cost->stalled_load->expression,
        cost->stalled_load->line ? ap_format(arena, " on line %u", cost->stalled_load->line) : "",
        100 * cost->stalled_load->samples / cost->run->samples);
}

static bool calls_directly(const cli_entry *entry, const ap_callee_time *timed)
{
    const char *name = cli_name_of_callee(timed);
    for (size_t i = 0; entry->cost && i < entry->cost->callees.count; i++)
        if (entry->cost->callees.items[i].name && !strcmp(entry->cost->callees.items[i].name, name))
            return true;
    return false;
}

/* The samples may lie further down than the function that the loop calls. */
static const char *dearest_callees(ap_arena *arena, const cli_entry *entry)
{
    const ap_callee_time *first = entry->callees.items;
    bool has_second = entry->callees.count > 1 && first[1].share > first->share / 3;
    const char *names = ap_format(arena, "'%s'", cli_name_of_callee(first));
    if (has_second)
        names = ap_format(arena, "%s and '%s'", names, cli_name_of_callee(first + 1));
    if (calls_directly(entry, first) && (!has_second || calls_directly(entry, first + 1)))
        return ap_format(arena, "its %s of %s", has_second ? "calls" : "call", names);
    if (entry->cost && entry->cost->callees.count == 1 && entry->cost->callees.items->name)
        return ap_format(arena, "its call of '%s', whose time is in %s",
                         entry->cost->callees.items->name, names);
    return ap_format(arena, "its calls, whose time is in %s", names);
}

const char *cli_entry_limit(const cli_outline *outline, const cli_entry *entry)
{
    const cli_build *build = outline->ranking->build;
    if (entry->place)
        return why_no_figure(build, entry->place);
    double in_callees = 0;
    AP_EACH (callee, entry->callees)
        in_callees += callee->share;
    if (in_callees > fmax(entry->own_share - in_callees, entry->time_share - entry->own_share))
        return dearest_callees(build->arena, entry);
    const char *stall = stall_of(build->arena, entry->cost);
    if (stall)
        return stall;
    if (is_refuted_by_run(entry))
        return suspects_of(build->arena, entry->cost);
    /* An outer loop may have a copy without its inner loops, which says nothing of it. */
    bool shows_bypass =
        entry->children.count && entry->source && entry->source->shown->hints->is_housekeeping;
    if (entry->source && (!entry->cost || !(entry->cost->cause || shows_bypass)))
        return limit_of_copy(build, entry->source->shown);
    bool is_mostly_inner = entry->time_share > 2 * entry->own_share;
    /* The samples know better than the guess that it waits for calls. */
    bool is_refuted =
        entry->own_share - in_callees > 0.6 * entry->total_share && !entry->source &&
        entry->cost->parts.calls > entry->cost->parts.branches + entry->cost->parts.memory;
    if (entry->cost->cause && !is_refuted &&
        (entry->source || !is_mostly_inner || !entry->children.count))
        return entry->cost->cause;
    if (entry->own_share > 0 && !is_mostly_inner)
        return "its own instructions";
    return entry->children.count > 1 ? "its inner loops" : "its inner loop";
}
