/* The columns of a runtime that adoption and release write. */
#pragma once

#include "broker/instance/instances_store.h"
#include "broker/instance/operations_store.h"

/* Both give ST_NOT_FOUND. The first finds only a live runtime, the second the id's latest life. */
MUST_CHECK enum status adoptions_find_by_shoot(struct db *db, struct arena *arena,
                                               struct shoot_ref shoot, struct instance *instance,
                                               struct error *err);
MUST_CHECK enum status adoptions_find_latest(struct db *db, struct arena *arena,
                                             const char *instance_id, struct instance *instance,
                                             struct error *err);

/* Stores a runtime whose Shoot exists, with a provision that has succeeded without running. Its
 * volumes count from `adopted_at`. Fails as instances_insert does. */
MUST_CHECK enum status adoptions_insert(struct db *db, const struct instance *instance,
                                        const struct operation *provision, struct error *err);
/* Writes the mode, the Shoot's uid, the cloud account and the platform region of a locked one. */
MUST_CHECK enum status adoptions_update(struct db *db, const struct instance *instance,
                                        struct error *err);

/* The JSON {parameters, access} that its adoption was given; "{}" if none. */
MUST_CHECK enum status adoptions_read_given(struct db *db, struct arena *arena,
                                            const char *runtime_id, const char **given,
                                            struct error *err);
MUST_CHECK enum status adoptions_store_given(struct db *db, const char *runtime_id,
                                             const char *given, struct error *err);

/* Whether a visit, an operation or a bind that began earlier may still be writing. */
MUST_CHECK enum status adoptions_has_writer(struct db *db, const char *runtime_id, bool *has_writer,
                                            struct error *err);
/* ST_CONFLICT while a replica of 0.2.0 or earlier is connected. It would write to an observed
 * Shoot, delete a released one, and build every runtime in the first project. None starts on this
 * schema. */
MUST_CHECK enum status adoptions_check_replicas(struct db *db, struct error *err);
