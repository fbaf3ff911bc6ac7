/*
 * Costs a recorded function's source loops again, once all records are read: with its callees in
 * other units, and with what a run has shown.
 */
#ifndef AP_RESULT_RECORD_LINKER_H
#define AP_RESULT_RECORD_LINKER_H

#include "result/record/reader.h"

/* Starts with the members up to `context` set. Functions go by the reader's numbers. */
typedef struct ap_linker {
    ap_record_reader *reader;
    /* May be NULL. `nests` has the loops' hints, and the evidence has to go to its arena. */
    ap_evidence (*observe)(void *context, uint32_t function, const ap_nests *nests);
    /* May be NULL. The function that the evidence means by that callee, or AP_NONE. */
    uint32_t (*find_seen)(void *context, uint32_t caller, const char *symbol);
    void *context;

    ap_arena *cache;
    ap_map unit_numbers, function_numbers;
    AP_LIST(struct ap_replay *) units;
    AP_LIST(struct ap_linked_function *) functions;
    size_t cached_insns;
} ap_linker;

/* Whether its first figures lack a callee that another unit has. */
bool ap_gains_by_linking(const ap_record_reader *reader, uint32_t function);

/* As many loops as before, in the same order, in the reader's arena. They list no copies. */
bool ap_cost_again(ap_linker *linker, uint32_t function, ap_source_loops *loops, ap_error *error);

/* Frees what the linker keeps of the code that it has read. */
void ap_empty_linker(ap_linker *linker);

/* Of a whole call of that function, until the linker's next use; NULL if it cannot be costed. */
const ap_price *ap_price_of_call(ap_linker *linker, uint32_t function);

#endif
