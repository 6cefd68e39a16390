/* The life of a runtime for which nothing is written. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/runtime.h"

/* Brings the spec and holds of an observed runtime, which has been read but not locked, to its
 * Shoot. `shoot` may be out of date. NULL says that Gardener has just been found to lack it, which
 * ends the runtime. */
MUST_CHECK enum status observed_follow(struct broker *broker, const struct runtime *runtime,
                                       const json_t *shoot, struct error *err);

/* A managed runtime whose Shoot lacks its marks was released since the database's backup, or taken
 * away by hand. This makes it observed, if Gardener confirms that. `seen` may be NULL. */
MUST_CHECK enum status observed_take_if_unmarked(struct broker *broker, struct runtime *runtime,
                                                 const json_t *seen, struct error *err);

/* These two commit the transaction that has locked the runtime, with an event. */

/* Cancels its operations. */
MUST_CHECK enum status observed_begin(struct runtime *runtime, const json_t *shoot,
                                      const char *actor, const char *message, struct error *err);
/* Frees its holds and ends its bill. */
MUST_CHECK enum status observed_end(struct runtime *runtime, const char *actor, const char *message,
                                    struct error *err);
