#include "flow/rare_calls.h"

#include <string.h>

/* __builtin_expect gives the other way a chance of a tenth. */
#define RARE 0.105

/* Without a profile, the chance of a branch to a call is a guess, and the callee says more. */
static bool handles_a_rare_case(const char *callee)
{
    static const char *const names[] = {"sqrt",      "sqrtf",      "sqrtl",        "__mulhc3",
                                        "__mulsc3",  "__muldc3",   "__mulxc3",     "__multc3",
                                        "printf",    "fprintf",    "__printf_chk", "__fprintf_chk",
                                        "puts",      "fputs",      "fwrite",       "__printf",
                                        "__fprintf", "printf_chk", "fprintf_chk"};
    static const char *const words[] = {"error", "Error", "warn", "Warn", "fail", "Fail"};
    size_t length = strcspn(callee, "@");
    for (size_t i = 0; i < AP_COUNT(names); i++)
        if (strncmp(callee, names[i], length) == 0 && !names[i][length])
            return true;
    for (size_t i = 0; i < AP_COUNT(words); i++)
        if (strstr(callee, words[i]))
            return true;
    return false;
}

static bool is_on(const ap_path *path, const ap_insn *insn)
{
    for (size_t i = 0; i < path->count; i++)
        if (path->insns[i] == insn)
            return true;
    return false;
}

/* Of a pass reaching each block. */
static const double *chances_of_blocks(ap_arena *arena, const ap_loop *loop)
{
    double *chances = AP_NEW(arena, double, loop->block_count);
    chances[0] = 1;
    for (size_t b = 0; b < loop->block_count; b++) {
        const ap_block *block = &loop->blocks[b];
        for (uint32_t s = 0; s < block->successor_count; s++)
            if (block->successors[s])
                chances[block->successors[s]] += chances[b] * block->probabilities[s];
    }
    return chances;
}

static bool is_rare(const ap_loop *loop, const double *chances, const ap_insn *call)
{
    if (is_on(&loop->paths[0], call))
        return false;
    for (size_t b = 0; b < loop->block_count; b++)
        if (call->index - loop->blocks[b].first < loop->blocks[b].count && chances[b] <= RARE)
            return true;
    return call->target && handles_a_rare_case(call->target);
}

bool ap_has_rare_call(ap_arena *arena, const ap_loop *loop, const ap_path *path)
{
    const double *chances = NULL;
    for (size_t i = 0; i < path->count; i++) {
        if (path->insns[i]->control != AP_CALL)
            continue;
        chances = chances ? chances : chances_of_blocks(arena, loop);
        if (is_rare(loop, chances, path->insns[i]))
            return true;
    }
    return false;
}
