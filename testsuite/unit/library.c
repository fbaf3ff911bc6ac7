/* The installed interface. */
/* libraries: -pthread */
#include "include/libasmperf.h"
#include "support/text.h"
#include "test.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

static const char product[] = "f:\ntop: imulq %rsi, %rax\n decq %rcx\n jne top\n";

static bool analyze(asmperf *handle, const char *text)
{
    return asmperf_analyze(handle, text, strlen(text));
}

TEST(a_loop_has_its_figures_on_each_cpu)
{
    asmperf *handle = asmperf_new();
    CHECK(asmperf_set(handle, "cpu", "skylake,znver3") && asmperf_set(handle, "timeline", NULL));
    CHECK(analyze(handle, product));
    CHECK_EQUAL(asmperf_loop_count(handle), 2);
    const asmperf_loop *loop = asmperf_loop_at(handle, 1);
    CHECK(loop->cycles == 3 && loop->recurrence_bound == 3 && loop->instructions == 3);
    CHECK_STRING(loop->cpu, "znver3");
    CHECK_STRING(loop->label, "top");
    CHECK_STRING(loop->limit, "a loop-carried dependency through rax");
    CHECK(!asmperf_loop_at(handle, 2));

    /* Options that are set later do not change what was analysed. */
    CHECK(asmperf_set(handle, "all-views", NULL));
    const char *json = asmperf_render(handle, "json");
    CHECK_CONTAINS(asmperf_render(handle, "text"), "Timeline");
    CHECK_CONTAINS(asmperf_render(handle, "yaml"), "\n  cycles: 3.0\n");
    CHECK_CONTAINS(json, "\"timeline\"");
    CHECK(!strstr(json, "\"sensitivity\""));
    asmperf_free(handle);
}

TEST(a_failure_names_its_cause_and_leaves_the_handle_usable)
{
    asmperf *handle = asmperf_new();
    CHECK_STRING(asmperf_error(handle), "");
    CHECK(!asmperf_render(handle, "json"));
    CHECK(!asmperf_set(handle, "cpus", "skylake"));
    CHECK_CONTAINS(asmperf_error(handle), "did you mean 'cpu'");
    CHECK(!asmperf_set(handle, "yaml-out", "report.yaml"));
    CHECK_CONTAINS(asmperf_error(handle), "belongs to the command");
    CHECK(asmperf_set(handle, "cpu", "skylake") && analyze(handle, product));
    CHECK(!asmperf_render(handle, "xml"));
    CHECK_CONTAINS(asmperf_error(handle), "'xml'");
    CHECK(!asmperf_analyze(handle, NULL, 0));
    CHECK_CONTAINS(asmperf_error(handle), "empty");
    CHECK_EQUAL(asmperf_loop_count(handle), 0);
    CHECK(analyze(handle, "top:\n.rept 200001\nnop\n.endr\njmp top\n"));
    CHECK(isnan(asmperf_loop_at(handle, 0)->cycles));
    CHECK_STRING(asmperf_loop_at(handle, 0)->status, "skipped");
    asmperf_free(handle);
    asmperf_free(NULL);
}

typedef struct worker {
    const char *cpu, *text;
    const char *expected;
    unsigned differences;
} worker;

static void *repeat(void *context)
{
    worker *own = context;
    asmperf *handle = asmperf_new();
    asmperf_set(handle, "cpu", own->cpu);
    for (int round = 0; round < 200; round++)
        own->differences += !analyze(handle, own->text) ||
                            strcmp(asmperf_render(handle, "json"), own->expected) != 0;
    asmperf_free(handle);
    return NULL;
}

TEST(handles_work_side_by_side)
{
    worker workers[] = {
        {.cpu = "skylake", .text = product},
        {.cpu = "znver3", .text = product},
        {.cpu = "neoverse-n1", .text = "1: fadd d0, d0, d1\nsubs x0, x0, 1\nb.ne 1b\n"},
        {.cpu = "sifive-u74", .text = "1: mul a0, a0, a1\nbne a0, a2, 1b\n"},
    };
    pthread_t threads[AP_COUNT(workers)];
    for (size_t i = 0; i < AP_COUNT(workers); i++) {
        asmperf *alone = asmperf_new();
        CHECK(asmperf_set(alone, "cpu", workers[i].cpu) && analyze(alone, workers[i].text));
        workers[i].expected = ap_copy_text(arena, asmperf_render(alone, "json"));
        asmperf_free(alone);
    }
    for (size_t i = 0; i < AP_COUNT(workers); i++)
        CHECK_EQUAL(pthread_create(&threads[i], NULL, repeat, &workers[i]), 0);
    for (size_t i = 0; i < AP_COUNT(workers); i++)
        pthread_join(threads[i], NULL);
    for (size_t i = 0; i < AP_COUNT(workers); i++)
        CHECK_EQUAL(workers[i].differences, 0);
}
