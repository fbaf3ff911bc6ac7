#include "host/calibrate/forms.h"

#include "machine/write.h"

#include <math.h>

#define TOLERANCE 0.08
#define BUSY_STEP 0.05

static figure planned(benchmark benchmark)
{
    return (figure){.benchmark = benchmark,
                    .state = benchmark.text ? FIGURE_PENDING : FIGURE_ABSENT};
}

bool plan_form(ap_arena *arena, ap_form form, form_figures *figures)
{
    form_benchmarks benchmarks = benchmarks_of_form(arena, form.name);
    figures->name = ap_copy_text(arena, form.name);
    figures->timing = form.timing;
    figures->throughput = planned(benchmarks.throughput);
    for (size_t i = 0; i < AP_TIMED_OPERANDS; i++)
        figures->latency[i] = planned(benchmarks.latency[i]);
    return benchmarks.throughput.text != NULL;
}

static bool agree(double a, double b)
{
    return fabs(a - b) <= TOLERANCE * fmax(a, b) + 0.02;
}

static bool is_open(const figure *figure)
{
    return figure->state == FIGURE_PENDING || figure->state == FIGURE_SEEN_ONCE;
}

static bool is_settled(const figure *figure)
{
    return figure->state == FIGURE_CONFIRMS || figure->state == FIGURE_CORRECTS;
}

/* The bounds alone: a machine file's figures are what they are made of. */
static double modelled_cycles(ap_arena *arena, const ap_machine *machine, const ap_loop *loop)
{
    const ap_prediction *prediction = ap_predict(arena, machine, &(ap_settings){0}, loop);
    double slots = 0;
    for (size_t i = 0; i < prediction->graph.step_count; i++)
        slots += prediction->graph.steps[i].slots;
    return fmax(fmax(prediction->bounds.ports.cycles, prediction->bounds.recurrence),
                slots / machine->core.dispatch_width);
}

/* Returns false where the host cannot run it. */
static bool advance(ap_arena *arena, const ap_machine *machine, const measure_options *options,
                    figure *figure)
{
    measurement result;
    if (!is_open(figure))
        return true;
    const ap_loop *loop = benchmark_loop(arena, figure->benchmark.text);
    if (!loop || !measure_loop(arena, loop, options, &result, &(ap_error){0}))
        return false;
    if (result.instability)
        return true;
    double cycles = result.cycles / figure->benchmark.count;
    bool repeats = figure->state == FIGURE_SEEN_ONCE && agree(cycles, figure->measured);
    figure->predicted = modelled_cycles(arena, machine, loop) / figure->benchmark.count;
    figure->measured = repeats ? fmin(cycles, figure->measured) : cycles;
    figure->state = agree(cycles, figure->predicted) ? FIGURE_CONFIRMS
                    : repeats                        ? FIGURE_CORRECTS
                                                     : FIGURE_SEEN_ONCE;
    return true;
}

bool advance_form(ap_arena *scratch, const ap_machine *machine, const measure_options *options,
                  form_figures *figures)
{
    bool runs = advance(scratch, machine, options, &figures->throughput);
    if (!runs)
        figures->throughput.state = FIGURE_ABSENT;
    bool open = is_open(&figures->throughput);
    for (figure *at = figures->latency; at < figures->latency + AP_TIMED_OPERANDS; at++) {
        if (!runs || !advance(scratch, machine, options, at))
            at->state = FIGURE_ABSENT;
        open |= is_open(at);
    }
    return open;
}

/* A chain shows its latency only where neither the ports nor a chain of results is as slow. */
static bool shows_latency(const form_figures *figures, size_t operand)
{
    const figure *chain = &figures->latency[operand];
    return is_settled(chain) && is_settled(&figures->throughput) &&
           !agree(chain->measured, figures->throughput.measured) &&
           chain->measured > figures->throughput.measured;
}

/* Whole cycles, unless the figure is clearly between two. */
static double rounded_latency(double cycles)
{
    return agree(cycles, round(cycles)) ? round(cycles) : round(2 * cycles) / 2;
}

