/* What a user may change about a prediction. All zeros is the default. */
#ifndef AP_ANALYSIS_SETTINGS_H
#define AP_ANALYSIS_SETTINGS_H

#include <stdbool.h>

typedef struct ap_settings {
    bool unrolled;       /* straight-line code, repeated without a branch: the decoders feed it */
    bool may_alias;      /* accesses that are not proven apart depend on each other */
    bool fixed_ports;    /* each µop is spread evenly over its ports */
    bool ignore_unknown; /* unknown instructions do not make the result partial */

    /* Where not 0, these replace the machine's figures. */
    unsigned vector_bits, dispatch_width, load_queue, store_queue, register_file_size;

    /* Where not 0, the prediction is the average over so many passes, start-up included. */
    unsigned iterations;

    struct ap_run_memo *memo; /* or NULL; it saves time and changes no figure */
} ap_settings;

#endif
