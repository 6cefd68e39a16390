/* What the exporters of a cluster's GPU nodes said: as OpenTelemetry's hw.* metrics, and as GPUs
 * that are idle or busy. */
#pragma once

#include "broker/gpu/rules/dcgm.h"

/* A GPU is idle while every utilization that it reports is below this. */
#define IDLE_BELOW 0.05

struct node_reading {
    const char *node;
    const char *pool;
    const char *failure; /* the label "reason" of an exporter that was not read; or NULL */
    gpu_device_list devices;
};

typedef LIST(struct node_reading) node_reading_list;

/* In the Prometheus text format. */
const char *gpu_readings_text(struct arena *arena, const node_reading_list *readings);

struct gpu_activity {
    const char *node;
    const char *uuid;
    bool idle;
    string_list pods; /* that hold it, as "namespace/name" */
};

typedef LIST(struct gpu_activity) gpu_activity_list;

/* One for each physical GPU, but for those whose readings leave it open. */
gpu_activity_list gpu_readings_activity(struct arena *arena, const node_reading_list *readings);
