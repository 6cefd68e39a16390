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

const struct format openstack_pairs_format = {
    .name = "openstack-limits",
    .provider = "openstack",
    .markers = "Name|Value",
    .read = read_pair,
    .finish = finish_pairs,
};

const struct format openstack_limits_format = {
    .name = "openstack-limits",
    .provider = "openstack",
    .wrappers = "limits|absolute",
    .markers = "maxTotalCores",
    .read = read_limits,
};
