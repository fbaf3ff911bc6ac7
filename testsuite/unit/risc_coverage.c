/* Each AArch64 and RISC-V machine knows every instruction that GCC emits for its CPU. */
#include "decoded.h"
#include "machine/machine.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

static const ap_machine *machine_at(const char *const *names, size_t index)
{
    if (!names)
        return ap_shipped_machine(index);
    const ap_machine *machine = names[index] ? ap_shipped_machine_named(names[index]) : NULL;
    CHECK(machine || !names[index]);
    return machine;
}

/* Against the named machines, or without names against all of the instruction set. */
static void check_known(ap_arena *arena, const ap_isa *isa, const char *flags, const char *source,
                        const char *const *names)
{
    unsigned count = 0;
    FILE *output =
        cross_compile(arena, isa, flags, ap_format(arena, "testsuite/data/rtl/%s", source));
    for (char line[1024]; fgets(line, sizeof line, output);) {
        if (line[0] != '\t' || line[1] < 'a')
            continue;
        char *comment = strstr(line, isa->line_comment);
        *(comment ? comment : line + strcspn(line, ";\n")) = '\0';
        ap_insn insn = {.text = line + 1};
        test_context("%s", insn.text);
        CHECK(isa->decode(arena, AP_SYNTAX_DETECT, &insn));
        const ap_machine *machine;
        for (size_t i = 0; (machine = machine_at(names, i)); i++)
            if (ap_isa_by_id(machine->isa) == isa && !ap_timing_of(machine, &insn))
                FAIL("%s lacks '%s'", machine->name, insn.form);
        count++;
    }
    CHECK_EQUAL(pclose(output), 0);
    CHECK(count >= 50);
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(armv8)
{
    check_known(arena, &ap_isa_aarch64, "-Ofast -march=armv8-a", "portable.c", NULL);
}

TEST(sve)
{
    check_known(arena, &ap_isa_aarch64, "-Ofast -mcpu=a64fx", "portable.c",
                NAMES("a64fx", "neoverse-v1", "neoverse-n2", "neoverse-v2"));
}

TEST(sve2)
{
    check_known(arena, &ap_isa_aarch64, "-O2 -march=armv8.6-a+sve2+crypto+sha3+fp16fml",
                "intrinsics.c", NAMES("neoverse-n2", "neoverse-v2", "neoverse-n3", "neoverse-v3"));
}

TEST(rv64gc)
{
    check_known(arena, &ap_isa_riscv64, "-Ofast -march=rv64gc_zba_zbb", "portable.c", NULL);
}
