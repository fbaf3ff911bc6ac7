/* A user's command, reduced to the compile of one source that writes no file of the user's. */
#ifndef AP_CLI_PROJECT_ADVICE_COMPILE_H
#define AP_CLI_PROJECT_ADVICE_COMPILE_H

#include "analysis/loop_hints.h"
#include "options/options.h"
#include "paths.h"

typedef struct cli_compile {
    const char *folder;    /* absolute */
    const char *source;    /* as the command spells it; the same pointer is among the words */
    ap_strings words;      /* from the launcher on, without outputs and other sources */
    size_t launcher_words; /* those before the compiler, whose options are not the compiler's */
    ap_language language;
    bool is_c89, has_o3, has_openmp, has_openmp_simd;
    const char *plugin; /* asmperf's, if the command loads it */
} cli_compile;

typedef AP_LIST(cli_compile) cli_compiles;

/* Splits at white space outside quotes, as GCC does a response file. Nothing is expanded. */
ap_strings cli_split_command(ap_arena *arena, const char *text);

/* Adds one for each source of C, C++ or Fortran that the command names, which may be none. */
bool cli_add_compiles(ap_arena *arena, const char *folder, ap_strings command, cli_compiles *all,
                      ap_error *error);

/* The real one. */
const char *cli_path_of_source(ap_arena *arena, const cli_compile *compile);

#endif
