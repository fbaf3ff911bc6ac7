#include "host/calibrate/readings.h"

#include <math.h>

void add_reading(readings *all, double figure)
{
    if (!isfinite(figure) || figure <= 0 || all->count == READING_LIMIT)
        return;
    size_t at = all->count++;
    for (; at && all->items[at - 1] > figure; at--)
        all->items[at] = all->items[at - 1];
    all->items[at] = figure;
}

double repeated_figure(const readings *all, double tolerance)
{
    for (size_t i = 0; i + AGREEING_READINGS <= all->count; i++)
        if (all->items[i + AGREEING_READINGS - 1] <= (1 + tolerance) * all->items[i])
            return all->items[i + AGREEING_READINGS / 2];
    return 0;
}

void add_unrepeatable(ap_text *out, const readings *all)
{
    ap_text_add(out, "not repeatable");
    if (all->count < AGREEING_READINGS)
        ap_text_add(out, all->count ? ": too few undisturbed runs" : ": no undisturbed run");
    for (size_t i = 0; i < all->count; i++)
        ap_text_printf(out, "%s %.3g", i ? "," : ":", all->items[i]);
}
