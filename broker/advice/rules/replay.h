/* Replays demand against other pools, prices or limits. docs/planning.md describes the model. */
#pragma once

#include "broker/advice/rules/replay_autoscaler.h"
#include "broker/advice/rules/replay_outcome.h"
#include "broker/order/spec.h"

#define DEFAULT_DELAY (-1)

/* Only what a request can say of them is set. */
typedef LIST(struct pool_spec) replay_pool_list;

struct scenario {
    struct time_span hours;
    const struct synthetic_demand *synthetic; /* NULL: the recorded demand */
    bool ignores_pods;
    replay_pool_list pools; /* in place of all GPU pools; empty: those that ran */
    const char *region;     /* of `pools`; NULL: where the recorded GPUs were */
    rate_list prices;
    struct autoscaler autoscaler; /* a delay may be DEFAULT_DELAY */
};

/* Demand, and what it is made from. */
struct replay_demand {
    demand_curve curve;
    bool from_pods;
    bool from_nodes;
};

/* Adds the GPUs that the cluster's pods held and, until pods were recorded, those of its nodes. */
void replay_add_demand(struct arena *arena, const struct replay_cluster *cluster, bool ignores_pods,
                       struct replay_demand *demand);

struct recommendation {
    const char *machine_type;
    struct demand_bounds bounds;
};

struct replay {
    struct replay_demand demand;
    struct autoscaler autoscaler; /* with its defaults filled in */
    struct replay_outcome actual; /* empty for synthetic demand */
    struct replay_outcome simulated;
    LIST(struct recommendation) recommendations;
};

/* `recorded` is empty for synthetic demand. ST_INVALID names the field of the request. */
MUST_CHECK enum status replay_run(struct arena *arena, const struct catalog *catalog,
                                  const struct scenario *scenario,
                                  const replay_cluster_list *recorded, struct replay *replay,
                                  struct error *err);
