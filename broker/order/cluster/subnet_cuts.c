#include "broker/order/cluster/subnet_cuts.h"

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

json_t *subnet_cut_free(struct arena *arena, const struct cloud *cloud, const char *node_range,
                        const json_t *entries)
{
    struct cidr nodes;
    if (!cidr_parse(node_range, &nodes))
        return NULL;
    json_t *subnets = NULL;
    for (size_t skipped = 0; !subnets && skipped < MAX_RUNTIME_ZONES; skipped++) {
        int position = (int)((json_array_size(entries) + skipped) % MAX_RUNTIME_ZONES);
        if (cloud_subnet_room(cloud, nodes.prefix, position) > 0)
            subnets = free_subnets(arena, entries, nodes, cloud->cut(position));
    }
    return subnets;
}

int64_t *subnet_cut_rooms(struct arena *arena, const struct runtime_spec *spec)
{
    const struct cloud *cloud = cloud_find(spec->provider);
    size_t zones = spec_subnet_zones(arena, spec).count;
    int64_t *rooms = arena_alloc(arena, (zones + 1) * sizeof(*rooms));
    json_t *entries = arena_json(arena, json_copy((json_t *)spec->found.subnets));
    for (size_t i = 0; i < zones; i++) {
        /* In a shared network, a range that looks free may be someone else's subnet. */
        if (i == json_array_size(entries) && !spec->found.shares_network)
            json_array_append(entries,
                              subnet_cut_free(arena, cloud, spec->networking.nodes, entries));
        struct cidr subnet;
        rooms[i] =
            cidr_parse(json_string_at(json_array_get(entries, i), cloud->cut(0).subnets[0].field),
                       &subnet)
                ? (int64_t)cidr_size(subnet) - cloud->reserved_addresses
                : 0;
    }
    return rooms;
}
