/* Each function runs over arguments between 0.5 and 1.5 in L1: independently, and as a chain. */
#include "host/calibrate/library.h"

#include "host/measure/stopwatch.h"
#include "machine/library.h"
#include "support/list.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { ARGUMENT_BYTES = 8192, SHORT_COPY = 64, LONG_COPY = 4096, ROUNDS = 40, RUNS_A_ROUND = 12 };

/* What the analysis counts itself, of a loop around a call. */
#define LOOP_CYCLES 1.5

typedef void function(void);

typedef struct operands {
    _Alignas(64) union {
        double doubles[ARGUMENT_BYTES / sizeof(double)];
        float floats[ARGUMENT_BYTES / sizeof(float)];
        char bytes[ARGUMENT_BYTES];
    } first, second, results;
    double zero;
} operands;

/* Returns the number of calls that it has made. */
typedef size_t runner(function *callee, operands *data, bool second_way);

/* A function of one argument ignores the second. A chain adds zero times the last result. */
#define DEFINE_RUNNER(name, type, element)                                                         \
    static size_t name(function *callee, operands *data, bool as_chain)                            \
    {                                                                                              \
        enum { CALLS = AP_MIN(ARGUMENT_BYTES / sizeof(type), 1024) };                              \
        __typeof__(type) (*f)(type, type) = (__typeof__(f))callee, last = {0};                     \
        __typeof__(type) *x = (void *)&data->first, *y = (void *)&data->second;                    \
        __typeof__(type) *results = (void *)&data->results;                                        \
        for (size_t i = 0; !as_chain && i < CALLS; i++)                                            \
            results[i] = f(x[i], y[i]);                                                            \
        for (size_t i = 0; as_chain && i < CALLS; i++)                                             \
            last = f(x[i] + last * (element)data->zero, y[i]);                                     \
        results[0] = last;                                                                         \
        return CALLS;                                                                              \
    }

DEFINE_RUNNER(run_doubles, double, double)
DEFINE_RUNNER(run_floats, float, float)

#ifdef __x86_64__
typedef double two_doubles __attribute__((vector_size(16), may_alias));
typedef float four_floats __attribute__((vector_size(16), may_alias));
typedef double four_doubles __attribute__((vector_size(32), may_alias));
typedef float eight_floats __attribute__((vector_size(32), may_alias));
#define FOR_AVX2 __attribute__((target("avx2")))
DEFINE_RUNNER(run_two_doubles, two_doubles, double)
DEFINE_RUNNER(run_four_floats, four_floats, float)
FOR_AVX2 static runner run_four_doubles, run_eight_floats;
DEFINE_RUNNER(run_four_doubles, four_doubles, double)
DEFINE_RUNNER(run_eight_floats, eight_floats, float)
#endif

#define DEFINE_SINCOS_RUNNER(name, type, array)                                                    \
    static size_t name(function *callee, operands *data, bool as_chain)                            \
    {                                                                                              \
        enum { CALLS = 1024 };                                                                     \
        void (*f)(type, __typeof__(type) *, __typeof__(type) *) = (__typeof__(f))callee;           \
        __typeof__(type) *x = data->first.array, *results = data->results.array;                   \
        for (size_t i = 0; i < CALLS; i++)                                                         \
            f(as_chain ? x[i] + *results *(type)data->zero : x[i], results, results + 1);          \
        return CALLS;                                                                              \
    }

DEFINE_SINCOS_RUNNER(run_sincos, double, doubles)
DEFINE_SINCOS_RUNNER(run_sincosf, float, floats)

