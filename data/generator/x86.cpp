// The x86-64 CPUs, and how their timings are parted from loads and stores.
#include "x86.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <set>

using namespace llvm;

namespace
{
using Resources = std::vector<Resource>;

// Intel's ports 0 to count - 1, of which `memory` serve loads and stores.
Resources intel(const std::string &prefix, unsigned count, const std::set<unsigned> &memory)
{
    bool is_golden_cove = count > 10;
    Resources resources;
    for (unsigned port = 0; port < count; port++)
        resources.push_back(
            {prefix + (is_golden_cove && port < 10 ? "Port0" : "Port") + utostr(port),
             {"p" + utostr(port)},
             memory.count(port) ? Resource::Memory : Resource::Port});
    // LLVM's numbers for the fifth ALU and the third load port are the reverse of Intel's.
    if (is_golden_cove)
        std::swap(resources[10].llvm_name, resources[11].llvm_name);
    resources.push_back({prefix + "Port23", {"p2", "p3"}, Resource::Memory});
    resources.push_back({prefix + "PortInvalid", {}, Resource::Ignored});
    resources.push_back({prefix + "Divider", {"div"}, Resource::Unit});
    resources.push_back({prefix + "FPDivider", {"fdiv"}, Resource::Unit});
    return resources;
}

Resources zen(const std::string &prefix, unsigned generation)
{
    Resources resources;
    auto add = [&](const std::string &name, const std::string &port, unsigned count,
                   Resource::Kind kind) {
        for (unsigned i = 0; i < count; i++)
            resources.push_back({prefix + name + utostr(i), {port + utostr(i)}, kind});
    };
    add("ALU", "alu", 4, Resource::Port);
    if (generation >= 3)
        resources.push_back({prefix + "BRU1", {"br"}});
    add("AGU", "agu", generation == 1 ? 2 : 3, Resource::Memory);
    add(generation >= 3 ? "FP" : "FPU", "fp", 4, Resource::Port);
    if (generation >= 3) {
        resources.push_back({prefix + "FP45", {"fp4", "fp5"}, Resource::Memory});
        resources.push_back({prefix + "FPSt", {"fp5"}, Resource::Memory});
    }
    for (const char *name : {"LSU", "Load", "Store", "Multiplier"})
        resources.push_back({prefix + name, {}, Resource::Ignored});
    resources.push_back({prefix + "Divider", {"div"}, Resource::Unit});
    resources.push_back({"", {"fdiv"}, Resource::Unit});
    return resources;
}

std::vector<Cpu> cpus()
{
    auto cpu = [](const char *name, Resources resources) { return Cpu{name, name, "", resources}; };
    const std::set<unsigned> haswell{2, 3, 4, 7}, ice_lake{2, 3, 4, 7, 8, 9},
        golden_cove{2, 3, 4, 7, 8, 9, 11};
    return {
        cpu("sandybridge", intel("SB", 6, {2, 3, 4})),
        cpu("ivybridge", intel("SB", 6, {2, 3, 4})),
        cpu("haswell", intel("HW", 8, haswell)),
        cpu("broadwell", intel("BW", 8, haswell)),
        cpu("skylake", intel("SKL", 8, haswell)),
        cpu("skylake-avx512", intel("SKX", 8, haswell)),
        cpu("cascadelake", intel("SKX", 8, haswell)),
        cpu("icelake-client", intel("ICX", 10, ice_lake)),
        cpu("icelake-server", intel("ICX", 10, ice_lake)),
        cpu("alderlake", intel("ADLP", 12, golden_cove)),
        cpu("sapphirerapids", intel("SPR", 12, golden_cove)),
        cpu("znver1", zen("Zn", 1)),
        cpu("znver2", zen("Zn2", 2)),
        cpu("znver3", zen("Zn3", 3)),
        cpu("znver4", zen("Zn4", 4)),
        cpu("znver5", zen("Zn4", 5)),
    };
}

struct Sample {
    const ap_insn *insn;
    Schedule schedule;
    size_t length;
    bool loads = false, stores = false;
};
using Samples = std::map<std::string, Sample>;

// Of the encodings of one form, assemblers choose the shortest.
Samples samples_by_form(const Assembler &assembler, const Cpu &cpu)
{
    static const std::vector<std::string> lines = x86_samples(assembler);
    Samples samples;
    for (const std::string &line : lines) {
        const ap_insn *insn = decode(ap_isa_x86_64, AP_SYNTAX_INTEL, line);
        std::optional<MCInst> inst = insn ? assembler.assemble(line) : std::nullopt;
        if (!inst)
            continue;
        std::string encoding = assembler.encode(*inst);
        std::optional<Schedule> schedule = schedule_of(assembler, cpu, *inst);
        if (!schedule || !x86_supports(assembler.subtarget(), encoding))
            continue;
        Sample sample{insn, *schedule, encoding.size()};
        for (const ap_access &access : ArrayRef(insn->accesses, insn->access_count)) {
            sample.loads |= access.flags & (AP_LOADS | AP_PREFETCHES);
            sample.stores |= access.flags & AP_STORES;
        }
        auto [earlier, is_new] = samples.emplace(insn->form, sample);
        if (!is_new && sample.length < earlier->second.length)
            earlier->second = sample;
    }
    return samples;
}

// The same operation with a register in place of its memory operand.
const Sample *register_twin(const Samples &samples, const Sample &sample)
{
    static const Regex memory("([ ,])m([0-9]+)");
    SmallVector<StringRef, 3> parts;
    if (!memory.match(sample.insn->form, &parts))
        return nullptr;
    std::string bits = parts[2].str();
    std::string vector = bits == "512" ? "zmm" : bits == "256" ? "ymm" : "xmm";
    for (const std::string &kind :
         {"r" + bits, vector, std::string("mm"), std::string("st,st"), std::string("r32")})
        if (auto twin = samples.find(memory.sub("\\1" + kind, sample.insn->form));
            twin != samples.end())
            return &twin->second;
    return nullptr;
}

int load_latency(const Samples &samples, const Sample &sample)
{
    if (!sample.schedule.advance.empty() && sample.schedule.advance.begin()->second > 0)
        return sample.schedule.advance.begin()->second;
    const ap_access &access = sample.insn->accesses[0];
    const char *load = access.data_class != AP_VECTOR ? "mov r64,m64"
                       : access.bytes > 16            ? "vmovaps ymm,m256"
                                                      : "vmovaps xmm,m128";
    return samples.at(load).schedule.timing.latency;
}

// LLVM counts Intel's µops before micro-fusion. A load fuses with its operation, unless that is a
// vector operation with an immediate, and a store's address fuses with its data.
unsigned fused_slots(const Sample &sample, const Timing &operation)
{
    bool keeps_load_apart = sample.loads && operation.uops() &&
                            (sample.insn->traits & AP_HAS_IMMEDIATE) &&
                            sample.insn->accesses[0].data_class == AP_VECTOR;
    return std::max(operation.uops() + sample.stores + keeps_load_apart, 1U);
}

Timing operation_of(const Samples &samples, const Sample &sample, bool is_intel)
{
    Timing timing = sample.schedule.timing;
    if (!sample.loads && !sample.stores)
        return timing;
    timing.remove_memory_uses();
    if (sample.insn->traits & AP_IS_MOVE && !StringRef(sample.insn->form).contains("{k}"))
        timing.uses.clear();
    const Sample *twin = register_twin(samples, sample);
    if (timing.uses.empty())
        timing.latency = 0;
    else if (twin && (twin->schedule.timing.uses == timing.uses || (sample.loads && sample.stores)))
        timing.latency = twin->schedule.timing.latency;
    else
        timing.latency = std::max(
            1, timing.latency - (sample.loads ? load_latency(samples, sample) : 0) - sample.stores);
    const ap_access &access = sample.insn->accesses[0];
    if (is_intel)
        timing.slots = fused_slots(sample, timing);
    if (access.flags & AP_SCATTERED && access.pieces > 1)
        (sample.loads ? timing.loads : timing.stores) = access.pieces;
    return timing;
}

// LLVM's models of Zen block a whole port during a division; the hardware only blocks the divider.
void use_divider(StringRef form, Timing &timing)
{
    bool is_integer = form.starts_with("div ") || form.starts_with("idiv ");
    StringRef mnemonic = form.split(' ').first;
    if (!mnemonic.contains("div") && (!mnemonic.contains("sqrt") || mnemonic.contains("rsqrt")))
        return;
    if (any_of(timing.uses, [](const Use &use) { return use.kind == Resource::Unit; }))
        return;
    auto longest =
        max_element(timing.uses, [](const Use &a, const Use &b) { return a.busy < b.busy; });
    if (longest != timing.uses.end() && longest->busy > 1) {
        Use divider{
            {is_integer ? "div" : "fdiv"}, 1, std::exchange(longest->busy, 1), Resource::Unit};
        timing.uses.push_back(divider);
    }
}

// A mask that changes nothing needs no row, and then corrections to the plain form cover it too.
void settle_general_forms(const Samples &samples, Table &table)
{
    for (const auto &[form, sample] : samples) {
        if (!sample.insn->general_form)
            continue;
        const Timing &general =
            table.emplace(sample.insn->general_form, table.at(form)).first->second;
        if (StringRef(form).contains("{k}") && general == table.at(form))
            table.erase(form);
    }
}

// LLVM has no timing for the prefix. The hand-kept files give these forms their cost.
void add_locked_forms(const Samples &samples, Table &table)
{
    static const Regex lockable(
        "^(adc|add|and|bt[crs]|cmpxchg(8b|16b)?|dec|inc|neg|not|or|sbb|sub|xadd|xor) m");
    for (const auto &[form, sample] : samples)
        if (lockable.match(form))
            table["lock " + form] = table.at(form);
}

Table tabulate(const Assembler &assembler, const Cpu &cpu)
{
    Samples samples = samples_by_form(assembler, cpu);
    bool is_intel = cpu.resources[0].ports[0] == "p0";
    Table table;
    for (const auto &[form, sample] : samples) {
        Timing &timing = table[form] = operation_of(samples, sample, is_intel);
        use_divider(form, timing);
    }
    add_locked_forms(samples, table);
    settle_general_forms(samples, table);
    return table;
}

const InstructionSet x86_64(ap_isa_x86_64, "x86_64-linux-gnu", 1, cpus(), tabulate);
} // namespace
