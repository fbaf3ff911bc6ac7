// A table as a machine file: an entry for each timing, with its forms folded into patterns.
#include "generator.h"

extern "C" {
#include "machine/machine.h"
#include "support/yaml.h"
}

#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>

#include <set>

using namespace llvm;
using Names = std::vector<std::string>;

namespace
{
constexpr size_t line_width = 100, alternatives_at_once = 120;

// Microcoded forms may have more kinds of µops than a timing holds: the rarest join a wider choice.
std::vector<Use> fitted(std::vector<Use> uses)
{
    while (uses.size() > AP_USE_LIMIT) {
        auto weight = [](const Use &use) {
            return std::pair(use.kind == Resource::Unit, use.count * use.busy);
        };
        auto rarest = min_element(uses, [&](auto &a, auto &b) { return weight(a) < weight(b); });
        Use dropped = *rarest;
        uses.erase(rarest);
        auto wider = find_if(uses, [&](const Use &use) {
            return use.busy == dropped.busy &&
                   std::includes(use.ports.begin(), use.ports.end(), dropped.ports.begin(),
                                 dropped.ports.end());
        });
        if (wider != uses.end())
            wider->count += dropped.count;
    }
    return uses;
}

std::string uses_text(const std::vector<Use> &uses)
{
    Names parts;
    for (const Use &use : fitted(uses))
        parts.push_back((use.count == 1 ? "" : utostr(use.count) + "*") + join(use.ports, "|") +
                        (use.busy == 1 ? "" : "(" + utostr(use.busy) + ")"));
    return parts.empty() ? "none" : join(parts, " + ");
}

std::string fields_text(const Timing &timing)
{
    std::string text = "    ports: " + uses_text(timing.uses) + "\n";
    auto add = [&](const std::string &key, int value, int unset) {
        if (value != unset)
            text += "    " + key + ": " + itostr(value) + "\n";
    };
    add("latency", timing.latency, -1);
    add("accumulate_latency", timing.accumulate_latency, -1);
    add("slots", timing.slots, 1);
    add("loads", timing.loads, 0);
    add("stores", timing.stores, 0);
    return text;
}

std::string any_of_these(ArrayRef<std::string> names)
{
    return names.size() == 1 ? names[0] : "(" + join(names, "|") + ")";
}

// Operand lists that differ only in their first operand, such as a mask, are written once.
std::string operands_pattern(const Names &lists)
{
    std::map<std::string, Names> firsts_by_rest;
    for (const std::string &list : lists) {
        size_t end = std::min(list.find(','), list.size());
        firsts_by_rest[list.substr(end)].push_back(list.substr(0, end));
    }
    std::map<Names, Names> rests_by_firsts;
    for (const auto &[rest, firsts] : firsts_by_rest)
        rests_by_firsts[firsts].push_back(rest);
    Names parts;
    for (const auto &[firsts, rests] : rests_by_firsts)
        parts.push_back(any_of_these(firsts) + any_of_these(rests));
    return any_of_these(parts);
}

// Breaks lines after a '|', where the loader ignores the space that YAML makes of a line break.
std::string list_item(const std::string &pattern)
{
    ap_arena arena{};
    ap_text scalar{&arena, nullptr, 0, 0};
    ap_yaml_add_scalar(&scalar, pattern.c_str());
    std::string text, line = "      - ";
    for (StringRef rest = ap_text_string(&scalar); !rest.empty();) {
        StringRef piece = rest.take_front(std::min(rest.find('|'), rest.size() - 1) + 1);
        rest = rest.drop_front(piece.size());
        if (line.back() == '|' && line.size() + piece.size() > line_width && piece[0] != '#') {
            text += line + "\n";
            line = "        ";
        }
        line += piece;
    }
    ap_arena_free(&arena);
    return text + line + "\n";
}

std::string forms_text(const Names &forms)
{
    std::map<std::pair<std::string, bool>, Names> lists_by_mnemonic;
    for (StringRef form : forms) {
        auto [mnemonic, operands] = form.rsplit(' ');
        lists_by_mnemonic[{mnemonic.str(), operands.empty()}].push_back(operands.str());
    }
    std::map<Names, Names> mnemonics_by_lists;
    for (const auto &[mnemonic, lists] : lists_by_mnemonic)
        mnemonics_by_lists[lists].push_back(mnemonic.first);
    std::set<std::pair<std::string, std::string>> items;
    for (const auto &[lists, mnemonics] : mnemonics_by_lists) {
        std::string operands = lists[0].empty() ? "" : " " + operands_pattern(lists);
        for (size_t i = 0; i < mnemonics.size(); i += alternatives_at_once)
            items.emplace(mnemonics[i], any_of_these(ArrayRef(mnemonics).drop_front(i).take_front(
                                            alternatives_at_once)) +
                                            operands);
    }
    std::string text;
    for (const auto &item : items)
        text += list_item(item.second);
    return text;
}

std::string ports_text(const Cpu &cpu, const std::string &key, bool units)
{
    Names names;
    for (const Resource &resource : cpu.resources)
        for (const std::string &port : resource.ports)
            if ((resource.kind == Resource::Unit) == units && !is_contained(names, port))
                names.push_back(port);
    return names.empty() ? "" : key + ": [" + join(names, ", ") + "]\n";
}

std::string header_text(const ap_isa &isa, const Cpu &cpu, const MCSchedModel &model)
{
    return "# Written by `make generate-machines`. Corrections belong in ../" + cpu.name +
           ".yaml.\n"
           "# The figures are those of the LLVM Project (https://llvm.org), used under the Apache\n"
           "# License v2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).\n"
           "format: " +
           utostr(AP_MACHINE_FORMAT) + "\nisa: " + isa.name + "\nsources:\n  - LLVM " +
           utostr(LLVM_VERSION_MAJOR) + "'s scheduling model for " + cpu.llvm_name +
           "\ncore:\n  dispatch_width: " + utostr(model.IssueWidth) +
           (model.isOutOfOrder() ? "\n  reorder_buffer: " + utostr(model.MicroOpBufferSize)
                                 : "\n  in_order: true") +
           "\n" + ports_text(cpu, "ports", false) + ports_text(cpu, "units", true);
}
} // namespace

std::string table_text(const ap_isa &isa, const Cpu &cpu, const Assembler &assembler,
                       const Table &table)
{
    std::map<std::string, Names> forms_by_fields;
    for (const auto &[form, timing] : table)
        forms_by_fields[fields_text(timing)].push_back(form);
    std::string text =
        header_text(isa, cpu, assembler.subtarget().getSchedModel()) + "instructions:\n";
    for (const auto &[fields, forms] : forms_by_fields)
        text += "  - " + fields.substr(4) + "    define:\n" + forms_text(forms);
    return text;
}