/* For the compiler's own routines on two complex numbers. */
#define DEFINE_COMPLEX_RUNNER(name, type, array)                                                   \
    static size_t name(function *callee, operands *data, bool as_chain)                            \
    {                                                                                              \
        enum { CALLS = 1023 };                                                                     \
        __typeof__(type) (*f)(type, type, type, type) = (__typeof__(f))callee, last = 0;           \
        __typeof__(type) *x = data->first.array, *y = data->second.array;                          \
        for (size_t i = 0; !as_chain && i < CALLS; i++)                                            \
            data->results.array[i] = f(x[i], x[i + 1], y[0], y[1] + 1);                            \
        for (size_t i = 0; as_chain && i < CALLS; i++)                                             \
            last = f(x[i] + last * (type)data->zero, x[i + 1], y[0], y[1] + 1);                    \
        data->results.array[0] = last;                                                             \
        return CALLS;                                                                              \
    }

DEFINE_COMPLEX_RUNNER(run_complex, double, doubles)
DEFINE_COMPLEX_RUNNER(run_complex_floats, float, floats)

/* The low byte of the source's address is memset's value, and what memchr seeks in vain. */
static size_t run_on_bytes(function *callee, operands *data, bool is_long)
{
    enum { CALLS = 256 };
    void *(*f)(void *, const void *, size_t) = (__typeof__(f))callee;
    size_t bytes = is_long ? LONG_COPY : SHORT_COPY;
    data->results.bytes[bytes] = data->second.bytes[bytes] = '\0';
    for (size_t i = 0; i < CALLS; i++)
        f(data->results.bytes, data->second.bytes, bytes);
    return CALLS;
}

static double identity(double x, double y)
{
    (void)y;
    return x;
}

typedef struct subject {
    const char *name;
    function *callee;
    runner *run;
    bool takes_floats;
    double nanoseconds[2]; /* the least for a call, in each way */
} subject;

typedef AP_LIST(subject) subjects;

static void fill(operands *data, const subject *s)
{
    /* Some inverse functions are only defined up to 1, or from 1. */
    bool ends_at_one =
        strstr(s->name, "asin") || strstr(s->name, "acos") || strstr(s->name, "atanh");
    double least = strstr(s->name, "acosh") ? 1 : ends_at_one ? 0 : 0.5;
    uint32_t random = 1;
    for (size_t i = 0; i < 2 * AP_COUNT(data->first.floats); i++) {
        __typeof__(&data->first) to = i % 2 ? &data->first : &data->second;
        random = random * 1664525 + 1013904223;
        double number = least + random / 0x1p32;
        if (s->takes_floats)
            to->floats[i / 2] = (float)number;
        else
            to->doubles[i / 4] = number;
    }
    if (s->run == run_on_bytes) {
        memset(&data->second, 1, sizeof data->second);
        memset(&data->results, 1, sizeof data->results);
    }
}

static void time_subject(subject *s, operands *data)
{
    for (int way = 0; way < 2; way++) {
        fill(data, s);
        for (int run = 0; run < RUNS_A_ROUND; run++) {
            double start = stopwatch_nanoseconds(), calls = (double)s->run(s->callee, data, way);
            s->nanoseconds[way] =
                fmin(s->nanoseconds[way], (stopwatch_nanoseconds() - start) / calls);
        }
    }
}

static void add_subject(ap_arena *arena, subjects *all, void *library, const char *name,
                        runner *run, bool takes_floats)
{
    void *address = library ? dlsym(library, name) : NULL;
    if (address)
        *AP_ADD(arena, *all) =
            (subject){name, (function *)address, run, takes_floats, {INFINITY, INFINITY}};
}

static void add_vector_forms(ap_arena *arena, subjects *all)
{
#ifdef __x86_64__
    static const char names[][10] = {"v_sin", "v_cos",  "v_exp",  "v_log",    "vv_pow",
                                     "v_tan", "v_tanh", "v_atan", "vv_atan2", "v_erf"};
    void *libmvec = dlopen("libmvec.so.1", RTLD_NOW);
    for (size_t i = 0; i < AP_COUNT(names); i++) {
        add_subject(arena, all, libmvec, ap_format(arena, "_ZGVbN2%s", names[i]), run_two_doubles,
                    false);
        add_subject(arena, all, libmvec, ap_format(arena, "_ZGVbN4%sf", names[i]), run_four_floats,
                    true);
        if (!__builtin_cpu_supports("avx2"))
            continue;
        add_subject(arena, all, libmvec, ap_format(arena, "_ZGVdN4%s", names[i]), run_four_doubles,
                    false);
        add_subject(arena, all, libmvec, ap_format(arena, "_ZGVdN8%sf", names[i]), run_eight_floats,
                    true);
    }
#else
    (void)arena, (void)all;
#endif
}

