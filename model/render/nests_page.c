#include "render/nests_page.h"

#include "render/table.h"
#include "render/words.h"

#include <math.h>

static const char *figure(ap_arena *arena, double cycles)
{
    return ap_format(arena, cycles < 100 ? "%.2f" : cycles < 1e9 ? "%.0f" : "%.1e", cycles);
}

static void add_row(ap_table *table, const ap_source_loop_result *loop, bool names_cpus)
{
    ap_arena *arena = table->arena;
    ap_expected expected = loop->expected;
    ap_text place = {.arena = arena};
    for (uint32_t depth = 1; depth < loop->depth; depth++)
        ap_text_add(&place, ". ");
    ap_text_add(&place, ap_file_and_line(arena, loop->position.file, loop->position.line));
    ap_table_row(table);
    ap_cell(table,
            ap_format(arena, "%s%s", loop->uncounted ? ">=" : "", figure(arena, expected.cycles)));
    ap_cell(table, ap_format(arena, "%s %s%s", figure(arena, expected.low),
                             isnan(expected.high) ? "or more" : "to ",
                             isnan(expected.high) ? "" : figure(arena, expected.high)));
    ap_cell(table, isnan(loop->trips) && loop->depth == 1
                       ? ""
                       : ap_format(arena, "%.10g%s", round(10 * loop->assumed_trips) / 10,
                                   isnan(loop->trips) ? " (assumed)" : ""));
    ap_cell(table, ap_text_string(&place));
    ap_cell(table, loop->function ? loop->function : "");
    ap_cell(table, names_cpus ? loop->cpu : "");
    ap_cell(table, loop->uncounted ? ap_format(arena, "%s is not counted", loop->uncounted)
                   : loop->cause   ? ap_format(arena, "with %s", loop->cause)
                                   : "");
}

void ap_add_nests(ap_page *page, ap_arena *scratch, const ap_source_loops *loops, bool names_cpus)
{
    ap_arena_mark mark = ap_arena_here(scratch);
    ap_table table = {.arena = scratch};
    ap_table_column(&table, "cycles/pass", AP_RIGHT);
    ap_table_column(&table, "range", AP_RIGHT);
    ap_table_column(&table, "passes", AP_RIGHT | AP_SPARSE);
    ap_table_column(&table, "loop", AP_LEFT | AP_KEY);
    ap_table_column(&table, "function", AP_LEFT | AP_SPARSE | AP_OPTIONAL);
    ap_table_column(&table, "CPU", AP_LEFT | AP_SPARSE);
    ap_table_column(&table, "", AP_LEFT | AP_SPARSE);
    AP_EACH (loop, *loops) {
        bool is_outer = loop + 1 < loops->items + loops->count && loop[1].depth > 1;
        if (is_outer || loop->depth > 1 || loop->callees.count)
            add_row(&table, loop, names_cpus);
    }
    ap_add_section(page, "Expected with inner loops, calls, mispredictions and cache misses",
                   &table);
    ap_arena_rewind(scratch, mark);
}
