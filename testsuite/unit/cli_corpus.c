/* Replays the fuzzers' seeds, which must be accepted, and the inputs that once broke a parser. */
#include "../fuzz/targets.h"
#include "support/file.h"
#include "test.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* In a block of the exact size, so that a sanitizer sees a read past the end. */
static bool replay(const fuzz_target *target, const char *bytes, size_t length)
{
    char *exact = malloc(length ? length : 1);
    CHECK(exact);
    bool accepted = fuzz_run(target, memcpy(exact, bytes, length), length);
    free(exact);
    return accepted;
}

static void replay_file(ap_arena *arena, const fuzz_target *target, const char *path)
{
    ap_text text = {.arena = arena};
    test_context("%s", path);
    CHECK(ap_read_file(path, 1 << 20, &text, &(ap_error){0}));
    bool accepted = replay(target, ap_text_string(&text), text.length);
    if (!strstr(path, "/seed-"))
        return;
    CHECK(accepted);
    for (unsigned cuts = 0; cuts < 8; cuts++)
        replay(target, text.data, test_random_below(text.length));
}

TEST(every_kept_input_is_survived)
{
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        glob_t found;
        test_context("%s", target->name);
        CHECK(!glob(ap_format(arena, "testsuite/fuzz/corpus/%s/*", target->name), 0, NULL, &found));
        for (size_t i = 0; i < found.gl_pathc; i++)
            replay_file(arena, target, found.gl_pathv[i]);
        globfree(&found);
    }
}

TEST(every_folder_of_inputs_has_a_target)
{
    glob_t found;
    CHECK(!glob("testsuite/fuzz/corpus/*", 0, NULL, &found));
    size_t folders = found.gl_pathc, targets = 0;
    globfree(&found);
    while (fuzz_targets[targets].name)
        targets++;
    CHECK_EQUAL(targets, folders);
}
