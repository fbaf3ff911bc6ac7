/* Calls that never come back. Taking them to return would join unrelated code into false loops. */
#include "flow/cfg.h"

#include <string.h>

/* Without leading underscores. A final '*' stands for any ending. */
static const char names[][28] = {
    "abort",
    "exit",
    "Exit",
    "quick_exit",
    "thrd_exit",
    "pthread_exit",
    "err",
    "errx",
    "longjmp",
    "longjmp_chk",
    "siglongjmp",
    "assert_fail",
    "assert_rtn",
    "stack_chk_fail*",
    "chk_fail",
    "fortify_fail",
    "libc_fatal",
    "cxa_throw*",
    "cxa_rethrow",
    "cxa_bad_*",
    "cxa_call_*",
    "clang_call_terminate",
    "Unwind_Resume",
    "ZSt9terminatev",
    "ZSt21__glibcxx_assert_fail*",
    "gfortran_runtime_error*",
    "gfortran_os_error*",
    "gfortran_stop_*",
    "gfortran_error_stop_*",
    "asan_report_*",
    "jl_throw",
    "ijl_throw",
    "jl_error",
    "ijl_error",
    "jl_bounds_error*",
    "ijl_bounds_error*",
    "j_throw_*",
    "ZN4core9panicking*",
    "core::panicking::*",
    "std::__throw_*",
    "std::__glibcxx_assert_fail",
    "std::terminate",
};

static bool matches(const char *name, size_t length, const char *pattern)
{
    size_t fixed = strcspn(pattern, "*");
    return (pattern[fixed] ? length >= fixed : length == fixed) && !memcmp(name, pattern, fixed);
}

/* With -fno-plt, a call reads its callee's address from the global offset table. */
static const char *callee_of(const ap_insn *call)
{
    if (call->target || !call->access_count)
        return call->target;
    const char *slot = call->accesses->address.symbol;
    return slot && strstr(slot, "@GOT") ? slot : NULL;
}

bool ap_never_returns(const ap_insn *call)
{
    if (call->traits & AP_NEVER_RETURNS || (call->origin && call->origin->never_returns))
        return true;
    const char *name = callee_of(call);
    if (!name || strstr(name, "_noabort"))
        return false;
    name += strspn(name, "\"_");
    if (strncmp(name, "ZSt", 3) == 0 && strstr(name, "__throw_"))
        return true;
    size_t length = strcspn(name, "@(\"");
    for (size_t i = 0; i < AP_COUNT(names); i++)
        if (name[0] == names[i][0] && matches(name, length, names[i]))
            return true;
    return false;
}
