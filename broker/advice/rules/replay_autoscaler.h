/* The model of the cluster autoscaler that docs/planning.md describes: demand in, nodes out. */
#pragma once

#include "broker/advice/rules/demand_curve.h"

#define NO_BOUND INT32_MAX

struct model_pool {
    struct usage_interval node; /* what each of its nodes is, but for the times */
    usage_interval_list *ran;   /* its nodes are added here */
    size_t queue;               /* the pools of one queue serve it in their order */
    int64_t minimum;
    int64_t maximum;
};

typedef LIST(struct model_pool) model_pool_list;

struct autoscaler {
    millis up_delay;
    millis down_delay;
    int64_t gpu_limit; /* of all pools together */
};

/* What a node serves of its queue: its GPUs, or one unit if it has none. */
micros autoscaler_node_capacity(const struct usage_interval *node);

/* `demand` is sorted, and its queues are numbered from 0 up to the last pool's. The pools exist
 * during `span`. Minima are not held to the limit. */
void autoscaler_run(struct arena *arena, const struct autoscaler *autoscaler,
                    const model_pool_list *pools, const demand_curve *demand,
                    struct time_span span);
