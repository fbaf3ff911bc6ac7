/* Choosing by several criteria, of which a later one only breaks ties. */
#ifndef AP_RESULT_RANK_H
#define AP_RESULT_RANK_H

#include "support/arena.h"

/* The weightiest first; higher is better. */
typedef struct ap_rank {
    double keys[8];
} ap_rank;

static inline bool ap_outranks(ap_rank a, ap_rank b)
{
    for (size_t i = 0; i < AP_COUNT(a.keys); i++)
        if (a.keys[i] != b.keys[i])
            return a.keys[i] > b.keys[i];
    return false;
}

#endif
