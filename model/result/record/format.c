/* The members of a record's description. A new hint is listed here once. */
#include "result/record/format.h"

#include "result/json/report_members.h"
#include "rules/rules.h"

#include <math.h>

void ap_unit_record_members(ap_members *m, void *item)
{
    ap_unit_record *unit = item;
    ap_member_text(m, "compiler", &unit->compiler, AP_LEAVE_OUT);
    ap_member_text(m, "unit", &unit->unit, AP_LEAVE_OUT);
    ap_member_text(m, "directory", &unit->directory, AP_LEAVE_OUT);
    ap_member_text(m, "isa", &unit->isa, AP_WRITE_EMPTY);
    AP_MEMBER_LIST(m, "arguments", unit->arguments, ap_text_item, AP_LEAVE_OUT);
    ap_member_amount(m, "threshold", &unit->threshold);
    ap_member_text(m, "machine_file", &unit->machine_file, AP_LEAVE_OUT);
    AP_MEMBER_LIST(m, "machine_texts", unit->machine_texts, ap_text_item, AP_LEAVE_OUT);
    ap_member_text(m, "likwid_group", &unit->likwid_group, AP_LEAVE_OUT);
}

/* By name, since their bits differ between releases. */
static void ignored_rules_member(ap_members *m, uint32_t *rules)
{
    const char *names[33] = {0};
    for (size_t i = 0; ap_rules[i]; i++)
        names[i] = ap_rules[i]->name;
    ap_member_bits(m, "ignored", rules, names);
}

static void loop_members(ap_members *m, void *item)
{
    ap_recorded_loop *loop = item;
    ap_loop_hints *hints = &loop->hints;
    ap_member_count(m, "first", &loop->first, AP_WRITE_EMPTY);
    ap_member_text(m, "function", &hints->function, AP_LEAVE_OUT);
    ap_position_members(m, &hints->position);
    ap_source_members(m, hints);
    ap_member_count(m, "source_iterations", &hints->source_iterations, AP_LEAVE_OUT);
    ap_member_count(m, "passed_trips", &hints->passed_trips, AP_LEAVE_OUT);
    ap_member_flag(m, "scalable", &hints->scalable, AP_LEAVE_OUT);
    ap_member_flag(m, "is_housekeeping", &hints->is_housekeeping, AP_LEAVE_OUT);
    ap_member_flag(m, "optimised_for_size", &hints->optimised_for_size, AP_LEAVE_OUT);
    double spelling = (double)hints->spelling;
    ap_member_whole(m, "spelling", &spelling, AP_WRITE_EMPTY);
    hints->spelling = spelling > 0 && spelling < 0x1p63 ? (uint64_t)spelling : 0;
    ignored_rules_member(m, &hints->marks.ignored_rules);
}

static void alias_members(ap_members *m, ap_alias_facts *alias)
{
    static const char *const bases[] = {
        [AP_BASE_UNKNOWN] = "unknown",
        [AP_BASE_POINTER] = "pointer",
        [AP_BASE_VARIABLE] = "variable",
        [AP_BASE_PRIVATE_VARIABLE] = "private",
        NULL,
    };
    double apart = alias->types_apart ? (double)alias->types_apart : NAN;
    ap_member_flag(m, "access", &alias->known, AP_LEAVE_OUT);
    ap_member_choice(m, "base", &alias->base, bases, AP_LEAVE_OUT);
    ap_member_count(m, "type", &alias->type, AP_LEAVE_OUT);
    ap_member_whole(m, "apart", &apart, AP_LEAVE_OUT);
    alias->types_apart = apart > 0 && apart < 0x1p63 ? (uint64_t)apart : 0;
    ap_member_count(m, "object", &alias->object, AP_LEAVE_OUT);
    ap_member_count(m, "restrict", &alias->restrict_scope, AP_LEAVE_OUT);
    ap_member_flag(m, "read_only", &alias->is_read_only, AP_LEAVE_OUT);
}

/* In GCC's own steps, so that nothing is lost. */
static void probability_member(ap_members *m, float *probability)
{
    enum { STEPS = 10000 };
    uint32_t steps = *probability < 0 ? AP_NONE : (uint32_t)lrintf(*probability * STEPS);
    ap_member_index(m, "taken", &steps);
    *probability = steps > STEPS ? -1 : (float)steps / STEPS;
}

static void jump_targets_member(ap_members *m, const char *const **targets)
{
    ap_strings labels = {(const char **)*targets, 0};
    while (labels.items && labels.items[labels.count])
        labels.count++;
    AP_MEMBER_LIST(m, "targets", labels, ap_text_item, AP_LEAVE_OUT);
    if (m->mode != AP_READING || !labels.count)
        return;
    const char **ended = AP_NEW(m->arena, const char *, labels.count + 1);
    for (size_t i = 0; i < labels.count; i++)
        ended[i] = labels.items[i];
    *targets = ended;
}

