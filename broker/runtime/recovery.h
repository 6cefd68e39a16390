/* What an operator can do about an operation that has failed or is stuck. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/operations_store.h"

/* These give NULL when the move is possible, and otherwise the reason in a sentence.
 * `is_current`: it is what operations_find_current gives for its instance, which is not deleted. */
const char *recovery_why_no_retry(const struct operation *operation, bool is_current);
const char *recovery_why_no_abort(const struct operation *operation);

struct recovery_request {
    const char *operation_id;
    const char *actor;
    const char *reason; /* for the timeline; may be NULL */
};

/* Both give ST_NOT_FOUND, or ST_CONFLICT with the reason above. */

/* Queues a failed operation again under the same id, with a new deadline. An update must fit the
 * limits again, or gives ST_INVALID. */
MUST_CHECK enum status recovery_retry(struct broker *broker, struct arena *arena,
                                      const struct recovery_request *request, struct error *err);
/* A queued update is cancelled at once, with those behind it. Anything else is failed by a worker
 * within moments: an update is taken back, and a provision keeps its Shoot and its quota. */
MUST_CHECK enum status recovery_abort(struct broker *broker, struct arena *arena,
                                      const struct recovery_request *request, struct error *err);
