#include <ctype.h>
#include <string.h>

#include "broker/clouds/reader.h"

/* arn:aws:servicequotas:REGION:ACCOUNT:ec2/CODE */
enum {
    ARN_REGION = 3,
    ARN_ACCOUNT,
    ARN_PARTS = 6
};

static enum status read_quota(struct reader *reader, const json_t *record)
{
    struct quota_record quota = {
        .label = record_text(record, "QuotaName"),
        .limit = record_field(record, "Value"),
    };
    TRY(reader_need_text(reader, record, "QuotaCode", &quota.bucket));
    const char *arn = record_text(record, "QuotaArn");
    if (arn) {
        string_list parts = strings_split(reader->arena, arn, ':');
        if (parts.count != ARN_PARTS)
            return reader_refuse(reader, "the QuotaArn \"%s\" is not an ARN.", arn);
        if (!*parts.items[ARN_ACCOUNT])
            return reader_refuse(reader, "this is AWS's default, not an account's quota. Export "
                                         "with list-service-quotas.");
        TRY(reader_cloud_account(reader, parts.items[ARN_ACCOUNT]));
        quota.region = parts.items[ARN_REGION];
    }
    return quotas_add(reader, quota);
}

/* How zone ids begin: "apne1" for ap-northeast-1, "usgw1" for us-gov-west-1. */
static const char *region_code(struct arena *arena, const char *region)
{
    string_list words = strings_split(arena, region, '-');
    struct builder code = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        bool whole = i == 0 || i + 1 == words.count;
        builder_printf(&code, "%.*s", whole ? (int)strlen(word) : 1, word);
        if (text_starts_with(word, "north") || text_starts_with(word, "south"))
            builder_printf(&code, "%.1s", word + strlen("north"));
    }
    return builder_text(&code);
}

/* NULL for a Local Zone, a Wavelength Zone, and a zone of a region that the catalog lacks. */
static const char *region_of_zone(struct reader *reader, const char *zone, bool is_id)
{
    auto_arena *scratch = arena_new();
    zone = text_lower(scratch, zone);
    FOR_EACH(region, &reader->provider->regions) {
        const char *start = is_id
                                ? arena_printf(scratch, "%s-az", region_code(scratch, region->name))
                                : region->name;
        if (!text_starts_with(zone, start))
            continue;
        const char *rest = zone + strlen(start);
        if (is_id ? isdigit((unsigned char)*rest) : isalpha((unsigned char)*rest) && !rest[1])
            return region->name;
    }
    return NULL;
}

static enum status read_offering(struct reader *reader, const json_t *record)
{
    if (table_same_name(record_text(record, "label"), "NextToken"))
        return reader_refuse_page(reader, "NextToken");
    const char *type = NULL;
    const char *location = NULL;
    const char *kind = NULL;
    TRY(reader_need_text(reader, record, "InstanceType", &type));
    TRY(reader_need_text(reader, record, "Location", &location));
    TRY(reader_need_text(reader, record, "LocationType", &kind));
    bool by_region = table_same_name(kind, "region");
    bool by_id = table_same_name(kind, "availability-zone-id");
    if (!by_region && !by_id && !table_same_name(kind, "availability-zone"))
        return reader_refuse(reader,
                             "the LocationType is \"%s\". Export with --location-type "
                             "availability-zone.",
                             kind);
    if (reader->location_type && !table_same_name(reader->location_type, kind))
        return reader_refuse(reader,
                             "the LocationType changes from %s to %s. Import each listing by "
                             "itself.",
                             reader->location_type, kind);
    reader->location_type = kind;
    reader->export->zones_are_ids = by_id;

    const char *region = by_region ? location : region_of_zone(reader, location, by_id);
    if (region)
        offerings_add(reader, type, region, by_region ? NULL : location);
    else
        reader_skip(reader, SKIP_LOCATION, text_lower(reader->arena, location));
    return ST_OK;
}

