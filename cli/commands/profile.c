/* asmperf profile: runs a command, and writes down where its samples fall as it goes. */
#include "arguments.h"
#include "outputs.h"
#include "render/words.h"
#include "project/profile/child.h"
#include "project/profile/clock.h"
#include "project/profile/places.h"
#include "project/profile/sampler.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The rate is a prime, so that it does not keep step with the program's own timers. */
enum { DEFAULT_RATE = 251, FLUSH_MILLISECONDS = 250 };

typedef struct session {
    const char *path;
    bool live;
    cli_child child;
    cli_profile profile;
    cli_sampler sampler;
    cli_places places;
    cli_phases phases;
    cli_clock clock;

    FILE *file;
    int write_failure; /* an errno value */
    ap_text lines;
    size_t modules_written, frames_written;
    uint64_t samples_written, lost_written;
    bool throttling_written;
} session;

static void write_lines(session *run)
{
    if (run->file && !run->write_failure && run->lines.length &&
        (fwrite(run->lines.data, run->lines.length, 1, run->file) != 1 || fflush(run->file)))
        run->write_failure = errno;
    run->lines.length = 0;
}

static void open_file(session *run, char *const *command)
{
    run->file = fopen(run->path, "we");
    run->write_failure = run->file ? 0 : errno;
    cli_add_profile_header(&run->lines, &run->profile, command);
    write_lines(run);
}

static void announce_phase(session *run)
{
    const cli_phase *phase = &run->phases.items[run->phases.count - 1];
    const char *mix = cli_describe_mix(&run->places, &phase->mix);
    fprintf(stderr, "asmperf: %.2f s: phase %s%s: %s\n", phase->mix.start,
            cli_kind_name(run->profile.arena, phase->kind),
            phase->kind < run->phases.kind_count ? " again" : "",
            ap_printable(run->profile.arena, mix));
}

/* Writes the windows that ended before `time`, and forgets them: memory does not grow. */
static void flush_windows(session *run, double time)
{
    cli_profile *profile = &run->profile;
    for (; run->modules_written < profile->module_count; run->modules_written++)
        cli_add_module_line(&run->lines, (uint32_t)run->modules_written,
                            &profile->modules[run->modules_written]);
    cli_add_frames_line(&run->lines, profile, run->frames_written);
    run->frames_written = profile->frames.count;
    size_t done = 0;
    for (; done < profile->window_count && profile->windows[done].end <= time; done++) {
        cli_add_window_line(&run->lines, profile, &profile->windows[done]);
        run->samples_written += profile->windows[done].count;
        if (run->live &&
            cli_add_window_to_phases(&run->places, &profile->windows[done], &run->phases))
            announce_phase(run);
    }
    cli_forget_windows(profile, done);
    if (profile->lost > run->lost_written || profile->throttled > run->throttling_written)
        cli_add_loss_line(&run->lines, profile->lost - run->lost_written, profile->throttled);
    run->lost_written = profile->lost;
    run->throttling_written = profile->throttled;
    write_lines(run);
}

