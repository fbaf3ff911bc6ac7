#include "analysis/traffic/likwid.h"
#include "support/encoding.h"
#include "support/file.h"
#include "support/formula.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t\r"

typedef enum part { HEAD, EVENTSET, METRICS, DESCRIPTION } part;

typedef struct group_parser {
    ap_arena *arena;
    ap_likwid_group *group;
    ap_map events;
    part part;
} group_parser;

static bool is_name(const char *name, size_t length, const char *word)
{
    return length == strlen(word) && memcmp(name, word, length) == 0;
}

static bool is_keyword(const char *line, const char *keyword)
{
    return is_name(line, strcspn(line, BLANKS), keyword);
}

/* Returns what is wrong with the line, or NULL; so does add_metric. */
static const char *add_counter(group_parser *p, char *line)
{
    ap_likwid_group *group = p->group;
    size_t name_length = strcspn(line, BLANKS);
    char *event = line + name_length + strspn(line + name_length, BLANKS);
    if (!*event)
        return "expected a counter and its event, such as 'PMC0 INST_RETIRED'";
    event[strcspn(event, BLANKS)] = '\0';

    /* Options such as EDGEDETECT change what is counted, so they are part of the event's name. */
    const char *options = memchr(line, ':', name_length);
    const char *name =
        options ? ap_format(p->arena, "%s%.*s", event, (int)(line + name_length - options), options)
                : event;
    uint32_t index = (uint32_t)group->counter_count;
    uint32_t *kind = ap_map_slot(&p->events, name, strlen(name));
    if (*kind == AP_NONE)
        *kind = index;
    *AP_APPEND(p->arena, group->counters, group->counter_count) =
        (ap_likwid_counter){.event = name, .kind = *kind};
    group->counters[*kind].sharers++;
    *ap_map_slot(&group->counters_by_name, line, name_length) = index;
    if (options)
        *ap_map_slot(&group->counters_by_name, line, (size_t)(options - line)) = index;
    return NULL;
}

/* The last word is the formula, and all before it the name. */
static const char *add_metric(group_parser *p, char *line)
{
    char *formula = line + strlen(line);
    while (formula > line && !strchr(BLANKS, formula[-1]))
        formula--;
    if (formula == line)
        return "expected a metric's name and its formula, such as 'CPI PMC1/PMC0'";
    char *name_end = formula;
    while (strchr(BLANKS, name_end[-1]))
        name_end--;
    *name_end = '\0';
    *AP_APPEND(p->arena, p->group->metrics, p->group->metric_count) =
        (ap_likwid_metric){line, formula};
    return NULL;
}

static const char *take_line(group_parser *p, char *line)
{
    line += strspn(line, BLANKS);
    size_t length = strlen(line);
    while (length && strchr(BLANKS, line[length - 1]))
        line[--length] = '\0';
    if (!length || *line == '#' || is_keyword(line, "REQUIRE_NOHT"))
        return NULL;
    if (p->group->counter_count + p->group->metric_count >= AP_GROUP_ROW_LIMIT)
        return "a group may have at most 4096 events and metrics";
    if (is_keyword(line, "SHORT"))
        p->group->title = line + strlen("SHORT") + strspn(line + strlen("SHORT"), BLANKS);
    else if (is_keyword(line, "EVENTSET"))
        p->part = EVENTSET;
    else if (is_keyword(line, "METRICS"))
        p->part = METRICS;
    else if (is_keyword(line, "LONG"))
        p->part = DESCRIPTION;
    else if (p->part == HEAD)
        return "expected SHORT or EVENTSET, as in a LIKWID performance group";
    else
        return p->part == EVENTSET ? add_counter(p, line) : add_metric(p, line);
    return NULL;
}

static bool parse(group_parser *p, const char *name, const char *text, size_t length,
                  ap_error *error)
{
    if (length > AP_GROUP_BYTE_LIMIT)
        return ap_fail(error, "%s: a LIKWID group may be at most 1 MiB long", name);
    if (!ap_decode_text(p->arena, name, &text, &length, error))
        return false;
    if (length && memchr(text, 0, length))
        return ap_fail(error, "%s: this is binary data, not a LIKWID group", name);
    char *rest = ap_copy_string(p->arena, length ? text : "", length);
    const char *line_end = strchr(rest, '\n') ? "\n" : "\r";
    for (unsigned number = 1; rest && p->part != DESCRIPTION; number++) {
        const char *fault = take_line(p, strsep(&rest, line_end));
        if (fault)
            return ap_fail(error, "%s:%u: %s", name, number, fault);
    }
    if (!p->group->counter_count)
        return ap_fail(error, "%s: this LIKWID group has no EVENTSET", name);
    return true;
}

