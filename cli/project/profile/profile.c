#include "project/profile/profile.h"

#include <math.h>
#include <string.h>

uint32_t cli_module_number(cli_profile *profile, const char *path, const char *identity,
                           uint64_t process)
{
    uint64_t key[] = {ap_hash(path, strlen(path)),
                      identity ? ap_hash(identity, strlen(identity)) : 0, process};
    profile->module_numbers.arena = profile->arena;
    uint32_t *number = ap_map_slot(&profile->module_numbers, key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)profile->module_count;
        *AP_APPEND(profile->arena, profile->modules, profile->module_count) = (cli_module){
            .path = ap_copy_text(profile->arena, path),
            .identity = ap_copy_text(profile->arena, identity),
            .unplaced = process != 0,
        };
    }
    return *number;
}

/* Recursion makes ever new stacks. Once they fill the table, new ones are cut short. */
uint32_t cli_add_callers(cli_profile *profile, const cli_frame *frames, size_t count)
{
    enum { FRAME_LIMIT = 1 << 20, FRAMES_WHEN_FULL = 2 };
    uint32_t caller = 0;
    profile->frame_numbers.arena = profile->arena;
    if (profile->frames.count >= FRAME_LIMIT)
        count = AP_MIN(count, (size_t)FRAMES_WHEN_FULL);
    while (count--) {
        cli_frame frame = {frames[count].module, caller, frames[count].offset};
        uint32_t *number = ap_map_slot(&profile->frame_numbers, &frame, sizeof frame);
        if (*number == AP_NONE) {
            *AP_ADD(profile->arena, profile->frames) = frame;
            *number = (uint32_t)profile->frames.count;
        }
        caller = *number;
    }
    return caller;
}

double cli_total_weight(const cli_profile *profile)
{
    double total = 0;
    for (size_t i = 0; i < profile->sample_count; i++)
        total += profile->samples[i].weight;
    return total;
}

void cli_open_window(cli_profile *profile, double start, double end)
{
    if (!profile->storage)
        profile->storage = ap_arena_child(profile->arena);
    *AP_APPEND(profile->storage, profile->windows, profile->window_count) =
        (cli_window){start, end, profile->sample_count, 0};
}

static void store_sample(cli_profile *profile, cli_sample sample)
{
    *AP_APPEND(profile->storage, profile->samples, profile->sample_count) = sample;
    profile->windows[profile->window_count - 1].count++;
}

void cli_add_to_window(cli_profile *profile, cli_sample sample)
{
    store_sample(profile, sample);
    if (profile->rate > 0)
        profile->sampled_seconds += sample.count / profile->rate;
}

/* The kernel divides CPU time by its ticks, so little time says little. */
static bool is_much(double seconds, double share, double whole)
{
    static const double LEAST_SECONDS = 0.05;
    return seconds > LEAST_SECONDS && seconds > share * whole;
}

const char *cli_note_on_system_time(ap_arena *arena, const cli_profile *profile)
{
    if (!is_much(profile->system_seconds, 0.1, profile->user_seconds + profile->system_seconds))
        return NULL;
    return ap_format(arena,
                     "%.2f s of the run's %.2f s of CPU time are system time, in the kernel, which "
                     "is not sampled. The shares are of the rest.",
                     profile->system_seconds, profile->user_seconds + profile->system_seconds);
}

const char *cli_note_on_unsampled_time(ap_arena *arena, const cli_profile *profile)
{
    enum { SAMPLES_BY_CHANCE = 8 };
    double missing = profile->user_seconds - profile->sampled_seconds;
    if (profile->lost || profile->throttled || !is_much(missing, 0.2, profile->user_seconds) ||
        missing * profile->rate < SAMPLES_BY_CHANCE)
        return NULL;
    return ap_format(arena,
                     "The samples explain only %.2f s of the run's %.2f s of user time, so the "
                     "shares may be skewed. Threads and processes that run for less than %.1f ms "
                     "get no sample; raise --rate.",
                     profile->sampled_seconds, profile->user_seconds, 1000 / profile->rate);
}

void cli_add_sample(cli_profile *profile, double time, cli_sample sample)
{
    if (!profile->window_count || time >= profile->windows[profile->window_count - 1].end) {
        double start = floor(time / CLI_WINDOW_SECONDS) * CLI_WINDOW_SECONDS;
        cli_open_window(profile, start, start + CLI_WINDOW_SECONDS);
    }
    cli_add_to_window(profile, sample);
}

void cli_forget_windows(cli_profile *profile, size_t count)
{
    if (!count)
        return;
    cli_profile old = *profile;
    profile->storage = old.spare_storage;
    profile->spare_storage = old.storage;
    profile->window_count = profile->sample_count = 0;
    for (const cli_window *kept = old.windows + count; kept < old.windows + old.window_count;
         kept++) {
        cli_open_window(profile, kept->start, kept->end);
        for (size_t i = 0; i < kept->count; i++)
            store_sample(profile, old.samples[kept->first + i]);
    }
    ap_arena_rewind(old.storage, (ap_arena_mark){0});
}
