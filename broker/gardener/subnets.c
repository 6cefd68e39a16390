#include "broker/gardener/subnets.h"

#include "broker/order/cluster/subnet_cuts.h"

static json_t *zone_name(struct arena *arena, const struct cloud *cloud, const char *zone)
{
    int64_t number = 0;
    bool numbered = text_to_int(zone, &number) &&
                    json_bool_at(shoot_template(arena, cloud->name), "numberedZones", false);
    return arena_json(arena, numbered ? json_integer(number) : json_string(zone));
}

static bool has_entry(const json_t *entries, const json_t *name)
{
    FOR_EACH_ITEM(entry, entries) {
        if (json_equal(json_object_get(entry, "name"), name))
            return true;
    }
    return false;
}

enum status subnets_add(struct arena *arena, json_t *shoot, const struct cloud *cloud,
                        const string_list *zones, struct error *err)
{
    json_t *networks = json_ensure_object(shoot, "spec.provider.infrastructureConfig.networks");
    if (!cloud->cut || json_object_get(networks, "workers"))
        return ST_OK;

    const char *node_range = text_or(json_string_at(shoot, "spec.networking.nodes"), "");
    json_t *entries = json_ensure_array(networks, "zones");
    FOR_EACH(zone, zones) {
        json_t *name = zone_name(arena, cloud, *zone);
        if (has_entry(entries, name))
            continue;
        json_t *subnets = subnet_cut_free(arena, cloud, node_range, entries);
        if (!subnets)
            return error_set_code(err, ST_UNPROCESSABLE, "NoFreeSubnet",
                                  "The cluster's node range \"%s\" has no room for subnets in zone "
                                  "%s. Choose a machine type that the cluster's own zones offer.",
                                  node_range, *zone);
        json_t *entry = json_build(arena, "{sO}", "name", name);
        json_object_update(entry, subnets);
        json_object_update(entry, json_at(shoot_template(arena, cloud->name), "zone"));
        json_array_append(entries, entry);
    }
    return ST_OK;
}
