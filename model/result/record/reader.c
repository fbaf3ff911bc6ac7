/* Finds the units and address entries in sections that a linker has joined and reordered. */
#include "result/record/reader.h"

#include "result/json/json.h"
#include "result/record/replay.h"

#include <string.h>

typedef struct cursor {
    const char *at, *end;
    bool is_short;
} cursor;

typedef AP_LIST(uint64_t) addresses;

typedef struct address_entry {
    uint32_t function;
    addresses labels;
} address_entry;

typedef struct packed_unit {
    uint64_t identity;
    const char *bytes; /* NULL while only its entries have been seen */
    size_t length, unpacked_length;
    AP_LIST(address_entry) entries;
} packed_unit;

typedef struct scan {
    ap_record_reader *reader;
    const ap_recorded_file *file;
    bool has_units;
    ap_map by_identity;
    AP_LIST(packed_unit) units;
} scan;

static const char *take_bytes(cursor *from, uint64_t count)
{
    const char *start = from->at;
    from->is_short |= count > (uint64_t)(from->end - from->at);
    from->at = from->is_short ? from->end : from->at + count;
    return from->is_short ? NULL : start;
}

static uint64_t take_word(const scan *s, cursor *from, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)take_bytes(from, size);
    uint64_t word = 0;
    for (size_t i = 0; bytes && i < size; i++)
        word = word << 8 | bytes[s->file->big_endian ? i : size - 1 - i];
    return word;
}

static uint32_t take_uleb128(const scan *s, cursor *from)
{
    uint32_t number = 0;
    for (unsigned shift = 0, byte = 0x80; byte & 0x80 && shift < 32; shift += 7) {
        byte = (unsigned)take_word(s, from, 1);
        number |= (byte & 0x7f) << shift;
    }
    return number;
}

/* Up to nine digits, and the character after them. */
static size_t take_decimal(cursor *from, char after)
{
    const char *start = from->at;
    size_t number = 0;
    for (; from->at < from->end && from->at - start < 9 && *from->at >= '0' && *from->at <= '9';
         from->at++)
        number = number * 10 + (size_t)(*from->at - '0');
    from->is_short |= from->at == start || from->at == from->end || *from->at++ != after;
    return number;
}

static packed_unit *unit_of(scan *s, uint64_t identity)
{
    uint32_t *index = ap_map_slot(&s->by_identity, &identity, sizeof identity);
    if (*index == AP_NONE) {
        *index = (uint32_t)s->units.count;
        AP_ADD(s->reader->scratch, s->units)->identity = identity;
    }
    return &s->units.items[*index];
}

static void read_address_entry(scan *s, cursor *from, bool is_debug)
{
    const ap_recorded_file *file = s->file;
    uint64_t identity = take_word(s, from, 8);
    address_entry entry = {.function = take_uleb128(s, from)};
    for (uint32_t count = take_uleb128(s, from); entry.labels.count < count && !from->is_short;) {
        uint64_t base = take_word(s, from, file->address_size);
        *AP_ADD(s->reader->scratch, entry.labels) = base;
        for (uint32_t more = take_uleb128(s, from); more && !from->is_short; more--)
            *AP_ADD(s->reader->scratch, entry.labels) = base + take_word(s, from, 4);
    }
    from->is_short |= !entry.labels.count;
    if (from->is_short || (is_debug && file->starts_function &&
                           !file->starts_function(file->context, entry.labels.items[0])))
        return;
    packed_unit *unit = unit_of(s, identity);
    *AP_ADD(s->reader->scratch, unit->entries) = entry;
}

/* Version 1 has one function's JSON report, and both ends of each of its loops' blocks. */
static bool take_first_version(scan *s, const char *name, json_t *record, cursor *ends,
                               ap_error *error)
{
    ap_arena *arena = s->reader->arena;
    ap_function_result function = {.symbol = ap_json_text_at(arena, record, "symbol", NULL),
                                   .file = ap_json_text_at(arena, record, "file", NULL),
                                   .number = AP_NONE};
    ap_result *result = &function.result;
    json_t *report = json_object_get(record, "report");
    if (!function.symbol)
        return ap_fail(error, "%s: it names no function", name);
    if (report && !ap_result_from_json(arena, s->file->name, report, result, error))
        return false;
    result->compiler = ap_json_text_at(arena, record, "compiler", NULL);
    result->directory = ap_json_text_at(arena, record, "directory", NULL);
    for (uint32_t i = 0; i < result->loops.count; i++) {
        uint32_t count = ap_json_count(json_array_get(json_object_get(record, "blocks"), i));
        for (uint32_t block = 0; block < count && !ends->is_short; block++) {
            uint64_t start = take_word(s, ends, s->file->address_size);
            *AP_ADD(s->reader->scratch, function.blocks) =
                (ap_block_address){start, take_word(s, ends, s->file->address_size), i,
                                   count == result->loops.items[i].blocks.count ? block : AP_NONE};
        }
    }
    s->file->take(s->file->context, &function);
    return true;
}

