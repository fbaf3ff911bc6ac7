#include "diagnostics.h"

#include "messages.h"
#include "result/rank.h"
#include "rules/leading.h"
#include "rules/remedies.h"

#include <stdlib.h>
#include <string.h>

typedef struct ap_loop_diagnostics {
    ap_position position;
    uint64_t location;
    size_t number;

    const char *note;        /* or NULL */
    const char *cpu_note;    /* or NULL */
    ap_loop_result *speaker; /* the copy that it is about; only its figures last */
    unsigned main_copies;
    double fastest, slowest; /* of those, for a source iteration */
    double profile_cycles;
    ap_text views;

    ap_messages finding;
    ap_rank finding_urgency;      /* decides which one is raised */
    uint32_t remedies, ruled_out; /* of its fix-its; and by any copy of the loop */
    uint32_t nest_line;           /* where the finding is advice, of which a nest gets one piece */
} ap_loop_diagnostics;

void ap_start_diagnostics(ap_diagnostics *diagnostics, ap_arena *arena, const ap_options *options)
{
    *diagnostics = (ap_diagnostics){.arena = arena,
                                    .options = options,
                                    .by_place.arena = arena,
                                    .sources.by_path.arena = arena};
}

static ap_loop_diagnostics *said_of(ap_diagnostics *diagnostics, const ap_loop_hints *loop)
{
    ap_position position = loop->position;
    const char *file = position.file ? position.file : "";
    uint64_t key[] = {ap_hash(file, strlen(file)), position.line, position.column, loop->spelling};
    uint32_t *slot = ap_map_slot(&diagnostics->by_place, key, sizeof key);
    if (*slot == AP_NONE) {
        position.file = ap_copy_text(diagnostics->arena, file);
        ap_loop_diagnostics *added =
            AP_APPEND(diagnostics->arena, diagnostics->items, diagnostics->count);
        *slot = (uint32_t)diagnostics->count - 1;
        *added = (ap_loop_diagnostics){.position = position,
                                       .location = loop->location,
                                       .number = *slot,
                                       .views.arena = diagnostics->arena};
    }
    return &diagnostics->items[*slot];
}

static void count_copy(ap_loop_diagnostics *said, const ap_loop_result *loop)
{
    if (loop->status == AP_SKIPPED)
        return;
    said->profile_cycles += loop->source->profile_count * loop->cycles;
    if (loop->source->role != AP_MAIN_BODY || !loop->source_iterations)
        return;
    double cycles = loop->cycles_per_iteration;
    said->fastest = said->main_copies++ ? AP_MIN(said->fastest, cycles) : cycles;
    said->slowest = AP_MAX(said->slowest, cycles);
}

static void offer_note(ap_diagnostics *diagnostics, ap_loop_diagnostics *said,
                       const ap_loop_result *results, size_t count)
{
    if (said->note && !ap_speaks_before(results, said->speaker))
        return;
    said->note = ap_word_note(diagnostics->arena, results, count);
    said->cpu_note = results->cpu_note && results->status != AP_SKIPPED
                         ? ap_copy_text(diagnostics->arena, results->cpu_note)
                         : NULL;
    said->speaker = ap_duplicate(diagnostics->arena, results, 1, sizeof *results);
    said->speaker->source =
        ap_duplicate(diagnostics->arena, results->source, 1, sizeof(ap_loop_hints));
}

static ap_message_kind severity_of(const ap_options *options, const ap_finding *finding)
{
    if (finding->quiet_because)
        return AP_NOTE;
    uint32_t rule = ap_rule_bit(finding->rule);
    if (finding->rule->traits & AP_RULE_IS_ERROR || options->error & rule)
        return AP_ERROR;
    return options->warn & rule ? AP_WARNING : AP_NOTE;
}

static void offer_findings(ap_diagnostics *diagnostics, ap_loop_diagnostics *said,
                           const ap_loop_result *loop)
{
    AP_EACH (finding, loop->findings) {
        ap_message_kind kind = severity_of(diagnostics->options, finding);
        ap_rank own = {{kind, finding->rule->traits & AP_RULE_IS_ERROR, loop->source->profile_count,
                        ap_claim_to_lead(finding)}};
        if (kind == AP_NOTE || !ap_outranks(own, said->finding_urgency))
            continue;
        said->finding = ap_word_diagnostic(diagnostics->arena, loop, finding, kind);
        said->finding_urgency = own;
        said->remedies = finding->remedies & AP_EDITS;
        said->nest_line = finding->rule->traits & AP_RULE_IN_ADVICE ? finding->nest_line : 0;
        said->finding.items[said->finding.count - 1].fix_its =
            ap_fix_its_for(&diagnostics->sources, loop, finding);
    }
    said->ruled_out |= ap_wrong_remedies(loop->source->causes);
}

