/*
 * A cache keeps a line from one pass of a loop to the next if all that the pass touches fits in it.
 * So a walk misses once for each line that a run of the outermost such loop touches. For a stencil
 * this is the layer condition. A nest is run again and again, so one that fits whole never misses.
 */
#include "analysis/nest/footprint.h"

#include <math.h>

/* Hits fade out between these shares of a cache. Beyond L1, pages fall into the sets by chance. */
static const ap_span FADING[] = {{0.9, 1.25}, {0.7, 1.5}};

/*
 * The loads or stores in flight have about an eighth as many lines as L1. Where a walk has fewer to
 * itself, lines that were fetched ahead are pushed out before their use; stores, which commit in
 * order, then fetch them again and again.
 */
enum { CONFLICTING = 8, THRASHING = 20 };

/* L3 is shared, mostly by eight cores or more. The range allows for the others being busy too. */
#define FAIR_SHARE_OF_L3 0.125

typedef struct footprint {
    double plain, crowded; /* in bytes; the second as the walks that use few sets feel it */
} footprint;

typedef struct nest_memory {
    ap_nests *nests;
    const ap_chip *chip;
    double line;
    double share_of_l3; /* that the nest has to itself */
    uint32_t top;
    footprint *of_pass, whole; /* by cycle, from `top` */
} nest_memory;

static bool is_crowded(const struct ap_reach *reach)
{
    return reach->crowding >= 2;
}

static bool share_array(const ap_scev *values, const ap_walk *a, const ap_walk *b)
{
    for (int turn = 0; turn < 2; turn++) {
        const ap_linear *one = turn ? &a->address : &b->address,
                        *other = turn ? &b->address : &a->address;
        for (uint32_t i = 0; i < one->count; i++)
            if (values->unknowns.items[one->terms[i].unknown].kind != AP_COUNTER &&
                ap_linear_factor(other, one->terms[i].unknown) != one->terms[i].factor)
                return false;
    }
    return true;
}

/* The share of a walk's lines that no earlier walk under `cycle` touches too, at that depth. */
static double own_share(const nest_memory *n, uint32_t cycle, const ap_walk *walk, uint32_t depth)
{
    const struct ap_reach *own = &walk->reach[depth];
    double shared = 0;
    for (uint32_t c = cycle; c <= walk->cycle; c++)
        AP_EACH (other, n->nests->loops[c].memory->walks) {
            const struct ap_reach *its = &other->reach[depth];
            if (other == walk)
                break;
            double overlap =
                fmin(own->extent.end, its->extent.end) - fmax(own->extent.start, its->extent.start);
            if (overlap > 0 && n->nests->loops[c].as_member.frequency > 0 &&
                share_array(&n->nests->values, walk, other))
                shared = fmax(shared, its->lines * overlap / (its->extent.end - its->extent.start));
        }
    return fmax(1 - shared / own->lines, 0);
}

static bool runs_within(const nest_memory *n, uint32_t inner, uint32_t cycle)
{
    for (; inner != cycle; inner = n->nests->forest->cycles[inner].parent)
        if (!(n->nests->loops[inner].as_member.frequency > 0))
            return false;
    return true;
}

/* Of a run of the cycle at its own depth, or of a pass at the next. Open sizes are as assumed. */
static footprint footprint_of(const nest_memory *n, uint32_t cycle, uint32_t depth, bool with_open)
{
    footprint all = {0};
    for (uint32_t c = cycle; c < n->nests->forest->cycles[cycle].end; c++)
        AP_EACH (walk, n->nests->loops[c].memory->walks) {
            if ((walk->has_open_size && !with_open) || !runs_within(n, c, cycle))
                continue;
            double bytes = walk->reach[depth].lines * n->line * own_share(n, cycle, walk, depth);
            all.plain += bytes;
            all.crowded += bytes * walk->reach[depth].crowding;
        }
    return all;
}

static double bytes_of(const nest_memory *n, ap_level cache)
{
    const ap_chip_level *levels = n->chip->levels;
    double own = cache == AP_L3 ? n->share_of_l3 : 1;
    return 1024.0 *
           (own * levels[cache].size_kib + (levels[cache].victim ? levels[cache - 1].size_kib : 0));
}

static double hit_share(const nest_memory *n, ap_level cache, footprint touched,
                        const struct ap_reach *reach)
{
    double filled = (is_crowded(reach) ? touched.crowded : touched.plain) / bytes_of(n, cache);
    ap_span fading = FADING[cache != AP_L1];
    return fmin(fmax((fading.end - filled) / (fading.end - fading.start), 0), 1);
}

