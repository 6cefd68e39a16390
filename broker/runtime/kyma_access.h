/* The access that Kyma's infrastructure manager gave inside a cluster. Left there, it would outlast
 * the update that ends it. A cluster that has none is no error. */
#pragma once

#include "broker/kube/client.h"

/* Deletes its bindings to cluster-admin of the users who are in `before` (NULL: anyone) and not in
 * `after`. */
MUST_CHECK enum status kyma_remove_administrators(struct arena *arena, struct kube_client *cluster,
                                                  const string_list *before,
                                                  const string_list *after, struct error *err);
/* Deletes its OpenIDConnect objects. */
MUST_CHECK enum status kyma_remove_issuers(struct arena *arena, struct kube_client *cluster,
                                           struct error *err);
