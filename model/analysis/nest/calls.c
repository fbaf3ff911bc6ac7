#include "analysis/nest/calls.h"

#include <math.h>
#include <string.h>

enum { VARIANT_LIMIT = 8 };

/* How far arguments and the library's version move a row, and how far another CPU does. */
#define MEASURED_SPREAD 1.25
#define ESTIMATED_SPREAD 1.6

bool ap_is_call(const ap_nests *nests, uint32_t node, const ap_insn *insn)
{
    const ap_cfg_node *from = &nests->forest->cfg->nodes[node];
    return insn->control == AP_CALL ||
           ((insn->control == AP_JUMP || insn->control == AP_INDIRECT_JUMP) &&
            !from->successors.count);
}

/* Without "@PLT" and objdump's brackets. With -fno-plt, the symbol of the slot that is read. */
static const char *name_of_callee(ap_arena *arena, const ap_insn *insn)
{
    const char *name = insn->target;
    if (!name && insn->access_count && insn->accesses->address.symbol &&
        strchr(insn->accesses->address.symbol, '@'))
        name = insn->accesses->address.symbol;
    if (!name)
        return NULL;
    const char *open = name + strspn(name, "0123456789abcdefx ");
    name = *open == '<' && open > name && open[-1] == ' ' ? open + 1 : name;
    return ap_copy_string(arena, name, strcspn(name, name == open + 1 ? "@>" : "@"));
}

const char *ap_seen_callee(ap_arena *arena, const ap_nests *nests, const ap_insn *insn)
{
    const char *seen = nests->evidence.callees ? nests->evidence.callees[insn->index] : NULL;
    return seen && !name_of_callee(arena, insn) ? seen : NULL;
}

static void take_function(ap_pricing *pricing, ap_nests *nests, uint32_t insn, ap_callee *callee)
{
    const ap_forest *forest = nests->forest;
    uint32_t node = forest->cfg->node_of[insn];
    if (forest->cfg->nodes[node].root != node || forest->cfg->nodes[node].first != insn ||
        !ap_count_out(nests, pricing->scratch, forest->cycle_of[node]))
        return;
    callee->nests = nests;
    callee->function = ap_cycle_at_depth(forest, forest->cycle_of[node], 0);
}

static uint32_t entry_in(const ap_listing *listing, const char *name)
{
    uint32_t label = ap_map_get(&listing->layout->labels_by_name, name, strlen(name));
    return label == AP_NONE ? AP_NONE : listing->layout->labels[label].insn;
}

/* NULL where the text cannot be read. */
static ap_nests *read_function(ap_pricing *pricing, const ap_nests *caller, const char *name,
                               ap_found_function found)
{
    ap_arena *arena = pricing->arena;
    ap_error ignored;
    ap_listing *listing = AP_NEW(arena, ap_listing, 1);
    const ap_listing *own = caller->forest->cfg->listing;
    ap_read_options reading = {.isa = own->isa, .name = name, .decoded = own->decoded};
    if (found.length > AP_CALLEE_BYTE_LIMIT ||
        !ap_read_listing(arena, &reading, found.text, found.length, listing, &ignored) ||
        !listing->insn_count)
        return NULL;
    ap_cfg *cfg = AP_NEW(arena, ap_cfg, 1);
    ap_forest *forest = AP_NEW(arena, ap_forest, 1);
    *cfg = ap_build_cfg(arena, listing);
    if (cfg->too_dense.count)
        return NULL;
    ap_find_innermost_loops(cfg);
    *forest = ap_find_forest(arena, cfg);
    return ap_start_nests(arena, forest, caller->given_trips, caller->callees);
}

/* Compilers indent an instruction by a tab, and start a directive with a dot. */
static bool is_short(ap_found_function found)
{
    const char *end = found.text + found.length;
    unsigned count = 0;
    for (const char *line = found.text; line && end - line > 2 && count <= AP_BRIEF_CALLEE_LIMIT;
         line = memchr(line + 1, '\n', (size_t)(end - line - 1)))
        count += line[1] == '\t' && line[2] != '.';
    return count <= AP_BRIEF_CALLEE_LIMIT;
}