typedef struct rate {
    double read, written;
} rate;

/* A cycle that makes no full pass has the reach of one, so its lines are spread over one too. */
static double passes_of(const ap_nest_loop *loop)
{
    return loop->passes > AP_NO_FULL_PASS ? loop->passes : 1;
}

/* The lines in a pass of its own cycle, where reuse is kept within a run of `cycle` alone. */
static rate rate_within(const nest_memory *n, const ap_walk *walk, uint32_t cycle)
{
    const ap_cycle *cycles = n->nests->forest->cycles;
    const struct ap_reach *reach = &walk->reach[cycles[cycle].depth];
    double passes = passes_of(&n->nests->loops[cycle]);
    for (uint32_t c = walk->cycle; c != cycle; c = cycles[c].parent)
        passes *= passes_of(&n->nests->loops[c]);
    double share = own_share(n, cycle, walk, cycles[cycle].depth);
    return (rate){share * reach->lines / passes, reach->stored_lines / passes};
}

/* Random accesses come back to a line much later, and find only the part that the cache holds. */
static rate with_random_misses(const nest_memory *n, const ap_walk *walk, ap_level cache,
                               rate first)
{
    uint32_t depth = n->nests->forest->cycles[walk->cycle].depth;
    if (!(walk->slopes[depth].scatters > 0))
        return first;
    const struct ap_reach *pass = &walk->reach[depth + 1];
    double missed = 1 - bytes_of(n, cache) / walk->slopes[depth].scatters;
    return (rate){fmax(first.read, missed * pass->lines),
                  fmax(first.written, missed * pass->stored_lines)};
}

static rate misses_in(const nest_memory *n, const ap_walk *walk, ap_level cache)
{
    const ap_forest *forest = n->nests->forest;
    uint32_t own_depth = forest->cycles[walk->cycle].depth;
    double kept = hit_share(n, cache, n->whole, &walk->reach[1]);
    rate all = {0};
    for (uint32_t depth = 1; depth <= own_depth && kept < 1; depth++) {
        uint32_t cycle = ap_cycle_at_depth(forest, walk->cycle, depth);
        double hits = hit_share(n, cache, n->of_pass[cycle - n->top], &walk->reach[depth + 1]);
        if (hits <= kept)
            continue;
        rate own = with_random_misses(n, walk, cache, rate_within(n, walk, cycle));
        all =
            (rate){all.read + (hits - kept) * own.read, all.written + (hits - kept) * own.written};
        kept = hits;
    }
    const struct ap_reach *pass = &walk->reach[own_depth + 1];
    return (rate){all.read + (1 - kept) * pass->lines,
                  all.written + (1 - kept) * pass->stored_lines};
}

static bool has_level(const ap_chip *chip, ap_level level)
{
    return level == AP_MEMORY || chip->levels[level].size_kib > 0;
}

static void add_misses(const nest_memory *n, const ap_walk *walk, ap_level level, rate misses,
                       ap_traffic *traffic)
{
    double step = ap_leading_step(n->nests, walk);
    double lines = walk->reach[n->nests->forest->cycles[walk->cycle].depth + 1].lines;
    bool is_scattered = !(step <= fmax(AP_PREFETCHED_LINES, lines) * n->line);
    double share = is_scattered ? fmin(walk->frequency, 1) : 1;
    traffic->read[level] += share * misses.read;
    traffic->written[level] += share * misses.written;
    if (walk->chases_pointers)
        traffic->awaited[level] += share * misses.read;
    else if (is_scattered || walk->conflicts)
        traffic->scattered[level] += share * misses.read;
    if (walk->conflicts && level == AP_L2) {
        traffic->conflicts += share * misses.read;
        traffic->slow_stores += share * misses.written * walk->slow_share;
    }
}

static void add_scaled(ap_traffic *sum, const ap_traffic *added, double times)
{
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++) {
        sum->read[level] += times * added->read[level];
        sum->written[level] += times * added->written[level];
        sum->scattered[level] += times * added->scattered[level];
        sum->awaited[level] += times * added->awaited[level];
    }
    sum->slow_stores += times * added->slow_stores;
    sum->conflicts += times * added->conflicts;
    sum->loads += times * added->loads;
}

