/* Loops are paired by what they still have in common, the strongest evidence first. */
#include "project/gate/pairing.h"

#include <math.h>
#include <string.h>

enum { SAME_FILE = 1, SAME_FUNCTION = 2, SAME_STATEMENT = 4, SAME_HOLDER = 8 };

static const unsigned stages[] = {
    SAME_FILE | SAME_FUNCTION | SAME_STATEMENT | SAME_HOLDER, /* overloads share a name */
    SAME_FILE | SAME_FUNCTION | SAME_STATEMENT,
    SAME_FUNCTION | SAME_STATEMENT,          /* moved to another file */
    SAME_STATEMENT | SAME_HOLDER,            /* moved into a function that is inlined */
    SAME_FILE | SAME_FUNCTION | SAME_HOLDER, /* edited */
    SAME_FILE | SAME_STATEMENT,              /* renamed */
    SAME_FILE | SAME_FUNCTION,
    SAME_STATEMENT,
    SAME_FUNCTION,
    SAME_HOLDER,
    SAME_FILE, /* edited and renamed */
};

/* Of the texts of loops that have only their file in common. */
#define LEAST_LIKENESS 0.5

/* Larger groups are paired in order. */
enum { COMPARISON_LIMIT = 32, SIGNATURE_WORDS = 8 };

typedef struct group {
    uint32_t *before, *now;
    size_t before_count, now_count;
} group;

typedef struct pairing {
    ap_arena *scratch;
    const cli_baseline *before, *now;
    cli_pairs pairs;
    unsigned stage;
} pairing;

static uint64_t hash_if(bool wanted, const char *text)
{
    return wanted ? ap_hash(text, strlen(text)) : 0;
}

static uint32_t *slot_for(ap_map *groups, const cli_tracked_loop *loop, unsigned stage)
{
    uint64_t key[] = {hash_if(stage & SAME_FILE, loop->file),
                      hash_if(stage & SAME_FUNCTION, loop->function),
                      hash_if(stage & SAME_STATEMENT, loop->statement),
                      hash_if(stage & SAME_HOLDER, loop->copies[0].symbol)};
    return ap_map_slot(groups, key, sizeof key);
}

/* A bit for each run of three characters. */
typedef struct signature {
    uint64_t words[SIGNATURE_WORDS];
} signature;

static signature signature_of(const char *text)
{
    signature bits = {{0}};
    for (size_t i = 0, length = strlen(text); i + 3 <= length; i++) {
        uint64_t bit = (ap_hash(text + i, 3) >> 16) % (sizeof bits * 8);
        bits.words[bit / 64] |= (uint64_t)1 << bit % 64;
    }
    return bits;
}

static double likeness(const signature *a, const signature *b)
{
    int both = 0, either = 0;
    for (size_t i = 0; i < SIGNATURE_WORDS; i++) {
        both += __builtin_popcountll(a->words[i] & b->words[i]);
        either += __builtin_popcountll(a->words[i] | b->words[i]);
    }
    return either ? (double)both / either : 0;
}

/* sum<float> and sum<int> share their text, but one is not the other renamed. */
static bool are_other_instances(const cli_tracked_loop *a, const cli_tracked_loop *b)
{
    size_t stem = strcspn(a->function, "<");
    return a->function[stem] && strncmp(a->function, b->function, stem + 1) == 0 &&
           strcmp(a->function, b->function) != 0;
}

static void pair(pairing *state, uint32_t before, uint32_t now)
{
    state->pairs.now_of[before] = now;
    state->pairs.before_of[now] = before;
}

/* 1 for the same cycles at the same depth. */
static double likeness_of_figures(const cli_copy *a, const cli_copy *b)
{
    double first = a->work && b->work ? a->work->cycles : a->cycles;
    double second = a->work && b->work ? b->work->cycles : b->cycles;
    double alike = first == second ? 1 : 0.5 * fmin(first, second) / fmax(first, second);
    return a->work && b->work && a->work->depth != b->work->depth ? alike - 1 : alike;
}

/* Where the texts cannot tell which loop is which, the figures can. */
static double score(const pairing *state, const group *loops, size_t i, size_t j, double alike)
{
    const cli_tracked_loop *before = &state->before->loops[loops->before[i]];
    const cli_tracked_loop *now = &state->now->loops[loops->now[j]];
    if (are_other_instances(before, now) &&
        strcmp(before->copies[0].symbol, now->copies[0].symbol) != 0)
        return -1;
    double figures = likeness_of_figures(before->copies, now->copies);
    bool has_texts = *before->statement && *now->statement;
    if (state->stage == SAME_FILE && (has_texts ? alike < LEAST_LIKENESS : figures < 1))
        return -1;
    if (has_texts && loops->before_count == loops->now_count)
        figures = 0;
    return 1 + alike + 0.001 * figures - 0.00001 * (double)(i > j ? i - j : j - i);
}

