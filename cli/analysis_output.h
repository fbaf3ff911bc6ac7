/* Predicts the code that `asmperf analyze` has read, and writes what its options ask for. */
#ifndef AP_CLI_ANALYSIS_OUTPUT_H
#define AP_CLI_ANALYSIS_OUTPUT_H

#include "result/driver/driver.h"
#include "result/json/json.h"
#include "support/source_files.h"

#include <stdio.h>

typedef struct cli_analysis_output {
    ap_arena *arena;
    const ap_job *job;
    ap_source_files sources;
    ap_result result;  /* the head; and the loops, unless they are spooled */
    ap_text text;      /* in place of the first part's loops, where nothing else is written */
    size_t loop_count; /* of all parts */

    /* From the second part on, text and JSON wait in temporary files rather than in memory. */
    ap_arena *of_part;
    ap_json_parts json;
    FILE *loops, *source_loops;
    bool has_failed;
    ap_error failure;
} cli_analysis_output;

/* `job` needs its name now, and its machines by the first part. */
cli_analysis_output cli_start_output(ap_arena *arena, const ap_job *job);

/* A part is a whole text, or one function of a larger input. */
void cli_add_to_output(cli_analysis_output *output, ap_arena *scratch, const ap_job *job,
                       const ap_code *code);

/* Drops all parts. Also to be called at the end. */
void cli_clear_output(cli_analysis_output *output);

bool cli_write_output(cli_analysis_output *output, ap_error *error);

#endif
