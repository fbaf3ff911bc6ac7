#include "parsed.h"

#include "machine/load.h"
#include "test.h"

#include <string.h>

const ap_machine *parsed_machine(ap_arena *arena, const char *text)
{
    ap_machine_loader loader = {.arena = arena, .find_shipped = ap_find_shipped_machine};
    ap_error error;
    const ap_machine *machine = ap_parse_machine(&loader, "test.yaml", text, strlen(text), &error);
    if (!machine)
        FAIL("%s", error.message);
    return machine;
}

ap_listing parsed_listing(ap_arena *arena, ap_isa_id isa, const char *text)
{
    ap_read_options options = {.isa = ap_isa_by_id(isa), .name = "in.s", .is_from_user = true};
    ap_listing listing;
    ap_error error;
    if (!ap_read_listing(arena, &options, text, strlen(text), &listing, &error))
        FAIL("%s", error.message);
    return listing;
}
