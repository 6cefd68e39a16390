/* Predicts which workloads the policies would refuse, or keep from the nodes that they want. It
 * mirrors policies.yaml and placement.yaml, but for the users that a grant names: who made a
 * workload is not recorded. */
#pragma once

#include "broker/order/spec.h"

struct workload_kind {
    const char *name;
    const char *path;     /* lists it over all namespaces */
    const char *template; /* the path to its pod's metadata and spec; NULL for a Pod */
};

/* Ends with an empty row. */
extern const struct workload_kind workload_kinds[];

struct rule_change {
    const struct gpu_rules *before; /* NULL when the cluster has no policies */
    const struct gpu_rules *after;
    const json_t *namespaces; /* an array of all of them, with their grants */
    bool lacks_mutation;      /* so what placement.yaml would mend is refused */
    bool had_gpu_nodes;       /* without policies, as adopted ones */
};

struct breakage {
    const char *reason; /* follows the workload's name; NULL if the change does not break it */
    bool needs_grant;
};

/* Whether it has ended, is being deleted or is scaled to zero. */
bool workload_is_idle(const json_t *workload);
/* Passes over what is idle, or is judged through its controller. */
struct breakage breakage_of(struct arena *arena, const struct rule_change *change,
                            const struct workload_kind *kind, const json_t *workload);
