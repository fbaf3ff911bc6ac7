#include "result/driver/assembly.h"

#include "isa/common/words.h"

/* llvm-mca's names for no CPU in particular. */
static bool names_no_cpu(const ap_strings *cpus)
{
    return cpus->count == 1 && ap_word_in(cpus->items[0], "generic generic-rv64 x86-64 x86-64-v2 "
                                                          "x86-64-v3 x86-64-v4");
}

bool ap_start_assembly_job(ap_arena *arena, const ap_options *options, ap_job *job, ap_error *error)
{
    *job = (ap_job){.options = options,
                    .syntax = (ap_syntax)options->syntax,
                    .memo = AP_NEW(arena, ap_run_memo, 1)};
    if (options->isa && !(job->isa = ap_isa_by_name(options->isa))) {
        /* To GCC's users, -march names a CPU. */
        ap_strings cpu = {(const char *[]){options->isa}, 1};
        if (options->cpus.count ||
            !ap_find_named_machines(arena, &cpu, &job->isa, &job->machines, error))
            return ap_fail(error,
                           "unknown instruction set '%s': there are x86-64, aarch64 and riscv64",
                           options->isa);
        job->cpu_note = ap_note_on_relatives(arena, cpu.items, cpu.count);
    } else {
        job->cpu_note = ap_note_on_relatives(arena, options->cpus.items, options->cpus.count);
    }
    return (names_no_cpu(&options->cpus) ||
            ap_find_named_machines(arena, &options->cpus, &job->isa, &job->machines, error)) &&
           (!options->likwid_group ||
            (job->group = ap_load_likwid_group(arena, options->likwid_group, error)));
}

void ap_choose_machine(ap_arena *arena, ap_job *job)
{
    if (job->machines.count)
        return;
    const ap_strings *cpus = &job->options->cpus;
    const ap_machine *machine = ap_find_machine(arena, "native", &(ap_error){0});
    if (!job->isa && cpus->count)
        job->isa = ap_isa_by_name(cpus->items[0]);
    if (!job->isa)
        job->isa = ap_guess_isa(arena, job->text, job->length);
    if (!job->isa)
        job->isa = ap_isa_by_id(machine ? machine->isa : AP_X86_64);
    bool is_native = !cpus->count && machine && machine->isa == job->isa->id;
    if (!is_native)
        machine = ap_default_machine(job->isa->id);
    *AP_ADD(arena, job->machines) = machine;
    job->cpu_note = ap_format(
        arena, "%s, so %s is assumed: %s.",
        cpus->count ? ap_format(arena, "'%s' is no one CPU", cpus->items[0]) : "No --cpu was given",
        machine->name, is_native ? "this computer's" : "the instruction set's default");
}

bool ap_expect_loops(const char *name, size_t found, size_t selected, ap_error *error)
{
    if (!found)
        return ap_fail(error, "%s: there are no loops", name);
    return selected || ap_fail(error, "%s: --only and --exclude leave no loop", name);
}

bool ap_read_assembly(ap_arena *arena, ap_arena *scratch, ap_job *job, ap_code *code,
                      ap_error *error)
{
    ap_choose_machine(arena, job);
    if (!ap_read_code(scratch, job, code, error))
        return false;
    return ap_expect_loops(job->name, code->loop_count, code->selected.count, error);
}