/* Over a run of its own cycle; or over a pass, where that goes down a whole column. */
static void find_conflicts(const nest_memory *n, ap_walk *walk)
{
    uint32_t depth = n->nests->forest->cycles[walk->cycle].depth;
    depth += is_crowded(&walk->reach[depth + 1]);
    const struct ap_reach *reach = &walk->reach[depth];
    if (reach->crowding < CONFLICTING)
        return;
    footprint run = footprint_of(n, walk->cycle, depth, true);
    walk->conflicts = hit_share(n, AP_L1, run, reach) < 0.5;
    double crowding = run.crowded / (reach->lines * n->line);
    walk->slow_share = fmin(fmax(crowding - CONFLICTING, 0) / (THRASHING - CONFLICTING), 1);
}

static void find_known_traffic(const nest_memory *n, const ap_walk *walk, ap_traffic *traffic)
{
    ap_level cache = AP_L1;
    for (ap_level level = AP_L2; level < AP_LEVEL_COUNT && has_level(n->chip, AP_L1); level++)
        if (has_level(n->chip, level)) {
            add_misses(n, walk, level, misses_in(n, walk, cache), traffic);
            cache = level;
        }
}

/* Where its inner loop goes down a column: the depth of the one that goes along the rows. Or 0. */
static uint32_t depth_across_columns(const nest_memory *n, const ap_walk *walk)
{
    uint32_t depth = n->nests->forest->cycles[walk->cycle].depth;
    if (walk->slopes[depth].scatters > 0 ||
        fabs(walk->slopes[depth].step) <= AP_PREFETCHED_LINES * n->line)
        return 0;
    while (--depth)
        if (walk->slopes[depth].step != 0 && fabs(walk->slopes[depth].step) < n->line)
            break;
    return depth;
}

/* L1 keeps a column for the next one, if the code allows none that would be too long for that. */
static double kept_share_of_column(const nest_memory *n, const ap_walk *walk, uint32_t depth)
{
    const ap_forest *forest = n->nests->forest;
    uint32_t across = ap_cycle_at_depth(forest, walk->cycle, depth);
    double longest = 1; /* times the length that is assumed */
    bool knows_sets = true;
    for (uint32_t c = walk->cycle; c != across; c = forest->cycles[c].parent) {
        const ap_nest_loop *loop = &n->nests->loops[c];
        longest *= ap_knows_trips(loop) ? 1 : fmax(loop->most_passes / passes_of(loop), 1);
        knows_sets &= !isnan(walk->slopes[forest->cycles[c].depth].step);
    }
    if (isinf(longest))
        return 0;
    footprint pass = footprint_of(n, across, depth + 1, true);
    double worst_crowding = knows_sets ? 1 : AP_PAGE_BYTES / n->line;
    footprint most = {longest * worst_crowding * pass.plain,
                      longest * worst_crowding * pass.crowded};
    return hit_share(n, AP_L1, most, &walk->reach[depth + 1]);
}

/* A remainder goes on in the line in which its main loop has stopped. */
static rate without_first_line(const nest_memory *n, const ap_walk *walk, rate misses)
{
    ap_copy_role role = ap_role_of_copy(&n->nests->loops[walk->cycle]);
    uint32_t depth = n->nests->forest->cycles[walk->cycle].depth;
    double step = fabs(walk->slopes[depth].step);
    if (role != AP_REMAINDER || !(step > 0 && step < n->line))
        return misses;
    const struct ap_reach *pass = &walk->reach[depth + 1];
    return (rate){fmin(misses.read, pass->lines * step / n->line),
                  fmin(misses.written, pass->stored_lines * step / n->line)};
}

static bool has_start_of(const ap_scev *values, const ap_walk *walk, const ap_walk *row)
{
    bool any = false;
    for (uint32_t i = 0; i < row->address.count; i++) {
        ap_term term = row->address.terms[i];
        const ap_unknown *unknown = &values->unknowns.items[term.unknown];
        if (unknown->kind == AP_COUNTER && unknown->cycle == row->cycle)
            continue;
        if (ap_linear_factor(&walk->address, term.unknown) != term.factor)
            return false;
        any = true;
    }
    return any;
}

/* As an unrolled remainder does, it touches the ends of a row that an inner loop goes along. */
static bool lies_in_inner_row(const nest_memory *n, const ap_walk *walk)
{
    const ap_forest *forest = n->nests->forest;
    AP_EACH_CHILD (child, forest, walk->cycle)
        AP_EACH (row, n->nests->loops[child].memory->walks) {
            ap_slope slope = row->slopes[forest->cycles[child].depth];
            if (n->nests->loops[child].as_member.frequency > 0 && slope.step != 0 &&
                fabs(slope.step) <= AP_PREFETCHED_LINES * n->line && !(slope.scatters > 0) &&
                has_start_of(&n->nests->values, walk, row))
                return true;
        }
    return false;
}

