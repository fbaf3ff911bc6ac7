#include "host/measure/trial.h"
#include "host/measure/x86.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

enum { INSN_LIMIT = 20000, INSNS_BETWEEN_COUNTS = 200, STEERING_LIMIT = 200 };

#ifdef __x86_64__
/* Low addresses suit 32-bit registers and position-dependent code. */
enum { HOST_IS_X86 = true, ZONE_PLACEMENT = MAP_32BIT };
#else
enum { HOST_IS_X86 = false, ZONE_PLACEMENT = 0 };
#endif

bool measure_supports(const ap_isa *isa, ap_error *error)
{
    if (!HOST_IS_X86)
        return ap_fail(error, "loops can be measured on x86-64 hosts only");
    return isa->id == AP_X86_64 || ap_fail(error, "this host cannot run %s code", isa->name);
}

unsigned measure_width_of(const ap_machine *host)
{
    return host ? host->core.dispatch_width * (host->core.fuses_nops ? 2 : 1) : 0;
}

static const char *obstacle(const ap_insn *insn)
{
    if (insn->control != AP_FALLS_THROUGH && insn->control != AP_BRANCH && insn->control != AP_JUMP)
        return "leads to code outside the loop";
    if (insn->traits & AP_IS_OPEN_ENDED)
        return "takes a time that depends on its data or on the system";
    for (size_t i = 0; i < insn->access_count; i++) {
        const char *symbol = insn->accesses[i].address.symbol;
        if (symbol && strchr(symbol, ':'))
            return "uses thread-local memory";
    }
    return NULL;
}

static bool lay_out_steps(experiment *experiment, ap_error *error)
{
    const ap_path *path = &experiment->loop->paths[0];
    size_t start = 0;
    bool branches = false;
    for (size_t i = 0; i < path->count; i++) {
        const ap_insn *insn = path->insns[i];
        if (obstacle(insn))
            return ap_fail(error, "'%s' on line %u %s", insn->text, insn->line, obstacle(insn));
        start = path->taken[i] ? i + 1 : start;
    }
    experiment->step_count = path->count;
    experiment->steps = AP_NEW(experiment->arena, experiment_step, path->count);
    for (size_t i = 0; i < path->count; i++) {
        size_t at = (start + i) % path->count;
        experiment->steps[i] = (experiment_step){.insn = path->insns[at], .taken = path->taken[at]};
        branches |= path->taken[at];
    }
    unsigned copies = experiment->options->copies;
    experiment->copies = branches ? 1
                         : copies ? copies
                                  : INSNS_BETWEEN_COUNTS / (path->count + 1) + 1;
    if (path->count == 0 || path->count * experiment->copies > INSN_LIMIT)
        return ap_fail(error, "a pass must have between 1 and %d instructions", INSN_LIMIT);
    return true;
}

static bool attempt(experiment *experiment, trial *trial, ap_error *error)
{
    ap_text program = {.arena = experiment->arena};
    x86_add_program(&program, experiment);
    if (experiment->options->program)
        *experiment->options->program = program;
    experiment_fill_memory(experiment);
    return experiment_assemble(experiment, &program, error) && run_trial(experiment, trial, error);
}

static bool fail_with_signal(const experiment *experiment, const trial *trial, ap_error *error)
{
    const char *subject = "the loop";
    if (trial->step != AP_NONE) {
        const ap_insn *insn = experiment->steps[trial->step].insn;
        subject = ap_format(experiment->arena, "'%s' on line %u", insn->text, insn->line);
    }
    switch (trial->signal) {
    case SIGPROF: return ap_fail(error, "the loop did not end within the time limit");
    case SIGILL: return ap_fail(error, "this CPU does not support %s", subject);
    case SIGFPE: return ap_fail(error, "%s divides by zero, or its quotient overflows", subject);
    case SIGBUS:
    case SIGSEGV:
        return ap_fail(error, "%s faults: it is privileged, or its address is misaligned or wild",
                       subject);
    default: return ap_fail(error, "%s was stopped: %s", subject, strsignal(trial->signal));
    }
}

