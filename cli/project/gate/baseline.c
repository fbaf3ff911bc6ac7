/* Makes a baseline of a build. It has no lines, labels or dates, so only real changes show. */
#include "project/gate/baseline.h"

#include "support/demangle.h"
#include "project/ranking/ranking.h"
#include "rules/rules.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

int cli_by_cost(const void *left, const void *right)
{
    const cli_copy *a = left, *b = right;
    if (a->status != b->status)
        return (int)a->status - (int)b->status;
    if (a->cycles != b->cycles)
        return a->cycles < b->cycles ? -1 : 1;
    int order = strcmp(a->unit, b->unit);
    if (!order && a->work && b->work)
        order = (a->work->place > b->work->place) - (a->work->place < b->work->place);
    return order ? order : 2 * (a->per_pass - b->per_pass) + (a->inlined - b->inlined);
}

int cli_by_holder(const cli_copy *a, const cli_copy *b)
{
    int order = strcmp(a->symbol, b->symbol);
    return order ? order : strcmp(a->cpu, b->cpu);
}

int cli_by_holder_and_cost(const void *left, const void *right)
{
    int order = cli_by_holder(left, right);
    return order ? order : cli_by_cost(left, right);
}

bool cli_is_in_assembly(const cli_tracked_loop *loop)
{
    const char *extension = strrchr(loop->file, '.');
    return cli_is_bare(loop) &&
           (!extension || strcasecmp(extension, ".s") == 0 || strcasecmp(extension, ".asm") == 0);
}

bool cli_has_work(const cli_tracked_loop *loop)
{
    for (size_t i = 0; i < loop->copy_count; i++)
        if (loop->copies[i].work)
            return true;
    return false;
}

bool cli_has_figure(const cli_tracked_loop *loop)
{
    for (size_t i = 0; i < loop->copy_count; i++)
        if (loop->copies[i].status == AP_OK || loop->copies[i].work)
            return true;
    return false;
}

static uint32_t rules_of(const cli_source_loop *source)
{
    uint32_t rules = 0;
    for (size_t i = 0; i < source->copy_count; i++)
        AP_EACH (finding, source->copies[i]->result.findings)
            if (!finding->quiet_because)
                rules |= ap_rule_bit(finding->rule);
    return rules & ap_rules_with(AP_RULE_IN_DEFAULT | AP_RULE_IS_ERROR);
}

/* A copy, with the statement that it was made of. */
typedef struct placed_copy {
    cli_copy copy;
    ap_position position;
    const char *written_in, *input;
    const cli_loop *leaf; /* NULL for an outer loop */
} placed_copy;

typedef AP_LIST(placed_copy) placed_copies;

static const char *stem_of(ap_arena *arena, const char *symbol)
{
    return ap_copy_string(arena, symbol, ap_stem_length(symbol));
}

static placed_copy copy_of_loop(ap_arena *arena, const cli_loop *loop)
{
    const ap_loop_result *result = &loop->result;
    cli_copy copy = {
        .symbol = stem_of(arena, loop->symbol),
        .unit = result->in_project.unit ? result->in_project.unit : result->position.file,
        .cpu = result->cpu,
        .inlined = strcmp(loop->function, loop->written_in) != 0,
        .status = result->status,
        .is_main = loop->hints->role == AP_MAIN_BODY,
        .per_pass = result->status == AP_OK && !result->source_iterations,
        .cycles = result->status == AP_OK ? round(ap_loop_cost(result) * 1e4) / 1e4 : 0,
        .reason = result->reason ? result->reason : "",
    };
    return (placed_copy){copy, result->position, loop->written_in, result->in_project.input, loop};
}

static placed_copy copy_of_cost(ap_arena *arena, const ap_source_loop_result *cost, cli_work *work)
{
    placed_copy placed = copy_of_loop(arena, work->leaf);
    placed.copy.work = work;
    placed.copy.inlined = strcmp(cost->function, cost->written_in) != 0;
    placed.position = cost->position;
    placed.written_in = cost->written_in;
    if (cost->copies.count)
        return placed;
    placed.leaf = NULL;
    placed.copy.status = AP_SKIPPED;
    placed.copy.is_main = true;
    placed.copy.per_pass = false;
    placed.copy.cycles = 0;
    placed.copy.reason = "it has an inner loop";
    return placed;
}

