/* What is said about each source loop, once, however often it was emitted. */
#ifndef AP_PLUGIN_DIAGNOSTICS_H
#define AP_PLUGIN_DIAGNOSTICS_H

#include "fix_its.h"
#include "options/options.h"
#include "result/result.h"

typedef enum ap_message_kind { AP_VIEWS, AP_NOTE, AP_WARNING, AP_ERROR } ap_message_kind;

typedef struct ap_message {
    ap_message_kind kind;
    uint64_t location;
    const char *text;
    bool explains; /* the warning or error before it, and goes where that is suppressed */
    ap_fix_its fix_its;
} ap_message;

typedef AP_LIST(ap_message) ap_messages;

typedef struct ap_diagnostics {
    ap_arena *arena;
    const ap_options *options;
    struct ap_loop_diagnostics *items;
    size_t count;
    ap_map by_place;
    ap_scanned_sources sources;
} ap_diagnostics;

void ap_start_diagnostics(ap_diagnostics *diagnostics, ap_arena *arena, const ap_options *options);

/* Takes one copy's result on each machine. Returns where its views may go, until the next call. */
ap_text *ap_add_copy(ap_diagnostics *diagnostics, const ap_loop_result *results, size_t count,
                     bool gets_a_note);

/* In the order of the source; with a profile, the loops that take the most time come first. */
ap_messages ap_close_diagnostics(ap_diagnostics *diagnostics);

#endif
