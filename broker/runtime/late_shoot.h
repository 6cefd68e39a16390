/* A Shoot that comes up after its provisioning has failed. Its nodes are billed, so the broker
 * finishes it, or else says so. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/runtime.h"

/* `seen` may be out of date or NULL. Safe to repeat, also by several replicas. */
MUST_CHECK enum status late_shoot_check(struct broker *broker, const struct runtime *runtime,
                                        const json_t *seen, struct error *err);
