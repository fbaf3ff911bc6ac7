#include "messages.h"

#include "render/words.h"
#include "result/names.h"
#include "rules/rules.h"

#include <math.h>
#include <string.h>

/* A chain's notes show so many lines, and so many instructions of each. */
enum { SHOWN_LINES = 4, SHOWN_INSNS = 4 };

static void add_prediction(ap_text *out, const ap_loop_result *loop)
{
    uint32_t iterations = loop->source_iterations;
    double divisor = AP_MAX(iterations, 1);
    ap_text_printf(out, "%s%.2f cycles per %s on %s", ap_at_least(loop), ap_loop_cost(loop),
                   iterations ? "source iteration" : "pass", loop->cpu);
    if (iterations > 1)
        ap_text_printf(out, " (%.2f per pass of %u)", loop->cycles, iterations);
    if (loop->status == AP_PARTIAL) {
        ap_text_printf(out, ": %s", loop->reason);
        return;
    }
    ap_text_add(out, ", limited by ");
    ap_text_add(out, loop->brief_limit);
    if (loop->range.slowest - loop->range.fastest >= 0.01 * divisor)
        ap_text_printf(out, "; its paths take %.2f to %.2f", loop->range.fastest / divisor,
                       loop->range.slowest / divisor);
}

/* Where calls take most of the time, the figure without them would only mislead. */
static void add_figures(ap_text *out, const ap_loop_result *loop)
{
    const ap_source_loop_result *slower = loop->slower;
    const char *figure = slower ? ap_rough_figure(out->arena, slower->expected.cycles) : NULL;
    if (slower && loop->status == AP_PARTIAL) {
        ap_text_printf(out, "%s %s cycles per %s on %s with %s",
                       slower->uncounted ? "at least" : "about", figure,
                       loop->source_iterations ? "source iteration" : "pass", loop->cpu,
                       slower->cause);
        if (slower->uncounted)
            ap_text_printf(out, "; %s is not counted", slower->uncounted);
        else if (isnan(slower->expected.high))
            ap_text_add(out, ", for assumed sizes");
        return;
    }
    add_prediction(out, loop);
    if (slower)
        ap_text_printf(out, "; about %s with %s", figure, slower->cause);
}

bool ap_budget_is_in_doubt(const ap_loop_result *loop)
{
    double budget = loop->source->marks.budget;
    return budget && (loop->status != AP_OK || (!loop->source_iterations && loop->cycles > budget));
}

const char *ap_word_note(ap_arena *arena, const ap_loop_result *results, size_t count)
{
    const ap_loop_hints *source = results->source;
    ap_text out = {.arena = arena};
    if (source->role != AP_MAIN_BODY)
        ap_text_printf(&out, "%s ", ap_copy_role_names[source->role]);
    ap_text_add(&out, "loop");
    if (source->in_library && source->inlining.count)
        ap_text_printf(&out, " in '%.*s'", (int)strcspn(source->inlining.items->callee, "<"),
                       source->inlining.items->callee);

    if (results->status == AP_SKIPPED) {
        ap_text_printf(&out, " skipped: %s", results->reason);
    } else {
        for (size_t i = 0; i < count; i++) {
            ap_text_add(&out, i ? "; " : " takes ");
            add_figures(&out, &results[i]);
        }
        if (results->vector_bits)
            ap_text_printf(&out, "; vectorised, %u bits wide", results->vector_bits);
        else
            ap_text_add(&out, "; not vectorised");
    }
    if (ap_budget_is_in_doubt(results))
        ap_text_add(&out, "; its budget cannot be confirmed");
    return ap_text_string(&out);
}

typedef struct diagnostic {
    ap_arena *arena;
    const ap_loop_result *loop;
    ap_messages messages;
} diagnostic;

static uint64_t location_of(const diagnostic *d, uint32_t instruction)
{
    uint64_t own = instruction == AP_NONE ? 0 : d->loop->instructions.items[instruction].location;
    return own ? own : d->loop->source->location;
}

static void explain(diagnostic *d, uint64_t location, const char *text)
{
    *AP_ADD(d->arena, d->messages) =
        (ap_message){AP_NOTE, location, ap_copy_text(d->arena, text), .explains = true};
}

static const ap_insn_result *link_of(const diagnostic *d, const ap_finding *finding, size_t link)
{
    return &d->loop->instructions.items[finding->chain.items[link]];
}

static bool on_one_line(const diagnostic *d, const ap_finding *finding, size_t link, size_t other)
{
    return finding->is_one_statement ||
           link_of(d, finding, link)->source.line == link_of(d, finding, other)->source.line;
}

/* A note for each run of the chain's instructions that come from one line. */
static void explain_chain(diagnostic *d, const ap_finding *finding)
{
    size_t next = 0;
    for (unsigned shown = 0; next < finding->chain.count && shown < SHOWN_LINES; shown++) {
        size_t first = next;
        ap_text text = {.arena = d->arena};
        ap_text_add(&text, shown ? "and then through " : "the chain runs through ");
        for (; next < finding->chain.count && on_one_line(d, finding, first, next); next++)
            if (next - first < SHOWN_INSNS)
                ap_text_printf(&text, "%s'%s'", next > first ? ", " : "",
                               link_of(d, finding, next)->written.text);
        size_t listed = AP_MIN(next, first + SHOWN_INSNS);
        size_t hidden = (shown + 1 == SHOWN_LINES ? finding->chain.count : next) - listed;
        if (hidden)
            ap_text_printf(&text, " and %zu more", hidden);
        uint32_t step =
            finding->is_one_statement ? finding->instruction : finding->chain.items[first];
        explain(d, location_of(d, step), ap_text_string(&text));
    }
}

static void explain_aliasing(diagnostic *d, const ap_finding *finding)
{
    const ap_insn_result *insn = &d->loop->instructions.items[finding->aliasing_instruction];
    bool stores = insn->notes >> AP_NOTE_STORE & 1;
    const char *access =
        insn->memory
            ? ap_format(d->arena, stores ? "the store to '%s'" : "the load of '%s'", insn->memory)
            : ap_format(d->arena, "'%s'", insn->written.text);
    explain(d, location_of(d, finding->aliasing_instruction),
            ap_format(d->arena, "%s may alias it", access));
}

/* A finding without a remedy, such as a broken budget, is explained by the best that has one. */
static const ap_finding *cause_of(const ap_loop_result *loop, const ap_finding *finding)
{
    AP_EACH (other, loop->findings)
        if (!finding->remedy && other->remedy)
            return other;
    return finding;
}

ap_messages ap_word_diagnostic(ap_arena *arena, const ap_loop_result *loop,
                               const ap_finding *finding, ap_message_kind kind)
{
    diagnostic d = {.arena = arena, .loop = loop};
    const char *text = ap_format(arena, "%s [asmperf:%s]", finding->message, finding->rule->name);
    *AP_ADD(arena, d.messages) =
        (ap_message){kind, location_of(&d, finding->instruction), .text = text};

    const ap_finding *cause = cause_of(loop, finding);
    if (cause != finding)
        explain(&d, location_of(&d, cause->instruction), cause->message);
    explain_chain(&d, cause);
    if (cause->aliasing_instruction != AP_NONE)
        explain_aliasing(&d, cause);
    if (cause->remedy)
        explain(&d, loop->source->location, cause->remedy);
    return d.messages;
}
