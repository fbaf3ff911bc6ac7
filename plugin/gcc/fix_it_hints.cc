#include "gcc/fix_it_hints.h"

namespace
{

/* A file has many maps, and the one that holds a line may lack room for the column. */
location_t location_in_file(const char *file, uint32_t line, uint32_t column)
{
    for (size_t i = LINEMAPS_ORDINARY_USED(line_table); i--;) {
        const line_map_ordinary *map = LINEMAPS_ORDINARY_MAP_AT(line_table, i);
        if (map->to_line > line || !map->to_file || strcmp(map->to_file, file) != 0)
            continue;
        location_t location =
            map->start_location +
            (static_cast<location_t>(line - map->to_line) << map->m_column_and_range_bits) +
            (static_cast<location_t>(column) << map->m_range_bits);
        if (location < map->start_location || location > line_table->highest_location ||
            linemap_lookup(line_table, location) != map)
            continue;
        expanded_location place = expand_location(location);
        if (place.line == static_cast<int>(line) && place.column == static_cast<int>(column))
            return location;
    }
    return UNKNOWN_LOCATION;
}

/* Fortran frees the names of its files before -fdiagnostics-generate-patch prints them. */
void keep_file_name(const char *file)
{
    static const char *kept;
    if (file == kept)
        return;
    kept = ap_copy_text(&session.arena, file);
    for (size_t i = 0; i < LINEMAPS_ORDINARY_USED(line_table); i++) {
        line_map_ordinary *map = LINEMAPS_ORDINARY_MAP_AT(line_table, i);
        if (map->to_file && strcmp(map->to_file, kept) == 0)
            map->to_file = kept;
    }
}

} // namespace

void inform_with_fix_its(location_t location, const char *text, const ap_fix_its &fix_its)
{
    const char *file = LOCATION_FILE(location);
    if (file && fix_its.count && source_language(nullptr) == AP_LANGUAGE_FORTRAN)
        keep_file_name(file);
    rich_location place(line_table, location);
    AP_EACH (fix, fix_its) {
        location_t start = file ? location_in_file(file, fix->line, fix->column) : UNKNOWN_LOCATION;
        location_t last = start && fix->length
                              ? location_in_file(file, fix->line, fix->column + fix->length - 1)
                              : start;
        if (!last)
            return inform(location, "%s", text);
        if (fix->length)
            place.add_fixit_replace(source_range::from_locations(start, last), fix->text);
        else
            place.add_fixit_insert_before(start, fix->text);
    }
    inform(&place, "%s", text);
}
