/* Which pods hold GPUs, how many, and from when to when. */
#pragma once

#include "broker/order/spec.h"
#include "common/text/decimal.h"

struct resource_count {
    const char *name;
    int64_t count;
};

typedef LIST(struct resource_count) resource_count_list;

#define GPU_RESOURCE_PREFIX "nvidia.com/"

struct gpu_pod {
    const char *uid;
    const char *namespace;
    const char *name;
    const char *node; /* NULL until it is scheduled */
    resource_count_list resources;
    millis started_at; /* when it was scheduled */
    millis ended_at;   /* 0 unless it has succeeded or failed */
    bool is_deleting;
};

typedef LIST(struct gpu_pod) gpu_pod_list;

bool gpu_pod_asks_for_gpus(const json_t *object);
/* Both take a pod's spec. Whether it tolerates the taint of some GPU pool, and whether its node
 * affinity rules out every GPU node. */
bool gpu_pod_is_tolerant(const json_t *spec);
bool gpu_pod_is_barred(const json_t *spec);
/* The alternatives of its required node affinity, or NULL. */
json_t *gpu_pod_node_terms(const json_t *spec);
/* False for a pod that asks for no GPU. Copies what it needs. `now` stands in for a time that the
 * pod does not state. */
MUST_CHECK bool gpu_pod_read(struct arena *arena, const json_t *object, millis now,
                             struct gpu_pod *pod);
/* The same for a pod that asks for no GPU, and yet may run on a GPU node. It is not metered. */
MUST_CHECK bool gpu_pod_read_guest(struct arena *arena, const json_t *object, millis now,
                                   struct gpu_pod *pod);
/* In millionths of a physical GPU. `pool` names that of its node, and may be NULL. */
micros gpu_pod_share(const struct gpu_pod *pod, const struct runtime_spec *spec, const char *pool);
