/* Compilers find a caller from the stack or frame pointer, so only those two are followed. */
#include "project/profile/unwind.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* DWARF's numbers; and the kernel's, as the positions of their values in a sample. */
#if defined __x86_64__
enum { SP = 7, FP = 6, LINK = 16, SAMPLED_FP = 0, SAMPLED_SP = 1, SAMPLED_LINK = 1 };
#define SAMPLED_REGISTERS (3U << 6)
#elif defined __aarch64__
enum { SP = 31, FP = 29, LINK = 30, SAMPLED_FP = 0, SAMPLED_LINK = 1, SAMPLED_SP = 2 };
#define SAMPLED_REGISTERS (7U << 29)
#else
enum { SP = 2, FP = 8, LINK = 1, SAMPLED_LINK = 0, SAMPLED_SP = 1, SAMPLED_FP = 2 };
#ifdef __riscv
#define SAMPLED_REGISTERS (3U << 1 | 1U << 8)
#else
#define SAMPLED_REGISTERS 0
#endif
#endif

/* From the frame pointer to the caller's, which the return address follows. */
#ifdef __riscv
#define FRAME_RECORD (-UINT64_C(16))
#else
#define FRAME_RECORD 0
#endif

/* Above these bits a return address may hold a signature. */
#define ADDRESS_BITS ((UINT64_C(1) << 48) - 1)

typedef struct cli_unwind_table {
    bool searched;
    Elf *elf;
    Dwarf_CFI *frames; /* or NULL */
} cli_unwind_table;

uint64_t cli_sampled_registers(void)
{
    return SAMPLED_REGISTERS;
}

cli_registers cli_registers_from(uint64_t pc, const uint64_t *values)
{
    return (cli_registers){pc, values[SAMPLED_SP], values[SAMPLED_FP], values[SAMPLED_LINK]};
}

static const cli_unwind_table *table_of(cli_unwinder *unwinder, const cli_profile *profile,
                                        uint32_t module)
{
    while (unwinder->tables.count <= module)
        AP_ADD(profile->arena, unwinder->tables);
    cli_unwind_table *table = &unwinder->tables.items[module];
    const char *path = profile->modules[module].path;
    int file =
        table->searched || path[0] != '/' ? -1 : open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    table->searched = true;
    if (file < 0)
        return table;
    elf_version(EV_CURRENT);
    table->elf = elf_begin(file, ELF_C_READ, NULL);
    table->frames = dwarf_getcfi_elf(table->elf);
    gelf_getphdr(table->elf, 0, &(GElf_Phdr){0}); /* reads them all */
    elf_cntl(table->elf, ELF_C_FDDONE);
    close(file);
    return table;
}

/* The caller frees it. */
static Dwarf_Frame *frame_at(const cli_unwind_table *table, uint64_t offset)
{
    GElf_Phdr segment;
    Dwarf_Frame *frame;
    for (int i = 0; table->frames && gelf_getphdr(table->elf, i, &segment); i++)
        if (segment.p_type == PT_LOAD && offset - segment.p_offset < segment.p_filesz &&
            !dwarf_cfi_addrframe(table->frames, offset - segment.p_offset + segment.p_vaddr,
                                 &frame))
            return frame;
    return NULL;
}

typedef struct evaluation {
    const cli_stack *stack;
    cli_registers registers;
    uint64_t frame_address;
} evaluation;

static bool load(const cli_stack *stack, uint64_t *value)
{
    uint64_t offset = *value - stack->registers.sp;
    if (offset > stack->length || stack->length - offset < sizeof *value)
        return false;
    memcpy(value, stack->bytes + offset, sizeof *value);
    return true;
}

static bool add_to_register(const evaluation *e, uint64_t number, uint64_t offset, uint64_t *value)
{
    *value = offset + (number == SP ? e->registers.sp : e->registers.fp);
    return number == SP || number == FP;
}

/* The few operations that compilers write. Each replaces the one value. */
static bool evaluate(const evaluation *e, const Dwarf_Op *operations, size_t count, uint64_t *value)
{
    bool known = count > 0;
    for (const Dwarf_Op *op = operations; known && op < operations + count; op++)
        if (op->atom == DW_OP_call_frame_cfa)
            *value = e->frame_address;
        else if (op->atom == DW_OP_plus_uconst)
            *value += op->number;
        else if (op->atom == DW_OP_deref)
            known = load(e->stack, value);
        else if (op->atom == DW_OP_bregx)
            known = add_to_register(e, op->number, op->number2, value);
        else
            known = add_to_register(e, (uint64_t)op->atom - DW_OP_breg0, op->number, value);
    return known;
}

/* Leaves the value as it is where the register was not saved. */
static bool restore(const evaluation *e, Dwarf_Frame *frame, int number, uint64_t *value)
{
    Dwarf_Op space[3], *operations;
    size_t count;
    uint64_t saved = 0;
    if (dwarf_frame_register(frame, number, space, &operations, &count))
        return false;
    if (!count)
        return !operations;
    if (!evaluate(e, operations, count, &saved) || !load(e->stack, &saved))
        return false;
    *value = saved;
    return true;
}

/* In an epilogue the saved frame pointer may lie below the stack; it is then restored already. */
static bool step_out(const cli_stack *stack, Dwarf_Frame *frame, cli_registers *registers)
{
    evaluation e = {stack, *registers, 0};
    Dwarf_Op *operations;
    size_t count;
    if (dwarf_frame_cfa(frame, &operations, &count) ||
        !evaluate(&e, operations, count, &registers->sp))
        return false;
    e.frame_address = registers->sp;
    restore(&e, frame, FP, &registers->fp);
    if (!restore(&e, frame, LINK, &registers->link) || !registers->link)
        return false;
    registers->pc = (registers->link & ADDRESS_BITS) - 1;
    registers->link = 0;
    return true;
}

/* Code in assembly often has no table, and then mostly keeps a frame pointer. */
static bool follow_frame_pointer(const cli_stack *stack, cli_registers *registers)
{
    uint64_t record = registers->fp + FRAME_RECORD, link = record + 8, frame = record;
    if (record < registers->sp || !load(stack, &frame) || !load(stack, &link))
        return false;
    *registers = (cli_registers){(link & ADDRESS_BITS) - 1, record + 16, frame, 0};
    return true;
}

uint32_t cli_unwind(cli_unwinder *unwinder, cli_profile *profile, const cli_mappings *mappings,
                    uint32_t process, const cli_stack *stack)
{
    cli_frame frames[CLI_CALLER_LIMIT + 1];
    cli_registers registers = stack->registers;
    size_t count = 0;
    for (bool goes_on = true; goes_on && count < AP_COUNT(frames);) {
        const cli_mapping *mapping = cli_mapping_at(mappings, process, registers.pc);
        if (!mapping)
            break;
        uint64_t offset = registers.pc - mapping->start + mapping->offset;
        frames[count++] = (cli_frame){mapping->module, .offset = offset};
        Dwarf_Frame *frame = frame_at(table_of(unwinder, profile, mapping->module), offset);
        goes_on =
            frame ? step_out(stack, frame, &registers) : follow_frame_pointer(stack, &registers);
        free(frame);
    }
    return count ? cli_add_callers(profile, frames + 1, count - 1) : 0;
}

void cli_stop_unwinder(cli_unwinder *unwinder)
{
    AP_EACH (table, unwinder->tables) {
        dwarf_cfi_end(table->frames);
        elf_end(table->elf);
    }
    *unwinder = (cli_unwinder){0};
}
