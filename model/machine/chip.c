/* The `chip:` part of machine files: see docs/machine-files.md. */
#include "machine/chip.h"
#include "support/formula.h"
#include "support/yaml.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LEAST_RATE 0.001
#define MOST_RATE 1e6

static const char quantity_names[][24] = {
#define AP_QUANTITY(constant, name) name,
#include "machine/quantities.def"
#undef AP_QUANTITY
};

static const char *const overlaps[] = {"all", "stores", "none", NULL};

const char *const ap_level_names[] = {"L1", "L2", "L3", "memory", NULL};

typedef struct valuation {
    const double *quantities; /* or NULL, to check names only */
    char unknown[64];
} valuation;

static double quantity_value(void *context, const char *name, size_t length)
{
    valuation *v = context;
    for (size_t i = 0; i < AP_QUANTITY_COUNT; i++)
        if (strlen(quantity_names[i]) == length && memcmp(quantity_names[i], name, length) == 0)
            return v->quantities ? v->quantities[i] : 1;
    (void)snprintf(v->unknown, sizeof v->unknown, "%.*s", (int)length, name);
    return NAN;
}

/* Where the event's line starts, or the end of all lines. */
static size_t find_event(const ap_chip *chip, const char *event)
{
    size_t at = 0, length = strlen(event);
    while (chip->events[at] &&
           (strncmp(chip->events + at, event, length) != 0 || chip->events[at + length] != ' '))
        at += strcspn(chip->events + at, "\n") + 1;
    return at;
}

double ap_count_event(const ap_chip *chip, const char *event, const double *quantities)
{
    const char *line = chip->events + find_event(chip, event);
    double count = NAN;
    if (*line)
        ap_evaluate_formula(line + strlen(event), quantity_value,
                            &(valuation){.quantities = quantities}, &count);
    return count;
}

static bool check_formula(const ap_yaml *node, ap_error *error)
{
    valuation v = {0};
    double ignored = 0;
    if (node->kind != AP_YAML_SCALAR || strchr(node->text, '\n') ||
        !ap_evaluate_formula(node->text, quantity_value, &v, &ignored))
        return ap_yaml_fail(node, error, "'%s' needs a formula, such as 'flops / 2'", node->key);
    if (!v.unknown[0])
        return true;
    const char *names[AP_QUANTITY_COUNT + 1] = {0};
    for (size_t i = 0; i < AP_QUANTITY_COUNT; i++)
        names[i] = quantity_names[i];
    return ap_yaml_unknown(node, "quantity", v.unknown, names, error);
}

/* An event without a formula is taken away. */
static bool load_event(const ap_yaml *node, ap_chip *chip, ap_error *error)
{
    if (!node->key[0] || strpbrk(node->key, " \n"))
        return ap_yaml_fail(node, error, "an event's name is one word");
    char *old = chip->events + find_event(chip, node->key);
    const char *rest = *old ? strchr(old, '\n') + 1 : old;
    memmove(old, rest, strlen(rest) + 1);
    if (node->kind == AP_YAML_NULL)
        return true;
    if (!check_formula(node, error))
        return false;
    size_t used = strlen(chip->events), room = sizeof chip->events - used;
    if (strlen(node->key) + strlen(node->text) + 2 >= room)
        return ap_yaml_fail(node, error, "the events take more than %zu bytes",
                            sizeof chip->events);
    (void)snprintf(chip->events + used, room, "%s %s\n", node->key, node->text);
    return true;
}

static bool load_events(const ap_yaml *node, ap_chip *chip, ap_error *error)
{
    if (!ap_yaml_keys(node, NULL, error))
        return false;
    for (size_t i = 0; node && i < node->count; i++)
        if (!load_event(&node->items[i], chip, error))
            return false;
    return true;
}

static const char *rate_key(ap_level level, bool is_store)
{
    if (level == AP_MEMORY)
        return is_store ? "store_gb_per_s" : "load_gb_per_s";
    return is_store ? "store_bytes_per_cycle" : "load_bytes_per_cycle";
}

static const char *latency_key(ap_level level)
{
    return level == AP_MEMORY ? "latency_ns" : "latency";
}

static bool check_level_keys(const ap_yaml *node, ap_level level, ap_error *error)
{
    const char *load = rate_key(level, false), *store = rate_key(level, true);
    const char *const first[] = {"size_kib", "overlap", NULL};
    const char *const cache[] = {"size_kib",
                                 load,
                                 store,
                                 "overlap",
                                 "full_duplex",
                                 "victim",
                                 "estimated",
                                 latency_key(level),
                                 "misses_in_flight",
                                 level == AP_L2 ? "conflict_load_cycles" : NULL,
                                 "conflict_store_cycles",
                                 NULL};
    const char *const memory[] = {load,
                                  store,
                                  "overlap",
                                  "full_duplex",
                                  "estimated",
                                  "domain_cores",
                                  "domain_gb_per_s",
                                  latency_key(level),
                                  "misses_in_flight",
                                  NULL};
    if (level == AP_L1)
        return ap_yaml_keys(node, first, error);
    return ap_yaml_keys(node, level == AP_MEMORY ? memory : cache, error);
}

static bool load_rate(const ap_yaml *node, const char *key, float *rate, ap_error *error)
{
    return ap_yaml_float(ap_yaml_get(node, key), LEAST_RATE, MOST_RATE, rate, error);
}

