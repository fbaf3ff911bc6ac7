/* Merges loops from records and JSON reports, and groups the copies of each source loop. */
#include "project/inputs/build.h"

#include "paths.h"
#include "support/demangle.h"

#include <stdlib.h>
#include <string.h>

cli_build cli_empty_build(ap_arena *arena, const char *root)
{
    return (cli_build){
        .arena = arena,
        .sources = cli_sources_under(arena, root),
        .loop_numbers.arena = arena,
        .cost_numbers.arena = arena,
        .units.arena = arena,
        .symbols.arena = arena,
        .lists_all_functions = true,
        .records = {.arena = arena, .scratch = ap_arena_child(arena)},
        .scratch = ap_arena_child(arena),
    };
}

void cli_add_function(cli_build *build, const char *symbol)
{
    const char *name = ap_demangle(build->scratch, symbol);
    *ap_map_slot(&build->symbols, symbol, ap_stem_length(symbol)) = 0;
    *ap_map_slot(&build->symbols, name, ap_stem_length(name)) = 0;
}

bool cli_has_function(const cli_build *build, const char *symbol)
{
    return ap_map_get(&build->symbols, symbol, ap_stem_length(symbol)) != AP_NONE;
}

static void add_unit(cli_build *build, const char *file)
{
    *ap_map_slot(&build->units, file, strlen(file)) = 0;
}

bool cli_has_unit(const cli_build *build, const char *file)
{
    return ap_map_get(&build->units, file, strlen(file)) != AP_NONE;
}

void cli_add_gap(cli_build *build, const char *input, const char *reason)
{
    *AP_ADD(build->arena, build->gaps) = (ap_gap){input, reason};
}

