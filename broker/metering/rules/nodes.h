/* What a cluster's Nodes say about its pools. */
#pragma once

#include "broker/order/spec.h"

#define NODES_PATH "/api/v1/nodes"
#define LABEL_POOL "worker.gardener.cloud/pool"
#define LABEL_ZONE "topology.kubernetes.io/zone"

/* Its strings are borrowed from the Node. */
struct node_view {
    const char *uid;
    const char *name;
    const char *pool;         /* NULL on a Node that Gardener did not make */
    const char *machine_type; /* NULL until the cloud controller has labelled the Node */
    const char *zone;         /* likewise */
    millis created;
    bool deleting;
    bool ready;
    int gpus;           /* allocatable GPUs, or slices on a shared pool */
    int unhealthy_gpus; /* known to the kubelet, but not allocatable */
};

typedef LIST(struct node_view) node_view_list;

/* False when it lacks a uid, a name or a creation time. */
MUST_CHECK bool node_view_read(const json_t *node, struct node_view *view);
/* Those of an array of Nodes that can be read. */
node_view_list node_views_read(struct arena *arena, const json_t *nodes);

/* Whether it offers GPUs or belongs to a GPU pool of `spec`, even if it is being deleted. */
bool node_has_gpus(const struct runtime_spec *spec, const struct node_view *node);
int nodes_count_with_gpus(const struct runtime_spec *spec, const node_view_list *nodes);

enum pool_state {
    POOL_SCALED_TO_ZERO,     /* it has no node and needs none */
    POOL_STARTING,           /* too few nodes are ready */
    POOL_WAITING_FOR_DRIVER, /* enough are ready, but too few offer their GPUs */
    POOL_READY,
    POOL_DEGRADED, /* a GPU is unhealthy, a node is missing, or does not serve in time */
    POOL_HIBERNATED,
    POOL_FAILED, /* it does not serve, and nothing is under way that would change that */
    POOL_UNKNOWN /* its cluster cannot be read */
};

/* Nodes that are being deleted do not count, nor do those of the pool's former machine type. */
struct pool_readiness {
    int nodes;
    int ready_nodes;
    int gpu_nodes; /* ready, and offering all their GPUs */
    int gpus;      /* or slices, offered by ready nodes */
    /* At least `minimum` nodes are ready and, on a GPU pool, offer their GPUs. An operation waits
     * for this; a degraded pool may have it too. */
    bool has_minimum;
    enum pool_state state;
    const struct node_view *unwell; /* the first that makes it degraded, or NULL */
};

/* How long a new node may take to become ready and offer its GPUs. */
#define NODE_START_ALLOWANCE (20 * MINUTE)

struct pool_readiness pool_readiness_of(const struct pool_spec *pool, const node_view_list *nodes,
                                        millis now);
const char *pool_state_name(enum pool_state state);
