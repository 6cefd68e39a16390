#include "broker/catalog/rules/cloud_buckets.h"

#include <stdlib.h>
#include <string.h>

#include "broker/catalog/rules/loader.h"

/* Grouped by provider. */
static const struct cloud_bucket buckets[] = {
    {"aws", "L-F678F1CE", "VPCs per Region", "networks", .measure = PER_RUNTIME},
    {"aws", "L-0263D0A3", "EC2-VPC Elastic IPs", "addresses", .measure = PER_ZONE},
    /* The limit is each zone's, and the fullest zone has one of every runtime. */
    {"aws", "L-FE5A380F", "NAT gateways per Availability Zone", "gateways", .measure = PER_RUNTIME},
    {"azure", "VirtualNetworks", "Virtual Networks", "networks", .measure = PER_RUNTIME},
    {"azure", "PublicIPAddresses", "Public IP Addresses", "addresses", .measure = PER_ZONE},
    {"azure", "virtualMachines", "Virtual Machines", "VM", .measure = PER_NODE},
    {"gcp", "NETWORKS", "Networks", "networks", PER_RUNTIME, .project_wide = true},
    {"gcp", "ROUTERS", "Routers", "routers", PER_RUNTIME, .project_wide = true},
    {"gcp", "CPUS_ALL_REGIONS", "CPUs (all regions)", "vCPU", PER_VCPU, .project_wide = true},
    {"gcp", "SSD_TOTAL_GB", "Persistent Disk SSD (GB)", "GiB", PER_DISK_GIB,
     .volume_types = {"pd-balanced", "pd-ssd"}},
    {"gcp", "DISKS_TOTAL_GB", "Persistent Disk Standard (GB)", "GiB", PER_DISK_GIB,
     .volume_types = {"pd-standard"}},
    {"gcp", "HDB_TOTAL_GB", "Hyperdisk Balanced Capacity (GB)", "GiB", PER_DISK_GIB,
     .volume_types = {"hyperdisk-balanced"}},
    {"openstack", "gigabytes", "Volume storage", "GiB", .measure = PER_DISK_GIB},
    {"openstack", "volumes", "Volumes", "volumes", .measure = PER_NODE},
};

cloud_bucket_list cloud_buckets(const char *provider)
{
    cloud_bucket_list own = {0};
    for (size_t i = 0; i < COUNT_OF(buckets); i++) {
        if (text_equal(buckets[i].provider, provider) && own.count++ == 0)
            own.items = &buckets[i];
    }
    return own;
}

string_list cloud_bucket_markers(struct arena *arena)
{
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(buckets); i++) {
        if (i == 0 || !text_equal(buckets[i].provider, buckets[i - 1].provider))
            strings_add(arena, &names, buckets[i].name);
    }
    return names;
}

const struct cloud_bucket *cloud_bucket_find(const char *provider, const char *name)
{
    cloud_bucket_list own = cloud_buckets(provider);
    FOR_EACH(bucket, &own) {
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
    bool counts = !bucket->volume_types[0];
    for (size_t i = 0; i < COUNT_OF(bucket->volume_types) && bucket->volume_types[i]; i++)
        counts |= text_equal(bucket->volume_types[i], size.volume_type);
    if (!counts || cloud_bucket_is_fixed(bucket))
        return 0;
    if (bucket->measure == PER_NODE)
        return size.nodes;
    return bucket->measure == PER_VCPU ? size.vcpu : size.disk_gib;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct quota_bucket *)a)->name, ((const struct quota_bucket *)b)->name);
}

void load_cloud_buckets(struct loader *loader, struct provider *provider)
{
    cloud_bucket_list own = cloud_buckets(provider->name);
    FOR_EACH(bucket, &own) {
        /* A document that lists one itself, as a cap, keeps its own. */
        if (provider_bucket(provider, bucket->name))
            continue;
        *LIST_PUSH(loader->arena, &provider->buckets) =
            (struct quota_bucket){bucket->name,
                                  bucket->display_name,
                                  bucket->unit,
                                  .cap = true,
                                  .project_wide = bucket->project_wide,
                                  .built_in = bucket};
        qsort(provider->buckets.items, provider->buckets.count, sizeof(struct quota_bucket),
              compare_names);
    }
}
