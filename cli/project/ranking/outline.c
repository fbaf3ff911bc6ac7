#include "project/ranking/outline.h"

#include "project/profile/nest_times.h"
#include "render/words.h"
#include "support/demangle.h"
#include "support/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct builder {
    ap_arena *arena;
    const cli_build *build;
    cli_outline outline;
    AP_LIST(cli_entry *) all;
    ap_map statements;
} builder;

static cli_entry *add_entry(builder *from, cli_entry entry)
{
    return *AP_ADD(from->arena, from->all) = ap_duplicate(from->arena, &entry, 1, sizeof entry);
}

static cli_entry *statement_entry(builder *from, ap_position position, const char *function)
{
    const char *key = ap_format(from->arena, "%s\n%u:%u\n%s", position.file, position.line,
                                position.column, function);
    uint32_t *number = ap_map_slot(&from->statements, key, strlen(key));
    if (*number != AP_NONE)
        return from->all.items[*number];
    *number = (uint32_t)from->all.count;
    return add_entry(from,
                     (cli_entry){.function = function, .position = position, .rank = SIZE_MAX});
}

static bool is_within(const cli_entry *entry, const cli_entry *outer)
{
    while (entry && entry != outer)
        entry = entry->parent;
    return entry;
}

static cli_entry *entry_of_cost(builder *from, const ap_source_loop_result *cost)
{
    cli_entry *entry = statement_entry(from, cost->position, cost->written_in);
    entry->cost = entry->cost ? entry->cost : cost;
    return entry;
}

/* A statement may lie within itself: Fortran's SUM of a matrix does, as do copied blocks. */
static const ap_source_loop_result *outermost_of_statement(const builder *from,
                                                           const ap_source_loop_result *cost)
{
    const ap_source_loop_result *outermost = cost;
    while (cost->parent != AP_NONE) {
        cost = &from->build->costs.items[cost->parent];
        if (!cli_by_statement(cost->position, cost->written_in, outermost->position,
                              outermost->written_in))
            outermost = cost;
    }
    return outermost;
}

/* A loop that was inlined into several nests stands in one only if nearly all its time is there. */
static void hang_in_nest(builder *from, cli_entry *entry, const double *in_parent)
{
    while (entry->cost && !entry->parent) {
        const ap_source_loop_result *cost = outermost_of_statement(from, entry->cost);
        if (cost->parent == AP_NONE)
            return;
        cli_entry *outer = entry_of_cost(from, &from->build->costs.items[cost->parent]);
        if (is_within(outer, entry) ||
            in_parent[cost - from->build->costs.items] < 0.9 * entry->time_share)
            return;
        entry->parent = outer;
        *AP_ADD(from->arena, outer->children) = entry;
        entry = outer;
    }
}

static void add_callee(ap_arena *arena, cli_entry *entry, const ap_callee_time *callee)
{
    ap_callee_time *same = NULL;
    AP_EACH (earlier, entry->callees)
        if (earlier->function == callee->function && earlier->module == callee->module)
            same = earlier;
    if (same)
        same->share += callee->share;
    else
        *AP_ADD(arena, entry->callees) = *callee;
    qsort(entry->callees.items, entry->callees.count, sizeof *callee, cli_by_callee_share);
}

/* Gives, for each cost, the time of all copies of its statement under its parent's statement. */
static const double *share_out_time(builder *from)
{
    const ap_source_loops *costs = &from->build->costs;
    double *nested = AP_NEW(from->arena, double, costs->count);
    double *in_parent = AP_NEW(from->arena, double, costs->count);
    uint32_t *first_alike = AP_NEW(from->arena, uint32_t, costs->count);
    ap_map pairs = {.arena = from->arena};
    for (size_t i = costs->count; i-- > 0;) {
        const ap_source_loop_result *cost = &costs->items[i];
        nested[i] += cli_own_share_of(from->build, cost);
        first_alike[i] = (uint32_t)i;
        if (!(nested[i] > 0) && !(cost->run && cost->run->total_share > 0))
            continue;
        cli_entry *pair[2] = {entry_of_cost(from, cost)}, *entry = pair[0];
        if (!entry->source && nested[i] > nested[entry->cost - costs->items])
            entry->cost = cost;
        if (cost->parent != AP_NONE) {
            nested[cost->parent] += nested[i];
            pair[1] = entry_of_cost(from, &costs->items[cost->parent]);
        }
        uint32_t *first = ap_map_slot(&pairs, (const void *)pair, sizeof pair);
        first_alike[i] = *first = *first == AP_NONE ? (uint32_t)i : *first;
        in_parent[*first] += nested[i];
        entry->own_share += cli_own_share_of(from->build, cost);
        if (outermost_of_statement(from, cost) == cost) {
            entry->time_share += nested[i];
            entry->total_share += cost->run ? cost->run->total_share : nested[i];
        }
        for (size_t c = 0; cost->run && c < cost->run->callees.count; c++)
            add_callee(from->arena, entry, &cost->run->callees.items[c]);
    }
    for (size_t i = 0; i < costs->count; i++)
        in_parent[i] = in_parent[first_alike[i]];
    return in_parent;
}

