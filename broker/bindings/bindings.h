/* Kubeconfigs that expire and can be taken back. A binding is recorded before anything is made in
 * the cluster, and no database connection is held while the cluster is asked. */
#pragma once

#include "broker/bindings/bindings_store.h"
#include "broker/core/broker.h"

/* The code of a refusal because of the instance's state. */
#define CODE_INSTANCE_NOT_READY "InstanceNotReady"

struct binding_request {
    const char *instance_id;
    const char *binding_id;
    const char *actor;
    /* For bind alone, and all optional. */
    const char *plan_id;
    const char *predecessor_id;
    int64_t seconds; /* 0: the predecessor's, or the default */
    json_t *resource;
};

struct binding_result {
    bool is_new;
    const char *kubeconfig;
    int64_t seconds;
    millis expires_at;
    millis renew_before;
};

/* A repeat gives the same credentials. Another request under the same id is ST_CONFLICT. */
MUST_CHECK enum status binding_bind(struct broker *broker, struct arena *arena,
                                    const struct binding_request *request,
                                    struct binding_result *result, struct error *err);
/* ST_NOT_FOUND unless it is ready and unexpired. */
MUST_CHECK enum status binding_fetch(struct broker *broker, struct arena *arena,
                                     const struct binding_request *request,
                                     struct binding_result *result, struct error *err);
/* BINDING_CREATING, _READY, _REVOKING or _UNBOUND; for any other, ST_NOT_FOUND. */
MUST_CHECK enum status binding_state(struct broker *broker, struct arena *arena,
                                     const struct binding_request *request, const char **state,
                                     struct error *err);

/* ST_OK only once the credentials have stopped working. After ST_UNAVAILABLE the sweep goes on. */
MUST_CHECK enum status binding_unbind(struct broker *broker, struct arena *arena,
                                      const struct binding_request *request, struct error *err);
/* Finishes unbinding, and removes what is expired or half made. Safe on any number of replicas.
 * `more` tells whether to call again at once. */
MUST_CHECK enum status binding_sweep(struct broker *broker, bool *more, struct error *err);

/* Encrypts with the vault's first key what another key has encrypted, as far as it can. */
MUST_CHECK enum status binding_rotate_keys(struct db_pool *pool, const struct vault *vault,
                                           size_t *count, struct error *err);
