/* The calls under way in a sampled thread, from a copy of its stack and the unwind tables. */
#ifndef AP_CLI_PROJECT_PROFILE_UNWIND_H
#define AP_CLI_PROJECT_PROFILE_UNWIND_H

#include "project/profile/mappings.h"
#include "project/profile/profile.h"

typedef struct cli_registers {
    uint64_t pc, sp, fp, link;
} cli_registers;

/* For perf_event_attr.sample_regs_user; 0 on a host whose stacks cannot be unwound. */
uint64_t cli_sampled_registers(void);

/* From the values that the kernel gives for that mask. */
cli_registers cli_registers_from(uint64_t pc, const uint64_t *values);

typedef struct cli_stack {
    cli_registers registers;
    size_t length;
    char bytes[]; /* from the stack pointer up */
} cli_stack;

/* Starts as all zeros. */
typedef struct cli_unwinder {
    AP_LIST(struct cli_unwind_table) tables; /* by module */
} cli_unwinder;

/* Returns the sample's `caller`. */
uint32_t cli_unwind(cli_unwinder *unwinder, cli_profile *profile, const cli_mappings *mappings,
                    uint32_t process, const cli_stack *stack);

void cli_stop_unwinder(cli_unwinder *unwinder);

#endif
