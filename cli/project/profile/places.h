/* The places that samples fall in: an innermost loop, or else the rest of a function. */
#ifndef AP_CLI_PROJECT_PROFILE_PLACES_H
#define AP_CLI_PROJECT_PROFILE_PLACES_H

#include "project/inputs/build.h"
#include "project/profile/block_samples.h"
#include "project/profile/phases.h"
#include "project/profile/profile.h"

typedef struct cli_place {
    uint32_t loop;        /* in the build, or AP_NONE */
    const char *function; /* demangled; NULL where no symbol covers the code */
    const char *module;
    uint64_t samples;
    double time_share;
    double share_in_loops; /* of the run: what of that is in some source loop's `own_share` */
} cli_place;

/* A module of the profile, and the file that was found for it. */
typedef struct cli_loaded_module {
    const cli_binary *binary; /* or NULL */
    uint64_t bias;            /* of an unplaced module: run-time less link-time addresses */
    bool searched;
} cli_loaded_module;

/* Starts with `build` and `profile` set. */
typedef struct cli_places {
    cli_build *build;
    const cli_profile *profile;
    bool reads_records; /* of the files that the profile names, too; else only their symbols */

    cli_place *items;
    size_t count;
    cli_loaded_module *modules;
    size_t module_count;
    cli_block_samples blocks; /* from cli_time_nests */
    ap_map numbers;
    cli_share *shares;
    size_t share_capacity;
} cli_places;

/* Looks for the module's file where the profile says it was, unless one has been set. */
cli_loaded_module *cli_loaded(cli_places *places, uint32_t module);
void cli_set_module_file(cli_places *places, uint32_t module, const cli_binary *binary,
                         uint64_t bias);

/* Where the module's anchors put the binary; false if they contradict it, or cannot tell. */
bool cli_find_bias(const cli_module *module, const cli_binary *binary, uint64_t *bias,
                   ap_error *error);

/* The link-time address, or UINT64_MAX. */
uint64_t cli_address_in_binary(cli_places *places, uint32_t module, uint64_t offset);

/* An address of the profile. Its range and function are NULL where there is none. */
typedef struct cli_spot {
    uint64_t address;
    const cli_range *range;
    const char *function; /* by the binary's symbols */
} cli_spot;

cli_spot cli_spot_at(cli_places *places, uint32_t module, uint64_t offset);

/* Only the range, which spares the search among the symbols. */
const cli_range *cli_range_of(cli_places *places, const cli_sample *sample);

uint32_t cli_place_of(cli_places *places, const cli_sample *sample);

/* As cli_add_to_phases. */
bool cli_add_window_to_phases(cli_places *places, const cli_window *window, cli_phases *phases);

/* "dot (dot.c:4)" for a loop, "memcpy [libc.so.6]" for other code. */
const char *cli_place_name(const cli_places *places, uint32_t place);

/* "dot (dot.c:4) 93%, memcpy [libc.so.6] 7%" */
const char *cli_describe_mix(const cli_places *places, const cli_mix *mix);

#endif
