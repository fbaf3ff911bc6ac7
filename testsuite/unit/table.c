/* Tables and paragraphs in text, Markdown and HTML. */
#include "render/table.h"
#include "test.h"

#include <string.h>

static const char *render(ap_table *table, unsigned width)
{
    ap_page page = {.text.arena = table->arena, .style.width = width};
    ap_add_table(&page, table);
    return page.text.data;
}

TEST(columns_are_aligned_by_characters)
{
    ap_table table = {.arena = arena};
    ap_table_column(&table, "name", AP_LEFT);
    ap_table_column(&table, "unused", AP_SPARSE);
    ap_table_column(&table, "n", AP_RIGHT);
    ap_table_row(&table);
    ap_cell(&table, "größer\033");
    ap_skip_cell(&table);
    ap_cell_number(&table, 12.5, 2);
    ap_table_row(&table);
    ap_cell(&table, "a");
    CHECK_STRING(render(&table, 80), "  name         n\n"
                                     "  größer?  12.50\n"
                                     "  a\n");
}

static const char *in_markup(ap_arena *arena, ap_markup markup)
{
    ap_page page = {.text.arena = arena, .markup = markup};
    ap_table table = {.arena = arena};
    ap_table_column(&table, "n", AP_RIGHT);
    ap_text_columns(&table, "name", NULL);
    ap_table_row(&table);
    ap_cell_number(&table, 2, 1);
    ap_cell(&table, "<a|b>\xff\xe2\x80\xae");
    ap_add_section(&page, "R&D", &table);
    return page.text.data;
}

TEST(one_table_serves_each_markup)
{
    CHECK_STRING(in_markup(arena, AP_NO_MARKUP), "R&D\n    n  name\n  2.0  <a|b>????\n");
    CHECK_STRING(in_markup(arena, AP_MARKDOWN),
                 "### R&amp;D\n\n| n | name |\n|--:|---|\n| 2.0 | &lt;a\\|b&gt;???? |\n");
    CHECK_STRING(in_markup(arena, AP_HTML),
                 "<h2>R&amp;D</h2>\n<table><thead>\n<tr><th class=n>n<th>name<tbody>\n"
                 "<tr><td class=n>2.0<td>&lt;a|b&gt;????"
                 "</table>\n");
}

static size_t count_of(const char *text, char wanted)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

static size_t widest_line(const char *text)
{
    size_t widest = 0;
    for (; *text; text += strcspn(text, "\n") + 1)
        widest = AP_MAX(widest, strcspn(text, "\n"));
    return widest;
}

static const char *random_words(ap_arena *arena, size_t length)
{
    char *text = AP_NEW(arena, char, length + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = i && i + 1 < length && !test_random_below(9) ? ' ' : 'w';
    return text;
}

TEST(any_table_fits_and_loses_nothing)
{
    for (int round = 0; round < 500; round++) {
        unsigned columns = 1 + test_random_below(30), width = 40 + test_random_below(90);
        const char *words = random_words(arena, 1 + test_random_below(150));
        ap_table table = {.arena = arena};
        ap_table_column(&table, "#", AP_KEY);
        for (unsigned i = 0; i < columns; i++)
            ap_table_column(&table, "p", i && !test_random_below(4) ? AP_JOINED : AP_CLOSE);
        ap_table_column(&table, "text", AP_LEFT);
        ap_table_remark(&table, AP_PLAIN, words);
        ap_table_row(&table);
        ap_cell(&table, "0");
        for (unsigned i = 0; i < columns; i++)
            ap_cell(&table, &"....x"[test_random_below(5)]);
        ap_cell(&table, words);

        const char *text = render(&table, width);
        test_context("width %u:\n%s", width, text);
        size_t panels = count_of(text, '#');
        CHECK(widest_line(text) <= width);
        CHECK_EQUAL(count_of(text, 'x') - panels, columns);
        CHECK_EQUAL(count_of(text, 'w'), 2 * panels * count_of(words, 'w'));
    }
}

TEST(paragraphs_break_only_at_spaces)
{
    ap_page page = {.text.arena = arena, .style.width = 12};
    ap_add_paragraph(&page, AP_PLAIN, 2, "one two three ääääääääää, four");
    CHECK_STRING(page.text.data, "  one two\n    three\n    ääääääääää,\n    four\n");
}

TEST(a_cell_never_breaks_within_a_character)
{
    CHECK_EQUAL(ap_fitting_bytes("äääää", 10, 3), 6);
}

TEST(every_byte_that_does_not_print_is_replaced_wherever_it_stands)
{
    enum { LENGTH = 20 };
    for (int byte = 1; byte <= UINT8_MAX; byte++)
        for (size_t place = 0; place < LENGTH; place++) {
            char text[LENGTH + 1] = {0};
            memset(text, place % 2 ? ' ' : '~', LENGTH);
            text[place] = (char)byte;
            const char *shown = ap_printable(arena, text);
            text[place] = (char)(byte == '\t' ? ' ' : byte >= ' ' && byte <= '~' ? byte : '?');
            CHECK_STRING(shown, text);
        }
}
