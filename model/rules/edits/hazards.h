/* What in and around a loop makes an edit wrong, as far as the text shows it. */
#ifndef AP_RULES_EDITS_HAZARDS_H
#define AP_RULES_EDITS_HAZARDS_H

#include "rules/edits/editor.h"

/* The token after the name of the loop's function. */
uint32_t ap_after_function_name(const ap_editor *editor);

/* The directives for the loop that starts at the token, as one text in small letters. */
const char *ap_directives_of_loop(const ap_editor *editor, uint32_t first);

/* Whether `changer` may assign a variable, a member or an element that `user` reads. */
bool ap_depends_on(const ap_source_text *source, ap_tokens user, ap_tokens changer);

/* Whether the span has the same value before the loop as in it. */
bool ap_is_invariant_text(const ap_editor *editor, ap_tokens span);

/* Whether locals can be declared before the loop, and used anywhere in it. */
bool ap_takes_locals(const ap_editor *editor);

/* Whether something may read what the loop leaves in its counter. */
bool ap_is_counter_read_later(const ap_editor *editor, const ap_loop_text *loop);

/* Such a procedure of Fortran sees the loop's variables, but not their private copies. */
bool ap_calls_internal_procedure(const ap_editor *editor);

/* Whether one of them is in the span, or in its macros. */
bool ap_has_keyword(const ap_source_text *source, ap_tokens span, const char *keywords);

/* Whether a Fortran statement with one of the keywords names a variable of the span. */
bool ap_has_attribute(const ap_editor *editor, ap_tokens span, const char *keywords);

/* Whether a clause of OpenMP can name the variable, as far as Fortran's attributes tell. */
bool ap_fits_clause(const ap_editor *editor, uint32_t name);

#endif
