/* The macros that a file defines itself. Those of its headers are not in view. */
#ifndef AP_RULES_EDITS_MACROS_H
#define AP_RULES_EDITS_MACROS_H

#include "rules/edits/tokens.h"

typedef struct ap_macro {
    const ap_source_token *directive;
    const ap_source_text *text; /* what follows its name */
    uint32_t body;              /* the first token after its parameters */
} ap_macro;

typedef AP_LIST(ap_macro) ap_macros;

/* Every definition of the word, since "#if" may choose among several. */
ap_macros ap_macros_named(const ap_source_text *source, uint32_t word);

/* Those of the words in the span, and of the words in these macros. */
ap_macros ap_macros_within(const ap_source_text *source, ap_tokens span);

/* Whether one of them has the token at `word`. */
bool ap_macros_mention(const ap_macros *macros, const ap_source_text *source, uint32_t word);

/* Whether it is spelt as macros are. */
bool ap_is_in_capitals(const ap_source_text *source, uint32_t word);

#endif
