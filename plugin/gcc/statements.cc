#include "gcc/statements.h"

#include "gcc/marks.h"
#include "gcc/precompiled.h"

location_t point_of(location_t location)
{
    location = LOCATION_LOCUS(location);
    if (linemap_location_from_macro_expansion_p(line_table, location))
        location =
            linemap_resolve_location(line_table, location, LRK_MACRO_EXPANSION_POINT, nullptr);
    return get_pure_location(location);
}

namespace
{

loop_statement *statements;
size_t statement_count;
bool statements_are_sorted;

/* Where a loop statement is, or UNKNOWN_LOCATION for other nodes. OpenMP's stand at their pragma.
 */
location_t location_of_loop_statement(tree node)
{
    tree_code code = TREE_CODE(node);
    if (code == DO_STMT && DO_COND(node) && integer_zerop(DO_COND(node)))
        return UNKNOWN_LOCATION;
    if (code == FOR_STMT || code == WHILE_STMT || code == DO_STMT)
        return LOCATION_LOCUS(EXPR_LOCATION(node));
    tree conditions = code >= OMP_FOR && code <= OACC_LOOP ? OMP_FOR_COND(node) : nullptr;
    if (!conditions || TREE_CODE(conditions) != TREE_VEC || !TREE_VEC_LENGTH(conditions))
        return UNKNOWN_LOCATION;
    tree innermost = TREE_VEC_ELT(conditions, TREE_VEC_LENGTH(conditions) - 1);
    return LOCATION_LOCUS(innermost && EXPR_HAS_LOCATION(innermost) ? EXPR_LOCATION(innermost)
                                                                    : EXPR_LOCATION(node));
}

bool is_openmp_construct(tree node)
{
    return TREE_CODE(node) >= OACC_PARALLEL && TREE_CODE(node) <= OMP_ORDERED;
}

bool holds_statements(tree node)
{
    return TREE_CODE(node) == STATEMENT_LIST ||
           (EXPR_P(node) && (!TREE_TYPE(node) || VOID_TYPE_P(TREE_TYPE(node))));
}

struct statement_walk {
    /* Where there are marks, loops inside expressions count too, and all that may be marked. */
    bool thorough;
    hash_set<tree> *seen;
    auto_vec<marked_range> ranges;
    /* An OpenMP loop may be known by its body alone, whose statements in a template have no end. */
    unsigned open_constructs;
    unsigned open_loops;

    /* These return the last point within the node, if a loop or a mark needs it. */
    location_t parts(tree node);
    location_t visit(tree node);
};

location_t statement_walk::parts(tree node)
{
    location_t last = UNKNOWN_LOCATION;
    auto take = [&](tree part) {
        location_t end = part ? visit(part) : UNKNOWN_LOCATION;
        last = MAX(last, end);
    };
    if (TREE_CODE(node) == STATEMENT_LIST) {
        for (tree_stmt_iterator i = tsi_start(node); !tsi_end_p(i); tsi_next(&i))
            take(tsi_stmt(i));
    } else if (TREE_CODE(node) == DECL_EXPR) {
        if (VAR_P(DECL_EXPR_DECL(node)))
            take(DECL_INITIAL(DECL_EXPR_DECL(node)));
    } else {
        for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++)
            take(TREE_OPERAND(node, i));
    }
    return last;
}

location_t statement_walk::visit(tree node)
{
    if (!EXPR_P(node) && TREE_CODE(node) != STATEMENT_LIST)
        return UNKNOWN_LOCATION;
    location_t location = EXPR_LOCATION(node);
    bool enter = holds_statements(node) || ((thorough || open_constructs) && !seen->add(node));
    location_t loop = location_of_loop_statement(node);
    bool is_loop = is_known(loop);
    open_constructs += is_openmp_construct(node);
    open_loops += is_loop;
    location_t last = enter ? parts(node) : UNKNOWN_LOCATION;
    bool is_needed = thorough || open_loops;
    open_constructs -= is_openmp_construct(node);
    open_loops -= is_loop;
    if (!is_needed || !is_known(location) || TREE_CODE(node) == DEBUG_BEGIN_STMT)
        return last;

    location_t first = point_of(location);
    location_t finish = point_of(get_finish(location));
    last = MAX(last, MAX(first, finish));
    if (is_loop) {
        bool is_for = TREE_CODE(node) != WHILE_STMT && TREE_CODE(node) != DO_STMT;
        *AP_APPEND(&session.arena, statements, statement_count) = {
            first, last, loop, is_for, is_openmp_construct(node), nullptr};
        statements_are_sorted = false;
    }
    bool is_compound = is_loop || is_openmp_construct(node) || !holds_statements(node);
    if (thorough)
        ranges.safe_push({point_of(get_start(location)), is_compound ? last : first});
    return last;
}

int outer_statements_first(const void *left, const void *right)
{
    auto *a = static_cast<const loop_statement *>(left);
    auto *b = static_cast<const loop_statement *>(right);
    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    if (a->last != b->last)
        return a->last > b->last ? -1 : 1;
    return (a->location > b->location) - (a->location < b->location);
}

/* Each instance of a template repeats its loops. */
void sort_statements()
{
    qsort(statements, statement_count, sizeof *statements, outer_statements_first);
    size_t kept = 0;
    for (size_t i = 0; i < statement_count; i++) {
        const loop_statement *outer = kept ? &statements[kept - 1] : nullptr;
        if (outer && outer->location == statements[i].location)
            continue;
        while (outer && outer->last < statements[i].first)
            outer = outer->outer;
        statements[kept] = statements[i];
        statements[kept++].outer = outer;
    }
    statement_count = kept;
    statements_are_sorted = true;
}

} // namespace

void save_statements()
{
    save_for_users("asmperf statements", statements, statement_count);
}

void restore_statements()
{
    restore_from_header("asmperf statements", &statements, &statement_count);
    statements_are_sorted = false;
}

void read_statements(tree function)
{
    if (!DECL_SAVED_TREE(function))
        return;
    hash_set<tree> seen;
    statement_walk walk = {has_marks(), &seen, {}, 0, 0};
    walk.visit(DECL_SAVED_TREE(function));
    if (walk.thorough)
        bind_marks(function, walk.ranges);
}

const loop_statement *statement_around(location_t location)
{
    if (!statement_count)
        return nullptr;
    if (!statements_are_sorted)
        sort_statements();
    location_t point = point_of(location);
    size_t low = 0, high = statement_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (statements[middle].first <= point)
            low = middle + 1;
        else
            high = middle;
    }
    const loop_statement *statement = low ? &statements[low - 1] : nullptr;
    while (statement && statement->last < point)
        statement = statement->outer;
    return statement;
}