static void add_scalar_forms(ap_arena *arena, subjects *all, void *libm)
{
    static const char maths[][7] = {
        "sin",   "cos",   "tan",   "asin",  "acos",  "atan",  "atan2", "sinh",  "cosh",  "tanh",
        "asinh", "exp",   "exp2",  "exp10", "expm1", "log",   "log2",  "log10", "log1p", "pow",
        "sqrt",  "cbrt",  "hypot", "erf",   "erfc",  "fmod",  "fmin",  "fmax",  "floor", "ceil",
        "round", "trunc", "rint",  "acosh", "atanh", "lrint", "lround"};
    static const char on_bytes[][8] = {"memcpy", "memmove", "memset", "memcmp",
                                       "memchr", "strlen",  "strcmp"};
    for (size_t i = 0; i < AP_COUNT(maths); i++) {
        add_subject(arena, all, libm, maths[i], run_doubles, false);
        add_subject(arena, all, libm, ap_format(arena, "%sf", maths[i]), run_floats, true);
    }
    add_subject(arena, all, libm, "sincos", run_sincos, false);
    add_subject(arena, all, libm, "sincosf", run_sincosf, true);
    void *libgcc = dlopen("libgcc_s.so.1", RTLD_NOW);
    add_subject(arena, all, libgcc, "__divdc3", run_complex, false);
    add_subject(arena, all, libgcc, "__divsc3", run_complex_floats, true);
    for (size_t i = 0; i < AP_COUNT(on_bytes); i++)
        add_subject(arena, all, libm, on_bytes[i], run_on_bytes, false);
}

static double rounded(double figure, double steps)
{
    return round(figure * steps) / steps;
}

static ap_library_call row_of(const subject *s, double clock_ghz, double chain_cycles)
{
    ap_library_call row = {0};
    double first = s->nanoseconds[0] * clock_ghz, second = s->nanoseconds[1] * clock_ghz;
    (void)snprintf(row.name, sizeof row.name, "%s", s->name);
    if (s->run == run_on_bytes) {
        row.per_byte =
            (float)fmax(rounded((second - first) / (LONG_COPY - SHORT_COPY), 1000), 0.001);
        first -= SHORT_COPY * row.per_byte;
    } else {
        row.latency = (float)fmax(round(second - chain_cycles), 1);
    }
    row.cycles = (float)fmax(rounded(first - LOOP_CYCLES, 10), 1);
    return row;
}

bool add_measured_library(ap_text *out, double clock_ghz, ap_error *error)
{
    static operands data;
    void *libm = dlopen("libm.so.6", RTLD_NOW);
    subjects all = {0};
    if (!libm)
        return ap_fail(error, "cannot measure the maths library: %s", dlerror());
    *AP_ADD(out->arena, all) =
        (subject){"", (function *)identity, run_doubles, false, {INFINITY, INFINITY}};
    add_scalar_forms(out->arena, &all, libm);
    add_vector_forms(out->arena, &all);
    /* Disturbances last for a while, so each function comes up again and again. */
    for (int round = 0; round < ROUNDS; round++)
        AP_EACH (s, all)
            time_subject(s, &data);
    ap_library *table = AP_NEW(out->arena, ap_library, 1);
    for (size_t i = 1; i < all.count && table->count < AP_LIBRARY_CALL_LIMIT; i++)
        table->calls[table->count++] =
            row_of(&all.items[i], clock_ghz, all.items[0].nanoseconds[1] * clock_ghz);
    ap_add_library_yaml(out, table);
    return true;
}
