/* Groups a cycle's accesses into walks, and counts the cache lines that each touches. */
#include "analysis/nest/footprint.h"

#include <math.h>
#include <stdlib.h>

enum { WALK_LIMIT = 256, SPAN_LIMIT = 128 };

/* So many pieces in one pass are a column whose loop was unrolled. */
enum { UNROLLED_COLUMN = 16 };

static ap_walk *walk_for(ap_nests *nests, uint32_t cycle, const ap_linear *address)
{
    ap_cycle_memory *memory = nests->loops[cycle].memory;
    AP_EACH (walk, memory->walks)
        if (ap_have_same_terms(&walk->address, address))
            return walk;
    if (memory->walks.count == WALK_LIMIT)
        return NULL;
    ap_walk *added = AP_ADD(nests->arena, memory->walks);
    added->cycle = cycle;
    added->address = *address;
    added->address.constant = 0;
    return added;
}

static void add_access(ap_nests *nests, uint32_t cycle, const ap_insn *insn, double frequency)
{
    const ap_access *access = insn->accesses;
    const ap_linear *known = nests->values.of_insn[insn->index];
    if (!insn->access_count || insn->control != AP_FALLS_THROUGH)
        return;
    nests->loops[cycle].memory->traffic.loads += access->flags & AP_LOADS ? frequency : 0;
    if (!known || !(access->flags & (AP_LOADS | AP_STORES)))
        return;
    ap_linear address = ap_expand(&nests->values, known, cycle);
    ap_walk *walk = ap_variation_of(&nests->values, &address, cycle).varies
                        ? walk_for(nests, cycle, &address)
                        : NULL;
    if (!walk)
        return;
    ap_span span = {(double)address.constant, (double)address.constant + access->bytes};
    *AP_ADD(nests->arena, walk->insns) = insn;
    *AP_ADD(nests->arena, walk->touched) = span;
    if (access->flags & AP_STORES)
        *AP_ADD(nests->arena, walk->stored) = span;
    walk->frequency =
        fmax(walk->frequency, frequency * (access->flags & AP_SCATTERED ? access->pieces : 1));
}

static int by_start(const void *a, const void *b)
{
    const ap_span *p = a, *q = b;
    return (p->start > q->start) - (p->start < q->start);
}

/* A piece of memory, repeated at a distance. */
typedef struct patch {
    ap_span span;
    double copies;
} patch;

typedef struct shape {
    patch patches[SPAN_LIMIT];
    size_t count;
    double line, alignment; /* the greatest power of two that divides the distances of copies */
} shape;

static void join_neighbours(shape *s)
{
    size_t kept = 0;
    for (size_t i = 0; i < s->count; i++) {
        patch *last = &s->patches[kept - (kept > 0)];
        if (kept && s->patches[i].span.start < last->span.end + s->line / 2) {
            last->span.end = fmax(last->span.end, s->patches[i].span.end);
            last->copies = fmax(last->copies, s->patches[i].copies);
        } else {
            s->patches[kept++] = s->patches[i];
        }
    }
    s->count = kept;
}

/* Rows of a stencil are the same rows, a few passes apart. */
static void join_rows(shape *s, double step, double passes)
{
    size_t kept = 0;
    for (size_t i = 0; i < s->count; i++) {
        const patch *own = &s->patches[i];
        size_t k = 0;
        for (; k < kept; k++) {
            patch *earlier = &s->patches[k];
            double distance = own->span.start - earlier->span.start, rows = round(distance / step);
            if (rows < passes &&
                fabs(distance - rows * step) <
                    fmax(earlier->span.end - earlier->span.start, s->line / 2) &&
                rows > 0) {
                earlier->copies = fmax(earlier->copies, own->copies * (1 + rows / passes));
                break;
            }
        }
        if (k == kept)
            s->patches[kept++] = *own;
    }
    s->count = kept;
}

typedef struct dimension {
    double step, passes;
} dimension;

static void repeat(shape *s, dimension by)
{
    double widest = 0;
    for (size_t i = 0; i < s->count; i++)
        widest = fmax(widest, s->patches[i].span.end - s->patches[i].span.start);
    if (by.step <= widest + s->line) {
        for (size_t i = 0; i < s->count; i++)
            s->patches[i].span.end += by.step * (by.passes - 1);
        join_neighbours(s);
        return;
    }
    if (isfinite(by.step))
        join_rows(s, by.step, by.passes);
    for (size_t i = 0; i < s->count; i++)
        s->patches[i].copies *= by.passes;
    uint64_t bytes = by.step < 0x1p62 ? (uint64_t)by.step : 1;
    s->alignment = fmin(s->alignment, (double)(bytes & -bytes));
}

