#include "cpu_choice.h"

#include "result/rank.h"

#include <math.h>
#include <string.h>
#include <strings.h>

/* Names that share fewer letters are of different families. */
enum { FAMILY_LETTERS = 3 };

/* A bit for each thing that the machine lacks, the weightiest highest. */
static uint32_t lacks_of(const ap_machine *machine, const ap_target *target)
{
    uint32_t lacks = 0;
    for (uint32_t i = 0; i < target->extension_count; i++)
        lacks = lacks << 1 | !ap_timing_of_form(machine, target->extensions[i].form);
    return lacks << 1 | (machine->core.vector_bits < target->least_vector_bits);
}

static const char *name_of_lack(const ap_target *target, uint32_t lacks)
{
    for (uint32_t i = 0; i < target->extension_count; i++)
        if (lacks >> (target->extension_count - i) & 1)
            return target->extensions[i].name;
    return "vectors of that length";
}

static int shared_letters(const char *a, const char *b)
{
    int count = 0;
    while (a[count] && a[count] == b[count])
        count++;
    return count < FAMILY_LETTERS ? 0 : count;
}

static ap_rank likeness_of(const ap_machine *machine, const ap_machine *wanted,
                           const ap_target *target)
{
    return (ap_rank){{
        -(double)lacks_of(machine, target),
        machine->core.vector_bits == target->vector_bits,
        machine->core.in_order == wanted->core.in_order || !machine->core.in_order,
        shared_letters(machine->name, wanted->name),
        machine == ap_default_machine(target->isa),
        -fabs((double)machine->core.reorder_buffer - wanted->core.reorder_buffer),
    }};
}

static const ap_machine *nearest_that_runs(const ap_target *target, const ap_machine *wanted)
{
    const ap_machine *best = wanted, *machine;
    ap_rank best_likeness = likeness_of(wanted, wanted, target);
    for (size_t i = 0; (machine = ap_shipped_machine(i)); i++) {
        if (machine->isa != target->isa || lacks_of(machine, target) >= lacks_of(wanted, target))
            continue;
        ap_rank own = likeness_of(machine, wanted, target);
        if (ap_outranks(own, best_likeness)) {
            best = machine;
            best_likeness = own;
        }
    }
    return best;
}

static const char *spoken_name(const char *name)
{
    return strcasecmp(name, "native") ? name : "this computer's CPU";
}

static const char *note_on_relative(ap_arena *arena, const char *name)
{
    const ap_machine *relative = ap_relative_of(name);
    return relative ? ap_format(arena,
                                "%s is assumed, as the nearest relative of %s, which has no "
                                "model",
                                relative->name, spoken_name(name))
                    : NULL;
}

static ap_cpu_choice named_cpu(ap_arena *arena, const ap_target *target, const char *name)
{
    ap_error unknown;
    const ap_machine *machine = *name ? ap_find_machine(arena, name, &unknown) : NULL;
    if (!machine || machine->isa != target->isa)
        return (ap_cpu_choice){0};
    return (ap_cpu_choice){machine, .note = note_on_relative(arena, name)};
}

static ap_cpu_choice default_cpu(ap_arena *arena, const ap_target *target)
{
    const char *name = "";
    for (size_t i = 0; i < AP_COUNT(target->cpus) && !*name; i++)
        name = spoken_name(target->cpus[i]);
    const ap_machine *machine = nearest_that_runs(target, ap_default_machine(target->isa));
    return (ap_cpu_choice){
        machine,
        .note = ap_format(arena, "%s is assumed, as %s%s", machine->name,
                          *name ? "there is no model of " : "the flags name no CPU", name)};
}

/* The CPU that the code is tuned for may be older than the one whose instructions it uses. */
static ap_cpu_choice choose_machine(ap_arena *arena, const ap_target *target)
{
    ap_cpu_choice wanted = {0};
    const ap_machine *instead = NULL;
    for (size_t i = 0; i < AP_COUNT(target->cpus) && !instead; i++) {
        ap_cpu_choice named = named_cpu(arena, target, target->cpus[i]);
        wanted = wanted.machine ? wanted : named;
        if (named.machine && !lacks_of(named.machine, target))
            instead = named.machine;
    }
    if (!wanted.machine)
        return default_cpu(arena, target);
    instead = instead ? instead : nearest_that_runs(target, wanted.machine);
    if (instead == wanted.machine)
        return wanted;
    uint32_t lacks = lacks_of(wanted.machine, target) & ~lacks_of(instead, target);
    return (ap_cpu_choice){
        instead,
        .note = ap_format(arena, "%s is assumed, as the flags allow %s, which %s lacks",
                          instead->name, name_of_lack(target, lacks), wanted.machine->name)};
}

ap_cpu_choice ap_choose_cpu(ap_arena *arena, const ap_target *target)
{
    ap_cpu_choice choice = choose_machine(arena, target);
    if (choice.machine->core.vector_bits < target->least_vector_bits)
        choice.vector_bits = target->least_vector_bits;
    return choice;
}

const char *ap_note_on_named_cpus(ap_arena *arena, const char *const *names, size_t count)
{
    ap_text notes = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const char *note = note_on_relative(arena, names[i]);
        if (note)
            ap_text_printf(&notes, "%s%s", notes.length ? "; " : "", note);
    }
    return notes.data;
}
