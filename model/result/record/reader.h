/* Turns the records of an object or a program, of any version, into results. */
#ifndef AP_RESULT_RECORD_READER_H
#define AP_RESULT_RECORD_READER_H

#include "analysis/pipeline/memo.h"
#include "result/record/format.h"

typedef struct ap_record_section {
    const char *bytes;
    size_t length;
    bool is_debug; /* a linker then keeps the addresses of functions that it drops */
} ap_record_section;

/* A block of one of the function's loops. */
typedef struct ap_block_address {
    uint64_t start, end;
    uint32_t loop, block;
} ap_block_address;

typedef struct ap_function_result {
    const char *symbol;
    const char *file; /* where it is defined, or NULL */
    ap_result result; /* which stays in the reader's arena */
    AP_LIST(ap_block_address) blocks;
    /* Of its outer loops: `loop` is a source loop, and `block` the block's first instruction. */
    AP_LIST(ap_block_address) outer_blocks;
    uint32_t number; /* among the reader's functions; AP_NONE where it cannot be costed again */
} ap_function_result;

/* One ELF file. */
typedef struct ap_recorded_file {
    const char *name;
    AP_LIST(ap_record_section) sections;
    size_t address_size;
    bool big_endian;

    void *context;
    /* Whether a function can start at that address. NULL if the file is not linked yet. */
    bool (*starts_function)(void *context, uint64_t address);
    void (*take)(void *context, const ap_function_result *function);
} ap_recorded_file;

typedef struct ap_packed_unit {
    const char *name; /* for messages */
    const char *bytes;
    size_t length, unpacked_length;
} ap_packed_unit;

/* Stands for a symbol that several units define in their own ways. */
#define AP_AMBIGUOUS (AP_NONE - 1)

/* Starts with its arenas and its machine. A function that comes again is not predicted again. */
typedef struct ap_record_reader {
    ap_arena *arena, *scratch;
    const ap_machine *machine; /* to predict for, or NULL for the recorded one */
    bool follows_callers;      /* see ap_options */
    ap_map unit_numbers, by_unit_and_number;
    ap_map definitions; /* by a global symbol's hash; and by that and the number of a file */
    uint32_t file_count;
    AP_LIST(ap_packed_unit) units;
    AP_LIST(struct ap_replayed_function) functions;
    const ap_machine *last_machine; /* that a record brought along */
    uint64_t last_machine_key;
    ap_run_memo memo;
} ap_record_reader;

bool ap_read_records(ap_record_reader *reader, const ap_recorded_file *file, ap_error *error);

#endif