/* Returns the length of the run in seconds. */
static double sample_until_exit(session *run)
{
    size_t count = run->sampler.ring_count + 1;
    struct pollfd *watched = AP_NEW(run->profile.arena, struct pollfd, count);
    for (size_t i = 0; i < count; i++)
        watched[i] = (struct pollfd){
            .fd = i ? run->sampler.rings[i - 1].descriptor : run->child.signals, .events = POLLIN};
    while (!cli_child_has_ended(&run->child)) {
        double now = cli_collect_samples(&run->sampler, false);
        flush_windows(run, now);
        if (1000 * now >= (double)run->clock.count * FLUSH_MILLISECONDS)
            cli_read_clock(&run->clock);
        poll(watched, count, FLUSH_MILLISECONDS);
        for (size_t i = 1; i < count; i++)
            if (watched[i].revents & (POLLHUP | POLLERR))
                watched[i].fd = -1;
    }
    double seconds = cli_collect_samples(&run->sampler, true);
    flush_windows(run, INFINITY);
    return seconds;
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static bool close_file(session *run, double seconds, ap_error *error)
{
    run->profile.user_seconds = seconds_in(run->child.usage.ru_utime);
    run->profile.system_seconds = seconds_in(run->child.usage.ru_stime);
    run->profile.ghz = cli_clock_ghz(run->clock);
    cli_add_last_line(&run->lines, &run->profile, seconds);
    write_lines(run);
    if (run->file && fclose(run->file) && !run->write_failure)
        run->write_failure = errno;
    return !run->write_failure ||
           ap_fail(error, "cannot write %s: %s", run->path, strerror(run->write_failure));
}

static void warn_of_gaps(const session *run)
{
    if (run->profile.lost)
        fprintf(stderr,
                "asmperf: %" PRIu64 " samples were lost and %" PRIu64 " kept; lower --rate\n",
                run->profile.lost, run->samples_written);
    else if (run->profile.throttled)
        fputs("asmperf: the kernel lost or held back samples; lower --rate\n", stderr);
    const char *notes[] = {cli_note_on_system_time(run->profile.arena, &run->profile),
                           cli_note_on_unsampled_time(run->profile.arena, &run->profile)};
    for (size_t i = 0; i < AP_COUNT(notes); i++)
        if (notes[i])
            fprintf(stderr, "asmperf: %s\n", notes[i]);
}

static int profile_command(session *run, char *const *command, ap_error *error)
{
    if (!cli_can_write(run->profile.arena, run->path, error) ||
        !cli_fork_child(&run->child, command, error))
        return EXIT_BAD_INPUT;
    if (!cli_start_sampler(&run->sampler, run->child.process, error)) {
        cli_abandon_child(&run->child);
        return EXIT_BAD_INPUT;
    }
    if (!cli_release_child(&run->child, error))
        return EXIT_BAD_INPUT;
    open_file(run, command);
    bool written = close_file(run, sample_until_exit(run), error);
    cli_stop_sampler(&run->sampler);
    warn_of_gaps(run);
    return written ? cli_end_like_child(&run->child) : EXIT_BAD_INPUT;
}

static const ap_option options[] = {
    {"output", "o", "FILE", "where to write the profile (required)", AP_TEXT_IN(session, path)},
    {"rate", NULL, "HZ", "samples for each second of CPU time (251)",
     AP_NUMBER_IN(session, profile.rate)},
    {"event", NULL, "auto|cycles|cpu-clock", "what to sample (cycles where there are counters)",
     AP_WORD_IN(session, profile.event)},
    {"live", NULL, NULL, "print each phase on standard error as it begins",
     AP_FLAG_IN(session, live)},
    {"min-phase", NULL, "SECONDS", "with --live, the shortest phase (0.2)",
     AP_NUMBER_IN(session, phases.shortest)},
};

static const cli_usage usage = {
    .synopsis = "asmperf profile -o FILE [OPTION...] -- COMMAND...",
    .description = "Runs the command and samples it, with its threads and child processes.\n"
                   "Read the result with 'asmperf report PROGRAM --profile FILE'.",
    .options = {.rows = options, .count = AP_COUNT(options)},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands_end_options = true,
};

static int run_profile(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    cli_build build = cli_empty_build(arena, NULL);
    session run = {
        .profile = {arena, .event = "auto", .rate = DEFAULT_RATE},
        .sampler.profile = &run.profile,
        .places = {.build = &build, .profile = &run.profile, .reads_records = true},
        .phases = {.arena = arena, .shortest = CLI_SHORTEST_PHASE},
        .lines.arena = arena,
    };
    cli_operands command;
    int status = cli_parse(arena, &usage, argc, argv, &run, &command, error);
    if (status != CLI_PARSED)
        return status;
    if (!run.path || strcmp(run.path, "-") == 0) {
        ap_fail(error, run.path ? "the profile needs a file: standard output is the command's"
                                : "say where to write the profile: -o FILE");
        return EXIT_BAD_INPUT;
    }
    return profile_command(&run, command.items, error);
}

const cli_command command_profile = {"profile", "sample a run, to rank loops by their time",
                                     run_profile};
