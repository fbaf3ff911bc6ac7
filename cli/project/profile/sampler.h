/* Samples a process and all its descendants through perf_event_open. */
#ifndef AP_CLI_PROJECT_PROFILE_SAMPLER_H
#define AP_CLI_PROJECT_PROFILE_SAMPLER_H

#include "project/profile/unwind.h"

#include <sys/types.h>

typedef struct cli_ring {
    int descriptor;
    void *memory;
} cli_ring;

/* Starts with `profile` set, which has a rate and an event. Starting settles the event "auto". */
typedef struct cli_sampler {
    cli_profile *profile;

    cli_ring *rings; /* one for each CPU */
    size_t ring_count, ring_bytes;
    uint32_t stack_bytes; /* that each sample copies */
    cli_unwinder unwinder;
    uint64_t start; /* nanoseconds */
    cli_mappings mappings;
    ap_map files; /* modules by path, device and inode */
    struct cli_event *waiting;
    size_t waiting_count, waiting_capacity;
} cli_sampler;

/* Sampling begins when the process next calls exec. */
bool cli_start_sampler(cli_sampler *sampler, pid_t process, ap_error *error);

/* Adds to the profile all that happened before the time that it returns, in seconds. */
double cli_collect_samples(cli_sampler *sampler, bool finally);

void cli_stop_sampler(cli_sampler *sampler);

/* Nanoseconds on the samples' clock. */
uint64_t cli_sampler_clock(void);

#endif
