#include "broker/clouds/reader.h"

static const struct {
    const char *limit;
    const char *usage;
    const char *bucket;
} resources[] = {
    {"maxTotalCores", "totalCoresUsed", "cores"},
    {"maxTotalInstances", "totalInstancesUsed", "instances"},
    {"maxTotalRAMSize", "totalRAMUsed", "ram"},
    {"maxTotalVolumes", "totalVolumesUsed", "volumes"},
    {"maxTotalVolumeGigabytes", "totalGigabytesUsed", "gigabytes"},
};

static enum status read_limits(struct reader *reader, const json_t *record)
{
    for (size_t i = 0; i < COUNT_OF(resources); i++) {
        struct quota_record quota = {
            .bucket = resources[i].bucket,
            .limit = record_field(record, resources[i].limit),
            .usage = record_field(record, resources[i].usage),
        };
        if (json_number_value(quota.limit) == -1 ||
            text_equal(json_string_value(quota.limit), "-1"))
            quota.limit = json_build(reader->arena, "s", "unlimited");
        if (quota.limit)
            TRY(quotas_add(reader, quota));
    }
    return ST_OK;
}

/* The command line client prints each of those fields as a record of its own. */
static enum status read_pair(struct reader *reader, const json_t *record)
{
    const char *name = NULL;
    TRY(reader_need_text(reader, record, "Name", &name));
    const json_t *value = record_field(record, "Value");
    const json_t *known = record_field(reader->pairs, name);
    if (known && !json_equal(known, value))
        return reader_refuse(reader, "%s is listed again, with another value.", name);
    if (!reader->pairs)
        reader->pairs = arena_json(reader->arena, json_object());
    if (value)
        json_object_set(reader->pairs, name, (json_t *)value);
    return ST_OK;
}

static enum status finish_pairs(struct reader *reader)
{
    reader->place = "The listing";
    return read_limits(reader, reader->pairs);
}

static const struct format formats[] = {
    {.name = "openstack-limits",
     .wrappers = "limits|absolute",
     .markers = "maxTotalCores",
     .read = read_limits},
    {.name = "openstack-limits",
     .markers = "Name|Value",
     .read = read_pair,
     .finish = finish_pairs},
};

static const struct cloud_bucket buckets[] = {
    {"gigabytes", "Volume storage", "GiB", .measure = PER_DISK_GIB},
    {"volumes", "Volumes", "volumes", .measure = PER_NODE},
};

static const struct cloud_sign signs[] = {
    {SIGN_OUT_OF_STOCK, "No valid host was found", NULL},
    {SIGN_NOT_OFFERED, "Unable to find flavor", NULL},
};

const struct cloud openstack_cloud = {
    .name = "openstack",
    .widest_nodes = 8,
    .narrowest_subnet = 29,
    .buckets = ALL_OF(buckets),
    .reserved_addresses = 4,
    .longest_label_key = 255,
    .has_default_volume_type = true,
    .site_fields = WORDS("floatingPool", "loadBalancerProvider"),
    .hashes_no_config = true,
    .signs = ALL_OF(signs),
    .formats = ALL_OF(formats),
    .keb_name = "SapConvergedCloud",
    .keb_key = "sap-converged-cloud",
    .keb_zone_joint = "",
};
