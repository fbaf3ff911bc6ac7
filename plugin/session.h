/* One run of the compiler, as far as it needs none of GCC's headers. */
#ifndef AP_PLUGIN_SESSION_H
#define AP_PLUGIN_SESSION_H

#include "callees.h"
#include "cpu_choice.h"
#include "diagnostics.h"
#include "render/page.h"
#include "result/record/writer.h"
#include "support/source_files.h"

typedef struct ap_session {
    ap_arena arena;
    ap_arena *passing; /* for results that last only as long as their function */
    ap_options options;
    ap_config config;
    const ap_likwid_group *group;
    const ap_isa *isa;    /* NULL on a target without a model */
    ap_machines machines; /* named by `cpu` */
    ap_target target;     /* else: of the last function, with the choice that was made for it */
    ap_cpu_choice choice;
    ap_style style;
    ap_source_files sources;

    ap_run_memo memo;
    ap_decoded_texts decoded;
    ap_callee_texts callees;
    ap_diagnostics diagnostics;
    ap_result result;
    ap_recorder recorder;
} ap_session;

/* All of these run under a guard of the session's arena. */

/* Loads what the options name. `map_path` is the compiler's -ffile-prefix-map. */
bool ap_start_session(ap_session *session, const char *(*map_path)(const char *path),
                      ap_error *error);

/* Appends what help, version and the like ask for. */
void ap_add_requested_help(ap_text *out, const ap_session *session);

/* Whether the options name a report file. */
bool ap_writes_outputs(const ap_session *session);

/* Whether more than the notes will be made of the unit. */
bool ap_wants_details(const ap_session *session);

#endif
