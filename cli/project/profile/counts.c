/* Finds the loops in gcov's flow graphs, and adds up all copies of each loop and branch. */
#include "project/profile/counts.h"

#include "support/demangle.h"
#include "flow/forest.h"
#include "outputs.h"
#include "project/inputs/build.h"
#include "support/file.h"

#include <errno.h>
#include <fts.h>
#include <string.h>

#define FILE_LIMIT ((size_t)1 << 30)

/* A loop or a condition is known by so many of its lines, and a condition has so many tests. */
enum { LINE_LIMIT = 8, TEST_LIMIT = 64 };

typedef struct loop_facts {
    double passes, entries, left_at_top;
    cli_line_key lines[LINE_LIMIT];
    size_t line_count;
} loop_facts;

typedef struct graph {
    cli_counts *counts;
    ap_arena *scratch;
    const char *directory;
    const cli_gcov_function *function;
    ap_cfg cfg;
    ap_forest forest;
    loop_facts *loops;             /* by cycle */
    const cli_gcov_arc **two_ways; /* by block: its arcs, if it ends in a test; or NULL */
} graph;

cli_line_key cli_key_of_line(const char *file, uint32_t line)
{
    return file && line ? ap_hash(file, strlen(file)) + line : 0;
}

static cli_line_key key_of(const graph *g, ap_position place)
{
    return place.line
               ? cli_key_of_line(cli_source_name(g->counts->sources, g->directory, place.file),
                                 place.line)
               : 0;
}

typedef struct table_key {
    uint64_t function;
    cli_line_key line, around;
} table_key;

static table_key table_key_of(const char *symbol, cli_line_key line, cli_line_key around)
{
    return (table_key){symbol ? ap_hash(symbol, ap_stem_length(symbol)) : 0, line, around};
}

const cli_counted_loop *cli_counted_loop_at(const cli_counts *counts, const char *symbol,
                                            cli_line_key line, cli_line_key around)
{
    table_key key = table_key_of(symbol, line, around);
    uint32_t number = ap_map_get(&counts->loop_numbers, &key, sizeof key);
    return number == AP_NONE ? NULL : &counts->loops.items[number];
}

const cli_counted_branch *cli_counted_branch_at(const cli_counts *counts, const char *symbol,
                                                cli_line_key line)
{
    table_key key = table_key_of(symbol, line, 0);
    uint32_t number = ap_map_get(&counts->branch_numbers, &key, sizeof key);
    return number == AP_NONE ? NULL : &counts->branches.items[number];
}

/* The depth-first search that ap_find_forest needs. */
static void search(graph *g)
{
    ap_cfg_node *nodes = g->cfg.nodes;
    uint32_t *stack = AP_NEW(g->scratch, uint32_t, g->cfg.node_count);
    size_t *followed = AP_NEW(g->scratch, size_t, g->cfg.node_count), depth = 0;
    for (uint32_t root = 0, entered = 0, left = 0; root < g->cfg.node_count; root++) {
        if (!nodes[root].entered)
            stack[depth++] = root;
        while (depth) {
            uint32_t top = stack[depth - 1];
            ap_cfg_node *node = &nodes[top];
            node->root = root;
            node->entered = node->entered ? node->entered : ++entered;
            if (followed[top] == node->successors.count) {
                node->last_descendant = entered;
                node->left = ++left;
                depth--;
            } else if (!nodes[node->successors.items[followed[top]++]].entered) {
                stack[depth++] = node->successors.items[followed[top] - 1];
            }
        }
    }
}

static void find_loops(graph *g)
{
    size_t count = g->function->blocks.count;
    g->cfg = (ap_cfg){.nodes = AP_NEW(g->scratch, ap_cfg_node, count), .node_count = count};
    AP_EACH (arc, g->function->arcs)
        if (!arc->is_fake) {
            *AP_ADD(g->scratch, g->cfg.nodes[arc->from].successors) = arc->to;
            *AP_ADD(g->scratch, g->cfg.nodes[arc->to].predecessors) = arc->from;
        }
    search(g);
    g->forest = ap_find_forest(g->scratch, &g->cfg);
    g->loops = AP_NEW(g->scratch, loop_facts, g->forest.count);
}

/* Past a block that only leads on. */
static uint32_t landing_of(const graph *g, uint32_t block)
{
    const ap_integers *successors = &g->cfg.nodes[block].successors;
    return !g->function->blocks.items[block].first.line && successors->count == 1
               ? successors->items[0]
               : block;
}

static void add_line(const graph *g, loop_facts *loop, uint32_t block)
{
    cli_line_key line = key_of(g, g->function->blocks.items[block].last);
    for (size_t i = 0; i < loop->line_count; i++)
        line = loop->lines[i] == line ? 0 : line;
    if (line && loop->line_count < LINE_LIMIT)
        loop->lines[loop->line_count++] = line;
}

