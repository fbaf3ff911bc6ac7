/* What a simulated run shows about dispatch, issue, retirement and renaming. */
#include "render/views/view.h"
#include "result/names.h"

enum { BAR_LENGTH = 30 };

static void show_histogram(ap_view *view, const char *what, ap_integers histogram)
{
    ap_table table = {.arena = view->arena};
    ap_table_column(&table, what, AP_KEY);
    ap_table_column(&table, "cycles", AP_KEY);
    ap_table_column(&table, "share", AP_KEY);
    ap_table_column(&table, "", AP_LEFT);
    unsigned bar_length = AP_MIN(BAR_LENGTH, view->page->style.width - 36);
    double total = 0;
    AP_EACH (cycles, histogram)
        total += *cycles;
    for (size_t amount = 0; amount < histogram.count; amount++) {
        if (!histogram.items[amount])
            continue;
        double share = ap_share_of(histogram.items[amount], total);
        ap_table_row(&table);
        ap_cell_number(&table, (double)amount, 0);
        ap_cell_number(&table, histogram.items[amount], 0);
        ap_cell_percent(&table, share);
        ap_cell_bar(&table, share, bar_length);
    }
    ap_add_table(view->page, &table);
}

static void show_occupancies(ap_view *view, const char *what, ap_occupancies queues)
{
    ap_table table = {.arena = view->arena};
    ap_table_column(&table, what, AP_LEFT | AP_KEY);
    ap_table_column(&table, "entered", AP_OPTIONAL);
    ap_table_column(&table, "average", AP_RIGHT);
    ap_table_column(&table, "most", AP_RIGHT);
    ap_table_column(&table, "size", AP_RIGHT);
    AP_EACH (item, queues) {
        ap_table_row(&table);
        ap_cell(&table, item->name);
        ap_cell_number(&table, item->entered, 0);
        ap_cell_number(&table, item->average, 1);
        ap_cell_number(&table, item->most, 0);
        if (item->size && item->most >= item->size)
            ap_color_cell(&table, AP_LIMIT);
        if (item->size)
            ap_cell_number(&table, item->size, 0);
        else
            ap_cell(&table, "no limit");
    }
    ap_add_table(view->page, &table);
}

void ap_show_dispatch(ap_view *view)
{
    const ap_dispatch_statistics *found = view->loop->dispatch;
    ap_table table = {.arena = view->arena};
    ap_table_column(&table, "stalled by", AP_LEFT | AP_KEY);
    ap_table_column(&table, "cycles", AP_RIGHT);
    ap_table_column(&table, "share", AP_RIGHT);
    for (ap_stall cause = AP_NO_STALL + 1; cause < AP_STALL_COUNT; cause++) {
        if (!found->stalled[cause])
            continue;
        ap_table_row(&table);
        ap_cell(&table, ap_describe_stall(cause));
        ap_cell_number(&table, found->stalled[cause], 0);
        ap_cell_percent(&table, ap_share_of(found->stalled[cause], found->run.cycles));
    }
    ap_show_run_heading(view, "Dispatch", found->run);
    show_histogram(view, "slots", found->cycles_by_slots);
    ap_add_gap(view->page);
    if (table.row_count)
        ap_add_table(view->page, &table);
    else
        ap_show_text(view, AP_PLAIN, "Dispatch never stalls.");
}

static void show_stage(ap_view *view, const ap_stage_statistics *stage, const char *title,
                       const char *amount, const char *queue)
{
    ap_show_run_heading(view, title, stage->run);
    show_histogram(view, amount, stage->cycles_by_amount);
    ap_add_gap(view->page);
    show_occupancies(view, queue, stage->queues);
}

void ap_show_issue(ap_view *view)
{
    show_stage(view, view->loop->issue, "Schedulers", "uops issued", "queue");
}

void ap_show_retirement(ap_view *view)
{
    show_stage(view, view->loop->retirement, "Retirement", "instructions", "slots");
}

void ap_show_registers(ap_view *view)
{
    const ap_register_statistics *found = view->loop->registers;
    ap_show_run_heading(view, "Register files", found->run);
    show_occupancies(view, "renamed", found->files);
    ap_show_text(view, AP_PLAIN,
                 ap_format(view->arena, "Done by renaming alone: %s, %s.",
                           ap_counted(view->arena, found->eliminated_moves, "move"),
                           ap_counted(view->arena, found->zero_idioms, "zero idiom")));
}