static bool find_elsewhere(const ap_pricing *pricing, const ap_function_finder *finder,
                           const char *name, ap_found_function *found)
{
    ap_found_function unused;
    if (!finder->find)
        return false;
    if (!pricing->is_brief)
        return finder->find(finder->context, name, found);
    found = found ? found : &unused;
    return !pricing->call_depth && finder->find(finder->context, name, found) && is_short(*found);
}

bool ap_could_cost_call(const ap_pricing *pricing, const ap_function_finder *finder,
                        const ap_insn *insn)
{
    const char *name = name_of_callee(pricing->arena, insn);
    return name && (ap_find_library_call(&pricing->machine->chip.library, name) ||
                    find_elsewhere(pricing, finder, name, NULL));
}

static void find_code(ap_pricing *pricing, ap_nests *nests, ap_callee *callee)
{
    const ap_function_finder *finder = &nests->callees->finder;
    ap_found_function found = {0};
    if (entry_in(nests->forest->cfg->listing, callee->name) == AP_NONE) {
        if (!find_elsewhere(pricing, finder, callee->name, &found))
            return;
        nests = found.nests ? found.nests : read_function(pricing, nests, callee->name, found);
        if (!nests)
            return;
    }
    uint32_t entry = entry_in(nests->forest->cfg->listing, callee->name);
    take_function(pricing, nests, entry == AP_NONE ? 0 : entry, callee);
}

static ap_callee *find_callee(ap_pricing *pricing, ap_nests *nests, const ap_insn *insn)
{
    ap_callees *known = nests->callees;
    const char *name = ap_seen_callee(pricing->arena, nests, insn);
    name = name ? name : name_of_callee(pricing->arena, insn);
    const char *key = name ? name : "";
    known->numbers.arena = pricing->arena;
    uint32_t *number = ap_map_slot(&known->numbers, key, strlen(key));
    if (*number != AP_NONE)
        return known->all.items[*number];
    *number = (uint32_t)known->all.count;
    ap_callee *callee = *AP_ADD(pricing->arena, known->all) = AP_NEW(pricing->arena, ap_callee, 1);
    callee->name = name;
    if (name)
        find_code(pricing, nests, callee);
    if (name && !callee->nests)
        callee->row = ap_find_library_call(&pricing->machine->chip.library, name);
    return callee;
}

bool ap_knows_callee(ap_pricing *pricing, const ap_nests *nests, const ap_insn *insn,
                     const char **name)
{
    *name = name_of_callee(pricing->arena, insn);
    return *name && (entry_in(nests->forest->cfg->listing, *name) != AP_NONE ||
                     ap_could_cost_call(pricing, &nests->callees->finder, insn));
}

/* Its own loops, or those of its callees, may count to an argument. */
static bool rests_on_arguments(const ap_callee *callee, const ap_price *price)
{
    const ap_nests *nests = callee->nests;
    for (uint32_t c = callee->function; c < nests->forest->cycles[callee->function].end; c++)
        if (nests->loops[c].source == AP_TRIPS_ASSUMED)
            return true;
    return isinf(price->above) && !price->unknown;
}

static const ap_callee *variant_for(ap_pricing *pricing, ap_callee *callee, ap_arguments arguments)
{
    ap_callee *last = callee;
    for (unsigned count = 0; last->variant; last = last->variant) {
        if (!memcmp(&last->variant->nests->values.on_entry, &arguments, sizeof arguments))
            return last->variant;
        if (++count == VARIANT_LIMIT)
            return callee;
    }
    const ap_nests *general = callee->nests;
    ap_nests *nests =
        ap_start_nests(pricing->arena, general->forest, general->given_trips, general->callees);
    nests->values.on_entry = arguments;
    nests->evidence = general->evidence;
    for (size_t c = 0; c < general->forest->count; c++)
        nests->loops[c] = (ap_nest_loop){.hints = general->loops[c].hints,
                                         .emitted = general->loops[c].emitted,
                                         .iterations = general->loops[c].iterations};
    ap_count_out(nests, pricing->scratch, callee->function);
    last->variant = AP_NEW(pricing->arena, ap_callee, 1);
    *last->variant = (ap_callee){callee->name, nests, .function = callee->function};
    return last->variant;
}