static void facts_members(ap_members *m, void *item)
{
    static const char *const reductions[] = {
        [AP_REDUCTION_UNKNOWN] = "unknown",
        [AP_NO_REDUCTION] = "none",
        [AP_SUM] = "sum",
        [AP_PRODUCT] = "product",
        [AP_MINIMUM] = "minimum",
        [AP_MAXIMUM] = "maximum",
        [AP_EXTREME] = "extreme",
        NULL,
    };
    ap_origin *origin = item;
    probability_member(m, &origin->taken);
    ap_member_flag(m, "never_returns", &origin->never_returns, AP_LEAVE_OUT);
    ap_member_flag(m, "jumps_into_loop", &origin->jumps_into_loop, AP_LEAVE_OUT);
    ap_member_flag(m, "falls_into_loop", &origin->falls_into_loop, AP_LEAVE_OUT);
    jump_targets_member(m, &origin->jump_targets);
    ap_member_text(m, "variable", &origin->variable, AP_LEAVE_OUT);
    ap_member_choice(m, "reduction", &origin->reduction, reductions, AP_LEAVE_OUT);
    ap_member_text(m, "memory", &origin->memory, AP_LEAVE_OUT);
    ap_member_flag(m, "volatile", &origin->is_volatile, AP_LEAVE_OUT);
    ap_member_flag(m, "spill", &origin->is_spill, AP_LEAVE_OUT);
    alias_members(m, &origin->alias);
}

/* Each as its difference from the one before, with the sign in the lowest bit. */
static void steps_member(ap_members *m, const char *key, ap_integers *list)
{
    ap_integers steps = {AP_NEW_UNSET(m->arena, uint32_t, list->count), list->count};
    for (uint32_t i = 0, last = 0; i < list->count; last = list->items[i++])
        steps.items[i] = (list->items[i] - last) << 1 ^ -((list->items[i] - last) >> 31);
    ap_member_integers(m, key, &steps, AP_LEAVE_OUT);
    if (m->mode != AP_READING)
        return;
    uint32_t sum = 0;
    AP_EACH (step, steps)
        *step = sum += *step >> 1 ^ -(*step & 1);
    *list = steps;
}

/* Of numbers that first appear in order, the ages: 1 for a new one, 2 for the last new one. */
static void references_member(ap_members *m, const char *key, ap_integers *list)
{
    ap_integers ages = {AP_NEW_UNSET(m->arena, uint32_t, list->count), list->count};
    uint32_t next = 1;
    for (size_t i = 0; i < list->count; i++) {
        ages.items[i] = list->items[i] ? next + 1 - list->items[i] : 0;
        next += list->items[i] == next;
    }
    ap_member_integers(m, key, &ages, AP_LEAVE_OUT);
    if (m->mode != AP_READING)
        return;
    AP_EACH (age, ages) {
        *age = *age ? next + 1 - *age : 0;
        next += *age == next;
    }
    *list = ages;
}

void ap_function_record_members(ap_members *m, void *item)
{
    static const char *const syntaxes[] = {
        [AP_SYNTAX_DETECT] = "any", [AP_SYNTAX_ATT] = "att", [AP_SYNTAX_INTEL] = "intel", NULL};
    static const char *const linkages[] = {
        [AP_LOCAL] = "local", [AP_GLOBAL] = "global", [AP_WEAK] = "weak", NULL};
    ap_function_record *function = item;
    ap_member_text(m, "symbol", &function->symbol, AP_WRITE_EMPTY);
    ap_member_text(m, "file", &function->file, AP_LEAVE_OUT);
    ap_member_choice(m, "syntax", &function->syntax, syntaxes, AP_LEAVE_OUT);
    ap_member_choice(m, "linkage", &function->linkage, linkages, AP_LEAVE_OUT);
    ap_member_count(m, "length", &function->length, AP_WRITE_EMPTY);
    ap_member_text(m, "cpu", &function->cpu, AP_LEAVE_OUT);
    ap_member_text(m, "cpu_note", &function->cpu_note, AP_LEAVE_OUT);
    ap_member_count(m, "vector_bits", &function->vector_bits, AP_LEAVE_OUT);
    AP_MEMBER_LIST(m, "loops", function->loops, loop_members, AP_LEAVE_OUT);
    steps_member(m, "boundaries", &function->boundaries);
    AP_MEMBER_LIST(m, "files", function->files, ap_text_item, AP_LEAVE_OUT);
    steps_member(m, "in_file", &function->in_file);
    steps_member(m, "lines", &function->lines);
    ap_member_integers(m, "columns", &function->columns, AP_LEAVE_OUT);
    AP_MEMBER_LIST(m, "facts", function->facts, facts_members, AP_LEAVE_OUT);
    references_member(m, "place_of", &function->place_of);
    references_member(m, "facts_of", &function->facts_of);
}
