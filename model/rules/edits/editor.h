/* One loop's editing, for the files that take part in it. */
#ifndef AP_RULES_EDITS_EDITOR_H
#define AP_RULES_EDITS_EDITOR_H

#include "rules/edits/edits.h"
#include "rules/edits/syntax.h"

typedef AP_LIST(const char *) ap_statements;

typedef struct ap_editor {
    ap_arena *arena;
    ap_source_text *source;
    const ap_loop_causes *causes;
    ap_loop_text loop;
    bool is_fortran, is_swapped, has_local_sums;

    ap_edits edits;
    ap_statements declarations, before, after; /* declarations of their own only in Fortran */
    ap_statements sums;                        /* as clauses of OpenMP: "+:total" */
    const char *directive;                     /* without its "#pragma" or "!" */
} ap_editor;

/* False where it overlaps an earlier edit. */
bool ap_replace_span(ap_editor *editor, ap_tokens span, const char *text);
bool ap_insert_before_token(ap_editor *editor, uint32_t index, const char *text);

/* A name for a local that stands for the span, such as "inv_grid_dx", that is not yet taken. */
const char *ap_name_local(ap_editor *editor, const char *prefix, ap_tokens span,
                          const char *suffix);

/* Each returns whether it could. What it did before it failed is undone for it. */
bool ap_swap_loops(ap_editor *editor);
bool ap_use_floats(ap_editor *editor);
bool ap_use_reciprocals(ap_editor *editor);
bool ap_widen_counter(ap_editor *editor);
bool ap_use_locals(ap_editor *editor);
bool ap_add_restrict(ap_editor *editor);
bool ap_add_ivdep(ap_editor *editor);
bool ap_add_simd(ap_editor *editor);

/* Keeps what the loop accumulates in memory in locals; for `sums_only`, that must be sums. */
bool ap_accumulate_in_locals(ap_editor *editor, bool sums_only);

#endif
