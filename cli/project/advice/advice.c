#include "project/advice/advice.h"

#include "result/json/report_members.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void edit_members(ap_members *m, void *item)
{
    ap_edit *edit = item;
    ap_member_count(m, "start", &edit->start, AP_WRITE_EMPTY);
    ap_member_count(m, "end", &edit->end, AP_WRITE_EMPTY);
    ap_member_text(m, "text", &edit->text, AP_WRITE_EMPTY);
}

static void slowed_members(ap_members *m, void *item)
{
    cli_slowed_loop *loop = item;
    ap_member_text(m, "function", &loop->function, AP_WRITE_EMPTY);
    ap_position_members(m, &loop->position);
    ap_member_number(m, "gain", &loop->gain, AP_WRITE_EMPTY);
    ap_member_number(m, "time_share", &loop->time_share, AP_LEAVE_OUT);
}

static void advice_members(ap_members *m, void *item)
{
    cli_advice *advice = item;
    ap_member_text(m, "rule", &advice->rule, AP_WRITE_EMPTY);
    ap_position_members(m, &advice->position);
    ap_member_integers(m, "loop_lines", &advice->loop_lines, AP_WRITE_EMPTY);
    ap_member_text(m, "function", &advice->function, AP_WRITE_EMPTY);
    ap_member_text(m, "message", &advice->message, AP_WRITE_EMPTY);
    ap_member_text(m, "remedy", &advice->remedy, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "flags", advice->flags, ap_text_item, AP_WRITE_EMPTY);
    ap_member_text(m, "patch", &advice->patch, AP_WRITE_NULL);
    ap_member_text(m, "patch_folder", &advice->patch_folder, AP_LEAVE_OUT);
    AP_MEMBER_LIST(m, "edits", advice->edits, edit_members, AP_LEAVE_OUT);
    ap_member_number(m, "gain", &advice->gain, AP_WRITE_EMPTY);
    ap_member_number(m, "gain_from_memory", &advice->gain_from_memory, AP_LEAVE_OUT);
    ap_member_number(m, "gain_in_part", &advice->gain_in_part, AP_LEAVE_OUT);
    ap_member_number(m, "assumed_trips", &advice->assumed_trips, AP_LEAVE_OUT);
    ap_member_count(m, "assumed_line", &advice->assumed_line, AP_LEAVE_OUT);
    ap_member_flag(m, "verified", &advice->verified, AP_WRITE_EMPTY);
    ap_member_text(m, "changes", &advice->changes, AP_WRITE_NULL);
    ap_member_text(m, "promises", &advice->promises, AP_WRITE_NULL);
    ap_member_text(m, "further", &advice->further, AP_LEAVE_OUT);
    ap_member_text(m, "unit", &advice->unit, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "other_units", advice->other_units, ap_text_item, AP_LEAVE_OUT);
    ap_member_text(m, "cpu", &advice->cpu, AP_WRITE_EMPTY);
    ap_member_text(m, "one_function", &advice->one_function, AP_LEAVE_OUT);
    AP_MEMBER_LIST(m, "slower", advice->slower, slowed_members, AP_LEAVE_OUT);
    ap_member_number(m, "time_share", &advice->time_share, AP_LEAVE_OUT);
    AP_MEMBER_LIST(m, "symbols", advice->symbols, ap_text_item, AP_LEAVE_OUT);
    ap_member_number(m, "time_saved", &advice->time_saved, AP_LEAVE_OUT);
}

void cli_advice_list_members(ap_members *m, void *item)
{
    cli_advice_list *list = item;
    ap_member_count(m, "format", &list->format, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "advice", list->advice, advice_members, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "notices", list->notices, ap_text_item, AP_LEAVE_OUT);
    ap_member_count(m, "units", &list->units, AP_WRITE_EMPTY);
    ap_member_count(m, "failed_units", &list->failed_units, AP_WRITE_EMPTY);
    ap_member_count(m, "nests", &list->nests, AP_WRITE_EMPTY);
    ap_member_count(m, "cool_nests", &list->cool_nests, AP_LEAVE_OUT);
    ap_member_count(m, "compiles", &list->compiles, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "overlapping", list->overlapping, ap_text_item, AP_LEAVE_OUT);
    ap_member_count(m, "counted_nests", &list->counted_nests, AP_LEAVE_OUT);
    ap_member_count(m, "uncounted_nests", &list->uncounted_nests, AP_LEAVE_OUT);
}

