/* Unit tests: a program is a list of TESTs, and gets its main from test.c. */
#ifndef AP_TESTSUITE_LIB_TEST_H
#define AP_TESTSUITE_LIB_TEST_H

#include "support/arena.h"

#include <stdint.h>

typedef struct test_case {
    const char *name;
    void (*run)(ap_arena *arena);
    struct test_case *next;
} test_case;

void test_register(test_case *test);

/* The body has a fresh `arena`, and the random numbers start anew. */
#define TEST(name)                                                                                 \
    static void test_body_##name(ap_arena *arena);                                                 \
    __attribute__((constructor)) static void test_add_##name(void)                                 \
    {                                                                                              \
        static test_case test = {#name, test_body_##name, NULL};                                   \
        test_register(&test);                                                                      \
    }                                                                                              \
    static void test_body_##name(ap_arena *arena __attribute__((unused)))

/* A check that fails is reported, and ends its test. */
#define CHECK(condition) ((condition) ? (void)0 : FAIL("false: %s", #condition))
#define CHECK_EQUAL(actual, expected)                                                              \
    test_equal(__FILE__, __LINE__, #actual, (int64_t)(actual), (int64_t)(expected))
#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    test_near(__FILE__, __LINE__, #actual, actual, expected, tolerance)
#define CHECK_STRING(actual, expected) test_string(__FILE__, __LINE__, #actual, actual, expected)
#define CHECK_CONTAINS(text, part) test_contains(__FILE__, __LINE__, #text, text, part)
#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)

/* Ends the test, and lists it as unsupported. */
void test_skip(const char *reason) __attribute__((noreturn));

/* Names the row or round at hand, for the report of a later failure. */
void test_context(const char *format, ...) AP_PRINTF(1, 2);

/* The same numbers in every run, unless TEST_SEED is set. */
uint64_t test_random(void);
uint32_t test_random_below(uint32_t limit);

/* The path of a file in a folder that tests may write to. */
const char *test_scratch_path(ap_arena *arena, const char *name);

void test_fail(const char *file, int line, const char *format, ...) AP_PRINTF(3, 4)
    __attribute__((noreturn));
void test_equal(const char *file, int line, const char *what, int64_t actual, int64_t expected);
void test_near(const char *file, int line, const char *what, double actual, double expected,
               double tolerance);
void test_string(const char *file, int line, const char *what, const char *actual,
                 const char *expected);
void test_contains(const char *file, int line, const char *what, const char *text,
                   const char *part);

#endif
