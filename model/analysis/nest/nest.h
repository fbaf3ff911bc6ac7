/* How often each block and cycle of a listing runs, on any CPU. */
#ifndef AP_ANALYSIS_NEST_NEST_H
#define AP_ANALYSIS_NEST_NEST_H

#include "analysis/loop_hints.h"
#include "analysis/nest/scev.h"
#include "support/map.h"

/* The source iterations of a loop that counts to a number which is not known. */
enum { AP_ASSUMED_TRIPS = 100 };

/* The passes of a loop that is expected to leave at its first test. */
#define AP_NO_FULL_PASS 1e-6

typedef struct ap_way {
    uint32_t to; /* a node */
    double chance;
    bool is_unlikely; /* the compiler or the programmer does not expect it to be taken */
} ap_way;

typedef AP_LIST(ap_way) ap_ways;

/* A node, or a whole cycle, as a member of the cycle around it. */
typedef struct ap_member {
    ap_ways ways;     /* on from it */
    ap_ways staying;  /* the same, given that the pass goes on to its end */
    double frequency; /* in a pass */
    double tossed;    /* the same, were each branch on data a coin toss */
    bool on_data;     /* its branch depends on loaded data, and stays in the cycle either way */
    bool on_floats;   /* and that data is floating-point */
    bool is_search;   /* and it chooses which data to look at next */
    bool is_record;   /* or it looks for a new extreme, which soon becomes rare */
    bool is_observed; /* its chances are those of a run */
    bool on_results;  /* not on data, but on a value that the loop computes from its last one */
    bool is_expected; /* some way leads to it that is not unlikely */
    bool is_computed; /* its chances follow from counters */
} ap_member;

typedef enum ap_trip_source {
    AP_TRIPS_ASSUMED, /* it counts to a number that is not known */
    AP_TRIPS_GUESSED, /* data ends it */
    AP_TRIPS_SAMPLED, /* roughly, by its share of the time */
    AP_TRIPS_COUNTED,
    AP_TRIPS_GIVEN, /* by a run's counts or by the user */
} ap_trip_source;

typedef struct ap_stalled_load {
    const ap_insn *insn; /* or NULL */
    double samples;
} ap_stalled_load;

typedef struct ap_nest_loop {
    const ap_loop_hints *hints; /* or NULL */
    const ap_loop *emitted;     /* where it is an innermost one; or NULL */
    const double *path_cycles;  /* of its paths, where they have been predicted; or NULL */
    double iterations;          /* of the source in a pass; 1 where that is not known */
    ap_member as_member;
    double passes;      /* for an entry, on average */
    double most_passes; /* or infinite */
    ap_trip_source source;
    bool ends_on_data, passes_vary;
    bool trusts_chances;   /* those of its branches on data are more than a guess */
    double length;         /* instructions in a pass, with those of its inner loops */
    ap_stalled_load stall; /* in its own blocks */
    bool is_counted_out, is_being_priced;
    struct ap_price *price;         /* see price.h */
    struct ap_cycle_memory *memory; /* see footprint.h */
} ap_nest_loop;

/* Of the source loop that a cycle is a copy of; NAN where it was not counted. */
typedef struct ap_loop_counts {
    double trips;     /* for an entry */
    double in_parent; /* for an iteration of the loop around it, or for a call of its function */
} ap_loop_counts;

/* The instruction of a node that has the most samples. */
typedef struct ap_peak {
    uint32_t insn;
    double samples;
} ap_peak;

/* What a run has shown of a listing. Any of these may be NULL. */
typedef struct ap_evidence {
    const double *samples;        /* by node */
    const ap_peak *peaks;         /* by node; only beside `samples` */
    const double *under_calls;    /* by node: the samples in what it calls */
    const char *const *callees;   /* by instruction: where an indirect call went, or NULL */
    const ap_ways *ways;          /* by node: how often some of its ways were taken */
    const ap_loop_counts *counts; /* by cycle */
} ap_evidence;

