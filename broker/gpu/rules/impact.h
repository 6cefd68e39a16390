/* Whom it would touch to guard adopted GPU pools, or to move them to the broker's stack. */
#pragma once

#include "broker/gpu/rules/breakage.h"
#include "broker/order/pools/takeover.h"

/* Start with impact_start. All of it lives in that arena. */
struct impact {
    struct arena *arena;
    enum takeover takeover;
    const struct runtime_spec *after;
    struct rule_change change;
    const json_t *cluster_nodes;
    json_t *nodes;         /* the pool of each node that it touches, by name */
    json_t *owners;        /* the controller of each workload seen */
    json_t *workloads;     /* read through impact_workloads */
    string_list obstacles; /* sentences on what else in the cluster fails the update */
};

/* `namespaces` and `nodes` are arrays of all the cluster's, and are borrowed. */
struct impact impact_start(struct arena *arena, const struct runtime_spec *before,
                           const struct runtime_spec *after, const json_t *namespaces,
                           const json_t *nodes, bool lacks_mutation);
/* For every workload, in the order of workload_kinds. Copies what it needs. */
void impact_judge(struct impact *impact, const struct workload_kind *kind, const json_t *workload);
/* An array of {namespace, kind, name, effect, blocks}, one for each topmost owner. Those that fail
 * the update come first. `effect` follows the name. */
json_t *impact_workloads(const struct impact *impact);
