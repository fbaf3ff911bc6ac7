#include "host/measure/trial.h"

#include "host/measure/stopwatch.h"

#include <errno.h>
#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICKS_A_BLOCK = 15000, MOST_RUNS_A_BLOCK = 512, SECONDS_FOR_FIRST_RUNS = 1 };

/* Either way of warming up is over ten times a sample's work. */
enum { WARMING_CALLS = 100, WARMING_NANOSECONDS = 1500000, SHORT_TRIP = 4 };

typedef void routine(void);

/* Only the child has one. It is global for the sake of the signal handler. */
static struct {
    const experiment *experiment;
    const experiment_directory *directory;
    trial *trial;
    stopwatch stopwatch;
    uint8_t jitter[MOST_RUNS_A_BLOCK];
} child;

static void call(uint32_t offset)
{
    ((routine *)(child.experiment->zone + offset))();
}

__attribute__((noreturn)) static void finish(trial_outcome outcome, uint32_t step)
{
    child.trial->outcome = outcome;
    child.trial->step = step;
    _exit(0);
}

static uint32_t step_at(uintptr_t address)
{
    uintptr_t offset = address - (uintptr_t)child.experiment->zone;
    for (uint32_t step = 0; step < child.experiment->step_count; step++)
        if (offset >= child.directory->insns[step] && offset < child.directory->insns[step + 1])
            return step;
    return AP_NONE;
}

static void on_signal(int signal, siginfo_t *info, void *context)
{
#ifdef __x86_64__
    uintptr_t address = ((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
#else
    uintptr_t address = 0;
#endif
    (void)info, (void)context;
    child.trial->signal = signal;
    finish(TRIAL_SIGNAL, step_at(address));
}

/* The handler needs a stack of its own, since the loop has the stack pointer. */
static void catch_signals(void)
{
    static char stack[1 << 16];
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP};
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < AP_COUNT(signals); i++)
        sigaction(signals[i], &action, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* In processor time, so that a busy host does not trip it. */
static void limit_time(double seconds)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = (time_t)ceil(seconds)}, NULL);
}

static void run_once(unsigned trips)
{
    const experiment *experiment = child.experiment;
    for (size_t i = 0; i < experiment->slot_count; i++) {
        const experiment_slot *slot = &experiment->slots[i];
        memcpy(experiment_memory_at(experiment, slot->address), &slot->value, slot->bytes);
    }
    experiment->frame->trips = trips;
    experiment->frame->on_entry[experiment->knob.reg] =
        experiment->knob_at_zero + trips * (uint64_t)experiment->knob.step;
    call(child.directory->kernel);
    if (experiment->frame->left_at)
        finish(TRIAL_LEFT_PATH, experiment->frame->left_at - 1);
}

/* How far the witness moved beyond what that many trips explain. */
static uint32_t witness_surplus(unsigned trips)
{
    const experiment_frame *frame = child.experiment->frame;
    experiment_ramp witness = child.experiment->witness;
    run_once(trips);
    return frame->on_exit[witness.reg] - frame->on_entry[witness.reg] -
           trips * (uint64_t)witness.step;
}

static void confirm_trips(void)
{
    uint32_t surplus = witness_surplus(TRIP_JITTER);
    if (witness_surplus(child.experiment->most_trips) != surplus &&
        child.experiment->exit_step != AP_NONE)
        finish(TRIAL_WRONG_TRIPS, AP_NONE);
}

/* Every block has the same trips in all, in a new order. Returns the ticks for one run. */
static double time_runs(unsigned trips, unsigned runs)
{
    for (unsigned i = 0; i < runs; i++) {
        unsigned other = random() % (i + 1);
        child.jitter[i] = child.jitter[other];
        child.jitter[other] = i % TRIP_JITTER;
    }
    double start = stopwatch_ticks(&child.stopwatch);
    for (unsigned i = 0; i < runs; i++)
        run_once(trips - child.jitter[i]);
    return (stopwatch_ticks(&child.stopwatch) - start) / runs;
}

static double time_call(uint32_t offset)
{
    double start = stopwatch_ticks(&child.stopwatch);
    call(offset);
    return stopwatch_ticks(&child.stopwatch) - start;
}

/* Ticks for the yardsticks, less what it costs to read the stopwatch. */
typedef struct yardsticks {
    double clock, nops, tight_loop, clock_nanoseconds;
} yardsticks;

static yardsticks read_yardsticks(void)
{
    double start = stopwatch_ticks(&child.stopwatch);
    double reading = stopwatch_ticks(&child.stopwatch) - start;
    yardsticks read = {.tight_loop = time_call(child.directory->tight_loop) - reading};
    read.nops = time_call(child.directory->nops) - reading;
    start = stopwatch_nanoseconds();
    read.clock = time_call(child.directory->clock) - reading;
    read.clock_nanoseconds =
        child.stopwatch.counter < 0 ? read.clock : stopwatch_nanoseconds() - start;
    return read;
}

