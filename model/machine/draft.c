/* A draft's table of forms, and its conversion from and to a machine's block. */
#include "machine/draft.h"

#include "machine/tables.h"

#include <stdlib.h>
#include <string.h>

void ap_start_draft(ap_draft *draft, ap_arena *parent)
{
    ap_arena *arena = ap_arena_child(parent);
    memset(draft, 0, sizeof *draft);
    draft->arena = draft->form_index.arena = arena;
    draft->mnemonic_index.arena = draft->source_index.arena = arena;
    for (size_t i = 0; i < AP_MACHINE_TEXT_COUNT; i++)
        draft->texts[i] = "";
    strcpy(draft->machine.domain_names[0], "none");
    draft->machine.domain_count = 1;
#define AP_PARAMETER(type, name, initial, help) draft->machine.core.name = initial;
#include "machine/parameters.def"
#include "machine/frontend_parameters.def"
#undef AP_PARAMETER
}

ap_draft_form *ap_draft_form_named(const ap_draft *draft, const char *name)
{
    uint32_t index = ap_map_get(&draft->form_index, name, strlen(name));
    return index == AP_NONE || draft->forms[index].removed ? NULL : &draft->forms[index];
}

static uint32_t mnemonic_of(ap_draft *draft, const char *form)
{
    size_t length = strcspn(form, " ");
    uint32_t *index = ap_map_slot(&draft->mnemonic_index, form, length);
    if (*index == AP_NONE) {
        *index = (uint32_t)draft->mnemonic_count;
        const char *name = ap_copy_string(draft->arena, form, length);
        *AP_APPEND(draft->arena, draft->mnemonics, draft->mnemonic_count) =
            (ap_draft_mnemonic){name, AP_NONE};
    }
    return *index;
}

ap_draft_form *ap_define_form(ap_draft *draft, const char *name)
{
    uint32_t *index = ap_map_slot(&draft->form_index, name, strlen(name));
    if (*index == AP_NONE) {
        *index = (uint32_t)draft->form_count;
        ap_draft_form *added = AP_APPEND(draft->arena, draft->forms, draft->form_count);
        added->name = ap_copy_text(draft->arena, name);
        added->mnemonic = mnemonic_of(draft, name);
        added->next = draft->mnemonics[added->mnemonic].first;
        added->removed = true;
        draft->mnemonics[added->mnemonic].first = *index;
    }
    ap_draft_form *form = &draft->forms[*index];
    if (form->removed) {
        form->removed = false;
        form->named_by = NULL;
        memset(form->sources, 0, sizeof form->sources);
        memset(&form->timing, 0, sizeof form->timing);
        form->timing.latency = form->timing.second_latency = form->timing.accumulate_latency =
            form->timing.flags_latency = -1;
        for (size_t i = 0; i < AP_TIMED_OPERANDS; i++)
            form->timing.operand_latency[i] = -1;
        form->timing.slots = 1;
    }
    return form;
}

uint32_t ap_draft_source(ap_draft *draft, const char *source)
{
    uint32_t *index = ap_map_slot(&draft->source_index, source, strlen(source));
    if (*index == AP_NONE) {
        *AP_APPEND(draft->arena, draft->sources, draft->source_count) = source;
        *index = (uint32_t)draft->source_count;
    }
    return *index;
}

/* When the list is full, the form's origin stays and the oldest correction goes. */
void ap_credit_form(ap_draft_form *form, uint32_t source)
{
    size_t at = 0;
    while (at < AP_SOURCE_LIMIT && form->sources[at] && form->sources[at] != source)
        at++;
    if (at == AP_SOURCE_LIMIT) {
        memmove(form->sources + 1, form->sources + 2, (at - 2) * sizeof source);
        at--;
    }
    form->sources[at] = source;
}

void ap_draft_from_machine(ap_draft *draft, const ap_machine *machine)
{
    memcpy(&draft->machine, machine, sizeof *machine);
    draft->has_isa = true;
    draft->texts[AP_MACHINE_SOURCES] = ap_text_of_machine(machine, AP_MACHINE_SOURCES);
    for (uint32_t port = 0; port < machine->port_count; port++)
        if (!(machine->units >> port & 1))
            draft->listed_ports[draft->listed_port_count++] = (uint8_t)port;
    for (size_t i = 0; i < machine->form_count; i++) {
        ap_form packed = ap_form_at(machine, i);
        ap_draft_form *form = ap_define_form(draft, packed.name);
        memcpy(&form->timing, packed.timing, sizeof form->timing);
        for (size_t k = 0; k < AP_SOURCE_LIMIT && *packed.sources[k]; k++)
            form->sources[k] = ap_draft_source(draft, packed.sources[k]);
    }
}

