/* Runtimes with the state of their pools, from the database alone. */
#pragma once

#include "broker/core/broker.h"
#include "broker/gpu/idle_gpus_store.h"
#include "broker/inspect/rules/pool_status.h"
#include "broker/instance/instances_store.h"

struct pool_view {
    const struct pool_spec *spec;
    struct pool_readiness readiness;
    struct pool_status status;
    bool is_foreign; /* someone else added it to the Shoot */
    string_list warnings;
    idle_gpu_list idle_gpus;
};

struct instance_view {
    struct instance instance;
    const char *plan_name;
    const char *drift;            /* the instance's, and the pools that others added; or NULL */
    struct runtime_spec *spec;    /* the last good one */
    LIST(struct pool_view) pools; /* with those that an update in progress adds or changes */
    const json_t *excluded_daemon_sets; /* NULL until its cluster has been read */
    millis observed_at;                 /* when its Nodes were last known; 0: never */
};

typedef LIST(struct instance_view) instance_view_list;

MUST_CHECK enum status inventory_list(struct broker *broker, struct arena *arena,
                                      const struct instance_filter *filter,
                                      instance_view_list *views, struct error *err);
MUST_CHECK enum status inventory_find(struct broker *broker, struct arena *arena,
                                      const char *instance_id, struct instance_view *view,
                                      struct error *err);
