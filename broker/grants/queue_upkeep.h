/* Keeps the Kueue objects of a cluster's grants. It follows grant_upkeep as a task of its own, so
 * that a Kueue that is down never holds up a freeze or a revoke. */
#pragma once

#include "broker/gpu/upkeep_visit.h"

upkeep_task queue_upkeep;
