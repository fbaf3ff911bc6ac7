#include "analysis/limit_names.h"

#include "analysis/lines.h"
#include "analysis/lent_bus.h"
#include "isa/work.h"
#include "machine/port_names.h"

#include <math.h>
#include <string.h>

typedef enum family { MEMORY, INTEGER, FLOATING, VECTOR, FAMILY_COUNT } family;

static const char family_names[FAMILY_COUNT][32] = {
    "loads and stores", "integer operations", "floating-point operations", "vector operations"};

static const struct {
    char name[32];
    family family;
} works[AP_WORK_COUNT] = {
    [AP_WORK_LOAD] = {"loads", MEMORY},
    [AP_WORK_STORE] = {"stores", MEMORY},
    [AP_WORK_BRANCH] = {"branches", INTEGER},
    [AP_WORK_DIVISION] = {"divisions", INTEGER},
    [AP_WORK_SQUARE_ROOT] = {"square roots", FLOATING},
    [AP_WORK_MULTIPLICATION] = {"integer multiplications", INTEGER},
    [AP_WORK_SHIFT] = {"shifts", INTEGER},
    [AP_WORK_INTEGER] = {"integer operations", INTEGER},
    [AP_WORK_FP_ADDITION] = {"floating-point additions", FLOATING},
    [AP_WORK_FP_MULTIPLICATION] = {"floating-point multiplications", FLOATING},
    [AP_WORK_CONVERSION] = {"conversions", FLOATING},
    [AP_WORK_GATHER] = {"gathers and scatters", VECTOR},
    [AP_WORK_SHUFFLE] = {"vector shuffles", VECTOR},
    [AP_WORK_VECTOR_MULTIPLICATION] = {"vector multiplications", VECTOR},
    [AP_WORK_VECTOR_SHIFT] = {"vector shifts", VECTOR},
    [AP_WORK_VECTOR] = {"vector operations", VECTOR},
    [AP_WORK_SCALAR_FP] = {"floating-point operations", FLOATING},
};

/* What can run on no other ports. */
typedef struct confined {
    double cycles, by_work[AP_WORK_COUNT], by_family[FAMILY_COUNT];
    unsigned operations;
    ap_work main_work;
    const ap_insn *dearest;
    double dearest_cycles;
    double store_stalls, pair_waits; /* of the whole loop */
    bool is_on_lent_bus;
} confined;

static ap_work work_of_node(const ap_graph *graph, const ap_node *node)
{
    const ap_step *step = &graph->steps[node->step];
    if (node->kind == AP_NODE_LOAD)
        return AP_WORK_LOAD;
    if (node->kind == AP_NODE_STORE_ADDRESS || node->kind == AP_NODE_STORE_DATA)
        return AP_WORK_STORE;
    if (node->kind == AP_NODE_WRITE_BACK)
        return AP_WORK_INTEGER;
    if (step->fused && node->step + 1 < graph->step_count && step[1].insn->control == AP_BRANCH)
        return AP_WORK_BRANCH;
    return ap_work_of(graph->isa, step->insn);
}

static confined confined_to(const ap_graph *graph, ap_ports ports)
{
    confined found = {.is_on_lent_bus = ports == ap_lent_bus(graph->machine)};
    uint32_t last_step[AP_WORK_COUNT];
    memset(last_step, 0xff, sizeof last_step);
    for (const ap_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        double cycles = 0;
        for (const ap_port_use *use = node->uses; use < node->uses + node->use_count; use++)
            if (use->ports && !(use->ports & ~ports))
                cycles += use->count * (double)use->busy;
        if (cycles <= 0)
            continue;
        ap_work work = work_of_node(graph, node);
        found.cycles += cycles;
        found.by_work[work] += cycles;
        found.by_family[works[work].family] += cycles;
        found.operations += last_step[work] != node->step;
        last_step[work] = node->step;
        if (found.by_work[work] > found.by_work[found.main_work])
            found.main_work = work;
        if (cycles > found.dearest_cycles) {
            found.dearest = graph->steps[node->step].insn;
            found.dearest_cycles = cycles;
        }
    }
    for (size_t i = 0; i < graph->reference_count; i++) {
        found.store_stalls += graph->references[i].store_stall;
        found.pair_waits += ap_wait_for_pairs(graph, &graph->references[i]);
    }
    return found;
}

/* A name may leave out this little of the work. */
static bool is_nearly_all(const confined *work, double cycles)
{
    return cycles >= 0.8 * work->cycles;
}

static bool is_the_divider(const confined *work)
{
    return is_nearly_all(work,
                         work->by_work[AP_WORK_DIVISION] + work->by_work[AP_WORK_SQUARE_ROOT]);
}

