#include "broker/inspect/rules/pool_status.h"

static const char *describe_unwell(struct arena *arena, const struct node_view *node)
{
    if (node->unhealthy_gpus > 0)
        return arena_printf(arena, "Node %s has unhealthy GPUs: %d of %d.", node->name,
                            node->unhealthy_gpus, node->unhealthy_gpus + node->gpus);
    return arena_printf(arena, "Node %s %s, though it joined over %d minutes ago.", node->name,
                        node->ready ? "does not offer all its GPUs" : "is not ready",
                        (int)(NODE_START_ALLOWANCE / MINUTE));
}

static struct pool_status status_by_nodes(struct arena *arena, const struct pool_spec *pool,
                                          const struct pool_readiness *readiness, bool changing)
{
    int needed = pool->minimum > 0 ? pool->minimum : 1;
    if (readiness->unwell)
        return (struct pool_status){POOL_DEGRADED, describe_unwell(arena, readiness->unwell)};
    if (!changing && readiness->nodes < pool->minimum)
        return (struct pool_status){POOL_DEGRADED,
                                    arena_printf(arena,
                                                 "Nodes are missing: it has %d, and its "
                                                 "minimum is %d.",
                                                 readiness->nodes, pool->minimum)};
    const char *reason = NULL;
    if (readiness->state == POOL_STARTING)
        reason = arena_printf(arena, "%d of %d nodes are ready.", readiness->ready_nodes, needed);
    else if (readiness->state == POOL_WAITING_FOR_DRIVER)
        reason =
            arena_printf(arena, "%d of %d nodes offer their GPUs.", readiness->gpu_nodes, needed);
    return (struct pool_status){readiness->state, reason};
}

struct pool_status pool_status_of(struct arena *arena, const struct pool_spec *pool,
                                  const struct pool_readiness *readiness,
                                  const struct pool_setting *setting)
{
    if (setting->shoot_is_gone)
        return (struct pool_status){POOL_FAILED, "The cluster has been deleted."};
    if (setting->hibernated)
        return (struct pool_status){POOL_HIBERNATED, "The cluster is hibernated."};
    if (setting->failed && !(setting->is_current && readiness->state == POOL_READY))
        return (struct pool_status){POOL_FAILED,
                                    "Provisioning has failed. Any nodes are billed until the "
                                    "instance is deleted."};
    if (!setting->is_current && setting->observed_at)
        return (struct pool_status){POOL_UNKNOWN,
                                    arena_printf(arena, "The cluster has not been read since %s.",
                                                 time_format(arena, setting->observed_at))};
    if (!setting->is_current && !setting->changing)
        return (struct pool_status){POOL_UNKNOWN, "The cluster has not been read yet."};
    return status_by_nodes(arena, pool, readiness, setting->changing);
}
