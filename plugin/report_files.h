/* The files that the plugin writes beside the compiler's own. */
#ifndef AP_PLUGIN_REPORT_FILES_H
#define AP_PLUGIN_REPORT_FILES_H

#include "session.h"

typedef struct ap_unit_name {
    const char *output; /* tells this compile from others of the same source */
    const char *part;   /* "ltrans3" in all but the first partition of a link, else NULL */
} ap_unit_name;

typedef struct ap_compilers_files {
    ap_strings sources, outputs;
    bool pipes_to_assembler;
} ap_compilers_files;

/* Refuses paths that would destroy an input or one of these, or end up in the assembler's input. */
bool ap_check_outputs(ap_session *session, const ap_compilers_files *taken, ap_error *error);

/* Writes the files that the options ask for. Adds a note where one held another unit's report. */
bool ap_write_outputs(ap_session *session, ap_unit_name name, ap_messages *notes, ap_error *error);

#endif
