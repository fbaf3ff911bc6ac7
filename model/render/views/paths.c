/* The loop's control flow: its blocks, and the paths through them. */
#include "render/views/view.h"
#include "support/file.h"

enum { SHOWN_BLOCKS = 16 };

/* The first line of each block, which tells a user more than its number does. */
static const char *list_lines(ap_view *view, const ap_path_result *path)
{
    ap_text text = {.arena = view->arena};
    const char *previous = "";
    for (size_t i = 0, shown = 0; i < path->blocks.count; i++) {
        const ap_block_result *block = &view->loop->blocks.items[path->blocks.items[i]];
        const char *line =
            block->file ? ap_file_and_line(view->arena, ap_base_name(block->file), block->line)
                        : ap_format(view->arena, "%u", block->line);
        if (!block->line || strcmp(line, previous) == 0)
            continue;
        if (shown++ == SHOWN_BLOCKS) {
            ap_text_add(&text, " > ...");
            break;
        }
        ap_text_add(&text, text.length ? " > " : "");
        ap_text_add(&text, previous = line);
    }
    return ap_text_string(&text);
}

void ap_show_paths(ap_view *view)
{
    const ap_loop_result *loop = view->loop;
    if (loop->paths.count < 2)
        return;
    ap_table table = {.arena = view->arena};
    ap_table_column(&table, "cycles", AP_KEY);
    ap_table_column(&table, "likelihood", AP_RIGHT);
    ap_table_column(&table, "instructions", AP_RIGHT);
    ap_table_column(&table, "blocks at lines", AP_LEFT);
    AP_EACH (path, loop->paths) {
        ap_table_row(&table);
        ap_cell_number(&table, path->cycles, 2);
        ap_cell_percent(&table, path->probability);
        ap_cell_number(&table, path->instructions, 0);
        ap_cell(&table, list_lines(view, path));
    }
    ap_add_heading(view->page, loop->path_count > (double)loop->paths.count
                                   ? ap_format(view->arena, "Paths: %zu of %.6g", loop->paths.count,
                                               loop->path_count)
                                   : "Paths");
    ap_add_table(view->page, &table);
    ap_show_text(view, AP_PLAIN,
                 ap_hints_of(loop)->has_profile
                     ? "The other views follow the first. Likelihoods come from the profile."
                     : "The other views follow the first. Likelihoods are guesses.");
}
