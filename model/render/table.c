#include "render/table.h"

#include "render/table_cells.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

enum { WIDEST_LOOSE_CELL = 48, USUAL_TEXT = 2048 };

static ap_table_cell text_cell(ap_table *table, const char *text)
{
    size_t offset = table->cell_text.length, length = strlen(text);
    size_t width = ap_add_escaped(&table->cell_text, AP_NO_MARKUP, text, length);
    return (ap_table_cell){offset, (uint32_t)length, (uint32_t)width, AP_PLAIN};
}

void ap_table_column(ap_table *table, const char *title, unsigned flags)
{
    if (!table->column_count) {
        table->cell_text.arena = table->arena;
        ap_text_grow(&table->cell_text, USUAL_TEXT);
    }
    *AP_APPEND(table->arena, table->columns, table->column_count) =
        (ap_column){.title = text_cell(table, title), .flags = flags};
}

void ap_text_columns(ap_table *table, ...)
{
    va_list titles;
    va_start(titles, table);
    for (const char *title; (title = va_arg(titles, const char *));)
        ap_table_column(table, title, AP_LEFT | AP_LOOSE);
    va_end(titles);
}

void ap_table_row(ap_table *table)
{
    AP_APPEND(table->arena, table->rows, table->row_count)->cells =
        AP_NEW(table->arena, ap_table_cell, table->column_count);
    table->next_column = 0;
}

void ap_table_remark(ap_table *table, ap_color color, const char *text)
{
    ap_table_cell *remark = AP_NEW(table->arena, ap_table_cell, 1);
    *remark = text_cell(table, text);
    remark->color = color;
    *AP_APPEND(table->arena, table->rows, table->row_count) = (ap_row){AP_ROW_REMARK, remark};
}

void ap_table_rule(ap_table *table)
{
    AP_APPEND(table->arena, table->rows, table->row_count)->kind = AP_ROW_RULE;
}

static inline void place(ap_table *table, ap_table_cell content)
{
    ap_column *at = &table->columns[table->next_column];
    if (!(at->flags & AP_LOOSE) || content.width <= WIDEST_LOOSE_CELL)
        at->width = AP_MAX(at->width, content.width);
    table->rows[table->row_count - 1].cells[table->next_column++] = content;
}

static inline void place_since(ap_table *table, size_t offset)
{
    uint32_t length = (uint32_t)(table->cell_text.length - offset);
    place(table, (ap_table_cell){offset, length, length, AP_PLAIN});
}

void ap_cell(ap_table *table, const char *text)
{
    place(table, text_cell(table, text));
}

void ap_cell_number(ap_table *table, double value, int decimals)
{
    size_t offset = table->cell_text.length;
    ap_text_add_number(&table->cell_text, value, 0, decimals);
    place_since(table, offset);
}

void ap_cell_percent(ap_table *table, double share)
{
    size_t offset = table->cell_text.length;
    ap_text_add_number(&table->cell_text, 100 * share, 0, 1);
    ap_text_add(&table->cell_text, "%");
    place_since(table, offset);
}

void ap_cell_bar(ap_table *table, double share, unsigned full_length)
{
    size_t offset = table->cell_text.length;
    if (share > 0)
        ap_text_repeat(&table->cell_text, '#', (size_t)lrint(fmin(share, 1) * full_length));
    place_since(table, offset);
}

void ap_skip_cell(ap_table *table)
{
    table->next_column++;
}

void ap_color_cell(ap_table *table, ap_color color)
{
    table->rows[table->row_count - 1].cells[table->next_column - 1].color = color;
}

static void add_marked_up(ap_page *page, const ap_table *table, const ap_table_cell *cell)
{
    if (cell->length)
        ap_add_escaped(&page->text, page->markup, table->cell_text.data + cell->offset,
                       cell->length);
}

static bool is_shown(const ap_column *column)
{
    return !(column->flags & AP_SPARSE) || column->width;
}

/* `row` is NULL for the titles. A remark stands in the last column. */
static const ap_table_cell *cell_at(const ap_table *table, const ap_row *row, size_t column)
{
    static const ap_table_cell empty;
    if (!row)
        return &table->columns[column].title;
    if (row->kind == AP_ROW_REMARK)
        return column + 1 == table->column_count ? row->cells : &empty;
    return &row->cells[column];
}

static void add_markdown_row(ap_page *page, const ap_table *table, const ap_row *row)
{
    for (size_t i = 0; i < table->column_count; i++) {
        if (!is_shown(&table->columns[i]))
            continue;
        ap_text_add(&page->text, "| ");
        add_marked_up(page, table, cell_at(table, row, i));
        ap_text_add(&page->text, " ");
    }
    ap_text_add(&page->text, "|\n");
}

static void add_markdown_table(ap_page *page, const ap_table *table)
{
    ap_text_add(&page->text, "\n");
    add_markdown_row(page, table, NULL);
    for (size_t i = 0; i < table->column_count; i++)
        if (is_shown(&table->columns[i]))
            ap_text_add(&page->text, table->columns[i].flags & AP_LEFT ? "|---" : "|--:");
    ap_text_add(&page->text, "|\n");
    for (size_t i = 0; i < table->row_count; i++)
        if (table->rows[i].kind != AP_ROW_RULE)
            add_markdown_row(page, table, &table->rows[i]);
}

static void add_html_cells(ap_page *page, const ap_table *table, const ap_row *row)
{
    for (size_t i = 0; i < table->column_count; i++) {
        if (!is_shown(&table->columns[i]))
            continue;
        ap_text_printf(&page->text, "<%s%s>", row ? "td" : "th",
                       table->columns[i].flags & AP_LEFT ? "" : " class=n");
        add_marked_up(page, table, cell_at(table, row, i));
    }
}

static void add_html_table(ap_page *page, const ap_table *table)
{
    ap_text_add(&page->text, "<table><thead>\n<tr>");
    add_html_cells(page, table, NULL);
    ap_text_add(&page->text, "<tbody>");
    for (size_t i = 0; i < table->row_count; i++) {
        if (table->rows[i].kind == AP_ROW_RULE)
            continue;
        ap_text_add(&page->text, "\n<tr>");
        add_html_cells(page, table, &table->rows[i]);
    }
    ap_text_add(&page->text, "</table>\n");
}

void ap_add_table(ap_page *page, ap_table *table)
{
    switch (page->markup) {
    case AP_NO_MARKUP: ap_add_plain_table(page, table); break;
    case AP_MARKDOWN: add_markdown_table(page, table); break;
    case AP_HTML: add_html_table(page, table); break;
    }
}

void ap_add_section(ap_page *page, const char *heading, ap_table *table)
{
    if (!table->row_count)
        return;
    if (heading)
        ap_add_heading(page, heading);
    ap_add_table(page, table);
}
