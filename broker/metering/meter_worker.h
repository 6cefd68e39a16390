/* Follows the Nodes of every cluster that this replica holds the lease of, and stores the time
 * that they run. docs/metering.md has the rules. */
#pragma once

#include "broker/core/broker.h"

struct meter;

/* Starts its threads. The caller stops it before closing the broker. */
NEVER_NULL struct meter *meter_start(struct broker *broker);
/* Stores what has been seen, hands the leases back and frees the meter. It waits for a call to
 * Gardener that is in progress, so cancel that client first. Accepts NULL. */
void meter_stop(struct meter *meter);
/* Looks for new and deleted clusters now. Any thread may call it. */
void meter_nudge(struct meter *meter);