static enum status read_zone(struct reader *reader, const json_t *record)
{
    struct export_zone zone = {0};
    TRY(reader_need_text(reader, record, "ZoneName", &zone.name));
    TRY(reader_need_text(reader, record, "ZoneId", &zone.id));
    zone.name = text_lower(reader->arena, zone.name);
    zone.id = text_lower(reader->arena, zone.id);
    const char *region = region_of_zone(reader, zone.name, false);
    if (!region) {
        reader_skip(reader, SKIP_LOCATION, zone.name);
        return ST_OK;
    }
    zone.region = reader_region(reader, reader->provider, region);
    FOR_EACH(known, &reader->export->zones) {
        bool same_id = text_equal(known->id, zone.id);
        if (same_id != text_equal(known->name, zone.name))
            return reader_refuse(reader,
                                 "%s is %s here, but %s was %s before. Import one account at a "
                                 "time.",
                                 zone.name, zone.id, known->name, known->id);
        if (same_id)
            return ST_OK;
    }
    *LIST_PUSH(reader->arena, &reader->export->zones) = zone;
    return ST_OK;
}

/* --output text prints a label, and then the fields in alphabetical order. */
static const struct table_column offering_columns[] = {
    {"label", NULL, true},
    {"InstanceType", NULL, true},
    {"Location", NULL, true},
    {"LocationType", NULL, true},
    {0},
};

static const struct format formats[] = {
    {.name = "aws-service-quotas",
     .wrappers = "Quotas|Quota",
     .markers = "QuotaCode",
     .read = read_quota},
    {.name = "aws-offerings",
     .wrappers = "InstanceTypeOfferings",
     .markers = "InstanceType|Location",
     .table.columns = offering_columns + 1,
     .read = read_offering},
    {.name = "aws-offerings",
     .table.label = "InstanceTypeOfferings",
     .table.columns = offering_columns,
     .read = read_offering},
    {.name = "aws-availability-zones",
     .wrappers = "AvailabilityZones",
     .markers = "ZoneName|ZoneId",
     .read = read_zone},
};

/* Kyma's cut: the first three zones take a quarter each, and the others share the last quarter. */
static struct zone_cut cut(int position)
{
    if (position < 3)
        return (struct zone_cut){{{"workers", 3, 2 * position},
                                  {"public", 4, 4 * position + 2},
                                  {"internal", 4, 4 * position + 3}}};
    int first = 48 + 3 * (position - 3);
    return (struct zone_cut){
        {{"workers", 6, first}, {"public", 6, first + 1}, {"internal", 6, first + 2}}};
}

static const struct cloud_bucket buckets[] = {
    {"L-F678F1CE", "VPCs per Region", "networks", .measure = PER_RUNTIME},
    {"L-0263D0A3", "EC2-VPC Elastic IPs", "addresses", .measure = PER_ZONE},
    /* The limit is each zone's, and the fullest zone has one of every runtime. */
    {"L-FE5A380F", "NAT gateways per Availability Zone", "gateways", .measure = PER_RUNTIME},
};

static const struct cloud_sign signs[] = {
    {SIGN_OUT_OF_STOCK, "InsufficientInstanceCapacity", NULL},
    {SIGN_OUT_OF_STOCK, "InsufficientCapacity", NULL},
    {SIGN_NOT_OFFERED, "not supported in your requested Availability Zone", NULL},
};

const struct cloud aws_cloud = {
    .name = "aws",
    .widest_nodes = 16,
    .narrowest_subnet = 28,
    .buckets = ALL_OF(buckets),
    .reserved_addresses = 5,
    .cut = cut,
    .has_access_lists = true,
    .most_routes = 1000,
    .largest_disk_gib = 16384,
    .most_labels = 50 - GARDENER_TAGS,
    .longest_label_key = 128,
    .shuffles_zones = true,
    .configures_every_pool = true,
    .signs = ALL_OF(signs),
    .formats = ALL_OF(formats),
    .company = "AWS",
    .keb_name = "AWS",
    .keb_key = "aws",
    .keb_zone_joint = "",
};