/* The tables as they grow. Equal items are stored once. */
typedef struct packer {
    ap_text bytes;
    ap_map strings, records;
} packer;

static uint32_t append(packer *out, const void *data, size_t size, size_t alignment)
{
    ap_text_repeat(&out->bytes, 0, -out->bytes.length % alignment);
    uint32_t distance = (uint32_t)out->bytes.length;
    ap_text_add_bytes(&out->bytes, data, size);
    return distance;
}

static uint32_t pack_string(packer *out, const char *string)
{
    uint32_t *distance = ap_map_slot(&out->strings, string, strlen(string));
    if (*distance == AP_NONE)
        *distance = append(out, string, strlen(string) + 1, 1);
    return *distance;
}

static uint32_t pack_record(packer *out, const void *record, size_t size)
{
    uint32_t *distance = ap_map_slot(&out->records, record, size);
    if (*distance == AP_NONE)
        *distance = append(out, record, size, _Alignof(ap_timing));
    return *distance;
}

static ap_packed_form pack_form(packer *out, const ap_draft *draft, const ap_draft_form *form,
                                const uint32_t *sources)
{
    ap_packed_facts facts = {.timing = pack_record(out, &form->timing, sizeof form->timing)};
    for (size_t i = 0; i < AP_SOURCE_LIMIT; i++)
        facts.sources[i] = sources[form->sources[i]];
    const char *mnemonic = draft->mnemonics[form->mnemonic].name;
    ap_packed_form packed = {.facts = pack_record(out, &facts, sizeof facts)};
    packed.mnemonic = pack_string(out, mnemonic);
    packed.operands = pack_string(out, form->name + strlen(mnemonic));
    return packed;
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(const ap_draft_form *const *)a)->name,
                  (*(const ap_draft_form *const *)b)->name);
}

static uint32_t pack_forms(packer *out, const ap_draft *draft, ap_tables *tables)
{
    uint32_t *sources = AP_NEW(draft->arena, uint32_t, draft->source_count + 1);
    for (size_t i = 0; i <= draft->source_count; i++)
        sources[i] = pack_string(out, i ? draft->sources[i - 1] : "");

    const ap_draft_form **sorted = AP_NEW(draft->arena, const ap_draft_form *, draft->form_count);
    uint32_t count = 0;
    for (size_t i = 0; i < draft->form_count; i++)
        if (!draft->forms[i].removed)
            sorted[count++] = &draft->forms[i];
    qsort((void *)sorted, count, sizeof(const ap_draft_form *), by_name);

    for (tables->slot_count = 2; 2 * tables->slot_count <= 3 * count;)
        tables->slot_count *= 2;
    uint32_t *slots = AP_NEW(draft->arena, uint32_t, tables->slot_count);
    ap_packed_form *forms = AP_NEW(draft->arena, ap_packed_form, count);
    for (uint32_t i = 0; i < count; i++) {
        forms[i] = pack_form(out, draft, sorted[i], sources);
        uint64_t slot = ap_hash(sorted[i]->name, strlen(sorted[i]->name));
        while (slots[slot & (tables->slot_count - 1)])
            slot++;
        slots[slot & (tables->slot_count - 1)] = i + 1;
    }
    tables->forms = append(out, forms, count * sizeof *forms, _Alignof(ap_packed_form));
    tables->slots = append(out, slots, tables->slot_count * sizeof *slots, _Alignof(uint32_t));
    return count;
}

const ap_machine *ap_pack_draft(ap_draft *draft, ap_arena *arena)
{
    packer out = {{.arena = draft->arena}, {.arena = draft->arena}, {.arena = draft->arena}};
    ap_tables tables = {0};
    append(&out, &tables, sizeof tables, 1);
    for (size_t i = 0; i < AP_MACHINE_TEXT_COUNT; i++)
        tables.texts[i] = pack_string(&out, draft->texts[i]);
    draft->machine.form_count = pack_forms(&out, draft, &tables);
    draft->machine.tables = sizeof(ap_machine);
    tables.size = (uint32_t)out.bytes.length;
    memcpy(out.bytes.data, &tables, sizeof tables);

    ap_machine *machine = ap_allocate(arena, 1, sizeof *machine + tables.size);
    memcpy(machine, &draft->machine, sizeof *machine);
    memcpy(machine + 1, out.bytes.data, tables.size);
    return machine;
}