/* A copy that only skips the inner loops does not speak for its statement, if a whole one can. */
static const ap_source_loop_result *speaking_cost(const cli_build *build,
                                                  const cli_source_loop *source)
{
    const ap_source_loop_result *best = source->cost;
    for (const ap_source_loop_result *at = best;
         at && at->parent != AP_NONE && source->shown->hints->is_housekeeping;) {
        at = &build->costs.items[at->parent];
        if (at->position.line == best->position.line &&
            strcmp(at->position.file, best->position.file) == 0)
            best = at;
    }
    return best;
}

static void add_loops(builder *from, const cli_ranking *ranking)
{
    size_t count = from->build->source_loop_count;
    for (size_t i = 0; i < count; i++) {
        const cli_source_loop *source = ranking->loops[i];
        cli_entry *entry =
            statement_entry(from, source->shown->result.position, source->shown->written_in);
        entry->source = source;
        entry->cost = speaking_cost(from->build, source);
        for (size_t c = 0; c < source->copy_count; c++)
            if (source->copies[c]->cost == AP_NONE)
                entry->time_share = entry->own_share +=
                    source->copies[c]->result.in_project.time_share;
        from->outline.of_source[source - from->build->source_loops] = entry;
    }
    size_t innermost = from->all.count;
    const double *in_parent = share_out_time(from);
    for (size_t i = 0; i < from->all.count; i++)
        hang_in_nest(from, from->all.items[i], in_parent);
    for (size_t i = 0; i < innermost; i++)
        for (cli_entry *entry = from->all.items[i]; entry; entry = entry->parent)
            entry->rank = AP_MIN(entry->rank, i);
}

/* For code whose time is all that of loops: the loop that has most of it, or NULL. */
static const cli_entry *main_user_of(builder *from, const cli_place *place)
{
    const ap_source_loop_result *best = NULL;
    double most = 0;
    AP_EACH (cost, from->build->costs) {
        if (!cost->run || !place->function)
            continue;
        bool is_own_code = !cost->copies.count &&
                           strcmp(ap_demangle(from->arena, cost->symbol), place->function) == 0;
        double share = is_own_code ? cost->run->own_share : 0;
        AP_EACH (callee, cost->run->callees)
            if (callee->function && strcmp(callee->function, place->function) == 0)
                share += callee->share;
        if (share > most) {
            best = cost;
            most = share;
        }
    }
    return best ? entry_of_cost(from, best) : NULL;
}

static void add_places(builder *from, const cli_timing *timing)
{
    from->outline.of_place = AP_NEW(from->arena, const cli_entry *, timing->places.count);
    for (size_t i = 0; i < timing->places.count; i++) {
        const cli_place *place = &timing->places.items[i];
        double rest = place->time_share - place->share_in_loops;
        rest = rest > 1e-9 ? rest : 0;
        if (place->loop == AP_NONE && !rest &&
            (from->outline.of_place[i] = main_user_of(from, place)))
            continue;
        from->outline.of_place[i] =
            place->loop != AP_NONE
                ? cli_entry_of_loop(&from->outline, &from->build->loops[place->loop])
                : add_entry(from, (cli_entry){.function =
                                                  place->function ? place->function : "(no symbol)",
                                              .where = ap_base_name(place->module),
                                              .place = place,
                                              .time_share = rest,
                                              .own_share = rest,
                                              .rank = from->all.count});
    }
}

static const char *anchor_of(ap_map *taken, const cli_entry *entry)
{
    ap_arena *arena = taken->arena;
    char *anchor = ap_format(arena, "%.60s-%s", entry->function, ap_base_name(entry->where));
    for (char *at = anchor; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("._", *at))
            *at = '-';
    uint32_t repeats = ++*ap_map_slot(taken, anchor, strlen(anchor));
    return repeats ? ap_format(arena, "%s~%u", anchor, repeats + 1) : anchor;
}

