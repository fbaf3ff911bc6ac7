/* Predicts a recorded unit's functions again, with the record in the compiler's place. */
#ifndef AP_RESULT_RECORD_REPLAY_H
#define AP_RESULT_RECORD_REPLAY_H

#include "result/record/reader.h"

typedef struct ap_replay {
    ap_record_reader *reader;
    ap_arena *arena;
    const char *name; /* for messages */
    uint32_t unit;    /* among the reader's */
    ap_result head;
    ap_options options;
    ap_job job;
    const ap_machine *machine; /* for all functions, or NULL where each names its own */
    AP_LIST(ap_function_record) functions;
    const char **texts; /* of each */
    ap_map by_symbol;
} ap_replay;

/* One function's code, and what it points into. It must not be moved. */
typedef struct ap_replay_job {
    const ap_function_record *record;
    ap_map loops; /* by their first instructions */
    const ap_machine *machine;
    ap_compiler compiler;
    ap_job job;
    ap_code code;
} ap_replay_job;

typedef struct ap_replayed_function {
    ap_function_result result; /* without addresses */
    ap_integers boundaries;
    uint32_t unit, number; /* the second within the first */
    uint32_t file;         /* the last linked one that holds it, or else the first */
    ap_linkage linkage;
    ap_strings lacking; /* callees that its unit does not have */
} ap_replayed_function;

/* Unpacks one of the reader's units. The replay lives in `arena`. */
bool ap_start_replay(ap_replay *replay, ap_record_reader *reader, ap_arena *arena, uint32_t unit,
                     ap_error *error);

/* For a function that has loops. */
const ap_machine *ap_machine_of_record(const ap_replay *replay, uint32_t number, ap_error *error);

bool ap_read_record(const ap_replay *replay, uint32_t number, const ap_machine *machine,
                    ap_replay_job *job, ap_error *error);

/* The replay has to live in the reader's scratch arena. */
bool ap_replay_function(const ap_replay *replay, uint32_t number, ap_replayed_function *function,
                        ap_error *error);

#endif
