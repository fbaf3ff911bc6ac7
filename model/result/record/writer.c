#include "result/record/writer.h"

#include "machine/load.h"
#include "result/record/labels.h"
#include "result/record/origins.h"
#include "support/encoding.h"
#include "support/file.h"

#include <inttypes.h>
#include <string.h>
#include <zstd.h>

ap_recorder ap_start_recorder(ap_arena *arena, const ap_options *options,
                              const char *(*map_path)(const char *path))
{
    ap_text empty = {.arena = arena};
    return (ap_recorder){options, map_path, .descriptions = empty, .texts = empty,
                         .address_entries = empty};
}

static const char *mapped(const ap_recorder *recorder, const char *path)
{
    return path ? recorder->map_path(path) : NULL;
}

/* Lines for debuggers, unwinders and readers. They hold the build's paths, too. */
static bool is_of_no_use(const char *line, size_t length)
{
    static const char starts[][10] = {"\t.cfi_", "\t.loc ", "\t.file ", "\t.globl", "\t.weak",
                                      ".LVL",    ".LBB",    ".LBE",     ".LBI",     ".LFB",
                                      ".LFE",    ".LVU",    ".LEHB",    ".LEHE",    ".LM"};
    if (length > 3 && (line[0] == '.' || line[1] == '.'))
        for (size_t i = 0; i < AP_COUNT(starts); i++)
            if (line[2] == starts[i][2] && strncmp(line, starts[i], strlen(starts[i])) == 0)
                return true;
    /* Around inline assembly: # 7 "a.c" 1 */
    const char *after = line[0] == '#' || line[0] == '/' ? line + strspn(line, "#/ ") : line;
    size_t digits = after > line ? strspn(after, "0123456789") : 0;
    return digits && strncmp(after + digits, " \"", 2) == 0;
}

static ap_text text_to_keep(ap_arena *arena, const char *text, size_t length)
{
    ap_text kept = {.arena = arena};
    const char *run = text, *end = text + length;
    for (const char *line = text, *next; line < end; line = next) {
        next = memchr(line, '\n', (size_t)(end - line));
        next = next ? next + 1 : end;
        if (is_of_no_use(line, (size_t)(next - line))) {
            ap_text_add_bytes(&kept, run, (size_t)(line - run));
            run = next;
        }
    }
    ap_text_add_bytes(&kept, run, (size_t)(end - run));
    return kept;
}

/* By the directives before the function's symbol. */
static ap_linkage linkage_of(const ap_record_labels *labels)
{
    size_t length = labels->all.items[0].offset;
    return memmem(labels->text, length, "\t.weak", 6)   ? AP_WEAK
           : memmem(labels->text, length, "\t.glob", 6) ? AP_GLOBAL
                                                        : AP_LOCAL;
}

static ap_recorded_loop describe_loop(const ap_recorder *recorder, ap_arena *arena,
                                      const ap_selected_loop *selected)
{
    ap_recorded_loop loop = {selected->loop->blocks[0].first, *selected->hints};
    ap_loop_hints *hints = &loop.hints;
    hints->position.file = mapped(recorder, hints->position.file);
    hints->inlining.items =
        ap_duplicate(arena, hints->inlining.items, hints->inlining.count, sizeof(ap_inlined_call));
    AP_EACH (call, hints->inlining)
        call->position.file = mapped(recorder, call->position.file);
    return loop;
}

static void describe_loops(const ap_recorder *recorder, ap_arena *arena, const ap_job *job,
                           const ap_code *code, ap_function_record *function)
{
    function->cpu = job->machines.items[0]->name;
    function->cpu_note = job->cpu_note;
    function->vector_bits = job->vector_bits;
    AP_EACH (selected, code->selected)
        *AP_ADD(arena, function->loops) = describe_loop(recorder, arena, selected);
    AP_EACH (outer, code->outer)
        *AP_ADD(arena, function->loops) = describe_loop(recorder, arena, outer);
    ap_record_origins(arena, &code->listing, recorder->map_path, function);
}

