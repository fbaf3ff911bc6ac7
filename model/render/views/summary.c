/* The prediction, the bounds behind it, and what it takes for granted. */
#include "render/views/view.h"

#include <ctype.h>
#include <math.h>

enum { BAR_LENGTH = 20 };

static void show_figure(ap_view *view)
{
    const ap_loop_result *loop = view->loop;
    ap_text text = {.arena = view->arena};
    ap_add_cycles_per_pass(&text, loop);
    text.data[0] = (char)toupper((unsigned char)text.data[0]);
    ap_text_add(&text, ", limited by ");
    ap_text_add(&text, loop->limit);
    ap_show_text(view, AP_STRONG, text.data);
    if (loop->range.slowest - loop->range.fastest >= 0.005)
        ap_show_text(view, AP_PLAIN,
                     ap_format(view->arena, "That is the likeliest path; paths take %.2f to %.2f.",
                               loop->range.fastest, loop->range.slowest));
}

static void add_bound(ap_view *view, ap_table *table, ap_bottleneck kind, const char *name,
                      double cycles, const char *cause)
{
    ap_color color = view->loop->bottleneck == kind ? AP_LIMIT : AP_PLAIN;
    ap_table_row(table);
    ap_cell(table, name);
    ap_cell_number(table, cycles, 2);
    ap_color_cell(table, color);
    ap_cell_bar(table, cycles / fmax(view->loop->cycles, 1e-9), BAR_LENGTH);
    ap_color_cell(table, color);
    ap_cell(table, cause);
}

static void show_bounds(ap_view *view)
{
    const ap_loop_result *loop = view->loop;
    const ap_bounds_result *bounds = &loop->bounds;
    const ap_summary *summary = &loop->summary;
    ap_table table = {.arena = view->arena};
    ap_table_column(&table, "bound", AP_LEFT | AP_KEY);
    ap_table_column(&table, "cycles", AP_KEY);
    ap_table_column(&table, "", AP_LEFT | AP_OPTIONAL);
    ap_table_column(&table, "set by", AP_LEFT);
    add_bound(view, &table, AP_BY_PORTS, "ports", bounds->ports, summary->ports_limit);
    add_bound(view, &table, AP_BY_FRONTEND, "front end", bounds->frontend, summary->frontend_limit);
    add_bound(view, &table, AP_BY_RECURRENCE, "carried chain", bounds->recurrence,
              summary->recurrence_limit);
    if (loop->cycles >= fmax(fmax(bounds->ports, bounds->frontend), bounds->recurrence) + 0.005)
        add_bound(view, &table, AP_BY_PIPELINE, "simulation", loop->cycles,
                  summary->simulation_limit);
    ap_add_gap(view->page);
    ap_add_table(view->page, &table);
    ap_add_gap(view->page);
}

static void show_totals(ap_view *view)
{
    const ap_summary *summary = &view->loop->summary;
    ap_arena *arena = view->arena;
    ap_text text = {.arena = arena};
    ap_text_printf(&text, "%s, %s, %s, %s; IPC ",
                   ap_counted(arena, summary->totals.instructions, "instruction"),
                   ap_counted(arena, summary->totals.slots, "slot"),
                   ap_counted(arena, summary->totals.uops, "micro-op"),
                   ap_counted(arena, summary->totals.bytes, "byte"));
    ap_text_add_number(&text, summary->ipc, 0, 2);
    ap_text_printf(&text, ", width %u.", summary->dispatch_width);
    ap_show_text(view, AP_PLAIN, text.data);
}

void ap_show_summary(ap_view *view)
{
    show_figure(view);
    show_bounds(view);
    show_totals(view);
    AP_EACH (sentence, view->loop->assumptions)
        ap_show_text(view, AP_PLAIN, *sentence);
}
