// The RISC-V CPUs. LLVM times vector instructions on pseudo-instructions, one for each LMUL.
#include "fixed_width.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace
{
constexpr auto memory = Resource::Memory, unit = Resource::Unit, ignored = Resource::Ignored;
const std::string triple = "riscv64-linux-gnu";

Cpu cpu(const std::string &name, const std::string &features, const std::string &prefix,
        std::vector<Resource> resources)
{
    for (Resource &resource : resources)
        resource.llvm_name.insert(0, prefix);
    return {name, name, features, resources};
}

std::vector<Cpu> cpus()
{
    return {
        cpu("sifive-u74", "+zba,+zbb", "VLEN512SiFive7",
            {{"PipeA", {"A"}, memory},
             {"PipeB", {"B"}},
             {"IDiv", {"div"}, unit},
             {"FDiv", {"fdiv"}, unit},
             {"VA", {}, ignored},
             {"VCQ", {}, ignored},
             {"VL", {}, ignored},
             {"VS", {}, ignored}}),
        cpu("sifive-p670", "", "SiFiveP600",
            {{"IEXQ0", {"I0"}},
             {"IEXQ1", {"I1"}},
             {"IEXQ2", {"I2"}},
             {"IEXQ3", {"I3"}},
             {"LDST", {"LS0", "LS1"}, memory},
             {"FEXQ0", {"F0"}},
             {"FEXQ1", {"F1"}},
             {"VEXQ0", {"V0"}},
             {"VEXQ1", {"V1"}},
             {"VLD", {"VL"}, memory},
             {"VST", {"VS"}, memory},
             {"Div", {"div"}, unit},
             {"FloatDiv", {"fdiv"}, unit},
             {"VDiv", {"vdiv"}, unit},
             {"VFloatDiv", {"vfdiv"}, unit}}),
        cpu("spacemit-x60", "", "SMX60_",
            {{"IEUA", {"IA"}},
             {"IEUB", {"IB"}},
             {"LS", {"LS0", "LS1"}, memory},
             {"FP", {"FP"}},
             {"VIEU", {"VI"}},
             {"VFP", {"VF"}},
             {"VLS", {"VLS"}, memory}}),
    };
}

struct VectorType {
    unsigned bits, eighths; // SEW, and LMUL in eighths
};

std::string group_name(unsigned eighths)
{
    return eighths < 8 ? "MF" + utostr(8 / std::max(eighths, 1U)) : "M" + utostr(eighths / 8);
}

// What a pseudo-instruction for that opcode and type may be called, the most specific first.
Lines pseudo_names(StringRef opcode, VectorType type)
{
    static const Regex scalar("_([VW]_?)?F(M|_S)?$"), sized("EI?(8|16|32|64)(FF)?_V");
    std::string stem = "Pseudo" + opcode.str(), group = "_" + group_name(type.eighths);
    std::string element = "_E" + utostr(type.bits);
    if (!opcode.contains("CVT"))
        stem = scalar.sub("_\\1FPR" + utostr(type.bits) + "\\2", stem);
    SmallVector<StringRef, 3> parts;
    if (!sized.match(opcode, &parts))
        return {stem + group + element, stem + group,
                stem + "_B" + utostr(type.bits * 8 / type.eighths), stem};
    unsigned eighths = type.eighths * std::stoi(parts[1].str()) / type.bits;
    std::string named = eighths ? "_" + group_name(eighths) : "_";
    return {stem + group + element + named, stem + named + group, stem + named};
}

class Tabulator
{
  public:
    Tabulator(const Assembler &assembler, const Cpu &cpu) : assembler(assembler), cpu(cpu)
    {
        for (unsigned opcode = 0; opcode < assembler.instructions().getNumOpcodes(); opcode++)
            opcodes[assembler.instructions().getName(opcode).str()] = opcode;
    }
    ~Tabulator()
    {
        ap_arena_free(&arena);
    }

    void add(const std::string &line)
    {
        std::optional<MCInst> inst = assembler.assemble(line);
        if (!inst)
            return;
        const ap_insn &insn = *decode(ap_isa_riscv64, AP_SYNTAX_DETECT, line);
        if (insn.traits & AP_IS_SCALABLE)
            add_vector(insn, *inst);
        else if (std::optional<Schedule> schedule = schedule_of(assembler, cpu, *inst))
            table[insn.form] = scalar_operation(insn, *schedule);
    }

    // Assemblers expand these into two instructions, of which the second needs the first.
    void add_expansions()
    {
        for (const char *form : {"lla", "li long"})
            table[form] = after_auipc(table.at("addi"));
        for (const char *name : {"lb", "lbu", "lh", "lhu", "lw", "lwu", "ld", "flw", "fld", "sb",
                                 "sh", "sw", "sd", "fsw", "fsd"})
            table[std::string(name) + " symbol"] = after_auipc(table.at(name));
    }

    Table table;

  private:
    Timing after_auipc(Timing timing) const
    {
        if (timing.uses.empty())
            timing.uses = table.at("auipc").uses;
        else
            timing.uses[0].count++;
        timing.slots++;
        timing.latency++;
        return timing;
    }

    Timing scalar_operation(const ap_insn &insn, const Schedule &schedule) const
    {
        Timing timing = schedule.timing;
        if (!insn.access_count) {
            add_late_accumulation(timing, schedule, insn);
            return timing;
        }
        if (!StringRef(insn.form).starts_with("amo"))
            return {};
        timing.remove_memory_uses();
        return timing;
    }

    std::optional<Schedule> vector_schedule(MCInst inst, VectorType type) const
    {
        StringRef opcode = assembler.instructions().getName(inst.getOpcode());
        for (const std::string &name : pseudo_names(opcode, type)) {
            if (auto pseudo = opcodes.find(name); pseudo != opcodes.end()) {
                inst.setOpcode(pseudo->second);
                return schedule_of(assembler, cpu, inst);
            }
        }
        static const Regex whole_registers("^V(MV|L|S)[1248]R");
        return whole_registers.match(opcode) ? schedule_of(assembler, cpu, inst) : std::nullopt;
    }

    const ap_insn &under(VectorType type, const ap_insn &insn)
    {
        std::string setting = "vsetvli t0, zero, e" + utostr(type.bits) + ", " +
                              StringRef(group_name(type.eighths)).lower() + ", ta, ma";
        ap_isa_context context{};
        ap_isa_riscv64.in_context(&arena, &context,
                                  decode(ap_isa_riscv64, AP_SYNTAX_DETECT, setting));
        return *ap_isa_riscv64.in_context(&arena, &context, &insn);
    }

    // The rows for vector loads and stores take their port for one cycle.
    Timing vector_operation(const ap_insn &insn, const Schedule &schedule) const
    {
        Timing timing = schedule.timing;
        if (!insn.access_count) {
            add_late_accumulation(timing, schedule, insn);
            return timing;
        }
        const ap_access &access = insn.accesses[0];
        MCInst narrowest =
            *assembler.assemble(access.flags & AP_LOADS ? "vle8.v v1, (a0)" : "vse8.v v1, (a0)");
        Timing plain;
        plain.latency = vector_schedule(narrowest, {8, 1})->timing.latency;
        return without_access(timing, plain, access);
    }

    // The commonest case, that the size of the elements does not matter, needs only one row.
    void add_vector(const ap_insn &sample, const MCInst &inst)
    {
        for (unsigned eighths = 1; eighths <= 64; eighths *= 2) {
            Table typed;
            const char *general = nullptr;
            for (unsigned bits = 8; bits <= 64 && bits <= 8 * eighths; bits *= 2) {
                const ap_insn &insn = under({bits, eighths}, sample);
                if (std::optional<Schedule> schedule = vector_schedule(inst, {bits, eighths})) {
                    typed[insn.form] = vector_operation(insn, *schedule);
                    general = insn.general_form;
                }
            }
            auto is_like_first = [&](const auto &row) {
                return row.second == typed.begin()->second;
            };
            if (general && all_of(typed, is_like_first))
                table.emplace(general, typed.begin()->second);
            else
                table.merge(typed);
        }
    }

    const Assembler &assembler;
    const Cpu &cpu;
    std::map<std::string, unsigned> opcodes;
    ap_arena arena{};
};

Table tabulate(const Assembler &assembler, const Cpu &cpu)
{
    Tabulator tabulator(assembler, cpu);
    for (const std::string &line : sample_lines({ap_isa_riscv64, triple, cpu, {7, 15, 20}, 0, {}}))
        tabulator.add(line);
    tabulator.add_expansions();
    return tabulator.table;
}

const InstructionSet riscv64(ap_isa_riscv64, triple, 0, cpus(), tabulate);
} // namespace