/* The test of a `for` or a `while`: where it fails, no iteration has begun. */
static bool is_test_at_top(const graph *g, uint32_t header, uint32_t block)
{
    const ap_integers *successors = &g->cfg.nodes[block].successors;
    const cli_gcov_block *blocks = g->function->blocks.items;
    for (size_t i = 0; i < successors->count; i++)
        if (landing_of(g, successors->items[i]) == header || successors->items[i] == header)
            return false;
    return blocks[block].last.line == blocks[header].last.line;
}

static void follow_arc(const graph *g, const cli_gcov_arc *arc)
{
    const ap_forest *forest = &g->forest;
    uint32_t into = forest->cycle_of[arc->to], out_of = forest->cycle_of[arc->from];
    if (forest->cycles[into].header == arc->to) {
        g->loops[into].passes += (double)arc->count;
        if (!ap_holds_node(forest, into, arc->from))
            g->loops[into].entries += (double)arc->count;
        else if (out_of == into)
            add_line(g, &g->loops[into], arc->from);
    }
    if (!ap_holds_node(forest, out_of, arc->to)) {
        add_line(g, &g->loops[out_of], arc->from);
        if (is_test_at_top(g, forest->cycles[out_of].header, arc->from))
            g->loops[out_of].left_at_top += (double)arc->count;
    }
}

static void add_to_loop(cli_counts *counts, table_key key, cli_counted_loop added)
{
    uint32_t *number = ap_map_slot(&counts->loop_numbers, &key, sizeof key);
    if (*number == AP_NONE) {
        *number = (uint32_t)counts->loops.count;
        AP_ADD(counts->arena, counts->loops);
    }
    cli_counted_loop *sum = &counts->loops.items[*number];
    sum->iterations += added.iterations;
    sum->entries += added.entries;
}

static void add_loop(const graph *g, uint32_t cycle, const char *symbol)
{
    const ap_cycle *own = &g->forest.cycles[cycle];
    const loop_facts *loop = &g->loops[cycle], *parent = &g->loops[own->parent];
    cli_counted_loop added = {AP_MAX(loop->passes - loop->left_at_top, 0), loop->entries};
    for (size_t i = 0; i < loop->line_count; i++) {
        add_to_loop(g->counts, table_key_of(symbol, loop->lines[i], 0), added);
        for (size_t p = 0; own->depth > 1 && p < parent->line_count; p++)
            add_to_loop(g->counts, table_key_of(symbol, loop->lines[i], parent->lines[p]), added);
    }
}

static void add_to_branch(cli_counts *counts, table_key key, cli_counted_branch added)
{
    enum { MOST_ON_A_LINE = 16 };
    uint32_t *first = ap_map_slot(&counts->branch_numbers, &key, sizeof key), count = 0;
    for (uint32_t i = *first; i != AP_NONE; i = counts->branches.items[i].next, count++) {
        cli_counted_branch *sum = &counts->branches.items[i];
        if (sum->first[0] == added.first[0] && sum->first[1] == added.first[1]) {
            for (int way = 0; way < 2; way++) {
                sum->counts[way] += added.counts[way];
                sum->of_condition[way] += added.of_condition[way];
            }
            return;
        }
    }
    if (count == MOST_ON_A_LINE)
        return;
    added.next = *first;
    *first = (uint32_t)counts->branches.count;
    *AP_ADD(counts->arena, counts->branches) = added;
}

/* Takes in the test that leads to the block, if its other outcome is one of the last test's. */
static uint32_t join_earlier_test(const graph *g, uint32_t block, const cli_gcov_arc *last,
                                  cli_counted_branch *branch)
{
    const ap_integers *before = &g->cfg.nodes[block].predecessors;
    const cli_gcov_arc *arcs = before->count == 1 ? g->two_ways[before->items[0]] : NULL;
    for (int way = 0; arcs && way < 2; way++) {
        const cli_gcov_arc *other = &arcs[arcs[0].to == block];
        if (landing_of(g, other->to) == landing_of(g, last[way].to)) {
            branch->of_condition[way] += (double)other->count;
            return other->from;
        }
    }
    return AP_NONE;
}

