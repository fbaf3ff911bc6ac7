/* The options as the user gave them to the driver, some of which the compiler proper never gets. */
#ifndef AP_PLUGIN_GCC_DRIVER_H
#define AP_PLUGIN_GCC_DRIVER_H

#include "gcc/compat.h"

/* Whether some option starts so. */
bool has_driver_option(const char *start);

/* Whether the last option that starts so goes on with just the value. */
bool last_driver_option_is(const char *start, const char *value);

/* The word after the last such option, or NULL. */
const char *value_of_driver_option(ap_arena *arena, const char *option);

bool driver_links();
bool driver_pipes_assembly();

#endif
