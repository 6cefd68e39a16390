#include "broker/order/pools/zones.h"

#include "broker/order/check.h"

static string_list filter(struct arena *arena, const string_list *zones, const string_list *others,
                          bool within)
{
    string_list left = {0};
    FOR_EACH(zone, zones) {
        if (strings_contain(others, *zone) == within)
            strings_add(arena, &left, *zone);
    }
    return left;
}

string_list zones_within(struct arena *arena, const string_list *zones, const string_list *others)
{
    return filter(arena, zones, others, true);
}

string_list zones_outside(struct arena *arena, const string_list *zones, const string_list *others)
{
    return filter(arena, zones, others, false);
}

string_list zones_union(struct arena *arena, const string_list *zones, const string_list *others)
{
    string_list all = zones_within(arena, zones, zones);
    FOR_EACH(zone, others)
        strings_add_unique(arena, &all, *zone);
    return all;
}

const char *zones_title(struct arena *arena, const string_list *zones)
{
    return arena_printf(arena, "zone%s %s", zones->count == 1 ? "" : "s",
                        strings_enumerate(arena, zones, "and"));
}

bool zones_keep_added(struct arena *arena, const struct runtime_spec *tried,
                      struct runtime_spec *kept, json_t *parameters)
{
    string_list subnet_zones = spec_subnet_zones(arena, tried);
    bool any = subnet_zones.count > spec_subnet_zones(arena, kept).count;
    kept->subnet_zones = subnet_zones;
    __typeof__(kept->pools) pools = {0};
    FOR_EACH(good, &kept->pools) {
        struct pool_spec *pool = LIST_PUSH(arena, &pools);
        *pool = *good;
        const struct pool_spec *grown = spec_find_pool(tried, pool->name);
        if (!grown || grown->zones.count <= pool->zones.count)
            continue;
        any = true;
        pool->zones = grown->zones;
        pool->ha_zones = true;
        /* Or Gardener would refuse the way back. */
        if (pool->gpu.count == 0 && pool->maximum < (int)pool->zones.count)
            pool->maximum = (int)pool->zones.count;
        json_object_update(
            json_find(json_object_get(parameters, POOLS_PARAMETER), "name", pool->name),
            json_build(arena, "{so sb si}", "zones", json_from_strings(&pool->zones), "haZones",
                       true, "autoScalerMax", pool->maximum));
    }
    kept->pools = pools;
    return any;
}
