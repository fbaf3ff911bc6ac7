/* The one way from assembly text to results, for the plugin, the command and the library. */
#ifndef AP_RESULT_DRIVER_DRIVER_H
#define AP_RESULT_DRIVER_DRIVER_H

#include "analysis/nest/calls.h"
#include "analysis/pipeline/memo.h"
#include "analysis/traffic/likwid.h"
#include "options/options.h"
#include "result/result.h"
#include "rules/config.h"

typedef AP_LIST(const ap_machine *) ap_machines;

/* The questions that only a compiler, or its record, can answer about a function. */
typedef struct ap_compiler {
    void *context;
    /* Gives each instruction an origin with what control flow needs. */
    void (*mark_branches)(void *context, ap_arena *arena, ap_listing *listing);
    /* False leaves the loop out. An outer loop comes as its own blocks, without paths. */
    bool (*describe_loop)(void *context, const ap_listing *listing, const ap_loop *loop,
                          ap_loop_hints *hints);
    /* If set: completes a selected loop's origins, and may add views. False spares its figures. */
    bool (*prepare_loop)(void *context, const ap_listing *listing, const ap_loop *loop,
                         const ap_loop_hints *hints, unsigned *views);
} ap_compiler;

typedef struct ap_job {
    const char *name; /* of the input, for messages; without a compiler, the loops' file */
    const char *text;
    size_t length;
    const ap_isa *isa;
    ap_syntax syntax;
    const ap_compiler *compiler; /* or NULL */

    const ap_options *options;
    const ap_config *config;      /* or NULL */
    const ap_likwid_group *group; /* or NULL */
    unsigned views;               /* what to compute beside each loop's figure */
    ap_machines machines;         /* which must last as long as the results */
    const char *cpu_note;
    unsigned vector_bits;         /* where the options give none, or 0 */
    ap_function_finder functions; /* for callees outside the text */
    ap_run_memo *memo;            /* or NULL */
    ap_decoded_texts *decoded;    /* or NULL */
    bool looks_for_stalls;        /* sets `slower` in the loops' results */
} ap_job;

typedef struct ap_selected_loop {
    const ap_loop *loop;
    ap_loop_hints *hints; /* NULL without a compiler */
} ap_selected_loop;

typedef struct ap_code {
    ap_listing listing;
    size_t loop_count; /* in all */
    AP_LIST(ap_selected_loop) selected;
    const ap_cfg *cfg;

    /* Empty until ap_find_nests. */
    ap_forest forest;
    AP_LIST(ap_selected_loop) outer; /* the loops around others; only with a compiler */
} ap_code;

/* The options' settings, with what the job adds to them. */
ap_settings ap_settings_of(const ap_job *job);

/* Text to instructions to loops, of which it keeps those that the options select. */
bool ap_read_code(ap_arena *scratch, const ap_job *job, ap_code *code, ap_error *error);

/* Finds the loops at all depths, once. A job that makes a record has them from ap_read_code. */
void ap_find_nests(ap_arena *scratch, const ap_job *job, ap_code *code);

/* Appends a result for each selected loop and machine. None of them points into `scratch`. */
void ap_predict_code(ap_arena *arena, ap_arena *scratch, const ap_job *job, const ap_code *code,
                     ap_result *result);

typedef struct ap_loop_taker {
    void *context;
    void (*take)(void *context, const ap_loop_result *results, size_t count); /* one a machine */
} ap_loop_taker;

/*
 * The same, but each loop's results are handed over and then forgotten, so no finding `leads`.
 * Only the source loops are appended.
 */
void ap_predict_in_turn(ap_arena *arena, ap_arena *scratch, const ap_job *job, const ap_code *code,
                        ap_result *result, ap_loop_taker taker);

/* Whether `only` and `exclude` let through code that has these names, any of which may be NULL. */
bool ap_is_selected(const ap_options *options, const char *file, const char *const names[3]);

/* The views that the options' outputs show, given whether one is JSON or YAML, and one text. */
unsigned ap_views_for(const ap_options *options, bool as_data, bool as_text);

/* Finds the machines that the options name. They must all run `*isa`, which is set if NULL. */
bool ap_find_named_machines(ap_arena *arena, const ap_strings *names, const ap_isa **isa,
                            ap_machines *machines, ap_error *error);

#endif
