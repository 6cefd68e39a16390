/* Putting the GPU stack into a cluster, and taking it away. The calls can be repeated and never
 * wait: with ST_OK and `*done` false, call again shortly. They change and delete only objects that
 * bear the broker's label. */
#pragma once

#include "broker/kube/client.h"
#include "broker/order/spec.h"

/* ST_UNPROCESSABLE, before anything is changed, when the cluster has someone else's ClusterPolicy,
 * or someone else's object under a name that the stack needs. Their namespace or CRD is used as it
 * is. */
MUST_CHECK enum status gpu_stack_apply(struct arena *arena, struct kube_client *cluster,
                                       const struct runtime_spec *spec, bool *done,
                                       struct error *err);
/* Before the first install: gives the same refusals, and changes nothing. */
MUST_CHECK enum status gpu_stack_check(struct arena *arena, struct kube_client *cluster,
                                       const struct runtime_spec *spec, struct error *err);
/* Writes only the objects that differ, and adds a sentence for each to `repairs`. What cannot be
 * made yet is left for the next call. */
MUST_CHECK enum status gpu_stack_repair(struct arena *arena, struct kube_client *cluster,
                                        const struct runtime_spec *spec, string_list *repairs,
                                        struct error *err);
/* Done at once in a cluster that has no stack. */
MUST_CHECK enum status gpu_stack_remove(struct arena *arena, struct kube_client *cluster,
                                        bool *done, struct error *err);
