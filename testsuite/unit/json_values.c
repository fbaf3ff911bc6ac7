#include "result/json/json.h"
#include "result/record/format.h"
#include "test.h"

#include <math.h>

static const char *dumped(ap_arena *arena, json_t *value)
{
    ap_text out = {.arena = arena};
    ap_add_indented_json(&out, value);
    return out.data;
}

TEST(numbers_are_rounded_and_finite)
{
    CHECK_STRING(dumped(arena, ap_json_number(1 / 3.0)), "0.3333\n");
    CHECK_STRING(dumped(arena, ap_json_number(0.1f)), "0.1\n");
    CHECK_STRING(dumped(arena, ap_json_number(-1e-9)), "0.0\n");
    CHECK_STRING(dumped(arena, ap_json_number(INFINITY)), "null\n");
}

TEST(any_bytes_become_a_string)
{
    CHECK_STRING(dumped(arena, ap_json_string(arena, "\xc3\xa4\xc0\x80!")), "\"ä\ufffd\ufffd!\"\n");
    for (int round = 0; round < 20000; round++) {
        char bytes[6] = "";
        for (size_t i = 0; i + 1 < sizeof bytes; i++)
            bytes[i] = (char)(0x70 + test_random_below(0x90));
        json_t *string = ap_json_string(arena, bytes);
        CHECK(json_is_string(string));
        json_decref(string);
    }
}

TEST(a_text_is_printed_as_the_library_prints_it)
{
    for (int round = 0; round < 5000; round++) {
        char bytes[4] = "";
        for (size_t i = 0; i + 1 < sizeof bytes; i++)
            bytes[i] = (char)test_random_below(0x100);
        ap_text ours = {.arena = arena}, theirs = ours;
        ap_add_json_text(&ours, bytes);
        ap_add_compact_json(&theirs, ap_json_string(arena, bytes));
        CHECK_STRING(ours.data, theirs.data);
    }
}

static ap_function_record random_record(ap_arena *arena)
{
    ap_function_record record = {.symbol = "f\"\n"};
    uint32_t places = 0;
    for (uint32_t count = test_random_below(40); count; count--) {
        uint32_t place = test_random_below(places + 2);
        *AP_ADD(arena, record.place_of) = place;
        places = AP_MAX(places, place);
        *AP_ADD(arena, record.lines) = (uint32_t)test_random() >> test_random_below(32) >> 2;
        *AP_ADD(arena, record.facts) = (ap_origin){.taken = -1, .is_spill = place % 2};
    }
    return record;
}

TEST(a_record_is_read_as_it_was_printed)
{
    for (int round = 0; round < 200; round++) {
        ap_function_record written = random_record(arena), read = {0};
        ap_text text = {.arena = arena};
        ap_add_members(&text, ap_function_record_members, &written);
        test_context("%s", text.data);
        json_t *value = json_loads(text.data, 0, NULL);
        CHECK(value);
        CHECK(ap_members_from_json(arena, "a", ap_function_record_members, value, &read,
                                   &(ap_error){0}));
        json_decref(value);
        CHECK_STRING(read.symbol, written.symbol);
        CHECK_EQUAL(read.place_of.count + read.lines.count + read.facts.count,
                    3 * written.lines.count);
        for (size_t i = 0; i < written.lines.count; i++) {
            CHECK_EQUAL(read.place_of.items[i], written.place_of.items[i]);
            CHECK_EQUAL(read.lines.items[i], written.lines.items[i]);
            CHECK_EQUAL(read.facts.items[i].is_spill, written.facts.items[i].is_spill);
        }
    }
}

TEST(a_document_without_loops_is_whole)
{
    ap_result result = ap_empty_result();
    result.compiler = "GCC \"12\"";
    CHECK_CONTAINS(ap_result_as_json(arena, &result).data,
                   "\"GCC \\\"12\\\"\",\n  \"loops\": [],\n  \"source_loops\": []\n}\n");
    CHECK_CONTAINS(ap_result_as_yaml(arena, &result).data, "\nloops: []\nsource_loops: []\n");
}

static bool read_loop(ap_arena *arena, const char *members, ap_result *result, ap_error *error)
{
    json_t *report = json_loads(
        ap_format(arena, "{\"format\": 1, \"loops\": [{\"status\": \"ok\", %s}]}", members), 0,
        NULL);
    bool read = ap_result_from_json(arena, "a.json", report, result, error);
    json_decref(report);
    return read;
}

TEST(a_member_of_the_wrong_type_is_named)
{
    ap_result result;
    ap_error error;
    CHECK(!read_loop(arena, "\"cycles\": \"3\"", &result, &error));
    CHECK_STRING(error.message, "a.json: \"cycles\" is not a number");
    CHECK(!read_loop(arena, "\"cycles\": 3, \"line\": -1", &result, &error));
    CHECK_STRING(error.message, "a.json: \"line\" is not a count");
}

TEST(what_a_later_release_adds_is_no_fault)
{
    ap_result result;
    ap_error error;
    CHECK(read_loop(arena, "\"cycles\": 3, \"later\": {}, \"findings\": [{\"rule\": \"later\"}]",
                    &result, &error));
    CHECK_CONTAINS(ap_result_as_json(arena, &result).data, "{\"rule\": \"later\"");
}
