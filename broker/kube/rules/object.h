/* Kubernetes objects that the broker keeps in a cluster. */
#pragma once

#include "common/embedded.h"
#include "common/formats/json.h"

#define MANAGED_BY_LABEL "app.kubernetes.io/managed-by"
#define MANAGED_BY_VALUE "gpu-broker"

#define RBAC_GROUP "rbac.authorization.k8s.io"

#define KIND_NAMESPACE "Namespace"
#define KIND_DEFINITION "CustomResourceDefinition"
#define KIND_CLUSTER_POLICY "ClusterPolicy"

struct cluster_object {
    const char *kind;
    const char *name;
    const char *path;
    json_t *body;
    bool shareable;         /* someone else's object of this name serves as well */
    bool needs_definitions; /* it fails until the CustomResourceDefinitions are established */
};

typedef LIST(struct cluster_object) cluster_object_list;

/* Gives `body` the broker's label and, if its kind needs one, the namespace. Aborts on a kind that
 * it does not know. */
struct cluster_object cluster_object_from(struct arena *arena, json_t *body, const char *namespace);
/* Appends the objects of a compiled-in file. */
void cluster_objects_read(struct arena *arena, const struct embedded_file *file,
                          const char *namespace, cluster_object_list *objects);
/* Where the objects of a CustomResourceDefinition are listed, over all namespaces. */
const char *cluster_definition_path(struct arena *arena, const json_t *definition);

/* NULL when it has no such label. */
const char *cluster_object_label(const json_t *object, const char *key);
bool cluster_object_is_ours(const json_t *object);
/* Whether its status has this condition with the value "True". */
bool cluster_object_has_condition(const json_t *object, const char *type);
bool cluster_object_is_deleting(const json_t *object);

/* Whether `found` (may be NULL) has every field of the object as it is wanted. It may have more,
 * as the API server adds defaults, but no further items in a list. */
bool cluster_object_is_intact(const struct cluster_object *wanted, const json_t *found);
/* The sentence for the event, given what was found before the repair. */
const char *cluster_object_repair(struct arena *arena, const struct cluster_object *wanted,
                                  const json_t *found);