/* One that holds its ports for long, and that no kind describes: microcode, a lock, a fence. */
static bool is_slow_instruction(const confined *work, ap_ports ports)
{
    return (work->main_work == AP_WORK_INTEGER || work->main_work == AP_WORK_VECTOR ||
            work->main_work == AP_WORK_SCALAR_FP) &&
           work->dearest_cycles >= 3 * __builtin_popcount(ports) &&
           work->cycles >= 0.5 * work->operations * work->dearest_cycles && work->dearest->form;
}

static bool is_stalled_by_narrow_stores(const confined *work, ap_ports ports)
{
    return is_nearly_all(work, work->by_work[AP_WORK_STORE]) &&
           work->store_stalls >= 0.25 * work->cycles / __builtin_popcount(ports);
}

/* With its prefix, which is no instruction's name. */
static int mnemonic_length(const char *form)
{
    size_t length = strcspn(form, " ");
    if (strncmp(form, "lock ", 5) == 0 || strncmp(form, "rep ", 4) == 0)
        length += 1 + strcspn(form + length + 1, " ");
    return (int)length;
}

static const char *name_of(ap_arena *arena, const confined *work, ap_ports ports)
{
    ap_work first = work->main_work, second = !first;
    if (work->is_on_lent_bus)
        return "moves out of vector registers, among integer operations";
    if (is_the_divider(work))
        return "the divider";
    if (is_slow_instruction(work, ports))
        return ap_format(arena, "the slow instruction %.*s", mnemonic_length(work->dearest->form),
                         work->dearest->form);
    if (is_stalled_by_narrow_stores(work, ports))
        return "narrow stores that take turns between lines";
    if (first == AP_WORK_LOAD && work->pair_waits > 0 &&
        !is_nearly_all(work, work->cycles - work->pair_waits * __builtin_popcount(ports)))
        return "vector loads among other accesses";
    if (is_nearly_all(work, work->by_work[first]))
        return works[first].name;
    for (family one = 0; one < FAMILY_COUNT; one++)
        if (is_nearly_all(work, work->by_family[one]))
            return family_names[one];
    for (ap_work other = 0; other < AP_WORK_COUNT; other++)
        if (other != first && work->by_work[other] > work->by_work[second])
            second = other;
    if (is_nearly_all(work, work->by_work[first] + work->by_work[second]))
        return ap_format(arena, "%s and %s", works[first].name, works[second].name);
    if (is_nearly_all(work, work->by_family[FLOATING] + work->by_family[VECTOR]))
        return family_names[VECTOR];
    return is_nearly_all(work, work->cycles - work->by_family[MEMORY])
               ? "arithmetic"
               : "arithmetic and memory accesses";
}

static const char *number_in_words(ap_arena *arena, double number)
{
    static const char words[][8] = {"one", "two",   "three", "four", "five",
                                    "six", "seven", "eight", "nine", "ten"};
    double whole = round(number);
    if (fabs(number - whole) >= 0.05)
        return ap_format(arena, "%.1f", number);
    return whole >= 1 && whole <= 10 ? words[(int)whole - 1] : ap_format(arena, "%.0f", number);
}

const char *ap_name_port_work(ap_arena *arena, const ap_graph *graph, ap_ports ports)
{
    confined work = confined_to(graph, ports);
    const char *names = ap_describe_ports(arena, graph->machine, ports);
    return work.operations ? ap_format(arena, "%s (%s)", name_of(arena, &work, ports), names)
                           : names;
}

const char *ap_name_port_limit(ap_arena *arena, const ap_graph *graph, ap_ports ports)
{
    confined work = confined_to(graph, ports);
    const char *names = ap_describe_ports(arena, graph->machine, ports);
    if (!work.operations)
        return names;
    const char *name = name_of(arena, &work, ports);
    double each = work.cycles / __builtin_popcount(ports) / work.operations;
    if (each < 1.05)
        return ap_format(arena, "%s: %s a cycle (%s)", name, number_in_words(arena, 1 / each),
                         names);
    const char *what = is_nearly_all(&work, work.by_work[AP_WORK_DIVISION])      ? "division "
                       : is_nearly_all(&work, work.by_work[AP_WORK_SQUARE_ROOT]) ? "square root "
                                                                                 : "";
    return ap_format(arena, "%s: one %sin %s cycles (%s)", name, what, number_in_words(arena, each),
                     names);
}

const char *ap_name_frontend_limit(ap_arena *arena, const ap_graph *graph,
                                   const ap_frontend *frontend)
{
    if (frontend->dispatch >= frontend->delivery)
        return ap_format(arena, "the number of instructions: %s micro-ops a cycle (%s)",
                         number_in_words(arena, graph->core.dispatch_width), frontend->limit);
    return ap_format(arena, "the supply of instructions (%s)", frontend->limit);
}
