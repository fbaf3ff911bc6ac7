/* Runs a program's tests, or those named as arguments, and prints a verdict for each, then "end".
 */
#include "test.h"

#include "support/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static test_case *first, **last = &first;
static jmp_buf on_early_end;
static const char *skipped_because;
static char context[1024];
static uint64_t random_state;

void test_register(test_case *test)
{
    *last = test;
    last = &test->next;
}

void test_context(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
}

/* SplitMix64 */
uint64_t test_random(void)
{
    uint64_t bits = random_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

uint32_t test_random_below(uint32_t limit)
{
    return (uint32_t)((test_random() >> 32) * limit >> 32);
}

const char *test_scratch_path(ap_arena *arena, const char *name)
{
    const char *folder = getenv("TEST_SCRATCH");
    return ap_format(arena, "%s/%s", folder ? folder : P_tmpdir, name);
}

void test_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "%s%s\n", *context ? "; at " : "", context);
    va_end(arguments);
    longjmp(on_early_end, 1);
}

void test_skip(const char *reason)
{
    skipped_because = reason;
    longjmp(on_early_end, 1);
}

void test_equal(const char *file, int line, const char *what, int64_t actual, int64_t expected)
{
    if (actual != expected)
        test_fail(file, line, "%s is %" PRId64 ", not %" PRId64, what, actual, expected);
}

void test_near(const char *file, int line, const char *what, double actual, double expected,
               double tolerance)
{
    if (!(fabs(actual - expected) <= tolerance))
        test_fail(file, line, "%s is %g, not %g within %g", what, actual, expected, tolerance);
}

void test_string(const char *file, int line, const char *what, const char *actual,
                 const char *expected)
{
    if (actual && expected ? strcmp(actual, expected) != 0 : actual != expected)
        test_fail(file, line, "%s is \"%s\", not \"%s\"", what, actual ? actual : "(null)",
                  expected ? expected : "(null)");
}

void test_contains(const char *file, int line, const char *what, const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        test_fail(file, line, "%s lacks \"%s\": %s", what, part, text ? text : "(null)");
}

static bool passes(const test_case *test, ap_arena *arena)
{
    const char *seed = getenv("TEST_SEED");
    random_state = seed ? strtoull(seed, NULL, 0) : 1;
    *context = '\0';
    skipped_because = NULL;
    if (setjmp(on_early_end))
        return skipped_because != NULL;
    test->run(arena);
    return true;
}

static bool is_selected(const test_case *test, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], test->name) == 0)
            return true;
    return argc == 1;
}

int main(int argc, char **argv)
{
    int status = 0;
    for (const test_case *test = first; test; test = test->next) {
        if (!is_selected(test, argc, argv))
            continue;
        ap_arena arena = {0};
        bool passed = passes(test, &arena);
        ap_arena_free(&arena);
        if (skipped_because)
            printf("skip %s: %s\n", test->name, skipped_because);
        else
            printf("%s %s\n", passed ? "ok" : "not ok", test->name);
        fflush(stdout);
        status |= !passed;
    }
    puts("end");
    return status;
}
