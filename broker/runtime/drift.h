#pragma once

#include "broker/core/broker.h"
#include "broker/instance/runtime.h"

/* Compares a Shoot (NULL: it is missing) with its runtime, which has been read but not locked.
 * What looks wrong is checked against Gardener first. Then GPU taints are put back, and anything
 * else is recorded on the instance, whose holds grow to cover what the Shoot can now run. */
MUST_CHECK enum status drift_check(struct broker *broker, const struct runtime *runtime,
                                   const json_t *shoot, struct error *err);
/* At the end of an operation: leaves on the locked instance only the drift that `shoot` still has
 * from its spec, and none if that is NULL. The caller settles and commits. */
void drift_renew(struct broker *broker, struct runtime *runtime, const json_t *shoot);