static bool read_first_version(scan *s, const char *name, cursor *from, size_t length,
                               size_t address_count, ap_error *error)
{
    const char *json = take_bytes(from, length);
    cursor ends = {take_bytes(from, (uint64_t)address_count * s->file->address_size), NULL, false};
    ends.end = from->at;
    if (from->is_short)
        return true;
    if (s->reader->machine)
        return ap_fail(error,
                       "%s: its records are of version 1, which cannot be predicted for another "
                       "CPU; build it again",
                       s->file->name);
    json_error_t cause;
    json_t *record = json_loadb(json, length, 0, &cause);
    bool taken = record ? take_first_version(s, name, record, &ends, error)
                        : ap_fail(error, "%s: %s", name, cause.text);
    json_decref(record);
    return taken;
}

static bool read_frame(scan *s, const char *name, cursor *from, ap_error *error)
{
    static const char magic[] = AP_RECORD_MAGIC " ";
    const char *start = take_bytes(from, sizeof magic - 1);
    if (!start || memcmp(start, magic, sizeof magic - 1) != 0)
        return ap_fail(error, "%s: no header", name);
    size_t version = take_decimal(from, ' ');
    if (from->is_short || !version)
        return ap_fail(error, "%s: no version", name);
    if (version > AP_RECORD_VERSION)
        return ap_fail(error, "%s: record format %zu is newer than this asmperf reads (%d)",
                       s->file->name, version, AP_RECORD_VERSION);
    size_t length = take_decimal(from, ' '), second = take_decimal(from, '\n');
    if (version == 1)
        return read_first_version(s, name, from, length, second, error);
    const char *bytes = take_bytes(from, length);
    if (bytes) {
        packed_unit *unit = unit_of(s, ap_hash(bytes, length));
        s->has_units = true;
        *unit = (packed_unit){unit->identity, bytes, length, second, unit->entries};
    }
    return true;
}

static bool read_section(scan *s, const char *name, const ap_record_section *section,
                         ap_error *error)
{
    cursor from = {section->bytes, section->bytes + section->length, false};
    while (from.at < from.end) {
        if (*from.at == AP_ADDRESS_ENTRY_TAG) {
            from.at++;
            read_address_entry(s, &from, section->is_debug);
        } else if (!*from.at) { /* a linker's padding */
            from.at++;
        } else if (!read_frame(s, name, &from, error)) {
            return false;
        }
        if (from.is_short)
            return ap_fail(error, "%s: it is cut short", name);
    }
    return true;
}

/* Where the labels are, by the boundaries that they stand for. */
typedef struct label_table {
    ap_map places;
    addresses labels;
} label_table;

static bool find_block(const label_table *table, uint32_t first, uint32_t count,
                       ap_block_address *block)
{
    uint32_t next = first + count;
    uint32_t start = ap_map_get(&table->places, &(uint32_t){ap_start_of(first)}, sizeof first);
    uint32_t end = ap_map_get(&table->places, &(uint32_t){ap_end_of(next - 1)}, sizeof next);
    if (end == AP_NONE)
        end = ap_map_get(&table->places, &(uint32_t){ap_start_of(next)}, sizeof next);
    if (start == AP_NONE || end == AP_NONE)
        return false;
    block->start = table->labels.items[start];
    block->end = table->labels.items[end];
    return true;
}

static void take_function(scan *s, const ap_replayed_function *replayed, addresses labels)
{
    ap_arena *scratch = s->reader->scratch;
    ap_function_result function = replayed->result;
    label_table table = {{.arena = scratch}, labels};
    for (uint32_t i = 0; i < replayed->boundaries.count && i + 1 < labels.count; i++)
        *ap_map_slot(&table.places, &replayed->boundaries.items[i], sizeof(uint32_t)) = i + 1;
    for (uint32_t i = 0; i < function.result.loops.count; i++) {
        const ap_loop_result *loop = &function.result.loops.items[i];
        for (uint32_t b = 0; b < loop->blocks.count; b++) {
            ap_block_address found = {.loop = i, .block = b};
            if (find_block(&table, loop->blocks.items[b].first, loop->blocks.items[b].count,
                           &found))
                *AP_ADD(scratch, function.blocks) = found;
        }
    }
    for (uint32_t i = 0; i < function.result.source_loops.count; i++)
        AP_EACH (block, function.result.source_loops.items[i].outer_blocks) {
            ap_block_address found = {.loop = i, .block = block->first};
            if (find_block(&table, block->first, block->count, &found))
                *AP_ADD(scratch, function.outer_blocks) = found;
        }
    s->file->take(s->file->context, &function);
}

