/* Arenas, text, files and suggestions. */
#include "support/file.h"
#include "support/suggest.h"
#include "test.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool ask_too_much(void *context, ap_error *error)
{
    (void)error;
    volatile size_t count = SIZE_MAX / 2; /* the compiler objects to such a constant */
    ap_allocate(ap_arena_child(context), count, 4);
    return true;
}

TEST(exhaustion_is_an_error)
{
    ap_error error;
    CHECK(!ap_guard(arena, ask_too_much, arena, &error));
    CHECK_STRING(error.message, "out of memory");
}

TEST(rewinding_keeps_earlier_memory_and_zeroes_reused)
{
    const char *kept = ap_format(arena, "kept");
    ap_arena_mark mark = ap_arena_here(arena);
    for (int round = 0; round < 3; round++) {
        for (size_t size = 1; size < 1000000; size *= 3) {
            char *bytes = ap_allocate(arena, size, 1);
            CHECK(!bytes[0] && !bytes[size - 1]);
            memset(bytes, 1, size);
        }
        ap_arena_rewind(arena, mark);
    }
    CHECK_STRING(kept, "kept");
}

TEST(numbers_are_written_as_printf_does)
{
    for (int round = 0; round < 5000; round++) {
        double value = test_random_below(round % 2 ? 1000000 : 1000) / 64.0;
        int width = (int)test_random_below(10), decimals = (int)test_random_below(5);
        ap_text text = {.arena = arena};
        ap_text_add_number(&text, value, width, decimals);
        CHECK_STRING(text.data, ap_format(arena, "%*.*f", width, decimals, value));
    }
}

TEST(a_file_is_replaced_through_its_link_and_keeps_its_mode)
{
    const char *path = test_scratch_path(arena, "target"), *link = test_scratch_path(arena, "link");
    ap_error error;
    unlink(link);
    CHECK(ap_write_file(path, "old", 3, &error) && !chmod(path, 0600) && !symlink("target", link));
    CHECK(ap_write_file(link, "newer", 5, &error));
    ap_text content = {.arena = arena};
    struct stat status;
    CHECK(ap_read_file(path, 5, &content, &error) && !stat(path, &status));
    CHECK_STRING(ap_text_string(&content), "newer");
    CHECK_EQUAL(status.st_mode & 0777, 0600);
    CHECK(!ap_read_file(path, 4, &content, &error));
    CHECK_CONTAINS(error.message, "limit of 4 bytes");
}

TEST(only_near_names_are_suggested)
{
    ap_suggestion swapped = {.word = "ZNEVR3"}, far = {.word = "pentium"};
    static const char *const names[] = {"znver2", "znver3", "skylake"};
    for (size_t i = 0; i < AP_COUNT(names); i++) {
        ap_suggest(&swapped, names[i]);
        ap_suggest(&far, names[i]);
    }
    CHECK_STRING(swapped.nearest, "znver3");
    CHECK(!far.nearest);
}
