/* Keeps the runtimes' holds in the quota buckets that the catalog gives their machine types. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/core/broker.h"

/* For the transaction that stores `after`, with the catalog locked. Holds move whatever the limits.
 */
MUST_CHECK enum status bucket_moves_apply(struct db *db, const struct catalog *before,
                                          const struct catalog *after, struct error *err);
/* A chore: moves those that release 0.1.0 left behind. */
MUST_CHECK enum status bucket_moves_catch_up(struct broker *broker, bool *more, struct error *err);
