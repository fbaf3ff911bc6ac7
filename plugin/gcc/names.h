/* Variables and memory accesses, spelt as the user wrote them. */
#ifndef AP_PLUGIN_GCC_NAMES_H
#define AP_PLUGIN_GCC_NAMES_H

#include "gcc/state.h"

/* Each returns NULL for what the compiler or a system header made up. */

/* A declaration or an SSA name. */
const char *name_of_variable(tree variable);

/* `in_gimple`: SSA names still have their definitions, which tell an address. */
const char *name_of_memory(tree reference, bool in_gimple);

/* Of what name_of_memory names in GIMPLE, which may be a whole object that holds the reference. */
tree type_of_named_object(tree reference);

#endif