const ap_likwid_group *ap_parse_likwid_group(ap_arena *arena, const char *name, const char *text,
                                             size_t length, ap_error *error)
{
    ap_likwid_group *group = AP_NEW(arena, ap_likwid_group, 1);
    *group = (ap_likwid_group){.title = "", .counters_by_name.arena = arena};
    group_parser p = {.arena = arena, .group = group, .events.arena = arena};
    return parse(&p, name, text, length, error) ? group : NULL;
}

const ap_likwid_group *ap_load_likwid_group(ap_arena *arena, const char *path, ap_error *error)
{
    ap_text text = {.arena = arena};
    if (!ap_read_file(path, AP_GROUP_BYTE_LIMIT, &text, error))
        return NULL;
    return ap_parse_likwid_group(arena, path, text.data, text.length, error);
}

typedef struct run {
    ap_arena *arena;
    const ap_likwid_group *group;
    double *counts;
    double seconds, hertz;
    const char *reason; /* the first that the present metric meets */
} run;

static double value_of(void *context, const char *name, size_t length)
{
    run *r = context;
    uint32_t counter = ap_map_get(&r->group->counters_by_name, name, length);
    if (counter != AP_NONE) {
        if (isnan(r->counts[counter]) && !r->reason)
            r->reason = ap_format(r->arena, "no prediction for the event %.100s",
                                  r->group->counters[counter].event);
        return r->counts[counter];
    }
    if (is_name(name, length, "time") || is_name(name, length, "inverseClock")) {
        if (isnan(r->seconds) && !r->reason)
            r->reason = "the machine has no figures for its memory or clock";
        return *name == 't' ? r->seconds : 1 / r->hertz;
    }
    if (is_name(name, length, "num_sockets") || is_name(name, length, "num_numadomains"))
        return 1;
    if (!r->reason)
        r->reason = ap_format(r->arena, "'%.*s' is no counter of the group",
                              (int)AP_MIN(length, 100), name);
    return NAN;
}

/* Where the time of a pass is unknown, the run is of 10^9 passes: ratios of counts still hold. */
static double *count_events(ap_arena *arena, const ap_likwid_group *group, const ap_chip *chip,
                            const double *per_pass, double passes)
{
    double quantities[AP_QUANTITY_COUNT];
    memcpy(quantities, per_pass, sizeof quantities);
    double *counts = AP_NEW(arena, double, group->counter_count);
    for (size_t i = 0; i < group->counter_count; i++) {
        const ap_likwid_counter *counter = &group->counters[i];
        quantities[AP_Q_COUNTERS] = counter->sharers;
        counts[i] = counter->kind < i ? counts[counter->kind]
                                      : passes * ap_count_event(chip, counter->event, quantities);
    }
    return counts;
}

const ap_likwid_value *ap_evaluate_likwid_group(ap_arena *arena, const ap_likwid_group *group,
                                                const ap_chip *chip, const double *quantities,
                                                double clock_ghz)
{
    run r = {.arena = arena, .group = group, .hertz = clock_ghz * 1e9};
    double passes = r.hertz / quantities[AP_Q_CYCLES];
    r.seconds = isfinite(passes) ? 1 : NAN;
    r.counts = count_events(arena, group, chip, quantities, isfinite(passes) ? passes : 1e9);
    ap_likwid_value *values = AP_NEW(arena, ap_likwid_value, group->metric_count);
    for (size_t i = 0; i < group->metric_count; i++) {
        double value = NAN;
        r.reason = NULL;
        if (!ap_evaluate_formula(group->metrics[i].formula, value_of, &r, &value))
            r.reason = "its formula is malformed";
        else if (!r.reason && !isfinite(value))
            r.reason = "its formula divides by zero for this loop";
        values[i] = (ap_likwid_value){r.reason ? NAN : value, r.reason};
    }
    return values;
}
