// From LLVM's resources to µops on ports.
#include "generator.h"

#include <algorithm>
#include <set>

using namespace llvm;

namespace
{
struct Claim {
    unsigned resource;
    int cycles;
    std::set<unsigned> members;
    unsigned depth; // resources above it, by LLVM's `Super`
};

Claim claim_of(const MCSchedModel &model, const MCWriteProcResEntry &entry)
{
    const MCProcResourceDesc &resource = *model.getProcResource(entry.ProcResourceIdx);
    Claim claim{entry.ProcResourceIdx, entry.ReleaseAtCycle - entry.AcquireAtCycle, {}, 0};
    if (resource.SubUnitsIdxBegin)
        claim.members.insert(resource.SubUnitsIdxBegin,
                             resource.SubUnitsIdxBegin + resource.NumUnits);
    else
        claim.members.insert(claim.resource);
    for (unsigned above = resource.SuperIdx; above; above = model.getProcResource(above)->SuperIdx)
        claim.depth++;
    return claim;
}

bool lies_within(const MCSchedModel &model, const Claim &inner, const Claim &outer)
{
    for (unsigned above = model.getProcResource(inner.resource)->SuperIdx; above;
         above = model.getProcResource(above)->SuperIdx)
        if (above == outer.resource)
            return true;
    return std::includes(outer.members.begin(), outer.members.end(), inner.members.begin(),
                         inner.members.end());
}

// LLVM also charges a resource's cycles to every group that contains it. This undoes that.
std::vector<Claim> own_claims(const MCSubtargetInfo &subtarget, const MCSchedClassDesc &description)
{
    const MCSchedModel &model = subtarget.getSchedModel();
    std::vector<Claim> claims;
    for (auto *entry = subtarget.getWriteProcResBegin(&description);
         entry != subtarget.getWriteProcResEnd(&description); entry++)
        claims.push_back(claim_of(model, *entry));
    std::stable_sort(claims.begin(), claims.end(), [](const Claim &a, const Claim &b) {
        return std::pair(a.members.size(), b.depth) < std::pair(b.members.size(), a.depth);
    });
    for (size_t i = 0; i < claims.size(); i++)
        for (size_t k = i + 1; k < claims.size() && claims[i].cycles > 0; k++)
            if (lies_within(model, claims[i], claims[k]))
                claims[k].cycles -= claims[i].cycles;
    return claims;
}

// A choice between memory ports and others is no memory access.
Use ports_of(const MCSchedModel &model, const Cpu &cpu, const Claim &claim)
{
    Use use;
    use.kind = Resource::Ignored;
    std::set<std::string> names;
    for (unsigned member : claim.members)
        names.insert(model.getProcResource(member)->Name);
    for (const Resource &resource : cpu.resources) {
        if (!names.erase(resource.llvm_name))
            continue;
        use.kind = std::min(use.kind, resource.kind);
        for (const std::string &port : resource.ports)
            if (!is_contained(use.ports, port))
                use.ports.push_back(port);
    }
    if (!names.empty())
        fail(cpu.name + " does not map LLVM's resource " + *names.begin());
    std::sort(use.ports.begin(), use.ports.end());
    return use;
}

void add_use(std::vector<Use> &uses, const Use &use)
{
    for (Use &earlier : uses) {
        if (earlier.ports == use.ports && earlier.busy == use.busy && earlier.kind == use.kind) {
            earlier.count += use.count;
            return;
        }
    }
    uses.push_back(use);
}
} // namespace

bool Use::operator==(const Use &other) const
{
    return ports == other.ports && count == other.count && busy == other.busy;
}

bool Timing::operator==(const Timing &other) const
{
    return uses == other.uses && latency == other.latency && slots == other.slots &&
           accumulate_latency == other.accumulate_latency && loads == other.loads &&
           stores == other.stores;
}

void Timing::remove_memory_uses()
{
    erase_if(uses, [](const Use &use) { return use.kind == Resource::Memory; });
}

unsigned Timing::uops() const
{
    unsigned total = 0;
    for (const Use &use : uses)
        total += use.kind == Resource::Unit ? 0 : use.count;
    return total;
}

std::optional<Schedule> schedule_of(const Assembler &assembler, const Cpu &cpu, const MCInst &inst)
{
    const MCSchedClassDesc *description = assembler.scheduling_class(inst);
    if (!description)
        return std::nullopt;
    const MCSubtargetInfo &subtarget = assembler.subtarget();
    Schedule schedule;
    Timing &timing = schedule.timing;
    timing.slots = std::max<unsigned>(description->NumMicroOps, 1);
    for (const Claim &claim : own_claims(subtarget, *description)) {
        Use use = ports_of(subtarget.getSchedModel(), cpu, claim);
        if (claim.cycles <= 0 || use.kind == Resource::Ignored)
            continue;
        // LLVM does not say whether cycles are several µops or one that is not pipelined.
        bool are_uops = use.kind != Resource::Unit && unsigned(claim.cycles) <= timing.slots;
        (are_uops ? use.count : use.busy) = claim.cycles;
        add_use(timing.uses, use);
    }
    std::stable_sort(timing.uses.begin(), timing.uses.end(), [](const Use &a, const Use &b) {
        return std::tie(a.kind, a.ports) < std::tie(b.kind, b.ports);
    });
    for (unsigned i = 0; i < description->NumWriteLatencyEntries; i++)
        timing.latency =
            std::max<int>(timing.latency, subtarget.getWriteLatencyEntry(description, i)->Cycles);
    for (const MCReadAdvanceEntry &entry : subtarget.getReadAdvanceEntries(*description)) {
        int &advance = schedule.advance.emplace(entry.UseIdx, entry.Cycles).first->second;
        advance = std::max(advance, entry.Cycles);
    }
    return schedule;
}