ap_text *ap_add_copy(ap_diagnostics *diagnostics, const ap_loop_result *results, size_t count,
                     bool gets_a_note)
{
    ap_loop_diagnostics *said = said_of(diagnostics, results->source);
    count_copy(said, results);
    if (gets_a_note || ap_budget_is_in_doubt(results))
        offer_note(diagnostics, said, results, count);
    for (size_t i = 0; i < count; i++)
        offer_findings(diagnostics, said, &results[i]);
    return &said->views;
}

static int by_time_and_place(const void *left, const void *right)
{
    const ap_loop_diagnostics *a = left, *b = right;
    if (a->profile_cycles != b->profile_cycles)
        return a->profile_cycles > b->profile_cycles ? -1 : 1;
    int files = strcmp(a->position.file, b->position.file);
    if (files)
        return files;
    if (a->position.line != b->position.line)
        return a->position.line < b->position.line ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* Only the first note for which a CPU is assumed says so. */
static const char *closed_note(ap_arena *arena, const ap_loop_diagnostics *said,
                               double profile_total, ap_map *told)
{
    ap_text note = {.arena = arena};
    ap_text_add(&note, said->note);
    if (said->slowest - said->fastest >= 0.01)
        ap_text_printf(&note, "; its %u copies take %.2f to %.2f", said->main_copies, said->fastest,
                       said->slowest);
    if (said->profile_cycles)
        ap_text_printf(&note, "; by the profile, %.0f%% of this unit's time in innermost loops",
                       100 * said->profile_cycles / profile_total);
    size_t told_before = told->count;
    if (said->cpu_note)
        ap_map_slot(told, said->cpu_note, strlen(said->cpu_note));
    if (told->count > told_before)
        ap_text_printf(&note, "; %s", said->cpu_note);
    return ap_text_string(&note);
}

static void keep_leading_advice(ap_diagnostics *diagnostics)
{
    ap_map leaders = {.arena = diagnostics->arena};
    for (uint32_t i = 0; i < diagnostics->count; i++) {
        ap_loop_diagnostics *said = &diagnostics->items[i];
        if (said->remedies & said->ruled_out && said->nest_line)
            said->finding.count = 0;
        else if (said->remedies & said->ruled_out)
            said->finding.items[said->finding.count - 1].fix_its.count = 0;
        if (!said->nest_line || !said->finding.count)
            continue;
        uint64_t key[] = {ap_hash(said->position.file, strlen(said->position.file)),
                          said->nest_line};
        uint32_t *leader = ap_map_slot(&leaders, key, sizeof key);
        ap_loop_diagnostics *other = *leader == AP_NONE ? NULL : &diagnostics->items[*leader];
        bool leads = !other || ap_outranks(said->finding_urgency, other->finding_urgency);
        if (other)
            (leads ? other : said)->finding.count = 0;
        *leader = leads ? i : *leader;
    }
}

ap_messages ap_close_diagnostics(ap_diagnostics *diagnostics)
{
    ap_arena *arena = diagnostics->arena;
    ap_messages all = {0};
    ap_map told = {.arena = arena};
    double profile_total = 0;
    keep_leading_advice(diagnostics);
    for (size_t i = 0; i < diagnostics->count; i++)
        profile_total += diagnostics->items[i].profile_cycles;
    if (diagnostics->count)
        qsort(diagnostics->items, diagnostics->count, sizeof *diagnostics->items,
              by_time_and_place);

    for (size_t i = 0; i < diagnostics->count; i++) {
        const ap_loop_diagnostics *said = &diagnostics->items[i];
        if (said->note)
            *AP_ADD(arena, all) = (ap_message){
                AP_NOTE, said->location, .text = closed_note(arena, said, profile_total, &told)};
        if (said->views.length)
            *AP_ADD(arena, all) =
                (ap_message){AP_VIEWS, said->location, .text = ap_text_string(&said->views)};
        for (size_t m = 0; m < said->finding.count; m++)
            *AP_ADD(arena, all) = said->finding.items[m];
    }
    return all;
}
