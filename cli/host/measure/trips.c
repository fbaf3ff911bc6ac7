/*
 * A loop is best timed unchanged, so its own exit test is solved for the trip count: the test
 * compares two sums, and their distance is a linear function of the pass and of the registers.
 */
#include "host/measure/emulate.h"
#include "host/measure/x86.h"

#include <string.h>

enum {
    /* The smallest first-level cache of the hosts, less room for the timing code's own data. */
    LINE_BYTES = 64,
    CACHE_SETS = 64,
    USABLE_WAYS = 7,
    USABLE_LINES = 320,

    FEWEST_TRIPS = 4 * TRIP_JITTER,
    MOST_TRIPS = 2048,
    MOST_INSNS_A_RUN = 40000,
};

/* Called for each access of a run, until it returns false. */
typedef bool access_visitor(void *context, size_t step, const ap_access *access, uint64_t address);

/* Returns the number of whole trips that were made. */
static unsigned visit_accesses(emulation emulation, unsigned trips, access_visitor *visit,
                               void *context)
{
    const experiment *experiment = emulation.experiment;
    for (unsigned pass = 0; pass < trips * experiment->copies; pass++)
        for (size_t step = 0; step < experiment->step_count; step++) {
            const ap_insn *insn = experiment->steps[step].insn;
            for (const ap_access *at = insn->accesses; at != insn->accesses + insn->access_count;
                 at++)
                if (!visit(context, step, at, emulated_sum(&emulation, &at->address)))
                    return pass / experiment->copies;
            emulate_steps(&emulation, step, step + 1);
        }
    return trips;
}

typedef struct footprint {
    ap_map lines;
    unsigned in_set[CACHE_SETS];
} footprint;

static bool stays_in_cache(void *context, size_t step, const ap_access *access, uint64_t address)
{
    (void)step, (void)access;
    footprint *footprint = context;
    uint64_t line = address / LINE_BYTES;
    uint32_t *seen = ap_map_slot(&footprint->lines, &line, sizeof line);
    if (*seen == AP_NONE)
        *seen = ++footprint->in_set[line % CACHE_SETS];
    return *seen <= USABLE_WAYS && footprint->lines.count <= USABLE_LINES;
}

static void choose_most_trips(experiment *experiment)
{
    size_t wanted = MOST_INSNS_A_RUN / (experiment->step_count * experiment->copies);
    wanted = AP_MAX(AP_MIN(wanted, MOST_TRIPS), FEWEST_TRIPS);
    footprint footprint = {.lines = {.arena = experiment->arena}};
    unsigned fit = visit_accesses(emulation_start(experiment), wanted, stays_in_cache, &footprint);
    experiment->exceeds_cache = fit < FEWEST_TRIPS;
    experiment->most_trips = AP_MAX(fit, FEWEST_TRIPS);
}

/* The distance that a test sees in the first pass, and its change from pass to pass. */
typedef struct approach {
    int64_t start, step;
} approach;

static bool follow_test(emulation emulation, size_t test, approach *approach)
{
    const experiment *experiment = emulation.experiment;
    uint64_t distances[3];
    for (size_t pass = 0; pass < AP_COUNT(distances); pass++) {
        emulate_steps(&emulation, 0, test);
        if (!x86_tested_distance(&emulation, test, &distances[pass]))
            return false;
        emulate_steps(&emulation, test, experiment->step_count);
    }
    /* Values that fit 32 bits keep all that follows from overflowing. */
    *approach = (struct approach){(int32_t)distances[0], (int32_t)(distances[1] - distances[0])};
    return approach->step != 0 && distances[2] - distances[1] == distances[1] - distances[0];
}

static bool add_address(void *context, size_t step, const ap_access *access, uint64_t address)
{
    (void)step, (void)access;
    *(uint64_t *)context += address;
    return true;
}

static bool moves_addresses(emulation plain, emulation changed)
{
    uint64_t before = 0, after = 0;
    visit_accesses(plain, 2, add_address, &before);
    visit_accesses(changed, 2, add_address, &after);
    return before != after;
}

/* Whether the register's first value can make the distance 0 in any pass. */
static bool try_knob(experiment *experiment, size_t test, ap_register reg, bool may_move_addresses)
{
    emulation plain = emulation_start(experiment), changed = plain;
    changed.registers[reg]++;
    approach before, after;
    if (!follow_test(plain, test, &before) || !follow_test(changed, test, &after))
        return false;
    int64_t effect = after.start - before.start;
    if (!effect || after.step != before.step || before.step % effect || before.start % effect)
        return false;
    if (!may_move_addresses && moves_addresses(plain, changed))
        return false;
    experiment->knob = (experiment_ramp){reg, -before.step / effect};
    experiment->knob_at_zero = plain.registers[reg] - (before.start - before.step) / effect;
    return true;
}

static bool find_knob(experiment *experiment, size_t test)
{
    for (int may_move_addresses = 0; may_move_addresses < 2; may_move_addresses++)
        for (unsigned reg = 1; reg < AP_REGISTER_LIMIT; reg++)
            if (experiment->used[reg] && try_knob(experiment, test, reg, may_move_addresses))
                return true;
    return false;
}

