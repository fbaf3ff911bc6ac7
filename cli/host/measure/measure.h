/* Runs a loop on this host and times it: body → made-up state → program → child process. */
#ifndef AP_CLI_HOST_MEASURE_MEASURE_H
#define AP_CLI_HOST_MEASURE_MEASURE_H

#include "model.h"
#include "support/list.h"

typedef struct measure_options {
    double seconds;      /* spent at most on waiting for undisturbed samples */
    unsigned samples;    /* undisturbed samples that are enough */
    unsigned offset;     /* of the first instruction from a 64-byte boundary */
    unsigned copies;     /* of a body without a branch in each pass; 0 chooses */
    unsigned core_width; /* NOPs that an undisturbed core takes in a cycle; 0: unknown */
    ap_text *program;    /* receives the assembly that was run, or NULL */
} measure_options;

typedef struct measurement {
    double cycles;               /* for one pass */
    double low, high;            /* from the quickest tenth of the samples, and from their median */
    const char *instability;     /* why the figure should not be trusted, or NULL */
    AP_LIST(const char *) notes; /* how the loop that ran differs from the one that was given */
    unsigned samples, undisturbed;
    double clock_ghz;
    bool used_counter; /* the hardware's cycle counter, not the time */
} measurement;

/* Fails where this host cannot run that instruction set. */
bool measure_supports(const ap_isa *isa, ap_error *error);

/* For measure_options.core_width. The host's machine may be NULL. */
unsigned measure_width_of(const ap_machine *host);

/* Measures the likeliest path. A fault or a time-out in the loop is a failure with a message. */
bool measure_loop(ap_arena *arena, const ap_loop *loop, const measure_options *options,
                  measurement *result, ap_error *error);

#endif
