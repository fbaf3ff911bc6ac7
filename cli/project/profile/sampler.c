/* Opens the kernel's events and their buffers. collect.c reads them. */
#include "project/profile/sampler.h"

#include "support/file.h"

#include <errno.h>
#include <linux/perf_event.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* Half of what an unprivileged user may lock for each CPU. */
enum { RING_BYTES = 256 * 1024 };

/* At a higher rate a sample copies less of the stack, so that a buffer lasts as long. */
enum { MOST_STACK_BYTES = 4096, LEAST_STACK_BYTES = 256, STACK_BYTES_A_SECOND = 4 << 20 };

uint64_t cli_sampler_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static long kernel_setting(ap_arena *arena, const char *name, long otherwise)
{
    ap_text value = {.arena = arena};
    ap_read_file(ap_format(arena, "/proc/sys/kernel/%s", name), 64, &value, &(ap_error){{0}});
    return value.length ? strtol(value.data, NULL, 10) : otherwise;
}

void cli_stop_sampler(cli_sampler *sampler)
{
    for (size_t i = 0; i < sampler->ring_count; i++) {
        if (sampler->rings[i].memory)
            munmap(sampler->rings[i].memory, page_size() + sampler->ring_bytes);
        close(sampler->rings[i].descriptor);
    }
    sampler->ring_count = 0;
    cli_stop_unwinder(&sampler->unwinder);
}

/* An inherited event can only have a buffer if it is tied to a CPU. Returns 0 or an errno value. */
static int open_on_every_cpu(cli_sampler *sampler, struct perf_event_attr *event, pid_t process)
{
    long cpus = sysconf(_SC_NPROCESSORS_CONF);
    sampler->rings = AP_NEW(sampler->profile->arena, cli_ring, (size_t)AP_MAX(cpus, 1));
    for (int cpu = 0; cpu < cpus; cpu++) {
        long descriptor =
            syscall(SYS_perf_event_open, event, process, cpu, -1, PERF_FLAG_FD_CLOEXEC);
        int cause = errno;
        if (descriptor >= 0)
            sampler->rings[sampler->ring_count++].descriptor = (int)descriptor;
        else if (cause != ENODEV) { /* which is a CPU that is off line */
            cli_stop_sampler(sampler);
            return cause;
        }
    }
    return sampler->ring_count ? 0 : ENODEV;
}

static int open_event(cli_sampler *sampler, bool cycles, pid_t process)
{
    struct perf_event_attr event = {
        .size = sizeof event,
        .type = cycles ? PERF_TYPE_HARDWARE : PERF_TYPE_SOFTWARE,
        .config = cycles ? (uint64_t)PERF_COUNT_HW_CPU_CYCLES : (uint64_t)PERF_COUNT_SW_CPU_CLOCK,
        .freq = 1,
        .sample_freq = (uint64_t)sampler->profile->rate,
        .sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_PERIOD |
                       (sampler->stack_bytes ? PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER : 0),
        .sample_regs_user = cli_sampled_registers(),
        .sample_stack_user = sampler->stack_bytes,
        .sample_id_all = 1,
        .disabled = 1,
        .enable_on_exec = 1,
        .inherit = 1,
        .exclude_kernel = 1,
        .exclude_hv = 1,
        .mmap = 1,
        .mmap2 = 1,
        .build_id = 1,
        .comm = 1,
        .comm_exec = 1,
        .task = 1,
        .use_clockid = 1,
        .clockid = CLOCK_MONOTONIC,
        .watermark = 1,
        .wakeup_watermark = RING_BYTES / 2,
    };
    int cause = open_on_every_cpu(sampler, &event, process);
    if (cause == EINVAL) { /* build IDs came with Linux 5.12 */
        event.build_id = 0;
        cause = open_on_every_cpu(sampler, &event, process);
    }
    if (!cause)
        sampler->profile->event = cycles ? "cycles" : "cpu-clock";
    return cause;
}

static bool explain(const cli_profile *profile, int cause, ap_error *error)
{
    long paranoia = kernel_setting(profile->arena, "perf_event_paranoid", 2);
    if ((cause == EACCES || cause == EPERM) && paranoia > 2)
        return ap_fail(error,
                       "sampling is forbidden, as kernel.perf_event_paranoid is %ld; allow it with "
                       "'sudo sysctl kernel.perf_event_paranoid=2'",
                       paranoia);
    if (cause == EACCES || cause == EPERM || cause == ENOSYS)
        return ap_fail(error,
                       "sampling is forbidden (perf_event_open: %s). It needs "
                       "kernel.perf_event_paranoid at 2 or less, and a sandbox that allows the "
                       "call: start a container with --cap-add PERFMON",
                       strerror(cause));
    if (strcmp(profile->event, "cycles") == 0)
        return ap_fail(error, "cannot sample cycles here (%s); try --event cpu-clock",
                       strerror(cause));
    return ap_fail(error, "cannot sample: perf_event_open: %s", strerror(cause));
}

static bool map_rings(cli_sampler *sampler, ap_error *error)
{
    sampler->ring_bytes = AP_MAX((size_t)RING_BYTES, page_size());
    for (size_t i = 0; i < sampler->ring_count; i++) {
        void *memory = mmap(NULL, page_size() + sampler->ring_bytes, PROT_READ | PROT_WRITE,
                            MAP_SHARED, sampler->rings[i].descriptor, 0);
        if (memory == MAP_FAILED) {
            ap_fail(error,
                    "cannot lock a buffer for samples (%s); raise kernel.perf_event_mlock_kb or "
                    "'ulimit -l', or run fewer profilers at once",
                    strerror(errno));
            cli_stop_sampler(sampler);
            return false;
        }
        sampler->rings[i].memory = memory;
    }
    return true;
}

/* Large machines have more CPUs than the usual limit on open files. */
static void allow_many_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

bool cli_start_sampler(cli_sampler *sampler, pid_t process, ap_error *error)
{
    const cli_profile *profile = sampler->profile;
    long most = kernel_setting(profile->arena, "perf_event_max_sample_rate", 100000);
    if (profile->rate < 1 || profile->rate > (double)most)
        return ap_fail(error, "--rate must be from 1 to %ld (kernel.perf_event_max_sample_rate)",
                       most);
    allow_many_files();
    uint32_t affordable = (uint32_t)(STACK_BYTES_A_SECOND / profile->rate) & ~7U;
    if (cli_sampled_registers())
        sampler->stack_bytes = AP_MIN(AP_MAX(affordable, LEAST_STACK_BYTES), MOST_STACK_BYTES);
    sampler->mappings.numbers.arena = sampler->files.arena = profile->arena;
    bool either = strcmp(profile->event, "auto") == 0;
    int cause = open_event(sampler, strcmp(profile->event, "cpu-clock") != 0, process);
    if (cause && either)
        cause = open_event(sampler, false, process);
    sampler->start = cli_sampler_clock();
    return cause ? explain(profile, cause, error) : map_rings(sampler, error);
}
