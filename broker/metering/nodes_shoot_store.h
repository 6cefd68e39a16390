/* What Gardener's record says of a runtime's nodes. A cluster's administrators cannot alter it.
 * Each is for the transaction that takes in news of the Shoot, and is safe to repeat. */
#pragma once

#include "broker/db/db.h"
#include "common/formats/json.h"

/* Ends the runtime's nodes and its metering, or takes that up again for a Shoot that is back. */
MUST_CHECK enum status nodes_shoot_is_gone(struct db *db, const char *runtime_id, bool gone,
                                           millis at, struct error *err);
/* `minimums` has a number for each pool. Until Gardener has `built` them, none is raised. */
MUST_CHECK enum status nodes_expect(struct db *db, const char *runtime_id, const json_t *minimums,
                                    bool built, millis at, struct error *err);
/* A hibernated Shoot that has skipped a generation may have been awake unseen, which is a gap. */
MUST_CHECK enum status nodes_shoot_sleeps(struct db *db, const char *runtime_id, int64_t generation,
                                          millis at, struct error *err);
