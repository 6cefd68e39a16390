/* What others keep in the GPU stack's namespace. */
#pragma once

#include "broker/kube/client.h"

/* Whether the object is the broker's, or was made by the stack's programs or by Kubernetes. */
bool stack_made(const char *plural, const json_t *object);

/* Looks at every kind that the cluster serves. What cannot be listed counts as someone else's. */
MUST_CHECK enum status stack_namespace_holds_others(struct kube_client *cluster, bool *holds,
                                                    struct error *err);
/* ST_UNPROCESSABLE if someone else's RoleBinding gives rights there. */
MUST_CHECK enum status stack_namespace_check_rights(struct arena *arena,
                                                    struct kube_client *cluster, struct error *err);