/* A function without loops has not been read, so this goes by the length of its text. */
static size_t bytes_of_code(const ap_listing *listing, ap_text text)
{
    enum { CHARACTERS_A_BYTE = 6 };
    size_t bytes = listing->insn_count ? 0 : text.length / CHARACTERS_A_BYTE;
    for (size_t i = 0; i < listing->insn_count; i++)
        /* About every other jump is too far for its short encoding. */
        bytes += AP_MAX(listing->insns[i].length, listing->insns[i].target ? 4U : 0U);
    return bytes;
}

static void add_line(ap_text *out, ap_members_of *members, const void *item)
{
    ap_add_members(out, members, item);
    ap_text_add(out, "\n");
}

/* "o" ties the entry to the function under --gc-sections; "?" joins its COMDAT group. */
static void add_tied_entry(ap_text *assembly, const ap_record_labels *labels)
{
    ap_text_add(assembly, "\t.pushsection\t" AP_ADDRESS_SECTION ",\"o?\",%progbits,");
    ap_add_first_label(assembly, labels);
    ap_text_add(assembly, "\n");
    ap_add_address_entry(assembly, labels);
    ap_text_add(assembly, "\t.popsection\n");
}

void ap_record_function(ap_recorder *recorder, ap_arena *scratch, const char *symbol,
                        const char *file, const ap_job *job, const ap_code *code, ap_text *assembly)
{
    ap_record_labels labels = ap_place_record_labels(scratch, job, code, recorder->function_count);
    if (!labels.all.count)
        return;
    ap_text text = text_to_keep(scratch, job->text, job->length), line = {.arena = scratch};
    ap_function_record function = {.symbol = symbol,
                                   .file = mapped(recorder, file),
                                   .length = (uint32_t)text.length,
                                   .syntax = job->syntax,
                                   .linkage = linkage_of(&labels)};
    for (size_t i = 1; i < labels.all.count; i++)
        *AP_ADD(scratch, function.boundaries) = labels.all.items[i].boundary;
    if (code->selected.count)
        describe_loops(recorder, scratch, job, code, &function);
    add_line(&line, ap_function_record_members, &function);
    ap_add_labelled_text(assembly, &labels);

    /* Where memory runs out part-way, the unit is left as it was. */
    ap_recorder longer = *recorder;
    if (recorder->options->record == AP_RECORD_DEBUG)
        ap_add_address_entry(&longer.address_entries, &labels);
    else
        add_tied_entry(assembly, &labels);
    ap_text_add_bytes(&longer.descriptions, line.data, line.length);
    ap_text_add_bytes(&longer.texts, text.data, text.length);
    longer.function_count++;
    longer.code_bytes += bytes_of_code(&code->listing, text);
    longer.address_bytes += ap_bytes_of_address_entry(&labels);
    *recorder = longer;
}

/* The user's own files go with the record, which must not depend on them later. */
static bool describe_files(ap_arena *arena, const ap_options *options, ap_unit_record *unit,
                           ap_error *error)
{
    ap_text group = {.arena = arena};
    if (options->likwid_group) {
        if (!ap_read_text_file(options->likwid_group, AP_GROUP_BYTE_LIMIT, &group, error))
            return false;
        unit->likwid_group = ap_text_string(&group);
    }
    if (!options->cpus.count || !ap_is_machine_path(options->cpus.items[0]))
        return true;
    ap_machine_loader loader = {.arena = arena, .find_shipped = ap_find_shipped_machine};
    bool loaded = ap_load_machine(&loader, options->cpus.items[0], error);
    unit->machine_file = ap_base_name(options->cpus.items[0]);
    unit->machine_texts = (ap_strings){loader.texts, loader.text_count};
    return loaded;
}