/*
 * Data of unknown size is expected in L1, but for a long column, with a line for each element.
 * own_share cannot see that a remainder shares its main loop's lines, as the offset is not known.
 */
static void add_open_traffic(const nest_memory *n, ap_walk *walk, ap_cycle_memory *memory)
{
    if (lies_in_inner_row(n, walk))
        return;
    rate misses = without_first_line(n, walk, rate_within(n, walk, walk->cycle));
    uint32_t across = depth_across_columns(n, walk);
    double lost = across ? 1 - kept_share_of_column(n, walk, across) : 0;
    if (lost > 0)
        add_misses(n, walk, AP_L2, (rate){lost * misses.read, lost * misses.written},
                   &walk->traffic);
    for (ap_level source = AP_L2; source < AP_LEVEL_COUNT; source++)
        for (ap_level level = AP_L2; level <= source; level++)
            if (has_level(n->chip, level))
                add_misses(n, walk, level, misses, &memory->traffic_if[source]);
}

static void find_traffic(const nest_memory *n, uint32_t cycle)
{
    ap_cycle_memory *memory = n->nests->loops[cycle].memory;
    for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++)
        memory->traffic_if[level].loads = memory->traffic.loads;
    AP_EACH (walk, memory->walks) {
        find_conflicts(n, walk);
        if (walk->has_open_size)
            add_open_traffic(n, walk, memory);
        else
            find_known_traffic(n, walk, &walk->traffic);
        uint32_t depth = n->nests->forest->cycles[cycle].depth;
        if (fabs(walk->slopes[depth].step) >= n->line)
            memory->new_lines += fmin(walk->frequency, 1) * walk->reach[depth + 1].stored_lines;
        memory->has_open_size |= walk->has_open_size;
        add_scaled(&memory->traffic, &walk->traffic, 1);
        if (walk->has_open_size)
            continue;
        for (ap_level level = AP_L1; level < AP_MEMORY; level++)
            add_scaled(&memory->traffic_if[level], &walk->traffic, 1);
        nest_memory among_others = *n;
        among_others.share_of_l3 = FAIR_SHARE_OF_L3;
        find_known_traffic(&among_others, walk, &memory->traffic_if[AP_MEMORY]);
    }
    AP_EACH_CHILD (child, n->nests->forest, cycle) {
        const ap_cycle_memory *inner = n->nests->loops[child].memory;
        double passes = ap_passes_in_parent(&n->nests->loops[child]);
        memory->has_open_size |= inner->has_open_size && passes > 0;
        memory->new_lines += passes * inner->new_lines;
        add_scaled(&memory->traffic, &inner->traffic, passes);
        for (ap_level level = AP_L1; level < AP_LEVEL_COUNT; level++)
            add_scaled(&memory->traffic_if[level], &inner->traffic_if[level], passes);
    }
}

const ap_cycle_memory *ap_memory_of(ap_nests *nests, const ap_chip *chip, uint32_t cycle)
{
    static const ap_cycle_memory nothing = {0};
    const ap_cycle *cycles = nests->forest->cycles;
    if (!cycles[cycle].depth)
        return &nothing;
    if (nests->loops[cycle].memory)
        return nests->loops[cycle].memory;
    uint32_t top = ap_cycle_at_depth(nests->forest, cycle, 1), end = cycles[top].end;
    nest_memory n = {.nests = nests,
                     .chip = chip,
                     .line = ap_line_bytes(chip),
                     .share_of_l3 = 1,
                     .top = top,
                     .of_pass = AP_NEW(nests->arena, footprint, end - top)};
    for (uint32_t c = top; c < end; c++) {
        nests->loops[c].memory = AP_NEW(nests->arena, ap_cycle_memory, 1);
        ap_find_walks(nests, c, n.line);
    }
    n.whole = footprint_of(&n, top, 1, false);
    nests->loops[top].memory->run_bytes = n.whole.plain;
    for (uint32_t c = top; c < end; c++)
        n.of_pass[c - top] = footprint_of(&n, c, cycles[c].depth + 1, false);
    for (uint32_t c = end; c-- > top;)
        find_traffic(&n, c);
    return nests->loops[cycle].memory;
}
