/* Readers for input that is known to be good. Each fails the test where it is not. */
#ifndef AP_TESTSUITE_LIB_PARSED_H
#define AP_TESTSUITE_LIB_PARSED_H

#include "isa/listing.h"
#include "machine/machine.h"

/* The text of a machine file, which may extend a shipped machine. */
const ap_machine *parsed_machine(ap_arena *arena, const char *text);

/* Assembly as a user would give it, under the name in.s. */
ap_listing parsed_listing(ap_arena *arena, ap_isa_id isa, const char *text);

#endif
