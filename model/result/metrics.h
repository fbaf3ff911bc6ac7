/* A loop's work, traffic and Roofline figures, for one pass: see docs/views.md. */
#ifndef AP_RESULT_METRICS_H
#define AP_RESULT_METRICS_H

#include "analysis/pipeline/statistics.h"
#include "analysis/traffic/metrics.h"

typedef struct ap_flops {
    uint32_t by_precision[AP_PRECISION_COUNT];
} ap_flops;

typedef struct ap_bytes_moved {
    uint32_t loaded, stored;
} ap_bytes_moved;

/* Scalable code, were its vectors so long. */
typedef struct ap_vector_length {
    uint32_t bits;
    double flops, mflops;
    ap_bytes_moved bytes;
} ap_vector_length;

typedef enum ap_stream_kind { AP_STREAM_READ, AP_STREAM_WRITTEN, AP_STREAM_UPDATED } ap_stream_kind;

typedef struct ap_stream_result {
    ap_stream_kind kind;
    ap_stride_kind pattern;
    double stride; /* NAN unless it is known */
    ap_integers instructions;
    bool write_allocate, non_temporal, may_reuse_row;
    ap_volume volume[AP_CASE_COUNT];
} ap_stream_result;

/* With the data in that level: the traffic across its link towards the core. */
typedef struct ap_level_traffic {
    ap_level level;
    ap_volume volume;
    double cycles, intensity, gb_per_s, mflops;
} ap_level_traffic;

typedef struct ap_traffic_case {
    ap_named_figures cycles_by_level;
    ap_level_traffic first_level;
    AP_LIST(ap_level_traffic) outer_levels;
} ap_traffic_case;

typedef struct ap_roofline_result {
    uint32_t cores, saturating_cores;
    double gb_per_s, double_peak_mflops;
    double intensity[AP_CASE_COUNT], limit_mflops[AP_CASE_COUNT], mflops[AP_CASE_COUNT];
    enum { AP_COMPUTE_BOUND, AP_MEMORY_BOUND } bound[AP_CASE_COUNT];
    bool has_range;
} ap_roofline_result;

typedef struct ap_metrics_result {
    ap_flops flops, scalar_flops, fixed_flops, scalable_flops;
    ap_bytes_moved bytes;
    const char *chip;
    bool estimated;
    uint32_t line_bytes, vector_bits;
    double clock_ghz, instructions, cpi, mflops, vector_share;
    AP_LIST(ap_vector_length) vector_lengths;
    AP_LIST(ap_stream_result) streams;
    bool has_range; /* the two cases differ */
    ap_traffic_case cases[AP_CASE_COUNT];
    ap_roofline_result *roofline;
} ap_metrics_result;

typedef struct ap_named_text {
    const char *name, *text;
} ap_named_text;

typedef AP_LIST(ap_named_text) ap_named_texts;

typedef struct ap_likwid_result {
    const char *title;
    bool has_range;
    ap_named_figures values[AP_CASE_COUNT];
    ap_named_texts unpredicted; /* with the reason, in the order of the values */
} ap_likwid_result;

#endif