static int by_step(const void *a, const void *b)
{
    const dimension *p = a, *q = b;
    return (p->step > q->step) - (p->step < q->step);
}

/* A piece that lies anywhere reaches into one more line, in part. */
static double count_lines(const shape *s, double element, double *crowding)
{
    enum { SET_LIMIT = 64 };
    double lines = 0, in_set[SET_LIMIT] = {0}, fullest = 0;
    double sets = fmin(fmax(s->alignment / s->line, 1), SET_LIMIT);
    for (const patch *p = s->patches; p < s->patches + s->count; p++) {
        double bytes = p->span.end - p->span.start;
        double each = s->alignment >= s->line ? ceil(bytes / s->line)
                                              : 1 + (bytes - fmin(element, s->line)) / s->line;
        lines += p->copies * each;
        double first = floor(p->span.start / s->line), spread = fmin(ceil(each), sets);
        first -= sets * floor(first / sets);
        for (unsigned i = 0; i < spread && (p->copies > 1 || s->count >= UNROLLED_COLUMN); i++)
            fullest = fmax(fullest, in_set[((unsigned)first + i) % (unsigned)sets] +=
                                    p->copies * each / spread);
    }
    *crowding = lines > 0 ? fmax(fullest * sets / lines, 1) : 1;
    return lines;
}

static double lines_of(const ap_span *spans, size_t count, const dimension *dimensions,
                       size_t dimension_count, double line, double *crowding)
{
    shape s;
    s.count = 0;
    s.line = line;
    s.alignment = AP_PAGE_BYTES;
    for (size_t i = 0; i < count; i++) {
        if (s.count == SPAN_LIMIT)
            join_neighbours(&s);
        if (s.count < SPAN_LIMIT)
            s.patches[s.count++] = (patch){spans[i], 1};
    }
    join_neighbours(&s);
    for (size_t i = 0; i < dimension_count; i++)
        repeat(&s, dimensions[i]);
    return count_lines(&s, count ? spans->end - spans->start : 0, crowding);
}

/* A step that is not known is taken to be a long one, and an uneven one to be short. */
static dimension dimension_of(const ap_walk *walk, ap_slope slope, double passes, double line)
{
    double element = walk->touched.items->end - walk->touched.items->start;
    double step = isnan(slope.step) ? INFINITY : fabs(slope.step) + (slope.drifts ? element : 0);
    if (slope.scatters > line && slope.scatters / line < passes)
        return (dimension){line, slope.scatters / line + passes * fmin(step, line) / line};
    return (dimension){slope.scatters > line ? INFINITY : step, passes};
}

static void find_reach(const ap_nests *nests, ap_walk *walk, double line)
{
    const ap_cycle *cycles = nests->forest->cycles;
    dimension dimensions[AP_DEPTH_LIMIT];
    size_t count = 0;
    double share = fmin(walk->frequency, 1), unused;
    ap_span extent = {walk->touched.items->start, walk->touched.items[walk->touched.count - 1].end};
    for (uint32_t depth = cycles[walk->cycle].depth + 1, c = walk->cycle;; c = cycles[c].parent) {
        struct ap_reach *reach = &walk->reach[depth];
        qsort(dimensions, count, sizeof *dimensions, by_step);
        reach->lines = lines_of(walk->touched.items, walk->touched.count, dimensions, count, line,
                                &reach->crowding);
        reach->stored_lines =
            lines_of(walk->stored.items, walk->stored.count, dimensions, count, line, &unused);
        reach->extent = extent;
        if (!--depth)
            return;
        ap_slope slope = walk->slopes[depth];
        double passes = fmax(nests->loops[c].passes * (slope.scatters > 0 ? share : 1), 1);
        if (slope.step != 0 || slope.drifts || slope.scatters > 0)
            dimensions[count++] = dimension_of(walk, slope, passes, line);
        double moved = isnan(slope.step) ? 0 : slope.step * (passes - 1);
        extent = (ap_span){extent.start + fmin(moved, 0), extent.end + fmax(moved, 0)};
    }
}

/* Its address is carried from pass to pass, and comes from a load. */
static bool chases_pointers(const ap_nests *nests, const ap_walk *walk)
{
    for (uint32_t i = 0; i < walk->address.count; i++) {
        const ap_unknown *unknown = &nests->values.unknowns.items[walk->address.terms[i].unknown];
        if (unknown->kind == AP_CARRIED && unknown->cycle == walk->cycle &&
            unknown->variation.on_data)
            return true;
    }
    return ap_follows_own_load(&nests->values, &walk->address, walk->cycle);
}

