/* FLOPs, bytes, streams, cycles by cache level and the Roofline limit. */
#include "render/views/view.h"
#include "result/names.h"

#include <math.h>

enum { SHOWN_STREAMS = 24 };

static void add_flops(ap_text *text, const ap_flops *flops, const char *kind)
{
    for (size_t p = 0; p < AP_PRECISION_COUNT; p++)
        if (flops->by_precision[p])
            ap_text_printf(text, ", %s (%s, %s)",
                           ap_counted(text->arena, flops->by_precision[p], "FLOP"),
                           ap_precision_names[p], kind);
}

static void show_work(ap_view *view, const ap_metrics_result *m)
{
    ap_text text = {.arena = view->arena};
    ap_text_printf(&text, "A pass: %s (CPI %.2f), %s loaded, %u stored",
                   ap_counted(view->arena, (uint64_t)m->instructions, "instruction"), m->cpi,
                   ap_counted(view->arena, m->bytes.loaded, "byte"), m->bytes.stored);
    add_flops(&text, &m->scalar_flops, "scalar");
    add_flops(&text, &m->fixed_flops, "fixed-width");
    add_flops(&text, &m->scalable_flops, "scalable");
    if (!isnan(m->vector_share))
        ap_text_printf(&text, ", using %.0f%% of the %u-bit vectors", 100 * m->vector_share,
                       m->vector_bits);
    ap_text_add(&text, ".");
    ap_show_text(view, AP_PLAIN, ap_text_string(&text));
}

static const char *figure_text(ap_view *view, double value, int decimals)
{
    return isfinite(value) ? ap_format(view->arena, "%.*f", decimals, value) : "-";
}

/* The best case first. */
static const char *range_text(ap_view *view, double best, double worst, int decimals)
{
    const char *first = figure_text(view, best, decimals);
    if (best == worst || (!isfinite(best) && !isfinite(worst)))
        return first;
    return ap_format(view->arena, "%s..%s", isinf(best) ? "inf" : first,
                     figure_text(view, worst, decimals));
}

static void add_columns(ap_table *table, const char *const *titles, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ap_table_column(table, titles[i], i ? AP_RIGHT : AP_LEFT | AP_KEY);
}

static void show_vector_lengths(ap_view *view, const ap_metrics_result *m)
{
    const char *const titles[] = {"vector bits", "FLOPs", "loaded", "stored", "MFLOP/s in L1"};
    ap_table table = {.arena = view->arena};
    add_columns(&table, titles, AP_COUNT(titles));
    AP_EACH (length, m->vector_lengths) {
        ap_table_row(&table);
        ap_cell_number(&table, length->bits, 0);
        ap_cell_number(&table, length->flops, 0);
        ap_cell_number(&table, length->bytes.loaded, 0);
        ap_cell_number(&table, length->bytes.stored, 0);
        ap_cell(&table, figure_text(view, length->mflops, 0));
    }
    ap_add_gap(view->page);
    ap_add_table(view->page, &table);
}

static const char *describe_stream(ap_view *view, const ap_stream_result *stream)
{
    const ap_insn_result *first = &view->loop->instructions.items[stream->instructions.items[0]];
    ap_text text = {.arena = view->arena};
    ap_text_add(&text, first->memory ? first->memory : first->written.text);
    if (stream->instructions.count > 1)
        ap_text_printf(&text, " and %zu more", stream->instructions.count - 1);
    if (stream->write_allocate || stream->non_temporal)
        ap_text_add(&text, stream->write_allocate ? "; write-allocate" : "; non-temporal");
    if (stream->may_reuse_row)
        ap_text_add(&text, "; a row that may still be in cache");
    return ap_text_string(&text);
}

static double least_read(const ap_stream_result *stream)
{
    return stream->may_reuse_row ? 0 : stream->volume[AP_BEST].read;
}

static void show_streams(ap_view *view, const ap_metrics_result *m)
{
    const char *const titles[] = {"stream", "stride", "bytes in", "bytes out"};
    ap_table table = {.arena = view->arena};
    add_columns(&table, titles, AP_COUNT(titles));
    ap_table_column(&table, "access", AP_LEFT);
    for (size_t i = 0; i < AP_MIN(m->streams.count, SHOWN_STREAMS); i++) {
        const ap_stream_result *stream = &m->streams.items[i];
        const ap_volume *volume = stream->volume;
        ap_table_row(&table);
        ap_cell(&table, ap_stream_kind_names[stream->kind]);
        if (stream->pattern == AP_STRIDED)
            ap_cell_number(&table, stream->stride, 0);
        else
            ap_cell(&table, stream->pattern == AP_IRREGULAR ? "irregular" : "unknown");
        ap_cell(&table, range_text(view, least_read(stream), volume[AP_WORST].read, 0));
        ap_cell(&table, range_text(view, volume[AP_BEST].written, volume[AP_WORST].written, 0));
        ap_cell(&table, describe_stream(view, stream));
    }
    if (m->streams.count > SHOWN_STREAMS)
        ap_table_remark(&table, AP_ASIDE,
                        ap_format(view->arena, "and %zu more", m->streams.count - SHOWN_STREAMS));
    ap_add_gap(view->page);
    ap_add_table(view->page, &table);
}

