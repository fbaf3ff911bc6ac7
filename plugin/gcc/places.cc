#include "gcc/places.h"

#include "gcc/lambdas.h"
#include "gcc/marks.h"

tree inlined_scope_of(tree block)
{
    for (; block && TREE_CODE(block) == BLOCK; block = BLOCK_SUPERCONTEXT(block)) {
        tree origin =
            inlined_function_outer_scope_p(block) ? block_ultimate_origin(block) : nullptr;
        if (origin && TREE_CODE(origin) == FUNCTION_DECL)
            return block;
    }
    return nullptr;
}

tree inlined_scope(location_t location)
{
    return inlined_scope_of(LOCATION_BLOCK(location));
}

location_t in_scope_of(location_t location, location_t other)
{
    return LOCATION_BLOCK(other) ? set_block(location, LOCATION_BLOCK(other)) : location;
}

/* Clones and outlined parts are named "f.constprop.0" and "f._omp_fn.0". */
static tree as_written(tree function)
{
    function = DECL_ORIGIN(function);
    bool is_made_up = DECL_NAME(function) && strchr(IDENTIFIER_POINTER(DECL_NAME(function)), '.');
    tree whole = is_made_up ? decl_function_context(function) : nullptr;
    return whole ? as_written(whole) : function;
}

tree home_of(location_t location)
{
    tree scope = inlined_scope(location);
    return as_written(scope ? block_ultimate_origin(scope) : current_function_decl);
}

location_t inlined_at(location_t location, tree *callee)
{
    tree scope = inlined_scope(location);
    if (!scope)
        return UNKNOWN_LOCATION;
    if (callee)
        *callee = block_ultimate_origin(scope);
    tree caller = BLOCK_SUPERCONTEXT(scope);
    location_t call = LOCATION_LOCUS(BLOCK_SOURCE_LOCATION(scope));
    return caller && TREE_CODE(caller) == BLOCK ? set_block(call, caller) : call;
}

unsigned inlining_depth(location_t location)
{
    unsigned depth = 0;
    for (tree scope = inlined_scope(location); scope;
         scope = inlined_scope_of(BLOCK_SUPERCONTEXT(scope)))
        depth++;
    return depth;
}

/* A system header's macro counts as the code that uses it. */
static bool is_in_system_header(location_t location)
{
    /* Neighbouring statements mostly share their place. */
    static location_t last = UNKNOWN_LOCATION;
    static bool answer;
    if (LOCATION_LOCUS(location) != last)
        answer = expand_location(last = LOCATION_LOCUS(location)).sysp;
    return answer;
}

static location_t first_users_frame(location_t location)
{
    for (location_t frame = location; frame != UNKNOWN_LOCATION; frame = inlined_at(frame))
        if (is_known(frame) && !is_in_system_header(frame))
            return frame;
    return location;
}

/* A macro's arguments stand after its name, and have places of their own; its definition has none.
 */
location_t in_users_file(location_t location)
{
    location = LOCATION_LOCUS(first_users_frame(location));
    if (!linemap_location_from_macro_expansion_p(line_table, location))
        return location;
    location_t used =
        linemap_resolve_location(line_table, location, LRK_MACRO_EXPANSION_POINT, nullptr);
    location_t spelt =
        linemap_resolve_location(line_table, location, LRK_SPELLING_LOCATION, nullptr);
    return MAX(LOCATION_LOCUS(used), LOCATION_LOCUS(spelt));
}

static uint64_t spelling_of(location_t location)
{
    expanded_location spelt = expand_location(linemap_resolve_location(
        line_table, LOCATION_LOCUS(location), LRK_SPELLING_LOCATION, nullptr));
    return static_cast<uint64_t>(spelt.line) << 32 | static_cast<uint32_t>(spelt.column);
}

ap_position position_of(location_t location)
{
    if (!is_known(location))
        return {};
    expanded_location place = expand_location(location);
    const char *file = place.file ? remap_debug_filename(place.file) : nullptr;
    if (file != place.file)
        file = ap_copy_text(function_arena, file);
    return {file, static_cast<uint32_t>(place.line), static_cast<uint32_t>(place.column)};
}

const char *function_name_of(ap_arena *arena, tree function)
{
    function = as_written(function);
    if (!DECL_NAME(function))
        return "";
    const char *name = IDENTIFIER_POINTER(DECL_NAME(function));
    const char *suffix = strchr(name, '.');
    if (suffix && suffix != name)
        return ap_copy_string(arena, name, suffix - name);
    return ap_copy_text(arena, lang_hooks.decl_printable_name(function, 1));
}

static ap_marks marks_on(location_t location)
{
    tree function = current_function_decl;
    inlined_at(location, &function);
    return marks_at(function, location);
}

/* A helper that is not inlined has no call in sight, but its body's own place is next to that. */
loop_place place_of_loop(location_t location, tree body)
{
    loop_place place = {};
    location_t written = first_users_frame(location), frame = written;
    tree home = home_of(frame);
    place.marks = marks_on(frame);
    if (body) {
        location_t call = call_that_hands_in(body, location);
        tree author = decl_function_context(body);
        frame = is_known(call) ? first_users_frame(call) : DECL_SOURCE_LOCATION(body);
        home = is_known(call) ? home_of(frame) : author ? author : body;
        ap_marks at_call = is_known(call) ? marks_on(frame) : marks_at(home, frame);
        ap_merge_marks(&place.marks, &at_call);
    }
    place.location = in_users_file(frame);
    place.spelling = spelling_of(written);
    place.in_library = frame != location;
    place.in_system_header = is_in_system_header(frame);
    place.written_in = function_name_of(function_arena, home);

    /* A note needs only the name of a library's function, and C++ names are slow to print. */
    size_t wanted = ap_wants_details(&session) || place.marks.report ? SIZE_MAX : place.in_library;
    tree callee;
    for (location_t call = location;
         place.inlining_count < wanted && (call = inlined_at(call, &callee)) != UNKNOWN_LOCATION;)
        *AP_APPEND(function_arena, place.inlining, place.inlining_count) = {
            function_name_of(function_arena, callee), position_of(call)};
    return place;
}

/* Scopes exist for debug information, and so never change the code. */
void keep_inlined_scopes()
{
    static gcc_debug_hooks hooks;
    if (!prunes_inlined_scopes() || debug_info_level != DINFO_LEVEL_NONE)
        return;
    hooks = *debug_hooks;
    hooks.ignore_block = [](const_tree block) { return !inlined_function_outer_scope_p(block); };
    debug_hooks = &hooks;
}