static void describe_walk(ap_nests *nests, ap_walk *walk, double line)
{
    const ap_cycle *cycles = nests->forest->cycles;
    qsort(walk->touched.items, walk->touched.count, sizeof(ap_span), by_start);
    if (walk->stored.count)
        qsort(walk->stored.items, walk->stored.count, sizeof(ap_span), by_start);
    for (uint32_t c = walk->cycle; cycles[c].depth; c = cycles[c].parent) {
        ap_slope slope = walk->slopes[cycles[c].depth] =
            ap_slope_of(&nests->values, &walk->address, c);
        bool advances = slope.step != 0 || slope.drifts;
        walk->has_open_size |= isinf(slope.scatters) || isnan(slope.step) ||
                               (advances && !ap_knows_trips(&nests->loops[c]));
    }
    walk->chases_pointers = chases_pointers(nests, walk);
    find_reach(nests, walk, line);
}

static bool has_unknowns_of(const ap_linear *value, const ap_linear *other)
{
    for (uint32_t i = 0; i < other->count; i++)
        if (!ap_linear_factor(value, other->terms[i].unknown))
            return false;
    return true;
}

/* One address is the other plus something that does not change, and that is no second pointer. */
static bool lie_in_one_array(const ap_nests *nests, const ap_walk *a, const ap_walk *b)
{
    ap_linear distance = a->address;
    if (!(has_unknowns_of(&a->address, &b->address) || has_unknowns_of(&b->address, &a->address)) ||
        !ap_linear_add(&distance, &b->address, -1))
        return false;
    ap_slope slope = ap_slope_of(&nests->values, &distance, a->cycle);
    if (slope.step != 0 || slope.drifts || slope.scatters > 0)
        return false;
    /* As in a butterfly, whose loop ends where the other half begins. */
    const ap_counted_exit *exit = &nests->values.exits[a->cycle];
    ap_linear count =
        exit->start ? ap_expand(&nests->values, exit->start, a->cycle) : (ap_linear){0};
    return !(count.count == 1 && distance.count == 1 &&
             count.terms->unknown == distance.terms->unknown);
}

static const ap_insn *first_load(const ap_walk *walk)
{
    AP_EACH (insn, walk->insns)
        if ((*insn)->accesses->flags & AP_LOADS)
            return *insn;
    return NULL;
}

static void find_near_load(const ap_nests *nests, ap_cycle_memory *memory, uint32_t depth)
{
    AP_EACH (storing, memory->walks) {
        ap_slope slope = storing->slopes[depth];
        if (!storing->stored.count || !(isnormal(slope.step) || slope.scatters > 0))
            continue;
        /* A histogram's index may repeat. */
        AP_EACH (loading, memory->walks)
            if (first_load(loading) &&
                (slope.scatters > 0
                     ? loading == storing
                     : loading != storing && lie_in_one_array(nests, storing, loading))) {
                memory->near_load = first_load(loading);
                memory->needs_distance = loading != storing;
                return;
            }
    }
}

void ap_find_walks(ap_nests *nests, uint32_t cycle, double line_bytes)
{
    const ap_forest *forest = nests->forest;
    const ap_integers *members = &forest->cycles[cycle].members;
    for (size_t m = 0; m < members->count; m++) {
        const ap_cfg_node *node = &forest->cfg->nodes[members->items[m]];
        double frequency = nests->nodes[members->items[m]].frequency;
        for (uint32_t i = 0;
             forest->cycle_of[members->items[m]] == cycle && frequency > 0 && i < node->count; i++)
            add_access(nests, cycle, &forest->cfg->listing->insns[node->first + i], frequency);
    }
    AP_EACH (walk, nests->loops[cycle].memory->walks)
        describe_walk(nests, walk, line_bytes);
    find_near_load(nests, nests->loops[cycle].memory, forest->cycles[cycle].depth);
}

static bool is_short_row(const ap_nests *nests, const ap_walk *walk, uint32_t depth)
{
    return depth > 1 && ap_knows_trips(&nests->loops[walk->cycle]) &&
           walk->reach[depth].lines <= AP_PREFETCHED_LINES && walk->slopes[depth - 1].step != 0;
}

double ap_leading_step(const ap_nests *nests, const ap_walk *walk)
{
    uint32_t own = nests->forest->cycles[walk->cycle].depth;
    for (uint32_t depth = own - is_short_row(nests, walk, own); depth; depth--) {
        if (walk->slopes[depth].scatters > 0)
            return walk->slopes[depth].scatters;
        if (walk->slopes[depth].step != 0 || walk->slopes[depth].drifts)
            return fabs(walk->slopes[depth].step);
    }
    return 0;
}
