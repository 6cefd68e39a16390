/* The list of what can be ordered: one item per plan, region and offered machine type. */
#pragma once

#include "broker/catalog/rules/catalog.h"

enum gpu_filter {
    GPU_FILTER_ANY,
    GPU_FILTER_WITH,
    GPU_FILTER_WITHOUT
};

/* Zero filters nothing. */
struct machine_filter {
    const char *plan; /* a name or an id */
    const char *region;
    enum gpu_filter gpu;
    const char *gpu_model;
    int64_t min_gpu_memory_gib; /* per GPU */
};

struct machine_offer {
    const struct plan *plan;
    const struct region *region;
    const struct machine *machine;
    struct offer offer;
    const char *quota_bucket;
    bool on_premise;
    bool main_pool; /* it may be the main pool's type too */
    int64_t rate;   /* millionths of a CU per node and hour */
};

typedef LIST(struct machine_offer) machine_offer_list;

/* The regions in which any platform region may order the plan, sorted. */
string_list machines_region_names(struct arena *arena, const struct plan *plan);
/* Sorted by plan, region, family and size, with the rates in force at `time`. The items borrow
 * from the catalog. ST_INVALID for a plan, region or GPU model that the catalog does not know. */
MUST_CHECK enum status machines_list(struct arena *arena, const struct catalog *catalog,
                                     const struct machine_filter *filter, millis time,
                                     machine_offer_list *offers, struct error *err);
/* {plan, provider, region, machineType, vcpu, memoryGiB, gpu: {model, count, memoryGiB} or null,
 * zones, assumed, asOf, mainPool, quotaBucket, cuPerHour}, owned by the arena. */
json_t *machine_offer_to_json(struct arena *arena, const struct machine_offer *item);
