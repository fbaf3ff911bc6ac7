/* The loops of a whole build, merged from objects, archives, programs and JSON reports. */
#ifndef AP_CLI_PROJECT_INPUTS_BUILD_H
#define AP_CLI_PROJECT_INPUTS_BUILD_H

#include "project/inputs/binary.h"
#include "project/inputs/sources.h"
#include "result/record/linker.h"

#define CLI_PATH_HELP "PATH is an object, archive, program or JSON report, or a folder of them."
#define CLI_ROOT_HELP "where file names start (the Git work tree, or else here)"

/* An emitted loop. Its files are named from the project's root, and these names are never NULL. */
typedef struct cli_loop {
    ap_loop_result result;
    const ap_loop_hints *hints;
    const char *function, *symbol, *written_in;
    const char *directory; /* where the names of its instructions' files start, or NULL */
    uint32_t model_version;
    uint32_t cost;         /* its source loop among the build's costs, or AP_NONE */
    struct cli_flow *flow; /* from a profile, or NULL */
} cli_loop;

/* A loop statement, and the innermost copies that were made of it in all functions. */
typedef struct cli_source_loop {
    cli_loop **copies;
    size_t copy_count;
    const cli_loop *shown;             /* the copy that speaks for it: see ap_speaks_before */
    const ap_source_loop_result *cost; /* of `shown`, or NULL */
    double time_share;
} cli_source_loop;

/* The build's numbers for the loops and source loops of one of the record reader's functions. */
typedef struct cli_function_numbers {
    ap_integers loops, costs;
} cli_function_numbers;

/* A block of an outer loop. A range without a `loop` has its number as `block`. */
typedef struct cli_outer_block {
    uint32_t cost, function;
    uint32_t first; /* instruction, in that function */
} cli_outer_block;

typedef struct cli_build {
    ap_arena *arena;
    cli_sources sources;
    const ap_options *disassembly; /* for code without records; NULL leaves that out */
    bool awaits_profile;           /* then only the functions with samples are disassembled */

    cli_loop *loops;
    cli_source_loop *source_loops; /* by file and line */
    /* Of loops at any depth, as in a result. Files are from the root; functions are never NULL. */
    ap_source_loops costs;
    AP_LIST(cli_function_numbers) functions;
    AP_LIST(cli_outer_block) outer_blocks;
    cli_binary **binaries;
    ap_gaps gaps;
    size_t loop_count, source_loop_count, binary_count;
    size_t record_count; /* of functions and JSON reports */

    ap_map loop_numbers; /* the same code may come in an object, an archive and a program */
    ap_map cost_numbers;
    ap_map units;             /* source files of which there are results */
    ap_map symbols;           /* recorded functions, without suffixes such as ".isra.0" */
    bool lists_all_functions; /* JSON reports do not */
    ap_record_reader records;
    ap_arena *scratch;
} cli_build;

/* File names are made relative to `root`. NULL: the enclosing Git work tree, or else ".". */
cli_build cli_empty_build(ap_arena *arena, const char *root);

/* Reads and groups all that the paths hold. Finding no results at all is a failure. */
bool cli_read_build(cli_build *build, char *const *paths, size_t count, ap_error *error);

/* An ELF file, an archive or a JSON report, which may be changed in place. */
bool cli_read_input(cli_build *build, const char *name, char *bytes, size_t length,
                    ap_error *error);

/* Adds the records of the file's sections. `binary` takes the loops' addresses, or is NULL. */
bool cli_add_records(cli_build *build, ap_recorded_file file, cli_binary *binary, ap_error *error);

/* `file` stands for the result's unit where that names no source file, and may be NULL. */
cli_function_numbers cli_add_result(cli_build *build, const char *input, const char *file,
                                    const ap_result *result);
/* `binary` takes the addresses of its blocks, or is NULL. */
void cli_add_function_result(cli_build *build, const char *input, cli_binary *binary,
                             const ap_function_result *function);

void cli_add_gap(cli_build *build, const char *input, const char *reason);

/* Reads a program or library that a profile names; NULL if there is none. */
const cli_binary *cli_find_binary(cli_build *build, const char *path, bool with_records);

/* Reads a file without listing it among the build's binaries or gaps; NULL if there is none. */
const cli_binary *cli_peek_at_binary(cli_build *build, const char *path, bool with_records);

/* Gives the binaries from `first` on the symbols and records of their split debug files. */
void cli_join_debug_files(cli_build *build, size_t first, bool with_records);

/* linking.c: costs the loops again whose callees are in other units; or those of one function. */
bool cli_link_callees(cli_build *build, ap_error *error);
bool cli_cost_again(cli_build *build, ap_linker *linker, uint32_t function, ap_error *error);

/* Fails where an output would replace a source, library or debug file that was found on the way. */
bool cli_declare_found_files(cli_build *build, ap_error *error);

/* disassembled.c. With `samples`, which get sorted, only the functions that hold one. */
typedef AP_LIST(uint64_t) cli_addresses;
bool cli_disassemble_binary(cli_build *build, cli_binary *binary, cli_addresses *samples,
                            ap_error *error);
bool cli_disassemble_object(cli_build *build, const char *name, const char *bytes, size_t length,
                            ap_error *error);

/* The order of loop statements. Each is known by its place and the function it is written in. */
int cli_by_statement(ap_position a, const char *a_written_in, ap_position b,
                     const char *b_written_in);

/* Fills in the source loops. */
void cli_group_loops(cli_build *build);

/* A function is known by its symbol and by its demangled name. */
void cli_add_function(cli_build *build, const char *symbol);
bool cli_has_function(const cli_build *build, const char *symbol);
bool cli_has_unit(const cli_build *build, const char *file);

#endif
