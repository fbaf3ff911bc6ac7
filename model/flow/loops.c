/* Decides what to analyse: chosen lines, marked regions, innermost loops, or the whole input. */
#include "flow/cfg.h"

#include <stdlib.h>
#include <string.h>

enum {
    OVERLAP_LIMIT = 64, /* regions that an instruction is in, on average */
    PROSE_LINES = 3,    /* from so many statements on, knowing none means it is no assembly */
};

typedef struct finder {
    ap_cfg cfg;
    ap_cfg_loops cycles;
    const ap_layout *layout;
    bool unrolled;
    ap_loop *loops;
    size_t count;
} finder;

static ap_loop *add_loop(finder *f, uint32_t first, const char *region_name)
{
    const ap_insn_layout *insn_layout = &f->layout->by_insn[first];
    ap_loop *loop = AP_APPEND(f->cfg.arena, f->loops, f->count);
    loop->isa = f->cfg.listing->isa;
    loop->function = ap_function_around(f->layout, first);
    loop->region_name = region_name;
    loop->line = f->cfg.listing->insns[first].line;
    loop->alignment = insn_layout->alignment;
    if (f->layout->address_alignment && insn_layout->label != AP_NONE) {
        loop->alignment = f->layout->address_alignment;
        loop->offset =
            strtoull(f->layout->labels[insn_layout->label].name, NULL, 16) % loop->alignment;
    }
    return loop;
}

/* Of several labels at the header, the one that is jumped to, from within the loop if possible. */
static uint32_t header_label(const finder *f, uint32_t header)
{
    const ap_cfg_node *head = &f->cfg.nodes[header];
    uint32_t label = f->layout->by_insn[head->first].label;
    for (size_t i = 0; i < head->predecessors.count; i++) {
        const ap_cfg_node *from = &f->cfg.nodes[head->predecessors.items[i]];
        if (from->jumps_to != header)
            continue;
        label = f->layout->by_insn[ap_last_insn(from)].target;
        if (from->header == header)
            break;
    }
    return label;
}

static void add_cycle(finder *f, const ap_cfg_loop *cycle, const char *region_name, uint32_t floor)
{
    uint32_t header = cycle->nodes.items[0], first = f->cfg.nodes[header].first;
    ap_loop *loop = add_loop(f, first, region_name);
    uint32_t label = header_label(f, header);
    for (size_t i = 1; label == AP_NONE && i < cycle->nodes.count; i++)
        label = header_label(f, cycle->nodes.items[i]);
    if (label != AP_NONE) {
        loop->label = f->layout->labels[label].name;
        loop->line = f->layout->labels[label].line;
    }
    ap_weigh_blocks(&f->cfg, cycle, loop);
    ap_choose_paths(&f->cfg, loop);
    /* The steady state does not depend on where a loop is entered, but the code before it does. */
    if (!cycle->is_irreducible)
        ap_find_lead_in(&f->cfg, first, floor, loop);
}

/* One block for each run of consecutive instructions. */
static void chain_blocks(ap_arena *arena, const ap_insn *const *insns, size_t count, ap_loop *loop,
                         ap_path *path)
{
    static const float certain = 1;
    ap_block *blocks = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!i || insns[i]->index != insns[i - 1]->index + 1)
            AP_APPEND(arena, blocks, loop->block_count)->first = insns[i]->index;
        blocks[loop->block_count - 1].count++;
    }
    uint32_t *order = AP_NEW(arena, uint32_t, loop->block_count + 1);
    for (uint32_t i = 0; i < loop->block_count; i++) {
        order[i] = i;
        blocks[i].successors = &order[i + 1];
        blocks[i].probabilities = &certain;
        blocks[i].successor_count = 1;
    }
    loop->blocks = blocks;
    path->blocks = order;
    path->block_count = loop->block_count;
}

