/* What is rated, shared by rating and the store. Times are whole seconds. */
#pragma once

#include "common/clock.h"
#include "common/text/decimal.h"

struct metered_runtime {
    int64_t position; /* rises with each new runtime */
    const char *runtime_id;
    const char *instance_id;
    const char *provider;
    const char *region;
    millis counted_until; /* where the intervals of running nodes are cut off */
};

/* The time of a node, or of a persistent volume, for one account. */
struct usage_interval {
    const char *volume_meter; /* one of gib_meters; NULL for a node */
    const char *name;
    const char *uid;         /* NULL for one that was reported */
    const char *reported_by; /* NULL for one that was observed */
    const char *global_account;
    const char *subaccount;
    const char *pool;         /* may be NULL */
    const char *machine_type; /* NULL when it cannot be told */
    const char *gpu_model;
    int gpu_count;
    int64_t gib; /* a volume's size, or a node's extra volume as ordered */
    millis start;
    millis end;         /* 0 while the node runs */
    bool end_estimated; /* the node went unobserved, at `end` or later */
};

typedef LIST(struct usage_interval) usage_interval_list;

struct time_span {
    millis from;
    millis to;
};

typedef LIST(struct time_span) time_span_list;

/* The physical GPUs that a pod held. */
struct held_gpus {
    struct time_span span;
    micros gpus;
};

typedef LIST(struct held_gpus) held_gpus_list;
