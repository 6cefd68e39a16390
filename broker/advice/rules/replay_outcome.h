/* What nodes come to, whether they were recorded or are simulated. */
#pragma once

#include "broker/advice/rules/demand_curve.h"
#include "broker/catalog/rules/catalog.h"

/* Every interval and span has an end, and lies within the time of the replay. */
struct replay_cluster {
    struct metered_runtime runtime;
    usage_interval_list intervals;
    held_gpus_list pods;
    millis pods_since; /* when its first pod with GPUs was recorded; 0: never */
};

typedef LIST(struct replay_cluster) replay_cluster_list;

struct replay_cost {
    micros cu;
    micros node_hours;
    micros unpriced_node_hours; /* which `cu` leaves out */
};

struct replay_outcome {
    struct replay_cost cost;
    struct demand_match gpus;
    double energy_kwh; /* these two are of the GPU nodes, and NAN if a figure is unknown */
    double carbon_kg;
};

/* Rates the clusters as the meter does. Sorts their intervals. */
MUST_CHECK enum status replay_outcome(const struct catalog *catalog, const price_lists *prices,
                                      const replay_cluster_list *clusters,
                                      const demand_curve *demand, struct replay_outcome *outcome,
                                      struct error *err);