/* Straight-line code as a body. A branch at its end is taken to close the loop. */
static ap_loop *add_body(finder *f, const ap_insn *const *insns, size_t count, const char *name)
{
    ap_arena *arena = f->cfg.arena;
    bool *taken = AP_NEW(arena, bool, count);
    for (size_t i = 0; i < count; i++)
        taken[i] = insns[i]->control == AP_JUMP || insns[i]->control == AP_INDIRECT_JUMP;
    taken[count - 1] |= insns[count - 1]->control == AP_BRANCH && !f->unrolled;

    ap_path *path = AP_NEW(arena, ap_path, 1);
    *path = (ap_path){.insns = insns, .taken = taken, .count = count, .probability = 1};
    ap_loop *loop = add_loop(f, insns[0]->index, name);
    chain_blocks(arena, insns, count, loop, path);
    loop->paths = path;
    loop->path_count = 1;
    loop->total_paths = 1;
    return loop;
}

static void add_range_as_body(finder *f, const ap_region *region, uint32_t floor)
{
    size_t count = region->end - region->first;
    const ap_insn **insns = AP_NEW(f->cfg.arena, const ap_insn *, count);
    for (size_t i = 0; i < count; i++)
        insns[i] = &f->cfg.listing->insns[region->first + i];
    ap_loop *loop = add_body(f, insns, count, region->name);
    if (region->first > floor)
        ap_find_lead_in(&f->cfg, region->first, floor, loop);
}

static bool contains(const ap_region *region, uint32_t insn)
{
    return insn >= region->first && insn < region->end;
}

/* Markers within a loop's body leave out its way back; a rare path may lie outside them. */
static bool closes_within(const finder *f, uint32_t header, const ap_region *region)
{
    const ap_integers *predecessors = &f->cfg.nodes[header].predecessors;
    for (size_t i = 0; i < predecessors->count; i++) {
        const ap_cfg_node *from = &f->cfg.nodes[predecessors->items[i]];
        if (from->header == header && contains(region, ap_last_insn(from)))
            return true;
    }
    return false;
}

static uint32_t first_of(const finder *f, size_t cycle)
{
    return f->cfg.nodes[f->cycles.items[cycle].nodes.items[0]].first;
}

