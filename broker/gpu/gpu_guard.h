/* Putting the admission policies into a cluster, and taking them away. Every call can be repeated,
 * and none waits. */
#pragma once

#include "broker/kube/client.h"
#include "broker/order/spec.h"

/* Changes nothing. ST_UNPROCESSABLE names the workloads that work under `before` (NULL for no
 * policies) and would be refused under `after`. */
MUST_CHECK enum status gpu_guard_check_workloads(struct arena *arena, struct kube_client *cluster,
                                                 const struct gpu_rules *before,
                                                 const struct gpu_rules *after, bool lacks_mutation,
                                                 struct error *err);
/* For a message: the first few, and how many more there are. */
const char *gpu_guard_name_workloads(struct arena *arena, string_list names);
/* Before the first policies. ST_UNPROCESSABLE if others have rights in the stack's namespace, or
 * someone else's object has the name of a policy or binding. */
MUST_CHECK enum status gpu_guard_check_obstacles(struct arena *arena, struct kube_client *cluster,
                                                 const struct gpu_rules *rules, struct error *err);

/* Writes the policies, bindings and system labels that differ, and adds a sentence for each to
 * `changes`, also when it then fails. `in_force` may be NULL; otherwise the API server is asked
 * whether it acts on them yet, which takes it a moment. */
MUST_CHECK enum status gpu_guard_apply(struct arena *arena, struct kube_client *cluster,
                                       const struct gpu_rules *rules, string_list *changes,
                                       bool *in_force, struct error *err);
MUST_CHECK enum status gpu_guard_remove(struct arena *arena, struct kube_client *cluster,
                                        struct error *err);