static bool add_latencies(ap_text *out, const form_figures *figures)
{
    bool corrects = false, uniform = true;
    double common = -1;
    for (size_t i = 0; i < AP_TIMED_OPERANDS; i++) {
        if (!shows_latency(figures, i))
            continue;
        double latency = rounded_latency(figures->latency[i].measured);
        corrects |= figures->latency[i].state == FIGURE_CORRECTS;
        uniform &= common < 0 || common == latency;
        common = fmax(common, latency);
    }
    if (!corrects)
        return false;
    float latencies[AP_TIMED_OPERANDS];
    for (size_t i = 0; i < AP_TIMED_OPERANDS; i++)
        latencies[i] = !uniform && shows_latency(figures, i)
                           ? (float)rounded_latency(figures->latency[i].measured)
                           : -1;
    ap_add_entry_figure(out, "latency", common);
    ap_add_entry_figure(out, "accumulate_latency", -1);
    ap_add_entry_operand_latencies(out, latencies);
    ap_add_entry_flag(out, "eliminated", false);
    return true;
}

/* Independent copies still form a chain each where the result is also an input. */
static bool shows_throughput(const form_figures *figures)
{
    const figure *chain = &figures->latency[0], *throughput = &figures->throughput;
    for (size_t i = 1; !is_settled(chain) && i < AP_TIMED_OPERANDS; i++)
        chain = &figures->latency[i];
    return !is_settled(chain) ||
           !agree(throughput->measured, chain->measured / throughput->benchmark.count);
}

/* Time does not show which ports are used, so the model's limiting ones are stretched or shrunk. */
static bool add_throughput(ap_text *out, const ap_machine *machine, const form_figures *figures)
{
    const figure *throughput = &figures->throughput;
    const ap_port_uses *modelled = &figures->timing->uses;
    if (throughput->state != FIGURE_CORRECTS || !shows_throughput(figures) || !modelled->count)
        return false;
    ap_port_uses uses = *modelled;
    ap_stretch_port_uses(machine, &uses, throughput->measured, BUSY_STEP);
    ap_add_entry_ports(out, machine, &uses, NULL);
    double most_slots = fmax(1, floor(throughput->measured * machine->core.dispatch_width + 0.2));
    if (figures->timing->slots > most_slots)
        ap_add_entry_figure(out, "slots", most_slots);
    return true;
}

bool add_correction(ap_text *out, const ap_machine *machine, const form_figures *figures)
{
    ap_text changes = {.arena = out->arena};
    bool latency = add_latencies(&changes, figures);
    if (!add_throughput(&changes, machine, figures) && !latency)
        return false;
    ap_start_entry(out, "forms", figures->name);
    ap_add_entry_flag(out, "with_memory", true);
    /* The condition keeps a move's figures from its twins, which are plain loads and stores. */
    ap_add_entry_condition(out, "latency", figures->timing->latency);
    ap_text_add(out, ap_text_string(&changes));
    return true;
}

static void add_figure(ap_text *out, const figure *figure)
{
    if (!is_settled(figure))
        ap_text_add(out, is_open(figure) ? " ?" : " -");
    else
        ap_text_printf(out, figure->state == FIGURE_CORRECTS ? " %.2f(%.2f)" : " %.2f",
                       figure->measured, figure->predicted);
}

bool add_figures(ap_text *out, const form_figures *figures)
{
    size_t count = AP_TIMED_OPERANDS;
    if (figures->throughput.state == FIGURE_ABSENT)
        return false;
    while (count > 1 && figures->latency[count - 1].state == FIGURE_ABSENT)
        count--;
    ap_text_printf(out, "# %-36s", figures->name);
    add_figure(out, &figures->throughput);
    ap_text_add(out, " |");
    for (size_t i = 0; i < count; i++)
        add_figure(out, &figures->latency[i]);
    ap_text_add(out, "\n");
    return true;
}