static size_t first_cycle_from(const finder *f, uint32_t insn)
{
    size_t low = 0, high = f->cycles.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (first_of(f, middle) < insn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The loops in the region, or else the region as a body. */
static void add_region(finder *f, const ap_region *region, uint32_t floor)
{
    size_t before = f->count;
    for (size_t i = first_cycle_from(f, region->first);
         !f->unrolled && i < f->cycles.count && first_of(f, i) < region->end; i++)
        if (closes_within(f, f->cycles.items[i].nodes.items[0], region))
            add_cycle(f, &f->cycles.items[i], region->name, floor);
    if (f->count == before)
        add_range_as_body(f, region, floor);
}

/* One region's code says nothing about the next one's registers. */
static bool add_marked_regions(finder *f, ap_error *error)
{
    const ap_layout *layout = f->layout;
    size_t covered = 0;
    for (size_t i = 0; i < layout->region_count; i++)
        covered += layout->regions[i].end - layout->regions[i].first;
    if (covered > OVERLAP_LIMIT * f->cfg.listing->insn_count)
        return ap_fail(error, "%s: marked regions overlap more than %d deep", layout->name,
                       OVERLAP_LIMIT);
    if (!covered)
        return ap_fail(error, "%s:%u: there are no instructions between the markers", layout->name,
                       layout->regions[0].line);
    uint32_t floor = 0;
    for (size_t i = 0; i < layout->region_count; i++) {
        const ap_region *region = &layout->regions[i];
        if (i && layout->regions[i - 1].end <= region->first)
            floor = layout->regions[i - 1].end;
        if (region->end > region->first)
            add_region(f, region, floor);
    }
    return true;
}

/* Reads "7", "2-4" or "2:4", and a comma if more follows. */
static bool read_line_range(const char **at, unsigned long *low, unsigned long *high)
{
    char *end = NULL;
    if (!strspn(*at, "0123456789"))
        return false;
    *low = *high = strtoul(*at, &end, 10);
    if ((*end == '-' || *end == ':') && strspn(end + 1, "0123456789"))
        *high = strtoul(end + 1, &end, 10);
    *at = end + (*end == ',' && end[1]);
    return *low <= *high && (*end == ',' || !*end);
}

static bool add_lines(finder *f, const char *lines, ap_error *error)
{
    const ap_listing *listing = f->cfg.listing;
    bool *is_chosen = AP_NEW(f->cfg.arena, bool, listing->insn_count);
    const char *at = lines;
    do {
        unsigned long low = 0, high = 0;
        if (!read_line_range(&at, &low, &high))
            return ap_fail(error, "'%s' is no list of lines such as 2-4,9", lines);
        for (size_t i = 0; i < listing->insn_count; i++)
            is_chosen[i] |= listing->insns[i].line >= low && listing->insns[i].line <= high;
    } while (*at);

    const ap_insn **insns = NULL;
    size_t count = 0;
    for (size_t i = 0; i < listing->insn_count; i++)
        if (is_chosen[i])
            *AP_APPEND(f->cfg.arena, insns, count) = &listing->insns[i];
    if (!count)
        return ap_fail(error, "%s: there are no instructions on lines %s", f->layout->name, lines);
    ap_region range = {.first = insns[0]->index, .end = insns[count - 1]->index + 1};
    if (range.end - range.first == count)
        add_region(f, &range, 0);
    else
        add_body(f, insns, count, NULL);
    return true;
}

static bool add_whole_input(finder *f, ap_error *error)
{
    const ap_listing *listing = f->cfg.listing;
    size_t known = 0;
    for (size_t i = 0; i < listing->insn_count; i++)
        known += !ap_is_unread(&listing->insns[i]);
    if (!listing->insn_count)
        return ap_fail(error, "%s: there are no instructions", f->layout->name);
    if (!known && listing->insn_count >= PROSE_LINES)
        return ap_fail(error, "%s:%u: neither '%.60s' nor any later statement is %s assembly",
                       f->layout->name, listing->insns[0].line, listing->insns[0].text,
                       listing->isa->name);
    add_range_as_body(f, &(ap_region){.end = (uint32_t)listing->insn_count}, 0);
    return true;
}

static bool is_too_dense(const finder *f, uint32_t insn)
{
    for (size_t i = 0; i < f->cfg.too_dense.count; i++)
        if (f->layout->by_insn[f->cfg.too_dense.items[i]].function ==
            f->layout->by_insn[insn].function)
            return true;
    return false;
}

static const char *density_fault(ap_arena *arena)
{
    return ap_format(arena, "its function's indirect jumps have more than the limit of %d targets",
                     AP_INDIRECT_EDGE_LIMIT);
}

static bool add_all(finder *f, const ap_loop_options *options, ap_error *error)
{
    if (options->lines)
        return add_lines(f, options->lines, error);
    if (f->layout->region_count)
        return add_marked_regions(f, error);
    if (options->unrolled || (options->whole_input && !f->layout->has_pieces && !f->cycles.count &&
                              !f->cfg.too_dense.count))
        return add_whole_input(f, error);
    for (size_t i = 0; i < f->cycles.count; i++)
        if (!is_too_dense(f, first_of(f, i)))
            add_cycle(f, &f->cycles.items[i], NULL, 0);
    for (size_t i = 0; i < f->cfg.too_dense.count; i++)
        add_loop(f, f->cfg.too_dense.items[i], NULL)->skipped_because = density_fault(f->cfg.arena);
    return true;
}

bool ap_find_loops(ap_arena *arena, const ap_listing *listing, const ap_loop_options *options,
                   ap_loops *loops, ap_error *error)
{
    finder f = {.cfg = ap_build_cfg(arena, listing),
                .layout = listing->layout,
                .unrolled = options->unrolled};
    if (f.cfg.too_dense.count && !options->skips_functions)
        return ap_fail(error, "%s: %s", f.layout->name, density_fault(arena));
    f.cycles = ap_find_innermost_loops(&f.cfg);
    if (ap_split_shared_headers(&f.cfg))
        f.cycles = ap_find_innermost_loops(&f.cfg);
    bool found = add_all(&f, options, error);
    *loops = (ap_loops){f.loops, f.count, ap_duplicate(arena, &f.cfg, 1, sizeof f.cfg)};
    return found;
}

ap_position ap_place_of_loop(const ap_listing *listing, const char *name, const ap_loop *loop)
{
    if (!listing->loop_places)
        return (ap_position){name, loop->line, 0};
    return loop->block_count ? listing->loop_places[loop->blocks->first]
                             : (ap_position){name, 0, 0};
}
