/* What the writer and the reader of records agree on. docs/json.md describes the layout. */
#ifndef AP_RESULT_RECORD_FORMAT_H
#define AP_RESULT_RECORD_FORMAT_H

#include "result/driver/driver.h"
#include "result/json/members.h"

#define AP_RECORD_SECTION ".asmperf"
/* `ld -r` refuses to join sections that are tied to functions with one that is not. */
#define AP_ADDRESS_SECTION ".asmperf_addresses"
#define AP_DEBUG_RECORD_SECTION ".debug_asmperf"
#define AP_RECORD_MAGIC "asmperf-record"

enum { AP_RECORD_VERSION = 2, AP_ADDRESS_ENTRY_TAG = '@' };

/* The first line of a unit's description. */
typedef struct ap_unit_record {
    const char *compiler, *unit, *directory, *isa;
    ap_strings arguments; /* of the plugin, which shape a loop's result */
    double threshold;
    const char *machine_file; /* its name, where the CPU is no shipped one, */
    ap_strings machine_texts; /* and the files that its loader read, in order */
    const char *likwid_group; /* the file's text */
} ap_unit_record;

typedef struct ap_recorded_loop {
    uint32_t first; /* instruction of its header */
    ap_loop_hints hints;
} ap_recorded_loop;

typedef enum ap_linkage { AP_LOCAL, AP_GLOBAL, AP_WEAK } ap_linkage;

/* One further line for each function. */
typedef struct ap_function_record {
    const char *symbol, *file;
    uint32_t length; /* of its text */
    ap_syntax syntax;
    ap_linkage linkage;

    /* The rest is only there with loops. */
    const char *cpu, *cpu_note;
    uint32_t vector_bits;
    AP_LIST(ap_recorded_loop) loops;
    ap_integers boundaries; /* what its addresses after the first stand for: see ap_start_of */
    ap_strings files;
    ap_integers in_file, lines, columns; /* of each distinct place; files count from 1 */
    AP_LIST(ap_origin) facts;            /* what origins hold beside their places, each once */
    ap_integers place_of, facts_of;      /* for each instruction: from 1, or 0 for none */
} ap_function_record;

ap_members_of ap_unit_record_members, ap_function_record_members;

/* The numbers of boundaries. Padding may lie between an end and the next start. */
static inline uint32_t ap_start_of(uint32_t insn)
{
    return 2 * insn;
}

static inline uint32_t ap_end_of(uint32_t insn)
{
    return 2 * insn + 1;
}

#endif