static void steer(experiment_step *step)
{
    bool invert = step->steering == STEER_AS_WRITTEN && x86_can_invert(step->insn);
    step->steering = invert ? STEER_INVERTED : STEER_BOTH_WAYS;
}

/* Changes the loop no more than is needed to make it run. */
static bool run_until_timed(experiment *experiment, trial *trial, ap_error *error)
{
    experiment_plan_trips(experiment, true);
    for (unsigned round = 0; round < STEERING_LIMIT; round++) {
        if (!attempt(experiment, trial, error))
            return false;
        if (trial->outcome == TRIAL_TIMED)
            return true;
        if (trial->outcome == TRIAL_LEFT_PATH && trial->step < experiment->step_count)
            steer(&experiment->steps[trial->step]);
        else if (experiment->exit_step != AP_NONE)
            experiment_plan_trips(experiment, false);
        else
            return fail_with_signal(experiment, trial, error);
    }
    return ap_fail(error, "too many of the loop's branches depend on its data");
}

static void add_notes(const experiment *experiment, measurement *result)
{
    ap_arena *arena = experiment->arena;
    if (experiment->exit_step == AP_NONE && experiment->steps[experiment->step_count - 1].taken)
        *AP_ADD(arena, result->notes) =
            ap_format(arena, "a counter in %s replaced the closing branch, which may cost a slot",
                      x86_has_spare_register(experiment) ? "a register" : "memory");
    for (size_t i = 0; i < experiment->step_count; i++)
        if (experiment->steps[i].steering == STEER_BOTH_WAYS) {
            result->instability = "a branch depends on the data, and may be mispredicted";
            *AP_ADD(arena, result->notes) =
                ap_format(arena, "the branch on line %u stays on the path whichever way it goes",
                          experiment->steps[i].insn->line);
        }
    uint32_t store = experiment_made_up_chain(experiment);
    if (store != AP_NONE)
        *AP_ADD(arena, result->notes) = ap_format(
            arena,
            "all indices are alike, so each pass reloads what line %u stored: the worst case",
            experiment->steps[store].insn->line);
    if (experiment->exceeds_cache)
        result->instability = "its data does not fit in the first-level cache";
}

static bool conduct(experiment *experiment, trial *trial, measurement *result, ap_error *error)
{
    if (mprotect(experiment->zone, ZONE_CODE_BYTES, PROT_READ | PROT_WRITE | PROT_EXEC))
        return ap_fail(error, "cannot make the loop executable: %s", strerror(errno));
    experiment->frame = (experiment_frame *)(experiment->zone + ZONE_CODE_BYTES);
    experiment_make_up_state(experiment);
    if (!run_until_timed(experiment, trial, error))
        return false;
    *result = (measurement){0};
    summarize_samples(experiment->arena, &trial->samples, experiment->options->core_width, result);
    add_notes(experiment, result);
    return true;
}

static void *map(size_t bytes, int flags)
{
    return mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
}

bool measure_loop(ap_arena *arena, const ap_loop *loop, const measure_options *options,
                  measurement *result, ap_error *error)
{
    experiment experiment = {.arena = arena, .loop = loop, .options = options};
    if (!measure_supports(loop->isa, error) || !lay_out_steps(&experiment, error))
        return false;
    experiment.zone = map(ZONE_BYTES, MAP_PRIVATE | ZONE_PLACEMENT);
    trial *trial = map(sizeof *trial, MAP_SHARED);
    bool measured = experiment.zone == MAP_FAILED || trial == MAP_FAILED
                        ? ap_fail(error, "no memory for the loop's data: %s", strerror(errno))
                        : conduct(&experiment, trial, result, error);
    munmap(experiment.zone, ZONE_BYTES);
    munmap(trial, sizeof *trial);
    return measured;
}
