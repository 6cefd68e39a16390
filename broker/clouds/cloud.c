#include "broker/clouds/cloud.h"

const struct cloud *cloud_find(const char *name)
{
    static const struct cloud unknown;
    FOR_EACH_CLOUD(cloud) {
        if (text_equal(cloud->name, name))
            return cloud;
    }
    return &unknown;
}

const char *cloud_keb_name(const char *name)
{
    return text_or(cloud_find(name)->keb_name, name);
}

const char *clouds_where(struct arena *arena, bool (*test)(const struct cloud *), const char *word)
{
    string_list names = {0};
    FOR_EACH_CLOUD(cloud) {
        if (test(cloud))
            strings_add(arena, &names, cloud->name);
    }
    return strings_enumerate(arena, &names, word);
}

json_t *cloud_site(struct arena *arena, const struct cloud *cloud, const json_t *object)
{
    json_t *site = json_build(arena, "{}");
    FOR_EACH(field, &cloud->site_fields)
        json_object_set_new(site, *field, json_string(json_string_at(object, *field)));
    return site;
}

int64_t cloud_subnet_room(const struct cloud *cloud, int nodes_prefix, int position)
{
    if (position >= MAX_RUNTIME_ZONES)
        return 0;
    struct zone_cut cut = cloud->cut ? cloud->cut(position) : (struct zone_cut){0};
    for (size_t i = 0; i < MAX_ZONE_SUBNETS; i++) {
        if (nodes_prefix + cut.subnets[i].bits > cloud->narrowest_subnet)
            return 0;
    }
    struct cidr subnet = {.prefix = nodes_prefix + cut.subnets[0].bits};
    return (int64_t)cidr_size(subnet) - cloud->reserved_addresses;
}

string_list cloud_bucket_markers(struct arena *arena)
{
    string_list names = {0};
    FOR_EACH_CLOUD(cloud)
        strings_add(arena, &names, cloud->buckets.items[0].name);
    return names;
}

string_list clouds_counting_disks(struct arena *arena)
{
    string_list names = {0};
    FOR_EACH_CLOUD(cloud) {
        FOR_EACH(bucket, &cloud->buckets) {
            if (bucket->measure == PER_DISK_GIB)
                strings_add_unique(arena, &names, cloud->name);
        }
    }
    return names;
}

const struct cloud_bucket *cloud_bucket_find(const char *provider, const char *name)
{
    const struct cloud *cloud = cloud_find(provider);
    FOR_EACH(bucket, &cloud->buckets) {
        if (text_equal(bucket->name, name))
            return bucket;
    }
    return NULL;
}

bool cloud_bucket_is_fixed(const struct cloud_bucket *bucket)
{
    return bucket && (bucket->measure == PER_RUNTIME || bucket->measure == PER_ZONE);
}

int64_t cloud_bucket_use(const struct cloud_bucket *bucket, struct node_size size)
{
    const string_list *types = &bucket->volume_types;
    if (cloud_bucket_is_fixed(bucket) ||
        (types->count > 0 && !strings_contain(types, size.volume_type)))
        return 0;
    if (bucket->measure == PER_NODE)
        return size.nodes;
    return bucket->measure == PER_VCPU ? size.vcpu : size.disk_gib;
}
