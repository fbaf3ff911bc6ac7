/* The members that docs/json.md describes. They stand in the loop itself. */
#include "result/json/report_members.h"
#include "result/names.h"

static void flops_members(ap_members *m, void *item)
{
    ap_flops *flops = item;
    for (size_t p = 0; p < AP_PRECISION_COUNT; p++)
        ap_member_count(m, ap_precision_names[p], &flops->by_precision[p], AP_WRITE_EMPTY);
}

static void bytes_members(ap_members *m, void *item)
{
    ap_bytes_moved *bytes = item;
    ap_member_count(m, "loaded", &bytes->loaded, AP_WRITE_EMPTY);
    ap_member_count(m, "stored", &bytes->stored, AP_WRITE_EMPTY);
}

static void vector_length_members(ap_members *m, void *item)
{
    ap_vector_length *length = item;
    ap_member_count(m, "bits", &length->bits, AP_WRITE_EMPTY);
    ap_member_number(m, "flops", &length->flops, AP_WRITE_NULL);
    AP_MEMBER_OBJECT(m, "bytes", &length->bytes, bytes_members);
    ap_member_number(m, "mflops", &length->mflops, AP_WRITE_NULL);
}

static void rate_members(ap_members *m, void *item)
{
    ap_metrics_result *metrics = item;
    ap_member_text(m, "chip", &metrics->chip, AP_WRITE_NULL);
    ap_member_flag(m, "estimated", &metrics->estimated, AP_WRITE_EMPTY);
    ap_member_number(m, "clock_ghz", &metrics->clock_ghz, AP_WRITE_NULL);
    ap_member_count(m, "line_bytes", &metrics->line_bytes, AP_WRITE_EMPTY);
    ap_member_number(m, "cpi", &metrics->cpi, AP_WRITE_NULL);
    ap_member_number(m, "mflops", &metrics->mflops, AP_WRITE_NULL);
    ap_member_number(m, "vector_share", &metrics->vector_share, AP_WRITE_NULL);
    AP_MEMBER_OBJECT(m, "scalar_flops", &metrics->scalar_flops, flops_members);
    AP_MEMBER_OBJECT(m, "fixed_flops", &metrics->fixed_flops, flops_members);
    AP_MEMBER_OBJECT(m, "scalable_flops", &metrics->scalable_flops, flops_members);
    AP_MEMBER_LIST(m, "vector_lengths", metrics->vector_lengths, vector_length_members,
                   AP_LEAVE_OUT);
}

static void stream_members(ap_members *m, void *item)
{
    ap_stream_result *stream = item;
    ap_member_choice(m, "kind", &stream->kind, ap_stream_kind_names, AP_WRITE_EMPTY);
    ap_member_choice(m, "pattern", &stream->pattern, ap_stride_kind_names, AP_WRITE_EMPTY);
    ap_member_whole(m, "stride", &stream->stride, AP_WRITE_NULL);
    ap_member_integers(m, "instructions", &stream->instructions, AP_WRITE_EMPTY);
    ap_member_flag(m, "write_allocate", &stream->write_allocate, AP_WRITE_EMPTY);
    ap_member_flag(m, "non_temporal", &stream->non_temporal, AP_WRITE_EMPTY);
    ap_member_flag(m, "may_reuse_row", &stream->may_reuse_row, AP_WRITE_EMPTY);
}

static void traffic_members(ap_members *m, void *item)
{
    ap_level_traffic *link = item;
    ap_member_choice(m, "level", &link->level, ap_level_names, AP_WRITE_EMPTY);
    ap_member_number(m, "read", &link->volume.read, AP_WRITE_NULL);
    ap_member_number(m, "written", &link->volume.written, AP_WRITE_NULL);
    ap_member_number(m, "intensity", &link->intensity, AP_WRITE_NULL);
    ap_member_number(m, "gb_per_s", &link->gb_per_s, AP_WRITE_NULL);
    ap_member_number(m, "mflops", &link->mflops, AP_WRITE_NULL);
}

static void roofline_members(ap_members *m, void *item)
{
    ap_roofline_result *roofline = item;
    ap_member_count(m, "cores", &roofline->cores, AP_WRITE_EMPTY);
    ap_member_number(m, "gb_per_s", &roofline->gb_per_s, AP_WRITE_NULL);
    ap_member_number(m, "double_peak_mflops", &roofline->double_peak_mflops, AP_WRITE_NULL);
    ap_member_number(m, "intensity", &roofline->intensity[AP_BEST], AP_WRITE_NULL);
    ap_member_number(m, "limit_mflops", &roofline->limit_mflops[AP_BEST], AP_WRITE_NULL);
    ap_member_choice(m, "bound", &roofline->bound[AP_BEST], ap_roofline_bound_names,
                     AP_WRITE_EMPTY);
    ap_member_number(m, "mflops", &roofline->mflops[AP_BEST], AP_WRITE_NULL);
    ap_member_count(m, "saturating_cores", &roofline->saturating_cores, AP_LEAVE_OUT);
    if (!ap_members_flagged(m, "intensity_worst", &roofline->has_range))
        return;
    ap_member_number(m, "intensity_worst", &roofline->intensity[AP_WORST], AP_WRITE_NULL);
    ap_member_number(m, "limit_mflops_worst", &roofline->limit_mflops[AP_WORST], AP_WRITE_NULL);
    ap_member_number(m, "mflops_worst", &roofline->mflops[AP_WORST], AP_WRITE_NULL);
}

static void case_members(ap_members *m, ap_traffic_case *traffic, const char *cycles_key,
                         const char *traffic_key)
{
    ap_member_figures(m, cycles_key, &traffic->cycles_by_level);
    AP_MEMBER_LIST(m, traffic_key, traffic->outer_levels, traffic_members, AP_WRITE_EMPTY);
}

static void work_members(ap_members *m, ap_metrics_result *metrics)
{
    AP_MEMBER_OBJECT(m, "flops", &metrics->flops, flops_members);
    AP_MEMBER_OBJECT(m, "bytes", &metrics->bytes, bytes_members);
    AP_MEMBER_OBJECT(m, "metrics", metrics, rate_members);
    AP_MEMBER_LIST(m, "streams", metrics->streams, stream_members, AP_WRITE_EMPTY);
    case_members(m, &metrics->cases[AP_BEST], "cycles_by_level", "traffic");
    if (ap_members_flagged(m, "traffic_worst", &metrics->has_range))
        case_members(m, &metrics->cases[AP_WORST], "cycles_by_level_worst", "traffic_worst");
    AP_MEMBER_PART(m, "roofline", metrics->roofline, roofline_members);
}

static void reason_item(ap_members *m, void *item)
{
    ap_text_item(m, (void *)&((ap_named_text *)item)->text);
}

static void likwid_members(ap_members *m, ap_likwid_result *likwid)
{
    ap_member_figures(m, "likwid", &likwid->values[AP_BEST]);
    if (ap_members_flagged(m, "likwid_worst", &likwid->has_range))
        ap_member_figures(m, "likwid_worst", &likwid->values[AP_WORST]);
    AP_MEMBER_MAP(m, "likwid_unpredicted", likwid->unpredicted, reason_item, AP_WRITE_EMPTY);
}

void ap_metrics_members(ap_members *m, ap_loop_result *loop)
{
    if (AP_MEMBERS_OF_PART(m, "metrics", loop->metrics))
        work_members(m, loop->metrics);
    if (AP_MEMBERS_OF_PART(m, "likwid", loop->likwid))
        likwid_members(m, loop->likwid);
}