static sample take_sample(const unsigned *trips, unsigned runs, yardsticks *latest)
{
    yardsticks before = *latest;
    double ticks[TRIP_POINTS];
    run_once(trips[TRIP_POINTS - 1]);
    for (size_t point = 0; point < TRIP_POINTS; point++)
        ticks[point] = time_runs(trips[point], runs);
    yardsticks after = *latest = read_yardsticks();

    double clock = fmin(before.clock, after.clock);
    double cycles_a_tick = child.stopwatch.counter < 0 ? CLOCK_CYCLES / clock : 1;
    sample sample = {.width = NOP_COUNT / (fmax(before.nops, after.nops) * cycles_a_tick),
                     .trip = ticks[TRIP_POINTS - 1] * cycles_a_tick / trips[TRIP_POINTS - 1],
                     .tight_trip = after.tight_loop * cycles_a_tick / TIGHT_TRIPS,
                     .clock_ghz = CLOCK_CYCLES / after.clock_nanoseconds,
                     .steady_clock = fabs(before.clock - after.clock) < 0.01 * clock};
    for (size_t point = 0; point < TRIP_POINTS; point++)
        sample.cycles[point] = ticks[point] * cycles_a_tick;
    return sample;
}

static unsigned runs_a_block(unsigned trips)
{
    double ticks = fmin(time_runs(trips, TRIP_JITTER), time_runs(trips, TRIP_JITTER));
    double groups = ceil(TICKS_A_BLOCK / fmax(ticks, 1) / TRIP_JITTER);
    return (unsigned)fmin(groups * TRIP_JITTER, MOST_RUNS_A_BLOCK);
}

/* The throttle lifts as far as the recent work needs, and a short loop may need the most. */
static void warm_up(unsigned trips, bool is_throttled, bool is_short)
{
    for (int i = 0; is_throttled && i < WARMING_CALLS; i++)
        call(child.directory->tight_loop);
    double end = stopwatch_nanoseconds() + WARMING_NANOSECONDS;
    while (is_short && stopwatch_nanoseconds() < end)
        for (unsigned jitter = 0; jitter < TRIP_JITTER; jitter++)
            run_once(trips - jitter);
}

static void take_samples(samples *samples)
{
    const experiment *experiment = child.experiment;
    const measure_options *options = experiment->options;
    unsigned most = experiment->most_trips, undisturbed = 0;
    unsigned trips[TRIP_POINTS] = {most / 2, most * 3 / 4, most};
    for (size_t point = 0; point < TRIP_POINTS; point++)
        samples->passes[point] = (double)trips[point] * experiment->copies;
    samples->used_counter = child.stopwatch.counter >= 0;

    yardsticks latest = read_yardsticks();
    unsigned runs = runs_a_block(most);
    double deadline = stopwatch_nanoseconds() + 1e9 * options->seconds;
    do {
        sample taken = take_sample(trips, runs, &latest);
        sample_quality quality = add_sample(samples, taken, options->core_width);
        undisturbed += quality == SAMPLE_UNDISTURBED && options->core_width;
        if (quality != SAMPLE_DISTURBED)
            warm_up(most, quality == SAMPLE_THROTTLED, taken.trip < SHORT_TRIP);
    } while (undisturbed < options->samples && samples->count < SAMPLE_LIMIT &&
             stopwatch_nanoseconds() < deadline);
}

static void stay_on_this_core(void)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(sched_getcpu(), &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

__attribute__((noreturn)) static void run_child(const experiment *experiment, trial *trial)
{
    child.experiment = experiment;
    child.directory = (const experiment_directory *)experiment->zone;
    child.trial = trial;
    catch_signals();
    stay_on_this_core();
    experiment_dirty_pages(experiment);
    child.stopwatch = stopwatch_open();
    memcpy(experiment->frame->on_entry, experiment->registers, sizeof experiment->registers);

    limit_time(SECONDS_FOR_FIRST_RUNS);
    call(child.directory->clock);
    confirm_trips();
    limit_time(2 * experiment->options->seconds + 30 * SECONDS_FOR_FIRST_RUNS);
    take_samples(&trial->samples);
    confirm_trips();
    finish(TRIAL_TIMED, AP_NONE);
}

bool run_trial(const experiment *experiment, trial *trial, ap_error *error)
{
    trial->outcome = TRIAL_SIGNAL;
    trial->step = AP_NONE;
    trial->signal = SIGKILL;
    trial->samples.count = 0;
    trial->samples.widest = 0;
    pid_t process = fork();
    if (process == 0)
        run_child(experiment, trial);
    int status;
    if (process < 0 || waitpid(process, &status, 0) < 0)
        return ap_fail(error, "cannot run a child process: %s", strerror(errno));
    if (WIFSIGNALED(status))
        trial->signal = WTERMSIG(status);
    return true;
}
