#include "broker/gardener/subnets.h"

static bool range_is_used(const json_t *entries, struct cidr range)
{
    FOR_EACH_ITEM(entry, entries) {
        const char *field;
        json_t *value;
        json_object_foreach(entry, field, value) {
            struct cidr used;
            if (cidr_parse(json_string_value(value), &used) && cidr_overlaps(used, range))
                return true;
        }
    }
    return false;
}

/* The cut's subnets by field, or NULL if one of them is taken. */
static json_t *free_subnets(struct arena *arena, const json_t *entries, struct cidr nodes,
                            struct zone_cut cut)
{
    json_t *subnets = json_build(arena, "{}");
    for (size_t i = 0; i < MAX_ZONE_SUBNETS && cut.subnets[i].field; i++) {
        struct cidr subnet = {nodes.first, nodes.prefix + cut.subnets[i].bits};
        subnet.first += cidr_size(subnet) * (uint64_t)cut.subnets[i].index;
        if (range_is_used(entries, subnet))
            return NULL;
        json_object_set_new(subnets, cut.subnets[i].field, json_string(cidr_text(arena, subnet)));
    }
    return subnets;
}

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

static bool append_entry(struct arena *arena, json_t *entries, const struct cloud *cloud,
                         struct cidr nodes, json_t *name)
{
    for (size_t skipped = 0; skipped < MAX_RUNTIME_ZONES; skipped++) {
        int position = (int)((json_array_size(entries) + skipped) % MAX_RUNTIME_ZONES);
        if (cloud_subnet_room(cloud, nodes.prefix, position) == 0)
            continue;
        json_t *subnets = free_subnets(arena, entries, nodes, cloud->cut(position));
        if (!subnets)
            continue;
        json_t *entry = json_build(arena, "{sO}", "name", name);
        json_object_update(entry, subnets);
        json_t *fixed = json_at(shoot_template(arena, cloud->name), "zone");
        if (fixed)
            json_object_update(entry, fixed);
        json_array_append(entries, entry);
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
        struct cidr nodes;
        if (!cidr_parse(node_range, &nodes) || !append_entry(arena, entries, cloud, nodes, name))
            return error_set_code(err, ST_UNPROCESSABLE, "NoFreeSubnet",
                                  "The cluster's node range \"%s\" has no room for subnets in zone "
                                  "%s. Choose a machine type that the cluster's own zones offer.",
                                  node_range, *zone);
    }
    return ST_OK;
}
