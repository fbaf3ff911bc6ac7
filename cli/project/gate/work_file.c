#include "project/gate/work_file.h"

#include <math.h>

static void set_amount(ap_arena *arena, json_t *object, const char *key, double value)
{
    if (value > 0)
        ap_json_set_number(arena, object, key, value);
}

static void set_lists(ap_arena *arena, json_t *object, const cli_work *work)
{
    json_t *walks = work->walks.count ? ap_json_set_array(arena, object, "walks") : NULL;
    AP_EACH (walk, work->walks) {
        json_t *entry = ap_json_append_object(arena, walks);
        ap_json_set_text(arena, entry, "array", walk->array);
        set_amount(arena, entry, "step", walk->step);
        set_amount(arena, entry, "bytes", walk->bytes);
    }
    json_t *calls = work->calls.count ? ap_json_set_array(arena, object, "calls") : NULL;
    AP_EACH (call, work->calls) {
        json_t *entry = ap_json_append_object(arena, calls);
        ap_json_set_text(arena, entry, "name", call->name);
        set_amount(arena, entry, "count", call->count);
        ap_json_set(arena, entry, "known", json_boolean(call->known));
        if (call->has_loops)
            ap_json_set(arena, entry, "has_loops", json_true());
    }
    json_t *body = work->body.count ? ap_json_set_array(arena, object, "body") : NULL;
    AP_EACH (line, work->body)
        ap_json_append(arena, body, ap_json_string(arena, *line));
}

void cli_add_work_json(ap_text *out, const cli_work *work)
{
    ap_arena *arena = out->arena;
    json_t *object = json_object();
    ap_json_set_number(arena, object, "cycles", work->cycles);
    set_amount(arena, object, "in_calls", work->in_calls);
    set_amount(arena, object, "at_random", work->at_random);
    set_amount(arena, object, "if_short", work->if_short);
    set_amount(arena, object, "around", work->around);
    set_amount(arena, object, "if_far", work->if_far);
    ap_json_set_count(arena, object, "place", work->place);
    ap_json_set_count(arena, object, "of", work->place_count);
    ap_json_set_count(arena, object, "depth", work->depth);
    set_amount(arena, object, "entries", work->entries);
    set_amount(arena, object, work->knows_trips ? "trips" : "assumed_trips", work->trips);
    if (work->cold)
        ap_json_set(arena, object, "cold", json_true());
    if (work->vectorised)
        ap_json_set(arena, object, "vectorised", json_true());
    if (work->is_bare)
        ap_json_set(arena, object, "bare", json_true());
    if (work->vector_bits)
        ap_json_set_count(arena, object, "vector_bits", work->vector_bits);
    set_amount(arena, object, "divisions", work->divisions);
    ap_json_set_text(arena, object, "chain", *work->chain ? work->chain : NULL);
    set_amount(arena, object, "chain_cycles", work->chain_cycles);
    ap_json_set_text(arena, object, "unknown", *work->unknown ? work->unknown : NULL);
    set_amount(arena, object, "time_share", work->time_share);
    set_lists(arena, object, work);
    ap_add_compact_json(out, object);
}

static void read_lists(ap_arena *arena, const json_t *object, cli_work *work)
{
    const json_t *walks = json_object_get(object, "walks"),
                 *calls = json_object_get(object, "calls");
    const json_t *body = json_object_get(object, "body");
    for (size_t i = 0; i < json_array_size(walks); i++) {
        const json_t *entry = json_array_get(walks, i);
        double step = ap_json_amount_at(entry, "step");
        *AP_ADD(arena, work->walks) =
            (cli_walk){ap_json_text_at(arena, entry, "array", ""), step > 0 ? step : NAN,
                       fmax(ap_json_amount_at(entry, "bytes"), 0.01)};
    }
    for (size_t i = 0; i < json_array_size(calls); i++) {
        const json_t *entry = json_array_get(calls, i);
        *AP_ADD(arena, work->calls) =
            (cli_call){ap_json_text_at(arena, entry, "name", ""), ap_json_amount_at(entry, "count"),
                       json_is_true(json_object_get(entry, "known")),
                       json_is_true(json_object_get(entry, "has_loops"))};
    }
    for (size_t i = 0; i < json_array_size(body); i++) {
        const char *line = json_string_value(json_array_get(body, i));
        *AP_ADD(arena, work->body) = line ? ap_copy_text(arena, line) : "";
    }
}

cli_work *cli_read_work(ap_arena *arena, const json_t *object)
{
    const json_t *cycles = json_object_get(object, "cycles"),
                 *trips = json_object_get(object, "trips");
    cli_work *work = AP_NEW(arena, cli_work, 1);
    *work = (cli_work){
        .place = ap_json_count_at(object, "place"),
        .place_count = ap_json_count_at(object, "of"),
        .depth = ap_json_count_at(object, "depth"),
        .entries = ap_json_amount_at(object, "entries"),
        .trips = ap_json_amount(trips ? trips : json_object_get(object, "assumed_trips")),
        .knows_trips = trips,
        .cold = json_is_true(json_object_get(object, "cold")),
        .is_bare = json_is_true(json_object_get(object, "bare")),
        .cycles = ap_json_amount(cycles),
        .in_calls = ap_json_amount_at(object, "in_calls"),
        .at_random = ap_json_amount_at(object, "at_random"),
        .if_short = ap_json_amount_at(object, "if_short"),
        .around = ap_json_amount_at(object, "around"),
        .if_far = ap_json_amount_at(object, "if_far"),
        .vector_bits = ap_json_count_at(object, "vector_bits"),
        .vectorised = json_is_true(json_object_get(object, "vectorised")),
        .divisions = ap_json_amount_at(object, "divisions"),
        .chain = ap_json_text_at(arena, object, "chain", ""),
        .chain_cycles = ap_json_amount_at(object, "chain_cycles"),
        .unknown = ap_json_text_at(arena, object, "unknown", ""),
        .time_share = fmin(ap_json_amount_at(object, "time_share"), 1),
        .limit = "",
    };
    read_lists(arena, object, work);
    bool is_sound = json_is_number(cycles) && work->cycles == json_number_value(cycles) &&
                    work->depth && work->trips > 0;
    return is_sound ? work : NULL;
}