void cli_join_advice(ap_arena *arena, cli_advice_list *all, const cli_advice_list *more)
{
    AP_EACH (advice, more->advice)
        *AP_ADD(arena, all->advice) = *advice;
    AP_EACH (notice, more->notices)
        *AP_ADD(arena, all->notices) = *notice;
    AP_EACH (nest, more->overlapping)
        *AP_ADD(arena, all->overlapping) = *nest;
    all->units += more->units;
    all->failed_units += more->failed_units;
    all->nests += more->nests;
    all->cool_nests += more->cool_nests;
    all->compiles += more->compiles;
    all->counted_nests += more->counted_nests;
    all->uncounted_nests += more->uncounted_nests;
}

static int best_first(const void *left, const void *right)
{
    const cli_advice *a = left, *b = right;
    if (!isnan(a->time_saved) && a->time_saved != b->time_saved)
        return a->time_saved > b->time_saved ? -1 : 1;
    if (a->verified != b->verified)
        return b->verified - a->verified;
    if (a->gain != b->gain)
        return a->gain > b->gain ? -1 : 1;
    int order = strcmp(a->position.file, b->position.file);
    order = order ? order : (int)a->position.line - (int)b->position.line;
    return order ? order : strcmp(a->unit, b->unit);
}

const char *cli_units_of_advice(ap_arena *arena, const cli_advice *advice)
{
    ap_text text = {.arena = arena};
    ap_text_add(&text, advice->unit);
    for (size_t i = 0; i < advice->other_units.count; i++)
        ap_text_printf(&text, "%s%s", i + 1 < advice->other_units.count ? ", " : " and ",
                       advice->other_units.items[i]);
    return text.data;
}

static void sort_advice(cli_advice_list *all)
{
    if (all->advice.count)
        qsort(all->advice.items, all->advice.count, sizeof(cli_advice), best_first);
}

/* As for a template, which each unit compiles and the program has once. */
static bool share_samples(const cli_advice *a, const cli_advice *b)
{
    AP_EACH (one, a->symbols)
        AP_EACH (other, b->symbols)
            if (strcmp(*one, *other) == 0)
                return true;
    return false;
}

static void take_over(ap_arena *arena, cli_advice *first, const cli_advice *again)
{
    if (strcmp(first->remedy, again->remedy) != 0 || strcmp(first->unit, again->unit) == 0)
        return;
    if (first->flags.count)
        *AP_ADD(arena, first->other_units) = again->unit;
    if (share_samples(first, again))
        return;
    ap_strings both = {0}; /* a list that was read from JSON cannot grow */
    AP_EACH (symbol, first->symbols)
        *AP_ADD(arena, both) = *symbol;
    AP_EACH (symbol, again->symbols)
        *AP_ADD(arena, both) = *symbol;
    first->symbols = both;
    first->time_share += again->time_share;
    first->time_saved += again->time_saved;
}

void cli_rank_advice(ap_arena *arena, cli_advice_list *all)
{
    ap_map overlapping = {.arena = arena}, first_for_nest = {.arena = arena};
    AP_EACH (nest, all->overlapping)
        *ap_map_slot(&overlapping, *nest, strlen(*nest)) = 0;
    all->overlapping.count = 0;
    sort_advice(all);
    size_t kept = 0;
    AP_EACH (advice, all->advice) {
        const char *nest =
            ap_format(arena, "%s:%u", advice->position.file, advice->loop_lines.items[0]);
        bool is_refuted = advice->promises && strstr(advice->promises, "overlap") &&
                          ap_map_get(&overlapping, nest, strlen(nest)) != AP_NONE;
        /* Flags must go to each unit that has the nest; an edit serves them all. */
        const char *key = advice->flags.count && !advice->edits.count
                              ? ap_format(arena, "%s %s", nest, advice->unit)
                              : nest;
        if (is_refuted)
            continue;
        uint32_t *first = ap_map_slot(&first_for_nest, key, strlen(key));
        if (*first != AP_NONE) {
            take_over(arena, &all->advice.items[*first], advice);
            continue;
        }
        *first = (uint32_t)kept;
        all->advice.items[kept++] = *advice;
    }
    all->advice.count = kept;
    sort_advice(all);
}
