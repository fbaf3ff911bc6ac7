/* What the machine knows about each instruction, and its pressure on the ports. */
#include "machine/port_names.h"
#include "result/driver/filling.h"
#include "support/demangle.h"
#include "support/map.h"

#include <math.h>
#include <string.h>

static bool same_file(const char *one, const char *other)
{
    return one == other || (one && other && !strcmp(one, other));
}

ap_insn_text ap_place_insn_text(const ap_filling *filling, const ap_insn *insn, const char *text)
{
    const ap_origin *origin = insn->origin;
    text = ap_demangle_text(filling->arena, text);
    if (!filling->job->compiler && !origin)
        return (ap_insn_text){text, NULL, insn->line};
    if (!origin || !origin->file)
        return (ap_insn_text){text, NULL, 0};
    bool is_elsewhere = !same_file(origin->file, filling->loop->position.file);
    return (ap_insn_text){text, is_elsewhere ? ap_keep(filling, origin->file) : NULL, origin->line};
}

static const char *text_as_shown(const ap_filling *filling, const ap_insn *insn)
{
    const ap_isa *isa = filling->graph->isa;
    ap_syntax syntax = (ap_syntax)filling->job->options->syntax_shown;
    if (!syntax || !isa->print || !insn->form)
        return ap_keep(filling, insn->text);
    ap_text text = {.arena = filling->arena};
    isa->print(&text, insn, syntax);
    return ap_text_string(&text);
}

static uint32_t notes_of(const ap_step *step)
{
    unsigned accesses = 0;
    for (unsigned i = 0; i < step->insn->access_count; i++)
        accesses |= step->insn->accesses[i].flags;
    const bool holds[] = {
        [AP_NOTE_UNKNOWN] = !step->timing,
        [AP_NOTE_CALL] = step->insn->control == AP_CALL,
        [AP_NOTE_LOAD] = accesses & AP_LOADS,
        [AP_NOTE_STORE] = accesses & AP_STORES,
        [AP_NOTE_ELIMINATED] = step->eliminated,
        [AP_NOTE_INDEPENDENT] = step->independent,
        [AP_NOTE_MICROCODED] = ap_has_flag(step, AP_MICROCODED),
        [AP_NOTE_FUSED] = step->fused,
        [AP_NOTE_TAKEN] = step->taken,
    };
    uint32_t notes = 0;
    for (unsigned i = 0; i < AP_COUNT(holds); i++)
        notes |= (uint32_t)holds[i] << i;
    return notes;
}

/* `file` is the last one that was kept, which most instructions share. */
static ap_position source_of(const ap_filling *filling, const ap_insn *insn, const char **file)
{
    const ap_origin *origin = insn->origin;
    const ap_position *lines = filling->listing->source_lines;
    ap_position position = origin  ? (ap_position){origin->file, origin->line, origin->column}
                           : lines ? lines[insn->index]
                                   : (ap_position){0};
    if (!position.file)
        return (ap_position){0};
    if (!same_file(position.file, *file))
        *file = ap_keep(filling, position.file);
    position.file = *file;
    return position;
}

void ap_fill_instructions(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    const char *file = filling->loop->position.file;
    AP_RESERVE(filling->arena, filling->loop->instructions, graph->step_count);
    for (size_t i = 0; i < graph->step_count; i++) {
        const ap_step *step = &graph->steps[i];
        const ap_insn *insn = step->insn;
        const ap_origin *origin = insn->origin;
        filling->loop->instructions.items[i] = (ap_insn_result){
            .written = ap_place_insn_text(filling, insn, text_as_shown(filling, insn)),
            .source = source_of(filling, insn, &file),
            .location = origin ? origin->location : 0,
            .form = ap_keep(filling, insn->form),
            .variable = origin ? ap_keep(filling, origin->variable) : NULL,
            .memory = origin ? ap_keep(filling, origin->memory) : NULL,
            .known = step->timing,
            .carried = filling->prediction->recurrences.carried[i],
            .bytes = insn->length,
            .slots = step->slots,
            .uops = step->uops,
            .notes = notes_of(step),
            .latency = step->latency,
            .on_critical_path = NAN,
            .on_slowest_chain = NAN,
        };
    }
}

