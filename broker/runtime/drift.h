#pragma once

#include "broker/core/broker.h"
#include "broker/instance/runtime.h"

/* Compares a Shoot (NULL: it is missing) with its runtime, which has been read but not locked.
 * What looks wrong is checked against Gardener first. Then GPU taints are put back, and anything
 * else is recorded on the instance, whose holds grow to cover what the Shoot can now run. */
MUST_CHECK enum status drift_check(struct broker *broker, const struct runtime *runtime,
                                   const json_t *shoot, struct error *err);
/* By pool, the reasons for which undoing the recorded drift replaces its nodes. May be NULL. */
const json_t *drift_replacements(struct arena *arena, const struct instance *instance);
