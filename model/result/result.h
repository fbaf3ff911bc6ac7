/*
 * What an analysis finds, as plain data that points into no graph or listing. The driver fills it;
 * JSON, pages and the gate only read it. docs/json.md gives the meaning of the members.
 *
 * A text that does not apply is NULL, an index AP_NONE, a figure NAN and a line 0.
 */
#ifndef AP_RESULT_RESULT_H
#define AP_RESULT_RESULT_H

#include "analysis/loop_hints.h"
#include "analysis/pipeline/timeline.h"
#include "analysis/sensitivity.h"
#include "analysis/throughput.h"
#include "result/metrics.h"
#include "result/project.h"
#include "result/source_loop.h"
#include "result/views.h"

typedef enum ap_insn_note {
    AP_NOTE_UNKNOWN,
    AP_NOTE_CALL,
    AP_NOTE_LOAD,
    AP_NOTE_STORE,
    AP_NOTE_ELIMINATED,
    AP_NOTE_INDEPENDENT,
    AP_NOTE_MICROCODED,
    AP_NOTE_FUSED,
    AP_NOTE_TAKEN,
} ap_insn_note;

typedef struct ap_insn_text {
    const char *text;
    const char *file; /* where it is not the loop's */
    uint32_t line;    /* in the source; without a compiler, in the input */
} ap_insn_text;

typedef struct ap_insn_result {
    ap_insn_text written;
    ap_position source; /* to quote; without a compiler, from the input's line table */
    uint64_t location;  /* the compiler's number for `source`, or 0 */
    const char *form, *variable, *memory;
    bool known, carried;
    uint32_t bytes, slots, uops;
    uint32_t notes; /* a bit for each ap_insn_note */
    double latency;

    /* AP_VIEW_INSTRUCTION_INFO */
    double throughput;
    const char *ports; /* "2*fp0/1 div:4.5": two µops for either port, one that holds div */

    /* AP_VIEW_RESOURCE_PRESSURE */
    ap_named_figures pressure;
    double on_critical_path, on_slowest_chain; /* its part of their cycles */

    /* AP_VIEW_INSTRUCTION_TABLES */
    bool has_even_pressure;
    ap_named_figures even_pressure;
} ap_insn_result;

typedef struct ap_port_result {
    const char *name;
    double cycles;
    bool limiting; /* it is in the set that gives the port bound */
} ap_port_result;

/* Between two of the loop's instructions. */
typedef struct ap_dependency {
    uint32_t from, to, distance;
    double latency;
    ap_edge_kind kind;
    const char *via;
    bool on_critical_path, on_chain; /* AP_VIEW_GRAPH */
} ap_dependency;

typedef AP_LIST(ap_dependency) ap_dependencies;

typedef struct ap_recurrence_result {
    double cycles, latency;
    uint32_t distance;
    const char *variable, *through;
    ap_integers instructions;
    ap_dependencies edges;
} ap_recurrence_result;

typedef struct ap_finding {
    const struct ap_rule *rule;
    const char *message; /* one line with the variable and both figures, without the rule's name */
    const char *remedy, *variable;
    ap_position position;
    uint32_t instruction, aliasing_instruction, recurrence;
    ap_integers chain;
    bool is_one_statement;  /* whatever lines the chain's instructions have */
    double cycles_if_fixed; /* for a pass; for a budget, what it allows */
    double gain;
    double nest_gain;   /* of the whole nest, with its cache misses; 0 without source loops */
    uint32_t nest_line; /* of that nest's outermost loop statement */
    bool leads;         /* no finding in the nest that could be a warning gains more */
    bool changes_rounding;
    /* For `asmperf advise`, and no part of JSON. The texts are the parts of `remedy`, or NULL. */
    const char *bare_remedy, *changes, *promises;
    bool can_regroup;          /* a chain of additions and multiplications that could be one step */
    uint32_t remedies;         /* the mechanical ones: see rules/remedies.h */
    const char *quiet_because; /* why it is no warning even if its rule is on */
    double time_saved;         /* of a profiled run */
} ap_finding;

typedef struct ap_successor {
    uint32_t block;
    double probability;
} ap_successor;

typedef struct ap_block_result {
    uint32_t first, count;
    ap_block_cost cost;
    AP_LIST(ap_successor) successors;
    AP_LIST(ap_insn_text) instructions; /* only off the likeliest path */
    /* Of its first instruction that has a line. No part of JSON. */
    const char *file; /* where it is not the loop's */
    uint32_t line;
} ap_block_result;