typedef struct ap_nests {
    ap_arena *arena;
    const ap_forest *forest;
    ap_scev values;
    ap_member *nodes;
    ap_nest_loop *loops;  /* by cycle */
    unsigned given_trips; /* for the loops whose own are not known, or 0 */
    bool follows_callers; /* the hints' `passed_trips` count as observed */
    ap_evidence evidence;

    /* See calls.h. */
    struct ap_callees *callees;
    ap_map call_numbers; /* by instruction */
    AP_LIST(struct ap_call) calls;
} ap_nests;

/* The caller may then add evidence, and give the loops their hints and iterations. */
ap_nests *ap_start_nests(ap_arena *arena, const ap_forest *forest, unsigned given_trips,
                         struct ap_callees *callees);

/* Works out the function that holds the cycle, once. False if its loops are too deep. */
bool ap_count_out(ap_nests *nests, ap_arena *scratch, uint32_t cycle);

/* The member of `cycle` that holds the node. */
ap_member *ap_member_at(const ap_nests *nests, uint32_t cycle, uint32_t node);

/* The child of `cycle` that holds the node, or AP_NONE where that is its own. */
uint32_t ap_child_at(const ap_nests *nests, uint32_t cycle, uint32_t node);

/* Jump threading gives a loop a second way round, which looks like an inner loop. */
bool ap_is_part_of_parent(const ap_nests *nests, uint32_t cycle);

/* For a pass. Each further round of such a part is an iteration too. */
double ap_rounds_of(const ap_nests *nests, uint32_t cycle);

/* Such a part that goes round only in the iterations in which an inner loop is too short to run. */
bool ap_is_bypass(const ap_nests *nests, uint32_t cycle);

static inline bool ap_knows_trips(const ap_nest_loop *loop)
{
    return loop->source >= AP_TRIPS_COUNTED;
}

static inline bool ap_has_profile(const ap_nest_loop *loop)
{
    return loop->hints && loop->hints->has_profile;
}

static inline ap_copy_role ap_role_of_copy(const ap_nest_loop *loop)
{
    return loop->hints ? loop->hints->role : AP_MAIN_BODY;
}

/* The passes of a cycle in one pass of the cycle around it. */
static inline double ap_passes_in_parent(const ap_nest_loop *loop)
{
    return loop->as_member.frequency * loop->passes;
}

/* It ends in a call with nothing after it, as of abort. */
static inline bool ap_is_dead_end(const ap_cfg *cfg, uint32_t node)
{
    return !cfg->nodes[node].successors.count &&
           cfg->listing->insns[ap_last_insn(&cfg->nodes[node])].control == AP_CALL;
}

/* The steps of ap_count_out. Counters are known at a sample of the passes of their nests. */
enum { AP_SAMPLE_COUNT = 48 };
typedef struct ap_samples {
    double counters[AP_SAMPLE_COUNT][AP_DEPTH_LIMIT];
    double weights[AP_DEPTH_LIMIT][AP_SAMPLE_COUNT];
} ap_samples;

typedef struct ap_pass_outlook {
    double goes_on;   /* the chance that a pass is followed by another */
    bool enters_loop; /* before it ends */
} ap_pass_outlook;

/* trips.c */
void ap_count_passes(ap_nests *nests, uint32_t cycle, ap_samples *samples);
void ap_guess_passes(ap_nests *nests, uint32_t cycle, ap_pass_outlook outlook);

/* evidence.c */
bool ap_has_seen_ways(const ap_nests *nests, uint32_t node);
void ap_weigh_by_evidence(ap_nests *nests, ap_arena *scratch, uint32_t cycle);
/* While the cycle's `length` is still that of its own blocks. */
void ap_count_by_evidence(ap_nests *nests, ap_arena *scratch, uint32_t cycle);

/* stalled_loads.c */
ap_stalled_load ap_find_stalled_load(const ap_nests *nests, uint32_t cycle);

/* chances.c */
void ap_weigh_branches(ap_nests *nests, ap_arena *scratch, uint32_t cycle,
                       const ap_samples *samples);

#endif
