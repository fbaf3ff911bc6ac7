/* Adds the loops of code without records to a build. */
#include "project/inputs/build.h"
#include "project/inputs/disassembly/disassembler.h"
#include "project/inputs/disassembly/places.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct adding {
    cli_build *build;
    cli_binary *binary; /* or NULL */
    cli_binary before;  /* with only the ranges and symbols that it had */
    const cli_addresses *samples;
} adding;

static int against_span(const void *span, const void *address)
{
    const uint64_t *ends = span, at = *(const uint64_t *)address;
    return (ends[0] > at) - (ends[1] <= at);
}

/* A sampled function of a stripped file gets a symbol, so that all its time has a name. */
static bool wants(void *context, const cli_piece *piece)
{
    const adding *to = context;
    size_t next = cli_first_range_after(&to->before, piece->start);
    if ((next < to->before.range_count && to->before.ranges[next].start < piece->end) ||
        (to->samples && !bsearch((uint64_t[]){piece->start, piece->end}, to->samples->items,
                                 to->samples->count, sizeof(uint64_t), against_span)))
        return false;
    if (!to->samples)
        return true;
    ap_arena *arena = to->build->arena;
    const cli_symbol *known = cli_symbol_at(&to->before, piece->start);
    const char *name = known ? known->name : ap_copy_text(arena, piece->name);
    if (!known)
        *AP_APPEND(arena, to->binary->symbols, to->binary->symbol_count) =
            (cli_symbol){piece->start, piece->end, name};
    cli_add_function(to->build, name);
    return true;
}

static ap_block_address address_of(const ap_listing *listing, uint32_t first, uint32_t count,
                                   uint32_t loop, uint32_t block)
{
    uint32_t last = first + count - 1;
    return (ap_block_address){cli_address_of_insn(listing, first),
                              cli_address_of_insn(listing, last) + listing->insns[last].length,
                              loop, block};
}

static void take(void *context, ap_arena *scratch, const ap_job *job, const ap_code *code)
{
    const adding *to = context;
    const ap_listing *listing = &code->listing;
    ap_function_result function = {.number = AP_NONE, .symbol = "", .result = ap_empty_result()};
    ap_result *result = &function.result;
    char here[PATH_MAX];
    if (getcwd(here, sizeof here))
        result->directory = ap_copy_text(to->build->arena, here);
    ap_predict_code(to->build->arena, scratch, job, code, result);
    for (uint32_t i = 0; i < result->loops.count; i++)
        for (uint32_t b = 0; b < result->loops.items[i].blocks.count; b++) {
            const ap_block_result *block = &result->loops.items[i].blocks.items[b];
            *AP_ADD(scratch, function.blocks) =
                address_of(listing, block->first, block->count, i, b);
        }
    for (uint32_t i = 0; i < result->source_loops.count; i++)
        AP_EACH (block, result->source_loops.items[i].outer_blocks)
            *AP_ADD(scratch, function.outer_blocks) =
                address_of(listing, block->first, block->count, i, block->first);
    cli_add_function_result(to->build, job->name, to->binary, &function);
}

static cli_disassembler disassembler_for(adding *to)
{
    cli_build *build = to->build;
    const ap_machine **machine = &build->records.machine;
    return (cli_disassembler){
        .arena = build->arena,
        .job = {.isa = *machine ? ap_isa_by_id((*machine)->isa) : NULL,
                .options = build->disassembly,
                .views = ap_views_for(build->disassembly, true, false),
                .machines = {*machine ? machine : NULL, *machine != NULL}},
        .context = to,
        .wants = wants,
        .take = take,
    };
}

bool cli_disassemble_object(cli_build *build, const char *name, const char *bytes, size_t length,
                            ap_error *error)
{
    adding to = {.build = build};
    cli_disassembler disassembler = disassembler_for(&to);
    build->record_count++;
    return cli_disassemble_elf(
        &disassembler, (cli_compiled_file){.name = name, .bytes = bytes, .length = length}, error);
}

static int by_value(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

bool cli_disassemble_binary(cli_build *build, cli_binary *binary, cli_addresses *samples,
                            ap_error *error)
{
    if (binary->is_debug_file || (samples && !samples->count))
        return true;
    if (samples)
        qsort(samples->items, samples->count, sizeof(uint64_t), by_value);
    adding to = {build, binary, *binary, samples};
    to.before.ranges =
        ap_duplicate(build->arena, binary->ranges, binary->range_count, sizeof(cli_range));
    to.before.symbols =
        ap_duplicate(build->arena, binary->symbols, binary->symbol_count, sizeof(cli_symbol));
    cli_disassembler disassembler = disassembler_for(&to);
    cli_compiled_file file = {binary->path, binary->path, binary->debug_path, NULL, 0};
    bool added = cli_disassemble_elf(&disassembler, file, error);
    cli_sort_ranges(binary);
    cli_sort_symbols(binary);
    return added;
}
