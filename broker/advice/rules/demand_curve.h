/* An amount that changes over time: the GPUs that are wanted, or those that are there. */
#pragma once

#include "common/text/decimal.h"
#include "pricing/usage_types.h"

struct demand_step {
    millis at;
    size_t queue; /* whose amount changes, where a curve holds several */
    micros change;
};

/* In no order, unless demand_sort was called last. */
typedef LIST(struct demand_step) demand_curve;

/* Does nothing for an empty span. */
void demand_add(struct arena *arena, demand_curve *curve, struct time_span span, size_t queue,
                micros amount);
void demand_sort(demand_curve *curve);

/* All but the peak are GPU-hours. */
struct demand_match {
    micros peak;
    micros wanted;
    micros supplied;
    micros idle;
    micros unmet;
};

struct demand_match demand_match(const demand_curve *demand, const demand_curve *supply);

struct demand_bounds {
    int64_t minimum; /* the nodes that are needed for 90% of the time */
    int64_t maximum; /* those that are enough for 99% of the time in which any are needed */
    int64_t peak;
};

/* For one pool that serves all of the sorted `demand`, which lies within `span`. */
struct demand_bounds demand_bounds(const demand_curve *demand, struct time_span span,
                                   int gpus_per_node);

enum demand_pattern {
    PATTERN_OFFICE_HOURS,
    PATTERN_NIGHTLY_BATCH,
    PATTERN_CONFERENCE_RUSH,
    PATTERN_COUNT
};

struct synthetic_demand {
    enum demand_pattern pattern;
    int64_t peak_gpus;
    uint64_t seed;
};

/* Whole GPUs for each of `hours`. It depends on nothing but the arguments. */
demand_curve demand_synthetic(struct arena *arena, const struct synthetic_demand *synthetic,
                              struct time_span hours);
