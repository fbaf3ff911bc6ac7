#include "fixed_width.h"

extern "C" {
#include "support/wildcard.h"
}

#include <llvm-c/Disassembler.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/TargetSelect.h>

#include <random>
#include <set>

using namespace llvm;

namespace
{
constexpr unsigned variations_of_an_opcode = 96;

// Lower is plainer. Special registers and repeated ones select special cases in LLVM's models.
unsigned oddness(const ap_insn &insn)
{
    StringRef text = insn.text;
    unsigned odd =
        text.count("zr") + text.count("zero") + 2 * text.count("sp") + text.count("v0.t");
    std::set<ap_register> seen;
    for (const ap_read &read : ArrayRef(insn.reads, insn.read_count))
        odd += !seen.insert(read.reg).second;
    for (const ap_write &write : ArrayRef(insn.writes, insn.write_count))
        odd += write.source == AP_WRITE_ADDRESS ? 16 : seen.count(write.reg);
    for (const ap_access &access : ArrayRef(insn.accesses, insn.access_count))
        odd += (access.flags & AP_INDEXED ? 8 : 0) + (access.address.symbol ? 8 : 0);
    return odd;
}

class Plainest
{
  public:
    explicit Plainest(const ap_isa &isa) : isa(isa)
    {
    }
    ~Plainest()
    {
        ap_arena_free(&arena);
    }

    void offer(const std::string &line)
    {
        ap_arena_mark mark = ap_arena_here(&arena);
        ap_insn insn{};
        insn.text = line.c_str();
        if (isa.decode(&arena, AP_SYNTAX_DETECT, &insn)) {
            std::pair candidate(oddness(insn), line);
            auto &best = by_form.emplace(insn.form, candidate).first->second;
            if (candidate.first < best.first)
                best = candidate;
        }
        ap_arena_rewind(&arena, mark);
    }

    Lines lines() const
    {
        Lines result;
        for (const auto &entry : by_form)
            result.push_back(entry.second.second);
        return result;
    }

  private:
    const ap_isa &isa;
    ap_arena arena{};
    std::map<std::string, std::pair<unsigned, std::string>> by_form;
};

// The opcode's encoding with arbitrary operands, which need not be valid.
std::optional<uint32_t> encoding_of(const Assembler &assembler, unsigned opcode)
{
    const MCInstrDesc &description = assembler.instructions().get(opcode);
    if (description.isPseudo() || description.getSize() != 4)
        return std::nullopt;
    MCInst inst;
    inst.setOpcode(opcode);
    for (const MCOperandInfo &operand : description.operands()) {
        int register_class = assembler.instructions().getOpRegClassID(operand, 0);
        inst.addOperand(
            register_class < 0
                ? MCOperand::createImm(0)
                : MCOperand::createReg(
                      assembler.registers().getRegClass(register_class).getRegister(0)));
    }
    std::string bytes = assembler.encode(inst);
    return bytes.size() == 4 ? std::optional(support::endian::read32le(bytes.data()))
                             : std::nullopt;
}

// Aliases are printed for the zero register, for equal registers and for certain immediates.
uint32_t varied(uint32_t word, const Sampling &sampling, std::mt19937 &random)
{
    uint32_t shared = random() % 32;
    for (unsigned field : sampling.fields) {
        uint32_t old = word >> field & 31, any = random() % 32;
        const uint32_t values[] = {old, old, old ^ (any & 7), old ^ (1U << any % 5),
                                   any, any, shared,          sampling.zero_register};
        word ^= (old ^ values[random() % std::size(values)]) << field;
    }
    return random() % 4 ? word : word ^ 1U << random() % 32;
}

std::string disassembled(LLVMDisasmContextRef disassembler, uint32_t word)
{
    uint8_t bytes[4];
    char text[160];
    support::endian::write32le(bytes, word);
    if (LLVMDisasmInstruction(disassembler, bytes, sizeof bytes, 0, text, sizeof text) != 4)
        return "";
    std::string line = StringRef(text).trim().str();
    std::replace(line.begin(), line.end(), '\t', ' ');
    return line;
}

Lines expanded(const std::string &pattern)
{
    Lines lines;
    auto add = [](void *list, const char *line) {
        static_cast<Lines *>(list)->push_back(line);
        return true;
    };
    if (ap_wildcard_fault(pattern.c_str()) || !ap_wildcard_expand(pattern.c_str(), add, &lines))
        fail("bad pattern " + pattern);
    return lines;
}

unsigned cycles_of(const Use &use)
{
    return use.count * use.busy;
}
// The cycles for which a timing takes the ports that serve loads and stores.
unsigned memory_cycles(const Timing &timing)
{
    unsigned most = 0;
    for (const Use &use : timing.uses)
        most = std::max(most, use.kind == Resource::Memory ? cycles_of(use) : 0);
    return most;
}

} // namespace

