/* Reading a cluster's DCGM exporters through its API server. */
#pragma once

#include "broker/core/broker.h"
#include "broker/gpu/rules/gpu_readings.h"
#include "broker/instance/instances_store.h"

/* One for each node of a GPU pool that the meter knows, so for each that is paid for. Without such
 * a node the cluster is not asked. Fails only when the exporters cannot be listed. */
MUST_CHECK enum status gpu_metrics_read(struct broker *broker, struct arena *arena,
                                        const struct instance *instance,
                                        node_reading_list *readings, struct error *err);

/* A GPU is flagged once it has been idle for this long. */
#define IDLE_FLAGGED_AFTER (30 * MINUTE)

/* Between two samples of a cluster. */
millis gpu_sample_interval(const struct broker *broker);
/* How long a sample speaks for a GPU whose later ones are missing. */
millis gpu_sample_validity(const struct broker *broker);
