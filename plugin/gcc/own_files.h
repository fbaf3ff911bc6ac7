/* The files that the compiler and its driver write, as far as the options tell. */
#ifndef AP_PLUGIN_GCC_OWN_FILES_H
#define AP_PLUGIN_GCC_OWN_FILES_H

#include "gcc/compat.h"

/* They need not exist yet. */
ap_strings compilers_own_files(ap_arena *arena);

#endif
