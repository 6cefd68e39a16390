/* Bindings. Whoever adds one locks its instance's row first. */
#pragma once

#include "broker/core/garden_project.h"
#include "broker/db/db.h"
#include "common/vault.h"

#define BINDING_CREATING "creating"
#define BINDING_READY "ready"
#define BINDING_REVOKING "revoking"   /* its removal is asked for, but its token may still work */
#define BINDING_UNBOUND "unbound"     /* kept a while, for last_operation */
#define BINDING_DISCARDED "discarded" /* expired or half made; its objects may still exist */

struct binding {
    const char *id; /* ours, where binding_id is the platform's */
    const char *runtime_id;
    const char *binding_id;
    struct shoot_ref shoot; /* read from its instance */
    const char *state;
    const char *request;
    int64_t seconds;
    struct sealed kubeconfig;
    const char *created_by;
    millis expires_at;
    bool expired; /* by the database's clock, which all replicas share */
};

typedef LIST(struct binding) binding_list;

/* As creating. The sweep discards it unless it is ready within `patience`. */
MUST_CHECK enum status bindings_insert(struct db *db, const struct binding *binding,
                                       millis patience, struct error *err);
/* Stores the kubeconfig and the expiry. ST_NOT_FOUND when it is no longer creating. */
MUST_CHECK enum status bindings_make_ready(struct db *db, const struct binding *binding,
                                           struct error *err);
/* Drops the kubeconfig too. `from` may be NULL for any state; another state is ST_NOT_FOUND. */
MUST_CHECK enum status bindings_retire(struct db *db, const char *id, const char *from,
                                       const char *to, millis sweep_in, struct error *err);
/* Does nothing unless it is in that state. */
MUST_CHECK enum status bindings_delete(struct db *db, const char *id, const char *state,
                                       struct error *err);

/* The newest of that id. When there is none, its `id` is NULL. */
MUST_CHECK enum status bindings_find(struct db *db, struct arena *arena, const char *runtime_id,
                                     const char *binding_id, struct binding *binding,
                                     struct error *err);
/* Those that work or may come to. */
MUST_CHECK enum status bindings_count_unexpired(struct db *db, const char *runtime_id,
                                                int64_t *count, struct error *err);

/* Those whose objects are due for removal, put off by `pause` so that other replicas pass them by.
 * Any that was creating or ready is discarded now. */
MUST_CHECK enum status bindings_claim_due(struct db *db, struct arena *arena, int limit,
                                          millis pause, binding_list *due, struct error *err);
MUST_CHECK enum status bindings_delete_of_deleted_instances(struct db *db, struct error *err);

/* The unexpired ones that are encrypted with another key. */
MUST_CHECK enum status bindings_sealed_without(struct db *db, struct arena *arena,
                                               const char *key_id, binding_list *bindings,
                                               struct error *err);
/* Stores the kubeconfig, unless it has been dropped meanwhile. */
MUST_CHECK enum status bindings_reseal(struct db *db, const struct binding *binding,
                                       struct error *err);

/* Leaves the runtime's bindings to the next sweep. Gives only their runtime and binding ids. */
MUST_CHECK enum status bindings_end_all(struct db *db, struct arena *arena, const char *runtime_id,
                                        binding_list *ended, struct error *err);
