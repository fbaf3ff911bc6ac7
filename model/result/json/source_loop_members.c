/* The members of a source loop. */
#include "result/json/report_members.h"
#include "support/map.h"

#include <math.h>

static void expected_members(ap_members *m, void *item)
{
    ap_expected *expected = item;
    ap_member_number(m, "cycles", &expected->cycles, AP_WRITE_EMPTY);
    ap_member_number(m, "low", &expected->low, AP_WRITE_EMPTY);
    ap_member_number(m, "high", &expected->high, AP_WRITE_NULL);
}

static void parts_members(ap_members *m, void *item)
{
    ap_cost_parts *parts = item;
    ap_member_number(m, "core", &parts->core, AP_WRITE_EMPTY);
    ap_member_number(m, "calls", &parts->calls, AP_WRITE_EMPTY);
    ap_member_number(m, "branches", &parts->branches, AP_WRITE_EMPTY);
    ap_member_number(m, "memory", &parts->memory, AP_WRITE_EMPTY);
}

static void level_item(ap_members *m, void *item)
{
    ap_number_item(m, &((ap_level_result *)item)->cycles);
}

static void callee_members(ap_members *m, void *item)
{
    ap_callee_result *callee = item;
    ap_member_text(m, "name", &callee->name, AP_WRITE_NULL);
    ap_member_flag(m, "known", &callee->known, AP_WRITE_EMPTY);
    ap_member_number(m, "calls", &callee->calls, AP_WRITE_EMPTY);
}

static void access_members(ap_members *m, void *item)
{
    ap_access_result *access = item;
    ap_member_text(m, "expression", &access->expression, AP_WRITE_NULL);
    ap_member_count(m, "element_bytes", &access->element_bytes, AP_WRITE_EMPTY);
    ap_member_number(m, "bytes", &access->bytes, AP_WRITE_EMPTY);
    ap_member_number(m, "step", &access->step, AP_WRITE_NULL);
    ap_member_flag(m, "irregular", &access->irregular, AP_WRITE_EMPTY);
    ap_member_flag(m, "stores", &access->stores, AP_WRITE_EMPTY);
}

static void callee_time_members(ap_members *m, void *item)
{
    ap_callee_time *callee = item;
    ap_member_text(m, "function", &callee->function, AP_WRITE_NULL);
    ap_member_text(m, "module", &callee->module, AP_WRITE_NULL);
    ap_member_number(m, "share", &callee->share, AP_WRITE_EMPTY);
}

static void run_members(ap_members *m, void *item)
{
    ap_source_loop_run *run = item;
    ap_member_number(m, "total_share", &run->total_share, AP_WRITE_EMPTY);
    ap_member_number(m, "own_share", &run->own_share, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "callees", run->callees, callee_time_members, AP_WRITE_EMPTY);
    ap_member_whole(m, "samples", &run->samples, AP_WRITE_EMPTY);
    ap_member_whole(m, "iterations", &run->iterations, AP_WRITE_NULL);
    ap_member_number(m, "measured", &run->measured, AP_WRITE_NULL);
}

static void stalled_load_members(ap_members *m, void *item)
{
    ap_stalled_load_result *stall = item;
    ap_member_text(m, "expression", &stall->expression, AP_WRITE_EMPTY);
    ap_member_count(m, "line", &stall->line, AP_LEAVE_OUT);
    ap_member_whole(m, "samples", &stall->samples, AP_WRITE_EMPTY);
}

static void parent_member(ap_members *m, uint32_t *parent)
{
    double index = *parent == AP_NONE ? NAN : (double)*parent;
    ap_member_whole(m, "parent", &index, AP_WRITE_NULL);
    *parent = index >= 0 && index < AP_NONE ? (uint32_t)index : AP_NONE;
}

void ap_source_loop_members(ap_members *m, void *item)
{
    ap_source_loop_result *loop = item;
    ap_member_text(m, "function", &loop->function, AP_WRITE_NULL);
    ap_member_text(m, "symbol", &loop->symbol, AP_WRITE_NULL);
    ap_member_text(m, "written_in", &loop->written_in, AP_WRITE_NULL);
    ap_position_members(m, &loop->position);
    ap_member_text(m, "cpu", &loop->cpu, AP_WRITE_EMPTY);
    ap_member_flag(m, "cold", &loop->cold, AP_WRITE_EMPTY);
    ap_member_count(m, "depth", &loop->depth, AP_WRITE_EMPTY);
    parent_member(m, &loop->parent);
    ap_member_number(m, "trips", &loop->trips, AP_WRITE_NULL);
    ap_member_number(m, "assumed_trips", &loop->assumed_trips, AP_WRITE_EMPTY);
    ap_member_number(m, "entries", &loop->entries, AP_WRITE_EMPTY);
    ap_member_count(m, "vector_bits", &loop->vector_bits, AP_WRITE_EMPTY);
    AP_MEMBER_OBJECT(m, "expected", &loop->expected, expected_members);
    AP_MEMBER_OBJECT(m, "parts", &loop->parts, parts_members);
    ap_member_text(m, "cause", &loop->cause, AP_WRITE_NULL);
    ap_member_text(m, "uncounted", &loop->uncounted, AP_LEAVE_OUT);
    AP_MEMBER_MAP(m, "by_level", loop->by_level, level_item, AP_LEAVE_OUT);
    AP_MEMBER_LIST(m, "assumptions", loop->assumptions, ap_text_item, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "callees", loop->callees, callee_members, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "accesses", loop->accesses, access_members, AP_WRITE_EMPTY);
    ap_member_flag(m, "branches_on_data", &loop->branches_on_data, AP_WRITE_EMPTY);
    ap_member_amount(m, "if_short", &loop->if_short);
    ap_member_amount(m, "around", &loop->around);
    ap_member_number(m, "coin_toss", &loop->coin_toss, AP_WRITE_EMPTY);
    ap_member_amount(m, "if_near", &loop->if_near);
    ap_member_number(m, "divisions", &loop->divisions, AP_WRITE_EMPTY);
    ap_member_integers(m, "copies", &loop->copies, AP_WRITE_EMPTY);
    AP_MEMBER_PART(m, "run", loop->run, run_members);
    AP_MEMBER_PART(m, "stalled_load", loop->stalled_load, stalled_load_members);
}
