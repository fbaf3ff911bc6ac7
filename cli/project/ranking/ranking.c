#include "project/ranking/ranking.h"

#include "rules/rules.h"
#include "project/profile/frequencies.h"

#include <stdlib.h>
#include <string.h>

static bool shows_finding(const cli_ranking *ranking, const ap_finding *finding)
{
    if (finding->quiet_because && !ranking->shows_quiet)
        return false;
    uint32_t rule = ap_rule_bit(finding->rule);
    return !rule || ranking->rules & rule;
}

size_t cli_findings_that_matter(const cli_ranking *ranking)
{
    size_t count = ranking->finding_count;
    while (ranking->timing && !ranking->shows_quiet && count &&
           ranking->findings[count - 1].time_saved < 0.0005 &&
           !(ranking->findings[count - 1].finding->rule->traits & AP_RULE_IS_ERROR))
        count--;
    return count;
}

double cli_own_share_of(const cli_build *build, const ap_source_loop_result *cost)
{
    double share = 0;
    AP_EACH (number, cost->copies)
        share += build->loops[*number].result.in_project.time_share;
    return cost->run ? cost->run->own_share : share;
}

/* A finding is about the likeliest path, so other paths' time stays. */
double cli_time_saved(const cli_loop *loop, const ap_finding *finding)
{
    double affected = loop->flow ? AP_MIN(loop->flow->likeliest_time, 1) : 1;
    return finding->gain > 1
               ? loop->result.in_project.time_share * affected * (1 - 1 / finding->gain)
               : 0;
}

static const char *identity_of(ap_arena *arena, const cli_loop *loop, const ap_finding *finding)
{
    return ap_format(arena, "%s\n%s\n%s\n%s", finding->rule->name, loop->result.position.file,
                     loop->written_in, finding->variable ? finding->variable : "");
}

/* `latest` has the last entry for each identity; `seen` counts the source loops that had it. */
static void add_finding(cli_ranking *ranking, ap_map *latest, ap_map *seen, const cli_loop *loop,
                        const ap_finding *finding)
{
    ap_arena *arena = ranking->build->arena;
    const char *identity = identity_of(arena, loop, finding);
    uint32_t *number = ap_map_slot(latest, identity, strlen(identity));
    if (*number == AP_NONE || ranking->findings[*number].loop->result.in_project.source_loop !=
                                  loop->result.in_project.source_loop) {
        const char *numbered =
            ap_format(arena, "%s\n%u", identity, ++*ap_map_slot(seen, identity, strlen(identity)));
        *number = (uint32_t)ranking->finding_count;
        *AP_APPEND(arena, ranking->findings, ranking->finding_count) =
            (cli_ranked_finding){finding, loop, .fingerprint = ap_hash(numbered, strlen(numbered))};
    } else if (ranking->findings[*number].loop == loop) {
        return; /* one fix serves both */
    }
    cli_ranked_finding *ranked = &ranking->findings[*number];
    if (loop == ranking->build->source_loops[loop->result.in_project.source_loop].shown &&
        !finding->quiet_because) {
        ranked->finding = finding;
        ranked->loop = loop;
    }
    ranked->time_saved += cli_time_saved(loop, finding);
    if (ranking->timing)
        ranked->weight = ranked->time_saved;
    else if (finding->gain > 1)
        ranked->weight +=
            loop->hints->profile_count * loop->result.cycles * (1 - 1 / finding->gain);
}

static int descending(double a, double b)
{
    return (a < b) - (a > b);
}

static int by_saving(const void *left, const void *right)
{
    const cli_ranked_finding *a = left, *b = right;
    int order = descending(a->weight, b->weight);
    if (!order)
        order = descending(!a->finding->quiet_because, !b->finding->quiet_because);
    if (!order)
        order = descending(a->finding->leads, b->finding->leads);
    if (!order)
        order = descending(a->finding->gain, b->finding->gain);
    if (!order)
        order = descending(b->loop->result.in_project.source_loop,
                           a->loop->result.in_project.source_loop);
    return order ? order : (a->fingerprint > b->fingerprint) - (a->fingerprint < b->fingerprint);
}

typedef struct ranked_loop {
    const cli_source_loop *loop;
    double keys[5];
} ranked_loop;

/* Measured time; the compiler's counts; then what a fix would gain; then the cost. */
static ranked_loop keys_of(const cli_ranking *ranking, const cli_source_loop *source)
{
    double counted = 0, gain = 0;
    for (size_t i = 0; i < source->copy_count; i++) {
        const cli_loop *copy = source->copies[i];
        counted += copy->hints->profile_count * copy->result.cycles;
        AP_EACH (finding, copy->result.findings)
            if (shows_finding(ranking, finding) && !finding->quiet_because)
                gain = AP_MAX(gain, finding->gain);
    }
    const cli_loop *shown = source->shown;
    AP_EACH (advice, ranking->advice)
        if (cli_advice_is_about(advice, shown->result.position.file, shown->result.position.line))
            gain = AP_MAX(gain, advice->gain);
    return (ranked_loop){source,
                         {source->time_share, counted, gain,
                          2 * !shown->hints->cold + (shown->result.status == AP_OK),
                          ap_loop_cost(&shown->result)}};
}

static int by_keys(const void *left, const void *right)
{
    const ranked_loop *a = left, *b = right;
    for (size_t i = 0; i < AP_COUNT(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return descending(a->keys[i], b->keys[i]);
    return (a->loop > b->loop) - (a->loop < b->loop);
}

static void rank_loops(cli_ranking *ranking)
{
    cli_build *build = ranking->build;
    size_t count = build->source_loop_count;
    ranked_loop *sorted = AP_NEW(build->arena, ranked_loop, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = keys_of(ranking, &build->source_loops[i]);
    qsort(sorted, count, sizeof *sorted, by_keys);
    ranking->loops = AP_NEW(build->arena, const cli_source_loop *, count);
    for (size_t i = 0; i < count; i++)
        ranking->loops[i] = sorted[i].loop;
}

/* Advice that was compiled takes the place of the finding that led to it. */
static bool is_advised(const cli_ranking *ranking, const cli_loop *loop, const ap_finding *finding)
{
    AP_EACH (advice, ranking->advice)
        if (strcmp(advice->rule, finding->rule->name) == 0 &&
            cli_advice_is_about(advice, loop->result.position.file, loop->result.position.line))
            return true;
    return false;
}

void cli_rank(cli_ranking *ranking)
{
    cli_build *build = ranking->build;
    ap_map latest = {.arena = build->arena}, seen = {.arena = build->arena};
    for (size_t i = 0; i < build->source_loop_count; i++)
        for (size_t j = 0; j < build->source_loops[i].copy_count; j++) {
            const cli_loop *loop = build->source_loops[i].copies[j];
            AP_EACH (finding, loop->result.findings)
                if (shows_finding(ranking, finding) && !is_advised(ranking, loop, finding))
                    add_finding(ranking, &latest, &seen, loop, finding);
        }
    if (ranking->finding_count)
        qsort(ranking->findings, ranking->finding_count, sizeof *ranking->findings, by_saving);
    rank_loops(ranking);
}