static void add_demands(ap_text *out, const ap_machine *machine, const ap_demands *demands)
{
    for (const ap_port_use *use = demands->items; use < demands->items + demands->count; use++) {
        if (out->length)
            ap_text_add_bytes(out, " ", 1);
        if (use->count > 1) {
            ap_text_add_number(out, use->count, 0, 0);
            ap_text_add(out, "*");
        }
        ap_add_port_names(out, machine->port_names, use->ports);
        if (use->busy != 1)
            ap_text_printf(out, ":%.3g", use->busy);
    }
}

/* A loop's instructions have few distinct demands, so each is worked out and spelled once. */
void ap_fill_throughput(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    ap_map first_with = {.arena = filling->scratch};
    ap_text ports = {.arena = filling->scratch};
    for (size_t i = 0; i < graph->step_count; i++) {
        ap_insn_result *insn = &filling->loop->instructions.items[i];
        ap_demands demands;
        ap_find_demands(graph, &graph->steps[i], &demands);
        uint32_t *first =
            ap_map_slot(&first_with, demands.items, demands.count * sizeof *demands.items);
        if (*first != AP_NONE && graph->steps[*first].slots == graph->steps[i].slots) {
            insn->throughput = filling->loop->instructions.items[*first].throughput;
            insn->ports = filling->loop->instructions.items[*first].ports;
            continue;
        }
        *first = (uint32_t)i;
        insn->throughput = ap_step_throughput(graph, &graph->steps[i], &demands);
        ports.length = 0;
        add_demands(&ports, graph->machine, &demands);
        insn->ports = ap_keep(filling, ap_text_string(&ports));
    }
}

static ap_named_figures ports_in_use(const ap_filling *filling, const float *cycles)
{
    const ap_machine *machine = filling->graph->machine;
    ap_named_figure used[AP_PORT_LIMIT];
    size_t count = 0;
    for (uint32_t port = 0; port < machine->port_count; port++)
        if (cycles[port] >= 1e-4f)
            used[count++] = (ap_named_figure){machine->port_names[port], cycles[port], port};
    return (ap_named_figures){ap_duplicate(filling->arena, used, count, sizeof *used), count};
}

static void fill_chain_parts(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    const ap_recurrences *recurrences = &filling->prediction->recurrences;
    for (size_t i = 0; recurrences->count && i < recurrences->items->edge_count; i++) {
        const ap_edge *edge = &graph->edges[recurrences->items->edges[i]];
        ap_insn_result *insn = &filling->loop->instructions.items[graph->nodes[edge->from].step];
        insn->on_slowest_chain = fmax(insn->on_slowest_chain, 0) + edge->latency;
    }
}

void ap_fill_pressure(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    const ap_machine *machine = graph->machine;
    const ap_critical_path *critical = ap_critical_path_of(filling);
    ap_pressure pressure = ap_port_pressure(filling->scratch, graph, graph->settings.fixed_ports);
    ap_loop_result *loop = filling->loop;
    loop->critical_path = critical->cycles;
    AP_RESERVE(filling->arena, loop->ports, machine->port_count);
    for (uint32_t port = 0; port < machine->port_count; port++)
        loop->ports.items[port] =
            (ap_port_result){machine->port_names[port], pressure.total[port],
                             filling->prediction->bounds.ports.ports >> port & 1};
    for (size_t i = 0; i < graph->step_count; i++) {
        ap_insn_result *insn = &loop->instructions.items[i];
        insn->pressure = ports_in_use(filling, pressure.by_step + i * machine->port_count);
        if (critical->by_step[i] >= 0)
            insn->on_critical_path = critical->by_step[i];
    }
    fill_chain_parts(filling);
}

void ap_fill_even_pressure(ap_filling *filling)
{
    const ap_graph *graph = filling->graph;
    ap_pressure pressure = ap_port_pressure(filling->scratch, graph, true);
    filling->loop->even_pressure = ports_in_use(filling, pressure.total);
    filling->loop->has_even_pressure = true;
    for (size_t i = 0; i < graph->step_count; i++) {
        ap_insn_result *insn = &filling->loop->instructions.items[i];
        insn->has_even_pressure = true;
        insn->even_pressure =
            ports_in_use(filling, pressure.by_step + i * graph->machine->port_count);
    }
}
