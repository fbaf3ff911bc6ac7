#include "gcc/marks.h"

#include "gcc/precompiled.h"
#include "gcc/statements.h"

namespace
{

struct mark {
    location_t point;
    marked_range reach; /* empty until its function has been parsed */
    ap_marks says;
    location_t function; /* where that starts, since a lambda has marks of its own */
};

mark *all_marks;
size_t mark_count;

/* No source can spell this name. The attribute takes marks to the link under -flto. */
const char mark_attribute[] = "asmperf mark";

bool read_budget(tree value, ap_marks *says)
{
    if (TREE_CODE(value) == INTEGER_CST && tree_fits_shwi_p(value))
        says->budget = static_cast<double>(tree_to_shwi(value));
    else if (TREE_CODE(value) == REAL_CST)
        says->budget = value_of_real(value);
    return says->budget > 0;
}

/* Reads "(value)" up to the end of the pragma. Macros often put numbers in more parentheses. */
tree read_argument(cpp_ttype wanted)
{
    tree value, other;
    unsigned depth = 0;
    cpp_ttype type = pragma_lex(&value);
    for (; type == CPP_OPEN_PAREN; type = pragma_lex(&value))
        depth++;
    if (!depth || type != wanted)
        return nullptr;
    while (depth--)
        if (pragma_lex(&other) != CPP_CLOSE_PAREN)
            return nullptr;
    if (pragma_lex(&other) != CPP_EOF)
        return nullptr;
    /* Under -fexcess-precision=standard a constant comes wrapped. */
    return TREE_CODE(value) == EXCESS_PRECISION_EXPR ? TREE_OPERAND(value, 0) : value;
}

/* Tokens of a _Pragma have no useful place of their own, but the parser's is that of the mark. */
void add_mark(ap_marks says)
{
    try_to([says] {
        read_precompiled_header();
        *AP_APPEND(&session.arena, all_marks,
                   mark_count) = {point_of(input_location), {}, says, UNKNOWN_LOCATION};
    });
}

void on_budget(cpp_reader *)
{
    ap_marks says = {};
    tree value = read_argument(CPP_NUMBER);
    if (value && read_budget(value, &says))
        add_mark(says);
    else
        error_at(input_location, "%s", "ASMPERF_BUDGET needs a positive number of cycles");
}

void on_ignore(cpp_reader *)
{
    ap_marks says = {};
    ap_error cause;
    tree value = read_argument(CPP_STRING);
    if (!value || TREE_CODE(value) != STRING_CST)
        error_at(input_location, "%s", "ASMPERF_IGNORE needs the names of rules, in a string");
    else if (!ap_parse_rules(TREE_STRING_POINTER(value), &says.ignored_rules, &cause))
        error_at(input_location, "asmperf: %s", cause.message);
    else
        add_mark(says);
}

void on_report(cpp_reader *)
{
    add_mark({0, 0, true});
}

/* What the attribute holds. Locations are numbered anew in the link, so it has lines. */
struct streamed_mark {
    int first_line, last_line;
    ap_marks says;
};

void stream_mark(tree function, const mark &bound)
{
    streamed_mark streamed;
    memset(&streamed, 0, sizeof streamed);
    streamed.first_line = LOCATION_LINE(bound.reach.first);
    streamed.last_line = LOCATION_LINE(bound.reach.last);
    ap_merge_marks(&streamed.says, &bound.says);
    tree bytes = build_string(sizeof streamed, reinterpret_cast<const char *>(&streamed));
    DECL_ATTRIBUTES(function) = tree_cons(
        get_identifier(mark_attribute), build_tree_list(nullptr, bytes), DECL_ATTRIBUTES(function));
}

/* The attributes come the latest first, and the innermost budget holds. */
ap_marks streamed_marks_at(tree function, int line)
{
    ap_marks all = {};
    for (tree attribute = DECL_ATTRIBUTES(DECL_ORIGIN(function));
         (attribute = lookup_attribute(mark_attribute, attribute));
         attribute = TREE_CHAIN(attribute)) {
        tree bytes = TREE_VALUE(TREE_VALUE(attribute));
        streamed_mark streamed;
        if (TREE_STRING_LENGTH(bytes) != sizeof streamed)
            continue;
        memcpy(&streamed, TREE_STRING_POINTER(bytes), sizeof streamed);
        if (line < streamed.first_line || line > streamed.last_line)
            continue;
        ap_merge_marks(&streamed.says, &all);
        all = streamed.says;
    }
    return all;
}

int widest_ranges_first(const void *left, const void *right)
{
    auto *a = static_cast<const marked_range *>(left);
    auto *b = static_cast<const marked_range *>(right);
    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    return (a->last < b->last) - (a->last > b->last);
}

/* All that starts on the first line after the point: a statement is made of several ranges. */
marked_range reach_after(location_t point, const vec<marked_range> &ranges)
{
    unsigned next = 0;
    while (next < ranges.length() && ranges[next].first < point)
        next++;
    if (next == ranges.length())
        return {};
    marked_range reach = ranges[next];
    int line = LOCATION_LINE(reach.first);
    for (; next < ranges.length() && LOCATION_LINE(ranges[next].first) == line; next++)
        reach.last = MAX(reach.last, ranges[next].last);
    return reach;
}

} // namespace

void register_marks(void *, void *)
{
    if (!pragmas_are_safe(source_language(nullptr) == AP_LANGUAGE_CXX))
        return;
    if (!flag_preprocess_only) {
        c_register_pragma("asmperf", "budget", on_budget);
        c_register_pragma("asmperf", "ignore", on_ignore);
        c_register_pragma("asmperf", "report", on_report);
    }
    if (cpp_get_options(parse_in)->preprocessed)
        return;
    /* Under -g3 the callback would put the macro into the object. */
    cpp_callbacks *callbacks = cpp_get_callbacks(parse_in);
    auto *on_define = callbacks->define;
    callbacks->define = nullptr;
    cpp_define(parse_in, "__ASMPERF__=1");
    callbacks->define = on_define;
}

void save_marks()
{
    save_for_users("asmperf marks", all_marks, mark_count);
}

void restore_marks()
{
    restore_from_header("asmperf marks", &all_marks, &mark_count);
}

bool has_marks()
{
    return mark_count != 0;
}

void bind_marks(tree function, vec<marked_range> &ranges)
{
    location_t start = point_of(DECL_SOURCE_LOCATION(function));
    ranges.qsort(widest_ranges_first);
    for (mark *m = all_marks; m < all_marks + mark_count; m++) {
        if (m->point < start || start < m->function || ranges.is_empty() ||
            m->point > ranges.last().first)
            continue;
        m->function = start;
        m->reach = reach_after(m->point, ranges);
        if (flag_generate_lto)
            stream_mark(function, *m);
    }
}

ap_marks marks_at(tree function, location_t location)
{
    if (in_lto_p)
        return streamed_marks_at(function, LOCATION_LINE(location));
    ap_marks all = {};
    location_t point = point_of(location);
    for (const mark *m = all_marks; m < all_marks + mark_count; m++)
        if (m->reach.first <= point && point <= m->reach.last)
            ap_merge_marks(&all, &m->says);
    return all;
}
