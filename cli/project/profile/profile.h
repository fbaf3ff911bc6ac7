/* Where a run's samples fell, and when. docs/json.md describes the file. */
#ifndef AP_CLI_PROJECT_PROFILE_PROFILE_H
#define AP_CLI_PROJECT_PROFILE_PROFILE_H

#include "support/list.h"
#include "support/map.h"
#include "support/text.h"

enum { CLI_PROFILE_VERSION = 1 };
#define CLI_WINDOW_SECONDS 0.025
#define CLI_LONGEST_RUN 1e9

/* A function, and the address that it had in the run. */
typedef struct cli_anchor {
    const char *symbol;
    uint64_t address;
} cli_anchor;

typedef struct cli_module {
    const char *path;
    const char *identity; /* see cli_binary; NULL where it is not known */
    /* Its samples have run-time addresses, not offsets in the file; anchors place it. */
    bool unplaced;
    cli_anchor *anchors;
    size_t anchor_count;
    /* For code of which perf names only the function, and where in its file that starts. */
    const char *function;
    uint64_t function_offset; /* UINT64_MAX where it is not known */
    uint64_t sample_offset;   /* of one of its samples */
} cli_module;

typedef struct cli_sample {
    uint32_t module, count;
    uint64_t offset;
    double weight;   /* cycles or nanoseconds */
    uint32_t caller; /* among the profile's frames, from 1; or 0 */
} cli_sample;

/* A call that was under way. Its offset lies within the instruction. */
typedef struct cli_frame {
    uint32_t module;
    uint32_t caller; /* an earlier frame, from 1; or 0 */
    uint64_t offset;
} cli_frame;

/* Of one sample. */
enum { CLI_CALLER_LIMIT = 32 };

typedef struct cli_window {
    double start, end; /* seconds into the run */
    size_t first, count;
} cli_window;

/* From branch records: code ran straight from `start` to the branch at `end`, which was taken. */
typedef struct cli_run {
    uint32_t module;
    uint64_t start, end, target; /* the target is UINT64_MAX in another module */
} cli_run;

/* Starts as {.arena = arena}. */
typedef struct cli_profile {
    ap_arena *arena;
    const char *name, *event;
    cli_module *modules;
    cli_sample *samples;
    cli_window *windows;
    cli_run *runs;
    size_t module_count, sample_count, window_count, run_count;
    AP_LIST(cli_frame) frames;
    uint64_t lost;
    double ghz;                          /* at which the cores ran, or 0 */
    double rate;                         /* samples for a second of CPU time, or 0 */
    double user_seconds, system_seconds; /* of CPU time by the kernel's count, or 0 */
    double sampled_seconds;              /* the CPU time that the samples stand for */
    bool throttled;                      /* the kernel held samples back */
    bool cut_short;                      /* the profiler was killed */

    ap_map module_numbers, frame_numbers;
    ap_arena *storage, *spare_storage; /* of windows and samples */
} cli_profile;

/* The module's number. Unplaced ones are told apart by their `process`, which is 0 for others. */
uint32_t cli_module_number(cli_profile *profile, const char *path, const char *identity,
                           uint64_t process);

/* Takes a sample's callers, the nearest first, and returns its `caller`. */
uint32_t cli_add_callers(cli_profile *profile, const cli_frame *frames, size_t count);

double cli_total_weight(const cli_profile *profile);

/* Samples go into the window that was opened last. */
void cli_open_window(cli_profile *profile, double start, double end);
void cli_add_to_window(cli_profile *profile, cli_sample sample);

/* Opens a new window where `time` is past the last one. */
void cli_add_sample(cli_profile *profile, double time, cli_sample sample);

void cli_forget_windows(cli_profile *profile, size_t count);

/* These give a sentence on CPU time that the shares leave out, or NULL where there is little. */
const char *cli_note_on_system_time(ap_arena *arena, const cli_profile *profile);
const char *cli_note_on_unsampled_time(ap_arena *arena, const cli_profile *profile);

/* profile_file.c: reads a profile of `asmperf profile` or the output of `perf script`. */
bool cli_read_profile(cli_profile *profile, const char *path, ap_error *error);
bool cli_parse_profile(cli_profile *profile, const char *name, const char *text, size_t length,
                       ap_error *error);

/* The lines of a profile file. */
void cli_add_profile_header(ap_text *out, const cli_profile *profile, char *const *command);
void cli_add_module_line(ap_text *out, uint32_t number, const cli_module *module);
void cli_add_frames_line(ap_text *out, const cli_profile *profile, size_t first);
void cli_add_window_line(ap_text *out, cli_profile *profile, const cli_window *window);
void cli_add_loss_line(ap_text *out, uint64_t lost, bool throttled);
void cli_add_last_line(ap_text *out, const cli_profile *profile, double seconds);

#endif
