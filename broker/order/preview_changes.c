#include "broker/order/preview_changes.h"

#include "broker/order/pools/sharing.h"

/* Gardener's spread: equal shares, and the remainder to the first zones. */
static int zone_share(const struct pool_spec *pool, int nodes, size_t zone)
{
    int zones = (int)pool->zones.count;
    return nodes / zones + ((int)zone < nodes % zones ? 1 : 0);
}

/* Azure's nodes carry the zone "1" as "westeurope-1". */
static bool is_in_zone(struct arena *arena, const struct running_node *node, const char *zone)
{
    return node->zone && (text_equal(node->zone, zone) ||
                          text_ends_with(node->zone, arena_printf(arena, "-%s", zone)));
}

static void add_zones(struct arena *arena, const running_node_list *nodes,
                      struct pool_change *change)
{
    const struct pool_spec *pool = change->after ? change->after : change->before;
    for (size_t i = 0; i < pool->zones.count; i++) {
        struct zone_change zone = {.zone = pool->zones.items[i]};
        if (change->after) {
            zone.minimum = zone_share(pool, pool->minimum, i);
            zone.maximum = zone_share(pool, pool->maximum, i);
        }
        FOR_EACH(node, nodes) {
            if (text_equal(node->pool, pool->name) && is_in_zone(arena, node, zone.zone))
                strings_add(arena, &zone.running, node->name);
        }
        int running = (int)zone.running.count;
        zone.added = running < zone.minimum ? zone.minimum - running : 0;
        zone.removed = running > zone.maximum ? running - zone.maximum : 0;
        zone.replaced = change->action == POOL_REPLACE ? running - zone.removed : 0;
        *LIST_PUSH(arena, &change->zones) = zone;
    }
}

/* Whether the newer form changes what the provider's extension hashes. */
static bool form_replaces_nodes(const struct runtime_spec *spec, const struct pool_spec *pool)
{
    const struct cloud *cloud = cloud_find(spec->provider);
    if (cloud->hashes_no_config)
        return false;
    return cloud->configures_every_pool || sharing_mode_of(&pool->gpu) != SHARING_NONE ||
           (cloud->hashes_gpu_keys_until && pool->gpu.count > 0 &&
            version_is_newer(cloud->hashes_gpu_keys_until, spec->kubernetes_version));
}

static enum pool_action action_of(struct arena *arena, const struct runtime_spec *spec,
                                  struct pool_change *change)
{
    const struct pool_spec *before = change->before;
    const struct pool_spec *after = change->after;
    if (!before)
        return POOL_ADD;
    const struct pool_spec *running = after->observed ? after->observed : before;
    if (!text_equal(before->machine_type, after->machine_type) &&
        !text_equal(running->machine_type, after->machine_type))
        strings_add(arena, &change->reasons, "machineType");
    if (pool_disk_gib(before) != pool_disk_gib(after) &&
        pool_disk_gib(running) != pool_disk_gib(after))
        strings_add(arena, &change->reasons, "volumeSize");
    if (after->changes_image)
        strings_add(arena, &change->reasons, "osVersion");
    if (before->form != after->form && form_replaces_nodes(spec, after))
        strings_add(arena, &change->reasons, "workerConfig");
    if (change->reasons.count > 0)
        return POOL_REPLACE;
    bool resizes = before->minimum != after->minimum || before->maximum != after->maximum ||
                   before->zones.count != after->zones.count;
    return resizes ? POOL_RESIZE : POOL_KEEP;
}

pool_change_list preview_changes(struct arena *arena, const struct runtime_spec *before,
                                 const struct runtime_spec *after, const running_node_list *nodes)
{
    pool_change_list changes = {0};
    FOR_EACH(pool, &after->pools) {
        struct pool_change *change = LIST_PUSH(arena, &changes);
        change->before = spec_find_pool(before, pool->name);
        change->after = pool;
        change->action = action_of(arena, after, change);
    }
    for (size_t i = 0; before && i < before->pools.count; i++) {
        const struct pool_spec *pool = &before->pools.items[i];
        if (!spec_find_pool(after, pool->name))
            *LIST_PUSH(arena, &changes) =
                (struct pool_change){.before = pool, .action = POOL_REMOVE};
    }
    FOR_EACH(change, &changes)
        add_zones(arena, nodes, change);
    return changes;
}
