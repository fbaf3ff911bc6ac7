/* The expected cycles for one pass of an emitted loop, or for one call of a function. */
#ifndef AP_ANALYSIS_NEST_PRICE_H
#define AP_ANALYSIS_NEST_PRICE_H

#include "analysis/nest/cost.h"
#include "analysis/nest/footprint.h"
#include "analysis/settings.h"
#include "machine/machine.h"

typedef struct ap_price {
    ap_cost_parts parts;
    double below, above; /* how far what is not known may move it; `above` may be infinite */
    double least;        /* with one pass of each loop whose count is not known */
    double misplaced;    /* were each short loop to lie across two blocks of instruction fetch */
    double if_near;      /* what it adds if its `near_load` reads what the last pass has stored */
    double memory_if[AP_LEVEL_COUNT]; /* the memory part, with the data of unknown size there */
    double stalls_in_calls;           /* of the calls part: the callees' own misses */
    const char *unknown;              /* an instruction or a callee that is not counted, or NULL */
    bool lacks_instruction;           /* `unknown` is an instruction */
} ap_price;

/* With its callees, in L1 and with branches predicted. */
static inline double ap_running_cycles(const ap_price *price)
{
    return price->parts.core + price->parts.calls - price->stalls_in_calls;
}

typedef struct ap_pricing {
    ap_arena *arena, *scratch;
    const ap_machine *machine;
    ap_settings settings;
    double clock;        /* in GHz; 0 stands for the chip's */
    bool is_brief;       /* for a note alone, which must cost a compile little: see calls.h */
    unsigned call_depth; /* starts as 0 */
} ap_pricing;

/* Of a cycle that is counted out. NULL for a function that is being priced, and so recursive. */
const ap_price *ap_price_of(ap_pricing *pricing, ap_nests *nests, uint32_t cycle);

/* The price with the model's own error, and what is not known, as a range. */
ap_expected ap_expected_of(const ap_price *price);

/* What the mispredictions of the cycle's own blocks and its cache misses would add to `core`. */
double ap_stalls_beyond(ap_pricing *pricing, ap_nests *nests, uint32_t cycle, double core);

/* The time of the cache misses of the cycle's own blocks, if the core took none. */
double ap_transfers_of(const ap_pricing *pricing, ap_nests *nests, uint32_t cycle);

/* For an entry. The loop around it is charged with this, but a run shows it in the loop itself. */
double ap_most_cycles_of_exit(const ap_pricing *pricing, const ap_nests *nests, uint32_t cycle);

/* The most that so many branches on data are expected to add to a pass. */
double ap_most_expected_of_branches(const ap_machine *machine, double branches);

/* What the branches of the cycle's own blocks add to a pass, if their data is random. */
double ap_coin_toss_of(const ap_pricing *pricing, const ap_nests *nests, uint32_t cycle);

#endif
