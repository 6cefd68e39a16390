/* Follows the pods of the clusters with GPU pools whose Nodes this replica meters, and stores the
 * time for which they hold GPUs. */
#pragma once

#include "broker/core/broker.h"

struct pod_meter;

NEVER_NULL struct pod_meter *pod_meter_start(struct broker *broker);
/* Stores what has been seen and frees the meter. Cancel the calls to Gardener first. */
void pod_meter_stop(struct pod_meter *meter);