static uint32_t *loops_on_line(ap_map *lines, const cli_entry *entry)
{
    const char *key = ap_format(lines->arena, "%s\n%u\n%s", entry->position.file,
                                entry->position.line, entry->function);
    return ap_map_slot(lines, key, strlen(key));
}

static void name_entries(builder *from)
{
    ap_map lines = {.arena = from->arena}, anchors = {.arena = from->arena};
    AP_EACH (at, from->all)
        if (!(*at)->place)
            ++*loops_on_line(&lines, *at);
    AP_EACH (at, from->all) {
        cli_entry *entry = *at;
        if (!entry->place) {
            entry->where =
                ap_file_and_line(from->arena, entry->position.file, entry->position.line);
            if (!entry->position.line && entry->position.column)
                entry->where = ap_format(from->arena, "%s+0x%x", ap_base_name(entry->where),
                                         entry->position.column);
            else if (*loops_on_line(&lines, entry))
                entry->where =
                    ap_format(from->arena, "%s:%u", entry->where, entry->position.column);
        }
        entry->anchor = anchor_of(&anchors, entry);
    }
}

static int by_weight(const void *left, const void *right)
{
    const cli_entry *a = *(cli_entry *const *)left, *b = *(cli_entry *const *)right;
    if (a->time_share != b->time_share)
        return a->time_share > b->time_share ? -1 : 1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

/* A list that is cut short keeps the weightiest entries, wherever they stand in the tree. */
static void choose_listed(builder *from)
{
    size_t room = from->outline.ranking->top;
    AP_EACH (weightiest, from->all) {
        for (; room && !(*weightiest)->is_listed; room--) {
            cli_entry *outermost = *weightiest;
            while (outermost->parent && !outermost->parent->is_listed)
                outermost = outermost->parent;
            outermost->is_listed = true;
        }
    }
}

static void list_in_order(builder *from)
{
    AP_LIST(cli_entry *) waiting = {0};
    AP_RESERVE(from->arena, waiting, from->all.count);
    waiting.count = 0;
    if (from->all.count)
        qsort((void *)from->all.items, from->all.count, sizeof(cli_entry *), by_weight);
    choose_listed(from);
    for (size_t i = from->all.count; i-- > 0;)
        if (!from->all.items[i]->parent)
            waiting.items[waiting.count++] = from->all.items[i];
    while (waiting.count) {
        cli_entry *entry = waiting.items[--waiting.count];
        entry->depth = entry->parent ? entry->parent->depth + 1 : 0;
        entry->number = from->outline.entries.count;
        *AP_ADD(from->arena, from->outline.entries) = entry;
        if (entry->children.count)
            qsort((void *)entry->children.items, entry->children.count, sizeof(cli_entry *),
                  by_weight);
        for (size_t i = entry->children.count; i-- > 0;)
            waiting.items[waiting.count++] = entry->children.items[i];
    }
}

cli_outline cli_outline_of(const cli_ranking *ranking)
{
    const cli_build *build = ranking->build;
    builder from = {build->arena, build, {.ranking = ranking}, .statements.arena = build->arena};
    from.outline.of_source = AP_NEW(build->arena, cli_entry *, build->source_loop_count);
    add_loops(&from, ranking);
    for (size_t i = 0; i < ranking->finding_count; i++) {
        uint32_t source = ranking->findings[i].loop->result.in_project.source_loop;
        *AP_ADD(build->arena, from.outline.of_source[source]->findings) = &ranking->findings[i];
    }
    if (ranking->timing)
        add_places(&from, ranking->timing);
    name_entries(&from);
    list_in_order(&from);
    return from.outline;
}

const cli_entry *cli_entry_of_loop(const cli_outline *outline, const cli_loop *loop)
{
    return outline->of_source[loop->result.in_project.source_loop];
}

const cli_entry *cli_foremost_entry(const cli_outline *outline)
{
    const cli_ranking *ranking = outline->ranking;
    const cli_entry *best = ranking->build->source_loop_count
                                ? cli_entry_of_loop(outline, ranking->loops[0]->shown)
                                : NULL;
    AP_EACH (entry, outline->entries)
        if (!best || (*entry)->own_share > best->own_share + 1e-9)
            best = *entry;
    return best;
}

bool cli_has_remedy(const cli_outline *outline, const cli_entry *entry)
{
    AP_EACH (advice, outline->ranking->advice)
        if (!entry->place &&
            cli_advice_is_about(advice, entry->position.file, entry->position.line))
            return true;
    return entry->findings.count > 0;
}