static bool find_witness(experiment *experiment)
{
    emulation passes[3] = {emulation_start(experiment)};
    for (size_t i = 1; i < AP_COUNT(passes); i++) {
        passes[i] = passes[i - 1];
        emulate_steps(&passes[i], 0, experiment->step_count);
    }
    for (unsigned reg = 1; reg < AP_REGISTER_LIMIT; reg++) {
        uint64_t step = passes[1].registers[reg] - passes[0].registers[reg];
        if (step && step == passes[2].registers[reg] - passes[1].registers[reg] &&
            !passes[2].guessed[reg]) {
            experiment->witness = (experiment_ramp){reg, (int64_t)step};
            return true;
        }
    }
    return false;
}

static uint32_t test_of_branch(const experiment *experiment, size_t branch)
{
    const ap_insn *insn = experiment->steps[branch].insn;
    for (size_t i = branch; insn->control == AP_BRANCH && i-- > 0;)
        if (experiment->steps[i].insn->flags_written & insn->flags_read)
            return i;
    return AP_NONE;
}

static uint32_t find_exit(experiment *experiment)
{
    if (!experiment->steps[experiment->step_count - 1].taken || !find_witness(experiment))
        return AP_NONE;
    for (size_t branch = experiment->step_count; branch-- > 0;) {
        uint32_t test = test_of_branch(experiment, branch);
        if (test != AP_NONE && find_knob(experiment, test))
            return branch;
    }
    return AP_NONE;
}

void experiment_plan_trips(experiment *experiment, bool own_test)
{
    choose_most_trips(experiment);
    experiment->knob = (experiment_ramp){0};
    experiment->knob_at_zero = 0;
    experiment->exit_step = own_test ? find_exit(experiment) : AP_NONE;
}

static bool note_address(void *context, size_t step, const ap_access *access, uint64_t address)
{
    (void)access;
    ((uint64_t *)context)[step] = address;
    return true;
}

/* Each step's address in the last of so many passes, or 0. */
static const uint64_t *last_addresses(const experiment *experiment, unsigned passes)
{
    uint64_t *addresses = AP_NEW(experiment->arena, uint64_t, experiment->step_count);
    visit_accesses(emulation_start(experiment), passes, note_address, addresses);
    return addresses;
}

static bool is_loaded_from(const experiment *experiment, const uint64_t *addresses, uint64_t place)
{
    for (size_t i = 0; i < experiment->step_count; i++)
        if (addresses[i] == place && loads_from_memory(experiment->steps[i].insn))
            return true;
    return false;
}

uint32_t experiment_made_up_chain(const experiment *experiment)
{
    struct experiment other = *experiment;
    other.loaded =
        ap_duplicate(experiment->arena, other.loaded, other.step_count, sizeof *other.loaded);
    for (size_t i = 0; i < other.step_count; i++)
        other.loaded[i] += other.loaded[i] == ARRAY_INTEGER;
    const uint64_t *now = last_addresses(experiment, 2), *next = last_addresses(experiment, 3);
    const uint64_t *with_other_data = last_addresses(&other, 2);
    for (uint32_t i = 0; i < experiment->step_count; i++) {
        const ap_insn *insn = experiment->steps[i].insn;
        if (insn->access_count && insn->accesses->flags & AP_STORES && now[i] == next[i] &&
            now[i] != with_other_data[i] && is_loaded_from(experiment, next, now[i]))
            return i;
    }
    return AP_NONE;
}

static bool is_in_areas(const experiment *experiment, uint64_t address, size_t bytes)
{
    uint64_t at = address - (uintptr_t)experiment->zone;
    return at >= ZONE_AREAS_AT && at <= ZONE_BYTES - bytes;
}

static bool fill_access(void *context, size_t step, const ap_access *access, uint64_t address)
{
    experiment *experiment = context;
    if (!(access->flags & AP_LOADS) || !is_in_areas(experiment, address, access->bytes))
        return true;
    char *place = experiment_memory_at(experiment, address);
    for (size_t i = 0; i < access->bytes; i++)
        place[i] = (char)(experiment->loaded[step] >> i % 8 * 8);
    return true;
}

static bool note_slot(void *context, size_t step, const ap_access *access, uint64_t address)
{
    experiment *experiment = context;
    if (access->flags & AP_LOADS && access->data_class == AP_INTEGER && access->bytes <= 8 &&
        is_in_areas(experiment, address, 8) && experiment->slot_count < SLOT_LIMIT) {
        experiment_slot *slot = &experiment->slots[experiment->slot_count++];
        *slot = (experiment_slot){address, 0, access->bytes};
        memcpy(&slot->value, experiment_memory_at(experiment, address), slot->bytes);
    }
    (void)step;
    return true;
}

static emulation longest_run(const experiment *experiment)
{
    emulation longest = emulation_start(experiment);
    longest.registers[experiment->knob.reg] =
        experiment->knob_at_zero + experiment->most_trips * (uint64_t)experiment->knob.step;
    return longest;
}

void experiment_fill_memory(experiment *experiment)
{
    emulation longest = longest_run(experiment);
    visit_accesses(longest, experiment->most_trips + 1, fill_access, experiment);
    experiment->slot_count = 0;
    visit_accesses(longest, 1, note_slot, experiment);
}

static bool write_again(void *context, size_t step, const ap_access *access, uint64_t address)
{
    const experiment *experiment = context;
    if (access->flags & AP_STORES && is_in_areas(experiment, address, access->bytes))
        *(volatile char *)experiment_memory_at(experiment, address) += 0;
    (void)step;
    return true;
}

void experiment_dirty_pages(const experiment *experiment)
{
    visit_accesses(longest_run(experiment), experiment->most_trips + 1, write_again,
                   (void *)experiment);
}
