/* A grant's batch queue as objects of Kueue. docs/gpu-access.md has the design. */
#pragma once

#include "broker/grants/rules/grant.h"
#include "broker/kube/rules/object.h"

#define KUEUE_API "kueue.x-k8s.io/v1beta2"
#define LOCAL_QUEUE_NAME "gpu-grant"
#define CLUSTER_QUEUE_NAME "gpu-grant-%s" /* given the namespace */

/* Kueue's stop policies. */
#define QUEUE_RUNS "None"
#define QUEUE_HOLDS "Hold"
#define QUEUE_DRAINS "HoldAndDrain"

/* Kueue counts quota by flavor, so a queue's counts are divided among the pools. */
struct queue_share {
    const char *pool;
    const char *resource;
    int64_t count;
    int64_t borrow;
};

typedef LIST(struct queue_share) queue_share_list;

/* By resource, then in the spec's order. Empty when no pool offers a granted resource. */
queue_share_list queue_shares(struct arena *arena, const struct runtime_spec *spec,
                              const struct grant_terms *terms);
json_t *queue_shares_to_json(struct arena *arena, const queue_share_list *shares);

/* The ResourceFlavors, which grants have in common, then the ClusterQueue and the LocalQueue. */
cluster_object_list queue_objects(struct arena *arena, const char *namespace,
                                  const queue_share_list *shares, const char *stop_policy);

/* Raises the counts by what Kueue has lent to the jobs of this ClusterQueue. A
 * ResourceQuota cannot tell their pods from others, so it must have no room for more. */
void queue_add_loans(struct arena *arena, const json_t *cluster_queue, struct grant_terms *terms);
