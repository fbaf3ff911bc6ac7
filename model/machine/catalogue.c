/* Finding a machine by name, or by the host's identity. */
#include "machine/load.h"

#include "machine/host.h"
#include "support/suggest.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 63 };

/* Copies the next line of a text and moves past it. False at the end. */
static bool next_line(const char **text, char *line, size_t size)
{
    size_t length = strcspn(*text, "\n");
    if (!**text)
        return false;
    size_t kept = AP_MIN(length, size - 1);
    memcpy(line, *text, kept);
    line[kept] = '\0';
    *text += length + ((*text)[length] != '\0');
    return true;
}

static const ap_machine *by_line(const char *name, ap_machine_text which)
{
    const ap_machine *machine;
    for (size_t i = 0; (machine = ap_shipped_machine(i)); i++) {
        const char *lines = ap_text_of_machine(machine, which);
        for (char line[LONGEST_NAME + 1]; next_line(&lines, line, sizeof line);)
            if (strcasecmp(line, name) == 0)
                return machine;
    }
    return NULL;
}

static const ap_machine *by_name(const char *name)
{
    const ap_machine *machine = ap_shipped_machine_named(name);
    return machine ? machine : by_line(name, AP_MACHINE_ALIASES);
}

static void unknown_name(const char *name, ap_error *error)
{
    ap_suggestion suggestion = {.word = name};
    char nearest[LONGEST_NAME + 1] = "";
    const ap_machine *machine;
    for (size_t i = 0; (machine = ap_shipped_machine(i)); i++) {
        const char *aliases = ap_text_of_machine(machine, AP_MACHINE_ALIASES);
        char candidate[LONGEST_NAME + 1];
        memcpy(candidate, machine->name, sizeof candidate);
        do {
            ap_suggest(&suggestion, candidate);
            if (suggestion.nearest == candidate)
                suggestion.nearest = memcpy(nearest, candidate, sizeof nearest);
        } while (next_line(&aliases, candidate, sizeof candidate));
    }
    if (suggestion.nearest)
        ap_fail(error, "unknown CPU '%s'; did you mean '%s'?", name, nearest);
    else
        ap_fail(error, "unknown CPU '%s'; 'asmperf machine list' names the known ones", name);
}

static const ap_machine *by_identity(const char *identity, ap_machine_text which)
{
    const ap_machine *machine;
    for (size_t i = 0; (machine = ap_shipped_machine(i)); i++) {
        const char *patterns = ap_text_of_machine(machine, which);
        for (char pattern[AP_WILDCARD_LIMIT + 1]; next_line(&patterns, pattern, sizeof pattern);)
            if (!ap_wildcard_fault(pattern) && ap_wildcard_matches(pattern, identity))
                return machine;
    }
    return NULL;
}

static const ap_machine *by_identity_or_relative(const char *identity)
{
    const ap_machine *machine = by_identity(identity, AP_MACHINE_DETECT);
    return machine ? machine : by_identity(identity, AP_MACHINE_DETECT_RELATIVES);
}

/* A chip's performance cores are wider and deeper than its others. */
static unsigned size_of_core(const char *identity)
{
    const ap_machine *machine = by_identity_or_relative(identity);
    return machine ? machine->core.dispatch_width * (1 + machine->core.reorder_buffer) : 0;
}

const ap_machine *ap_machine_of_host(const char *root, bool *is_relative, ap_error *error)
{
    ap_host_identity host = ap_identify_host(root, size_of_core);
    const ap_machine *machine = by_identity_or_relative(host.text);
    *is_relative = machine && !by_identity(host.text, AP_MACHINE_DETECT);
    if (!machine)
        ap_fail(error,
                "no shipped machine describes this host (%s); name the nearest one from "
                "'asmperf machine list'",
                *host.text ? host.text : "/proc/cpuinfo does not identify it");
    return machine;
}

const ap_machine *ap_relative_of(const char *name)
{
    if (strcasecmp(name, "native") != 0)
        return ap_shipped_machine_named(name) ? NULL : by_line(name, AP_MACHINE_RELATIVES);
    bool is_relative = false;
    const ap_machine *machine = ap_machine_of_host("", &is_relative, &(ap_error){0});
    return is_relative ? machine : NULL;
}

const char *ap_note_on_relatives(ap_arena *arena, const char *const *names, size_t count)
{
    ap_text note = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const ap_machine *relative = ap_relative_of(names[i]);
        if (relative)
            ap_text_printf(
                &note, "%sThere is no model of %s, so its nearest relative, %s, is used.",
                note.length ? " " : "",
                strcasecmp(names[i], "native") ? names[i] : "this computer's CPU", relative->name);
    }
    return note.data;
}

const ap_machine *ap_find_shipped_machine(const char *name, ap_error *error)
{
    if (strcasecmp(name, "native") == 0)
        return ap_machine_of_host("", &(bool){false}, error);
    const ap_machine *machine = by_name(name);
    if (!machine && !(machine = ap_relative_of(name)))
        unknown_name(name, error);
    return machine;
}

const ap_machine *ap_find_machine(ap_arena *arena, const char *name_or_path, ap_error *error)
{
    if (!ap_is_machine_path(name_or_path))
        return ap_find_shipped_machine(name_or_path, error);
    ap_machine_loader loader = {.arena = arena, .find_shipped = ap_find_shipped_machine};
    return ap_load_machine(&loader, name_or_path, error);
}

/* The machine files say which, by an alias. */
const ap_machine *ap_default_machine(ap_isa_id isa)
{
    static const char aliases[AP_ISA_COUNT][16] = {[AP_X86_64] = "generic-x86-64",
                                                   [AP_AARCH64] = "generic-aarch64",
                                                   [AP_RISCV64] = "generic-riscv64"};
    return by_line(aliases[isa], AP_MACHINE_ALIASES);
}
