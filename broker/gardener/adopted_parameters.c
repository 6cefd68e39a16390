#include "broker/gardener/adopted_parameters.h"

#include "broker/order/check.h"

static void describe_pairs(json_t *entry, const char *field, const pair_list *pairs)
{
    FOR_EACH(pair, pairs)
        json_object_set_new(json_ensure_object(entry, field), pair->key, json_string(pair->value));
}

/* What the main pool has in common with the others. */
static json_t *describe_nodes(struct arena *arena, const struct pool_spec *pool)
{
    json_t *entry = json_build(arena, "{ss si si}", "machineType", pool->machine_type,
                               "autoScalerMin", pool->minimum, "autoScalerMax", pool->maximum);
    if (pool->gvisor)
        json_object_set(entry, "gvisor", json_build(arena, "{sb}", "enabled", true));
    return entry;
}

static json_t *describe_pool(struct arena *arena, const struct pool_spec *pool)
{
    json_t *entry =
        json_build(arena, "{ss sb so sb}", "name", pool->name, "haZones", pool->ha_zones, "zones",
                   json_from_strings(&pool->zones), "surge", pool->surge);
    json_object_update(entry, describe_nodes(arena, pool));
    describe_pairs(entry, "labels", &pool->labels);
    describe_pairs(entry, "annotations", &pool->annotations);
    FOR_EACH(taint, &pool->taints)
        json_array_append(json_ensure_array(entry, "taints"),
                          json_build(arena, "{ss ss* ss}", "key", taint->key, "value",
                                     *taint->value ? taint->value : NULL, "effect", taint->effect));
    return entry;
}

static json_t *describe_cluster(struct arena *arena, const struct runtime_spec *spec)
{
    const struct networking *ranges = &spec->networking;
    json_t *described = json_build(arena, "{ss ss}", "name", spec->name, "region", spec->region);
    if (*ranges->nodes)
        json_object_set(described, "networking",
                        json_build(arena, "{ss ss* ss* so*}", "nodes", ranges->nodes, "pods",
                                   *ranges->pods ? ranges->pods : NULL, "services",
                                   *ranges->services ? ranges->services : NULL, "dualStack",
                                   ranges->dual_stack ? json_true() : NULL));
    if (spec->allowed_cidrs.count > 0)
        json_object_set_new(json_ensure_object(described, "accessControlList"), "allowedCIDRs",
                            json_from_strings(&spec->allowed_cidrs));
    if (spec->ingress_filtering)
        json_object_set_new(described, "ingressFiltering", json_true());
    if (spec->colocate_control_plane)
        json_object_set_new(described, "colocateControlPlane", json_true());
    return described;
}

json_t *adopted_parameters(struct arena *arena, const struct runtime_spec *spec,
                           const json_t *platforms)
{
    json_t *parameters = describe_cluster(arena, spec);
    json_t *entries = json_build(arena, "[]");
    FOR_EACH(pool, &spec->pools) {
        if (pool_is_main(pool)) {
            json_object_update(parameters, describe_nodes(arena, pool));
            continue;
        }
        json_t *entry = describe_pool(arena, pool);
        json_object_update(
            entry, json_find(json_object_get(platforms, POOLS_PARAMETER), "name", pool->name));
        json_array_append(entries, entry);
    }
    json_object_update(parameters, (json_t *)platforms);
    if (json_array_size(entries) > 0)
        json_object_set(parameters, POOLS_PARAMETER, entries);
    return parameters;
}
