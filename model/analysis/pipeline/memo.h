/*
 * The outcomes of earlier simulations. Inlining, templates and the cases of a switch make many
 * loops that differ only in their registers and offsets, and so run alike.
 */
#ifndef AP_ANALYSIS_PIPELINE_MEMO_H
#define AP_ANALYSIS_PIPELINE_MEMO_H

#include <stdint.h>

enum { AP_MEMO_SIZE = 1024 };

typedef struct ap_remembered_run {
    uint64_t key; /* a hash of all that the run depends on */
    double cycles;
} ap_remembered_run;

/* Starts as all zeros. It knows machines by their address, so it must not outlast one. */
typedef struct ap_run_memo {
    ap_remembered_run runs[AP_MEMO_SIZE];
} ap_run_memo;

#endif
