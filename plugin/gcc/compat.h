/* GCC's headers, and all that differs between its versions. */
#ifndef AP_PLUGIN_GCC_COMPAT_H
#define AP_PLUGIN_GCC_COMPAT_H

/* Before GCC's headers, which poison names that these use. */
#include <dlfcn.h>
#include <math.h>
#include <stdio_ext.h>
#include <jansson.h>
extern "C" {
#include "report_files.h"
#include "per_function.h"
#include "strides.h"
#include "isa/layout.h"
#include "model.h"
#include "render/terminal.h"
#include "rules/rules.h"
}

#include "gcc-plugin.h"
#include "bversion.h"

#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "memmodel.h"
#include "ssa.h"
#include "emit-rtl.h"
#include "cgraph.h"
#include "c-family/c-common.h"
#include "c-family/c-pragma.h"
#include "diagnostic.h"
#include "alias.h"
#include "attribs.h"
#include "cfgloop.h"
#include "debug.h"
#include "file-prefix-map.h"
#include "gimple-iterator.h"
#include "langhooks.h"
#include "opts.h"
#include "output.h"
#include "rtl-iter.h"
#include "toplev.h"
#include "tree-cfg.h"
#include "tree-iterator.h"

#include "fold-const.h"
#include "gimplify.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-niter.h"
#include "tree-data-ref.h"
#include "tree-affine.h"
#include "tree-scalar-evolution.h"
#include "gimple-walk.h"
#include "tree-vectorizer.h"

#define AP_GCC_MAJOR (BUILDING_GCC_VERSION / 1000)

/* In GCC 11's C, a pragma after an unbraced `if` becomes its body, which changes the program. */
inline bool pragmas_are_safe(bool is_cxx)
{
    return is_cxx || AP_GCC_MAJOR >= 12;
}

inline bool diagnostics_have_colour()
{
#if AP_GCC_MAJOR >= 15
    return pp_show_color(global_dc->get_reference_printer());
#else
    return pp_show_color(global_dc->printer);
#endif
}

inline bool prunes_inlined_scopes()
{
    return AP_GCC_MAJOR < 12;
}

#if AP_GCC_MAJOR >= 13
#define AP_AARCH64_TUNED_CORE selected_tune
#else
#define AP_AARCH64_TUNED_CORE explicit_tune_core
#endif

#endif
