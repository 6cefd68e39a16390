#include <string.h>

#include "broker/clouds/reader.h"

static enum status add_quota(struct reader *reader, const json_t *record, const char *region)
{
    struct quota_record quota = {
        .region = region,
        .limit = record_field(record, "limit"),
        .usage = record_field(record, "usage"),
    };
    TRY(reader_need_text(reader, record, "metric", &quota.bucket));
    return quotas_add(reader, quota);
}

static enum status read_quota(struct reader *reader, const json_t *record)
{
    return add_quota(reader, record, json_string_value(record_field(record, "region")));
}

/* A region or a project, with its quotas. */
static enum status read_scope(struct reader *reader, const json_t *record)
{
    const char *link = record_text(record, "selfLink");
    const char *name = record_text(record, "name");
    const char *project = reader_path_part(reader, link, "projects");
    const char *region = reader_path_part(reader, link, "regions");
    if (table_same_name(record_text(record, "kind"), "compute#project"))
        project = text_or(project, name);
    else if (!link)
        region = name;
    TRY(reader_cloud_account(reader, project));

    const json_t *quotas = record_field(record, "quotas");
    if (!json_is_array(quotas)) /* --flatten=quotas */
        return add_quota(reader, quotas, region);
    const char *place = reader->place;
    for (size_t i = 0; i < json_array_size(quotas); i++) {
        reader->place = arena_printf(reader->arena, "%s, quota %zu", place, i + 1);
        TRY(add_quota(reader, json_array_get(quotas, i), region));
    }
    return ST_OK;
}

/* A type that is merely deprecated can still be started. */
static bool is_withdrawn(const json_t *record)
{
    const char *state = text_or(record_text(record_field(record, "deprecated"), "state"),
                                record_text(record, "deprecated"));
    return table_same_name(state, "OBSOLETE") || table_same_name(state, "DELETED");
}

static enum status read_machine_type(struct reader *reader, const json_t *record)
{
    const char *type = NULL;
    const char *zone = NULL;
    TRY(reader_need_text(reader, record, "name", &type));
    TRY(reader_need_text(reader, record, "zone", &zone));
    TRY(reader_cloud_account(
        reader, reader_path_part(reader, record_text(record, "selfLink"), "projects")));
    zone = text_or(reader_path_part(reader, zone, "zones"), zone);
    const char *dash = strrchr(zone, '-');
    if (!dash || dash == strchr(zone, '-') || !dash[1])
        return reader_refuse(reader, "\"%s\" is not a zone such as europe-west3-a.", zone);
    const char *region = arena_strndup(reader->arena, zone, (size_t)(dash - zone));
    if (is_withdrawn(record)) {
        /* The listing speaks for both all the same. */
        reader_machine(reader, type);
        reader_region(reader, reader->provider, region);
    } else {
        offerings_add(reader, type, region, zone);
    }
    return ST_OK;
}

static const struct format formats[] = {
    {.name = "gcp-quotas", .wrappers = "items", .markers = "quotas", .read = read_scope},
    {.name = "gcp-quotas",
     .markers = "metric|limit",
     .table.columns =
         (const struct table_column[]){{"metric", "quotas.metric", true},
                                       {"limit", "quotas.limit", true},
                                       {"usage", "quotas.usage|" USAGE_HEADINGS, false},
                                       {"region", "location|name", false},
                                       {0}},
     .read = read_quota},
    {.name = "gcp-machine-types",
     .wrappers = "items",
     .markers = "name|zone",
     .table.columns = (const struct table_column[]){{"name", "machine type", true},
                                                    {"zone", NULL, true},
                                                    {"deprecated", NULL, false},
                                                    {0}},
     .read = read_machine_type},
};

static const struct cloud_bucket buckets[] = {
    {"NETWORKS", "Networks", "networks", PER_RUNTIME, .project_wide = true},
    {"ROUTERS", "Routers", "routers", PER_RUNTIME, .project_wide = true},
    {"CPUS_ALL_REGIONS", "CPUs (all regions)", "vCPU", PER_VCPU, .project_wide = true},
    {"SSD_TOTAL_GB", "Persistent Disk SSD (GB)", "GiB", PER_DISK_GIB,
     .volume_types = WORDS("pd-balanced", "pd-ssd")},
    {"DISKS_TOTAL_GB", "Persistent Disk Standard (GB)", "GiB", PER_DISK_GIB,
     .volume_types = WORDS("pd-standard")},
    {"HDB_TOTAL_GB", "Hyperdisk Balanced Capacity (GB)", "GiB", PER_DISK_GIB,
     .volume_types = WORDS("hyperdisk-balanced")},
};

static const struct cloud_sign signs[] = {
    {SIGN_OUT_OF_STOCK, "RESOURCE_POOL_EXHAUSTED", NULL},
    {SIGN_OUT_OF_STOCK, "does not have enough resources available", NULL},
    {SIGN_OUT_OF_STOCK, "[ResourceExhausted]", "is currently unavailable in"},
    {SIGN_NOT_OFFERED, "[ResourceExhausted]", "does not exist in zone"},
    {SIGN_RATE_LIMITED, "rateLimitExceeded", NULL},
};

const struct cloud gcp_cloud = {
    .name = "gcp",
    .widest_nodes = 8,
    .narrowest_subnet = 29,
    .buckets = ALL_OF(buckets),
    .reserved_addresses = 4,
    .own_ranges = WORDS("199.36.153.4/30", "199.36.153.8/30"),
    .most_labels = 64 - GARDENER_TAGS,
    .never_on_demand = WORDS("a3-highgpu-1g", "a3-highgpu-2g", "a3-highgpu-4g", "a3-ultragpu-8g"),
    .hashes_gpu_keys_until = "1.35",
    .signs = ALL_OF(signs),
    .formats = ALL_OF(formats),
    .company = "Google Cloud",
    .keb_name = "GCP",
    .keb_key = "gcp",
    .keb_zone_joint = "-",
};
