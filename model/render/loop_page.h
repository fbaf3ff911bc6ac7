/* Loops' results on a page, and as graphs. Nothing here analyses. */
#ifndef AP_RENDER_LOOP_PAGE_H
#define AP_RENDER_LOOP_PAGE_H

#include "render/page.h"
#include "result/result.h"
#include "support/source_files.h"

typedef struct ap_loop_page {
    ap_page *page;
    ap_arena *scratch;        /* is rewound after each loop */
    ap_source_files *sources; /* to quote, or NULL */
    unsigned views;           /* whose parts the results must have */
} ap_loop_page;

/*
 * One loop's results on several machines, side by side; and where there is one machine or `each`
 * is set, the views of each.
 */
void ap_add_loop_results(const ap_loop_page *to, const ap_loop_result *results, size_t count,
                         bool each);

/* A whole report is each loop, with a gap between two, and then the nests. */
void ap_add_gap_between_loops(const ap_loop_page *to);
void ap_add_closing_nests(const ap_loop_page *to, const ap_result *result, size_t count);

/* The whole report of a result that was made for so many machines. */
void ap_add_all_loops(const ap_loop_page *to, const ap_result *result, size_t count, bool each);

/* For Graphviz. The result must have AP_VIEW_GRAPH. */
ap_text ap_result_as_dot(ap_arena *arena, const ap_result *result);

#endif