typedef struct ap_path_result {
    ap_integers blocks;
    uint32_t instructions;
    double probability, cycles;
} ap_path_result;

typedef struct ap_bounds_result {
    double ports, frontend, recurrence;
} ap_bounds_result;

typedef struct ap_cycles_range {
    double fastest, slowest;
} ap_cycles_range;

typedef struct ap_summary {
    ap_totals totals;
    double ipc;
    uint32_t dispatch_width;
    /* What sets each bound, and what the simulation adds to them. */
    const char *ports_limit, *frontend_limit, *recurrence_limit, *simulation_limit;
} ap_summary;

/* The CPU's mean absolute error, as a share, on measured code that its model was not fitted to. */
typedef struct ap_accuracy {
    double error;
    uint32_t loops;
    const char *set;
} ap_accuracy;

/* One emitted loop on one CPU. If it is skipped, it has nothing from `cycles` to `graph`. */
typedef struct ap_loop_result {
    const char *function, *symbol, *label, *region;
    ap_position position;
    const char *cpu, *isa;
    const char *cpu_note; /* how the CPU was chosen, where the user named none */
    ap_accuracy *accuracy;
    ap_status status;
    const char *reason;
    uint32_t source_iterations; /* 0 where it is not known */
    ap_loop_hints *source;      /* NULL without a compiler */

    double cycles, cycles_per_iteration;
    ap_bottleneck bottleneck;
    /* Both complete "limited by". With AP_VIEW_SUMMARY, `limit` goes on to the chain or stall. */
    const char *brief_limit, *limit;
    ap_bounds_result bounds;
    ap_cycles_range range;

    /* The views, in the order of views.h. Each but the findings brings the instructions. */
    AP_LIST(ap_insn_result) instructions;
    double critical_path;
    ap_summary summary;
    AP_LIST(const char *) assumptions;
    double mitigated_gathers; /* their cycles in a pass, under microcode that slows them */
    AP_LIST(ap_port_result) ports;
    AP_LIST(ap_recurrence_result) recurrences;
    AP_LIST(ap_block_result) blocks;
    AP_LIST(ap_path_result) paths;
    double path_count;
    AP_LIST(ap_finding) findings; /* the greatest gain first */
    ap_metrics_result *metrics;
    ap_likwid_result *likwid;
    bool has_even_pressure;
    ap_named_figures even_pressure;
    ap_sensitivity sensitivity;
    ap_wait_statistics *waits;
    ap_dispatch_statistics *dispatch;
    ap_stage_statistics *issue, *retirement;
    ap_register_statistics *registers;
    ap_timeline *timeline;
    ap_dependencies graph;

    /* For a note, and no part of JSON. */
    const ap_source_loop_result *slower; /* its expected cost, if that is well above `cycles` */
    uint32_t vector_bits;                /* of its likeliest path; 0 where that is scalar */

    ap_loop_in_project in_project;
} ap_loop_result;

/* A unit's loops, or a whole project's. */
typedef struct ap_result {
    uint32_t format, model_version;
    const char *version;
    const char *compiler;  /* "GCC 12.2.0" */
    const char *unit;      /* the file that was compiled or analysed */
    const char *directory; /* where relative file names start */
    const char *notice;    /* why the unit has no loops to show */
    ap_project_result *project;
    AP_LIST(ap_loop_result) loops; /* a loop's results on several CPUs stand together */
    ap_source_loops source_loops;  /* AP_VIEW_SOURCE_LOOPS */
} ap_result;

enum { AP_REPORT_FORMAT = 1 };

/* With this release's versions, and no loops. */
ap_result ap_empty_result(void);

/* All false and zero where there was no compiler. */
const ap_loop_hints *ap_hints_of(const ap_loop_result *loop);

/* The one that has that emitted loop among its copies, or NULL. */
const ap_source_loop_result *ap_source_loop_of(const ap_source_loops *all, size_t loop);

/* For a source iteration, or for a pass where that is not known. */
double ap_loop_cost(const ap_loop_result *loop);

/* "line 4" in the file `home`, and "dot.h:4" in any other. */
const char *ap_name_line(ap_arena *arena, ap_position at, const char *home);

/* A sentence on how far to trust the figures for that loop's CPU. */
const char *ap_describe_accuracy(ap_arena *arena, const ap_loop_result *loop);

/* Whether `copy` rather than `other` speaks for the source loop that both were made of. */
bool ap_speaks_before(const ap_loop_result *copy, const ap_loop_result *other);

#endif