static void add_ascii(ap_text *assembly, const unsigned char *bytes, size_t length)
{
    enum { LINE = 2048 };
    for (size_t start = 0; start < length; start += LINE) {
        char escaped[4 * LINE], *to = escaped;
        for (size_t i = start; i < AP_MIN(length, start + LINE); i++) {
            unsigned byte = bytes[i];
            if (byte - ' ' <= '~' - ' ' && byte != '"' && byte != '\\') {
                *to++ = (char)byte;
                continue;
            }
            to[0] = '\\';
            to[1] = (char)('0' + byte / 64);
            to[2] = (char)('0' + byte / 8 % 8);
            to[3] = (char)('0' + byte % 8);
            to += 4;
        }
        ap_text_add(assembly, "\t.ascii\t\"");
        ap_text_add_bytes(assembly, escaped, (size_t)(to - escaped));
        ap_text_add(assembly, "\"\n");
    }
}

static ap_text compressed(ap_text content, int level)
{
    size_t room = ZSTD_compressBound(content.length);
    ap_text packed = {.data = AP_NEW_UNSET(content.arena, char, room)};
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    if (!packer)
        ap_arena_exhausted(content.arena);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    packed.length = ZSTD_compress2(packer, packed.data, room, content.data, content.length);
    ZSTD_freeCCtx(packer);
    if (ZSTD_isError(packed.length))
        ap_arena_exhausted(content.arena);
    return packed;
}

static void add_unit(const ap_recorder *recorder, ap_text content, ap_text *assembly)
{
    /* The quickest level mostly keeps a record within twice the room of its code. */
    enum { QUICK = 1, A_TENTH_SMALLER = 5, THOROUGH = 9 };
    ap_text packed = compressed(content, QUICK);
    size_t room = 2 * recorder->code_bytes, bytes = packed.length + recorder->address_bytes;
    if (bytes > room && bytes - room < packed.length / 10)
        packed = compressed(content, A_TENTH_SMALLER);
    if (packed.length + recorder->address_bytes > room)
        packed = compressed(content, THOROUGH);
    ap_text_printf(assembly, "\t.set\t" AP_UNIT_SYMBOL ", %#" PRIx64 "\n",
                   ap_hash(packed.data, packed.length));
    ap_text_printf(assembly, "\t.pushsection\t%s,\"\",%%progbits\n",
                   recorder->options->record == AP_RECORD_DEBUG ? AP_DEBUG_RECORD_SECTION
                                                                : AP_RECORD_SECTION);
    ap_text_printf(assembly, "\t.ascii\t\"" AP_RECORD_MAGIC " %d %zu %zu\\n\"\n", AP_RECORD_VERSION,
                   packed.length, content.length);
    add_ascii(assembly, (const unsigned char *)packed.data, packed.length);
    ap_text_add_bytes(assembly, recorder->address_entries.data, recorder->address_entries.length);
    ap_text_add(assembly, "\t.popsection\n");
}

bool ap_finish_record(ap_recorder *recorder, const ap_result *head, const ap_isa *isa,
                      ap_text *assembly, ap_error *error)
{
    if (!recorder->function_count)
        return true;
    const ap_options *options = recorder->options;
    ap_text content = {.arena = assembly->arena};
    ap_unit_record unit = {
        .compiler = head->compiler,
        .unit = mapped(recorder, head->unit),
        .directory = head->directory,
        .isa = isa->name,
        .arguments = options->analysis_arguments,
        .threshold = options->threshold,
    };
    if (!describe_files(content.arena, options, &unit, error))
        return false;
    add_line(&content, ap_unit_record_members, &unit);
    ap_text_grow(&content, recorder->descriptions.length + recorder->texts.length);
    ap_text_add_bytes(&content, recorder->descriptions.data, recorder->descriptions.length);
    ap_text_add(&content, "\n");
    ap_text_add_bytes(&content, recorder->texts.data, recorder->texts.length);
    add_unit(recorder, content, assembly);
    return true;
}
