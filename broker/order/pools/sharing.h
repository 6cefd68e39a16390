/* How a pool divides its GPUs. The name of its resource tells the mode, and the MIG profile. */
#pragma once

#include "broker/order/spec.h"

#define TIME_SLICE_RESOURCE GPU_RESOURCE ".shared"
#define MIG_RESOURCE_PREFIX "nvidia.com/mig-"
/* parameters.schema.yaml has the same bounds. */
#define LEAST_REPLICAS 2
#define MOST_REPLICAS 48

enum sharing_mode {
    SHARING_NONE,
    SHARING_TIME_SLICING,
    SHARING_MIG,
    SHARING_COUNT
};

enum sharing_mode sharing_mode_of(const struct pool_gpu *gpu);
/* "none", "time-slicing" or "mig". */
const char *sharing_mode_name(enum sharing_mode mode);
/* The parameter `sharing` that gives this division. */
json_t *sharing_to_json(struct arena *arena, const struct pool_gpu *gpu);
/* How much of the pool's resource one node offers: whole GPUs, or slices. */
int sharing_units_per_node(const struct pool_gpu *gpu);
/* An amount of the pool's resource: "2 L4 GPUs" or "8 time slices of L4 GPUs, as <resource>". */
const char *sharing_describe(struct arena *arena, const struct pool_gpu *gpu, int units);

/* The key of the device plugin's configuration for this many replicas. */
const char *sharing_time_slicing_entry(struct arena *arena, int replicas);
/* Adds the labels by which the GPU stack divides a node's GPUs. None for whole GPUs. */
void sharing_add_labels(struct arena *arena, const struct pool_gpu *gpu, pair_list *labels);
