/* An executable or shared library: what is at each address. */
#ifndef AP_CLI_PROJECT_INPUTS_BINARY_H
#define AP_CLI_PROJECT_INPUTS_BINARY_H

#include "support/arena.h"

#include <gelf.h>
#include <stdint.h>

typedef struct cli_segment {
    uint64_t offset, size, address;
} cli_segment;

typedef struct cli_symbol {
    uint64_t start, end;
    const char *name;
} cli_symbol;

/* A block of a loop. */
typedef struct cli_range {
    uint64_t start, end;
    uint32_t loop, block; /* the block is AP_NONE where the loop's figures have none */
} cli_range;

typedef struct cli_binary {
    const char *path;
    /* The build ID in hexadecimal; without one, "code-" and a hash of the machine code. */
    const char *identity;
    const char *debug_link;        /* the name of its split debug file, or NULL */
    const char *debug_path;        /* where that file was found, or NULL */
    bool is_debug_file;            /* its sections of code are empty */
    bool movable;                  /* position-independent */
    uint64_t code_start, code_end; /* around all executable sections */
    cli_segment *segments;
    cli_symbol *symbols; /* functions, by address */
    cli_range *ranges;   /* by address */
    size_t segment_count, symbol_count, range_count;
} cli_binary;

/* All but the ranges, which come from records. */
cli_binary *cli_describe_binary(ap_arena *arena, const char *path, Elf *elf);
void cli_sort_ranges(cli_binary *binary);
void cli_sort_symbols(cli_binary *binary);

/* NULL unless it is an ELF file that can be read. */
const char *cli_identity_of_file(ap_arena *arena, const char *path);
bool cli_same_identity(const char *a, const char *b);
const char *cli_hexadecimal(ap_arena *arena, const uint8_t *bytes, size_t count);

/* The address of the byte at that offset in the file, or UINT64_MAX. */
uint64_t cli_address_of(const cli_binary *binary, uint64_t offset);

/* Linkers resolve the address of a function that they drop to 0, to -1 or to a small offset. */
bool cli_may_start_function(const cli_binary *binary, uint64_t address);

/* These return NULL where there is none. */
const cli_symbol *cli_symbol_at(const cli_binary *binary, uint64_t address);
const cli_symbol *cli_only_symbol_named(const cli_binary *binary, const char *name);
const cli_range *cli_range_at(const cli_binary *binary, uint64_t address);

/* The index of the first range that ends after the address. */
size_t cli_first_range_after(const cli_binary *binary, uint64_t address);

#endif
