/* What "native" means, on hosts that are folders with their /proc and /sys. */
#include "machine/load.h"
#include "support/file.h"
#include "support/wildcard.h"
#include "test.h"

#include <string.h>
#include <sys/stat.h>

static void put(ap_arena *arena, const char *root, const char *name, const char *text)
{
    char *path = ap_format(arena, "%s%s", root, name);
    for (char *slash = path + strlen(root); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    ap_error error;
    CHECK(ap_write_file(path, text, strlen(text), &error));
}

static void add_processor(ap_text *cpuinfo, size_t number, const char *identity)
{
    bool has_amx = strncmp(identity, "amx ", strlen("amx ")) == 0;
    char *words = ap_copy_text(cpuinfo->arena, identity + (has_amx ? strlen("amx ") : 0));
    const char *first = strsep(&words, " "), *second = strsep(&words, " ");
    const char *model = strsep(&words, " ");
    ap_text_printf(cpuinfo, "processor\t: %zu\n", number);
    if (*first != '0')
        ap_text_printf(cpuinfo,
                       "vendor_id\t: %s\ncpu family\t: %s\nmodel\t\t: %s\nmodel name\t: x\n"
                       "stepping\t: %s\n",
                       first, second, model, words ? words : "7");
    else if (strlen(first) == strlen("0x41"))
        ap_text_printf(cpuinfo, "CPU implementer\t: %s\nCPU variant\t: 0x3\nCPU part\t: %s\n",
                       first, second);
    else
        ap_text_printf(cpuinfo, "hart\t\t: 1\nmvendorid\t: %s\nmarchid\t\t: %s\n", first, second);
    ap_text_add(cpuinfo, has_amx ? "flags\t\t: fpu amx_tile " : "flags\t\t:");
    ap_text_repeat(cpuinfo, 'x', 5000);
    ap_text_add(cpuinfo, "\n\n");
}

/* Processors 0 to 3 are of the first kind, and 4 to 7 of the second. */
typedef struct host {
    const char *expected, *first, *second, *allowed, *atoms, *capacities[2];
} host;

static const char *found_on(ap_arena *arena, const host *h)
{
    static unsigned count;
    const char *root = test_scratch_path(arena, ap_format(arena, "host%u", count++));
    ap_text cpuinfo = {.arena = arena};
    for (size_t i = 0; i < 8 && h->first; i++) {
        add_processor(&cpuinfo, i, i >= 4 && h->second ? h->second : h->first);
        if (h->capacities[0])
            put(arena, root, ap_format(arena, "/sys/devices/system/cpu/cpu%zu/cpu_capacity", i),
                h->capacities[i / 4]);
    }
    put(arena, root, "/proc/cpuinfo", ap_text_string(&cpuinfo));
    put(arena, root, "/proc/self/status",
        ap_format(arena, "Name:\tx\nCpus_allowed:\tff\nCpus_allowed_list:\t%s\n",
                  h->allowed ? h->allowed : "0-7"));
    if (h->atoms)
        put(arena, root, "/sys/devices/cpu_atom/cpus", h->atoms);
    bool is_relative = false;
    ap_error error;
    const ap_machine *machine = ap_machine_of_host(root, &is_relative, &error);
    return ap_format(arena, "%s%s", is_relative ? "near " : "",
                     machine ? machine->name : error.message);
}

static void check_hosts(ap_arena *arena, const host *hosts, size_t count)
{
    for (const host *h = hosts; h < hosts + count; h++) {
        const char *found = found_on(arena, h);
        test_context("%s: %s", h->expected, found);
        CHECK(ap_wildcard_matches(h->expected, found));
    }
}

TEST(finds_hosts_with_one_kind_of_core)
{
    static const host hosts[] = {
        {.expected = "znver4", .first = "AuthenticAMD 25 17"},
        {.expected = "cascadelake", .first = "GenuineIntel 6 85"},
        {.expected = "rocketlake", .first = "GenuineIntel 6 167"},
        {.expected = "near sapphirerapids", .first = "amx GenuineIntel 6 167"},
        {.expected = "neoverse-n1", .first = "0x41 0xd0c"},
        {.expected = "sifive-u74", .first = "0x489 0x8000000000000007"},
        {.expected = "near cortex-a72", .first = "0x41 0xd07"},
        {.expected = "near apple-m1", .first = "0x61 0x000"},
        {.expected = "neoverse-n1", .first = "0x41 0xd0c", .allowed = "40-47"},
        {.expected = "no shipped*AuthenticAMD 21 1 7*", .first = "AuthenticAMD 21 1"},
        {.expected = "no shipped*does not identify it*"},
    };
    check_hosts(arena, hosts, AP_COUNT(hosts));
}

TEST(takes_the_strongest_core_that_it_may_run_on)
{
    static const host hosts[] = {
        {.expected = "apple-m1", .first = "0x61 0x022", .second = "0x61 0x023"},
        {.expected = "neoverse-n1", .first = "0x41 0xd05", .second = "0x41 0xd0b"},
        {.expected = "neoverse-n1", .first = "0x41 0xd0b", .second = "0x41 0xd05"},
        {.expected = "cortex-a55", .first = "0x41 0xd0b", .second = "0x41 0xd05", .allowed = "5,7"},
        {.expected = "no shipped*0x41 0xfff*",
         .first = "0x41 0xd05",
         .second = "0x41 0xfff",
         .capacities = {"400\n", "1024\n"}},
        {.expected = "gracemont", .first = "GenuineIntel 6 151", .atoms = "4-7\n", .allowed = "6"},
        {.expected = "skymont", .first = "GenuineIntel 6 198", .atoms = "2-5\n", .allowed = "2-3"},
        {.expected = "arrowlake", .first = "GenuineIntel 6 198", .atoms = "0-1,4-7\n"},
        {.expected = "apple-m2", .first = "0x61 0x034", .second = "0x61 0x035"},
        {.expected = "near neoverse-n2", .first = "0x41 0xd05", .second = "0x41 0xd41"},
        {.expected = "alderlake", .first = "GenuineIntel 6 151", .atoms = "0-3\n"},
    };
    check_hosts(arena, hosts, AP_COUNT(hosts));
}

typedef struct search {
    ap_arena *arena;
    const ap_machine *machine;
} search;

static bool finds_machine(void *context, const char *identity)
{
    const search *s = context;
    bool is_atom = strncmp(identity, "atom ", strlen("atom ")) == 0;
    host h = {.first = identity + (is_atom ? strlen("atom ") : 0), .atoms = is_atom ? "0-7" : NULL};
    test_context("%s", identity);
    CHECK_STRING(found_on(s->arena, &h), s->machine->name);
    return true;
}

/* No two machines claim one host, and only one that no chip identifies lacks a pattern. */
TEST(finds_each_shipped_machine)
{
    const ap_machine *machine;
    for (size_t i = 0; (machine = ap_shipped_machine(i)); i++) {
        char *patterns = ap_copy_text(arena, ap_text_of_machine(machine, AP_MACHINE_DETECT));
        test_context("%s", machine->name);
        CHECK(*patterns || strcmp(machine->name, "sifive-p670") == 0);
        for (const char *pattern; (pattern = strsep(&patterns, "\n")) && *pattern;)
            CHECK(ap_wildcard_expand(pattern, finds_machine, &(search){arena, machine}));
    }
}

TEST(says_where_a_relative_stands_in)
{
    ap_error error;
    CHECK_STRING(ap_find_machine(arena, "Cortex-X3", &error)->name, "neoverse-v2");
    CHECK(!ap_relative_of("grace"));
    CHECK(!ap_note_on_relatives(arena, (const char *[]){"grace", "mine.yaml"}, 2));
    CHECK_STRING(ap_note_on_relatives(arena, (const char *[]){"grace", "cortex-x3"}, 2),
                 "There is no model of cortex-x3, so its nearest relative, neoverse-v2, is used.");
}