static void add_branch(const graph *g, const cli_gcov_arc *arcs)
{
    uint32_t block = arcs->from, cycle = g->forest.cycle_of[block];
    cli_counted_branch added = {0};
    for (int way = 0; way < 2; way++) {
        if (!ap_holds_node(&g->forest, cycle, arcs[way].to))
            return;
        const cli_gcov_block *to = &g->function->blocks.items[landing_of(g, arcs[way].to)];
        added.first[way] = key_of(g, to->first);
        added.last[way] = key_of(g, to->last);
        added.counts[way] = added.of_condition[way] = (double)arcs[way].count;
    }
    cli_line_key lines[LINE_LIMIT] = {key_of(g, g->function->blocks.items[block].last)};
    size_t count = 1;
    for (unsigned tests = 1; count < LINE_LIMIT && tests < TEST_LIMIT; tests++) {
        block = join_earlier_test(g, block, arcs, &added);
        if (block == AP_NONE)
            break;
        cli_line_key line = key_of(g, g->function->blocks.items[block].last);
        if (line != lines[count - 1])
            lines[count++] = line;
    }
    added.condition_start = lines[count - 1];
    added.condition_end = lines[0];
    for (size_t i = 0; i < count; i++) {
        add_to_branch(g->counts, table_key_of(g->function->symbol, lines[i], 0), added);
        add_to_branch(g->counts, table_key_of(NULL, lines[i], 0), added);
    }
}

/* A block's arcs stand together. */
static void add_branches(graph *g)
{
    const cli_gcov_arc *arcs = g->function->arcs.items;
    g->two_ways = AP_NEW(g->scratch, const cli_gcov_arc *, g->cfg.node_count);
    for (size_t i = 0; i + 1 < g->function->arcs.count; i++)
        if (g->cfg.nodes[arcs[i].from].successors.count == 2 && arcs[i + 1].from == arcs[i].from &&
            !arcs[i].is_fake && !arcs[i + 1].is_fake)
            g->two_ways[arcs[i].from] = &arcs[i];
    for (size_t block = 0; block < g->cfg.node_count; block++)
        if (g->two_ways[block])
            add_branch(g, g->two_ways[block]);
}

void cli_add_counts(cli_counts *counts, ap_arena *scratch, const cli_gcov_unit *unit)
{
    counts->loop_numbers.arena = counts->branch_numbers.arena = counts->arena;
    AP_EACH (function, unit->functions) {
        if (!function->is_counted)
            continue;
        graph g = {counts, scratch, unit->directory, .function = function};
        find_loops(&g);
        AP_EACH (arc, function->arcs)
            if (!arc->is_fake)
                follow_arc(&g, arc);
        double calls = (double)function->arcs.items[function->arcs.count - 1].count;
        add_to_loop(counts, table_key_of(function->symbol, 0, 0), (cli_counted_loop){calls, calls});
        for (uint32_t c = 0; c < g.forest.count; c++)
            if (g.forest.cycles[c].depth) {
                add_loop(&g, c, function->symbol);
                add_loop(&g, c, NULL);
            }
        add_branches(&g);
    }
}

static bool read_file(ap_arena *scratch, const char *path, cli_gcov_file *file, ap_error *error)
{
    ap_text text = {.arena = scratch};
    if (!cli_declare_input(path, error) || !ap_read_file(path, FILE_LIMIT, &text, error))
        return false;
    *file = (cli_gcov_file){path, ap_text_string(&text), text.length};
    return true;
}

static bool read_unit(cli_counts *counts, ap_arena *scratch, const char *path, ap_error *error)
{
    const char *notes_path = ap_format(counts->arena, "%.*sno", (int)strlen(path) - 2, path);
    cli_gcov_file notes, data;
    cli_gcov_unit unit;
    ap_error cause;
    if (!read_file(scratch, path, &data, error))
        return false;
    if (!read_file(scratch, notes_path, &notes, &cause))
        return ap_fail(error, "%s needs the notes of its compile beside it: %s", path,
                       cause.message);
    if (!cli_parse_gcov(scratch, notes, data, &unit, error))
        return false;
    cli_add_counts(counts, scratch, &unit);
    ap_arena_rewind(scratch, (ap_arena_mark){0});
    return true;
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

bool cli_read_counts(cli_counts *counts, const char *path, ap_error *error)
{
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!walk)
        return ap_fail(error, "--counts: '%s': %s", path, strerror(errno));
    AP_LIST(const char *) files = {0};
    bool read = true;
    for (const FTSENT *entry; read && (entry = fts_read(walk));) {
        const char *ending = strrchr(entry->fts_name, '.');
        if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
            read = ap_fail(error, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (entry->fts_info == FTS_F && ending && !strcmp(ending, ".gcda"))
            *AP_ADD(counts->arena, files) =
                ap_copy_string(counts->arena, entry->fts_path, entry->fts_pathlen);
    }
    fts_close(walk);
    ap_arena *scratch = ap_arena_child(counts->arena);
    for (size_t i = 0; read && i < files.count; i++)
        read = read_unit(counts, scratch, files.items[i], error);
    return read && (files.count || ap_fail(error,
                                           "--counts: no .gcda file is at %s; build with "
                                           "--coverage, run the program, and give its folder",
                                           path));
}
