/* A runtime inside a transaction: its row, its open operations, and the holds that follow. */
#pragma once

#include "broker/instance/instances_store.h"
#include "broker/instance/operations_store.h"
#include "broker/order/demand.h"

/* An instance's states, under KEB's names. */
#define STATE_PROVISIONING "provisioning"
#define STATE_SUCCEEDED "succeeded"
#define STATE_FAILED "failed" /* to provision */
#define STATE_UPDATING "updating"
#define STATE_ERROR "error" /* the last update failed, or someone else deleted the Shoot */
#define STATE_DEPROVISIONING "deprovisioning"
#define STATE_DEPROVISION_INCOMPLETE "deprovisionincomplete"
#define STATE_DEPROVISIONED "deprovisioned"

struct runtime {
    struct arena *arena;
    struct db *db;
    struct instance instance;
    operation_list open; /* unfinished or holding quota, oldest first */
};

/* Set `arena` and `db` first. These begin a transaction and lock the runtime in it. */
MUST_CHECK enum status runtime_lock_live(struct runtime *runtime, const char *instance_id,
                                         struct error *err);
MUST_CHECK enum status runtime_lock(struct runtime *runtime, const char *runtime_id,
                                    struct error *err);
/* Without a lock or a transaction. */
MUST_CHECK enum status runtime_read(struct runtime *runtime, const char *runtime_id,
                                    struct error *err);
MUST_CHECK enum status runtime_reload_operations(struct runtime *runtime, struct error *err);

/* The newest unfinished operation, or NULL. */
const struct operation *runtime_pending(const struct runtime *runtime);
/* Whether its deletion has been asked for, even if that failed. */
bool runtime_is_leaving(const struct runtime *runtime);

/* Every spec whose nodes may exist, the instance's own first; none once it is deleted. */
MUST_CHECK enum status runtime_specs(const struct runtime *runtime, spec_list *specs,
                                     struct error *err);
/* As runtime_specs, up to the first damaged one. If that is the instance's own, gives its copy in
 * the operation that brought it. */
MUST_CHECK enum status runtime_readable_specs(const struct runtime *runtime, spec_list *specs,
                                              struct error *err);

/* Those, and last the spec of the pools that others have added to its Shoot, if there are any. */
MUST_CHECK enum status runtime_held_specs(const struct runtime *runtime, spec_list *specs,
                                          struct error *err);

/* Brings the holds to what the held specs need. With an `order`, they need that too, and its growth
 * must fit the limits: on ST_INVALID, do not commit. */
MUST_CHECK enum status runtime_reserve(struct runtime *runtime, const struct runtime_spec *order,
                                       struct error *err);
/* The same for a runtime that is just being stored, and so has no holds or specs to read. */
MUST_CHECK enum status runtime_reserve_first(struct runtime *runtime,
                                             const struct runtime_spec *order, struct error *err);
/* As runtime_reserve, without an order. While a spec cannot be read its demand is unknown, so the
 * holds stay until the runtime is deleted. */
MUST_CHECK enum status runtime_settle(struct runtime *runtime, struct error *err);
/* The same, for a runtime that takes a Shoot over or gives it back, once its row says so. The Shoot
 * stops or starts to count as foreign in the same transaction, so its quota is never counted twice,
 * nor missed. */
MUST_CHECK enum status runtime_settle_with_shoot(struct runtime *runtime, struct error *err);

/* Fills in the rest of `operation`, stores it and records who asked. */
MUST_CHECK enum status runtime_enqueue(struct runtime *runtime, struct operation *operation,
                                       struct error *err);

/* Stores the instance with the state that its operations give it, and commits. `ended` is the
 * operation that this transaction ended, or NULL. */
MUST_CHECK enum status runtime_commit(struct runtime *runtime, const struct operation *ended,
                                      struct error *err);
