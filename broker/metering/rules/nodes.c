#include "broker/metering/rules/nodes.h"

#include <string.h>

#include "broker/kube/rules/object.h"
#include "broker/order/pools/sharing.h"
#include "common/text/quantity.h"

/* A cluster's administrators can write any number into a Node; sums must not overflow. */
#define MOST_GPUS_PER_NODE 10000
#define ANNOTATION_VIRTUAL_CAPACITY "node.machine.sapcloud.io/last-applied-virtual-capacity"

static const char *const state_names[] = {
    [POOL_SCALED_TO_ZERO] = "scaled to zero",
    [POOL_STARTING] = "starting",
    [POOL_WAITING_FOR_DRIVER] = "waiting for driver",
    [POOL_READY] = "ready",
    [POOL_DEGRADED] = "degraded",
    [POOL_HIBERNATED] = "hibernated",
    [POOL_FAILED] = "failed",
    [POOL_UNKNOWN] = "unknown",
};

const char *pool_state_name(enum pool_state state)
{
    return state_names[state];
}

/* The resource that the node is meant to offer, or NULL. A MIG node offers whole GPUs until they
 * are divided, and the kubelet lists those for a while afterwards. */
static const char *tainted_resource(const json_t *node)
{
    size_t index = 0;
    const json_t *taint = NULL;
    json_array_foreach(json_at(node, "spec.taints"), index, taint) {
        const char *key = text_or(json_string_at(taint, "key"), "");
        if (text_starts_with(key, "nvidia.com/") &&
            text_equal(json_string_at(taint, "value"), GPU_TAINT_VALUE))
            return key;
    }
    return NULL;
}

/* Of the resource `only`, or of all NVIDIA's if that is NULL. */
static int count_gpus(json_t *resources, const char *only)
{
    int64_t total = 0;
    const char *name = NULL;
    const json_t *quantity = NULL;
    json_object_foreach(resources, name, quantity) {
        if (only ? text_equal(name, only) : text_starts_with(name, "nvidia.com/"))
            total += quantity_count(json_string_value(quantity));
    }
    return (int)(total < MOST_GPUS_PER_NODE ? total : MOST_GPUS_PER_NODE);
}

static const char *label_or_null(const json_t *node, const char *key)
{
    const char *value = cluster_object_label(node, key);
    return text_is_empty(value) ? NULL : value;
}

/* Gardener writes a pool's virtual capacity into its Nodes, with or without a driver. The labels
 * of NVIDIA's feature discovery then tell: they need the driver, and count the MIG slices made. */
static bool is_only_virtual(const json_t *node, const char *resource)
{
    const char *applied = json_string_value(
        json_object_get(json_at(node, "metadata.annotations"), ANNOTATION_VIRTUAL_CAPACITY));
    if (!resource || !applied || !strstr(applied, resource))
        return false;
    if (!text_starts_with(resource, MIG_RESOURCE_PREFIX))
        return !label_or_null(node, "nvidia.com/gpu.count");
    auto_arena *arena = arena_new();
    return !label_or_null(node, arena_printf(arena, "%s.count", resource));
}

bool node_view_read(const json_t *node, struct node_view *view)
{
    const char *resource = tainted_resource(node);
    int capacity = count_gpus(json_at(node, "status.capacity"), resource);
    int gpus = count_gpus(json_at(node, "status.allocatable"), resource);
    if (is_only_virtual(node, resource))
        capacity = gpus = 0;
    *view = (struct node_view){
        .uid = json_string_at(node, "metadata.uid"),
        .name = json_string_at(node, "metadata.name"),
        .pool = label_or_null(node, LABEL_POOL),
        .machine_type = label_or_null(node, "node.kubernetes.io/instance-type"),
        .zone = label_or_null(node, LABEL_ZONE),
        .deleting = cluster_object_is_deleting(node),
        .ready = cluster_object_has_condition(node, "Ready"),
        .gpus = gpus,
        .unhealthy_gpus = capacity > gpus ? capacity - gpus : 0,
    };
    const char *created = json_string_at(node, "metadata.creationTimestamp");
    return view->uid && view->name && created && time_parse(created, &view->created);
}

node_view_list node_views_read(struct arena *arena, const json_t *nodes)
{
    node_view_list views = {0};
    size_t index = 0;
    const json_t *node = NULL;
    json_array_foreach(nodes, index, node) {
        struct node_view view;
        if (node_view_read(node, &view))
            *LIST_PUSH(arena, &views) = view;
    }
    return views;
}

bool node_has_gpus(const struct runtime_spec *spec, const struct node_view *node)
{
    /* A pool that is being added is not in the spec yet. */
    const struct pool_spec *pool = spec_find_pool(spec, node->pool);
    return node->gpus > 0 || (pool && pool->gpu.count > 0);
}

int nodes_count_with_gpus(const struct runtime_spec *spec, const node_view_list *nodes)
{
    int count = 0;
    FOR_EACH(node, nodes)
        count += node_has_gpus(spec, node);
    return count;
}

static bool counts_for(const struct pool_spec *pool, const struct node_view *node)
{
    return text_equal(node->pool, pool->name) && !node->deleting &&
           (!node->machine_type || text_equal(node->machine_type, pool->machine_type));
}

static enum pool_state healthy_state(const struct pool_spec *pool,
                                     const struct pool_readiness *readiness)
{
    if (readiness->nodes == 0 && pool->minimum == 0)
        return POOL_SCALED_TO_ZERO;
    int needed = pool->minimum > 0 ? pool->minimum : 1;
    if (readiness->ready_nodes < needed)
        return POOL_STARTING;
    if (pool->gpu.count > 0 && readiness->gpu_nodes < needed)
        return POOL_WAITING_FOR_DRIVER;
    return POOL_READY;
}

struct pool_readiness pool_readiness_of(const struct pool_spec *pool, const node_view_list *nodes,
                                        millis now)
{
    struct pool_readiness readiness = {0};
    int serving = 0;
    FOR_EACH(node, nodes) {
        if (!counts_for(pool, node))
            continue;
        bool serves = node->ready && node->gpus >= sharing_units_per_node(&pool->gpu);
        bool overdue = now - node->created > NODE_START_ALLOWANCE;
        readiness.nodes++;
        readiness.ready_nodes += node->ready;
        readiness.gpus += node->ready ? node->gpus : 0;
        readiness.gpu_nodes += serves && pool->gpu.count > 0;
        serving += serves;
        if (!readiness.unwell && (node->unhealthy_gpus > 0 || (overdue && !serves)))
            readiness.unwell = node;
    }
    readiness.has_minimum = serving >= pool->minimum;
    readiness.state = readiness.unwell ? POOL_DEGRADED : healthy_state(pool, &readiness);
    return readiness;
}
