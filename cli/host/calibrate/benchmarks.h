/* Assembly that isolates one property of an x86 register form. */
#ifndef AP_CLI_HOST_CALIBRATE_BENCHMARKS_H
#define AP_CLI_HOST_CALIBRATE_BENCHMARKS_H

#include "model.h"

enum { LATENCY_LINKS = 4, THROUGHPUT_STREAMS = 12 };

typedef struct benchmark {
    const char *text; /* Intel syntax; NULL where there is no such benchmark */
    unsigned count;   /* of instructions */
} benchmark;

typedef struct form_benchmarks {
    benchmark throughput;                 /* independent copies */
    benchmark latency[AP_TIMED_OPERANDS]; /* a chain from that operand to the result */
} form_benchmarks;

/* A form has none if it touches memory or the system, or chains through hidden operands. */
form_benchmarks benchmarks_of_form(ap_arena *arena, const char *form);

/* The text as the body of a loop, or NULL. */
const ap_loop *benchmark_loop(ap_arena *arena, const char *text);

#endif
