/* One loop, made ready to run. The stages of a measurement hand this to each other. */
#ifndef AP_CLI_HOST_MEASURE_EXPERIMENT_H
#define AP_CLI_HOST_MEASURE_EXPERIMENT_H

#include "host/measure/measure.h"

enum {
    /* The zone holds the program, then the frame, then an area for each array. */
    ZONE_BYTES = 256 << 20,
    ZONE_CODE_BYTES = 16 << 20,
    ZONE_AREAS_AT = 32 << 20,
    ZONE_AREA_BYTES = 1 << 20,

    VECTOR_BYTES = 64,
    ARRAY_INTEGER = 1, /* what each integer of an array holds */
    SLOT_LIMIT = 32,
    /* Trip counts vary by less than this, so that the loop's exit is never predicted. */
    TRIP_JITTER = 8,
};

/* What the program and its caller share. */
typedef struct experiment_frame {
    uint8_t vectors[AP_REGISTER_LIMIT][VECTOR_BYTES];
    uint64_t on_entry[AP_REGISTER_LIMIT], on_exit[AP_REGISTER_LIMIT];
    uint64_t trips, caller_stack;
    uint64_t left_at; /* 1 + the position of a branch that left the path, or 0 */
} experiment_frame;

/* The program starts with these offsets. */
typedef struct experiment_directory {
    uint32_t kernel, clock, nops, tight_loop;
    uint32_t insns[]; /* of each instruction's first copy, and of their end */
} experiment_directory;

/* What one call of the clock routine, the routine of NOPs and the tight loop does. */
enum { CLOCK_CYCLES = 30000, NOP_COUNT = 96000, TIGHT_TRIPS = 8000 };

/* Made-up data decides the branches, so each is bent until the loop stays on its path. */
typedef enum experiment_steering { STEER_AS_WRITTEN, STEER_INVERTED, STEER_BOTH_WAYS } steering;

typedef struct experiment_step {
    const ap_insn *insn;
    bool taken;
    steering steering;
} experiment_step;

/* A register that changes by the same amount in each pass, or with each further trip. */
typedef struct experiment_ramp {
    ap_register reg;
    int64_t step;
} experiment_ramp;

/* Memory that the loop may change, and that is put back before each run. */
typedef struct experiment_slot {
    uint64_t address, value;
    unsigned bytes;
} experiment_slot;

typedef struct experiment_symbol {
    const char *name;
    uint64_t address;
} experiment_symbol;

typedef struct experiment {
    ap_arena *arena;
    const ap_loop *loop;
    const measure_options *options;
    char *zone;
    experiment_frame *frame;

    /* The path, turned so that it ends with a taken branch, if it has one. */
    experiment_step *steps;
    size_t step_count;
    unsigned copies;
    bool used[AP_REGISTER_LIMIT];

    /* The made-up state. */
    uint64_t registers[AP_REGISTER_LIMIT];
    uint64_t *loaded; /* for each step: the integer that it finds in memory */
    uint64_t lanes;   /* the bits of vector data */
    experiment_symbol *symbols;
    size_t symbol_count;
    experiment_slot slots[SLOT_LIMIT];
    size_t slot_count;

    /* It ends by its own test, which `knob` sets and `witness` confirms; or by a counter. */
    uint32_t exit_step; /* AP_NONE for a counter */
    experiment_ramp knob, witness;
    uint64_t knob_at_zero;
    unsigned most_trips;
    bool exceeds_cache;
} experiment;

static inline char *experiment_memory_at(const experiment *experiment, uint64_t address)
{
    return experiment->zone + (address - (uintptr_t)experiment->zone);
}

/* state.c: tells pointers from numbers, and gives each array an area of its own. */
void experiment_make_up_state(experiment *experiment);

/* trips.c: finds how many trips fit in the first-level cache, and how to ask for that many. */
void experiment_plan_trips(experiment *experiment, bool own_test);
void experiment_fill_memory(experiment *experiment);
/* A store that the next pass reloads only because all indices are alike, or AP_NONE. */
uint32_t experiment_made_up_chain(const experiment *experiment);

/* For the child process: on a clean page, a store with an empty mask needs microcode. */
void experiment_dirty_pages(const experiment *experiment);

/* assemble.c: puts the program into the zone. */
bool experiment_assemble(const experiment *experiment, const ap_text *program, ap_error *error);

#endif
