/* Innermost loops, and the paths through them. */
#ifndef AP_FLOW_LOOPS_H
#define AP_FLOW_LOOPS_H

#include "isa/listing.h"

/* The most paths of one loop that are analysed. */
enum { AP_PATH_LIMIT = 8 };

typedef struct ap_block {
    uint32_t first, count;      /* instructions of the listing */
    const uint32_t *successors; /* blocks of the loop; 0 is the way back to the header */
    const float *probabilities; /* of each successor; what is short of 1 leaves the loop */
    uint32_t successor_count;
} ap_block;

/* One pass, from the header back to it. */
typedef struct ap_path {
    const ap_insn *const *insns;
    const bool *taken; /* for each instruction: whether it jumps on this path */
    size_t count;
    const uint32_t *blocks;
    size_t block_count;
    double probability;
} ap_path;

typedef struct ap_loop {
    const ap_isa *isa;
    const char *function;        /* or NULL */
    const char *label;           /* NULL for straight-line code that is taken as a loop's body */
    const char *region_name;     /* given by a marker, or NULL */
    uint32_t line;               /* in the input */
    const char *skipped_because; /* if set, it stands for a whole function, and has no paths */

    const ap_block *blocks; /* the header first, then in topological order */
    size_t block_count;

    /* The likeliest first. Past AP_PATH_LIMIT: a choice with the shortest and the longest. */
    const ap_path *paths;
    size_t path_count;
    double total_paths;

    /* A bounded run of instructions that always leads into the loop, for tracking addresses. */
    const ap_insn *const *lead_in;
    size_t lead_in_count;

    /* It starts `offset` bytes past a multiple of `alignment`, unless that is 0. */
    uint32_t alignment, offset;
} ap_loop;

typedef struct ap_loop_options {
    bool whole_input;     /* without loops or markers, take all of the input as one body */
    bool skips_functions; /* one past a limit is no failure: see skipped_because */
    bool unrolled;        /* do not look for loops: the input or region is straight-line code */
    const char *lines;    /* "2-4,9": only these lines, as one region; or NULL */
} ap_loop_options;

typedef struct ap_loops {
    const ap_loop *items; /* in the order of the text */
    size_t count;
    const struct ap_cfg *cfg; /* that they were found in */
} ap_loops;

/* Without a compiler: its line in the input of that name, unless the listing knows better. */
ap_position ap_place_of_loop(const ap_listing *listing, const char *name, const ap_loop *loop);

/* Marked regions if there are any, else every innermost loop. Uses the instructions' origins. */
bool ap_find_loops(ap_arena *arena, const ap_listing *listing, const ap_loop_options *options,
                   ap_loops *loops, ap_error *error);

#endif
