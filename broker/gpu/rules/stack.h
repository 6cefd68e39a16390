/* The objects that make a cluster's GPUs work: Node Feature Discovery and NVIDIA's GPU operator. */
#pragma once

#include "broker/kube/rules/object.h"
#include "broker/order/spec.h"

#define STACK_NAMESPACE "gpu-operator"
#define CLUSTER_POLICIES_PATH "/apis/nvidia.com/v1/clusterpolicies"

/* In the order to apply them; the ClusterPolicy is last. Without a spec the driver is left out,
 * which serves to find the objects. */
cluster_object_list stack_objects(struct arena *arena, const struct runtime_spec *spec);
bool stack_is_same(const struct runtime_spec *a, const struct runtime_spec *b);
