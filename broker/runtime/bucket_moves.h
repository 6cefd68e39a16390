/* Keeps the runtimes' holds in the quota buckets that the catalog gives their machine types. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/core/broker.h"

/* Two steps in the transaction that stores `after`: the first before the catalog is locked, since
 * orders lock their runtime first too, and the second after. Holds move whatever the limits. */
MUST_CHECK enum status bucket_moves_prepare(struct db *db, const struct catalog *before,
                                            const struct catalog *after, struct error *err);
MUST_CHECK enum status bucket_moves_apply(struct db *db, const struct catalog *before,
                                          const struct catalog *after, struct error *err);
/* A chore: moves those that release 0.1.0 left behind. */
MUST_CHECK enum status bucket_moves_catch_up(struct broker *broker, bool *more, struct error *err);
