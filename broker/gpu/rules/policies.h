/* The admission policies that guard a cluster's GPUs. */
#pragma once

#include "broker/kube/rules/object.h"
#include "broker/order/spec.h"

#define NAMESPACES_PATH "/api/v1/namespaces"
#define SYSTEM_LABEL "gpu-broker.io/system"
#define PROBE_ANSWER_START "in force for "
#define GRANTED_RESOURCES_ANNOTATION "gpu-broker.io/resources"
/* Labels that CPU and GPU nodes have alike, as a regular expression. */
#define COMMON_NODE_LABELS "^topology[.]|kubernetes[.]io/(os|arch)$"
/* The init container that gpu-placement makes unprivileged. */
#define METADATA_BLOCKER "block-cloud-metadata"

/* Those whose pods may run on GPU nodes without a GPU: the ordered ones and the two fixed ones. */
string_list policy_system_namespaces(struct arena *arena, const struct gpu_rules *rules);
/* Whether both give the same policies. */
bool policy_rules_equal(const struct gpu_rules *a, const struct gpu_rules *b);

/* What only the cluster can tell. */
struct policy_setting {
    const char *broker_user;      /* the one user who may edit grants */
    const char *mutation_version; /* the apiVersion of its mutating policies; NULL without any */
};

/* Each policy, then its binding. */
cluster_object_list policy_objects(struct arena *arena, const struct gpu_rules *rules,
                                   const struct policy_setting *setting);

/* A dry run that one policy refuses or marks with `answer`, once these very rules are in force. */
struct policy_probe {
    const char *path;
    json_t *body;
    const char *answer;
};

typedef LIST(struct policy_probe) policy_probe_list;

policy_probe_list policy_probes(struct arena *arena, const struct gpu_rules *rules,
                                const struct policy_setting *setting);
