/* What a pod needs to run on a pool's nodes. */
#pragma once

#include "broker/order/spec.h"

#define DAEMON_SETS_PATH "/apis/apps/v1/daemonsets"
#define MOST_LISTED_DAEMON_SETS 100

/* Members of a pod spec: affinity, tolerations and, for an HA pool, topologySpreadConstraints. */
json_t *scheduling_block(struct arena *arena, const struct pool_spec *pool);

/* Both take a pod's spec. The first is true of a pool without the GPU taint. The second judges the
 * node's labels alone, and takes a rule that compares numbers for met. */
bool scheduling_tolerates_guard(const json_t *pod, const struct pool_spec *pool);
bool scheduling_selects_node(const json_t *pod, const json_t *node);

/* Those of an array of DaemonSets that taints or policies keep off a GPU pool, as an array of
 * {namespace, name, pools, tolerations, fix}. `tolerations` are the ones that it lacks. */
json_t *scheduling_excluded_daemon_sets(struct arena *arena, const struct runtime_spec *spec,
                                        const json_t *daemon_sets);
