#include "gcc/own_files.h"

#include "gcc/driver.h"

namespace
{

/* A link's compiler is told only the program's name, with an ending such as ".ltrans0.ltrans". */
const char *linked_program(ap_arena *arena)
{
    const char *name = dump_base_name ? lbasename(dump_base_name) : "";
    const char *ending = strstr(name, flag_wpa ? ".wpa" : ".ltrans");
    if (!ending)
        return nullptr;
    const char *stem = ap_copy_string(arena, dump_base_name, ending - dump_base_name);
    return strcmp(stem, "./a") == 0 ? "a.out" : stem;
}

/* What the driver makes in the end. With -S, that is the assembly. */
const char *final_output(ap_arena *arena)
{
    if (in_lto_p)
        return linked_program(arena);
    if (const char *named = value_of_driver_option(arena, "-o"))
        return named;
    if (!has_driver_option("-c'"))
        return driver_links() ? "a.out" : nullptr;
    const char *source = lbasename(dump_base_name ? dump_base_name : main_input_filename);
    const char *dot = strrchr(source, '.');
    return ap_format(arena, "%.*s.o", static_cast<int>(dot ? dot - source : strlen(source)),
                     source);
}

} // namespace

ap_strings compilers_own_files(ap_arena *arena)
{
    ap_strings files = {};
    auto add = [&](const char *path) {
        if (path)
            *AP_ADD(arena, files) = path;
    };
    auto add_beside = [&](bool is_written, const char *ending) {
        if (is_written && aux_base_name)
            add(ap_format(arena, "%s%s", aux_base_name, ending));
    };
    add(asm_file_name);
    add(final_output(arena));
    add(main_input_filename ? ap_format(arena, "%s.gch", main_input_filename) : nullptr);
    add(aux_info_file_name);
    add(flag_test_coverage ? profile_note_location : nullptr);
    add_beside(flag_test_coverage && !profile_note_location, ".gcno");
    add_beside(flag_stack_usage, ".su");
    add_beside(flag_callgraph_info, ".ci");
    add_beside(dwarf_split_debug_info, ".dwo");
    /* With -save-temps, the preprocessor has run apart, and only the driver knows its options. */
    if (has_driver_option("-save-temps")) {
        const char *rules = value_of_driver_option(arena, "-MF");
        add(num_in_fnames ? in_fnames[0] : nullptr);
        add(rules);
        add_beside(!rules && (has_driver_option("-MD'") || has_driver_option("-MMD'")), ".d");
        add_beside(true, ".o");
    }
    const char *rules = nullptr;
    for (unsigned i = 0; i < save_decoded_options_count; i++) {
        const cl_decoded_option &option = save_decoded_options[i];
        if (option.opt_index == OPT_MD || option.opt_index == OPT_MMD || option.opt_index == OPT_MF)
            rules = option.arg;
        const char *equals = option.opt_index == OPT_fopt_info_ ? strchr(option.arg, '=') : nullptr;
        add(equals ? equals + 1 : nullptr);
    }
    add(rules);
    return files;
}