Lines sample_lines(const Sampling &sampling)
{
    InitializeAllDisassemblers();
    Assembler assembler(sampling.triple, sampling.cpu, 0);
    LLVMDisasmContextRef disassembler =
        LLVMCreateDisasmCPUFeatures(sampling.triple.c_str(), sampling.cpu.llvm_name.c_str(),
                                    sampling.cpu.features.c_str(), nullptr, 0, nullptr, nullptr);
    Plainest plainest(sampling.isa);
    for (const std::string &pattern : sampling.more)
        for (const std::string &line : expanded(pattern))
            if (assembler.assemble(line))
                plainest.offer(line);
    for (unsigned opcode = 0; opcode < assembler.instructions().getNumOpcodes(); opcode++) {
        std::optional<uint32_t> word = encoding_of(assembler, opcode);
        std::mt19937 random(opcode);
        for (unsigned i = 0; word && i < variations_of_an_opcode; i++)
            plainest.offer(disassembled(disassembler, i ? varied(*word, sampling, random) : *word));
    }
    LLVMDisasmDispose(disassembler);
    return plainest.lines();
}

Timing without_access(Timing timing, const Timing &plain, const ap_access &access)
{
    unsigned count =
        std::clamp(memory_cycles(timing) / std::max(memory_cycles(plain), 1U), 1U, 255U);
    timing.remove_memory_uses();
    for (const Use &part : plain.uses) {
        auto use = find_if(timing.uses, [&](const Use &use) { return use.ports == part.ports; });
        if (use == timing.uses.end())
            continue;
        unsigned left = cycles_of(*use) - std::min(cycles_of(*use), count * cycles_of(part));
        use->count = left;
        use->busy = 1;
    }
    erase_if(timing.uses, [](const Use &use) { return !use.count; });
    timing.latency = std::max(timing.latency - plain.latency, 0);
    if (access.flags & AP_LOADS)
        timing.loads = count;
    if (access.flags & AP_STORES)
        timing.stores = count;
    return timing;
}

void move_to_divider(Timing &timing, const std::string &divider)
{
    auto longest = max_element(
        timing.uses, [](const Use &a, const Use &b) { return cycles_of(a) < cycles_of(b); });
    if (longest == timing.uses.end() || cycles_of(*longest) <= 2 ||
        any_of(timing.uses, [](const Use &use) { return use.kind == Resource::Unit; }))
        return;
    Use unit{{divider}, 1, cycles_of(*longest), Resource::Unit};
    if (longest->ports.size() > 1)
        unit.ports.push_back(divider + "1");
    longest->count = longest->busy = 1;
    timing.uses.push_back(unit);
}

void add_late_accumulation(Timing &timing, const Schedule &schedule, const ap_insn &insn)
{
    auto is_addend = [](const ap_read &read) { return read.role == AP_READ_ACCUMULATOR; };
    int advance = 0;
    for (const auto &entry : schedule.advance)
        advance = std::max(advance, entry.second);
    if (advance && any_of(ArrayRef(insn.reads, insn.read_count), is_addend))
        timing.accumulate_latency = std::max(timing.latency - advance, 1);
}
