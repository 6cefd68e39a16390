/* A binding's objects in the cluster: a ServiceAccount, and what makes it an administrator. */
#pragma once

#include "broker/bindings/bindings_store.h"
#include "broker/bindings/rules/kubeconfig_text.h"
#include "broker/core/broker.h"

/* No further call to the cluster is begun after this. */
#define BINDING_TIME_LIMIT (15 * SECOND)

struct binding_grant {
    struct endpoint endpoint;
    const char *token;
    millis expires_at;
};

/* ST_GONE without a Shoot. Every other failure of these is ST_UNAVAILABLE: the cluster's own status
 * would mislead our caller. */
MUST_CHECK enum status binding_account_create(struct broker *broker, struct arena *arena,
                                              const struct binding *binding,
                                              struct binding_grant *grant, struct error *err);
/* ST_OK only when nothing is left. May be repeated. */
MUST_CHECK enum status binding_account_remove(struct broker *broker, struct arena *arena,
                                              const struct binding *binding, struct error *err);