/* A level without content is taken away. */
static bool load_level(const ap_yaml *node, ap_level which, ap_chip *chip, ap_error *error)
{
    ap_chip_level *level = &chip->levels[which];
    if (node && node->kind == AP_YAML_NULL)
        *level = (ap_chip_level){0};
    return check_level_keys(node, which, error) &&
           ap_yaml_float(ap_yaml_get(node, "size_kib"), 1, 1e9, &level->size_kib, error) &&
           load_rate(node, rate_key(which, false), &level->load_rate, error) &&
           load_rate(node, rate_key(which, true), &level->store_rate, error) &&
           load_rate(node, latency_key(which), &level->latency, error) &&
           load_rate(node, "misses_in_flight", &level->misses_in_flight, error) &&
           load_rate(node, "conflict_load_cycles", &level->conflict_load, error) &&
           load_rate(node, "conflict_store_cycles", &level->conflict_store, error) &&
           ap_yaml_choice(ap_yaml_get(node, "overlap"), overlaps, &level->overlap, error) &&
           ap_yaml_flag(ap_yaml_get(node, "full_duplex"), &level->full_duplex, error) &&
           ap_yaml_flag(ap_yaml_get(node, "victim"), &level->victim, error) &&
           ap_yaml_flag(ap_yaml_get(node, "estimated"), &level->estimated, error) &&
           ap_yaml_count(ap_yaml_get(node, "domain_cores"), 65536, &chip->domain_cores, error) &&
           load_rate(node, "domain_gb_per_s", &chip->domain_gb_per_s, error);
}

static bool load_line_size(const ap_yaml *node, ap_chip *chip, ap_error *error)
{
    if (!node || !ap_yaml_count(node, 4096, &chip->line_bytes, error))
        return !node;
    if (chip->line_bytes < 8 || (chip->line_bytes & (chip->line_bytes - 1)))
        return ap_yaml_fail(node, error, "'line_bytes' must be a power of two, from 8");
    return true;
}

bool ap_load_chip(const ap_yaml *node, ap_chip *chip, ap_error *error)
{
    const char *const keys[] = {
        "name",    "clock_ghz", "line_bytes", "flops_per_cycle", "evades_write_allocate",
        "L1",      "L2",        "L3",         "memory",          "events",
        "library", NULL};
    if (!ap_yaml_keys(node, keys, error))
        return false;
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++)
        if (!load_level(ap_yaml_get(node, ap_level_names[level]), level, chip, error))
            return false;
    return ap_yaml_name(ap_yaml_get(node, "name"), chip->name, sizeof chip->name, error) &&
           ap_yaml_float(ap_yaml_get(node, "clock_ghz"), 0.001, 100, &chip->clock_ghz, error) &&
           load_line_size(ap_yaml_get(node, "line_bytes"), chip, error) &&
           load_rate(node, "flops_per_cycle", &chip->flops_per_cycle, error) &&
           ap_yaml_flag(ap_yaml_get(node, "evades_write_allocate"), &chip->evades_write_allocate,
                        error) &&
           ap_load_library(ap_yaml_get(node, "library"), &chip->library, error) &&
           load_events(ap_yaml_get(node, "events"), chip, error);
}

static void add_figure(ap_text *out, int indent, const char *key, double value)
{
    if (value > 0)
        ap_text_printf(out, "%*s%s: %g\n", indent, "", key, value);
}

static void add_level(ap_text *out, const ap_chip *chip, ap_level which)
{
    const ap_chip_level *level = &chip->levels[which];
    if (level->size_kib == 0 && level->load_rate == 0)
        return;
    ap_text_printf(out, "  %s:\n", ap_level_names[which]);
    add_figure(out, 4, "size_kib", level->size_kib);
    add_figure(out, 4, rate_key(which, false), level->load_rate);
    add_figure(out, 4, rate_key(which, true), level->store_rate);
    add_figure(out, 4, latency_key(which), level->latency);
    add_figure(out, 4, "misses_in_flight", level->misses_in_flight);
    add_figure(out, 4, "conflict_load_cycles", level->conflict_load);
    add_figure(out, 4, "conflict_store_cycles", level->conflict_store);
    ap_text_printf(out, "    overlap: %s\n%s%s%s", overlaps[level->overlap],
                   level->full_duplex ? "    full_duplex: true\n" : "",
                   level->victim ? "    victim: true\n" : "",
                   level->estimated ? "    estimated: true\n" : "");
    if (which == AP_MEMORY) {
        add_figure(out, 4, "domain_cores", chip->domain_cores);
        add_figure(out, 4, "domain_gb_per_s", chip->domain_gb_per_s);
    }
}

void ap_add_chip_yaml(ap_text *out, const ap_chip *chip)
{
    ap_text_add(out, "chip:\n");
    if (chip->name[0]) {
        ap_text_add(out, "  name: ");
        ap_yaml_add_scalar(out, chip->name);
        ap_text_add(out, "\n");
    }
    add_figure(out, 2, "clock_ghz", chip->clock_ghz);
    add_figure(out, 2, "line_bytes", chip->line_bytes);
    add_figure(out, 2, "flops_per_cycle", chip->flops_per_cycle);
    if (chip->evades_write_allocate)
        ap_text_add(out, "  evades_write_allocate: true\n");
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++)
        add_level(out, chip, level);
    ap_add_library_yaml(out, &chip->library);
    if (chip->events[0])
        ap_text_add(out, "  events:\n");
    for (const char *line = chip->events; *line; line = strchr(line, '\n') + 1) {
        int name = (int)strcspn(line, " "), formula = (int)strcspn(line + name, "\n");
        ap_text_printf(out, "    %.*s:%.*s\n", name, line, formula, line + name);
    }
}