static const ap_price *price_of_callee(ap_pricing *pricing, const ap_callee *callee)
{
    if (!callee->nests)
        return NULL;
    const ap_price *price = callee->nests->loops[callee->function].price;
    if (price || pricing->call_depth == AP_CALL_DEPTH_LIMIT)
        return price;
    pricing->call_depth++;
    price = ap_price_of(pricing, callee->nests, callee->function);
    pricing->call_depth--;
    return price;
}

static void cost_by_row(const ap_pricing *pricing, const ap_nests *nests, const ap_insn *insn,
                        ap_call *call)
{
    const ap_chip *chip = &pricing->machine->chip;
    const ap_library_call *row = call->callee->row;
    double spread = row->estimated ? ESTIMATED_SPREAD : MEASURED_SPREAD;
    call->running = row->cycles;
    if (row->per_byte > 0) {
        enum { SIZE = 2 }; /* the argument */
        ap_arguments arguments = ap_arguments_of(&nests->values, insn);
        /* So large a constant is a count of 0 that has wrapped, on a path that never runs. */
        call->assumes_bytes = !(arguments.known >> SIZE & 1) ||
                              (uint64_t)arguments.values[SIZE] > INT32_MAX ||
                              strncmp(row->name, "mem", 3) != 0;
        double count = call->assumes_bytes ? AP_ASSUMED_BYTES : (double)arguments.values[SIZE];
        call->running += count * row->per_byte;
        call->stalls = fmax(
            ap_cycles_to_stream(chip, pricing->clock, count, strcmp(row->name, "memset") ? 2 : 1) -
                call->running,
            0);
    }
    double total = call->running + call->stalls;
    call->below = call->assumes_bytes ? total - row->cycles / spread : total - total / spread;
    call->above = call->assumes_bytes ? INFINITY : total * (spread - 1);
}

static ap_call find_cost(ap_pricing *pricing, ap_nests *nests, const ap_insn *insn)
{
    ap_callee *callee = find_callee(pricing, nests, insn);
    ap_call call = {.callee = callee};
    if (callee->row) {
        cost_by_row(pricing, nests, insn, &call);
        return call;
    }
    const ap_price *price = price_of_callee(pricing, callee);
    ap_arguments arguments = ap_arguments_of(&nests->values, insn);
    if (price && arguments.known && rests_on_arguments(callee, price)) {
        call.callee = variant_for(pricing, callee, arguments);
        price = price_of_callee(pricing, call.callee);
    }
    if (!price) {
        call.above = INFINITY;
        call.unknown = callee->name ? callee->name : "";
        return call;
    }
    call.running = ap_running_cycles(price);
    call.stalls = price->parts.branches + price->parts.memory + price->stalls_in_calls;
    call.below = price->below;
    call.above = price->above;
    call.least = price->least;
    call.unknown = price->lacks_instruction ? NULL : price->unknown;
    return call;
}

/* A call that was out of reach when its caller was priced must stay so when that is traced. */
ap_call ap_cost_call(ap_pricing *pricing, ap_nests *nests, const ap_insn *insn)
{
    uint32_t number = ap_map_get(&nests->call_numbers, &insn->index, sizeof insn->index);
    if (number != AP_NONE)
        return nests->calls.items[number];
    ap_call call = find_cost(pricing, nests, insn);
    *ap_map_slot(&nests->call_numbers, &insn->index, sizeof insn->index) =
        (uint32_t)nests->calls.count;
    *AP_ADD(nests->arena, nests->calls) = call;
    return call;
}
