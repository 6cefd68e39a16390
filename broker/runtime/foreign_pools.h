/* Pools that someone else added to a runtime's Shoot. They are left alone, but hold quota and
 * allowance like ordered ones, whatever the limits. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/runtime.h"

/* Stores what `shoot` (may be NULL) has of them, if that has changed. */
MUST_CHECK enum status foreign_pools_check(struct broker *broker, const struct runtime *runtime,
                                           const json_t *shoot, struct error *err);

/* A spec of which only the pools count. It has none for a deleted instance. */
const struct runtime_spec *foreign_pools_of(struct arena *arena, const struct instance *instance);
/* False while the catalog lacks its family. */
bool foreign_pool_is_counted(const struct pool_spec *pool);
/* Whole sentences. */
const char *foreign_pool_describe(struct arena *arena, const struct pool_spec *pool);