static void pair_the_most_alike(pairing *state, const group *loops)
{
    double scores[COMPARISON_LIMIT][COMPARISON_LIMIT];
    signature now[COMPARISON_LIMIT];
    for (size_t j = 0; j < loops->now_count; j++)
        now[j] = signature_of(state->now->loops[loops->now[j]].statement);
    for (size_t i = 0; i < loops->before_count; i++) {
        signature before = signature_of(state->before->loops[loops->before[i]].statement);
        for (size_t j = 0; j < loops->now_count; j++)
            scores[i][j] = score(state, loops, i, j, likeness(&before, &now[j]));
    }
    for (;;) {
        double best = 0;
        size_t best_before = 0, best_now = 0;
        for (size_t i = 0; i < loops->before_count; i++)
            for (size_t j = 0; j < loops->now_count; j++)
                if (scores[i][j] > best && state->pairs.now_of[loops->before[i]] == AP_NONE &&
                    state->pairs.before_of[loops->now[j]] == AP_NONE) {
                    best = scores[i][j];
                    best_before = i;
                    best_now = j;
                }
        if (best == 0)
            return;
        pair(state, loops->before[best_before], loops->now[best_now]);
    }
}

static void pair_group(pairing *state, const group *loops)
{
    if (AP_MAX(loops->before_count, loops->now_count) <= COMPARISON_LIMIT) {
        pair_the_most_alike(state, loops);
        return;
    }
    for (size_t i = 0;
         state->stage != SAME_FILE && i < AP_MIN(loops->before_count, loops->now_count); i++)
        pair(state, loops->before[i], loops->now[i]);
}

static void run_stage(pairing *state, unsigned stage)
{
    ap_arena *scratch = state->scratch;
    ap_map numbers = {.arena = scratch};
    group *groups = AP_NEW(scratch, group, state->before->loop_count);
    uint32_t count = 0;
    state->stage = stage;
    for (uint32_t i = 0; i < state->before->loop_count; i++) {
        const cli_tracked_loop *loop = &state->before->loops[i];
        if (state->pairs.now_of[i] != AP_NONE || (stage & SAME_STATEMENT && !loop->statement[0]))
            continue;
        uint32_t *number = slot_for(&numbers, loop, stage);
        if (*number == AP_NONE)
            *number = count++;
        *AP_APPEND(scratch, groups[*number].before, groups[*number].before_count) = i;
    }
    for (uint32_t i = 0; count && i < state->now->loop_count; i++) {
        uint32_t number = *slot_for(&numbers, &state->now->loops[i], stage);
        if (state->pairs.before_of[i] == AP_NONE && number != AP_NONE)
            *AP_APPEND(scratch, groups[number].now, groups[number].now_count) = i;
    }
    for (size_t i = 0; i < count; i++)
        pair_group(state, &groups[i]);
}

/* A stale object has the same loop on another line. Both must be compared: either may be new. */
static void pair_other_versions(pairing *state)
{
    const unsigned same = SAME_FILE | SAME_FUNCTION | SAME_STATEMENT;
    const cli_tracked_loop *loops = state->now->loops;
    ap_map paired = {.arena = state->scratch};
    for (uint32_t i = 0; i < state->now->loop_count; i++)
        if (state->pairs.before_of[i] != AP_NONE)
            *slot_for(&paired, &loops[i], same) = i;
    for (uint32_t i = 0; i < state->now->loop_count; i++) {
        uint32_t twin = *slot_for(&paired, &loops[i], same);
        if (state->pairs.before_of[i] == AP_NONE && twin != AP_NONE &&
            strcmp(loops[i].input, loops[twin].input) != 0)
            state->pairs.before_of[i] = state->pairs.before_of[twin];
    }
}

static uint32_t *unpaired(ap_arena *arena, size_t count)
{
    return memset(AP_NEW(arena, uint32_t, count), 0xFF, count * sizeof(uint32_t));
}

cli_pairs cli_pair_loops(ap_arena *arena, const cli_baseline *before, const cli_baseline *now)
{
    pairing state = {
        ap_arena_child(arena), before, now,
        .pairs = {unpaired(arena, before->loop_count), unpaired(arena, now->loop_count)}};
    ap_arena_mark empty = ap_arena_here(state.scratch);
    for (size_t i = 0; i < AP_COUNT(stages); i++) {
        run_stage(&state, stages[i]);
        ap_arena_rewind(state.scratch, empty);
    }
    pair_other_versions(&state);
    return state.pairs;
}