/* Weak definitions are alike, and give way to a global one. */
static void define(ap_record_reader *reader, uint32_t *definition, uint32_t number)
{
    if (*definition == AP_AMBIGUOUS || *definition == number)
        return;
    bool is_global = reader->functions.items[number].linkage == AP_GLOBAL;
    if (*definition == AP_NONE)
        *definition = number;
    else if (is_global)
        *definition =
            reader->functions.items[*definition].linkage == AP_WEAK ? number : AP_AMBIGUOUS;
}

static void note_definition(const scan *s, uint32_t number)
{
    ap_record_reader *reader = s->reader;
    ap_replayed_function *function = &reader->functions.items[number];
    const char *symbol = function->result.symbol;
    if (!function->file || s->file->starts_function)
        function->file = reader->file_count;
    if (function->linkage == AP_LOCAL)
        return;
    uint64_t key[] = {ap_hash(symbol, strlen(symbol)), reader->file_count};
    define(reader, ap_map_slot(&reader->definitions, key, sizeof *key), number);
    define(reader, ap_map_slot(&reader->definitions, key, sizeof key), number);
}

/* AP_NONE where it has only addresses here, and has not come before. */
static uint32_t keep_unit(ap_record_reader *reader, const char *name, const packed_unit *unit)
{
    uint32_t *number = ap_map_slot(&reader->unit_numbers, &unit->identity, sizeof unit->identity);
    if (*number == AP_NONE && unit->bytes) {
        *number = (uint32_t)reader->units.count;
        *AP_ADD(reader->arena, reader->units) =
            (ap_packed_unit){ap_copy_text(reader->arena, name),
                             ap_duplicate(reader->arena, unit->bytes, unit->length, 1),
                             unit->length, unit->unpacked_length};
    }
    return *number;
}

static bool read_unit(scan *s, const char *name, const packed_unit *unit, ap_error *error)
{
    ap_record_reader *reader = s->reader;
    uint32_t number = keep_unit(reader, name, unit);
    ap_replay replay = {0};
    if (number == AP_NONE)
        return ap_fail(error, "%s: a function's unit is changed or missing", name);
    AP_EACH (entry, unit->entries) {
        uint64_t key[] = {number, entry->function};
        uint32_t index = ap_map_get(&reader->by_unit_and_number, key, sizeof key);
        if (index == AP_NONE) {
            ap_replayed_function function;
            if ((!replay.texts &&
                 !ap_start_replay(&replay, reader, reader->scratch, number, error)) ||
                !ap_replay_function(&replay, entry->function, &function, error))
                return false;
            index = function.result.number = (uint32_t)reader->functions.count;
            *AP_ADD(reader->arena, reader->functions) = function;
            *ap_map_slot(&reader->by_unit_and_number, key, sizeof key) = index;
        }
        note_definition(s, index);
        take_function(s, &reader->functions.items[index], entry->labels);
    }
    return true;
}

bool ap_read_records(ap_record_reader *reader, const ap_recorded_file *file, ap_error *error)
{
    ap_arena_mark start = ap_arena_here(reader->scratch);
    const char *name = ap_format(reader->scratch, "%s: damaged record", file->name);
    scan s = {.reader = reader, .file = file, .by_identity.arena = reader->scratch};
    reader->unit_numbers.arena = reader->by_unit_and_number.arena = reader->definitions.arena =
        reader->arena;
    reader->file_count++;
    bool read = true;
    for (size_t i = 0; read && i < file->sections.count; i++)
        read = read_section(&s, name, &file->sections.items[i], error);
    /* Addresses alone are left where a user has removed the records. */
    for (size_t i = 0; read && s.has_units && i < s.units.count; i++) {
        ap_arena_mark mark = ap_arena_here(reader->scratch);
        read = read_unit(&s, name, &s.units.items[i], error);
        ap_arena_rewind(reader->scratch, mark);
    }
    ap_arena_rewind(reader->scratch, start);
    return read;
}
