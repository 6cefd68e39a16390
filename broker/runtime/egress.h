/* Keeps the setting egress-cidrs in the Shoots' access lists, so that the broker is not locked
 * out. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/runtime.h"

/* `seen` may be out of date or NULL. `started_at` is when this replica was started. */
MUST_CHECK enum status egress_reconcile(struct broker *broker, const struct runtime *runtime,
                                        const json_t *seen, millis started_at, struct error *err);
