/* GCC's callbacks share their state through the process, so the plugin's is here. */
#ifndef AP_PLUGIN_GCC_STATE_H
#define AP_PLUGIN_GCC_STATE_H

#include "gcc/compat.h"

extern ap_session session;

/* Rewound after each function. Nothing in it holds a tree or an rtx from one pass to another. */
extern ap_arena *function_arena;

/* Runs `work(error)` so that running out of memory is a failure, and not the compiler's end. */
template <typename Work>
bool guarded(ap_error *error, Work work)
{
    auto call = [](void *context, ap_error *cause) {
        return (*static_cast<Work *>(context))(cause);
    };
    return ap_guard(&session.arena, call, &work, error);
}

/* A table from plain keys to pointers. Starts as all zeros, and lives in the function's arena. */
template <typename Key, typename Value>
struct function_table {
    ap_map indices;
    Value **values;
    size_t count;

    Value *get(Key key) const
    {
        uint32_t index = count ? ap_map_get(&indices, &key, sizeof key) : AP_NONE;
        return index == AP_NONE ? nullptr : values[index];
    }

    void put(Key key, Value *value)
    {
        indices.arena = function_arena;
        uint32_t *index = ap_map_slot(&indices, &key, sizeof key);
        if (*index == AP_NONE) {
            *index = count;
            *AP_APPEND(function_arena, values, count) = value;
        } else {
            values[*index] = value;
        }
    }
};

/* For GCC's hooks, which must return to it. Without memory, a fact is lost. */
template <typename Work>
void try_to(Work work)
{
    ap_error ignored;
    guarded(&ignored, [&work](ap_error *) {
        work();
        return true;
    });
}

inline ap_language source_language(tree function)
{
    const char *name = lang_hooks.name;
    if (in_lto_p && function) {
        tree unit = const_cast<tree>(get_ultimate_context(DECL_ORIGIN(function)));
        if (unit && TRANSLATION_UNIT_LANGUAGE(unit))
            name = TRANSLATION_UNIT_LANGUAGE(unit);
    }
    return strstr(name, "Fortran") ? AP_LANGUAGE_FORTRAN
           : strstr(name, "++")    ? AP_LANGUAGE_CXX
                                   : AP_LANGUAGE_C;
}

inline bool is_known(location_t location)
{
    return LOCATION_LOCUS(location) > BUILTINS_LOCATION;
}

inline bool is_in_loop(const class loop *loop, const gimple *statement)
{
    return gimple_bb(statement) && flow_bb_inside_loop_p(loop, gimple_bb(statement));
}

/* The statement of the loop that defines the value, or NULL. */
inline gimple *definition_in(const class loop *loop, tree value)
{
    gimple *definition = value && TREE_CODE(value) == SSA_NAME ? SSA_NAME_DEF_STMT(value) : nullptr;
    return definition && is_in_loop(loop, definition) ? definition : nullptr;
}

/* The SSA name that it defines, or NULL. */
inline tree result_of(const gimple *statement)
{
    tree result = gimple_get_lhs(statement);
    return result && TREE_CODE(result) == SSA_NAME ? result : nullptr;
}

/* NULL for no edge, too. */
inline gcond *test_of_exit(edge exit)
{
    return exit ? safe_dyn_cast<gcond *>(gsi_stmt(gsi_last_nondebug_bb(exit->src))) : nullptr;
}

/* GCC's own conversion to decimal takes as long as the analysis of a whole loop. */
inline double value_of_real(tree constant)
{
    char digits[64];
    real_to_hexadecimal(digits, TREE_REAL_CST_PTR(constant), sizeof digits, 0, 1);
    return strtod(digits, nullptr);
}

template <typename Visit>
void for_each_block(Visit visit)
{
    basic_block block;
    FOR_EACH_BB_FN(block, cfun)
    {
        visit(block);
    }
}

template <typename Visit>
void for_each_statement_of(basic_block block, Visit visit)
{
    for (gimple_stmt_iterator i = gsi_start_nondebug_bb(block); !gsi_end_p(i);
         gsi_next_nondebug(&i))
        visit(gsi_stmt(i));
}

enum loop_order { OUTER_FIRST, INNER_FIRST };

template <typename Visit>
void for_each_loop(loop_order order, Visit visit, class loop *outer = current_loops->tree_root)
{
    for (class loop *loop = outer->inner; loop; loop = loop->next) {
        if (loop->header && order == OUTER_FIRST)
            visit(loop);
        for_each_loop(order, visit, loop);
        if (loop->header && order == INNER_FIRST)
            visit(loop);
    }
}

inline bool has_loops()
{
    return current_loops && current_loops->tree_root->inner;
}

#endif