static const char *either(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

/* With LTO the compiler's input is a temporary file. */
static const char *source_of_unit(cli_build *build, const char *directory, const char *unit,
                                  const char *otherwise)
{
    bool is_source = unit && !cli_is_pseudo_file(unit) && !strstr(unit, ".ltrans");
    return is_source ? cli_source_name(&build->sources, directory, unit) : otherwise;
}

static ap_position from_root(cli_build *build, const char *directory, ap_position position,
                             const char *otherwise)
{
    position.file =
        position.file ? cli_source_name(&build->sources, directory, position.file) : otherwise;
    return position;
}

static void place_findings(cli_build *build, const char *directory, ap_loop_result *loop)
{
    loop->findings.items =
        ap_duplicate(build->arena, loop->findings.items, loop->findings.count, sizeof(ap_finding));
    AP_EACH (finding, loop->findings)
        finding->position = finding->position.line ? from_root(build, directory, finding->position,
                                                               loop->position.file)
                                                   : loop->position;
}

/* In a merged report, each loop says where it came from. */
static cli_loop loop_in_build(cli_build *build, const ap_result *from, const char *input,
                              const char *unit, const ap_loop_result *result)
{
    cli_loop loop = {.result = *result,
                     .hints = ap_hints_of(result),
                     .directory = from->directory,
                     .model_version = from->model_version,
                     .cost = AP_NONE};
    ap_loop_in_project *origin = &loop.result.in_project;
    origin->input = input;
    origin->compiler = either(origin->compiler, from->compiler);
    origin->unit = source_of_unit(build, from->directory, origin->unit, unit);
    loop.function = either(result->function, "(no function)");
    loop.symbol = either(result->symbol, loop.function);
    loop.written_in = either(loop.hints->written_in, loop.function);
    loop.result.position =
        from_root(build, from->directory, result->position, either(origin->unit, ""));
    return loop;
}

/* The same for the same code, though its labels differ from one object to the next. */
static uint64_t code_hash(cli_build *build, const cli_loop *loop)
{
    const ap_loop_result *result = &loop->result;
    const char *key = ap_format(
        build->scratch, "%s\n%s\n%s\n%s:%u:%u\n%s\n%u %u %u %.4f %u %zu %zu", loop->symbol,
        loop->function, result->cpu, result->position.file, result->position.line,
        result->position.column, either(result->in_project.compiler, ""), (unsigned)result->status,
        loop->model_version, result->source_iterations, ap_loop_cost(result),
        (unsigned)loop->hints->role, result->instructions.count, result->blocks.count);
    return ap_hash(key, strlen(key));
}

static void add_loop(cli_build *build, const char *directory, cli_loop loop)
{
    place_findings(build, directory, &loop.result);
    add_unit(build, loop.result.position.file);
    if (loop.result.in_project.unit)
        add_unit(build, loop.result.in_project.unit);
    *AP_APPEND(build->arena, build->loops, build->loop_count) = loop;
}

static ap_source_loop_result cost_in_build(cli_build *build, const ap_result *from,
                                           const char *unit, ap_source_loop_result cost)
{
    cost.function = either(cost.function, "(no function)");
    cost.symbol = either(cost.symbol, cost.function);
    cost.written_in = either(cost.written_in, cost.function);
    cost.position = from_root(build, from->directory, cost.position, either(unit, ""));
    return cost;
}

static uint64_t cost_hash(cli_build *build, const ap_source_loop_result *cost)
{
    const char *key =
        ap_format(build->scratch, "%s\n%s\n%s:%u:%u\n%u %u %.3f", cost->symbol, cost->cpu,
                  cost->position.file, cost->position.line, cost->position.column, cost->parent,
                  cost->copies.count ? cost->copies.items[0] : AP_NONE, cost->expected.cycles);
    return ap_hash(key, strlen(key));
}

/* `loops` has the build's number for each of the result's loops. */
static void add_costs(cli_build *build, const ap_result *result, const char *unit,
                      const uint32_t *loops, uint32_t *numbers)
{
    ap_map repeats = {.arena = build->scratch};
    for (size_t i = 0; i < result->source_loops.count; i++) {
        ap_source_loop_result cost =
            cost_in_build(build, result, unit, result->source_loops.items[i]);
        cost.parent = cost.parent == AP_NONE ? AP_NONE : numbers[cost.parent];
        cost.copies.items =
            ap_duplicate(build->arena, cost.copies.items, cost.copies.count, sizeof(uint32_t));
        AP_EACH (copy, cost.copies)
            *copy = loops[*copy];
        uint64_t key[2] = {cost_hash(build, &cost)};
        key[1] = ++*ap_map_slot(&repeats, key, sizeof *key);
        uint32_t *number = ap_map_slot(&build->cost_numbers, key, sizeof key);
        if (*number == AP_NONE) {
            *number = (uint32_t)build->costs.count;
            *AP_ADD(build->arena, build->costs) = cost;
            AP_EACH (copy, cost.copies)
                build->loops[*copy].cost = *number;
        }
        numbers[i] = *number;
    }
}

cli_function_numbers cli_add_result(cli_build *build, const char *input, const char *file,
                                    const ap_result *result)
{
    cli_function_numbers numbers;
    AP_RESERVE(build->arena, numbers.loops, result->loops.count);
    AP_RESERVE(build->arena, numbers.costs, result->source_loops.count);
    const char *unit = source_of_unit(build, result->directory, result->unit, file);
    if (unit && !result->notice)
        add_unit(build, unit);
    ap_arena_mark mark = ap_arena_here(build->scratch);
    ap_map repeats = {.arena = build->scratch};
    for (size_t i = 0; i < result->loops.count; i++) {
        cli_loop loop = loop_in_build(build, result, input, unit, &result->loops.items[i]);
        /* Equal copies within one result are so many loops; in another result, the same ones. */
        uint64_t key[2] = {code_hash(build, &loop)};
        key[1] = ++*ap_map_slot(&repeats, key, sizeof *key);
        uint32_t *number = ap_map_slot(&build->loop_numbers, key, sizeof key);
        if (*number == AP_NONE) {
            *number = (uint32_t)build->loop_count;
            add_loop(build, result->directory, loop);
        }
        numbers.loops.items[i] = *number;
    }
    add_costs(build, result, unit, numbers.loops.items, numbers.costs.items);
    ap_arena_rewind(build->scratch, mark);
    return numbers;
}

static void add_range(ap_arena *arena, cli_binary *binary, const ap_block_address *block,
                      uint32_t loop, uint32_t number)
{
    if (block->start && block->start < block->end)
        *AP_APPEND(arena, binary->ranges, binary->range_count) =
            (cli_range){block->start, block->end, loop, number};
}

void cli_add_function_result(cli_build *build, const char *input, cli_binary *binary,
                             const ap_function_result *function)
{
    const char *file = function->file;
    cli_add_function(build, function->symbol);
    build->record_count++;
    if (file) {
        file = cli_source_name(&build->sources, function->result.directory, file);
        add_unit(build, file);
    }
    cli_function_numbers numbers = cli_add_result(build, input, file, &function->result);
    if (function->number == build->functions.count)
        *AP_ADD(build->arena, build->functions) = numbers;
    if (!binary)
        return;
    AP_EACH (block, function->blocks)
        add_range(build->arena, binary, block, numbers.loops.items[block->loop], block->block);
    AP_EACH (block, function->outer_blocks) {
        add_range(build->arena, binary, block, AP_NONE, (uint32_t)build->outer_blocks.count);
        *AP_ADD(build->arena, build->outer_blocks) =
            (cli_outer_block){numbers.costs.items[block->loop], function->number, block->block};
    }
}

typedef struct recorded_input {
    cli_build *build;
    const char *name;
    cli_binary *binary;
} recorded_input;

static void take_function(void *context, const ap_function_result *function)
{
    const recorded_input *input = context;
    cli_add_function_result(input->build, input->name, input->binary, function);
}

static bool starts_function(void *context, uint64_t address)
{
    return cli_may_start_function(((const recorded_input *)context)->binary, address);
}

bool cli_add_records(cli_build *build, ap_recorded_file file, cli_binary *binary, ap_error *error)
{
    file.context = &(recorded_input){build, file.name, binary};
    file.starts_function = binary ? starts_function : NULL;
    file.take = take_function;
    return ap_read_records(&build->records, &file, error);
}

int cli_by_statement(ap_position a, const char *a_written_in, ap_position b,
                     const char *b_written_in)
{
    int order = strcmp(a.file, b.file);
    if (order)
        return order;
    if (a.line != b.line)
        return a.line < b.line ? -1 : 1;
    if (a.column != b.column)
        return a.column < b.column ? -1 : 1;
    return strcmp(a_written_in, b_written_in);
}

static int by_statement(const cli_loop *a, const cli_loop *b)
{
    return cli_by_statement(a->result.position, a->written_in, b->result.position, b->written_in);
}

/* Not by the order of the inputs, as far as the copies differ at all. */
static int by_statement_and_copy(const void *left, const void *right)
{
    const cli_loop *a = *(cli_loop *const *)left, *b = *(cli_loop *const *)right;
    int order = by_statement(a, b);
    if (!order)
        order = strcmp(a->symbol, b->symbol);
    if (!order)
        order = (int)a->hints->role - (int)b->hints->role;
    if (!order)
        order = strcmp(either(a->result.label, ""), either(b->result.label, ""));
    if (!order)
        order = strcmp(a->result.cpu, b->result.cpu);
    if (!order)
        order = ap_speaks_before(&b->result, &a->result) - ap_speaks_before(&a->result, &b->result);
    return order ? order : (a > b) - (a < b);
}

void cli_group_loops(cli_build *build)
{
    cli_loop **sorted = AP_NEW(build->arena, cli_loop *, build->loop_count);
    for (size_t i = 0; i < build->loop_count; i++)
        sorted[i] = &build->loops[i];
    qsort((void *)sorted, build->loop_count, sizeof(cli_loop *), by_statement_and_copy);
    build->source_loop_count = 0;
    for (size_t i = 0; i < build->loop_count; i++) {
        if (i == 0 || by_statement(sorted[i - 1], sorted[i]))
            *AP_APPEND(build->arena, build->source_loops, build->source_loop_count) =
                (cli_source_loop){.copies = &sorted[i], .shown = sorted[i]};
        cli_source_loop *group = &build->source_loops[build->source_loop_count - 1];
        sorted[i]->result.in_project.source_loop = (uint32_t)build->source_loop_count - 1;
        group->copy_count++;
        group->time_share += sorted[i]->result.in_project.time_share;
        if (ap_speaks_before(&sorted[i]->result, &group->shown->result))
            group->shown = sorted[i];
        group->cost =
            group->shown->cost == AP_NONE ? NULL : &build->costs.items[group->shown->cost];
    }
}
