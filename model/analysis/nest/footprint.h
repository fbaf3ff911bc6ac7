/* Which cache levels a nest's data comes from, by what it touches and when it does so again. */
#ifndef AP_ANALYSIS_NEST_FOOTPRINT_H
#define AP_ANALYSIS_NEST_FOOTPRINT_H

#include "analysis/nest/nest.h"
#include "machine/chip.h"

/* Prefetchers follow steps of up to so many lines at the full rate. */
enum { AP_PREFETCHED_LINES = 2 };

/* A cache's set follows from the place in a page; pages themselves lie anywhere. */
enum { AP_PAGE_BYTES = 4096 };

/* In a pass. The arrays count the lines that cross the link from each level towards the core. */
typedef struct ap_traffic {
    double read[AP_LEVEL_COUNT], written[AP_LEVEL_COUNT];
    double scattered[AP_LEVEL_COUNT]; /* of those read: too far apart to be a stream */
    double awaited[AP_LEVEL_COUNT];   /* of those read: each after the one before has arrived */
    double conflicts;                 /* of those read into L1: for lack of sets */
    double slow_stores;               /* of those: for stores, which fetch them again and again */
    double loads;                     /* instructions */
} ap_traffic;

typedef struct ap_span {
    double start, end;
} ap_span;

/* The accesses of one cycle's own blocks whose addresses differ only by constants. */
typedef struct ap_walk {
    uint32_t cycle;
    ap_linear address; /* without its constant */
    AP_LIST(const ap_insn *) insns;
    AP_LIST(ap_span) touched, stored; /* in a pass */
    double frequency;                 /* of its likeliest access */
    ap_slope slopes[AP_DEPTH_LIMIT];  /* by depth */
    bool has_open_size, chases_pointers;

    /* By depth: what a whole run of that cycle touches. After its own depth, what one pass does. */
    struct ap_reach {
        double lines, stored_lines;
        double crowding; /* how many times their own room they take, as they fall into few sets */
        ap_span extent;
    } reach[AP_DEPTH_LIMIT + 1];
    bool conflicts;    /* it misses in L1 for lack of sets, not of room */
    double slow_share; /* of its stores, then */
    ap_traffic traffic;
} ap_walk;

typedef struct ap_cycle_memory {
    AP_LIST(ap_walk) walks; /* of its own blocks */
    double new_lines;       /* of a pass, with its inner loops: the lines that it stores to anew */
    double run_bytes;       /* that a whole run touches; only for the top of a nest */
    bool has_open_size;     /* also in an inner loop */
    const ap_insn *near_load; /* of its own blocks: it may read a recent store */
    bool needs_distance;      /* from that store, which lies elsewhere in the array: no histogram */
    ap_traffic traffic;       /* with that of its inner loops */
    ap_traffic traffic_if[AP_LEVEL_COUNT]; /* were the data of unknown size in that level */
} ap_cycle_memory;

/* Of a cycle that is counted out. The first call works out its whole nest. */
const ap_cycle_memory *ap_memory_of(ap_nests *nests, const ap_chip *chip, uint32_t cycle);

/* walks.c: finds the cycle's walks and their reach. */
void ap_find_walks(ap_nests *nests, uint32_t cycle, double line_bytes);

/*
 * The bytes from one pass of the innermost cycle that moves the walk to the next; may be NAN. The
 * row of a small block is too short to start a stream, so there it is the step between rows.
 */
double ap_leading_step(const ap_nests *nests, const ap_walk *walk);

/* transfers.c. The cycles of a pass that is `busy` so long with its data in L1. */
double ap_cycles_of_traffic(const ap_chip *chip, double clock, const ap_traffic *traffic,
                            double busy);

/* To write so many bytes again and again, with that many arrays read or written in all. */
double ap_cycles_to_stream(const ap_chip *chip, double clock, double bytes, unsigned arrays);

#endif
