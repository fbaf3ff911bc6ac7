/* Reading a machine's block. */
#include "machine/load.h"
#include "machine/tables.h"
#include "support/map.h"

#include <stdio.h>
#include <string.h>

/* Integers, since a copied machine and its tables lie in different objects. */
static const ap_tables *tables_of(const ap_machine *machine)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (const ap_tables *)(uintptr_t)((uintptr_t)machine + machine->tables);
}

static const void *at(const ap_tables *tables, uint32_t distance)
{
    return (const char *)tables + distance;
}

static bool has_name(const ap_tables *tables, const ap_packed_form *form, const char *name)
{
    for (const char *mnemonic = at(tables, form->mnemonic); *mnemonic;)
        if (*mnemonic++ != *name++)
            return false;
    return strcmp(at(tables, form->operands), name) == 0;
}

const ap_timing *ap_timing_of_form(const ap_machine *machine, const char *form)
{
    if (!form || !machine->form_count)
        return NULL;
    const ap_tables *tables = tables_of(machine);
    const uint32_t *slots = at(tables, tables->slots);
    const ap_packed_form *forms = at(tables, tables->forms);
    uint32_t mask = tables->slot_count - 1;
    for (uint32_t i = ap_hash(form, strlen(form)) & mask; slots[i]; i = (i + 1) & mask) {
        const ap_packed_form *candidate = &forms[slots[i] - 1];
        if (has_name(tables, candidate, form))
            return at(tables, ((const ap_packed_facts *)at(tables, candidate->facts))->timing);
    }
    return NULL;
}

const ap_timing *ap_timing_of(const ap_machine *machine, const ap_insn *insn)
{
    const ap_timing *timing = ap_timing_of_form(machine, insn->form);
    return timing ? timing : ap_timing_of_form(machine, insn->general_form);
}

ap_form ap_form_at(const ap_machine *machine, size_t index)
{
    const ap_tables *tables = tables_of(machine);
    const ap_packed_form *packed = (const ap_packed_form *)at(tables, tables->forms) + index;
    const ap_packed_facts *facts = at(tables, packed->facts);
    ap_form form = {.timing = at(tables, facts->timing)};
    snprintf(form.name, sizeof form.name, "%s%s", (const char *)at(tables, packed->mnemonic),
             (const char *)at(tables, packed->operands));
    for (size_t i = 0; i < AP_SOURCE_LIMIT; i++)
        form.sources[i] = at(tables, facts->sources[i]);
    return form;
}

const char *ap_text_of_machine(const ap_machine *machine, ap_machine_text which)
{
    const ap_tables *tables = tables_of(machine);
    return machine->tables ? at(tables, tables->texts[which]) : "";
}

size_t ap_size_of_machine(const ap_machine *machine)
{
    return (size_t)machine->tables + tables_of(machine)->size;
}

ap_machine *ap_copy_machine(ap_arena *arena, const ap_machine *machine)
{
    ap_machine *copy = ap_duplicate(arena, machine, 1, sizeof *machine);
    if (machine->tables)
        copy->tables = (uintptr_t)tables_of(machine) - (uintptr_t)copy;
    return copy;
}
