/* A finding's mechanical remedy, in the form that GCC's fix-it hints can take. */
#ifndef AP_PLUGIN_FIX_ITS_H
#define AP_PLUGIN_FIX_ITS_H

#include "result/result.h"

/* Within one line of the loop's file. It replaces `length` bytes, which may be none. */
typedef struct ap_fix_it {
    uint32_t line, column, length;
    const char *text;
} ap_fix_it;

typedef AP_LIST(ap_fix_it) ap_fix_its;

/* Starts as {.by_path.arena = arena}. */
typedef struct ap_scanned_sources {
    ap_map by_path;
    AP_LIST(struct ap_source_text *) texts;
    bool has_openmp; /* by -fopenmp or -fopenmp-simd */
} ap_scanned_sources;

/* None unless all of the remedy's edits can be made. */
ap_fix_its ap_fix_its_for(ap_scanned_sources *sources, const ap_loop_result *loop,
                          const ap_finding *finding);

#endif
