#include "machine/port_names.h"

#include "isa/characters.h"

#define NO_STEM SIZE_MAX

static bool is_number(const char *text)
{
    while (ap_is_digit(*text) && text[1])
        text++;
    return ap_is_digit(*text);
}

/* The length of what two names have in common, if each ends in a number after it. */
static size_t shared_stem(const char *one, const char *other)
{
    size_t stem = 0;
    for (size_t i = 0; one[i] && one[i] == other[i]; i++)
        stem = ap_is_digit(one[i]) ? stem : i + 1;
    return is_number(one + stem) && is_number(other + stem) ? stem : NO_STEM;
}

static uint64_t number_in(const char *digits)
{
    uint64_t number = 0;
    for (; *digits; digits++)
        number = 10 * number + (uint64_t)(*digits - '0');
    return number;
}

bool ap_port_follows(const char *previous, const char *name)
{
    size_t stem = shared_stem(previous, name);
    return stem != NO_STEM && number_in(name + stem) == number_in(previous + stem) + 1;
}

void ap_add_port_names(ap_text *out, const char (*names)[AP_SHORT_NAME], ap_ports ports)
{
    const char *previous = "";
    while (ports) {
        unsigned first = (unsigned)__builtin_ctz(ports), last = first;
        for (ports &= ports - 1; ports >> last & 2 && ap_port_follows(names[last], names[last + 1]);
             last++)
            ports &= ports - 1;
        const char *name = names[first];
        size_t stem = shared_stem(previous, name);
        if (*previous)
            ap_text_add_bytes(out, "/", 1);
        ap_text_add(out, stem != NO_STEM ? name + stem : name);
        if (last > first) {
            ap_text_add_bytes(out, last > first + 1 ? "-" : "/", 1);
            ap_text_add(out, names[last] + shared_stem(name, names[last]));
        }
        previous = name;
    }
}

const char *ap_describe_ports(ap_arena *arena, const ap_machine *machine, ap_ports ports)
{
    ap_text text = {.arena = arena};
    ap_text_add(&text, !ports ? "no port" : ports & (ports - 1) ? "ports " : "port ");
    ap_add_port_names(&text, machine->port_names, ports);
    return text.data;
}
