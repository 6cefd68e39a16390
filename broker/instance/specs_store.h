/* The stored specs of runtimes, for changes that come from no order. */
#pragma once

#include "broker/instance/instances_store.h"

/* Writes a locked instance's three specs. */
MUST_CHECK enum status specs_store(struct db *db, const struct instance *instance,
                                   struct error *err);
/* That of the last operation that succeeded, or else of the provision. */
MUST_CHECK enum status specs_last_built(struct db *db, struct arena *arena, const char *runtime_id,
                                        const char **spec, struct error *err);

struct stored_spec {
    const char *operation_id;
    const char *spec;
};

typedef LIST(struct stored_spec) stored_spec_list;

/* Of the operations that have not succeeded, and so may hold quota now or after a retry. */
MUST_CHECK enum status specs_of_operations(struct db *db, struct arena *arena,
                                           const char *runtime_id, stored_spec_list *specs,
                                           struct error *err);
MUST_CHECK enum status specs_store_operation(struct db *db, const struct stored_spec *spec,
                                             struct error *err);

/* Locks and gives the runtimes with a pool whose `quota` is not that in `quotas`, which is the JSON
 * {provider: {machine type: quota}}. */
MUST_CHECK enum status specs_lock_with_other_quota(struct db *db, struct arena *arena,
                                                   const char *quotas, instance_list *instances,
                                                   struct error *err);
/* Whether a release that left holds where they were has stored revisions. Once this is committed,
 * the answer is no. */
MUST_CHECK enum status specs_take_unmoved_revisions(struct db *db, bool *any, struct error *err);
/* Makes that answer yes, for a spec that was written under an earlier catalog. */
MUST_CHECK enum status specs_ask_move(struct db *db, struct error *err);
