/* The maintainers' tool for published measurements of x86 instructions: see docs/sources.md. */
#ifndef AP_DATA_LISTINGS_H
#define AP_DATA_LISTINGS_H

#include "machine/machine.h"
#include "support/list.h"
#include "support/map.h"
#include "support/yaml.h"

/* Forms with the fields that change in them, as the entries of a machine file. */
typedef struct layer {
    ap_arena *arena;
    AP_LIST(struct layer_change) changes;
} layer;

/* `fields` are lines of an entry; `selector` is "forms" or "define". */
void layer_add(layer *changes, const char *selector, const char *form, const char *fields);
void layer_write(const layer *changes, ap_text *out);

/* A form without "{k}". */
const char *without_mask(ap_arena *arena, const char *form);
/* The machine's form with a register in place of this one's memory source, or NULL. */
const char *register_twin(ap_arena *arena, const ap_machine *machine, const char *form);
/* What stands beside the first of these patterns that the text matches, or NULL. */
const char *translate(const char *const (*patterns)[2], size_t count, const char *text);
/* The next line of a text that may be cut up, without its ending; NULL at the end. */
char *take_line(char **text);

/* uops.c: what corrects LLVM's table. `server` is NULL, or tells which 512-bit µops take port 5. */
void correct_from_uops(layer *changes, const ap_machine *table, char *text, char *server);

/* instlatx64.c */
typedef struct measurement {
    const ap_insn *insn;
    double latency, throughput; /* negative where the row says nothing about the form */
} measurement;
typedef AP_LIST(measurement) measurements;

/* Adds the rows that are one instruction on registers and constants. */
void read_instlatx64(ap_arena *arena, char *listing, measurements *rows);

/* differences.c */
typedef struct difference {
    const char *form;
    bool is_latency;
    double table, measured;
} difference;
typedef AP_LIST(difference) differences;

/* Where all rows of a form contradict the machine. Counts the figures that were compared. */
differences find_differences(ap_arena *arena, const ap_machine *machine, measurements rows,
                             size_t *compared);
/* The form and its twins, as with a mask or a memory source, take the measured figure. */
void settle(layer *changes, const ap_machine *machine, differences found);

#endif
