/* The formats of `asmperf report`. */
#ifndef AP_CLI_PROJECT_RANKING_FORMATS_H
#define AP_CLI_PROJECT_RANKING_FORMATS_H

#include "render/table.h"
#include "render/words.h"
#include "project/ranking/outline.h"
#include "project/remarks/remarks.h"

ap_text cli_text_report(const cli_ranking *ranking);
ap_text cli_markdown_report(const cli_ranking *ranking);
ap_text cli_html_report(const cli_ranking *ranking);
ap_text cli_json_report(const cli_ranking *ranking);

/* The findings, in a format for which cli_is_remark_format holds. */
ap_text cli_review_report(const cli_ranking *ranking, const char *format);

#define CLI_NOTHING_TO_CHART                                                                       \
    "nothing to chart: no loop that matters has both floating-point work and memory traffic, on "  \
    "a chip whose memory is described"

#define CLI_SURPRISES_HEADING "Where measured and expected cycles differ most"

/* An SVG chart; empty where no loop can be placed on it. */
ap_text cli_roofline_report(const cli_ranking *ranking);

/* Why it is partial or skipped, or "". */
static inline const char *cli_why_incomplete(const cli_loop *loop)
{
    return loop->result.reason ? loop->result.reason : "";
}

/* What text, Markdown and HTML share. */
void cli_add_overview(ap_page *page, const cli_outline *outline);
void cli_add_omissions(ap_page *page, const cli_ranking *ranking);
void cli_add_remainder(ap_page *page, const cli_ranking *ranking, size_t count);
void cli_add_finding_remainder(ap_page *page, const cli_ranking *ranking);

/* "75% 25% (from branch records)", for a loop with a flow. */
const char *cli_path_weights(ap_arena *arena, const cli_loop *loop);

/* The phases of a run that have the same mix of code. */
typedef struct cli_phase_kind {
    const char *name, *spans; /* "A", "0.00-1.20, 3.10-4.00" */
    double seconds;
    const cli_mix *mix; /* of the longest */
} cli_phase_kind;

typedef AP_LIST(cli_phase_kind) cli_phase_kinds;

cli_phase_kinds cli_kinds_of_phases(const cli_timing *timing);

#endif