static void add_level(ap_view *view, ap_table *table, const ap_level_traffic *best,
                      const ap_level_traffic *worst)
{
    ap_table_row(table);
    ap_cell(table, ap_level_names[best->level]);
    ap_cell(table, range_text(view, best->cycles, worst->cycles, 2));
    ap_cell(table, range_text(view, best->volume.read + best->volume.written,
                              worst->volume.read + worst->volume.written, 0));
    ap_cell(table,
            best->intensity > 0 ? range_text(view, best->intensity, worst->intensity, 3) : "-");
    ap_cell(table, range_text(view, best->gb_per_s, worst->gb_per_s, 1));
    ap_cell(table, range_text(view, best->mflops, worst->mflops, 0));
}

static void show_levels(ap_view *view, const ap_metrics_result *m)
{
    const char *const titles[] = {"data in", "cycles", "bytes", "FLOP/byte", "GB/s", "MFLOP/s"};
    const ap_traffic_case *best = &m->cases[AP_BEST], *worst = &m->cases[AP_WORST];
    ap_table table = {.arena = view->arena};
    add_columns(&table, titles, AP_COUNT(titles));
    add_level(view, &table, &best->first_level, &worst->first_level);
    for (size_t i = 0; i < AP_MIN(best->outer_levels.count, worst->outer_levels.count); i++)
        add_level(view, &table, &best->outer_levels.items[i], &worst->outer_levels.items[i]);
    ap_add_gap(view->page);
    ap_add_table(view->page, &table);
}

static void show_roofline(ap_view *view, const ap_roofline_result *roofline)
{
    ap_text text = {.arena = view->arena};
    ap_text_printf(
        &text, "Roofline for %s and %g GB/s: %s MFLOP/s, bound by %s",
        ap_counted(view->arena, roofline->cores, "core"), roofline->gb_per_s,
        range_text(view, roofline->limit_mflops[AP_BEST], roofline->limit_mflops[AP_WORST], 0),
        ap_roofline_bound_names[roofline->bound[AP_BEST]]);
    if (roofline->bound[AP_BEST] != roofline->bound[AP_WORST])
        ap_text_add(&text, " or memory");
    ap_text_printf(&text, ". This loop would reach %s",
                   range_text(view, roofline->mflops[AP_BEST], roofline->mflops[AP_WORST], 0));
    if (roofline->saturating_cores)
        ap_text_printf(&text, ", saturating memory with %u of them", roofline->saturating_cores);
    ap_text_add(&text, ".");
    ap_show_text(view, AP_PLAIN, ap_text_string(&text));
}

static void show_caveats(ap_view *view, const ap_metrics_result *m)
{
    if (m->has_range)
        ap_show_text(view, AP_CAUTION,
                     "Ranges run from the least traffic to the most. The latency of accesses that "
                     "no prefetcher foresees is not included.");
    if (m->estimated)
        ap_show_text(view, AP_CAUTION, "Some of this chip's bandwidths are estimates.");
    const ap_traffic_case *best = &m->cases[AP_BEST];
    if (isnan(best->outer_levels.items[best->outer_levels.count - 1].cycles))
        ap_show_text(view, AP_CAUTION,
                     "The machine has no published figures for the levels that are left out; "
                     "'asmperf machine calibrate' measures the host's.");
}

void ap_show_metrics(ap_view *view)
{
    const ap_metrics_result *m = view->loop->metrics;
    const char *chip = m->chip ? m->chip : view->loop->cpu;
    ap_add_heading(view->page, isnan(m->clock_ghz)
                                   ? ap_format(view->arena, "Metrics: one core of %s", chip)
                                   : ap_format(view->arena, "Metrics: one core of %s at %g GHz",
                                               chip, m->clock_ghz));
    show_work(view, m);
    if (m->vector_lengths.count)
        show_vector_lengths(view, m);
    if (m->streams.count)
        show_streams(view, m);
    show_levels(view, m);
    if (m->roofline)
        show_roofline(view, m->roofline);
    show_caveats(view, m);
}