/* A function's copies are together, and its main bodies come first. */
static void add_innermost(ap_arena *arena, const cli_source_loop *source, const cli_work *work,
                          placed_copies *all)
{
    const cli_loop *leader = NULL;
    for (size_t i = 0; i < source->copy_count; i++) {
        const cli_loop *copy = source->copies[i];
        if (!leader || strcmp(leader->symbol, copy->symbol) != 0)
            leader = copy;
        if (copy->hints->role == leader->hints->role && (!work || copy->cost == AP_NONE))
            *AP_ADD(arena, *all) = copy_of_loop(arena, copy);
    }
}

static int by_statement(const void *left, const void *right)
{
    const placed_copy *a = left, *b = right;
    return cli_by_statement(a->position, a->written_in, b->position, b->written_in);
}

static cli_tracked_loop track(cli_build *build, const placed_copy *copies, size_t count)
{
    ap_position position = copies->position;
    cli_tracked_loop loop = {
        .file = position.file,
        .function = copies->written_in,
        .statement = cli_statement_at(&build->sources, position.file, position.line),
        .input = copies->input,
        .line = position.line,
        .copies = AP_NEW(build->arena, cli_copy, count),
        .copy_count = count,
    };
    for (size_t i = 0; i < count; i++) {
        loop.copies[i] = copies[i].copy;
        if (copies[i].leaf)
            loop.rules |=
                rules_of(&build->source_loops[copies[i].leaf->result.in_project.source_loop]);
    }
    qsort(loop.copies, count, sizeof(cli_copy), cli_by_holder_and_cost);
    loop.statement = cli_is_in_assembly(&loop) ? "" : loop.statement;
    return loop;
}

static int by_function(const void *left, const void *right)
{
    const cli_tracked_loop *a = left, *b = right;
    int order = strcmp(a->file, b->file);
    if (!order)
        order = strcmp(a->function, b->function);
    if (!order)
        order = (a->line > b->line) - (a->line < b->line);
    return order ? order : cli_by_holder_and_cost(a->copies, b->copies);
}

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void list_tools(const cli_build *build, cli_baseline *baseline)
{
    ap_map seen = {.arena = build->arena};
    for (size_t i = 0; i < build->loop_count; i++) {
        const cli_loop *loop = &build->loops[i];
        const char *compiler = loop->result.in_project.compiler;
        const char *tool = ap_format(build->arena, "%s, model %u",
                                     compiler ? compiler : "no compiler", loop->model_version);
        if (++*ap_map_slot(&seen, tool, strlen(tool)) == 0)
            *AP_APPEND(build->arena, baseline->tools, baseline->tool_count) = tool;
    }
    if (baseline->tool_count)
        qsort((void *)baseline->tools, baseline->tool_count, sizeof(char *), by_text);
}

cli_baseline cli_baseline_of(cli_build *build, cli_detail detail)
{
    ap_arena *arena = build->arena;
    cli_work *work =
        detail == CLI_INNERMOST_ONLY ? NULL : cli_work_of_build(build, detail == CLI_WITH_BODIES);
    cli_baseline baseline = {0};
    placed_copies all = {0};
    for (size_t i = 0; work && i < build->costs.count; i++)
        if (work[i].leaf) {
            *AP_ADD(arena, all) = copy_of_cost(arena, &build->costs.items[i], &work[i]);
            baseline.has_work = true;
        }
    for (size_t i = 0; i < build->source_loop_count; i++)
        add_innermost(arena, &build->source_loops[i], work, &all);
    if (!all.count)
        return baseline;
    qsort(all.items, all.count, sizeof(placed_copy), by_statement);
    for (size_t first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && !by_statement(&all.items[first], &all.items[end]))
            end++;
        *AP_APPEND(arena, baseline.loops, baseline.loop_count) =
            track(build, all.items + first, end - first);
    }
    qsort(baseline.loops, baseline.loop_count, sizeof(cli_tracked_loop), by_function);
    list_tools(build, &baseline);
    return baseline;
}

void cli_take_time_shares(cli_baseline *baseline, const cli_build *build)
{
    baseline->is_timed = baseline->has_work;
    for (const cli_tracked_loop *loop = baseline->loops;
         loop < baseline->loops + baseline->loop_count; loop++)
        for (const cli_copy *copy = loop->copies; copy < loop->copies + loop->copy_count; copy++)
            if (copy->work)
                copy->work->time_share =
                    cli_own_share_of(build, &build->costs.items[copy->work->cost]);
}
