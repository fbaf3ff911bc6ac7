// Writes data/machines/generated/ from the scheduling models in LLVM's MC layer.
//
// An instruction set supplies sample lines of assembly. Each is assembled by LLVM for the CPU,
// which gives its timing, and decoded by asmperf, which gives its form.
#ifndef AP_DATA_GENERATOR_GENERATOR_H
#define AP_DATA_GENERATOR_GENERATOR_H

extern "C" {
#include "isa/isa.h"
}

#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// What one of LLVM's processor resources (not a group) is in the hardware.
struct Resource {
    enum Kind {
        Port,
        Unit,   // a divider or the like, behind a port
        Memory, // a port that only loads and stores use: left to the rows of the hand-kept file
        Ignored,
    };
    std::string llvm_name;
    std::vector<std::string> ports; // several, if the resource has several units
    Kind kind = Port;
};

struct Cpu {
    std::string name, llvm_name, features;
    std::vector<Resource> resources; // in the order of the report's columns
};

// LLVM, set up for one CPU.
class Assembler
{
  public:
    // `dialect` is the syntax that is printed and read: on x86, 1 is Intel's.
    Assembler(const std::string &triple, const Cpu &cpu, unsigned dialect);
    ~Assembler();

    const llvm::MCInstrInfo &instructions() const;
    const llvm::MCRegisterInfo &registers() const;
    const llvm::MCSubtargetInfo &subtarget() const;

    std::string print(const llvm::MCInst &inst) const;
    // Nothing if LLVM refuses the line, or makes several instructions of it.
    std::optional<llvm::MCInst> assemble(const std::string &line) const;
    std::string encode(const llvm::MCInst &inst) const;
    // With variants resolved. Null if the model does not describe the instruction.
    const llvm::MCSchedClassDesc *scheduling_class(const llvm::MCInst &inst) const;

  private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};

struct Use {
    std::vector<std::string> ports;
    unsigned count = 1, busy = 1;
    Resource::Kind kind = Resource::Port;
    bool operator==(const Use &other) const;
};

// The fields of ap_timing that LLVM has figures for. A negative latency is not set.
struct Timing {
    std::vector<Use> uses;
    int latency = 0, accumulate_latency = -1;
    unsigned slots = 1, loads = 0, stores = 0;

    bool operator==(const Timing &other) const;
    void remove_memory_uses();
    unsigned uops() const; // uses of units are none
};

// A timing as LLVM has it: with loads, stores and load latency.
struct Schedule {
    Timing timing;                   // its latency is that of the latest result
    std::map<unsigned, int> advance; // cycles by which an input may be late, by its use index
};

std::optional<Schedule> schedule_of(const Assembler &assembler, const Cpu &cpu,
                                    const llvm::MCInst &inst);

using Table = std::map<std::string, Timing>; // by form

// asmperf's reading of a line, which lasts as long as the program. Null if it has no form.
const ap_insn *decode(const ap_isa &isa, ap_syntax syntax, const std::string &line);

std::string table_text(const ap_isa &isa, const Cpu &cpu, const Assembler &assembler,
                       const Table &table);

// Each instruction set's file defines one of these as a static object, which registers it.
struct InstructionSet {
    using Tabulate = std::function<Table(const Assembler &, const Cpu &)>;
    InstructionSet(const ap_isa &isa, std::string triple, unsigned dialect, std::vector<Cpu> cpus,
                   Tabulate tabulate);

    const ap_isa &isa;
    std::string triple;
    unsigned dialect;
    std::vector<Cpu> cpus;
    Tabulate tabulate;
};

[[noreturn]] void fail(const std::string &message);

#endif
