/* A zone in which one of our operations found no machine of a type. */
#pragma once

#include "common/clock.h"

/* How long one is remembered. */
#define STOCK_OUT_MEMORY (3 * DAY)

struct stock_out {
    const char *account; /* zone names differ between cloud accounts */
    const char *region;
    const char *machine_type;
    const char *zone;
    millis seen_at;
};

typedef LIST(struct stock_out) stock_out_list;
