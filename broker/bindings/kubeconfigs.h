/* How people reach a runtime: its API server's address, and a kubeconfig that signs them in. */
#pragma once

#include "broker/bindings/rules/kubeconfig_text.h"
#include "broker/core/broker.h"
#include "broker/instance/instances_store.h"

/* From the record. Only while that is missing is Gardener asked, at most once per retry-seconds.
 * `server` is NULL before the instance has been built, and while it is not known. */
MUST_CHECK enum status kubeconfigs_endpoint(struct broker *broker, struct arena *arena,
                                            const struct instance *instance,
                                            struct endpoint *endpoint, struct error *err);
/* Records new clusters, and renews the record, since a cluster's authority can be rotated.
 * `more` tells whether to call again at once. */
MUST_CHECK enum status kubeconfigs_refresh_endpoints(struct broker *broker, bool *more,
                                                     struct error *err);
/* Holds no secret. ST_NOT_FOUND says why there is none. */
MUST_CHECK enum status kubeconfigs_for_login(struct broker *broker, struct arena *arena,
                                             const char *instance_id, const char **kubeconfig,
                                             struct error *err);
