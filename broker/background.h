/* Everything that a replica does unasked. */
#pragma once

#include "broker/core/broker.h"

struct background;

/* The caller stops it before closing the broker. */
NEVER_NULL struct background *background_start(struct broker *broker);
/* The same for a replica that leaves the work to others, and only keeps its catalog current. */
NEVER_NULL struct background *background_follow_catalog(struct broker *broker);
/* Cancels calls to Gardener and clusters, hands the leases back and frees it. */
void background_stop(struct background *background);
