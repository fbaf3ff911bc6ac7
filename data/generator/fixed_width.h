// What the generators for AArch64 and RISC-V share.
#ifndef AP_DATA_GENERATOR_FIXED_WIDTH_H
#define AP_DATA_GENERATOR_FIXED_WIDTH_H

#include "generator.h"

using Lines = std::vector<std::string>;

struct Sampling {
    const ap_isa &isa;
    std::string triple;
    Cpu cpu;                       // one that has all the extensions of interest
    std::vector<unsigned> fields;  // where an encoding's five-bit operand fields start
    unsigned zero_register;        // in such a field
    std::vector<std::string> more; // patterns for spellings that LLVM reads but never prints
};

// For each form, the plainest line that has it: without write-back, index or special registers.
// The lines come from varying the operand fields of every opcode and disassembling the result.
Lines sample_lines(const Sampling &sampling);

// Takes the load or store out of a timing, given that of a plain one, which the rows will supply.
Timing without_access(Timing timing, const Timing &plain, const ap_access &access);

// LLVM's models block a whole port during a division; the hardware only blocks the divider.
// Where two ports divide, the second one's divider has a 1 after its name.
void move_to_divider(Timing &timing, const std::string &divider);

// Sets the latency through the addend from the time by which LLVM lets an input be late.
void add_late_accumulation(Timing &timing, const Schedule &schedule, const ap_insn &insn);

#endif
